# With no shoe, the power fails while the dealer is settling. Some seats may have been paid, and
# the display says so.
config: {shoe: {protocol: none}}
steps:
  - place: {seat: 1, spot: ante, amount: 10}
  - press: deal
  - place: {seat: 1, spot: raise}
  - press: reveal
  - expect: {state: settling, lcd: SETTLE BY HAND, lcd_lacks: "PAID?"}
  - power_cut: 1s
  - expect: {state: settling, lcd: "PAID?"}
