"""What a visitor can do at the virtual table."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from controller.names import MAX_SEATS, Button, Spot

StackName = Literal["royal", "straight_flush", "four_of_a_kind", "tie", "dealer_fails"]
_Seat = Annotated[int, Meta(ge=1, le=MAX_SEATS)]


class _Move(Struct, frozen=True, tag_field="move", forbid_unknown_fields=True):
    pass


class Cover(_Move, frozen=True, tag="cover"):
    seat: _Seat
    spot: Spot
    covered: bool | None = None
    """None changes it, so that two quick moves need not wait to see the first."""
    amount: str | None = None


class Clear(_Move, frozen=True, tag="clear"):
    pass


class PressMove(_Move, frozen=True, tag="press"):
    button: Button
    visitor: str = ""
    """Any text that only the presser's browser knows."""


class KeyMove(_Move, frozen=True, tag="key"):
    on: bool | None = None


class DrawMove(_Move, frozen=True, tag="draw"):
    what: Literal["one", "rest", "unread", "duplicate", "unreported", "noise"]
    """An `unreported` card has no reading, and `noise` is a reading with no card."""


class Miscount(_Move, frozen=True, tag="miscount"):
    """Deal the next player's packet with this many cards."""

    cards: Literal[4, 6]


class FaultMove(_Move, frozen=True, tag="fault"):
    name: str
    on: bool = True


class Stack(_Move, frozen=True, tag="stack"):
    name: StackName | None


class Autoplay(_Move, frozen=True, tag="autoplay"):
    on: bool


class Peek(_Move, frozen=True, tag="peek"):
    """Pick up a seat's cards, as its player would. Only the one who asks is told them."""

    seat: _Seat


class ReadLcd(_Move, frozen=True, tag="read_lcd"):
    """The display with the digit of a PIN, for the visitor who pressed the last button alone."""

    visitor: Annotated[str, Meta(min_length=1)]


class Save(_Move, frozen=True, tag="save"):
    pass


Physical = Cover | Clear | PressMove | KeyMove | DrawMove | Miscount | FaultMove
Move = Physical | Stack | Autoplay | Peek | ReadLcd


class MoveOutcome(Struct, frozen=True):
    refusal: str | None = None
    scenario: str = ""
    cards: list[str | None] = []
    lcd: list[str] | None = None
