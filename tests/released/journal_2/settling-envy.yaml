stopped:
  how: cleanly
  state: settling
  alarms: []
  lcd: ['SEAT 1 ANTE 10.00   ', 'Qh Qc 7c 7s 3d   2:1', 'PAY 50.00           ', 'JACKPOT PAY 25.00   ']
config:
  jackpot:
    envy: {four_of_a_kind: 25}
felt: [1 ante, 1 raise, 3 ante, 3 raise]
key_on: false
orders_before: ['seat 3: ante +1230.00', 'seat 3: jackpot +500.00']
put_back_before: []
verdict: {ok: true, records: 11, rounds: 1, head: '11:4a4c19cc098c66876364e87434dba831c79aaf060c40c5cbb86366a0ec24cc7c', losses: 0}
totals:
  head: 11:4a4c19cc098c66876364e87434dba831c79aaf060c40c5cbb86366a0ec24cc7c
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
  meters: {main: 1000140}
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
    3:
      ante: 3000
      side_bets: [jackpot]
stoppages: []
finish: [settle]
orders: ['seat 1: ante +50.00', 'seat 1: jackpot +25.00']
questioned: [seat 1, 'seat 1: ante +50.00', 'seat 1: jackpot +25.00']
put_back: []
lasting_slips: [T1-2-2-5CEEF62E, T1-2-1-CC47E9A7]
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
  meter: '10001.40'
  meters: {main: '10001.40'}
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
    jackpot_bet: true
    jackpot_won: '25.00'
    awards:
    - {from: envy, amount: '25.00'}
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
    cards: [6c, 6d, 6h, 6s, 2c]
    hand: four_of_a_kind
    outcome: win
    ante: '30.00'
    net: '1230.00'
    net_antes: 41
    jackpot_bet: true
    jackpot_won: '500.00'
    awards:
    - {from: main, amount: '500.00'}
