"""The values that steps share, checked against the table that a scenario will be played on."""

from collections import Counter
from typing import Any, Final, get_args

from controller.locales.lines import LCD_COLUMNS, LCD_ROWS
from controller.money import Cents
from controller.names import ALARMS, ENVY, LAMPS, SPOTS, STATES, Spot
from controller.poker.hands import HANDS, Outcome
from controller.settings.deck_map import parse_card
from controller.settings.model import Settings
from controller.settings.node import Node
from controller.settings.values import (
    MAX_ODDS,
    parse_choice,
    parse_integer,
    parse_money,
    parse_switch,
)
from controller.settings.words import quoted
from hw_sim.scenario.model import Cards, Expected

UNREAD: Final = "??"
HAND_SIZE: Final = 5

_RESULT_FIELDS: Final = (
    *("seat", "cards", "hand", "outcome", "ante", "net", "net_antes"),
    *("jackpot_bet", "jackpot_won", "awards", "bonus", "capped"),
)
_LOOK_FIELDS: Final = (
    "state",
    "alarms",
    "meter_display",
    "meter_displays",
    "lcd",
    "lcd_lacks",
    "seat_lamps",
    "lamps",
)
_LAMP_STATES: Final = ("on", "off", "flash")


def parse_seat(text: str, settings: Settings) -> int:
    seats = len(settings.wiring.seats)
    try:
        return parse_integer(text, 1, seats)
    except ValueError:
        raise ValueError(f"the table has no seat {quoted(text)}; use 1 to {seats}") from None


def parse_stake_on(text: str, bet: str, settings: Settings) -> Cents:
    if bet == "ante":
        return parse_ante(text, settings)
    currency, bonus = settings.game.currency, settings.game.bonus
    if bonus is None:
        raise ValueError("this table has no bonus bet; set bonus.enabled to yes in its config")
    stake = parse_money(text, currency)
    if not bonus.min <= stake <= bonus.max:
        raise ValueError(
            f"{currency.text(stake)} is outside the table's limits; use a bonus from "
            f"{currency.text(bonus.min)} to {currency.text(bonus.max)}"
        )
    return stake


def read_spot(node: Node, settings: Settings) -> Spot:
    spot = node.choice(SPOTS)
    if spot not in settings.game.spots:
        raise node.error(f"this table has no {spot} bet; set {spot}.enabled to yes in its config")
    return spot


def parse_ante(text: str, settings: Settings) -> Cents:
    currency, rules = settings.game.currency, settings.game.rules
    ante = parse_money(text, currency)
    if rules.fixed_ante is not None and ante != rules.fixed_ante:
        fixed = currency.text(rules.fixed_ante)
        raise ValueError(f"{currency.text(ante)} is not this table's fixed ante; use {fixed}")
    if not rules.ante_min <= ante <= rules.ante_max:
        raise ValueError(
            f"{currency.text(ante)} is outside the table's limits; use an ante from "
            f"{currency.text(rules.ante_min)} to {currency.text(rules.ante_max)}"
        )
    return ante


def read_cards(node: Node) -> Cards:
    """Cards between spaces or commas, or a list of them."""
    cards = [card for item in node.items() for card in _item_cards(item)]
    if not cards:
        raise node.error("has no cards; write them like Qh 7c")
    return tuple(cards)


def _item_cards(item: Node) -> list[str | None]:
    return [None] if item.is_none else item.read(_parse_cards)


def _parse_cards(text: str) -> list[str | None]:
    words = text.replace(",", " ").split() or [text]
    return [None if word == UNREAD else parse_card(word) for word in words]


def read_hand(node: Node) -> Cards:
    cards = read_cards(node)
    if len(cards) != HAND_SIZE:
        raise node.error(f"a hand has five cards, not {len(cards)}; write it like As Kd Tc 4h 2s")
    for card, count in Counter(cards).items():
        if card and count > 1:
            raise node.error(f"{card} is in the hand twice; a deck has only one")
    return cards


