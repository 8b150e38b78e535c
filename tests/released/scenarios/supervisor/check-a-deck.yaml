# A deck with two kings of spades and no ace.
steps:
  - key: on
  - press: hold
  - choose: CHECK THE DECK
  - draw: 2c 3c 4c 5c 6c 7c 8c 9c Tc Jc Qc Kc Ac
  - draw: 2d 3d 4d 5d 6d 7d 8d 9d Td Jd Qd Kd Ad
  - draw: 2h 3h 4h 5h 6h 7h 8h 9h Th Jh Qh Kh Ah
  - draw: 2s 3s 4s 5s 6s 7s 8s 9s Ts Js Qs Ks Ks
  - press: deal
  - expect: {state: service, alarms: [], lcd: MISSING As DOUBLED Ks}
  - press: deal
  - press: hold
  - key: off
  - expect: {state: betting, alarms: []}
