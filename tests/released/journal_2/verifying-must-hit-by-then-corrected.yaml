stopped:
  how: cleanly
  state: verifying
  alarms: []
  lcd: ['SEAT 2 ROYAL FLUSH  ', 'As Ks Qs Js Ts      ', 'PRIZE 10000.95      ', 'KEY+NEXT TO CONFIRM ']
config:
  jackpot:
    meter_rate: 30%
    levels:
      major:
        seed: 1000
        meter_rate: 5%
        prizes: {four_of_a_kind: 100%}
      mystery: {seed: 100, meter_rate: 3%, must_hit_by: 500}
felt: [1 ante, 1 raise, 2 ante, 2 raise]
key_on: false
orders_before: []
put_back_before: []
verdict: {ok: true, records: 13, rounds: 1, head: '13:db7e39c2081e2983824594ff1d36a460af708bdf2973672b976d80d3cfdef971', losses: 0}
totals:
  head: 13:db7e39c2081e2983824594ff1d36a460af708bdf2973672b976d80d3cfdef971
  play: {rounds: 1, void_rounds: 0, hands: 1, antes: '70.00', handle: '210.00', win: '-350.00', unknown_hands: 0}
  jackpot: {wagers: 1, wagered: '1.00', hits: 0, won: '0.00', house_paid: '0.00', envy: '0.00', overflow: '0.00', open_prizes: 0}
slips:
  slips: []
  envy_slips: []
  cancelled_slips: []
standing:
  round: 2
  cards_drawn: 15
  closed: false
  amending: false
  no_shoe: false
  dealer_name: ''
  ante_limits: [500, 50000]
  meters: {main: 1000000, major: 100000, mystery: 10000}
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
stoppages: []
finish: [order CorrectCard 1 4 2d other, settle]
orders: ['seat 2: ante +4020.00', 'seat 2: jackpot +10101.01', 'seat 1: ante +150.00', 'seat 1: jackpot +100.00']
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
  dealer_name: ''
  status: settled
  meter: '10000.00'
  meters: {main: '10000.00', major: '1000.10', mystery: '100.00'}
  dealer:
    cards: [9c, 9d, 5h, 2s, Kd]
    hand: pair
    qualifies: true
  seats:
  - seat: 1
    cards: [6c, 6d, 6h, 2d, 2c]
    hand: full_house
    outcome: win
    ante: '10.00'
    net: '150.00'
    net_antes: 15
    jackpot_bet: true
    jackpot_won: '100.00'
    awards:
    - {from: main, amount: '100.00'}
  - seat: 2
    cards: [As, Ks, Qs, Js, Ts]
    hand: royal_flush
    outcome: win
    ante: '20.00'
    net: '4020.00'
    net_antes: 201
    jackpot_bet: true
    jackpot_won: '10101.01'
    awards:
    - {from: main, amount: '10000.95'}
    - {from: mystery, amount: '100.06'}
