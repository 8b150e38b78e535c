# The shoe says nothing of the 8h. The dealer draws the card that the table still wants, but the
# felt's up card is the 3c and not that one. No ruling applies, so the round is voided.
steps:
  - place: {seat: 1, spot: ante, amount: 10}
  - press: deal
  - draw: Jd 8s Jh Js Qc 5c 6d 2h 3c
  - wait: 5s
  - expect: {state: dealing, lcd: DO NOT DRAW}
  - draw: Ac
  - place: {seat: 1, spot: raise}
  - expect: {alarms: [check_deal], lcd: IS THE UP CARD Ac}
  - press: reveal
  - expect: {state: deciding}
  - press: hold
  - key: on
  - press: void
  - press: void
  - key: off
  - expect_round: {round: 1, status: void}
