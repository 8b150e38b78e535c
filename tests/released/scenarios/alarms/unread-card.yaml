# A card that the shoe cannot read keeps its place. It holds the table at REVEAL, unless its
# seat has folded.
steps:
  - place: {seat: 1, spot: ante, amount: 10}
  - press: deal
  - draw: Jd 8s ?? 8h Js Qc 5c 6d 2h 3c
  - expect: {state: deciding, alarms: [unread_card]}
  - place: {seat: 1, spot: raise}
  - press: reveal
  - expect: {state: held, alarms: [unread_card]}
  - key: on
  - press: hold
  - choose: SUPPLY A CARD
  - choose: SEAT 1 CARD 2
  - choose: J
  - choose: HEARTS
  - choose: YES
  - press: hold
  - key: off
  - press: next
  - expect: {state: settling, alarms: [], lcd: PAY 70.00}
  - press: next
  - lift: {seat: 1, spot: ante}
  - lift: {seat: 1, spot: raise}
  - round:
      dealer: 8s 8h Qc 6d 3c
      seats:
        1: {cards: "Jd ?? 9s 5c 2h", play: fold, expect: {hand: null, net: -10.00}}
