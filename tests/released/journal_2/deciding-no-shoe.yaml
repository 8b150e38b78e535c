stopped:
  how: cleanly
  state: deciding
  alarms: []
  lcd: ['JACKPOT 1 2         ', 'RAISED 1 2          ', 'WAITING -           ', 'PRESS REVEAL        ']
config: {}
felt: [1 ante, 1 raise, 2 ante, 2 raise]
key_on: false
orders_before: []
put_back_before: []
verdict: {ok: true, records: 13, rounds: 1, head: '13:1604a763119363e23a791c3345911d5620d2c154af16f14a28b7b3a23c12484c', losses: 0}
totals:
  head: 13:1604a763119363e23a791c3345911d5620d2c154af16f14a28b7b3a23c12484c
  play: {rounds: 1, void_rounds: 0, hands: 1, antes: '70.00', handle: '210.00', win: '-350.00', unknown_hands: 0}
  jackpot: {wagers: 1, wagered: '1.00', hits: 0, won: '0.00', house_paid: '0.00', envy: '0.00', overflow: '0.00', open_prizes: 0}
slips:
  slips: []
  envy_slips: []
  cancelled_slips: []
standing:
  round: 2
  cards_drawn: 0
  closed: false
  amending: false
  no_shoe: true
  dealer_name: ''
  ante_limits: [500, 50000]
  meters: {main: 1000035}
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
finish: [resume, reveal, key_in 2 As Ks Qs Js Ts, settle, clear, order PlayWithShoe, resume]
orders: ['seat 2: jackpot +10001.05']
questioned: []
put_back: []
lasting_slips: []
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
history:
- *id001
- type: round
  round: 2
  dealer_name: ''
  status: settled
  meter: '10000.00'
  meters: {main: '10000.00'}
  dealer:
    cards: [null, null, null, null, null]
    hand: null
    qualifies: null
  seats:
  - seat: 1
    cards: [null, null, null, null, null]
    hand: null
    outcome: manual
    ante: '10.00'
    net: null
    net_antes: null
    jackpot_bet: true
    jackpot_won: '0.00'
    awards: []
  - seat: 2
    cards: [As, Ks, Qs, Js, Ts]
    hand: royal_flush
    outcome: manual
    ante: '20.00'
    net: null
    net_antes: null
    jackpot_bet: true
    jackpot_won: '10001.05'
    awards:
    - {from: main, amount: '10001.05'}
    keyed: true
- type: round
  round: 3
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
files:
  journal.witness: |2
             1                  13 1604a763119363e23a791c3345911d5620d2c154af16f14a28b7b3a23c12484c                  15                  33               57344 e9870160
  slips.printed: |
    {"since":0,"printed":[]}
    daf431bdc6fb12c22b713b5215270ae71bca370c1c13fb00ba9cf0b5877625b1
