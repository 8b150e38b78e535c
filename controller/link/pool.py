"""The pool's balances, and the one statement that moves them."""

from typing import TYPE_CHECKING, Final

from msgspec import Struct, json, structs

from controller.jackpot.claims import Adjustment, Answer, Claim, PoolMark, Request
from controller.jackpot.ledger import Balances, Entry
from controller.jackpot.meter import JackpotCalculation, post_adjustment, post_round
from controller.link.errors import MisconfiguredError, OutageError
from controller.money import Microcents
from controller.names import MAIN
from controller.settings.model import JackpotRules

if TYPE_CHECKING:
    from controller.link.database import Database

_READ: Final = """
    SELECT simulated, in_force, coalesce(halt, ''),
           %(posting)s::bigint = 0
           OR EXISTS (SELECT FROM postings WHERE number = %(posting)s AND hash = %(hash)s)
           OR EXISTS (
               SELECT FROM repairs WHERE timeline > %(timeline)s AND %(identity)s = ANY(resent)
           ),
           timeline, posting, coalesce((SELECT hash FROM postings WHERE number = posting), ''),
           meter, reserve, floor, opening, contributions, top_ups, adjustments, prizes
    FROM pool
"""
_READ_LOCKED: Final = _READ + " FOR NO KEY UPDATE"

_LATEST: Final = """
    SELECT request, working, first, terms, retake, shares, meter, number,
           (extract(epoch FROM at) * 1000)::bigint
    FROM postings WHERE identity = %(identity)s AND key = %(key)s
    ORDER BY revision DESC, retake DESC LIMIT 1
"""

_WRITE: Final = """
    WITH previous AS (
        SELECT (SELECT hash FROM postings WHERE number = %(number)s::bigint - 1)
    ), posted AS (
        INSERT INTO postings (number, member, identity, key, revision, retake, first, terms,
                              request, working, meter, bets, reworks, shares, pending, repair,
                              at, hash)
        VALUES (%(number)s, %(member)s, %(identity)s, %(key)s, %(revision)s, %(retake)s, %(first)s,
                %(terms)s, %(request)s, %(working)s, %(meter)s, %(bets)s::integer, %(reworks)s,
                %(shares)s, %(pending)s, %(repair)s,
                coalesce(to_timestamp(%(at_ms)s::bigint / 1000.0), clock_timestamp()),
                chain((TABLE previous), %(number)s, %(identity)s, %(request)s, %(working)s,
                      %(meter)s))
        RETURNING at, hash
    ), entered AS (
        INSERT INTO ledger (posting, line, kind, seat, meter, reserve)
        SELECT %(number)s, line, kind, coalesce(seat, 0), coalesce(meter, 0), coalesce(reserve, 0)
        FROM ROWS FROM (
            json_to_recordset(%(entries)s) AS (kind text, seat int, meter numeric, reserve numeric)
        ) WITH ORDINALITY AS entry (kind, seat, meter, reserve, line)
    ), totalled AS (
        INSERT INTO totals AS total (member, terms, postings, bets, meter, reserve,
                                     contributions, top_ups, adjustments, prizes)
        SELECT %(member)s, %(terms)s, 1, %(bets)s, %(meter)s - meter, %(reserve)s - reserve,
               %(contributions)s - contributions, %(top_ups)s - top_ups,
               %(adjustments)s - adjustments, %(prizes)s - prizes
        FROM pool  -- as it was: no part of a statement sees another's changes
        ON CONFLICT (member, terms) DO UPDATE SET
            postings = total.postings + 1,
            bets = total.bets + excluded.bets,
            meter = total.meter + excluded.meter,
            reserve = total.reserve + excluded.reserve,
            contributions = total.contributions + excluded.contributions,
            top_ups = total.top_ups + excluded.top_ups,
            adjustments = total.adjustments + excluded.adjustments,
            prizes = total.prizes + excluded.prizes
    )
    UPDATE pool SET posting = %(number)s, meter = %(meter)s, reserve = %(reserve)s,
                    floor = %(floor)s, contributions = %(contributions)s, top_ups = %(top_ups)s,
                    adjustments = %(adjustments)s, prizes = %(prizes)s
    FROM posted
    RETURNING hash, (extract(epoch FROM at) * 1000)::bigint,
              pg_notify('studtable', json_build_array(
                  coalesce((TABLE previous), ''), json_build_array(timeline, posting, hash),
                  meter, reserve
              )::text)
"""


class News(Struct, frozen=True, array_like=True):
    """What every table is told of a posting."""

    follows: str
    """The hash of the posting before."""
    mark: PoolMark
    meter: Microcents
    reserve: Microcents


class PoolRow(Struct, frozen=True):
    simulated: bool
    terms: int
    halt: str
    """Empty unless the pool is halted."""
    has_known: bool
    """Whether it has the posting that the reader knew of, or has since been repaired for it."""
    mark: PoolMark
    """Its hash is empty if the reader had to wait for the lock."""
    pool: Balances


