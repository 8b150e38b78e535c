"""One pool in its own database, and the tables that reach it, each by its own role and cable."""

import secrets
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Final

from msgspec.structs import replace

from controller.journal.store.reader import Reader
from controller.link.server_copies import ServerCopies
from controller.office.pool.admin import add_table, init_pool
from controller.office.pool.status import read_status
from hw_sim.postgres import Server, sql
from hw_sim.proxy import Proxy
from hw_sim.soak.careless_shift import CarelessShift
from hw_sim.soak.house_configs import load_game
from hw_sim.soak.referee.bank import levels
from hw_sim.soak.referee.pool_books import PoolBooks
from hw_sim.soak.referee.violation import Invariant, ViolationError
from hw_sim.soak.site import Run

PATIENCE_S: Final = 30


class LinkedTable:
    def __init__(self, shift: CarelessShift, cable: Proxy) -> None:
        self.shift, self.rig, self.cable = shift, shift.rig, cable
        self.name = shift.rig.settings.table.id
        self.rig.waits_for_copies = False  # they lag, as at a real table

    def probe(self) -> None:
        """It hears here of an outage or its end, and so never in the midst of its people's step."""
        if self.rig.running:
            self.rig.probe()
            self.shift.world.books.follow_pool()

    def replace_card(self) -> None:
        """Lose its folder, and restore it with the table's own role."""
        self.rig.stop(cleanly=False)
        self.cable.mend()
        if not self.rig.restore(ServerCopies(self.rig.settings.link, self.name)):
            raise ViolationError("copy", f"the server has nothing to restore for {self.name}")
        self.shift.world.archive.skip_to_end()
        self.rig.start_restored()
        self.shift.world.books.read()


class Floor:
    def __init__(self, server: Server, run: Run, folder: Path, stack: ExitStack) -> None:
        settings = run.plan.settings
        self.url = server.new_database()
        self.owner = replace(settings, link=load_game({"link": {"url": self.url}}).link)
        self.books = PoolBooks()
        self.tables: list[LinkedTable] = []
        init_pool(self.owner, simulated=True)
        for number in range(1, run.plan.linked_tables + 1):
            name, role, password = f"T{number}", f"t{number}", folder / f"{number}.password"
            password.write_text(secrets.token_hex())  # or the last floor's role would keep its own
            add_table(self.owner, role, password)
            cable = stack.enter_context(closing(Proxy(server.port)))
            url = cable.route(server.url(self.url.rpartition("/")[2], role))
            link = load_game({"link": {"url": url, "password_file": str(password)}}).link
            plan = run.plan.for_table(run.dice, link=link, table=replace(settings.table, id=name))
            shift = CarelessShift(plan, folder / name, run.tally, pool=self.books)
            self.tables.append(LinkedTable(stack.enter_context(shift), cable))

    def probe(self) -> None:
        for table in self.tables:
            table.probe()

    def wait_until(self, done: Callable[[], object], invariant: Invariant, complaint: str) -> None:
        """Let the tables run, with nobody at them."""
        deadline = time.monotonic() + PATIENCE_S
        while not done():
            if time.monotonic() > deadline:
                raise ViolationError(invariant, complaint)
            time.sleep(0.03)
            self.probe()

    def await_links(self) -> None:
        def are_up() -> bool:
            return all(table.rig.view.link == "up" for table in self.tables)

        self.wait_until(are_up, "halt", "a table stays offline")

    def is_deserted(self) -> bool:
        """Whether the server has ended every table's session, and so will post nothing more."""
        sessions = "SELECT 1 FROM pg_stat_activity WHERE application_name = 'studtable'"
        return not sql(self.url, sessions + " AND datname = current_database()")

    def check_copy(self, table: LinkedTable) -> None:
        """The table's newest copy must come to equal its journal, unaided."""

        def is_equal() -> bool:
            copied = sql(
                self.url,
                "SELECT seq, at_ms, round, kind, convert_to(body::text, 'UTF8'), hash"
                " FROM copied_records WHERE copy ="
                f" (SELECT max(number) FROM copies WHERE name = '{table.name}') ORDER BY seq",
            )
            with Reader(table.rig.data, revealed=True) as journal:
                return copied == list(journal.rows())

        self.wait_until(is_equal, "copy", f"the server's copy of {table.name} is not its journal")

    def audit(self) -> None:
        """Hold the pool and the copies against the referee's books, with every prize settled."""
        for table in self.tables:
            table.probe()
            self.check_copy(table)
        self.books.check_all_paid()
        status = read_status(self.owner, audit=True)
        if not status.reconciled or status.not_compared:
            problems = status.problems or status.not_compared
            raise ViolationError("ledger", f"the audit fails: {problems}")
        for each in status.tables:
            money = _cents(each.contributions), _cents(each.prizes)
            self.books.check_table(each.table, each.bets, *money)
            if each.pending:
                raise ViolationError("ledger", f"the pool waits for {each.table}: {each.pending}")
        ledgers = {ledger.name: ledger for ledger in status.ledgers}
        for name, level in levels(self.owner.game.jackpot).items():
            held = _cents(ledgers[name].meter) + _cents(ledgers[name].reserve)
            self.books.check_meter(name, level.seed, held, _cents(ledgers[name].top_ups))


def _cents(figure: str) -> int:
    return int(figure.replace(".", ""))
