orders: ['seat 1: jackpot +10009.35', 'seat 4: ante +600.00', 'seat 4: jackpot +109.05']
questioned: []
put_back: []
history_before:
- &id001
  type: round
  round: 1
  at: '2026-07-01T19:00:01+00:00'
  dealer_name: ''
  status: settled
  meter: '10000.50'
  meters: {main: '10000.50', major: '1000.10', mystery: '9.00', minor: '1000.10'}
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
  - seat: 2
    cards: [Jc, 8c, 5d, 4d, 3s]
    hand: high_card
    outcome: fold
    ante: '20.00'
    net: '-20.00'
    net_antes: -1
    jackpot_bet: true
    jackpot_won: '9.05'
    awards:
    - {from: mystery, amount: '9.05'}
  - seat: 3
    cards: [Tc, Td, Th, 4c, 4s]
    hand: full_house
    outcome: win
    ante: '30.00'
    net: '450.00'
    net_antes: 15
    jackpot_bet: true
    jackpot_won: '109.05'
    awards:
    - {from: main, amount: '100.00'}
    - {from: mystery, amount: '9.05'}
- &id002
  type: round
  round: 2
  at: '2026-07-01T19:00:08+00:00'
  dealer_name: ''
  status: settled
  meter: '10000.60'
  meters: {main: '10000.60', major: '1000.00', mystery: '9.00'}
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
    jackpot_won: '1009.20'
    awards:
    - {from: major, amount: '1000.15'}
    - {from: mystery, amount: '9.05'}
  - seat: 2
    cards: [As, Ks, Qs, Js, Ts]
    hand: royal_flush
    outcome: win
    ante: '20.00'
    net: '4020.00'
    net_antes: 201
    jackpot_bet: true
    jackpot_won: '9.05'
    awards:
    - {from: mystery, amount: '9.05'}
- type: round
  round: 3
  at: '2026-07-01T19:00:13+00:00'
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
    jackpot_won: null
    awards: []
history:
- *id001
- *id002
- type: round
  round: 3
  at: '2026-07-01T19:00:13+00:00'
  dealer_name: ''
  status: settled
  meter: '10000.30'
  meters: {main: '10000.30', major: '1000.15', mystery: '9.00'}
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
    jackpot_won: '10009.35'
    awards:
    - {from: main, amount: '10000.30'}
    - {from: mystery, amount: '9.05'}
- type: round
  round: 4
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
  meter: '10000.50'
  meters: {main: '10000.50', major: '1000.10', mystery: '9.00', minor: '1000.10'}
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
  - seat: 2
    cards: [Jc, 8c, 5d, 4d, 3s]
    hand: high_card
    outcome: fold
    ante: '20.00'
    net: '-20.00'
    net_antes: -1
    jackpot_bet: true
    jackpot_won: '9.05'
    awards:
    - {from: mystery, amount: '9.05'}
  - seat: 3
    cards: [Tc, Td, Th, 4c, 4s]
    hand: full_house
    outcome: win
    ante: '30.00'
    net: '450.00'
    net_antes: 15
    jackpot_bet: true
    jackpot_won: '109.05'
    awards:
    - {from: main, amount: '100.00'}
    - {from: mystery, amount: '9.05'}
- type: round
  round: 2
  at: '2026-07-01T19:00:08+00:00'
  dealer_name: ''
  status: settled
  meter: '10000.60'
  meters: {main: '10000.60', major: '1000.00', mystery: '9.00'}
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
    jackpot_won: '1009.20'
    awards:
    - {from: major, amount: '1000.15'}
    - {from: mystery, amount: '9.05'}
  - seat: 2
    cards: [As, Ks, Qs, Js, Ts]
    hand: royal_flush
    outcome: win
    ante: '20.00'
    net: '4020.00'
    net_antes: 201
    jackpot_bet: true
    jackpot_won: '9.05'
    awards:
    - {from: mystery, amount: '9.05'}
config:
  jackpot:
    meter_rate: 30%
    levels:
      major:
        seed: 1000
        meter_rate: 5%
        prizes: {four_of_a_kind: 100%}
      mystery: {seed: 9, meter_rate: 5%, must_hit_by: 9.05}
felt: []
key_on: false
files:
  journal.witness: |2
           381                  85 fd77bcdcda69cea49f4c29093d9512bc4b5755786648fd9b9f4e2ae92a53ab26                  85                 127               81920 02a06406
  slips.printed: |
    {"since":0,"printed":[]}
    daf431bdc6fb12c22b713b5215270ae71bca370c1c13fb00ba9cf0b5877625b1
