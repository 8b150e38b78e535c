"""`/healthz` and `/metrics`, made from the public view alone."""

from collections.abc import Iterator, Mapping
from typing import get_args

from aiohttp import web
from msgspec import structs
from prometheus_client import CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from controller import __version__
from controller.bets.deal_order import HAND_SIZE
from controller.bets.results import Cards
from controller.link.summary import waiting_prizes
from controller.names import ALARMS, MAIN, STATES, WarningName
from controller.panel.display import lcd
from controller.table.view import DealerOnly, View
from controller.web.replies import json_reply
from controller.web.streams import Streams
from controller.web.table_line import TableLine


class Monitoring(Collector):
    def __init__(self, table: TableLine, streams: Streams) -> None:
        self._table = table
        self._streams = streams
        self._registry = CollectorRegistry()
        self._registry.register(self)
        ProcessCollector(namespace="studtable_screens", registry=self._registry)

    async def health(self, request: web.Request) -> web.Response:
        """200 while the table answers, even with a part in trouble; the body says which."""
        status = self._table.status
        if status is None:
            return json_reply({"status": "down"}, 503)
        view = status.view
        alarms = [alarm.name for alarm in view.alarms]
        well = all(status.health.values()) and view.link != "down" and "storage_fault" not in alarms
        well = well and not view.warnings
        return json_reply(
            {
                "status": "ok" if well and all(view.copies.values()) else "degraded",
                "version": __version__,
                "state": view.state,
                "alarms": alarms,
                "warnings": view.warnings,
                "devices": status.health,
                "link": view.link,
                "copies": {name: "ok" if ok else "behind" for name, ok in view.copies.items()},
                "lcd": lcd(_masked(view), view.translator),
            }
        )

    async def metrics(self, request: web.Request) -> web.Response:
        kind = "text/plain; version=0.0.4; charset=utf-8"
        return web.Response(body=generate_latest(self._registry), headers={"Content-Type": kind})

    def collect(self) -> Iterator[Metric]:
        status = self._table.status
        yield _gauge("up", "Whether the table is answering.", status is not None)
        yield _gauge("streams", "Open event streams.", self._streams.count)
        if status is None:
            return
        view = status.view
        raised = {alarm.name for alarm in view.alarms}
        yield _flags("state", "The table's state.", {name: name == view.state for name in STATES})
        yield _flags("alarm", "Active alarms.", {name: name in raised for name in ALARMS})
        warned = {name: name in view.warnings for name in get_args(WarningName)}
        yield _flags("warning", "Standing warnings.", warned)
        yield _flags("device", "Whether each device is working.", status.health)
        yield _gauge("key_on", "Whether the supervisor's key is turned.", view.key_on)
        yield _gauge("seats_playing", "Seats in the round.", sum(s.playing for s in view.seats))
        yield _gauge("last_round", "The last finished round's number.", status.last_round)
        waiting = len(list(waiting_prizes(view)))
        yield _gauge("prizes_waiting", "Payments that wait for a supervisor.", waiting)
        if view.link != "none":
            yield _gauge("link_up", "Whether the shared jackpot is in reach.", view.link == "up")
        if view.copies:
            behind: dict[str, bool] = {name: not ok for name, ok in view.copies.items()}
            yield _flags("copy_behind", "Whether each copy of the records lags.", behind, "place")
        unit = 10**view.game.currency.decimals
        meters = {name: cents / unit for name, cents in view.meters.items() if cents is not None}
        if MAIN in meters:
            yield _gauge("meter", "The main jackpot meter, in the table's currency.", meters[MAIN])
        if meters:
            yield _flags("level", "Each jackpot meter, in the table's currency.", meters)


def _masked(view: View) -> View:
    """The pit's picture of the 20x4 display has `??` for each card that is the dealer's alone."""
    own = view.dealer_only
    kept: dict[int, Cards] = dict.fromkeys(own.kept_hands, (None,) * HAND_SIZE)
    five = view.dealer.cards if view.dealer else (None,) * len(own.five)
    return structs.replace(view, dealer_only=DealerOnly(view.up_card or "??", five, kept))


def _gauge(name: str, meaning: str, value: float) -> Metric:
    return GaugeMetricFamily(f"studtable_{name}", meaning, value)


def _flags(name: str, meaning: str, flags: Mapping[str, float], label: str = "") -> Metric:
    family = GaugeMetricFamily(f"studtable_{name}", meaning, labels=[label or name])
    for value, on in flags.items():
        family.add_metric([value], on)
    return family
