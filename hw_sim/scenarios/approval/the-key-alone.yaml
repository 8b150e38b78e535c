# Once supervisors are named, the key alone confirms no prize, changes no card and moves no meter.
# Each brings up the question of a name, which HOLD gives up.
config:
  controls: {second_approver_from: 10000}
  web:
    supervisors:
      # The PINs are 2468 and 97531.
      Pit: scrypt:a19ceb6ce6b4b76b996eef07f68bceb1:50d90a97975cd54743f86a98d710dbae77f143f9948bcc0726c0abecc0c65425
      Shift: scrypt:c5714b8094a8148cce3ba8762353cd8f:d5d5d21973db21f824fcacc9ff8e92c913f153fc03a50c1e3f8d68f56bf0d257
steps:
  - key: on
  - press: hold
  - choose: ADJUST THE METER
  - choose: 250000
  - choose: CORRECTION
  - choose: YES
  - expect: {lcd: WHICH SUPERVISOR}
  - press: hold
  - press: hold
  - key: off
  - expect: {state: betting, meter_display: 10000.00}
  - place: {seat: 1, spot: ante, amount: 10}
  - place: {seat: 1, spot: jackpot}
  - press: deal
  - lift: {seat: 1, spot: jackpot}
  - draw: As 8s Ks 8h Qs Qc Js 6d Ts 3c
  - place: {seat: 1, spot: raise}
  - press: reveal
  - key: on
  - press: next
  - expect: {lcd: WHICH SUPERVISOR}
  - press: hold
  - press: hold
  - choose: CORRECT A CARD
  - choose: DEALER
  - choose: CARD 1
  - choose: 2
  - choose: CLUBS
  - choose: MISMATCHED CARD
  - choose: YES
  - expect: {lcd: WHICH SUPERVISOR}
  - press: hold
  - press: hold
  - expect: {state: verifying, lcd: 8s 8h Qc 6d 3c}
