stopped:
  how: cleanly
  state: settling
  alarms: []
  lcd: ['SEAT 1 ANTE 10.00   ', '6c 6d 6h 6s 2c  20:1', 'PAY 410.00          ', 'JACKPOT PAY 1000.10 ']
config:
  jackpot:
    verify_from: royal_flush
    levels:
      major:
        seed: 1000
        meter_rate: 5%
        prizes: {four_of_a_kind: 100%}
felt: [1 ante, 1 raise, 2 ante, 2 raise]
key_on: false
orders_before: ['seat 2: ante +2020.00', 'seat 2: jackpot +1000.10']
put_back_before: []
verdict: {ok: true, records: 12, rounds: 1, head: '12:b4dc38293015121635ee6e0ef6932f3942c6923db3ff62b1b91b0ed720b0e51f', losses: 0}
totals:
  head: 12:b4dc38293015121635ee6e0ef6932f3942c6923db3ff62b1b91b0ed720b0e51f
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
  meters: {main: 1000000, major: 100000}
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
finish: [settle]
orders: ['seat 1: ante +410.00', 'seat 1: jackpot +1000.10']
questioned: [seat 1, 'seat 1: ante +410.00', 'seat 1: jackpot +1000.10']
put_back: []
lasting_slips: [T1-2-1-595E0FDD, T1-2-2-0069DB0E]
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
  meters: {main: '10000.00', major: '1000.00'}
  dealer:
    cards: [9c, 9d, 5h, 2s, Kd]
    hand: pair
    qualifies: true
  seats:
  - seat: 1
    cards: [6c, 6d, 6h, 6s, 2c]
    hand: four_of_a_kind
    outcome: win
    ante: '10.00'
    net: '410.00'
    net_antes: 41
    jackpot_bet: true
    jackpot_won: '1000.10'
    awards:
    - {from: major, amount: '1000.10'}
  - seat: 2
    cards: [7h, 8h, 9h, Th, Jh]
    hand: straight_flush
    outcome: win
    ante: '20.00'
    net: '2020.00'
    net_antes: 101
    jackpot_bet: true
    jackpot_won: '1000.10'
    awards:
    - {from: main, amount: '1000.10'}
