stopped:
  how: cleanly
  state: dealing
  alarms: []
  lcd: ['SEATS 1 2 3         ', 'JACKPOT 2 3         ', 'SWEEP JACKPOT CHIPS ', 'NEXT CARD: SEAT 1   ']
config: {}
felt: [1 ante, 2 ante, 2 jackpot, 3 ante, 3 jackpot]
key_on: false
orders_before: []
put_back_before: []
finish: [lift 2 jackpot, lift 3 jackpot, resume, draw Qh Jc Tc 9c Qc 8c Td 9d 7c 5d Th 5h 7s 4d 4c 2s 3d 3s 4s Kd, lift 2 ante, place 1 raise, place 3 raise, reveal, settle]
orders: ['seat 3: ante +450.00', 'seat 3: jackpot +100.00', 'seat 1: ante +50.00']
questioned: []
put_back: []
history_before:
- &id001
  type: round
  round: 1
  status: settled
  meter: '10000.35'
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
history:
- *id001
- type: round
  round: 2
  status: settled
  meter: '10001.05'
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
  - seat: 2
    cards: [Jc, 8c, 5d, 4d, 3s]
    hand: high_card
    outcome: fold
    ante: '20.00'
    net: '-20.00'
    net_antes: -1
    jackpot_bet: true
    jackpot_won: '0.00'
  - seat: 3
    cards: [Tc, Td, Th, 4c, 4s]
    hand: full_house
    outcome: win
    ante: '30.00'
    net: '450.00'
    net_antes: 15
    jackpot_bet: true
    jackpot_won: '100.00'
- type: round
  round: 3
  status: settled
  meter: '10001.40'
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
files:
  journal.witness: |2
             1                   8
