# A paid round is amended and voided. DEAL is refused until the payout has been taken back.
steps:
  - round:
      dealer: 8s 8h Qc 6d 3c
      seats: {1: {ante: 10, cards: Jd Jh Js 5c 2h, play: raise}}
  - key: on
  - press: hold
  - choose: AMEND LAST ROUND
  - choose: YES
  - choose: VOID THE ROUND
  - choose: OTHER
  - choose: YES
  - key: off
  - place: {seat: 1, spot: ante}
  - expect: {lcd: TAKE BACK 70.00}
  - press: deal
  - expect: {state: betting, lcd: FIRST FINISH THE LIST}
  - press: next
  - press: next
  - press: deal
  - expect: {state: dealing}
