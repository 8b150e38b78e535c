# Three bets make the meter 80,000.00. The straight flush takes a tenth, the royals halve the
# rest, and the meter starts again from its seed.
meter: 79998.95
steps:
  - round:
      dealer: 2c 2d 9s 7d 4s
      seats:
        1: {ante: 5, jackpot: yes, cards: 3c 4c 5c 6c 7c, play: raise, expect: {jackpot_won: 8000}}
        4: {ante: 5, jackpot: yes, cards: Th Jh Qh Kh Ah, play: raise, expect: {jackpot_won: 36000}}
        7: {ante: 5, jackpot: yes, cards: Td Jd Qd Kd Ad, play: raise, expect: {jackpot_won: 36000}}
  - expect: {meter_display: 10000.00}
