"""What a session does about the way that its server is set up."""

import json
import os
import socket

import psycopg
import pytest

from controller.link.connect import connect
from hw_sim.postgres import OWNER, sql
from hw_sim.rig import VirtualRig
from tests.link.floor import eventually
from tests.link.people import PAIR, play
from tests.link.stand_in import claim


@pytest.fixture
def reconfigure(floor):
    def reconfigure(name, value):
        sql(floor.url, f"ALTER SYSTEM SET {name} = '{value}'")
        sql(floor.url, "SELECT pg_reload_conf()")
        eventually(lambda: sql(floor.url, f"SHOW {name}") == [(value,)])

    yield reconfigure
    reconfigure("synchronous_standby_names", "")
    reconfigure("synchronous_commit", "on")


def test_both_ends_probe_a_silent_peer(floor):
    with (
        connect(floor.settings().link) as database,
        socket.socket(fileno=os.dup(database.fileno())) as ours,
    ):
        options = (socket.TCP_KEEPIDLE, socket.TCP_KEEPINTVL, socket.TCP_KEEPCNT)
        assert [ours.getsockopt(socket.IPPROTO_TCP, each) for each in options] == [2, 1, 3]
        theirs = [database.row(f"SHOW tcp_keepalives_{n}") for n in ("idle", "interval", "count")]
        assert theirs == [("2",), ("1",), ("3",)]


def test_plain_text_is_announced_once(floor, caplog):
    for name in ("T1", "T2"):
        floor.table(name, url=floor.url + "?connect_timeout=9")
    assert caplog.text.count("in plain text") == 1


def test_synchronous_commit_is_never_weak_and_outlasts_a_reload(floor, reconfigure):
    with connect(floor.settings().link) as before:
        for default, used in (("local", "on"), ("remote_apply", "remote_apply"), ("off", "on")):
            reconfigure("synchronous_commit", default)
            with connect(floor.settings().link) as after:
                assert after.row("SHOW synchronous_commit") == (used,)
            assert before.row("SHOW synchronous_commit") == ("on",)


@pytest.mark.usefixtures("quick_retries")
def test_a_missing_standby_is_named_and_no_prize_is_announced_without_it(
    floor, reconfigure, monkeypatch
):
    monkeypatch.setattr("controller.link.worker.PATIENCE_S", 1.5)
    table = floor.table()
    reconfigure("synchronous_standby_names", "spare")
    waiting = "SELECT 1 FROM pg_stat_activity WHERE wait_event = 'SyncRep'"
    while not sql(floor.url, waiting):  # the server takes a moment to act on it
        answered = len(table.answers)
        table.queue(claim(1, {1: "royal_flush"}))
        eventually(lambda: not table.outbox or sql(floor.url, waiting))
    eventually(lambda: "standby missing" in table.losses)
    assert len(table.answers) == answered
    assert "synchronous standby" in floor.command("adopt", "--reason", "x").stderr

    reconfigure("synchronous_standby_names", "")
    eventually(lambda: table.meter and not table.outbox)
    assert "table id in use" not in table.losses
    assert floor.status().tables[0].bets == answered + 1


def test_a_command_by_an_ordinary_role_names_the_missing_standby_and_leaves_no_session(
    bare_floor, server, reconfigure, monkeypatch
):
    monkeypatch.setattr("controller.link.database._STANDBY_S", 0.2)
    monkeypatch.setenv("PGPASSWORD", "secret")
    sql(bare_floor.url, "CREATE ROLE ordinary LOGIN PASSWORD 'secret'")
    url = server.new_database("OWNER ordinary").replace(OWNER, "ordinary")
    bare_floor.open_pool(url=url)
    # A server can have a replica that is streaming, and is not the one that commits wait for.
    with psycopg.connect(bare_floor.url, replication="true", autocommit=True):
        reconfigure("synchronous_standby_names", "spare")
        eventually(
            lambda: (
                "synchronous standby" in bare_floor.command("adopt", "--reason=x", url=url).stderr
            )
        )
    sessions = "SELECT 1 FROM pg_stat_activity WHERE usename = 'ordinary'"
    eventually(lambda: not sql(bare_floor.url, sessions))


@pytest.mark.parametrize(
    "setting",
    [
        "DateStyle = 'German, DMY'",
        "TimeZone = 'ABC-3:17'",
        "array_nulls = off",
        "default_transaction_isolation = serializable",
        "bytea_output = escape",
    ],
)
def test_a_servers_own_defaults_change_nothing(bench_floor, setting, caplog):
    sql(bench_floor.url, f"ALTER DATABASE postgres SET {setting}")
    with VirtualRig(bench_floor.settings(), bench_floor.folder / "T1", sync=False) as table:
        play(table, PAIR)
        assert table.view.copies == {"server": True}
    status = json.loads(bench_floor.command("status", "--audit", "--json").stdout)
    assert (status["meter"], status["problems"], status["not_compared"]) == ("10000.35", [], [])
    assert [each for each in caplog.records if each.name.startswith("psycopg")] == []
