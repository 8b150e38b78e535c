"""Puts lost postings back on top of the chain as it stands. Nothing is deleted or rewritten.

Shares that were priced after the loss and not confirmed are withdrawn first and priced again last.
In between, each lost round is posted as it was last answered, in the order in which it was made.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from msgspec import structs

from controller.jackpot.claims import Answer, Claim, Request
from controller.jackpot.ledger import Balances, Entry
from controller.jackpot.meter import JackpotCalculation, Stakes, work_out
from controller.link.dealings import Dealing, Dealings, Posting
from controller.link.pool import (
    Held,
    Member,
    Worked,
    append,
    latest,
    read_pool,
    revision_of,
    share_winners,
    work,
)
from controller.link.terms import Terms, add_terms, read_terms
from controller.money import NO_MICROCENTS, Cents, Currency, Microcents, microcents
from controller.names import MAIN
from controller.settings.model import JackpotRules

if TYPE_CHECKING:
    from controller.link.database import Database


class Lost(NamedTuple):
    member: Member
    dealing: Dealing
    answers: list[Answer]
    """Those that the pool no longer holds. Only the last is put back."""


@dataclass
class Recorded:
    """The little of one table's records that a repair needs."""

    member: Member
    lost: dict[str, Lost] = field(default_factory=dict)
    standing_shares: set[str] = field(default_factory=set)
    repaired: set[int] = field(default_factory=set)
    """The old numbers of postings that an earlier repair put back."""
    unsent_terms: Terms | None = None
    """Those of its first round that has never reached the pool."""

    def take(self, dealings: Dealings, held: dict[str, Posting]) -> None:
        """Add one copy. Give the oldest first."""
        for key, dealing in dealings.lost(held).items():
            known = self.lost.get(key)
            if not known or revision_of(known.dealing.request) <= revision_of(dealing.request):
                self.lost[key] = Lost(self.member, dealing, dealing.lost_answers(held.get(key)))
        by_key = dealings.by_key()
        self.standing_shares |= {key for key, each in by_key.items() if each.share_stands}
        for key in (key for key, each in held.items() if each.by_repair and key in by_key):
            self.repaired |= {answer.posting for answer in by_key[key].answers}
        unsent = (each for key, each in by_key.items() if not each.answers and key not in held)
        self.unsent_terms = next((each.terms for each in unsent), None)


class Share(NamedTuple):
    """A share of the meter that was priced after the loss."""

    table: str
    round: int
    seat: int
    was: Cents
    now: Cents | None
    """None if it stands, since it may have been paid."""


@dataclass
class Repair:
    currency: Currency
    meter: Microcents = NO_MICROCENTS
    put_back: Counter[str] = field(default_factory=Counter)
    """How many rounds and adjustments, by table."""
    top_up: Microcents = NO_MICROCENTS
    """The deficit: what the house has added, beyond the reseeds that those rounds had."""
    shares: list[Share] = field(default_factory=list)
    unaccounted: int = 0
    """Lost postings that a table heard of, and that are in no table's records."""
    waived: list[str] = field(default_factory=list)


def put_back(
    database: "Database",
    tables: list[Recorded],
    resent: Collection[str],
    timeline: int,
    heard_of: int,
) -> Repair:
    """`heard_of` is the highest number of a lost posting. The caller holds the pool's lock."""
    book = _Book(database, timeline)
    lost = [each for table in tables for each in table.lost.values()]
    lost.sort(key=lambda each: (each.answers[0].at_ms, each.answers[0].posting))
    numbers = {answer.posting for each in lost for answer in each.answers} - {0}
    first = min([book.now.mark.posting + 1, *numbers])
    done = Repair(read_terms(database, book.now.terms).currency)
    done.unaccounted = len(
        set(range(first, heard_of + 1)).difference(numbers, *(each.repaired for each in tables))
    )

    to_price: list[tuple[Member, Held]] = []
    for table, held in _priced_since(database, tables, lost, first):
        if table.member.identity in resent and held.request.key not in table.standing_shares:
            to_price.append((table.member, held))
        else:
            done.shares += book.shares(table.member, held, None)
    for member, held in reversed(to_price):
        book.withdraw(member, held)
    for each in lost:  # money that was given back goes in first, or it would look like a deficit
        was = book.held(each.member, each.dealing.request.key)
        if was and was.shares and was.answer.awards != each.answers[-1].awards:
            book.withdraw(each.member, was)
    for each in lost:
        done.top_up = Microcents(done.top_up + book.put_back(each))
        done.put_back[each.member.name] += 1
    for member, held in to_price:
        done.shares += book.shares(member, held, book.price_again(member, held.request))
    for table in tables:
        if table.unsent_terms:
            book.price_next_by(table.member, table.unsent_terms)
    done.meter = book.now.pool.meter
    return done


