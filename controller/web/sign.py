"""What the players' sign shows besides the view: the recent winners, and the house's own line."""

import asyncio
from contextlib import suppress
from decimal import Decimal
from itertools import islice
from pathlib import Path
from typing import Any, Final

from aiohttp import web

from controller.errors import StudtableError
from controller.journal.days import Calendar
from controller.journal.store.reader import Reader
from controller.link.reading import ReadingSession
from controller.link.winners import read_winners
from controller.money import NO_CENTS
from controller.settings.model import Settings
from controller.web.replies import json_reply
from controller.web.server_read import ServerRead

HITS_ON_THE_SIGN: Final = 6
RECENT_HITS: Final = 30
"""The largest of this many stays on the sign."""
KEEP_S: Final = 1.0
"""This route needs no token, so it must not pass every request on to the pool."""


class Sign:
    def __init__(self, settings: Settings, data: Path) -> None:
        self._settings = settings
        self._data = data
        session = ReadingSession(settings.link)
        self._winners = ServerRead(lambda: session.ask(read_winners), KEEP_S)

    async def extras(self, request: web.Request) -> web.Response:
        """The pool's winners, or else the table's own. The public is told of no fault in either."""
        extras: dict[str, Any] = {
            "responsible_gaming": self._settings.web.responsible_gaming,
            "hits": [],
            "simulated": False,
            "pooled": self._settings.link.shares_jackpot,
        }
        with suppress(StudtableError):
            extras |= await asyncio.to_thread(self._from_the_journal)
        if self._settings.link.shares_jackpot:
            with suppress(StudtableError):
                extras["hits"] = await self._from_the_pool()
        return json_reply(extras | {"hits": _largest_first(extras["hits"])})

    def _from_the_journal(self) -> dict[str, Any]:
        with Reader(self._data) as reader:
            calendar = Calendar(reader.table)
            hits = (
                {
                    "hand": seat.hand_of(prize),
                    "source": prize.source,
                    "at": calendar.text(stored.fact.started_ms),
                    "currency": (currency := reader.game(stored.fact.rules).currency).code,
                    "amount": currency.text(prize.amount or NO_CENTS),
                }
                for stored in reader.rounds_with_hits(reader.last_round())
                for seat in stored.fact.seats
                for prize in seat.prizes
                if prize.status == "won"
            )
            return {"hits": list(islice(hits, RECENT_HITS)), "simulated": reader.simulated}

    async def _from_the_pool(self) -> list[dict[str, Any]]:
        calendar = Calendar(self._settings.table)
        return [
            {
                "table": winner.table,
                "hand": winner.hand,
                "source": winner.source,
                "at": calendar.text(winner.at_ms),
                "currency": winner.currency.code,
                "amount": winner.currency.text(winner.amount),
            }
            for winner in (await self._winners.get())[:RECENT_HITS]
        ]


def _largest_first(hits: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """The rest stay newest first. Small prizes come often, and would push a royal off unseen."""
    largest = max(hits, key=lambda hit: Decimal(hit["amount"]), default=None)
    return sorted(hits, key=lambda hit: hit is not largest)[:HITS_ON_THE_SIGN]
