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
verdict: {ok: true, records: 10, rounds: 1, head: '10:49ff64a9f5d99d87b3e761d409d9148bb7525830b6e6c6ea83cfe329ad1954f0', losses: 0}
totals:
  head: 10:49ff64a9f5d99d87b3e761d409d9148bb7525830b6e6c6ea83cfe329ad1954f0
  play: {rounds: 1, void_rounds: 0, hands: 1, antes: '10.00', handle: '30.00', win: '-2010.00', unknown_hands: 0}
  jackpot: {wagers: 1, wagered: '1.00', hits: 0, won: '0.00', house_paid: '0.00', envy: '0.00', overflow: '0.00', open_prizes: 1}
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
  dealer_name: ''
  ante_limits: [500, 50000]
  meters: {main: null}
  dropped_levels: {}
  approvals: 0
  open_prizes:
  - [1, 1, null]
  seats: {}
stoppages: []
finish: [link up, link answer 1 5000035, settle]
orders: ['seat 1: jackpot +50000.35']
questioned: []
put_back: []
lasting_slips: []
losses: 0
history_before:
- type: round
  round: 1
  at: '2026-07-01T19:00:00+00:00'
  dealer_name: ''
  status: settled
  meter: '50000.00'
  meters: {main: '50000.00'}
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
    awards: []
history:
- type: round
  round: 1
  at: '2026-07-01T19:00:00+00:00'
  dealer_name: ''
  status: settled
  meter: '50000.00'
  meters: {main: '50000.00'}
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
    awards:
    - {from: main, amount: '50000.35'}
- type: round
  round: 2
  dealer_name: ''
  status: settled
  meter: '50000.00'
  meters: {main: '50000.00'}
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
             1                  10 49ff64a9f5d99d87b3e761d409d9148bb7525830b6e6c6ea83cfe329ad1954f0                  10                  23               57344 8a633035
  slips.printed: |
    {"since":0,"printed":[]}
    daf431bdc6fb12c22b713b5215270ae71bca370c1c13fb00ba9cf0b5877625b1
