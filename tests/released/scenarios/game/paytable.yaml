# Every line of the paytable, against the lowest hand that qualifies.
rounds:
  - dealer: Ac Kd 4h 3s 2c
    seats:
      1: {ante: 10, cards: Ad Kc 7h 5s 2d, play: raise, expect: {hand: high_card, net: 30.00}}
      2: {ante: 10, cards: 6c 6d Jh 9s 3c, play: raise, expect: {hand: pair, net: 30.00}}
      3: {ante: 10, cards: Tc Td 5c 5d Qh, play: raise, expect: {hand: two_pair, net: 50.00}}
      4: {ante: 10, cards: 8c 8d 8h Js 2h, play: raise, expect: {hand: three_of_a_kind, net: 70.00}}
      5: {ante: 10, cards: Ah 2s 3d 4c 5h, play: raise, expect: {hand: straight, net: 90.00}}
  - dealer: Ac Kd 4h 3s 2c
    seats:
      1: {cards: Jd 9d 6d 4d 2d, play: raise, expect: {hand: flush, net: 110.00}}
      2: {cards: 3c 3d 3h 4c 4s, play: raise, expect: {hand: full_house, net: 150.00}}
      3: {cards: 5c 5d 5h 5s 2h, play: raise, expect: {hand: four_of_a_kind, net: 410.00}}
      4: {cards: 6s 7s 8s 9s Ts, play: raise, expect: {hand: straight_flush, net: 1010.00}}
      5: {cards: Th Jh Qh Kh Ah, play: raise, expect: {hand: royal_flush, net: 2010.00}}
