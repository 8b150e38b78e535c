# A fold is final after ten seconds. Chips that return are a late bet, and the hand is played only
# because a supervisor enters a raise.
steps:
  - place: {seat: 1, spot: ante, amount: 10}
  - press: deal
  - draw: Jd 8s Jh 8h Js Qc 5c 6d 2h 3c
  - lift: {seat: 1, spot: ante}
  - wait: 10s
  - place: {seat: 1, spot: ante}
  - place: {seat: 1, spot: raise}
  - expect: {alarms: [late_bet], lcd: "FOLDED: RETURN CHIPS"}
  - key: on
  - press: hold
  - choose: ENTER A DECISION
  - choose: SEAT 1
  - choose: RAISE
  - choose: YES
  - press: hold
  - key: off
  - press: reveal
  - press: next
  - expect: {state: settling, alarms: [], lcd: PAY 70.00}
