"""What a session does about the way that its server is set up."""

import os
import socket

import pytest

from controller.link.connect import connect
from hw_sim.postgres import sql
from tests.link.floor import eventually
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
