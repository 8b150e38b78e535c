"""Opening and closing the pool's meters. These entries are the owner's, and in no posting."""

from collections.abc import Container, Iterable
from typing import TYPE_CHECKING, NamedTuple

from msgspec import json, structs

from controller.errors import StudtableError
from controller.jackpot.ledger import Balances, Entry
from controller.jackpot.meter import empty_meter, open_meter, post_adjustment, restart_meter
from controller.link.pool import PoolRow, balance_columns, ledger_lines, read_pool
from controller.link.terms import read_terms
from controller.money import NO_MICROCENTS, Currency, Microcents
from controller.names import MAIN
from controller.settings.model import JackpotRules

if TYPE_CHECKING:
    from controller.link.database import Database


class Closed(NamedTuple):
    currency: Currency
    moved: Microcents
    """The players' money."""
    returned: Microcents
    """The house's seed."""


def open_levels(
    database: "Database", now: PoolRow, rules: JackpotRules, in_play: Container[str]
) -> PoolRow:
    """Seed each meter that is new, or was closed. The caller holds the pool's lock."""
    for name, meter in rules.meters.items():
        if name not in now.meters:
            entry, balances = open_meter(meter)
        elif name not in in_play and not now.meters[name].floor:
            entry, balances = restart_meter(now.meters[name], meter)
        else:
            continue
        now = _enter(database, now, name, [entry], balances)
    return now


def dropped_levels(now: PoolRow, rules: JackpotRules) -> list[str]:
    """Those that the rules no longer have, and that still hold money."""
    return [
        name
        for name, each in now.meters.items()
        if name not in rules.meters and (each.meter or each.reserve)
    ]


def close_level(database: "Database", name: str, into: str, reason: str) -> Closed:
    """Move a dropped level's players' money to another meter, inside the caller's transaction."""
    now = read_pool(database, lock=True)
    terms = read_terms(database, now.terms)
    _require_closable(database, now, terms.jackpot, name, into)
    level = now.meters[name]
    entry, growth, reserve = empty_meter(level, level.floor)
    # With no floor, a late correction to one of its rounds does not seed it again.
    now = _enter(database, now, name, [entry], level.post([entry]).with_floor(NO_MICROCENTS))
    added = post_adjustment(now.meters[into], terms.jackpot.meters[into], growth, reserve)
    _enter(database, now, into, *added)
    database.rows(
        "INSERT INTO closures (reason, level, moved_to, moved, returned)"
        " VALUES (%(reason)s, %(level)s, %(into)s, %(moved)s, %(returned)s)",
        reason=reason,
        level=name,
        into=into,
        moved=(moved := Microcents(growth + reserve)),
        returned=(returned := Microcents(level.meter - growth)),
    )
    return Closed(terms.currency, moved, returned)


def _require_closable(
    database: "Database", now: PoolRow, rules: JackpotRules, name: str, into: str
) -> None:
    if now.halt:
        raise StudtableError("The pool has lost history. Run `studtable link repair` first.")
    if name == MAIN:
        raise StudtableError("The main meter cannot be closed.")
    if name in rules.meters:
        raise StudtableError(
            f"The level {name!r} is in play. First take it out of the config, "
            "and run `studtable link adopt`."
        )
    if name not in dropped_levels(now, rules):
        raise StudtableError(
            f"The pool holds no money on a level {name!r}. `studtable link status` lists them."
        )
    takers = [each for each, meter in rules.meters.items() if meter.must_hit_by is None]
    if into not in takers:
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


def _enter(
    database: "Database", now: PoolRow, name: str, entries: Iterable[Entry], balances: Balances
) -> PoolRow:
    meters = now.meters | {name: balances}
    database.rows(
        """
        INSERT INTO ledger (line, level, kind, seat, meter, reserve)
        SELECT line, level, kind, seat, meter, reserve FROM json_to_recordset(%(entries)s)
            AS entry (line int, level text, kind text, seat int, meter numeric, reserve numeric);
        UPDATE pool SET meter = %(meter)s, reserve = %(reserve)s, floor = %(floor)s,
                        top_ups = %(top_ups)s, adjustments = %(adjustments)s, levels = %(levels)s
        """,
        entries=json.encode(ledger_lines({name: entries})).decode(),
        **balance_columns(meters),
    )
    return structs.replace(now, meters=meters)
