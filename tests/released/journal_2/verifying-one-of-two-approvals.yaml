stopped:
  how: cleanly
  state: verifying
  alarms: []
  lcd: ['SEAT 1 ROYAL FLUSH  ', 'As Ks Qs Js Ts      ', 'APPROVED. NOW A     ', 'SECOND SUPERVISOR   ']
config:
  controls: {second_approver_from: 5000}
  web:
    supervisors: {Ana: 'scrypt:00000000000000000000000000000000:462afc822452b4911c5f86d4eb76af725f5d3085e0fc3377ed68b796d11f652d', Ben: 'scrypt:01010101010101010101010101010101:a0e398235424f76f6f3b1329ae1f2b323082f8664891eff6cc54d14f68e2c89f'}
felt: [1 ante, 1 raise]
key_on: false
orders_before: []
put_back_before: []
verdict: {ok: true, records: 10, rounds: 1, head: '10:45f1a9c8695bb0ef0ff1e757fe740f4fd3ec63e373ef1a214a0b6f18ded24f55', losses: 0}
totals:
  head: 10:45f1a9c8695bb0ef0ff1e757fe740f4fd3ec63e373ef1a214a0b6f18ded24f55
  play: {rounds: 1, void_rounds: 0, hands: 1, antes: '70.00', handle: '210.00', win: '-350.00', unknown_hands: 0}
  jackpot: {wagers: 1, wagered: '1.00', hits: 0, won: '0.00', house_paid: '0.00', envy: '0.00', overflow: '0.00', open_prizes: 0}
slips:
  slips: []
  envy_slips: []
  cancelled_slips: []
standing:
  round: 2
  cards_drawn: 10
  closed: false
  amending: false
  no_shoe: false
  dealer_name: ''
  ante_limits: [500, 50000]
  meters: {main: 1000000}
  dropped_levels: {}
  approvals: 1
  open_prizes: []
  seats:
    1:
      ante: 1000
      side_bets: [jackpot]
stoppages: []
finish: [settle]
orders: ['seat 1: ante +2010.00', 'seat 1: jackpot +10000.70']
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
    jackpot_won: '10000.70'
    awards:
    - {from: main, amount: '10000.70'}
