# Paid from the highest seat down, the royal takes the whole meter, and the straight flush a
# tenth of the new one.
config: {jackpot: {order: seat_order}}
meter: 79999.30
rounds:
  - dealer: 2c 2d 9s 7d 4s
    seats:
      1: {ante: 5, jackpot: yes, cards: 3c 4c 5c 6c 7c, play: raise, expect: {jackpot_won: 1000}}
      4: {ante: 5, jackpot: yes, cards: Th Jh Qh Kh Ah, play: raise, expect: {jackpot_won: 80000}}
