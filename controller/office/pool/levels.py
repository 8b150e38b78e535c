"""Opening and closing the pool's meters. These entries are the owner's, and in no posting."""

from typing import NamedTuple

from msgspec import structs

from controller.errors import StudtableError
from controller.jackpot import levels
from controller.jackpot.ledger import LedgerMove
from controller.link.database import Database, json_text
from controller.link.pool import PoolRow, balance_columns, ledger_lines, read_pool
from controller.link.terms import read_terms
from controller.money import Currency, Microcents
from controller.settings.model import JackpotRules


class ClosedLevel(NamedTuple):
    currency: Currency
    moved: Microcents
    """The players' money."""
    returned: Microcents
    """The house's seed."""


def close_level(database: Database, name: str, into: str, reason: str) -> ClosedLevel:
    """Move a dropped level's players' money to another meter, inside the caller's transaction."""
    now = read_pool(database, lock=True)
    terms = read_terms(database, now.terms)
    _require_closable(database, now, terms.jackpot, name, into)
    enter_moves(database, now, levels.close(now.meters, name, terms.jackpot.meters[into]))
    closed = ClosedLevel(
        terms.currency, now.meters[name].players_money, now.meters[name].house_seed
    )
    database.rows(
        "INSERT INTO closures (reason, level, moved_to, moved, returned, posting)"
        " VALUES (%(reason)s, %(level)s, %(into)s, %(moved)s, %(returned)s, %(posting)s)",
        reason=reason,
        level=name,
        into=into,
        moved=closed.moved,
        returned=closed.returned,
        posting=now.mark.posting,
    )
    return closed


def _require_closable(
    database: Database, now: PoolRow, rules: JackpotRules, name: str, into: str
) -> None:
    if now.halt:
        raise StudtableError("The pool has lost history. Run `studtable link repair` first.")
    if name in rules.meters:
        raise StudtableError(
            f"The {name} meter is in play, so it cannot be closed. To close a level, first take it "
            "out of the config and run `studtable link adopt`."
        )
    if name not in levels.closable(now.meters, rules.meters):
        raise StudtableError(
            f"The pool holds no money on a level {name!r}. `studtable link status` lists them."
        )
    if into not in (takers := levels.takers(rules)):
        raise StudtableError(
            f"Give --into a meter that is in play and is not must-hit-by: {', '.join(takers)}."
        )
    if behind := [
        repr(table)
        for table, terms in database.rows(
            "SELECT name, terms FROM members WHERE identity IS NOT NULL ORDER BY name"
        )
        if name in read_terms(database, terms).jackpot.meters
    ]:
        raise StudtableError(
            f"{', '.join(behind)} may still have a round to send for {name!r}. Start each with "
            "the pool's settings, or if it is gone for good, run `studtable link release`."
        )


def enter_moves(database: Database, now: PoolRow, moves: list[LedgerMove]) -> PoolRow:
    """The caller holds the pool's lock."""
    meters = now.meters | {move.name: move.balances for move in moves}
    database.rows(
        """
        INSERT INTO ledger (line, level, kind, seat, meter, reserve)
        SELECT line, level, kind, seat, meter, reserve FROM json_to_recordset(%(entries)s)
            AS entry (line int, level text, kind text, seat int, meter numeric, reserve numeric);
        UPDATE pool SET meter = %(meter)s, reserve = %(reserve)s, floor = %(floor)s,
                        opening = %(opening)s, top_ups = %(top_ups)s,
                        adjustments = %(adjustments)s, levels = %(levels)s
        """,
        entries=json_text(ledger_lines({move.name: move.entries for move in moves})),
        **balance_columns(meters),
    )
    return structs.replace(now, meters=meters)
