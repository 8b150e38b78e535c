stopped:
  how: backup
  state: deciding
  alarms: []
  lcd: ['UP CARD Kd          ', 'RAISED -            ', 'WAITING 1 2 3       ', 'WAIT, THEN REVEAL   ']
config: {}
felt: [1 ante, 2 ante, 3 ante]
key_on: false
orders_before: ['seat 2: ante +4020.00', 'seat 2: jackpot +10001.05', 'seat 1: ante +410.00', 'seat 1: jackpot +500.00']
put_back_before: []
verdict: {ok: true, records: 21, rounds: 2, head: '21:2172bff9310288826ff6661ee6933eb348fb1490eac783b3689f12721fdae322', losses: 0}
totals:
  head: 21:2172bff9310288826ff6661ee6933eb348fb1490eac783b3689f12721fdae322
  play: {rounds: 2, void_rounds: 0, hands: 3, antes: '100.00', handle: '300.00', win: '-4780.00', unknown_hands: 0}
  jackpot: {wagers: 3, wagered: '3.00', hits: 2, won: '10501.05', house_paid: '500.00', envy: '0.00', overflow: '0.00', open_prizes: 0}
slips:
  slips:
  - {number: T1-2-1-1D63C8E6, seat: 1, amount: '500.00', confirmed_by: '', first_approved_by: ''}
  - {number: T1-2-2-676AA074, seat: 2, amount: '10001.05', confirmed_by: '', first_approved_by: ''}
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
  meters: {main: 1000000}
  dropped_levels: {}
  approvals: 0
  open_prizes: []
  seats:
    1: {ante: 1000}
    2: {ante: 2000}
    3: {ante: 3000}
stoppages: [restored, held]
finish: [clear, resume, place 1 ante 1000, place 2 ante 2000, place 3 ante 3000, place 2 jackpot, place 3 jackpot, deal, lift 2 jackpot, lift 3 jackpot, draw Qh Jc Tc 9c Qc 8c Td 9d 7c 5d Th 5h 7s 4d 4c
    2s 3d 3s 4s Kd, lift 2 ante, place 1 raise, place 3 raise, reveal, settle, clear]
