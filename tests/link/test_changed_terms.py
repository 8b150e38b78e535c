"""A pool's meters while their terms change and restored tables join, and what the audit finds."""

import shutil

import pytest
from msgspec.structs import replace

from controller.jackpot import meter
from controller.jackpot.claims import Adjustment
from controller.jackpot.meter import Stakes
from controller.money import MILLION
from controller.table import actions
from hw_sim.postgres import sql
from tests.link.books import assert_reconciled
from tests.link.floor import eventually, rejected
from tests.link.people import (
    PAIR,
    ROYAL,
    back_up,
    keyed,
    play,
    repair,
    restore,
    supervise,
    wait_until,
)
from tests.link.stand_in import claim

pytestmark = pytest.mark.usefixtures("quick_retries")


def major(seed):
    return {"major": {"seed": seed, "meter_rate": "50%", "prizes": {"four_of_a_kind": "100%"}}}


def mystery(ceiling):
    return {"mystery": {"seed": 100, "meter_rate": "50%", "must_hit_by": ceiling}}


@pytest.fixture
def floor(bare_floor, monkeypatch):
    """Each bet puts 50.00 on a level and 35.00 on main, and every draw misses."""
    monkeypatch.setattr("controller.link.session.randbelow", lambda stop: stop - 1)
    monkeypatch.setattr("controller.office.pool.repair.RESEND_S", 0)
    bare_floor.jackpot = {"bet": 100}
    bare_floor.open_pool(simulated=True)
    return bare_floor


def adopt(floor, levels, table=None):
    floor.jackpot = {"bet": 100, "levels": levels}
    assert floor.command("adopt", "--reason", "a change").exit_code == 0
    if table:
        table.adopt(floor.settings().game)
        terms = "SELECT terms = in_force FROM members, pool"
        eventually(lambda: sql(floor.url, terms) == [(True,)])


def bets(count):
    return replace(claim(count), stakes=Stakes(count, entrants=tuple(range(1, count + 1))))


def lower_a_level_and_close_it(floor):
    table = floor.table(simulated=True)
    adopt(floor, major(1000), table)
    adopt(floor, major(100), table)
    table.send(Adjustment("lowered", -900_00 * MILLION, 0, "other", "", "major"))
    table.send(claim(5), claim(5))
    adopt(floor, {}, table)
    return floor.command("close-level", "major", "--reason", "retired").output


def test_a_level_whose_seed_and_meter_were_lowered_passes_on_every_bet(floor):
    assert "500.00 moved to main, and 100.00 is the house's" in lower_a_level_and_close_it(floor)
    assert (floor.status().meter, floor.status().problems) == ("10850.00", ())


def test_the_audit_finds_a_closing_that_kept_the_bets(floor, monkeypatch):
    monkeypatch.setattr(
        "controller.jackpot.ledger.Balances.house_seed", property(lambda b: b.meter)
    )
    lower_a_level_and_close_it(floor)
    assert floor.status().problems == (
        "major: Its closing moved 0.00, though bets had put at least 500.00 on it.",
    )


def test_the_audit_finds_a_closing_that_is_not_as_the_ledger_has_it(floor):
    lower_a_level_and_close_it(floor)
    sql(floor.url, "UPDATE closures SET returned = 11 * returned")
    assert floor.status().problems == (
        "major: Its ledger differs by 1000.00 from what the closings moved.",
        "major: Its closing gave the house more than the house had put in.",
    )


def test_a_prize_that_is_rejected_after_other_play_brings_no_raised_seed_into_force(floor):
    table = floor.table(simulated=True)
    adopt(floor, major(100), table)
    adopt(floor, major(1000), table)
    wrong = claim(1, {1: "four_of_a_kind"})
    table.send(wrong, claim(1), rejected(wrong))
    assert floor.status().meters["major"] == "200.00"
    adopt(floor, {}, table)
    printed = floor.command("close-level", "major", "--reason", "retired").output
    assert "100.00 moved to main, and 100.00 is the house's" in printed


def lower_a_ceiling(floor):
    table = floor.table(simulated=True)
    adopt(floor, mystery(600), table)
    table.send(bets(7))
    adopt(floor, mystery(200), table)
    return table


def test_a_lowered_ceiling_waits_for_the_next_hit(floor):
    table = lower_a_ceiling(floor)
    assert floor.status().ledgers[1].must_hit_by == "600.00"
    assert table.send(bets(6)).prices["mystery"] == {3: 600_00, 5: 200_00}
    assert (floor.status().ledgers[1].must_hit_by, floor.status().problems) == ("200.00", ())


def test_the_audit_finds_a_ceiling_that_came_down_early(floor, monkeypatch):
    table = lower_a_ceiling(floor)
    monkeypatch.setattr(meter, "under_rules", lambda at, rules: replace(at, ceiling=200_00))
    table.send(bets(1))
    assert floor.status().problems == (
        "mystery: Its ceiling was lowered before its next hit, at posting 2.",
    )


