# A folded hand wins the bonus with the up card, and its amount is then corrected.
config: multi-level
steps:
  - round:
      dealer: 9c 9d 5h 2s Kd
      seats:
        2:
          ante: 10
          bonus: 5
          cards: Jd 8d 6d 4d 3s
          play: fold
          expect: {net: -10, bonus: {hand: flush, net: 75}}
  - key: on
  - press: hold
  - choose: AMEND LAST ROUND
  - choose: YES
  - choose: CORRECT A BONUS
  - choose: SEAT 2
  - choose: 10
  - choose: YES
  - press: hold
  - key: off
  - press: next
  - expect: {lcd: BONUS PAY 75.00}
  - press: next
  - expect: {state: betting}
