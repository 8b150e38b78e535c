"""The pool's balances, and the one transaction that moves them."""

from typing import TYPE_CHECKING, Final

from msgspec import Struct, json, structs

from controller.jackpot.claims import Adjustment, Answer, Claim, Request
from controller.jackpot.ledger import Balances, Entry
from controller.jackpot.meter import JackpotCalculation, post_adjustment, post_round
from controller.link.errors import MisconfiguredError
from controller.link.terms import read_terms
from controller.money import Microcents
from controller.settings.model import JackpotRules

if TYPE_CHECKING:
    from controller.link.database import Database

_READ: Final = """
    SELECT simulated, terms, posting,
           meter, reserve, floor, opening, contributions, top_ups, adjustments, prizes
    FROM pool
"""

_WRITE: Final = """
    WITH posted AS (
        INSERT INTO postings (number, member, identity, key, revision, first, terms,
                              request, working, meter, bets, reworks, shares, pending)
        VALUES (%(number)s, %(member)s, %(identity)s, %(key)s, %(revision)s, %(first)s, %(terms)s,
                %(request)s, %(working)s, %(meter)s, %(bets)s, %(reworks)s, %(shares)s,
                %(pending)s)
    ), entered AS (
        INSERT INTO ledger (posting, line, kind, seat, meter, reserve)
        SELECT %(number)s, line, kind, coalesce(seat, 0), coalesce(meter, 0), coalesce(reserve, 0)
        FROM ROWS FROM (
            json_to_recordset(%(entries)s) AS (kind text, seat int, meter bigint, reserve bigint)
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
    RETURNING pg_notify('studtable', %(news)s)
"""


class Reading(Struct, frozen=True, order=True, array_like=True):
    """The balances after a posting. Postings are numbered in turn, so later is greater."""

    posting: int
    meter: Microcents
    reserve: Microcents


class PoolRow(Struct, frozen=True):
    simulated: bool
    terms: int
    posting: int
    pool: Balances

    @property
    def reading(self) -> Reading:
        return Reading(self.posting, self.pool.meter, self.pool.reserve)


class Member(Struct, frozen=True):
    """A table that the pool has admitted."""

    number: int
    identity: str
    terms: int
    """The terms under which it last took bets, and so those of any round it has yet to send."""


class _Stored(Struct, frozen=True):
    """A request as the pool holds it."""

    request: Request
    working: JackpotCalculation | None
    first: int
    terms: int
    meter: Microcents

    @property
    def answer(self) -> Answer:
        claim = self.request if isinstance(self.request, Claim) else None
        awards = self.working.awards if self.working else {}
        return Answer(self.request.key, claim, awards, self.meter)


def revision_of(request: Request) -> int:
    return request.revision if isinstance(request, Claim) else 0


def read_pool(database: "Database", *, lock: bool = False) -> PoolRow:
    simulated, terms, posting, *balances = database.row(
        _READ + " FOR NO KEY UPDATE" if lock else _READ
    )
    return PoolRow(simulated, terms, posting, Balances(*balances))


def post(database: "Database", member: Member, request: Request) -> tuple[Answer, Reading]:
    """Act on a request, unless the pool already holds that revision of it or a later one."""
    with database.transaction():
        now = read_pool(database, lock=True)
        earlier = _latest(database, member, request.key)
        if earlier and revision_of(earlier.request) >= revision_of(request):
            return earlier.answer, now.reading

        number = now.posting + 1
        first, terms = (earlier.first, earlier.terms) if earlier else (number, member.terms)
        rules = read_terms(database, terms).jackpot
        before = earlier.working if earlier else None
        working, entries, pool = work(now.pool, rules, request, before)
        reading = Reading(number, pool.meter, pool.reserve)
        database.rows(
            _WRITE,
            number=number,
            member=member.number,
            identity=member.identity,
            key=request.key,
            revision=revision_of(request),
            first=first,
            terms=terms,
            request=_text(request),
            working=_text(working) if working else None,
            bets=_bets(request) - (_bets(earlier.request) if earlier else 0),
            reworks=bool(earlier and entries),
            shares=bool(share_winners(request, rules)),
            pending=isinstance(request, Claim) and bool(request.pending),
            entries=_text(entries),
            news=_text(reading),
            **structs.asdict(pool),
        )
    return _Stored(request, working, first, terms, pool.meter).answer, reading


def work(
    pool: Balances, rules: JackpotRules, request: Request, earlier: JackpotCalculation | None = None
) -> tuple[JackpotCalculation | None, tuple[Entry, ...], Balances]:
    """What a request does to the pool, by the same arithmetic as a lone table."""
    if isinstance(request, Adjustment):
        return None, *post_adjustment(pool, rules, request.meter, request.reserve)
    if unknown := sorted(set(request.stakes.winners.values()) - set(rules.prizes)):
        raise MisconfiguredError(
            f"no prize for {unknown[0]}",
            f"Round {request.round} claims a prize for {unknown[0]}, which this pool does not pay. "
            "Point link.url at the pool that the round was played for.",
        )
    posting = post_round(pool, rules, request.stakes, earlier)
    return posting.calculation, posting.entries, posting.balances


def share_winners(request: Request, rules: JackpotRules) -> list[int]:
    """The seats whose prizes depend on what the meter holds."""
    winners = request.stakes.winners if isinstance(request, Claim) else {}
    return [seat for seat, hand in winners.items() if rules.prizes[hand].share_ppm]


def decode_request(text: str) -> Request:
    request: Request = json.decode(text, type=Request)
    return request


def _latest(database: "Database", member: Member, key: str) -> _Stored | None:
    row = database.row(
        "SELECT request, working, first, terms, meter FROM postings"
        " WHERE identity = %(identity)s AND key = %(key)s ORDER BY revision DESC LIMIT 1",
        identity=member.identity,
        key=key,
    )
    if not row:
        return None
    request, working, *rest = row
    return _Stored(
        decode_request(request), working and json.decode(working, type=JackpotCalculation), *rest
    )


def _bets(request: Request) -> int:
    return request.stakes.bets if isinstance(request, Claim) else 0


def _text(value: object) -> str:
    return json.encode(value).decode()
