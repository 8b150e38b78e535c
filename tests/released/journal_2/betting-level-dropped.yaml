stopped:
  how: cleanly
  state: betting
  alarms: []
  lcd: ['PLACE BETS          ', 'ANTES -             ', 'JACKPOT -           ', 'LEVEL TO CLOSE: MENU']
config: {}
felt: []
key_on: false
orders_before: ['seat 3: ante +450.00', 'seat 3: jackpot +100.00', 'seat 1: ante +50.00']
put_back_before: []
verdict: {ok: true, records: 25, rounds: 2, head: '25:647f0aea84307d7d6262d4d342677e1b1dfebae505ed8a281a3916feadbb08fd', losses: 0}
totals:
  head: 25:647f0aea84307d7d6262d4d342677e1b1dfebae505ed8a281a3916feadbb08fd
  play: {rounds: 2, void_rounds: 0, hands: 4, antes: '130.00', handle: '350.00', win: '-830.00', unknown_hands: 0}
  jackpot: {wagers: 3, wagered: '3.00', hits: 1, won: '100.00', house_paid: '100.00', envy: '0.00', overflow: '0.00', open_prizes: 0}
slips:
  slips:
  - {number: T1-2-1-79EB940A, seat: 3, amount: '100.00', confirmed_by: '', first_approved_by: ''}
  envy_slips: []
  cancelled_slips: []
standing:
  round: null
  cards_drawn: 0
  closed: false
  amending: false
  no_shoe: false
  dealer_name: ''
  ante_limits: [500, 50000]
  meters: {main: 1000095}
  dropped_levels: {major: 100010, mystery: 10006}
  approvals: 0
  open_prizes: []
  seats: {}
stoppages: []
finish: [order CloseLevel major, resume, place 1 ante 1000, place 1 jackpot, deal, lift 1 jackpot, draw As 9c Ks 9d Qs 5h Js 2s Ts Kd, place 1 raise, reveal, settle, clear]
orders: ['seat 1: ante +2010.00', 'seat 1: jackpot +10001.40']
questioned: []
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
- &id002
  type: round
  round: 2
  at: '2026-07-01T19:00:04+00:00'
  dealer_name: ''
  status: settled
  meter: '10000.95'
  meters: {main: '10000.95', major: '1000.10', mystery: '100.06'}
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
- *id002
- type: round
  round: 3
  dealer_name: ''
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
    jackpot_won: '10001.40'
    awards:
    - {from: main, amount: '10001.40'}
