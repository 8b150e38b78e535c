# Seat 2's sensor misses its ante, and the dealer deals to it all the same. The first card too
# many brings the question, the answer is no, and nothing is settled on the scrambled hands.
steps:
  - place: {seat: 1, spot: ante, amount: 10}
  - press: deal
  - draw: Jd 4c 8s Jh 4d 8h Js 9h Qc 5c 7s 6d 2h Ks 3c
  - expect: {state: held, alarms: [extra_card], lcd: IS THE UP CARD 5c, lcd_lacks: BURN}
  - expect: {lcd: "NO: VOID THE ROUND"}
  - key: on
  - press: void
  - press: void
  - key: off
  - expect_round: {round: 1, status: void}
