stopped:
  how: cleanly
  state: betting
  alarms: []
  lcd: ['PLACE BETS          ', 'ANTES -             ', 'JACKPOT -           ', 'WAIT FOR ANTES      ']
config: {}
felt: []
key_on: false
orders_before: []
put_back_before: []
verdict: {ok: true, records: 28, rounds: 1, head: '28:3e2515d2a22fab3b9055f0cff761f6a097da396b26a683ba4074a1322a4be9af', losses: 0}
totals:
  head: 28:3e2515d2a22fab3b9055f0cff761f6a097da396b26a683ba4074a1322a4be9af
  play: {rounds: 1, void_rounds: 0, hands: 1, antes: '70.00', handle: '210.00', win: '-350.00', unknown_hands: 0}
  jackpot: {wagers: 1, wagered: '1.00', hits: 0, won: '0.00', house_paid: '0.00', envy: '0.00', overflow: '0.00', open_prizes: 0}
slips:
  slips: []
  envy_slips: []
  cancelled_slips: []
standing:
  round: null
  cards_drawn: 0
  closed: false
  amending: false
  no_shoe: false
  dealer_name: José Peña
  ante_limits: [1000, 20000]
  meters: {main: 2500000}
  dropped_levels: {}
  approvals: 0
  open_prizes: []
  seats:
    6:
      out_of_service: [ante, raise, jackpot]
stoppages: []
finish: [place 1 ante 1000, place 1 jackpot, deal, lift 1 jackpot, draw As 9c Ks 9d Qs 5h Js 2s Ts Kd, place 1 raise, reveal, settle, clear]
orders: ['seat 1: ante +2010.00', 'seat 1: jackpot +25000.35']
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
  dealer_name: José Peña
  status: settled
  meter: '10000.00'
  meters: {main: '10000.00'}
  dealer:
    cards: [9c, 9d, 5h, 2s, Kd]
    hand: pair
    qualifies: true
  seats:
  - seat: 1
    cards: [As, Ks, Qs, Js, Ts]
    hand: royal_flush
    outcome: win
    ante: '10.00'
    net: '2010.00'
    net_antes: 201
    jackpot_bet: true
    jackpot_won: '25000.35'
    awards:
    - {from: main, amount: '25000.35'}
