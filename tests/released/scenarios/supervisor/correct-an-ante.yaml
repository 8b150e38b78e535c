# The ante was entered as 10.00, but 25.00 is on the felt.
steps:
  - place: {seat: 1, spot: ante, amount: 10}
  - press: deal
  - draw: Jd 8s Jh 8h Js Qc 5c 6d 2h 3c
  - place: {seat: 1, spot: raise}
  - press: reveal
  - press: next
  - expect: {state: settling, alarms: [], lcd: PAY 70.00}
  - key: on
  - press: hold
  - choose: CORRECT AN ANTE
  - choose: SEAT 1
  - choose: 25.00
  - choose: YES
  - press: hold
  - key: off
  - expect: {state: settling, lcd: PAY 175.00}
