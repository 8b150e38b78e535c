"""Scenario files in. Whatever could not be played is refused here, before anything starts."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Final, Literal, get_args

from msgspec.structs import replace

from controller.names import BUTTONS, Bet, Button, Decision
from controller.settings.document import read_document
from controller.settings.layers import find_named
from controller.settings.load import load_settings, read_settings
from controller.settings.model import Settings
from controller.settings.node import Node
from controller.settings.values import (
    parse_duration,
    parse_label,
    parse_money,
    parse_switch,
)
from controller.settings.words import fold, quoted
from hw_sim.scenario import model
from hw_sim.scenario.fields import (
    by_seat,
    parse_ante,
    parse_seat,
    parse_stake_on,
    read_cards,
    read_hand,
    read_look_expect,
    read_result_expect,
    read_spot,
)
from hw_sim.scenario.model import FAULTS, LASTING_FAULTS, PASSING_FAULTS, Scenario, Step
from hw_sim.scenario.results import read_expect_round
from hw_sim.scenario.start import read_draws, read_start
from hw_sim.scenario.supervision import read_action

MAX_BYTES: Final = 4 * 1024 * 1024

_DAY_MS: Final = 24 * 3_600_000
_MAX_CLOCK_STEP_MS: Final = 3660 * _DAY_MS
_DECISIONS: Final[tuple[Decision, ...]] = get_args(Decision)
_ENTERED: Final[tuple[Bet, ...]] = ("ante", "bonus")
_CONTACTS: Final[tuple[Button | Literal["key"], ...]] = (*BUTTONS, "key")


def load_scenario(path: Path | str, config: str | None = None) -> Scenario:
    """Read a scenario and the settings it plays under. `config` overrides the file's own."""
    document = read_document(Path(path), max_bytes=MAX_BYTES)
    keys = document.fields(optional=("config", "meter", "start", "rounds", "steps"))
    settings, meter, start = read_table(keys, config)
    if "rounds" in keys and "steps" in keys:
        raise keys["steps"].error("cannot go with rounds; write each round as a `- round:` step")
    listed = keys.get("rounds") or keys.get("steps")
    if listed is None or not listed.items():
        raise (listed or document).error("has nothing to play; add a list of rounds or of steps")
    read = _read_round if "rounds" in keys else read_step
    steps = [replace(read(item, settings), line=item.line) for item in listed.items()]
    return Scenario(Path(path), settings, meter, tuple(steps), start)


def read_table(
    keys: Mapping[str, Node], config: str | None = None
) -> tuple[Settings, int | None, model.Start | None]:
    """A scenario's `config`, `meter` and `start`."""
    settings = _settings(keys.get("config"), config)
    meter = keys["meter"].optional(parse_money, settings.game.currency) if "meter" in keys else None
    start = read_start(keys["start"], settings) if "start" in keys else None
    if start and meter is not None:
        raise keys["meter"].error("cannot go with start; write it there, as `meters: {main: ...}`")
    return settings, meter, start


def _settings(node: Node | None, override: str | None) -> Settings:
    if override is not None or node is None or node.is_none:
        return load_settings(override)
    return read_settings(read_document(find_named(node)) if isinstance(node.value, str) else node)


def read_step(node: Node, settings: Settings) -> Step:
    if isinstance(node.value, str) and fold(node.value) == "look":
        return model.Look("")
    entries = list(node.fields(optional=_STEPS).items())
    if not entries:
        raise node.error("this step is empty; write one such as `- press: deal`, or take it out")
    if len(entries) > 1:
        raise entries[1][1].error("shares a step with the key before it; start it with a dash")
    name, value = entries[0]
    return _STEPS[name](value, settings)


def _read_round(node: Node, settings: Settings) -> model.Round:
    keys = node.fields(("dealer", "seats"))
    dealer = read_hand(keys["dealer"])
    holders = dict.fromkeys(dealer, f"the dealer's hand, on line {keys['dealer'].line}")
    seats = []
    for seat, entry in by_seat(keys["seats"], settings).items():
        play = _read_seat(seat, entry, settings)
        written = entry.folded()["cards"]
        if twice := next((card for card in play.cards if card and card in holders), None):
            raise written.error(f"{twice} is also in {holders[twice]}; a deck has only one")
        holders |= dict.fromkeys(play.cards, f"seat {seat}'s hand, on line {written.line}")
        seats.append(play)
    if not seats:
        raise keys["seats"].error("is empty; a round needs at least one seat")
    return model.Round(dealer, tuple(seats))


