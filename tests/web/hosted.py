"""The real site on a thread, at a table on a virtual clock: quicker than a process a test."""

import asyncio
import logging
import socket
import threading

from controller.web.connection_limiter import ConnectionLimits
from controller.web.messages import PublicStatus, Setup
from controller.web.server import add_root_redirect
from controller.web.service_probe import ServiceProbe
from controller.web.table_site import TableSite
from hw_sim.rig import VirtualRig
from tests.web.client import Client


class DirectLine:
    """Stands in for the socket between the two processes."""

    def __init__(self, rig):
        self._rig = rig
        self.changed = asyncio.Event()
        self.orders = []
        self._receipts = []
        rig.attach(self._attach_probe)
        rig.attach(lambda runtime: runtime.listen(lambda _, given: self._receipts.append(given)))

    @property
    def status(self):
        return PublicStatus.of(self._rig.runtime) if self._rig.running else None

    def _attach_probe(self, runtime):
        self._probe = ServiceProbe(runtime, self._rig.settings.wiring)

    async def service(self, lamp):
        return self._probe.answer(lamp) if self._rig.running else None

    def reprint(self, round_number):
        self._rig.runtime.reprint(round_number)

    async def submit(self, console):
        self.orders.append(console)
        self._receipts.clear()
        self._rig.runtime.submit(console)
        self._rig.wait(50)
        [receipt] = self._receipts
        return receipt


def build_site(rig, *, token=None, limits=None, add_routes=add_root_redirect):
    setup = Setup(rig.settings, str(rig.data), token, logging.DEBUG)
    site = TableSite(setup, DirectLine(rig), limits or ConnectionLimits())
    add_routes(site)
    return site


def routes_of(site):
    """Each method and path, with an example for a path that has a variable part."""
    examples = {
        "/static/{name}": "/static/shared/dom.js",
        "/sim/static/{name}": "/sim/static/main.js",
    }
    found = {
        (route.method, examples.get(route.resource.canonical, route.resource.canonical))
        for route in site.app.router.routes()
        if route.method != "HEAD"
    }
    assert not [path for _, path in found if "{" in path], "give the new route an example"
    return sorted(found)


class Served(Client):
    """Any site, on a thread."""

    def __init__(self, site):
        self.site = site
        listener = socket.create_server(("127.0.0.1", 0))
        super().__init__(f"http://127.0.0.1:{listener.getsockname()[1]}")
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._stop = asyncio.run_coroutine_threadsafe(self.site.open(listener), self._loop).result()

    def close(self):
        asyncio.run_coroutine_threadsafe(self._stop(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()


class Hosted(Served):
    def __init__(self, settings, data, *, wall_ms=None, seed=None, **options):
        self.rig = VirtualRig(settings, data, wall_ms=wall_ms, seed=seed, sync=False)
        super().__init__(build_site(self.rig, **options))
        self.orders = self.site.table.orders
        self.records = []
        self.rig.attach(lambda runtime: runtime.watch(self._note))

    def _note(self, view, records):
        self.records += records
        self.publish()

    def command(self, command, **fields):
        """Send it as the dealer's screen would now."""
        return self.order("/api/command", command, **{"turn": self.rig.view.turn, **fields})

    def press(self, button, **fields):
        return self.command({"action": "press", "button": button}, **fields)

    def publish(self):
        """Wake the event streams, as a frame from the controller does."""

        def wake():
            self.site.table.changed.set()
            self.site.table.changed = asyncio.Event()

        if not self._loop.is_closed():
            self._loop.call_soon_threadsafe(wake)

    def close(self):
        super().close()
        self.rig.close()
