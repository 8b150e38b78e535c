stopped:
  how: cleanly
  state: betting
  alarms: []
  lcd: ['PLACE BETS          ', 'ANTES 1 2 3         ', 'JP 3 BONUS 123      ', 'PRESS DEAL          ']
config:
  bonus: {enabled: true}
felt: [1 ante, 1 bonus, 2 ante, 2 bonus, 3 ante, 3 bonus, 3 jackpot]
key_on: false
orders_before: ['seat 3: ante +150.00', 'seat 3: bonus -2.00', 'seat 2: ante -60.00', 'seat 2: bonus -3.00', 'seat 1: ante +150.00', 'seat 1: bonus +100.00']
put_back_before: []
verdict: {ok: true, records: 16, rounds: 2, head: '16:19eecc5de201f0ebf62fbb7e4a508f0de81b8971e4c035bf5a2c248a50fa3fd2', losses: 0}
totals:
  head: 16:19eecc5de201f0ebf62fbb7e4a508f0de81b8971e4c035bf5a2c248a50fa3fd2
  play: {rounds: 2, void_rounds: 0, hands: 4, antes: '130.00', handle: '390.00', win: '-590.00', unknown_hands: 0}
  jackpot: {wagers: 1, wagered: '1.00', hits: 0, won: '0.00', house_paid: '0.00', envy: '0.00', overflow: '0.00', open_prizes: 0}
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
  meters: {main: 1000035}
  dropped_levels: {}
  approvals: 0
  open_prizes: []
  seats:
    1:
      ante: 1000
      bonus: 500
      side_bets: [bonus]
    2:
      ante: 2000
      bonus: 300
      side_bets: [bonus]
    3:
      ante: 3000
      bonus: 200
      side_bets: [jackpot, bonus]
