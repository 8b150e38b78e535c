"""What a round can be found by: all that its page shows, in any of its revisions.

The server stores checksums of it, so a change here needs a migration that empties the index.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import Final
from zlib import crc32

from controller.bets.results import SeatResult
from controller.journal.store.source import RecordSource, Stored
from controller.money import Microcents, whole_cents
from controller.names import DEALER, MAX_SEATS
from controller.poker.settlement import RAISE_ANTES
from controller.table.records import AnteCorrected, Fact, Posted, RoundPlayed, SlipIssued

ANY_SEAT: Final = 0

Mark = int | str
"""An amount in cents, a hand's name, `void`, `prize`, or `PLAYED`."""
PLAYED: Final = ""


class RoundMarks:
    """From the records of one round. Its meters and ledger go with the dealer's hand."""

    def __init__(self, records: RecordSource, about: Iterable[Stored[Fact]]) -> None:
        self.dealers: set[str] = set()
        self.seats: dict[int, set[Mark]] = defaultdict(lambda: {PLAYED})
        self.largest = [0] * (MAX_SEATS + 1)
        """The most that was staked, won or lost: at any seat, and then at each."""
        for stored in about:
            match fact := stored.fact:
                case RoundPlayed():
                    self._add_revision(fact, records.game(fact.rules).jackpot.bet)
                case AnteCorrected():
                    self._add_amounts(fact.seat, fact.was, fact.now, fact.net_was, fact.net_now)
                case SlipIssued():
                    self._add_amounts(fact.pay.seat, fact.pay.amount)
                case Posted():
                    moved = (
                        each for entry in fact.entries for each in (entry.meter, entry.reserve)
                    )
                    self._add_to_round(*(whole_cents(Microcents(abs(each))) for each in moved))

    @property
    def terms(self) -> set[int]:
        """What an index keeps. They are checksums, so they only narrow a search."""
        of_every_seat: list[int | str] = [ANY_SEAT, *self.dealers]
        return {
            term(owner, mark)
            for seat, marks in self.seats.items()
            for owner in (seat, *of_every_seat)
            for mark in marks
        }

    def _add_revision(self, played: RoundPlayed, jackpot_stake: int) -> None:
        self.dealers.add(played.dealer_name.replace("\0", ""))  # which PostgreSQL cannot hold
        opening = (whole_cents(each.meter) for each in played.openings.values())
        self._add_to_round(played.dealer.hand, *played.meters.values(), *opening)
        for seat in played.seats:
            self._add_seat(seat, jackpot_stake)

    def _add_seat(self, seat: SeatResult, jackpot_stake: int) -> None:
        marks = self.seats[seat.seat]
        for felt in seat.stakes_on_felt():
            marks.add(felt.hand or PLAYED)
            if felt.net == 0:
                marks.add(0)
            self._add_amounts(seat.seat, felt.amount, felt.net)
        for late in filter(None, (seat.late, *(side.late for side in seat.side_results.values()))):
            self._add_amounts(seat.seat, late.ante, late.net)
        if seat.ante and seat.raised:
            self._add_amounts(seat.seat, RAISE_ANTES * seat.ante)
        if seat.jackpot_bet:
            self._add_amounts(seat.seat, jackpot_stake)
        if seat.awards:
            awarded = (award.amount for award in seat.awards)
            self._add_amounts(seat.seat, seat.jackpot_won, seat.envy, *awarded)
        if seat.outcome == "void":
            marks.add("void")
        if seat.prizes:
            marks.add("prize")

    def _add_amounts(self, seat: int, *amounts: int | None) -> None:
        for amount in map(abs, filter(None, amounts)):
            self.seats[seat].add(amount)
            if amount > self.largest[seat]:
                self.largest[seat] = amount
                self.largest[ANY_SEAT] = max(self.largest)

    def _add_to_round(self, *marks: Mark | None) -> None:
        self.seats[DEALER].update(filter(None, marks))


def texts_showing(amount: int, records: RecordSource) -> tuple[str, ...]:
    """Every round that `RoundMarks` marks with this amount has one of these in a record.

    Cents are stored as they are, or begin a figure in microcents. Only a jackpot stake, a raise
    and a sum of awards are worked out.
    """
    if any(amount == each.game.jackpot.bet for each in records.games()):
        return ("",)
    return f":{amount}", f":-{amount}", f'"ante":{amount // RAISE_ANTES}', '"prize'


def term(owner: int | str, mark: Mark) -> int:
    """The owner is a seat, or a dealer's name."""
    return crc32(ascii((owner, mark)).encode()) >> 1
