# Two antes are built chip by chip. DEAL waits while they are under the minimum.
config: {rules: {chips: [2.50, 5, 10, 25, 100]}}
steps:
  - place: {seat: 1, spot: ante}
  - place: {seat: 2, spot: ante}
  - tray: {seats: [1, 2], amount: 2.50}
  - press: deal
  - expect: {state: betting, lcd: "SEAT 1: BET 5.00 TO 500.00"}
  - tray: {seats: [1, 2], amount: 12.50}
  - round:
      dealer: 9c 9d 5h 2s Kd
      seats:
        1: {cards: Qh Qd 7c 7s 3d, play: raise, expect: {net: 62.50}}
        2: {cards: Jc 8c 6d 4d 3s, play: fold, expect: {net: -12.50}}