- type: round
  round: 4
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
             1                  25 647f0aea84307d7d6262d4d342677e1b1dfebae505ed8a281a3916feadbb08fd                  25                  60               73728 681d7859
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
  INSERT INTO "records" VALUES(10,1782932403187,NULL,'started','{"kind":"started","version":"0.2.0","software_digest":"a3058acbcd904473b1c6dd97452dcc89ad542f1279e7f4070cc8a001ab8428ca","settings_digest":"43c8e4ae645b9f8329f53a135d1f9f4dfbf31d89cd94aa4fac4f710aba9155cb","table":{"id":"T1","language":"en","timezone":"UTC","day_starts_minutes":360},"state":"betting","turn":4}',X'7773D89458210A684339383E6A31D4B1AE1CBE825F6EE0D6B622CF4360424C07');
  INSERT INTO "records" VALUES(11,1782932403187,NULL,'rules','{"kind":"rules","number":2,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":300000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{},"levels":{"major":{"seed":100000,"meter_rate_ppm":50000,"prizes":{"four_of_a_kind":{"share_ppm":1000000}}},"mystery":{"seed":10000,"meter_rate_ppm":30000,"must_hit_by":50000}}}}}',X'BBE201029B344134261457B4A3292751969C0A359178B0D2AD36581C84EDBB6C');
  INSERT INTO "records" VALUES(12,1782932403187,NULL,'ledger','{"kind":"ledger","cause":"opening","entries":[{"kind":"opening","meter":100000000000}],"pool":{"meter":100000000000,"floor":100000000000,"opening":100000000000},"meter":"major"}',X'00ADE6F2DC6CF1CDC74F5F2271EB9228EDE0DE2AF47A4DCB8300001BCCA53741');
  INSERT INTO "records" VALUES(13,1782932403187,NULL,'ledger','{"kind":"ledger","cause":"opening","entries":[{"kind":"opening","meter":10000000000}],"pool":{"meter":10000000000,"floor":10000000000,"opening":10000000000},"meter":"mystery"}',X'DB7E39C2081E2983824594FF1D36A460AF708BDF2973672B976D80D3CFDEF971');
  INSERT INTO "records" VALUES(14,1782932404243,2,'locked','{"kind":"locked","seats":[1,2,3],"jackpot":[2,3]}',X'D93A1FEBB25FF8233F040D221BD5639DCE64474973C7C9174EBF284C1B90B399');
  INSERT INTO "records" VALUES(15,1782932408329,2,'ledger','{"kind":"ledger","cause":"round","entries":[{"kind":"contribution","meter":60000000,"reserve":4000000}],"pool":{"meter":1000095000000,"reserve":6000000,"floor":1000000000000,"opening":1000000000000,"contributions":101000000}}',X'475DFEF1923FEAE0FE2AF53BC2752CC1595B8C79457CCF81870EB58F78EDB478');
  INSERT INTO "records" VALUES(16,1782932408329,2,'ledger','{"kind":"ledger","cause":"round","entries":[{"kind":"contribution","meter":10000000}],"pool":{"meter":100010000000,"floor":100000000000,"opening":100000000000,"contributions":10000000},"meter":"major"}',X'04A2EEEB6C38F86BC5FAFC61D19F41D2C8AB4AC0F0D53BC303A0057C4E85B419');
  INSERT INTO "records" VALUES(17,1782932408329,2,'ledger','{"kind":"ledger","cause":"round","entries":[{"kind":"contribution","meter":3000000},{"kind":"contribution","meter":3000000}],"pool":{"meter":10006000000,"floor":10000000000,"opening":10000000000,"contributions":6000000},"meter":"mystery","draws":{"2":false,"3":false}}',X'E65C7E6DCC61289CAE23E026EBF8FD95F9A701DBB00F441D03E3EDD52B55D01B');
  INSERT INTO "records" VALUES(18,1782932408329,2,'slip','{"kind":"slip","number":"T1-2-1-79EB940A","pay":{"seat":3,"source":"main","amount":10000,"hand":"full_house","cards":["Tc","Td","Th","4c","4s"]},"round_id":"3c344c4189eb2f1e7bd5d47e","rules":2,"started_ms":1782932404243,"ante":3000,"raised":true,"meter_before":1000035,"meter_after":1000095}',X'5ED3E7CBDE01BAF52EDF29E8719B440D336D6BAB6DAA78E9E17B9724F657E8B4');
  INSERT INTO "records" VALUES(19,1782932408395,2,'key','{"kind":"key","on":true}',X'4F646B3064C5D61D8EB5710A0891E4B4FF9769043DA7A270E64735AD4199AAA2');
  INSERT INTO "records" VALUES(20,1782932408437,2,'key','{"kind":"key","on":false}',X'7D96B8E2BD1A34472FE75F50EDCC07CD2F6F4EBBFE695C6C5DD3C6CD8A329913');
  INSERT INTO "records" VALUES(21,1782932408628,2,'round','{"kind":"round","arithmetic":1,"number":2,"id":"3c344c4189eb2f1e7bd5d47e","revision":0,"rules":2,"status":"settled","started_ms":1782932404243,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":1,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":1000,"net":5000,"net_antes":5,"raise_odds":2},{"seat":2,"cards":["Jc","8c","5d","4d","3s"],"hand":"high_card","outcome":"fold","ante":2000,"net":-2000,"net_antes":-1,"side_bets":["jackpot"]},{"seat":3,"cards":["Tc","Td","Th","4c","4s"],"hand":"full_house","outcome":"win","ante":3000,"net":45000,"net_antes":15,"raise_odds":7,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"main","amount":10000,"prize_status":"won"}]}],"meters":{"main":1000095,"major":100010,"mystery":10006},"totals":{"wagers":3,"wagered":300,"hits":1,"won":10000},"drawn_ms":[372,536,699,865,1030,1194,1357,1523,1688,1852,2024,2190,2355,2519,2682,2848,3013,3177,3340,3506],"timeline":[[0,"deal",0,"",""],[187,"lifted",2,"jackpot",""],[349,"lifted",3,"jackpot",""],[3701,"lifted",2,"ante",""],[3864,"placed",1,"raise",""],[4032,"placed",3,"raise",""],[4086,"reveal",0,"",""],[4152,"key",0,"on",""],[4194,"key",0,"off",""],[4310,"paid",3,"",""],[4385,"paid",1,"",""],[4385,"end",0,"",""]],"openings":{"main":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000},"major":{"meter":100000000000,"floor":100000000000,"opening":100000000000},"mystery":{"meter":10000000000,"floor":10000000000,"opening":10000000000}},"draws":{"mystery":{"2":false,"3":false}}}',X'0D9EE3F5C8F928AF1994270B9A37998D595121F72EE636D87E40C1C415265101');
  INSERT INTO "records" VALUES(22,1782932409333,NULL,'stopped','{"kind":"stopped"}',X'490DFA87E7C5C7DC7AB20A1B2050F8EA60DD5D53824867D0408E3889E22384A0');
  INSERT INTO "records" VALUES(23,1782932409352,NULL,'started','{"kind":"started","version":"0.2.0","software_digest":"a3058acbcd904473b1c6dd97452dcc89ad542f1279e7f4070cc8a001ab8428ca","settings_digest":"3a5f5708c34ace503340ec87b76132021c55da077ba755337f5dac73df4c42dc","table":{"id":"T1","language":"en","timezone":"UTC","day_starts_minutes":360},"state":"betting","turn":9}',X'986D60102E3530F21EB61CC9B103871C234389B91A17F0759D86FB3A23948EF7');
  INSERT INTO "records" VALUES(24,1782932409352,NULL,'rules','{"kind":"rules","number":3,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}}}',X'6D40DB166F5AC2CBA09F99F75E254A1AE25543F94C580B733D93603CDE0B9ABB');
  INSERT INTO "records" VALUES(25,1782932409518,NULL,'stopped','{"kind":"stopped"}',X'647F0AEA84307D7D6262D4D342677E1B1DFEBAE505ED8A281A3916FEADBB08FD');
  INSERT INTO "state" VALUES(1,25,X'647F0AEA84307D7D6262D4D342677E1B1DFEBAE505ED8A281A3916FEADBB08FD',0,X'','{"id":"f5b165224a58b791df6af1d8","game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"rules":3,"jackpot":{"own":{"main":{"meter":1000095000000,"reserve":6000000,"floor":1000000000000,"opening":1000000000000,"contributions":101000000},"major":{"meter":100010000000,"floor":100000000000,"opening":100000000000,"contributions":10000000},"mystery":{"meter":10006000000,"floor":10000000000,"opening":10000000000,"contributions":6000000}}},"turn":9,"rounds":{"finished":2,"last":{"number":2,"id":"3c344c4189eb2f1e7bd5d47e","rules":2,"arithmetic":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":300000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{},"levels":{"major":{"seed":100000,"meter_rate_ppm":50000,"prizes":{"four_of_a_kind":{"share_ppm":1000000}}},"mystery":{"seed":10000,"meter_rate_ppm":30000,"must_hit_by":50000}}}},"linked":false,"started_ms":1782932404243,"wagers":{"1":{"ante":1000,"decision":"raise"},"2":{"ante":2000,"side_bets":["jackpot"],"decision":"fold"},"3":{"ante":3000,"side_bets":["jackpot"],"decision":"raise"}},"accounts":{"seats":{"1":{"settled":{"net_antes":5,"by_felt":{"ante":0},"by_figure":{"ante":5000}}},"2":{"settled":{"net_antes":-1,"by_felt":{"ante":-1}}},"3":{"settled":{"net_antes":15,"by_felt":{"ante":0},"by_figure":{"ante":45000,"jackpot":10000}}}}},"covered":[[1,"ante"],[3,"ante"],[1,"raise"],[3,"raise"]],"deal":{"cards":["Qh","Jc","Tc","9c","Qc","8c","Td","9d","7c","5d","Th","5h","7s","4d","4c","2s","3d","3s","4s","Kd"],"drawn_ms":[372,536,699,865,1030,1194,1357,1523,1688,1852,2024,2190,2355,2519,2682,2848,3013,3177,3340,3506]},"pricing":{"calculations":{"main":{"opening":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000},"entries":[{"kind":"contribution","meter":60000000,"reserve":4000000}],"awards":{"3":10000},"closing":{"meter":1000095000000,"reserve":6000000,"floor":1000000000000,"opening":1000000000000,"contributions":101000000}},"major":{"opening":{"meter":100000000000,"floor":100000000000,"opening":100000000000},"entries":[{"kind":"contribution","meter":10000000}],"awards":{},"closing":{"meter":100010000000,"floor":100000000000,"opening":100000000000,"contributions":10000000}},"mystery":{"opening":{"meter":10000000000,"floor":10000000000,"opening":10000000000},"entries":[{"kind":"contribution","meter":3000000},{"kind":"contribution","meter":3000000}],"awards":{},"closing":{"meter":10006000000,"floor":10000000000,"opening":10000000000,"contributions":6000000},"draws":{"2":false,"3":false}}},"prices":{"main":{"3":10000},"major":{},"mystery":{}},"draws":{"mystery":{"2":false,"3":false}}},"timeline":[[0,"deal",0,"",""],[187,"lifted",2,"jackpot",""],[349,"lifted",3,"jackpot",""],[3701,"lifted",2,"ante",""],[3864,"placed",1,"raise",""],[4032,"placed",3,"raise",""],[4086,"reveal",0,"",""],[4152,"key",0,"on",""],[4194,"key",0,"off",""],[4310,"paid",3,"",""],[4385,"paid",1,"",""],[4385,"end",0,"",""]],"revealed":true,"result":{"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":{"1":{"seat":1,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":1000,"net":5000,"net_antes":5,"raise_odds":2},"2":{"seat":2,"cards":["Jc","8c","5d","4d","3s"],"hand":"high_card","outcome":"fold","ante":2000,"net":-2000,"net_antes":-1,"side_bets":["jackpot"]},"3":{"seat":3,"cards":["Tc","Td","Th","4c","4s"],"hand":"full_house","outcome":"win","ante":3000,"net":45000,"net_antes":15,"raise_odds":7,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"main","amount":10000,"prize_status":"won"}]}}},"screens":[0,3,1],"screen":3,"slips":[{"number":"T1-2-1-79EB940A","pay":{"seat":3,"source":"main","amount":10000,"hand":"full_house","cards":["Tc","Td","Th","4c","4s"]}}],"played":{"kind":"round","arithmetic":1,"number":2,"id":"3c344c4189eb2f1e7bd5d47e","revision":0,"rules":2,"status":"settled","started_ms":1782932404243,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":1,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":1000,"net":5000,"net_antes":5,"raise_odds":2},{"seat":2,"cards":["Jc","8c","5d","4d","3s"],"hand":"high_card","outcome":"fold","ante":2000,"net":-2000,"net_antes":-1,"side_bets":["jackpot"]},{"seat":3,"cards":["Tc","Td","Th","4c","4s"],"hand":"full_house","outcome":"win","ante":3000,"net":45000,"net_antes":15,"raise_odds":7,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"main","amount":10000,"prize_status":"won"}]}],"meters":{"main":1000095,"major":100010,"mystery":10006},"totals":{"wagers":3,"wagered":300,"hits":1,"won":10000},"drawn_ms":[372,536,699,865,1030,1194,1357,1523,1688,1852,2024,2190,2355,2519,2682,2848,3013,3177,3340,3506],"timeline":[[0,"deal",0,"",""],[187,"lifted",2,"jackpot",""],[349,"lifted",3,"jackpot",""],[3701,"lifted",2,"ante",""],[3864,"placed",1,"raise",""],[4032,"placed",3,"raise",""],[4086,"reveal",0,"",""],[4152,"key",0,"on",""],[4194,"key",0,"off",""],[4310,"paid",3,"",""],[4385,"paid",1,"",""],[4385,"end",0,"",""]],"openings":{"main":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000},"major":{"meter":100000000000,"floor":100000000000,"opening":100000000000},"mystery":{"meter":10000000000,"floor":10000000000,"opening":10000000000}},"draws":{"mystery":{"2":false,"3":false}}}},"totals":{"wagers":3,"wagered":300,"hits":1,"won":10000}},"standing":{"antes":{"1":1000,"2":2000,"3":3000}},"holds":{},"clock":{"latest_ms":1782932409518}}',X'D6E8BB402D69E83CD7DFA75BE02F9A9117352DB85446FB5F51FCD13C64D4EFF2',60);
