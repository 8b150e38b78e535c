# Messages that are split, joined or have junk between them give the same cards.
steps:
  - place: {seat: 1, spot: ante, amount: 10}
  - press: deal
  - shoe_text: "[Game]<Ca"
  - shoe_text: "rd:J"
  - shoe_text: "D>[Game]<Card:8S>"
  - shoe_hex: 00 FF 7F 0D
  - shoe_text: "noise[Manual Burn Cards]<Card:JH>"
  - expect: {alarms: [], lcd: 3 OF 10 CARDS}
  - draw: 8h Js Qc 5c 6d 2h 3c
  - place: {seat: 1, spot: raise}
  - press: reveal
  - press: next
  - expect: {state: settling, alarms: [], lcd: PAY 70.00}
