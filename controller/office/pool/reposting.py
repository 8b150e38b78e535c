"""Puts lost postings back on top of the chain as it stands. Nothing is deleted or rewritten.

Shares that were priced after the loss and not confirmed are withdrawn first and priced again last.
In between, each lost round is posted as it was last answered, in the order in which it was made.
Every round keeps its draws.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec import structs

from controller.jackpot import levels
from controller.jackpot.claims import Answer, Claim, MeterAnswer, Request
from controller.jackpot.ledger import Balances, Entry
from controller.jackpot.meter import Draws, JackpotCalculation, Stakes, hits, work_out
from controller.jackpot.posting import Calculations, MeterChanges
from controller.link.database import Database
from controller.link.members import move_to_terms
from controller.link.pool import Member, PostedRequest, append, latest, read_pool, revision_of
from controller.link.pricing import is_share, price, prizes, shared_out
from controller.link.terms import Terms, add_terms, read_terms
from controller.money import NO_MICROCENTS, Cents, Currency, Microcents, microcents
from controller.office.pool.levels import enter_moves
from controller.office.pool.recorded_requests import LastPosting, RecordedRequest, RecordedRequests
from controller.settings.model import JackpotRules, MeterRules


class LostRequest(NamedTuple):
    member: Member
    recorded: RecordedRequest
    answers: list[Answer]
    """Those that the pool no longer holds. Only the last is put back."""


@dataclass
class TableRecords:
    """The little of one table's records that a repair needs."""

    member: Member
    lost: dict[str, LostRequest] = field(default_factory=dict)
    standing: dict[str, set[str]] = field(default_factory=dict)
    """By round, the meters whose prices must stand."""
    repaired: set[int] = field(default_factory=set)
    """The old numbers of postings that an earlier repair put back."""
    unsent_terms: Terms | None = None
    """Those of its first round that has never reached the pool."""

    def take(self, requests: RecordedRequests, posted: dict[str, LastPosting]) -> None:
        """Add one copy. Give the oldest first."""
        for key, recorded in requests.lost(posted).items():
            known = self.lost.get(key)
            if not known or revision_of(known.recorded.request) <= revision_of(recorded.request):
                self.lost[key] = LostRequest(
                    self.member, recorded, recorded.lost_answers(posted.get(key))
                )
        by_key = requests.by_key()
        for key, each in by_key.items():
            if each.standing:
                self.standing.setdefault(key, set()).update(each.standing)
        for key in (key for key, each in posted.items() if each.by_repair and key in by_key):
            self.repaired |= {answer.posting for answer in by_key[key].answers}
        unsent = (each for key, each in by_key.items() if not each.answers and key not in posted)
        self.unsent_terms = next((each.terms for each in unsent), None)


class Share(NamedTuple):
    """A share of the meter that was priced after the loss."""

    table: str
    round: int
    seat: int
    meter: str
    was: Cents
    now: Cents | None
    """None if it stands, since it may have been paid."""


@dataclass
class Repair:
    currency: Currency
    meters: dict[str, Microcents] = field(default_factory=dict)
    put_back: Counter[str] = field(default_factory=Counter)
    """How many rounds and adjustments, by table."""
    top_up: Microcents = NO_MICROCENTS
    """The deficit: what the house has added, beyond the reseeds that those rounds had."""
    shares: list[Share] = field(default_factory=list)
    unaccounted: int = 0
    """Lost postings that a table heard of, and that are in no table's records."""
    waived: list[str] = field(default_factory=list)


