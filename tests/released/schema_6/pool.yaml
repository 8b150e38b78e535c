config:
  jackpot:
    meter_rate: 30%
    levels:
      major:
        seed: 1000
        meter_rate: 5%
        prizes: {four_of_a_kind: 100%}
      mystery: {seed: 9, meter_rate: 5%, must_hit_by: 9.05}
status:
  simulated: true
  currency: USD
  meter: '10000.00'
  reserve: '0.00'
  opening: '10000.00'
  contributions: '1.82'
  top_ups: '19999.84'
  adjustments: '240000.24'
  prizes: '260001.90'
  tables:
  - table: T12
    connected: false
    last_contact: '2027-01-02T16:01:35Z'
    bets: 4
    contributions: '1.68'
    prizes: '261038.30'
    pending:
    - {round: 4, seat: 1, hand: royal_flush, amount: '10000.90'}
    - {round: 4, seat: 1, hand: null, amount: '9.05', level: mystery}
  - table: T13
    connected: false
    last_contact: '2027-01-02T16:01:35Z'
    bets: 2
    contributions: '0.84'
    prizes: '1018.25'
    pending: []
  short_awards: []
  reconciled: true
  problems: []
  halted: false
  repairs:
  - at: '2027-01-02T16:01:34Z'
    role: jackpot_owner
    reason: restored
    waived: []
    postings: 1
    top_up: '0.00'
  not_compared: []
  meters: {main: '10000.00', major: '1000.05', mystery: '9.00'}
  ledgers:
  - {name: main, meter: '10000.00', reserve: '0.00', opening: '10000.00', contributions: '1.82', top_ups: '19999.84', adjustments: '240000.24', prizes: '260001.90', must_hit_by: null, state: open}
  - {name: major, meter: '1000.05', reserve: '0.00', opening: '1000.00', contributions: '0.30', top_ups: '2000.00', adjustments: '0.10', prizes: '2000.35', must_hit_by: null, state: open}
  - {name: mystery, meter: '9.00', reserve: '0.00', opening: '9.00', contributions: '0.30', top_ups: '54.00', adjustments: '0.00', prizes: '54.30', must_hit_by: '9.05', state: open}
  - {name: minor, meter: '0.00', reserve: '0.00', opening: '1000.00', contributions: '0.10', top_ups: '0.00', adjustments: '-1000.10', prizes: '0.00', must_hit_by: null, state: closed}
  closures:
  - {at: '2027-01-02T16:01:23Z', role: jackpot_owner, reason: dropped, level: minor, into: main, moved: '0.20', returned: '1000.00'}
totals:
- play: {rounds: 3, void_rounds: 1, hands: 3, antes: '40.00', handle: '120.00', win: '-4440.00', unknown_hands: 0}
  jackpot: {wagers: 3, wagered: '3.00', hits: 6, won: '251028.35', house_paid: '0.00', envy: '0.00', overflow: '0.00', open_prizes: 0}
- play: {rounds: 2, void_rounds: 0, hands: 5, antes: '90.00', handle: '230.00', win: '-4910.00', unknown_hands: 0}
  jackpot: {wagers: 4, wagered: '4.00', hits: 6, won: '1136.35', house_paid: '100.00', envy: '0.00', overflow: '0.00', open_prizes: 0}
- play: {rounds: 1, void_rounds: 0, hands: 3, antes: '60.00', handle: '140.00', win: '-480.00', unknown_hands: 0}
  jackpot: {wagers: 2, wagered: '2.00', hits: 1, won: '100.00', house_paid: '100.00', envy: '0.00', overflow: '0.00', open_prizes: 0}
ledgers_after:
- {name: main, meter: '10000.60', reserve: '0.04', opening: '10000.00', contributions: '2.78', top_ups: '29999.82', adjustments: '240000.24', prizes: '270002.20', must_hit_by: null, state: open}
- {name: major, meter: '1000.20', reserve: '0.00', opening: '1000.00', contributions: '0.45', top_ups: '2000.00', adjustments: '0.10', prizes: '2000.35', must_hit_by: null, state: open}
- {name: mystery, meter: '9.00', reserve: '0.00', opening: '9.00', contributions: '0.45', top_ups: '81.00', adjustments: '0.00', prizes: '81.45', must_hit_by: '9.05', state: open}
- {name: minor, meter: '0.00', reserve: '0.00', opening: '1000.00', contributions: '0.10', top_ups: '0.00', adjustments: '-1000.10', prizes: '0.00', must_hit_by: null, state: closed}
