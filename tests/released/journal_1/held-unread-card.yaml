stopped:
  how: cleanly
  state: held
  alarms: [unread_card]
  lcd: ['UNREAD CARD SEAT 1  ', 'ROUND 2             ', 'SUPPLY THE CARD     ', 'KEY+HOLD FOR MENU   ']
config: {}
felt: [1 ante, 1 raise]
key_on: false
orders_before: []
put_back_before: []
finish: [order CorrectCard 1 2 Qc other, settle]
orders: ['seat 1: ante +50.00']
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
  meter: '10000.35'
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
- type: round
  round: 3
  status: settled
  meter: '10000.70'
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
  INSERT INTO "records" VALUES(9,1782932403523,2,'locked','{"kind":"locked","seats":[1],"jackpot":[]}',X'D256D915CBCB42FFC86C05CEB69B4260F79449B7C890498B962F24B97FEBBC8A');
  INSERT INTO "records" VALUES(10,1782932403930,2,'alarm','{"kind":"alarm","alarm":"unread_card","seat":1}',X'9599BEA64180A6504B4135D5CA7E55CC7E617CE45822EE88262F21F4D2C090BC');
  INSERT INTO "records" VALUES(11,1782932405416,2,'stopped','{"kind":"stopped"}',X'C515648D1C63E6D44EBF5CF97059C0156FBAB9083F1BDBFB519676596496E0ED');
  INSERT INTO "state" VALUES(1,11,X'C515648D1C63E6D44EBF5CF97059C0156FBAB9083F1BDBFB519676596496E0ED',0,X'EC882FC5C267466F593C4698E18C42C0D542DBDC519946A83F1275A820E036B8','{"id":"f5b165224a58b791df6af1d8","game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"rules":1,"pool":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000},"state":"held","turn":6,"rounds":1,"round":{"number":2,"id":"3c344c4189eb2f1e7bd5d47e","rules":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"linked":false,"started_ms":1782932403523,"seats":{"1":{"ante":1000,"jackpot":false,"decision":"raise"}},"covered":[[1,"ante"],[1,"raise"]],"cards":["Qh","9c",null,"9d","7c","5h","7s","2s","3d","Kd"],"drawn_ms":[76,241,407,592,756,921,1085,1250,1414,1579],"timeline":[[0,"deal",0,"",""],[407,"alarm",1,"unread_card",""],[1756,"placed",1,"raise",""],[1808,"reveal",0,"",""]],"revealed":true},"antes":{"1":1000},"alarms":[{"name":"unread_card","seat":1,"holds":true}],"totals":{"wagers":1,"wagered":100,"hits":0,"won":0}}',X'58AE078C9F0A6B2CCBBF0BAC110FDEB686ED121678DEAF16D1BCEF5124881808');
  INSERT INTO "state" VALUES(2,8,X'8723EC0052B390AD069100B16C33A6B9D40A8434351C5BE8B6CD9F047AAA66FC',0,X'','{"id":"f5b165224a58b791df6af1d8","game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"rules":1,"pool":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000},"turn":4,"rounds":1,"last":{"number":1,"id":"303e61cdc4bb86c3d1c42710","rules":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"linked":false,"started_ms":1782932400544,"seats":{"7":{"ante":7000,"jackpot":true,"decision":"raise","paid":{"net":35000,"net_antes":5,"jackpot":0,"returned":false}}},"covered":[[7,"ante"],[7,"raise"]],"cards":["Qh","9c","Qc","9d","7c","5h","7s","2s","3d","Kd"],"drawn_ms":[252,417,583,748,914,1079,1245,1410,1576,1741],"timeline":[[0,"deal",0,"",""],[228,"lifted",7,"jackpot",""],[1935,"placed",7,"raise",""],[1990,"reveal",0,"",""],[2139,"key",0,"on",""],[2181,"key",0,"off",""],[2341,"paid",7,"",""],[2341,"end",0,"",""]],"revealed":true,"result":{"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":{"7":{"seat":7,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":7000,"net":35000,"net_antes":5,"raise_odds":2,"jackpot_bet":true}}},"working":{"opening":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000},"entries":[{"kind":"contribution","meter":35000000,"reserve":2000000}],"awards":{},"closing":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000}},"awards":{},"screens":[0,7],"screen":2,"played":{"kind":"round","number":1,"id":"303e61cdc4bb86c3d1c42710","revision":0,"rules":1,"status":"settled","started_ms":1782932400544,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":7,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":7000,"net":35000,"net_antes":5,"raise_odds":2,"jackpot_bet":true}],"meter":1000035,"totals":{"wagers":1,"wagered":100,"hits":0,"won":0},"drawn_ms":[252,417,583,748,914,1079,1245,1410,1576,1741],"timeline":[[0,"deal",0,"",""],[228,"lifted",7,"jackpot",""],[1935,"placed",7,"raise",""],[1990,"reveal",0,"",""],[2139,"key",0,"on",""],[2181,"key",0,"off",""],[2341,"paid",7,"",""],[2341,"end",0,"",""]],"opening":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000}}},"antes":{"7":7000,"1":1000},"totals":{"wagers":1,"wagered":100,"hits":0,"won":0}}',X'EC882FC5C267466F593C4698E18C42C0D542DBDC519946A83F1275A820E036B8');
