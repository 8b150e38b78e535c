"""Check that each award has had one slip at a time, and that those which stand are the awards."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from controller.bets.hand_pay import HandPay, hand_pays, may_stand, slip_number
from controller.bets.results import SeatResult
from controller.journal.store.source import Stored
from controller.table.records import Fact, RoundPlayed, SlipCancelled, SlipIssued
from controller.table.state import TableState


@dataclass
class _Round:
    issued: list[SlipIssued] = field(default_factory=list)
    standing: dict[str, HandPay] = field(default_factory=dict)
    seats: tuple[SeatResult, ...] = ()
    needs_slips: bool = True


class SlipAudit:
    def __init__(self) -> None:
        self._rounds: defaultdict[int, _Round] = defaultdict(_Round)
        """Only those that have had an award or a slip."""

    def check(self, stored: Stored[Fact], *, by_first_release: bool) -> Iterator[str]:
        fact, number = stored.fact, stored.round or 0
        if isinstance(fact, SlipIssued):
            yield from self._issued(number, fact)
        elif isinstance(fact, SlipCancelled):
            if self._rounds[number].standing.pop(fact.number, None) is None:
                yield f"slip {fact.number} is cancelled, but did not stand"
        elif isinstance(fact, RoundPlayed) and (number in self._rounds or hand_pays(fact.seats)):
            round_ = self._rounds[number]
            round_.seats, round_.needs_slips = fact.seats, not by_first_release

    def _issued(self, number: int, slip: SlipIssued) -> Iterator[str]:
        round_ = self._rounds[number]
        # A table may have been renamed, so its part of the number is not checked.
        if not slip.number.endswith(
            slip_number("", number, slip.round_id, len(round_.issued) + 1, slip.pay)
        ):
            yield f"slip {slip.number} does not have its award's number"
        earlier = tuple(each.number for each in round_.issued if slip.pay.succeeds(each.pay))
        if any(each in round_.standing for each in earlier):
            yield f"slip {slip.number} is for an award that has one"
        if slip.cancels != earlier:
            yield f"slip {slip.number} does not name the slips that it cancels"
        round_.issued.append(slip)
        round_.standing[slip.number] = slip.pay

    def at_the_end(self, state: TableState | None) -> Iterator[tuple[int, str]]:
        """A round that is still open may have moved on since its record."""
        in_hand = (state.rounds.current, *state.rounds.open) if state else ()
        still_open = {round_.number for round_ in in_hand if round_}
        for number, round_ in self._rounds.items():
            if number in still_open:
                continue
            for slip, pay in round_.standing.items():
                if not may_stand(pay, round_.seats):
                    yield number, f"slip {slip} stands, but its award does not"
            if round_.needs_slips or round_.issued:
                for pay in hand_pays(round_.seats):
                    if pay not in round_.standing.values():
                        yield number, f"seat {pay.seat}'s award from {pay.source} has no slip"
