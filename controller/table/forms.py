"""The questions that fill in an action, with the answers that the view allows.

The 20x4 menu and the console both ask these, each in its own words for the same keys.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Final

from msgspec import Struct

from controller.bets.deal_order import HAND_SIZE
from controller.money import NO_CENTS, Cents
from controller.names import DEALER
from controller.table.actions import ACTIONS, CorrectCard, tag
from controller.table.view import SeatView, View

# A console lets the last of each list be typed.
ROUND_REASONS: Final = (
    "exposed_card",
    "dropped_card",
    "miscounted_cards",
    "mismatched_card",
    "bet_irregularity",
    "equipment_fault",
    "other",
)
METER_REASONS: Final = ("correction", "transfer", "promotion", "after_a_restore", "other")

Fields = Mapping[str, Any]


class Option(Struct, frozen=True):
    fields: Fields
    """What choosing it gives the action. Its label may use them."""
    label: str


class Choice(Struct, frozen=True, tag="choice", tag_field="kind"):
    title: str
    options: tuple[Option, ...]


class Amount(Struct, frozen=True, tag="amount", tag_field="kind"):
    field: str
    start: Cents
    low: Cents | None = None
    high: Cents | None = None


class Card(Struct, frozen=True, tag="card", tag_field="kind"):
    field: str


class Name(Struct, frozen=True, tag="name", tag_field="kind"):
    field: str


Question = Choice | Amount | Card | Name


class Form(Struct, frozen=True):
    name: str
    action: str
    asks: tuple[str, ...]
    preset: Fields = {}


SUPPLY_CARD: Final = Form(
    "supply_card", tag(CorrectCard), ("unread_card", "card"), {"reason": "unread_card"}
)
"""The short way to correct a card that the shoe could not read."""


def offered(view: View) -> list[Form]:
    """A form for each action that applies now, in the order of the menu."""
    forms = [Form(name, name, ACTIONS[name].asks) for name in view.actions]
    can_supply = SUPPLY_CARD.action in view.actions and _suppliable(view)
    return [SUPPLY_CARD, *forms] if can_supply else forms


def question(name: str, view: View, fields: Fields) -> Question:
    """One of a form's questions, given any answers so far."""
    return _QUESTIONS[name](view, fields)


def _hand(seat: int) -> Option:
    return Option({"seat": seat}, "dealer" if seat == DEALER else "seat")


def _seats(fits: Callable[[SeatView], object]) -> Callable[[View, Fields], Choice]:
    return lambda view, _: Choice("seat", tuple(_hand(s.seat) for s in view.seats if fits(s)))


def _prize_seats(view: View, *, rejected: bool) -> Choice:
    """Highest first, as the prizes are shown."""
    seats = (
        seat.seat
        for seat in reversed(view.seats)
        if seat.result and any((p.status == "rejected") == rejected for p in seat.result.prizes)
    )
    return Choice("seat", tuple(map(_hand, seats)))


def _any_seat(view: View, _fields: Fields) -> Choice:
    def label(out: Iterable[str]) -> str:
        return "seat_is_out" if "ante" in out else "jackpot_is_out" if out else "seat"

    return Choice(
        "seat", tuple(Option({"seat": s.seat}, label(s.out_of_service)) for s in view.seats)
    )


def _whose_hand(view: View, _fields: Fields) -> Choice:
    seats = [seat.seat for seat in view.seats if view.revealed and (seat.playing or seat.void)]
    return Choice("hand", tuple(map(_hand, (DEALER, *seats))))


def _position(view: View, _fields: Fields) -> Choice:
    positions = range(1, HAND_SIZE + 1) if view.revealed else [view.game.rules.up_card]
    return Choice("card", tuple(Option({"position": each}, "card_number") for each in positions))


def _suppliable(view: View) -> list[tuple[int, int]]:
    up_card = (DEALER, view.game.rules.up_card)
    return [card for card in view.unread if view.revealed or card == up_card]


def _unread_card(view: View, _fields: Fields) -> Choice:
    options = (
        Option({"seat": seat, "position": position}, "seat_card" if seat else "dealer_card")
        for seat, position in _suppliable(view)
    )
    return Choice("card", tuple(options))


def _ante(view: View, fields: Fields) -> Amount:
    rules, ante = view.game.rules, view.seat(fields["seat"]).ante if "seat" in fields else None
    return Amount("amount", ante or NO_CENTS, rules.ante_min, rules.ante_max)


def _always(asked: Question) -> Callable[[View, Fields], Question]:
    return lambda _view, _fields: asked


def _reasons(codes: Iterable[str]) -> Choice:
    return Choice("reason", tuple(Option({"reason": code}, f"reason.{code}") for code in codes))


_DECISIONS: Final = (Option({"decision": "raise"}, "raise"), Option({"decision": "fold"}, "fold"))
_SERVICES: Final = (
    Option({"jackpot_only": False, "in_service": False}, "seat_out"),
    Option({"jackpot_only": True, "in_service": False}, "jackpot_out"),
    Option({"jackpot_only": False, "in_service": True}, "back_in"),
)
_QUESTIONS: Final[dict[str, Callable[[View, Fields], Question]]] = {
    "live_seat": _seats(lambda seat: seat.playing),
    "dealt_seat": _seats(lambda seat: seat.playing or seat.void),
    "prize_seat": lambda view, _fields: _prize_seats(view, rejected=False),
    "rejected_seat": lambda view, _fields: _prize_seats(view, rejected=True),
    "any_seat": _any_seat,
    "hand": _whose_hand,
    "position": _position,
    "unread_card": _unread_card,
    "card": _always(Card("card")),
    "decision": _always(Choice("decision", _DECISIONS)),
    "service": _always(Choice("service", _SERVICES)),
    "ante": _ante,
    "meter": lambda view, _fields: Amount("meter", view.meter or NO_CENTS),
    "name": _always(Name("name")),
    "round_reason": _always(_reasons(ROUND_REASONS)),
    "meter_reason": _always(_reasons(METER_REASONS)),
}
