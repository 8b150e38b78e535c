# Four of a kind waits for the key, with its lamp flashing and its prize on the meter.
steps:
  - place: {seat: 1, spot: ante, amount: 10}
  - place: {seat: 1, spot: jackpot}
  - press: deal
  - lift: {seat: 1, spot: jackpot}
  - draw: Jd 8s Jh 8h Js Qc Jc 6d 2h 3c
  - place: {seat: 1, spot: raise}
  - press: reveal
  - expect: {state: verifying, meter_display: 500.00, seat_lamps: {1: flash}}
  - press: next
  - expect: {state: verifying, lcd: KEY}
  - key: on
  - press: next
  - key: off
  - expect: {state: settling, meter_display: 10000.35}
  - press: next
  - expect: {lcd: JACKPOT PAY 500.00}
