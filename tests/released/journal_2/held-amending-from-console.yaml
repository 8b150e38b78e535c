stopped:
  how: cleanly
  state: held
  alarms: []
  lcd: ['TABLE HELD          ', 'AMENDING ROUND 2    ', 'KEY+HOLD FOR MENU   ', 'NEXT TO RESUME      ']
config: {}
felt: []
key_on: false
orders_before: ['seat 3: ante +450.00', 'seat 3: jackpot +100.00', 'seat 1: ante +50.00']
put_back_before: []
verdict: {ok: true, records: 15, rounds: 2, head: '15:c91e7c16a4a12536c495712b767f6db1dbc60df256b7a04ee7adcc7f5f0a2510', losses: 0}
totals:
  head: 15:c91e7c16a4a12536c495712b767f6db1dbc60df256b7a04ee7adcc7f5f0a2510
  play: {rounds: 2, void_rounds: 0, hands: 4, antes: '130.00', handle: '350.00', win: '-830.00', unknown_hands: 0}
  jackpot: {wagers: 3, wagered: '3.00', hits: 1, won: '100.00', house_paid: '100.00', envy: '0.00', overflow: '0.00', open_prizes: 0}
slips:
  slips:
  - {number: T1-2-1-79EB940A, seat: 3, amount: '100.00', confirmed_by: '', first_approved_by: ''}
  envy_slips: []
  cancelled_slips: []
standing:
  round: 2
  cards_drawn: 20
  closed: false
  amending: true
  no_shoe: false
  dealer_name: ''
  ante_limits: [500, 50000]
  meters: {main: 1000105}
  dropped_levels: {}
  approvals: 0
  open_prizes: []
  seats:
    1: {ante: 1000}
    2:
      ante: 2000
      side_bets: [jackpot]
    3:
      ante: 3000
      side_bets: [jackpot]
stoppages: [held]
finish: [settle]
orders: ['seat 3: ante -240.00', 'seat 3: jackpot -100.00']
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
- type: round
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
- type: round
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
    cards: [Tc, Td, Th, 4c, 8h]
    hand: three_of_a_kind
    outcome: win
    ante: '30.00'
    net: '210.00'
    net_antes: 7
    jackpot_bet: true
    jackpot_won: '0.00'
    awards: []
- type: round
  round: 3
  dealer_name: ''
  status: settled
  meter: '10001.40'
  meters: {main: '10001.40'}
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
             1                  15 c91e7c16a4a12536c495712b767f6db1dbc60df256b7a04ee7adcc7f5f0a2510                  21                  62               57344 08be804c
  slips.printed: |
    {"since":0,"printed":[]}
    daf431bdc6fb12c22b713b5215270ae71bca370c1c13fb00ba9cf0b5877625b1
