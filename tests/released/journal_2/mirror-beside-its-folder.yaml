stopped:
  how: power_cut
  state: settling
  alarms: []
  lcd: ['SEAT 2 ANTE 20.00   ', 'As Ks Qs Js Ts 100:1', 'PAY 4020.00         ', JACKPOT PAY 10001.75]
config:
  records: {mirror: mirror}
live: true
felt: [1 ante, 1 raise, 2 ante, 2 raise]
key_on: false
orders_before: ['seat 3: ante +450.00', 'seat 3: jackpot +100.00', 'seat 1: ante +50.00']
put_back_before: []
verdict: {ok: true, records: 14, rounds: 2, head: '14:8fc90b2a89914533b9e94a0d1db19b981fc8bbc23dcb99daa42ba298a5b58f3c', losses: 0}
totals:
  head: 14:8fc90b2a89914533b9e94a0d1db19b981fc8bbc23dcb99daa42ba298a5b58f3c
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
stoppages: []
finish: [settle]
orders: ['seat 2: ante +4020.00', 'seat 2: jackpot +10001.75', 'seat 1: ante +410.00', 'seat 1: jackpot +500.00']
questioned: [seat 2, 'seat 2: ante +4020.00', 'seat 2: jackpot +10001.75']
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
  studtable-live/T1/1-f5b165224a58b791df6af1d8-5a1503e95a3412f5/last-state.json: |
    {"seq":24,"checkpoint":"H4sIAAAAAAAAA+1aPYwkRxWWkIgQSAghkSCsyoBeqav/e4DA4CM4RyeOaDkNPT3VO832TA/9s3PLaCQiJKITFkJGFyAhSC0REFhEgC1hkCAgI4KQlIiQ773q3/k5r893hy3vBnPdVV1Vr1699733vrqfvva5t15a/vnxdy43f//jf9/4xQ9/9JU3PvPXR29+9/fF5uP//NvjL/7nnY/96+1PF1uRzsVEJO5Meq5lOZEbzPxQzhMvSuQ8EIa4iJZKTLYirotCreJrfs7naBPf/tYr+GCu4nQZZaWYWDtDFHWm8LgV6+i6imYZjy3y6yibJlldLsREmqYhyqqI0otF1Ta6aEvyupjmyTSaXqYrSGVRW51l00Vel5jHx6uewu0nEBPHENWiUGo41EbbJp+uo7TAPAaEoQdpiAUWncZRgeklpF1GD6cQpFT49DqvKzFZYUHaU5Rhg2W6uqDtGKJeN6Ow9KwuVmIC4aJVpabLFC8u7Um/Rg/5lRqS9KGaT6lZz4sFvxfFl+sc62zFTOEfrQylSB4aRK9xtG7lWKpKFZAQE6/XSzGxm5kLVariSg16LD12XaQ/0Pof6XwrykVUNJM0C0Ga/VM48hm+2j+XrYiWeb2C9CwNfTE4pb6X16FefWjjYTvqYP1okadJkWODQp+1Ia5UkSbXbeueCIbIi7nCiYos36gSVpQWZYVRanVFBrqj2RtLxKEPlJ5vcFpbnDudGv4l/Xaqbw8gyfL8sDVfqxXs4eDrOF9VRTqrqzRfQfMyYK3QYVT5elqv0RbSn24dnBHpR/rN1yzyehGRocMgqiqjtTAHG5uEkRfQ+ZyPNklXabkgm4Fpa79ki1rVyxltB9bPXu04XhKr2IrseSClb3tSmsr1yat75URFWi2ghzRmB7l191t3H8Pwh8Td4S+X5BIJQpEiaIuKCuiyJJf0Ayu0LccMgwD4vYkuVMGOJBmVGJ/JGTEqnaspgBm95x1sPNAxroR/w6k4XGgPgofyNC2aLCIKW/t4CRfNVwCoJUmnEZN83erXJux+RmsPUX+0cAM2WBprR3FMAM7ClyrSD6SMRi76Zp6W6yy6JqH1RzqQ5mVKQMdwoyoObhT5TUDHDHCtMkYirVMCf2pML+qC8wDd7Jh6wx0sd7LpGErTkZJIfoQBkuD8HPNz3wPjHGK0j2jV56Gbm2c+MArgyFQQ6vkwvRhn9jL5dkhP3hw/r/IrPXkL/NyjV5eePHq6Sz8W/9CI+/T06hwriXkRbVZsWecONu56juHbphGEriFNNzQkEilD2qFpSNe1DelLtAWBY1im6xsW/gzLDvDkutKwfOk/IOwv0pjDCwmdxXUWNQGlt68uAo0CF5ZsI0uTFoiJ92xCGeIF/0E8hJgipaM+3wqdnpFZd4EPumliqd/FuU4ap52lG8oxvx9zNgqFlBCxue2MbgDSxVWZILh16zSiwY66dXgaLW8/kGNwP2wYinc4y2ijLYTtv8mu4JqtScIGM5i8PpcPWrYAi9G5XgtAR7dAjlSlSwW4gmudn0Nj7B0GHqAXch0ZeobI0gSAKYxBwqR7bT/oe+Flrd/qXiuUGAGoiJvBLUDyUNMH4LadnYc280o4DU7vak8aG25iiEt1zSICa5rPLQdS9lhq0HSDwqL5ypYY1A1OknY0sp9jkzomsqXBpPjoINnknTg+6o/9eWFAWn4CqaqoEXhgjbUGQdIypWMDFGLsYcRhnGF00ZjSxA4uVAzx/TrCcbC/0ayUqg9hunEQyDrGN0Y1xjJGMOBWP/NhCl1XcU61ndggGW6hV8dBQDtwuntuYd5p8Xaaz8lpqEI7FTJbxwJecKUzMJsShV5MC7PdYuVhOdHUMFME8KrGGmIDC9gRQnLE7CJRt3MGdYZyBnCGbYB1v/OxkaDKO7JtHZH0tpvwtB/edJ2oN67LthPJwlPsvIGbU3snFy5j1LhUYMCBLUNie7qFs/YyS6nOgK7bGkDcl2f2mTzz/VfuBN+Qd6AUlLi9BmnQk4/hZDYzCqlHTA7S7sthnbnhNwM/NIkwGMkBJz4lR6eURpK93KYV49T579hoqrxibmLbpX3wd84AyWVtOsdFSgkQFEKWpstwVniFdK5B/ibN4SChvQLG2GYpizzjCEIJS5bHl7QYojfVpcPsU9q2Z+12r33qrZcevfOJL/34J3fsN/9995Of/83j17/wp9/94Wt/+fk/fvXlX77+698++urbn/3ZLTFzS8z09NhHmZh5Efkt50jMtIQniZYsAsU0YFmAXMyy2LHtOLEjg1DNrEQqfzZ3547f1IgUwql2uWVZbklV8Ju6Qvnwkqo3YVkc00XB8ASW5YBNeUo6JEHgFRhr99wCAvp7oVKeSIZoGlYTIINkkG4Absh0UD3Zkz3Hpzs7xpycSR7GGzs+TL4HMRySY49vIblOUyzIkY5RLGh+AsVyjwqPu8yVcJlDP/foJ+A2qk249PHp1aWn+zSCKyGfsnaH2hzq5cLIplebO45yL7ZvGa7tGV4YGoFH3Ivtg3sBIyNtenVRXkoPpS0o+RDciw2yRYagXZCHgXuxPMPyAnQErmvYSPoNW4KjsW0nMGxXhu+LlDH1TQ2pvaMn+IqG74Xez/2C3RAsz4iTGVEgsLf20uY47fGiYjGRYWNqoxPtJnQGuLWOzjggLGwHMb4lO2DRYzoDRgXPartbqrHhFoIAwHaC6gDqYbK2s/MUPRKlNEQ6pDoc3MocYSUci9z7kMRwbNgwXWbCMzAOnsGTOyaIEd2K7lGrAlPXET0fHLaCoYKxgcGAvR/u3tfs3e0tCKB34yk0uo0Relis07X0Ce6A0YrhifGIAQiI08vR3xcPBeHAMySrG+rgrKMRWsaE0P04T9DDO3GdREK1BS2jJ8Ml4yMDIhBwQOX0162n1KPjoOYzDvRDxjVUEEzzGXMZ7S3nAYuzz2SAHR8wGdDCcSbDIiYjvPP10DFfhjZGDAINOsFkMJh13NrglvoG2gZ9wO7c3IA0nDdfwtLRj/P5lnW5SU2grpqrJIoN+n9LkJG0dFcb7k9cYenk6nlQiyCPNLk2pBVftKMeI/j+r07aCvRRcVAYPV9zDO4VmIcz3acn00Y3Zs87a3v3y47b7KDNGfazg+aCcXSnNLz0ev5JLdckz5mz5bqKAiStdUPy1gwcz9nt/gdV0SSdVycAAA=="}
  studtable-live/T1/1-f5b165224a58b791df6af1d8-5a1503e95a3412f5/records.jsonl: |
    {"seq":1,"at_ms":1782932400000,"round":null,"kind":"rules","body":{"kind":"rules","number":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}}},"previous":"013cd0b1accdd8917bd1e624a70dec9501274e3245c19b34ee062c0045f6f5e0","hash":"88a603c42d1608001d15703a77f14f3617b1abffc5b5f679f7e349582fc7d248"}
    {"seq":2,"at_ms":1782932400000,"round":null,"kind":"ledger","body":{"kind":"ledger","cause":"opening","entries":[{"kind":"opening","meter":1000000000000}],"pool":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000}},"previous":"88a603c42d1608001d15703a77f14f3617b1abffc5b5f679f7e349582fc7d248","hash":"c2b967ca715d96fe141ef78ac6dc2a571cdbe5595c467ab02972efea9553d242"}
    {"seq":3,"at_ms":1782932400000,"round":null,"kind":"started","body":{"kind":"started","version":"0.2.0","software_digest":"a3058acbcd904473b1c6dd97452dcc89ad542f1279e7f4070cc8a001ab8428ca","settings_digest":"dc854659f7bfb0e31b093cf12cdac64c8d5563466cd9ccb3d0499c7123361d88","table":{"id":"T1","language":"en","timezone":"UTC","day_starts_minutes":360},"state":"betting","turn":0},"previous":"c2b967ca715d96fe141ef78ac6dc2a571cdbe5595c467ab02972efea9553d242","hash":"91e3d87d9154e163fafb1d13f9180f86bf7bbfaaa68118eee557efabc8203ccc"}
    {"seq":4,"at_ms":1782932400544,"round":1,"kind":"locked","body":{"kind":"locked","seats":[7],"jackpot":[7]},"previous":"91e3d87d9154e163fafb1d13f9180f86bf7bbfaaa68118eee557efabc8203ccc","hash":"d1dcd625cad1e936ef4f4ae569c4f9757d53d3c46bdeb394f0c34b9c748d9352"}
    {"seq":5,"at_ms":1782932402491,"round":1,"kind":"ledger","body":{"kind":"ledger","cause":"round","entries":[{"kind":"contribution","meter":35000000,"reserve":2000000}],"pool":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000}},"previous":"d1dcd625cad1e936ef4f4ae569c4f9757d53d3c46bdeb394f0c34b9c748d9352","hash":"db1653c07b8896b7cc0e39410bdcdfb704094ce40a87f54302b35982b712344b"}
    {"seq":6,"at_ms":1782932402626,"round":1,"kind":"key","body":{"kind":"key","on":true},"previous":"db1653c07b8896b7cc0e39410bdcdfb704094ce40a87f54302b35982b712344b","hash":"2f96a145a215dfe50ecaeb7a8d0641215b64f82551ccd61fe542bf81aca11afe"}
    {"seq":7,"at_ms":1782932402667,"round":1,"kind":"key","body":{"kind":"key","on":false},"previous":"2f96a145a215dfe50ecaeb7a8d0641215b64f82551ccd61fe542bf81aca11afe","hash":"df14f431d4fca74940209a83f284914c34f3da9bdcbd2ceec7fb6645e2f40e8d"}
    {"seq":8,"at_ms":1782932402787,"round":1,"kind":"round","body":{"kind":"round","arithmetic":1,"number":1,"id":"303e61cdc4bb86c3d1c42710","revision":0,"rules":1,"status":"settled","started_ms":1782932400544,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":7,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":7000,"net":35000,"net_antes":5,"raise_odds":2,"side_bets":["jackpot"]}],"meters":{"main":1000035},"totals":{"wagers":1,"wagered":100,"hits":0,"won":0},"drawn_ms":[210,376,541,707,872,1038,1203,1369,1534,1700],"timeline":[[0,"deal",0,"",""],[187,"lifted",7,"jackpot",""],[1893,"placed",7,"raise",""],[1947,"reveal",0,"",""],[2082,"key",0,"on",""],[2123,"key",0,"off",""],[2243,"paid",7,"",""],[2243,"end",0,"",""]],"openings":{"main":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000}}},"previous":"df14f431d4fca74940209a83f284914c34f3da9bdcbd2ceec7fb6645e2f40e8d","hash":"cff4678d75f161b1294efd04686041e214b00a094927afe38c8279f4b5b5bc17"}
    {"seq":9,"at_ms":1782932404058,"round":2,"kind":"locked","body":{"kind":"locked","seats":[1,2,3],"jackpot":[2,3]},"previous":"cff4678d75f161b1294efd04686041e214b00a094927afe38c8279f4b5b5bc17","hash":"d2b0acd43c7b7b191c517228ef47ee1ff3604c75c2336fba5601468640460a3f"}
    {"seq":10,"at_ms":1782932408165,"round":2,"kind":"ledger","body":{"kind":"ledger","cause":"round","entries":[{"kind":"contribution","meter":70000000,"reserve":4000000}],"pool":{"meter":1000105000000,"reserve":6000000,"floor":1000000000000,"opening":1000000000000,"contributions":111000000}},"previous":"d2b0acd43c7b7b191c517228ef47ee1ff3604c75c2336fba5601468640460a3f","hash":"5cb7fc2ccb9553432761670a692238bca0a23c0f286ba074cc6128c9aea09989"}
    {"seq":11,"at_ms":1782932408165,"round":2,"kind":"slip","body":{"kind":"slip","number":"T1-2-1-79EB940A","pay":{"seat":3,"source":"main","amount":10000,"hand":"full_house","cards":["Tc","Td","Th","4c","4s"]},"round_id":"3c344c4189eb2f1e7bd5d47e","rules":1,"started_ms":1782932404058,"ante":3000,"raised":true,"meter_before":1000035,"meter_after":1000105},"previous":"5cb7fc2ccb9553432761670a692238bca0a23c0f286ba074cc6128c9aea09989","hash":"e72a2ce13027176e8070d24dc801d0831fb5084a9ba59bbe0d39c4185e7130bd"}
    {"seq":12,"at_ms":1782932408231,"round":2,"kind":"key","body":{"kind":"key","on":true},"previous":"e72a2ce13027176e8070d24dc801d0831fb5084a9ba59bbe0d39c4185e7130bd","hash":"967108501f876a23f916bf3a5fa71731ba888a4894f234b3944d41927319d148"}
    {"seq":13,"at_ms":1782932408273,"round":2,"kind":"key","body":{"kind":"key","on":false},"previous":"967108501f876a23f916bf3a5fa71731ba888a4894f234b3944d41927319d148","hash":"a2d46ba3fec4bcce7006213d5ddccc1aaffa06ddf3458a69d6ed939a3eb8a43d"}
    {"seq":14,"at_ms":1782932408464,"round":2,"kind":"round","body":{"kind":"round","arithmetic":1,"number":2,"id":"3c344c4189eb2f1e7bd5d47e","revision":0,"rules":1,"status":"settled","started_ms":1782932404058,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":1,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":1000,"net":5000,"net_antes":5,"raise_odds":2},{"seat":2,"cards":["Jc","8c","5d","4d","3s"],"hand":"high_card","outcome":"fold","ante":2000,"net":-2000,"net_antes":-1,"side_bets":["jackpot"]},{"seat":3,"cards":["Tc","Td","Th","4c","4s"],"hand":"full_house","outcome":"win","ante":3000,"net":45000,"net_antes":15,"raise_odds":7,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"main","amount":10000,"prize_status":"won"}]}],"meters":{"main":1000105},"totals":{"wagers":3,"wagered":300,"hits":1,"won":10000},"drawn_ms":[372,536,699,865,1037,1201,1365,1530,1696,1859,2031,2197,2362,2526,2689,2855,3020,3184,3348,3519],"timeline":[[0,"deal",0,"",""],[187,"lifted",2,"jackpot",""],[349,"lifted",3,"jackpot",""],[3725,"lifted",2,"ante",""],[3888,"placed",1,"raise",""],[4053,"placed",3,"raise",""],[4107,"reveal",0,"",""],[4173,"key",0,"on",""],[4215,"key",0,"off",""],[4331,"paid",3,"",""],[4406,"paid",1,"",""],[4406,"end",0,"",""]],"openings":{"main":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000}}},"previous":"a2d46ba3fec4bcce7006213d5ddccc1aaffa06ddf3458a69d6ed939a3eb8a43d","hash":"8fc90b2a89914533b9e94a0d1db19b981fc8bbc23dcb99daa42ba298a5b58f3c"}
    {"seq":15,"at_ms":1782932409885,"round":3,"kind":"locked","body":{"kind":"locked","seats":[1,2],"jackpot":[1,2]},"previous":"8fc90b2a89914533b9e94a0d1db19b981fc8bbc23dcb99daa42ba298a5b58f3c","hash":"e31e2b4dfd60e95fb1f4b0b81744bbaf50878add82d31d7b44a8839152badfa9"}
    {"seq":16,"at_ms":1782932413015,"round":3,"kind":"ledger","body":{"kind":"ledger","cause":"round","entries":[{"kind":"contribution","meter":70000000,"reserve":4000000},{"kind":"prize","meter":-1000175000000,"seat":2},{"kind":"transfer","meter":10000000,"reserve":-10000000},{"kind":"top_up","meter":999990000000}],"pool":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000,"contributions":185000000,"top_ups":999990000000,"prizes":1000175000000}},"previous":"e31e2b4dfd60e95fb1f4b0b81744bbaf50878add82d31d7b44a8839152badfa9","hash":"0090fab1f912687bba22c7a65252cb4edb5c16d9552b54dcbe4340e1d8b63e42"}
    {"seq":17,"at_ms":1782932413090,"round":3,"kind":"key","body":{"kind":"key","on":true},"previous":"0090fab1f912687bba22c7a65252cb4edb5c16d9552b54dcbe4340e1d8b63e42","hash":"1800efd5637758db5249ebdea2a5a483f02c9884d67784b6f4aa5fd424092360"}
    {"seq":18,"at_ms":1782932413131,"round":3,"kind":"prize_confirmed","body":{"kind":"prize_confirmed","seat":2,"hand":"royal_flush","amount":1000175},"previous":"1800efd5637758db5249ebdea2a5a483f02c9884d67784b6f4aa5fd424092360","hash":"145461531479a02a4a42346d26bc3b8eaee4a707bfb18d3f3eb91ef13375ac68"}
    {"seq":19,"at_ms":1782932413195,"round":3,"kind":"key","body":{"kind":"key","on":false},"previous":"145461531479a02a4a42346d26bc3b8eaee4a707bfb18d3f3eb91ef13375ac68","hash":"eb1c3ce4c3f86b94cab0d57084100b2296b3186f836cb559f85ad72abe4aec97"}
    {"seq":20,"at_ms":1782932413246,"round":3,"kind":"key","body":{"kind":"key","on":true},"previous":"eb1c3ce4c3f86b94cab0d57084100b2296b3186f836cb559f85ad72abe4aec97","hash":"3e89de84919b365bd87df10d4d526cd87b381a38824db9e9e34ebc61113a0c1b"}
    {"seq":21,"at_ms":1782932413288,"round":3,"kind":"prize_confirmed","body":{"kind":"prize_confirmed","seat":1,"hand":"four_of_a_kind","amount":50000},"previous":"3e89de84919b365bd87df10d4d526cd87b381a38824db9e9e34ebc61113a0c1b","hash":"81169fa4d8a11508ee93c39be4662929eb08f043abd574ba3a96854b39d6d7ba"}
    {"seq":22,"at_ms":1782932413288,"round":3,"kind":"slip","body":{"kind":"slip","number":"T1-3-1-77DE8C1E","pay":{"seat":1,"source":"main","amount":50000,"hand":"four_of_a_kind","cards":["6c","6d","6h","6s","2c"]},"round_id":"446fcec2a3d811736110e578","rules":1,"started_ms":1782932409885,"ante":1000,"raised":true,"meter_before":1000105,"meter_after":1000000,"ruled":true},"previous":"81169fa4d8a11508ee93c39be4662929eb08f043abd574ba3a96854b39d6d7ba","hash":"a81a790d22a299a83c24b644bd855738860d49e6f657b21c212136c4ad173d2e"}
    {"seq":23,"at_ms":1782932413288,"round":3,"kind":"slip","body":{"kind":"slip","number":"T1-3-2-59F8790D","pay":{"seat":2,"source":"main","amount":1000175,"hand":"royal_flush","cards":["As","Ks","Qs","Js","Ts"]},"round_id":"446fcec2a3d811736110e578","rules":1,"started_ms":1782932409885,"ante":2000,"raised":true,"meter_before":1000105,"meter_after":1000000,"ruled":true},"previous":"a81a790d22a299a83c24b644bd855738860d49e6f657b21c212136c4ad173d2e","hash":"747f23d3b487f45ec658a47628c83eaa3a2be8dd68fe49b8d3691ca91dcd5687"}
    {"seq":24,"at_ms":1782932413362,"round":3,"kind":"key","body":{"kind":"key","on":false},"previous":"747f23d3b487f45ec658a47628c83eaa3a2be8dd68fe49b8d3691ca91dcd5687","hash":"6dca9b5c6b77d3c3f8ae9f80863bae13ce8fb960c1727705e0cf9b29f2c902e1"}
  studtable-live/T1/1-f5b165224a58b791df6af1d8-5a1503e95a3412f5/states.jsonl: |
    {"seq":8,"checkpoint":"H4sIAAAAAAAAA+1ZO6/jRBRuKICGBokWTbNCmiK2kzhJh0SDkJBWiCq6MhN7HJvreMLYvtkQpdkaGsT/AIrtKKHmP8AvQNoWie+cmTy1rLgrIS7ITe54HmfOnMf3zZn77Tev//TuL8+XX3e/qx/e+/iP14rP3v/17e/ffOPDR9/99tXT7fNnz3585+e3Hu1EmYmZyEeLYDwKw6EaTRbxNMjyscqDbCKkWKqVFrOdSDtrdZ1uuW0y9IlPP/kAEzKdlitVNWIW7qWwXaXR3Im12rZqUfFaa7aqSvKqawoxCwYDKZrWqnJZtIfOEfpy09nE5IlKbssaWoXU11VVUpiugZwYn07E6CRAzIZStIXV+nxphL6NSdaqtJAjoQw1AikKbJqkykJ8AG1X6kkCRRqNqVvTtWJWY0M6k6pwwKasl3QcKbq1X4WtF52txQzKqbrVyarEx4jO5D7VE/6kjrx8orOEup1cbPi5Sm/XBvvsxELjjzOG1qQPLaLPVK0Peqx0qy00hOD1eiVmkZdsdaPtnT4bCd3atS2/dPa/sPlONIWyXojfCNpce+EF0zDr2i87oVamq6E9a0Mzzrx0GuV9aNQ57XLZngbYPk7lJLcGBxTO11LcaVvm20PvlQpSGJtpeFRUZqMbRFFpmxardH1HAbon6T4S4fQzo5sNvLWD38lr+Ev29aZ3tiUjeutSBPqevDLmMM/10Tyz1jUi5Oi6owNN3dpy0bWlqeGLKHYDrFXLwYOYtTBhxp7Ky7psCg4BKSqFg6Cz7lYLVk26DI0GkR4HaZYOF4vJOI2yIB2GcTDAoU8HVbZsC5ypTHlhn7p96l5C6n8kdauyvqV8yEErmmBK2RZIsUK6BPEknEbhcDAYDZFFG7XUlrMoZoRhrKV8w6oy0wlAFqPzIwTcOL5qkJlIKoZ+QWmp0pQgjSU1WrkGi2x021akDHJSt4zmGCQaADrpipPVbUtYR53lsrNMe66bcQW5T9ukBrhGwuZzsBmP30hqOk1uWD2iHnAsSIpVf1wgx6cpfh7TzzTDT0ytEQ3EFOIh/UQ08FEGgSKzalOzueZhMJBRPJajYSDjQSwncSiDQTSRQTiIZBCNpzIYRUMZwGg30BBonDKmkQZV2lXKo9gJNI+wd4mfJ1y8D1piS01oSUad74RjftjphKA4lYfpv0boPQ6tNs5iO7JzZYi7/x2IJxM6DvY044C/XGnENQJiPkd0spslGjgexUAwQRRUZY44FxLNA2cdRqe40qwrlfphFy9+cDqkCNJ3VyLDwQRXn1u95X0Q8G56GISQdezO80N/OKQ9FOiGFLjo1fDKUVnY2m1GgdzaDhkKxuxcKtC5iLfOAphjl8OWI5aD1cVpodjbfDuT4otOwQAcCSSV7idXmaiwBVS7TA3OCk4IzgWkwUny8RKI83dtaugqKzbgfp98HiqQ2D5P5VWSu8uhySiwYMwXYwr7t0lxByW6h3djaOC+3e2zUluHID68mftJh0u+vg/n6zsPYnRfcXduMD6Qsu3QPKLWS8Hzn/AVcpi89jD9BLcwlJwlJ19SoxElqGm5itkdSQUGZX7xt3OqHogYYPEN0Qfh/asi7f8MDzwlnIPexd36FbnBAef9/cKlDbDFU4DnbCZ0uhuQ1MJUZ2SR3pLfwXVUTFxcM8J4Eu/3fTXdV9OnF4y+mvZPGH013T+E9Q9hD/0hrK+m+2r6+B7ZV9NUa/fV9AOu0vpq+vjy0VfTf+vdsq+mDwX2S/4v5V6gH0I1/SfVj2benR4AAA=="}
    {"seq":14,"checkpoint":"H4sIAAAAAAAAA+1azY7jRBB+AAQ3jgjUR+iR0v5JnAgOIPaynFYMp2gUdez2xIwTB/9MdojyAJxWIIQWcUPwABw4IG4IJBBvwBvwFnxVbTtOmF3YhZ1dhOfgsavd3dXVVV99Xc6nn7zw4yv3fnnu1Y8+vuV+9/vt51/65ov7L//8/Q9v/Pr5b1+99uX9r7+99/pPL362FUkkJiL252roO46n/WA+GqsoHupYRYGQ4lwvjZhsRVjluVmFV3yfRZCJ9959Gy9EJkyWOi3ExNlJkVepwe1WrPVVqecp982zK53O4rQqFmKiBgMpijLXyfmibIQ+ZHFW5bMsnunZRbKCVg7JqjSdLbKqwDgjPNoh/P0AYuJJUS5yY7pdXcg22WytkxzjSChDN0qKBSadhTrH8AraLvXdGRQpDF69yqpSTFaYkNakUyywSFbntBwpqnXdC1PPq3wlJlBOr0ozWyZ48GlN9lHf5UcSxMldE81IbMfFhO/r8GKdYZ6tmBv8s8YwhvShTvQY6nWjx9KUJoeGGHi9XoqJW4+cm8Lkl6bT4ti+6zz50Nr/wOZbUSx0Xg9STwRtjnfhmtfw1vG+bIVeZtUK2rM29EZnl/atPA+12k077LajBraPVXkW5xkWKOxeS3Fp8iS+aqRHKkiR5ZHBjoo025gCXpTkRYleZnVJDrqj0WtPxKZ3jJ5tsFtb7DvtGv6Tfa3p1YBXQ0asrSsmw0YSp1lWv2dF/F62Nit4SLt17QZmqzJP5lWZZCvshVKNxUmtkr1njFlgw4i3Kk5WSbEgH4CrphorgXBVLeekG0Qcom7oel7oqWBs5k6szGge+ZE3IlvtV6rzpFxgUUnI3t7Hbh+7h5j6H4ndNFldUDzEyCuGcErnJaBiSdE0Cpyx63gDb+AHUmz0uck5ihRDDIMtxZtNTAVCEMHDGC8Qfc7+JUJMDJ1EZgYoxhDTFijODjrHWRpRX3ff1/27feuJ0VuHIYEmq1oYbW9Y58KUZUqrRdCbkvMFGinRAP9Mymhg10VoSsLkvMo5sVoxARdDHq/u+uFOAAd/Gu9EcTde2PXd1COo4ZEeHbS1+E9/yGkZAJ3WOJ1CEVb7TE6RpptbSK2trLi+542gVAzOgaTNm3RnAci7HeJySpcxXe7QJWBZRDK6jOjRp7tT6uHTZUR44JHMo1aHHl16dLmBLu9EUEFEud6s2N+m7siRvjuUw/FYBkNfqoE7ksoZKKlcevTdgVTD8VCqwB9LZ+Aq6ajxSDru0JGO7wylMwzQEPi+dAcgNa4KPOm6XiBdX43PYB2kwJATCS0zDatU16ljn6naXHOQtAaWEBwkLWYCTD/+SdJyR3YYaGcom5FLTrfCMjNs5z7DwWZ1Gq27dDOoV48Ck+qN3cEt+VvDDcI0I5L1lHIx2d2ypYYQtKpxqk6WBkiECJtOGU/giRI3WDG5qQrASNMkBjIJiTTd0Azb6nrI8U0rPPqodeQgsjqdOQ7qnkEAYFunOqSB28CwjUA9DNY0tpFSN6oBVMrN5ZGmnhrhzQtzxeoDEevXHQrvVhzHjdyFDxNnxvTo10i9wbCRovlAauAVrWWw11YFivcyrwDgYFSVBTIyItGaTkBzBHPIcoxyUNooXGj2NmbvUnxQaRiMPZFGJf56hKOaGDUR6C5UMDYwGHD0I9z3I7eHBFilKsOMjjpiA25YA1OdSQDLFmXlEULbs0MWkV/T6acGYNIDDtHqwWjF8MR4xAAExNnrsT+WdBXhxNNoYtMVa3LS3jfJgtD9+ky2h3dSCrvZKsXoyXDJ+MiACATcK9Vh9Q8yj82DrFSN/p0MRs7VNRBc80HZtsEGIAwfizrRUuBUGNK2cIjCGvXZgxGkPvDMQBDKCnsgNnDu3RmnnCLEoZD4N2LXlQrrshK2QpEma4toDc8Wp+rEOVEno/Gtt8be4E1MhTNhk61tp4erUnvrgdn+0tq7HRRDOF9ZAlDjK58NaLGHfP5RzgTmsiY/BMf2UE5O0hiqSfcPJVdPIlhhcgrbpxuojQ7PTJA2Cv1fAhROz6Shk3zrQzjl3azketK2ZfcwCxN9ChJgDtVxiEDDoSngWzZxg6ytZwePzw5qLntAvDqVmBsgtZwgHtPNKLWUICY1ba2Pa3yWs+dOkACboEEmKUHSXAukclovHYXSLLwg5wbLp9rVwaE28IbebtcXb/vi7b5g3hdv64p5X7ztP7z0H16e+Q8vffG2L95SIbcv3jZVxb54+6/UpA8/pPbF2754a3/h0Rdv++JtX7w9/jLeF29v6gtLX7xtfkH1+FW1G/3k3hdv++It/+bgSRRv/wD0QsumeysAAA=="}
