# A prize rejected in error is reinstated, and must then be confirmed.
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
  - choose: REINSTATE A PRIZE
  - choose: SEAT 1
  - choose: OTHER
  - choose: YES
  - press: hold
  - expect: {state: verifying, lcd: PRIZE 48000.35}
  - press: next
  - key: off
  - expect: {state: settling, meter_display: 10000.00}
