"""Every table that the server knows of, as it stands now."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Final

from msgspec import DecodeError, Struct, json

from controller.link.publisher import REPEAT_S
from controller.link.summary import Summary
from controller.names import PAYOUT
from controller.office.records.standing import UnpaidPrize

if TYPE_CHECKING:
    from controller.link.database import Database

SILENCE_S: Final = 3 * REPEAT_S

# Two running tables with one id both get a row, so that neither hides the other.
_TABLES: Final = """
    WITH known AS (
        SELECT name, identity, at, summary, at > now() - make_interval(secs => %(silence)s)
            AND backend IN (SELECT pid FROM pg_stat_get_activity(NULL)) AS connected
        FROM live_tables
        UNION ALL SELECT name, identity, seen_at, NULL, false FROM members
        UNION ALL SELECT name, identity, greatest(copies.at, indexed.at), NULL, false
        FROM copies LEFT JOIN indexed_copies AS indexed ON copy = number
    ), ranked AS (
        SELECT *, max(at) OVER (PARTITION BY name) AS heard_at, row_number() OVER (
            PARTITION BY name ORDER BY connected DESC, summary IS NULL, at DESC
        ) AS place FROM known
    )
    SELECT name, connected, (extract(epoch FROM at) * 1000)::bigint, summary, (
        SELECT max(coalesce(round, 0)) FROM copies LEFT JOIN LATERAL (
            SELECT round FROM copied_records
            WHERE copy = number AND kind = 'round' ORDER BY round DESC LIMIT 1
        ) AS last ON true
        WHERE (copies.name, copies.identity) = (ranked.name, ranked.identity)
    ), EXISTS (SELECT FROM releases WHERE name = ranked.name AND at > heard_at)
    FROM ranked WHERE connected OR place = 1 ORDER BY name, identity
    """


class FloorTable(Struct, frozen=True):
    name: str
    connected: bool
    seen_ms: int
    """By the server's clock."""
    summary: Summary | None
    """The last that it sent, if the server still has that and this release can read it."""
    copied_round: int | None
    """The last round in the server's copy, or None if this role can see no copy."""
    retired: bool
    """It was released, and has not been heard from since."""

    @property
    def lags(self) -> bool:
        """A copy that works is a moment behind after every round, and that does not count."""
        if self.summary is None:
            return self.copied_round is None
        if self.connected and self.copied_round is not None:
            return self.summary.copies.get("server") is False
        return self.summary.last_round > (self.copied_round or 0)

    def unpaid_prizes(self) -> Iterator[UnpaidPrize]:
        for each in (*self.summary.prizes, *self.summary.to_pay) if self.summary else ():
            if each.source != PAYOUT and each.round > (self.copied_round or 0):
                yield UnpaidPrize(
                    self.name, each.round, each.seat, each.hand, each.source, each.amount
                )


class LiveFloor(Struct, frozen=True):
    simulated: bool
    tables: list[FloorTable]


def read_floor(database: "Database") -> LiveFloor:
    (simulated,) = database.row("SELECT simulated FROM pool")
    tables = [
        FloorTable(name, connected, seen_ms, _summary(text), *rest)
        for name, connected, seen_ms, text, *rest in database.rows(_TABLES, silence=SILENCE_S)
    ]
    return LiveFloor(simulated, tables)


def can_post(database: "Database") -> bool:
    return database.row("SELECT has_table_privilege('postings', 'INSERT')") == (True,)


def _summary(text: str | None) -> Summary | None:
    try:
        return json.decode(text, type=Summary) if text else None
    except (DecodeError, RecursionError):
        return None
