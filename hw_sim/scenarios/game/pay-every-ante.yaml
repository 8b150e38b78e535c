# The dealer does not qualify, so one screen lists the antes. A hold interrupts it, and seat 2's
# ante is corrected, which gives that seat a screen of its own.
steps:
  - place: {seat: 1, spot: ante, amount: 10}
  - place: {seat: 2, spot: ante, amount: 10}
  - place: {seat: 3, spot: ante, amount: 50}
  - press: deal
  - draw: Jc Qh Tc Ad 8c Qc Td Qd 6d 7c Th 8d 4d 7s 4c 5h 3s 3d 4s 2s
  - place: {seat: 1, spot: raise}
  - place: {seat: 2, spot: raise}
  - place: {seat: 3, spot: raise}
  - press: reveal
  - expect: {lcd: PAY 3=50 2=10 1=10}
  - press: hold
  - key: on
  - press: hold
  - choose: CORRECT AN ANTE
  - choose: SEAT 2
  - choose: 25
  - choose: YES
  - press: hold
  - key: off
  - press: next
  - expect: {lcd: PAID? PAY 3=50 1=10}
  - press: next
  - expect: {lcd: UNDO PAID 10.00}
  - press: next
  - expect_round: {round: 1, seats: {1: {net: 10}, 2: {net: 25}, 3: {net: 50}}}
