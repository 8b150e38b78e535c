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
verdict: {ok: true, records: 11, rounds: 1, head: '11:1b46ea3412e0ced6f76c543e3f5604fd67597d5a0d51997e50669a61fa06887c', losses: 0}
totals:
  head: 11:1b46ea3412e0ced6f76c543e3f5604fd67597d5a0d51997e50669a61fa06887c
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
stoppages: []
finish: [settle]
orders: ['seat 3: ante +330.00', 'seat 3: jackpot +100.00', 'seat 1: ante +50.00']
questioned: [seat 3, 'seat 3: ante +330.00', 'seat 3: jackpot +100.00']
put_back: []
lasting_slips: [T1-2-1-79EB940A]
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
    net: '330.00'
    net_antes: 15
    jackpot_bet: true
    jackpot_won: '100.00'
    awards:
    - {from: main, amount: '100.00'}
    capped: true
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
    net: '340.00'
    net_antes: 15
    jackpot_bet: true
    jackpot_won: '100.00'
    awards:
    - {from: main, amount: '100.00'}
    capped: true
files:
  journal.witness: |2
             1                  11 1b46ea3412e0ced6f76c543e3f5604fd67597d5a0d51997e50669a61fa06887c                  15                  54               57344 dc58dd8e
  slips.printed: |
    {"since":0,"printed":[]}
    daf431bdc6fb12c22b713b5215270ae71bca370c1c13fb00ba9cf0b5877625b1
