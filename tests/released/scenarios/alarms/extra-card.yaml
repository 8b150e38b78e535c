# One card too many leaves the shoe, and a supervisor burns it.
steps:
  - place: {seat: 1, spot: ante, amount: 10}
  - press: deal
  - draw: Jd 8s Jh 8h Js Qc 5c 6d 2h 3c
  - draw: Ac
  - expect: {state: held, alarms: [extra_card], lcd: BURN THAT CARD}
  - key: on
  - press: next
  - key: off
  - expect: {state: deciding, alarms: []}
  - place: {seat: 1, spot: raise}
  - press: reveal
  - press: next
  - expect: {state: settling, alarms: [], lcd: PAY 70.00}
