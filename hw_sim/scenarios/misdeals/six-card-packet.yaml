# Seat 1 is given six cards, so the table takes the wrong card for the up card. The ruling voids
# that hand and moves the others back, and seat 2 is paid on the three jacks that it holds.
config: {rules: {deal: packets}}
steps:
  - place: {seat: 1, spot: ante, amount: 10}
  - place: {seat: 2, spot: ante, amount: 10}
  - press: deal
  - draw: 2c 4d 7h 9s Kc Ad
  - draw: Jd Jh Js 5c 2h
  - draw: 8s 8h Qc 6d 3c
  - expect: {state: held, alarms: [extra_card], lcd: IS THE UP CARD 6d}
  - key: on
  - press: hold
  - choose: MISCOUNTED HAND
  - choose: SEAT 1
  - choose: 6 CARDS
  - choose: MISCOUNTED CARDS
  - choose: YES
  - key: off
  - expect: {state: deciding, alarms: [check_deal], lcd: IS THE UP CARD 3c}
  - press: next
  - place: {seat: 2, spot: raise}
  - press: reveal
  - press: next
  - expect: {state: settling, alarms: [], lcd: PAY 70.00}
