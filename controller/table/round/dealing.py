"""Cards leaving the shoe. Each waits its turn, and is dealt once play is running."""

from typing import Final

from controller.poker.cards import DECK
from controller.table.events import CardDrawn
from controller.table.recorder import Recorder
from controller.table.round import hands
from controller.table.state import Alarm, Round
from controller.table.supervision.alarms import Alarms

MAX_LOOSE_CARDS: Final = 3 * len(DECK)
"""A bound on each pile, which only a shoe that has gone wild could reach."""


def add_to_pile(pile: list[str | None], card: str | None) -> None:
    if len(pile) < MAX_LOOSE_CARDS:
        pile.append(card)


def queue_card(round_: Round, command: CardDrawn) -> None:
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
    deal = round_.deal
    card = deal.waiting[0] if deal.waiting else None
    return card is not None and (card in deal.cards or card in deal.burned or card in deal.stub)


def drop_duplicate(round_: Round, alarms: Alarms, log: Recorder) -> None:
    card = round_.deal.waiting.pop(0)
    alarms.raise_(Alarm("duplicate_card", holds=True))
    log.note("dropped", detail=card or "")


def deal_card(round_: Round, log: Recorder) -> None:
    _place(round_, log, round_.deal.waiting.pop(0))


def count_missed_card(round_: Round, log: Recorder) -> None:
    _place(round_, log, None)


def _place(round_: Round, log: Recorder, card: str | None) -> None:
    round_.deal.cards.append(card)
    round_.deal.drawn_ms.append(log.moment.wall_ms - round_.started_ms)


def burn_extra_card(round_: Round, alarms: Alarms) -> None:
    add_to_pile(round_.deal.burned, round_.deal.waiting.pop(0))
    alarms.raise_(Alarm("extra_card", holds=True))


def count_stub_card(round_: Round, log: Recorder) -> None:
    add_to_pile(round_.deal.stub, round_.deal.waiting.pop(0))
    seen = hands.seen_in(round_)
    if len(seen) == len(DECK):
        log.note("deck_check", detail=hands.deck_summary(hands.against_a_deck(seen)))


def burn_waiting_cards(round_: Round) -> None:
    deal = round_.deal
    deal.burned, deal.waiting = deal.burned + deal.waiting, []


def replace_card(round_: Round, index: int, card: str) -> None:
    round_.deal.cards[index] = card
    # Before REVEAL, comparing it with the other cards would give one of them away.
    if round_.revealed:
        mark_duplicates_unread(round_, index)


def mark_duplicates_unread(round_: Round, index: int) -> None:
    """Trust this card over any other reading of it in the deal."""
    cards = round_.deal.cards
    card = cards[index]
    cards[:] = [None if other == card and at != index else other for at, other in enumerate(cards)]
