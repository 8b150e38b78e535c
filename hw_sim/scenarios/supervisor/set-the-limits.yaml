# With a cap on the round DEAL waits for every ante, which the buttons can enter within the limits.
config: {rules: {max_round_payout: 5000}}
steps:
  - key: on
  - press: hold
  - choose: SET THE LIMITS
  - choose: 25
  - choose: 200
  - choose: YES
  - press: hold
  - key: off
  - place: {seat: 1, spot: ante}
  - press: deal
  - expect: {state: betting, lcd: ENTER THE ANTE}
  - press: hold
  - press: hold
  - choose: ENTER AN ANTE
  - choose: SEAT 1
  - choose: 10
  - expect: {lcd: ANTE FROM 25.00 TO 200.00}
  - wait: 4s
  - choose: ENTER AN ANTE
  - choose: SEAT 1
  - choose: 25
  - press: hold
  - press: next
  - press: deal
  - expect: {state: dealing}
