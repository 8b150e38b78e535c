# The disk reports an error for a commit that it lost, and for one that it kept. Each counts once.
steps:
  - place: {seat: 1, spot: ante, amount: 10}
  - place: {seat: 1, spot: jackpot}
  - press: deal
  - lift: {seat: 1, spot: jackpot}
  - draw: Jd 8s Jh 8h Js Qc 5c 6d 2h 3c
  - place: {seat: 1, spot: raise}
  - fault: error_after_commit
  - press: reveal
  - expect: {state: held, alarms: [storage_fault], lcd_lacks: QUALIFIES}
  - key: on
  - press: next
  - expect: {state: settling, meter_display: 10000.35}
  - fault: error_before_commit
  - press: next
  - expect: {state: held, alarms: [storage_fault], lcd_lacks: PAY}
  - press: next
  - expect: {state: settling, alarms: [], meter_display: 10000.35, lcd: PAY 70.00}