- type: round
  round: 3
  dealer_name: José Peña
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
             1                  28 3e2515d2a22fab3b9055f0cff761f6a097da396b26a683ba4074a1322a4be9af                  28                  38               57344 10a19eb2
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
  INSERT INTO "records" VALUES(10,1782932403223,NULL,'supervisor','{"kind":"supervisor","action":{"action":"change_dealer","name":"José Peña"}}',X'652A693C4AD2119D5D92AB88D3622FD273E2F9DD070706DED92590400E3C3864');
  INSERT INTO "records" VALUES(11,1782932403264,NULL,'key','{"kind":"key","on":false}',X'C0DC5BDDD7B2F726C98216246DAE9DFEDC4754262729DB72C7E6CFAA10186664');
  INSERT INTO "records" VALUES(12,1782932403318,NULL,'key','{"kind":"key","on":true}',X'8113A154901BF8F0EA61144A74102CD893C676B0D68C1649C18E47E2D2385DA9');
  INSERT INTO "records" VALUES(13,1782932403341,NULL,'supervisor','{"kind":"supervisor","action":{"action":"change_deck","name":"blue"}}',X'F7104991CC11E8193A7E4C9AA06939C834E0717C6D63F4B899E921AA1A7F7196');
  INSERT INTO "records" VALUES(14,1782932403382,NULL,'key','{"kind":"key","on":false}',X'097828A8CE1BAC8B18ECD0FF93F7ABC9768602057BA9E7483DE83F874F63BFD3');
  INSERT INTO "records" VALUES(15,1782932403435,NULL,'key','{"kind":"key","on":true}',X'FC5581C954E24008D934A3F902F93300935B49899304DE2772B47BDAA83DC4A7');
  INSERT INTO "records" VALUES(16,1782932403459,NULL,'supervisor','{"kind":"supervisor","action":{"action":"set_limits","ante_min":1000,"ante_max":20000}}',X'947CDED248BD5FA445FA9F2096123BFAB22B6FD96066C02982A86466632EB938');
  INSERT INTO "records" VALUES(17,1782932403459,NULL,'rules','{"kind":"rules","number":2,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":1000,"ante_max":20000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}}}',X'F9347C57DDDB890AF9CAA91F765B0A23F78A2B17655E87BDE8E0787704B6BB22');
  INSERT INTO "records" VALUES(18,1782932403500,NULL,'key','{"kind":"key","on":false}',X'4108812E88D731F919D573341B7064129617208B6A6A8C0018FD05FA116AB983');
  INSERT INTO "records" VALUES(19,1782932403553,NULL,'key','{"kind":"key","on":true}',X'538AF8CE3DE9F0EBE01CD4D27AF5D1A2682E9871DBDAB0A5E10EC42175F8FB4B');
  INSERT INTO "records" VALUES(20,1782932403577,NULL,'supervisor','{"kind":"supervisor","action":{"action":"set_service","seat":6,"jackpot_only":false,"in_service":false}}',X'4B7B704BBF5E2E02F5CDBEBE4E63166EC49E13145D2199CB6CFD395ED85B71C6');
  INSERT INTO "records" VALUES(21,1782932403618,NULL,'key','{"kind":"key","on":false}',X'FC6F3BB3AD4787A1DCD5DC21B441812B4B973B7C158A8B183ABE35BE2E741561');
  INSERT INTO "records" VALUES(22,1782932403671,NULL,'key','{"kind":"key","on":true}',X'7E9B5750CC5EBB365E7F625F8C2FDCAA8BEACE62AC0A118D5E174CA9A56A91F1');
  INSERT INTO "records" VALUES(23,1782932403694,NULL,'supervisor','{"kind":"supervisor","action":{"action":"adjust_meter","meter":2500000,"reason":"promotion"}}',X'67F87B839193189BCAEA2209524F3D4BC72BEBE7C67169B904E8CD226FE7D6EA');
  INSERT INTO "records" VALUES(24,1782932403694,NULL,'ledger','{"kind":"ledger","cause":"adjustment","entries":[{"kind":"adjustment","meter":1499965000000}],"pool":{"meter":2500000000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000,"adjustments":1499965000000}}',X'59E137FE0A083385AF2AADF338F5426290CB42A2414A4D00CED7E50D965238EC');
  INSERT INTO "records" VALUES(25,1782932403736,NULL,'key','{"kind":"key","on":false}',X'3A476F99E6542159C0C2C722931C54A830FBBF30175908014B82201634740A4D');
  INSERT INTO "records" VALUES(26,1782932403789,NULL,'key','{"kind":"key","on":true}',X'C75B441BCE16ADD5B0CE3CD2DB7E672B8D928871523ED2061429F15196392B24');
  INSERT INTO "records" VALUES(27,1782932403842,NULL,'key','{"kind":"key","on":false}',X'218C488AE97330BA8C9BDA33A58637150355D25B294FC9FFAB8CEDC94440AA5C');
  INSERT INTO "records" VALUES(28,1782932403864,NULL,'stopped','{"kind":"stopped"}',X'3E2515D2A22FAB3B9055F0CFF761F6A097DA396B26A683BA4074A1322A4BE9AF');
  INSERT INTO "state" VALUES(1,28,X'3E2515D2A22FAB3B9055F0CFF761F6A097DA396B26A683BA4074A1322A4BE9AF',0,X'','{"id":"f5b165224a58b791df6af1d8","game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":1000,"ante_max":20000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"rules":2,"jackpot":{"own":{"main":{"meter":2500000000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000,"adjustments":1499965000000}}},"turn":9,"rounds":{"finished":1,"last":{"number":1,"id":"303e61cdc4bb86c3d1c42710","rules":1,"arithmetic":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"linked":false,"started_ms":1782932400544,"wagers":{"7":{"ante":7000,"side_bets":["jackpot"],"decision":"raise"}},"accounts":{"seats":{"7":{"settled":{"net_antes":5,"by_felt":{"ante":0},"by_figure":{"ante":35000}}}}},"covered":[[7,"ante"],[7,"raise"]],"deal":{"cards":["Qh","9c","Qc","9d","7c","5h","7s","2s","3d","Kd"],"drawn_ms":[210,376,541,707,872,1038,1203,1369,1534,1700]},"pricing":{"calculations":{"main":{"opening":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000},"entries":[{"kind":"contribution","meter":35000000,"reserve":2000000}],"awards":{},"closing":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000}}},"prices":{"main":{}}},"timeline":[[0,"deal",0,"",""],[187,"lifted",7,"jackpot",""],[1893,"placed",7,"raise",""],[1947,"reveal",0,"",""],[2082,"key",0,"on",""],[2123,"key",0,"off",""],[2243,"paid",7,"",""],[2243,"end",0,"",""]],"revealed":true,"result":{"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":{"7":{"seat":7,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":7000,"net":35000,"net_antes":5,"raise_odds":2,"side_bets":["jackpot"]}}},"screens":[0,7],"screen":2,"played":{"kind":"round","arithmetic":1,"number":1,"id":"303e61cdc4bb86c3d1c42710","revision":0,"rules":1,"status":"settled","started_ms":1782932400544,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":7,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":7000,"net":35000,"net_antes":5,"raise_odds":2,"side_bets":["jackpot"]}],"meters":{"main":1000035},"totals":{"wagers":1,"wagered":100,"hits":0,"won":0},"drawn_ms":[210,376,541,707,872,1038,1203,1369,1534,1700],"timeline":[[0,"deal",0,"",""],[187,"lifted",7,"jackpot",""],[1893,"placed",7,"raise",""],[1947,"reveal",0,"",""],[2082,"key",0,"on",""],[2123,"key",0,"off",""],[2243,"paid",7,"",""],[2243,"end",0,"",""]],"openings":{"main":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000}}}},"totals":{"wagers":1,"wagered":100,"hits":0,"won":0}},"standing":{"antes":{"7":7000}},"holds":{},"out_of_service":[[6,"ante"],[6,"bonus"],[6,"jackpot"],[6,"raise"]],"dealer_name":"José Peña","ante_limits":[1000,20000],"clock":{"latest_ms":1782932403864}}',X'2644A9D4693EB986E37D7A5BB1C2C3C192C570BB2E0DDF1154B6DB4C8DABC44A',38);
