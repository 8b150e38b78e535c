# The chips are upset, the power fails after the deal, and an extra card has the round voided.
steps:
  - place: {seat: 6, spot: ante, amount: 25}
  - place: {seat: 6, spot: jackpot}
  - press: deal
  - lift: {seat: 6, spot: jackpot}
  - fault: expander_reset
  - fault: meter_glitch
  - fault: lcd_glitch
  - draw: 2c 3d 4h 5s 7c 8d 9h Ts Qc Kd
  - power_cut: 3s
  - expect: {state: deciding, alarms: [], seat_lamps: {6: on}}
  - draw: Ah
  - expect: {state: held, alarms: [extra_card]}
  - key: on
  - press: void
  - press: void
  - key: off
  - expect: {state: betting, alarms: [], meter_display: 10000.00}
