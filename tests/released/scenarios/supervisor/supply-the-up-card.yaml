# The up card is the only one that can be supplied before REVEAL.
steps:
  - place: {seat: 1, spot: ante, amount: 10}
  - press: deal
  - draw: Jd 8s Jh 8h Js Qc 5c 6d 2h ??
  - expect: {state: deciding, alarms: [unread_card], lcd: "UP CARD ??"}
  - key: on
  - press: hold
  - choose: SUPPLY A CARD
  - choose: DEALER CARD 5
  - choose: 3
  - choose: CLUBS
  - choose: YES
  - press: hold
  - key: off
  - expect: {state: deciding, alarms: [], lcd: UP CARD 3c}
  - place: {seat: 1, spot: raise}
  - press: reveal
  - press: next
  - expect: {state: settling, alarms: [], lcd: PAY 70.00}
