# A seat that wins 5,000 or more waits for a supervisor: first on its raise, then on its bonus.
config: {bonus: {enabled: yes}}
steps:
  - place: {seat: 1, spot: ante, amount: 500}
  - press: deal
  - draw: Jd 8s Jh 8h Js Qc Jc 6d 2h 3c
  - place: {seat: 1, spot: raise}
  - press: reveal
  - expect: {state: verifying, lcd: WINS 20500.00}
  - key: on
  - press: next
  - key: off
  - press: next
  - expect: {state: settling, lcd: PAY 20500.00}
  - press: next
  - lift: {seat: 1, spot: raise}
  - place: {seat: 1, spot: ante, amount: 5}
  - place: {seat: 1, spot: bonus, amount: 100}
  - press: deal
  - draw: As 8s Ks 8h Qs Qc Js 6d 2h Ts
  - place: {seat: 1, spot: raise}
  - press: reveal
  - expect: {state: verifying, lcd: WINS 100000.00}
