stopped:
  how: cleanly
  state: betting
  alarms: []
  lcd: ['ROUND 2 VOID        ', 'SEAT 3:             ', 'TAKE BACK 450.00    ', 'NEXT: MORE          ']
config: {}
felt: [1 ante, 1 raise, 3 ante, 3 raise]
key_on: false
orders_before: ['seat 3: ante +450.00', 'seat 3: jackpot +100.00']
put_back_before: []
verdict: {ok: true, records: 18, rounds: 2, head: '18:820d5690ea7f89ed3baf652d40f266eeae759093db249f5a37dc5f40b2a5a4f4', losses: 0}
totals:
  head: 18:820d5690ea7f89ed3baf652d40f266eeae759093db249f5a37dc5f40b2a5a4f4
  play: {rounds: 2, void_rounds: 1, hands: 1, antes: '70.00', handle: '210.00', win: '-350.00', unknown_hands: 0}
  jackpot: {wagers: 1, wagered: '1.00', hits: 0, won: '0.00', house_paid: '0.00', envy: '0.00', overflow: '0.00', open_prizes: 0}
slips:
  slips: []
  envy_slips: []
  cancelled_slips:
  - {number: T1-2-1-79EB940A, seat: 3, amount: '100.00', confirmed_by: '', first_approved_by: ''}
standing:
  round: null
  cards_drawn: 0
  closed: false
  amending: false
  no_shoe: false
  dealer_name: ''
  ante_limits: [500, 50000]
  meters: {main: 1000035}
  dropped_levels: {}
  approvals: 0
  open_prizes: []
  seats:
    1: {ante: 1000}
    3: {ante: 3000}