orders: ['seat 3: ante +450.00', 'seat 3: jackpot +100.00', 'seat 1: ante +50.00']
questioned: []
put_back: []
lasting_slips: [T1-2-1-1D63C8E6, T1-2-2-676AA074]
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
  at: '2026-07-01T19:00:03+00:00'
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
    cards: [6c, 6d, 6h, 6s, 2c]
    hand: four_of_a_kind
    outcome: win
    ante: '10.00'
    net: '410.00'
    net_antes: 41
    jackpot_bet: true
    jackpot_won: '500.00'
    awards:
    - {from: main, amount: '500.00'}
  - seat: 2
    cards: [As, Ks, Qs, Js, Ts]
    hand: royal_flush
    outcome: win
    ante: '20.00'
    net: '4020.00'
    net_antes: 201
    jackpot_bet: true
    jackpot_won: '10001.05'
    awards:
    - {from: main, amount: '10001.05'}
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
  - seat: 2
    cards: [Jc, 8c, 5d, 4d, 3s]
    hand: high_card
    outcome: fold
    ante: '20.00'
    net: '-20.00'
    net_antes: -1
    jackpot_bet: true
    jackpot_won: '0.00'
    awards: []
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
files: {}
format: 2
header: PRAGMA page_size = 8192; PRAGMA application_id = 1398035266; PRAGMA user_version = 2; PRAGMA journal_mode = delete;
bytes: 57344
has_log: false
shared_records: 8
journal: |
  INSERT INTO "records" VALUES(9,1782932403884,2,'locked','{"kind":"locked","seats":[1,2],"jackpot":[1,2]}',X'8754390BF7D2C1E8EBBAAF982664C8834BA4A06D43441756130E9A5B8196C8BA');
  INSERT INTO "records" VALUES(10,1782932406992,2,'ledger','{"kind":"ledger","cause":"round","entries":[{"kind":"contribution","meter":70000000,"reserve":4000000},{"kind":"prize","meter":-1000105000000,"seat":2},{"kind":"transfer","meter":6000000,"reserve":-6000000},{"kind":"top_up","meter":999994000000}],"pool":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000,"contributions":111000000,"top_ups":999994000000,"prizes":1000105000000}}',X'7EDC2965958E4A7B82D80C6F171E9FFC271B470FC08BB0B618FCB06984D335E4');
  INSERT INTO "records" VALUES(11,1782932407067,2,'key','{"kind":"key","on":true}',X'038204F1D611B148A53CC0B122A36A1A4F0F4B735D4ABAAF8F3A678C12762616');
  INSERT INTO "records" VALUES(12,1782932407108,2,'key','{"kind":"key","on":false}',X'464E1B72CB26D0CB81251C2C78B8118D558C0AA2D7422385CB0DF611F2F063FC');
  INSERT INTO "records" VALUES(13,1782932407150,2,'key','{"kind":"key","on":true}',X'379B2EA0AAB44FF57E031C3910DC62357CD81BCC3648BE93E2556A19930716D6');
  INSERT INTO "records" VALUES(14,1782932407192,2,'prize_confirmed','{"kind":"prize_confirmed","seat":2,"hand":"royal_flush","amount":1000105}',X'A2A7118330A594512AEDFEEF0F3CDDDF61DD439756342729DF12C8BFA6DD61F2');
  INSERT INTO "records" VALUES(15,1782932407255,2,'key','{"kind":"key","on":false}',X'EEE2DA7D9ADA3FBEC7CCD6359BE976E1EC2FE9D900999852CE93D3BE339D9CFD');
  INSERT INTO "records" VALUES(16,1782932407303,2,'key','{"kind":"key","on":true}',X'98305A7CAE120FABCB67454A09C42D17963E6476914F4897FB378B02DC39FC01');
  INSERT INTO "records" VALUES(17,1782932407345,2,'prize_confirmed','{"kind":"prize_confirmed","seat":1,"hand":"four_of_a_kind","amount":50000}',X'83830ACCC9A4C03285548F0E3A61C13D47BE923B7762EB1CD5E4B8830CA6B50A');
  INSERT INTO "records" VALUES(18,1782932407345,2,'slip','{"kind":"slip","number":"T1-2-1-1D63C8E6","pay":{"seat":1,"source":"main","amount":50000,"hand":"four_of_a_kind","cards":["6c","6d","6h","6s","2c"]},"round_id":"3c344c4189eb2f1e7bd5d47e","rules":1,"started_ms":1782932403884,"ante":1000,"raised":true,"meter_before":1000035,"meter_after":1000000,"ruled":true}',X'5251741C3B50244BA192DE664B0DA499B517E3A2627FFA7623286840801158A2');
  INSERT INTO "records" VALUES(19,1782932407345,2,'slip','{"kind":"slip","number":"T1-2-2-676AA074","pay":{"seat":2,"source":"main","amount":1000105,"hand":"royal_flush","cards":["As","Ks","Qs","Js","Ts"]},"round_id":"3c344c4189eb2f1e7bd5d47e","rules":1,"started_ms":1782932403884,"ante":2000,"raised":true,"meter_before":1000035,"meter_after":1000000,"ruled":true}',X'73B4121322639E5B7181CFCAC5D3D2025D15FA5222F73DE420EDC418C3165873');
  INSERT INTO "records" VALUES(20,1782932407423,2,'key','{"kind":"key","on":false}',X'59B5B5154FE53521A6645C3A133E4648FC6F0FFBA925BD37D77B16CA74123626');
  INSERT INTO "records" VALUES(21,1782932407670,2,'round','{"kind":"round","arithmetic":1,"number":2,"id":"3c344c4189eb2f1e7bd5d47e","revision":0,"rules":1,"status":"settled","started_ms":1782932403884,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":1,"cards":["6c","6d","6h","6s","2c"],"hand":"four_of_a_kind","outcome":"win","ante":1000,"net":41000,"net_antes":41,"raise_odds":20,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"main","amount":50000,"prize_status":"won"}]},{"seat":2,"cards":["As","Ks","Qs","Js","Ts"],"hand":"royal_flush","outcome":"win","ante":2000,"net":402000,"net_antes":201,"raise_odds":100,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"main","amount":1000105,"prize_status":"won"}]}],"meters":{"main":1000000},"totals":{"wagers":3,"wagered":300,"hits":2,"won":1050105},"drawn_ms":[373,536,702,867,1031,1201,1368,1531,1697,1862,2034,2200,2365,2529,2694],"timeline":[[0,"deal",0,"",""],[188,"lifted",1,"jackpot",""],[350,"lifted",2,"jackpot",""],[2889,"placed",1,"raise",""],[3053,"placed",2,"raise",""],[3108,"reveal",0,"",""],[3183,"key",0,"on",""],[3224,"key",0,"off",""],[3266,"key",0,"on",""],[3308,"confirmed",2,"royal_flush",""],[3371,"key",0,"off",""],[3419,"key",0,"on",""],[3461,"confirmed",1,"four_of_a_kind",""],[3539,"key",0,"off",""],[3665,"paid",2,"",""],[3786,"paid",1,"",""],[3786,"end",0,"",""]],"openings":{"main":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000}}}',X'2172BFF9310288826FF6661EE6933EB348FB1490EAC783B3689F12721FDAE322');
  INSERT INTO "state" VALUES(1,21,X'2172BFF9310288826FF6661EE6933EB348FB1490EAC783B3689F12721FDAE322',1,X'','{"id":"f5b165224a58b791df6af1d8","game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"rules":1,"jackpot":{"own":{"main":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000,"contributions":111000000,"top_ups":999994000000,"prizes":1000105000000}}},"turn":11,"rounds":{"finished":2,"last":{"number":2,"id":"3c344c4189eb2f1e7bd5d47e","rules":1,"arithmetic":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"linked":false,"started_ms":1782932403884,"wagers":{"1":{"ante":1000,"side_bets":["jackpot"],"decision":"raise","rulings":{"main":{"hand":"four_of_a_kind","confirmed":50000}}},"2":{"ante":2000,"side_bets":["jackpot"],"decision":"raise","rulings":{"main":{"hand":"royal_flush","confirmed":1000105}}}},"accounts":{"seats":{"1":{"settled":{"net_antes":41,"by_felt":{"ante":0},"by_figure":{"ante":41000,"jackpot":50000}}},"2":{"settled":{"net_antes":201,"by_felt":{"ante":0},"by_figure":{"ante":402000,"jackpot":1000105}}}}},"covered":[[1,"ante"],[2,"ante"],[1,"raise"],[2,"raise"]],"deal":{"cards":["6c","As","9c","6d","Ks","9d","6h","Qs","5h","6s","Js","2s","2c","Ts","Kd"],"drawn_ms":[373,536,702,867,1031,1201,1368,1531,1697,1862,2034,2200,2365,2529,2694]},"pricing":{"calculations":{"main":{"opening":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000},"entries":[{"kind":"contribution","meter":70000000,"reserve":4000000},{"kind":"prize","meter":-1000105000000,"seat":2},{"kind":"transfer","meter":6000000,"reserve":-6000000},{"kind":"top_up","meter":999994000000}],"awards":{"1":50000,"2":1000105},"closing":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000,"contributions":111000000,"top_ups":999994000000,"prizes":1000105000000}}},"prices":{"main":{"1":50000,"2":1000105}}},"timeline":[[0,"deal",0,"",""],[188,"lifted",1,"jackpot",""],[350,"lifted",2,"jackpot",""],[2889,"placed",1,"raise",""],[3053,"placed",2,"raise",""],[3108,"reveal",0,"",""],[3183,"key",0,"on",""],[3224,"key",0,"off",""],[3266,"key",0,"on",""],[3308,"confirmed",2,"royal_flush",""],[3371,"key",0,"off",""],[3419,"key",0,"on",""],[3461,"confirmed",1,"four_of_a_kind",""],[3539,"key",0,"off",""],[3665,"paid",2,"",""],[3786,"paid",1,"",""],[3786,"end",0,"",""]],"revealed":true,"result":{"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":{"1":{"seat":1,"cards":["6c","6d","6h","6s","2c"],"hand":"four_of_a_kind","outcome":"win","ante":1000,"net":41000,"net_antes":41,"raise_odds":20,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"main","amount":50000,"prize_status":"won"}]},"2":{"seat":2,"cards":["As","Ks","Qs","Js","Ts"],"hand":"royal_flush","outcome":"win","ante":2000,"net":402000,"net_antes":201,"raise_odds":100,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"main","amount":1000105,"prize_status":"won"}]}}},"screens":[0,2,1],"screen":3,"slips":[{"number":"T1-2-1-1D63C8E6","pay":{"seat":1,"source":"main","amount":50000,"hand":"four_of_a_kind","cards":["6c","6d","6h","6s","2c"]}},{"number":"T1-2-2-676AA074","pay":{"seat":2,"source":"main","amount":1000105,"hand":"royal_flush","cards":["As","Ks","Qs","Js","Ts"]}}],"played":{"kind":"round","arithmetic":1,"number":2,"id":"3c344c4189eb2f1e7bd5d47e","revision":0,"rules":1,"status":"settled","started_ms":1782932403884,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":1,"cards":["6c","6d","6h","6s","2c"],"hand":"four_of_a_kind","outcome":"win","ante":1000,"net":41000,"net_antes":41,"raise_odds":20,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"main","amount":50000,"prize_status":"won"}]},{"seat":2,"cards":["As","Ks","Qs","Js","Ts"],"hand":"royal_flush","outcome":"win","ante":2000,"net":402000,"net_antes":201,"raise_odds":100,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"main","amount":1000105,"prize_status":"won"}]}],"meters":{"main":1000000},"totals":{"wagers":3,"wagered":300,"hits":2,"won":1050105},"drawn_ms":[373,536,702,867,1031,1201,1368,1531,1697,1862,2034,2200,2365,2529,2694],"timeline":[[0,"deal",0,"",""],[188,"lifted",1,"jackpot",""],[350,"lifted",2,"jackpot",""],[2889,"placed",1,"raise",""],[3053,"placed",2,"raise",""],[3108,"reveal",0,"",""],[3183,"key",0,"on",""],[3224,"key",0,"off",""],[3266,"key",0,"on",""],[3308,"confirmed",2,"royal_flush",""],[3371,"key",0,"off",""],[3419,"key",0,"on",""],[3461,"confirmed",1,"four_of_a_kind",""],[3539,"key",0,"off",""],[3665,"paid",2,"",""],[3786,"paid",1,"",""],[3786,"end",0,"",""]],"openings":{"main":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000}}}},"totals":{"wagers":3,"wagered":300,"hits":2,"won":1050105}},"standing":{"antes":{"1":1000,"2":2000,"3":3000}},"holds":{},"clock":{"latest_ms":1782932407670}}',X'65CEC0A6EAE9A33D2FD809A0A1FD15DBF7593B57C9E26EEA471071E3F9469F22',0);
