"""Python's values as a scenario's text, so that one reader checks both."""

import inspect
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Final

from controller.money import Cents, Currency
from controller.settings.model import Settings
from controller.settings.node import Node, Source
from hw_sim.scenario.model import Step
from hw_sim.scenario.reading import read_step

_AMOUNTS: Final = frozenset(
    ("amount", "ante", "ante_min", "ante_max", "bet", "bonus", "jackpot_won", "meter", "net")
) | {"meter_display"}


def step_of(name: str, value: object, settings: Settings) -> Step:
    return read_step(node_of({name: value}), settings)


def node_of(value: object, where: tuple[Path, int] | None = None) -> Node:
    """An error about it names this file and line, or else those of the caller."""
    file, line = where or caller()

    def build(value: object, path: str, key: str) -> Node:
        held: str | list[Node] | dict[str, Node]
        if isinstance(value, Mapping):
            held = {
                str(name): build(each, f"{path}.{name}".removeprefix("."), str(name))
                for name, each in value.items()
            }
        elif isinstance(value, bytes):
            held = value.hex(" ") if key == "shoe_hex" else value.decode("latin-1")
        elif isinstance(value, Iterable) and not isinstance(value, str):
            held = [build(each, path, "") for each in value]
        elif isinstance(value, bool):
            held = "yes" if value else "no"
        else:
            held = "null" if value is None else str(value)
        return Node(Source(file), line, path, key, held)

    return build(value, "", "")


def caller() -> tuple[Path, int]:
    """The line that called into the simulator."""
    frame = inspect.currentframe()
    assert frame is not None
    own = ("hw_sim.", "contextlib")
    while frame.f_back and frame.f_globals.get("__name__", "").startswith(own):
        frame = frame.f_back
    return Path(frame.f_code.co_filename), frame.f_lineno


def whole(number: object, unit: str) -> int:
    if not isinstance(number, int):
        raise TypeError(f"{number!r} is not a whole number of {unit}, which the rig takes")
    return number


def cents_as_text(value: object, currency: Currency, key: object = None) -> object:
    """A step's value, with each amount that is a whole number taken as cents."""
    if isinstance(value, Mapping):
        return {name: cents_as_text(each, currency, name) for name, each in value.items()}
    if isinstance(value, list | tuple):
        return [cents_as_text(each, currency) for each in value]
    if key not in _AMOUNTS or isinstance(value, str | bool | None):
        return value
    if not isinstance(value, int):
        raise TypeError(f"{key}: {value!r} is not a whole number of cents, which the rig takes")
    return currency.text(Cents(value))
