stopped:
  how: power_cut
  state: verifying
  alarms: []
  lcd: ['SEAT 1 ROYAL FLUSH  ', 'As Ks Qs Js Ts      ', 'PRIZE ...           ', 'WAIT FOR THE POOL   ']
config:
  link: {url: 'postgresql://table@localhost/never-opened'}
felt: [1 ante, 1 raise]
key_on: false
orders_before: []
put_back_before: []
finish: [link up, link answer 1 5000035, settle]
orders: ['seat 1: ante +2010.00', 'seat 1: jackpot +50000.35']
questioned: []
put_back: []
history_before: []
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
             1                   3
format: 1
header: PRAGMA page_size = 8192; PRAGMA application_id = 1398035274; PRAGMA user_version = 1; PRAGMA journal_mode = wal;
bytes: 57344
has_log: true
shared_records: 0
journal: |
  INSERT INTO "records" VALUES(1,1782932400000,NULL,'rules','{"kind":"rules","number":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}}}',X'D1272F7406647181C2CAD7D6A521D320DE10E4AF5D98DA6EF917890030DD722C');
  INSERT INTO "records" VALUES(2,1782932400000,NULL,'started','{"kind":"started","version":"0.1.0","software_digest":"9512dfd20af63349e5357ad48e8d5af5d526336bfa494dc5c02556e6cbb2fa2b","settings_digest":"745914915e5e8c000d0848c4d71590e75ed866fa424887263baef50f3581df6b","table":{"id":"T1","language":"en","timezone":"UTC","day_starts_minutes":360},"state":"betting"}',X'547125143EB84E098C95A1D9E31A4487A5C93CC658122B32690D96EC6E2B154F');
  INSERT INTO "records" VALUES(3,1782932400165,NULL,'link','{"kind":"link","up":true}',X'CE7C684721D6C5AC1D77A9277750D56735AA5193600B8B282389C1F0BF504C41');
  INSERT INTO "records" VALUES(4,1782932400559,1,'locked','{"kind":"locked","seats":[1],"jackpot":[1]}',X'DC7E43C0FE3D8D99B5988A4E4859A06BF1D5802AFF14BAB291BC3A366A4F3559');
  INSERT INTO "records" VALUES(5,1782932402621,1,'pool_request','{"kind":"pool_request","request":{"type":"claim","key":"000000000000000000000002","round":1,"revision":1,"stakes":{"bets":1,"winners":{"1":"royal_flush"}},"pending":[1]}}',X'CD25537058665B76557F794EFFA7E9F94CE36E73D26BA86A335697140E5FF1D7');
  INSERT INTO "state" VALUES(1,5,X'CD25537058665B76557F794EFFA7E9F94CE36E73D26BA86A335697140E5FF1D7',0,X'A05AA5402BCCEC16F7F0CD903480E025881ABBF4FFC7D3DCB58130AD0D66BDF3','{"id":"000000000000000000000001","game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"rules":1,"pool":{},"linked":true,"state":"verifying","turn":2,"round":{"number":1,"id":"000000000000000000000002","rules":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"linked":true,"started_ms":1782932400559,"seats":{"1":{"ante":1000,"jackpot":true,"decision":"raise"}},"covered":[[1,"ante"],[1,"raise"]],"cards":["As","9c","Ks","9d","Qs","5h","Js","2s","Ts","Kd"],"drawn_ms":[252,417,583,748,914,1079,1245,1410,1576,1741],"timeline":[[0,"deal",0,"",""],[229,"lifted",1,"jackpot",""],[1936,"placed",1,"raise",""],[2062,"reveal",0,"",""]],"revealed":true,"result":{"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":{"1":{"seat":1,"cards":["As","Ks","Qs","Js","Ts"],"hand":"royal_flush","outcome":"win","ante":1000,"net":201000,"net_antes":201,"raise_odds":100,"jackpot_bet":true,"prize_status":"pending","prize":null}}},"claim":{"type":"claim","key":"000000000000000000000002","round":1,"revision":1,"stakes":{"bets":1,"winners":{"1":"royal_flush"}},"pending":[1]},"screens":[0,1],"meter_before":5000000000000},"antes":{"1":1000},"outbox":[{"type":"claim","key":"000000000000000000000002","round":1,"revision":1,"stakes":{"bets":1,"winners":{"1":"royal_flush"}},"pending":[1]}]}',X'DAB78133F3492150394E2FDB04D1AA1FF68A326942BE791E86E702E81DDF95E8');
  INSERT INTO "state" VALUES(2,3,X'CE7C684721D6C5AC1D77A9277750D56735AA5193600B8B282389C1F0BF504C41',0,X'','{"id":"000000000000000000000001","game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"rules":1,"pool":{},"linked":true,"antes":{"1":1000}}',X'A05AA5402BCCEC16F7F0CD903480E025881ABBF4FFC7D3DCB58130AD0D66BDF3');
