"""A table as `/api/tables` and the pit's overview give it, on the floor or by itself."""

from typing import Any

from controller.journal.days import Calendar
from controller.link.summary import Summary, summarise
from controller.office.records.book import by_name
from controller.office.records.live_tables import FloorTable
from controller.web.messages import PublicStatus


def own_table_json(status: PublicStatus) -> dict[str, Any]:
    summary = summarise(status.view, status.health, status.last_round)
    return _table_json(status.view.table, summary, connected=True)


def floor_json(tables: list[FloorTable], calendar: Calendar) -> list[dict[str, Any]]:
    return [
        _table_json(
            table.name,
            table.summary,
            connected=table.connected,
            last_seen=None if table.connected else calendar.text(table.seen_ms),
            copied_round=table.copied_round,
            retired=table.retired,
        )
        for table in sorted(tables, key=lambda table: by_name(table.name.casefold()))
    ]


def _table_json(
    name: str,
    summary: Summary | None,
    *,
    connected: bool,
    last_seen: str | None = None,
    copied_round: int | None = None,
    retired: bool = False,
) -> dict[str, Any]:
    """Only `summary` keeps what a table that is no longer connected last said."""
    live = summary if connected else None
    reported = summary.last_round if summary else 0
    last_round = reported if live else max(reported, copied_round or 0)
    return {
        "table": name,
        "connected": connected,
        "retired": retired,
        "state": live.state if live else None,
        "alarms": [alarm.name for alarm in live.alarms] if live else [],
        "last_round": last_round,
        "rounds_behind": None if copied_round is None else max(0, last_round - copied_round),
        "last_seen": last_seen,
        "summary": summary,
    }