stoppages: []
finish: [deal, lift 3 jackpot, resume, draw Qh Kh Tc 9c Qc Kc Td 9d 7c 8d Th 5h 7s 4h 4c 2s 3d 3c 4s Kd, lift 2 ante, place 1 raise, place 3 raise, reveal, settle]
orders: ['seat 3: ante +450.00', 'seat 3: jackpot +100.00', 'seat 3: bonus +40.00', 'seat 2: bonus +21.00', 'seat 1: ante +50.00', 'seat 1: bonus -5.00']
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
- &id002
  type: round
  round: 2
  at: '2026-07-01T19:00:04+00:00'
  dealer_name: ''
  status: settled
  meter: '10000.35'
  meters: {main: '10000.35'}
  dealer:
    cards: [9c, 9d, 5h, 2s, Kd]
    hand: pair
    qualifies: true
  seats:
  - seat: 1
    cards: [Tc, Td, Th, 4c, 4s]
    hand: full_house
    outcome: win
    ante: '10.00'
    net: '150.00'
    net_antes: 15
    jackpot_bet: false
    jackpot_won: '0.00'
    awards: []
    bonus: {bet: '5.00', hand: full_house, net: '100.00'}
  - seat: 2
    cards: [Jc, 8c, 5d, 4d, 3s]
    hand: high_card
    outcome: lose
    ante: '20.00'
    net: '-60.00'
    net_antes: -3
    jackpot_bet: false
    jackpot_won: '0.00'
    awards: []
    bonus: {bet: '3.00', hand: high_card, net: '-3.00'}
  - seat: 3
    cards: [Qh, Qc, 7c, 7s, 3d]
    hand: two_pair
    outcome: win
    ante: '30.00'
    net: '150.00'
    net_antes: 5
    jackpot_bet: false
    jackpot_won: '0.00'
    awards: []
    bonus: {bet: '2.00', hand: two_pair, net: '-2.00'}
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
  - seat: 1
    cards: [Qh, Qc, 7c, 7s, 3d]
    hand: two_pair
    outcome: win
    ante: '10.00'
    net: '50.00'
    net_antes: 5
    jackpot_bet: false
    jackpot_won: '0.00'
    awards: []
    bonus: {bet: '5.00', hand: two_pair, net: '-5.00'}
  - seat: 2
    cards: [Kh, Kc, 8d, 4h, 3c]
    hand: pair
    outcome: fold
    ante: '20.00'
    net: '-20.00'
    net_antes: -1
    jackpot_bet: false
    jackpot_won: '0.00'
    awards: []
    bonus: {bet: '3.00', hand: three_of_a_kind, net: '21.00'}
  - seat: 3
    cards: [Tc, Td, Th, 4c, 4s]
    hand: full_house
    outcome: win
    ante: '30.00'
    net: '450.00'
    net_antes: 15
    jackpot_bet: true
    jackpot_won: '100.00'
    awards:
    - {from: main, amount: '100.00'}
    bonus: {bet: '2.00', hand: full_house, net: '40.00'}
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
             1                  16 19eecc5de201f0ebf62fbb7e4a508f0de81b8971e4c035bf5a2c248a50fa3fd2                  16                  60               57344 5f7b5c1e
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
  INSERT INTO "records" VALUES(10,1782932403187,NULL,'started','{"kind":"started","version":"0.2.0","software_digest":"a3058acbcd904473b1c6dd97452dcc89ad542f1279e7f4070cc8a001ab8428ca","settings_digest":"c9c3c99f9bd0e2229e0e0f9e2bc746dd6fd1f5f3a8348be4b9d9cd756464dee1","table":{"id":"T1","language":"en","timezone":"UTC","day_starts_minutes":360},"state":"betting","turn":4}',X'EDEBE059ECD3FC334119C11280F4217851339E32A8506F73DB3ABD6AD05BF858');
  INSERT INTO "records" VALUES(11,1782932403187,NULL,'rules','{"kind":"rules","number":2,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}},"bonus":{"paytable":{"royal_flush":1000,"straight_flush":200,"four_of_a_kind":100,"full_house":20,"flush":15,"straight":10,"three_of_a_kind":7},"min":100,"max":10000}}}',X'B6AA6386C95CAF97390C2F636D841151F422D411EC49BDEA3B1EF78E0C2554F7');
  INSERT INTO "records" VALUES(12,1782932404454,2,'locked','{"kind":"locked","seats":[1,2,3],"jackpot":[],"bonus":[1,2,3]}',X'9EEBB787E72CDE4AED9909CD49002AC3B03396EDDA51493A9F35C534522CD7DE');
  INSERT INTO "records" VALUES(13,1782932408380,2,'key','{"kind":"key","on":true}',X'9CAAC33CBD114B8B2B2E1C0C23478A219E9B82077B8C425C1F680DBC909B67ED');
  INSERT INTO "records" VALUES(14,1782932408423,2,'key','{"kind":"key","on":false}',X'5E3BE0EED72BF8A74639539BF048EDD66E9DE80B3358B573F09052FA61007E12');
  INSERT INTO "records" VALUES(15,1782932408679,2,'round','{"kind":"round","arithmetic":1,"number":2,"id":"3c344c4189eb2f1e7bd5d47e","revision":0,"rules":2,"status":"settled","started_ms":1782932404454,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":1,"cards":["Tc","Td","Th","4c","4s"],"hand":"full_house","outcome":"win","ante":1000,"net":15000,"net_antes":15,"raise_odds":7,"side_bets":["bonus"],"side_results":{"bonus":{"stake":500,"hand":"full_house","net_stakes":20,"net":10000}}},{"seat":2,"cards":["Jc","8c","5d","4d","3s"],"hand":"high_card","outcome":"lose","ante":2000,"net":-6000,"net_antes":-3,"side_bets":["bonus"],"side_results":{"bonus":{"stake":300,"hand":"high_card","net_stakes":-1,"net":-300}}},{"seat":3,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":3000,"net":15000,"net_antes":5,"raise_odds":2,"side_bets":["bonus"],"side_results":{"bonus":{"stake":200,"hand":"two_pair","net_stakes":-1,"net":-200}}}],"meters":{"main":1000035},"totals":{"wagers":1,"wagered":100,"hits":0,"won":0},"drawn_ms":[46,210,375,541,707,872,1036,1202,1369,1533,1707,1873,2039,2204,2368,2534,2701,2865,3030,3196],"timeline":[[0,"deal",0,"",""],[3399,"placed",1,"raise",""],[3565,"placed",2,"raise",""],[3730,"placed",3,"raise",""],[3857,"reveal",0,"",""],[3926,"key",0,"on",""],[3969,"key",0,"off",""],[4090,"paid",3,"",""],[4155,"paid",2,"",""],[4225,"paid",1,"",""],[4225,"end",0,"",""]]}',X'3B61995BBFA59C53548CE9C48694C5238E99536C284035E7D2D4859B59EBC79A');
  INSERT INTO "records" VALUES(16,1782932409378,NULL,'stopped','{"kind":"stopped"}',X'19EECC5DE201F0EBF62FBB7E4A508F0DE81B8971E4C035BF5A2C248A50FA3FD2');
  INSERT INTO "state" VALUES(1,16,X'19EECC5DE201F0EBF62FBB7E4A508F0DE81B8971E4C035BF5A2C248A50FA3FD2',0,X'','{"id":"f5b165224a58b791df6af1d8","game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}},"bonus":{"paytable":{"royal_flush":1000,"straight_flush":200,"four_of_a_kind":100,"full_house":20,"flush":15,"straight":10,"three_of_a_kind":7},"min":100,"max":10000}},"rules":2,"jackpot":{"own":{"main":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000}}},"turn":10,"rounds":{"finished":2,"last":{"number":2,"id":"3c344c4189eb2f1e7bd5d47e","rules":2,"arithmetic":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}},"bonus":{"paytable":{"royal_flush":1000,"straight_flush":200,"four_of_a_kind":100,"full_house":20,"flush":15,"straight":10,"three_of_a_kind":7},"min":100,"max":10000}},"linked":false,"started_ms":1782932404454,"wagers":{"1":{"ante":1000,"side_bets":["bonus"],"decision":"raise","amounts":{"bonus":500}},"2":{"ante":2000,"side_bets":["bonus"],"decision":"raise","amounts":{"bonus":300}},"3":{"ante":3000,"side_bets":["bonus"],"decision":"raise","amounts":{"bonus":200}}},"accounts":{"seats":{"1":{"settled":{"net_antes":15,"by_felt":{"ante":0,"bonus":0},"by_figure":{"ante":15000,"bonus":10000}}},"2":{"settled":{"net_antes":-3,"by_felt":{"ante":-3,"bonus":-1}}},"3":{"settled":{"net_antes":5,"by_felt":{"ante":0,"bonus":-1},"by_figure":{"ante":15000}}}}},"covered":[[1,"ante"],[1,"bonus"],[2,"ante"],[2,"bonus"],[3,"ante"],[3,"bonus"],[1,"raise"],[2,"raise"],[3,"raise"]],"deal":{"cards":["Tc","Jc","Qh","9c","Td","8c","Qc","9d","Th","5d","7c","5h","4c","4d","7s","2s","4s","3s","3d","Kd"],"drawn_ms":[46,210,375,541,707,872,1036,1202,1369,1533,1707,1873,2039,2204,2368,2534,2701,2865,3030,3196]},"pricing":{},"timeline":[[0,"deal",0,"",""],[3399,"placed",1,"raise",""],[3565,"placed",2,"raise",""],[3730,"placed",3,"raise",""],[3857,"reveal",0,"",""],[3926,"key",0,"on",""],[3969,"key",0,"off",""],[4090,"paid",3,"",""],[4155,"paid",2,"",""],[4225,"paid",1,"",""],[4225,"end",0,"",""]],"revealed":true,"result":{"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":{"1":{"seat":1,"cards":["Tc","Td","Th","4c","4s"],"hand":"full_house","outcome":"win","ante":1000,"net":15000,"net_antes":15,"raise_odds":7,"side_bets":["bonus"],"side_results":{"bonus":{"stake":500,"hand":"full_house","net_stakes":20,"net":10000}}},"2":{"seat":2,"cards":["Jc","8c","5d","4d","3s"],"hand":"high_card","outcome":"lose","ante":2000,"net":-6000,"net_antes":-3,"side_bets":["bonus"],"side_results":{"bonus":{"stake":300,"hand":"high_card","net_stakes":-1,"net":-300}}},"3":{"seat":3,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":3000,"net":15000,"net_antes":5,"raise_odds":2,"side_bets":["bonus"],"side_results":{"bonus":{"stake":200,"hand":"two_pair","net_stakes":-1,"net":-200}}}}},"screens":[0,3,2,1],"screen":4,"played":{"kind":"round","arithmetic":1,"number":2,"id":"3c344c4189eb2f1e7bd5d47e","revision":0,"rules":2,"status":"settled","started_ms":1782932404454,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":1,"cards":["Tc","Td","Th","4c","4s"],"hand":"full_house","outcome":"win","ante":1000,"net":15000,"net_antes":15,"raise_odds":7,"side_bets":["bonus"],"side_results":{"bonus":{"stake":500,"hand":"full_house","net_stakes":20,"net":10000}}},{"seat":2,"cards":["Jc","8c","5d","4d","3s"],"hand":"high_card","outcome":"lose","ante":2000,"net":-6000,"net_antes":-3,"side_bets":["bonus"],"side_results":{"bonus":{"stake":300,"hand":"high_card","net_stakes":-1,"net":-300}}},{"seat":3,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":3000,"net":15000,"net_antes":5,"raise_odds":2,"side_bets":["bonus"],"side_results":{"bonus":{"stake":200,"hand":"two_pair","net_stakes":-1,"net":-200}}}],"meters":{"main":1000035},"totals":{"wagers":1,"wagered":100,"hits":0,"won":0},"drawn_ms":[46,210,375,541,707,872,1036,1202,1369,1533,1707,1873,2039,2204,2368,2534,2701,2865,3030,3196],"timeline":[[0,"deal",0,"",""],[3399,"placed",1,"raise",""],[3565,"placed",2,"raise",""],[3730,"placed",3,"raise",""],[3857,"reveal",0,"",""],[3926,"key",0,"on",""],[3969,"key",0,"off",""],[4090,"paid",3,"",""],[4155,"paid",2,"",""],[4225,"paid",1,"",""],[4225,"end",0,"",""]]}},"totals":{"wagers":1,"wagered":100,"hits":0,"won":0}},"standing":{"antes":{"1":1000,"2":2000,"3":3000},"amounts":{"bonus":{"1":500,"2":300,"3":200}}},"holds":{},"clock":{"latest_ms":1782932409378}}',X'26C7A16D8C81DEF5B059506557452EE56655AC8E8555D465CDAA784B508BCE07',60);
