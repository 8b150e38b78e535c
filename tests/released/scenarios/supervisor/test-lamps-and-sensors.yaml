# Every lamp and segment lights, and the display follows the spots.
steps:
  - key: on
  - press: hold
  - choose: TEST LAMPS
  - expect: {meter_display: 888888.88, seat_lamps: {1: on, 4: on, 7: on}, lamps: {jackpot: on}}
  - place: {seat: 6, spot: raise}
  - expect: {lcd: RAISES 6}
  - press: deal
  - press: hold
  - key: off
  - expect: {state: betting, meter_display: 10000.00, seat_lamps: {1: off, 4: off, 7: off}}