def put_back(
    database: Database,
    tables: list[TableRecords],
    resent: Collection[str],
    timeline: int,
    heard_of: int,
) -> Repair:
    """`heard_of` is the highest number of a lost posting. The caller holds the pool's lock."""
    pool = _Reposter(database, timeline)
    lost = [each for table in tables for each in table.lost.values()]
    lost.sort(key=lambda each: (each.answers[0].at_ms, each.answers[0].posting))
    numbers = {answer.posting for each in lost for answer in each.answers} - {0}
    first = min([pool.now.mark.posting + 1, *numbers])
    in_force = read_terms(database, pool.now.terms)
    done = Repair(in_force.currency)
    done.unaccounted = len(
        set(range(first, heard_of + 1)).difference(numbers, *(each.repaired for each in tables))
    )

    to_price: list[tuple[Member, PostedRequest, set[str]]] = []
    for table, posted in _priced_since(database, tables, lost, first):
        standing = table.standing.get(posted.request.key, set())
        if table.member.identity in resent and pool.shared_out(posted) - standing:
            to_price.append((table.member, posted, standing))
        else:
            done.shares += pool.shares(table.member, posted, {})
    for member, posted, _ in reversed(to_price):
        pool.withdraw(member, posted)
    for each in lost:  # money that was given back goes in first, or it would look like a deficit
        was = pool.posted(each.member, each.recorded.request.key)
        if was and was.shares and _prices(was.calculations) != each.answers[-1].prices:
            pool.withdraw(each.member, was)
    for each in lost:
        pool.put_back(each)
        done.put_back[each.member.name] += 1
    for member, posted, standing in to_price:
        done.shares += pool.shares(member, posted, pool.price_again(member, posted, standing))
    done.top_up = Microcents(pool.deficit)
    for table in tables:
        if table.unsent_terms:
            pool.price_next_by(table.member, table.unsent_terms)
    done.meters = {name: pool.now.meters[name].meter for name in in_force.jackpot.meters}
    return done


def _priced_since(
    database: Database, tables: list[TableRecords], lost: list[LostRequest], first: int
) -> Iterator[tuple[TableRecords, PostedRequest]]:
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
        table, posted = by_identity.get(identity), latest(database, identity, key)
        if table and key not in table.lost and posted and posted.shares:
            yield table, posted


class _Reposter:
    """Makes a repair's postings, and keeps the pool's balances as they move."""

    def __init__(self, database: Database, timeline: int) -> None:
        self._database = database
        self._timeline = timeline
        self._withdrawn: dict[tuple[str, str], PostedRequest] = {}
        self.deficit = 0
        self.now = read_pool(database)
        self._terms = {
            number: read_terms(database, number)
            for (number,) in database.rows("SELECT number FROM terms ORDER BY number DESC")
        }

    def posted(self, member: Member, key: str) -> PostedRequest | None:
        withdrawn = self._withdrawn.get((member.identity, key))
        return withdrawn or latest(self._database, member.identity, key)

    def withdraw(self, member: Member, posted: PostedRequest) -> None:
        """Undo a round, even the reset after a hit, so that its next posting starts afresh."""
        assert isinstance(posted.request, Claim)
        void = structs.replace(posted.request, stakes=Stakes(), pending=(), confirmed={})
        undrawn = {
            name: structs.replace(each, draws={}) for name, each in posted.calculations.items()
        }
        changes = price(self.now.meters, self._terms[posted.terms].jackpot, void, undrawn)
        voided = self._append(member, posted.terms, void, posted, changes)
        self._withdrawn[member.identity, void.key] = structs.replace(voided, calculations={})

    def shared_out(self, posted: PostedRequest) -> set[str]:
        return shared_out(posted.request, posted.calculations, self._terms[posted.terms].jackpot)

    def price_again(self, member: Member, was: PostedRequest, standing: set[str]) -> Calculations:
        """Post a withdrawn round, and give the meters on which its prices were not kept."""
        voided, pool = self._withdrawn[member.identity, was.request.key], self.now.meters
        starts = {
            name: _start(each.opening if name in standing else pool[name], None, each.draws)
            for name, each in was.calculations.items()
            if each.draws or name in standing
        }
        changes = price(pool, self._terms[voided.terms].jackpot, was.request, starts)
        self._append(member, voided.terms, was.request, voided, changes)
        self.deficit += _deficit(changes, {})
        return {name: each for name, each in changes.calculations.items() if name not in standing}

    def put_back(self, lost: LostRequest) -> None:
        """Post a round with the awards that it had."""
        answer = lost.answers[-1]
        request = answer.claim or answer.adjustment or lost.recorded.request
        posted = self.posted(lost.member, request.key)
        terms = posted.terms if posted else self._number(lost.recorded.terms)
        earlier = posted.calculations if posted else {}
        changes = _as_answered(
            self.now.meters, self._terms[terms].jackpot, request, earlier, answer
        )
        self._append(lost.member, terms, request, posted, changes, answer.at_ms)
        self.deficit += _deficit(changes, earlier)

    def price_next_by(self, member: Member, terms: Terms) -> None:
        """The pool may have lost the change of settings under which unsent rounds were played."""
        move_to_terms(self._database, member, self._number(terms))

    def shares(self, member: Member, was: PostedRequest, repriced: Calculations) -> list[Share]:
        claim = was.request
        assert isinstance(claim, Claim)
        return [
            Share(
                member.name,
                claim.round,
                prize.seat,
                prize.meter,
                prize.amount,
                repriced[prize.meter].awards[prize.seat] if prize.meter in repriced else None,
            )
            for prize in prizes(claim, was.calculations)
            if is_share(prize, self._terms[was.terms].jackpot)
        ]

    def _number(self, terms: Terms) -> int:
        number = next((number for number, each in self._terms.items() if each == terms), None)
        if number is None:
            number = add_terms(self._database, terms, "link repair")
            self._terms[number] = terms
            opened = levels.start(self.now.meters, terms.jackpot, self.now.meters)
            self.now = enter_moves(self._database, self.now, opened)
        return number

    def _append(
        self,
        member: Member,
        terms: int,
        request: Request,
        earlier: PostedRequest | None,
        changes: MeterChanges,
        at_ms: int | None = None,
    ) -> PostedRequest:
        posted, self.now = append(
            self._database,
            self.now,
            structs.replace(member, terms=terms),
            request,
            earlier,
            self._terms[terms].jackpot,
            changes,
            repair=self._timeline,
            at_ms=at_ms,
        )
        return posted


