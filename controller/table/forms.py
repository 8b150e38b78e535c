"""The questions that fill in an action, with the answers that the view allows.

The 20x4 menu and the console both ask these, each in its own words for the same keys.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Final

from msgspec import Struct

from controller.bets.arithmetic import SIDE_BETS
from controller.bets.deal_order import BURN, HAND_SIZE, WRONG_SIZES
from controller.felt_bets import FELT_BETS
from controller.jackpot.levels import takers
from controller.money import NO_CENTS, Cents
from controller.names import DEALER, MAIN, Bet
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
OVERRIDE_REASONS: Final = ("no_second_supervisor", "other")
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
    title: str = "amount"
    chips: tuple[Cents, ...] = ()
    """If there are any, the buttons step through these instead of dialling each digit."""


class CardQuestion(Struct, frozen=True, tag="card", tag_field="kind"):
    field: str
    count: int = 1
    """With more than one, the answer is a list."""


class Name(Struct, frozen=True, tag="name", tag_field="kind"):
    field: str


Question = Choice | Amount | CardQuestion | Name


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
    needless = ("level",) if len(view.meters) < 2 else ()
    forms = []
    for name in view.actions:
        kind = ACTIONS[name]
        asks = tuple(each for each in kind.asks if each not in needless)
        if kind.for_each_felt_bet:
            staked = (bet for bet in FELT_BETS if _staked(view, bet))
            bets = staked if kind.correction else view.game.felt_bets
            forms += [Form(name.replace("bonus", bet), name, asks, {"bet": bet}) for bet in bets]
        else:
            forms.append(Form(name, name, asks))
    can_supply = SUPPLY_CARD.action in view.actions and _suppliable(view)
    return [SUPPLY_CARD, *forms] if can_supply else forms


def question(name: str, view: View, fields: Fields) -> Question:
    """One of a form's questions, given any answers so far."""
    return _QUESTIONS[name](view, fields)


def _hand(seat: int) -> Option:
    return Option({"seat": seat}, "dealer" if seat == DEALER else "seat")


def _seats(fits: Callable[[SeatView], object]) -> Callable[[View, Fields], Choice]:
    return lambda view, _: Choice("seat", tuple(_hand(s.seat) for s in view.seats if fits(s)))


def _staked(view: View, bet: Bet) -> dict[int, Cents | None]:
    """Each seat's stake in the round that can be corrected, which between rounds is a void one."""
    if view.round is None and view.last is not None:
        results = view.last.seats.items()
        if bet == "ante":
            return {seat: result.ante for seat, result in results}
        return {
            seat: each.side_results[bet].stake for seat, each in results if bet in each.side_results
        }
    if bet == "ante":
        return {s.seat: s.ante for s in view.seats if s.playing or s.void}
    has_spot = bet in view.game.spots  # the view does not say which side bets a void hand had
    staked = (seat for seat in view.seats if bet in seat.side_bets or (seat.void and has_spot))
    return {seat.seat: seat.amounts.get(bet) for seat in staked}


def _staked_seat(view: View, fields: Fields) -> Choice:
    return Choice("seat", tuple(map(_hand, _staked(view, fields.get("bet", "ante")))))


def _noise(view: View, _fields: Fields) -> Choice:
    unread = [view.count.unread] if view.count and view.count.unread else []
    return _cards_at(unread)


def _prize_seats(view: View, *, rejected: bool) -> Choice:
    """Highest first, as the prizes are shown. A seat with several is listed for each."""
    options = []
    for seat in reversed(view.seats):
        prizes = seat.result.prizes if seat.result else []
        options += [
            Option({"seat": seat.seat, "source": prize.source}, "seat_prize")
            if prizes[1:]
            else _hand(seat.seat)
            for prize in prizes
            if (prize.status == "rejected") == rejected
        ]
    return Choice("seat", tuple(options))


def _jackpot_seats(view: View, fields: Fields) -> Choice:
    rules = view.game.jackpot
    return _seats(lambda s: s.jackpot and not (s.forfeited or rules.is_forfeited(s.decision)))(
        view, fields
    )


def _levels(field: str, names: Iterable[str]) -> Choice:
    return Choice(field, tuple(Option({field: name}, field) for name in names))


