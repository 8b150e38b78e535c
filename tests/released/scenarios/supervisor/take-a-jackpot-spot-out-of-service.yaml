# The seat plays on, but takes no jackpot bet.
steps:
  - key: on
  - press: hold
  - choose: SEAT OUT OF SERVICE
  - choose: SEAT 1
  - choose: JACKPOT SPOT OUT
  - press: hold
  - key: off
  - place: {seat: 1, spot: jackpot}
  - place: {seat: 1, spot: ante, amount: 10}
  - press: deal
  - expect: {state: dealing, alarms: [], seat_lamps: {1: off}}
  - draw: Jd 8s Jh 8h Js Qc 5c 6d 2h 3c
  - place: {seat: 1, spot: raise}
  - press: reveal
  - press: next
  - expect: {state: settling, alarms: [], lcd: PAY 70.00}
  - expect: {meter_display: 10000.00}
