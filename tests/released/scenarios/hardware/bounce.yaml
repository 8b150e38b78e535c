# A contact that bounces for 8 ms is one press. A second NEXT would end the round.
steps:
  - place: {seat: 1, spot: ante, amount: 10}
  - press: deal
  - draw: Jd 8s Jh 8h Js Qc 5c 6d 2h 3c
  - place: {seat: 1, spot: raise}
  - bounce: reveal
  - bounce: next
  - expect: {state: settling, alarms: [], lcd: PAY 70.00}