def _prices(calculations: Calculations) -> dict[str, dict[int, Cents]]:
    return {name: each.awards for name, each in calculations.items()}


def _start(
    opening: Balances, earlier: JackpotCalculation | None, draws: Draws
) -> JackpotCalculation:
    """A stand-in for a round's earlier posting, which makes `price` begin from this opening."""
    return JackpotCalculation(opening, earlier.entries if earlier else (), {}, Balances(), draws)


def _as_answered(
    pool: dict[str, Balances],
    rules: JackpotRules,
    request: Request,
    earlier: Calculations,
    answer: Answer,
) -> MeterChanges:
    if not isinstance(request, Claim):
        return price(pool, rules, request, earlier)
    pool, starts = dict(pool), dict(earlier)
    for name, meter in rules.meters.items():
        told, was = answer.meters[name], earlier.get(name)
        opening = was.opening if was else pool[name]
        if hits(told.draws) or not _pays_as_told(opening, meter, request.stakes, told):
            # Price it from the balances that it first met.
            opening = told.opening or _opening_that_paid(pool[name], meter, request.stakes, told)
            pool[name] = pool[name].with_floor(microcents(meter.seed))
        elif not told.draws:
            continue
        starts[name] = _start(opening, was, told.draws)
    return price(pool, rules, request, starts)


def _pays_as_told(opening: Balances, rules: MeterRules, stakes: Stakes, told: MeterAnswer) -> bool:
    """An award that the house makes up can be the same though the meter's part of it is not."""
    now, then = (work_out(at, rules, stakes) for at in (opening, told.opening or opening))
    taken_now, taken_then = (each.closing.prizes - each.opening.prizes for each in (now, then))
    return now.awards == told.awards and taken_now == taken_then


def _opening_that_paid(
    pool: Balances, rules: MeterRules, stakes: Stakes, answer: MeterAnswer
) -> Balances:
    """Journal format 1 did not record the opening, so find the least meter that paid as much."""

    def opening(meter: int) -> Balances:
        return pool.post([Entry("adjustment", Microcents(meter - pool.meter))])

    def paid(meter: int) -> int:
        return sum(work_out(opening(meter), rules, stakes).awards.values())

    awarded: int = sum(answer.awards.values())
    return opening(bisect_left(range(2**63 - 1), awarded, key=paid))


def _deficit(changes: MeterChanges, earlier: Calculations) -> int:
    """What the house puts in, beyond the reseeds that are the round's own."""
    had, has = ((each.entries for each in one.values()) for one in (earlier, changes.calculations))
    return _top_ups(changes.entries.values()) - _top_ups(has) + _top_ups(had)


def _top_ups(meters: Iterable[Iterable[Entry]]) -> int:
    return sum(entry.meter for entries in meters for entry in entries if entry.kind == "top_up")
