# Chips placed after DEAL raise a warning, and do not play.
steps:
  - place: {seat: 1, spot: ante, amount: 10}
  - press: deal
  - place: {seat: 1, spot: jackpot}
  - expect: {state: dealing, alarms: [late_bet], lcd: LATE BET SEAT 1, seat_lamps: {1: off}}
  - lift: {seat: 1, spot: jackpot}
  - expect: {alarms: []}
  - draw: Jd 8s Jh 8h Js Qc 5c 6d 2h 3c
  - place: {seat: 6, spot: ante}
  - expect: {state: deciding, alarms: [late_bet], lcd: LATE BET SEAT 6}
  - lift: {seat: 6, spot: ante}
  - place: {seat: 1, spot: raise}
  - press: reveal
  - press: next
  - expect: {state: settling, alarms: [], lcd: PAY 70.00}
  - expect: {meter_display: 10000.00}
