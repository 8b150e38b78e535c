# Two seconds of errors are a sensor fault. REVEAL waits, and the table recovers unaided.
steps:
  - place: {seat: 1, spot: ante, amount: 10}
  - place: {seat: 1, spot: jackpot}
  - press: deal
  - lift: {seat: 1, spot: jackpot}
  - draw: Jd 8s Jh 8h Js Qc 5c 6d 2h 3c
  - place: {seat: 1, spot: raise}
  - fault: i2c_down
  - wait: 2s
  - press: reveal
  - expect: {state: deciding, alarms: [sensor_fault]}
  - heal: i2c_down
  - wait: 3s
  - expect: {state: deciding, alarms: [], seat_lamps: {1: on}}
  - press: reveal
  - press: next
  - expect: {state: settling, alarms: [], lcd: PAY 70.00}
