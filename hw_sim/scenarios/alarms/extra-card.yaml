# One card too many leaves the shoe, and is burned once a supervisor has compared the up card.
steps:
  - place: {seat: 1, spot: ante, amount: 10}
  - press: deal
  - draw: Jd 8s Jh 8h Js Qc 5c 6d 2h 3c
  - draw: Ac
  - expect: {state: held, alarms: [extra_card], lcd: IS THE UP CARD 3c}
  - key: on
  - press: next
  - expect: {lcd: BURN THE EXTRA CARD}
  - key: off
  - expect: {state: deciding, alarms: []}
  - place: {seat: 1, spot: raise}
  - press: reveal
  - press: next
  - expect: {state: settling, alarms: [], lcd: PAY 70.00}
