"""The pool's balances, and the one statement that moves them."""

from collections.abc import Iterable, Mapping
from typing import Final

from msgspec import Struct, json, structs

from controller.jackpot.claims import Answer, Claim, MeterAnswer, PoolMark, Request
from controller.jackpot.ledger import Balances, Entry
from controller.jackpot.posting import Calculations, MeterChanges
from controller.link.database import Database, json_text
from controller.link.errors import OutageError
from controller.link.pricing import decode_calculations, encode_calculations, prizes, shared_out
from controller.money import Cents, Microcents
from controller.names import MAIN
from controller.settings.model import JackpotRules

_LEVELS: Final = json.Decoder(dict[str, Balances])

_READ: Final = """
    SELECT simulated, in_force, coalesce(halt_in_force(halt, home), ''), halt IS NOT NULL,
           %(posting)s::bigint = 0
           OR EXISTS (SELECT FROM postings WHERE number = %(posting)s AND hash = %(hash)s)
           OR EXISTS (
               SELECT FROM repairs WHERE timeline > %(timeline)s AND %(identity)s = ANY(resent)
           ),
           timeline, posting, coalesce((SELECT hash FROM postings WHERE number = posting), ''),
           meter, reserve, floor, opening, contributions, top_ups, adjustments, prizes, levels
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
        VALUES (%(number)s, %(member)s, %(identity)s, %(key)s, %(revision)s, %(repost)s, %(first)s,
                %(terms)s, %(request)s, %(calculations)s, %(meter)s, %(bets)s::integer, %(reworks)s,
                %(shares)s, %(pending)s, %(repair)s,
                coalesce(to_timestamp(%(at_ms)s::bigint / 1000.0), clock_timestamp()),
                chain((TABLE previous), %(number)s, %(identity)s, %(request)s, %(calculations)s,
                      %(meter)s))
        RETURNING at, hash
    ), entered AS (
        INSERT INTO ledger (posting, line, level, kind, seat, meter, reserve)
        SELECT %(number)s, * FROM json_to_recordset(%(entries)s)
            AS entry (line int, level text, kind text, seat int, meter numeric, reserve numeric)
    ), totalled AS (
        INSERT INTO totals AS total (member, terms, postings, bets, level, meter, reserve,
                                     contributions, top_ups, adjustments, prizes)
        SELECT %(member)s, %(terms)s, 1, %(bets)s, * FROM json_to_recordset(%(moved)s) AS moved (
            level text, meter numeric, reserve numeric,
            contributions numeric, top_ups numeric, adjustments numeric, prizes numeric
        ) ON CONFLICT (member, terms, level) DO UPDATE SET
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
                    adjustments = %(adjustments)s, prizes = %(prizes)s, levels = %(levels)s
    FROM posted
    RETURNING hash, (extract(epoch FROM at) * 1000)::bigint,
              pg_notify('studtable', json_build_array(
                  coalesce((TABLE previous), ''), json_build_array(timeline, posting, hash),
                  %(readings)s::json, %(ceilings)s::json
              )::text)
"""


class News(Struct, frozen=True, array_like=True):
    """What every table is told of a posting."""

    follows: str
    """The hash of the posting before."""
    mark: PoolMark
    meters: dict[str, Microcents]
    ceilings: dict[str, Cents] = {}


class PoolRow(Struct, frozen=True):
    simulated: bool
    terms: int
    halt: str
    """Empty unless the pool is halted."""
    has_loss: bool
    """Whether a table has found history missing. A restore halts the pool even if none has."""
    has_known: bool
    """Whether it has the posting that the reader knew of, or has since been repaired for it."""
    mark: PoolMark
    """Its hash is empty if the reader had to wait for the lock."""
    meters: dict[str, Balances]
    """The main one first, and then every level that the pool has ever had."""


class Member(Struct, frozen=True):
    """A table that the pool has admitted."""

    number: int
    name: str
    identity: str
    terms: int
    """The terms under which it last took bets, and so those of any round it has yet to send."""


class PostedRequest(Struct, frozen=True):
    """A request as the pool holds it."""

    request: Request
    calculations: Calculations
    first: int
    terms: int
    repost: int
    shares: bool
    meter: Microcents
    number: int
    at_ms: int

    def answer(self, rules: JackpotRules) -> Answer:
        """`rules` are those of its terms."""
        priced = shared_out(self.request, self.calculations, rules)
        told = {
            name: MeterAnswer(
                each.awards,
                each.closing.meter,
                each.opening if name in priced else None,
                each.draws,
            )
            for name, each in self.calculations.items()
        }
        main = told.pop(MAIN, MeterAnswer({}, self.meter))
        return Answer(
            key=self.request.key,
            claim=self.request if isinstance(self.request, Claim) else None,
            awards=main.awards,
            meter=self.meter,
            posting=self.number,
            at_ms=self.at_ms,
            opening=main.opening,
            levels=told,
            adjustment=None if isinstance(self.request, Claim) else self.request,
        )