def by_seat(node: Node, settings: Settings) -> dict[int, Node]:
    """A mapping whose keys are seats, lowest first."""
    found: dict[int, Node] = {}
    for key, child in node.entries().items():
        try:
            first = found.setdefault(parse_seat(key, settings), child)
        except ValueError as error:
            raise child.error(str(error)) from None
        if first is not child:
            raise child.repeats(first)
    return dict(sorted(found.items()))


def read_result_expect(node: Node, settings: Settings) -> tuple[Expected, ...]:
    return tuple(
        Expected(field, _result_value(field, child, settings), line=child.line)
        for field, child in node.fields(optional=_RESULT_FIELDS).items()
    )


def read_look_expect(node: Node, settings: Settings) -> tuple[Expected, ...]:
    fields = node.fields(optional=_LOOK_FIELDS)
    if not fields:
        raise node.error(f"checks nothing; name any of: {', '.join(_LOOK_FIELDS)}")
    return tuple(
        Expected(field, _look_value(field, child, settings), line=child.line)
        for field, child in fields.items()
    )


def _result_values(keys: dict[str, Node], settings: Settings) -> dict[str, Any]:
    return {field: _result_value(field, node, settings) for field, node in keys.items()}


def _result_value(field: str, node: Node, settings: Settings) -> Any:
    match field:
        case "seat":
            return node.read(parse_seat, settings)
        case "cards":
            return list(read_hand(node))
        case "hand":
            return node.optional(parse_choice, HANDS)
        case "outcome":
            return node.choice(get_args(Outcome))
        case "net_antes":
            return node.optional(parse_integer, -3, 2 * MAX_ODDS + 1)
        case "jackpot_bet":
            return node.read(parse_switch)
        case "capped":
            return node.read(parse_switch) or None  # the key is left out unless it is true
        case "from":
            return node.choice([*settings.game.jackpot.meters, ENVY])
        case "awards":
            return [
                _result_values(item.fields(("from", "amount")), settings) for item in node.items()
            ]
        case "bonus":
            keys = node.fields(optional=("bet", "hand", "net"))
            return _result_values(keys, settings) if keys else None
    currency = settings.game.currency
    cents = node.optional(parse_money, currency, signed=field == "net")
    return None if cents is None else currency.text(cents)


def _look_value(field: str, node: Node, settings: Settings) -> Any:
    match field:
        case "state":
            return node.choice((*STATES, "off"))
        case "alarms":
            return [item.choice(ALARMS) for item in node.items()]
        case "lcd":
            return _read_lcd(node)
        case "lcd_lacks":
            return " ".join(node.text().split())
        case "meter_display":
            return _read_meter_display(node, settings)
        case "meter_displays":
            shown = node.fields(
                optional=settings.wiring.meter.shows if settings.wiring.meter else ()
            )
            if not shown:
                raise node.error("checks nothing; name a meter and what it shows")
            return {name: _read_meter_display(child, settings) for name, child in shown.items()}
        case "seat_lamps":
            lamps = {str(seat): child for seat, child in by_seat(node, settings).items()}
        case _:
            lamps = node.fields(optional=LAMPS)
    if not lamps:
        raise node.error("checks nothing; name a lamp, and on, off or flash")
    return {name: child.read(_parse_lamp) for name, child in lamps.items()}


def _parse_lamp(text: str) -> str:
    try:
        return "on" if parse_switch(text) else "off"
    except ValueError:
        return parse_choice(text, _LAMP_STATES)


def _read_meter_display(node: Node, settings: Settings) -> str:
    """An amount, or else what the digits spell when they show none, such as dashes."""
    text = node.text().strip()
    if not any(char.isdigit() for char in text):
        return text
    currency = settings.game.currency
    return currency.text(node.read(parse_money, currency))


def _read_lcd(node: Node) -> str | list[str]:
    if isinstance(node.value, str):
        return " ".join(node.read(str).split())
    rows = [item.text() for item in node.items()]
    if len(rows) != LCD_ROWS or any(len(row) > LCD_COLUMNS for row in rows):
        raise node.error(
            f"is not {LCD_ROWS} lines of up to {LCD_COLUMNS} characters; "
            "give all four, or one phrase that must appear"
        )
    return rows
