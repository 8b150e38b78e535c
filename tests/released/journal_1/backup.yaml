stopped:
  how: backup
  state: deciding
  alarms: []
  lcd: ['UP CARD Kd          ', 'RAISED -            ', 'WAITING 1 2 3       ', 'WAIT, THEN REVEAL   ']
config: {}
felt: [1 ante, 2 ante, 3 ante]
key_on: false
orders_before: ['seat 2: ante +4020.00', 'seat 2: jackpot +10001.05', 'seat 1: ante +410.00', 'seat 1: jackpot +500.00']
put_back_before: []
finish: [clear, resume, place 1 ante 1000, place 2 ante 2000, place 3 ante 3000, place 2 jackpot, place 3 jackpot, deal, lift 2 jackpot, lift 3 jackpot, draw Qh Jc Tc 9c Qc 8c Td 9d 7c 5d Th 5h 7s 4d 4c
    2s 3d 3s 4s Kd, lift 2 ante, place 1 raise, place 3 raise, reveal, settle, clear]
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
- &id002
  type: round
  round: 2
  status: settled
  meter: '10000.00'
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
  - seat: 2
    cards: [As, Ks, Qs, Js, Ts]
    hand: royal_flush
    outcome: win
    ante: '20.00'
    net: '4020.00'
    net_antes: 201
    jackpot_bet: true
    jackpot_won: '10001.05'
