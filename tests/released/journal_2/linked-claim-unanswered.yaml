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
verdict: {ok: true, records: 3, rounds: 0, head: '3:7a307f7d941992cc3120fc86c5deef63eb69dbb9c6fde439f01fee2bda6fa9f4', losses: 0}
totals:
  head: 3:7a307f7d941992cc3120fc86c5deef63eb69dbb9c6fde439f01fee2bda6fa9f4
  play: {rounds: 0, void_rounds: 0, hands: 0, antes: '0.00', handle: '0.00', win: '0.00', unknown_hands: 0}
  jackpot: {wagers: 0, wagered: '0.00', hits: 0, won: '0.00', house_paid: '0.00', envy: '0.00', overflow: '0.00', open_prizes: 0}
slips:
  slips: []
  envy_slips: []
  cancelled_slips: []
standing:
  round: 1
  cards_drawn: 10
  closed: false
  amending: false
  no_shoe: false
  dealer_name: ''
  ante_limits: [500, 50000]
  meters: {main: null}
  dropped_levels: {}
  approvals: 0
  open_prizes: []
  seats:
    1:
      ante: 1000
      side_bets: [jackpot]
stoppages: []
finish: [link up, link answer 1 5000035, settle]
orders: ['seat 1: ante +2010.00', 'seat 1: jackpot +50000.35']
questioned: []
put_back: []
lasting_slips: []
losses: 0
history_before: []
history:
- type: round
  round: 1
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
             1                   3 7a307f7d941992cc3120fc86c5deef63eb69dbb9c6fde439f01fee2bda6fa9f4                   5                  17               57344 f61d88fe
  slips.printed: |
    {"since":0,"printed":[]}
    daf431bdc6fb12c22b713b5215270ae71bca370c1c13fb00ba9cf0b5877625b1
format: 2
header: PRAGMA page_size = 8192; PRAGMA application_id = 1398035274; PRAGMA user_version = 2; PRAGMA journal_mode = wal;
bytes: 57344
has_log: true
shared_records: 0
journal: |
  INSERT INTO "records" VALUES(1,1782932400000,NULL,'rules','{"kind":"rules","number":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}}}',X'D1272F7406647181C2CAD7D6A521D320DE10E4AF5D98DA6EF917890030DD722C');
  INSERT INTO "records" VALUES(2,1782932400000,NULL,'started','{"kind":"started","version":"0.2.0","software_digest":"a3058acbcd904473b1c6dd97452dcc89ad542f1279e7f4070cc8a001ab8428ca","settings_digest":"94434fc336f8fe9bc3e483a296018144c40072e9dc7bf04eb780011e859b07ad","table":{"id":"T1","language":"en","timezone":"UTC","day_starts_minutes":360},"state":"betting","turn":0}',X'9A7A205C9A9BB3EF609D2AD2527FAF2899C1C8E4C08FE58D35F424D0B7596DA9');
  INSERT INTO "records" VALUES(3,1782932400165,NULL,'link','{"kind":"link","up":true,"mark":[0,0,""]}',X'7A307F7D941992CC3120FC86C5DEEF63EB69DBB9C6FDE439F01FEE2BDA6FA9F4');
  INSERT INTO "records" VALUES(4,1782932400559,1,'locked','{"kind":"locked","seats":[1],"jackpot":[1]}',X'D41226305C1000D82F0810545A496D88F66AC66ADF29B090166BC4D59CECA6D6');
  INSERT INTO "records" VALUES(5,1782932402507,1,'pool_request','{"kind":"pool_request","request":{"type":"claim","key":"69636321a461b55ef55b7bea","round":1,"revision":1,"stakes":{"bets":1,"winners":{"1":"royal_flush"}},"pending":[1]}}',X'4239BC8CA51E04334765D248EE64AC61130BAB8645106D0196901069D95DAED7');
  INSERT INTO "state" VALUES(1,5,X'4239BC8CA51E04334765D248EE64AC61130BAB8645106D0196901069D95DAED7',0,X'B7991D70836DB3976C4FA3E97EF372D1CAD741341BA59029EB01D074DE46F620','{"id":"fd3feb3c9250b7974a9b528b","game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"rules":1,"jackpot":{"linked":true,"outbox":[{"type":"claim","key":"69636321a461b55ef55b7bea","round":1,"revision":1,"stakes":{"bets":1,"winners":{"1":"royal_flush"}},"pending":[1]}],"pool_mark":[0,0,""]},"phase":"verifying","turn":2,"rounds":{"current":{"number":1,"id":"69636321a461b55ef55b7bea","rules":1,"arithmetic":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"linked":true,"started_ms":1782932400559,"wagers":{"1":{"ante":1000,"side_bets":["jackpot"],"decision":"raise"}},"accounts":{"seats":{"1":{}}},"covered":[[1,"ante"],[1,"raise"]],"deal":{"cards":["As","9c","Ks","9d","Qs","5h","Js","2s","Ts","Kd"],"drawn_ms":[211,376,542,707,873,1038,1204,1369,1534,1700]},"pricing":{"claim":{"type":"claim","key":"69636321a461b55ef55b7bea","round":1,"revision":1,"stakes":{"bets":1,"winners":{"1":"royal_flush"}},"pending":[1]},"meters_before":{"main":5000000000000}},"timeline":[[0,"deal",0,"",""],[188,"lifted",1,"jackpot",""],[1893,"placed",1,"raise",""],[1948,"reveal",0,"",""]],"revealed":true,"result":{"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":{"1":{"seat":1,"cards":["As","Ks","Qs","Js","Ts"],"hand":"royal_flush","outcome":"win","ante":1000,"net":201000,"net_antes":201,"raise_odds":100,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"main","amount":null,"prize_status":"pending"}]}}}}},"standing":{"antes":{"1":1000}},"holds":{},"clock":{"latest_ms":1782932402507}}',X'B53B0720D9078C9595E1E29A4C05AA510ED8BC36A62740241135644FEB3809CC',17);
  INSERT INTO "state" VALUES(2,3,X'7A307F7D941992CC3120FC86C5DEEF63EB69DBB9C6FDE439F01FEE2BDA6FA9F4',0,X'','{"id":"fd3feb3c9250b7974a9b528b","game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"rules":1,"jackpot":{"linked":true,"pool_mark":[0,0,""]},"rounds":{},"standing":{"antes":{"1":1000}},"holds":{},"clock":{"latest_ms":1782932400165}}',X'B7991D70836DB3976C4FA3E97EF372D1CAD741341BA59029EB01D074DE46F620',0);
