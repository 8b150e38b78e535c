# Each change is recorded with a number.
steps:
  - key: on
  - press: hold
  - choose: CHANGE DEALER
  - choose: 214
  - expect: {lcd: DONE}
  - choose: CHANGE DECK
  - choose: 7
  - expect: {lcd: DONE}
  - choose: LEAVE THE MENU
  - key: off
  - expect: {state: betting}
