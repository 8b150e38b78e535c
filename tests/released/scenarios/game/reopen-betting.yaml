# BACK before the first card lets another player in, and the swept jackpot bet stands.
steps:
  - place: {seat: 1, spot: ante, amount: 10}
  - place: {seat: 1, spot: jackpot}
  - press: deal
  - lift: {seat: 1, spot: jackpot}
  - press: back
  - expect: {state: betting, seat_lamps: {1: on}}
  - place: {seat: 2, spot: ante}
  - press: deal
  - expect: {state: dealing, alarms: [], lcd: 0 OF 15 CARDS, seat_lamps: {1: on, 2: off}}
