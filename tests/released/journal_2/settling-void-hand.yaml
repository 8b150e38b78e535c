stopped:
  how: cleanly
  state: settling
  alarms: []
  lcd: ['SEAT 3 VOID         ', 'RETURN ANTE, RAISE  ', 'RETURN JACKPOT BET  ', 'PRESS NEXT          ']
config: {}
felt: [1 ante, 1 raise, 3 ante, 3 raise]
key_on: false
orders_before: []
put_back_before: []
verdict: {ok: true, records: 8, rounds: 1, head: '8:b75e010553b522cd4af0e97a7d4e4015972c44dbaf501885f536b0e70ac00da2', losses: 0}
totals:
  head: 8:b75e010553b522cd4af0e97a7d4e4015972c44dbaf501885f536b0e70ac00da2
  play: {rounds: 1, void_rounds: 0, hands: 1, antes: '70.00', handle: '210.00', win: '-350.00', unknown_hands: 0}
  jackpot: {wagers: 1, wagered: '1.00', hits: 0, won: '0.00', house_paid: '0.00', envy: '0.00', overflow: '0.00', open_prizes: 0}
slips:
  slips: []
  envy_slips: []
  cancelled_slips: []
standing:
  round: 2
  cards_drawn: 20
  closed: false
  amending: false
  no_shoe: false
  dealer_name: ''
  ante_limits: [500, 50000]
  meters: {main: 1000070}
  dropped_levels: {}
  approvals: 0
  open_prizes: []
  seats:
    1: {ante: 1000}
    2:
      ante: 2000
      side_bets: [jackpot]
    3: {ante: 3000}
stoppages: []
finish: [settle]
orders: ['seat 3: ante returned', 'seat 3: jackpot returned', 'seat 1: ante +50.00']
questioned: [seat 3, 'seat 3: jackpot returned']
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
    outcome: void
    ante: '30.00'
    net: '0.00'
    net_antes: 0
    jackpot_bet: true
    jackpot_won: '0.00'
    awards: []
