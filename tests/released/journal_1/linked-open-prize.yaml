stopped:
  how: cleanly
  state: betting
  alarms: []
  lcd: ['PLACE BETS          ', 'ANTES -             ', 'JACKPOT OFFLINE     ', 'WAIT FOR ANTES      ']
config:
  link: {url: 'postgresql://table@localhost/never-opened'}
felt: []
key_on: false
orders_before: ['seat 1: ante +2010.00']
put_back_before: []
finish: [link up, link answer 1 5000035, settle]
orders: ['seat 1: jackpot +50000.35']
questioned: []
put_back: []
history_before:
- type: round
  round: 1
  status: settled
  meter: '50000.00'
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
    jackpot_won: null
history:
- type: round
  round: 1
  status: settled
  meter: '50000.00'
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
    jackpot_won: '50000.35'
- type: round
  round: 2
  status: settled
  meter: '50000.00'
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
files:
  journal.witness: |2
             1                  10
format: 1
header: PRAGMA page_size = 8192; PRAGMA application_id = 1398035274; PRAGMA user_version = 1; PRAGMA journal_mode = wal;
bytes: 57344
has_log: false
shared_records: 0
journal: |
  INSERT INTO "records" VALUES(1,1782932400000,NULL,'rules','{"kind":"rules","number":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}}}',X'D1272F7406647181C2CAD7D6A521D320DE10E4AF5D98DA6EF917890030DD722C');
  INSERT INTO "records" VALUES(2,1782932400000,NULL,'started','{"kind":"started","version":"0.1.0","software_digest":"9512dfd20af63349e5357ad48e8d5af5d526336bfa494dc5c02556e6cbb2fa2b","settings_digest":"745914915e5e8c000d0848c4d71590e75ed866fa424887263baef50f3581df6b","table":{"id":"T1","language":"en","timezone":"UTC","day_starts_minutes":360},"state":"betting"}',X'547125143EB84E098C95A1D9E31A4487A5C93CC658122B32690D96EC6E2B154F');
  INSERT INTO "records" VALUES(3,1782932400165,NULL,'link','{"kind":"link","up":true}',X'CE7C684721D6C5AC1D77A9277750D56735AA5193600B8B282389C1F0BF504C41');
  INSERT INTO "records" VALUES(4,1782932400559,1,'locked','{"kind":"locked","seats":[1],"jackpot":[1]}',X'DC7E43C0FE3D8D99B5988A4E4859A06BF1D5802AFF14BAB291BC3A366A4F3559');
  INSERT INTO "records" VALUES(5,1782932402343,1,'link','{"kind":"link","up":false,"cause":"unplugged"}',X'A85485228E3768A6AC17BD0C8E7AD91E2EA4B7C5C62E4287E942D9F9AB322E41');
  INSERT INTO "records" VALUES(6,1782932402623,1,'pool_request','{"kind":"pool_request","request":{"type":"claim","key":"000000000000000000000002","round":1,"revision":1,"stakes":{"bets":1,"winners":{"1":"royal_flush"}},"pending":[1]}}',X'4A3FD8FE26D38DFF741B9550BB140D7347F0C5D33CFD99617EF7B481606CF59A');
  INSERT INTO "records" VALUES(7,1782932402730,1,'key','{"kind":"key","on":true}',X'1B58C656BDFEF8DBEDF715EDEC105C8C00572A939483C68B132A38F0A0A9010F');
  INSERT INTO "records" VALUES(8,1782932402772,1,'key','{"kind":"key","on":false}',X'0E5BC4AE5C4FEDBD52FF04E61BDF269D5F72E16A7A2D0199481D944B21DDCB7F');
  INSERT INTO "records" VALUES(9,1782932402930,1,'round','{"kind":"round","number":1,"id":"000000000000000000000002","revision":0,"rules":1,"status":"settled","started_ms":1782932400559,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":1,"cards":["As","Ks","Qs","Js","Ts"],"hand":"royal_flush","outcome":"win","ante":1000,"net":201000,"net_antes":201,"raise_odds":100,"jackpot_bet":true,"prize_status":"open","prize":null}],"meter":5000000,"totals":{"wagers":1,"wagered":100,"hits":0,"won":0},"drawn_ms":[252,417,583,748,914,1079,1245,1410,1576,1741],"timeline":[[0,"deal",0,"",""],[229,"lifted",1,"jackpot",""],[1947,"placed",1,"raise",""],[2064,"reveal",0,"",""],[2171,"key",0,"on",""],[2213,"key",0,"off",""],[2371,"paid",1,"",""],[2371,"end",0,"",""]],"linked":true}',X'85EFC7CB62ECF302995D7FCC1E3A576992A4F1B7AB221F28DBD71E084D39012B');
  INSERT INTO "records" VALUES(10,1782932403350,NULL,'stopped','{"kind":"stopped"}',X'1E8BBA96FE05D8FCD99222FC27F5C40905768E892BA92EE86279A7655B5EB933');
  INSERT INTO "state" VALUES(1,10,X'1E8BBA96FE05D8FCD99222FC27F5C40905768E892BA92EE86279A7655B5EB933',0,X'','{"id":"000000000000000000000001","game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"rules":1,"pool":{},"linked":true,"turn":4,"rounds":1,"last":{"number":1,"id":"000000000000000000000002","rules":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"linked":true,"started_ms":1782932400559,"seats":{"1":{"ante":1000,"jackpot":true,"decision":"raise","paid":{"net":201000,"net_antes":201,"jackpot":0,"returned":false}}},"covered":[[1,"ante"],[1,"raise"]],"cards":["As","9c","Ks","9d","Qs","5h","Js","2s","Ts","Kd"],"drawn_ms":[252,417,583,748,914,1079,1245,1410,1576,1741],"timeline":[[0,"deal",0,"",""],[229,"lifted",1,"jackpot",""],[1947,"placed",1,"raise",""],[2064,"reveal",0,"",""],[2171,"key",0,"on",""],[2213,"key",0,"off",""],[2371,"paid",1,"",""],[2371,"end",0,"",""]],"revealed":true,"result":{"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":{"1":{"seat":1,"cards":["As","Ks","Qs","Js","Ts"],"hand":"royal_flush","outcome":"win","ante":1000,"net":201000,"net_antes":201,"raise_odds":100,"jackpot_bet":true,"prize_status":"open","prize":null}}},"claim":{"type":"claim","key":"000000000000000000000002","round":1,"revision":1,"stakes":{"bets":1,"winners":{"1":"royal_flush"}},"pending":[1]},"deferred":true,"screens":[0,1],"screen":2,"meter_before":5000000000000,"played":{"kind":"round","number":1,"id":"000000000000000000000002","revision":0,"rules":1,"status":"settled","started_ms":1782932400559,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":1,"cards":["As","Ks","Qs","Js","Ts"],"hand":"royal_flush","outcome":"win","ante":1000,"net":201000,"net_antes":201,"raise_odds":100,"jackpot_bet":true,"prize_status":"open","prize":null}],"meter":5000000,"totals":{"wagers":1,"wagered":100,"hits":0,"won":0},"drawn_ms":[252,417,583,748,914,1079,1245,1410,1576,1741],"timeline":[[0,"deal",0,"",""],[229,"lifted",1,"jackpot",""],[1947,"placed",1,"raise",""],[2064,"reveal",0,"",""],[2171,"key",0,"on",""],[2213,"key",0,"off",""],[2371,"paid",1,"",""],[2371,"end",0,"",""]],"linked":true}},"antes":{"1":1000},"totals":{"wagers":1,"wagered":100,"hits":0,"won":0},"outbox":[{"type":"claim","key":"000000000000000000000002","round":1,"revision":1,"stakes":{"bets":1,"winners":{"1":"royal_flush"}},"pending":[1]}],"open_rounds":[{"number":1,"id":"000000000000000000000002","rules":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"linked":true,"started_ms":1782932400559,"seats":{"1":{"ante":1000,"jackpot":true,"decision":"raise","paid":{"net":201000,"net_antes":201,"jackpot":0,"returned":false}}},"covered":[[1,"ante"],[1,"raise"]],"cards":["As","9c","Ks","9d","Qs","5h","Js","2s","Ts","Kd"],"drawn_ms":[252,417,583,748,914,1079,1245,1410,1576,1741],"timeline":[[0,"deal",0,"",""],[229,"lifted",1,"jackpot",""],[1947,"placed",1,"raise",""],[2064,"reveal",0,"",""],[2171,"key",0,"on",""],[2213,"key",0,"off",""],[2371,"paid",1,"",""],[2371,"end",0,"",""]],"revealed":true,"result":{"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":{"1":{"seat":1,"cards":["As","Ks","Qs","Js","Ts"],"hand":"royal_flush","outcome":"win","ante":1000,"net":201000,"net_antes":201,"raise_odds":100,"jackpot_bet":true,"prize_status":"open","prize":null}}},"claim":{"type":"claim","key":"000000000000000000000002","round":1,"revision":1,"stakes":{"bets":1,"winners":{"1":"royal_flush"}},"pending":[1]},"deferred":true,"screens":[0,1],"screen":2,"meter_before":5000000000000,"played":{"kind":"round","number":1,"id":"000000000000000000000002","revision":0,"rules":1,"status":"settled","started_ms":1782932400559,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":1,"cards":["As","Ks","Qs","Js","Ts"],"hand":"royal_flush","outcome":"win","ante":1000,"net":201000,"net_antes":201,"raise_odds":100,"jackpot_bet":true,"prize_status":"open","prize":null}],"meter":5000000,"totals":{"wagers":1,"wagered":100,"hits":0,"won":0},"drawn_ms":[252,417,583,748,914,1079,1245,1410,1576,1741],"timeline":[[0,"deal",0,"",""],[229,"lifted",1,"jackpot",""],[1947,"placed",1,"raise",""],[2064,"reveal",0,"",""],[2171,"key",0,"on",""],[2213,"key",0,"off",""],[2371,"paid",1,"",""],[2371,"end",0,"",""]],"linked":true}}],"pool_meter":5000000000000}',X'003BB512D21BEC7682ABDE46A0467A452B085E7EA91E507EC6F5B07C6C7EA065');
