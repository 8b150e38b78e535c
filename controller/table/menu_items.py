"""The supervisor's menu as data: each item, the questions it asks, and the action it makes."""

from collections.abc import Callable, Iterable
from typing import Final, NamedTuple

from controller.names import DEALER
from controller.poker.cards import RANKS
from controller.table import actions as act
from controller.table import corrections, supervisor, words
from controller.table.actions import Action
from controller.table.core import Core
from controller.table.deal import HAND_SIZE
from controller.table.progress import live_seats, prize_seats, unread
from controller.table.words import Phrase

_NAME_DIGITS: Final = 4


class Choice(NamedTuple):
    title: Phrase
    options: dict[str, str]
    """Each answer and its label."""


class Number(NamedTuple):
    title: Phrase
    digits: str
    """What it starts from, padded with zeros to its full width."""
    decimals: int = 0


Question = Choice | Number
Asker = Callable[[Core, list[str]], Question]


class Item(NamedTuple):
    label: Phrase
    kind: type[Action]
    questions: tuple[Asker, ...] = ()
    build: Callable[..., Action] | None = None
    """Makes the action from the answers. None if they are its fields as they stand."""
    confirm: bool = True


def _seats(core: Core, seats: Iterable[int], title: Phrase = words.WHICH_SEAT) -> Choice:
    return Choice(title, {str(seat): core.say.owner(seat) for seat in seats})


def _live_seat(core: Core, _answers: list[str]) -> Choice:
    return _seats(core, live_seats(core.round))


def _dealt_seat(core: Core, _answers: list[str]) -> Choice:
    return _seats(core, core.round.seats)


def _prize_seat(core: Core, _answers: list[str]) -> Choice:
    return _seats(core, corrections.rejectable(core.round))


def _rejected_seat(core: Core, _answers: list[str]) -> Choice:
    return _seats(core, prize_seats(core.round, "rejected"))


def _any_seat(core: Core, _answers: list[str]) -> Choice:
    return _seats(core, core.settings.wiring.seats)


def _hand(core: Core, _answers: list[str]) -> Choice:
    seats = core.round.seats if core.round.revealed else ()
    return _seats(core, (DEALER, *seats), words.WHICH_HAND)


def _position(core: Core, _answers: list[str]) -> Choice:
    round_ = core.round
    positions = range(1, HAND_SIZE + 1) if round_.revealed else [round_.game.rules.up_card]
    labels = {str(each): core.say(words.CARD_NUMBER, position=each) for each in positions}
    return Choice(words.WHICH_CARD, labels)


def _suppliable(core: Core) -> list[tuple[int, int]]:
    round_ = core.round
    up_card = (DEALER, round_.game.rules.up_card)
    return [card for card in unread(round_) if round_.revealed or card == up_card]


def _unread_card(core: Core, _answers: list[str]) -> Choice:
    say = core.say
    labels = {
        f"{seat} {position}": f"{say.owner(seat)} {say(words.CARD_NUMBER, position=position)}"
        for seat, position in _suppliable(core)
    }
    return Choice(words.WHICH_CARD, labels)


def _rank(_core: Core, _answers: list[str]) -> Choice:
    return Choice(words.WHICH_RANK, {rank: rank.replace("T", "10") for rank in reversed(RANKS)})


def _pick(title: Phrase, options: dict[str, Phrase]) -> Asker:
    return lambda core, _: Choice(title, {key: core.say(text) for key, text in options.items()})


def _reasons(reasons: Iterable[Phrase]) -> Asker:
    return _pick(words.WHY, {reason.en.lower(): reason for reason in reasons})


_suit = _pick(words.WHICH_SUIT, words.SUITS)
_reason = _reasons(words.ROUND_REASONS)
_decision = _pick(words.WHICH_DECISION, {"raise": words.RAISE, "fold": words.FOLD})
_service = _pick(
    words.WHICH_SERVICE, {"seat": words.SEAT_OUT, "jackpot": words.JACKPOT_OUT, "in": words.BACK_IN}
)