def _priced_since(
    database: "Database", tables: list[Recorded], lost: list[Lost], first: int
) -> Iterator[tuple[Recorded, Held]]:
    """The shares that the server priced without the lost postings, oldest first."""
    if not lost:
        return
    by_identity = {table.member.identity: table for table in tables}
    # By time too, since the very first lost postings may be a waived table's.
    for identity, key in database.rows(
        """
        SELECT identity, key FROM postings
        WHERE number IN (SELECT first FROM postings WHERE shares)
            AND (number >= %(first)s OR at > to_timestamp(%(lost_ms)s / 1000.0))
            AND (repair IS NULL OR retake > 0)
        GROUP BY identity, key ORDER BY min(number)
        """,
        first=first,
        lost_ms=lost[0].answers[0].at_ms,
    ):
        table, held = by_identity.get(identity), latest(database, identity, key)
        if table and key not in table.lost and held and held.shares:
            yield table, held


class _Book:
    """The pool, while a repair posts to it."""

    def __init__(self, database: "Database", timeline: int) -> None:
        self._database = database
        self._timeline = timeline
        self._withdrawn: dict[tuple[str, str], Held] = {}
        self.now = read_pool(database)
        self._terms = {
            number: read_terms(database, number)
            for (number,) in database.rows("SELECT number FROM terms ORDER BY number DESC")
        }

    def held(self, member: Member, key: str) -> Held | None:
        withdrawn = self._withdrawn.get((member.identity, key))
        return withdrawn or latest(self._database, member.identity, key)

    def withdraw(self, member: Member, held: Held) -> None:
        """Void a round, so that its next posting starts afresh."""
        assert isinstance(held.request, Claim)
        void = structs.replace(held.request, stakes=Stakes(), pending=())
        worked = work(self.now.pool, self._terms[held.terms].jackpot, void, held.working)
        voided = self._append(member, held.terms, void, held, worked)
        self._withdrawn[member.identity, void.key] = structs.replace(voided, working=None)

    def price_again(self, member: Member, request: Request) -> Held:
        voided = self._withdrawn[member.identity, request.key]
        worked = work(self.now.pool, self._terms[voided.terms].jackpot, request)
        return self._append(member, voided.terms, request, voided, worked)

    def put_back(self, lost: Lost) -> int:
        """Post a round with the awards that it had, and give the deficit that this leaves."""
        answer = lost.answers[-1]
        request = answer.claim or lost.dealing.request
        held = self.held(lost.member, request.key)
        terms = held.terms if held else self._number(lost.dealing.terms)
        earlier = held.working if held else None
        worked = _as_answered(self.now.pool, self._terms[terms].jackpot, request, earlier, answer)
        self._append(lost.member, terms, request, held, worked, answer.at_ms)
        reseeds = _top_ups(worked.working.entries if worked.working else ())
        return _top_ups(worked.entries) - reseeds + _top_ups(earlier.entries if earlier else ())

    def price_next_by(self, member: Member, terms: Terms) -> None:
        """The pool may have lost the change of settings under which unsent rounds were played."""
        self._database.rows(
            "UPDATE members SET terms = %(terms)s WHERE number = %(number)s",
            terms=self._number(terms),
            number=member.number,
        )

    def shares(self, member: Member, was: Held, now: Held | None) -> list[Share]:
        claim = was.request
        assert isinstance(claim, Claim)
        return [
            Share(
                member.name,
                claim.round,
                seat,
                was.answer.awards[seat],
                now.answer.awards[seat] if now else None,
            )
            for seat in share_winners(claim, self._terms[was.terms].jackpot)
        ]

    def _number(self, terms: Terms) -> int:
        number = next((number for number, each in self._terms.items() if each == terms), None)
        if number is None:
            number = add_terms(self._database, terms, "link repair")
            self._terms[number] = terms
        return number

    def _append(
        self,
        member: Member,
        terms: int,
        request: Request,
        earlier: Held | None,
        worked: Worked,
        at_ms: int | None = None,
    ) -> Held:
        held, self.now = append(
            self._database,
            self.now,
            structs.replace(member, terms=terms),
            request,
            earlier,
            self._terms[terms].jackpot,
            worked,
            repair=self._timeline,
            at_ms=at_ms,
        )
        return held


def _as_answered(
    pool: Balances,
    rules: JackpotRules,
    request: Request,
    earlier: JackpotCalculation | None,
    answer: Answer,
) -> Worked:
    worked = work(pool, rules, request, earlier)
    if not isinstance(request, Claim) or not worked.working:
        return worked
    if worked.working.awards == answer.awards:
        return worked
    # Price it from the balances that it first met, and post that to the pool as it is now.
    opening = answer.opening or _opening_that_paid(pool, rules, request.stakes, answer)
    start = JackpotCalculation(opening, earlier.entries if earlier else (), {}, Balances())
    return work(pool.with_floor(microcents(rules.seed)), rules, request, start)


def _opening_that_paid(
    pool: Balances, rules: JackpotRules, stakes: Stakes, answer: Answer
) -> Balances:
    """Journal format 1 did not record the opening, so find the least meter that paid as much."""

    def opening(meter: int) -> Balances:
        return pool.post([Entry("adjustment", Microcents(meter - pool.meter))])

    def paid(meter: int) -> int:
        return sum(work_out(opening(meter), rules.meters[MAIN], stakes).awards.values())

    awarded: int = sum(answer.awards.values())
    return opening(bisect_left(range(2**63 - 1), awarded, key=paid))


def _top_ups(entries: Iterable[Entry]) -> int:
    return sum(entry.meter for entry in entries if entry.kind == "top_up")
