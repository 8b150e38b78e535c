# Where the dealer's first card is the one shown, a later miscount would not move it. So after an
# extra card the table asks about all five at REVEAL, before it gives any result.
config: {rules: {up_card: 1}}
steps:
  - place: {seat: 1, spot: ante, amount: 10}
  - press: deal
  - draw: Jd 8s Jh 8h Js Qc 5c 6d 2h 3c
  - draw: Ac
  - expect: {state: held, alarms: [extra_card], lcd: LEAVE CARDS AS DEALT}
  - key: on
  - press: next
  - key: off
  - place: {seat: 1, spot: raise}
  - press: reveal
  - expect: {state: verifying, alarms: [check_deal], lcd: 8s 8h Qc 6d 3c}
  - press: next
  - press: next
  - expect: {state: settling, alarms: [], lcd: PAY 70.00}
