"""A pool on a scratch server and its tables, worked by the commands of the manual."""

import json
import time
from contextlib import ExitStack, contextmanager

from controller.settings.load import load_settings
from tests.released import facts, folder

FROZEN = folder.HERE / "schema_6"
DATABASE = "jackpots"
OWNER = "jackpot_owner"
READER = "floor"
PASSWORD = "frozen"
"""Every role has this one."""
PATIENCE_S = 60


def role_of(table):
    return f"table{table[1:]}"


def wait_until(tables, condition):
    deadline = time.monotonic() + PATIENCE_S
    while not condition():
        assert time.monotonic() < deadline, [table.lcd for table in tables]
        time.sleep(0.05)
        for table in tables:
            table.wait(10)


class Floor:
    def __init__(self, server, scratch):
        self.server = server
        self.scratch = scratch
        self.secret = scratch / "password"
        self.secret.touch(mode=0o600)
        self.secret.write_text(PASSWORD)

    def config(self, table, config, role=None):
        url = self.server.url(DATABASE, role or role_of(table))
        link = config.get("link", {}) | {"url": url, "password_file": str(self.secret)}
        return config | {"table": {"id": table}, "link": link}

    def link(self, config, *words, role=OWNER):
        return folder.studtable("link", *words, "--config", self._file("T1", config, role))

    def owners_settings(self, config):
        return load_settings(str(self._file("T1", config, OWNER)))

    def status(self, config):
        owner = self._file("T1", config, OWNER)
        return json.loads(
            folder.run("link", "status", "--json", "--audit", "--config", owner).stdout
        )

    def totals(self, config):
        """The floor's report, as its reader is given it."""
        report = json.loads(self.link(config, "report", "--all", "--json", role=READER))
        return [
            {"play": facts.picked(table["play"], facts.PLAY), "jackpot": table["jackpot"]}
            for day in report["days"]
            for table in day["tables"]
        ]

    def build(self, name, table):
        stored = self.scratch / f"{name}-stored"
        folder.build(table, stored)
        return stored

    def history_of_copy(self, table, config):
        data = self.scratch / f"{table}-from-the-server"
        folder.studtable("restore", "--data", data, "--config", self._file(table, config))
        assert facts.verdict(data)["ok"]
        return folder.history(data)

    def bring_online(self, config, tables):
        """Wait until the pool has priced every open prize, and repair it if it has halted."""
        owner = self._file("T1", config, OWNER)

        def is_online():
            if self.status(config)["halted"]:
                folder.run("link", "repair", "--reason", "restored", "--config", owner)
            views = [table.view for table in tables]
            priced = all(prize.amount is not None for view in views for prize in view.open_prizes)
            return priced and all(view.link in ("up", "none") for view in views)

        wait_until(tables, is_online)

    @contextmanager
    def restarted(self, tables, config):
        """The tables start in turn, each on the folder that it had and under its own role."""
        with ExitStack() as stack:
            rigs = {}
            for name, table in tables.items():
                stored = self.build(name, table)
                linked = table | {"config": self.config(name, table["config"])}
                rigs[name] = stack.enter_context(folder.restarted(linked, stored, self.scratch))
            self.bring_online(config, list(rigs.values()))
            yield rigs

    def _file(self, table, config, role=None):
        return folder.config_of(self.config(table, config, role), self.scratch, role or table)
