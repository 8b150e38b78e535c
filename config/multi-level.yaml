# Three meters on one jackpot bet, and the 5+1 bonus. It needs a third expander, at 0x22, for the
# bonus spots, and a chain of three MAX7219s.
extends: standard

jackpot:
  meter_rate: 30%
  prizes:
    straight_flush: 10% or 5000.00
  levels:
    major:
      seed: 1000.00
      meter_rate: 5%
      prizes: {four_of_a_kind: 100%}
    mystery:
      seed: 100.00
      meter_rate: 3%
      must_hit_by: 500.00

bonus:
  enabled: yes

wiring:
  meter: {chips: 3, shows: [main, major, mystery]}
