"""The two rulings that move the later cards of a miscounted deal back into place.

Each shows the dealer another up card, so a round may have only one.
"""

from controller.bets.deal_order import HAND_SIZE, WRONG_SIZES
from controller.table.actions import DropUnreadCard, MiscountedHand
from controller.table.alarms import Alarms
from controller.table.events import Actor, RefusedError
from controller.table.recorder import Recorder
from controller.table.round import count, hands
from controller.table.state import Holds, Round
from controller.table.supervision.holds import resume


def has_had_no_ruling(round_: Round) -> bool:
    return not round_.deal.ruled


def is_dealt_in_packets(round_: Round) -> bool:
    return round_.game.rules.deal == "packets"


def _readings(round_: Round) -> list[str | None]:
    """What the shoe read, in order. Any correction was made to cards that were out of place."""
    deal = round_.deal
    return [*(deal.as_read.get(at, card) for at, card in enumerate(deal.cards)), *deal.extra]


def lone_unread_card(round_: Round) -> tuple[int, int] | None:
    """With two, nobody could say which was the noise."""
    readings = _readings(round_)
    if readings.count(None) != 1 or readings.index(None) >= len(round_.deal.cards):
        return None
    return hands.place_of(round_, readings.index(None))


def require_possible_packet(round_: Round, command: MiscountedHand) -> None:
    if command.seat not in round_.wagers:
        raise RefusedError("no_such_seat", seat=command.seat)
    if command.cards not in WRONG_SIZES:
        raise RefusedError("not_a_miscount")
    if hands.card_index(round_, command.seat, 1) + command.cards > len(_readings(round_)):
        raise RefusedError("too_few_cards")
    _require_cards_for_all(round_, spare=command.cards - HAND_SIZE)


def require_lone_unread_card(round_: Round, command: DropUnreadCard) -> None:
    if (command.seat, command.position) != lone_unread_card(round_):
        raise RefusedError("not_unread")
    _require_cards_for_all(round_, spare=1)


def _require_cards_for_all(round_: Round, spare: int) -> None:
    """Once the hands are turned over, no more can be dealt."""
    if round_.revealed and len(_readings(round_)) - spare < hands.cards_needed(round_):
        raise RefusedError("too_few_cards")


def resize_packet(round_: Round, command: MiscountedHand) -> None:
    """The void hand keeps five places: any more cards are burned, and any fewer are unread."""
    start = hands.card_index(round_, command.seat, 1)
    kept, end = start + min(command.cards, HAND_SIZE), start + command.cards
    round_.deal.burned += _readings(round_)[kept:end]
    _splice(round_, slice(kept, end), blanks=start + HAND_SIZE - kept)


def drop_unread_card(round_: Round) -> None:
    index = _readings(round_).index(None)
    _splice(round_, slice(index, index + 1), blanks=0)


def _splice(round_: Round, part: slice, blanks: int) -> None:
    deal, readings, needed = round_.deal, _readings(round_), hands.cards_needed(round_)
    deal.readings = list(zip(deal.drawn_ms, readings, strict=False))
    readings[part] = [None] * blanks
    deal.drawn_ms[part] = [max(deal.drawn_ms[: part.start], default=0)] * blanks
    deal.cards, deal.extra, deal.as_read = readings[:needed], readings[needed:], {}
    deal.blanks = list(range(part.start, part.start + blanks))
    deal.ruled, deal.stalled = True, False
    count.doubt(round_)


def ask_again(holds: Holds, alarms: Alarms, log: Recorder, actor: Actor) -> None:
    alarms.clear(alarms.named("extra_card"), actor.by)
    resume(holds, log, actor)