- type: round
  round: 3
  dealer_name: ''
  status: settled
  meter: '10001.05'
  meters: {main: '10001.05'}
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
             1                   8 b75e010553b522cd4af0e97a7d4e4015972c44dbaf501885f536b0e70ac00da2                  16                  57               57344 1e6364a3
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
  INSERT INTO "records" VALUES(10,1782932407663,2,'key','{"kind":"key","on":true}',X'DE318C709CC72EEEFD6D4B62B2CEF645ED08EF93386A99523C01088E53417C7C');
  INSERT INTO "records" VALUES(11,1782932407686,2,'supervisor','{"kind":"supervisor","action":{"action":"void_hand","seat":3,"reason":"other"}}',X'580A74B9B1947D4977E0B3EBEFE655D54D2F338BDE9EAB03E81C8CEC72BF901A');
  INSERT INTO "records" VALUES(12,1782932407728,2,'key','{"kind":"key","on":false}',X'E63318A3F9D5AD75EE35BF1D5602B9305FCCE89897D5FAA55EFD08434A74BDA1');
  INSERT INTO "records" VALUES(13,1782932407781,2,'key','{"kind":"key","on":true}',X'D18567CDB00BD13F9EDDDBB4A1A6610ADF04C13B809B88DE06FAA28130F1BD2A');
  INSERT INTO "records" VALUES(14,1782932407834,2,'key','{"kind":"key","on":false}',X'99815D4BA7107317C099E7C40643981A1C653E1F8B80545291963C1D95AEF895');
  INSERT INTO "records" VALUES(15,1782932408386,2,'ledger','{"kind":"ledger","cause":"round","entries":[{"kind":"contribution","meter":35000000,"reserve":2000000}],"pool":{"meter":1000070000000,"reserve":4000000,"floor":1000000000000,"opening":1000000000000,"contributions":74000000}}',X'6C173E2D24B047FCBBEB8FDDF965EB03341F375CA55FF86934841440C71BF9F9');
  INSERT INTO "records" VALUES(16,1782932408495,2,'stopped','{"kind":"stopped"}',X'641253E7F2DEA3FDA0CCBF0D53E9B54D6BABCD8F0C79177D938748899A34EAC7');
  INSERT INTO "state" VALUES(1,16,X'641253E7F2DEA3FDA0CCBF0D53E9B54D6BABCD8F0C79177D938748899A34EAC7',0,X'76E3DC66942AA4259F8B1C8EF9085B27FCE61E7BD864CE6C7C09F8AA970E0CD7','{"id":"f5b165224a58b791df6af1d8","game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"rules":1,"jackpot":{"own":{"main":{"meter":1000070000000,"reserve":4000000,"floor":1000000000000,"opening":1000000000000,"contributions":74000000}}},"phase":"settling","turn":8,"rounds":{"finished":1,"current":{"number":2,"id":"3c344c4189eb2f1e7bd5d47e","rules":1,"arithmetic":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"linked":false,"started_ms":1782932404058,"wagers":{"1":{"ante":1000,"decision":"raise"},"2":{"ante":2000,"side_bets":["jackpot"],"decision":"fold"},"3":{"ante":3000,"side_bets":["jackpot"],"void":true}},"accounts":{"seats":{"1":{},"2":{"settled":{"net_antes":-1,"by_felt":{"ante":-1}}},"3":{}},"displayed":{"seat":3,"position":{"by_felt":{"ante":0},"returned":["jackpot"]},"ante":3000}},"covered":[[1,"ante"],[3,"ante"],[1,"raise"],[3,"raise"]],"deal":{"cards":["Qh","Jc","Tc","9c","Qc","8c","Td","9d","7c","5d","Th","5h","7s","4d","4c","2s","3d","3s","4s","Kd"],"drawn_ms":[372,536,699,865,1037,1201,1365,1530,1696,1859,2031,2197,2362,2526,2689,2855,3020,3184,3348,3519]},"pricing":{"calculations":{"main":{"opening":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000},"entries":[{"kind":"contribution","meter":35000000,"reserve":2000000}],"awards":{},"closing":{"meter":1000070000000,"reserve":4000000,"floor":1000000000000,"opening":1000000000000,"contributions":74000000}}},"prices":{"main":{}}},"timeline":[[0,"deal",0,"",""],[187,"lifted",2,"jackpot",""],[349,"lifted",3,"jackpot",""],[3605,"key",0,"on",""],[3628,"supervisor",3,"void_hand",""],[3670,"key",0,"off",""],[3723,"key",0,"on",""],[3776,"key",0,"off",""],[3949,"lifted",2,"ante",""],[4113,"placed",1,"raise",""],[4287,"placed",3,"raise",""],[4328,"reveal",0,"",""]],"revealed":true,"result":{"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":{"1":{"seat":1,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":1000,"net":5000,"net_antes":5,"raise_odds":2},"2":{"seat":2,"cards":["Jc","8c","5d","4d","3s"],"hand":"high_card","outcome":"fold","ante":2000,"net":-2000,"net_antes":-1,"side_bets":["jackpot"]},"3":{"seat":3,"cards":["Tc","Td","Th","4c","4s"],"hand":"full_house","outcome":"void","ante":3000,"net":0,"net_antes":0,"side_bets":["jackpot"]}}},"screens":[0,3,1],"screen":1},"totals":{"wagers":1,"wagered":100,"hits":0,"won":0}},"standing":{"antes":{"1":1000,"2":2000,"3":3000}},"holds":{},"clock":{"latest_ms":1782932408495}}',X'F71E7CCD6D10B3584E4DC568FE795FBF117FB0AEBA5CE5792C4CE6BCA4F1B69E',57);
  INSERT INTO "state" VALUES(2,8,X'B75E010553B522CD4AF0E97A7D4E4015972C44DBAF501885F536B0E70AC00DA2',0,X'','{"id":"f5b165224a58b791df6af1d8","game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"rules":1,"jackpot":{"own":{"main":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000}}},"turn":4,"rounds":{"finished":1,"last":{"number":1,"id":"303e61cdc4bb86c3d1c42710","rules":1,"arithmetic":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"linked":false,"started_ms":1782932400544,"wagers":{"7":{"ante":7000,"side_bets":["jackpot"],"decision":"raise"}},"accounts":{"seats":{"7":{"settled":{"net_antes":5,"by_felt":{"ante":0},"by_figure":{"ante":35000}}}}},"covered":[[7,"ante"],[7,"raise"]],"deal":{"cards":["Qh","9c","Qc","9d","7c","5h","7s","2s","3d","Kd"],"drawn_ms":[210,376,541,707,872,1038,1203,1369,1534,1700]},"pricing":{"calculations":{"main":{"opening":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000},"entries":[{"kind":"contribution","meter":35000000,"reserve":2000000}],"awards":{},"closing":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000}}},"prices":{"main":{}}},"timeline":[[0,"deal",0,"",""],[187,"lifted",7,"jackpot",""],[1893,"placed",7,"raise",""],[1947,"reveal",0,"",""],[2082,"key",0,"on",""],[2123,"key",0,"off",""],[2243,"paid",7,"",""],[2243,"end",0,"",""]],"revealed":true,"result":{"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":{"7":{"seat":7,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":7000,"net":35000,"net_antes":5,"raise_odds":2,"side_bets":["jackpot"]}}},"screens":[0,7],"screen":2,"played":{"kind":"round","arithmetic":1,"number":1,"id":"303e61cdc4bb86c3d1c42710","revision":0,"rules":1,"status":"settled","started_ms":1782932400544,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":7,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":7000,"net":35000,"net_antes":5,"raise_odds":2,"side_bets":["jackpot"]}],"meters":{"main":1000035},"totals":{"wagers":1,"wagered":100,"hits":0,"won":0},"drawn_ms":[210,376,541,707,872,1038,1203,1369,1534,1700],"timeline":[[0,"deal",0,"",""],[187,"lifted",7,"jackpot",""],[1893,"placed",7,"raise",""],[1947,"reveal",0,"",""],[2082,"key",0,"on",""],[2123,"key",0,"off",""],[2243,"paid",7,"",""],[2243,"end",0,"",""]],"openings":{"main":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000}}}},"totals":{"wagers":1,"wagered":100,"hits":0,"won":0}},"standing":{"antes":{"7":7000,"1":1000,"2":2000,"3":3000}},"holds":{},"clock":{"latest_ms":1782932402787}}',X'76E3DC66942AA4259F8B1C8EF9085B27FCE61E7BD864CE6C7C09F8AA970E0CD7',0);
