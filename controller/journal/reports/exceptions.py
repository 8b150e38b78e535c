"""The exceptions list: each ruling or touched bet, and who was dealing."""

from collections.abc import Mapping
from datetime import date
from itertools import islice
from typing import TYPE_CHECKING, Final, Literal, get_args

from msgspec import Struct, structs

from controller.bets.main_game import net_on
from controller.journal.reports.wording import is_correction, line, rules_line
from controller.journal.store.source import RecordSource, Stored
from controller.locales import Translator
from controller.money import Cents
from controller.settings.model import Game
from controller.table import actions
from controller.table.records import (
    AnteCorrected,
    BetTouched,
    Fact,
    RoundPlayed,
    RulesAdopted,
    Supervised,
)

if TYPE_CHECKING:
    from controller.journal.reports.book import Book

Kind = Literal[
    "void", "amendment", "late_amount", "touched_bet", "misdeal", "keyed_hand", "override",
    "meter_adjustment", "rules_change",
]  # fmt: skip
KINDS: Final[tuple[Kind, ...]] = get_args(Kind)

_ACTIONS: Final[Mapping[type[actions.Action], Kind | None]] = {
    actions.VoidHand: "void",
    actions.VoidRound: "void",
    actions.AmendLastRound: "amendment",
    actions.CorrectAnte: None,  # their `AnteCorrected` says more
    actions.CorrectBonus: None,
    actions.ApproveAlone: None,  # and so does its `PrizeConfirmed`
    actions.MiscountedHand: "misdeal",
    actions.DropUnreadCard: "misdeal",
    actions.KeyInHand: "keyed_hand",
    actions.SetLimits: "rules_change",
    actions.PlayWithoutShoe: "rules_change",
    actions.PlayWithShoe: "rules_change",
    actions.CloseLevel: "meter_adjustment",
    actions.AdjustMeter: "meter_adjustment",
    actions.JoinPool: "meter_adjustment",
    actions.LeavePool: "meter_adjustment",
}
"""Any other correction is an override."""


class Noted(Struct, frozen=True, array_like=True):
    """An exception that is not yet in words."""

    seq: int
    at_ms: int
    round: int | None
    kind: Kind
    dealer: str
    fact: Fact


class ExceptionLine(Struct, frozen=True):
    table: str
    journal: str
    """Which of that table's data folders, since each numbers its own records and rounds."""
    record: int
    day: date
    at: str
    round: int | None
    seat: int | None
    kind: Kind
    text: str
    dealer: str
    supervisor: str
    """Empty for the key alone, and for what needs no supervisor."""
    reason: str
    payout_change: str | None
    """How much more the player got because of a late amount, if both amounts are known."""


def note(records: RecordSource, stored: Stored[Fact]) -> Noted | None:
    """None unless the record is an exception."""
    fact, kind = stored.fact, _kind(stored.fact)
    if kind is None or (
        isinstance(fact, RulesAdopted) and _only_follows_limits(records, stored.seq)
    ):
        return None
    played = _round_after(records, stored)
    if played and isinstance(fact, AnteCorrected) and fact.late and fact.net_now is None:
        fact = _with_nets(fact, played, records.game(played.rules))
    dealer = played.dealer_name if played else _dealer_on_duty(records, stored.seq)
    return Noted(stored.seq, stored.at_ms, stored.round, kind, dealer, fact)


def word(noted: Noted, book: "Book", day: date, say: Translator) -> ExceptionLine:
    records, calendar = book.records, book.calendar
    fact, change = noted.fact, None
    stored = Stored(noted.seq, noted.at_ms, noted.round, fact, b"")
    if isinstance(fact, RulesAdopted):
        said = rules_line(stored.of(fact), records, say, calendar)
    else:
        said = line(stored, say, calendar)
    if isinstance(fact, AnteCorrected) and fact.net_was is not None and fact.net_now is not None:
        change = say.currency.text(Cents(fact.net_now - fact.net_was))
    return ExceptionLine(
        table=book.table,
        journal=book.journal,
        record=noted.seq,
        day=day,
        at=said.at,
        round=noted.round,
        seat=getattr(fact.action if isinstance(fact, Supervised) else fact, "seat", 0) or None,
        kind=noted.kind,
        text=said.text,
        dealer=noted.dealer,
        supervisor=said.by,
        reason=said.reason,
        payout_change=change,
    )


def _kind(fact: Fact) -> Kind | None:
    match fact:
        case RulesAdopted(number=number):
            return "rules_change" if number > 1 else None
        case AnteCorrected(late=True):
            return "late_amount"
        case BetTouched():
            return "touched_bet"
        case Supervised(action=action) if type(action) in _ACTIONS:
            return _ACTIONS[type(action)]
    return "override" if is_correction(fact) else None


def _only_follows_limits(records: RecordSource, seq: int) -> bool:
    """A supervisor's limits come in as new rules, and are listed as the order that set them."""
    now, before = islice(records.newest(RulesAdopted, seq), 2)
    was = before.fact.game
    return any(
        now.fact.game
        == structs.replace(was, rules=structs.replace(was.rules, **structs.asdict(order)))
        for each in records.each(Supervised, before.seq, seq)
        if isinstance(order := each.fact.action, actions.SetLimits)
    )


def _round_after(records: RecordSource, stored: Stored[Fact]) -> RoundPlayed | None:
    """A record's round as it next finished, so that a later amendment changes no exception."""
    rows = records.select_round(stored.round, 0, "round") if stored.round else []
    chosen = [row for row in rows if row.seq > stored.seq][:1] or rows[-1:]
    return records.typed(chosen[0], RoundPlayed).fact if chosen else None


def _with_nets(fact: AnteCorrected, played: RoundPlayed, game: Game) -> AnteCorrected:
    """Before REVEAL the record could not say what the hand pays on each amount."""
    seats = {seat.seat: seat for seat in played.seats}

    def net(amount: Cents | None) -> Cents | None:
        if fact.bet == "ante":
            return net_on(game.rules, seats, fact.seat, amount)
        side = seats[fact.seat].side_results[fact.bet]
        is_settled = side.net_stakes or seats[fact.seat].outcome == "void"
        return Cents(amount * side.net_stakes) if amount and is_settled else None

    seat = seats.get(fact.seat)
    if seat is None or fact.bet not in ("ante", *seat.side_results):
        return fact
    return structs.replace(fact, net_was=net(fact.was), net_now=net(fact.now))


def _dealer_on_duty(records: RecordSource, seq: int) -> str:
    played = records.last_ending(seq)
    dealer = played.fact.dealer_name if played else ""
    for each in records.each(Supervised, played.seq if played else 0, seq):
        if isinstance(each.fact.action, actions.ChangeDealer):
            dealer = each.fact.action.name
    return dealer
