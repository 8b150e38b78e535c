# A losing bonus may have been taken when the round is voided. The list gives it back once, and
# its last page is only for stakes that still lie on the felt.
config: {bonus: {enabled: yes}}
steps:
  - place: {seat: 1, spot: ante, amount: 10}
  - place: {seat: 1, spot: bonus, amount: 5}
  - press: deal
  - draw: Jd 8s Jh 8h 9s Qc 5c 6d 2h 3c
  - place: {seat: 1, spot: raise}
  - press: reveal
  - press: next
  - expect: {lcd: BONUS TAKE 5.00}
  - lift: {seat: 1, spot: bonus}
  - key: on
  - press: void
  - press: void
  - key: off
  - expect: {lcd: TAKE BACK 30.00}
  - press: next
  - expect: {lcd: GIVE BACK 5+1 5.00}
  - press: next
  - expect: {lcd: [ROUND 1 VOID, RETURN STAKES LEFT, "", PRESS NEXT]}
