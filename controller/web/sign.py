"""What the players' sign shows besides the view: the recent winners, and the house's own line."""

import asyncio
from collections.abc import Iterable, Iterator
from contextlib import suppress
from decimal import Decimal
from itertools import islice
from pathlib import Path
from typing import Any, Final

from aiohttp import web

from controller.errors import StudtableError
from controller.journal.days import Calendar
from controller.journal.store.reader import Reader
from controller.link.reading_session import ReadingSession
from controller.link.winners import Winner, read_winners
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
        pooled = self._settings.link.shares_jackpot
        hits: list[dict[str, Any]] = []
        simulated = False
        with suppress(StudtableError):
            hits, simulated = await asyncio.to_thread(self._from_the_journal)
        if pooled:
            with suppress(StudtableError):
                hits = _hits_json(await self._winners.get(), Calendar(self._settings.table))
        return json_reply(
            {
                "responsible_gaming": self._settings.web.responsible_gaming,
                "hits": hits,
                "simulated": simulated,
                "pooled": pooled,
            }
        )

    def _from_the_journal(self) -> tuple[list[dict[str, Any]], bool]:
        with Reader(self._data) as reader:
            return _hits_json(_own_winners(reader), Calendar(reader.table)), reader.simulated


def _own_winners(reader: Reader) -> Iterator[Winner]:
    for stored in reader.rounds_with_hits(reader.last_round()):
        played = stored.fact
        for seat in played.seats:
            for prize in (prize for prize in seat.prizes if prize.status == "won"):
                amount, currency = prize.amount or NO_CENTS, reader.game(played.rules).currency
                yield Winner(
                    "", played.started_ms, seat.hand_of(prize), prize.source, amount, currency
                )


def _hits_json(winners: Iterable[Winner], calendar: Calendar) -> list[dict[str, Any]]:
    """The largest comes first, since small prizes come often and would push a royal off unseen."""
    hits: list[dict[str, Any]] = [
        {
            **({"table": winner.table} if winner.table else {}),
            "hand": winner.hand,
            "source": winner.source,
            "at": calendar.text(winner.at_ms),
            "currency": winner.currency.code,
            "amount": winner.currency.text(winner.amount),
        }
        for winner in islice(winners, RECENT_HITS)
    ]
    largest = max(hits, key=lambda hit: Decimal(hit["amount"]), default=None)
    return sorted(hits, key=lambda hit: hit is not largest)[:HITS_ON_THE_SIGN]
