# Once a card is out, the dealer alone cannot change an ante.
steps:
  - place: {seat: 1, spot: ante, amount: 10}
  - press: deal
  - draw: Jd 8s Jh 8h Js Qc 5c 6d 2h 3c
  - place: {seat: 1, spot: raise}
  - press: reveal
  - press: next
  - expect: {state: settling, alarms: [], lcd: PAY 70.00}
  - enter: {seat: 1, amount: 500}
  - expect: {lcd: KEY, lcd_lacks: "3500.00"}
  - press: next
  - expect_round: {round: 1, seats: {1: {ante: 10.00, net: 70.00}}}
