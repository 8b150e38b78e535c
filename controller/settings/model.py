"""Settings as the program uses them: checked, typed and frozen.

Amounts are cents and rates are parts per million. `Game` and `TableSettings` are stored in the
journal, so their fields are part of its format.
"""

from functools import cached_property
from typing import Final, Literal

from msgspec import Struct, structs

from controller.money import NO_CENTS, Cents, Currency
from controller.names import MAIN, SPOTS, Button, Decision, Lamp, Spot
from controller.poker.hands import HANDS, HandName, Outcome

NO_SHOE: Final = "none"
"""The protocol of a table whose shoe reads no cards."""


class TableSettings(Struct, frozen=True):
    id: str
    language: str
    timezone: str | None
    """An IANA name, or None for the machine's own."""
    day_starts_minutes: int
    """When the gaming day turns over, after midnight."""


class Rules(Struct, frozen=True, omit_defaults=True):
    paytable: dict[HandName, int]
    max_raise_payout: Cents | None
    deal: Literal["singles", "packets"]
    up_card: int
    """Which of the dealer's cards is face up, from 1 to 5."""
    burn: int
    ante_min: Cents
    ante_max: Cents
    fixed_ante: Cents | None
    max_round_payout: Cents | None = None

    @property
    def seat_cap(self) -> Cents | None:
        """The most that the raise can win at a seat that plays alone."""
        return min(filter(None, (self.max_raise_payout, self.max_round_payout)), default=None)


class Prize(Struct, frozen=True, omit_defaults=True):
    """A fixed amount or a share of the meter. With both, the house makes the share up to it."""

    amount: Cents = NO_CENTS
    share_ppm: int = 0


class Level(Struct, frozen=True, omit_defaults=True):
    """A meter beside the main one, as the config gives it."""

    seed: Cents
    meter_rate_ppm: int
    reserve_rate_ppm: int = 0
    cap: Cents | None = None
    prizes: dict[HandName, Prize] = {}
    must_hit_by: Cents | None = None


class MeterRules(Level, frozen=True, kw_only=True):
    """All that one meter goes by."""

    name: str
    bet: Cents
    fixed_prizes_from: Literal["house", "meter"]
    order: Literal["lowest_first", "seat_order"]


class JackpotRules(Struct, frozen=True, omit_defaults=True, dict=True):
    bet: Cents
    seed: Cents
    cap: Cents | None
    meter_rate_ppm: int
    reserve_rate_ppm: int
    prizes: dict[HandName, Prize]
    fixed_prizes_from: Literal["house", "meter"]
    verify_from: HandName
    order: Literal["lowest_first", "seat_order"]
    envy: dict[HandName, Cents]
    """What the house pays each other jackpot bettor when a seat hits this hand."""
    enabled: bool = True
    fold_forfeits: bool = True
    levels: dict[str, Level] = {}

    def is_forfeited(self, play: Decision | Outcome | None) -> bool:
        """Whether a hand that was played like this can no longer win on its cards."""
        return play == "forfeit" or (self.fold_forfeits and play == "fold")

    @cached_property
    def meters(self) -> dict[str, MeterRules]:
        """The rules of each meter that the bet feeds, by name. With no jackpot there is none."""
        if not self.enabled:
            return {}
        elsewhere = {hand for level in self.levels.values() for hand in level.prizes}
        prizes = {hand: prize for hand, prize in self.prizes.items() if hand not in elsewhere}
        main = Level(self.seed, self.meter_rate_ppm, self.reserve_rate_ppm, self.cap, prizes)
        return {
            name: MeterRules(
                *structs.astuple(level),
                name=name,
                bet=self.bet,
                fixed_prizes_from=self.fixed_prizes_from,
                order=self.order,
            )
            for name, level in ({MAIN: main} | self.levels).items()
        }

    @cached_property
    def paid_hands(self) -> dict[HandName, tuple[str, Prize]]:
        """The meter and the prize of each hand that wins one, best first."""
        paid = {
            hand: (name, prize)
            for name, meter in self.meters.items()
            for hand, prize in meter.prizes.items()
        }
        return {hand: paid[hand] for hand in reversed(HANDS) if hand in paid}


class BonusRules(Struct, frozen=True):
    paytable: dict[HandName, int]
    min: Cents
    max: Cents