format: 2
header: PRAGMA page_size = 8192; PRAGMA application_id = 1398035274; PRAGMA user_version = 2; PRAGMA journal_mode = wal;
bytes: 73728
has_log: false
shared_records: 8
journal: |
  INSERT INTO "records" VALUES(9,1782932404058,2,'locked','{"kind":"locked","seats":[1,2,3],"jackpot":[2,3]}',X'A9AEA82F90B0440EE5AC010EA59D1E0F84D51644E84E9998DF7174548B332CD7');
  INSERT INTO "records" VALUES(10,1782932408165,2,'ledger','{"kind":"ledger","cause":"round","entries":[{"kind":"contribution","meter":70000000,"reserve":4000000}],"pool":{"meter":1000105000000,"reserve":6000000,"floor":1000000000000,"opening":1000000000000,"contributions":111000000}}',X'03F79365903CCB2290FDED0B9EE018C7ED0521C7CF920D7C3A21DBDE809D79D1');
  INSERT INTO "records" VALUES(11,1782932408165,2,'slip','{"kind":"slip","number":"T1-2-1-79EB940A","pay":{"seat":3,"source":"main","amount":10000,"hand":"full_house","cards":["Tc","Td","Th","4c","4s"]},"round_id":"3c344c4189eb2f1e7bd5d47e","rules":1,"started_ms":1782932404058,"ante":3000,"raised":true,"meter_before":1000035,"meter_after":1000105}',X'1AB13A2AE606B88D5F8F55E043A77642AD55F09FA0D60FDD2F7009D7E58F9731');
  INSERT INTO "records" VALUES(12,1782932408231,2,'key','{"kind":"key","on":true}',X'F6474CD09424DCC3BF53811968AB37680AFEA46AEFA20F360E07C1367B46E03C');
  INSERT INTO "records" VALUES(13,1782932408273,2,'key','{"kind":"key","on":false}',X'E2F9123137A39CC3275D5B5D42349EA4152E0EF11DD53B35F3507BB4FCAFD73D');
  INSERT INTO "records" VALUES(14,1782932408464,2,'round','{"kind":"round","arithmetic":1,"number":2,"id":"3c344c4189eb2f1e7bd5d47e","revision":0,"rules":1,"status":"settled","started_ms":1782932404058,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":1,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":1000,"net":5000,"net_antes":5,"raise_odds":2},{"seat":2,"cards":["Jc","8c","5d","4d","3s"],"hand":"high_card","outcome":"fold","ante":2000,"net":-2000,"net_antes":-1,"side_bets":["jackpot"]},{"seat":3,"cards":["Tc","Td","Th","4c","4s"],"hand":"full_house","outcome":"win","ante":3000,"net":45000,"net_antes":15,"raise_odds":7,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"main","amount":10000,"prize_status":"won"}]}],"meters":{"main":1000105},"totals":{"wagers":3,"wagered":300,"hits":1,"won":10000},"drawn_ms":[372,536,699,865,1037,1201,1365,1530,1696,1859,2031,2197,2362,2526,2689,2855,3020,3184,3348,3519],"timeline":[[0,"deal",0,"",""],[187,"lifted",2,"jackpot",""],[349,"lifted",3,"jackpot",""],[3725,"lifted",2,"ante",""],[3888,"placed",1,"raise",""],[4053,"placed",3,"raise",""],[4107,"reveal",0,"",""],[4173,"key",0,"on",""],[4215,"key",0,"off",""],[4331,"paid",3,"",""],[4406,"paid",1,"",""],[4406,"end",0,"",""]],"openings":{"main":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000}}}',X'9043E82FD2F7DBB060DEEF2FC7987EC3A853AC8820EE39EF7F8184FC48271580');
  INSERT INTO "records" VALUES(15,1782932409200,NULL,'key','{"kind":"key","on":true}',X'C91E7C16A4A12536C495712B767F6DB1DBC60DF256B7A04EE7ADCC7F5F0A2510');
  INSERT INTO "records" VALUES(16,1782932409223,2,'supervisor','{"kind":"supervisor","action":{"action":"amend_last_round"}}',X'B8E8B6C653D26F4F36276B18070650D5E09EB4D6941C3BA60287F68ED1B089E6');
  INSERT INTO "records" VALUES(17,1782932409306,2,'key','{"kind":"key","on":false}',X'616F9FDC4FABFA449C919153CE80C981B72D9CB63677D4F10D51EB4BB64C3263');
  INSERT INTO "records" VALUES(18,1782932409347,2,'key','{"kind":"key","on":true}',X'EE90CE57C9CDCDA819BFA57F201928CC25939B403173D9AA6AA4E61BD9C5808C');
  INSERT INTO "records" VALUES(19,1782932409359,2,'supervisor','{"kind":"supervisor","action":{"action":"correct_card","seat":3,"position":5,"card":"8h","reason":"other"}}',X'EDA3C8ECC97FD0D416BCBD6EE4AC16B6ED384AB4262D07CFA7624EE5D6AAED3E');
  INSERT INTO "records" VALUES(20,1782932409401,2,'key','{"kind":"key","on":false}',X'9448A2B484ADD1DB7A38FF13C8046A145F4BB68485E66DBFA37D6910BC365BA4');
  INSERT INTO "records" VALUES(21,1782932409411,2,'stopped','{"kind":"stopped"}',X'337A7D0AB927776F33BDA071517FDF148E207762458E6609620D0E792A796AEE');
  INSERT INTO "state" VALUES(1,21,X'337A7D0AB927776F33BDA071517FDF148E207762458E6609620D0E792A796AEE',0,X'61E349B9EF14CA2E2596278F636F7FBD664AD14461D77734DE58DC84E6B5697B','{"id":"f5b165224a58b791df6af1d8","game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"rules":1,"jackpot":{"own":{"main":{"meter":1000105000000,"reserve":6000000,"floor":1000000000000,"opening":1000000000000,"contributions":111000000}}},"phase":"verifying","mode":"held","turn":11,"rounds":{"finished":2,"current":{"number":2,"id":"3c344c4189eb2f1e7bd5d47e","rules":1,"arithmetic":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"linked":false,"started_ms":1782932404058,"wagers":{"1":{"ante":1000,"decision":"raise"},"2":{"ante":2000,"side_bets":["jackpot"],"decision":"fold"},"3":{"ante":3000,"side_bets":["jackpot"],"decision":"raise"}},"accounts":{"seats":{"1":{"settled":{"net_antes":5,"by_felt":{"ante":0},"by_figure":{"ante":5000}}},"2":{"settled":{"net_antes":-1,"by_felt":{"ante":-1}}},"3":{"settled":{"net_antes":15,"by_felt":{"ante":0},"by_figure":{"ante":45000,"jackpot":10000}}}}},"covered":[[1,"ante"],[3,"ante"],[1,"raise"],[3,"raise"]],"deal":{"cards":["Qh","Jc","Tc","9c","Qc","8c","Td","9d","7c","5d","Th","5h","7s","4d","4c","2s","3d","3s","8h","Kd"],"drawn_ms":[372,536,699,865,1037,1201,1365,1530,1696,1859,2031,2197,2362,2526,2689,2855,3020,3184,3348,3519]},"pricing":{"calculations":{"main":{"opening":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000},"entries":[{"kind":"contribution","meter":70000000,"reserve":4000000}],"awards":{"3":10000},"closing":{"meter":1000105000000,"reserve":6000000,"floor":1000000000000,"opening":1000000000000,"contributions":111000000}}},"prices":{"main":{"3":10000}}},"timeline":[[0,"deal",0,"",""],[187,"lifted",2,"jackpot",""],[349,"lifted",3,"jackpot",""],[3725,"lifted",2,"ante",""],[3888,"placed",1,"raise",""],[4053,"placed",3,"raise",""],[4107,"reveal",0,"",""],[4173,"key",0,"on",""],[4215,"key",0,"off",""],[4331,"paid",3,"",""],[4406,"paid",1,"",""],[4406,"end",0,"",""],[5248,"key",0,"off",""],[5289,"key",0,"on",""],[5301,"supervisor",3,"correct_card",""],[5301,"corrected",3,"card 5: 4s to 8h",""],[5343,"key",0,"off",""]],"revealed":true,"slips":[{"number":"T1-2-1-79EB940A","pay":{"seat":3,"source":"main","amount":10000,"hand":"full_house","cards":["Tc","Td","Th","4c","4s"]}}],"played":{"kind":"round","arithmetic":1,"number":2,"id":"3c344c4189eb2f1e7bd5d47e","revision":0,"rules":1,"status":"settled","started_ms":1782932404058,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":1,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":1000,"net":5000,"net_antes":5,"raise_odds":2},{"seat":2,"cards":["Jc","8c","5d","4d","3s"],"hand":"high_card","outcome":"fold","ante":2000,"net":-2000,"net_antes":-1,"side_bets":["jackpot"]},{"seat":3,"cards":["Tc","Td","Th","4c","4s"],"hand":"full_house","outcome":"win","ante":3000,"net":45000,"net_antes":15,"raise_odds":7,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"main","amount":10000,"prize_status":"won"}]}],"meters":{"main":1000105},"totals":{"wagers":3,"wagered":300,"hits":1,"won":10000},"drawn_ms":[372,536,699,865,1037,1201,1365,1530,1696,1859,2031,2197,2362,2526,2689,2855,3020,3184,3348,3519],"timeline":[[0,"deal",0,"",""],[187,"lifted",2,"jackpot",""],[349,"lifted",3,"jackpot",""],[3725,"lifted",2,"ante",""],[3888,"placed",1,"raise",""],[4053,"placed",3,"raise",""],[4107,"reveal",0,"",""],[4173,"key",0,"on",""],[4215,"key",0,"off",""],[4331,"paid",3,"",""],[4406,"paid",1,"",""],[4406,"end",0,"",""]],"openings":{"main":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000}}}},"totals":{"wagers":3,"wagered":300,"hits":1,"won":10000}},"standing":{"antes":{"1":1000,"2":2000,"3":3000}},"holds":{"paused":"amendment"},"clock":{"latest_ms":1782932409411}}',X'21B87699E249981905330B82815E133EACE78820BA6E26C95318F8BCB47B1765',62);
  INSERT INTO "state" VALUES(2,15,X'C91E7C16A4A12536C495712B767F6DB1DBC60DF256B7A04EE7ADCC7F5F0A2510',0,X'','{"id":"f5b165224a58b791df6af1d8","game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"rules":1,"jackpot":{"own":{"main":{"meter":1000105000000,"reserve":6000000,"floor":1000000000000,"opening":1000000000000,"contributions":111000000}}},"turn":9,"rounds":{"finished":2,"last":{"number":2,"id":"3c344c4189eb2f1e7bd5d47e","rules":1,"arithmetic":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"linked":false,"started_ms":1782932404058,"wagers":{"1":{"ante":1000,"decision":"raise"},"2":{"ante":2000,"side_bets":["jackpot"],"decision":"fold"},"3":{"ante":3000,"side_bets":["jackpot"],"decision":"raise"}},"accounts":{"seats":{"1":{"settled":{"net_antes":5,"by_felt":{"ante":0},"by_figure":{"ante":5000}}},"2":{"settled":{"net_antes":-1,"by_felt":{"ante":-1}}},"3":{"settled":{"net_antes":15,"by_felt":{"ante":0},"by_figure":{"ante":45000,"jackpot":10000}}}}},"covered":[[1,"ante"],[3,"ante"],[1,"raise"],[3,"raise"]],"deal":{"cards":["Qh","Jc","Tc","9c","Qc","8c","Td","9d","7c","5d","Th","5h","7s","4d","4c","2s","3d","3s","4s","Kd"],"drawn_ms":[372,536,699,865,1037,1201,1365,1530,1696,1859,2031,2197,2362,2526,2689,2855,3020,3184,3348,3519]},"pricing":{"calculations":{"main":{"opening":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000},"entries":[{"kind":"contribution","meter":70000000,"reserve":4000000}],"awards":{"3":10000},"closing":{"meter":1000105000000,"reserve":6000000,"floor":1000000000000,"opening":1000000000000,"contributions":111000000}}},"prices":{"main":{"3":10000}}},"timeline":[[0,"deal",0,"",""],[187,"lifted",2,"jackpot",""],[349,"lifted",3,"jackpot",""],[3725,"lifted",2,"ante",""],[3888,"placed",1,"raise",""],[4053,"placed",3,"raise",""],[4107,"reveal",0,"",""],[4173,"key",0,"on",""],[4215,"key",0,"off",""],[4331,"paid",3,"",""],[4406,"paid",1,"",""],[4406,"end",0,"",""]],"revealed":true,"result":{"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":{"1":{"seat":1,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":1000,"net":5000,"net_antes":5,"raise_odds":2},"2":{"seat":2,"cards":["Jc","8c","5d","4d","3s"],"hand":"high_card","outcome":"fold","ante":2000,"net":-2000,"net_antes":-1,"side_bets":["jackpot"]},"3":{"seat":3,"cards":["Tc","Td","Th","4c","4s"],"hand":"full_house","outcome":"win","ante":3000,"net":45000,"net_antes":15,"raise_odds":7,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"main","amount":10000,"prize_status":"won"}]}}},"screens":[0,3,1],"screen":3,"slips":[{"number":"T1-2-1-79EB940A","pay":{"seat":3,"source":"main","amount":10000,"hand":"full_house","cards":["Tc","Td","Th","4c","4s"]}}],"played":{"kind":"round","arithmetic":1,"number":2,"id":"3c344c4189eb2f1e7bd5d47e","revision":0,"rules":1,"status":"settled","started_ms":1782932404058,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":1,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":1000,"net":5000,"net_antes":5,"raise_odds":2},{"seat":2,"cards":["Jc","8c","5d","4d","3s"],"hand":"high_card","outcome":"fold","ante":2000,"net":-2000,"net_antes":-1,"side_bets":["jackpot"]},{"seat":3,"cards":["Tc","Td","Th","4c","4s"],"hand":"full_house","outcome":"win","ante":3000,"net":45000,"net_antes":15,"raise_odds":7,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"main","amount":10000,"prize_status":"won"}]}],"meters":{"main":1000105},"totals":{"wagers":3,"wagered":300,"hits":1,"won":10000},"drawn_ms":[372,536,699,865,1037,1201,1365,1530,1696,1859,2031,2197,2362,2526,2689,2855,3020,3184,3348,3519],"timeline":[[0,"deal",0,"",""],[187,"lifted",2,"jackpot",""],[349,"lifted",3,"jackpot",""],[3725,"lifted",2,"ante",""],[3888,"placed",1,"raise",""],[4053,"placed",3,"raise",""],[4107,"reveal",0,"",""],[4173,"key",0,"on",""],[4215,"key",0,"off",""],[4331,"paid",3,"",""],[4406,"paid",1,"",""],[4406,"end",0,"",""]],"openings":{"main":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000}}}},"totals":{"wagers":3,"wagered":300,"hits":1,"won":10000}},"standing":{"antes":{"1":1000,"2":2000,"3":3000}},"holds":{},"clock":{"latest_ms":1782932409200}}',X'61E349B9EF14CA2E2596278F636F7FBD664AD14461D77734DE58DC84E6B5697B',0);