- type: round
  round: 3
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
             1                  10 45f1a9c8695bb0ef0ff1e757fe740f4fd3ec63e373ef1a214a0b6f18ded24f55                  16                  41               57344 67733106
  pin-attempts.json: '{"Ana":5,"Ben":1}'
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
  INSERT INTO "records" VALUES(10,1782932403187,NULL,'started','{"kind":"started","version":"0.2.0","software_digest":"a3058acbcd904473b1c6dd97452dcc89ad542f1279e7f4070cc8a001ab8428ca","settings_digest":"14bd986f0b6d1fae90ec50499bb2552edb9ec86d775fd59d57e156e0cc876b7d","table":{"id":"T1","language":"en","timezone":"UTC","day_starts_minutes":360},"state":"betting","turn":4}',X'45F1A9C8695BB0EF0FF1E757FE740F4FD3EC63E373EF1A214A0B6F18DED24F55');
  INSERT INTO "records" VALUES(11,1782932403732,2,'locked','{"kind":"locked","seats":[1],"jackpot":[1]}',X'1D3BA852FD03D8C7127F12B799BAE14F954AC39A60C3C03A65822D8DACED613F');
  INSERT INTO "records" VALUES(12,1782932405679,2,'ledger','{"kind":"ledger","cause":"round","entries":[{"kind":"contribution","meter":35000000,"reserve":2000000},{"kind":"prize","meter":-1000070000000,"seat":1},{"kind":"transfer","meter":4000000,"reserve":-4000000},{"kind":"top_up","meter":999996000000}],"pool":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000,"contributions":74000000,"top_ups":999996000000,"prizes":1000070000000}}',X'AA74080B43971AA87C09742BC407557FA2786C3A7E214641D16B22056D6E502B');
  INSERT INTO "records" VALUES(13,1782932405824,2,'key','{"kind":"key","on":true}',X'A241C3F1577B989FCF1F2B75E740BED52793EA6245A3378F749639E739EBF933');
  INSERT INTO "records" VALUES(14,1782932405844,2,'prize_approved','{"kind":"prize_approved","seat":1,"hand":"royal_flush","amount":1000070,"by":"Ana"}',X'B7972A0E74ED1BB854D7555388B5A5A0999232EC05A5A9AEE53DD9E4713CC7A3');
  INSERT INTO "records" VALUES(15,1782932405899,2,'key','{"kind":"key","on":false}',X'35B5C1F08C2114DD22D43CC30EEE78E834196C820217227397D334CC0073DB2B');
  INSERT INTO "records" VALUES(16,1782932405909,2,'stopped','{"kind":"stopped"}',X'F856E7559C6EBE136CC8716D4C1FFC5D9C022CE268BE574B16B4C193E1828355');
  INSERT INTO "state" VALUES(1,16,X'F856E7559C6EBE136CC8716D4C1FFC5D9C022CE268BE574B16B4C193E1828355',0,X'DC51F6285F3E4000CC4F64E062622B9D3947C790C0FE123E48F0478E5867BD68','{"id":"f5b165224a58b791df6af1d8","game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"rules":1,"jackpot":{"own":{"main":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000,"contributions":74000000,"top_ups":999996000000,"prizes":1000070000000}}},"phase":"verifying","turn":7,"rounds":{"finished":1,"current":{"number":2,"id":"3c344c4189eb2f1e7bd5d47e","rules":1,"arithmetic":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"linked":false,"started_ms":1782932403732,"wagers":{"1":{"ante":1000,"side_bets":["jackpot"],"decision":"raise"}},"accounts":{"seats":{"1":{}}},"covered":[[1,"ante"],[1,"raise"]],"second_approver_from":500000,"deal":{"cards":["As","9c","Ks","9d","Qs","5h","Js","2s","Ts","Kd"],"drawn_ms":[210,376,541,707,872,1038,1203,1368,1534,1699]},"pricing":{"calculations":{"main":{"opening":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000},"entries":[{"kind":"contribution","meter":35000000,"reserve":2000000},{"kind":"prize","meter":-1000070000000,"seat":1},{"kind":"transfer","meter":4000000,"reserve":-4000000},{"kind":"top_up","meter":999996000000}],"awards":{"1":1000070},"closing":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000,"contributions":74000000,"top_ups":999996000000,"prizes":1000070000000}}},"prices":{"main":{"1":1000070}}},"timeline":[[0,"deal",0,"",""],[187,"lifted",1,"jackpot",""],[1893,"placed",1,"raise",""],[1947,"reveal",0,"",""],[2092,"key",0,"on",""],[2112,"approved",1,"royal_flush","Ana"],[2167,"key",0,"off",""]],"revealed":true,"result":{"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":{"1":{"seat":1,"cards":["As","Ks","Qs","Js","Ts"],"hand":"royal_flush","outcome":"win","ante":1000,"net":201000,"net_antes":201,"raise_odds":100,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"main","amount":1000070,"prize_status":"pending"}]}}},"approvals":[{"pay":{"seat":1,"source":"main","amount":1000070,"hand":"royal_flush","cards":["As","Ks","Qs","Js","Ts"]},"by":"Ana"}]},"totals":{"wagers":1,"wagered":100,"hits":0,"won":0}},"standing":{"antes":{"1":1000}},"holds":{},"clock":{"latest_ms":1782932405909}}',X'0208F30B377718B00459D732294C46A5E790ACCAFC8027AA51752F49D1B058BE',41);
  INSERT INTO "state" VALUES(2,10,X'45F1A9C8695BB0EF0FF1E757FE740F4FD3EC63E373EF1A214A0B6F18DED24F55',0,X'','{"id":"f5b165224a58b791df6af1d8","game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"rules":1,"jackpot":{"own":{"main":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000}}},"turn":4,"rounds":{"finished":1,"last":{"number":1,"id":"303e61cdc4bb86c3d1c42710","rules":1,"arithmetic":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"linked":false,"started_ms":1782932400544,"wagers":{"7":{"ante":7000,"side_bets":["jackpot"],"decision":"raise"}},"accounts":{"seats":{"7":{"settled":{"net_antes":5,"by_felt":{"ante":0},"by_figure":{"ante":35000}}}}},"covered":[[7,"ante"],[7,"raise"]],"deal":{"cards":["Qh","9c","Qc","9d","7c","5h","7s","2s","3d","Kd"],"drawn_ms":[210,376,541,707,872,1038,1203,1369,1534,1700]},"pricing":{"calculations":{"main":{"opening":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000},"entries":[{"kind":"contribution","meter":35000000,"reserve":2000000}],"awards":{},"closing":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000}}},"prices":{"main":{}}},"timeline":[[0,"deal",0,"",""],[187,"lifted",7,"jackpot",""],[1893,"placed",7,"raise",""],[1947,"reveal",0,"",""],[2082,"key",0,"on",""],[2123,"key",0,"off",""],[2243,"paid",7,"",""],[2243,"end",0,"",""]],"revealed":true,"result":{"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":{"7":{"seat":7,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":7000,"net":35000,"net_antes":5,"raise_odds":2,"side_bets":["jackpot"]}}},"screens":[0,7],"screen":2,"played":{"kind":"round","arithmetic":1,"number":1,"id":"303e61cdc4bb86c3d1c42710","revision":0,"rules":1,"status":"settled","started_ms":1782932400544,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":7,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":7000,"net":35000,"net_antes":5,"raise_odds":2,"side_bets":["jackpot"]}],"meters":{"main":1000035},"totals":{"wagers":1,"wagered":100,"hits":0,"won":0},"drawn_ms":[210,376,541,707,872,1038,1203,1369,1534,1700],"timeline":[[0,"deal",0,"",""],[187,"lifted",7,"jackpot",""],[1893,"placed",7,"raise",""],[1947,"reveal",0,"",""],[2082,"key",0,"on",""],[2123,"key",0,"off",""],[2243,"paid",7,"",""],[2243,"end",0,"",""]],"openings":{"main":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000}}}},"totals":{"wagers":1,"wagered":100,"hits":0,"won":0}},"standing":{"antes":{"7":7000,"1":1000}},"holds":{},"clock":{"latest_ms":1782932403187}}',X'DC51F6285F3E4000CC4F64E062622B9D3947C790C0FE123E48F0478E5867BD68',0);
