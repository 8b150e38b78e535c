# The house pays fixed prizes on the player's cards alone, so the meter only grows.
steps:
  - round:
      dealer: Qc Qd Qh 7c 7d
      seats:
        1: {ante: 5, jackpot: yes, cards: 2c 2d 2h 2s 9c, play: raise, expect: {jackpot_won: 500}}
        2: {ante: 5, jackpot: yes, cards: 3c 3d 3h 4c 4d, play: raise,
            expect: {outcome: lose, jackpot_won: 100}}
        3: {ante: 5, jackpot: yes, cards: As Js 8s 6s 3s, play: raise, expect: {jackpot_won: 50}}
        4: {ante: 5, jackpot: yes, cards: Ah Jh 8h 6h 4h, play: fold, expect: {jackpot_won: 0}}
        5: {ante: 5, cards: Ad Jd 8d 6d 5d, play: raise, expect: {jackpot_won: 0}}
  - expect: {meter_display: 10001.40}
