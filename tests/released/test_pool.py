"""A dump of a pool that release 0.2.0 left, with its roles and its tables: see make/pool.py."""

import json
import subprocess

import pytest

from controller.office.pool.admin import index_copies, init_pool
from controller.office.records.search import Search
from controller.office.records.server_archive import open_floor
from hw_sim.postgres import MISSING, find_programs, scratch_server, sql
from tests.needs import require
from tests.released import casino
from tests.released.compare import assert_holds, assert_same, assert_same_money
from tests.released.dealer import Dealer
from tests.released.folder import history, load
from tests.released.rounds import LAST

POOL = load(casino.FROZEN / "pool.yaml")
CONFIG = POOL["config"]
VERDICT = ("halted", "reconciled", "problems")
TABLES = {path.stem: load(path) for path in sorted(casino.FROZEN.glob("T*.yaml"))}


def run_file(server, name):
    address, file = f"--dbname={server.url('postgres')}", f"--file={casino.FROZEN / name}"
    command = [server.programs / "psql", address, "--no-psqlrc", "--set=ON_ERROR_STOP=1", file]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@pytest.fixture(scope="module")
def server():
    programs = find_programs()
    require(programs is not None, MISSING)
    with scratch_server(programs, fsync="off") as running:
        run_file(running, "roles.sql")
        yield running


@pytest.fixture
def floor(server, tmp_path):
    """The dump on a new server, after the owner's step of an upgrade."""
    sql(server.url("postgres"), f"DROP DATABASE IF EXISTS {casino.DATABASE} WITH (FORCE)")
    run_file(server, "pool.sql")
    floor = casino.Floor(server, tmp_path)
    floor.link(CONFIG, "init", "--simulated")
    return floor


def test_the_pool_passes_its_audit_with_the_same_books(floor):
    status, released = floor.status(CONFIG), POOL["status"]
    if status["halted"]:  # a restored pool may give no verdict until it has heard from its tables
        released = {key: value for key, value in released.items() if key not in VERDICT}
    assert_same(status, released)
    assert_same(floor.totals(CONFIG), POOL["totals"])


def test_each_table_has_its_rounds_and_so_has_its_copy(floor):
    for name, table in TABLES.items():
        assert_same(history(floor.build(name, table)), table["history_before"])
        assert_same(floor.history_of_copy(name, table["config"]), table["history_of_copy"])


def test_the_floors_report_has_what_that_release_did_not_add_up(floor):
    report = json.loads(floor.link(CONFIG, "report", "--all", "--json"))
    assert report["seats"]
    for row in (report, *report["seats"]):
        antes, expected = (float(row["play"][name]) for name in ("antes", "expected_win"))
        assert expected == pytest.approx(0.05224 * antes, abs=0.01)


def test_its_tables_pay_what_was_waiting_once_and_play_on(floor):
    with floor.restarted(TABLES, CONFIG) as rigs:
        for name, rig in rigs.items():
            dealer = Dealer(rig)
            dealer.follow(["settle", "clear", *LAST.whole])
            assert_same_money(dealer, TABLES[name])

    for name, rig in rigs.items():
        assert_holds(rig.data, TABLES[name]["history"])
        assert_same(floor.history_of_copy(name, TABLES[name]["config"]), TABLES[name]["history"])
    status = floor.status(CONFIG)
    assert_same(status["ledgers"], POOL["ledgers_after"])
    assert (status["reconciled"], status["problems"], status["not_compared"]) == (True, [], [])


def test_the_rounds_that_it_indexed_are_found_by_what_they_show(floor):
    with open_floor(floor.owners_settings(CONFIG)) as archive:
        rounds = archive.find(Search(), limit=1000).rounds
        assert len(rounds) == sum(len(table["history_of_copy"]) for table in TABLES.values())
        for each in rounds:
            for seat in each["seats"]:
                shown = {"seat": seat["seat"], "hand": seat["hand"], "amount": seat["ante"] or ""}
                search = Search(table=each["table"], dealer=each["dealer_name"][1:], **shown)
                assert each in archive.find(search, limit=1000).rounds


def test_until_link_init_has_indexed_the_copies_a_search_names_the_tables_that_it_lacks(
    server, tmp_path
):
    sql(server.url("postgres"), f"DROP DATABASE IF EXISTS {casino.DATABASE} WITH (FORCE)")
    run_file(server, "pool.sql")
    settings = casino.Floor(server, tmp_path).owners_settings(CONFIG)
    init_pool(settings, simulated=True)
    searches = [Search(), Search("21:00"), Search("2030-01-31", dealer="a"), Search(amount="$10")]
    with open_floor(settings) as archive:
        assert [archive.find(each).rounds for each in searches] == [()] * len(searches)
        behind = archive.gaps("", "en")[0]
        assert (behind.kind, behind.tables) == ("behind", tuple(TABLES))
    assert index_copies(settings) == []
    with open_floor(settings) as archive:
        assert archive.find(searches[-1]).rounds
