stopped:
  how: cleanly
  state: betting
  alarms: []
  lcd: ['PLACE BETS          ', 'ANTES -             ', 'JACKPOT -           ', 'WAIT FOR ANTES      ']
config:
  jackpot:
    verify_from: royal_flush
    levels:
      major:
        seed: 1000
        meter_rate: 5%
        prizes: {four_of_a_kind: 100%}
felt: []
key_on: false
orders_before: ['seat 2: ante +2020.00', 'seat 2: jackpot +1000.10', 'seat 1: ante +410.00', 'seat 1: jackpot +1000.10']
put_back_before: []
verdict: {ok: true, records: 21, rounds: 2, head: '21:1144402fd62de3975805278631c9867033c5242d0d45b0a783bcb3105a406783', losses: 0}
totals:
  head: 21:1144402fd62de3975805278631c9867033c5242d0d45b0a783bcb3105a406783
  play: {rounds: 2, void_rounds: 0, hands: 3, antes: '100.00', handle: '300.00', win: '-2780.00', unknown_hands: 0}
  jackpot: {wagers: 3, wagered: '3.00', hits: 2, won: '2000.20', house_paid: '0.00', envy: '0.00', overflow: '0.00', open_prizes: 0}
slips:
  slips:
  - {number: T1-2-1-595E0FDD, seat: 1, amount: '1000.10', confirmed_by: '', first_approved_by: ''}
  - {number: T1-2-2-0069DB0E, seat: 2, amount: '1000.10', confirmed_by: '', first_approved_by: ''}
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
  meters: {main: 1000000, major: 100000}
  dropped_levels: {}
  approvals: 0
  open_prizes: []
  seats: {}