- type: round
  round: 3
  dealer_name: ''
  status: settled
  meter: '10000.35'
  meters: {main: '10000.35', major: '1000.05'}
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
             1                  12 b4dc38293015121635ee6e0ef6932f3942c6923db3ff62b1b91b0ed720b0e51f                  18                  48               57344 5c633afb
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
  INSERT INTO "records" VALUES(10,1782932403187,NULL,'started','{"kind":"started","version":"0.2.0","software_digest":"a3058acbcd904473b1c6dd97452dcc89ad542f1279e7f4070cc8a001ab8428ca","settings_digest":"6318949b7a42ff1c6299e9a8868dfeef50f266c07cd60a1bc83b04fc22a0fd23","table":{"id":"T1","language":"en","timezone":"UTC","day_starts_minutes":360},"state":"betting","turn":4}',X'01AF61C076270415C289295FA7E5112A91C43AC0376AA396C76E088707F96E3B');
  INSERT INTO "records" VALUES(11,1782932403187,NULL,'rules','{"kind":"rules","number":2,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"royal_flush","order":"lowest_first","envy":{},"levels":{"major":{"seed":100000,"meter_rate_ppm":50000,"prizes":{"four_of_a_kind":{"share_ppm":1000000}}}}}}}',X'91FBBCE7FD9BA4427EE089D047404BDD658F1CB837C667CF096C03C0DBA7F816');
  INSERT INTO "records" VALUES(12,1782932403187,NULL,'ledger','{"kind":"ledger","cause":"opening","entries":[{"kind":"opening","meter":100000000000}],"pool":{"meter":100000000000,"floor":100000000000,"opening":100000000000},"meter":"major"}',X'B4DC38293015121635EE6E0EF6932F3942C6923DB3FF62B1B91B0ED720B0E51F');
  INSERT INTO "records" VALUES(13,1782932404069,2,'locked','{"kind":"locked","seats":[1,2],"jackpot":[1,2]}',X'DC3976603B820E4B926F084942B4F1EDBDEB62846EBF8DFA1DB4CF26A88140B1');
  INSERT INTO "records" VALUES(14,1782932407172,2,'ledger','{"kind":"ledger","cause":"round","entries":[{"kind":"contribution","meter":70000000,"reserve":4000000},{"kind":"prize","meter":-100010000000,"seat":2},{"kind":"transfer","meter":6000000,"reserve":-6000000},{"kind":"top_up","meter":99899000000}],"pool":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000,"contributions":111000000,"top_ups":99899000000,"prizes":100010000000}}',X'965F476310960AE358C62A9DBAA6AF8F0011240912F5B5994EB1E59006B662A6');
  INSERT INTO "records" VALUES(15,1782932407172,2,'ledger','{"kind":"ledger","cause":"round","entries":[{"kind":"contribution","meter":10000000},{"kind":"prize","meter":-100010000000,"seat":1},{"kind":"top_up","meter":100000000000}],"pool":{"meter":100000000000,"floor":100000000000,"opening":100000000000,"contributions":10000000,"top_ups":100000000000,"prizes":100010000000},"meter":"major"}',X'659AF0370D9A4ABC5563B3E2982218B3EF5199CBF1C2E77FC4C755427C56F854');
  INSERT INTO "records" VALUES(16,1782932407172,2,'slip','{"kind":"slip","number":"T1-2-1-595E0FDD","pay":{"seat":1,"source":"major","amount":100010,"hand":"four_of_a_kind","cards":["6c","6d","6h","6s","2c"]},"round_id":"3c344c4189eb2f1e7bd5d47e","rules":2,"started_ms":1782932404069,"ante":1000,"raised":true,"meter_before":100000,"meter_after":100000}',X'AE1619E8C25BD40AFA53D2592E0C9ABA7640B3F3FE17CC84B1BA94FA97FC0E36');
  INSERT INTO "records" VALUES(17,1782932407172,2,'slip','{"kind":"slip","number":"T1-2-2-0069DB0E","pay":{"seat":2,"source":"main","amount":100010,"hand":"straight_flush","cards":["7h","8h","9h","Th","Jh"]},"round_id":"3c344c4189eb2f1e7bd5d47e","rules":2,"started_ms":1782932404069,"ante":2000,"raised":true,"meter_before":1000035,"meter_after":1000000}',X'0300471299D5F195CEC593AE4FA091796A45231713D2B7CFFC9FFE3E4176C034');
  INSERT INTO "records" VALUES(18,1782932407346,2,'stopped','{"kind":"stopped"}',X'31002A08C30E1DF3CA13A1A4E64129C3AC3A23CBA42F41277117F6A89298474E');
  INSERT INTO "state" VALUES(1,18,X'31002A08C30E1DF3CA13A1A4E64129C3AC3A23CBA42F41277117F6A89298474E',0,X'EC38E2020D658F1602E6DFA11E7342B1D218FD3AA5A34A4B71AF458334D813CA','{"id":"f5b165224a58b791df6af1d8","game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"royal_flush","order":"lowest_first","envy":{},"levels":{"major":{"seed":100000,"meter_rate_ppm":50000,"prizes":{"four_of_a_kind":{"share_ppm":1000000}}}}}},"rules":2,"jackpot":{"own":{"main":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000,"contributions":111000000,"top_ups":99899000000,"prizes":100010000000},"major":{"meter":100000000000,"floor":100000000000,"opening":100000000000,"contributions":10000000,"top_ups":100000000000,"prizes":100010000000}}},"phase":"settling","turn":8,"rounds":{"finished":1,"current":{"number":2,"id":"3c344c4189eb2f1e7bd5d47e","rules":2,"arithmetic":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"royal_flush","order":"lowest_first","envy":{},"levels":{"major":{"seed":100000,"meter_rate_ppm":50000,"prizes":{"four_of_a_kind":{"share_ppm":1000000}}}}}},"linked":false,"started_ms":1782932404069,"wagers":{"1":{"ante":1000,"side_bets":["jackpot"],"decision":"raise"},"2":{"ante":2000,"side_bets":["jackpot"],"decision":"raise"}},"accounts":{"seats":{"1":{},"2":{"settled":{"net_antes":101,"by_felt":{"ante":0},"by_figure":{"ante":202000,"jackpot":100010}}}},"displayed":{"seat":1,"position":{"net_antes":41,"by_felt":{"ante":0},"by_figure":{"ante":41000,"jackpot":100010}},"ante":1000}},"covered":[[1,"ante"],[2,"ante"],[1,"raise"],[2,"raise"]],"deal":{"cards":["6c","7h","9c","6d","8h","9d","6h","9h","5h","6s","Th","2s","2c","Jh","Kd"],"drawn_ms":[373,536,702,867,1031,1196,1362,1525,1692,1857,2030,2195,2361,2524,2690]},"pricing":{"calculations":{"main":{"opening":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000},"entries":[{"kind":"contribution","meter":70000000,"reserve":4000000},{"kind":"prize","meter":-100010000000,"seat":2},{"kind":"transfer","meter":6000000,"reserve":-6000000},{"kind":"top_up","meter":99899000000}],"awards":{"2":100010},"closing":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000,"contributions":111000000,"top_ups":99899000000,"prizes":100010000000}},"major":{"opening":{"meter":100000000000,"floor":100000000000,"opening":100000000000},"entries":[{"kind":"contribution","meter":10000000},{"kind":"prize","meter":-100010000000,"seat":1},{"kind":"top_up","meter":100000000000}],"awards":{"1":100010},"closing":{"meter":100000000000,"floor":100000000000,"opening":100000000000,"contributions":10000000,"top_ups":100000000000,"prizes":100010000000}}},"prices":{"main":{"2":100010},"major":{"1":100010}}},"timeline":[[0,"deal",0,"",""],[188,"lifted",1,"jackpot",""],[350,"lifted",2,"jackpot",""],[2884,"placed",1,"raise",""],[3049,"placed",2,"raise",""],[3103,"reveal",0,"",""],[3245,"paid",2,"",""]],"revealed":true,"result":{"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":{"1":{"seat":1,"cards":["6c","6d","6h","6s","2c"],"hand":"four_of_a_kind","outcome":"win","ante":1000,"net":41000,"net_antes":41,"raise_odds":20,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"major","amount":100010,"prize_status":"won"}]},"2":{"seat":2,"cards":["7h","8h","9h","Th","Jh"],"hand":"straight_flush","outcome":"win","ante":2000,"net":202000,"net_antes":101,"raise_odds":50,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"main","amount":100010,"prize_status":"won"}]}}},"screens":[0,2,1],"screen":2,"slips":[{"number":"T1-2-1-595E0FDD","pay":{"seat":1,"source":"major","amount":100010,"hand":"four_of_a_kind","cards":["6c","6d","6h","6s","2c"]}},{"number":"T1-2-2-0069DB0E","pay":{"seat":2,"source":"main","amount":100010,"hand":"straight_flush","cards":["7h","8h","9h","Th","Jh"]}}]},"totals":{"wagers":1,"wagered":100,"hits":0,"won":0}},"standing":{"antes":{"1":1000,"2":2000}},"holds":{},"clock":{"latest_ms":1782932407346}}',X'798148C7CAACD5690A38087E92F93076B44B48431E0E0D0F1F3A58EC8288DD3B',48);
  INSERT INTO "state" VALUES(2,12,X'B4DC38293015121635EE6E0EF6932F3942C6923DB3FF62B1B91B0ED720B0E51F',0,X'','{"id":"f5b165224a58b791df6af1d8","game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"royal_flush","order":"lowest_first","envy":{},"levels":{"major":{"seed":100000,"meter_rate_ppm":50000,"prizes":{"four_of_a_kind":{"share_ppm":1000000}}}}}},"rules":2,"jackpot":{"own":{"main":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000},"major":{"meter":100000000000,"floor":100000000000,"opening":100000000000}}},"turn":4,"rounds":{"finished":1,"last":{"number":1,"id":"303e61cdc4bb86c3d1c42710","rules":1,"arithmetic":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"linked":false,"started_ms":1782932400544,"wagers":{"7":{"ante":7000,"side_bets":["jackpot"],"decision":"raise"}},"accounts":{"seats":{"7":{"settled":{"net_antes":5,"by_felt":{"ante":0},"by_figure":{"ante":35000}}}}},"covered":[[7,"ante"],[7,"raise"]],"deal":{"cards":["Qh","9c","Qc","9d","7c","5h","7s","2s","3d","Kd"],"drawn_ms":[210,376,541,707,872,1038,1203,1369,1534,1700]},"pricing":{"calculations":{"main":{"opening":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000},"entries":[{"kind":"contribution","meter":35000000,"reserve":2000000}],"awards":{},"closing":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000}}},"prices":{"main":{}}},"timeline":[[0,"deal",0,"",""],[187,"lifted",7,"jackpot",""],[1893,"placed",7,"raise",""],[1947,"reveal",0,"",""],[2082,"key",0,"on",""],[2123,"key",0,"off",""],[2243,"paid",7,"",""],[2243,"end",0,"",""]],"revealed":true,"result":{"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":{"7":{"seat":7,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":7000,"net":35000,"net_antes":5,"raise_odds":2,"side_bets":["jackpot"]}}},"screens":[0,7],"screen":2,"played":{"kind":"round","arithmetic":1,"number":1,"id":"303e61cdc4bb86c3d1c42710","revision":0,"rules":1,"status":"settled","started_ms":1782932400544,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":7,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":7000,"net":35000,"net_antes":5,"raise_odds":2,"side_bets":["jackpot"]}],"meters":{"main":1000035},"totals":{"wagers":1,"wagered":100,"hits":0,"won":0},"drawn_ms":[210,376,541,707,872,1038,1203,1369,1534,1700],"timeline":[[0,"deal",0,"",""],[187,"lifted",7,"jackpot",""],[1893,"placed",7,"raise",""],[1947,"reveal",0,"",""],[2082,"key",0,"on",""],[2123,"key",0,"off",""],[2243,"paid",7,"",""],[2243,"end",0,"",""]],"openings":{"main":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000}}}},"totals":{"wagers":1,"wagered":100,"hits":0,"won":0}},"standing":{"antes":{"7":7000,"1":1000,"2":2000}},"holds":{},"clock":{"latest_ms":1782932403187}}',X'EC38E2020D658F1602E6DFA11E7342B1D218FD3AA5A34A4B71AF458334D813CA',0);
