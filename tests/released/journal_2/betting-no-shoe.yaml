stopped:
  how: cleanly
  state: betting
  alarms: []
  lcd: ['PLACE BETS NO SHOE  ', 'ANTES -             ', 'JACKPOT -           ', 'WAIT FOR ANTES      ']
config: {}
felt: []
key_on: false
orders_before: ['seat 2: jackpot +10001.05']
put_back_before: []
verdict: {ok: true, records: 27, rounds: 2, head: '27:1fd0f460f78cd5d2c2d3ef26b272dd02d5f835f6b3e652a9a59c9c867375c5e1', losses: 0}
totals:
  head: 27:1fd0f460f78cd5d2c2d3ef26b272dd02d5f835f6b3e652a9a59c9c867375c5e1
  play: {rounds: 2, void_rounds: 0, hands: 3, antes: '70.00', handle: '210.00', win: '-350.00', unknown_hands: 0}
  jackpot: {wagers: 3, wagered: '3.00', hits: 1, won: '10001.05', house_paid: '0.00', envy: '0.00', overflow: '0.00', open_prizes: 0}
slips:
  slips:
  - {number: T1-2-1-676AA074, seat: 2, amount: '10001.05', confirmed_by: '', first_approved_by: ''}
  envy_slips: []
  cancelled_slips: []
standing:
  round: null
  cards_drawn: 0
  closed: false
  amending: false
  no_shoe: true
  dealer_name: ''
  ante_limits: [500, 50000]
  meters: {main: 1000000}
  dropped_levels: {}
  approvals: 0
  open_prizes: []
  seats: {}
stoppages: []
finish: [place 1 ante 1000, place 2 ante 2000, place 3 ante 3000, place 2 jackpot, place 3 jackpot, deal, lift 2 jackpot, lift 3 jackpot, lift 2 ante, place 1 raise, place 3 raise, reveal, settle, settle,
  clear, order PlayWithShoe, resume]
orders: []
questioned: []
put_back: []
lasting_slips: [T1-2-1-676AA074]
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
history:
- *id001
- *id002
- type: round
  round: 3
  dealer_name: ''
  status: settled
  meter: '10000.70'
  meters: {main: '10000.70'}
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
    jackpot_bet: false
    jackpot_won: '0.00'
    awards: []
  - seat: 2
    cards: [null, null, null, null, null]
    hand: null
    outcome: fold
    ante: '20.00'
    net: '-20.00'
    net_antes: -1
    jackpot_bet: true
    jackpot_won: '0.00'
    awards: []
  - seat: 3
    cards: [null, null, null, null, null]
    hand: null
    outcome: manual
    ante: '30.00'
    net: null
    net_antes: null
    jackpot_bet: true
    jackpot_won: '0.00'
    awards: []
