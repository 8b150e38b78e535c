"""Cards leaving the shoe. Each waits its turn, and is dealt once play is running."""

from typing import Final, TypeVar

from controller.poker.cards import DECK
from controller.table.alarms import Alarms
from controller.table.events import CardDrawn
from controller.table.inputs import LiveInputs
from controller.table.recorder import Recorder
from controller.table.round import count, hands
from controller.table.state import Alarm, Round

_T = TypeVar("_T")

MAX_LOOSE_CARDS: Final = 3 * len(DECK)
"""A bound on each pile, which only a shoe that has gone wild could reach."""


def add_to_pile(pile: list[_T], card: _T) -> None:
    if len(pile) < MAX_LOOSE_CARDS:
        pile.append(card)


def queue_card(round_: Round, inputs: LiveInputs, log: Recorder, command: CardDrawn) -> None:
    inputs.card_ms = log.moment.now_ms
    add_to_pile(round_.deal.waiting, command.card)


def shoe_is_off(manual: bool) -> bool:
    return manual


def shoe_is_on(manual: bool) -> bool:
    return not manual


def flag_early_card(alarms: Alarms) -> None:
    alarms.raise_(Alarm("early_card"))


def a_card_waits(round_: Round) -> bool:
    return bool(round_.deal.waiting)


def a_duplicate_waits(round_: Round) -> bool:
    card = round_.deal.waiting[0] if round_.deal.waiting else None
    return card is not None and card in hands.seen_in(round_)


def drop_duplicate(round_: Round, alarms: Alarms, log: Recorder) -> None:
    card = round_.deal.waiting.pop(0)
    alarms.raise_(Alarm("duplicate_card", holds=True))
    log.note("dropped", detail=card or "")


def deal_card(round_: Round, log: Recorder) -> None:
    _place(round_, log, round_.deal.waiting.pop(0))


def count_missed_card(round_: Round, inputs: LiveInputs, log: Recorder) -> None:
    inputs.card_ms = log.moment.now_ms
    _place(round_, log, None)


def _place(round_: Round, log: Recorder, card: str | None) -> None:
    deal, after_ms = round_.deal, log.moment.wall_ms - round_.started_ms
    add_to_pile(deal.extra if hands.is_dealt(round_) else deal.cards, card)
    add_to_pile(deal.drawn_ms, after_ms)
    if deal.ruled:
        add_to_pile(deal.readings, (after_ms, card))
    deal.stalled = False


def hold_extra_card(round_: Round, alarms: Alarms, log: Recorder) -> None:
    deal_card(round_, log)
    count.doubt(round_)
    alarms.raise_(Alarm("extra_card", holds=True))


def count_stub_card(round_: Round, log: Recorder) -> None:
    add_to_pile(round_.deal.stub, round_.deal.waiting.pop(0))
    seen = hands.seen_in(round_)
    round_.deal.stub_unchecked = len(seen) != len(DECK)
    if len(seen) == len(DECK):
        log.note("deck_check", deck=hands.against_a_deck(seen))


def flag_unchecked_stub(round_: Round, alarms: Alarms) -> None:
    """A card that was no part of a count may have come from the next round's deck."""
    if round_.deal.stub_unchecked:
        round_.deal.stub_unchecked = False
        flag_early_card(alarms)


def burn_loose_cards(round_: Round) -> None:
    deal = round_.deal
    deal.burned, deal.extra, deal.waiting = deal.burned + deal.extra + deal.waiting, [], []


def replace_card(round_: Round, index: int, card: str) -> None:
    _overwrite(round_, index, card)
    if round_.revealed:  # before that, comparing it with the other cards would give one away
        mark_duplicates_unread(round_, index)
    elif round_.deal.count == "passed":  # on a card that was not the felt's
        count.doubt(round_)


def mark_duplicates_unread(round_: Round, index: int) -> None:
    """Trust this card over any other reading of it in the deal."""
    cards = round_.deal.cards
    for at, other in enumerate(cards):
        if other is not None and other == cards[index] and at != index:
            _overwrite(round_, at, None)


def _overwrite(round_: Round, index: int, card: str | None) -> None:
    deal = round_.deal
    deal.as_read.setdefault(index, deal.cards[index])
    deal.cards[index] = card
