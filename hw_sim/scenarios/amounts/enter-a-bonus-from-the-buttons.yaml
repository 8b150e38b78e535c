# With no console and no key, the dealer steps through the chips to a bonus bet's amount.
config: {bonus: {enabled: yes}, rules: {fixed_ante: 10}}
steps:
  - place: {seat: 1, spot: ante}
  - place: {seat: 1, spot: bonus}
  - press: hold
  - press: hold
  - choose: ENTER A BONUS
  - choose: SEAT 1
  - press: next
  - expect: {lcd: ">5.00"}
  - press: deal
  - press: hold
  - press: next
  - press: deal
  - draw: Tc 9c Td 9d Th 5h 4c 2s 4s Kd
  - place: {seat: 1, spot: raise}
  - press: reveal
  - press: next
  - expect: {lcd: PAY 100.00 20:1}