files:
  journal.db.mirror: <the mirror's path>
  journal.witness: |2
             1                  14 8fc90b2a89914533b9e94a0d1db19b981fc8bbc23dcb99daa42ba298a5b58f3c                  24                  83               57344 623ea09c
  slips.printed: |
    {"since":0,"printed":[]}
    daf431bdc6fb12c22b713b5215270ae71bca370c1c13fb00ba9cf0b5877625b1
format: 2
header: PRAGMA page_size = 8192; PRAGMA application_id = 1398033482; PRAGMA user_version = 2; PRAGMA journal_mode = wal;
bytes: 57344
has_log: true
shared_records: 0
journal: |
  INSERT INTO "records" VALUES(1,1782932400000,NULL,'rules','{"kind":"rules","number":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}}}',X'88A603C42D1608001D15703A77F14F3617B1ABFFC5B5F679F7E349582FC7D248');
  INSERT INTO "records" VALUES(2,1782932400000,NULL,'ledger','{"kind":"ledger","cause":"opening","entries":[{"kind":"opening","meter":1000000000000}],"pool":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000}}',X'C2B967CA715D96FE141EF78AC6DC2A571CDBE5595C467AB02972EFEA9553D242');
  INSERT INTO "records" VALUES(3,1782932400000,NULL,'started','{"kind":"started","version":"0.2.0","software_digest":"a3058acbcd904473b1c6dd97452dcc89ad542f1279e7f4070cc8a001ab8428ca","settings_digest":"dc854659f7bfb0e31b093cf12cdac64c8d5563466cd9ccb3d0499c7123361d88","table":{"id":"T1","language":"en","timezone":"UTC","day_starts_minutes":360},"state":"betting","turn":0}',X'91E3D87D9154E163FAFB1D13F9180F86BF7BBFAAA68118EEE557EFABC8203CCC');
  INSERT INTO "records" VALUES(4,1782932400544,1,'locked','{"kind":"locked","seats":[7],"jackpot":[7]}',X'D1DCD625CAD1E936EF4F4AE569C4F9757D53D3C46BDEB394F0C34B9C748D9352');
  INSERT INTO "records" VALUES(5,1782932402491,1,'ledger','{"kind":"ledger","cause":"round","entries":[{"kind":"contribution","meter":35000000,"reserve":2000000}],"pool":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000}}',X'DB1653C07B8896B7CC0E39410BDCDFB704094CE40A87F54302B35982B712344B');
  INSERT INTO "records" VALUES(6,1782932402626,1,'key','{"kind":"key","on":true}',X'2F96A145A215DFE50ECAEB7A8D0641215B64F82551CCD61FE542BF81ACA11AFE');
  INSERT INTO "records" VALUES(7,1782932402667,1,'key','{"kind":"key","on":false}',X'DF14F431D4FCA74940209A83F284914C34F3DA9BDCBD2CEEC7FB6645E2F40E8D');
  INSERT INTO "records" VALUES(8,1782932402787,1,'round','{"kind":"round","arithmetic":1,"number":1,"id":"303e61cdc4bb86c3d1c42710","revision":0,"rules":1,"status":"settled","started_ms":1782932400544,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":7,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":7000,"net":35000,"net_antes":5,"raise_odds":2,"side_bets":["jackpot"]}],"meters":{"main":1000035},"totals":{"wagers":1,"wagered":100,"hits":0,"won":0},"drawn_ms":[210,376,541,707,872,1038,1203,1369,1534,1700],"timeline":[[0,"deal",0,"",""],[187,"lifted",7,"jackpot",""],[1893,"placed",7,"raise",""],[1947,"reveal",0,"",""],[2082,"key",0,"on",""],[2123,"key",0,"off",""],[2243,"paid",7,"",""],[2243,"end",0,"",""]],"openings":{"main":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000}}}',X'CFF4678D75F161B1294EFD04686041E214B00A094927AFE38C8279F4B5B5BC17');
  INSERT INTO "records" VALUES(9,1782932404058,2,'locked','{"kind":"locked","seats":[1,2,3],"jackpot":[2,3]}',X'D2B0ACD43C7B7B191C517228EF47EE1FF3604C75C2336FBA5601468640460A3F');
  INSERT INTO "records" VALUES(10,1782932408165,2,'ledger','{"kind":"ledger","cause":"round","entries":[{"kind":"contribution","meter":70000000,"reserve":4000000}],"pool":{"meter":1000105000000,"reserve":6000000,"floor":1000000000000,"opening":1000000000000,"contributions":111000000}}',X'5CB7FC2CCB9553432761670A692238BCA0A23C0F286BA074CC6128C9AEA09989');
  INSERT INTO "records" VALUES(11,1782932408165,2,'slip','{"kind":"slip","number":"T1-2-1-79EB940A","pay":{"seat":3,"source":"main","amount":10000,"hand":"full_house","cards":["Tc","Td","Th","4c","4s"]},"round_id":"3c344c4189eb2f1e7bd5d47e","rules":1,"started_ms":1782932404058,"ante":3000,"raised":true,"meter_before":1000035,"meter_after":1000105}',X'E72A2CE13027176E8070D24DC801D0831FB5084A9BA59BBE0D39C4185E7130BD');
  INSERT INTO "records" VALUES(12,1782932408231,2,'key','{"kind":"key","on":true}',X'967108501F876A23F916BF3A5FA71731BA888A4894F234B3944D41927319D148');
  INSERT INTO "records" VALUES(13,1782932408273,2,'key','{"kind":"key","on":false}',X'A2D46BA3FEC4BCCE7006213D5DDCCC1AAFFA06DDF3458A69D6ED939A3EB8A43D');
  INSERT INTO "records" VALUES(14,1782932408464,2,'round','{"kind":"round","arithmetic":1,"number":2,"id":"3c344c4189eb2f1e7bd5d47e","revision":0,"rules":1,"status":"settled","started_ms":1782932404058,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":1,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":1000,"net":5000,"net_antes":5,"raise_odds":2},{"seat":2,"cards":["Jc","8c","5d","4d","3s"],"hand":"high_card","outcome":"fold","ante":2000,"net":-2000,"net_antes":-1,"side_bets":["jackpot"]},{"seat":3,"cards":["Tc","Td","Th","4c","4s"],"hand":"full_house","outcome":"win","ante":3000,"net":45000,"net_antes":15,"raise_odds":7,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"main","amount":10000,"prize_status":"won"}]}],"meters":{"main":1000105},"totals":{"wagers":3,"wagered":300,"hits":1,"won":10000},"drawn_ms":[372,536,699,865,1037,1201,1365,1530,1696,1859,2031,2197,2362,2526,2689,2855,3020,3184,3348,3519],"timeline":[[0,"deal",0,"",""],[187,"lifted",2,"jackpot",""],[349,"lifted",3,"jackpot",""],[3725,"lifted",2,"ante",""],[3888,"placed",1,"raise",""],[4053,"placed",3,"raise",""],[4107,"reveal",0,"",""],[4173,"key",0,"on",""],[4215,"key",0,"off",""],[4331,"paid",3,"",""],[4406,"paid",1,"",""],[4406,"end",0,"",""]],"openings":{"main":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000}}}',X'8FC90B2A89914533B9E94A0D1DB19B981FC8BBC23DCB99DAA42BA298A5B58F3C');
  INSERT INTO "records" VALUES(15,1782932409885,3,'locked','{"kind":"locked","seats":[1,2],"jackpot":[1,2]}',X'E31E2B4DFD60E95FB1F4B0B81744BBAF50878ADD82D31D7B44A8839152BADFA9');
  INSERT INTO "records" VALUES(16,1782932413015,3,'ledger','{"kind":"ledger","cause":"round","entries":[{"kind":"contribution","meter":70000000,"reserve":4000000},{"kind":"prize","meter":-1000175000000,"seat":2},{"kind":"transfer","meter":10000000,"reserve":-10000000},{"kind":"top_up","meter":999990000000}],"pool":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000,"contributions":185000000,"top_ups":999990000000,"prizes":1000175000000}}',X'0090FAB1F912687BBA22C7A65252CB4EDB5C16D9552B54DCBE4340E1D8B63E42');
  INSERT INTO "records" VALUES(17,1782932413090,3,'key','{"kind":"key","on":true}',X'1800EFD5637758DB5249EBDEA2A5A483F02C9884D67784B6F4AA5FD424092360');
  INSERT INTO "records" VALUES(18,1782932413131,3,'prize_confirmed','{"kind":"prize_confirmed","seat":2,"hand":"royal_flush","amount":1000175}',X'145461531479A02A4A42346D26BC3B8EAEE4A707BFB18D3F3EB91EF13375AC68');
  INSERT INTO "records" VALUES(19,1782932413195,3,'key','{"kind":"key","on":false}',X'EB1C3CE4C3F86B94CAB0D57084100B2296B3186F836CB559F85AD72ABE4AEC97');
  INSERT INTO "records" VALUES(20,1782932413246,3,'key','{"kind":"key","on":true}',X'3E89DE84919B365BD87DF10D4D526CD87B381A38824DB9E9E34EBC61113A0C1B');
  INSERT INTO "records" VALUES(21,1782932413288,3,'prize_confirmed','{"kind":"prize_confirmed","seat":1,"hand":"four_of_a_kind","amount":50000}',X'81169FA4D8A11508EE93C39BE4662929EB08F043ABD574BA3A96854B39D6D7BA');
  INSERT INTO "records" VALUES(22,1782932413288,3,'slip','{"kind":"slip","number":"T1-3-1-77DE8C1E","pay":{"seat":1,"source":"main","amount":50000,"hand":"four_of_a_kind","cards":["6c","6d","6h","6s","2c"]},"round_id":"446fcec2a3d811736110e578","rules":1,"started_ms":1782932409885,"ante":1000,"raised":true,"meter_before":1000105,"meter_after":1000000,"ruled":true}',X'A81A790D22A299A83C24B644BD855738860D49E6F657B21C212136C4AD173D2E');
  INSERT INTO "records" VALUES(23,1782932413288,3,'slip','{"kind":"slip","number":"T1-3-2-59F8790D","pay":{"seat":2,"source":"main","amount":1000175,"hand":"royal_flush","cards":["As","Ks","Qs","Js","Ts"]},"round_id":"446fcec2a3d811736110e578","rules":1,"started_ms":1782932409885,"ante":2000,"raised":true,"meter_before":1000105,"meter_after":1000000,"ruled":true}',X'747F23D3B487F45EC658A47628C83EAA3A2BE8DD68FE49B8D3691CA91DCD5687');
  INSERT INTO "records" VALUES(24,1782932413362,3,'key','{"kind":"key","on":false}',X'6DCA9B5C6B77D3C3F8AE9F80863BAE13CE8FB960C1727705E0CF9B29F2C902E1');
  INSERT INTO "state" VALUES(1,24,X'6DCA9B5C6B77D3C3F8AE9F80863BAE13CE8FB960C1727705E0CF9B29F2C902E1',0,X'79D4A8732DDE5C7D1F6D736736813C2454AB011549396C6746B841331730BDAA','{"id":"f5b165224a58b791df6af1d8","game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"rules":1,"jackpot":{"own":{"main":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000,"contributions":185000000,"top_ups":999990000000,"prizes":1000175000000}}},"phase":"settling","turn":14,"rounds":{"finished":2,"current":{"number":3,"id":"446fcec2a3d811736110e578","rules":1,"arithmetic":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"linked":false,"started_ms":1782932409885,"wagers":{"1":{"ante":1000,"side_bets":["jackpot"],"decision":"raise","rulings":{"main":{"hand":"four_of_a_kind","confirmed":50000}}},"2":{"ante":2000,"side_bets":["jackpot"],"decision":"raise","rulings":{"main":{"hand":"royal_flush","confirmed":1000175}}}},"accounts":{"seats":{"1":{},"2":{}},"displayed":{"seat":2,"position":{"net_antes":201,"by_felt":{"ante":0},"by_figure":{"ante":402000,"jackpot":1000175}},"ante":2000}},"covered":[[1,"ante"],[2,"ante"],[1,"raise"],[2,"raise"]],"deal":{"cards":["6c","As","9c","6d","Ks","9d","6h","Qs","5h","6s","Js","2s","2c","Ts","Kd"],"drawn_ms":[401,564,730,895,1059,1224,1390,1553,1719,1884,2057,2222,2387,2551,2717]},"pricing":{"calculations":{"main":{"opening":{"meter":1000105000000,"reserve":6000000,"floor":1000000000000,"opening":1000000000000,"contributions":111000000},"entries":[{"kind":"contribution","meter":70000000,"reserve":4000000},{"kind":"prize","meter":-1000175000000,"seat":2},{"kind":"transfer","meter":10000000,"reserve":-10000000},{"kind":"top_up","meter":999990000000}],"awards":{"1":50000,"2":1000175},"closing":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000,"contributions":185000000,"top_ups":999990000000,"prizes":1000175000000}}},"prices":{"main":{"1":50000,"2":1000175}}},"timeline":[[0,"deal",0,"",""],[196,"lifted",1,"jackpot",""],[378,"lifted",2,"jackpot",""],[2911,"placed",1,"raise",""],[3075,"placed",2,"raise",""],[3130,"reveal",0,"",""],[3205,"key",0,"on",""],[3246,"confirmed",2,"royal_flush",""],[3310,"key",0,"off",""],[3361,"key",0,"on",""],[3403,"confirmed",1,"four_of_a_kind",""],[3477,"key",0,"off",""]],"revealed":true,"result":{"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":{"1":{"seat":1,"cards":["6c","6d","6h","6s","2c"],"hand":"four_of_a_kind","outcome":"win","ante":1000,"net":41000,"net_antes":41,"raise_odds":20,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"main","amount":50000,"prize_status":"won"}]},"2":{"seat":2,"cards":["As","Ks","Qs","Js","Ts"],"hand":"royal_flush","outcome":"win","ante":2000,"net":402000,"net_antes":201,"raise_odds":100,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"main","amount":1000175,"prize_status":"won"}]}}},"screens":[0,2,1],"screen":1,"slips":[{"number":"T1-3-1-77DE8C1E","pay":{"seat":1,"source":"main","amount":50000,"hand":"four_of_a_kind","cards":["6c","6d","6h","6s","2c"]}},{"number":"T1-3-2-59F8790D","pay":{"seat":2,"source":"main","amount":1000175,"hand":"royal_flush","cards":["As","Ks","Qs","Js","Ts"]}}]},"totals":{"wagers":3,"wagered":300,"hits":1,"won":10000}},"standing":{"antes":{"1":1000,"2":2000}},"holds":{},"clock":{"latest_ms":1782932413362}}',X'F74F0B753F2DDD7EB0344DD6999ADFBF83678662327E10A7F07ED7142D437FFE',83);
  INSERT INTO "state" VALUES(2,14,X'8FC90B2A89914533B9E94A0D1DB19B981FC8BBC23DCB99DAA42BA298A5B58F3C',0,X'','{"id":"f5b165224a58b791df6af1d8","game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"rules":1,"jackpot":{"own":{"main":{"meter":1000105000000,"reserve":6000000,"floor":1000000000000,"opening":1000000000000,"contributions":111000000}}},"turn":9,"rounds":{"finished":2,"last":{"number":2,"id":"3c344c4189eb2f1e7bd5d47e","rules":1,"arithmetic":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"linked":false,"started_ms":1782932404058,"wagers":{"1":{"ante":1000,"decision":"raise"},"2":{"ante":2000,"side_bets":["jackpot"],"decision":"fold"},"3":{"ante":3000,"side_bets":["jackpot"],"decision":"raise"}},"accounts":{"seats":{"1":{"settled":{"net_antes":5,"by_felt":{"ante":0},"by_figure":{"ante":5000}}},"2":{"settled":{"net_antes":-1,"by_felt":{"ante":-1}}},"3":{"settled":{"net_antes":15,"by_felt":{"ante":0},"by_figure":{"ante":45000,"jackpot":10000}}}}},"covered":[[1,"ante"],[3,"ante"],[1,"raise"],[3,"raise"]],"deal":{"cards":["Qh","Jc","Tc","9c","Qc","8c","Td","9d","7c","5d","Th","5h","7s","4d","4c","2s","3d","3s","4s","Kd"],"drawn_ms":[372,536,699,865,1037,1201,1365,1530,1696,1859,2031,2197,2362,2526,2689,2855,3020,3184,3348,3519]},"pricing":{"calculations":{"main":{"opening":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000},"entries":[{"kind":"contribution","meter":70000000,"reserve":4000000}],"awards":{"3":10000},"closing":{"meter":1000105000000,"reserve":6000000,"floor":1000000000000,"opening":1000000000000,"contributions":111000000}}},"prices":{"main":{"3":10000}}},"timeline":[[0,"deal",0,"",""],[187,"lifted",2,"jackpot",""],[349,"lifted",3,"jackpot",""],[3725,"lifted",2,"ante",""],[3888,"placed",1,"raise",""],[4053,"placed",3,"raise",""],[4107,"reveal",0,"",""],[4173,"key",0,"on",""],[4215,"key",0,"off",""],[4331,"paid",3,"",""],[4406,"paid",1,"",""],[4406,"end",0,"",""]],"revealed":true,"result":{"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":{"1":{"seat":1,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":1000,"net":5000,"net_antes":5,"raise_odds":2},"2":{"seat":2,"cards":["Jc","8c","5d","4d","3s"],"hand":"high_card","outcome":"fold","ante":2000,"net":-2000,"net_antes":-1,"side_bets":["jackpot"]},"3":{"seat":3,"cards":["Tc","Td","Th","4c","4s"],"hand":"full_house","outcome":"win","ante":3000,"net":45000,"net_antes":15,"raise_odds":7,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"main","amount":10000,"prize_status":"won"}]}}},"screens":[0,3,1],"screen":3,"slips":[{"number":"T1-2-1-79EB940A","pay":{"seat":3,"source":"main","amount":10000,"hand":"full_house","cards":["Tc","Td","Th","4c","4s"]}}],"played":{"kind":"round","arithmetic":1,"number":2,"id":"3c344c4189eb2f1e7bd5d47e","revision":0,"rules":1,"status":"settled","started_ms":1782932404058,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":1,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":1000,"net":5000,"net_antes":5,"raise_odds":2},{"seat":2,"cards":["Jc","8c","5d","4d","3s"],"hand":"high_card","outcome":"fold","ante":2000,"net":-2000,"net_antes":-1,"side_bets":["jackpot"]},{"seat":3,"cards":["Tc","Td","Th","4c","4s"],"hand":"full_house","outcome":"win","ante":3000,"net":45000,"net_antes":15,"raise_odds":7,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"main","amount":10000,"prize_status":"won"}]}],"meters":{"main":1000105},"totals":{"wagers":3,"wagered":300,"hits":1,"won":10000},"drawn_ms":[372,536,699,865,1037,1201,1365,1530,1696,1859,2031,2197,2362,2526,2689,2855,3020,3184,3348,3519],"timeline":[[0,"deal",0,"",""],[187,"lifted",2,"jackpot",""],[349,"lifted",3,"jackpot",""],[3725,"lifted",2,"ante",""],[3888,"placed",1,"raise",""],[4053,"placed",3,"raise",""],[4107,"reveal",0,"",""],[4173,"key",0,"on",""],[4215,"key",0,"off",""],[4331,"paid",3,"",""],[4406,"paid",1,"",""],[4406,"end",0,"",""]],"openings":{"main":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000}}}},"totals":{"wagers":3,"wagered":300,"hits":1,"won":10000}},"standing":{"antes":{"1":1000,"2":2000,"3":3000}},"holds":{},"clock":{"latest_ms":1782932408464}}',X'79D4A8732DDE5C7D1F6D736736813C2454AB011549396C6746B841331730BDAA',0);