def test_a_level_from_the_last_release_keeps_its_ceiling_through_an_adjustment_and_a_change(floor):
    def as_the_last_release_left_it():
        unnoted = "levels::jsonb #- '{mystery,house}' #- '{mystery,ceiling}'"
        sql(floor.url, f"UPDATE pool SET levels = {unnoted}")

    table = floor.table(simulated=True)
    adopt(floor, mystery(600), table)
    table.send(bets(7))
    as_the_last_release_left_it()
    table.send(Adjustment("joined", MILLION, 0, "other", "", "mystery"))
    assert floor.status().ledgers[1].must_hit_by == "600.00"
    table.send(bets(1))
    as_the_last_release_left_it()
    adopt(floor, mystery(200), table)
    assert table.send(bets(2)).prices["mystery"] == {2: 600_00}


# A table that is restored to before it joined


def alone(floor):
    linked = floor.settings()
    return replace(linked, link=replace(linked.link, url=None))


def accept_the_restore(table):
    if table.state == "held":
        keyed(table, table.press, "next")


def rounds(table, count):
    for _ in range(count):
        play(table, PAIR)


def join(floor, table):
    table.restart(floor.settings())
    accept_the_restore(table)
    supervise(table, actions.JoinPool())
    wait_until(table, lambda: not table.runtime.outbox)
    status = floor.status()
    return status.meter, status.reserve


def restored(floor, start, table, backup):
    restore(table, backup)
    table = start(settings=alone(floor))
    accept_the_restore(table)
    return table


@pytest.mark.parametrize(("lost", "pool"), [(0, ("10105.00", "6.00")), (3, ("10210.00", "12.00"))])
def test_a_second_join_brings_the_bets_since_the_restore(floor, start, tmp_path, lost, pool):
    table = start(settings=alone(floor))
    rounds(table, 1)
    backup = back_up(table, tmp_path / "backup.db")
    rounds(table, lost)
    join(floor, table)
    table = restored(floor, start, table, backup)
    rounds(table, 2)
    assert join(floor, table) == pool
    assert_reconciled(floor)


def test_a_later_restore_keeps_the_bets_since_the_first(floor, start, tmp_path):
    table = start(settings=alone(floor))
    rounds(table, 1)
    backup = back_up(table, tmp_path / "first.db")
    join(floor, table)
    table = restored(floor, start, table, backup)
    rounds(table, 1)
    table = restored(floor, start, table, back_up(table, tmp_path / "second.db"))
    rounds(table, 1)
    assert join(floor, table) == ("10105.00", "6.00")


def test_a_restored_table_that_has_paid_its_meter_brings_what_came_after(floor, start, tmp_path):
    table = start(settings=alone(floor))
    rounds(table, 3)
    backup = back_up(table, tmp_path / "backup.db")
    join(floor, table)
    table = restored(floor, start, table, backup)
    play(table, ROYAL)
    rounds(table, 1)
    assert join(floor, table) == ("10140.00", "8.00")


@pytest.mark.parametrize("closed_in", ["the lost records", "the restored records"])
def test_a_level_reaches_the_pool_once_by_whichever_meter(floor, start, tmp_path, closed_in):
    def join_with_the_level(table, *, closed):
        adopt(floor, {} if closed else major(1000))
        if closed:
            table.restart(alone(floor))
            supervise(table, actions.CloseLevel("major"))
        join(floor, table)

    adopt(floor, major(1000))
    table = start(settings=alone(floor))
    rounds(table, 1)
    backup, with_level = back_up(table, tmp_path / "backup.db"), alone(floor)
    join_with_the_level(table, closed=closed_in == "the lost records")
    restore(table, backup)
    table = start(settings=with_level)
    accept_the_restore(table)
    rounds(table, 1)
    join_with_the_level(table, closed=closed_in == "the restored records")
    held = sum(float(each.meter) for each in floor.status().ledgers)
    assert held == 11_000 + 2 * (35 + 50)


def play_on_from_an_image(floor, start, tmp_path):
    """Nothing marks a copy of the whole folder as restored, until the server's copy says so."""
    table = start(settings=alone(floor))
    rounds(table, 1)
    table.close()
    image = shutil.copytree(table.data, tmp_path / "image")
    table = start()
    join(floor, table)
    table.close()
    shutil.rmtree(table.data)
    shutil.copytree(image, table.data)
    table = start(settings=alone(floor))
    rounds(table, 2)
    return table


def test_a_table_that_played_on_unaware_sends_the_rest_and_a_repair_puts_it_back(
    floor, start, tmp_path, server
):
    dump = server.dump(floor.url)
    table = play_on_from_an_image(floor, start, tmp_path)
    assert join(floor, table) == ("10105.00", "6.00")
    assert_reconciled(floor, T1=table.data)
    server.restore(floor.url, dump)
    wait_until(table, lambda: sql(floor.url, "SELECT name FROM losses"))  # it joined after the dump
    repair(floor, table)
    assert (floor.status().meter, floor.status().problems) == ("10105.00", ())


def test_the_audit_finds_money_that_a_join_did_not_bring(floor, start, tmp_path, monkeypatch):
    monkeypatch.setattr("controller.table.pool_side.remainder", lambda *_: None)
    join(floor, play_on_from_an_image(floor, start, tmp_path))
    assert floor.status().problems == (
        "main: The pool lacks money that table 'T1' gave up in joining.",
    )
