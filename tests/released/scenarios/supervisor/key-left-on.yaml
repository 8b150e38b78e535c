# The key is flagged, and blocks DEAL.
steps:
  - key: on
  - place: {seat: 1, spot: ante, amount: 10}
  - press: deal
  - expect: {state: betting, lcd: TURN THE KEY OFF, lamps: {alarm: on}}
  - key: off
  - press: deal
  - expect: {state: dealing}
