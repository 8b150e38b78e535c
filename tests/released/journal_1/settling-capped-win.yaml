stopped:
  how: cleanly
  state: settling
  alarms: []
  lcd: ['SEAT 3 ANTE 30.00   ', 'Tc Td Th 4c 4s   7:1', 'PAY 330.00 CAPPED   ', 'JACKPOT PAY 100.00  ']
config:
  rules: {max_raise_payout: 300}
felt: [1 ante, 1 raise, 3 ante, 3 raise]
key_on: false
orders_before: []
put_back_before: []
finish: [settle]
orders: ['seat 3: ante +330.00', 'seat 3: jackpot +100.00', 'seat 1: ante +50.00']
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
    net: '330.00'
    net_antes: 15
    jackpot_bet: true
    jackpot_won: '100.00'
    capped: true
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
    net: '340.00'
    net_antes: 15
    jackpot_bet: true
    jackpot_won: '100.00'
    capped: true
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
  INSERT INTO "records" VALUES(10,1782932403326,NULL,'started','{"kind":"started","version":"0.1.0","software_digest":"9512dfd20af63349e5357ad48e8d5af5d526336bfa494dc5c02556e6cbb2fa2b","settings_digest":"eea96c6029dc7384c828d12f728f69b98075c7157ffa31003cb8d63b1eba11ad","table":{"id":"T1","language":"en","timezone":"UTC","day_starts_minutes":360},"state":"betting"}',X'591C792EBF9251F1ABF9595E1898D0F8CA0B03E2EB1285D2B801F9FC5D504F86');
  INSERT INTO "records" VALUES(11,1782932403326,NULL,'rules','{"kind":"rules","number":2,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":30000,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}}}',X'F9B814A72D8801B1D92EB685B032671C48EB13A7DC9FCDFE5E6D24C2154CEBEE');
  INSERT INTO "records" VALUES(12,1782932404382,2,'locked','{"kind":"locked","seats":[1,2,3],"jackpot":[2,3]}',X'1B5606C657E6C92B789174126F2AE8F97787E027128BE3D67600C6C1A401CA4A');
  INSERT INTO "records" VALUES(13,1782932408507,2,'ledger','{"kind":"ledger","cause":"round","entries":[{"kind":"contribution","meter":70000000,"reserve":4000000}],"pool":{"meter":1000105000000,"reserve":6000000,"floor":1000000000000,"opening":1000000000000,"contributions":111000000}}',X'953A164067C5EC0F2E544C58AC87478D4A91B4FBCD004DC2BC975E93354E64EA');
  INSERT INTO "records" VALUES(14,1782932408701,2,'stopped','{"kind":"stopped"}',X'F7B29C29AA4F2B8C7F528D5B78FDCC373E19629018A135B45E17CC1CC0AFA140');
  INSERT INTO "state" VALUES(1,14,X'F7B29C29AA4F2B8C7F528D5B78FDCC373E19629018A135B45E17CC1CC0AFA140',0,X'2ACF86165D21EF550B0C3BE58E29C035BAD2C7ED00D54EA068044784A63D6F96','{"id":"f5b165224a58b791df6af1d8","game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":30000,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"rules":2,"pool":{"meter":1000105000000,"reserve":6000000,"floor":1000000000000,"opening":1000000000000,"contributions":111000000},"state":"settling","turn":7,"rounds":1,"round":{"number":2,"id":"3c344c4189eb2f1e7bd5d47e","rules":2,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":30000,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"linked":false,"started_ms":1782932404382,"seats":{"1":{"ante":1000,"jackpot":false,"decision":"raise"},"2":{"ante":2000,"jackpot":true,"decision":"fold","paid":{"net":-2000,"net_antes":-1,"jackpot":0,"returned":false}},"3":{"ante":3000,"jackpot":true,"decision":"raise"}},"covered":[[1,"ante"],[3,"ante"],[1,"raise"],[3,"raise"]],"cards":["Qh","Jc","Tc","9c","Qc","8c","Td","9d","7c","5d","Th","5h","7s","4d","4c","2s","3d","3s","4s","Kd"],"drawn_ms":[413,577,740,906,1071,1235,1399,1564,1730,1893,2066,2231,2397,2560,2724,2889,3055,3218,3382,3547],"timeline":[[0,"deal",0,"",""],[228,"lifted",2,"jackpot",""],[390,"lifted",3,"jackpot",""],[3743,"lifted",2,"ante",""],[3907,"placed",1,"raise",""],[4071,"placed",3,"raise",""],[4125,"reveal",0,"",""]],"revealed":true,"result":{"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":{"1":{"seat":1,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":1000,"net":5000,"net_antes":5,"raise_odds":2},"2":{"seat":2,"cards":["Jc","8c","5d","4d","3s"],"hand":"high_card","outcome":"fold","ante":2000,"net":-2000,"net_antes":-1,"jackpot_bet":true},"3":{"seat":3,"cards":["Tc","Td","Th","4c","4s"],"hand":"full_house","outcome":"win","ante":3000,"net":33000,"net_antes":15,"raise_odds":7,"capped":true,"jackpot_bet":true,"prize_status":"won","prize":10000}}},"working":{"opening":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000},"entries":[{"kind":"contribution","meter":70000000,"reserve":4000000}],"awards":{"3":10000},"closing":{"meter":1000105000000,"reserve":6000000,"floor":1000000000000,"opening":1000000000000,"contributions":111000000}},"awards":{"3":10000},"screens":[0,3,1],"screen":1},"antes":{"1":1000,"2":2000,"3":3000},"totals":{"wagers":1,"wagered":100,"hits":0,"won":0}}',X'33BAB45CFC3E2457E2E5D0493B6700771218D721AFE687E4EA6EB906424E6469');
  INSERT INTO "state" VALUES(2,11,X'F9B814A72D8801B1D92EB685B032671C48EB13A7DC9FCDFE5E6D24C2154CEBEE',0,X'','{"id":"f5b165224a58b791df6af1d8","game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":30000,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"rules":2,"pool":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000},"turn":4,"rounds":1,"last":{"number":1,"id":"303e61cdc4bb86c3d1c42710","rules":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"linked":false,"started_ms":1782932400544,"seats":{"7":{"ante":7000,"jackpot":true,"decision":"raise","paid":{"net":35000,"net_antes":5,"jackpot":0,"returned":false}}},"covered":[[7,"ante"],[7,"raise"]],"cards":["Qh","9c","Qc","9d","7c","5h","7s","2s","3d","Kd"],"drawn_ms":[252,417,583,748,914,1079,1245,1410,1576,1741],"timeline":[[0,"deal",0,"",""],[228,"lifted",7,"jackpot",""],[1935,"placed",7,"raise",""],[1990,"reveal",0,"",""],[2139,"key",0,"on",""],[2181,"key",0,"off",""],[2341,"paid",7,"",""],[2341,"end",0,"",""]],"revealed":true,"result":{"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":{"7":{"seat":7,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":7000,"net":35000,"net_antes":5,"raise_odds":2,"jackpot_bet":true}}},"working":{"opening":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000},"entries":[{"kind":"contribution","meter":35000000,"reserve":2000000}],"awards":{},"closing":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000}},"awards":{},"screens":[0,7],"screen":2,"played":{"kind":"round","number":1,"id":"303e61cdc4bb86c3d1c42710","revision":0,"rules":1,"status":"settled","started_ms":1782932400544,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":7,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":7000,"net":35000,"net_antes":5,"raise_odds":2,"jackpot_bet":true}],"meter":1000035,"totals":{"wagers":1,"wagered":100,"hits":0,"won":0},"drawn_ms":[252,417,583,748,914,1079,1245,1410,1576,1741],"timeline":[[0,"deal",0,"",""],[228,"lifted",7,"jackpot",""],[1935,"placed",7,"raise",""],[1990,"reveal",0,"",""],[2139,"key",0,"on",""],[2181,"key",0,"off",""],[2341,"paid",7,"",""],[2341,"end",0,"",""]],"opening":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000}}},"antes":{"7":7000,"1":1000,"2":2000,"3":3000},"totals":{"wagers":1,"wagered":100,"hits":0,"won":0}}',X'2ACF86165D21EF550B0C3BE58E29C035BAD2C7ED00D54EA068044784A63D6F96');
