# Seat 1 raises, and is seen to share its cards. Three jacks would have won, but the hand is dead
# and loses both bets.
steps:
  - place: {seat: 1, spot: ante, amount: 10}
  - press: deal
  - draw: Jd 8s Jh 8h Js Qc 5c 6d 2h 3c
  - place: {seat: 1, spot: raise}
  - key: on
  - press: hold
  - choose: FORFEIT A HAND
  - choose: SEAT 1
  - choose: EXPOSED CARD
  - choose: YES
  - press: hold
  - key: off
  - press: reveal
  - press: next
  - expect: {state: settling, lcd: TAKE 30.00}
  - press: next
  - expect_round: {round: 1, seats: {1: {outcome: forfeit, net: -30.00}}}
