"""One pool in its own database, and the tables that reach it, each by its own role and cable."""

import secrets
import shutil
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Final

import yaml

from controller.journal.copies.restore import from_copy, rebuild
from controller.journal.store.reader import Reader
from controller.link.server_copies import Server as ServerCopies
from controller.office.pool.admin import add_table, init_pool
from controller.runtime import Runtime
from controller.settings.load import load_settings
from controller.settings.model import Settings
from controller.table.records import Answered, LinkChanged, Record
from hw_sim.postgres import Server, sql
from hw_sim.proxy import Proxy
from hw_sim.rig import VirtualRig
from hw_sim.soak.linked import referee
from hw_sim.soak.linked.referee import BreachError, Invariant

PATIENCE_S: Final = 30

News = Answered | LinkChanged


def _meter(name: str, **more: object) -> dict[str, object]:
    seed, percent, reserve_percent = referee.METERS[name]
    rates = {"meter_rate": f"{percent}%", "reserve_rate": f"{reserve_percent}%"}
    return {"seed": f"{seed / 100:.2f}", **rates, **more}


_GAME: Final = {
    "extends": "standard",
    "rules": {"deal": "packets", "fixed_ante": "10"},
    "bonus": {"enabled": True, "max": f"{referee.BONUS / 100:.2f}"},
    "wiring": {"button_debounce": "10ms", "spot_debounce": "20ms"},
    "jackpot": _meter(
        "main",
        bet=f"{referee.BET / 100:.2f}",
        verify_from="full_house",
        levels={
            "major": _meter("major", prizes={"four_of_a_kind": "100%"}),
            "mystery": _meter("mystery", must_hit_by=f"{referee.CEILING / 100:.2f}"),
        },
    ),
}


class Site:
    """`on_news` is called with a table's name whenever it records news of the pool."""

    def __init__(
        self, server: Server, folder: Path, tables: int, on_news: Callable[[str, News], None]
    ) -> None:
        self.server = server
        self.url = server.new_database()
        self.rigs: dict[str, VirtualRig] = {}
        self.cables: dict[str, Proxy] = {}
        self._folder = folder
        self._names = [f"T{number}" for number in range(1, tables + 1)]
        self._on_news = on_news
        self.owner = self._settings("owner", {"url": self.url})

    def open(self, stack: ExitStack) -> None:
        init_pool(self.owner, simulated=True)
        for name in self._names:
            role, password = name.lower(), self._folder / f"{name}.password"
            password.write_text(secrets.token_hex())  # or the last shift's role would keep its own
            add_table(self.owner, role, password)
            self.cables[name] = cable = stack.enter_context(closing(Proxy(self.server.port)))
            url = cable.route(self.server.url(self.url.rpartition("/")[2], role))
            self._start(name, self._settings(name, {"url": url, "password_file": str(password)}))
            stack.callback(self._switch_off, name)

    def replace_card(self, name: str) -> VirtualRig:
        """Lose a table's folder, and restore it with the table's own role."""
        dead, cable = self.rigs[name], self.cables[name]
        self._switch_off(name)
        shutil.rmtree(dead.data)
        cable.down = cable.stops_copies = False
        with ServerCopies(dead.settings.link, name).open(None) as copies:
            found = [from_copy("server", copies, copy) for copy in copies.all()]
            rebuild(dead.data, max(found, key=lambda each: each.length), found)
        return self._start(name, dead.settings)

    def is_deserted(self) -> bool:
        """Whether the server has ended every table's session, and so will post nothing more."""
        sessions = "SELECT 1 FROM pg_stat_activity WHERE application_name = 'studtable'"
        return not sql(self.url, sessions + " AND datname = current_database()")

    def wait_until(self, done: Callable[[], object], invariant: Invariant, complaint: str) -> None:
        """Let the tables run, with nobody at them."""
        deadline = time.monotonic() + PATIENCE_S
        while not done():
            if time.monotonic() > deadline:
                raise BreachError(invariant, complaint)
            time.sleep(0.03)
            for rig in self.rigs.values():
                rig.wait(100)

    def _settings(self, name: str, link: dict[str, str]) -> Settings:
        file = self._folder / f"{name}.yaml"
        file.write_text(yaml.safe_dump(_GAME | {"table": {"id": name, "seats": 2}, "link": link}))
        return load_settings(str(file))

    def _start(self, name: str, settings: Settings) -> VirtualRig:
        def watch(_view: object, records: Sequence[Record]) -> None:
            for each in records:
                if isinstance(each.fact, News):
                    self._on_news(name, each.fact)

        def catch_up(runtime: Runtime) -> None:
            """It may have run for a moment, or lost its power just after a commit."""
            with Reader(self._folder / name, revealed=True) as journal:
                if link := journal.last(LinkChanged):
                    self._on_news(name, link.fact)
                for answer in journal.each(Answered):
                    self._on_news(name, answer.fact)
            runtime.watch(watch)

        wall_ms = self.rigs[name].clock.wall_ms() + 60_000 if name in self.rigs else None
        rig = VirtualRig(settings, self._folder / name, wall_ms=wall_ms, sync=False)
        rig.waits_for_copies = False  # they lag, as at a real table
        rig.attach(catch_up)
        self.rigs[name] = rig
        return rig

    def _switch_off(self, name: str) -> None:
        self.rigs[name].fault("power_off")
        self.rigs[name].close()