history:
- *id001
- *id002
- type: round
  round: 3
  status: settled
  meter: '10000.70'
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
  round: 4
  status: settled
  meter: '10001.05'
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
files: {}
format: 1
header: PRAGMA page_size = 8192; PRAGMA application_id = 1398035266; PRAGMA user_version = 1; PRAGMA journal_mode = delete;
bytes: 57344
has_log: false
shared_records: 8
journal: |
  INSERT INTO "records" VALUES(9,1782932404023,2,'locked','{"kind":"locked","seats":[1,2],"jackpot":[1,2]}',X'ABBAF20B4D899F8BCC7DCC30C80E7705BAEBF0F1762196F48DBE89FEA52A1671');
  INSERT INTO "records" VALUES(10,1782932407167,2,'ledger','{"kind":"ledger","cause":"round","entries":[{"kind":"contribution","meter":70000000,"reserve":4000000},{"kind":"prize","meter":-1000105000000,"seat":2},{"kind":"transfer","meter":6000000,"reserve":-6000000},{"kind":"top_up","meter":999994000000}],"pool":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000,"contributions":111000000,"top_ups":999994000000,"prizes":1000105000000}}',X'354F03B16B3D30E6746D1EFBA67B81232334579A190835C000DAFF4EB1ECBA3C');
  INSERT INTO "records" VALUES(11,1782932407287,2,'key','{"kind":"key","on":true}',X'FC6F15AEEFF83B3029CB549D6404AAFAC353B087F96D817D96C77A85F0B872CC');
  INSERT INTO "records" VALUES(12,1782932407329,2,'key','{"kind":"key","on":false}',X'D158ADB817960827C589809D6AE44121DA2B2C5AE4AE2DBBBF0BC2D70B1420B1');
  INSERT INTO "records" VALUES(13,1782932407371,2,'key','{"kind":"key","on":true}',X'8D525B3B21746752D240D7D1486ACD35323E03C74F81B90DE1A30190959969D2');
  INSERT INTO "records" VALUES(14,1782932407413,2,'prize_confirmed','{"kind":"prize_confirmed","seat":2,"hand":"royal_flush","amount":1000105}',X'291BA8ADE8A39864FAC9A2E92810358B8DB3DD6540459F6094D7DA7DA9CC9597');
  INSERT INTO "records" VALUES(15,1782932407519,2,'key','{"kind":"key","on":false}',X'A8FF0323AFE3FC4BB146FE9B3CF5C68A71EB8EDA8A2C1652E407B7A00338FAE8');
  INSERT INTO "records" VALUES(16,1782932407623,2,'key','{"kind":"key","on":true}',X'B529416C7BEB1C8B68EB0A55BD0DCD376077C38F7AD35D866D16C8E26E2552EE');
  INSERT INTO "records" VALUES(17,1782932407665,2,'prize_confirmed','{"kind":"prize_confirmed","seat":1,"hand":"four_of_a_kind","amount":50000}',X'C9FF42FF089742403D206237DC3AE568ED19CFEA4E838A2056E253F66E82B5E9');
  INSERT INTO "records" VALUES(18,1782932407780,2,'key','{"kind":"key","on":false}',X'AAB698695703D3B58C3C9834414470B6FC445104C825ABB215988A559E560421');
  INSERT INTO "records" VALUES(19,1782932408037,2,'round','{"kind":"round","number":2,"id":"3c344c4189eb2f1e7bd5d47e","revision":0,"rules":1,"status":"settled","started_ms":1782932404023,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":1,"cards":["6c","6d","6h","6s","2c"],"hand":"four_of_a_kind","outcome":"win","ante":1000,"net":41000,"net_antes":41,"raise_odds":20,"jackpot_bet":true,"prize_status":"won","prize":50000},{"seat":2,"cards":["As","Ks","Qs","Js","Ts"],"hand":"royal_flush","outcome":"win","ante":2000,"net":402000,"net_antes":201,"raise_odds":100,"jackpot_bet":true,"prize_status":"won","prize":1000105}],"meter":1000000,"totals":{"wagers":3,"wagered":300,"hits":2,"won":1050105},"drawn_ms":[414,578,743,909,1072,1238,1403,1567,1732,1898,2070,2236,2401,2565,2730],"timeline":[[0,"deal",0,"",""],[229,"lifted",1,"jackpot",""],[391,"lifted",2,"jackpot",""],[2926,"placed",1,"raise",""],[3090,"placed",2,"raise",""],[3144,"reveal",0,"",""],[3264,"key",0,"on",""],[3306,"key",0,"off",""],[3348,"key",0,"on",""],[3390,"confirmed",2,"royal_flush",""],[3496,"key",0,"off",""],[3600,"key",0,"on",""],[3642,"confirmed",1,"four_of_a_kind",""],[3757,"key",0,"off",""],[3915,"paid",2,"",""],[4014,"paid",1,"",""],[4014,"end",0,"",""]],"opening":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000}}',X'B9B212C78C490BD6378D8546EF7018A2DBA45932413006F08B9B619E2E1EA4CE');
  INSERT INTO "state" VALUES(1,19,X'B9B212C78C490BD6378D8546EF7018A2DBA45932413006F08B9B619E2E1EA4CE',1,X'','{"id":"f5b165224a58b791df6af1d8","game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"rules":1,"pool":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000,"contributions":111000000,"top_ups":999994000000,"prizes":1000105000000},"turn":11,"rounds":2,"last":{"number":2,"id":"3c344c4189eb2f1e7bd5d47e","rules":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"linked":false,"started_ms":1782932404023,"seats":{"1":{"ante":1000,"jackpot":true,"decision":"raise","confirmed":["four_of_a_kind",50000],"paid":{"net":41000,"net_antes":41,"jackpot":50000,"returned":false}},"2":{"ante":2000,"jackpot":true,"decision":"raise","confirmed":["royal_flush",1000105],"paid":{"net":402000,"net_antes":201,"jackpot":1000105,"returned":false}}},"covered":[[1,"ante"],[2,"ante"],[1,"raise"],[2,"raise"]],"cards":["6c","As","9c","6d","Ks","9d","6h","Qs","5h","6s","Js","2s","2c","Ts","Kd"],"drawn_ms":[414,578,743,909,1072,1238,1403,1567,1732,1898,2070,2236,2401,2565,2730],"timeline":[[0,"deal",0,"",""],[229,"lifted",1,"jackpot",""],[391,"lifted",2,"jackpot",""],[2926,"placed",1,"raise",""],[3090,"placed",2,"raise",""],[3144,"reveal",0,"",""],[3264,"key",0,"on",""],[3306,"key",0,"off",""],[3348,"key",0,"on",""],[3390,"confirmed",2,"royal_flush",""],[3496,"key",0,"off",""],[3600,"key",0,"on",""],[3642,"confirmed",1,"four_of_a_kind",""],[3757,"key",0,"off",""],[3915,"paid",2,"",""],[4014,"paid",1,"",""],[4014,"end",0,"",""]],"revealed":true,"result":{"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":{"1":{"seat":1,"cards":["6c","6d","6h","6s","2c"],"hand":"four_of_a_kind","outcome":"win","ante":1000,"net":41000,"net_antes":41,"raise_odds":20,"jackpot_bet":true,"prize_status":"won","prize":50000},"2":{"seat":2,"cards":["As","Ks","Qs","Js","Ts"],"hand":"royal_flush","outcome":"win","ante":2000,"net":402000,"net_antes":201,"raise_odds":100,"jackpot_bet":true,"prize_status":"won","prize":1000105}}},"working":{"opening":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000},"entries":[{"kind":"contribution","meter":70000000,"reserve":4000000},{"kind":"prize","meter":-1000105000000,"seat":2},{"kind":"transfer","meter":6000000,"reserve":-6000000},{"kind":"top_up","meter":999994000000}],"awards":{"1":50000,"2":1000105},"closing":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000,"contributions":111000000,"top_ups":999994000000,"prizes":1000105000000}},"awards":{"1":50000,"2":1000105},"screens":[0,2,1],"screen":3,"played":{"kind":"round","number":2,"id":"3c344c4189eb2f1e7bd5d47e","revision":0,"rules":1,"status":"settled","started_ms":1782932404023,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":1,"cards":["6c","6d","6h","6s","2c"],"hand":"four_of_a_kind","outcome":"win","ante":1000,"net":41000,"net_antes":41,"raise_odds":20,"jackpot_bet":true,"prize_status":"won","prize":50000},{"seat":2,"cards":["As","Ks","Qs","Js","Ts"],"hand":"royal_flush","outcome":"win","ante":2000,"net":402000,"net_antes":201,"raise_odds":100,"jackpot_bet":true,"prize_status":"won","prize":1000105}],"meter":1000000,"totals":{"wagers":3,"wagered":300,"hits":2,"won":1050105},"drawn_ms":[414,578,743,909,1072,1238,1403,1567,1732,1898,2070,2236,2401,2565,2730],"timeline":[[0,"deal",0,"",""],[229,"lifted",1,"jackpot",""],[391,"lifted",2,"jackpot",""],[2926,"placed",1,"raise",""],[3090,"placed",2,"raise",""],[3144,"reveal",0,"",""],[3264,"key",0,"on",""],[3306,"key",0,"off",""],[3348,"key",0,"on",""],[3390,"confirmed",2,"royal_flush",""],[3496,"key",0,"off",""],[3600,"key",0,"on",""],[3642,"confirmed",1,"four_of_a_kind",""],[3757,"key",0,"off",""],[3915,"paid",2,"",""],[4014,"paid",1,"",""],[4014,"end",0,"",""]],"opening":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000}}},"antes":{"1":1000,"2":2000,"3":3000},"totals":{"wagers":3,"wagered":300,"hits":2,"won":1050105}}',X'007A3A785913C22BBA28843B3175A8D93BB8A917290427C85902A79849E68225');
