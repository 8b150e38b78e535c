# A card leaves the shoe while a seat is paid. It may belong to the next round's deck.
steps:
  - place: {seat: 1, spot: ante, amount: 10}
  - press: deal
  - draw: Jd 8s Jh 8h Js Qc 5c 6d 2h 3c
  - place: {seat: 1, spot: raise}
  - press: reveal
  - press: next
  - expect: {state: settling, alarms: [], lcd: PAY 70.00}
  - draw: Ac
  - press: next
  - expect: {state: betting, alarms: [early_card]}
  - press: next
  - expect: {alarms: []}