- type: round
  round: 4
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
             1                  27 1fd0f460f78cd5d2c2d3ef26b272dd02d5f835f6b3e652a9a59c9c867375c5e1                  27                  44               57344 fe9e8c75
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
  INSERT INTO "records" VALUES(15,1782932404851,2,'ledger','{"kind":"ledger","cause":"round","entries":[{"kind":"contribution","meter":70000000,"reserve":4000000}],"pool":{"meter":1000105000000,"reserve":6000000,"floor":1000000000000,"opening":1000000000000,"contributions":111000000}}',X'85DD5B4377537CE07AC5C0535A9A24BB0BC5ABCE6C87C431B3ED0B3DCB5E3BE4');
  INSERT INTO "records" VALUES(16,1782932404926,2,'key','{"kind":"key","on":true}',X'B485D1BF89BE7DEA19949F1447B3F6833CE86C0DB5706B2ECDF4343651CB4DA8');
  INSERT INTO "records" VALUES(17,1782932404938,2,'supervisor','{"kind":"supervisor","action":{"action":"key_in_hand","seat":2,"cards":["As","Ks","Qs","Js","Ts"]}}',X'9AA1205097A88A077B82B9B581323417109F96A2F544BF93719C1C04A545DA77');
  INSERT INTO "records" VALUES(18,1782932404938,2,'ledger','{"kind":"ledger","cause":"rework","entries":[{"kind":"prize","meter":-1000105000000,"seat":2},{"kind":"transfer","meter":6000000,"reserve":-6000000},{"kind":"top_up","meter":999994000000}],"pool":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000,"contributions":111000000,"top_ups":999994000000,"prizes":1000105000000}}',X'4AF7EFD1E1F6C3D19F51BAB7A49C0E31877DE7A28836CFC26EAAFB9157E6FE19');
  INSERT INTO "records" VALUES(19,1782932405022,2,'key','{"kind":"key","on":false}',X'B1F33FA55EBFF1C158D8FFCD6637FB45042B8C5DD45E5B40BD39D1F8F43D2623');
  INSERT INTO "records" VALUES(20,1782932405135,2,'key','{"kind":"key","on":true}',X'6912472A6ADC39E5D60E296743EE154DDF89817AC7381E764B9E7C523870E89E');
  INSERT INTO "records" VALUES(21,1782932405178,2,'key','{"kind":"key","on":false}',X'AB2F12DF0B50B188BD6794C893DB698EBCE1D55FBB507FE9C28E161467E0749B');
  INSERT INTO "records" VALUES(22,1782932405220,2,'key','{"kind":"key","on":true}',X'0F83173ACBDDCAA58C2A263D2B3A96DF6D126995520DFFCAEEA85C57D0CD4025');
  INSERT INTO "records" VALUES(23,1782932405261,2,'prize_confirmed','{"kind":"prize_confirmed","seat":2,"hand":"royal_flush","amount":1000105}',X'5842C2C7D3E24237697799EA6A5F37AD23C8573918E5B937DE11A93DC9B29D1B');
  INSERT INTO "records" VALUES(24,1782932405261,2,'slip','{"kind":"slip","number":"T1-2-1-676AA074","pay":{"seat":2,"source":"main","amount":1000105,"hand":"royal_flush","cards":["As","Ks","Qs","Js","Ts"]},"round_id":"3c344c4189eb2f1e7bd5d47e","rules":1,"started_ms":1782932404111,"ante":2000,"raised":true,"meter_before":1000035,"meter_after":1000000,"ruled":true}',X'1B833F95B4554B0DBE7AA48A2C6C1ED5D33F092C628A42D3243EAD44B7146F42');
  INSERT INTO "records" VALUES(25,1782932405337,2,'key','{"kind":"key","on":false}',X'3D12799DD365FD0AA646919E893A0853E031DD1CCBCC30F34971B6DFE196CC4D');
  INSERT INTO "records" VALUES(26,1782932405457,2,'round','{"kind":"round","arithmetic":1,"number":2,"id":"3c344c4189eb2f1e7bd5d47e","revision":0,"rules":1,"status":"settled","started_ms":1782932404111,"dealer":{"cards":[null,null,null,null,null],"hand":null,"qualifies":null},"seats":[{"seat":1,"cards":[null,null,null,null,null],"hand":null,"outcome":"manual","ante":1000,"net":null,"net_antes":0,"side_bets":["jackpot"]},{"seat":2,"cards":["As","Ks","Qs","Js","Ts"],"hand":"royal_flush","outcome":"manual","ante":2000,"net":null,"net_antes":0,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"main","amount":1000105,"prize_status":"won"}],"keyed":true}],"meters":{"main":1000000},"totals":{"wagers":3,"wagered":300,"hits":1,"won":1000105},"drawn_ms":[],"timeline":[[0,"deal",0,"",""],[187,"lifted",1,"jackpot",""],[349,"lifted",2,"jackpot",""],[522,"placed",1,"raise",""],[686,"placed",2,"raise",""],[740,"reveal",0,"",""],[815,"key",0,"on",""],[827,"supervisor",2,"key_in_hand",""],[911,"key",0,"off",""],[1024,"key",0,"on",""],[1067,"key",0,"off",""],[1109,"key",0,"on",""],[1150,"confirmed",2,"royal_flush",""],[1226,"key",0,"off",""],[1346,"paid",2,"",""],[1346,"end",0,"",""]],"openings":{"main":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000}},"manual":true}',X'0E9CC0336251E2F40251A6B008AD19658C3442B59905757CB30CB98D00C8A374');
  INSERT INTO "records" VALUES(27,1782932406168,NULL,'stopped','{"kind":"stopped"}',X'1FD0F460F78CD5D2C2D3EF26B272DD02D5F835F6B3E652A9A59C9C867375C5E1');
  INSERT INTO "state" VALUES(1,27,X'1FD0F460F78CD5D2C2D3EF26B272DD02D5F835F6B3E652A9A59C9C867375C5E1',0,X'','{"id":"f5b165224a58b791df6af1d8","game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"rules":1,"jackpot":{"own":{"main":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000,"contributions":111000000,"top_ups":999994000000,"prizes":1000105000000}}},"turn":11,"rounds":{"finished":2,"last":{"number":2,"id":"3c344c4189eb2f1e7bd5d47e","rules":1,"arithmetic":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"linked":false,"started_ms":1782932404111,"wagers":{"1":{"ante":1000,"side_bets":["jackpot"],"decision":"raise"},"2":{"ante":2000,"side_bets":["jackpot"],"decision":"raise","rulings":{"main":{"hand":"royal_flush","confirmed":1000105}},"keyed":["As","Ks","Qs","Js","Ts"]}},"accounts":{"seats":{"1":{},"2":{"settled":{"by_figure":{"jackpot":1000105}}}}},"covered":[[1,"ante"],[2,"ante"],[1,"raise"],[2,"raise"]],"manual":true,"deal":{},"pricing":{"calculations":{"main":{"opening":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000},"entries":[{"kind":"contribution","meter":70000000,"reserve":4000000},{"kind":"prize","meter":-1000105000000,"seat":2},{"kind":"transfer","meter":6000000,"reserve":-6000000},{"kind":"top_up","meter":999994000000}],"awards":{"2":1000105},"closing":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000,"contributions":111000000,"top_ups":999994000000,"prizes":1000105000000}}},"prices":{"main":{"2":1000105}}},"timeline":[[0,"deal",0,"",""],[187,"lifted",1,"jackpot",""],[349,"lifted",2,"jackpot",""],[522,"placed",1,"raise",""],[686,"placed",2,"raise",""],[740,"reveal",0,"",""],[815,"key",0,"on",""],[827,"supervisor",2,"key_in_hand",""],[911,"key",0,"off",""],[1024,"key",0,"on",""],[1067,"key",0,"off",""],[1109,"key",0,"on",""],[1150,"confirmed",2,"royal_flush",""],[1226,"key",0,"off",""],[1346,"paid",2,"",""],[1346,"end",0,"",""]],"revealed":true,"result":{"dealer":{"cards":[null,null,null,null,null],"hand":null,"qualifies":null},"seats":{"1":{"seat":1,"cards":[null,null,null,null,null],"hand":null,"outcome":"manual","ante":1000,"net":null,"net_antes":0,"side_bets":["jackpot"]},"2":{"seat":2,"cards":["As","Ks","Qs","Js","Ts"],"hand":"royal_flush","outcome":"manual","ante":2000,"net":null,"net_antes":0,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"main","amount":1000105,"prize_status":"won"}],"keyed":true}}},"screens":[0,2],"screen":2,"slips":[{"number":"T1-2-1-676AA074","pay":{"seat":2,"source":"main","amount":1000105,"hand":"royal_flush","cards":["As","Ks","Qs","Js","Ts"]}}],"played":{"kind":"round","arithmetic":1,"number":2,"id":"3c344c4189eb2f1e7bd5d47e","revision":0,"rules":1,"status":"settled","started_ms":1782932404111,"dealer":{"cards":[null,null,null,null,null],"hand":null,"qualifies":null},"seats":[{"seat":1,"cards":[null,null,null,null,null],"hand":null,"outcome":"manual","ante":1000,"net":null,"net_antes":0,"side_bets":["jackpot"]},{"seat":2,"cards":["As","Ks","Qs","Js","Ts"],"hand":"royal_flush","outcome":"manual","ante":2000,"net":null,"net_antes":0,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"main","amount":1000105,"prize_status":"won"}],"keyed":true}],"meters":{"main":1000000},"totals":{"wagers":3,"wagered":300,"hits":1,"won":1000105},"drawn_ms":[],"timeline":[[0,"deal",0,"",""],[187,"lifted",1,"jackpot",""],[349,"lifted",2,"jackpot",""],[522,"placed",1,"raise",""],[686,"placed",2,"raise",""],[740,"reveal",0,"",""],[815,"key",0,"on",""],[827,"supervisor",2,"key_in_hand",""],[911,"key",0,"off",""],[1024,"key",0,"on",""],[1067,"key",0,"off",""],[1109,"key",0,"on",""],[1150,"confirmed",2,"royal_flush",""],[1226,"key",0,"off",""],[1346,"paid",2,"",""],[1346,"end",0,"",""]],"openings":{"main":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000}},"manual":true}},"totals":{"wagers":3,"wagered":300,"hits":1,"won":1000105}},"standing":{"antes":{"1":1000,"2":2000}},"holds":{},"without_shoe":true,"clock":{"latest_ms":1782932406168}}',X'7ACEB74122F79DEA386BE103D33893BAD8D8305F8DB0646EE6C110540D130C8A',44);
