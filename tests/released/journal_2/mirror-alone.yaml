stopped:
  how: mirror
  state: settling
  alarms: []
  lcd: ['SEAT 2 ANTE 20.00   ', 'As Ks Qs Js Ts 100:1', 'PAY 4020.00         ', JACKPOT PAY 10001.75]
config:
  records: {mirror: mirror}
felt: [1 ante, 1 raise, 2 ante, 2 raise]
key_on: false
orders_before: ['seat 3: ante +450.00', 'seat 3: jackpot +100.00', 'seat 1: ante +50.00']
put_back_before: []
verdict: {ok: true, records: 14, rounds: 2, head: '14:cab3fea9a59b54cf4ca16776781f330a5b3f91b273c45255958be5ebce538399', losses: 0}
totals:
  head: 14:cab3fea9a59b54cf4ca16776781f330a5b3f91b273c45255958be5ebce538399
  play: {rounds: 2, void_rounds: 0, hands: 4, antes: '130.00', handle: '350.00', win: '-830.00', unknown_hands: 0}
  jackpot: {wagers: 3, wagered: '3.00', hits: 1, won: '100.00', house_paid: '100.00', envy: '0.00', overflow: '0.00', open_prizes: 0}
slips:
  slips:
  - {number: T1-2-1-79EB940A, seat: 3, amount: '100.00', confirmed_by: '', first_approved_by: ''}
  envy_slips: []
  cancelled_slips: []
standing:
  round: 3
  cards_drawn: 15
  closed: false
  amending: false
  no_shoe: false
  dealer_name: ''
  ante_limits: [500, 50000]
  meters: {main: 1000000}
  dropped_levels: {}
  approvals: 0
  open_prizes: []
  seats:
    1:
      ante: 1000
      side_bets: [jackpot]
    2:
      ante: 2000
      side_bets: [jackpot]
stoppages: [restored, held]
finish: [settle]
orders: ['seat 2: ante +4020.00', 'seat 2: jackpot +10001.75', 'seat 1: ante +410.00', 'seat 1: jackpot +500.00']
questioned: [seat 2, 'seat 2: ante +4020.00', 'seat 2: jackpot +10001.75', seat 1, 'seat 1: ante +410.00', 'seat 1: jackpot +500.00']
put_back: []
lasting_slips: [T1-2-1-79EB940A, T1-3-1-77DE8C1E, T1-3-2-59F8790D]
losses: 0
history_before:
- &id001
  type: round
  round: 1
  at: '2026-07-01T19:00:00+00:00'
  dealer_name: ''
  status: settled
  meter: '10000.35'
  meters: {main: '10000.35'}
  dealer:
    cards: [9c, 9d, 5h, 2s, Kd]
    hand: pair
    qualifies: true
  seats:
  - seat: 7
    cards: [Qh, Qc, 7c, 7s, 3d]
    hand: two_pair
    outcome: win
    ante: '70.00'
    net: '350.00'
    net_antes: 5
    jackpot_bet: true
    jackpot_won: '0.00'
    awards: []
- &id002
  type: round
  round: 2
  at: '2026-07-01T19:00:04+00:00'
  dealer_name: ''
  status: settled
  meter: '10001.05'
  meters: {main: '10001.05'}
  dealer:
    cards: [9c, 9d, 5h, 2s, Kd]
    hand: pair
    qualifies: true
  seats:
  - seat: 1
    cards: [Qh, Qc, 7c, 7s, 3d]
    hand: two_pair
    outcome: win
    ante: '10.00'
    net: '50.00'
    net_antes: 5
    jackpot_bet: false
    jackpot_won: '0.00'
    awards: []
  - seat: 2
    cards: [Jc, 8c, 5d, 4d, 3s]
    hand: high_card
    outcome: fold
    ante: '20.00'
    net: '-20.00'
    net_antes: -1
    jackpot_bet: true
    jackpot_won: '0.00'
    awards: []
  - seat: 3
    cards: [Tc, Td, Th, 4c, 4s]
    hand: full_house
    outcome: win
    ante: '30.00'
    net: '450.00'
    net_antes: 15
    jackpot_bet: true
    jackpot_won: '100.00'
    awards:
    - {from: main, amount: '100.00'}
