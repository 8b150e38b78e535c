stopped:
  how: cleanly
  state: held
  alarms: [restored]
  lcd: ['RECORDS RESTORED    ', 'METER 10000.35      ', 'CHECK THE METER     ', 'KEY+NEXT TO RESUME  ']
config: {}
felt: []
key_on: false
orders_before: []
put_back_before: []
finish: [resume, place 1 ante 1000, place 2 ante 2000, place 3 ante 3000, place 2 jackpot, place 3 jackpot, deal, lift 2 jackpot, lift 3 jackpot, draw Qh Jc Tc 9c Qc 8c Td 9d 7c 5d Th 5h 7s 4d 4c 2s 3d
    3s 4s Kd, lift 2 ante, place 1 raise, place 3 raise, reveal, settle, clear]
orders: ['seat 3: ante +450.00', 'seat 3: jackpot +100.00', 'seat 1: ante +50.00']
questioned: []
put_back: []
history_before:
- &id001
  type: round
  round: 1
  status: settled
  meter: '10000.35'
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
history:
- *id001
- type: round
  round: 2
  status: settled
  meter: '10001.05'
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
  - seat: 2
    cards: [Jc, 8c, 5d, 4d, 3s]
    hand: high_card
    outcome: fold
    ante: '20.00'
    net: '-20.00'
    net_antes: -1
    jackpot_bet: true
    jackpot_won: '0.00'
  - seat: 3
    cards: [Tc, Td, Th, 4c, 4s]
    hand: full_house
    outcome: win
    ante: '30.00'
    net: '450.00'
    net_antes: 15
    jackpot_bet: true
    jackpot_won: '100.00'
- type: round
  round: 3
  status: settled
  meter: '10001.40'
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
files:
  journal.witness: |2
             1                  12
format: 1
header: PRAGMA page_size = 8192; PRAGMA application_id = 1398035274; PRAGMA user_version = 1; PRAGMA journal_mode = wal;
bytes: 57344
has_log: false
shared_records: 8
journal: |
  INSERT INTO "records" VALUES(9,1782932403307,NULL,'stopped','{"kind":"stopped"}',X'698BC490CF55D3EE868B6AA165606F4E64EEE45644269E5220D105128E3ACCF4');
  INSERT INTO "records" VALUES(10,1782932403326,NULL,'started','{"kind":"started","version":"0.1.0","software_digest":"9512dfd20af63349e5357ad48e8d5af5d526336bfa494dc5c02556e6cbb2fa2b","settings_digest":"ed78258e69e5d1aa7479074e021699987bbccf3d5c699f8b066a07e06cec444c","table":{"id":"T1","language":"en","timezone":"UTC","day_starts_minutes":360},"state":"betting","restored":true}',X'7428D986F8CA73C9C031D5AE008C97CC51292551AE0300D363A7F449AC2447FB');
  INSERT INTO "records" VALUES(11,1782932403326,NULL,'alarm','{"kind":"alarm","alarm":"restored"}',X'849A6965CEB71F6BAD7865CF0F3887F61063CA8E7CC46EF6D8FE409D5449CD70');
  INSERT INTO "records" VALUES(12,1782932403492,NULL,'stopped','{"kind":"stopped"}',X'723665CA2C13D0CB6D4B1559C55EE901F3DFB9CB0BDCC4DBC8EC82E1A751512A');
  INSERT INTO "state" VALUES(1,12,X'723665CA2C13D0CB6D4B1559C55EE901F3DFB9CB0BDCC4DBC8EC82E1A751512A',0,X'','{"id":"f5b165224a58b791df6af1d8","game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"rules":1,"pool":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000},"state":"held","turn":4,"rounds":1,"antes":{"7":7000},"alarms":[{"name":"restored","holds":true}],"totals":{"wagers":1,"wagered":100,"hits":0,"won":0}}',X'C187E0BCF50FB3E52504ACB0232DE0F2C5CB3C5DAEDC5543C1D68C402243F6D6');
