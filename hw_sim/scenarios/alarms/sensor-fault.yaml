# Seat 1's raise spot chatters. REVEAL waits until a supervisor enters the seat's decision.
steps:
  - place: {seat: 1, spot: ante, amount: 10}
  - press: deal
  - draw: Jd 8s Jh 8h Js Qc 5c 6d 2h 3c
  - fault: spot_chatter
  - wait: 2s
  - press: reveal
  - expect: {state: deciding, alarms: [sensor_fault], lcd: SENSOR FAULT}
  - key: on
  - press: hold
  - choose: ENTER A DECISION
  - choose: SEAT 1
  - choose: RAISE
  - choose: YES
  - press: hold
  - key: off
  - press: reveal
  - press: next
  - expect: {state: settling, alarms: [], lcd: PAY 70.00}
