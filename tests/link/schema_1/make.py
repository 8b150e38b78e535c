"""Freeze a pool of schema 1 and its tables' journals, by running release 36b9af0 itself.

    git worktree add ../release 36b9af0
    .venv/bin/python tests/link/schema_1/make.py ../release

Ids and times are random, so run it only to add to the play. The roles are as its manual has them.
"""

import re
import sqlite3
import subprocess
import sys
import textwrap
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

HERE, RELEASE = Path(__file__).parent.resolve(), Path(sys.argv[1]).resolve()
sys.path.insert(0, str(RELEASE))
sys.dont_write_bytecode = True

# ruff: noqa: E402
from tests.link.postgres import find_programs, scratch_server, sql
from tests.link.proxy import Proxy

from controller.table import actions
from hw_sim.rig import VirtualRig
from tests.link import test_play as people
from tests.link.floor import Floor

PASSWORD = "frozen"


def dump_pool(server, name):
    command = [server.programs / "pg_dump", "--inserts", server.url("jackpots")]
    lines = subprocess.run(command, check=True, capture_output=True, text=True).stdout.splitlines()
    kept = [line for line in lines if line and not line.startswith(("--", "\\"))]
    (HERE / name).write_text("\n".join(kept) + "\n")


def dump_journal(folder):
    with closing(sqlite3.connect(folder / "journal.db")) as db:
        names = ("page_size", "application_id", "user_version", "journal_mode")
        lines = [f"PRAGMA {name} = {db.execute(f'PRAGMA {name}').fetchone()[0]};" for name in names]
        (HERE / f"{folder.name}.sql").write_text("\n".join([*lines, *db.iterdump()]) + "\n")


with scratch_server(find_programs()) as server, TemporaryDirectory() as scratch:
    manual = (RELEASE / "docs/link.md").read_text()
    roles, grants = map(textwrap.dedent, re.findall(r"```sql\n(.*?)```", manual, re.DOTALL))
    roles = roles.strip() + "\nCREATE ROLE table13 LOGIN IN ROLE jackpot_tables;\n"
    for role in ("jackpot_owner", "table12", "table13"):
        roles += f"ALTER ROLE {role} PASSWORD '{PASSWORD}';\n"
    (HERE / "roles.sql").write_text(roles)
    for statement in roles.splitlines():
        sql(server.url("postgres"), statement)
    secret = Path(scratch, "password")
    secret.write_text(PASSWORD)
    floor, proxy = Floor(server.url("jackpots", "jackpot_owner"), Path(scratch)), Proxy(server.port)
    floor.open_pool(simulated=True, password_file=secret)
    sql(server.url("jackpots"), "SET ROLE jackpot_owner;" + grants)

    def start(name, url):
        return VirtualRig(floor.settings(name, url=url, password_file=secret), Path(scratch, name))

    with (
        start("T12", server.url("jackpots", "table12")) as one,
        start("T13", proxy.route(server.url("jackpots", "table13"))) as two,
    ):
        people.supervise(one, actions.AdjustMeter(250_000_00, "promotion"))
        people.play(two, people.FLUSH)
        people.deal(one, people.ROYAL)
        one.press("reveal")
        people.play(two, people.STRAIGHT_FLUSH)
        people.supervise(one, actions.RejectPrize(1, "marked card"))
        people.finish(one)
        dump_pool(server, "pool_before_the_royal.sql")
        people.play(one, people.ROYAL)
        people.play(two, people.PAIR)
        people.leave_a_royal_open(two, proxy)
    dump_pool(server, "pool.sql")
    (HERE / "status.json").write_text(
        floor.command("status", "--json", password_file=secret).stdout
    )
    for name in ("T12", "T13"):
        dump_journal(Path(scratch, name))
