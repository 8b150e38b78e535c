stopped:
  how: cleanly
  state: held
  alarms: []
  lcd: ['TABLE HELD          ', 'ROUND 2             ', 'KEY+HOLD FOR MENU   ', 'NEXT TO RESUME      ']
config: {}
felt: []
key_on: false
orders_before: ['seat 3: ante +450.00', 'seat 3: jackpot +100.00', 'seat 1: ante +50.00']
put_back_before: []
finish: [settle]
orders: ['seat 3: ante -240.00', 'seat 3: jackpot -100.00']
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
    cards: [Tc, Td, Th, 4c, 8h]
    hand: three_of_a_kind
    outcome: win
    ante: '30.00'
    net: '210.00'
    net_antes: 7
    jackpot_bet: true
    jackpot_won: '0.00'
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
             1                  14
format: 1
header: PRAGMA page_size = 8192; PRAGMA application_id = 1398035274; PRAGMA user_version = 1; PRAGMA journal_mode = wal;
bytes: 73728
has_log: false
shared_records: 8
journal: |
  INSERT INTO "records" VALUES(9,1782932404197,2,'locked','{"kind":"locked","seats":[1,2,3],"jackpot":[2,3]}',X'B937C6F957E5BA3BCBE1B54922A7CC66259EA2BD6E1DFBF35A4B70F7AE3D732B');
  INSERT INTO "records" VALUES(10,1782932408329,2,'ledger','{"kind":"ledger","cause":"round","entries":[{"kind":"contribution","meter":70000000,"reserve":4000000}],"pool":{"meter":1000105000000,"reserve":6000000,"floor":1000000000000,"opening":1000000000000,"contributions":111000000}}',X'C52E9E6B0FA1154AA26A14DA8C51F7124AC587117CAA5BF8A4F18B7CE519B4A7');
  INSERT INTO "records" VALUES(11,1782932408436,2,'key','{"kind":"key","on":true}',X'00CED2F445A956B9350E6226EDDAF22C5EB2BE5F1B9FB83E6CC9B2321D1ED3A4');
  INSERT INTO "records" VALUES(12,1782932408478,2,'key','{"kind":"key","on":false}',X'B15AEE8DC7E96D21DA5D16876C9ED387D4569F60E5AAA6369B80A165DEC4A40F');
  INSERT INTO "records" VALUES(13,1782932408751,2,'round','{"kind":"round","number":2,"id":"3c344c4189eb2f1e7bd5d47e","revision":0,"rules":1,"status":"settled","started_ms":1782932404197,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":1,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":1000,"net":5000,"net_antes":5,"raise_odds":2},{"seat":2,"cards":["Jc","8c","5d","4d","3s"],"hand":"high_card","outcome":"fold","ante":2000,"net":-2000,"net_antes":-1,"jackpot_bet":true},{"seat":3,"cards":["Tc","Td","Th","4c","4s"],"hand":"full_house","outcome":"win","ante":3000,"net":45000,"net_antes":15,"raise_odds":7,"jackpot_bet":true,"prize_status":"won","prize":10000}],"meter":1000105,"totals":{"wagers":3,"wagered":300,"hits":1,"won":10000},"drawn_ms":[413,577,741,906,1071,1235,1399,1564,1730,1893,2066,2231,2397,2560,2724,2889,3055,3218,3387,3554],"timeline":[[0,"deal",0,"",""],[228,"lifted",2,"jackpot",""],[390,"lifted",3,"jackpot",""],[3750,"lifted",2,"ante",""],[3914,"placed",1,"raise",""],[4078,"placed",3,"raise",""],[4132,"reveal",0,"",""],[4239,"key",0,"on",""],[4281,"key",0,"off",""],[4438,"paid",3,"",""],[4554,"paid",1,"",""],[4554,"end",0,"",""]],"opening":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000}}',X'C60EFEB09FCA766FF9DE57A9F816F9AB929E4CC8900688CF0B6739631128B6D9');
  INSERT INTO "records" VALUES(14,1782932409529,NULL,'key','{"kind":"key","on":true}',X'DF1ED846116605CCA90F1E05BA30EA3A29041EB33E1A4357188C14AF1BD4AA55');
  INSERT INTO "records" VALUES(15,1782932409552,2,'supervisor','{"kind":"supervisor","action":{"action":"amend_last_round"}}',X'339D7A441337FC1E0467E31C5C3FA0350F7F87A936D821D140770C6FDB4E2D22');
  INSERT INTO "records" VALUES(16,1782932409552,2,'hold','{"kind":"hold","on":true}',X'97CD61ED19C18401FB1ABB16C190A361CF9E4BA3190094005DB0B2A34D7A88A2');
  INSERT INTO "records" VALUES(17,1782932409628,2,'key','{"kind":"key","on":false}',X'B017B12940D58D904C0FF637AB51661D5D67D4AFF29D30EBD35A4AB42FFFD5FC');
  INSERT INTO "records" VALUES(18,1782932409670,2,'key','{"kind":"key","on":true}',X'86A7E09E7D3DF7635F45A5DAFBE0DCD464CDC4CAD75AB48E47395EC868B56409');
  INSERT INTO "records" VALUES(19,1782932409681,2,'supervisor','{"kind":"supervisor","action":{"action":"correct_card","seat":3,"position":5,"card":"8h","reason":"other"}}',X'65A94D66FCE93429B4C7797D09659B73068E8639D83913CE0207574B5F2A677F');
  INSERT INTO "records" VALUES(20,1782932409723,2,'key','{"kind":"key","on":false}',X'20C683D77A1E0ED0632F4AAD13FF4D8DD7F0372C494A9775B4263A0B2C6F955B');
  INSERT INTO "records" VALUES(21,1782932409733,2,'stopped','{"kind":"stopped"}',X'D6BB686885D5E1BA306B6A31148944758D3DC40720235DAEB26FD4012B81C41E');
  INSERT INTO "state" VALUES(1,21,X'D6BB686885D5E1BA306B6A31148944758D3DC40720235DAEB26FD4012B81C41E',0,X'B275E2C5F91D156B098D5FEF23B1539EE667E3F320B80FA22C071AF65DCCC930','{"id":"f5b165224a58b791df6af1d8","game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"rules":1,"pool":{"meter":1000105000000,"reserve":6000000,"floor":1000000000000,"opening":1000000000000,"contributions":111000000},"state":"held","turn":11,"rounds":2,"round":{"number":2,"id":"3c344c4189eb2f1e7bd5d47e","rules":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"linked":false,"started_ms":1782932404197,"seats":{"1":{"ante":1000,"jackpot":false,"decision":"raise","paid":{"net":5000,"net_antes":5,"jackpot":0,"returned":false}},"2":{"ante":2000,"jackpot":true,"decision":"fold","paid":{"net":-2000,"net_antes":-1,"jackpot":0,"returned":false}},"3":{"ante":3000,"jackpot":true,"decision":"raise","paid":{"net":45000,"net_antes":15,"jackpot":10000,"returned":false}}},"covered":[[1,"ante"],[3,"ante"],[1,"raise"],[3,"raise"]],"cards":["Qh","Jc","Tc","9c","Qc","8c","Td","9d","7c","5d","Th","5h","7s","4d","4c","2s","3d","3s","8h","Kd"],"drawn_ms":[413,577,741,906,1071,1235,1399,1564,1730,1893,2066,2231,2397,2560,2724,2889,3055,3218,3387,3554],"timeline":[[0,"deal",0,"",""],[228,"lifted",2,"jackpot",""],[390,"lifted",3,"jackpot",""],[3750,"lifted",2,"ante",""],[3914,"placed",1,"raise",""],[4078,"placed",3,"raise",""],[4132,"reveal",0,"",""],[4239,"key",0,"on",""],[4281,"key",0,"off",""],[4438,"paid",3,"",""],[4554,"paid",1,"",""],[4554,"end",0,"",""],[5355,"hold",0,"",""],[5431,"key",0,"off",""],[5473,"key",0,"on",""],[5484,"supervisor",3,"correct_card",""],[5484,"corrected",3,"card 5: 4s to 8h",""],[5526,"key",0,"off",""]],"revealed":true,"working":{"opening":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000},"entries":[{"kind":"contribution","meter":70000000,"reserve":4000000}],"awards":{"3":10000},"closing":{"meter":1000105000000,"reserve":6000000,"floor":1000000000000,"opening":1000000000000,"contributions":111000000}},"awards":{"3":10000},"played":{"kind":"round","number":2,"id":"3c344c4189eb2f1e7bd5d47e","revision":0,"rules":1,"status":"settled","started_ms":1782932404197,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":1,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":1000,"net":5000,"net_antes":5,"raise_odds":2},{"seat":2,"cards":["Jc","8c","5d","4d","3s"],"hand":"high_card","outcome":"fold","ante":2000,"net":-2000,"net_antes":-1,"jackpot_bet":true},{"seat":3,"cards":["Tc","Td","Th","4c","4s"],"hand":"full_house","outcome":"win","ante":3000,"net":45000,"net_antes":15,"raise_odds":7,"jackpot_bet":true,"prize_status":"won","prize":10000}],"meter":1000105,"totals":{"wagers":3,"wagered":300,"hits":1,"won":10000},"drawn_ms":[413,577,741,906,1071,1235,1399,1564,1730,1893,2066,2231,2397,2560,2724,2889,3055,3218,3387,3554],"timeline":[[0,"deal",0,"",""],[228,"lifted",2,"jackpot",""],[390,"lifted",3,"jackpot",""],[3750,"lifted",2,"ante",""],[3914,"placed",1,"raise",""],[4078,"placed",3,"raise",""],[4132,"reveal",0,"",""],[4239,"key",0,"on",""],[4281,"key",0,"off",""],[4438,"paid",3,"",""],[4554,"paid",1,"",""],[4554,"end",0,"",""]],"opening":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000}}},"antes":{"1":1000,"2":2000,"3":3000},"paused":true,"totals":{"wagers":3,"wagered":300,"hits":1,"won":10000}}',X'9827585B9165A14644E35E0BFBEC58D5E6F85C074B2E54CEDD0EF2422DA00AD8');
  INSERT INTO "state" VALUES(2,14,X'DF1ED846116605CCA90F1E05BA30EA3A29041EB33E1A4357188C14AF1BD4AA55',0,X'','{"id":"f5b165224a58b791df6af1d8","game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"rules":1,"pool":{"meter":1000105000000,"reserve":6000000,"floor":1000000000000,"opening":1000000000000,"contributions":111000000},"turn":9,"rounds":2,"last":{"number":2,"id":"3c344c4189eb2f1e7bd5d47e","rules":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"linked":false,"started_ms":1782932404197,"seats":{"1":{"ante":1000,"jackpot":false,"decision":"raise","paid":{"net":5000,"net_antes":5,"jackpot":0,"returned":false}},"2":{"ante":2000,"jackpot":true,"decision":"fold","paid":{"net":-2000,"net_antes":-1,"jackpot":0,"returned":false}},"3":{"ante":3000,"jackpot":true,"decision":"raise","paid":{"net":45000,"net_antes":15,"jackpot":10000,"returned":false}}},"covered":[[1,"ante"],[3,"ante"],[1,"raise"],[3,"raise"]],"cards":["Qh","Jc","Tc","9c","Qc","8c","Td","9d","7c","5d","Th","5h","7s","4d","4c","2s","3d","3s","4s","Kd"],"drawn_ms":[413,577,741,906,1071,1235,1399,1564,1730,1893,2066,2231,2397,2560,2724,2889,3055,3218,3387,3554],"timeline":[[0,"deal",0,"",""],[228,"lifted",2,"jackpot",""],[390,"lifted",3,"jackpot",""],[3750,"lifted",2,"ante",""],[3914,"placed",1,"raise",""],[4078,"placed",3,"raise",""],[4132,"reveal",0,"",""],[4239,"key",0,"on",""],[4281,"key",0,"off",""],[4438,"paid",3,"",""],[4554,"paid",1,"",""],[4554,"end",0,"",""]],"revealed":true,"result":{"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":{"1":{"seat":1,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":1000,"net":5000,"net_antes":5,"raise_odds":2},"2":{"seat":2,"cards":["Jc","8c","5d","4d","3s"],"hand":"high_card","outcome":"fold","ante":2000,"net":-2000,"net_antes":-1,"jackpot_bet":true},"3":{"seat":3,"cards":["Tc","Td","Th","4c","4s"],"hand":"full_house","outcome":"win","ante":3000,"net":45000,"net_antes":15,"raise_odds":7,"jackpot_bet":true,"prize_status":"won","prize":10000}}},"working":{"opening":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000},"entries":[{"kind":"contribution","meter":70000000,"reserve":4000000}],"awards":{"3":10000},"closing":{"meter":1000105000000,"reserve":6000000,"floor":1000000000000,"opening":1000000000000,"contributions":111000000}},"awards":{"3":10000},"screens":[0,3,1],"screen":3,"played":{"kind":"round","number":2,"id":"3c344c4189eb2f1e7bd5d47e","revision":0,"rules":1,"status":"settled","started_ms":1782932404197,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":1,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":1000,"net":5000,"net_antes":5,"raise_odds":2},{"seat":2,"cards":["Jc","8c","5d","4d","3s"],"hand":"high_card","outcome":"fold","ante":2000,"net":-2000,"net_antes":-1,"jackpot_bet":true},{"seat":3,"cards":["Tc","Td","Th","4c","4s"],"hand":"full_house","outcome":"win","ante":3000,"net":45000,"net_antes":15,"raise_odds":7,"jackpot_bet":true,"prize_status":"won","prize":10000}],"meter":1000105,"totals":{"wagers":3,"wagered":300,"hits":1,"won":10000},"drawn_ms":[413,577,741,906,1071,1235,1399,1564,1730,1893,2066,2231,2397,2560,2724,2889,3055,3218,3387,3554],"timeline":[[0,"deal",0,"",""],[228,"lifted",2,"jackpot",""],[390,"lifted",3,"jackpot",""],[3750,"lifted",2,"ante",""],[3914,"placed",1,"raise",""],[4078,"placed",3,"raise",""],[4132,"reveal",0,"",""],[4239,"key",0,"on",""],[4281,"key",0,"off",""],[4438,"paid",3,"",""],[4554,"paid",1,"",""],[4554,"end",0,"",""]],"opening":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000}}},"antes":{"1":1000,"2":2000,"3":3000},"totals":{"wagers":3,"wagered":300,"hits":1,"won":10000}}',X'B275E2C5F91D156B098D5FEF23B1539EE667E3F320B80FA22C071AF65DCCC930');
