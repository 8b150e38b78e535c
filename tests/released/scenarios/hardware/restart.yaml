# Every output is repainted after a power cut, and the meter is unchanged.
meter: 31415
steps:
  - place: {seat: 1, spot: ante, amount: 10}
  - place: {seat: 1, spot: jackpot}
  - press: deal
  - lift: {seat: 1, spot: jackpot}
  - draw: Jd 8s Jh 8h Js Qc 5c 6d 2h 3c
  - place: {seat: 1, spot: raise}
  - press: reveal
  - press: next
  - expect: {state: settling, alarms: [], lcd: PAY 70.00}
  - power_cut: 2s
  - expect: {state: settling, alarms: [], lcd: PAY 70.00}
  - expect: {meter_display: 31415.35, seat_lamps: {1: on, 2: off}, lamps: {dealer_qualifies: on}}
