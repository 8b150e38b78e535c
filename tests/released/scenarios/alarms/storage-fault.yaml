# The disk fills at REVEAL. No result shows until it is saved, and it is the result of the spots
# as they were when REVEAL was pressed.
steps:
  - place: {seat: 1, spot: ante, amount: 10}
  - place: {seat: 1, spot: jackpot}
  - press: deal
  - lift: {seat: 1, spot: jackpot}
  - draw: Jd 8s Jh 8h Js Qc 5c 6d 2h 3c
  - place: {seat: 1, spot: raise}
  - fault: disk_full
  - press: reveal
  - expect: {state: held, alarms: [storage_fault], meter_display: 10000.00, lamps: {dealer_qualifies: off}}
  - lift: {seat: 1, spot: raise}
  - key: on
  - press: next
  - key: off
  - expect: {state: held}
  - heal: disk_full
  - key: on
  - press: next
  - key: off
  - expect: {state: settling, meter_display: 10000.35, lamps: {dealer_qualifies: on}}
  - press: next
  - expect: {state: settling, alarms: [], lcd: PAY 70.00}
