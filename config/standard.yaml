# The standard profile: every setting, at its default. A config of your own lists only what
# differs. docs/config.md explains each key.

table:
  id: T1
  currency: USD
  language: en
  seats: 7
  timezone: none          # the machine's own
  day_starts: "06:00"

rules:
  paytable:
    royal_flush: 100
    straight_flush: 50
    four_of_a_kind: 20
    full_house: 7
    flush: 5
    straight: 4
    three_of_a_kind: 3
    two_pair: 2
    pair: 1
    high_card: 1
  max_raise_payout: none
  max_round_payout: none
  deal: singles
  up_card: last
  burn: 0
  ante_min: 5.00
  ante_max: 500.00
  fixed_ante: none
  chips: none             # the house's own, such as [1, 2.50, 5, 10, 25, 100]
  blind_hands: no

jackpot:
  enabled: yes
  bet: 1.00
  seed: 10000.00
  cap: none
  meter_rate: 35%
  reserve_rate: 2%
  prizes:
    royal_flush: 100%
    straight_flush: 10%
    four_of_a_kind: 500.00
    full_house: 100.00
    flush: 50.00
  fixed_prizes_from: house
  verify_from: four_of_a_kind
  order: lowest_first
  envy: none
  fold_forfeits: yes
  levels: none            # more meters: {major: {seed: 1000, meter_rate: 5%, prizes: {...}}}

bonus:                    # the 5+1 bet
  enabled: no
  uses_up_card: yes       # no: the seat's own five cards, which need a paytable of their own
  paytable:
    royal_flush: 1000
    straight_flush: 200
    four_of_a_kind: 100
    full_house: 20
    flush: 15
    straight: 10
    three_of_a_kind: 7
  min: 1.00
  max: 100.00

shoe:
  protocol: beetek
  port: /dev/studtable-shoe
  baud: none              # the protocol's own: 4800 for angeleye, otherwise 9600
  data_bits: 8
  parity: none
  stop_bits: 1
  # The rest are for the barcode protocol.
  prefix: none
  suffix: none            # CR and LF always end a code
  pattern: none           # finds the code in a longer line: 'UID=(?P<code>[0-9A-F]+)'
  no_read: NR
  ignore: []
  handshake: no
  repeat_window: 300ms
  deck_map: none

# Inputs and the reset are active low, and lamps and the buzzer active high, unless a line says
# otherwise: `BCM 5 active high`.
wiring:
  antes: 0x20 GPA0-6
  raises: 0x20 GPB0-6
  jackpots: 0x21 GPA0-6
  bonuses: 0x22 GPA0-6    # only with the bonus
  seat_lamps: 0x21 GPB0-6
  seats: none             # moves single lines: {3: {ante: BCM 20}}
  buttons:
    deal: BCM 5
    reveal: BCM 6
    next: BCM 13
    back: BCM 16
    hold: BCM 19
    void: BCM 26
  key: BCM 12
  lamps:
    bets_open: BCM 17
    dealer_qualifies: BCM 27
    jackpot: BCM 22
    alarm: BCM 23
  buzzer: BCM 18
  expander_reset: BCM 4
  i2c_bus: 1
  lcd: {address: 0x27}
  meter: {bus: 0, device: 0, chips: 1, intensity: 8, shows: none}
  scan: 10ms
  button_debounce: 30ms
  spot_debounce: 150ms

web:
  enabled: yes
  host: 127.0.0.1
  port: 8080
  allowed_hosts: []
  token_file: none
  supervisors: none
  responsible_gaming: none

link:
  url: none
  password_file: none
  share_jackpot: yes

records:
  mirror: none
  allow_no_copy: no

printer:                  # for slips; give a device or a host
  device: none            # such as /dev/usb/lp0
  host: none
  port: 9100
  columns: 48

controls:
  late_amounts: key
  supervisor_from: 5000.00
  second_approver_from: none
  approved_software: none
