# The dealer is distracted in the middle of the deal. No card was missed, so NEXT says that the
# up card is the felt's.
steps:
  - place: {seat: 1, spot: ante, amount: 10}
  - press: deal
  - draw: Jd 8s Jh 8h
  - wait: 5s
  - expect: {state: dealing, lcd: DO NOT DRAW}
  - draw: Js Qc 5c 6d 2h 3c
  - expect: {state: deciding, alarms: [check_deal], lcd: IS THE UP CARD 3c}
  - press: next
  - place: {seat: 1, spot: raise}
  - press: reveal
  - press: next
  - expect: {state: settling, alarms: [], lcd: PAY 70.00}
