"""A casino floor for tests: one pool in its own database, and the tables linked to it."""

import itertools
import time
from contextlib import contextmanager

import psycopg
import yaml
from click.testing import CliRunner
from msgspec import structs

from controller.cli import main
from controller.link.worker import Link
from controller.money import whole_cents
from controller.office.pool.admin import init_pool
from controller.office.pool.status import read_status
from controller.settings.load import load_settings
from controller.table.events import PoolAnswered, PoolLost, PoolSeen
from hw_sim.postgres import sql
from tests.link.stand_in import StandIn

PATIENCE_S = 30


def eventually(condition):
    deadline = time.monotonic() + PATIENCE_S
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return result


def revised(claim, **changes):
    return structs.replace(claim, revision=claim.revision + 1, **changes)


def confirmed(claim):
    return revised(claim, pending=())


def rejected(claim):
    return revised(claim, stakes=structs.replace(claim.stakes, winners={}), pending=())


class LinkedTable(StandIn):
    """A stand-in table on the real worker."""

    def start(self, settings, simulated):
        self._settings, self._simulated = settings, simulated
        self.link = Link(self, settings, simulated=simulated)

    def adopt(self, game):
        """Restart between rounds with another config."""
        self.link.close()
        self.game = game
        self.start(structs.replace(self._settings, game=game), self._simulated)

    def settle(self):
        assert self.link.wait_idle(PATIENCE_S)

    def send(self, *requests):
        """The pool's answer to the last of them."""
        self.queue(*requests)
        eventually(lambda: not self.outbox)
        return self.answers[-1]

    @property
    def answers(self):
        return [event.answer for event in self.events if isinstance(event, PoolAnswered)]

    @property
    def losses(self):
        return [event.cause for event in self.events if isinstance(event, PoolLost)]

    @property
    def meter(self):
        """In cents, or None while offline."""
        news = [event for event in self.events if isinstance(event, PoolSeen | PoolLost)]
        is_up = news and isinstance(news[-1], PoolSeen)
        return whole_cents(news[-1].meters["main"]) if is_up else None


class Floor:
    def __init__(self, url, folder):
        self.url = url
        self.folder = folder
        self.jackpot = {}
        """What every config's jackpot has, besides the standard profile's."""
        self._numbers = itertools.count(1)
        self._tables = []

    def config(self, name="T1", *, url=None, password_file=None, currency="USD", **jackpot):
        jackpot = self.jackpot | jackpot
        link = {"url": url or self.url}
        if password_file:
            link["password_file"] = str(password_file)
        document = {"extends": "standard", "table": {"id": name, "currency": currency}}
        path = self.folder / f"config-{next(self._numbers)}.yaml"
        path.write_text(
            yaml.safe_dump(document | {"link": link} | ({"jackpot": jackpot} if jackpot else {}))
        )
        return str(path)

    def settings(self, name="T1", **config):
        return load_settings(self.config(name, **config))

    def open_pool(self, *, simulated=False, **config):
        init_pool(self.settings(**config), simulated=simulated)

    def table(self, name="T1", *, identity=None, simulated=False, outbox=(), **config):
        """Start a table, and wait until it is connected or has failed to."""
        settings = self.settings(name, **config)
        table = LinkedTable(settings.game, identity)
        table.queue(*outbox)
        table.start(settings, simulated)
        self._tables.append(table)
        table.settle()
        return table

    def status(self):
        return read_status(self.settings(), audit=True)

    def command(self, *words, **config):
        return CliRunner().invoke(main, ["link", *words, "--config", self.config(**config)])

    @contextmanager
    def pool_held(self):
        """Hold the pool's row, so that every request made meanwhile arrives at one instant."""
        with psycopg.connect(self.url) as connection:
            connection.execute("SELECT FROM studtable.pool FOR UPDATE")
            yield

    def waiting_for_the_pool(self):
        return sql(self.url, "SELECT count(*) FROM pg_locks WHERE NOT granted")[0][0]

    def close(self):
        for table in self._tables:
            table.link.close()
