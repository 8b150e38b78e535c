"""What a scenario can expect of a look, a seat's result or a finished round."""

from collections.abc import Iterable, Mapping
from typing import Any, Final, get_args

from controller.felt_bets import FELT_BETS
from controller.locales.lines import LCD_COLUMNS, LCD_ROWS
from controller.money import MAX_AMOUNT
from controller.names import ALARMS, ENVY, LAMPS, STATES
from controller.poker.hands import HANDS, Outcome
from controller.settings.model import Settings
from controller.settings.node import Node
from controller.settings.values import (
    parse_choice,
    parse_integer,
    parse_switch,
)
from hw_sim.scenario.fields import by_seat, parse_seat, read_hand
from hw_sim.scenario.step import Format, Located

ROUND_FIELDS: Final = ("status", "meters", "dealer")
_RESULT_FIELDS: Final = (
    *("seat", "cards", "hand", "outcome", "ante", "net", "net_antes"),
    *("jackpot_bet", "jackpot_won", "awards", "capped", *FELT_BETS),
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


class Expected(Located, frozen=True):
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


def as_mapping(fields: Iterable[Expected]) -> dict[str, Any]:
    return {each.field: each.value for each in fields}


def read_round_field(field: str, node: Node, settings: Settings) -> Expected:
    value: object
    if field == "status":
        value = node.choice(("settled", "void"))
    elif field == "dealer":
        value = list(read_hand(node))
    else:
        currency, given = settings.game.currency, node.fields(optional=settings.game.jackpot.meters)
        value = {name: currency.text(at.read(settings.parse_money)) for name, at in given.items()}
    return Expected(field, value, line=node.line)


def _read_result(node: Node, settings: Settings) -> tuple[Expected, ...]:
    return tuple(
        Expected(field, _result_value(field, child, settings), line=child.line)
        for field, child in node.fields(optional=_RESULT_FIELDS).items()
    )


def _read_look(node: Node, settings: Settings) -> tuple[Expected, ...]:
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
            return node.optional(parse_integer, -3, MAX_AMOUNT)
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
        case bet if bet in FELT_BETS:
            keys = node.fields(optional=("bet", "hand", "net"))
            return _result_values(keys, settings) if keys else None
    cents = node.optional(settings.parse_money, signed=field == "net")
    return None if cents is None else settings.game.currency.text(cents)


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
    return settings.game.currency.text(node.read(settings.parse_money))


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


RESULT: Final = Format(_read_result, lambda fields, _: as_mapping(fields))
LOOK: Final = Format(_read_look, lambda fields, _: as_mapping(fields))