class Member(Struct, frozen=True):
    """A table that the pool has admitted."""

    number: int
    name: str
    identity: str
    terms: int
    """The terms under which it last took bets, and so those of any round it has yet to send."""


class Worked(Struct, frozen=True):
    """What a request does to the pool."""

    working: JackpotCalculation | None
    """None for an adjustment."""
    entries: tuple[Entry, ...]
    pool: Balances


class Held(Struct, frozen=True):
    """A request as the pool holds it."""

    request: Request
    working: JackpotCalculation | None
    first: int
    terms: int
    retake: int
    shares: bool
    meter: Microcents
    number: int
    at_ms: int

    @property
    def answer(self) -> Answer:
        return Answer(
            key=self.request.key,
            claim=self.request if isinstance(self.request, Claim) else None,
            awards=self.working.awards if self.working else {},
            meter=self.meter,
            posting=self.number,
            at_ms=self.at_ms,
            opening=self.working.opening if self.working and self.shares else None,
        )


def revision_of(request: Request) -> int:
    return request.revision if isinstance(request, Claim) else 0


def read_pool(
    database: "Database", identity: str = "", known: PoolMark | None = None, *, lock: bool = False
) -> PoolRow:
    row = database.prepared_row(
        _READ_LOCKED if lock else _READ, identity=identity, **structs.asdict(known or PoolMark())
    )
    if not row:
        raise OutageError("its pool is empty, as in the midst of a restore")
    simulated, terms, halt, has_known, *rest = row
    return PoolRow(simulated, terms, halt, has_known, PoolMark(*rest[:3]), Balances(*rest[3:]))


def latest(database: "Database", identity: str, key: str) -> Held | None:
    row = database.prepared_row(_LATEST, identity=identity, key=key)
    if not row:
        return None
    request, working, *rest = row
    return Held(
        decode_request(request), working and json.decode(working, type=JackpotCalculation), *rest
    )


def work(
    pool: Balances, rules: JackpotRules, request: Request, earlier: JackpotCalculation | None = None
) -> Worked:
    """The arithmetic is a lone table's."""
    if isinstance(request, Adjustment):
        return Worked(
            None, *post_adjustment(pool, rules.meters[MAIN], request.meter, request.reserve)
        )
    if unknown := sorted(set(request.stakes.winners.values()) - set(rules.prizes)):
        raise MisconfiguredError(
            f"no prize for {unknown[0]}",
            f"Round {request.round} claims a prize for {unknown[0]}, which this pool does not pay. "
            "Point link.url at the pool that the round was played for.",
        )
    posting = post_round(pool, rules.meters[MAIN], request.stakes, earlier)
    return Worked(posting.calculation, posting.entries, posting.balances)


def append(
    database: "Database",
    now: PoolRow,
    member: Member,
    request: Request,
    earlier: Held | None,
    rules: JackpotRules,
    worked: Worked,
    *,
    repair: int | None = None,
    at_ms: int | None = None,
) -> tuple[Held, PoolRow]:
    """Add a posting under the member's terms. The caller holds the pool's lock."""
    number, revision = now.mark.posting + 1, revision_of(request)
    retake = earlier.retake + 1 if earlier and revision_of(earlier.request) == revision else 0
    first = earlier.first if earlier and earlier.working else number
    shares = bool(share_winners(request, rules))
    digest, posted_ms, _ = database.prepared_row(
        _WRITE,
        number=number,
        member=member.number,
        identity=member.identity,
        key=request.key,
        revision=revision,
        retake=retake,
        first=first,
        terms=member.terms,
        request=_text(request),
        working=_text(worked.working) if worked.working else None,
        bets=bets_of(request) - (bets_of(earlier.request) if earlier else 0),
        reworks=bool(earlier and worked.entries and not repair),
        shares=shares,
        pending=isinstance(request, Claim) and bool(request.pending),
        repair=repair,
        at_ms=at_ms,
        entries=_text(worked.entries),
        **structs.asdict(worked.pool),
    )
    working, meter = worked.working, worked.pool.meter
    return (
        Held(request, working, first, member.terms, retake, shares, meter, number, posted_ms),
        structs.replace(now, mark=PoolMark(now.mark.timeline, number, digest), pool=worked.pool),
    )


def share_winners(request: Request, rules: JackpotRules) -> list[int]:
    """The seats whose prizes depend on what the meter holds."""
    winners = request.stakes.winners if isinstance(request, Claim) else {}
    return [seat for seat, hand in winners.items() if rules.prizes[hand].share_ppm]


def decode_request(text: str) -> Request:
    request: Request = json.decode(text, type=Request)
    return request


def bets_of(request: Request) -> int:
    return request.stakes.bets if isinstance(request, Claim) else 0


def _text(value: object) -> str:
    return json.encode(value).decode()
