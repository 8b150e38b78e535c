"""Whole simulated tables on the pool: the real controller, journal and link together."""

import pytest

from controller.settings.load import load_settings
from controller.table import actions
from tests.link.books import assert_reconciled
from tests.link.people import (
    FLUSH,
    PAIR,
    ROYAL,
    STRAIGHT_FLUSH,
    ask_whether_paid,
    back_up,
    collect_open_prize,
    come_online,
    deal,
    finish,
    go_offline,
    keyed,
    play,
    restore,
    supervise,
    wait_until,
)


@pytest.fixture
def floor(bench_floor):
    return bench_floor


def test_one_tables_bet_shows_on_the_others_meter(floor, start):
    one, two = start("T1"), start("T2")
    play(one, PAIR)
    assert one.meter == "10000.35"
    wait_until(two, lambda: two.meter == "10000.35")
    assert_reconciled(floor, T1=one.data, T2=two.data)


def test_others_play_on_while_a_royal_is_verified(floor, start):
    one, two = start("T1"), start("T2")
    supervise(one, actions.AdjustMeter(50_000_00, "promotion"))
    deal(one, ROYAL)
    one.press("reveal")
    assert (one.state, one.meter) == ("verifying", "50000.35")
    play(two, PAIR)
    assert two.meter == "10000.35"
    assert floor.status().tables[0].pending[0].amount == "50000.35"

    finish(one)
    assert one.rounds[-1].seats[0].jackpot_won == 50_000_35
    assert_reconciled(floor, T1=one.data, T2=two.data)


@pytest.mark.parametrize(
    ("ruling", "meter"),
    [(actions.RejectPrize(1, "marked card"), "50000.35"), (actions.VoidRound("x"), "50000.00")],
)
def test_a_royal_is_reversed_after_the_pool_has_moved(floor, start, ruling, meter):
    one, two = start("T1"), start("T2")
    supervise(one, actions.AdjustMeter(50_000_00, "promotion"))
    deal(one, ROYAL)
    one.press("reveal")
    assert play(two, STRAIGHT_FLUSH).jackpot_won == 1_000_03
    supervise(one, ruling)
    finish(one)
    status = floor.status()
    assert status.meter == one.meter == meter
    assert (status.prizes, status.top_ups) == ("1000.03", "999.66")  # T2's prize and reseed stand
    assert [award.table for award in status.short_awards] == ["T2"]
    assert_reconciled(floor, T1=one.data, T2=two.data)


def test_offline_the_main_game_goes_on_without_jackpot_bets(floor, start, proxy):
    table = start()
    go_offline(table, proxy)
    assert not any(character.isdigit() for character in table.meter)
    table.place(1, "ante")
    table.place(1, "jackpot")
    assert table.seat_lamp(1) != "on"
    assert "OFFLINE" in table.lcd
    seat = play(table, ROYAL)
    assert (seat.net, seat.jackpot_bet) == (2_010_00, False)

    come_online(table, proxy)
    assert table.meter == "10000.00"
    assert_reconciled(floor, T1=table.data)


def test_a_bet_locked_before_an_outage_stands_and_its_fixed_prize_is_paid(floor, start, proxy):
    table = start()
    deal(table, FLUSH)
    go_offline(table, proxy)
    table.press("reveal")
    finish(table)
    assert table.rounds[-1].seats[0].jackpot_won == 50_00
    assert floor.status().meter == "10000.00"

    table.power_cut(1000)
    come_online(table, proxy)
    assert table.meter == "10000.35"
    assert_reconciled(floor, T1=table.data)


def leave_a_royal_open(table, proxy):
    deal(table, ROYAL)
    go_offline(table, proxy)
    table.press("reveal")
    finish(table)
    assert table.rounds[-1].seats[0].jackpot_won is None


def test_an_open_prize_is_priced_in_order_of_arrival_and_then_confirmed(floor, start, proxy):
    one, two = start("T1"), start("T2")
    supervise(two, actions.AdjustMeter(50_000_00, "promotion"))
    leave_a_royal_open(one, proxy)
    assert play(two, ROYAL).jackpot_won == 50_000_35

    come_online(one, proxy)
    assert [prize.amount for prize in one.view.open_prizes] == [10_000_35]
    collect_open_prize(one)
    assert one.view.open_prizes == ()
    assert one.rounds[-1].seats[0].jackpot_won == 10_000_35
    assert_reconciled(floor, T1=one.data, T2=two.data)


