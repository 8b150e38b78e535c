stopped:
  how: cleanly
  state: settling
  alarms: []
  lcd: ['SEAT 1 ANTE 10.00   ', 'Qh Qc 7c 7s 3d   2:1', 'PAY 50.00           ', 'JACKPOT PAY 25.00   ']
config:
  jackpot:
    envy: {four_of_a_kind: 25}
felt: [1 ante, 1 raise, 3 ante, 3 raise]
key_on: false
orders_before: ['seat 3: ante +1230.00', 'seat 3: jackpot +500.00']
put_back_before: []
finish: [settle]
orders: ['seat 1: ante +50.00', 'seat 1: jackpot +25.00']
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
  meter: '10001.40'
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
    jackpot_bet: true
    jackpot_won: '25.00'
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
    cards: [6c, 6d, 6h, 6s, 2c]
    hand: four_of_a_kind
    outcome: win
    ante: '30.00'
    net: '1230.00'
    net_antes: 41
    jackpot_bet: true
    jackpot_won: '500.00'
- type: round
  round: 3
  status: settled
  meter: '10001.75'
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
             1                  11
format: 1
header: PRAGMA page_size = 8192; PRAGMA application_id = 1398035274; PRAGMA user_version = 1; PRAGMA journal_mode = wal;
bytes: 73728
has_log: false
shared_records: 8
journal: |
  INSERT INTO "records" VALUES(9,1782932403307,NULL,'stopped','{"kind":"stopped"}',X'698BC490CF55D3EE868B6AA165606F4E64EEE45644269E5220D105128E3ACCF4');
  INSERT INTO "records" VALUES(10,1782932403326,NULL,'started','{"kind":"started","version":"0.1.0","software_digest":"9512dfd20af63349e5357ad48e8d5af5d526336bfa494dc5c02556e6cbb2fa2b","settings_digest":"074e524a3ec62f7b69441e01acc02b0ac6bfbacb82e8a54e299ee710d57ddf98","table":{"id":"T1","language":"en","timezone":"UTC","day_starts_minutes":360},"state":"betting"}',X'9DA0B96EFC11CCA2C55A0699E871576DD2766D11349183CE1A68ACE7875103D3');
  INSERT INTO "records" VALUES(11,1782932403326,NULL,'rules','{"kind":"rules","number":2,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{"four_of_a_kind":2500}}}}',X'A7105E151AC101209B60998E640F6F7CB402A7586F316B70545A581DD3EE1123');
  INSERT INTO "records" VALUES(12,1782932404545,2,'locked','{"kind":"locked","seats":[1,2,3],"jackpot":[1,2,3]}',X'E8B03291233DC6E7DA70AE26A724B416303F6750D5DB7A762CD0DE89B60BDDBF');
  INSERT INTO "records" VALUES(13,1782932408839,2,'ledger','{"kind":"ledger","cause":"round","entries":[{"kind":"contribution","meter":105000000,"reserve":6000000}],"pool":{"meter":1000140000000,"reserve":8000000,"floor":1000000000000,"opening":1000000000000,"contributions":148000000}}',X'0C52DF8382CE1A49F67A8978CC569A063DFBCD06669330B5F7F3A1DAD8FD526D');
  INSERT INTO "records" VALUES(14,1782932408959,2,'key','{"kind":"key","on":true}',X'7275511549BCEAF5E763FC959A3482A36393E63D48C8560BC7C7C315B62F780B');
  INSERT INTO "records" VALUES(15,1782932409001,2,'prize_confirmed','{"kind":"prize_confirmed","seat":3,"hand":"four_of_a_kind","amount":50000}',X'099B1C5D7A79FAF2765C995F53F7852F0E131940E6EF6EA8EEA063C6D9109156');
  INSERT INTO "records" VALUES(16,1782932409116,2,'key','{"kind":"key","on":false}',X'C02C70EB0F404B35287C580C70746C1B2D9B15712E18D5555A5CBEF4181BEED3');
  INSERT INTO "records" VALUES(17,1782932409340,2,'stopped','{"kind":"stopped"}',X'97E4762307583FE202F11ECF65D620EA5FE47370A73A4263AAED49E2621C3D06');
  INSERT INTO "state" VALUES(1,17,X'97E4762307583FE202F11ECF65D620EA5FE47370A73A4263AAED49E2621C3D06',0,X'12B2E2C595240EA93DFA0FA2D5E9D890AE1DDDBD93D252ACFBBD5DA70B22EB5C','{"id":"f5b165224a58b791df6af1d8","game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{"four_of_a_kind":2500}}},"rules":2,"pool":{"meter":1000140000000,"reserve":8000000,"floor":1000000000000,"opening":1000000000000,"contributions":148000000},"state":"settling","turn":9,"rounds":1,"round":{"number":2,"id":"3c344c4189eb2f1e7bd5d47e","rules":2,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{"four_of_a_kind":2500}}},"linked":false,"started_ms":1782932404545,"seats":{"1":{"ante":1000,"jackpot":true,"decision":"raise"},"2":{"ante":2000,"jackpot":true,"decision":"fold","paid":{"net":-2000,"net_antes":-1,"jackpot":0,"returned":false}},"3":{"ante":3000,"jackpot":true,"decision":"raise","confirmed":["four_of_a_kind",50000],"paid":{"net":123000,"net_antes":41,"jackpot":50000,"returned":false}}},"covered":[[1,"ante"],[3,"ante"],[1,"raise"],[3,"raise"]],"cards":["Qh","Jc","6c","9c","Qc","8c","6d","9d","7c","5d","6h","5h","7s","4d","6s","2s","3d","3s","2c","Kd"],"drawn_ms":[581,745,908,1074,1239,1403,1567,1732,1898,2061,2234,2399,2565,2728,2892,3057,3223,3386,3550,3715],"timeline":[[0,"deal",0,"",""],[235,"lifted",1,"jackpot",""],[396,"lifted",2,"jackpot",""],[558,"lifted",3,"jackpot",""],[3912,"lifted",2,"ante",""],[4075,"placed",1,"raise",""],[4240,"placed",3,"raise",""],[4294,"reveal",0,"",""],[4414,"key",0,"on",""],[4456,"confirmed",3,"four_of_a_kind",""],[4571,"key",0,"off",""],[4728,"paid",3,"",""]],"revealed":true,"result":{"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":{"1":{"seat":1,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":1000,"net":5000,"net_antes":5,"raise_odds":2,"jackpot_bet":true,"envy":2500},"2":{"seat":2,"cards":["Jc","8c","5d","4d","3s"],"hand":"high_card","outcome":"fold","ante":2000,"net":-2000,"net_antes":-1,"jackpot_bet":true},"3":{"seat":3,"cards":["6c","6d","6h","6s","2c"],"hand":"four_of_a_kind","outcome":"win","ante":3000,"net":123000,"net_antes":41,"raise_odds":20,"jackpot_bet":true,"prize_status":"won","prize":50000}}},"working":{"opening":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000},"entries":[{"kind":"contribution","meter":105000000,"reserve":6000000}],"awards":{"3":50000},"closing":{"meter":1000140000000,"reserve":8000000,"floor":1000000000000,"opening":1000000000000,"contributions":148000000}},"awards":{"3":50000},"screens":[0,3,1],"screen":2},"antes":{"1":1000,"2":2000,"3":3000},"totals":{"wagers":1,"wagered":100,"hits":0,"won":0}}',X'8B42C92357E9B82D55E734F94CB683881F07B9D869CBB4630EBF6DF2828D24E6');
  INSERT INTO "state" VALUES(2,11,X'A7105E151AC101209B60998E640F6F7CB402A7586F316B70545A581DD3EE1123',0,X'','{"id":"f5b165224a58b791df6af1d8","game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{"four_of_a_kind":2500}}},"rules":2,"pool":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000},"turn":4,"rounds":1,"last":{"number":1,"id":"303e61cdc4bb86c3d1c42710","rules":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"linked":false,"started_ms":1782932400544,"seats":{"7":{"ante":7000,"jackpot":true,"decision":"raise","paid":{"net":35000,"net_antes":5,"jackpot":0,"returned":false}}},"covered":[[7,"ante"],[7,"raise"]],"cards":["Qh","9c","Qc","9d","7c","5h","7s","2s","3d","Kd"],"drawn_ms":[252,417,583,748,914,1079,1245,1410,1576,1741],"timeline":[[0,"deal",0,"",""],[228,"lifted",7,"jackpot",""],[1935,"placed",7,"raise",""],[1990,"reveal",0,"",""],[2139,"key",0,"on",""],[2181,"key",0,"off",""],[2341,"paid",7,"",""],[2341,"end",0,"",""]],"revealed":true,"result":{"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":{"7":{"seat":7,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":7000,"net":35000,"net_antes":5,"raise_odds":2,"jackpot_bet":true}}},"working":{"opening":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000},"entries":[{"kind":"contribution","meter":35000000,"reserve":2000000}],"awards":{},"closing":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000}},"awards":{},"screens":[0,7],"screen":2,"played":{"kind":"round","number":1,"id":"303e61cdc4bb86c3d1c42710","revision":0,"rules":1,"status":"settled","started_ms":1782932400544,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":7,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":7000,"net":35000,"net_antes":5,"raise_odds":2,"jackpot_bet":true}],"meter":1000035,"totals":{"wagers":1,"wagered":100,"hits":0,"won":0},"drawn_ms":[252,417,583,748,914,1079,1245,1410,1576,1741],"timeline":[[0,"deal",0,"",""],[228,"lifted",7,"jackpot",""],[1935,"placed",7,"raise",""],[1990,"reveal",0,"",""],[2139,"key",0,"on",""],[2181,"key",0,"off",""],[2341,"paid",7,"",""],[2341,"end",0,"",""]],"opening":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000}}},"antes":{"7":7000,"1":1000,"2":2000,"3":3000},"totals":{"wagers":1,"wagered":100,"hits":0,"won":0}}',X'12B2E2C595240EA93DFA0FA2D5E9D890AE1DDDBD93D252ACFBBD5DA70B22EB5C');
