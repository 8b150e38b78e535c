"""The linked soak: a short clean run, and bugs that it must find."""

import json
from contextlib import nullcontext

import pytest
from click.testing import CliRunner
from msgspec import structs

from controller.cli import main
from controller.link import session
from hw_sim.soak.linked import dealer, run
from hw_sim.soak.linked.referee import Bonus, BreachError, Prize, Referee, Rewind, Slip
from hw_sim.soak.linked.shift import Shift


@pytest.fixture
def soak(server, monkeypatch):
    """Runs the command on the tests' own server, to save making another."""
    server.start()
    monkeypatch.setattr(run, "scratch_server", lambda *_, **__: nullcontext(server))

    def soak():
        result = CliRunner().invoke(
            main, "soak --linked 2 --rounds 16 --seed 1 --json", catch_exceptions=False
        )
        assert result.stdout, result.stderr
        return result.exit_code, json.loads(result.stdout.splitlines()[0])

    return soak


def test_a_short_run_loses_history_and_is_repaired(soak):
    code, summary = soak()
    assert (code, summary["violations"], summary["rounds"] >= 16) == (0, 0, True)
    assert summary["reached"]["faults"]["server_restored"] == 1
    assert summary["reached"]["outcomes"]["share_confirmed_before_a_loss_showed"] == 0


def test_it_finds_a_pool_that_forgets_a_prize_it_has_paid(soak, monkeypatch):
    work = session.work

    def take_nothing(pool, rules, request, *rest):
        worked = work(pool, rules, request, *rest)
        kept = tuple(entry for entry in worked.entries["main"] if entry.kind == "contribution")
        return structs.replace(
            worked,
            entries=worked.entries | {"main": kept},
            pool=worked.pool | {"main": pool["main"].post(kept)},
        )

    monkeypatch.setattr(session, "work", take_nothing)
    monkeypatch.setitem(dealer._HANDS, "royal_flush", (200, *dealer._HANDS["royal_flush"][1:]))
    monkeypatch.setattr("hw_sim.soak.linked.shift.Shift._lose_history", Shift._play)
    code, violation = soak()
    assert (code, violation["invariant"]) == (1, "twice")


def test_it_finds_a_pool_that_draws_again(soak, monkeypatch):
    work = session.work

    def draw_again(pool, rules, request, earlier, randrange):
        if was := earlier.get("mystery"):
            draws = {seat: not hit for seat, hit in was.draws.items()}
            earlier = earlier | {"mystery": structs.replace(was, draws=draws)}
        return work(pool, rules, request, earlier, randrange)

    monkeypatch.setattr(session, "work", draw_again)
    code, violation = soak()
    assert (code, violation["invariant"]) == (1, "draw")


def test_it_finds_a_restore_that_goes_unnoticed(soak, server, monkeypatch):
    restore = server.restore
    unnoticed = "UPDATE studtable.pool SET home = studtable.home()"
    monkeypatch.setattr(server, "restore", lambda url, dump: restore(url, dump + unnoticed))
    monkeypatch.setattr("controller.link.members.report_loss", lambda *_: None)
    monkeypatch.setattr("controller.link.session.report_loss", lambda *_: None)
    monkeypatch.setattr("hw_sim.soak.linked.site.PATIENCE_S", 2)
    monkeypatch.setattr("hw_sim.soak.linked.shift._TROUBLES", {"power_cut": 1})
    code, violation = soak()
    assert (code, violation["invariant"]) == (1, "loss")


def test_the_referee_counts_a_share_that_a_restored_pool_priced():
    referee, slip = Referee(), Slip("T1", 1, 1, {1: "royal_flush"}, revealed=True)
    referee.slips.append(slip)
    referee.answered("T1", 1, {1: False}, posted_ms=2)
    referee.server_restored(dumped_ms=1, now_ms=3)
    referee.confirm(slip, Prize(1, "main"), 700)
    assert not referee.unnoticed
    referee.answered("T1", 1, {1: False}, posted_ms=4)
    referee.confirm(slip, Prize(1, "main"), 700)
    assert len(referee.unnoticed) == 1


def test_the_referee_refuses_a_correction_that_comes_again_unmarked():
    referee, slip = Referee(), Slip("T1", 1, 1, {}, {1: Bonus(odds=15)})
    assert referee.pay_bonus(slip, 1, stake=100, due=1500, doubts=[])
    assert referee.pay_bonus(slip, 1, stake=200, due=1500, doubts=[])
    assert not referee.pay_bonus(slip, 1, stake=200, due=1500, doubts=[1500])
    with pytest.raises(BreachError, match="has had 3000"):
        referee.pay_bonus(slip, 1, stake=200, due=1500, doubts=[])


def test_the_referee_refuses_a_second_payment_and_a_share_after_a_halt():
    referee, slip = Referee(), Slip("T1", 1, 1, {1: "royal_flush"}, revealed=True)
    referee.confirm(slip, Prize(1, "main"), 700)
    referee.pay(slip, 1, 700, in_doubt=False)
    referee.pay(slip, 1, 700, in_doubt=True)
    with pytest.raises(BreachError, match="has had 700"):
        referee.pay(slip, 1, 700, in_doubt=False)
    referee.rewind = Rewind(0, is_loss=True, told={"T1"})
    with pytest.raises(BreachError, match="known to be rewound"):
        referee.confirm(slip, Prize(1, "main"), 700)


def test_it_never_takes_a_config_which_might_name_a_real_server():
    result = CliRunner().invoke(main, "soak --linked 2 --config standard")
    assert (result.exit_code, "Leave out --config" in result.stderr) == (2, True)
