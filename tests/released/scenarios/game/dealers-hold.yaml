# HOLD stops play, across a restart too, until NEXT.
steps:
  - place: {seat: 1, spot: ante, amount: 10}
  - press: deal
  - draw: Jd 8s Jh 8h Js Qc 5c 6d 2h 3c
  - press: hold
  - power_cut: 1s
  - expect: {state: held, alarms: [], lcd: TABLE HELD}
  - press: next
  - place: {seat: 1, spot: raise}
  - press: reveal
  - press: next
  - expect: {state: settling, alarms: [], lcd: PAY 70.00}
