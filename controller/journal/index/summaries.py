"""A run of records within one gaming day, added up. Every report is a sum of these.

The server stores them beside its copies, so their JSON is part of its schema: a change
needs a migration that has the copies indexed again.
"""

from collections.abc import Callable, Collection

from msgspec import Struct

from controller.jackpot.ledger import Balances
from controller.journal.days import Calendar
from controller.journal.index.exceptions import ExceptionRecord, note
from controller.journal.index.sums import RoundTally, Sums, Wins, playing_ms
from controller.journal.store.source import BATCH, RecordSource, Stored
from controller.money import Microcents
from controller.poker.hands import HandName
from controller.progress import track
from controller.table.records import (
    ClockChanged,
    Fact,
    LinkChanged,
    Posted,
    RoundPlayed,
    Supervised,
)


class Adjusted(Struct, frozen=True, array_like=True):
    at_ms: int
    meter: str
    amount: Microcents
    """To the meter and its reserve together."""
    by: str
    reason: str


class Unpriced(Struct, frozen=True, array_like=True):
    """A prize that waits for the shared jackpot."""

    dealt_ms: int
    round: int
    seat: int
    hand: HandName | None
    meter: str
    dealer: str


class LinkChange(Struct, frozen=True, array_like=True):
    at_ms: int
    up: bool
    cause: str

    @classmethod
    def of(cls, stored: Stored[LinkChanged]) -> "LinkChange":
        return cls(stored.at_ms, stored.fact.up, stored.fact.cause)


class RecordSummary(Struct, omit_defaults=True):
    first: int
    last: int
    earliest_ms: int
    latest_ms: int
    """As the table's clock gave them."""
    dealers: dict[str, Sums] = {}
    hands: dict[str, dict[int, Sums]] = {}
    """By the dealer's name and then by seat, her own hand being at `DEALER`."""
    moved: dict[str, Balances] = {}
    closing: dict[str, Balances] = {}
    """Of the table's own meters, those that moved."""
    adjustments: list[Adjusted] = []
    exceptions: list[ExceptionRecord] = []
    open_prizes: list[Unpriced] = []
    link_changes: list[LinkChange] = []

    def list_open_prizes(self, played: RoundPlayed) -> None:
        for seat in played.seats:
            for prize in seat.awards:
                if prize.status == "open":
                    hand = played.started_ms, played.number, seat.seat, seat.hand
                    self.open_prizes.append(Unpriced(*hand, prize.source, played.dealer_name))

    def revise(
        self, records: RecordSource, was: Stored[RoundPlayed], now: Stored[RoundPlayed]
    ) -> None:
        tally = RoundTally(records)
        for sign, stored in (-1, was), (1, now):
            tally.count(stored, 0)
            tally.empty_into(self.dealers, self.hands, sign)
        self.open_prizes = [prize for prize in self.open_prizes if prize.round != now.fact.number]
        self.list_open_prizes(now.fact)

    def dealt_by(self, names: Collection[str]) -> "RecordSummary":
        """Without the meters, which are no dealer's."""
        return RecordSummary(
            *(self.first, self.last, self.earliest_ms, self.latest_ms),
            dealers={name: sums for name, sums in self.dealers.items() if name in names},
            hands={name: sums for name, sums in self.hands.items() if name in names},
            exceptions=[each for each in self.exceptions if each.dealer in names],
            open_prizes=[each for each in self.open_prizes if each.dealer in names],
        )


class Summariser:
    """Takes the records after a place in order, and may carry on the summary that ends there."""

    def __init__(
        self, records: RecordSource, after: int, open_: RecordSummary | None = None
    ) -> None:
        self._records = records
        self._tally = RoundTally(records)
        self._calendar = Calendar(records.table)
        self._open = open_
        self._day = self._day_around(open_.latest_ms) if open_ else range(0)
        ended = records.last_ending(after)
        self._ended_ms = ended.at_ms if ended else None
        self.wins = Wins()
        """Of the last round counted."""

    def add(
        self, stored: Stored[Fact], revised: Stored[RoundPlayed] | None = None
    ) -> RecordSummary:
        """Gives the summary that the record is in. A round counts where it first finished."""
        fact, summary = stored.fact, self._summary_for(stored)
        if isinstance(fact, RoundPlayed):
            if not fact.revision:
                took_ms = playing_ms(self._ended_ms, fact.started_ms, stored.at_ms)
                standing = revised or stored.of(fact)
                self.wins = self._tally.count(standing, took_ms)
                summary.list_open_prizes(standing.fact)
                self._ended_ms = stored.at_ms
        elif isinstance(fact, Posted):
            summary.moved[fact.meter] = summary.moved.get(fact.meter, Balances()).post(fact.entries)
            summary.closing[fact.meter] = fact.balances
            if fact.cause not in ("opening", "round", "rework"):
                summary.adjustments.append(self._adjusted(stored, fact))
        elif isinstance(fact, LinkChanged):
            summary.link_changes.append(LinkChange.of(stored.of(fact)))
        elif noted := note(self._records, stored):
            summary.exceptions.append(noted)
        return summary

    def close(self) -> None:
        """Until this, the latest summary lacks the sums of its rounds."""
        if self._open:
            self._tally.empty_into(self._open.dealers, self._open.hands)

    def _summary_for(self, stored: Stored[Fact]) -> RecordSummary:
        summary, at_ms = self._open, stored.at_ms
        # A change of the clock may move the records after it to another day, then or later.
        if summary is None or at_ms not in self._day or isinstance(stored.fact, ClockChanged):
            self.close()
            summary = self._open = RecordSummary(stored.seq, stored.seq, at_ms, at_ms)
            self._day = self._day_around(at_ms)
        summary.last = stored.seq
        if at_ms > summary.latest_ms:
            summary.latest_ms = at_ms
        elif at_ms < summary.earliest_ms:
            summary.earliest_ms = at_ms
        return summary

    def _day_around(self, at_ms: int) -> range:
        day = self._calendar.day_of(at_ms)
        return self._calendar.times(day, day)

    def _adjusted(self, stored: Stored[Fact], posted: Posted) -> Adjusted:
        order = self._records.last(Supervised, stored.seq)
        return Adjusted(
            at_ms=stored.at_ms,
            meter=posted.meter,
            amount=Microcents(sum(entry.meter + entry.reserve for entry in posted.entries)),
            by=order.fact.by if order else "",
            reason=getattr(order and order.fact.action, "reason", ""),
        )


def summarise(
    records: RecordSource,
    places: range,
    also: Callable[[Stored[Fact], Stored[RoundPlayed] | None, Wins], None] | None = None,
) -> list[RecordSummary]:
    """Every round counts as it now stands.

    `also` gets each record, and with a round any later revision and what it won.
    """
    summariser, found = Summariser(records, places.start - 1), {}
    rows = track(records.rows(places.start - 1, places.stop - 1), "Adding up", len(places))
    asked = range(0)
    for stored in map(records.decode, rows):
        fact, revised = stored.fact, None
        if isinstance(fact, RoundPlayed) and not fact.revision:
            if fact.number not in asked:
                amended = records.maybe_amended(asked := range(fact.number, fact.number + BATCH))
            if fact.number in amended:
                revised = records.round(fact.number, after=stored.seq)
        summary = summariser.add(stored, revised)
        found[summary.first] = summary
        if also:
            also(stored, revised, summariser.wins)
    summariser.close()
    return list(found.values())
