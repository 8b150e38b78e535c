"""Every step of a scenario, each declared once. Amounts are cents, and times milliseconds."""

import re
from pathlib import Path
from typing import Annotated, Any, Final, Literal, Self, get_args

from msgspec import Struct, field

from controller.money import Currency
from controller.names import BUTTONS, Bet, Button, Decision, Spot
from controller.settings.model import Settings
from controller.settings.node import Node
from controller.settings.values import parse_integer, parse_label, parse_switch
from controller.settings.words import fold
from controller.table.actions import Action
from hw_sim.scenario.expectations import LOOK, RESULT, ROUND_FIELDS, as_mapping, read_round_field
from hw_sim.scenario.expectations import Expected as Expected
from hw_sim.scenario.fields import (
    CARDS,
    DAY_MS,
    ENTERED,
    HAND,
    MONEY,
    SEAT,
    SEATS,
    SPOT,
    Cards,
    by_seat,
    duration,
    one_of,
    parse_chips,
    read_bytes,
    stake_on,
)
from hw_sim.scenario.start import MAX_ROUND, Start, read_draws
from hw_sim.scenario.step import Declared, Format
from hw_sim.scenario.step import Step as Step
from hw_sim.scenario.supervision import read_action, write_action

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

_TEN_YEARS_MS: Final = 3660 * DAY_MS
_SWITCH: Final = Format(lambda node, _: node.read(parse_switch))
_LABEL: Final = Format(lambda node, _: node.read(parse_label, 80))


class SeatPlay(Declared, frozen=True):
    seat: int
    cards: Annotated[Cards, HAND]
    play: Annotated[Decision, one_of(get_args(Decision))]
    ante: Annotated[int | None, stake_on("ante")] = None
    jackpot: Annotated[bool, _SWITCH] = False
    expect: Annotated[tuple[Expected, ...], RESULT] = ()
    bonus: Annotated[int | None, stake_on("bonus")] = None
    blind: Annotated[bool, _SWITCH] = False
    """Its raise goes down with its ante."""

    def check(self, keys: dict[str, Node], settings: Settings) -> None:
        if self.jackpot and not settings.game.jackpot.enabled:
            raise keys["jackpot"].error("this table has no jackpot; take the bet out")
        if self.blind and not settings.game.rules.blind_hands:
            raise keys["blind"].error("this table has no blind hands; set rules.blind_hands to yes")
        if self.blind and self.play != "raise":
            raise keys["play"].error("a blind hand has raised before the deal; use raise")


_PLAYS: Final = Format(
    lambda node, settings: tuple(
        SeatPlay.read(each, settings, seat=seat, line=each.line)
        for seat, each in by_seat(node, settings).items()
    ),
    lambda plays, currency: {play.seat: play.written(currency) for play in plays},
)


class Round(Step, frozen=True, tag="round"):
    dealer: Annotated[Cards, HAND]
    seats: Annotated[tuple[SeatPlay, ...], _PLAYS]
    """Lowest first."""

    def check(self, keys: dict[str, Node], settings: Settings) -> None:
        if not self.seats:
            raise keys["seats"].error("is empty; a round needs at least one seat")
        holders = dict.fromkeys(self.dealer, f"the dealer's hand, on line {keys['dealer'].line}")
        for play in self.seats:
            written = by_seat(keys["seats"], settings)[play.seat].folded()["cards"]
            if twice := next((card for card in play.cards if card and card in holders), None):
                raise written.error(f"{twice} is also in {holders[twice]}; a deck has only one")
            holders |= dict.fromkeys(play.cards, f"seat {play.seat}'s hand, on line {written.line}")


class Place(Step, frozen=True, tag="place"):
    seat: Annotated[int, SEAT]
    spot: Annotated[Spot, SPOT]
    amount: Annotated[int | None, MONEY] = None

    def check(self, keys: dict[str, Node], settings: Settings) -> None:
        if amount := keys.get("amount"):
            if self.spot not in ENTERED:
                raise amount.error(f"a {self.spot} bet has no amount to enter; take it out")
            stake_on(self.spot).read(amount, settings)


class Lift(Step, frozen=True, tag="lift"):
    seat: Annotated[int, SEAT]
    spot: Annotated[Spot, SPOT]


class Enter(Step, frozen=True, tag="enter"):
    """Enter a stake on the console, touching no chip. None says that it is not known."""

    seat: Annotated[int, SEAT]
    amount: Annotated[int | None, MONEY]
    bet: Annotated[Bet, one_of(ENTERED)] = field(default="ante", name="spot")

    def check(self, keys: dict[str, Node], settings: Settings) -> None:
        stake_on(self.bet).read(keys["amount"], settings)


class Tray(Step, frozen=True, tag="tray"):
    """What the chips tapped in the console's tray come to, which may be outside the limits."""

    seats: Annotated[tuple[int, ...], SEATS]
    amount: Annotated[int | None, MONEY]
    bet: Annotated[Bet, one_of(ENTERED)] = field(default="ante", name="spot")

    def check(self, keys: dict[str, Node], settings: Settings) -> None:
        keys["amount"].optional(parse_chips, settings)
        if "spot" in keys:
            SPOT.read(keys["spot"], settings)


class Press(Step, frozen=True, tag="press"):
    button: Annotated[Button, one_of(BUTTONS)]


