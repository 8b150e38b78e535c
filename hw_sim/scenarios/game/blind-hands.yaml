# Seat 1 raises before the deal, and so plays a hand that it would have folded.
config: {rules: {blind_hands: yes}}
rounds:
  - dealer: 9c 9d 5h 2s Kd
    seats:
      1: {ante: 10, blind: yes, cards: Jc 8c 6d 4d 3s, play: raise, expect: {net: -30.00}}
      2: {ante: 10, cards: Qh Qd 7c 7s 3d, play: raise, expect: {net: 50.00}}