def test_losing_the_reply_to_a_royals_commit_pays_it_once(floor, start, proxy):
    table = start()
    deal(table, ROYAL)
    proxy.lose_reply_to_next_commit()
    table.press("reveal")
    assert proxy.struck.is_set()
    come_online(table, proxy)
    finish(table)
    collect_open_prize(table)
    assert table.rounds[-1].seats[0].jackpot_won == 10_000_35
    assert_reconciled(floor, T1=table.data)


def test_a_power_cut_between_the_pools_commit_and_its_answer_pays_once(floor, start, proxy):
    table = start()
    deal(table, ROYAL)
    proxy.lose_reply_to_next_commit()
    proxy.down = True
    table.press("reveal")
    assert floor.status().prizes == "10000.35"
    proxy.down = False
    table.power_cut(1000)
    finish(table)
    collect_open_prize(table)
    assert table.rounds[-1].seats[0].jackpot_won == 10_000_35
    assert_reconciled(floor, T1=table.data)


def test_killing_the_server_in_a_round_leaves_both_tables_reconciled(floor, start, server):
    two, three = start("T2"), start("T3")
    play(two, PAIR)
    deal(two, STRAIGHT_FLUSH)
    deal(three, ROYAL)
    three.press("reveal")
    server.kill()
    two.press("reveal")
    for table in (two, three):
        finish(table)
    assert three.rounds[-1].seats[0].jackpot_won == 10_000_70

    server.start()
    for table in (two, three):
        wait_until(table, lambda table=table: table.view.link == "up")
        play(table, PAIR)
    assert floor.status().prizes == "11000.73"
    assert_reconciled(floor, T2=two.data, T3=three.data)


@pytest.mark.parametrize("backed_up", ["before pricing", "after pricing"])
def test_a_restored_table_cannot_claim_a_prize_twice(floor, start, proxy, tmp_path, backed_up):
    table = start()
    leave_a_royal_open(table, proxy)
    if backed_up == "after pricing":
        come_online(table, proxy)
    backup = back_up(table, tmp_path / "backup.db")
    come_online(table, proxy)
    collect_open_prize(table)
    paid = floor.status()

    restore(table, backup)
    table = start()
    assert table.alarms == ["restored"]
    keyed(table, table.press, "next")
    assert "10000.35" in ask_whether_paid(table)
    assert (table.state, table.view.open_prizes) == ("betting", ())
    assert (floor.status().prizes, floor.status().meter) == (paid.prizes, paid.meter)
    assert paid.prizes == "10000.35"
    assert_reconciled(floor, T1=table.data)


def test_a_table_with_a_meter_joins_and_leaves_only_by_a_supervisor(floor, start, proxy):
    table = start(settings=load_settings(), meter=12_000_00)
    table.restart(floor.settings())
    play(table, PAIR)
    assert (table.view.link, table.meter) == ("not_joined", "12000.35")
    assert floor.status().meter == "10000.00"

    supervise(table, actions.JoinPool())
    assert (table.view.link, table.meter) == ("up", "12000.35")
    play(table, PAIR)
    assert (floor.status().meter, floor.status().reserve) == ("12000.70", "0.04")

    table.restart(load_settings())
    assert (table.view.link, table.view.meter) == ("down", None)
    supervise(table, actions.LeavePool())
    play(table, PAIR)
    assert (table.meter, floor.status().meter) == ("10000.35", "12000.70")
    assert_reconciled(floor, T1=table.data)


def test_a_table_restored_to_before_it_joined_brings_its_money_once(floor, start, tmp_path):
    table = start(settings=load_settings(), meter=12_000_00)
    backup = back_up(table, tmp_path / "backup.db")
    table.restart(floor.settings())
    supervise(table, actions.JoinPool())

    restore(table, backup)
    table = start()
    keyed(table, table.press, "next")
    supervise(table, actions.JoinPool())
    assert (table.view.link, table.meter, floor.status().meter) == ("up", "12000.00", "12000.00")
