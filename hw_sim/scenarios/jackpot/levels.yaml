# One bet feeds three meters. The last must hit within one bet, so it does.
config:
  extends: multi-level
  jackpot: {levels: {mystery: {must_hit_by: 100.03}}}
steps:
  - round:
      dealer: 9c 9d 5h 2s Kd
      seats:
        1:
          jackpot: yes
          cards: 6c 6d 6h 6s 2c
          play: raise
          expect: {awards: [{from: major, amount: 1000.05}, {from: mystery, amount: 100.03}]}
  - expect: {meter_displays: {main: 10000.30, major: 1000.00, mystery: 100.00}}
