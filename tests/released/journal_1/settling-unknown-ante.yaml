stopped:
  how: cleanly
  state: settling
  alarms: []
  lcd: ['SEAT 2 HIGH CARD    ', Jc 8c 5d 4d 3s  NEXT, LOSES ANTE AND RAISE, 'TAKE 3 ANTES        ']
config: {}
felt: [1 ante, 1 raise, 2 ante, 2 raise, 3 ante, 3 raise]
key_on: false
orders_before: ['seat 3: ante +15x']
put_back_before: []
finish: [settle]
orders: ['seat 2: ante -3x', 'seat 1: ante +5x']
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
    ante: null
    net: null
    net_antes: 5
    jackpot_bet: false
    jackpot_won: '0.00'
  - seat: 2
    cards: [Jc, 8c, 5d, 4d, 3s]
    hand: high_card
    outcome: lose
    ante: null
    net: null
    net_antes: -3
    jackpot_bet: false
    jackpot_won: '0.00'
  - seat: 3
    cards: [Tc, Td, Th, 4c, 4s]
    hand: full_house
    outcome: win
    ante: null
    net: null
    net_antes: 15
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
  INSERT INTO "records" VALUES(9,1782932403836,2,'locked','{"kind":"locked","seats":[1,2,3],"jackpot":[]}',X'A78E195728E42FE1D4DE91C1481A1737DD8866664856E5839E04140EC3208860');
  INSERT INTO "records" VALUES(10,1782932407945,2,'stopped','{"kind":"stopped"}',X'A115DF095D600414CE6F7343DA678868E67B20B8E8C520134223E8D46E0444E7');
  INSERT INTO "state" VALUES(1,10,X'A115DF095D600414CE6F7343DA678868E67B20B8E8C520134223E8D46E0444E7',0,X'71A4724BFD7F71AFB11658F1710C5A846B0166C371E3858ACA2CCCAB550341F0','{"id":"f5b165224a58b791df6af1d8","game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"rules":1,"pool":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000},"state":"settling","turn":8,"rounds":1,"round":{"number":2,"id":"3c344c4189eb2f1e7bd5d47e","rules":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"linked":false,"started_ms":1782932403836,"seats":{"1":{"ante":null,"jackpot":false,"decision":"raise"},"2":{"ante":null,"jackpot":false,"decision":"raise"},"3":{"ante":null,"jackpot":false,"decision":"raise","paid":{"net":null,"net_antes":15,"jackpot":0,"returned":false}}},"covered":[[1,"ante"],[2,"ante"],[3,"ante"],[1,"raise"],[2,"raise"],[3,"raise"]],"cards":["Qh","Jc","Tc","9c","Qc","8c","Td","9d","7c","5d","Th","5h","7s","4d","4c","2s","3d","3s","4s","Kd"],"drawn_ms":[78,241,405,570,736,899,1063,1228,1406,1569,1742,1907,2073,2236,2400,2566,2731,2895,3058,3224],"timeline":[[0,"deal",0,"",""],[3419,"placed",1,"raise",""],[3584,"placed",2,"raise",""],[3751,"placed",3,"raise",""],[3806,"reveal",0,"",""],[4031,"paid",3,"",""]],"revealed":true,"result":{"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":{"1":{"seat":1,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":null,"net":null,"net_antes":5,"raise_odds":2},"2":{"seat":2,"cards":["Jc","8c","5d","4d","3s"],"hand":"high_card","outcome":"lose","ante":null,"net":null,"net_antes":-3},"3":{"seat":3,"cards":["Tc","Td","Th","4c","4s"],"hand":"full_house","outcome":"win","ante":null,"net":null,"net_antes":15,"raise_odds":7}}},"screens":[0,3,2,1],"screen":2},"totals":{"wagers":1,"wagered":100,"hits":0,"won":0}}',X'CC5339438F88EF6A62F976BB6656D48E40BC515F7B1EEF8CC0F02AA9861880E7');
  INSERT INTO "state" VALUES(2,8,X'8723EC0052B390AD069100B16C33A6B9D40A8434351C5BE8B6CD9F047AAA66FC',0,X'','{"id":"f5b165224a58b791df6af1d8","game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"rules":1,"pool":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000},"turn":4,"rounds":1,"last":{"number":1,"id":"303e61cdc4bb86c3d1c42710","rules":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"linked":false,"started_ms":1782932400544,"seats":{"7":{"ante":7000,"jackpot":true,"decision":"raise","paid":{"net":35000,"net_antes":5,"jackpot":0,"returned":false}}},"covered":[[7,"ante"],[7,"raise"]],"cards":["Qh","9c","Qc","9d","7c","5h","7s","2s","3d","Kd"],"drawn_ms":[252,417,583,748,914,1079,1245,1410,1576,1741],"timeline":[[0,"deal",0,"",""],[228,"lifted",7,"jackpot",""],[1935,"placed",7,"raise",""],[1990,"reveal",0,"",""],[2139,"key",0,"on",""],[2181,"key",0,"off",""],[2341,"paid",7,"",""],[2341,"end",0,"",""]],"revealed":true,"result":{"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":{"7":{"seat":7,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":7000,"net":35000,"net_antes":5,"raise_odds":2,"jackpot_bet":true}}},"working":{"opening":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000},"entries":[{"kind":"contribution","meter":35000000,"reserve":2000000}],"awards":{},"closing":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000}},"awards":{},"screens":[0,7],"screen":2,"played":{"kind":"round","number":1,"id":"303e61cdc4bb86c3d1c42710","revision":0,"rules":1,"status":"settled","started_ms":1782932400544,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":7,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":7000,"net":35000,"net_antes":5,"raise_odds":2,"jackpot_bet":true}],"meter":1000035,"totals":{"wagers":1,"wagered":100,"hits":0,"won":0},"drawn_ms":[252,417,583,748,914,1079,1245,1410,1576,1741],"timeline":[[0,"deal",0,"",""],[228,"lifted",7,"jackpot",""],[1935,"placed",7,"raise",""],[1990,"reveal",0,"",""],[2139,"key",0,"on",""],[2181,"key",0,"off",""],[2341,"paid",7,"",""],[2341,"end",0,"",""]],"opening":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000}}},"antes":{"7":7000},"totals":{"wagers":1,"wagered":100,"hits":0,"won":0}}',X'71A4724BFD7F71AFB11658F1710C5A846B0166C371E3858ACA2CCCAB550341F0');
