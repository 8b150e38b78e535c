"""Settings as the program uses them: checked, typed and frozen.

Amounts are cents and rates are parts per million. `Game` and `TableSettings` are stored in the
journal, so their fields are part of its format.
"""

from typing import Literal

from msgspec import Struct

from controller.money import NO_CENTS, Cents, Currency
from controller.names import MAIN, Button, Lamp, Spot
from controller.poker.hands import HandName


class TableSettings(Struct, frozen=True):
    id: str
    language: str
    timezone: str | None
    """An IANA name, or None for the machine's own."""
    day_starts_minutes: int
    """When the gaming day turns over, after midnight."""


class Rules(Struct, frozen=True):
    paytable: dict[HandName, int]
    max_raise_payout: Cents | None
    deal: Literal["singles", "packets"]
    up_card: int
    """Which of the dealer's cards is face up, from 1 to 5."""
    burn: int
    ante_min: Cents
    ante_max: Cents
    fixed_ante: Cents | None


class Prize(Struct, frozen=True, omit_defaults=True):
    """A fixed amount or a share of the meter, never both."""

    amount: Cents = NO_CENTS
    share_ppm: int = 0


class JackpotRules(Struct, frozen=True):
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

    @property
    def meters(self) -> "dict[str, JackpotRules]":
        """The rules of each meter that the bet feeds, by name."""
        return {MAIN: self}


class Game(Struct, frozen=True):
    """Everything that decides what a round pays."""

    currency: Currency
    rules: Rules
    jackpot: JackpotRules


class ShoeSettings(Struct, frozen=True):
    protocol: str
    """A name in `protocols.PROTOCOLS`."""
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


class Line(Struct, frozen=True):
    """One wire: a BCM pin of the Pi, or pin 0-15 (GPA0 to GPB7) of an expander."""

    expander: int | None
    """The expander's I2C address, or None for the Pi."""
    pin: int
    active_low: bool


class SeatWiring(Struct, frozen=True):
    spots: dict[Spot, Line]
    lamp: Line


class LcdWiring(Struct, frozen=True):
    address: int


class MeterWiring(Struct, frozen=True):
    bus: int
    device: int
    chips: int
    intensity: int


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


class Controls(Struct, frozen=True):
    late_amounts: Literal["dealer", "key"] = "dealer"
    """Who may enter or change an amount once the first card is out."""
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

    @property
    def copies_records(self) -> bool:
        return self.records.mirror is not None or self.link.url is not None