format: 2
header: PRAGMA page_size = 8192; PRAGMA application_id = 1398035274; PRAGMA user_version = 2; PRAGMA journal_mode = wal;
bytes: 57344
has_log: false
shared_records: 8
journal: |
  INSERT INTO "records" VALUES(9,1782932403200,NULL,'key','{"kind":"key","on":true}',X'75F415A5FBA2A106EA6E3BA4AF8F342FA75FB23CAF48366D0D383071AC9F50A0');
  INSERT INTO "records" VALUES(10,1782932403223,NULL,'supervisor','{"kind":"supervisor","action":{"action":"play_without_shoe"}}',X'51B47A32F3693FAC046F060C77DF5035FFE90B691E6318AD1CCD837BC3D43342');
  INSERT INTO "records" VALUES(11,1782932403268,NULL,'key','{"kind":"key","on":false}',X'FAA10DF915B26E9ADA7EACCDCB796A456C5AF36591ED053524B1B3C445A1F55B');
  INSERT INTO "records" VALUES(12,1782932403321,NULL,'key','{"kind":"key","on":true}',X'FEBCB0949FBB99E610AC8977BDB746A73B491BA07F5C796653C31D36A283713A');
  INSERT INTO "records" VALUES(13,1782932403374,NULL,'key','{"kind":"key","on":false}',X'1604A763119363E23A791C3345911D5620D2C154AF16F14A28B7B3A23C12484C');
  INSERT INTO "records" VALUES(14,1782932404111,2,'locked','{"kind":"locked","seats":[1,2],"jackpot":[1,2]}',X'D6DEF6E16BC5400361675825518F0AD87F37C7C5C8458703BAC0D1245A280ABF');
  INSERT INTO "records" VALUES(15,1782932404820,2,'stopped','{"kind":"stopped"}',X'6E6E9227D91FF4C300C2DAF76916AC3AB4DCFE9586318391BDE2AD0AF51159AD');
  INSERT INTO "state" VALUES(1,15,X'6E6E9227D91FF4C300C2DAF76916AC3AB4DCFE9586318391BDE2AD0AF51159AD',0,X'904CFCEE6437C1934B57BF4CEE87DA5CCB45B8DABBA6E67973AEAB8B6874A525','{"id":"f5b165224a58b791df6af1d8","game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"rules":1,"jackpot":{"own":{"main":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000}}},"phase":"deciding","turn":6,"rounds":{"finished":1,"current":{"number":2,"id":"3c344c4189eb2f1e7bd5d47e","rules":1,"arithmetic":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"linked":false,"started_ms":1782932404111,"wagers":{"1":{"ante":1000,"side_bets":["jackpot"]},"2":{"ante":2000,"side_bets":["jackpot"]}},"accounts":{"seats":{"1":{},"2":{}}},"covered":[[1,"ante"],[2,"ante"],[1,"raise"],[2,"raise"]],"manual":true,"deal":{},"pricing":{},"timeline":[[0,"deal",0,"",""],[187,"lifted",1,"jackpot",""],[349,"lifted",2,"jackpot",""],[522,"placed",1,"raise",""],[686,"placed",2,"raise",""]]},"totals":{"wagers":1,"wagered":100,"hits":0,"won":0}},"standing":{"antes":{"1":1000,"2":2000}},"holds":{},"without_shoe":true,"clock":{"latest_ms":1782932404820}}',X'9C2A2AD7B32581DD72C218E4B592C7965840B36A8E744091B65DDB9E1AAA2A11',33);
  INSERT INTO "state" VALUES(2,13,X'1604A763119363E23A791C3345911D5620D2C154AF16F14A28B7B3A23C12484C',0,X'','{"id":"f5b165224a58b791df6af1d8","game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"rules":1,"jackpot":{"own":{"main":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000}}},"turn":5,"rounds":{"finished":1,"last":{"number":1,"id":"303e61cdc4bb86c3d1c42710","rules":1,"arithmetic":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"linked":false,"started_ms":1782932400544,"wagers":{"7":{"ante":7000,"side_bets":["jackpot"],"decision":"raise"}},"accounts":{"seats":{"7":{"settled":{"net_antes":5,"by_felt":{"ante":0},"by_figure":{"ante":35000}}}}},"covered":[[7,"ante"],[7,"raise"]],"deal":{"cards":["Qh","9c","Qc","9d","7c","5h","7s","2s","3d","Kd"],"drawn_ms":[210,376,541,707,872,1038,1203,1369,1534,1700]},"pricing":{"calculations":{"main":{"opening":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000},"entries":[{"kind":"contribution","meter":35000000,"reserve":2000000}],"awards":{},"closing":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000}}},"prices":{"main":{}}},"timeline":[[0,"deal",0,"",""],[187,"lifted",7,"jackpot",""],[1893,"placed",7,"raise",""],[1947,"reveal",0,"",""],[2082,"key",0,"on",""],[2123,"key",0,"off",""],[2243,"paid",7,"",""],[2243,"end",0,"",""]],"revealed":true,"result":{"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":{"7":{"seat":7,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":7000,"net":35000,"net_antes":5,"raise_odds":2,"side_bets":["jackpot"]}}},"screens":[0,7],"screen":2,"played":{"kind":"round","arithmetic":1,"number":1,"id":"303e61cdc4bb86c3d1c42710","revision":0,"rules":1,"status":"settled","started_ms":1782932400544,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":7,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":7000,"net":35000,"net_antes":5,"raise_odds":2,"side_bets":["jackpot"]}],"meters":{"main":1000035},"totals":{"wagers":1,"wagered":100,"hits":0,"won":0},"drawn_ms":[210,376,541,707,872,1038,1203,1369,1534,1700],"timeline":[[0,"deal",0,"",""],[187,"lifted",7,"jackpot",""],[1893,"placed",7,"raise",""],[1947,"reveal",0,"",""],[2082,"key",0,"on",""],[2123,"key",0,"off",""],[2243,"paid",7,"",""],[2243,"end",0,"",""]],"openings":{"main":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000}}}},"totals":{"wagers":1,"wagered":100,"hits":0,"won":0}},"standing":{"antes":{"7":7000,"1":1000,"2":2000}},"holds":{},"without_shoe":true,"clock":{"latest_ms":1782932403374}}',X'904CFCEE6437C1934B57BF4CEE87DA5CCB45B8DABBA6E67973AEAB8B6874A525',0);
