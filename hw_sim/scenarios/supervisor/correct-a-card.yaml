# The felt shows a five where the shoe read a two, so trips become a full house, which also wins
# a jackpot prize.
steps:
  - place: {seat: 1, spot: ante, amount: 10}
  - place: {seat: 1, spot: jackpot}
  - press: deal
  - lift: {seat: 1, spot: jackpot}
  - draw: Jd 8s Jh 8h Js Qc 5c 6d 2h 3c
  - place: {seat: 1, spot: raise}
  - press: reveal
  - press: next
  - expect: {state: settling, alarms: [], lcd: PAY 70.00}
  - key: on
  - press: hold
  - choose: CORRECT A CARD
  - choose: SEAT 1
  - choose: CARD 5
  - choose: 5
  - choose: HEARTS
  - choose: MISMATCHED CARD
  - choose: YES
  - press: hold
  - key: off
  - press: next
  - expect: {lcd: PAY 150.00}
  - expect: {lcd: JACKPOT PAY 100.00}