- type: round
  round: 3
  dealer_name: ''
  status: settled
  meter: '10001.75'
  meters: {main: '10001.75'}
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
             1                  11 4a4c19cc098c66876364e87434dba831c79aaf060c40c5cbb86366a0ec24cc7c                  19                  59               57344 2a6cc761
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
  INSERT INTO "records" VALUES(10,1782932403187,NULL,'started','{"kind":"started","version":"0.2.0","software_digest":"a3058acbcd904473b1c6dd97452dcc89ad542f1279e7f4070cc8a001ab8428ca","settings_digest":"38b1ecde164f975f6f608a9eea7166268ad77506824e2ccb30546f86640e7c10","table":{"id":"T1","language":"en","timezone":"UTC","day_starts_minutes":360},"state":"betting","turn":4}',X'7FAB99A44FAAAC0F1E8591A313F231A79E110A3D8581A666C3A9740EC3B0B2A6');
  INSERT INTO "records" VALUES(11,1782932403187,NULL,'rules','{"kind":"rules","number":2,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{"four_of_a_kind":2500}}}}',X'4A4C19CC098C66876364E87434DBA831C79AAF060C40C5CBB86366A0EC24CC7C');
  INSERT INTO "records" VALUES(12,1782932404406,2,'locked','{"kind":"locked","seats":[1,2,3],"jackpot":[1,2,3]}',X'D92A36DB300E5AE26C901002032D402A1BE5AB15B11B74AFE276A6F3794F6D65');
  INSERT INTO "records" VALUES(13,1782932408657,2,'ledger','{"kind":"ledger","cause":"round","entries":[{"kind":"contribution","meter":105000000,"reserve":6000000}],"pool":{"meter":1000140000000,"reserve":8000000,"floor":1000000000000,"opening":1000000000000,"contributions":148000000}}',X'5CA1B96A7F57AD7F25439A7F16782DCA75AAC9372367AE10007B6E6177F368A3');
  INSERT INTO "records" VALUES(14,1782932408731,2,'key','{"kind":"key","on":true}',X'1E6A942CDAB1488A242978C8FA710B8F8BF1EA8693380FE82AC76ACF39F58BAF');
  INSERT INTO "records" VALUES(15,1782932408772,2,'prize_confirmed','{"kind":"prize_confirmed","seat":3,"hand":"four_of_a_kind","amount":50000}',X'D95B0EBD7775512040D106D1E264A9688F42604BC69D0E6F37EBED0A19C7F7FB');
  INSERT INTO "records" VALUES(16,1782932408772,2,'slip','{"kind":"slip","number":"T1-2-1-CC47E9A7","pay":{"seat":1,"source":"envy","amount":2500},"round_id":"3c344c4189eb2f1e7bd5d47e","rules":2,"started_ms":1782932404406,"ante":1000,"raised":true}',X'632EB9706719CE089275C4052A512E92C4DECE1BD3550C2649ABAD1D25411215');
  INSERT INTO "records" VALUES(17,1782932408772,2,'slip','{"kind":"slip","number":"T1-2-2-5CEEF62E","pay":{"seat":3,"source":"main","amount":50000,"hand":"four_of_a_kind","cards":["6c","6d","6h","6s","2c"]},"round_id":"3c344c4189eb2f1e7bd5d47e","rules":2,"started_ms":1782932404406,"ante":3000,"raised":true,"meter_before":1000035,"meter_after":1000140,"ruled":true}',X'A4ED8F6D23C5B052191D5F908DE9008829F61FB920F31F639CAF9375BF5024D7');
  INSERT INTO "records" VALUES(18,1782932408846,2,'key','{"kind":"key","on":false}',X'45C8EA67400848C660A236BFBBA8D100561AFD6E9665BA898170711602FA28D6');
  INSERT INTO "records" VALUES(19,1782932408995,2,'stopped','{"kind":"stopped"}',X'19D05CA49AC87CFED531FCE47EF01C7D17D3DBD989305A2F310BD7E39AA8B334');
  INSERT INTO "state" VALUES(1,19,X'19D05CA49AC87CFED531FCE47EF01C7D17D3DBD989305A2F310BD7E39AA8B334',0,X'2C84883C7DA50986CD91F5CB82A30997E4DD000476629C584D0D17229B3CD394','{"id":"f5b165224a58b791df6af1d8","game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{"four_of_a_kind":2500}}},"rules":2,"jackpot":{"own":{"main":{"meter":1000140000000,"reserve":8000000,"floor":1000000000000,"opening":1000000000000,"contributions":148000000}}},"phase":"settling","turn":9,"rounds":{"finished":1,"current":{"number":2,"id":"3c344c4189eb2f1e7bd5d47e","rules":2,"arithmetic":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{"four_of_a_kind":2500}}},"linked":false,"started_ms":1782932404406,"wagers":{"1":{"ante":1000,"side_bets":["jackpot"],"decision":"raise"},"2":{"ante":2000,"side_bets":["jackpot"],"decision":"fold"},"3":{"ante":3000,"side_bets":["jackpot"],"decision":"raise","rulings":{"main":{"hand":"four_of_a_kind","confirmed":50000}}}},"accounts":{"seats":{"1":{},"2":{"settled":{"net_antes":-1,"by_felt":{"ante":-1}}},"3":{"settled":{"net_antes":41,"by_felt":{"ante":0},"by_figure":{"ante":123000,"jackpot":50000}}}},"displayed":{"seat":1,"position":{"net_antes":5,"by_felt":{"ante":0},"by_figure":{"ante":5000,"jackpot":2500}},"ante":1000}},"covered":[[1,"ante"],[3,"ante"],[1,"raise"],[3,"raise"]],"deal":{"cards":["Qh","Jc","6c","9c","Qc","8c","6d","9d","7c","5d","6h","5h","7s","4d","6s","2s","3d","3s","2c","Kd"],"drawn_ms":[536,700,863,1029,1194,1360,1523,1689,1854,2018,2190,2355,2521,2684,2848,3013,3179,3343,3506,3672]},"pricing":{"calculations":{"main":{"opening":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000},"entries":[{"kind":"contribution","meter":105000000,"reserve":6000000}],"awards":{"3":50000},"closing":{"meter":1000140000000,"reserve":8000000,"floor":1000000000000,"opening":1000000000000,"contributions":148000000}}},"prices":{"main":{"3":50000}}},"timeline":[[0,"deal",0,"",""],[190,"lifted",1,"jackpot",""],[351,"lifted",2,"jackpot",""],[513,"lifted",3,"jackpot",""],[3869,"lifted",2,"ante",""],[4032,"placed",1,"raise",""],[4196,"placed",3,"raise",""],[4251,"reveal",0,"",""],[4325,"key",0,"on",""],[4366,"confirmed",3,"four_of_a_kind",""],[4440,"key",0,"off",""],[4557,"paid",3,"",""]],"revealed":true,"result":{"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":{"1":{"seat":1,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":1000,"net":5000,"net_antes":5,"raise_odds":2,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"envy","amount":2500}]},"2":{"seat":2,"cards":["Jc","8c","5d","4d","3s"],"hand":"high_card","outcome":"fold","ante":2000,"net":-2000,"net_antes":-1,"side_bets":["jackpot"]},"3":{"seat":3,"cards":["6c","6d","6h","6s","2c"],"hand":"four_of_a_kind","outcome":"win","ante":3000,"net":123000,"net_antes":41,"raise_odds":20,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"main","amount":50000,"prize_status":"won"}]}}},"screens":[0,3,1],"screen":2,"slips":[{"number":"T1-2-1-CC47E9A7","pay":{"seat":1,"source":"envy","amount":2500}},{"number":"T1-2-2-5CEEF62E","pay":{"seat":3,"source":"main","amount":50000,"hand":"four_of_a_kind","cards":["6c","6d","6h","6s","2c"]}}]},"totals":{"wagers":1,"wagered":100,"hits":0,"won":0}},"standing":{"antes":{"1":1000,"2":2000,"3":3000}},"holds":{},"clock":{"latest_ms":1782932408995}}',X'3E738C716F7168C1C5F0EDB46434F3D7877DF801186FEAE8A549CBC2713A91B3',59);
  INSERT INTO "state" VALUES(2,11,X'4A4C19CC098C66876364E87434DBA831C79AAF060C40C5CBB86366A0EC24CC7C',0,X'','{"id":"f5b165224a58b791df6af1d8","game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{"four_of_a_kind":2500}}},"rules":2,"jackpot":{"own":{"main":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000}}},"turn":4,"rounds":{"finished":1,"last":{"number":1,"id":"303e61cdc4bb86c3d1c42710","rules":1,"arithmetic":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"linked":false,"started_ms":1782932400544,"wagers":{"7":{"ante":7000,"side_bets":["jackpot"],"decision":"raise"}},"accounts":{"seats":{"7":{"settled":{"net_antes":5,"by_felt":{"ante":0},"by_figure":{"ante":35000}}}}},"covered":[[7,"ante"],[7,"raise"]],"deal":{"cards":["Qh","9c","Qc","9d","7c","5h","7s","2s","3d","Kd"],"drawn_ms":[210,376,541,707,872,1038,1203,1369,1534,1700]},"pricing":{"calculations":{"main":{"opening":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000},"entries":[{"kind":"contribution","meter":35000000,"reserve":2000000}],"awards":{},"closing":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000}}},"prices":{"main":{}}},"timeline":[[0,"deal",0,"",""],[187,"lifted",7,"jackpot",""],[1893,"placed",7,"raise",""],[1947,"reveal",0,"",""],[2082,"key",0,"on",""],[2123,"key",0,"off",""],[2243,"paid",7,"",""],[2243,"end",0,"",""]],"revealed":true,"result":{"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":{"7":{"seat":7,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":7000,"net":35000,"net_antes":5,"raise_odds":2,"side_bets":["jackpot"]}}},"screens":[0,7],"screen":2,"played":{"kind":"round","arithmetic":1,"number":1,"id":"303e61cdc4bb86c3d1c42710","revision":0,"rules":1,"status":"settled","started_ms":1782932400544,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":7,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":7000,"net":35000,"net_antes":5,"raise_odds":2,"side_bets":["jackpot"]}],"meters":{"main":1000035},"totals":{"wagers":1,"wagered":100,"hits":0,"won":0},"drawn_ms":[210,376,541,707,872,1038,1203,1369,1534,1700],"timeline":[[0,"deal",0,"",""],[187,"lifted",7,"jackpot",""],[1893,"placed",7,"raise",""],[1947,"reveal",0,"",""],[2082,"key",0,"on",""],[2123,"key",0,"off",""],[2243,"paid",7,"",""],[2243,"end",0,"",""]],"openings":{"main":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000}}}},"totals":{"wagers":1,"wagered":100,"hits":0,"won":0}},"standing":{"antes":{"7":7000,"1":1000,"2":2000,"3":3000}},"holds":{},"clock":{"latest_ms":1782932403187}}',X'2C84883C7DA50986CD91F5CB82A30997E4DD000476629C584D0D17229B3CD394',0);