def _read_seat(seat: int, node: Node, settings: Settings) -> model.SeatPlay:
    keys = node.fields(("cards", "play"), optional=("ante", "jackpot", "bonus", "expect"))
    jackpot = "jackpot" in keys and keys["jackpot"].read(parse_switch)
    if jackpot and not settings.game.jackpot.enabled:
        raise keys["jackpot"].error("this table has no jackpot; take the bet out")
    return model.SeatPlay(
        seat=seat,
        cards=read_hand(keys["cards"]),
        play=keys["play"].choice(_DECISIONS),
        ante=keys["ante"].optional(parse_ante, settings) if "ante" in keys else None,
        jackpot=jackpot,
        bonus=keys["bonus"].optional(parse_stake_on, "bonus", settings)
        if "bonus" in keys
        else None,
        expect=read_result_expect(keys["expect"], settings) if "expect" in keys else (),
        line=node.line,
    )


def _read_place(node: Node, settings: Settings) -> model.Place:
    keys = node.fields(("seat", "spot"), optional=["amount"])
    seat, spot = keys["seat"].read(parse_seat, settings), read_spot(keys["spot"], settings)
    if "amount" not in keys:
        return model.Place(seat, spot)
    if spot not in _ENTERED:
        raise keys["amount"].error(
            f"only an ante or a bonus is entered, not a {spot} bet; take the amount out"
        )
    return model.Place(seat, spot, keys["amount"].optional(parse_stake_on, spot, settings))


def _read_lift(node: Node, settings: Settings) -> model.Lift:
    keys = node.fields(("seat", "spot"))
    return model.Lift(keys["seat"].read(parse_seat, settings), read_spot(keys["spot"], settings))


def _read_enter(node: Node, settings: Settings) -> model.Enter:
    keys = node.fields(("seat", "amount"), optional=["spot"])
    bet = keys["spot"].choice(_ENTERED) if "spot" in keys else "ante"
    amount = keys["amount"].optional(parse_stake_on, bet, settings)
    return model.Enter(keys["seat"].read(parse_seat, settings), amount, bet)


def _read_heal(node: Node, _: Settings) -> model.Heal:
    if fold(node.text()) in PASSING_FAULTS:
        raise node.error(f"{fold(node.text())} happens once and needs no healing; take this out")
    return model.Heal(node.choice(LASTING_FAULTS))


def _read_shoe_text(node: Node, _: Settings) -> model.ShoeBytes:
    """Each character is one byte, so that `"\\xb8"` is the byte it looks like."""
    try:
        return model.ShoeBytes(node.text().encode("latin-1"))
    except UnicodeEncodeError:
        raise node.error("holds a character that is not one byte; use shoe_hex") from None


def _read_shoe_hex(node: Node, _: Settings) -> model.ShoeBytes:
    return model.ShoeBytes(b"".join(item.read(_parse_hex) for item in node.items() or [node]))


def _parse_hex(text: str) -> bytes:
    try:
        return bytes.fromhex(text.lower().replace("0x", "").replace(",", " "))
    except ValueError:
        raise ValueError(f"{quoted(text)} is not bytes; write pairs of digits: 05 31 4F") from None


def _duration(node: Node) -> int:
    return node.read(parse_duration, 0, _DAY_MS)


_STEPS: Final[dict[str, Callable[[Node, Settings], Step]]] = {
    "place": _read_place,
    "lift": _read_lift,
    "press": lambda node, _: model.Press(node.choice(BUTTONS)),
    "key": lambda node, _: model.Key(node.read(parse_switch)),
    "draw": lambda node, _: model.Draw(read_cards(node)),
    "draws": read_draws,
    "shoe_text": _read_shoe_text,
    "shoe_hex": _read_shoe_hex,
    "wait": lambda node, _: model.Wait(_duration(node)),
    "fault": lambda node, _: model.Fault(node.choice(FAULTS)),
    "heal": _read_heal,
    "power_cut": lambda node, _: model.PowerCut(_duration(node)),
    "round": _read_round,
    "look": lambda node, _: model.Look(node.text()),
    "expect": lambda node, settings: model.Expect(read_look_expect(node, settings)),
    "expect_round": read_expect_round,
    "choose": lambda node, _: model.Choose(node.read(parse_label, 80)),
    "enter": _read_enter,
    "supervise": lambda node, settings: model.Supervise(read_action(node, settings)),
    "clock_step": lambda node, _: model.ClockStep(
        node.read(parse_duration, -_MAX_CLOCK_STEP_MS, _MAX_CLOCK_STEP_MS)
    ),
    "spike": lambda node, _: model.Spike(node.choice(_CONTACTS)),
    "bounce": lambda node, _: model.Bounce(node.choice(BUTTONS)),
}
