"""The link when the server, the network or another table fails."""

import logging

import pytest

from controller.link.session import Session
from tests.link.floor import confirmed, eventually
from tests.link.stand_in import claim

ROYAL = {3: "royal_flush"}


def test_requests_wait_out_a_dead_server_and_are_then_sent_in_order(floor, server):
    table = floor.table()
    table.send(claim(bets=2))
    server.kill()
    eventually(lambda: table.meter is None)
    royal = claim(1, ROYAL)
    queued = (claim(bets=4), royal, confirmed(royal), claim(bets=1))
    table.queue(*queued)
    assert table.link.wait_idle(0)
    assert "out of reach" in table.link.outage
    assert table.link.refusal is None

    server.start()
    eventually(lambda: table.meter == 10_000_35)
    assert tuple(answer.claim for answer in table.answers[1:]) == queued
    assert table.answers[2].awards == {3: 10_002_45}
    assert table.losses == ["server unreachable"]
    assert table.link.outage is None
    assert floor.status().reconciled


def test_killing_the_server_under_load_loses_nothing_and_counts_nothing_twice(floor, server):
    tables = [floor.table(f"T{number}") for number in range(3)]
    for _ in range(3):
        before = len(tables[0].answers)
        for table in tables:
            table.queue(*(claim(bets=1) for _ in range(40)))
        eventually(lambda before=before: len(tables[0].answers) > before + 2)
        server.kill()
        server.start()
    eventually(lambda: not any(table.outbox for table in tables))
    status = floor.status()
    assert [table.bets for table in status.tables] == [120] * 3
    assert (status.meter, status.reconciled) == ("10126.00", True)


def test_a_commit_whose_reply_is_lost_pays_once(floor, proxy):
    table = floor.table(url=proxy.route(floor.url))
    proxy.lose_reply_to_next_commit()
    proxy.down = True
    table.queue(claim(1, ROYAL))
    eventually(lambda: table.losses)
    assert (table.answers, floor.status().prizes) == ([], "10000.35")

    proxy.down = False
    eventually(lambda: table.meter == 10_000_00)
    assert [answer.awards for answer in table.answers] == [{3: 10_000_35}]
    assert floor.status().prizes == "10000.35"


def test_a_link_that_is_told_to_look_waits_for_no_retry_or_heartbeat(floor, proxy, monkeypatch):
    for pause in ("worker.FIRST_RETRY_S", "worker.SLOWEST_RETRY_S", "session.HEARTBEAT_S"):
        monkeypatch.setattr(f"controller.link.{pause}", 600)
    table = floor.table(url=proxy.route(floor.url))
    proxy.cut_before_next_answer()
    table.queue(claim(1, ROYAL))
    assert table.link.look_now(60)
    assert (table.meter, table.answers, floor.status().prizes) == (None, [], "10000.35")

    proxy.mend()
    assert table.link.look_now(60)
    assert (table.meter, len(table.answers)) == (10_000_00, 1)


@pytest.mark.usefixtures("short_silence")
def test_a_silent_network_is_noticed_and_the_lingering_session_outwaited(floor, proxy, monkeypatch):
    monkeypatch.setattr("controller.link.worker.PATIENCE_S", 1.0)
    table = floor.table(url=proxy.route(floor.url))
    proxy.go_silent()
    eventually(lambda: table.losses)
    assert "no reply" in table.link.outage
    eventually(lambda: table.meter == 10_000_00)
    assert set(table.losses) == {"server unreachable"}


@pytest.mark.parametrize("fault", ["go_silent_at_next_commit", "go_silent_inside_next_posting"])
def test_a_table_that_vanishes_inside_its_transaction_does_not_stop_the_others(floor, proxy, fault):
    vanishing, other = floor.table("T1", url=proxy.route(floor.url)), floor.table("T2")
    getattr(proxy, fault)()
    proxy.down = True
    vanishing.queue(claim(1, ROYAL))
    assert proxy.struck.wait(30)
    other.send(claim(bets=2))
    assert (floor.status().meter, floor.status().prizes) == ("10000.70", "0.00")

    proxy.cut()
    proxy.down = False
    eventually(lambda: vanishing.answers)
    assert vanishing.answers[0].awards == {3: 10_001_05}


def test_the_link_outlives_a_fault_of_its_own(floor, monkeypatch, caplog):
    table = floor.table()
    with monkeypatch.context() as patch, caplog.at_level(logging.WARNING):
        patch.setattr(Session, "send", lambda *_: 1 / 0)
        table.queue(claim(bets=1))
        eventually(lambda: table.losses == ["link failed"])
    assert "ZeroDivisionError" in caplog.text
    eventually(lambda: table.meter == 10_000_35)


def test_a_closed_link_says_nothing_more_and_frees_its_id(floor):
    table = floor.table()
    table.link.close()
    heard = list(table.events)
    floor.table("T2").send(claim(bets=1))
    eventually(lambda: not floor.status().tables[0].connected)
    assert table.events == heard


def test_a_request_is_answered_once_however_long_the_table_takes_to_notice(floor):
    table = floor.table()
    table.submit = table.events.append
    table.queue(claim(bets=1))
    table.settle()
    table.queue(claim(bets=2))
    table.settle()
    assert tuple(answer.claim for answer in table.answers) == table.outbox
