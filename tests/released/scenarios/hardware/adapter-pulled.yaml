# The adapter is pulled in the middle of a message. The fragment is dropped, so that its end
# cannot make a card.
steps:
  - place: {seat: 1, spot: ante, amount: 10}
  - press: deal
  - draw: Jd 8s
  - shoe_text: "[Game]<Card:A"
  - fault: shoe_unplugged
  - expect: {state: held, alarms: [shoe_lost]}
  - heal: shoe_unplugged
  - wait: 2s
  - shoe_text: "S>"
  - key: on
  - press: next
  - key: off
  - expect: {state: dealing, alarms: [], lcd: 2 OF 10 CARDS}
  - draw: Jh 8h Js Qc 5c 6d 2h 3c
  - place: {seat: 1, spot: raise}
  - press: reveal
  - press: next
  - expect: {state: settling, alarms: [], lcd: PAY 70.00}
