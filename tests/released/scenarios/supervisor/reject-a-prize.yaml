# A rejected royal leaves the meter as if it had never hit. The main game is still paid.
meter: 48000
steps:
  - place: {seat: 1, spot: ante, amount: 10}
  - place: {seat: 1, spot: jackpot}
  - press: deal
  - lift: {seat: 1, spot: jackpot}
  - draw: Ad 8s Kd 8h Qd Qc Jd 6d Td 3c
  - place: {seat: 1, spot: raise}
  - press: reveal
  - expect: {state: verifying, lcd: PRIZE 48000.35}
  - key: on
  - press: hold
  - choose: REJECT A PRIZE
  - choose: SEAT 1
  - choose: BET IRREGULARITY
  - choose: YES
  - press: hold
  - key: off
  - expect: {state: settling, meter_display: 48000.35, seat_lamps: {1: on}}
  - press: next
  - expect: {lcd: PAY 2010.00}
