orders: ['seat 1: ante +2010.00', 'seat 1: jackpot +10009.95', 'seat 4: ante +600.00', 'seat 4: jackpot +109.05']
questioned: []
put_back: []
history_before:
- &id001
  type: round
  round: 1
  at: '2026-07-01T19:00:01+00:00'
  dealer_name: ''
  status: settled
  meter: '225000.45'
  meters: {main: '225000.45', major: '1000.00', mystery: '9.00', minor: '1000.20'}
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
    jackpot_won: '1009.25'
    awards:
    - {from: major, amount: '1000.20'}
    - {from: mystery, amount: '9.05'}
  - seat: 2
    cards: [7h, 8h, 9h, Th, Jh]
    hand: straight_flush
    outcome: win
    ante: '20.00'
    net: '2020.00'
    net_antes: 101
    jackpot_bet: true
    jackpot_won: '25009.10'
    awards:
    - {from: main, amount: '25000.05'}
    - {from: mystery, amount: '9.05'}
- &id002
  type: round
  round: 2
  at: '2026-07-01T19:00:06+00:00'
  dealer_name: ''
  status: settled
  meter: '10000.00'
  meters: {main: '10000.00', major: '1000.05', mystery: '9.00'}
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
    jackpot_won: '225010.00'
    awards:
    - {from: main, amount: '225000.95'}
    - {from: mystery, amount: '9.05'}
- &id003
  type: round
  round: 3
  at: '2026-07-01T19:00:10+00:00'
  dealer_name: ''
  status: void
  meter: '10000.60'
  meters: {main: '10000.60', major: '1000.00', mystery: '9.00'}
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
- *id003
- type: round
  round: 4
  dealer_name: ''
  status: settled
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
    jackpot_won: '10009.95'
    awards:
    - {from: main, amount: '10000.90'}
    - {from: mystery, amount: '9.05'}
- type: round
  round: 5
  dealer_name: ''
  status: settled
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
    jackpot_won: '109.05'
    awards:
    - {from: main, amount: '100.00'}
    - {from: mystery, amount: '9.05'}
history_of_copy:
- type: round
  round: 1
  at: '2026-07-01T19:00:01+00:00'
  dealer_name: ''
  status: settled
  meter: '225000.45'
  meters: {main: '225000.45', major: '1000.00', mystery: '9.00', minor: '1000.20'}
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
    jackpot_won: '1009.25'
    awards:
    - {from: major, amount: '1000.20'}
    - {from: mystery, amount: '9.05'}
  - seat: 2
    cards: [7h, 8h, 9h, Th, Jh]
    hand: straight_flush
    outcome: win
    ante: '20.00'
    net: '2020.00'
    net_antes: 101
    jackpot_bet: true
    jackpot_won: '25009.10'
    awards:
    - {from: main, amount: '25000.05'}
    - {from: mystery, amount: '9.05'}
- type: round
  round: 2
  at: '2026-07-01T19:00:06+00:00'
  dealer_name: ''
  status: settled
  meter: '10000.00'
  meters: {main: '10000.00', major: '1000.05', mystery: '9.00'}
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
    jackpot_won: '225010.00'
    awards:
    - {from: main, amount: '225000.95'}
    - {from: mystery, amount: '9.05'}
- type: round
  round: 3
  at: '2026-07-01T19:00:10+00:00'
  dealer_name: ''
  status: void
  meter: '10000.60'
  meters: {main: '10000.60', major: '1000.00', mystery: '9.00'}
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
config:
  jackpot:
    meter_rate: 30%
    levels:
      major:
        seed: 1000
        meter_rate: 5%
        prizes: {four_of_a_kind: 100%}
      mystery: {seed: 9, meter_rate: 5%, must_hit_by: 9.05}
felt: [1 ante, 1 raise]
key_on: false
files:
  journal.witness: |2
           381                  72 ad1e8ea51b07140ecb7b4ec5c7f998f8ed0321a61d0d1e2c5f6c703cf336b68c                  76                 137               73728 e0a0634b
  slips.printed: |
    {"since":0,"printed":[]}
    daf431bdc6fb12c22b713b5215270ae71bca370c1c13fb00ba9cf0b5877625b1
