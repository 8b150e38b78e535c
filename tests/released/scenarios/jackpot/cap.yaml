# Growth above the cap goes to the reserve, which comes back after a royal. Three bets put 0.06
# there, and 0.85 that the meter had no room for; the house adds nothing to a seed this low.
config: {jackpot: {seed: 0.50, cap: 20000}}
meter: 19999.80
steps:
  - round:
      dealer: 2c 2d 9s 7d 4s
      seats:
        1: {ante: 5, jackpot: yes, cards: 3c 8h Jc 6s Kd, play: fold}
        2: {ante: 5, jackpot: yes, cards: 3d 8s Jd 6h Ks, play: fold}
  - expect: {meter_display: 20000.00}
  - round:
      dealer: 2c 2d 9s 7d 4s
      seats:
        1: {jackpot: yes, cards: Th Jh Qh Kh Ah, play: raise, expect: {jackpot_won: 20000}}
  - expect: {meter_display: 0.91}
