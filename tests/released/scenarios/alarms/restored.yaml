# A table restored from a backup waits for a supervisor to check its meter.
meter: 23456.78
steps:
  - fault: backup_restored
  - expect: {state: held, alarms: [restored], lcd: METER 23456.78}
  - press: next
  - expect: {state: held}
  - key: on
  - press: next
  - expect: {state: betting, alarms: [], meter_display: 23456.78}