stoppages: []
finish: [order AmendLastRound, settle]
orders: []
questioned: []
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
- &id002
  type: round
  round: 2
  at: '2026-07-01T19:00:04+00:00'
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
history:
- *id001
- *id002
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
             1                  21 1144402fd62de3975805278631c9867033c5242d0d45b0a783bcb3105a406783                  21                  51               57344 76cc24c7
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
  INSERT INTO "records" VALUES(18,1782932407238,2,'key','{"kind":"key","on":true}',X'E945B9187FAA6C545AA9A54893B24F5D070CAC33FDA8DFEFBC428270C76D50F7');
  INSERT INTO "records" VALUES(19,1782932407283,2,'key','{"kind":"key","on":false}',X'87F70553DD84A4D64BF32886D8E712C08C45F34E3B479401D9483465A8EE9FFD');
  INSERT INTO "records" VALUES(20,1782932407464,2,'round','{"kind":"round","arithmetic":1,"number":2,"id":"3c344c4189eb2f1e7bd5d47e","revision":0,"rules":2,"status":"settled","started_ms":1782932404069,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":1,"cards":["6c","6d","6h","6s","2c"],"hand":"four_of_a_kind","outcome":"win","ante":1000,"net":41000,"net_antes":41,"raise_odds":20,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"major","amount":100010,"prize_status":"won"}]},{"seat":2,"cards":["7h","8h","9h","Th","Jh"],"hand":"straight_flush","outcome":"win","ante":2000,"net":202000,"net_antes":101,"raise_odds":50,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"main","amount":100010,"prize_status":"won"}]}],"meters":{"main":1000000,"major":100000},"totals":{"wagers":3,"wagered":300,"hits":2,"won":200020},"drawn_ms":[373,536,702,867,1031,1196,1362,1525,1692,1857,2030,2195,2361,2524,2690],"timeline":[[0,"deal",0,"",""],[188,"lifted",1,"jackpot",""],[350,"lifted",2,"jackpot",""],[2884,"placed",1,"raise",""],[3049,"placed",2,"raise",""],[3103,"reveal",0,"",""],[3169,"key",0,"on",""],[3214,"key",0,"off",""],[3332,"paid",2,"",""],[3395,"paid",1,"",""],[3395,"end",0,"",""]],"openings":{"main":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000},"major":{"meter":100000000000,"floor":100000000000,"opening":100000000000}}}',X'32F95D1E8C21F7FE471C34CC5B89C093427CADD68E572A08BDA88BC44572BA6F');
  INSERT INTO "records" VALUES(21,1782932408167,NULL,'stopped','{"kind":"stopped"}',X'1144402FD62DE3975805278631C9867033C5242D0D45B0A783BCB3105A406783');
  INSERT INTO "state" VALUES(1,21,X'1144402FD62DE3975805278631C9867033C5242D0D45B0A783BCB3105A406783',0,X'','{"id":"f5b165224a58b791df6af1d8","game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"royal_flush","order":"lowest_first","envy":{},"levels":{"major":{"seed":100000,"meter_rate_ppm":50000,"prizes":{"four_of_a_kind":{"share_ppm":1000000}}}}}},"rules":2,"jackpot":{"own":{"main":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000,"contributions":111000000,"top_ups":99899000000,"prizes":100010000000},"major":{"meter":100000000000,"floor":100000000000,"opening":100000000000,"contributions":10000000,"top_ups":100000000000,"prizes":100010000000}}},"turn":9,"rounds":{"finished":2,"last":{"number":2,"id":"3c344c4189eb2f1e7bd5d47e","rules":2,"arithmetic":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"royal_flush","order":"lowest_first","envy":{},"levels":{"major":{"seed":100000,"meter_rate_ppm":50000,"prizes":{"four_of_a_kind":{"share_ppm":1000000}}}}}},"linked":false,"started_ms":1782932404069,"wagers":{"1":{"ante":1000,"side_bets":["jackpot"],"decision":"raise"},"2":{"ante":2000,"side_bets":["jackpot"],"decision":"raise"}},"accounts":{"seats":{"1":{"settled":{"net_antes":41,"by_felt":{"ante":0},"by_figure":{"ante":41000,"jackpot":100010}}},"2":{"settled":{"net_antes":101,"by_felt":{"ante":0},"by_figure":{"ante":202000,"jackpot":100010}}}}},"covered":[[1,"ante"],[2,"ante"],[1,"raise"],[2,"raise"]],"deal":{"cards":["6c","7h","9c","6d","8h","9d","6h","9h","5h","6s","Th","2s","2c","Jh","Kd"],"drawn_ms":[373,536,702,867,1031,1196,1362,1525,1692,1857,2030,2195,2361,2524,2690]},"pricing":{"calculations":{"main":{"opening":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000},"entries":[{"kind":"contribution","meter":70000000,"reserve":4000000},{"kind":"prize","meter":-100010000000,"seat":2},{"kind":"transfer","meter":6000000,"reserve":-6000000},{"kind":"top_up","meter":99899000000}],"awards":{"2":100010},"closing":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000,"contributions":111000000,"top_ups":99899000000,"prizes":100010000000}},"major":{"opening":{"meter":100000000000,"floor":100000000000,"opening":100000000000},"entries":[{"kind":"contribution","meter":10000000},{"kind":"prize","meter":-100010000000,"seat":1},{"kind":"top_up","meter":100000000000}],"awards":{"1":100010},"closing":{"meter":100000000000,"floor":100000000000,"opening":100000000000,"contributions":10000000,"top_ups":100000000000,"prizes":100010000000}}},"prices":{"main":{"2":100010},"major":{"1":100010}}},"timeline":[[0,"deal",0,"",""],[188,"lifted",1,"jackpot",""],[350,"lifted",2,"jackpot",""],[2884,"placed",1,"raise",""],[3049,"placed",2,"raise",""],[3103,"reveal",0,"",""],[3169,"key",0,"on",""],[3214,"key",0,"off",""],[3332,"paid",2,"",""],[3395,"paid",1,"",""],[3395,"end",0,"",""]],"revealed":true,"result":{"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":{"1":{"seat":1,"cards":["6c","6d","6h","6s","2c"],"hand":"four_of_a_kind","outcome":"win","ante":1000,"net":41000,"net_antes":41,"raise_odds":20,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"major","amount":100010,"prize_status":"won"}]},"2":{"seat":2,"cards":["7h","8h","9h","Th","Jh"],"hand":"straight_flush","outcome":"win","ante":2000,"net":202000,"net_antes":101,"raise_odds":50,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"main","amount":100010,"prize_status":"won"}]}}},"screens":[0,2,1],"screen":3,"slips":[{"number":"T1-2-1-595E0FDD","pay":{"seat":1,"source":"major","amount":100010,"hand":"four_of_a_kind","cards":["6c","6d","6h","6s","2c"]}},{"number":"T1-2-2-0069DB0E","pay":{"seat":2,"source":"main","amount":100010,"hand":"straight_flush","cards":["7h","8h","9h","Th","Jh"]}}],"played":{"kind":"round","arithmetic":1,"number":2,"id":"3c344c4189eb2f1e7bd5d47e","revision":0,"rules":2,"status":"settled","started_ms":1782932404069,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":1,"cards":["6c","6d","6h","6s","2c"],"hand":"four_of_a_kind","outcome":"win","ante":1000,"net":41000,"net_antes":41,"raise_odds":20,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"major","amount":100010,"prize_status":"won"}]},{"seat":2,"cards":["7h","8h","9h","Th","Jh"],"hand":"straight_flush","outcome":"win","ante":2000,"net":202000,"net_antes":101,"raise_odds":50,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"main","amount":100010,"prize_status":"won"}]}],"meters":{"main":1000000,"major":100000},"totals":{"wagers":3,"wagered":300,"hits":2,"won":200020},"drawn_ms":[373,536,702,867,1031,1196,1362,1525,1692,1857,2030,2195,2361,2524,2690],"timeline":[[0,"deal",0,"",""],[188,"lifted",1,"jackpot",""],[350,"lifted",2,"jackpot",""],[2884,"placed",1,"raise",""],[3049,"placed",2,"raise",""],[3103,"reveal",0,"",""],[3169,"key",0,"on",""],[3214,"key",0,"off",""],[3332,"paid",2,"",""],[3395,"paid",1,"",""],[3395,"end",0,"",""]],"openings":{"main":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000},"major":{"meter":100000000000,"floor":100000000000,"opening":100000000000}}}},"totals":{"wagers":3,"wagered":300,"hits":2,"won":200020}},"standing":{"antes":{"1":1000,"2":2000}},"holds":{},"clock":{"latest_ms":1782932408167}}',X'29E2EE726174F1F1C7CCC9072448938FCB336B739DD834D3CEAC70DBE1153FCA',51);
