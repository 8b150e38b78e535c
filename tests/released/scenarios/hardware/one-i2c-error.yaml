# One error on the bus is not worth an alarm.
steps:
  - place: {seat: 1, spot: ante, amount: 10}
  - place: {seat: 1, spot: jackpot}
  - press: deal
  - lift: {seat: 1, spot: jackpot}
  - fault: i2c_error
  - expect: {state: dealing, alarms: [], seat_lamps: {1: on}}
  - draw: Jd 8s Jh 8h Js Qc 5c 6d 2h 3c
  - fault: i2c_error
  - place: {seat: 1, spot: raise}
  - press: reveal
  - press: next
  - expect: {state: settling, alarms: [], lcd: PAY 70.00}
