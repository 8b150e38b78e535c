# Here the meter pays the fixed prizes, and the house pays an envy bonus to the other bettors.
config: {jackpot: {fixed_prizes_from: meter, envy: {four_of_a_kind: 25}}}
meter: 15000
steps:
  - round:
      dealer: Qc Qd 9h 7c 4d
      seats:
        1: {ante: 5, jackpot: yes, cards: 2c 2d 2h 2s 9c, play: raise, expect: {jackpot_won: 500}}
        2: {ante: 5, jackpot: yes, cards: Kc Kd 3h 5c 8d, play: raise, expect: {jackpot_won: 25}}
        3: {ante: 5, cards: Ac Ad 3s 5d 8h, play: raise, expect: {jackpot_won: 0}}
  - expect: {meter_display: 14500.70}
