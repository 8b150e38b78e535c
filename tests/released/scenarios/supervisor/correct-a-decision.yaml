# The sensors saw a raise, but the player had folded.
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
  - choose: ENTER A DECISION
  - choose: SEAT 1
  - choose: FOLD
  - choose: YES
  - press: hold
  - key: off
  - press: next
  - expect: {state: settling, lcd: TAKE 10.00}
