# A win, a loss, a push and a fold; then a dealer who does not qualify, and a fixed prize.
rounds:
  - dealer: Jc Jd 8h 5s 3c
    seats:
      1: {ante: 20, cards: 6c 6d 6h Ks 2d, play: raise, expect: {outcome: win, net: 140.00}}
      3: {ante: 5, cards: Tc Td 9s 4h 2c, play: raise, expect: {outcome: lose, net: -15.00}}
      4: {ante: 10, cards: Jh Js 8d 5c 3d, play: raise, expect: {outcome: push, net: 0.00}}
      7: {ante: 12.50, cards: Qd 9c 7h 4s 2h, play: fold, expect: {outcome: fold, net: -12.50}}
  - dealer: Ad Qc 9h 6s 2c
    seats:
      2: {ante: 15, jackpot: yes, cards: 4c 4d 4h 7s 7d, play: raise,
          expect: {outcome: no_qualify, net: 15.00, jackpot_won: 100.00}}
