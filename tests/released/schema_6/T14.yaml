orders: ['seat 4: ante +600.00', 'seat 4: jackpot +100.00']
questioned: []
put_back: []
history_before:
- &id001
  type: round
  round: 1
  at: '2026-07-01T19:00:01+00:00'
  dealer_name: ''
  status: settled
  meter: '10000.70'
  meters: {main: '10000.70'}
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
- type: round
  round: 2
  dealer_name: ''
  status: settled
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
history_of_copy:
- type: round
  round: 1
  at: '2026-07-01T19:00:01+00:00'
  dealer_name: ''
  status: settled
  meter: '10000.70'
  meters: {main: '10000.70'}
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
config:
  bonus: {enabled: true}
  link: {share_jackpot: false}
felt: []
key_on: false
files:
  journal.witness: |2
           381                  10 21ba872cfb1a614f555e7fc316d059ec579fa34d01fc84e184db2bb43dea99cf                  10                  37               57344 d8ee8200
  slips.printed: |
    {"since":0,"printed":[]}
    daf431bdc6fb12c22b713b5215270ae71bca370c1c13fb00ba9cf0b5877625b1
format: 2
header: PRAGMA page_size = 8192; PRAGMA application_id = 1398035274; PRAGMA user_version = 2; PRAGMA journal_mode = wal;
bytes: 57344
has_log: false
shared_records: 0
journal: |
  INSERT INTO "records" VALUES(1,1782932400000,NULL,'rules','{"kind":"rules","number":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}},"bonus":{"paytable":{"royal_flush":1000,"straight_flush":200,"four_of_a_kind":100,"full_house":20,"flush":15,"straight":10,"three_of_a_kind":7},"min":100,"max":10000}}}',X'6B031673F80E0ED03FFD8F8165C157329B84C7B832C028969C043010B2D56C92');
  INSERT INTO "records" VALUES(2,1782932400000,NULL,'ledger','{"kind":"ledger","cause":"opening","entries":[{"kind":"opening","meter":1000000000000}],"pool":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000}}',X'7ACE926E019B0C243BE8C718AFCD80F8508A44DB2F3C0324948F29CE24B6AFE6');
  INSERT INTO "records" VALUES(3,1782932400000,NULL,'started','{"kind":"started","version":"0.2.0","software_digest":"a3058acbcd904473b1c6dd97452dcc89ad542f1279e7f4070cc8a001ab8428ca","settings_digest":"83faf7546232ff4571e86c895b9fdd0ae80c059a2f1492db0c7d08c8e5766c7c","table":{"id":"T14","language":"en","timezone":"UTC","day_starts_minutes":360},"state":"betting","turn":0}',X'2EAF84A855CB4D4D65361E8F560DA35C0578EC3ED73F6952B0B426C66387BD5B');
  INSERT INTO "records" VALUES(4,1782932401070,1,'locked','{"kind":"locked","seats":[1,2,3],"jackpot":[2,3]}',X'A2E35FD3B872C8E28B22F1FB4820B1559A6096B01F4E110D3B3F7FC069DAC2C0');
  INSERT INTO "records" VALUES(5,1782932405187,1,'ledger','{"kind":"ledger","cause":"round","entries":[{"kind":"contribution","meter":70000000,"reserve":4000000}],"pool":{"meter":1000070000000,"reserve":4000000,"floor":1000000000000,"opening":1000000000000,"contributions":74000000}}',X'CF36070DE269AEEB1B4A54460F1756B339E6E5D2610AF272593BC181BE15234C');
  INSERT INTO "records" VALUES(6,1782932405187,1,'slip','{"kind":"slip","number":"T14-1-1-A145CDC5","pay":{"seat":3,"source":"main","amount":10000,"hand":"full_house","cards":["Tc","Td","Th","4c","4s"]},"round_id":"02dd3aa8ea76ec804306bc20","rules":1,"started_ms":1782932401070,"ante":3000,"raised":true,"meter_before":1000000,"meter_after":1000070}',X'BDA587F5122361739BFC7338E9D6281A4E422D0D323A46945871367D1668C938');
  INSERT INTO "records" VALUES(7,1782932405256,1,'key','{"kind":"key","on":true}',X'5ECB5E4ED5E173F27A782BA9CEF2D7EAB0A2800E1FF4DB7417646EC190B80A65');
  INSERT INTO "records" VALUES(8,1782932405299,1,'key','{"kind":"key","on":false}',X'4C0C0B376AC3B6DF1379AC9762D1F219CDE12F7838926F8D6D0B47375052CAC9');
  INSERT INTO "records" VALUES(9,1782932405499,1,'round','{"kind":"round","arithmetic":1,"number":1,"id":"02dd3aa8ea76ec804306bc20","revision":0,"rules":1,"status":"settled","started_ms":1782932401070,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":1,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":1000,"net":5000,"net_antes":5,"raise_odds":2},{"seat":2,"cards":["Jc","8c","5d","4d","3s"],"hand":"high_card","outcome":"fold","ante":2000,"net":-2000,"net_antes":-1,"side_bets":["jackpot"]},{"seat":3,"cards":["Tc","Td","Th","4c","4s"],"hand":"full_house","outcome":"win","ante":3000,"net":45000,"net_antes":15,"raise_odds":7,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"main","amount":10000,"prize_status":"won"}]}],"meters":{"main":1000070},"totals":{"wagers":2,"wagered":200,"hits":1,"won":10000},"drawn_ms":[383,548,712,879,1045,1209,1374,1540,1706,1871,2044,2211,2377,2541,2706,2872,3038,3203,3367,3533],"timeline":[[0,"deal",0,"",""],[196,"lifted",2,"jackpot",""],[359,"lifted",3,"jackpot",""],[3732,"lifted",2,"ante",""],[3896,"placed",1,"raise",""],[4061,"placed",3,"raise",""],[4117,"reveal",0,"",""],[4186,"key",0,"on",""],[4229,"key",0,"off",""],[4350,"paid",3,"",""],[4429,"paid",1,"",""],[4429,"end",0,"",""]],"openings":{"main":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000}}}',X'5129A9B16B538D3788DF570803806F33B31AFEF81149A703850DEBA09E6C4C42');
  INSERT INTO "records" VALUES(10,1782932406215,NULL,'stopped','{"kind":"stopped"}',X'21BA872CFB1A614F555E7FC316D059EC579FA34D01FC84E184DB2BB43DEA99CF');
  INSERT INTO "state" VALUES(1,10,X'21BA872CFB1A614F555E7FC316D059EC579FA34D01FC84E184DB2BB43DEA99CF',0,X'','{"id":"1235689b28a9bd26613baf48","game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}},"bonus":{"paytable":{"royal_flush":1000,"straight_flush":200,"four_of_a_kind":100,"full_house":20,"flush":15,"straight":10,"three_of_a_kind":7},"min":100,"max":10000}},"rules":1,"jackpot":{"own":{"main":{"meter":1000070000000,"reserve":4000000,"floor":1000000000000,"opening":1000000000000,"contributions":74000000}}},"turn":5,"rounds":{"finished":1,"last":{"number":1,"id":"02dd3aa8ea76ec804306bc20","rules":1,"arithmetic":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}},"bonus":{"paytable":{"royal_flush":1000,"straight_flush":200,"four_of_a_kind":100,"full_house":20,"flush":15,"straight":10,"three_of_a_kind":7},"min":100,"max":10000}},"linked":false,"started_ms":1782932401070,"wagers":{"1":{"ante":1000,"decision":"raise"},"2":{"ante":2000,"side_bets":["jackpot"],"decision":"fold"},"3":{"ante":3000,"side_bets":["jackpot"],"decision":"raise"}},"accounts":{"seats":{"1":{"settled":{"net_antes":5,"by_felt":{"ante":0},"by_figure":{"ante":5000}}},"2":{"settled":{"net_antes":-1,"by_felt":{"ante":-1}}},"3":{"settled":{"net_antes":15,"by_felt":{"ante":0},"by_figure":{"ante":45000,"jackpot":10000}}}}},"covered":[[1,"ante"],[3,"ante"],[1,"raise"],[3,"raise"]],"deal":{"cards":["Qh","Jc","Tc","9c","Qc","8c","Td","9d","7c","5d","Th","5h","7s","4d","4c","2s","3d","3s","4s","Kd"],"drawn_ms":[383,548,712,879,1045,1209,1374,1540,1706,1871,2044,2211,2377,2541,2706,2872,3038,3203,3367,3533]},"pricing":{"calculations":{"main":{"opening":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000},"entries":[{"kind":"contribution","meter":70000000,"reserve":4000000}],"awards":{"3":10000},"closing":{"meter":1000070000000,"reserve":4000000,"floor":1000000000000,"opening":1000000000000,"contributions":74000000}}},"prices":{"main":{"3":10000}}},"timeline":[[0,"deal",0,"",""],[196,"lifted",2,"jackpot",""],[359,"lifted",3,"jackpot",""],[3732,"lifted",2,"ante",""],[3896,"placed",1,"raise",""],[4061,"placed",3,"raise",""],[4117,"reveal",0,"",""],[4186,"key",0,"on",""],[4229,"key",0,"off",""],[4350,"paid",3,"",""],[4429,"paid",1,"",""],[4429,"end",0,"",""]],"revealed":true,"result":{"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":{"1":{"seat":1,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":1000,"net":5000,"net_antes":5,"raise_odds":2},"2":{"seat":2,"cards":["Jc","8c","5d","4d","3s"],"hand":"high_card","outcome":"fold","ante":2000,"net":-2000,"net_antes":-1,"side_bets":["jackpot"]},"3":{"seat":3,"cards":["Tc","Td","Th","4c","4s"],"hand":"full_house","outcome":"win","ante":3000,"net":45000,"net_antes":15,"raise_odds":7,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"main","amount":10000,"prize_status":"won"}]}}},"screens":[0,3,1],"screen":3,"slips":[{"number":"T14-1-1-A145CDC5","pay":{"seat":3,"source":"main","amount":10000,"hand":"full_house","cards":["Tc","Td","Th","4c","4s"]}}],"played":{"kind":"round","arithmetic":1,"number":1,"id":"02dd3aa8ea76ec804306bc20","revision":0,"rules":1,"status":"settled","started_ms":1782932401070,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":1,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":1000,"net":5000,"net_antes":5,"raise_odds":2},{"seat":2,"cards":["Jc","8c","5d","4d","3s"],"hand":"high_card","outcome":"fold","ante":2000,"net":-2000,"net_antes":-1,"side_bets":["jackpot"]},{"seat":3,"cards":["Tc","Td","Th","4c","4s"],"hand":"full_house","outcome":"win","ante":3000,"net":45000,"net_antes":15,"raise_odds":7,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"main","amount":10000,"prize_status":"won"}]}],"meters":{"main":1000070},"totals":{"wagers":2,"wagered":200,"hits":1,"won":10000},"drawn_ms":[383,548,712,879,1045,1209,1374,1540,1706,1871,2044,2211,2377,2541,2706,2872,3038,3203,3367,3533],"timeline":[[0,"deal",0,"",""],[196,"lifted",2,"jackpot",""],[359,"lifted",3,"jackpot",""],[3732,"lifted",2,"ante",""],[3896,"placed",1,"raise",""],[4061,"placed",3,"raise",""],[4117,"reveal",0,"",""],[4186,"key",0,"on",""],[4229,"key",0,"off",""],[4350,"paid",3,"",""],[4429,"paid",1,"",""],[4429,"end",0,"",""]],"openings":{"main":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000}}}},"totals":{"wagers":2,"wagered":200,"hits":1,"won":10000}},"standing":{"antes":{"1":1000,"2":2000,"3":3000}},"holds":{},"clock":{"latest_ms":1782932406215}}',X'F9F17830077B8D4CC59DD0D8AA9FA1AED3CF2FA5224BEF562B8319B568748468',37);
