"""A pool notices that it has been restored, and resumes unaided only if nothing can be lost."""

import json

import pytest

from controller.table import actions
from hw_sim.postgres import sql
from tests.link.books import assert_reconciled
from tests.link.floor import eventually
from tests.link.people import (
    PAIR,
    ROYAL,
    collect_open_prize,
    deal,
    finish,
    play,
    repair,
    supervise,
    wait_until,
)
from tests.link.stand_in import claim

pytestmark = pytest.mark.usefixtures("quick_retries")


@pytest.fixture
def floor(bench_floor, monkeypatch):
    monkeypatch.setattr("controller.office.pool.repair.RESEND_S", 0)
    return bench_floor


@pytest.fixture
def reload(floor, server):
    """Restores a dump that lacks nothing."""
    return lambda: server.restore(floor.url, server.dump(floor.url))


def test_it_resumes_unaided_once_the_last_table_has_found_nothing_lost(floor, start, reload):
    on, off = start("T1"), start("T2")
    play(off, PAIR)
    off.fault("power_off")
    deal(on, ROYAL)
    on.press("reveal")
    reload()
    wait_until(on, lambda: on.meter == "OFFLINE" and floor.status().awaited == ("T2",))
    finish(on)
    assert on.rounds[-1].seats[0].jackpot_won is None
    restored, waiting = floor.status().problems
    assert ("has been restored" in restored, waiting) == (True, "The pool is waiting for 'T2'.")

    off.heal("power_off")
    wait_until(on, lambda: on.view.link == "up")
    collect_open_prize(on)
    assert on.rounds[-1].seats[0].jackpot_won == 10_000_70
    status = floor.status()
    assert (status.halted, len(status.resumed), status.repairs) == (False, 1, ())
    assert_reconciled(floor, T1=on.data, T2=off.data)


def test_answers_to_one_restore_do_not_count_for_the_next(floor, reload):
    one, two = floor.table("T1", simulated=True), floor.table("T2", simulated=True)
    two.link.close()
    reload()
    eventually(lambda: floor.status().awaited == ("T2",))
    assert one.losses[-1] == "pool was restored"
    one.link.close()
    reload()
    assert floor.status().awaited == ("T1", "T2")


def test_a_table_that_a_halted_pool_awaits_must_be_waived_before_it_is_released(floor, reload):
    floor.table("T2", simulated=True).link.close()
    reload()
    release = ("release", "T2", "--reason", "switched off")
    refused = floor.command(*release)
    assert (refused.exit_code, "--waive" in refused.stderr) == (2, True)
    assert floor.status().awaited == ("T2",)
    assert floor.command("repair", "--reason", "restored", "--waive", "T2").exit_code == 0
    assert floor.command(*release).exit_code == 0


def test_a_crash_or_the_servers_housekeeping_is_no_restore(floor, server):
    floor.table(simulated=True).link.close()
    sql(floor.url, "VACUUM (FULL, FREEZE) migrations, pool")
    server.kill()
    server.start()
    assert not floor.status().halted


def test_a_copied_database_is_a_restore(bare_floor, server):
    url = server.new_database()
    bare_floor.open_pool(url=url)
    copy = server.new_database(f"TEMPLATE {url.rpartition('/')[2]}")
    halted = [
        json.loads(bare_floor.command("status", "--json", url=each).stdout)["halted"]
        for each in (url, copy)
    ]
    assert halted == [False, True]


def test_a_new_folder_cannot_answer_for_the_one_whose_id_it_would_take(floor, reload):
    floor.table(simulated=True).link.close()
    reload()
    assert floor.table(simulated=True).losses == ["pool was restored"]
    assert floor.status().awaited == ("T1",)


def test_a_table_that_first_played_after_the_dump_is_awaited_by_its_role(floor, server, start):
    password = floor.folder / "late.password"
    assert floor.command("add-table", "late", "--password-file", str(password)).exit_code == 0
    blind = floor.table("T1", simulated=True)
    blind.link.close()
    dump = server.dump(floor.url)
    url = server.url("postgres", "late")
    winner = start("T2", floor.settings("T2", url=url, password_file=password))
    play(winner, ROYAL)
    winner.fault("power_off")
    server.restore(floor.url, dump)
    assert floor.table("T1", identity=blind.table_id, simulated=True).meter is None
    assert floor.status().awaited == ("late",)
    assert "'late'" in floor.command("repair", "--reason=x", "--waive=T1").stderr

    winner.heal("power_off")
    wait_until(winner, lambda: sql(floor.url, "SELECT 1 FROM members WHERE name = 'T2'"))
    assert "put back for T2: 1" in repair(floor, winner, waive=["T1"])


def test_a_table_that_has_left_the_pool_has_no_mark_to_answer_by(floor, server, start):
    table = start("T2")
    dump = server.dump(floor.url)
    play(table, ROYAL)
    supervise(table, actions.LeavePool())
    table.fault("power_off")
    server.restore(floor.url, dump)
    table.heal("power_off")
    table.wait(10)
    assert (table.runtime.linked, floor.status().awaited) == (False, ("T2",))


def test_a_table_whose_settings_the_pool_has_lost_does_not_answer(floor, server):
    table = floor.table(simulated=True)
    dump = server.dump(floor.url)
    floor.command("adopt", "--reason", "par sheet", meter_rate="50%")
    table.link.close()
    server.restore(floor.url, dump)
    unsent = [claim(bets=1)]
    table = floor.table(identity=table.table_id, simulated=True, outbox=unsent, meter_rate="50%")
    assert (table.answers, floor.status().awaited) == ([], ("T1",))


def test_the_owner_can_call_the_roll_after_a_snapshot_of_the_disk(floor):
    on, off = floor.table("T1", simulated=True), floor.table("T2", simulated=True)
    off.link.close()
    assert floor.command("halt").exit_code == 0
    eventually(lambda: floor.status().awaited == ("T2",))
    on.link.close()
    assert floor.command("halt").exit_code == 0
    assert floor.status().awaited == ("T2",)
    assert floor.table("T2", identity=off.table_id, simulated=True).meter == 10_000_00


def test_a_table_whose_role_was_not_restored_fails_the_status_until_it_is_added(
    floor, server, start
):
    password = floor.folder / "mislaid.password"
    add = ("add-table", "mislaid", "--password-file", str(password))
    floor.command(*add)
    url = server.url("postgres", "mislaid")
    table = start("T2", floor.settings("T2", url=url, password_file=password))
    play(table, PAIR)
    table.fault("power_off")
    sql(floor.url, "DROP OWNED BY mislaid; DROP ROLE mislaid")
    status = floor.command("status")
    assert (status.exit_code, "its role 'mislaid' is missing" in status.output) == (1, True)

    floor.command(*add)
    table.heal("power_off")
    assert play(table, PAIR).jackpot_bet
    assert floor.status().reconciled
