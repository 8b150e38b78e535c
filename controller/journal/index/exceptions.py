"""The exceptions list: each ruling or touched bet, and who was dealing."""

from collections.abc import Mapping
from itertools import islice
from typing import Final, Literal, get_args

from msgspec import Struct, structs

from controller.bets.main_game import net_on
from controller.journal.store.source import RecordSource, Stored
from controller.money import Cents
from controller.settings.model import Game
from controller.table import actions
from controller.table.records import (
    AnteCorrected,
    BetsReturned,
    BetTouched,
    Fact,
    PrizeConfirmed,
    RoundPlayed,
    RulesAdopted,
    Supervised,
)

ExceptionKind = Literal[
    "void", "amendment", "late_amount", "touched_bet", "misdeal", "keyed_hand", "override",
    "meter_adjustment", "rules_change",
]  # fmt: skip
KINDS: Final[tuple[ExceptionKind, ...]] = get_args(ExceptionKind)

_ACTIONS: Final[Mapping[type[actions.Action], ExceptionKind | None]] = {
    actions.VoidHand: "void",
    actions.VoidRound: "void",
    actions.AmendLastRound: "amendment",
    **dict.fromkeys(get_args(actions.CorrectStake)),  # their `AnteCorrected` says more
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


class ExceptionRecord(Struct, frozen=True, array_like=True):
    """An exception that is not yet in words."""

    seq: int
    at_ms: int
    round: int | None
    kind: ExceptionKind
    dealer: str
    fact: Fact


def is_correction(fact: Fact) -> bool:
    """Whether someone overruled the sensors, the shoe, a result, the meter or a control."""
    if isinstance(fact, Supervised):
        return fact.action.correction
    if isinstance(fact, PrizeConfirmed):
        return fact.alone
    return isinstance(fact, (AnteCorrected, BetsReturned))


def note(records: RecordSource, stored: Stored[Fact]) -> ExceptionRecord | None:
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
    return ExceptionRecord(stored.seq, stored.at_ms, stored.round, kind, dealer, fact)


def _kind(fact: Fact) -> ExceptionKind | None:
    if isinstance(fact, RulesAdopted):
        return "rules_change" if fact.number > 1 else None
    if isinstance(fact, AnteCorrected) and fact.late:
        return "late_amount"
    if isinstance(fact, BetTouched):
        return "touched_bet"
    if isinstance(fact, Supervised) and type(fact.action) in _ACTIONS:
        return _ACTIONS[type(fact.action)]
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
