# The wall clock steps six hours each way. The raise has still only just gone down, and the
# second VOID still follows the first.
steps:
  - place: {seat: 1, spot: ante, amount: 10}
  - press: deal
  - draw: Jd 8s Jh 8h Js Qc 5c 6d 2h 3c
  - place: {seat: 1, spot: raise}
  - clock_step: 6h
  - lift: {seat: 1, spot: raise}
  - expect: {state: deciding, alarms: []}
  - clock_step: -6h
  - place: {seat: 1, spot: raise}
  - press: reveal
  - press: next
  - expect: {state: settling, alarms: [], lcd: PAY 70.00}
  - key: on
  - press: void
  - clock_step: 6h
  - press: void
  - expect: {state: betting, lcd: ROUND 1 VOID}
