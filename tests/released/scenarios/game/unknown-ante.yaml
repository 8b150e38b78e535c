# With no amount entered, the round is played and shown in antes.
steps:
  - place: {seat: 1, spot: ante}
  - press: deal
  - draw: Jd 8s Jh 8h Js Qc 5c 6d 2h 3c
  - place: {seat: 1, spot: raise}
  - press: reveal
  - press: next
  - expect: {lcd: "ANTE 1:1 RAISE 3:1 PAY +7 ANTES"}
