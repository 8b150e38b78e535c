# The expanders brown out with no bus error. No bet appears or vanishes, and the lamps come back.
steps:
  - place: {seat: 1, spot: ante, amount: 10}
  - place: {seat: 1, spot: jackpot}
  - press: deal
  - lift: {seat: 1, spot: jackpot}
  - draw: Jd 8s Jh 8h Js
  - fault: expander_reset
  - expect: {state: dealing, alarms: []}
  - draw: Qc 5c 6d 2h 3c
  - place: {seat: 1, spot: raise}
  - fault: expander_reset
  - wait: 250ms
  - expect: {state: deciding, alarms: [], seat_lamps: {1: on, 2: off}}
  - press: reveal
  - press: next
  - expect: {state: settling, alarms: [], lcd: PAY 70.00}
