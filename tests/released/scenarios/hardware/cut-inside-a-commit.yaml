# The power fails as REVEAL is saved: first too soon, then just too late. The bet counts once.
steps:
  - place: {seat: 1, spot: ante, amount: 10}
  - place: {seat: 1, spot: jackpot}
  - press: deal
  - lift: {seat: 1, spot: jackpot}
  - draw: Jd 8s Jh 8h Js Qc 5c 6d 2h 3c
  - place: {seat: 1, spot: raise}
  - fault: cut_before_commit
  - press: reveal
  - expect: {state: deciding, meter_display: 10000.00, lcd_lacks: QUALIFIES}
  - fault: cut_after_commit
  - press: reveal
  - expect: {state: settling, meter_display: 10000.35, lcd: QUALIFIES}
