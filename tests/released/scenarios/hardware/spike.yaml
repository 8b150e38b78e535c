# A 1 ms spike on a button or the key does nothing.
steps:
  - place: {seat: 1, spot: ante}
  - spike: deal
  - spike: hold
  - spike: key
  - expect: {state: betting, lcd: PRESS DEAL, lamps: {alarm: off}}
