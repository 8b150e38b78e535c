# A shoe that was set aside is heeded again only when a supervisor says so.
steps:
  - key: on
  - press: hold
  - choose: PLAY WITHOUT SHOE
  - choose: YES
  - draw: As
  - expect: {alarms: []}
  - choose: USE THE SHOE AGAIN
  - choose: YES
  - draw: Ks
  - expect: {alarms: [early_card]}
