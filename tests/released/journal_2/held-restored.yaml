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
verdict: {ok: true, records: 12, rounds: 1, head: '12:955827aab87ad00a0bff5693320caaa74616857b898c7bfbd993dfdef784405c', losses: 0}
totals:
  head: 12:955827aab87ad00a0bff5693320caaa74616857b898c7bfbd993dfdef784405c
  play: {rounds: 1, void_rounds: 0, hands: 1, antes: '70.00', handle: '210.00', win: '-350.00', unknown_hands: 0}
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
  seats: {}
stoppages: [restored, held]
finish: [resume, place 1 ante 1000, place 2 ante 2000, place 3 ante 3000, place 2 jackpot, place 3 jackpot, deal, lift 2 jackpot, lift 3 jackpot, draw Qh Jc Tc 9c Qc 8c Td 9d 7c 5d Th 5h 7s 4d 4c 2s 3d
    3s 4s Kd, lift 2 ante, place 1 raise, place 3 raise, reveal, settle, clear]
orders: ['seat 3: ante +450.00', 'seat 3: jackpot +100.00', 'seat 1: ante +50.00']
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
  meter: '10001.05'
  meters: {main: '10001.05'}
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
  round: 3
  dealer_name: ''
  status: settled
  meter: '10001.40'
  meters: {main: '10001.40'}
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
             1                  12 955827aab87ad00a0bff5693320caaa74616857b898c7bfbd993dfdef784405c                  12                  23               57344 702de6fc
  slips.printed: |
    {"since":0,"printed":[]}
    daf431bdc6fb12c22b713b5215270ae71bca370c1c13fb00ba9cf0b5877625b1
format: 2
header: PRAGMA page_size = 8192; PRAGMA application_id = 1398035274; PRAGMA user_version = 2; PRAGMA journal_mode = wal;
bytes: 57344
has_log: false
shared_records: 8
journal: |
  INSERT INTO "records" VALUES(9,1782932403168,NULL,'stopped','{"kind":"stopped"}',X'B9E93DB0894F6C746C5FD2FE822E638F74086C16C6D33223A176A8960DDEA8EF');
  INSERT INTO "records" VALUES(10,1782932403187,NULL,'started','{"kind":"started","version":"0.2.0","software_digest":"a3058acbcd904473b1c6dd97452dcc89ad542f1279e7f4070cc8a001ab8428ca","settings_digest":"3a5f5708c34ace503340ec87b76132021c55da077ba755337f5dac73df4c42dc","table":{"id":"T1","language":"en","timezone":"UTC","day_starts_minutes":360},"state":"betting","restored":true,"turn":4}',X'963E82254F4DB6481492224B43D01C0C84D062E8AA95043CF57C00E554BD9767');
  INSERT INTO "records" VALUES(11,1782932403187,NULL,'alarm','{"kind":"alarm","alarm":"restored"}',X'90D34118AEB1FAACFE0C7252D6713410F5F41BCA61F2E75222023C4CA6077364');
  INSERT INTO "records" VALUES(12,1782932403353,NULL,'stopped','{"kind":"stopped"}',X'955827AAB87AD00A0BFF5693320CAAA74616857B898C7BFBD993DFDEF784405C');
  INSERT INTO "state" VALUES(1,12,X'955827AAB87AD00A0BFF5693320CAAA74616857B898C7BFBD993DFDEF784405C',0,X'','{"id":"f5b165224a58b791df6af1d8","game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}},"rules":1,"jackpot":{"own":{"main":{"meter":1000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000}}},"mode":"held","turn":4,"rounds":{"finished":1,"totals":{"wagers":1,"wagered":100,"hits":0,"won":0}},"standing":{"antes":{"7":7000}},"holds":{},"alarms":[{"name":"restored","holds":true}],"clock":{"latest_ms":1782932403353}}',X'579D4965DDC5EC9DDC9CD162BB83CB814F898A822F42CE13490E47BA23DD4582',23);
