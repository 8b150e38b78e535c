# A player who holds three jacks raises, takes the ante away, and puts chips back. The table
# cannot tell whether they are the same ones, so it asks before it allows REVEAL.
steps:
  - place: {seat: 1, spot: ante, amount: 10}
  - press: deal
  - draw: Jd 8s Jh 8h Js Qc 5c 6d 2h 3c
  - place: {seat: 1, spot: raise}
  - lift: {seat: 1, spot: ante}
  - wait: 2s
  - expect: {alarms: [bet_removed]}
  - place: {seat: 1, spot: ante}
  - expect: {alarms: [bet_removed], lcd: "ANTE 10.00?"}
  - press: reveal
  - expect: {state: deciding}
  - press: next
  - press: reveal
  - press: next
  - expect: {state: settling, alarms: [], lcd: PAY 70.00}