def revision_of(request: Request) -> int:
    return request.revision if isinstance(request, Claim) else 0


def read_pool(
    database: Database, identity: str = "", known: PoolMark | None = None, *, lock: bool = False
) -> PoolRow:
    row = database.prepared_row(
        _READ_LOCKED if lock else _READ, identity=identity, **structs.asdict(known or PoolMark())
    )
    if not row:
        raise OutageError("its pool is empty, as in the midst of a restore")
    simulated, terms, halt, has_loss, has_known, *rest, levels = row
    meters = {MAIN: Balances(*rest[3:]), **_LEVELS.decode(levels)}
    return PoolRow(simulated, terms, halt, has_loss, has_known, PoolMark(*rest[:3]), meters)


def latest(database: Database, identity: str, key: str) -> PostedRequest | None:
    row = database.prepared_row(_LATEST, identity=identity, key=key)
    if not row:
        return None
    request, calculations, *rest = row
    return PostedRequest(decode_request(request), decode_calculations(calculations), *rest)


def append(
    database: Database,
    now: PoolRow,
    member: Member,
    request: Request,
    earlier: PostedRequest | None,
    rules: JackpotRules,
    changes: MeterChanges,
    *,
    repair: int | None = None,
    at_ms: int | None = None,
) -> tuple[PostedRequest, PoolRow]:
    """Add a posting under the member's terms. The caller holds the pool's lock."""
    number, revision = now.mark.posting + 1, revision_of(request)
    repost = earlier.repost + 1 if earlier and revision_of(earlier.request) == revision else 0
    first = earlier.first if earlier and earlier.calculations else number
    shares = bool(shared_out(request, changes.calculations, rules))
    moved = [
        {"level": name, **structs.asdict(Balances().post(entries))}
        for name, entries in ({MAIN: ()} | changes.entries).items()  # main counts every posting
    ]
    won = prizes(request, changes.calculations) if isinstance(request, Claim) else ()
    digest, posted_ms, _ = database.prepared_row(
        _WRITE,
        number=number,
        member=member.number,
        identity=member.identity,
        key=request.key,
        revision=revision,
        repost=repost,
        first=first,
        terms=member.terms,
        request=json_text(request),
        calculations=encode_calculations(changes.calculations),
        bets=bets_of(request) - (bets_of(earlier.request) if earlier else 0),
        reworks=bool(earlier and any(changes.entries.values()) and not repair),
        shares=shares,
        pending=any(prize.pending for prize in won),
        repair=repair,
        at_ms=at_ms,
        entries=json_text(ledger_lines(changes.entries)),
        moved=json_text(moved),
        readings=json_text(readings(changes.pool)),
        ceilings=json_text(ceilings(changes.pool)),
        **balance_columns(changes.pool),
    )
    calculations, meter = changes.calculations, changes.pool[MAIN].meter
    return (
        PostedRequest(
            request, calculations, first, member.terms, repost, shares, meter, number, posted_ms
        ),
        structs.replace(now, mark=PoolMark(now.mark.timeline, number, digest), meters=changes.pool),
    )


def balance_columns(meters: Mapping[str, Balances]) -> dict[str, object]:
    levels = {name: each for name, each in meters.items() if name != MAIN}
    return {**structs.asdict(meters[MAIN]), "levels": json_text(levels)}


def readings(meters: Mapping[str, Balances]) -> dict[str, Microcents]:
    return {name: each.meter for name, each in meters.items()}


def ceilings(meters: Mapping[str, Balances]) -> dict[str, Cents]:
    return {name: each.ceiling for name, each in meters.items() if each.ceiling}


def ledger_lines(entries: Mapping[str, Iterable[Entry]]) -> list[dict[str, object]]:
    in_turn = ((name, entry) for name, each in entries.items() for entry in each)
    return [
        {"line": line, "level": name, **structs.asdict(entry)}
        for line, (name, entry) in enumerate(in_turn, 1)
    ]


def decode_request(text: str) -> Request:
    request: Request = json.decode(text, type=Request)
    return request


def bets_of(request: Request) -> int:
    return request.stakes.bets if isinstance(request, Claim) else 0
