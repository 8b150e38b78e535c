"""Copies of the records on a real server, under roles that have only a table's privileges."""

import shutil

import psycopg
import pytest

from controller.journal.copies import copier
from controller.link.server_copies import ServerCopies
from controller.office.pool.grants import TO_COPY
from controller.table.actions import ChangeDealer, RejectPrize, VoidRound
from hw_sim.people import People
from hw_sim.postgres import sql
from tests.copies.site import Site, confirm_royal, copied, play, survives_a_dead_card
from tests.link import people
from tests.link.books import assert_reconciled
from tests.link.floor import eventually
from tests.link.test_setup import PASSWORD, secure_url
from tests.link.test_setup import site as secure_server  # noqa: F401
from tests.table.playing import ROYAL, finish, key_next, reveal


def lone_site(folder, url, name="T1", *, mirror=False):
    return Site(folder, name, link={"url": url, "share_jackpot": "no"}, mirror=mirror)


def copies(site):
    return copied(ServerCopies(site.settings.link, site.settings.table.id))


@pytest.fixture(scope="module")
def roles(secure_server):  # noqa: F811
    """The URLs, over TLS, of two roles that may copy their records and do nothing else."""
    grants = ("USAGE ON SCHEMA studtable", "SELECT ON migrations, pool", *TO_COPY)
    for role in ("one", "two"):
        statements = [f"CREATE ROLE {role} LOGIN PASSWORD $${PASSWORD}$$"]
        statements += [
            f"GRANT {each} TO {role}" for each in ("CONNECT ON DATABASE jackpots", *grants)
        ]
        sql(secure_server.url("jackpots"), ";".join(statements))
    return [secure_url(secure_server, role) for role in ("one", "two")]


@pytest.fixture
def own(roles, tmp_path, monkeypatch, request):
    monkeypatch.setenv("PGPASSWORD", PASSWORD)
    return lone_site(tmp_path, roles[0], request.node.name[:60])


def test_a_lone_table_survives_a_dead_card_by_the_server(own):
    survives_a_dead_card(own)
    assert copies(own) == [own.journal_rows()]


def test_a_role_reaches_only_its_own_copies_and_only_adds_to_them(own, roles):
    with own.table() as table:
        play(table)
    (number,), *_ = sql(roles[0], "SELECT number FROM copies")
    for name in ("copies", "copied_records", "copied_states"):
        assert sql(roles[0], f"SELECT 1 FROM {name}")
        assert not sql(roles[1], f"SELECT 1 FROM {name}")
    assert not sql(roles[1], "UPDATE copied_states SET seq = seq RETURNING 1")
    for url, statement in [
        (roles[1], f"INSERT INTO copied_records VALUES ({number}, 999, 0, 0, '', '0', '')"),
        (roles[1], f"INSERT INTO copied_states VALUES ({number}, 9, now(), 0, '')"),
        (roles[1], "INSERT INTO copies (key, role, name, identity) VALUES ('', 'one', '', '')"),
        (roles[0], "UPDATE copied_records SET kind = ''"),
        (roles[0], "DELETE FROM copied_records"),
        (roles[0], "DELETE FROM copied_states"),
    ]:
        with pytest.raises(psycopg.errors.InsufficientPrivilege):
            sql(url, statement)
    with pytest.raises(psycopg.errors.RaiseException, match="append-only"):
        sql(roles[0], "UPDATE copied_states SET seq = 0")


def test_a_table_that_only_copies_needs_no_terms_and_leaves_the_pool_alone(bare_floor, tmp_path):
    bare_floor.open_pool(simulated=True, seed="77777")
    site = lone_site(tmp_path, bare_floor.url)
    with site.table() as table:
        play(table)
        table.supervise(ChangeDealer('Zoë "🂡" \\ \0'))
        view = table.view
    assert (view.link, view.meter, view.copies) == ("none", 50_000_35, {"server": True})
    assert (bare_floor.status().meter, list(bare_floor.status().tables)) == ("77777.00", [])
    assert b"\\u0000" in site.journal_rows()[-2].body
    assert copies(site) == [site.journal_rows()]


def test_a_live_server_takes_no_simulated_copy(floor, tmp_path):
    with lone_site(tmp_path, floor.url).table() as table:
        assert table.view.copies == {"server": False}
    assert sql(floor.url, "SELECT * FROM copies") == []


