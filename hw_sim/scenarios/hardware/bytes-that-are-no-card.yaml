# The scanner ends each code with TAB, which the config does not say. The table holds.
config: {shoe: {protocol: barcode}}
steps:
  - place: {seat: 1, spot: ante, amount: 10}
  - press: deal
  - shoe_text: "QH\t"
  - wait: 2500ms
  - expect: {state: held, alarms: [shoe_lost]}
