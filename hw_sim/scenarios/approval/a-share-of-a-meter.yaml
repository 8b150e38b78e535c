# A full house takes a level of the jackpot. It is below `verify_from`, but any share of a meter
# waits for a supervisor.
config:
  jackpot:
    prizes: {full_house: none}
    levels: {minor: {seed: 900, meter_rate: 5%, prizes: {full_house: 100%}}}
steps:
  - place: {seat: 1, spot: ante, amount: 10}
  - place: {seat: 1, spot: jackpot}
  - press: deal
  - lift: {seat: 1, spot: jackpot}
  - draw: Jd 8s Jh 8h Js Qc 5c 6d 5h 3c
  - place: {seat: 1, spot: raise}
  - press: reveal
  - expect: {state: verifying, lcd: "900.05"}
