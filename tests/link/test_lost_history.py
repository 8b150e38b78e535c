"""A server that goes back to an old dump, under whole simulated tables, and its repair."""

import pytest
from msgspec import structs

from controller.office.pool import reposting
from controller.table import actions
from hw_sim.postgres import sql
from tests.link.books import assert_reconciled
from tests.link.floor import confirmed, eventually
from tests.link.people import (
    FLUSH,
    PAIR,
    ROYAL,
    STRAIGHT_FLUSH,
    back_up,
    collect_open_prize,
    come_online,
    copy_journal,
    deal,
    finish,
    go_offline,
    keyed,
    play,
    repair,
    restore,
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
def dump(floor, server):
    """Takes a dump, and gives what restores it."""

    def dump(restore=server.restore):
        text = server.dump(floor.url)
        return lambda: restore(floor.url, text)

    return dump


def at_250000(table):
    supervise(table, actions.AdjustMeter(250_000_00, "promotion"))


def balances(floor):
    return structs.astuple(floor.status())[2:9]


def test_a_paid_royal_is_not_offered_again_on_any_table(floor, start, proxy, dump):
    blind, winner = start("T1"), start("T2")
    at_250000(winner)
    go_offline(blind, proxy)
    go_back = dump()
    assert play(winner, ROYAL).jackpot_won == 250_000_35
    play(winner, PAIR)
    true = balances(floor)
    winner.fault("power_off")
    go_back()
    assert (floor.command("status").exit_code, floor.status().halted) == (1, True)
    proxy.down = False
    wait_until(blind, lambda: floor.status().awaited == ("T2",))
    assert (blind.meter, play(blind, ROYAL).jackpot_bet) == ("OFFLINE", False)
    assert "'T2'" in floor.command("repair", "--reason", "restored").stderr

    winner.heal("power_off")
    assert "put back for T2: 2\nDeficit topped up by the house: 0.00" in repair(
        floor, winner, blind
    )
    assert (balances(floor), blind.meter) == (true, "10000.35")
    assert "not halted" in floor.command("repair", "--reason", "again").output
    winner.power_cut(1000)
    assert play(winner, ROYAL).jackpot_won == 10_000_70
    assert_reconciled(floor, T1=blind.data, T2=winner.data)


@pytest.mark.parametrize("confirmed_first", [True, False])
def test_a_royal_revealed_before_an_older_dump_is_restored_keeps_its_price(
    floor, start, proxy, dump, confirmed_first
):
    table = start()
    go_back = dump()
    at_250000(table)
    deal(table, ROYAL)
    table.press("reveal")
    if confirmed_first:
        go_offline(table, proxy)
        go_back()
        finish(table)
        proxy.down = False
    else:
        go_back()  # under its session, which stays connected
        wait_until(table, lambda: table.state == "settling")
        finish(table)
        keyed(table, table.press, "next")
        assert (table.state, table.rounds[-1].seats[0].jackpot_won) == ("betting", None)
    repair(floor, table)
    if not confirmed_first:
        collect_open_prize(table)
    assert table.rounds[-1].seats[0].jackpot_won == 250_000_35
    assert (floor.status().meter, floor.status().top_ups) == ("10000.00", "9999.98")
    assert_reconciled(floor, T1=table.data)


@pytest.mark.parametrize(
    ("paid", "won", "deficit", "fate"),
    [(True, 250_001_05, "240000.00", "stands"), (False, 10_001_05, "0.00", "is now 10001.05")],
)
def test_a_royal_won_again_after_a_snapshot_of_the_disk_went_unnoticed(
    floor, server, start, proxy, dump, paid, won, deficit, fate
):
    blind, winner = start("T1"), start("T2")
    at_250000(winner)
    go_offline(blind, proxy)
    go_back = dump(server.roll_back)
    play(winner, ROYAL)
    winner.fault("power_off")
    go_back()
    come_online(blind, proxy)
    play(blind, PAIR)  # these use the lost postings' numbers again, and go past them
    play(blind, PAIR)
    deal(blind, ROYAL)
    blind.press("reveal")
    assert blind.meter == "250001.05"
    if paid:
        finish(blind)

    winner.heal("power_off")
    printed = repair(floor, winner, blind)
    assert (
        f"T1 round 3 seat 1 on the main meter, 250001.05, {fate}\n"
        f"Deficit topped up by the house: {deficit}" in printed
    )
    if not paid:
        finish(blind)
        collect_open_prize(blind)
    assert blind.rounds[-1].seats[0].jackpot_won == won
    status = floor.status()
    assert (status.meter, status.repairs[0].top_up, status.short_awards) == (
        "10000.00",
        deficit,
        (),
    )
    assert_reconciled(floor, T1=blind.data, T2=winner.data)

    go_back()  # and the repair is lost in its turn
    repair(floor, winner, blind)
    assert (floor.status().meter, floor.status().prizes) == (status.meter, status.prizes)
    assert_reconciled(floor, T1=blind.data, T2=winner.data)


def test_a_table_that_only_watched_notices_and_the_winner_is_awaited_or_waived(floor, start, dump):
    watcher, winner = start("T1"), start("T2")
    at_250000(winner)
    go_back = dump()
    play(winner, STRAIGHT_FLUSH)
    wait_until(watcher, lambda: watcher.meter == "225000.32")
    for table in (watcher, winner):
        table.fault("power_off")
    go_back()
    watcher.heal("power_off")
    eventually(lambda: watcher.wait(10) or floor.status().halted)

    waiting = floor.command("repair", "--reason", "restored")
    assert (waiting.exit_code, "'T2'" in waiting.stderr, floor.status().halted) == (1, True, True)
    assert "no table 'T3'" in floor.command("repair", "--reason", "x", "--waive", "T3").stderr
    assert "Waived: T2\nLost postings in no table's records" in repair(floor, watcher, waive=["T2"])
    assert (watcher.meter, floor.status().repairs[0].waived) == ("250000.00", ["T2"])

    winner.heal("power_off")
    assert "no table's records" not in repair(floor, watcher, winner)
    assert watcher.meter == "225000.32"
    assert_reconciled(floor, T1=watcher.data, T2=winner.data)


def test_a_repair_that_is_cut_short_changes_nothing(floor, start, dump, monkeypatch):
    table = start("T2")
    go_back = dump()
    play(table, PAIR)
    play(table, ROYAL)
    true, append, posted = balances(floor), reposting.append, []

    def lose_the_connection_after_one(database, *rest, **options):
        if posted:
            database.rows("SELECT pg_terminate_backend(pg_backend_pid())")
        posted.append(append(database, *rest, **options))
        return posted[0]

    go_back()
    wait_until(table, lambda: table.view.link == "down" and floor.status().halted)
    with monkeypatch.context() as patch:
        patch.setattr(reposting, "append", lose_the_connection_after_one)
        wait_until(table, lambda: floor.command("repair", "--reason", "x").exit_code == 2)
    assert (len(posted), floor.status().halted) == (1, True)
    assert sql(floor.url, "SELECT 1 FROM postings") == []
    repair(floor, table)
    assert balances(floor) == true


def test_a_dump_taken_during_a_halt_does_not_pass_for_resent(floor, start, dump):
    one, two = start("T2"), start("T3")
    go_back = dump()
    play(one, PAIR)
    go_back()
    resent = (
        "SELECT DISTINCT copy FROM copied_records, pool"
        " WHERE halt IS NOT NULL AND strpos(body::text, halt_in_force(halt, home)) > 0"
    )
    eventually(lambda: one.wait(10) or two.wait(10) or len(sql(floor.url, resent)) == 2)
    go_back_to_the_halt = dump()
    repair(floor, one, two)
    play(two, ROYAL)
    play(one, PAIR)
    two.fault("power_off")
    go_back_to_the_halt()
    wait_until(one, lambda: sql(floor.url, "SELECT 1 FROM losses WHERE timeline = 1"))
    assert "'T3'" in floor.command("repair", "--reason", "x").stderr


def test_a_server_begun_afresh_gets_back_rounds_played_under_lost_settings(floor, start):
    table = start("T2")
    play(table, PAIR)
    floor.command("adopt", "--reason", "par sheet", meter_rate="50%")
    table.restart(floor.settings("T2", meter_rate="50%"))
    play(table, PAIR)
    table.fault("power_off")
    sql(floor.url, "DROP SCHEMA studtable CASCADE")
    floor.open_pool(simulated=True, meter_rate="50%")
    table.heal("power_off")
    repair(floor, table)
    assert table.meter == "10000.85"
    assert_reconciled(floor, T2=table.data)


def test_a_share_that_the_house_made_up_takes_from_the_meter_what_it_took(floor, start, dump):
    floor.jackpot = {"prizes": {"straight_flush": "10% or 5000"}}
    floor.command("adopt", "--reason", "par sheet")
    gone, winner = start("T1"), start("T2")
    go_back = dump()
    play(gone, PAIR)
    gone.fault("power_off")
    assert play(winner, STRAIGHT_FLUSH).jackpot_won == 5000_00
    assert floor.status().prizes == "1000.07"
    go_back()
    repair(floor, winner, waive=["T1"])
    assert (floor.status().prizes, floor.status().reconciled) == ("1000.07", True)


def test_a_reserve_that_took_a_meter_past_its_cap_is_put_back_there(floor, start, dump):
    major = {"seed": "1", "cap": "1.50", "meter_rate": "30%", "prizes": {"flush": "100%"}}
    floor.jackpot = {"levels": {"major": major}}
    floor.command("adopt", "--reason", "par sheet")
    table = start("T2")
    for _ in range(8):
        play(table, PAIR)
    go_back = dump()
    play(table, FLUSH)
    go_back()
    repair(floor, table)
    assert table.view.meters["major"] == 2_20


def test_a_restored_table_that_voids_a_round_takes_back_the_claim_that_it_lost(
    floor, start, tmp_path
):
    table = start("T2")
    deal(table, ROYAL)
    backup = copy_journal(table, tmp_path / "deciding.db")
    table.press("reveal")
    wait_until(table, lambda: floor.status().prizes == "10000.35")
    restore(table, backup)
    table = start("T2")
    wait_until(table, lambda: "restored" in table.alarms)
    keyed(table, table.press, "next")
    supervise(table, actions.VoidRound("misdeal"))
    wait_until(table, lambda: not table.runtime.outbox)
    assert (floor.status().prizes, floor.status().meter) == ("0.00", "10000.00")
    assert_reconciled(floor, T2=table.data)


def test_a_ruling_on_a_round_that_the_pool_never_had_halts_it(floor):
    royal = confirmed(confirmed(claim(1, {1: "royal_flush"})))
    table = floor.table(simulated=True, outbox=[royal])
    assert (table.losses, table.answers) == (["pool lost history"], [])
    assert (floor.status().halted, floor.status().prizes) == (True, "0.00")


def test_the_audit_shows_a_table_restored_from_an_old_backup(floor, start, tmp_path):
    table = start("T2")
    play(table, PAIR)
    backup = back_up(table, tmp_path / "backup.db")
    play(table, PAIR)
    play(table, PAIR)
    assert floor.status().reconciled
    restore(table, backup)
    table = start("T2")
    table.wait(10)
    audit = floor.command("status", "--audit")
    assert audit.exit_code == 1
    assert "the pool has 3 bets, and they have 1" in audit.output

    table.close()
    assert floor.command("release", "T2", "--reason", "struck off").exit_code == 0
    start("T2").wait(10)
    assert (floor.status().problems, floor.status().not_compared) == ((), ())
