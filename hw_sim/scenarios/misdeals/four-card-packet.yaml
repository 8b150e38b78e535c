# Seat 1 is given four cards, so the table waits for a card that is not due. The dealer presses
# REVEAL, is told not to draw, and calls a supervisor.
config: {rules: {deal: packets}}
steps:
  - place: {seat: 1, spot: ante, amount: 10}
  - place: {seat: 2, spot: ante, amount: 10}
  - press: deal
  - draw: 2c 4d 7h 9s
  - draw: Jd Jh Js 5c 2h
  - draw: 8s 8h Qc 6d 3c
  - press: reveal
  - expect: {state: dealing, lcd: DO NOT DRAW}
  - key: on
  - press: hold
  - choose: MISCOUNTED HAND
  - choose: SEAT 1
  - choose: 4 CARDS
  - choose: MISCOUNTED CARDS
  - choose: YES
  - key: off
  - expect: {state: deciding, alarms: [check_deal], lcd: IS THE UP CARD 3c}
  - press: next
  - place: {seat: 2, spot: raise}
  - press: reveal
  - press: next
  - expect: {state: settling, alarms: [], lcd: PAY 70.00}
