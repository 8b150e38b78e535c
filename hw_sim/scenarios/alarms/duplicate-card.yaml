# The shoe reads one card twice. The card stays in its hand, the second reading is dropped, and
# cards drawn during the hold are dealt in order.
steps:
  - place: {seat: 1, spot: ante, amount: 10}
  - press: deal
  - draw: Jd 8s Jh
  - draw: 8s
  - expect: {state: held, alarms: [duplicate_card], lcd: DUPLICATE CARD, lamps: {alarm: flash}}
  - expect: {lcd: IT STAYS}
  - draw: 8h Js Qc 5c 6d 2h 3c
  - press: next
  - expect: {state: held, lcd: KEY}
  - key: on
  - press: next
  - key: off
  - expect: {state: deciding, alarms: [], lcd: UP CARD 3c}
  - place: {seat: 1, spot: raise}
  - press: reveal
  - press: next
  - expect: {state: settling, alarms: [], lcd: PAY 70.00}