def test_the_copy_catches_up_after_an_outage(bench_floor, server, tmp_path, monkeypatch):
    monkeypatch.setattr(copier, "RETRY_S", 0.05)
    site = lone_site(tmp_path, bench_floor.url)
    with site.table() as table:
        server.kill()
        play(table)
        assert "NO COPY" in table.lcd
        server.start()
        eventually(lambda: table.wait(10) or "NO COPY" not in table.lcd)
        assert (table.alarms, copies(site)) == ([], [site.journal_rows()])


def test_restore_takes_the_server_when_the_mirror_is_behind(bench_floor, tmp_path):
    site = lone_site(tmp_path, bench_floor.url, mirror=True)
    with site.table() as table:
        play(table)
        site.mirror.rename(tmp_path / "away")
        confirm_royal(table)
        finish(table)
    (tmp_path / "away").rename(site.mirror)
    books = site.books()
    site.lose_card()
    said = site.restore()
    assert ("from server:1" in said, "Warning" in said) == (True, False)
    assert site.books() == books


def test_a_linked_table_put_back_to_an_old_folder_is_shown_to_differ(bench_floor, tmp_path):
    site = Site(tmp_path, link={"url": bench_floor.url}, mirror=False)
    with site.table() as table:
        play(table)
    shutil.copytree(site.data, tmp_path / "older")
    with site.table() as table:
        play(table)
    lost = site.journal_rows()
    site.lose_card()
    (tmp_path / "older").rename(site.data)
    assert site.run("verify").exit_code == 1
    with site.table() as table:
        assert (table.state, table.alarms) == ("held", ["restored"])
    assert copies(site) == [lost, site.journal_rows()]


def test_a_linked_royal_resumes_marked_and_is_claimed_once(bench_floor, tmp_path):
    site = Site(tmp_path, link={"url": bench_floor.url}, mirror=False)
    with site.table() as table:
        reveal(table, {3: ROYAL}, jackpot=[3])
        table.fault("power_off")
    site.lose_card()
    site.restore()
    with site.table() as table:
        key_next(table)
        assert "PAID?" in table.lcd
        assert finish(table).seats[0].jackpot_won == 10_000_35
    status = bench_floor.status()
    assert (status.prizes, status.reconciled) == ("10000.35", True)


@pytest.mark.parametrize(
    ("lost", "then", "won", "bets"),
    [
        (RejectPrize(3, "irregular"), None, 0, 1),
        (VoidRound("irregular"), None, 0, 1),
        ("confirm", None, 10_000_35, 1),
        ("confirm", VoidRound("irregular"), 0, 0),
    ],
)
def test_a_resumed_royal_follows_a_ruling_that_only_the_pool_had(
    bench_floor, proxy, tmp_path, lost, then, won, bets
):
    site = Site(tmp_path, link={"url": proxy.route(bench_floor.url)}, mirror=False)
    with site.table() as table:
        reveal(table, {3: ROYAL}, jackpot=[3])
        proxy.stops_copies = True
        key_next(table) if lost == "confirm" else people.supervise(table, lost)
        table.fault("power_off")
    site.lose_card()
    proxy.stops_copies = False
    site.restore()
    with site.table() as table:
        key_next(table)
        if then:
            people.supervise(table, then)
        People(table).recover()
        assert (table.rounds[-1].seats[0].jackpot_won or 0) == won
    assert bench_floor.status().tables[0].bets == bets
    assert_reconciled(bench_floor, T1=site.data)


def test_a_void_given_offline_after_a_restore_overtakes_a_lost_ruling(
    bench_floor, proxy, tmp_path, quick_retries
):
    site = Site(tmp_path, link={"url": proxy.route(bench_floor.url)}, mirror=False)
    with site.table() as table:
        reveal(table, {3: ROYAL}, jackpot=[3])
        proxy.stops_copies = True
        key_next(table)
        table.fault("power_off")
    site.lose_card()
    proxy.stops_copies = False
    site.restore()
    proxy.cut()
    with site.table() as table:
        people.supervise(table, VoidRound("irregular"))
        people.come_online(table, proxy)
    assert bench_floor.status().meter == "10000.00"
    assert_reconciled(bench_floor, T1=site.data)


def test_a_resumed_royal_that_becomes_an_open_prize_is_still_marked(
    bench_floor, proxy, tmp_path, quick_retries
):
    site = Site(tmp_path, link={"url": proxy.route(bench_floor.url)}, mirror=False)
    with site.table() as table:
        reveal(table, {3: ROYAL}, jackpot=[3])
        table.fault("power_off")
    site.lose_card()
    site.restore()
    proxy.cut()
    with site.table() as table:
        key_next(table)
        People(table).recover()
        people.come_online(table, proxy)
        key_next(table)
        assert (table.state, "PAID?" in table.lcd) == ("verifying", True)
