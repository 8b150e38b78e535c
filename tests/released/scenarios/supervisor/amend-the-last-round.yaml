# A seat has been paid 70.00 for three jacks, and one of them turns out to be a ten. A pair of
# jacks wins 30.00, so the difference comes back.
steps:
  - place: {seat: 1, spot: ante, amount: 10}
  - press: deal
  - draw: Jd 8s Jh 8h Js Qc 5c 6d 2h 3c
  - place: {seat: 1, spot: raise}
  - press: reveal
  - press: next
  - expect: {state: settling, alarms: [], lcd: PAY 70.00}
  - press: next
  - lift: {seat: 1, spot: ante}
  - lift: {seat: 1, spot: raise}
  - key: on
  - press: hold
  - choose: AMEND LAST ROUND
  - choose: YES
  - choose: CORRECT A CARD
  - choose: SEAT 1
  - choose: CARD 1
  - choose: 10
  - choose: DIAMONDS
  - choose: MISMATCHED CARD
  - choose: YES
  - press: hold
  - key: off
  - press: next
  - expect: {state: settling, lcd: "CORRECTION 1:1 TAKE 40.00"}
  - press: next
  - expect: {state: betting}
