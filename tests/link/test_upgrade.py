"""A pool, roles and journals that the first release left behind: see schema_1/make.py."""

import json
import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path

import psycopg
import pytest

from hw_sim.postgres import sql
from hw_sim.rig import VirtualRig
from tests.link.books import assert_reconciled
from tests.link.floor import Floor
from tests.link.people import PAIR, collect_open_prize, play, wait_until

FROZEN = Path(__file__).parent / "schema_1"

pytestmark = pytest.mark.usefixtures("quick_retries")


@pytest.fixture(scope="module")
def database(server):
    server.start()
    for statement in (FROZEN / "roles.sql").read_text().splitlines():
        sql(server.url("postgres"), statement)
    yield server.url("jackpots")
    server.start()
    sql(server.url("postgres"), "DROP DATABASE jackpots WITH (FORCE)")
    sql(server.url("postgres"), "DROP ROLE table12, table13, jackpot_tables, jackpot_owner")


@pytest.fixture
def floor(server, database, tmp_path, monkeypatch):
    monkeypatch.setenv("PGPASSWORD", "frozen")
    server.restore(database, (FROZEN / "pool.sql").read_text())
    with closing(Floor(server.url("jackpots", "jackpot_owner"), tmp_path)) as floor:
        yield floor


@pytest.fixture
def start(floor, server):
    """Starts a table on the journal that it had, under its own role."""
    with ExitStack() as tables:

        def start(name):
            (floor.folder / name).mkdir(mode=0o700)
            with closing(sqlite3.connect(floor.folder / name / "journal.db")) as db:
                db.executescript((FROZEN / f"{name}.sql").read_text())
            settings = floor.settings(name, url=server.url("jackpots", f"table{name[1:]}"))
            return tables.enter_context(VirtualRig(settings, floor.folder / name, sync=False))

        yield start


def upgrade(floor):
    result = floor.command("init", "--simulated")
    assert result.exit_code == 0, result.output


def test_the_pool_is_whole_and_an_unsent_royal_is_paid_once(floor, start):
    assert floor.table("T12", simulated=True).losses == ["pool needs upgrading"]
    floor.close()
    upgrade(floor)
    released = json.loads((FROZEN / "status.json").read_text())
    status = json.loads(floor.command("status", "--json", "--audit").stdout)
    assert {key: status[key] for key in released} == released

    one, two = start("T12"), start("T13")
    collect_open_prize(two)
    assert two.rounds[-1].seats[0].jackpot_won == 10_000_70
    play(one, PAIR)
    assert (one.meter, one.view.copies) == ("10000.35", {"server": True})
    assert floor.status().not_compared == ()

    floor.jackpot = {"levels": {"mystery": {"seed": 9, "meter_rate": "5%", "must_hit_by": 9.05}}}
    assert floor.command("adopt", "--reason", "a new level").exit_code == 0
    one.restart(floor.settings("T12", url=one.settings.link.url))
    assert play(one, PAIR).jackpot_won == 9_05
    assert_reconciled(floor, T12=one.data, T13=two.data)


def test_a_running_table_of_the_first_release_can_no_longer_read_the_meter(floor, database):
    heartbeat = "SELECT simulated, terms, posting, meter FROM pool"
    assert sql(database, heartbeat)
    upgrade(floor)
    with pytest.raises(psycopg.errors.UndefinedColumn):
        sql(database, heartbeat)


def test_a_dump_from_before_the_upgrade_is_repaired_from_the_old_records(
    floor, start, server, database
):
    upgrade(floor)
    hashes = sql(database, "SELECT hash FROM postings ORDER BY number")
    server.restore(database, (FROZEN / "pool_before_the_royal.sql").read_text())
    upgrade(floor)
    kept = sql(database, "SELECT hash FROM postings ORDER BY number")
    assert kept == hashes[: len(kept)]

    one = start("T12")  # it has no mark, so it notices nothing
    play(one, PAIR)
    assert "has lost 1 of the rounds" in floor.command("status", "--audit").output
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("controller.office.pool.repair.RESEND_S", 0)
        assert floor.command("repair", "--reason", "old dump").exit_code == 1
        two = start("T13")
        wait_until(one, lambda: two.wait(10) or not floor.command("repair", "--reason=x").exit_code)
    for table in (one, two):
        wait_until(table, lambda table=table: table.view.link == "up")
    collect_open_prize(two)
    assert two.rounds[-1].seats[0].jackpot_won == 10_001_05
    assert_reconciled(floor, T12=one.data, T13=two.data)