format: 2
header: PRAGMA page_size = 8192; PRAGMA application_id = 1398035274; PRAGMA user_version = 2; PRAGMA journal_mode = wal;
bytes: 106496
has_log: false
shared_records: 0
journal: |
  INSERT INTO "records" VALUES(1,1782932400000,NULL,'rules','{"kind":"rules","number":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":250000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{},"levels":{"major":{"seed":100000,"meter_rate_ppm":50000,"prizes":{"four_of_a_kind":{"share_ppm":1000000}}},"mystery":{"seed":900,"meter_rate_ppm":50000,"must_hit_by":905},"minor":{"seed":100000,"meter_rate_ppm":50000,"prizes":{"flush":{"share_ppm":1000000}}}}}}}',X'BB1BF6985A0AF36701A88B0BF86A43FE71D641E292B27CE17281F8C7DE73D5DF');
  INSERT INTO "records" VALUES(2,1782932400000,NULL,'started','{"kind":"started","version":"0.2.0","software_digest":"a3058acbcd904473b1c6dd97452dcc89ad542f1279e7f4070cc8a001ab8428ca","settings_digest":"03403b1cf40ea7baca2c64383c29861e6b1400b4a7ac1b9392231a7b09f0f2ca","table":{"id":"T12","language":"en","timezone":"UTC","day_starts_minutes":360},"state":"betting","turn":0}',X'14619ABC092F56F42A1103E1415C8BDA421832FB340DAA1BA3BBE69814EFEBFF');
  INSERT INTO "records" VALUES(3,1782932400004,NULL,'link','{"kind":"link","up":true,"mark":[0,0,""]}',X'597FC9A88BDD375C3DE2FFE384DD735A1753C52585A2E26C0AC247D1B23DB93E');
  INSERT INTO "records" VALUES(4,1782932400197,NULL,'key','{"kind":"key","on":true}',X'A78A3754ABA8CD46757190CF4E2B89496888BF2855C7EFFB7CE8040D3603E0F1');
  INSERT INTO "records" VALUES(5,1782932400220,NULL,'supervisor','{"kind":"supervisor","action":{"action":"adjust_meter","meter":25000000,"reason":"promotion"}}',X'32B60D5C8B0B39DD0850FC040F1822F80EC9E8500BAC5770A86C99D853BAC0F6');
  INSERT INTO "records" VALUES(6,1782932400220,NULL,'pool_request','{"kind":"pool_request","request":{"type":"adjustment","key":"ac1a721fdda0f9ed9bc2b5a8","meter":23999950000000,"reserve":0,"reason":"promotion","by":""}}',X'C2D5AF524A96248082CB054BE7F23B3B70F40F5EEA329B2617E114B7BA6BBA85');
  INSERT INTO "records" VALUES(7,1782932400230,NULL,'pool_answer','{"kind":"pool_answer","answer":{"key":"ac1a721fdda0f9ed9bc2b5a8","claim":null,"awards":{},"meter":25000000000000,"posting":5,"at_ms":1798905682745}}',X'5A7774D1ACDD79C94568301E10F34586DD47837C6B3774989FE04FDD020F885D');
  INSERT INTO "records" VALUES(8,1782932400282,NULL,'key','{"kind":"key","on":false}',X'CC5641EAE4865859C182695A79B3EF9A135DABA1B72EFDD0B2BE37610A076412');
  INSERT INTO "records" VALUES(9,1782932400335,NULL,'key','{"kind":"key","on":true}',X'2FE839A45D8914AE6C3AE01786AEE607B8570D130286A366FFE73775224AA4F2');
  INSERT INTO "records" VALUES(10,1782932400388,NULL,'key','{"kind":"key","on":false}',X'462245676CB3A9540347AB3036F067885F5BE736D0FB4CDF8C5F27DE99E88696');
  INSERT INTO "records" VALUES(11,1782932401126,1,'locked','{"kind":"locked","seats":[1,2],"jackpot":[1,2]}',X'CE44740B4C82DB8F68FD531A046AE0EF6FDDBFE35C0065CAAA2C15384B358B1D');
  INSERT INTO "records" VALUES(12,1782932404228,1,'pool_request','{"kind":"pool_request","request":{"type":"claim","key":"ac864f2ee3f5eae3be679874","round":1,"revision":1,"stakes":{"bets":2,"winners":{"1":"four_of_a_kind","2":"straight_flush"},"entrants":[1,2]},"pending":[2,1]}}',X'1C5B26D0A706FA5F8534D8CE6FE08D82A6AC2BA601DEFC31CE0E89D3F6E59EAE');
  INSERT INTO "records" VALUES(13,1782932404228,1,'pool_answer','{"kind":"pool_answer","answer":{"key":"ac864f2ee3f5eae3be679874","claim":{"type":"claim","key":"ac864f2ee3f5eae3be679874","round":1,"revision":1,"stakes":{"bets":2,"winners":{"1":"four_of_a_kind","2":"straight_flush"},"entrants":[1,2]},"pending":[2,1]},"awards":{"2":2500005},"meter":22500045000000,"posting":6,"at_ms":1798905682839,"opening":{"meter":25000000000000,"reserve":4000000,"floor":1000000000000,"opening":1000000000000,"adjustments":24000004000000},"levels":{"major":{"awards":{"1":100020},"meter":100000000000,"opening":{"meter":100010000000,"floor":100000000000,"opening":100000000000,"adjustments":10000000}},"mystery":{"awards":{"1":905,"2":905},"meter":900000000,"opening":{"meter":900000000,"floor":900000000,"opening":900000000},"draws":{"1":true,"2":true}},"minor":{"awards":{},"meter":100020000000}}}}',X'AA8400BD1B97F6947621827744DBF24C576CAFEB03796E7CB35D3F783522D564');
  INSERT INTO "records" VALUES(14,1782932404309,1,'key','{"kind":"key","on":true}',X'05FE317E2EA54839A4E05FB81F4EE6B849E7C4805A8D8949DACD6FE6297B9C1E');
  INSERT INTO "records" VALUES(15,1782932404350,1,'key','{"kind":"key","on":false}',X'8E7405AEFD13880610B6A6C8B06F308A4C0A881E11BCC306E7006C1924CB116E');
  INSERT INTO "records" VALUES(16,1782932404392,1,'key','{"kind":"key","on":true}',X'EEA761CDF1D422BBA0CAB78DB782FD85D088BCE2C9479F20912C42D67150270D');
  INSERT INTO "records" VALUES(17,1782932404434,1,'prize_confirmed','{"kind":"prize_confirmed","seat":2,"hand":"straight_flush","amount":2500005}',X'305CC331347117DBDD1A9D14CD4784A64C3033CF781B909910A08B2C1FABD369');
  INSERT INTO "records" VALUES(18,1782932404434,1,'pool_request','{"kind":"pool_request","request":{"type":"claim","key":"ac864f2ee3f5eae3be679874","round":1,"revision":2,"stakes":{"bets":2,"winners":{"1":"four_of_a_kind","2":"straight_flush"},"entrants":[1,2]},"pending":[1]}}',X'9AF676A450CEA478A3E8F7F04FFB4BD53C44F6A09E0F4EE5F6500E5907F42D3A');
  INSERT INTO "records" VALUES(19,1782932404434,1,'pool_answer','{"kind":"pool_answer","answer":{"key":"ac864f2ee3f5eae3be679874","claim":{"type":"claim","key":"ac864f2ee3f5eae3be679874","round":1,"revision":2,"stakes":{"bets":2,"winners":{"1":"four_of_a_kind","2":"straight_flush"},"entrants":[1,2]},"pending":[1]},"awards":{"2":2500005},"meter":22500045000000,"posting":7,"at_ms":1798905682857,"opening":{"meter":25000000000000,"reserve":4000000,"floor":1000000000000,"opening":1000000000000,"adjustments":24000004000000},"levels":{"major":{"awards":{"1":100020},"meter":100000000000,"opening":{"meter":100010000000,"floor":100000000000,"opening":100000000000,"adjustments":10000000}},"mystery":{"awards":{"1":905,"2":905},"meter":900000000,"opening":{"meter":900000000,"floor":900000000,"opening":900000000},"draws":{"1":true,"2":true}},"minor":{"awards":{},"meter":100020000000}}}}',X'AF444CC08D35409EAC9EC3B821BEFA0F2237810A1FE9B3E33EAB18C2D5050E3B');
  INSERT INTO "records" VALUES(20,1782932404513,1,'key','{"kind":"key","on":false}',X'E498CE28C7157F163714315C563DEB1B2DE182871674A6C0B41F24AC9C2B6E14');
  INSERT INTO "records" VALUES(21,1782932404555,1,'key','{"kind":"key","on":true}',X'A7D6D6CCCFE525AFB810D7893F6D8B47E7827F02B2B1642260FD75FB0B14D9E8');
  INSERT INTO "records" VALUES(22,1782932404597,1,'prize_confirmed','{"kind":"prize_confirmed","seat":2,"hand":null,"amount":905,"source":"mystery"}',X'9A9A9D7D62B1C4DDD44D17A9A96B7E2985E947F2590F18A4F1FFE94337133E13');
  INSERT INTO "records" VALUES(23,1782932404597,1,'pool_request','{"kind":"pool_request","request":{"type":"claim","key":"ac864f2ee3f5eae3be679874","round":1,"revision":3,"stakes":{"bets":2,"winners":{"1":"four_of_a_kind","2":"straight_flush"},"entrants":[1,2]},"pending":[1],"confirmed":{"mystery":[2]}}}',X'70899EABE8C13BD4C6B413E6B04C0376C200E73F1610EDAB09D6BBFE2A843BE6');
  INSERT INTO "records" VALUES(24,1782932404597,1,'pool_answer','{"kind":"pool_answer","answer":{"key":"ac864f2ee3f5eae3be679874","claim":{"type":"claim","key":"ac864f2ee3f5eae3be679874","round":1,"revision":3,"stakes":{"bets":2,"winners":{"1":"four_of_a_kind","2":"straight_flush"},"entrants":[1,2]},"pending":[1],"confirmed":{"mystery":[2]}},"awards":{"2":2500005},"meter":22500045000000,"posting":8,"at_ms":1798905682903,"opening":{"meter":25000000000000,"reserve":4000000,"floor":1000000000000,"opening":1000000000000,"adjustments":24000004000000},"levels":{"major":{"awards":{"1":100020},"meter":100000000000,"opening":{"meter":100010000000,"floor":100000000000,"opening":100000000000,"adjustments":10000000}},"mystery":{"awards":{"1":905,"2":905},"meter":900000000,"opening":{"meter":900000000,"floor":900000000,"opening":900000000},"draws":{"1":true,"2":true}},"minor":{"awards":{},"meter":100020000000}}}}',X'E9ECC6FD949BDEE946C10A92C7759C900ED34FF098777DE32680F21A418CA0B1');
  INSERT INTO "records" VALUES(25,1782932404677,1,'key','{"kind":"key","on":false}',X'ECF6B4740308A222E65C76444A2EFAA41AA0A23B8F3EAC8E2592738E2F1628E3');
  INSERT INTO "records" VALUES(26,1782932404719,1,'key','{"kind":"key","on":true}',X'236510506AA06D2C5E97DA058E6808052C3FAB1AECD95A75D32F171B4E091F03');
  INSERT INTO "records" VALUES(27,1782932404760,1,'prize_confirmed','{"kind":"prize_confirmed","seat":1,"hand":"four_of_a_kind","amount":100020,"source":"major"}',X'3810B26DC46B27476796E295DDFE8B8EEE80B6F65AEC6153D2FA9647CC4F6F94');
  INSERT INTO "records" VALUES(28,1782932404760,1,'pool_request','{"kind":"pool_request","request":{"type":"claim","key":"ac864f2ee3f5eae3be679874","round":1,"revision":4,"stakes":{"bets":2,"winners":{"1":"four_of_a_kind","2":"straight_flush"},"entrants":[1,2]},"pending":[],"confirmed":{"mystery":[2]}}}',X'05328FC035AA747D234FDAAD68501AFBFE6AA11A433E1457E70B110CEDFF14A5');
  INSERT INTO "records" VALUES(29,1782932404760,1,'pool_answer','{"kind":"pool_answer","answer":{"key":"ac864f2ee3f5eae3be679874","claim":{"type":"claim","key":"ac864f2ee3f5eae3be679874","round":1,"revision":4,"stakes":{"bets":2,"winners":{"1":"four_of_a_kind","2":"straight_flush"},"entrants":[1,2]},"pending":[],"confirmed":{"mystery":[2]}},"awards":{"2":2500005},"meter":22500045000000,"posting":9,"at_ms":1798905682952,"opening":{"meter":25000000000000,"reserve":4000000,"floor":1000000000000,"opening":1000000000000,"adjustments":24000004000000},"levels":{"major":{"awards":{"1":100020},"meter":100000000000,"opening":{"meter":100010000000,"floor":100000000000,"opening":100000000000,"adjustments":10000000}},"mystery":{"awards":{"1":905,"2":905},"meter":900000000,"opening":{"meter":900000000,"floor":900000000,"opening":900000000},"draws":{"1":true,"2":true}},"minor":{"awards":{},"meter":100020000000}}}}',X'5CC186CE076C525F1A40548A50D3E119DB29B36AC815A591AAABE904646892A4');
  INSERT INTO "records" VALUES(30,1782932404840,1,'key','{"kind":"key","on":false}',X'3F1882FCBD6D330F2E0CF050CD7BAD3659765093F2BE53BDA06DA58FCE5EBFFC');
  INSERT INTO "records" VALUES(31,1782932404882,1,'key','{"kind":"key","on":true}',X'319D1CDB4CC0CED6C1ADC578CB1E60AB030874854155A5000FE3FA54A71810AD');
  INSERT INTO "records" VALUES(32,1782932404923,1,'prize_confirmed','{"kind":"prize_confirmed","seat":1,"hand":null,"amount":905,"source":"mystery"}',X'DD6D0B1725494300A34FAF0AB384DB5A03CDC646433E02E383EBC4BFE3607CA4');
  INSERT INTO "records" VALUES(33,1782932404923,1,'pool_request','{"kind":"pool_request","request":{"type":"claim","key":"ac864f2ee3f5eae3be679874","round":1,"revision":5,"stakes":{"bets":2,"winners":{"1":"four_of_a_kind","2":"straight_flush"},"entrants":[1,2]},"pending":[],"confirmed":{"mystery":[2,1]}}}',X'ED6D6BCE6ED7EFB8ABCC3EEAEC3718D80D589450CABEFA40DD8A94BD37F8F820');
  INSERT INTO "records" VALUES(34,1782932404923,1,'slip','{"kind":"slip","number":"T12-1-1-9198F9F0","pay":{"seat":1,"source":"major","amount":100020,"hand":"four_of_a_kind","cards":["6c","6d","6h","6s","2c"]},"round_id":"ac864f2ee3f5eae3be679874","rules":1,"started_ms":1782932401126,"ante":1000,"raised":true,"meter_before":100010,"ruled":true}',X'E3B1F9F5E81A93E90FCF6D0953519E13E63D707F886E7F48D72F501D4B0FF35B');
  INSERT INTO "records" VALUES(35,1782932404923,1,'slip','{"kind":"slip","number":"T12-1-2-FB6D7A2C","pay":{"seat":1,"source":"mystery","amount":905},"round_id":"ac864f2ee3f5eae3be679874","rules":1,"started_ms":1782932401126,"ante":1000,"raised":true,"meter_before":900,"ruled":true}',X'489BBF61BE79D3E159354C81DC4B736E956402E18F77BF54B6936F9CF9E2591F');
  INSERT INTO "records" VALUES(36,1782932404923,1,'slip','{"kind":"slip","number":"T12-1-3-BF567FFE","pay":{"seat":2,"source":"main","amount":2500005,"hand":"straight_flush","cards":["7h","8h","9h","Th","Jh"]},"round_id":"ac864f2ee3f5eae3be679874","rules":1,"started_ms":1782932401126,"ante":2000,"raised":true,"meter_before":25000000,"ruled":true}',X'C408B92F29A12AB14C5B3782BEFD76B33EAD56928AA2B28720DF1F50DBA20232');
  INSERT INTO "records" VALUES(37,1782932404923,1,'slip','{"kind":"slip","number":"T12-1-4-60E92F54","pay":{"seat":2,"source":"mystery","amount":905},"round_id":"ac864f2ee3f5eae3be679874","rules":1,"started_ms":1782932401126,"ante":2000,"raised":true,"meter_before":900,"ruled":true}',X'63B32FA933C425C89E39E88ED77750906A1389E2587117638B100C958F5A1D05');
  INSERT INTO "records" VALUES(38,1782932404923,1,'pool_answer','{"kind":"pool_answer","answer":{"key":"ac864f2ee3f5eae3be679874","claim":{"type":"claim","key":"ac864f2ee3f5eae3be679874","round":1,"revision":5,"stakes":{"bets":2,"winners":{"1":"four_of_a_kind","2":"straight_flush"},"entrants":[1,2]},"pending":[],"confirmed":{"mystery":[2,1]}},"awards":{"2":2500005},"meter":22500045000000,"posting":10,"at_ms":1798905682977,"opening":{"meter":25000000000000,"reserve":4000000,"floor":1000000000000,"opening":1000000000000,"adjustments":24000004000000},"levels":{"major":{"awards":{"1":100020},"meter":100000000000,"opening":{"meter":100010000000,"floor":100000000000,"opening":100000000000,"adjustments":10000000}},"mystery":{"awards":{"1":905,"2":905},"meter":900000000,"opening":{"meter":900000000,"floor":900000000,"opening":900000000},"draws":{"1":true,"2":true}},"minor":{"awards":{},"meter":100020000000}}}}',X'98E1239C8D9082694F26925F42A49901C0CFA64E46F7BCB46165AD3A38B22341');
  INSERT INTO "records" VALUES(39,1782932405003,1,'key','{"kind":"key","on":false}',X'C7464CB5C7ED8A960C745B7141A04D05505849A8135535AA349C1F007DE1679D');
  INSERT INTO "records" VALUES(40,1782932405255,1,'round','{"kind":"round","arithmetic":1,"number":1,"id":"ac864f2ee3f5eae3be679874","revision":0,"rules":1,"status":"settled","started_ms":1782932401126,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":1,"cards":["6c","6d","6h","6s","2c"],"hand":"four_of_a_kind","outcome":"win","ante":1000,"net":41000,"net_antes":41,"raise_odds":20,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"major","amount":100020,"prize_status":"won"},{"bet":"jackpot","source":"mystery","amount":905,"prize_status":"won","drawn":true}]},{"seat":2,"cards":["7h","8h","9h","Th","Jh"],"hand":"straight_flush","outcome":"win","ante":2000,"net":202000,"net_antes":101,"raise_odds":50,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"main","amount":2500005,"prize_status":"won"},{"bet":"jackpot","source":"mystery","amount":905,"prize_status":"won","drawn":true}]}],"meters":{"main":22500045,"major":100000,"mystery":900,"minor":100020},"totals":{"wagers":2,"wagered":200,"hits":4,"won":2601835},"drawn_ms":[372,536,702,867,1031,1196,1362,1525,1691,1856,2028,2194,2359,2523,2688],"timeline":[[0,"deal",0,"",""],[188,"lifted",1,"jackpot",""],[349,"lifted",2,"jackpot",""],[2883,"placed",1,"raise",""],[3048,"placed",2,"raise",""],[3102,"reveal",0,"",""],[3183,"key",0,"on",""],[3224,"key",0,"off",""],[3266,"key",0,"on",""],[3308,"confirmed",2,"straight_flush",""],[3387,"key",0,"off",""],[3429,"key",0,"on",""],[3471,"confirmed",2,"mystery",""],[3551,"key",0,"off",""],[3593,"key",0,"on",""],[3634,"confirmed",1,"four_of_a_kind",""],[3714,"key",0,"off",""],[3756,"key",0,"on",""],[3797,"confirmed",1,"mystery",""],[3877,"key",0,"off",""],[4066,"paid",2,"",""],[4129,"paid",1,"",""],[4129,"end",0,"",""]],"linked":true,"draws":{"mystery":{"1":true,"2":true}}}',X'BA095F94C9E4B8615FA4DE3ED546502C3AFEEC8254A360FAF8850A9EC6EF0A12');
  INSERT INTO "records" VALUES(41,1782932405963,NULL,'stopped','{"kind":"stopped"}',X'89B7FB328A3816907F86A1E56349685898B957FA7A2B31750B72A0CF4E56FBEF');
  INSERT INTO "records" VALUES(42,1782932405982,NULL,'started','{"kind":"started","version":"0.2.0","software_digest":"a3058acbcd904473b1c6dd97452dcc89ad542f1279e7f4070cc8a001ab8428ca","settings_digest":"7c257294b935d499278a0e9ebe159566d52661ffffeaa4eb645e2c9f2c006d95","table":{"id":"T12","language":"en","timezone":"UTC","day_starts_minutes":360},"state":"betting","turn":10}',X'703B13F7B79A6E8BAEEA10411F74CA2755410CDF08708D1CD82F07963A3D600B');
  INSERT INTO "records" VALUES(43,1782932405982,NULL,'rules','{"kind":"rules","number":2,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":300000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{},"levels":{"major":{"seed":100000,"meter_rate_ppm":50000,"prizes":{"four_of_a_kind":{"share_ppm":1000000}}},"mystery":{"seed":900,"meter_rate_ppm":50000,"must_hit_by":905}}}}}',X'11213C8C922E7C2DCFE52308D2AA5DF73AF3B2046ECE286BF67C48070ED0B831');
  INSERT INTO "records" VALUES(44,1782932405986,NULL,'link','{"kind":"link","up":true,"mark":[0,10,"75caad64d0bed6031eb6a354dc4a9b20"]}',X'075B39735F5C5963D6BFDF303D3CC91EC7DB46D7AC32EB650923318CD12E6747');
  INSERT INTO "records" VALUES(45,1782932406527,2,'locked','{"kind":"locked","seats":[1],"jackpot":[1]}',X'6D225077167DF3BC029FD754F895E35E035BED30F8112FA4E095287BED993AB0');
  INSERT INTO "records" VALUES(46,1782932408474,2,'pool_request','{"kind":"pool_request","request":{"type":"claim","key":"9f0f065eaaa1907d1c117ff3","round":2,"revision":1,"stakes":{"bets":1,"winners":{"1":"royal_flush"},"entrants":[1]},"pending":[1]}}',X'479717F15A09FC1E5AC8C2E0C1FCB4BAEEF304CC0E923E2A31EC61E848235F73');
  INSERT INTO "records" VALUES(47,1782932408474,2,'pool_answer','{"kind":"pool_answer","answer":{"key":"9f0f065eaaa1907d1c117ff3","claim":{"type":"claim","key":"9f0f065eaaa1907d1c117ff3","round":2,"revision":1,"stakes":{"bets":1,"winners":{"1":"royal_flush"},"entrants":[1]},"pending":[1]},"awards":{"1":22500095},"meter":1000000000000,"posting":11,"at_ms":1798905683620,"opening":{"meter":22500065000000,"reserve":8000000,"floor":1000000000000,"opening":1000000000000,"contributions":54000000,"adjustments":24000024000000,"prizes":2500005000000},"levels":{"major":{"awards":{},"meter":100005000000},"mystery":{"awards":{"1":905},"meter":900000000,"opening":{"meter":900000000,"floor":900000000,"opening":900000000,"contributions":10000000,"top_ups":1800000000,"prizes":1810000000},"draws":{"1":true}}}}}',X'D4CDF7FAD13390315615FBDF862B2602F600BD853C462071E95A046EEF545EE6');
  INSERT INTO "records" VALUES(48,1782932408625,2,'key','{"kind":"key","on":true}',X'408D29D8CAB15A70A87EDFE9798A77A8F9213A66FCFA380B7A444F668D563139');
  INSERT INTO "records" VALUES(49,1782932408667,2,'key','{"kind":"key","on":false}',X'74BCEBEE6E487AAB48519EE4A8C0773333B3971CEA58B3E0F55CDD4E82293D88');
  INSERT INTO "records" VALUES(50,1782932408708,2,'key','{"kind":"key","on":true}',X'6B7BD7EA073CD5D6F9484565DB030CD133481B28A12225CB60D729C807D15F9D');
  INSERT INTO "records" VALUES(51,1782932408750,2,'prize_confirmed','{"kind":"prize_confirmed","seat":1,"hand":"royal_flush","amount":22500095}',X'229F4E7F0DA631907394E86D37F1504FA456C4E4FB6DD509564F303E63F94B40');
  INSERT INTO "records" VALUES(52,1782932408750,2,'pool_request','{"kind":"pool_request","request":{"type":"claim","key":"9f0f065eaaa1907d1c117ff3","round":2,"revision":2,"stakes":{"bets":1,"winners":{"1":"royal_flush"},"entrants":[1]},"pending":[]}}',X'52EF8F38BAF2C3F9772A89F350800E826DF5D8B8A7B795181C75EDBF472EEB76');
  INSERT INTO "records" VALUES(53,1782932408750,2,'pool_answer','{"kind":"pool_answer","answer":{"key":"9f0f065eaaa1907d1c117ff3","claim":{"type":"claim","key":"9f0f065eaaa1907d1c117ff3","round":2,"revision":2,"stakes":{"bets":1,"winners":{"1":"royal_flush"},"entrants":[1]},"pending":[]},"awards":{"1":22500095},"meter":1000000000000,"posting":12,"at_ms":1798905683678,"opening":{"meter":22500065000000,"reserve":8000000,"floor":1000000000000,"opening":1000000000000,"contributions":54000000,"adjustments":24000024000000,"prizes":2500005000000},"levels":{"major":{"awards":{},"meter":100005000000},"mystery":{"awards":{"1":905},"meter":900000000,"opening":{"meter":900000000,"floor":900000000,"opening":900000000,"contributions":10000000,"top_ups":1800000000,"prizes":1810000000},"draws":{"1":true}}}}}',X'8F27E6CDCEC533D055CC3FA7620DE49189ADC5E50DD4F422639A37643742CF9A');
  INSERT INTO "records" VALUES(54,1782932408830,2,'key','{"kind":"key","on":false}',X'BA3AA2D4F6F5490983D37853459724B40EFD4BF1CB5309FFC88E3DAE2BD31C93');
  INSERT INTO "records" VALUES(55,1782932408872,2,'key','{"kind":"key","on":true}',X'BD3EC79CAA02001F48A40D53F64AE5E5F833E1DA2F8E4DA142D8298CA13D653D');
  INSERT INTO "records" VALUES(56,1782932408922,2,'prize_confirmed','{"kind":"prize_confirmed","seat":1,"hand":null,"amount":905,"source":"mystery"}',X'C0BDFED0F032CB02B5EFAB649DD33F29026CBE5E2D72E1FA4B139E4DF084D574');
  INSERT INTO "records" VALUES(57,1782932408922,2,'pool_request','{"kind":"pool_request","request":{"type":"claim","key":"9f0f065eaaa1907d1c117ff3","round":2,"revision":3,"stakes":{"bets":1,"winners":{"1":"royal_flush"},"entrants":[1]},"pending":[],"confirmed":{"mystery":[1]}}}',X'88393DB0A713FC8D940F954DF3CBA0C98B498C4E563DE8869E8EFC70959CD305');
  INSERT INTO "records" VALUES(58,1782932408922,2,'slip','{"kind":"slip","number":"T12-2-1-95D3ABFD","pay":{"seat":1,"source":"main","amount":22500095,"hand":"royal_flush","cards":["As","Ks","Qs","Js","Ts"]},"round_id":"9f0f065eaaa1907d1c117ff3","rules":2,"started_ms":1782932406527,"ante":1000,"raised":true,"meter_before":22500045,"ruled":true}',X'3B42C72A95CC713980E7869DA03BE595CB7E4801DAB6A527216F9A6EAFF8027F');
  INSERT INTO "records" VALUES(59,1782932408922,2,'slip','{"kind":"slip","number":"T12-2-2-CFF47A3F","pay":{"seat":1,"source":"mystery","amount":905},"round_id":"9f0f065eaaa1907d1c117ff3","rules":2,"started_ms":1782932406527,"ante":1000,"raised":true,"meter_before":900,"ruled":true}',X'579259F1D4F580CD7F1624ABC961EAB429D33E3096D2CD679AEA2F55081DB946');
  INSERT INTO "records" VALUES(60,1782932408922,2,'pool_answer','{"kind":"pool_answer","answer":{"key":"9f0f065eaaa1907d1c117ff3","claim":{"type":"claim","key":"9f0f065eaaa1907d1c117ff3","round":2,"revision":3,"stakes":{"bets":1,"winners":{"1":"royal_flush"},"entrants":[1]},"pending":[],"confirmed":{"mystery":[1]}},"awards":{"1":22500095},"meter":1000000000000,"posting":13,"at_ms":1798905683729,"opening":{"meter":22500065000000,"reserve":8000000,"floor":1000000000000,"opening":1000000000000,"contributions":54000000,"adjustments":24000024000000,"prizes":2500005000000},"levels":{"major":{"awards":{},"meter":100005000000},"mystery":{"awards":{"1":905},"meter":900000000,"opening":{"meter":900000000,"floor":900000000,"opening":900000000,"contributions":10000000,"top_ups":1800000000,"prizes":1810000000},"draws":{"1":true}}}}}',X'66338184A90828A5D8DB42B353178B98A6F4891719E46905A9DBB7C9960E6279');
  INSERT INTO "records" VALUES(61,1782932409004,2,'key','{"kind":"key","on":false}',X'627CE3C06CC1CDB03DF4946E4B74E19AB2C6DDC9FF4D9758C9D1697866BE127D');
  INSERT INTO "records" VALUES(62,1782932409121,2,'round','{"kind":"round","arithmetic":1,"number":2,"id":"9f0f065eaaa1907d1c117ff3","revision":0,"rules":2,"status":"settled","started_ms":1782932406527,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":1,"cards":["As","Ks","Qs","Js","Ts"],"hand":"royal_flush","outcome":"win","ante":1000,"net":201000,"net_antes":201,"raise_odds":100,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"main","amount":22500095,"prize_status":"won"},{"bet":"jackpot","source":"mystery","amount":905,"prize_status":"won","drawn":true}]}],"meters":{"main":1000000,"major":100005,"mystery":900},"totals":{"wagers":3,"wagered":300,"hits":6,"won":25102835},"drawn_ms":[210,376,541,707,872,1038,1203,1369,1534,1699],"timeline":[[0,"deal",0,"",""],[187,"lifted",1,"jackpot",""],[1893,"placed",1,"raise",""],[1947,"reveal",0,"",""],[2098,"key",0,"on",""],[2140,"key",0,"off",""],[2181,"key",0,"on",""],[2223,"confirmed",1,"royal_flush",""],[2303,"key",0,"off",""],[2345,"key",0,"on",""],[2395,"confirmed",1,"mystery",""],[2477,"key",0,"off",""],[2594,"paid",1,"",""],[2594,"end",0,"",""]],"linked":true,"draws":{"mystery":{"1":true}}}',X'D70EB8C99C77F3167003641685F8C6B72518B083F415EC73AF2E4902D410F45F');
  INSERT INTO "records" VALUES(63,1782932409544,NULL,'link','{"kind":"link","up":false,"cause":"pool lost history","halt":"ba1d3271-94fd-43d6-bdee-0f92a3aaf634"}',X'F6CD8508B738CF50EA4A6D378025529B7996BA6D90B95384822358C70FAC4EDC');
  INSERT INTO "records" VALUES(64,1782932409579,NULL,'link','{"kind":"link","up":false,"cause":"pool lost history","halt":"b732053b-d1c3-4e79-bf1e-e7f4c16e1def"}',X'F702677A13E42394F56F3300CA69BECB8BA7CCFB236B4ED37CF37EA4351D12C8');
  INSERT INTO "records" VALUES(65,1782932409746,NULL,'link','{"kind":"link","up":true,"mark":[1,11,"0a2460c61bcacaa7e68cdcb4aad96ab0"]}',X'6A02F121BEF80C74AF9F64F93CF17405007D185AD1F8A50E92A5AB3CCE0A6355');
  INSERT INTO "records" VALUES(66,1782932410651,3,'locked','{"kind":"locked","seats":[1,2,3],"jackpot":[2,3]}',X'D1BA9D8E2943B80F7BD98E8EE932C147BDAC39BAB5B73EB19091D05E9DE61109');
  INSERT INTO "records" VALUES(67,1782932414327,3,'key','{"kind":"key","on":true}',X'08046031891762E5272E7A1B781012DDA9B9FA6427B1C8F6757ECDC09171D6BC');
  INSERT INTO "records" VALUES(68,1782932414443,3,'supervisor','{"kind":"supervisor","action":{"action":"void_round","reason":"not_given"}}',X'F6E95EFD034832060A82A0F3F502416FC325BD0BB6E6AF4EB29E547900DE664E');
  INSERT INTO "records" VALUES(69,1782932414443,3,'round','{"kind":"round","arithmetic":1,"number":3,"id":"2351467a42e79c6c0d8b4c71","revision":0,"rules":2,"status":"void","started_ms":1782932410651,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":1,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"void","ante":1000,"net":0,"net_antes":0},{"seat":2,"cards":["Jc","8c","5d","4d","3s"],"hand":"high_card","outcome":"void","ante":2000,"net":0,"net_antes":0,"side_bets":["jackpot"]},{"seat":3,"cards":["Tc","Td","Th","4c","4s"],"hand":"full_house","outcome":"void","ante":3000,"net":0,"net_antes":0,"side_bets":["jackpot"]}],"meters":{"main":1000060,"major":100000,"mystery":900},"totals":{"wagers":3,"wagered":300,"hits":6,"won":25102835},"drawn_ms":[372,606,770,936,1101,1265,1428,1594,1759,1923,2095,2260,2426,2589,2753,2922,3108,3272,3435,3601],"timeline":[[0,"deal",0,"",""],[187,"lifted",2,"jackpot",""],[349,"lifted",3,"jackpot",""],[3676,"key",0,"on",""],[3792,"supervisor",0,"void_round",""],[3792,"end",0,"",""]],"linked":true,"void_reason":"not_given"}',X'EDB21EF08367A794D6C6C3613366B8C2DB02455C6E51C1AD53F2104FF2CC7027');
  INSERT INTO "records" VALUES(70,1782932414518,NULL,'key','{"kind":"key","on":false}',X'B0FCAF5780CE03DA564E32B0050823904CD3B1A825A94E2D54E2BA6BA1577FCE');
  INSERT INTO "records" VALUES(71,1782932414571,NULL,'key','{"kind":"key","on":true}',X'A2F584A052E7942A34CF6FB9E19205109C70C4BF142D3CF64A17799A705FE375');
  INSERT INTO "records" VALUES(72,1782932414625,NULL,'key','{"kind":"key","on":false}',X'AD1E8EA51B07140ECB7B4EC5C7F998F8ED0321A61D0D1E2C5F6C703CF336B68C');
  INSERT INTO "records" VALUES(73,1782932415589,4,'locked','{"kind":"locked","seats":[1],"jackpot":[1]}',X'ED7685C0DA4AAC15B86F1881E147737DF5DA8B5B6A369B20FEA30163F3BB4BCF');
  INSERT INTO "records" VALUES(74,1782932417537,4,'pool_request','{"kind":"pool_request","request":{"type":"claim","key":"fa8db293c6dc359d809a9442","round":4,"revision":1,"stakes":{"bets":1,"winners":{"1":"royal_flush"},"entrants":[1]},"pending":[1]}}',X'0EB797A1A371CC400388054BC82D9BBBE8B04E5F3A09CD05F35FB046C7747652');
  INSERT INTO "records" VALUES(75,1782932417537,4,'pool_answer','{"kind":"pool_answer","answer":{"key":"fa8db293c6dc359d809a9442","claim":{"type":"claim","key":"fa8db293c6dc359d809a9442","round":4,"revision":1,"stakes":{"bets":1,"winners":{"1":"royal_flush"},"entrants":[1]},"pending":[1]},"awards":{"1":1000090},"meter":1000000000000,"posting":17,"at_ms":1798905695741,"opening":{"meter":1000060000000,"reserve":4000000,"floor":1000000000000,"opening":1000000000000,"contributions":150000000,"top_ups":999990000000,"adjustments":24000024000000,"prizes":25000100000000},"levels":{"major":{"awards":{},"meter":100005000000},"mystery":{"awards":{"1":905},"meter":900000000,"opening":{"meter":900000000,"floor":900000000,"opening":900000000,"contributions":25000000,"top_ups":4500000000,"prizes":4525000000},"draws":{"1":true}}}}}',X'CBF76C01ECAF3C3C3D0F360BE9A5C47586BD0F7A71D92D97407D309A9490F296');
  INSERT INTO "records" VALUES(76,1782932417587,4,'stopped','{"kind":"stopped"}',X'C568E962A123ECF1910D320E3C11D3A3903655E2CCE6AD653B9170B847A711E6');
  INSERT INTO "state" VALUES(1,76,X'C568E962A123ECF1910D320E3C11D3A3903655E2CCE6AD653B9170B847A711E6',0,X'3BDCDA75CE06144E5F88BA650707874587B16426699DD6DB1A19C7F9E961DD22','{"id":"188c98b05440852ced02e18d","game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":300000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{},"levels":{"major":{"seed":100000,"meter_rate_ppm":50000,"prizes":{"four_of_a_kind":{"share_ppm":1000000}}},"mystery":{"seed":900,"meter_rate_ppm":50000,"must_hit_by":905}}}},"rules":2,"jackpot":{"linked":true,"pool_meters":{"main":1000000000000,"major":100005000000,"mystery":900000000,"minor":0},"pool_mark":[1,17,"91931f0a3252bec7d3c78855d80b888d"]},"phase":"verifying","turn":22,"rounds":{"finished":3,"current":{"number":4,"id":"fa8db293c6dc359d809a9442","rules":2,"arithmetic":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":300000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{},"levels":{"major":{"seed":100000,"meter_rate_ppm":50000,"prizes":{"four_of_a_kind":{"share_ppm":1000000}}},"mystery":{"seed":900,"meter_rate_ppm":50000,"must_hit_by":905}}}},"linked":true,"started_ms":1782932415589,"wagers":{"1":{"ante":1000,"side_bets":["jackpot"],"decision":"raise"}},"accounts":{"seats":{"1":{}}},"covered":[[1,"ante"],[1,"raise"]],"deal":{"cards":["As","9c","Ks","9d","Qs","5h","Js","2s","Ts","Kd"],"drawn_ms":[211,376,542,707,873,1038,1204,1369,1535,1700]},"pricing":{"claim":{"type":"claim","key":"fa8db293c6dc359d809a9442","round":4,"revision":1,"stakes":{"bets":1,"winners":{"1":"royal_flush"},"entrants":[1]},"pending":[1]},"prices":{"main":{"1":1000090},"major":{},"mystery":{"1":905}},"meters_before":{"main":1000060000000,"major":100000000000,"mystery":900000000,"minor":0},"draws":{"mystery":{"1":true}}},"timeline":[[0,"deal",0,"",""],[188,"lifted",1,"jackpot",""],[1894,"placed",1,"raise",""],[1948,"reveal",0,"",""]],"revealed":true,"result":{"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":{"1":{"seat":1,"cards":["As","Ks","Qs","Js","Ts"],"hand":"royal_flush","outcome":"win","ante":1000,"net":201000,"net_antes":201,"raise_odds":100,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"main","amount":1000090,"prize_status":"pending"},{"bet":"jackpot","source":"mystery","amount":905,"prize_status":"pending","drawn":true}]}}}},"totals":{"wagers":3,"wagered":300,"hits":6,"won":25102835}},"standing":{"antes":{"1":1000}},"holds":{},"clock":{"latest_ms":1782932417587}}',X'B0B230A595601B5FD7D995821F1ACF5DD78EA72E9811083F96810C7EBB512723',137);
  INSERT INTO "state" VALUES(2,72,X'AD1E8EA51B07140ECB7B4EC5C7F998F8ED0321A61D0D1E2C5F6C703CF336B68C',0,X'','{"id":"188c98b05440852ced02e18d","game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":300000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{},"levels":{"major":{"seed":100000,"meter_rate_ppm":50000,"prizes":{"four_of_a_kind":{"share_ppm":1000000}}},"mystery":{"seed":900,"meter_rate_ppm":50000,"must_hit_by":905}}}},"rules":2,"jackpot":{"linked":true,"pool_meters":{"main":1000060000000,"major":100000000000,"mystery":900000000,"minor":0},"pool_mark":[1,16,"c8321e8b4cbe7e647684bf19aa6fc84f"]},"turn":20,"rounds":{"finished":3,"last":{"number":3,"id":"2351467a42e79c6c0d8b4c71","rules":2,"arithmetic":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":300000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{},"levels":{"major":{"seed":100000,"meter_rate_ppm":50000,"prizes":{"four_of_a_kind":{"share_ppm":1000000}}},"mystery":{"seed":900,"meter_rate_ppm":50000,"must_hit_by":905}}}},"linked":true,"started_ms":1782932410651,"wagers":{"1":{"ante":1000,"void":true},"2":{"ante":2000,"side_bets":["jackpot"],"void":true},"3":{"ante":3000,"side_bets":["jackpot"],"void":true}},"accounts":{"seats":{"1":{},"2":{},"3":{}},"put_back":2},"covered":[[1,"ante"],[2,"ante"],[3,"ante"]],"deal":{"cards":["Qh","Jc","Tc","9c","Qc","8c","Td","9d","7c","5d","Th","5h","7s","4d","4c","2s","3d","3s","4s","Kd"],"drawn_ms":[372,606,770,936,1101,1265,1428,1594,1759,1923,2095,2260,2426,2589,2753,2922,3108,3272,3435,3601]},"pricing":{},"timeline":[[0,"deal",0,"",""],[187,"lifted",2,"jackpot",""],[349,"lifted",3,"jackpot",""],[3676,"key",0,"on",""],[3792,"supervisor",0,"void_round",""],[3792,"end",0,"",""]],"result":{"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":{"1":{"seat":1,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"void","ante":1000,"net":0,"net_antes":0},"2":{"seat":2,"cards":["Jc","8c","5d","4d","3s"],"hand":"high_card","outcome":"void","ante":2000,"net":0,"net_antes":0,"side_bets":["jackpot"]},"3":{"seat":3,"cards":["Tc","Td","Th","4c","4s"],"hand":"full_house","outcome":"void","ante":3000,"net":0,"net_antes":0,"side_bets":["jackpot"]}}},"played":{"kind":"round","arithmetic":1,"number":3,"id":"2351467a42e79c6c0d8b4c71","revision":0,"rules":2,"status":"void","started_ms":1782932410651,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":1,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"void","ante":1000,"net":0,"net_antes":0},{"seat":2,"cards":["Jc","8c","5d","4d","3s"],"hand":"high_card","outcome":"void","ante":2000,"net":0,"net_antes":0,"side_bets":["jackpot"]},{"seat":3,"cards":["Tc","Td","Th","4c","4s"],"hand":"full_house","outcome":"void","ante":3000,"net":0,"net_antes":0,"side_bets":["jackpot"]}],"meters":{"main":1000060,"major":100000,"mystery":900},"totals":{"wagers":3,"wagered":300,"hits":6,"won":25102835},"drawn_ms":[372,606,770,936,1101,1265,1428,1594,1759,1923,2095,2260,2426,2589,2753,2922,3108,3272,3435,3601],"timeline":[[0,"deal",0,"",""],[187,"lifted",2,"jackpot",""],[349,"lifted",3,"jackpot",""],[3676,"key",0,"on",""],[3792,"supervisor",0,"void_round",""],[3792,"end",0,"",""]],"linked":true,"void_reason":"not_given"}},"totals":{"wagers":3,"wagered":300,"hits":6,"won":25102835}},"standing":{"antes":{"1":1000,"2":2000,"3":3000}},"holds":{},"clock":{"latest_ms":1782932414625}}',X'3BDCDA75CE06144E5F88BA650707874587B16426699DD6DB1A19C7F9E961DD22',0);
