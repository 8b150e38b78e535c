# The reader reports a fourth card that it cannot read, though none was drawn. The last real card
# then looks like an extra one, until a supervisor drops the false reading.
steps:
  - place: {seat: 1, spot: ante, amount: 10}
  - press: deal
  - draw: Jd 8s Jh ?? 8h Js Qc 5c 6d 2h 3c
  - expect: {state: held, alarms: [extra_card, unread_card], lcd: IS THE UP CARD 2h}
  - key: on
  - press: hold
  - choose: DROP UNREAD CARD
  - choose: DEALER CARD 2
  - choose: EQUIPMENT FAULT
  - choose: YES
  - key: off
  - expect: {state: deciding, alarms: [check_deal], lcd: IS THE UP CARD 3c}
  - press: next
  - place: {seat: 1, spot: raise}
  - press: reveal
  - press: next
  - expect: {state: settling, alarms: [], lcd: PAY 70.00}