def _amount(core: Core, cents: int, width: int) -> Number:
    decimals = core.state.game.currency.decimals
    return Number(words.NEW_AMOUNT, str(cents).zfill(max(width, decimals + 1)), decimals)


def _new_meter(core: Core, _answers: list[str]) -> Number:
    meter = core.meter or 0
    return _amount(core, meter, max(8, len(str(meter)) + 1))


def _new_ante(core: Core, answers: list[str]) -> Number:
    round_ = core.round
    ante = round_.seats[int(answers[0])].ante or 0
    return _amount(core, ante, len(str(round_.game.rules.ante_max)))


def _number(_core: Core, _answers: list[str]) -> Number:
    return Number(words.WHICH_NUMBER, "0" * _NAME_DIGITS)


def _supply(where: str, rank: str, suit: str) -> Action:
    seat, position = where.split()
    return act.CorrectCard(int(seat), int(position), rank + suit, "unread card")


def _correct(seat: str, position: str, rank: str, suit: str, reason: str) -> Action:
    return act.CorrectCard(int(seat), int(position), rank + suit, reason)


ITEMS: Final = {
    "supply": Item(words.SUPPLY_CARD, act.CorrectCard, (_unread_card, _rank, _suit), _supply),
    "reject": Item(
        words.REJECT_PRIZE,
        act.RejectPrize,
        (_prize_seat, _reason),
        lambda seat, reason: act.RejectPrize(int(seat), reason),
    ),
    "reinstate": Item(
        words.REINSTATE_PRIZE,
        act.ReinstatePrize,
        (_rejected_seat, _reason),
        lambda seat, reason: act.ReinstatePrize(int(seat), reason),
    ),
    "missed": Item(words.MISSED_CARD, act.CountMissedCard),
    "decide": Item(
        words.ENTER_DECISION,
        act.EnterDecision,
        (_live_seat, _decision),
        lambda seat, decision: act.EnterDecision(int(seat), decision),
    ),
    "correct": Item(
        words.CORRECT_CARD, act.CorrectCard, (_hand, _position, _rank, _suit, _reason), _correct
    ),
    "ante": Item(
        words.CORRECT_ANTE,
        act.CorrectAnte,
        (_dealt_seat, _new_ante),
        lambda seat, amount: act.CorrectAnte(int(seat), int(amount)),
    ),
    "void_hand": Item(
        words.VOID_HAND,
        act.VoidHand,
        (_live_seat, _reason),
        lambda seat, reason: act.VoidHand(int(seat), reason),
    ),
    "void_round": Item(words.VOID_ROUND, act.VoidRound, (_reason,)),
    "open": Item(words.OPEN_TABLE, act.OpenTable),
    "dealer": Item(words.CHANGE_DEALER, act.ChangeDealer, (_number,), confirm=False),
    "deck": Item(words.CHANGE_DECK, act.ChangeDeck, (_number,), confirm=False),
    "check": Item(words.CHECK_DECK, act.CheckDeck, confirm=False),
    "amend": Item(words.AMEND, act.AmendLastRound),
    "meter": Item(
        words.ADJUST_METER,
        act.AdjustMeter,
        (_new_meter, _reasons(words.METER_REASONS)),
        lambda meter, reason: act.AdjustMeter(int(meter), reason),
    ),
    "service": Item(
        words.SEAT_SERVICE,
        act.SetService,
        (_any_seat, _service),
        lambda seat, what: act.SetService(int(seat), what == "jackpot", what == "in"),
        confirm=False,
    ),
    "lamps": Item(words.CHECK_LAMPS, act.CheckLamps, confirm=False),
    "join": Item(words.JOIN_POOL, act.JoinPool),
    "leave": Item(words.LEAVE_POOL, act.LeavePool),
    "close": Item(words.CLOSE_TABLE, act.CloseTable),
}


def offered(core: Core) -> list[str]:
    kinds = supervisor.available(core)
    return [
        name
        for name, item in ITEMS.items()
        if item.kind in kinds and (name != "supply" or _suppliable(core))
    ]