history:
- *id001
- *id002
- type: round
  round: 3
  dealer_name: ''
  status: settled
  meter: '10000.00'
  meters: {main: '10000.00'}
  dealer:
    cards: [9c, 9d, 5h, 2s, Kd]
    hand: pair
    qualifies: true
  seats:
  - seat: 1
    cards: [6c, 6d, 6h, 6s, 2c]
    hand: four_of_a_kind
    outcome: win
    ante: '10.00'
    net: '410.00'
    net_antes: 41
    jackpot_bet: true
    jackpot_won: '500.00'
    awards:
    - {from: main, amount: '500.00'}
  - seat: 2
    cards: [As, Ks, Qs, Js, Ts]
    hand: royal_flush
    outcome: win
    ante: '20.00'
    net: '4020.00'
    net_antes: 201
    jackpot_bet: true
    jackpot_won: '10001.75'
    awards:
    - {from: main, amount: '10001.75'}
- type: round
  round: 4
  dealer_name: ''
  status: settled
  meter: '10000.35'
  meters: {main: '10000.35'}
  dealer:
    cards: [9c, 9d, 5h, 2s, Kd]
    hand: pair
    qualifies: true
  seats:
  - seat: 4
    cards: [Tc, Td, Th, 4c, 4s]
    hand: full_house
    outcome: win
    ante: '40.00'
    net: '600.00'
    net_antes: 15
    jackpot_bet: true
    jackpot_won: '100.00'
    awards:
    - {from: main, amount: '100.00'}
