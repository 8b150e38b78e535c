"""A run of records within one gaming day, added up. Every report is a sum of these.

The server stores them beside its copies, so their JSON is part of its schema: a change
needs a migration that has the copies indexed again.
"""

from collections.abc import Callable, Collection

from msgspec import Struct

from controller.jackpot.ledger import Balances
from controller.journal.days import Calendar
from controller.journal.index.exceptions import ExceptionRecord, note
from controller.journal.index.sums import RoundSums, Sums, add_to, negated, playing_ms
from controller.journal.store.source import RecordSource, Stored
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

    def count(self, sums: RoundSums, stored: Stored[RoundPlayed], took_ms: int) -> None:
        played, dealer = stored.fact, stored.fact.dealer_name
        whole, hands = self.dealers.setdefault(dealer, {}), self.hands.setdefault(dealer, {})
        sums.add(stored, took_ms, whole, hands)
        self.open_prizes += (
            Unpriced(played.started_ms, played.number, seat.seat, seat.hand, prize.source, dealer)
            for seat in played.seats
            for prize in seat.awards
            if prize.status == "open"
        )

    def revise(
        self, records: RecordSource, was: Stored[RoundPlayed], now: Stored[RoundPlayed]
    ) -> None:
        sums, dealer = RoundSums(records), was.fact.dealer_name
        old = RecordSummary(0, 0, 0, 0)
        old.count(sums, was, 0)
        add_to(self.dealers.setdefault(dealer, {}), negated(old.dealers[dealer]))
        hands = self.hands.setdefault(dealer, {})
        for seat, counted in old.hands[dealer].items():
            add_to(hands.setdefault(seat, {}), negated(counted))
        self.open_prizes = [prize for prize in self.open_prizes if prize.round != now.fact.number]
        self.count(sums, now, 0)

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
        self._sums = RoundSums(records)
        self._calendar = Calendar(records.table)
        self._open = open_
        self._day = self._day_around(open_.latest_ms) if open_ else range(0)
        ended = records.last_ending(after)
        self._ended_ms = ended.at_ms if ended else None

    def add(
        self, stored: Stored[Fact], revised: Stored[RoundPlayed] | None = None
    ) -> RecordSummary:
        """Gives the summary that the record is in. A round counts where it first finished."""
        fact, summary = stored.fact, self._summary_for(stored)
        if isinstance(fact, RoundPlayed):
            if not fact.revision:
                took_ms = playing_ms(self._ended_ms, fact.started_ms, stored.at_ms)
                summary.count(self._sums, revised or stored.of(fact), took_ms)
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

    def _summary_for(self, stored: Stored[Fact]) -> RecordSummary:
        summary, at_ms = self._open, stored.at_ms
        # A change of the clock may move the records after it to another day, then or later.
        if summary is None or at_ms not in self._day or isinstance(stored.fact, ClockChanged):
            summary = self._open = RecordSummary(stored.seq, stored.seq, at_ms, at_ms)
            self._day = self._day_around(at_ms)
        summary.last = stored.seq
        summary.earliest_ms = min(summary.earliest_ms, at_ms)
        summary.latest_ms = max(summary.latest_ms, at_ms)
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
    also: Callable[[Stored[Fact], Stored[RoundPlayed] | None, RecordSummary], None] | None = None,
) -> list[RecordSummary]:
    """Every round counts as it now stands.

    `also` gets each record, any later revision, and the summary as far as that record.
    """
    summariser, found = Summariser(records, places.start - 1), {}
    rows = track(records.rows(places.start - 1, places.stop - 1), "Adding up", len(places))
    for stored in map(records.decode, rows):
        fact, revised = stored.fact, None
        if isinstance(fact, RoundPlayed) and not fact.revision:
            revised = records.round(fact.number, after=stored.seq)
        summary = summariser.add(stored, revised)
        found[summary.first] = summary
        if also:
            also(stored, revised, summary)
    return list(found.values())
