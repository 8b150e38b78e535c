"""What the check needs of the person at the table, and what it tells them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Final, Literal, Protocol

from controller.devices.selftest.wires import Input

PATIENCE_S: Final = 20

Verdict = Literal["ok", "dead", "stuck", "inverted", "swapped", "shorted", "noisy", "wrong"]


@dataclass(frozen=True)
class Finding:
    name: str
    verdict: Verdict
    detail: str
    """What was seen and, for a fault, what to do."""


class Technician(Protocol):
    def clear_table(self) -> None:
        """Return once every spot is bare, every button is up and the key is off."""

    def operate(self, wire: Input, active: bool) -> None:
        """Be asked to work an input. The check watches the pins for it."""

    def see_outputs(self, expected: frozenset[str]) -> frozenset[str]:
        """Which lamps are lit, with the buzzer if it sounds."""

    def sees(self, display: Literal["lcd", "meter"], lines: tuple[str, ...]) -> bool: ...

    def draw_card(self) -> None:
        """Be asked to draw any card. The check watches the shoe for it."""

    def drew(self, card: str) -> bool: ...


def meter_lines(names: Sequence[str], texts: Iterable[str]) -> tuple[str, ...]:
    """A line for each meter of a chain, named if there are several."""
    pairs = zip(names, texts, strict=True)
    return tuple(f"{name}: {text}" if names[1:] else text for name, text in pairs)
