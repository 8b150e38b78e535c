# A clock that ran a day fast is put right. It is behind the records until a supervisor says so.
steps:
  - key: on
  - clock_step: -24h
  - wait: 1s
  - expect: {state: betting, alarms: [], lcd: BAD CLOCK}
  - press: hold
  - choose: THE CLOCK IS RIGHT
  - choose: "YES"
  - choose: LEAVE THE MENU
  - key: off
  - expect: {state: betting, lcd_lacks: BAD CLOCK}