class Game(Struct, frozen=True, omit_defaults=True):
    """Everything that decides what a round pays."""

    currency: Currency
    rules: Rules
    jackpot: JackpotRules
    bonus: BonusRules | None = None
    """None unless the 5+1 bonus is on."""

    @property
    def spots(self) -> tuple[Spot, ...]:
        """Those that each seat needs."""
        unused = {"jackpot": not self.jackpot.enabled, "bonus": self.bonus is None}
        return tuple(spot for spot in SPOTS if not unused.get(spot))


class ShoeSettings(Struct, frozen=True):
    protocol: str
    """A name in `protocols.PROTOCOLS`, or `NO_SHOE`."""
    port: str
    baud: int
    data_bits: int
    parity: Literal["none", "even", "odd", "mark", "space"]
    stop_bits: int
    prefix: str
    handshake: bool
    repeat_window_ms: int
    deck_map: dict[str, str] | None
    """Each code's card, or None when a code is the card's own name."""
    suffix: str = ""
    no_read: str = "NR"
    ignore: tuple[str, ...] = ()
    """How the lines begin that are not codes."""

    @property
    def fitted(self) -> bool:
        return self.protocol != NO_SHOE


class Line(Struct, frozen=True):
    """One wire: a BCM pin of the Pi, or pin 0-15 (GPA0 to GPB7) of an expander."""

    expander: int | None
    """The expander's I2C address, or None for the Pi."""
    pin: int
    active_low: bool


class SeatWiring(Struct, frozen=True):
    spots: dict[Spot, Line]
    lamp: Line | None
    """None with no jackpot."""


class LcdWiring(Struct, frozen=True):
    address: int


class MeterWiring(Struct, frozen=True):
    bus: int
    device: int
    chips: int
    intensity: int
    shows: tuple[str, ...] = (MAIN,)
    """The meters, from the left, among which the chips are shared equally."""


class Wiring(Struct, frozen=True):
    seats: dict[int, SeatWiring]
    """Seats 1 to n, where n is `table.seats`."""
    buttons: dict[Button, Line]
    key: Line
    lamps: dict[Lamp, Line]
    """Only the lamps that are fitted."""
    buzzer: Line | None
    expander_reset: Line | None
    i2c_bus: int
    lcd: LcdWiring | None
    meter: MeterWiring | None
    scan_ms: int
    button_debounce_ms: int
    spot_debounce_ms: int


class WebSettings(Struct, frozen=True):
    enabled: bool
    host: str
    port: int
    allowed_hosts: tuple[str, ...]
    token_file: str | None
    supervisors: dict[str, str]
    """Each supervisor's name and hashed PIN."""
    responsible_gaming: str | None
    """Replaces the player display's standard line."""


class LinkSettings(Struct, frozen=True):
    url: str | None
    password_file: str | None
    share_jackpot: bool = True
    """Without it, the server only keeps a copy of the records."""

    @property
    def shares_jackpot(self) -> bool:
        return self.url is not None and self.share_jackpot


class RecordsSettings(Struct, frozen=True):
    mirror: str | None = None
    allow_no_copy: bool = False
    """A live table may start with neither a mirror nor a server."""


class Controls(Struct, frozen=True):
    late_amounts: Literal["dealer", "key"] = "key"
    """Who may enter or change an amount once the first card is out."""
    supervisor_from: Cents | None = None
    """A seat whose winnings reach this waits for a supervisor."""
    second_approver_from: Cents | None = None
    """A seat whose winnings reach this waits for two named supervisors."""
    approved_software: str | None = None
    """The one `software_digest` that may deal."""


class Settings(Struct, frozen=True):
    table: TableSettings
    game: Game
    shoe: ShoeSettings
    wiring: Wiring
    web: WebSettings
    link: LinkSettings
    controls: Controls = Controls()
    records: RecordsSettings = RecordsSettings()
    places: dict[str, str] = {}
    """With a link, the file and line of each key that is written, for the pool's refusals."""
    files: tuple[str, ...] = ()
    """With a mirror, the house's own config files and deck map, for it to keep."""

    @property
    def copies_records(self) -> bool:
        return self.records.mirror is not None or self.link.url is not None