format: 2
header: PRAGMA page_size = 8192; PRAGMA application_id = 1398035274; PRAGMA user_version = 2; PRAGMA journal_mode = wal;
bytes: 114688
has_log: false
shared_records: 0
journal: |
  INSERT INTO "records" VALUES(1,1782932400000,NULL,'rules','{"kind":"rules","number":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":250000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{},"levels":{"major":{"seed":100000,"meter_rate_ppm":50000,"prizes":{"four_of_a_kind":{"share_ppm":1000000}}},"mystery":{"seed":900,"meter_rate_ppm":50000,"must_hit_by":905},"minor":{"seed":100000,"meter_rate_ppm":50000,"prizes":{"flush":{"share_ppm":1000000}}}}}}}',X'BB1BF6985A0AF36701A88B0BF86A43FE71D641E292B27CE17281F8C7DE73D5DF');
  INSERT INTO "records" VALUES(2,1782932400000,NULL,'ledger','{"kind":"ledger","cause":"opening","entries":[{"kind":"opening","meter":1000000000000}],"pool":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000}}',X'96DE1ADD0D1FEA629B2736F0403D4BBD6DD7551F99BA096BB1EA5F6BAA5F7A53');
  INSERT INTO "records" VALUES(3,1782932400000,NULL,'ledger','{"kind":"ledger","cause":"opening","entries":[{"kind":"opening","meter":100000000000}],"pool":{"meter":100000000000,"floor":100000000000,"opening":100000000000},"meter":"major"}',X'949C6A2EE5F9F34B4722683BEB4822A3973978BB4FF3E1A37799897A30512DA9');
  INSERT INTO "records" VALUES(4,1782932400000,NULL,'ledger','{"kind":"ledger","cause":"opening","entries":[{"kind":"opening","meter":900000000}],"pool":{"meter":900000000,"floor":900000000,"opening":900000000},"meter":"mystery"}',X'5E6FAEB2747388223706984AABC1A5FC8EAFD632ACD96E325D81BBFD9E795B35');
  INSERT INTO "records" VALUES(5,1782932400000,NULL,'ledger','{"kind":"ledger","cause":"opening","entries":[{"kind":"opening","meter":100000000000}],"pool":{"meter":100000000000,"floor":100000000000,"opening":100000000000},"meter":"minor"}',X'4E5E76513041C7766107B9B9EA7BC71D8A86BB4A140E1F337FC92AE4BAC8477F');
  INSERT INTO "records" VALUES(6,1782932400000,NULL,'started','{"kind":"started","version":"0.2.0","software_digest":"a3058acbcd904473b1c6dd97452dcc89ad542f1279e7f4070cc8a001ab8428ca","settings_digest":"4289c4b16895ee8cdbec5972626431eb9aaace199cdcdd327bac93d613eb2f60","table":{"id":"T13","language":"en","timezone":"UTC","day_starts_minutes":360},"state":"betting","turn":0}',X'1D8E4CCEC67A5A95C1D575898E9AA1B82688F72C9C025977E32ED2E19FB609EC');
  INSERT INTO "records" VALUES(7,1782932401056,1,'locked','{"kind":"locked","seats":[1,2,3],"jackpot":[2,3]}',X'39F643728F69749CDC38EA16895FC440EDBA7887F167073EC9B3C9B4CDA4200D');
  INSERT INTO "records" VALUES(8,1782932405141,1,'ledger','{"kind":"ledger","cause":"round","entries":[{"kind":"contribution","meter":50000000,"reserve":4000000}],"pool":{"meter":1000050000000,"reserve":4000000,"floor":1000000000000,"opening":1000000000000,"contributions":54000000}}',X'A14F0F8903A5A7AAAAC3DD3C8E7EBF2C43365D2F25AFEA1A5F1E15C2E6C33EFC');
  INSERT INTO "records" VALUES(9,1782932405141,1,'ledger','{"kind":"ledger","cause":"round","entries":[{"kind":"contribution","meter":10000000}],"pool":{"meter":100010000000,"floor":100000000000,"opening":100000000000,"contributions":10000000},"meter":"major"}',X'D1A125C50B6D88CA1705919F2ED2C2B26A250406DD7D91E7345DC17248E6B345');
  INSERT INTO "records" VALUES(10,1782932405141,1,'ledger','{"kind":"ledger","cause":"round","entries":[{"kind":"contribution","meter":5000000},{"kind":"prize","meter":-905000000,"seat":2},{"kind":"top_up","meter":900000000},{"kind":"contribution","meter":5000000},{"kind":"prize","meter":-905000000,"seat":3},{"kind":"top_up","meter":900000000}],"pool":{"meter":900000000,"floor":900000000,"opening":900000000,"contributions":10000000,"top_ups":1800000000,"prizes":1810000000},"meter":"mystery","draws":{"2":true,"3":true}}',X'1BB6ED420F103FFF4613B6AB35EE4C554AB9D2AA40E7C718376D2BA976DEAC34');
  INSERT INTO "records" VALUES(11,1782932405141,1,'ledger','{"kind":"ledger","cause":"round","entries":[{"kind":"contribution","meter":10000000}],"pool":{"meter":100010000000,"floor":100000000000,"opening":100000000000,"contributions":10000000},"meter":"minor"}',X'0964925A64B009120393BF451D68CA3D720DDE7C536AB5FB925718A17B92F187');
  INSERT INTO "records" VALUES(12,1782932405210,1,'key','{"kind":"key","on":true}',X'B83BCA916B5354D7CF4F487DD50F557F9DD8D63E24B387885134FB1DA396AAB1');
  INSERT INTO "records" VALUES(13,1782932405253,1,'key','{"kind":"key","on":false}',X'DC906A504E399076AD92605BFD119565E64B3417BBB1B84FF6960E0393B42CBF');
  INSERT INTO "records" VALUES(14,1782932405295,1,'key','{"kind":"key","on":true}',X'7D2563780DEBB962F2479F10C47E2E1C9C23E02087A8CDC5E81F5D77CE4E0EFB');
  INSERT INTO "records" VALUES(15,1782932405336,1,'prize_confirmed','{"kind":"prize_confirmed","seat":3,"hand":null,"amount":905,"source":"mystery"}',X'34E107B710D25A4E920C15D771649C2CF7B1FF84E61F5D8346F6D12F95710BC2');
  INSERT INTO "records" VALUES(16,1782932405405,1,'key','{"kind":"key","on":false}',X'5545FF2B17E9F5A27C6D7B6BB123119F2C442F325BF7DC990419F5AF3309C693');
  INSERT INTO "records" VALUES(17,1782932405453,1,'key','{"kind":"key","on":true}',X'2C61000B633D69C42A98655AEB684E4600C52E6201A644A1EF561CAFD0DA864F');
  INSERT INTO "records" VALUES(18,1782932405495,1,'prize_confirmed','{"kind":"prize_confirmed","seat":2,"hand":null,"amount":905,"source":"mystery"}',X'61BAF3AE2B4E1C14A161A1C46F9503F87349BD9A42E2DCFA9413CB16CB71F19B');
  INSERT INTO "records" VALUES(19,1782932405495,1,'slip','{"kind":"slip","number":"T13-1-1-F565759F","pay":{"seat":2,"source":"mystery","amount":905},"round_id":"000ddeb9c256293826efd25d","rules":1,"started_ms":1782932401056,"ante":2000,"meter_before":900,"meter_after":900,"ruled":true}',X'83A76014ACEF094A138D2D693524A52E3837A1F251B0663BBECC76D250D054B8');
  INSERT INTO "records" VALUES(20,1782932405495,1,'slip','{"kind":"slip","number":"T13-1-2-01B2BBBD","pay":{"seat":3,"source":"main","amount":10000,"hand":"full_house","cards":["Tc","Td","Th","4c","4s"]},"round_id":"000ddeb9c256293826efd25d","rules":1,"started_ms":1782932401056,"ante":3000,"raised":true,"meter_before":1000000,"meter_after":1000050}',X'9049845ADCBEF947C8378C2697B0BF02CABCCBA5BF1D937B7A33A515ECD9F23D');
  INSERT INTO "records" VALUES(21,1782932405495,1,'slip','{"kind":"slip","number":"T13-1-3-C43F7BA2","pay":{"seat":3,"source":"mystery","amount":905},"round_id":"000ddeb9c256293826efd25d","rules":1,"started_ms":1782932401056,"ante":3000,"raised":true,"meter_before":900,"meter_after":900,"ruled":true}',X'5F961581990E09A90B10D4F8B2FC08C470002EDAF3284F737A18ED557D017D71');
  INSERT INTO "records" VALUES(22,1782932405573,1,'key','{"kind":"key","on":false}',X'DDACC251266210D93404352E687FB49714719E946882ADB0005AA48411F54474');
  INSERT INTO "records" VALUES(23,1782932405835,1,'round','{"kind":"round","arithmetic":1,"number":1,"id":"000ddeb9c256293826efd25d","revision":0,"rules":1,"status":"settled","started_ms":1782932401056,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":1,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":1000,"net":5000,"net_antes":5,"raise_odds":2},{"seat":2,"cards":["Jc","8c","5d","4d","3s"],"hand":"high_card","outcome":"fold","ante":2000,"net":-2000,"net_antes":-1,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"mystery","amount":905,"prize_status":"won","drawn":true}]},{"seat":3,"cards":["Tc","Td","Th","4c","4s"],"hand":"full_house","outcome":"win","ante":3000,"net":45000,"net_antes":15,"raise_odds":7,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"main","amount":10000,"prize_status":"won"},{"bet":"jackpot","source":"mystery","amount":905,"prize_status":"won","drawn":true}]}],"meters":{"main":1000050,"major":100010,"mystery":900,"minor":100010},"totals":{"wagers":2,"wagered":200,"hits":3,"won":11810},"drawn_ms":[371,535,699,864,1030,1193,1357,1522,1688,1851,2023,2189,2354,2518,2682,2847,3013,3176,3340,3505],"timeline":[[0,"deal",0,"",""],[187,"lifted",2,"jackpot",""],[348,"lifted",3,"jackpot",""],[3700,"lifted",2,"ante",""],[3864,"placed",1,"raise",""],[4031,"placed",3,"raise",""],[4085,"reveal",0,"",""],[4154,"key",0,"on",""],[4197,"key",0,"off",""],[4239,"key",0,"on",""],[4280,"confirmed",3,"mystery",""],[4349,"key",0,"off",""],[4397,"key",0,"on",""],[4439,"confirmed",2,"mystery",""],[4517,"key",0,"off",""],[4634,"paid",3,"",""],[4703,"paid",2,"",""],[4779,"paid",1,"",""],[4779,"end",0,"",""]],"openings":{"main":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000},"major":{"meter":100000000000,"floor":100000000000,"opening":100000000000},"mystery":{"meter":900000000,"floor":900000000,"opening":900000000},"minor":{"meter":100000000000,"floor":100000000000,"opening":100000000000}},"draws":{"mystery":{"2":true,"3":true}}}',X'598B67B8A26E70774503DDD6E08FCD5BD62C67473E9A7A70B970DC6FC1603541');
  INSERT INTO "records" VALUES(24,1782932406540,NULL,'stopped','{"kind":"stopped"}',X'22ED5DE3E3AAC9B606700806BC67BF227A29D778BF1A3149F9B2F0A57437EE4A');
  INSERT INTO "records" VALUES(25,1782932406559,NULL,'started','{"kind":"started","version":"0.2.0","software_digest":"a3058acbcd904473b1c6dd97452dcc89ad542f1279e7f4070cc8a001ab8428ca","settings_digest":"f5065a7fcea59b6e9e14a364919ae28ca7e3313cb8b79ccfc1c9858ad31afeff","table":{"id":"T13","language":"en","timezone":"UTC","day_starts_minutes":360},"state":"betting","turn":8}',X'4DC350464C5A1423209F862C70C049FC55E72BCFD4D27A932C35191D0717AB43');
  INSERT INTO "records" VALUES(26,1782932406563,NULL,'link','{"kind":"link","up":true,"mark":[0,0,""]}',X'96A50E934BDD05F8EB4C2DA7CFC6D2AE3CD4DD63E2F2AA0B52686F218A2B595C');
  INSERT INTO "records" VALUES(27,1782932406756,NULL,'key','{"kind":"key","on":true}',X'59B85A39BF5446B7B6C3745014293F380E7EE782EE5CCAAF23284DAF99DF72C4');
  INSERT INTO "records" VALUES(28,1782932406779,NULL,'supervisor','{"kind":"supervisor","action":{"action":"join_pool"}}',X'6EE85B368AC18C433613EE5612BCAA6CE4C25537ACE6237A7E13FAD61E44FA55');
  INSERT INTO "records" VALUES(29,1782932406779,NULL,'ledger','{"kind":"ledger","cause":"join","entries":[{"kind":"adjustment","meter":-1000050000000,"reserve":-4000000}],"pool":{"floor":1000000000000,"opening":1000000000000,"contributions":54000000,"adjustments":-1000054000000}}',X'345DED29A9AB604187CE00AB40311C528A62D6748E6748924532AD84C150C075');
  INSERT INTO "records" VALUES(30,1782932406779,NULL,'pool_request','{"kind":"pool_request","request":{"type":"adjustment","key":"join-1","meter":50000000,"reserve":4000000,"reason":"joined the pool","by":""}}',X'F8E6DF20C749B94BAE2FBB61337D8192B89B4009E309A390202FAA0BBE62FF08');
  INSERT INTO "records" VALUES(31,1782932406779,NULL,'ledger','{"kind":"ledger","cause":"join","entries":[{"kind":"adjustment","meter":-100010000000}],"pool":{"floor":100000000000,"opening":100000000000,"contributions":10000000,"adjustments":-100010000000},"meter":"major"}',X'986603439A237035E1A1C2C047A10BBA65F6FABF52B65B1FA4193557BF0BA7F5');
  INSERT INTO "records" VALUES(32,1782932406779,NULL,'pool_request','{"kind":"pool_request","request":{"type":"adjustment","key":"join-1-major","meter":10000000,"reserve":0,"reason":"joined the pool","by":"","level":"major"}}',X'8D596A778163CB0865D80781940EA600E44C706D40AF9A3A5B570FD8253B3A1B');
  INSERT INTO "records" VALUES(33,1782932406779,NULL,'ledger','{"kind":"ledger","cause":"join","entries":[{"kind":"adjustment","meter":-900000000}],"pool":{"floor":900000000,"opening":900000000,"contributions":10000000,"top_ups":1800000000,"adjustments":-900000000,"prizes":1810000000},"meter":"mystery"}',X'AC88BD00E33066597DAA9F29A1961DF7D07D0A43360CD199487C8CB9ADCA6147');
  INSERT INTO "records" VALUES(34,1782932406779,NULL,'pool_request','{"kind":"pool_request","request":{"type":"adjustment","key":"join-1-mystery","meter":0,"reserve":0,"reason":"joined the pool","by":"","level":"mystery"}}',X'EA39A0FE45770066EDE04DB060EB1F5D99E41589E9F235500A2A11B5B31064EE');
  INSERT INTO "records" VALUES(35,1782932406779,NULL,'ledger','{"kind":"ledger","cause":"join","entries":[{"kind":"adjustment","meter":-100010000000}],"pool":{"floor":100000000000,"opening":100000000000,"contributions":10000000,"adjustments":-100010000000},"meter":"minor"}',X'AECC89FE27A6ED9BD17C3EE895EBACA3353B7471BB3C7FB7E1D043DC0E92F5F7');
  INSERT INTO "records" VALUES(36,1782932406779,NULL,'pool_request','{"kind":"pool_request","request":{"type":"adjustment","key":"join-1-minor","meter":10000000,"reserve":0,"reason":"joined the pool","by":"","level":"minor"}}',X'999C55F8EB86621D5B1BEC86F962C288A6CE5E351DF4F7BED34AE0F1874D0374');
  INSERT INTO "records" VALUES(37,1782932406796,NULL,'pool_answer','{"kind":"pool_answer","answer":{"key":"join-1","claim":null,"awards":{},"meter":1000050000000,"posting":1,"at_ms":1798905682587}}',X'DBB3873532863C888AB61FC6535C571BCB8B1639AFD70D38F5DCE30EA3913DCC');
  INSERT INTO "records" VALUES(38,1782932406796,NULL,'pool_answer','{"kind":"pool_answer","answer":{"key":"join-1-major","claim":null,"awards":{},"meter":1000050000000,"posting":2,"at_ms":1798905682601}}',X'C00FA146C7E709524BA8F5E13461553435BF742689CD19665186329A2B5F9C56');
  INSERT INTO "records" VALUES(39,1782932406796,NULL,'pool_answer','{"kind":"pool_answer","answer":{"key":"join-1-mystery","claim":null,"awards":{},"meter":1000050000000,"posting":3,"at_ms":1798905682613}}',X'2B421CD820D42D05B5F6BE7CC4C53FC50E7E4B9B6B7BFA24F4C8E4385286D19D');
  INSERT INTO "records" VALUES(40,1782932406796,NULL,'pool_answer','{"kind":"pool_answer","answer":{"key":"join-1-minor","claim":null,"awards":{},"meter":1000050000000,"posting":4,"at_ms":1798905682621}}',X'766C1C64B97902D090422DC21110D24F960784FD8F8AAD5DF892C0522702126E');
  INSERT INTO "records" VALUES(41,1782932406841,NULL,'key','{"kind":"key","on":false}',X'7875BC6F157BBE84322635DFD01E5C80B1F5F2C59C2A02F89CA776CAB338FAB2');
  INSERT INTO "records" VALUES(42,1782932406894,NULL,'key','{"kind":"key","on":true}',X'B3B4BD89BF05EA6C1889DF959745AA3DE5C8C822F544A097D85E5F7CADAF7E65');
  INSERT INTO "records" VALUES(43,1782932406947,NULL,'key','{"kind":"key","on":false}',X'737E354807D32F74CBD530539177414E4A5BAD9E44978FDB244E2CCEE6574BDC');
  INSERT INTO "records" VALUES(44,1782932406969,NULL,'stopped','{"kind":"stopped"}',X'52242FBFD93C5CB685C24D417A01D04D823765C9D182C420492224EBA64651C5');
  INSERT INTO "records" VALUES(45,1782932406988,NULL,'started','{"kind":"started","version":"0.2.0","software_digest":"a3058acbcd904473b1c6dd97452dcc89ad542f1279e7f4070cc8a001ab8428ca","settings_digest":"d2d60ff096a8651ef13499253510b34fd317837d82793584d084a137ce5061a8","table":{"id":"T13","language":"en","timezone":"UTC","day_starts_minutes":360},"state":"betting","turn":9}',X'9E77DC1E1E92693EF8A9619C0D176451EC6E23191F0C084B9B594407FC4E3228');
  INSERT INTO "records" VALUES(46,1782932406988,NULL,'rules','{"kind":"rules","number":2,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":300000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{},"levels":{"major":{"seed":100000,"meter_rate_ppm":50000,"prizes":{"four_of_a_kind":{"share_ppm":1000000}}},"mystery":{"seed":900,"meter_rate_ppm":50000,"must_hit_by":905}}}}}',X'509DBB5762261B9160758A72DE927BC3ADB5DE0B69BFE5F420A243B1BE1306F8');
  INSERT INTO "records" VALUES(47,1782932406992,NULL,'link','{"kind":"link","up":true,"mark":[0,10,"75caad64d0bed6031eb6a354dc4a9b20"]}',X'2D032FA631454A59A12310A83A4921160D3DAD1E78CD2A49590B5CDE530C7A38');
  INSERT INTO "records" VALUES(48,1782932407201,NULL,'link','{"kind":"link","up":false,"cause":"pool lost history","halt":"b732053b-d1c3-4e79-bf1e-e7f4c16e1def"}',X'438AFBEA06A11AE8163080953AF818456F08AA95006BC3444C865D2991A655ED');
  INSERT INTO "records" VALUES(49,1782932407379,NULL,'link','{"kind":"link","up":true,"mark":[1,11,"0a2460c61bcacaa7e68cdcb4aad96ab0"]}',X'8BE973EB56FBB6EF6231963A25667A69AD1F5F11A97778558444797EF3A42801');
  INSERT INTO "records" VALUES(50,1782932408110,2,'locked','{"kind":"locked","seats":[1,2],"jackpot":[1,2]}',X'E3A8E83A762780D951EC8567C2363D21BF7443E0B5EABAA452BF8DFECC109A7A');
  INSERT INTO "records" VALUES(51,1782932411212,2,'pool_request','{"kind":"pool_request","request":{"type":"claim","key":"8aef00cae22374c39e2c356b","round":2,"revision":1,"stakes":{"bets":2,"winners":{"1":"four_of_a_kind","2":"royal_flush"},"entrants":[1,2]},"pending":[2,1]}}',X'A6D2E72EED44D5D4EB42151BBF0542C7A52B7DD1D2B1A50251F0B22FFBD6EE9D');
  INSERT INTO "records" VALUES(52,1782932411212,2,'pool_answer','{"kind":"pool_answer","answer":{"key":"8aef00cae22374c39e2c356b","claim":{"type":"claim","key":"8aef00cae22374c39e2c356b","round":2,"revision":1,"stakes":{"bets":2,"winners":{"1":"four_of_a_kind","2":"royal_flush"},"entrants":[1,2]},"pending":[2,1]},"awards":{"2":1000060},"meter":1000000000000,"posting":12,"at_ms":1798905695611,"opening":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000,"contributions":86000000,"top_ups":999990000000,"adjustments":24000024000000,"prizes":25000100000000},"levels":{"major":{"awards":{"1":100015},"meter":100000000000,"opening":{"meter":100005000000,"floor":100000000000,"opening":100000000000,"contributions":15000000,"top_ups":100000000000,"adjustments":10000000,"prizes":100020000000}},"mystery":{"awards":{"1":905,"2":905},"meter":900000000,"opening":{"meter":900000000,"floor":900000000,"opening":900000000,"contributions":15000000,"top_ups":2700000000,"prizes":2715000000},"draws":{"1":true,"2":true}}}}}',X'30BC8139892EC8D9B0B2BAB9CE68080D466F19892D0FB6061A421E2DA6D9FBC0');
  INSERT INTO "records" VALUES(53,1782932411293,2,'key','{"kind":"key","on":true}',X'60C19A8477C54486471EA7C90A91CAC560A214DC449109A15E3EBC8A02C0A96A');
  INSERT INTO "records" VALUES(54,1782932411305,2,'supervisor','{"kind":"supervisor","action":{"action":"reject_prize","seat":2,"reason":"marked","source":"main"}}',X'94A3C943688139151630850AAFE099EA585D96A831D1A9FA49BD91CD42F04571');
  INSERT INTO "records" VALUES(55,1782932411305,2,'pool_request','{"kind":"pool_request","request":{"type":"claim","key":"8aef00cae22374c39e2c356b","round":2,"revision":2,"stakes":{"bets":2,"winners":{"1":"four_of_a_kind"},"entrants":[1,2]},"pending":[1]}}',X'5E5ED06649222A7A5F48463B92D0E9EB630124399C49EF2A697928AA7EC816BD');
  INSERT INTO "records" VALUES(56,1782932411338,2,'pool_answer','{"kind":"pool_answer","answer":{"key":"8aef00cae22374c39e2c356b","claim":{"type":"claim","key":"8aef00cae22374c39e2c356b","round":2,"revision":2,"stakes":{"bets":2,"winners":{"1":"four_of_a_kind"},"entrants":[1,2]},"pending":[1]},"awards":{},"meter":1000060000000,"posting":13,"at_ms":1798905695622,"levels":{"major":{"awards":{"1":100015},"meter":100000000000,"opening":{"meter":100005000000,"floor":100000000000,"opening":100000000000,"contributions":15000000,"top_ups":100000000000,"adjustments":10000000,"prizes":100020000000}},"mystery":{"awards":{"1":905,"2":905},"meter":900000000,"opening":{"meter":900000000,"floor":900000000,"opening":900000000,"contributions":15000000,"top_ups":2700000000,"prizes":2715000000},"draws":{"1":true,"2":true}}}}}',X'7E708E0A5EBCC0877C81778DE6E695F318B433D7A90A3A58FB4AE39A3CCCB682');
  INSERT INTO "records" VALUES(57,1782932411387,2,'key','{"kind":"key","on":false}',X'31A9F9AF1B61193C837C18220EA7A1C4D9C4A17C9A4812D82BBD15175B433F8F');
  INSERT INTO "records" VALUES(58,1782932411429,2,'key','{"kind":"key","on":true}',X'3856B7267AD2713041E05C5A8023D167D70056E501B90CD9618DDD4277F7F9AE');
  INSERT INTO "records" VALUES(59,1782932411470,2,'key','{"kind":"key","on":false}',X'CA9221DC1E129FC12D1EC1BDFC073A849BDE5AB67BBB58EBEE6327CE5C21639C');
  INSERT INTO "records" VALUES(60,1782932411512,2,'key','{"kind":"key","on":true}',X'E5BDDB7D88A1E1091EF8AA3BEA4B889AC7FA969255662AAB73D095C0E1BDA04F');
  INSERT INTO "records" VALUES(61,1782932411553,2,'prize_confirmed','{"kind":"prize_confirmed","seat":2,"hand":null,"amount":905,"source":"mystery"}',X'85476AD3D92FA2450625A449D47EBC47B9CAF06E404A9A79018592359768F7AD');
  INSERT INTO "records" VALUES(62,1782932411553,2,'pool_request','{"kind":"pool_request","request":{"type":"claim","key":"8aef00cae22374c39e2c356b","round":2,"revision":3,"stakes":{"bets":2,"winners":{"1":"four_of_a_kind"},"entrants":[1,2]},"pending":[1],"confirmed":{"mystery":[2]}}}',X'B9983DAEAD6A6DE963CED846885B569A3066F7FAE91C5DD92F65B46096F3EB91');
  INSERT INTO "records" VALUES(63,1782932411553,2,'pool_answer','{"kind":"pool_answer","answer":{"key":"8aef00cae22374c39e2c356b","claim":{"type":"claim","key":"8aef00cae22374c39e2c356b","round":2,"revision":3,"stakes":{"bets":2,"winners":{"1":"four_of_a_kind"},"entrants":[1,2]},"pending":[1],"confirmed":{"mystery":[2]}},"awards":{},"meter":1000060000000,"posting":14,"at_ms":1798905695640,"levels":{"major":{"awards":{"1":100015},"meter":100000000000,"opening":{"meter":100005000000,"floor":100000000000,"opening":100000000000,"contributions":15000000,"top_ups":100000000000,"adjustments":10000000,"prizes":100020000000}},"mystery":{"awards":{"1":905,"2":905},"meter":900000000,"opening":{"meter":900000000,"floor":900000000,"opening":900000000,"contributions":15000000,"top_ups":2700000000,"prizes":2715000000},"draws":{"1":true,"2":true}}}}}',X'D32E444B44C97C5862197AF31D586AA0F2CF36C98355065EEEA6C3C120B977B2');
  INSERT INTO "records" VALUES(64,1782932411633,2,'key','{"kind":"key","on":false}',X'6A81BCA92F7FDE71B738626F630F7836DE15419F231E0D36F4A4AE82A00FC58A');
  INSERT INTO "records" VALUES(65,1782932411675,2,'key','{"kind":"key","on":true}',X'832CEB4871579ADF938359BD2EEB2BC91F8ED09CE0BF18282F935D0364FEB3F1');
  INSERT INTO "records" VALUES(66,1782932411716,2,'prize_confirmed','{"kind":"prize_confirmed","seat":1,"hand":"four_of_a_kind","amount":100015,"source":"major"}',X'F2A4FE768EF1EFE807418DCD87ED3C39128FB29AD4C632E88D03FE1AE64873C9');
  INSERT INTO "records" VALUES(67,1782932411716,2,'pool_request','{"kind":"pool_request","request":{"type":"claim","key":"8aef00cae22374c39e2c356b","round":2,"revision":4,"stakes":{"bets":2,"winners":{"1":"four_of_a_kind"},"entrants":[1,2]},"pending":[],"confirmed":{"mystery":[2]}}}',X'D5EA23AF7E7BD4F6E8F3BB68923DA62E796FD95A3BAAF1C23324A7196D001697');
  INSERT INTO "records" VALUES(68,1782932411716,2,'pool_answer','{"kind":"pool_answer","answer":{"key":"8aef00cae22374c39e2c356b","claim":{"type":"claim","key":"8aef00cae22374c39e2c356b","round":2,"revision":4,"stakes":{"bets":2,"winners":{"1":"four_of_a_kind"},"entrants":[1,2]},"pending":[],"confirmed":{"mystery":[2]}},"awards":{},"meter":1000060000000,"posting":15,"at_ms":1798905695651,"levels":{"major":{"awards":{"1":100015},"meter":100000000000,"opening":{"meter":100005000000,"floor":100000000000,"opening":100000000000,"contributions":15000000,"top_ups":100000000000,"adjustments":10000000,"prizes":100020000000}},"mystery":{"awards":{"1":905,"2":905},"meter":900000000,"opening":{"meter":900000000,"floor":900000000,"opening":900000000,"contributions":15000000,"top_ups":2700000000,"prizes":2715000000},"draws":{"1":true,"2":true}}}}}',X'7737D66BBE242CE0DD48D5E7199293D17D779AFD434606E794E55361A36727AF');
  INSERT INTO "records" VALUES(69,1782932411796,2,'key','{"kind":"key","on":false}',X'B5D7D50D21416D2EF3AA7D158C2519DFB6EACF21DAC95E4FE44DC6C2E30A6F0C');
  INSERT INTO "records" VALUES(70,1782932411838,2,'key','{"kind":"key","on":true}',X'201EF3922388DF04EA12CA74F75D402634A9BB2CB37DA38542F312425409D0C8');
  INSERT INTO "records" VALUES(71,1782932411880,2,'prize_confirmed','{"kind":"prize_confirmed","seat":1,"hand":null,"amount":905,"source":"mystery"}',X'2C6C17C77AE99272B3662454FAA4FA1CE6EA03FAD3D5703B0207DA3FA7D7B041');
  INSERT INTO "records" VALUES(72,1782932411880,2,'pool_request','{"kind":"pool_request","request":{"type":"claim","key":"8aef00cae22374c39e2c356b","round":2,"revision":5,"stakes":{"bets":2,"winners":{"1":"four_of_a_kind"},"entrants":[1,2]},"pending":[],"confirmed":{"mystery":[2,1]}}}',X'B861C3472F20CAAF213B9D73363B15DB45C42E01236F5CEB1654A000DDCD15D5');
  INSERT INTO "records" VALUES(73,1782932411880,2,'slip','{"kind":"slip","number":"T13-2-1-4DB0EEE4","pay":{"seat":1,"source":"major","amount":100015,"hand":"four_of_a_kind","cards":["6c","6d","6h","6s","2c"]},"round_id":"8aef00cae22374c39e2c356b","rules":2,"started_ms":1782932408110,"ante":1000,"raised":true,"meter_before":100005,"ruled":true}',X'8A6ABF34AFBC3EC8F17A2F2C78553FC95493C8ACDA28D02B142CEBD582179F59');
  INSERT INTO "records" VALUES(74,1782932411880,2,'slip','{"kind":"slip","number":"T13-2-2-5CAC3C1C","pay":{"seat":1,"source":"mystery","amount":905},"round_id":"8aef00cae22374c39e2c356b","rules":2,"started_ms":1782932408110,"ante":1000,"raised":true,"meter_before":900,"ruled":true}',X'091B26419C0269FF5E8BD3315FBB17F74751769FC04B72D6369028D9AE6F2970');
  INSERT INTO "records" VALUES(75,1782932411880,2,'slip','{"kind":"slip","number":"T13-2-3-8F322FE0","pay":{"seat":2,"source":"mystery","amount":905},"round_id":"8aef00cae22374c39e2c356b","rules":2,"started_ms":1782932408110,"ante":2000,"raised":true,"meter_before":900,"ruled":true}',X'D75483D7C7437AE26B66D163A96199AE9806AFCF0A3C90C59B67FE09BCF66F32');
  INSERT INTO "records" VALUES(76,1782932411880,2,'pool_answer','{"kind":"pool_answer","answer":{"key":"8aef00cae22374c39e2c356b","claim":{"type":"claim","key":"8aef00cae22374c39e2c356b","round":2,"revision":5,"stakes":{"bets":2,"winners":{"1":"four_of_a_kind"},"entrants":[1,2]},"pending":[],"confirmed":{"mystery":[2,1]}},"awards":{},"meter":1000060000000,"posting":16,"at_ms":1798905695662,"levels":{"major":{"awards":{"1":100015},"meter":100000000000,"opening":{"meter":100005000000,"floor":100000000000,"opening":100000000000,"contributions":15000000,"top_ups":100000000000,"adjustments":10000000,"prizes":100020000000}},"mystery":{"awards":{"1":905,"2":905},"meter":900000000,"opening":{"meter":900000000,"floor":900000000,"opening":900000000,"contributions":15000000,"top_ups":2700000000,"prizes":2715000000},"draws":{"1":true,"2":true}}}}}',X'78FD2E968EEE10265E928DCF6C9DF15FE9B98FE6C07C906CF4D8E9525F656D92');
  INSERT INTO "records" VALUES(77,1782932411960,2,'key','{"kind":"key","on":false}',X'0B67B1F13D0621F6E2E215794877165CAE14CF2FB6D75DBAA3C17021B096A55E');
  INSERT INTO "records" VALUES(78,1782932412211,2,'round','{"kind":"round","arithmetic":1,"number":2,"id":"8aef00cae22374c39e2c356b","revision":0,"rules":2,"status":"settled","started_ms":1782932408110,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":1,"cards":["6c","6d","6h","6s","2c"],"hand":"four_of_a_kind","outcome":"win","ante":1000,"net":41000,"net_antes":41,"raise_odds":20,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"major","amount":100015,"prize_status":"won"},{"bet":"jackpot","source":"mystery","amount":905,"prize_status":"won","drawn":true}]},{"seat":2,"cards":["As","Ks","Qs","Js","Ts"],"hand":"royal_flush","outcome":"win","ante":2000,"net":402000,"net_antes":201,"raise_odds":100,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"main","amount":0,"prize_status":"rejected"},{"bet":"jackpot","source":"mystery","amount":905,"prize_status":"won","drawn":true}]}],"meters":{"main":1000060,"major":100000,"mystery":900},"totals":{"wagers":4,"wagered":400,"hits":6,"won":113635},"drawn_ms":[373,537,702,868,1031,1197,1362,1526,1691,1857,2029,2194,2360,2523,2689],"timeline":[[0,"deal",0,"",""],[188,"lifted",1,"jackpot",""],[350,"lifted",2,"jackpot",""],[2883,"placed",1,"raise",""],[3048,"placed",2,"raise",""],[3102,"reveal",0,"",""],[3183,"key",0,"on",""],[3195,"supervisor",2,"reject_prize",""],[3277,"key",0,"off",""],[3319,"key",0,"on",""],[3360,"key",0,"off",""],[3402,"key",0,"on",""],[3443,"confirmed",2,"mystery",""],[3523,"key",0,"off",""],[3565,"key",0,"on",""],[3606,"confirmed",1,"four_of_a_kind",""],[3686,"key",0,"off",""],[3728,"key",0,"on",""],[3770,"confirmed",1,"mystery",""],[3850,"key",0,"off",""],[4038,"paid",2,"",""],[4101,"paid",1,"",""],[4101,"end",0,"",""]],"linked":true,"draws":{"mystery":{"1":true,"2":true}}}',X'D7661E8D7DD53EEC062DF18F2168A877752BD75E7F0F916B1C3265B8933B23A7');
  INSERT INTO "records" VALUES(79,1782932413292,3,'locked','{"kind":"locked","seats":[1],"jackpot":[1]}',X'D753786F3C61E5FB303219252A630D01122661D91F8AC69F610B72DA4E783A12');
  INSERT INTO "records" VALUES(80,1782932415105,3,'link','{"kind":"link","up":false,"cause":"server unreachable"}',X'0D7B196E993CECFE0B006FA8F9E5005892704FA49D75FA44D6FC117DC228E77C');
  INSERT INTO "records" VALUES(81,1782932415323,3,'pool_request','{"kind":"pool_request","request":{"type":"claim","key":"5d70b4bef7a73d377d82ea6b","round":3,"revision":1,"stakes":{"bets":1,"winners":{"1":"royal_flush"},"entrants":[1]},"pending":[1]}}',X'832246A8D0DBDFC21E29488EC4DC37F23B522588B4C72D9D464029E9D616A706');
  INSERT INTO "records" VALUES(82,1782932415402,3,'key','{"kind":"key","on":true}',X'7F3C18CD75C1CF26DF2BAD9B957B259029EC84E7C8DB07B88215AA924C2D370A');
  INSERT INTO "records" VALUES(83,1782932415444,3,'key','{"kind":"key","on":false}',X'44F430EF8EE3B5F93805DC4B51171C1C29DBDF992F211F6D224FA9C847AC7C01');
  INSERT INTO "records" VALUES(84,1782932415563,3,'round','{"kind":"round","arithmetic":1,"number":3,"id":"5d70b4bef7a73d377d82ea6b","revision":0,"rules":2,"status":"settled","started_ms":1782932413292,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":1,"cards":["As","Ks","Qs","Js","Ts"],"hand":"royal_flush","outcome":"win","ante":1000,"net":201000,"net_antes":201,"raise_odds":100,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"main","amount":null,"prize_status":"open"}]}],"meters":{"main":1000000,"major":100005,"mystery":900},"totals":{"wagers":5,"wagered":500,"hits":6,"won":113635},"drawn_ms":[211,376,542,707,873,1038,1204,1440,1606,1771],"timeline":[[0,"deal",0,"",""],[188,"lifted",1,"jackpot",""],[1977,"placed",1,"raise",""],[2031,"reveal",0,"",""],[2110,"key",0,"on",""],[2152,"key",0,"off",""],[2271,"paid",1,"",""],[2271,"end",0,"",""]],"linked":true}',X'75AEE428562C159F760EF8F76C3E263A5D96D0D14DC18D039127A1B09E0EA612');
  INSERT INTO "records" VALUES(85,1782932415945,NULL,'stopped','{"kind":"stopped"}',X'FD77BCDCDA69CEA49F4C29093D9512BC4B5755786648FD9B9F4E2AE92A53AB26');
  INSERT INTO "state" VALUES(1,85,X'FD77BCDCDA69CEA49F4C29093D9512BC4B5755786648FD9B9F4E2AE92A53AB26',0,X'','{"id":"0913149cf908a3ea4b4668d9","game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":300000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{},"levels":{"major":{"seed":100000,"meter_rate_ppm":50000,"prizes":{"four_of_a_kind":{"share_ppm":1000000}}},"mystery":{"seed":900,"meter_rate_ppm":50000,"must_hit_by":905}}}},"rules":2,"jackpot":{"own":{"main":{"floor":1000000000000,"opening":1000000000000,"contributions":54000000,"adjustments":-1000054000000},"major":{"floor":100000000000,"opening":100000000000,"contributions":10000000,"adjustments":-100010000000},"mystery":{"floor":900000000,"opening":900000000,"contributions":10000000,"top_ups":1800000000,"adjustments":-900000000,"prizes":1810000000},"minor":{"floor":100000000000,"opening":100000000000,"contributions":10000000,"adjustments":-100010000000}},"emptied":["main","major","mystery","minor"],"linked":true,"outbox":[{"type":"claim","key":"5d70b4bef7a73d377d82ea6b","round":3,"revision":1,"stakes":{"bets":1,"winners":{"1":"royal_flush"},"entrants":[1]},"pending":[1]}],"joins":1,"pool_meters":{"main":1000000000000,"major":100005000000,"mystery":900000000,"minor":0},"pool_mark":[1,17,"91931f0a3252bec7d3c78855d80b888d"]},"turn":22,"rounds":{"finished":3,"last":{"number":3,"id":"5d70b4bef7a73d377d82ea6b","rules":2,"arithmetic":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":300000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{},"levels":{"major":{"seed":100000,"meter_rate_ppm":50000,"prizes":{"four_of_a_kind":{"share_ppm":1000000}}},"mystery":{"seed":900,"meter_rate_ppm":50000,"must_hit_by":905}}}},"linked":true,"started_ms":1782932413292,"wagers":{"1":{"ante":1000,"side_bets":["jackpot"],"decision":"raise"}},"accounts":{"seats":{"1":{"settled":{"net_antes":201,"by_felt":{"ante":0},"by_figure":{"ante":201000}}}}},"covered":[[1,"ante"],[1,"raise"]],"deal":{"cards":["As","9c","Ks","9d","Qs","5h","Js","2s","Ts","Kd"],"drawn_ms":[211,376,542,707,873,1038,1204,1440,1606,1771]},"pricing":{"claim":{"type":"claim","key":"5d70b4bef7a73d377d82ea6b","round":3,"revision":1,"stakes":{"bets":1,"winners":{"1":"royal_flush"},"entrants":[1]},"pending":[1]},"deferred":true,"meters_before":{"main":1000000000000,"major":100005000000,"mystery":900000000,"minor":0}},"timeline":[[0,"deal",0,"",""],[188,"lifted",1,"jackpot",""],[1977,"placed",1,"raise",""],[2031,"reveal",0,"",""],[2110,"key",0,"on",""],[2152,"key",0,"off",""],[2271,"paid",1,"",""],[2271,"end",0,"",""]],"revealed":true,"result":{"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":{"1":{"seat":1,"cards":["As","Ks","Qs","Js","Ts"],"hand":"royal_flush","outcome":"win","ante":1000,"net":201000,"net_antes":201,"raise_odds":100,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"main","amount":null,"prize_status":"open"}]}}},"screens":[0,1],"screen":2,"played":{"kind":"round","arithmetic":1,"number":3,"id":"5d70b4bef7a73d377d82ea6b","revision":0,"rules":2,"status":"settled","started_ms":1782932413292,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":1,"cards":["As","Ks","Qs","Js","Ts"],"hand":"royal_flush","outcome":"win","ante":1000,"net":201000,"net_antes":201,"raise_odds":100,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"main","amount":null,"prize_status":"open"}]}],"meters":{"main":1000000,"major":100005,"mystery":900},"totals":{"wagers":5,"wagered":500,"hits":6,"won":113635},"drawn_ms":[211,376,542,707,873,1038,1204,1440,1606,1771],"timeline":[[0,"deal",0,"",""],[188,"lifted",1,"jackpot",""],[1977,"placed",1,"raise",""],[2031,"reveal",0,"",""],[2110,"key",0,"on",""],[2152,"key",0,"off",""],[2271,"paid",1,"",""],[2271,"end",0,"",""]],"linked":true}},"open":[{"number":3,"id":"5d70b4bef7a73d377d82ea6b","rules":2,"arithmetic":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":300000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{},"levels":{"major":{"seed":100000,"meter_rate_ppm":50000,"prizes":{"four_of_a_kind":{"share_ppm":1000000}}},"mystery":{"seed":900,"meter_rate_ppm":50000,"must_hit_by":905}}}},"linked":true,"started_ms":1782932413292,"wagers":{"1":{"ante":1000,"side_bets":["jackpot"],"decision":"raise"}},"accounts":{"seats":{"1":{"settled":{"net_antes":201,"by_felt":{"ante":0},"by_figure":{"ante":201000}}}}},"covered":[[1,"ante"],[1,"raise"]],"deal":{"cards":["As","9c","Ks","9d","Qs","5h","Js","2s","Ts","Kd"],"drawn_ms":[211,376,542,707,873,1038,1204,1440,1606,1771]},"pricing":{"claim":{"type":"claim","key":"5d70b4bef7a73d377d82ea6b","round":3,"revision":1,"stakes":{"bets":1,"winners":{"1":"royal_flush"},"entrants":[1]},"pending":[1]},"deferred":true,"meters_before":{"main":1000000000000,"major":100005000000,"mystery":900000000,"minor":0}},"timeline":[[0,"deal",0,"",""],[188,"lifted",1,"jackpot",""],[1977,"placed",1,"raise",""],[2031,"reveal",0,"",""],[2110,"key",0,"on",""],[2152,"key",0,"off",""],[2271,"paid",1,"",""],[2271,"end",0,"",""]],"revealed":true,"result":{"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":{"1":{"seat":1,"cards":["As","Ks","Qs","Js","Ts"],"hand":"royal_flush","outcome":"win","ante":1000,"net":201000,"net_antes":201,"raise_odds":100,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"main","amount":null,"prize_status":"open"}]}}},"screens":[0,1],"screen":2,"played":{"kind":"round","arithmetic":1,"number":3,"id":"5d70b4bef7a73d377d82ea6b","revision":0,"rules":2,"status":"settled","started_ms":1782932413292,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":1,"cards":["As","Ks","Qs","Js","Ts"],"hand":"royal_flush","outcome":"win","ante":1000,"net":201000,"net_antes":201,"raise_odds":100,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"main","amount":null,"prize_status":"open"}]}],"meters":{"main":1000000,"major":100005,"mystery":900},"totals":{"wagers":5,"wagered":500,"hits":6,"won":113635},"drawn_ms":[211,376,542,707,873,1038,1204,1440,1606,1771],"timeline":[[0,"deal",0,"",""],[188,"lifted",1,"jackpot",""],[1977,"placed",1,"raise",""],[2031,"reveal",0,"",""],[2110,"key",0,"on",""],[2152,"key",0,"off",""],[2271,"paid",1,"",""],[2271,"end",0,"",""]],"linked":true}}],"totals":{"wagers":5,"wagered":500,"hits":6,"won":113635}},"standing":{"antes":{"1":1000}},"holds":{},"clock":{"latest_ms":1782932415945}}',X'5EC5237F63A58EC77B10A2832EB9353F0BFB2F9238CA3A6CF5E21AAA48B370B5',127);
