# A card drawn before DEAL blocks it until the dealer says that the deck was reshuffled.
steps:
  - place: {seat: 1, spot: ante, amount: 10}
  - draw: Jd
  - expect: {state: betting, alarms: [early_card]}
  - press: deal
  - expect: {state: betting, lcd: RESHUFFLE}
  - press: next
  - expect: {alarms: []}
  - press: deal
  - draw: Jd 8s Jh 8h Js Qc 5c 6d 2h 3c
  - place: {seat: 1, spot: raise}
  - press: reveal
  - press: next
  - expect: {state: settling, alarms: [], lcd: PAY 70.00}