format: 1
header: PRAGMA page_size = 8192; PRAGMA application_id = 1398035274; PRAGMA user_version = 1; PRAGMA journal_mode = wal;
bytes: 73728
has_log: false
shared_records: 8
journal: |
  INSERT INTO "records" VALUES(9,1782932404197,2,'locked','{"kind":"locked","seats":[1,2,3],"jackpot":[2,3]}',X'B937C6F957E5BA3BCBE1B54922A7CC66259EA2BD6E1DFBF35A4B70F7AE3D732B');
  INSERT INTO "records" VALUES(10,1782932404274,2,'stopped','{"kind":"stopped"}',X'7FB960FC87DEC8258E608C4F244F0CA21D0B7292FE4950C6C91CB47A3BE705AE');
  INSERT INTO "state" VALUES(1,10,X'7FB960FC87DEC8258E608C4F244F0CA21D0B7292FE4950C6C91CB47A3BE705AE',0,X'B51F46409DAD7FAF59E899630B6124881359C410B9DC89267D99DFB48CBDC3E9','{"id":"f5b165224a58b791df6af1d8","game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"rules":1,"pool":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000},"state":"dealing","turn":5,"rounds":1,"round":{"number":2,"id":"3c344c4189eb2f1e7bd5d47e","rules":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"linked":false,"started_ms":1782932404197,"seats":{"1":{"ante":1000,"jackpot":false},"2":{"ante":2000,"jackpot":true},"3":{"ante":3000,"jackpot":true}},"covered":[[1,"ante"],[2,"ante"],[2,"jackpot"],[3,"ante"],[3,"jackpot"]],"timeline":[[0,"deal",0,"",""]]},"last":{"number":1,"id":"303e61cdc4bb86c3d1c42710","rules":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"linked":false,"started_ms":1782932400544,"seats":{"7":{"ante":7000,"jackpot":true,"decision":"raise","paid":{"net":35000,"net_antes":5,"jackpot":0,"returned":false}}},"covered":[[7,"ante"],[7,"raise"]],"cards":["Qh","9c","Qc","9d","7c","5h","7s","2s","3d","Kd"],"drawn_ms":[252,417,583,748,914,1079,1245,1410,1576,1741],"timeline":[[0,"deal",0,"",""],[228,"lifted",7,"jackpot",""],[1935,"placed",7,"raise",""],[1990,"reveal",0,"",""],[2139,"key",0,"on",""],[2181,"key",0,"off",""],[2341,"paid",7,"",""],[2341,"end",0,"",""]],"revealed":true,"result":{"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":{"7":{"seat":7,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":7000,"net":35000,"net_antes":5,"raise_odds":2,"jackpot_bet":true}}},"working":{"opening":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000},"entries":[{"kind":"contribution","meter":35000000,"reserve":2000000}],"awards":{},"closing":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000}},"awards":{},"screens":[0,7],"screen":2,"played":{"kind":"round","number":1,"id":"303e61cdc4bb86c3d1c42710","revision":0,"rules":1,"status":"settled","started_ms":1782932400544,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":7,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":7000,"net":35000,"net_antes":5,"raise_odds":2,"jackpot_bet":true}],"meter":1000035,"totals":{"wagers":1,"wagered":100,"hits":0,"won":0},"drawn_ms":[252,417,583,748,914,1079,1245,1410,1576,1741],"timeline":[[0,"deal",0,"",""],[228,"lifted",7,"jackpot",""],[1935,"placed",7,"raise",""],[1990,"reveal",0,"",""],[2139,"key",0,"on",""],[2181,"key",0,"off",""],[2341,"paid",7,"",""],[2341,"end",0,"",""]],"opening":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000}}},"antes":{"7":7000,"1":1000,"2":2000,"3":3000},"totals":{"wagers":1,"wagered":100,"hits":0,"won":0}}',X'73478F067989A0222B770AA861184A69354181C355B8228277C5959AC12DFE3B');
  INSERT INTO "state" VALUES(2,8,X'8723EC0052B390AD069100B16C33A6B9D40A8434351C5BE8B6CD9F047AAA66FC',0,X'','{"id":"f5b165224a58b791df6af1d8","game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"rules":1,"pool":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000},"turn":4,"rounds":1,"last":{"number":1,"id":"303e61cdc4bb86c3d1c42710","rules":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"linked":false,"started_ms":1782932400544,"seats":{"7":{"ante":7000,"jackpot":true,"decision":"raise","paid":{"net":35000,"net_antes":5,"jackpot":0,"returned":false}}},"covered":[[7,"ante"],[7,"raise"]],"cards":["Qh","9c","Qc","9d","7c","5h","7s","2s","3d","Kd"],"drawn_ms":[252,417,583,748,914,1079,1245,1410,1576,1741],"timeline":[[0,"deal",0,"",""],[228,"lifted",7,"jackpot",""],[1935,"placed",7,"raise",""],[1990,"reveal",0,"",""],[2139,"key",0,"on",""],[2181,"key",0,"off",""],[2341,"paid",7,"",""],[2341,"end",0,"",""]],"revealed":true,"result":{"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":{"7":{"seat":7,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":7000,"net":35000,"net_antes":5,"raise_odds":2,"jackpot_bet":true}}},"working":{"opening":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000},"entries":[{"kind":"contribution","meter":35000000,"reserve":2000000}],"awards":{},"closing":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000}},"awards":{},"screens":[0,7],"screen":2,"played":{"kind":"round","number":1,"id":"303e61cdc4bb86c3d1c42710","revision":0,"rules":1,"status":"settled","started_ms":1782932400544,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":7,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":7000,"net":35000,"net_antes":5,"raise_odds":2,"jackpot_bet":true}],"meter":1000035,"totals":{"wagers":1,"wagered":100,"hits":0,"won":0},"drawn_ms":[252,417,583,748,914,1079,1245,1410,1576,1741],"timeline":[[0,"deal",0,"",""],[228,"lifted",7,"jackpot",""],[1935,"placed",7,"raise",""],[1990,"reveal",0,"",""],[2139,"key",0,"on",""],[2181,"key",0,"off",""],[2341,"paid",7,"",""],[2341,"end",0,"",""]],"opening":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000}}},"antes":{"7":7000,"1":1000,"2":2000,"3":3000},"totals":{"wagers":1,"wagered":100,"hits":0,"won":0}}',X'B51F46409DAD7FAF59E899630B6124881359C410B9DC89267D99DFB48CBDC3E9');