format: 2
header: PRAGMA page_size = 8192; PRAGMA application_id = 1398035274; PRAGMA user_version = 2; PRAGMA journal_mode = wal;
bytes: 57344
has_log: false
shared_records: 0
journal: |
  INSERT INTO "records" VALUES(1,1782932400000,NULL,'rules','{"kind":"rules","number":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}}}',X'D1272F7406647181C2CAD7D6A521D320DE10E4AF5D98DA6EF917890030DD722C');
  INSERT INTO "records" VALUES(2,1782932400000,NULL,'started','{"kind":"started","version":"0.2.0","software_digest":"a3058acbcd904473b1c6dd97452dcc89ad542f1279e7f4070cc8a001ab8428ca","settings_digest":"94434fc336f8fe9bc3e483a296018144c40072e9dc7bf04eb780011e859b07ad","table":{"id":"T1","language":"en","timezone":"UTC","day_starts_minutes":360},"state":"betting","turn":0}',X'9A7A205C9A9BB3EF609D2AD2527FAF2899C1C8E4C08FE58D35F424D0B7596DA9');
  INSERT INTO "records" VALUES(3,1782932400165,NULL,'link','{"kind":"link","up":true,"mark":[0,0,""]}',X'7A307F7D941992CC3120FC86C5DEEF63EB69DBB9C6FDE439F01FEE2BDA6FA9F4');
  INSERT INTO "records" VALUES(4,1782932400559,1,'locked','{"kind":"locked","seats":[1],"jackpot":[1]}',X'D41226305C1000D82F0810545A496D88F66AC66ADF29B090166BC4D59CECA6D6');
  INSERT INTO "records" VALUES(5,1782932402301,1,'link','{"kind":"link","up":false,"cause":"unplugged"}',X'DB519C91531477E543E625C6A08A6F32EA0E6CE2BB2A054D71E21C4D5E66CCA7');
  INSERT INTO "records" VALUES(6,1782932402525,1,'pool_request','{"kind":"pool_request","request":{"type":"claim","key":"69636321a461b55ef55b7bea","round":1,"revision":1,"stakes":{"bets":1,"winners":{"1":"royal_flush"}},"pending":[1]}}',X'3710B026DA5048390A51EAD8F168399B7B0C54AA97F83724D7E30F537CB787D9');
  INSERT INTO "records" VALUES(7,1782932402654,1,'key','{"kind":"key","on":true}',X'36CD74C7C42B1CFB1FDB7F167A567743B2C8A7E1AFFCED6A7C49457ABEAC83E8');
  INSERT INTO "records" VALUES(8,1782932402695,1,'key','{"kind":"key","on":false}',X'05D798DBCB3AC51D18142C964EA5C73517C3D382B57C9514FCAF83C109A58BE5');
  INSERT INTO "records" VALUES(9,1782932402813,1,'round','{"kind":"round","arithmetic":1,"number":1,"id":"69636321a461b55ef55b7bea","revision":0,"rules":1,"status":"settled","started_ms":1782932400559,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":1,"cards":["As","Ks","Qs","Js","Ts"],"hand":"royal_flush","outcome":"win","ante":1000,"net":201000,"net_antes":201,"raise_odds":100,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"main","amount":null,"prize_status":"open"}]}],"meters":{"main":5000000},"totals":{"wagers":1,"wagered":100,"hits":0,"won":0},"drawn_ms":[211,376,542,707,873,1038,1204,1369,1534,1700],"timeline":[[0,"deal",0,"",""],[188,"lifted",1,"jackpot",""],[1905,"placed",1,"raise",""],[1966,"reveal",0,"",""],[2095,"key",0,"on",""],[2136,"key",0,"off",""],[2254,"paid",1,"",""],[2254,"end",0,"",""]],"linked":true}',X'FD85A09DACD4D15E64E7A2AB686E68A89E16E084B2013B763289ED94E27AD9DA');
  INSERT INTO "records" VALUES(10,1782932403198,NULL,'stopped','{"kind":"stopped"}',X'49FF64A9F5D99D87B3E761D409D9148BB7525830B6E6C6EA83CFE329AD1954F0');
  INSERT INTO "state" VALUES(1,10,X'49FF64A9F5D99D87B3E761D409D9148BB7525830B6E6C6EA83CFE329AD1954F0',0,X'','{"id":"fd3feb3c9250b7974a9b528b","game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"rules":1,"jackpot":{"linked":true,"outbox":[{"type":"claim","key":"69636321a461b55ef55b7bea","round":1,"revision":1,"stakes":{"bets":1,"winners":{"1":"royal_flush"}},"pending":[1]}],"pool_meters":{"main":5000000000000},"pool_mark":[0,0,""]},"turn":4,"rounds":{"finished":1,"last":{"number":1,"id":"69636321a461b55ef55b7bea","rules":1,"arithmetic":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"linked":true,"started_ms":1782932400559,"wagers":{"1":{"ante":1000,"side_bets":["jackpot"],"decision":"raise"}},"accounts":{"seats":{"1":{"settled":{"net_antes":201,"by_felt":{"ante":0},"by_figure":{"ante":201000}}}}},"covered":[[1,"ante"],[1,"raise"]],"deal":{"cards":["As","9c","Ks","9d","Qs","5h","Js","2s","Ts","Kd"],"drawn_ms":[211,376,542,707,873,1038,1204,1369,1534,1700]},"pricing":{"claim":{"type":"claim","key":"69636321a461b55ef55b7bea","round":1,"revision":1,"stakes":{"bets":1,"winners":{"1":"royal_flush"}},"pending":[1]},"deferred":true,"meters_before":{"main":5000000000000}},"timeline":[[0,"deal",0,"",""],[188,"lifted",1,"jackpot",""],[1905,"placed",1,"raise",""],[1966,"reveal",0,"",""],[2095,"key",0,"on",""],[2136,"key",0,"off",""],[2254,"paid",1,"",""],[2254,"end",0,"",""]],"revealed":true,"result":{"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":{"1":{"seat":1,"cards":["As","Ks","Qs","Js","Ts"],"hand":"royal_flush","outcome":"win","ante":1000,"net":201000,"net_antes":201,"raise_odds":100,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"main","amount":null,"prize_status":"open"}]}}},"screens":[0,1],"screen":2,"played":{"kind":"round","arithmetic":1,"number":1,"id":"69636321a461b55ef55b7bea","revision":0,"rules":1,"status":"settled","started_ms":1782932400559,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":1,"cards":["As","Ks","Qs","Js","Ts"],"hand":"royal_flush","outcome":"win","ante":1000,"net":201000,"net_antes":201,"raise_odds":100,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"main","amount":null,"prize_status":"open"}]}],"meters":{"main":5000000},"totals":{"wagers":1,"wagered":100,"hits":0,"won":0},"drawn_ms":[211,376,542,707,873,1038,1204,1369,1534,1700],"timeline":[[0,"deal",0,"",""],[188,"lifted",1,"jackpot",""],[1905,"placed",1,"raise",""],[1966,"reveal",0,"",""],[2095,"key",0,"on",""],[2136,"key",0,"off",""],[2254,"paid",1,"",""],[2254,"end",0,"",""]],"linked":true}},"open":[{"number":1,"id":"69636321a461b55ef55b7bea","rules":1,"arithmetic":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"linked":true,"started_ms":1782932400559,"wagers":{"1":{"ante":1000,"side_bets":["jackpot"],"decision":"raise"}},"accounts":{"seats":{"1":{"settled":{"net_antes":201,"by_felt":{"ante":0},"by_figure":{"ante":201000}}}}},"covered":[[1,"ante"],[1,"raise"]],"deal":{"cards":["As","9c","Ks","9d","Qs","5h","Js","2s","Ts","Kd"],"drawn_ms":[211,376,542,707,873,1038,1204,1369,1534,1700]},"pricing":{"claim":{"type":"claim","key":"69636321a461b55ef55b7bea","round":1,"revision":1,"stakes":{"bets":1,"winners":{"1":"royal_flush"}},"pending":[1]},"deferred":true,"meters_before":{"main":5000000000000}},"timeline":[[0,"deal",0,"",""],[188,"lifted",1,"jackpot",""],[1905,"placed",1,"raise",""],[1966,"reveal",0,"",""],[2095,"key",0,"on",""],[2136,"key",0,"off",""],[2254,"paid",1,"",""],[2254,"end",0,"",""]],"revealed":true,"result":{"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":{"1":{"seat":1,"cards":["As","Ks","Qs","Js","Ts"],"hand":"royal_flush","outcome":"win","ante":1000,"net":201000,"net_antes":201,"raise_odds":100,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"main","amount":null,"prize_status":"open"}]}}},"screens":[0,1],"screen":2,"played":{"kind":"round","arithmetic":1,"number":1,"id":"69636321a461b55ef55b7bea","revision":0,"rules":1,"status":"settled","started_ms":1782932400559,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":1,"cards":["As","Ks","Qs","Js","Ts"],"hand":"royal_flush","outcome":"win","ante":1000,"net":201000,"net_antes":201,"raise_odds":100,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"main","amount":null,"prize_status":"open"}]}],"meters":{"main":5000000},"totals":{"wagers":1,"wagered":100,"hits":0,"won":0},"drawn_ms":[211,376,542,707,873,1038,1204,1369,1534,1700],"timeline":[[0,"deal",0,"",""],[188,"lifted",1,"jackpot",""],[1905,"placed",1,"raise",""],[1966,"reveal",0,"",""],[2095,"key",0,"on",""],[2136,"key",0,"off",""],[2254,"paid",1,"",""],[2254,"end",0,"",""]],"linked":true}}],"totals":{"wagers":1,"wagered":100,"hits":0,"won":0}},"standing":{"antes":{"1":1000}},"holds":{},"clock":{"latest_ms":1782932403198}}',X'59A8087DA586B65E836E74888D0ABEBC18F67F3D57EC2D85196278E0FA3398E2',23);
