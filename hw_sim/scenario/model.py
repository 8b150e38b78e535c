"""A scenario as the bench plays it: checked, typed and frozen. Amounts are cents."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, Final, Literal, get_args

from msgspec import Struct

from controller.money import Microcents
from controller.names import Bet, Button, Decision, Spot
from controller.settings.model import Settings
from controller.table.actions import Action

LastingFault = Literal[
    "shoe_unplugged",
    "i2c_down",
    "disk_full",
    "disk_read_only",
    "spot_chatter",
    "lcd_dead",
    "power_off",
    "cut_before_commit",
    "cut_after_commit",
    "error_before_commit",
    "error_after_commit",
]
PassingFault = Literal[
    "expander_reset", "meter_glitch", "lcd_glitch", "i2c_error", "backup_restored"
]
FaultName = LastingFault | PassingFault

LASTING_FAULTS: Final[tuple[LastingFault, ...]] = get_args(LastingFault)
PASSING_FAULTS: Final[tuple[PassingFault, ...]] = get_args(PassingFault)
FAULTS: Final[tuple[FaultName, ...]] = (*LASTING_FAULTS, *PASSING_FAULTS)

Cards = tuple[str | None, ...]
"""Names such as `Th` in the order drawn. None is a card that the shoe cannot read."""


class _Located(Struct, frozen=True, kw_only=True):
    line: int = 0
    """Where it stands in its file, or 0 if it came from none."""


class Expected(_Located, frozen=True):
    """One field of a look or of a seat's result, as the JSON would carry it."""

    field: str
    value: Any

    def met_by(self, report: Mapping[str, Any]) -> bool:
        """Alarms match in any order, lamps only where named, and an `lcd` phrase on any line."""
        if self.field == "lcd_lacks":
            return not Expected("lcd", self.value).met_by(report)
        actual: Any = report.get(self.field)
        if self.field == "alarms":
            return set(actual) == set(self.value)
        if self.field == "lcd":
            if isinstance(self.value, str):
                return self.value in " ".join(" ".join(actual).split())
            return [row.strip() for row in actual] == [row.strip() for row in self.value]
        if isinstance(self.value, dict):
            return all(
                (actual or {}).get(name, ()) == wanted for name, wanted in self.value.items()
            )
        return bool(actual == self.value)


class SeatPlay(_Located, frozen=True):
    seat: int
    cards: Cards
    play: Decision
    ante: int | None = None
    jackpot: bool = False
    expect: tuple[Expected, ...] = ()
    bonus: int | None = None


class Round(_Located, frozen=True):
    dealer: Cards
    seats: tuple[SeatPlay, ...]
    """Lowest first."""


class Place(_Located, frozen=True):
    seat: int
    spot: Spot
    amount: int | None = None


class Lift(_Located, frozen=True):
    seat: int
    spot: Spot


class Press(_Located, frozen=True):
    button: Button


class Key(_Located, frozen=True):
    on: bool


class Draw(_Located, frozen=True):
    cards: Cards


class Draws(_Located, frozen=True):
    """By must-hit-by level, the seats whose bets hit until a round next ends. All others miss."""

    hits: dict[str, tuple[int, ...]]


class ShoeBytes(_Located, frozen=True):
    """`shoe_text` or `shoe_hex`."""

    data: bytes


class Wait(_Located, frozen=True):
    ms: int


class Fault(_Located, frozen=True):
    name: FaultName


class Heal(_Located, frozen=True):
    name: LastingFault


class PowerCut(_Located, frozen=True):
    ms: int


class Look(_Located, frozen=True):
    label: str


class Expect(_Located, frozen=True):
    fields: tuple[Expected, ...]


class ExpectRound(_Located, frozen=True):
    number: int
    fields: tuple[Expected, ...]
    seats: dict[int, tuple[Expected, ...]]


class Choose(_Located, frozen=True):
    """Turn the open menu to the item that contains this text, and select it."""

    text: str


class Enter(_Located, frozen=True):
    """Enter an ante on the console, touching no chip. None says that it is not known."""

    seat: int
    amount: int | None
    bet: Bet = "ante"


class Supervise(_Located, frozen=True):
    action: Action


class ClockStep(_Located, frozen=True):
    """Step the wall clock, backwards if negative."""

    ms: int


class Spike(_Located, frozen=True):
    """A pulse too short to be a press or a turn."""

    target: Button | Literal["key"]


class Bounce(_Located, frozen=True):
    """One press, on a contact that bounces."""

    button: Button


Step = (
    Round
    | Place
    | Lift
    | Press
    | Key
    | Draw
    | Draws
    | ShoeBytes
    | Wait
    | Fault
    | Heal
    | PowerCut
    | Look
    | Expect
    | ExpectRound
    | Choose
    | Enter
    | Supervise
    | ClockStep
    | Spike
    | Bounce
)


class Opening(Struct, frozen=True):
    meter: Microcents
    reserve: Microcents
    seed: Microcents
    """The seed as it was when the meter last started."""


class Start(Struct, frozen=True):
    """How a new table opens. A meter that is not named opens at its seed."""

    round: int = 1
    meters: dict[str, Opening] = {}


class Scenario(Struct, frozen=True):
    path: Path
    settings: Settings
    meter: int | None
    """The opening meter, for a new data folder."""
    steps: tuple[Step, ...]
    """A file's `rounds` are `Round` steps."""
    start: Start | None = None