def _into(view: View, _fields: Fields) -> Choice:
    return _levels("into", takers(view.game.jackpot))


def _meter(view: View, fields: Fields) -> Amount:
    return Amount("meter", view.meters.get(fields.get("level", MAIN)) or NO_CENTS)


def _limit(field: str) -> Callable[[View, Fields], Amount]:
    def ask(view: View, _fields: Fields) -> Amount:
        low, high = view.house_limits["ante_min"], view.house_limits["ante_max"]
        return Amount(field, getattr(view.game.rules, field), low, high, title=field)

    return ask


def _service(view: View, _fields: Fields) -> Choice:
    def option(label: str, **fields: object) -> Option:
        return Option({"jackpot_only": False, "in_service": False} | fields, label)

    side_spots = (spot for spot in view.game.spots if spot in SIDE_BETS)
    spots_out = (option(f"{spot}_out", spot=spot) for spot in side_spots)
    return Choice("service", (option("seat_out"), *spots_out, option("back_in", in_service=True)))


def _any_seat(view: View, _fields: Fields) -> Choice:
    def label(out: tuple[str, ...]) -> str:
        return "seat_is_out" if "ante" in out else f"{out[0]}_is_out" if out else "seat"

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


def _cards_at(places: Iterable[tuple[int, int]]) -> Choice:
    labels = {DEALER: "dealer_card", BURN: "burn_card"}
    options = (
        Option({"seat": seat, "position": position}, labels.get(seat, "seat_card"))
        for seat, position in places
    )
    return Choice("card", tuple(options))


def _stake(view: View, fields: Fields) -> Amount:
    bet = fields.get("bet", "ante")
    start = _staked(view, bet).get(fields.get("seat", 0)) or NO_CENTS
    # Between rounds the view has the next round's limits, and not the void one's.
    limits = view.game.limits(bet) if view.round is not None else None
    return Amount("amount", start, *limits or (None, None))


def _next_stake(view: View, fields: Fields) -> Amount:
    bet = fields.get("bet", "ante")
    start = view.seat(fields["seat"]).stake(bet) if "seat" in fields else None
    low, high = view.game.limits(bet) or (None, None)
    return Amount("amount", start or NO_CENTS, low, high, chips=view.chips)


def _always(asked: Question) -> Callable[[View, Fields], Question]:
    return lambda _view, _fields: asked


def _reasons(codes: Iterable[str]) -> Choice:
    return Choice("reason", tuple(Option({"reason": code}, f"reason.{code}") for code in codes))


_DECISIONS: Final = (Option({"decision": "raise"}, "raise"), Option({"decision": "fold"}, "fold"))
_CARD_COUNTS: Final = tuple(Option({"cards": size}, "card_count") for size in WRONG_SIZES)
_QUESTIONS: Final[dict[str, Callable[[View, Fields], Question]]] = {
    "live_seat": _seats(lambda seat: seat.playing),
    "staked_seat": _staked_seat,
    "prize_seat": lambda view, _fields: _prize_seats(view, rejected=False),
    "rejected_seat": lambda view, _fields: _prize_seats(view, rejected=True),
    "jackpot_seat": _jackpot_seats,
    "any_seat": _any_seat,
    "hand": _whose_hand,
    "position": _position,
    "unread_card": lambda view, _fields: _cards_at(_suppliable(view)),
    "noise": _noise,
    "card_count": _always(Choice("card_count", _CARD_COUNTS)),
    "card": _always(CardQuestion("card")),
    "decision": _always(Choice("decision", _DECISIONS)),
    "five_cards": _always(CardQuestion("cards", HAND_SIZE)),
    "service": _service,
    "stake": _stake,
    "next_ante": _next_stake,
    "ante_min": _limit("ante_min"),
    "ante_max": _limit("ante_max"),
    "meter": _meter,
    "level": lambda view, _fields: _levels("level", view.meters),
    "dropped_level": lambda view, _fields: _levels("level", view.dropped_levels),
    "into": _into,
    "name": _always(Name("name")),
    "round_reason": _always(_reasons(ROUND_REASONS)),
    "override_reason": _always(_reasons(OVERRIDE_REASONS)),
    "meter_reason": _always(_reasons(METER_REASONS)),
}