format: 2
header: PRAGMA page_size = 8192; PRAGMA application_id = 1398035274; PRAGMA user_version = 2; PRAGMA journal_mode = wal;
bytes: 73728
has_log: false
shared_records: 8
journal: |
  INSERT INTO "records" VALUES(9,1782932403168,NULL,'stopped','{"kind":"stopped"}',X'B9E93DB0894F6C746C5FD2FE822E638F74086C16C6D33223A176A8960DDEA8EF');
  INSERT INTO "records" VALUES(10,1782932403187,NULL,'started','{"kind":"started","version":"0.2.0","software_digest":"a3058acbcd904473b1c6dd97452dcc89ad542f1279e7f4070cc8a001ab8428ca","settings_digest":"4902af1a0543f82f46baaa5201e8b529d7513742ef08d1ee5f417688fe29feb9","table":{"id":"T1","language":"en","timezone":"UTC","day_starts_minutes":360},"state":"betting","turn":4}',X'F529967536230D475F4DF69804E07D5838C942E83763BD4C329EAB219A860756');
  INSERT INTO "records" VALUES(11,1782932403187,NULL,'rules','{"kind":"rules","number":2,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":30000,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}}}',X'1B46EA3412E0CED6F76C543E3F5604FD67597D5A0D51997E50669A61FA06887C');
  INSERT INTO "records" VALUES(12,1782932404243,2,'locked','{"kind":"locked","seats":[1,2,3],"jackpot":[2,3]}',X'0C71ADE095277303D8A80F4923A068BF7298E60B29680FAB34B960BA7B218F3A');
  INSERT INTO "records" VALUES(13,1782932408329,2,'ledger','{"kind":"ledger","cause":"round","entries":[{"kind":"contribution","meter":70000000,"reserve":4000000}],"pool":{"meter":1000105000000,"reserve":6000000,"floor":1000000000000,"opening":1000000000000,"contributions":111000000}}',X'61832805D71B128FF79B17BD7EE0CAA8AB5B4239AFBF1306C84B4E34A901A43A');
  INSERT INTO "records" VALUES(14,1782932408329,2,'slip','{"kind":"slip","number":"T1-2-1-79EB940A","pay":{"seat":3,"source":"main","amount":10000,"hand":"full_house","cards":["Tc","Td","Th","4c","4s"]},"round_id":"3c344c4189eb2f1e7bd5d47e","rules":2,"started_ms":1782932404243,"ante":3000,"raised":true,"meter_before":1000035,"meter_after":1000105}',X'94D9F7A23E421B372429567F601D9C769633A716638A252F71F09FDBA2776DE9');
  INSERT INTO "records" VALUES(15,1782932408441,2,'stopped','{"kind":"stopped"}',X'9540FAA4A535E621C2C7C384DFB37304996D6A28F4C61371A9AE3A17491FED46');
  INSERT INTO "state" VALUES(1,15,X'9540FAA4A535E621C2C7C384DFB37304996D6A28F4C61371A9AE3A17491FED46',0,X'642AD32B1F31C3C2CA63F91F77F11EFBBA991301DB37B49C4DB4E666CAE75640','{"id":"f5b165224a58b791df6af1d8","game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":30000,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"rules":2,"jackpot":{"own":{"main":{"meter":1000105000000,"reserve":6000000,"floor":1000000000000,"opening":1000000000000,"contributions":111000000}}},"phase":"settling","turn":7,"rounds":{"finished":1,"current":{"number":2,"id":"3c344c4189eb2f1e7bd5d47e","rules":2,"arithmetic":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":30000,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"linked":false,"started_ms":1782932404243,"wagers":{"1":{"ante":1000,"decision":"raise"},"2":{"ante":2000,"side_bets":["jackpot"],"decision":"fold"},"3":{"ante":3000,"side_bets":["jackpot"],"decision":"raise"}},"accounts":{"seats":{"1":{},"2":{"settled":{"net_antes":-1,"by_felt":{"ante":-1}}},"3":{}},"displayed":{"seat":3,"position":{"net_antes":15,"by_felt":{"ante":0},"by_figure":{"ante":33000,"jackpot":10000}},"ante":3000}},"covered":[[1,"ante"],[3,"ante"],[1,"raise"],[3,"raise"]],"deal":{"cards":["Qh","Jc","Tc","9c","Qc","8c","Td","9d","7c","5d","Th","5h","7s","4d","4c","2s","3d","3s","4s","Kd"],"drawn_ms":[372,536,699,865,1030,1194,1357,1523,1688,1852,2024,2190,2355,2519,2682,2848,3013,3177,3340,3506]},"pricing":{"calculations":{"main":{"opening":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000},"entries":[{"kind":"contribution","meter":70000000,"reserve":4000000}],"awards":{"3":10000},"closing":{"meter":1000105000000,"reserve":6000000,"floor":1000000000000,"opening":1000000000000,"contributions":111000000}}},"prices":{"main":{"3":10000}}},"timeline":[[0,"deal",0,"",""],[187,"lifted",2,"jackpot",""],[349,"lifted",3,"jackpot",""],[3701,"lifted",2,"ante",""],[3864,"placed",1,"raise",""],[4032,"placed",3,"raise",""],[4086,"reveal",0,"",""]],"revealed":true,"result":{"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":{"1":{"seat":1,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":1000,"net":5000,"net_antes":5,"raise_odds":2},"2":{"seat":2,"cards":["Jc","8c","5d","4d","3s"],"hand":"high_card","outcome":"fold","ante":2000,"net":-2000,"net_antes":-1,"side_bets":["jackpot"]},"3":{"seat":3,"cards":["Tc","Td","Th","4c","4s"],"hand":"full_house","outcome":"win","ante":3000,"net":33000,"net_antes":15,"raise_odds":7,"capped":true,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"main","amount":10000,"prize_status":"won"}]}}},"screens":[0,3,1],"screen":1,"slips":[{"number":"T1-2-1-79EB940A","pay":{"seat":3,"source":"main","amount":10000,"hand":"full_house","cards":["Tc","Td","Th","4c","4s"]}}]},"totals":{"wagers":1,"wagered":100,"hits":0,"won":0}},"standing":{"antes":{"1":1000,"2":2000,"3":3000}},"holds":{},"clock":{"latest_ms":1782932408441}}',X'3CB692D9EC96765251010F2DA5196B0FD7613F85E8B23F9A99C9B737C5C59C7F',54);
  INSERT INTO "state" VALUES(2,11,X'1B46EA3412E0CED6F76C543E3F5604FD67597D5A0D51997E50669A61FA06887C',0,X'','{"id":"f5b165224a58b791df6af1d8","game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":30000,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"rules":2,"jackpot":{"own":{"main":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000}}},"turn":4,"rounds":{"finished":1,"last":{"number":1,"id":"303e61cdc4bb86c3d1c42710","rules":1,"arithmetic":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"linked":false,"started_ms":1782932400544,"wagers":{"7":{"ante":7000,"side_bets":["jackpot"],"decision":"raise"}},"accounts":{"seats":{"7":{"settled":{"net_antes":5,"by_felt":{"ante":0},"by_figure":{"ante":35000}}}}},"covered":[[7,"ante"],[7,"raise"]],"deal":{"cards":["Qh","9c","Qc","9d","7c","5h","7s","2s","3d","Kd"],"drawn_ms":[210,376,541,707,872,1038,1203,1369,1534,1700]},"pricing":{"calculations":{"main":{"opening":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000},"entries":[{"kind":"contribution","meter":35000000,"reserve":2000000}],"awards":{},"closing":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000}}},"prices":{"main":{}}},"timeline":[[0,"deal",0,"",""],[187,"lifted",7,"jackpot",""],[1893,"placed",7,"raise",""],[1947,"reveal",0,"",""],[2082,"key",0,"on",""],[2123,"key",0,"off",""],[2243,"paid",7,"",""],[2243,"end",0,"",""]],"revealed":true,"result":{"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":{"7":{"seat":7,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":7000,"net":35000,"net_antes":5,"raise_odds":2,"side_bets":["jackpot"]}}},"screens":[0,7],"screen":2,"played":{"kind":"round","arithmetic":1,"number":1,"id":"303e61cdc4bb86c3d1c42710","revision":0,"rules":1,"status":"settled","started_ms":1782932400544,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":7,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":7000,"net":35000,"net_antes":5,"raise_odds":2,"side_bets":["jackpot"]}],"meters":{"main":1000035},"totals":{"wagers":1,"wagered":100,"hits":0,"won":0},"drawn_ms":[210,376,541,707,872,1038,1203,1369,1534,1700],"timeline":[[0,"deal",0,"",""],[187,"lifted",7,"jackpot",""],[1893,"placed",7,"raise",""],[1947,"reveal",0,"",""],[2082,"key",0,"on",""],[2123,"key",0,"off",""],[2243,"paid",7,"",""],[2243,"end",0,"",""]],"openings":{"main":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000}}}},"totals":{"wagers":1,"wagered":100,"hits":0,"won":0}},"standing":{"antes":{"7":7000,"1":1000,"2":2000,"3":3000}},"holds":{},"clock":{"latest_ms":1782932403187}}',X'642AD32B1F31C3C2CA63F91F77F11EFBBA991301DB37B49C4DB4E666CAE75640',0);
