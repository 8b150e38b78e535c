# The disk turns read-only during the deal. The cards drawn meanwhile are kept.
steps:
  - place: {seat: 1, spot: ante, amount: 10}
  - press: deal
  - draw: Jd 8s Jh
  - fault: disk_read_only
  - draw: 8h Js Qc 5c 6d 2h 3c
  - expect: {state: held, alarms: [storage_fault]}
  - heal: disk_read_only
  - key: on
  - press: next
  - key: off
  - expect: {state: deciding, alarms: []}
  - place: {seat: 1, spot: raise}
  - press: reveal
  - press: next
  - expect: {state: settling, alarms: [], lcd: PAY 70.00}
