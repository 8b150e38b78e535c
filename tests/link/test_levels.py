"""Levels and must-hit-by on a pool, under whole simulated tables."""

import json
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from click.testing import CliRunner
from msgspec import structs

from controller.cli import main
from controller.errors import StudtableError
from controller.jackpot.claims import Claim
from controller.jackpot.meter import Stakes
from controller.link.connect import connect
from controller.link.winners import read_winners
from controller.table import actions
from hw_sim.people import Routine
from hw_sim.postgres import sql
from hw_sim.rig import VirtualRig
from tests.link.books import assert_reconciled
from tests.link.floor import eventually, revised
from tests.link.people import (
    PAIR,
    ROYAL,
    STRAIGHT_FLUSH,
    a_round,
    ask_whether_paid,
    back_up,
    collect_open_prize,
    come_online,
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

QUADS = "7s 7h 7d 7c 3d"
MAJOR = {"major": {"seed": 1000, "meter_rate": "5%", "prizes": {"four_of_a_kind": "100%"}}}
MYSTERY = {"mystery": {"seed": 100, "meter_rate": "10%", "must_hit_by": 500}}
BOTH = MAJOR | MYSTERY


@pytest.fixture
def luck(monkeypatch):
    """The outcomes of the next draws. A draw that nobody has provided for fails the link."""
    outcomes = []
    monkeypatch.setattr(
        "controller.link.session.randbelow", lambda stop: 0 if outcomes.pop(0) else stop - 1
    )
    yield outcomes
    assert outcomes == []


@pytest.fixture
def floor(bare_floor, monkeypatch):
    monkeypatch.setattr("controller.office.pool.repair.RESEND_S", 0)
    bare_floor.jackpot = {"levels": BOTH}
    bare_floor.open_pool(simulated=True)
    return bare_floor


def drawn_claim(*seats, **winners):
    first = claim(len(seats), {seat: hand for hand, seat in winners.items()})
    return structs.replace(first, stakes=structs.replace(first.stakes, entrants=seats))


def awards(table):
    return {each.source: each.amount for each in table.rounds[-1].seats[0].awards}


def ledger(floor, name):
    return next(each for each in floor.status().ledgers if each.name == name)


def report(floor):
    """Over several days, since a gaming day may end during the test."""
    today = datetime.now(UTC).date()
    days = ("--from", str(today - timedelta(2)), "--to", str(today + timedelta(2)))
    return json.loads(floor.command("report", "--json", *days).stdout)


def reported(floor):
    return {each["name"]: each["meter"] for each in report(floor)["meters"]}


def test_a_pool_pays_a_share_up_to_its_limit(bare_floor):
    bare_floor.jackpot = {"prizes": {"straight_flush": "10% up to 400 for 1"}}
    bare_floor.open_pool(simulated=True)
    with VirtualRig(bare_floor.settings("T1"), bare_floor.folder / "T1", sync=False) as table:
        play(table, STRAIGHT_FLUSH)
        assert awards(table) == {"main": 400_00}
        assert_reconciled(bare_floor, T1=table.data)


def test_two_tables_hit_two_levels_in_one_instant_and_one_is_voided(floor, start, luck):
    one, two = start("T1"), start("T2")
    luck += [False, False, True]
    play(one, PAIR)
    deal(one, QUADS)
    deal(two, PAIR)
    with pytest.MonkeyPatch.context() as patch, floor.pool_held():
        patch.setattr("hw_sim.rig.service.LINK_PATIENCE_S", 0)
        for waiting, table in enumerate((one, two), 1):
            table.press("reveal")
            eventually(lambda waiting=waiting: floor.waiting_for_the_pool() >= waiting)
        two.press("next")
        assert (two.view.showing, "WAIT FOR THE POOL" in two.lcd) == (0, True)
    wait_until(one, lambda: "PRIZE 1000.10" in one.lcd)
    wait_until(two, lambda: "PRIZE 100.30" in two.lcd)
    printed = floor.command("status").stdout
    assert "T1 round 2 seat 1, four of a kind on the major meter, 1000.10" in printed
    assert "T2 round 1 seat 1, must-hit-by on the mystery meter, 100.30" in printed

    supervise(two, actions.VoidRound("exposed card"))
    finish(one)
    finish(two)
    assert awards(one) == {"major": 1000_10}
    result = floor.command("status", "--audit", "--json")
    meters = {"main": "10000.70", "major": "1000.00", "mystery": "100.00"}
    assert (result.exit_code, json.loads(result.stdout)["meters"]) == (0, meters)
    assert one.view.meters == {"main": 10000_70, "major": 1000_00, "mystery": 100_00}
    assert structs.astuple(ledger(floor, "mystery"))[2:8] == (
        ("0.20", "100.00", "0.20", "0.00", "0.00", "0.00")
    )
    assert sql(floor.url, "SELECT count(DISTINCT level) FROM ledger WHERE posting = 1") == [(3,)]
    assert_reconciled(floor, T1=one.data, T2=two.data)

    assert reported(floor) == meters

    sql(floor.url, "UPDATE ledger SET level = 'major' WHERE level = 'mystery' AND posting = 1")
    assert "mystery: The pool has 100.00 for meter, but its ledger" in "".join(
        floor.status().problems
    )


def test_a_draw_is_made_once_whatever_is_sent(floor, proxy, luck):
    table = floor.table(simulated=True, url=proxy.route(floor.url))
    luck += [True, False]
    first = drawn_claim(2, 5)
    proxy.lose_reply_to_next_commit()
    assert table.send(first).prices["mystery"] == {2: 100_10}
    assert table.losses == ["server unreachable"]
    rejected = revised(first, stakes=structs.replace(first.stakes, rejected={"mystery": (2,)}))
    answer = table.send(rejected)
    assert (answer.draws, answer.prices["mystery"]) == ({"mystery": {2: True, 5: False}}, {})
    assert (ledger(floor, "mystery").meter, ledger(floor, "mystery").reserve) == ("100.10", "0.10")

    luck += [False]  # only for the bet that has had no draw
    answer = table.send(revised(rejected, stakes=Stakes(3, entrants=(1, 2, 5))))
    assert answer.draws == {"mystery": {2: True, 5: False, 1: False}}
    assert (answer.prices["mystery"], floor.status().problems) == ({2: 100_10}, ())

    table.queue(Claim("another pool's", 9, 1, Stakes(1), ()))
    eventually(lambda: table.losses[-1] == "must-hit-by differs")


def test_a_draw_that_comes_after_its_round_is_an_open_prize_or_nothing(floor, start, proxy, luck):
    table = start()
    for hit in (False, True):
        deal(table, PAIR)
        go_offline(table, proxy)
        table.press("reveal")
        finish(table)
        table.power_cut(1000)
        assert (table.state, awards(table), table.view.open_prizes) == ("betting", {}, ())
        assert "KEY" not in table.view.prompt
        luck += [hit]
        come_online(table, proxy)
        assert [prize.amount for prize in table.view.open_prizes] == [100_20] * hit
        assert ("KEY" in table.view.prompt) == hit
    collect_open_prize(table)
    assert awards(table) == {"mystery": 100_20}
    assert_reconciled(floor, T1=table.data)


def test_a_ruling_made_offline_unprices_only_its_own_meter(floor, start, proxy, luck):
    table = start()
    luck += [True]
    deal(table, QUADS)
    table.press("reveal")
    keyed(table, table.press, "next")
    go_offline(table, proxy)
    supervise(table, actions.RejectPrize(1, "irregular", "mystery"))
    assert table.view.seat(1).result.prizes[0].status == "won"

    supervise(table, actions.ReinstatePrize(1, "mystery"))
    supervise(table, actions.EnterDecision(1, "fold"))
    supervise(table, actions.EnterDecision(1, "raise"))
    finish(table)
    assert awards(table) == {"major": None, "mystery": None}
    come_online(table, proxy)
    due = {prize.source: prize.amount for prize in table.view.open_prizes}
    assert due == {"major": 1000_05, "mystery": 100_10}
    collect_open_prize(table)
    assert awards(table) == due
    assert_reconciled(floor, T1=table.data)


def test_a_restored_table_learns_of_a_hit_that_it_has_paid(floor, start, proxy, luck):
    table = start()
    deal(table, QUADS)
    go_offline(table, proxy)
    table.press("reveal")
    finish(table)
    backup = back_up(table, floor.folder / "backup.db")
    luck += [True]
    come_online(table, proxy)
    collect_open_prize(table)
    paid = awards(table)
    assert paid == {"major": 1000_05, "mystery": 100_10}
    with connect(floor.settings().link, 5) as database:
        assert {each.source: each.amount for each in read_winners(database)} == paid

    restore(table, backup)
    table = start()
    keyed(table, table.press, "next")
    assert "1100.15" in ask_whether_paid(table)
    assert (table.state, table.view.open_prizes, awards(table)) == ("betting", (), paid)
    assert_reconciled(floor, T1=table.data)


def test_a_repair_keeps_every_draw_and_prices_a_later_hit_again(floor, start, proxy, server, luck):
    blind, winner = start("T1"), start("T2")
    luck += [False, True, False, False, True]
    play(winner, PAIR)
    deal(blind, QUADS)
    go_offline(blind, proxy)
    dump = server.dump(floor.url)
    assert play(winner, QUADS).jackpot_won == 1000_10 + 100_20
    play(winner, PAIR)
    play(winner, PAIR)
    winner.fault("power_off")
    server.roll_back(floor.url, dump)
    come_online(blind, proxy)
    blind.press("reveal")
    keyed(blind, blind.press, "next")  # the major is confirmed from the old meter, and so stands
    assert "PRIZE 100.20" in blind.lcd

    winner.heal("power_off")
    printed = repair(floor, winner, blind)
    assert "on the major meter, 1000.10, stands" in printed
    assert "on the mystery meter, 100.20, is now 100.30" in printed
    assert "The major meter is 1000.05.\nThe mystery meter is 100.00." in printed
    finish(blind)
    collect_open_prize(blind)
    assert awards(blind) == {"major": 1000_10, "mystery": 100_30}
    assert_reconciled(floor, T1=blind.data, T2=winner.data)


def test_a_level_that_came_out_short_is_reported(floor, luck):
    one, two = (floor.table(name, simulated=True) for name in ("T1", "T2"))
    luck += [False] * 3
    wrong = drawn_claim(1, 2, four_of_a_kind=1)
    one.send(wrong)
    two.send(drawn_claim(1, four_of_a_kind=1))
    one.send(revised(wrong, stakes=structs.replace(wrong.stakes, winners={}), pending=()))
    (short,) = floor.status().short_awards
    assert (short.table, short.level, short.short_by) == ("T2", "major", "0.10")


def test_a_table_joins_adjusts_and_leaves_with_its_levels(floor, start, luck):
    linked = floor.settings()
    table = start(settings=structs.replace(linked, link=structs.replace(linked.link, url=None)))
    supervise(table, actions.AdjustMeter(1200_00, "promotion", "major"))
    play(table, PAIR)
    own = table.view.meters
    table.restart(linked)
    supervise(table, actions.JoinPool())
    assert table.view.meters == own | {"mystery": 100_00}
    assert own["mystery"] == 100_10
    assert ledger(floor, "mystery").reserve == "0.10"

    supervise(table, actions.AdjustMeter(1100_00, "mistake", "major"))
    supervise(table, actions.AdjustMeter(400_00, "promotion", "mystery"))
    assert floor.status().meters == {"main": "10000.35", "major": "1100.00", "mystery": "100.00"}
    supervise(table, actions.LeavePool())
    assert table.view.meters == {"main": 10000_00, "major": 1000_00, "mystery": 100_00}
    assert_reconciled(floor, T1=table.data)


def test_a_folded_hand_keyed_in_with_no_shoe_wins_its_least_amount(bare_floor):
    floor = bare_floor
    floor.jackpot = {"fold_forfeits": "no", "prizes": {"straight_flush": "10% or 5000"}}
    floor.open_pool(simulated=True)
    with VirtualRig(floor.settings(), floor.folder / "T1", sync=False) as table:
        supervise(table, actions.PlayWithoutShoe())
        routine, seats = Routine(table), a_round(PAIR).seats
        routine.take_bets(seats)
        routine.press("deal")
        routine.sweep(seats)
        table.lift(1, "ante")
        table.press("reveal")
        supervise(table, actions.KeyInHand(1, tuple(STRAIGHT_FLUSH.split())))
        assert floor.status().tables[0].pending[0].amount == "5000.00"
        finish(table)
        assert (table.rounds[-1].seats[0].outcome, awards(table)) == ("fold", {"main": 5000_00})
        status = floor.status()
        assert (status.prizes, status.reconciled) == ("1000.03", True)
        assert CliRunner().invoke(main, ["verify", "--data", str(table.data)]).exit_code == 0


def test_a_table_with_no_jackpot_only_copies_its_records(bare_floor):
    floor = bare_floor
    floor.jackpot = {"enabled": "no"}
    floor.open_pool(simulated=True)
    assert "has no jackpot" in floor.command("adopt", "--reason", "x").output
    with VirtualRig(floor.settings(), floor.folder / "T1", sync=False) as table:
        table.wait(10)
        assert (table.view.link, table.view.copies) == ("none", {"server": True})
    assert (floor.status().tables, floor.status().reconciled) == ((), True)


def test_a_live_pool_gains_a_level_with_a_round_in_the_outbox(bare_floor, proxy, luck):
    floor = bare_floor
    floor.open_pool(simulated=True)
    with ExitStack() as stack:
        old = floor.settings(url=proxy.route(floor.url))
        table = stack.enter_context(VirtualRig(old, floor.folder / "T1", sync=False))
        deal(table, ROYAL)
        go_offline(table, proxy)
        table.press("reveal")
        finish(table)
        floor.jackpot = {"levels": BOTH}
        lines = Path(floor.config()).read_text().splitlines()
        line = next(at for at, text in enumerate(lines, 1) if "must_hit_by" in text)
        refusal = floor.command("init", "--simulated").output
        assert f":{line}: jackpot.levels.mystery.must_hit_by is 500.00 here and none in" in refusal
        adopted = floor.command("adopt", "--reason", "more meters").stdout
        assert "jackpot.levels.major.seed: was none, now 1000.00" in adopted
        with pytest.raises(StudtableError, match=r"yaml:\d+: jackpot.levels.major.seed is none"):
            come_online(table, proxy)

        table.restart(floor.settings())
        collect_open_prize(table)
        assert awards(table) == {"main": 10000_35}
        luck += [False]
        play(table, PAIR)
        assert table.view.meters == {"main": 10000_35, "major": 1000_05, "mystery": 100_10}
        assert_reconciled(floor, T1=table.data)


def test_a_dropped_level_keeps_its_money_until_it_is_closed(floor, luck):
    def close(*words):
        return floor.command("close-level", *words, "--reason", "retired").output

    table = floor.table(simulated=True)
    luck += [False, False]
    table.send(drawn_claim(1))
    assert "is in play" in close("major")
    floor.jackpot = {"levels": MYSTERY}
    assert "major is out of play" in floor.command("adopt", "--reason", "fewer").output
    late = drawn_claim(1)
    table.send(late)
    assert (ledger(floor, "major").meter, "major" in floor.status().meters) == ("1000.10", False)
    assert "'T1' may still have a round" in close("major")
    table.adopt(floor.settings().game)
    eventually(lambda: table.meter)
    assert "cannot be closed" in close("main")
    assert "no money on a level 'minor'" in close("minor")
    assert "not must-hit-by: main." in close("major", "--into", "mystery")
    assert "0.10 moved to main, and 1000.00 is the house's" in close("major")
    assert "no money" in close("major")
    eventually(lambda: table.meter == 10000_80)

    table.send(revised(late, stakes=Stakes()))
    major = ledger(floor, "major")
    assert (major.state, major.meter, major.top_ups) == ("closed", "0.00", "0.05")
    assert "moving 0.10 to main: retired" in floor.command("status").output
    assert reported(floor) == floor.status().meters | {"major": "0.00"}
    assert [(each["meter"], each["amount"]) for each in report(floor)["adjustments"]] == [
        ("major", "-1000.10"),
        ("main", "0.10"),
    ]
    floor.jackpot = {"levels": BOTH}
    floor.command("adopt", "--reason", "back")
    assert (floor.status().meters["major"], floor.status().problems) == ("1000.00", ())
