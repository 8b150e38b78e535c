"""A round's cards as the shoe read them, before anyone put them right."""

from collections import Counter

from controller.bets.deal_order import positions
from controller.journal.legacy.english_notes import with_facts
from controller.names import DEALER
from controller.settings.model import Rules
from controller.table.records import Note, RoundPlayed


def readings(first: RoundPlayed, rules: Rules) -> list[tuple[int, str | None]]:
    """When each card of the deal was drawn, and what it was read as.

    A deal that a ruling rearranged has them on record. Any other still lies as it was drawn.
    """
    if first.manual:
        return []
    if first.readings:
        return list(first.readings)
    return list(zip(first.drawn_ms, _before_corrections(first, rules), strict=True))


def extra_cards(first: RoundPlayed, rules: Rules) -> list[str | None]:
    """Those that were burned, and are not among the `readings`."""
    burned = first.burned[rules.burn :]
    return list((Counter(burned) - Counter(card for _, card in first.readings)).elements())


def _before_corrections(first: RoundPlayed, rules: Rules) -> list[str | None]:
    hands = {DEALER: first.dealer.cards} | {seat.seat: seat.cards for seat in first.seats}
    places = positions((seat.seat for seat in first.seats), rules)
    read = dict(enumerate(first.burned[: rules.burn]))
    for hand, cards in hands.items():
        read.update(zip(places[hand], cards, strict=False))
    for note in reversed(first.timeline):
        if change := with_facts(note).change:
            read[places[note.seat][change.position - 1]] = change.was
    deal = [read.get(index) for index in range(len(first.drawn_ms))]
    for hand, indexes in places.items():
        for index in indexes:
            if index < len(deal) and deal[index] is None and not _was_missed(first, index):
                deal[index] = _displaced(first.timeline, hand, deal)
    return deal


def _was_missed(first: RoundPlayed, index: int) -> bool:
    at = first.drawn_ms[index], "count_missed_card"
    return any((note.after_ms, note.detail) == at for note in first.timeline)


def _displaced(timeline: tuple[Note, ...], hand: int, deal: list[str | None]) -> str | None:
    """A reading is struck out when its card is supplied elsewhere, and only then is it missed."""
    supplied = None
    for note in timeline:
        if (note.kind, note.seat, note.detail) == ("alarm", hand, "unread_card"):
            break
        if (change := with_facts(note).change) and change.now not in deal:
            supplied = change.now
    else:
        return None
    return supplied