stoppages: []
finish: [settle]
orders: []
questioned: []
put_back: ['seat 3: ante -450.00', 'seat 3: jackpot -100.00', 'seat 2: ante +20.00', 'seat 1: ante -50.00 if settled', 'seat 2: jackpot returned', 'seat 3: jackpot returned']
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
- &id002
  type: round
  round: 2
  at: '2026-07-01T19:00:04+00:00'
  dealer_name: ''
  status: void
  meter: '10000.35'
  meters: {main: '10000.35'}
  dealer:
    cards: [9c, 9d, 5h, 2s, Kd]
    hand: pair
    qualifies: true
  seats:
  - seat: 1
    cards: [Qh, Qc, 7c, 7s, 3d]
    hand: two_pair
    outcome: void
    ante: '10.00'
    net: '0.00'
    net_antes: 0
    jackpot_bet: false
    jackpot_won: '0.00'
    awards: []
  - seat: 2
    cards: [Jc, 8c, 5d, 4d, 3s]
    hand: high_card
    outcome: void
    ante: '20.00'
    net: '0.00'
    net_antes: 0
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
             1                  18 820d5690ea7f89ed3baf652d40f266eeae759093db249f5a37dc5f40b2a5a4f4                  18                  56               57344 a80c2345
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
  INSERT INTO "records" VALUES(12,1782932408380,2,'key','{"kind":"key","on":true}',X'13FBCED101709EB327102D37E953CA8C79834CBA99D64459EB3B81C71694C2EB');
  INSERT INTO "records" VALUES(13,1782932408485,2,'supervisor','{"kind":"supervisor","action":{"action":"void_round","reason":"not_given"}}',X'7F32895C191D5FE5C65D3E38755344F23DC3B5B68F1EF0DD015B73CBF422155B');
  INSERT INTO "records" VALUES(14,1782932408485,2,'ledger','{"kind":"ledger","cause":"rework","entries":[{"kind":"contribution","meter":-70000000,"reserve":-4000000}],"pool":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000}}',X'AC44BA51A6F81179CC49FADA7D8FF354671F6A8A0F72930296ECC647014F815A');
  INSERT INTO "records" VALUES(15,1782932408485,2,'round','{"kind":"round","arithmetic":1,"number":2,"id":"3c344c4189eb2f1e7bd5d47e","revision":0,"rules":1,"status":"void","started_ms":1782932404058,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":1,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"void","ante":1000,"net":0,"net_antes":0},{"seat":2,"cards":["Jc","8c","5d","4d","3s"],"hand":"high_card","outcome":"void","ante":2000,"net":0,"net_antes":0,"side_bets":["jackpot"]},{"seat":3,"cards":["Tc","Td","Th","4c","4s"],"hand":"full_house","outcome":"void","ante":3000,"net":0,"net_antes":0,"side_bets":["jackpot"]}],"meters":{"main":1000035},"totals":{"wagers":1,"wagered":100,"hits":0,"won":0},"drawn_ms":[372,536,699,865,1037,1201,1365,1530,1696,1859,2031,2197,2362,2526,2689,2855,3020,3184,3348,3519],"timeline":[[0,"deal",0,"",""],[187,"lifted",2,"jackpot",""],[349,"lifted",3,"jackpot",""],[3725,"lifted",2,"ante",""],[3888,"placed",1,"raise",""],[4053,"placed",3,"raise",""],[4107,"reveal",0,"",""],[4248,"paid",3,"",""],[4322,"key",0,"on",""],[4427,"supervisor",0,"void_round",""],[4427,"end",0,"",""]],"openings":{"main":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000}},"void_reason":"not_given"}',X'DF5A21CB517ECA3F9C8BE0F098D0F71CDFA4C7FD004A29CB05ECAAE3EB3AC456');
  INSERT INTO "records" VALUES(16,1782932408485,2,'slip_cancelled','{"kind":"slip_cancelled","number":"T1-2-1-79EB940A"}',X'1C2FC41E601BE342E59601C73F02A9D29601524B38AFA69EB28C0437B5C92539');
  INSERT INTO "records" VALUES(17,1782932408564,NULL,'key','{"kind":"key","on":false}',X'288AE2DDE4862385E1EF804B1AEC640E7110B38CDF1E3AC6D3A28BA6193D6233');
  INSERT INTO "records" VALUES(18,1782932408585,NULL,'stopped','{"kind":"stopped"}',X'820D5690EA7F89ED3BAF652D40F266EEAE759093DB249F5A37DC5F40B2A5A4F4');
  INSERT INTO "state" VALUES(1,18,X'820D5690EA7F89ED3BAF652D40F266EEAE759093DB249F5A37DC5F40B2A5A4F4',0,X'','{"id":"f5b165224a58b791df6af1d8","game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"rules":1,"jackpot":{"own":{"main":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000}}},"turn":10,"rounds":{"finished":2,"last":{"number":2,"id":"3c344c4189eb2f1e7bd5d47e","rules":1,"arithmetic":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"linked":false,"started_ms":1782932404058,"wagers":{"1":{"ante":1000,"decision":"raise","void":true},"2":{"ante":2000,"side_bets":["jackpot"],"decision":"fold","void":true},"3":{"ante":3000,"side_bets":["jackpot"],"decision":"raise","void":true}},"accounts":{"seats":{"1":{"doubts":[{"net_antes":5,"by_felt":{"ante":0},"by_figure":{"ante":5000}}]},"2":{"settled":{"net_antes":-1,"by_felt":{"ante":-1}}},"3":{"settled":{"net_antes":15,"by_felt":{"ante":0},"by_figure":{"ante":45000,"jackpot":10000}}}},"displayed":"put_back"},"covered":[[1,"ante"],[3,"ante"],[1,"raise"],[3,"raise"]],"deal":{"cards":["Qh","Jc","Tc","9c","Qc","8c","Td","9d","7c","5d","Th","5h","7s","4d","4c","2s","3d","3s","4s","Kd"],"drawn_ms":[372,536,699,865,1037,1201,1365,1530,1696,1859,2031,2197,2362,2526,2689,2855,3020,3184,3348,3519]},"pricing":{"calculations":{"main":{"opening":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000},"entries":[],"awards":{},"closing":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000}}},"prices":{"main":{}}},"timeline":[[0,"deal",0,"",""],[187,"lifted",2,"jackpot",""],[349,"lifted",3,"jackpot",""],[3725,"lifted",2,"ante",""],[3888,"placed",1,"raise",""],[4053,"placed",3,"raise",""],[4107,"reveal",0,"",""],[4248,"paid",3,"",""],[4322,"key",0,"on",""],[4427,"supervisor",0,"void_round",""],[4427,"end",0,"",""]],"revealed":true,"result":{"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":{"1":{"seat":1,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"void","ante":1000,"net":0,"net_antes":0},"2":{"seat":2,"cards":["Jc","8c","5d","4d","3s"],"hand":"high_card","outcome":"void","ante":2000,"net":0,"net_antes":0,"side_bets":["jackpot"]},"3":{"seat":3,"cards":["Tc","Td","Th","4c","4s"],"hand":"full_house","outcome":"void","ante":3000,"net":0,"net_antes":0,"side_bets":["jackpot"]}}},"screens":[0,3,1],"screen":2,"slips":[{"number":"T1-2-1-79EB940A","pay":{"seat":3,"source":"main","amount":10000,"hand":"full_house","cards":["Tc","Td","Th","4c","4s"]},"stands":false}],"played":{"kind":"round","arithmetic":1,"number":2,"id":"3c344c4189eb2f1e7bd5d47e","revision":0,"rules":1,"status":"void","started_ms":1782932404058,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":1,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"void","ante":1000,"net":0,"net_antes":0},{"seat":2,"cards":["Jc","8c","5d","4d","3s"],"hand":"high_card","outcome":"void","ante":2000,"net":0,"net_antes":0,"side_bets":["jackpot"]},{"seat":3,"cards":["Tc","Td","Th","4c","4s"],"hand":"full_house","outcome":"void","ante":3000,"net":0,"net_antes":0,"side_bets":["jackpot"]}],"meters":{"main":1000035},"totals":{"wagers":1,"wagered":100,"hits":0,"won":0},"drawn_ms":[372,536,699,865,1037,1201,1365,1530,1696,1859,2031,2197,2362,2526,2689,2855,3020,3184,3348,3519],"timeline":[[0,"deal",0,"",""],[187,"lifted",2,"jackpot",""],[349,"lifted",3,"jackpot",""],[3725,"lifted",2,"ante",""],[3888,"placed",1,"raise",""],[4053,"placed",3,"raise",""],[4107,"reveal",0,"",""],[4248,"paid",3,"",""],[4322,"key",0,"on",""],[4427,"supervisor",0,"void_round",""],[4427,"end",0,"",""]],"openings":{"main":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000}},"void_reason":"not_given"}},"totals":{"wagers":1,"wagered":100,"hits":0,"won":0}},"standing":{"antes":{"1":1000,"2":2000,"3":3000}},"holds":{},"clock":{"latest_ms":1782932408585}}',X'34F30D751929490F1114E0A2FB957BC244E74854F9582D48955896591E6AD934',56);
