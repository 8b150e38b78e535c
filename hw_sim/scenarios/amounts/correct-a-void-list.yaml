# An ante of 25 was entered as 10, and was taken when it folded. The round is then voided, and the
# list follows the correction.
steps:
  - place: {seat: 1, spot: ante, amount: 10}
  - press: deal
  - draw: Jd 8s Jh 8h Js Qc 5c 6d 2h 3c
  - lift: {seat: 1, spot: ante}
  - key: on
  - press: void
  - press: void
  - key: off
  - expect: {lcd: GIVE BACK 10.00}
  - key: on
  - press: hold
  - choose: CORRECT AN ANTE
  - choose: SEAT 1
  - choose: 25.00
  - choose: YES
  - press: hold
  - key: off
  - expect: {lcd: GIVE BACK 25.00}
