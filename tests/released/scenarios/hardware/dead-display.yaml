# A dead display never stops the game.
steps:
  - fault: lcd_dead
  - place: {seat: 1, spot: ante, amount: 10}
  - press: deal
  - draw: Jd 8s Jh 8h Js Qc 5c 6d 2h 3c
  - place: {seat: 1, spot: raise}
  - press: reveal
  - press: next
  - heal: lcd_dead
  - wait: 6s
  - expect: {state: settling, alarms: [], lcd: PAY 70.00}
