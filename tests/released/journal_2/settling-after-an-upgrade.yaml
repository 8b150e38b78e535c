stopped:
  how: cleanly
  state: settling
  alarms: []
  lcd: ['DEALER PAIR         ', '9c 9d 5h 2s Kd      ', 'QUALIFIES           ', 'CHECK CARDS, NEXT   ']
config: {}
felt: [1 ante, 1 raise, 3 ante, 3 raise]
key_on: false
orders_before: []
put_back_before: []
verdict: {ok: true, records: 8, rounds: 1, head: '8:8723ec0052b390ad069100b16c33a6b9d40a8434351c5be8b6cd9f047aaa66fc', losses: 0}
totals:
  head: 8:8723ec0052b390ad069100b16c33a6b9d40a8434351c5be8b6cd9f047aaa66fc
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
orders: ['seat 3: ante -240.00', 'seat 3: jackpot -100.00', 'seat 1: ante +50.00']
questioned: [seat 1, 'seat 1: ante +50.00']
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
             1                   8 ----------------------------------------------------------------                  20                   7              139264 d44eb0c2
  slips.printed: |
    {"since":11,"printed":[]}
    ad7f57ef2d804a19922348a6a185d8e141c51003d2c3fa7ab0317b0abee204d9
format: 2
header: PRAGMA page_size = 8192; PRAGMA application_id = 1398035274; PRAGMA user_version = 2; PRAGMA journal_mode = wal;
bytes: 139264
has_log: false
shared_records: 0
journal: |
  INSERT INTO "records" VALUES(1,1782932400000,NULL,'rules','{"kind":"rules","number":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}}}',X'D1272F7406647181C2CAD7D6A521D320DE10E4AF5D98DA6EF917890030DD722C');
  INSERT INTO "records" VALUES(2,1782932400000,NULL,'ledger','{"kind":"ledger","cause":"opening","entries":[{"kind":"opening","meter":1000000000000}],"pool":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000}}',X'875D192FD76C3A0E77EF6B77D20A06C39C0B4992E11991DD65CFE8FAC8500B73');
  INSERT INTO "records" VALUES(3,1782932400000,NULL,'started','{"kind":"started","version":"0.1.0","software_digest":"9512dfd20af63349e5357ad48e8d5af5d526336bfa494dc5c02556e6cbb2fa2b","settings_digest":"ed78258e69e5d1aa7479074e021699987bbccf3d5c699f8b066a07e06cec444c","table":{"id":"T1","language":"en","timezone":"UTC","day_starts_minutes":360},"state":"betting"}',X'4501E5A0BE6A0499914A82A006FC232F02E9A70B61D63BE343A98E99B898E150');
  INSERT INTO "records" VALUES(4,1782932400544,1,'locked','{"kind":"locked","seats":[7],"jackpot":[7]}',X'2A1B4443BF8E7F7106F63ADAED29B22D4840082D63A8360204A06AABD4F1503A');
  INSERT INTO "records" VALUES(5,1782932402534,1,'ledger','{"kind":"ledger","cause":"round","entries":[{"kind":"contribution","meter":35000000,"reserve":2000000}],"pool":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000}}',X'AFB1E59EA69D8228B3DC9958769163E06C82726BC4E788C4B0AAA389FA165F1A');
  INSERT INTO "records" VALUES(6,1782932402683,1,'key','{"kind":"key","on":true}',X'C6098A1CCEF37A7BE2921ED013C57AC81AFFB44B0D4AD49408BD5FE1B87A7AD0');
  INSERT INTO "records" VALUES(7,1782932402725,1,'key','{"kind":"key","on":false}',X'84A96A751C9145F1D5DD2D5427082A09B5041E15843D9F91A82A01BB0842A734');
  INSERT INTO "records" VALUES(8,1782932402885,1,'round','{"kind":"round","number":1,"id":"303e61cdc4bb86c3d1c42710","revision":0,"rules":1,"status":"settled","started_ms":1782932400544,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":7,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":7000,"net":35000,"net_antes":5,"raise_odds":2,"jackpot_bet":true}],"meter":1000035,"totals":{"wagers":1,"wagered":100,"hits":0,"won":0},"drawn_ms":[252,417,583,748,914,1079,1245,1410,1576,1741],"timeline":[[0,"deal",0,"",""],[228,"lifted",7,"jackpot",""],[1935,"placed",7,"raise",""],[1990,"reveal",0,"",""],[2139,"key",0,"on",""],[2181,"key",0,"off",""],[2341,"paid",7,"",""],[2341,"end",0,"",""]],"opening":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000}}',X'8723EC0052B390AD069100B16C33A6B9D40A8434351C5BE8B6CD9F047AAA66FC');
  INSERT INTO "records" VALUES(9,1782932404197,2,'locked','{"kind":"locked","seats":[1,2,3],"jackpot":[2,3]}',X'B937C6F957E5BA3BCBE1B54922A7CC66259EA2BD6E1DFBF35A4B70F7AE3D732B');
  INSERT INTO "records" VALUES(10,1782932408329,2,'ledger','{"kind":"ledger","cause":"round","entries":[{"kind":"contribution","meter":70000000,"reserve":4000000}],"pool":{"meter":1000105000000,"reserve":6000000,"floor":1000000000000,"opening":1000000000000,"contributions":111000000}}',X'C52E9E6B0FA1154AA26A14DA8C51F7124AC587117CAA5BF8A4F18B7CE519B4A7');
  INSERT INTO "records" VALUES(11,1782932408636,2,'stopped','{"kind":"stopped"}',X'FFB72DF2959B774FF4D2FD12921E7728A2E7574B830B45507B291BCF44DBE688');
  INSERT INTO "records" VALUES(12,1782932430165,2,'started','{"kind":"started","version":"0.2.0","software_digest":"a3058acbcd904473b1c6dd97452dcc89ad542f1279e7f4070cc8a001ab8428ca","settings_digest":"3a5f5708c34ace503340ec87b76132021c55da077ba755337f5dac73df4c42dc","table":{"id":"T1","language":"en","timezone":"UTC","day_starts_minutes":360},"state":"settling","turn":8}',X'D5FE39683980AD7B6DF669081DC5E2FD4586A002CF7ECEC437B00A236C797964');
  INSERT INTO "records" VALUES(13,1782932430165,2,'slip','{"kind":"slip","number":"T1-2-1-79EB940A","pay":{"seat":3,"source":"main","amount":10000,"hand":"full_house","cards":["Tc","Td","Th","4c","4s"]},"round_id":"3c344c4189eb2f1e7bd5d47e","rules":1,"started_ms":1782932404197,"ante":3000,"raised":true,"meter_before":1000035,"meter_after":1000105}',X'6DB96747A2CCEEB0541F8D0ADE0C0C99FA53F7AC81EFCB8D990821544C845630');
  INSERT INTO "records" VALUES(14,1782932430363,2,'key','{"kind":"key","on":true}',X'07D866C6C2D99E1D54170BC1ADF9444060D510FFC37DDB000FC9F7C9DF80452C');
  INSERT INTO "records" VALUES(15,1782932430375,2,'supervisor','{"kind":"supervisor","action":{"action":"correct_card","seat":3,"position":5,"card":"8h","reason":"other"}}',X'12E22EBE129ABD01819F362CED443BE85DB3EFF6E7B12F8A027034C1419C4E39');
  INSERT INTO "records" VALUES(16,1782932430375,2,'slip_cancelled','{"kind":"slip_cancelled","number":"T1-2-1-79EB940A"}',X'A262ADE58316CE6AED7277BE46673EBD8E25B04E53482B75FD9211CBFB046527');
  INSERT INTO "records" VALUES(17,1782932430461,2,'key','{"kind":"key","on":false}',X'62CDF4A315A6CFA2270CC2F483FB930B7D7F503453D9D28E33B1ED0CB787BCD1');
  INSERT INTO "records" VALUES(18,1782932430502,2,'key','{"kind":"key","on":true}',X'6456D3258B3D6C180572A200DFC603CBC42E454D38CB53F079D98FB50A13A61C');
  INSERT INTO "records" VALUES(19,1782932430544,2,'key','{"kind":"key","on":false}',X'9A2D22AD2A29B9EC9A6AC1347721B627111732246D7F3EB4C5F03C8455CEB5F7');
  INSERT INTO "records" VALUES(20,1782932430554,2,'stopped','{"kind":"stopped"}',X'A122C7E08936FAB073B55AED01FACEBEFB3ED83A6409D974F02B228518810464');
  INSERT INTO "state" VALUES(1,20,X'A122C7E08936FAB073B55AED01FACEBEFB3ED83A6409D974F02B228518810464',0,X'B51F46409DAD7FAF59E899630B6124881359C410B9DC89267D99DFB48CBDC3E9','{"id":"f5b165224a58b791df6af1d8","game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"rules":1,"jackpot":{"own":{"main":{"meter":1000105000000,"reserve":6000000,"floor":1000000000000,"opening":1000000000000,"contributions":111000000}}},"phase":"settling","turn":9,"rounds":{"finished":1,"current":{"number":2,"id":"3c344c4189eb2f1e7bd5d47e","rules":1,"arithmetic":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"linked":false,"started_ms":1782932404197,"wagers":{"1":{"ante":1000,"decision":"raise"},"2":{"ante":2000,"side_bets":["jackpot"],"decision":"fold"},"3":{"ante":3000,"side_bets":["jackpot"],"decision":"raise"}},"accounts":{"seats":{"1":{"doubts":[{"net_antes":5,"by_felt":{"ante":0},"by_figure":{"ante":5000}}]},"2":{"settled":{"net_antes":-1,"by_felt":{"ante":-1}}},"3":{"settled":{"net_antes":15,"by_felt":{"ante":0},"by_figure":{"ante":45000,"jackpot":10000}}}}},"covered":[[1,"ante"],[3,"ante"],[1,"raise"],[3,"raise"]],"deal":{"cards":["Qh","Jc","Tc","9c","Qc","8c","Td","9d","7c","5d","Th","5h","7s","4d","4c","2s","3d","3s","8h","Kd"],"drawn_ms":[413,577,741,906,1071,1235,1399,1564,1730,1893,2066,2231,2397,2560,2724,2889,3055,3218,3387,3554]},"pricing":{"calculations":{"main":{"opening":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000},"entries":[{"kind":"contribution","meter":70000000,"reserve":4000000}],"awards":{},"closing":{"meter":1000105000000,"reserve":6000000,"floor":1000000000000,"opening":1000000000000,"contributions":111000000}}},"prices":{"main":{}}},"timeline":[[0,"deal",0,"",""],[228,"lifted",2,"jackpot",""],[390,"lifted",3,"jackpot",""],[3750,"lifted",2,"ante",""],[3914,"placed",1,"raise",""],[4078,"placed",3,"raise",""],[4132,"reveal",0,"",""],[4355,"paid",3,"",""],[25968,"restart",0,"",""],[26166,"key",0,"on",""],[26178,"supervisor",3,"correct_card",""],[26178,"corrected",3,"card 5: 4s to 8h",""],[26264,"key",0,"off",""],[26305,"key",0,"on",""],[26347,"key",0,"off",""]],"revealed":true,"result":{"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":{"1":{"seat":1,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":1000,"net":5000,"net_antes":5,"raise_odds":2},"2":{"seat":2,"cards":["Jc","8c","5d","4d","3s"],"hand":"high_card","outcome":"fold","ante":2000,"net":-2000,"net_antes":-1,"side_bets":["jackpot"]},"3":{"seat":3,"cards":["Tc","Td","Th","4c","8h"],"hand":"three_of_a_kind","outcome":"win","ante":3000,"net":21000,"net_antes":7,"raise_odds":3,"side_bets":["jackpot"]}}},"screens":[0,3,1],"slips":[{"number":"T1-2-1-79EB940A","pay":{"seat":3,"source":"main","amount":10000,"hand":"full_house","cards":["Tc","Td","Th","4c","4s"]},"stands":false}]},"totals":{"wagers":1,"wagered":100,"hits":0,"won":0}},"standing":{"antes":{"1":1000,"2":2000,"3":3000}},"holds":{},"clock":{"latest_ms":1782932430554}}',X'63B82A1D533896BD35EDD98879AD7D251664D8F6A6D378FD4290023DC7B83AF3',7);
  INSERT INTO "state" VALUES(2,8,X'8723EC0052B390AD069100B16C33A6B9D40A8434351C5BE8B6CD9F047AAA66FC',0,X'','{"id":"f5b165224a58b791df6af1d8","game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"rules":1,"pool":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000},"turn":4,"rounds":1,"last":{"number":1,"id":"303e61cdc4bb86c3d1c42710","rules":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"linked":false,"started_ms":1782932400544,"seats":{"7":{"ante":7000,"jackpot":true,"decision":"raise","paid":{"net":35000,"net_antes":5,"jackpot":0,"returned":false}}},"covered":[[7,"ante"],[7,"raise"]],"cards":["Qh","9c","Qc","9d","7c","5h","7s","2s","3d","Kd"],"drawn_ms":[252,417,583,748,914,1079,1245,1410,1576,1741],"timeline":[[0,"deal",0,"",""],[228,"lifted",7,"jackpot",""],[1935,"placed",7,"raise",""],[1990,"reveal",0,"",""],[2139,"key",0,"on",""],[2181,"key",0,"off",""],[2341,"paid",7,"",""],[2341,"end",0,"",""]],"revealed":true,"result":{"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":{"7":{"seat":7,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":7000,"net":35000,"net_antes":5,"raise_odds":2,"jackpot_bet":true}}},"working":{"opening":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000},"entries":[{"kind":"contribution","meter":35000000,"reserve":2000000}],"awards":{},"closing":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000}},"awards":{},"screens":[0,7],"screen":2,"played":{"kind":"round","number":1,"id":"303e61cdc4bb86c3d1c42710","revision":0,"rules":1,"status":"settled","started_ms":1782932400544,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":7,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":7000,"net":35000,"net_antes":5,"raise_odds":2,"jackpot_bet":true}],"meter":1000035,"totals":{"wagers":1,"wagered":100,"hits":0,"won":0},"drawn_ms":[252,417,583,748,914,1079,1245,1410,1576,1741],"timeline":[[0,"deal",0,"",""],[228,"lifted",7,"jackpot",""],[1935,"placed",7,"raise",""],[1990,"reveal",0,"",""],[2139,"key",0,"on",""],[2181,"key",0,"off",""],[2341,"paid",7,"",""],[2341,"end",0,"",""]],"opening":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000}}},"antes":{"7":7000,"1":1000,"2":2000,"3":3000},"totals":{"wagers":1,"wagered":100,"hits":0,"won":0}}',X'B51F46409DAD7FAF59E899630B6124881359C410B9DC89267D99DFB48CBDC3E9',0);
