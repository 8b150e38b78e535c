# Two shares of the meter in one round, each confirmed with the key. Then it is back at its seed.
meter: 49999.30
steps:
  - round:
      dealer: Ts Th 7s 4h 2s
      seats:
        2: {ante: 5, jackpot: yes, cards: Ad Kd Qd Jd Td, play: raise, expect: {jackpot_won: 45000.00}}
        5: {ante: 5, jackpot: yes, cards: 5c 6c 7c 8c 9c, play: raise, expect: {jackpot_won: 5000.00}}
  - expect: {state: betting, meter_display: 10000.00}
