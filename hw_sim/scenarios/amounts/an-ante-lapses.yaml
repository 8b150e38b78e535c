# An ante stands for the next round, marked as assumed. It lapses when the seat sits a round out,
# when the dealer changes, and when its spot has been empty for two minutes.
steps:
  - round:
      dealer: 8s 8h Qc 6d 3c
      seats: {1: {ante: 25, cards: Jd Jh Js 5c 2h, play: raise}}
  - place: {seat: 1, spot: ante}
  - expect: {lcd: "ANTES 1?"}
  - round:
      dealer: 8s 8h Qc 6d 3c
      seats: {1: {cards: Jd Jh Js 5c 2h, play: raise, expect: {net: 175.00}}}
  - round:
      dealer: 8s 8h Qc 6d 3c
      seats: {2: {ante: 100, cards: Jd Jh Js 5c 2h, play: raise}}
  - round:
      dealer: 8s 8h Qc 6d 3c
      seats: {1: {cards: Jd Jh Js 5c 2h, play: raise, expect: {net: null}}}
  - round:
      dealer: 8s 8h Qc 6d 3c
      seats: {1: {ante: 100, cards: Jd Jh Js 5c 2h, play: raise}}
  - key: on
  - press: hold
  - choose: CHANGE DEALER
  - choose: 214
  - press: hold
  - key: off
  - round:
      dealer: 8s 8h Qc 6d 3c
      seats: {1: {cards: Jd Jh Js 5c 2h, play: raise, expect: {net: null}}}
  - round:
      dealer: 8s 8h Qc 6d 3c
      seats: {1: {ante: 100, cards: Jd Jh Js 5c 2h, play: raise}}
  - wait: 2m
  - round:
      dealer: 8s 8h Qc 6d 3c
      seats: {1: {cards: Jd Jh Js 5c 2h, play: raise, expect: {net: null}}}