mirror:
  studtable-simulated/T1/1-f5b165224a58b791df6af1d8-5a1503e95a3412f5/last-state.json: |
    {"seq":24,"checkpoint":"H4sIAAAAAAAAA+1aO68kRxVOSCCwhAQSIsGquK7U1e8eAsvgJfASePFaQhqtRj093Xea2zM99OPevYxGDhw6AFuABEQgEUCE4C/sCgkkICa0RAIB/wDxnVP9nMf6er27tuV7g9nuqq6qU6fO+c45X+1P3//ao5ejf77yj99/8zdvb39857///v7dP3zwxgdfd39ynT7+5b0v/PmLf/3K4y8XW5EuxEQkzly5jmnaoePPvUAtEjdM1MIXUpyHq1hMtiKqiyJeR9f8nC/QJt568zV8sIijdBVmpZiYOymKOovxuBWb8LoK5xmPLfLrMJslWV0uxUQZhhRlVYTp+bJqGx20JXldzPJkFs4u0jWkMqmtzrLZMq9LzOPhVU/h9BOIiS1FtSzieDjUQttVPtuEaYF5JIShByXFEovOorDA9ArSrsKHMwhSxvj0Oq8rMVljQdpTmGGDZbo+p+1IUW+aUVh6XhdrMYFw4bqKZ6sULw7tSb+GD/mVGpL0YbyYUbOeFwv+IIwuNjnW2Yp5jH+0MuKY5KFB9BqFm1aOVVzFBSTExJvNSkysZuYiLuPiMh70mHrspkh/pPU/0vlWlMuwaCZpFoI0+6dw5DN8tX8uWxGu8noN6Vka+mJwSn0vr0O9+tDGw3bUwfrRIs+SIscGhT5rKS7jIk2u29Y9EaTIi0WMExVZfhWXsKK0KCuMiteXZKA7mr2xRBz6QOn5FU5ri3OnU8O/pN9O9e0BJFmeH7bmm3gNezj4OsrXVZHO6yrN19C88lkrdBhVvpnVG7QF9KdbB2dE+lFe8zWLvFmGZOgwiKrKaC3MwcamYOQFdL7go03SdVouyWZg2tov2aLW9WpO24H1s1fbtptEcWSG1sJXyrNcpYzY8cire+WERVotoYc0Yge5dfdbdx/D8GfE3eEvF+QSCUJRTNAWFhXQZUUu6flmYJm2Efg+8PsqPI8LdiTFqMT4TM6IUekingGY0TvtYOOBjnEl/BtOxeFCexA8lKdp0WQZUtjax0u4aL4GQK1IOo2Y5OtmvzZh9zNae4j6o4UbsMHSWDuMIgJwFr6MQ/1Aymjkom8WabnJwmsSWn+kA2lepgR0DDdxxcGNIr8B6JgDruOMkUjrlMCfGtPzuuA8QDfbht5wB8udbDqG0nSkJJIfYYAkmE4xP/c9kFOI0T6iVZ+Hbm6e+cAogCNTQajnw3QjnNmr5NsBPbkL/NzlV3pyl/i5R68OPbn09Dr9mPxDI+7T090FVhKLIrxas2VNbWzccW3pWYb0A0cqwwmkQiIllRUYUjmOJZWn0Ob7tjQNx5Mm/qRp+XhyHCVNT3kPCPuLNOLwQkJnUZ2FTUDp7auLQKPAhSXbyNKkBWLiPptQhnjBfxAPIaZI6ainW6HTMzLrLvBBN00s9bo410ljt7N0Qznm92PORqGQEiI2t53sBiBdXJcJglu3TiMa7Khbh6fR8vYDOQb3w4aheIezDK+0hbD9N9kVXLM1SdhgBpPX5/JpyxZgMTrXawHo6BbIkap0FQOu4FrTKTTG3iHxAL2Q66jAlSJLEwCmkIOESfdant/3wstav9W9ZqAwAlARNYNbgOShhgfAbTs7D23mVXAanN7lnjQW3ESKi/iaRQTWNJ+bNqTssVTSdIPCovnKUhjUDU6SdjSyn2OT2gaypcGk+Ogg2eSd2B7qj/15YUBafgKpqqgReGCNtQZB0jKlYwMUYuxhxGGcYXTRmNLEDi5UpPhhHeI42N9oVkrVhzDdOAhkHeMboxpjGSMYcKuf+TCFrqsop9pOXCEZbqFXx0FAO3C6e25h3m7xdpYvyGmoQjsVMlvHAl5wpTMwmxKFXkQLs91i5WE50dQwMwTwqsYa4goWsCOE5IjZRaJu5wzqDOUM4AzbAOt+52MjQZV3ZNs6IultN+FpP7zpOlFvXJdtJ5KFp9h5Azen9k4uXEaocanAgAObUmF7uoWz9jJLqc6ArtsaQNxXZ9aZOvO81+7431Z3oBSUuL0GadCTj+FkNjMKqUdMDtLuy2GeOcF3fC8wiDAYyQEnPiVHp5RGkr3cphXj1Pnv2GiqvGJuYtulffB3zgDJZS06x2VKCRAUQpamy3BWeIV0rkH+Js3hIKG9AsbYZinLPOMIQglLlkcXtBiiN9Wlw+xTWZZr7nbvv/To5b/86X+/++2v7v/9u78+v3z4DetL01fe+2P56Htv/ezdf/3nb2++84vHX/35LTFzS8z09NjnmZh5Efkt50jMtAQniZYsBMU0YFmAXMyyWJFl25Gt/CCem4mKvfnCWdheUyNSCKfa5ZZluSVVwW/qCuWzS6rehGWxDQcFwxNYlgM25SnpkASBV2Cs1XMLCOgfhUp5IhmiaVhNgAySQboBuCHTQfVkT/Ycn+7sGHNypngYb+z4MPURxLBJjj2+heQ6TbEgRzpGsaD5CRTLPSo8XmeuhMsc+rlHPz63UW3CpY9Hrw493acRXAl5lLXb1GZTLxdGFr1a3HGUe7E8UzqWK90gkL5L3IvlgXsBI6MsenVQXioXpS0o+QDciwWyRQWgXZCHgXsxXWm6Pjp8x5EWkn5pKXA0lmX70nJU8LFIGUPf1JDaO3qCr2j4Xujj3C9YDcHyjDiZEQUCe2svbY7THi8qFhMZNqY2OtFuQmeAW+vojAPCwrIR41uyAxY9pjNgVPCstrulGhtuwfcBbCeoDqAeJms7O0/RI1FKQ6RDqsPGrcwRVsI2yb0PSQzbgg3TZSY8A+PgGTy5bYAY0a3oHrXGYOo6oufTw1YwVDA2MBiw98Pd+5q9u70FAfRhPIVGtzFCD4t1upY+wR0wWjE8MR4xAAFxejn6++KhIBx4hmR1Qx2cdTRCy5gQuh/nCXp4J66TSKi2oGX0ZLhkfGRABAIOqJz+uvWUenQc1HzGgX7IuIYKgmk+Yy6jveU8YHH2mQyw4wMmA1o4zmSYxGQEd74V2Mar0MaIQaBBJ5gMBrOOWxvcUt9A26AP2J2bG5CG8+ZLWDr6cT7fsi43qQniy+YqiWKD/t8SZCQt3dWG+xNXWDq5eh7UIsgjTa4NacUX7ajHCL5P1ElbgT4vDgqj52uOwb0C83CG8/Rk2ujG7HlnbR9+2XGbHbQ5w3520Fwwju6Uhpdezz+p5ZrkOXO2XFdRgKS1bkjeGr7t2rvd/wGV82mtVycAAA=="}
  studtable-simulated/T1/1-f5b165224a58b791df6af1d8-5a1503e95a3412f5/records.jsonl: |
    {"seq":1,"at_ms":1782932400000,"round":null,"kind":"rules","body":{"kind":"rules","number":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}}},"previous":"310fc45de075b3025e5cbdb4efe3f9e2157af8b01d4004190a0703139dacdbf2","hash":"d1272f7406647181c2cad7d6a521d320de10e4af5d98da6ef917890030dd722c"}
    {"seq":2,"at_ms":1782932400000,"round":null,"kind":"ledger","body":{"kind":"ledger","cause":"opening","entries":[{"kind":"opening","meter":1000000000000}],"pool":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000}},"previous":"d1272f7406647181c2cad7d6a521d320de10e4af5d98da6ef917890030dd722c","hash":"875d192fd76c3a0e77ef6b77d20a06c39c0b4992e11991dd65cfe8fac8500b73"}
    {"seq":3,"at_ms":1782932400000,"round":null,"kind":"started","body":{"kind":"started","version":"0.2.0","software_digest":"a3058acbcd904473b1c6dd97452dcc89ad542f1279e7f4070cc8a001ab8428ca","settings_digest":"dc854659f7bfb0e31b093cf12cdac64c8d5563466cd9ccb3d0499c7123361d88","table":{"id":"T1","language":"en","timezone":"UTC","day_starts_minutes":360},"state":"betting","turn":0},"previous":"875d192fd76c3a0e77ef6b77d20a06c39c0b4992e11991dd65cfe8fac8500b73","hash":"2a2a9c4c40b784bfe975fcac73742c30b2f1b59ea072494a44dfa97ab0b26263"}
    {"seq":4,"at_ms":1782932400544,"round":1,"kind":"locked","body":{"kind":"locked","seats":[7],"jackpot":[7]},"previous":"2a2a9c4c40b784bfe975fcac73742c30b2f1b59ea072494a44dfa97ab0b26263","hash":"8aee61ca1547d285014d5b1eb1b8683d6cfe1b14cc76b562d7d48abda065143d"}
    {"seq":5,"at_ms":1782932402491,"round":1,"kind":"ledger","body":{"kind":"ledger","cause":"round","entries":[{"kind":"contribution","meter":35000000,"reserve":2000000}],"pool":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000}},"previous":"8aee61ca1547d285014d5b1eb1b8683d6cfe1b14cc76b562d7d48abda065143d","hash":"f6b7f9c5f288bf993f7b9566ce7e73ab184f4f80cdb767dc4dc452ccdb36f55b"}
    {"seq":6,"at_ms":1782932402626,"round":1,"kind":"key","body":{"kind":"key","on":true},"previous":"f6b7f9c5f288bf993f7b9566ce7e73ab184f4f80cdb767dc4dc452ccdb36f55b","hash":"220bbc166dcae4b4e6d86e0deeaf2c1b8f2c15efe0c45b5ba667f299d9f9f55d"}
    {"seq":7,"at_ms":1782932402667,"round":1,"kind":"key","body":{"kind":"key","on":false},"previous":"220bbc166dcae4b4e6d86e0deeaf2c1b8f2c15efe0c45b5ba667f299d9f9f55d","hash":"734205595c5bf1c420fdd3e2583bfd921630a6268ab29da587a7f35764df2dda"}
    {"seq":8,"at_ms":1782932402787,"round":1,"kind":"round","body":{"kind":"round","arithmetic":1,"number":1,"id":"303e61cdc4bb86c3d1c42710","revision":0,"rules":1,"status":"settled","started_ms":1782932400544,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":7,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":7000,"net":35000,"net_antes":5,"raise_odds":2,"side_bets":["jackpot"]}],"meters":{"main":1000035},"totals":{"wagers":1,"wagered":100,"hits":0,"won":0},"drawn_ms":[210,376,541,707,872,1038,1203,1369,1534,1700],"timeline":[[0,"deal",0,"",""],[187,"lifted",7,"jackpot",""],[1893,"placed",7,"raise",""],[1947,"reveal",0,"",""],[2082,"key",0,"on",""],[2123,"key",0,"off",""],[2243,"paid",7,"",""],[2243,"end",0,"",""]],"openings":{"main":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000}}},"previous":"734205595c5bf1c420fdd3e2583bfd921630a6268ab29da587a7f35764df2dda","hash":"d6e23ee5747ca554688c5d11fadcbd023525a60ec8625f8059de577e89617d2a"}
    {"seq":9,"at_ms":1782932404058,"round":2,"kind":"locked","body":{"kind":"locked","seats":[1,2,3],"jackpot":[2,3]},"previous":"d6e23ee5747ca554688c5d11fadcbd023525a60ec8625f8059de577e89617d2a","hash":"1ef6b926cc807ae3eaa6b58f2c439c28024e9931c7b1c5ec90184890ddc87f9e"}
    {"seq":10,"at_ms":1782932408165,"round":2,"kind":"ledger","body":{"kind":"ledger","cause":"round","entries":[{"kind":"contribution","meter":70000000,"reserve":4000000}],"pool":{"meter":1000105000000,"reserve":6000000,"floor":1000000000000,"opening":1000000000000,"contributions":111000000}},"previous":"1ef6b926cc807ae3eaa6b58f2c439c28024e9931c7b1c5ec90184890ddc87f9e","hash":"ce4c71673fef2e672614e84b2be7bd7d022ce047229768628bb32f67b4974354"}
    {"seq":11,"at_ms":1782932408165,"round":2,"kind":"slip","body":{"kind":"slip","number":"T1-2-1-79EB940A","pay":{"seat":3,"source":"main","amount":10000,"hand":"full_house","cards":["Tc","Td","Th","4c","4s"]},"round_id":"3c344c4189eb2f1e7bd5d47e","rules":1,"started_ms":1782932404058,"ante":3000,"raised":true,"meter_before":1000035,"meter_after":1000105},"previous":"ce4c71673fef2e672614e84b2be7bd7d022ce047229768628bb32f67b4974354","hash":"953fd25dd6e0f4c108c1c58467975636786da21169420e800f155dd64a23bfe2"}
    {"seq":12,"at_ms":1782932408231,"round":2,"kind":"key","body":{"kind":"key","on":true},"previous":"953fd25dd6e0f4c108c1c58467975636786da21169420e800f155dd64a23bfe2","hash":"ecc5e7ee5e8512d4e4ec87fdba89b228bc53c891c6998d27518373e6cb2272b8"}
    {"seq":13,"at_ms":1782932408273,"round":2,"kind":"key","body":{"kind":"key","on":false},"previous":"ecc5e7ee5e8512d4e4ec87fdba89b228bc53c891c6998d27518373e6cb2272b8","hash":"6b99172ba8269b4734442c9e227d9234aebaccb965fcce16a98f91eb925293f4"}
    {"seq":14,"at_ms":1782932408464,"round":2,"kind":"round","body":{"kind":"round","arithmetic":1,"number":2,"id":"3c344c4189eb2f1e7bd5d47e","revision":0,"rules":1,"status":"settled","started_ms":1782932404058,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":1,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":1000,"net":5000,"net_antes":5,"raise_odds":2},{"seat":2,"cards":["Jc","8c","5d","4d","3s"],"hand":"high_card","outcome":"fold","ante":2000,"net":-2000,"net_antes":-1,"side_bets":["jackpot"]},{"seat":3,"cards":["Tc","Td","Th","4c","4s"],"hand":"full_house","outcome":"win","ante":3000,"net":45000,"net_antes":15,"raise_odds":7,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"main","amount":10000,"prize_status":"won"}]}],"meters":{"main":1000105},"totals":{"wagers":3,"wagered":300,"hits":1,"won":10000},"drawn_ms":[372,536,699,865,1037,1201,1365,1530,1696,1859,2031,2197,2362,2526,2689,2855,3020,3184,3348,3519],"timeline":[[0,"deal",0,"",""],[187,"lifted",2,"jackpot",""],[349,"lifted",3,"jackpot",""],[3725,"lifted",2,"ante",""],[3888,"placed",1,"raise",""],[4053,"placed",3,"raise",""],[4107,"reveal",0,"",""],[4173,"key",0,"on",""],[4215,"key",0,"off",""],[4331,"paid",3,"",""],[4406,"paid",1,"",""],[4406,"end",0,"",""]],"openings":{"main":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000}}},"previous":"6b99172ba8269b4734442c9e227d9234aebaccb965fcce16a98f91eb925293f4","hash":"cab3fea9a59b54cf4ca16776781f330a5b3f91b273c45255958be5ebce538399"}
    {"seq":15,"at_ms":1782932409885,"round":3,"kind":"locked","body":{"kind":"locked","seats":[1,2],"jackpot":[1,2]},"previous":"cab3fea9a59b54cf4ca16776781f330a5b3f91b273c45255958be5ebce538399","hash":"228bc70537fe6e432ef0b46b69db837e00ccdf21a2210d0f383a2956b829b6ee"}
    {"seq":16,"at_ms":1782932413015,"round":3,"kind":"ledger","body":{"kind":"ledger","cause":"round","entries":[{"kind":"contribution","meter":70000000,"reserve":4000000},{"kind":"prize","meter":-1000175000000,"seat":2},{"kind":"transfer","meter":10000000,"reserve":-10000000},{"kind":"top_up","meter":999990000000}],"pool":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000,"contributions":185000000,"top_ups":999990000000,"prizes":1000175000000}},"previous":"228bc70537fe6e432ef0b46b69db837e00ccdf21a2210d0f383a2956b829b6ee","hash":"e3affbccd5ea4f7c104dc2c2cd5ae7932e1e470ef5341c5221874de5ef09e351"}
    {"seq":17,"at_ms":1782932413090,"round":3,"kind":"key","body":{"kind":"key","on":true},"previous":"e3affbccd5ea4f7c104dc2c2cd5ae7932e1e470ef5341c5221874de5ef09e351","hash":"d86572fea8a55e93ffbbdd098b9b19a20845cd656b57c0ed0fac82be2d00edcc"}
    {"seq":18,"at_ms":1782932413131,"round":3,"kind":"prize_confirmed","body":{"kind":"prize_confirmed","seat":2,"hand":"royal_flush","amount":1000175},"previous":"d86572fea8a55e93ffbbdd098b9b19a20845cd656b57c0ed0fac82be2d00edcc","hash":"091f323434bcf00f81d1eafd6eb3f412b970641d9d5f7d7affee9efa949c490e"}
    {"seq":19,"at_ms":1782932413195,"round":3,"kind":"key","body":{"kind":"key","on":false},"previous":"091f323434bcf00f81d1eafd6eb3f412b970641d9d5f7d7affee9efa949c490e","hash":"7b75eafd93efc5b8857d3f7f1da007fd09dba453947537b7c4f86d7f747fca84"}
    {"seq":20,"at_ms":1782932413246,"round":3,"kind":"key","body":{"kind":"key","on":true},"previous":"7b75eafd93efc5b8857d3f7f1da007fd09dba453947537b7c4f86d7f747fca84","hash":"201bb6fca7ecfbc2108a86e96225081f5ed07560c2431cd5cd273ce42d2fc2e0"}
    {"seq":21,"at_ms":1782932413288,"round":3,"kind":"prize_confirmed","body":{"kind":"prize_confirmed","seat":1,"hand":"four_of_a_kind","amount":50000},"previous":"201bb6fca7ecfbc2108a86e96225081f5ed07560c2431cd5cd273ce42d2fc2e0","hash":"d48fc538041cbd55d2d3151921c8d72fd1f6878e5cae4a7e4314e233ccce482d"}
    {"seq":22,"at_ms":1782932413288,"round":3,"kind":"slip","body":{"kind":"slip","number":"T1-3-1-77DE8C1E","pay":{"seat":1,"source":"main","amount":50000,"hand":"four_of_a_kind","cards":["6c","6d","6h","6s","2c"]},"round_id":"446fcec2a3d811736110e578","rules":1,"started_ms":1782932409885,"ante":1000,"raised":true,"meter_before":1000105,"meter_after":1000000,"ruled":true},"previous":"d48fc538041cbd55d2d3151921c8d72fd1f6878e5cae4a7e4314e233ccce482d","hash":"fa63e982c710cfa785305d4b6f0c9ca160008deab3e5ba1523aaa649bd30a7b4"}
    {"seq":23,"at_ms":1782932413288,"round":3,"kind":"slip","body":{"kind":"slip","number":"T1-3-2-59F8790D","pay":{"seat":2,"source":"main","amount":1000175,"hand":"royal_flush","cards":["As","Ks","Qs","Js","Ts"]},"round_id":"446fcec2a3d811736110e578","rules":1,"started_ms":1782932409885,"ante":2000,"raised":true,"meter_before":1000105,"meter_after":1000000,"ruled":true},"previous":"fa63e982c710cfa785305d4b6f0c9ca160008deab3e5ba1523aaa649bd30a7b4","hash":"b15c3346444109a01fb39c4d03c94b403374f231d3a9ad83e1d9e4d18526a37d"}
    {"seq":24,"at_ms":1782932413362,"round":3,"kind":"key","body":{"kind":"key","on":false},"previous":"b15c3346444109a01fb39c4d03c94b403374f231d3a9ad83e1d9e4d18526a37d","hash":"63da3fd0aa3ba27f7b8f45efea584bb0e250e21a36907969c59a5104c709cb14"}
  studtable-simulated/T1/1-f5b165224a58b791df6af1d8-5a1503e95a3412f5/states.jsonl: |
    {"seq":8,"checkpoint":"H4sIAAAAAAAAA+1ZzYrsRBQGV64U30AKRJBadJJOp7sXrty5uqiINEOoTiqTOOlUW0mmb9u2uBVcia+gb+FOwSdwJS4EX8KV3zlV/cv14lwQR8mmp1I/p06dn++rU/PN1y//8PrPv739e/fZt++XX9289scv378Uv/HdKz8t0y8++vXDz79U+7d+fPXNnahyMRdFvAwmcRiOVTxdJrMgLyaqCPKpkOJWrbSY70TWW6ubbMttk6NPfPDeO5iQ66xaqboV83Avhe1rjeZOrNW2U8ua11qzVXVa1H1binkwGknRdlZVt2V36IzRV5jepqZIVXpXNdAqpL6+rtPS9C3kJPh0IuKTADEfS9GVVuvzpRH6NiZdq8pCjoQy1AikKLFpmikL8QG0XamnKRRpNaZuTd+JeYMN6UyqxgHbqrml40jRr/0qbL3sbSPmUE41nU5XFT5iOpP7VE/5kzqK6qnOU+p2crHhxyq7WxvssxNLjT/OGFqTPrSIPjO1Puix0p220BCC1+uVmEdestWttvf6bCR0a9e2+tTZ/8LmO9GWynohfiNoc+2FZ0zDrGu/7IRamb6B9qwNzTjz0mmU96FR57TLZXsaYPs4ldPCGhxQOF9Lca9tVWwPvVcqSGFsruFRUZuNbhFFlW07rNLNPQXonqT7SITTz4xuNvDWDn4nr+Ev2deb3tmWjOitSxHoe4ramMM810fzzFo3iJCj644ONE1nq2XfVaaBL6LEDbBWHQcPYtbChDl7qqiaqi05BKSoFQ6CzqZfLVk16TI0GkV6EmR5Nl4up5MsyoNsHCbBCIc+HVTZqitxpirjhUPqDql7Can/kdStq+aO8qEArWiCKWU7IMUK6RIk03AWhePRKB4jizbqVlvOooQRhrGW8g2rqlynAFmMLo4QcOP4qkVmIqkY+gWlpcoygjSW1GrlGiyy1V1XkzLISd0xmmOQaADopGtOVrctYR11Vre9Zdpz3YwryH3aJjPANRK2WIDNePxGUtNpcsPqEfWAY0FSrPqTEjk+y/DzhH5mOX4SasU0kFCIh/QT0cC7OQSK3KpNw+ZahMFIRslExuNAJqNETpNQBqNoKoNwFMkgmsxkEEdjGcBoN9AQaJwxppEGddbXyqPYCTSPsHeJnydcfAhaYktNaElGXeyEY37Y6YSgOJWH6b9G6D0OrTbOYjuyc22Iu/8diCcTOg72NOOAv1ppxDUCYrFAdLKbJRo4HsVAMEUU1FWBOBcSzQNnHUZnuNKsa5X5YRcvfnA2pgjS91ciw9EUV587veV9EPBuehiEkHXsLopDfzimPRTohhS46NXwylFZ2NptRoHc2R4ZCsbsXSrQuYi3zgKYY5fDliOWg9XFaanY23w7k+KTXsEAHAkkle4nV5mosAVUu0wNzgpOCM4FpMFJ8vESiPP3XWboKis24H6ffB4qkNg+T+VVkrvLockpsGDMZ2MK+7fNcAcluod3E2jgvt3ts1ZbhyA+vJn7SYdLvn4I5+t7D2J0X3F3bjA+kLLr0Tyi1nPB85/wFXKYvPY4/QS3MJScJSdfUqOYEtR0XMXsjqQCgzK/+Ns5VQ9EDLD4huiD8P5FkfZ/hgeeEs5B7+Ju/YLc4IDz4X7h0gbY4inAczYTOt0NSGpp6jOyyO7I7+A6KiYurhlhMk32+6GaHqrp0wvGUE37J4yhmh4ewoaHsMf+EDZU00M1fXyPHKppqrWHavoRV2lDNX18+Riq6b/1bjlU04cC+zn/l3Iv0I+hmv4Tbc6z5Z0eAAA="}
    {"seq":14,"checkpoint":"H4sIAAAAAAAAA+1aPZPjRBDNCciIoSaerfLow5adUFCQAMlxe5FryzWWRmuxsmT0sV7jckRIBAVUUUQEBKTwF46EAH4FEf+B4nWPZMtm7+AObu8otIFW6tHM9PR0v37T8uefvfzwtZ9++P27b78+/+W9by6vb151X5q+/un35cP3H3zxya+//Xz/469+fOXLrUgiMRGxP1dD33E87Qfz0VhF8VDHKgqEFJd6acRkK8K6KEwWbvg+jyATD+6/hRciEyZLnZZi4uykKOrU4HYrVnpT6XnKfYt8o9NZnNblQkzUYCBFWRU6uVxUrdCHLM7rYpbHMz27SjJo5ZCsTtPZIq9LjDPCox3CPwwgJp4U1aIwptvVhWydz1Y6KTCOhDJ0o6RYYNJZqAsMr6DtUt/MoEhp8OomrysxyTAhrUmnWGCZZJe0HCnqVdMLU8/rIhMTKKezysyWCR58WpN91Df8SII4uTHRjMR2XEz4gQ6vVjnm2Yq5wT9rDGNIH+pEj6FetXosTWUKaIiBV6ulmLjNyIUpTXFtOi2O7bsqko+s/Y9svhXlQhfNIM1E0OZ0F255DW+d7stW6GVeZ9CetaE3Ort0aOV5qNVu2nG3HTWwfazKs7jIsUBh91qKa1Mk8aaVnqggRV5EBjsq0nxtSnhRUpQVepnsmhx0R6M3nohN7xg9X2O3tth32jX8J/ta06sBr4aM2FhXTIatJE7zvHnPivi9fGUyeMh+6/YbmGdVkczrKskz7IVSrcVJrYq9Z4xZYMOItypOsqRckA/AVVONlUCY1cs56QYRh6gbup4XeioYm7kTKzOaR37kjchWh5XqIqkWWFQSsrf3sdvH7jGm/kdiN02yK4qHGHnFEE7pogJULCmaRoEzdh1v4A38QIq1vjQFR5FiiGGwpXizialECCJ4GOMFos85vESIiaGTyMwAxRhiugeKi6POcZ5G1Nc99HX/bt9mYvTWYUigyaqWRtsb1rk0VZXSahH0puJ8gUZKNMA/kzIa2HURmpIwuawLTqxWTMDFkMeru324M8DBn8Y7U9yNF3Z7N/UEanikRwdtLf7TH3JaDkCnNU6nUITVvpBTpOn2FlJrKytu7nkjKBWDcyBp8ybdWwDy3glxOafLmC736BKwLCIZXUb06NPdOfXw6TIiPPBI5lGrQ48uPbrcQJd3I6ggokKvM/a3qTtypO8O5XA8lsHQl2rgjqRyBkoqlx59dyDVcDyUKvDH0hm4SjpqPJKOO3Sk4ztD6QwDNAS+L90BSI2rAk+6rhdI11fjC1gHKTDkRELLTMM61U3qOGSqfa45SloDSwiOkhYzAaYf/yRpuSM7DLQzlM3IJadbYZkZtvOQ4WCzJo02XboZ1GtGgUn12u7glvyt5QZhmhPJek65mOxu2VJLCPaqcapOlgZIhAibThlP4IkSN1gxuakKwEjTJAYyCYk03dIM2+p6yPFtKzz6pHXkILI6nTkOmp5BAGBbpTqkgfeBYRuBehisbdxHStOoBlCpMNcnmnpqhDevzIbVByI2rzsU3ntxHLdyFz5MnBnTo18r9QbDVormI6mBV+wtg722KlC8V0UNAAejqi2QkRGJ1nQCmiOYQ5ZjlIPSRuFCs7cxe5fiw1rDYOyJNCrx1xMc1cSoiUB3oYKxgcGAox/hfhh5f0iAVeoqzOmoI9bghg0wNZkEsGxRVp4gtD075BH5NZ1+GgAmPeAQez0YrRieGI8YgIA4Bz0Ox5KuIpx4Wk1sumJNzvb3bbIgdL89kx3gnZTCbu6VYvRkuGR8ZEAEAh6U6rD6R5nH5kFWqkH/TgYj5+oaCK75qGzbYgMQho9FnWgpcSoMaVs4RGGN5uzBCNIceGYgCFWNPRBrOPfuglNOGeJQSPwbsetKhXVZCVuhTJOVRbSWZ4tzdeacqbPR+O03x97gDUyFM2GbrW2nx6vSeOuR2f7S2rsdFEM4bywBaPCVzwa02GM+/yRnAnPdkB+CY3soJydpDdWm+8eSq2cRrDA5he3zDdRWhxcmSFuF/i8BCqdn0tBJvs0hnPJuXnE9abtn9zALE30KEmAO1XGIQMOhKeD3bOIOWVvPDp6eHTRc9oh4dSoxd0BqOUE8pZtRaqlATBra2hzX+Cxnz50gATZBg0xSgqS5FkjltF46CqV5eEXODZZPtaujQ23gDb3dri/e9sXbQ8G8L942FfO+eNt/eOk/vLzwH1764m1fvKVCbl+8bauKffH2X6lJH39I7Yu3ffHW/sKjL972xdu+eHv6Zbwv3t7VF5a+eNv+gurpq2p3+sm9L972xVv+zcGzKN7+AQT7OoJ7KwAA"}