- type: round
  round: 3
  dealer_name: ''
  status: settled
  meter: '10000.30'
  meters: {main: '10000.30', major: '1000.15', mystery: '100.03'}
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
             1                  13 db7e39c2081e2983824594ff1d36a460af708bdf2973672b976d80d3cfdef971                  18                  46               57344 df7e4f07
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
  INSERT INTO "records" VALUES(14,1782932404069,2,'locked','{"kind":"locked","seats":[1,2],"jackpot":[1,2]}',X'D27C36C6EF070EE5B9F5163C034433E8FF8F4832C2E50627C03C82E8199737CA');
  INSERT INTO "records" VALUES(15,1782932407172,2,'ledger','{"kind":"ledger","cause":"round","entries":[{"kind":"contribution","meter":60000000,"reserve":4000000},{"kind":"prize","meter":-1000095000000,"seat":2},{"kind":"transfer","meter":6000000,"reserve":-6000000},{"kind":"top_up","meter":999994000000}],"pool":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000,"contributions":101000000,"top_ups":999994000000,"prizes":1000095000000}}',X'0DC9B16F9870FDD7F69BC5F97F5396D427CD46D9B4698DDF6073ECCA8BF2182F');
  INSERT INTO "records" VALUES(16,1782932407172,2,'ledger','{"kind":"ledger","cause":"round","entries":[{"kind":"contribution","meter":10000000},{"kind":"prize","meter":-100010000000,"seat":1},{"kind":"top_up","meter":100000000000}],"pool":{"meter":100000000000,"floor":100000000000,"opening":100000000000,"contributions":10000000,"top_ups":100000000000,"prizes":100010000000},"meter":"major"}',X'D42BF6D12496C905E0F5E5F71302CAFD91D2125F26719C976E9D4639ACEC3715');
  INSERT INTO "records" VALUES(17,1782932407172,2,'ledger','{"kind":"ledger","cause":"round","entries":[{"kind":"contribution","meter":3000000},{"kind":"contribution","meter":3000000},{"kind":"prize","meter":-10006000000,"seat":2},{"kind":"top_up","meter":10000000000}],"pool":{"meter":10000000000,"floor":10000000000,"opening":10000000000,"contributions":6000000,"top_ups":10000000000,"prizes":10006000000},"meter":"mystery","draws":{"1":false,"2":true}}',X'94D14BA842E3C25A60DEBA45F6CF94B10B5C33C7B4CA459958ADF51DD256E5DD');
  INSERT INTO "records" VALUES(18,1782932407215,2,'stopped','{"kind":"stopped"}',X'771E40EFF5A21D7CD465B242075F8286496BABF590347823317241A9F6121C38');
  INSERT INTO "state" VALUES(1,18,X'771E40EFF5A21D7CD465B242075F8286496BABF590347823317241A9F6121C38',0,X'0DB3A5733D9337F63F8ABF27DC36A1E78032ACA608CD5CC9486797982E37170D','{"id":"f5b165224a58b791df6af1d8","game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":300000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{},"levels":{"major":{"seed":100000,"meter_rate_ppm":50000,"prizes":{"four_of_a_kind":{"share_ppm":1000000}}},"mystery":{"seed":10000,"meter_rate_ppm":30000,"must_hit_by":50000}}}},"rules":2,"jackpot":{"own":{"main":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000,"contributions":101000000,"top_ups":999994000000,"prizes":1000095000000},"major":{"meter":100000000000,"floor":100000000000,"opening":100000000000,"contributions":10000000,"top_ups":100000000000,"prizes":100010000000},"mystery":{"meter":10000000000,"floor":10000000000,"opening":10000000000,"contributions":6000000,"top_ups":10000000000,"prizes":10006000000}}},"phase":"verifying","turn":6,"rounds":{"finished":1,"current":{"number":2,"id":"3c344c4189eb2f1e7bd5d47e","rules":2,"arithmetic":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":300000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{},"levels":{"major":{"seed":100000,"meter_rate_ppm":50000,"prizes":{"four_of_a_kind":{"share_ppm":1000000}}},"mystery":{"seed":10000,"meter_rate_ppm":30000,"must_hit_by":50000}}}},"linked":false,"started_ms":1782932404069,"wagers":{"1":{"ante":1000,"side_bets":["jackpot"],"decision":"raise"},"2":{"ante":2000,"side_bets":["jackpot"],"decision":"raise"}},"accounts":{"seats":{"1":{},"2":{}}},"covered":[[1,"ante"],[2,"ante"],[1,"raise"],[2,"raise"]],"deal":{"cards":["6c","As","9c","6d","Ks","9d","6h","Qs","5h","6s","Js","2s","2c","Ts","Kd"],"drawn_ms":[373,536,702,867,1031,1196,1362,1525,1692,1857,2030,2195,2361,2524,2690]},"pricing":{"calculations":{"main":{"opening":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000},"entries":[{"kind":"contribution","meter":60000000,"reserve":4000000},{"kind":"prize","meter":-1000095000000,"seat":2},{"kind":"transfer","meter":6000000,"reserve":-6000000},{"kind":"top_up","meter":999994000000}],"awards":{"2":1000095},"closing":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000,"contributions":101000000,"top_ups":999994000000,"prizes":1000095000000}},"major":{"opening":{"meter":100000000000,"floor":100000000000,"opening":100000000000},"entries":[{"kind":"contribution","meter":10000000},{"kind":"prize","meter":-100010000000,"seat":1},{"kind":"top_up","meter":100000000000}],"awards":{"1":100010},"closing":{"meter":100000000000,"floor":100000000000,"opening":100000000000,"contributions":10000000,"top_ups":100000000000,"prizes":100010000000}},"mystery":{"opening":{"meter":10000000000,"floor":10000000000,"opening":10000000000},"entries":[{"kind":"contribution","meter":3000000},{"kind":"contribution","meter":3000000},{"kind":"prize","meter":-10006000000,"seat":2},{"kind":"top_up","meter":10000000000}],"awards":{"2":10006},"closing":{"meter":10000000000,"floor":10000000000,"opening":10000000000,"contributions":6000000,"top_ups":10000000000,"prizes":10006000000},"draws":{"1":false,"2":true}}},"prices":{"main":{"2":1000095},"major":{"1":100010},"mystery":{"2":10006}},"draws":{"mystery":{"1":false,"2":true}}},"timeline":[[0,"deal",0,"",""],[188,"lifted",1,"jackpot",""],[350,"lifted",2,"jackpot",""],[2884,"placed",1,"raise",""],[3049,"placed",2,"raise",""],[3103,"reveal",0,"",""]],"revealed":true,"result":{"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":{"1":{"seat":1,"cards":["6c","6d","6h","6s","2c"],"hand":"four_of_a_kind","outcome":"win","ante":1000,"net":41000,"net_antes":41,"raise_odds":20,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"major","amount":100010,"prize_status":"pending"}]},"2":{"seat":2,"cards":["As","Ks","Qs","Js","Ts"],"hand":"royal_flush","outcome":"win","ante":2000,"net":402000,"net_antes":201,"raise_odds":100,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"main","amount":1000095,"prize_status":"pending"},{"bet":"jackpot","source":"mystery","amount":10006,"prize_status":"pending","drawn":true}]}}}},"totals":{"wagers":1,"wagered":100,"hits":0,"won":0}},"standing":{"antes":{"1":1000,"2":2000}},"holds":{},"clock":{"latest_ms":1782932407215}}',X'59CB2E8B19301D0F63CE5A7B9FFB45C53C3EDE90636257B35B9F3341229790C8',46);
  INSERT INTO "state" VALUES(2,13,X'DB7E39C2081E2983824594FF1D36A460AF708BDF2973672B976D80D3CFDEF971',0,X'','{"id":"f5b165224a58b791df6af1d8","game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":300000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{},"levels":{"major":{"seed":100000,"meter_rate_ppm":50000,"prizes":{"four_of_a_kind":{"share_ppm":1000000}}},"mystery":{"seed":10000,"meter_rate_ppm":30000,"must_hit_by":50000}}}},"rules":2,"jackpot":{"own":{"main":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000},"major":{"meter":100000000000,"floor":100000000000,"opening":100000000000},"mystery":{"meter":10000000000,"floor":10000000000,"opening":10000000000}}},"turn":4,"rounds":{"finished":1,"last":{"number":1,"id":"303e61cdc4bb86c3d1c42710","rules":1,"arithmetic":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"linked":false,"started_ms":1782932400544,"wagers":{"7":{"ante":7000,"side_bets":["jackpot"],"decision":"raise"}},"accounts":{"seats":{"7":{"settled":{"net_antes":5,"by_felt":{"ante":0},"by_figure":{"ante":35000}}}}},"covered":[[7,"ante"],[7,"raise"]],"deal":{"cards":["Qh","9c","Qc","9d","7c","5h","7s","2s","3d","Kd"],"drawn_ms":[210,376,541,707,872,1038,1203,1369,1534,1700]},"pricing":{"calculations":{"main":{"opening":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000},"entries":[{"kind":"contribution","meter":35000000,"reserve":2000000}],"awards":{},"closing":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000}}},"prices":{"main":{}}},"timeline":[[0,"deal",0,"",""],[187,"lifted",7,"jackpot",""],[1893,"placed",7,"raise",""],[1947,"reveal",0,"",""],[2082,"key",0,"on",""],[2123,"key",0,"off",""],[2243,"paid",7,"",""],[2243,"end",0,"",""]],"revealed":true,"result":{"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":{"7":{"seat":7,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":7000,"net":35000,"net_antes":5,"raise_odds":2,"side_bets":["jackpot"]}}},"screens":[0,7],"screen":2,"played":{"kind":"round","arithmetic":1,"number":1,"id":"303e61cdc4bb86c3d1c42710","revision":0,"rules":1,"status":"settled","started_ms":1782932400544,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":7,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":7000,"net":35000,"net_antes":5,"raise_odds":2,"side_bets":["jackpot"]}],"meters":{"main":1000035},"totals":{"wagers":1,"wagered":100,"hits":0,"won":0},"drawn_ms":[210,376,541,707,872,1038,1203,1369,1534,1700],"timeline":[[0,"deal",0,"",""],[187,"lifted",7,"jackpot",""],[1893,"placed",7,"raise",""],[1947,"reveal",0,"",""],[2082,"key",0,"on",""],[2123,"key",0,"off",""],[2243,"paid",7,"",""],[2243,"end",0,"",""]],"openings":{"main":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000}}}},"totals":{"wagers":1,"wagered":100,"hits":0,"won":0}},"standing":{"antes":{"7":7000,"1":1000,"2":2000}},"holds":{},"clock":{"latest_ms":1782932403187}}',X'0DB3A5733D9337F63F8ABF27DC36A1E78032ACA608CD5CC9486797982E37170D',0);
