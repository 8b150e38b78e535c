# Every way for a hand to end, short of a void.
rounds:
  - dealer: 8s 8h Qc 6d 3c
    seats:
      1: {ante: 10, cards: 8c 8d Qh 6s 4c, play: raise, expect: {outcome: win, net: 30.00}}
      2: {ante: 20, cards: 7c 7d Ah Ks Jc, play: raise, expect: {outcome: lose, net: -60.00}}
      3: {ante: 5, cards: Tc 9d 5h 4s 2c, play: fold, expect: {outcome: fold, net: -5.00}}
  - dealer: Ac Kh 9d 6s 3h
    seats:
      4: {ante: 15, cards: Ad Ks 9h 6c 3s, play: raise, expect: {outcome: push, net: 0.00}}
      5: {ante: 15, cards: Ah Kc 9s 6d 2s, play: raise, expect: {outcome: lose, net: -45.00}}
  # When the dealer fails, the best hand and the worst are paid alike.
  - dealer: Ah Qs 8d 5c 4h
    seats:
      6: {ante: 50, cards: 9c 9d 9h 9s 2d, play: raise, expect: {outcome: no_qualify, net: 50.00}}
      7: {ante: 50, cards: 7h 6s 4c 3d 2h, play: raise, expect: {outcome: no_qualify, net: 50.00}}