class Tap(Step, frozen=True, tag="tap"):
    """The same button on the console, where NEXT confirms a whole order and no PIN is dialled."""

    button: Annotated[Button, one_of(BUTTONS)]


class Key(Step, frozen=True, tag="key"):
    on: Annotated[bool, Format(_SWITCH.read, lambda on, _: "on" if on else "off")]


class Choose(Step, frozen=True, tag="choose"):
    """Select the menu's item that contains this text, or dial it as a number or a PIN."""

    text: Annotated[str, _LABEL]


class Supervise(Step, frozen=True, tag="supervise"):
    action: Annotated[Action, Format(read_action, write_action)]


def _read_supervisor(node: Node, settings: Settings) -> str:
    names = {name.casefold(): name for name in settings.web.supervisors}
    if name := names.get(node.text().strip().casefold()):
        return name
    if not names:
        raise node.error("this table's config names no supervisors; use `press: next`")
    raise node.error(f"is not one of this table's supervisors; use {' or '.join(names.values())}")


class Approve(Step, frozen=True, tag="approve"):
    """The console's NEXT, under the name of one of the config's supervisors."""

    name: Annotated[str, Format(_read_supervisor)]


class Draw(Step, frozen=True, tag="draw"):
    cards: Annotated[Cards, CARDS]


class Draws(Step, frozen=True, tag="draws"):
    """By must-hit-by level, the seats whose bets hit until a round next ends. All others miss."""

    hits: Annotated[dict[str, tuple[int, ...]], Format(read_draws)]


def _read_shoe_bytes(node: Node, _: Settings) -> bytes:
    return read_bytes(node, as_text=fold(node.key) == "shoe_text")


class ShoeBytes(Step, frozen=True, tag="shoe_bytes"):
    """A file spells it `shoe_text` or `shoe_hex`."""

    data: Annotated[bytes, Format(_read_shoe_bytes)]

    def entry(self, currency: Currency) -> tuple[str, str]:
        if re.fullmatch(rb"[ -~\r\n]*", self.data):
            return "shoe_text", self.data.decode()
        return "shoe_hex", self.data.hex(" ").upper()


class Wait(Step, frozen=True, tag="wait"):
    ms: Annotated[int, duration()]


class Fault(Step, frozen=True, tag="fault"):
    name: Annotated[FaultName, one_of(FAULTS)]


def _read_lasting_fault(node: Node, _: Settings) -> LastingFault:
    if fold(node.text()) in PASSING_FAULTS:
        raise node.error(f"{fold(node.text())} happens once and needs no healing; take this out")
    return node.choice(LASTING_FAULTS)


class Heal(Step, frozen=True, tag="heal"):
    name: Annotated[LastingFault, Format(_read_lasting_fault)]


class PowerCut(Step, frozen=True, tag="power_cut"):
    ms: Annotated[int, duration()]


class ClockStep(Step, frozen=True, tag="clock_step"):
    """Step the wall clock, backwards if negative."""

    ms: Annotated[int, duration(-_TEN_YEARS_MS, _TEN_YEARS_MS)]


class Spike(Step, frozen=True, tag="spike"):
    """A pulse too short to be a press or a turn."""

    target: Annotated[Button | Literal["key"], one_of((*BUTTONS, "key"))]


class Bounce(Step, frozen=True, tag="bounce"):
    """One press, on a contact that bounces."""

    button: Annotated[Button, one_of(BUTTONS)]


class Look(Step, frozen=True, tag="look"):
    label: Annotated[str, Format(lambda node, _: node.text())]


class Expect(Step, frozen=True, tag="expect"):
    fields: Annotated[tuple[Expected, ...], LOOK]


class ExpectRound(Step, frozen=True, tag="expect_round"):
    """Its `fields` are written beside `round` and `seats`, each under its own name."""

    number: int
    fields: tuple[Expected, ...]
    seats: dict[int, tuple[Expected, ...]]

    @classmethod
    def names(cls) -> list[str]:
        return ["round", *ROUND_FIELDS, "seats"]

    @classmethod
    def read(cls, node: Node, settings: Settings, **known: Any) -> Self:
        keys = node.fields(["round"], optional=cls.names()[1:])
        number = keys.pop("round").read(parse_integer, 1, MAX_ROUND)
        seats = by_seat(keys.pop("seats"), settings) if "seats" in keys else {}
        return cls(
            number,
            tuple(read_round_field(key, each, settings) for key, each in keys.items()),
            {seat: RESULT.read(each, settings) for seat, each in seats.items()},
            **known,
        )

    def written(self, currency: Currency) -> dict[str, Any]:
        seats = {seat: as_mapping(each) for seat, each in self.seats.items()}
        return {"round": self.number, **as_mapping(self.fields), "seats": seats}


STEPS: Final[dict[str, type[Step]]] = {
    key: kind
    for kind in Step.__subclasses__()
    for key in (("shoe_text", "shoe_hex") if kind is ShoeBytes else (kind.tag(),))
}
"""By their keys in a file."""


class Scenario(Struct, frozen=True):
    path: Path
    settings: Settings
    meter: int | None
    """The opening meter, for a new data folder."""
    steps: tuple[Step, ...]
    """A file's `rounds` are `Round` steps."""
    start: Start | None = None
