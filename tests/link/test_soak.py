"""The linked soak: a short clean run, and bugs that it must find."""

import json
from contextlib import nullcontext

import pytest
from click.testing import CliRunner
from msgspec import structs

from controller.cli import main
from controller.jackpot.claims import Answer
from controller.link import session
from controller.table.records import Answered, LinkChanged, PrizeConfirmed
from controller.table.round import accounts
from hw_sim.soak import careless_world, run
from hw_sim.soak.house_configs import load_game, vary_game
from hw_sim.soak.linked import floor, site
from hw_sim.soak.plan import Plan
from hw_sim.soak.referee.pool_books import PoolBooks, PooledBank
from hw_sim.soak.referee.seat import TrueSeat
from hw_sim.soak.referee.truth import Truth
from hw_sim.soak.referee.violation import ViolationError
from tests.hw_sim.soak.houses import (
    PRINTED_RULES,
    assert_printed_rules_decided,
    seeds_with_every_option,
)

MYSTERY = {"seed": "100", "meter_rate": "20%", "must_hit_by": "101"}
HOUSE = {
    "table": {"seats": 2},
    "jackpot": {"prizes": {"pair": "10%", "two_pair": "100%"}, "levels": {"mystery": MYSTERY}},
}


@pytest.fixture
def soak(server, monkeypatch):
    """Plays on the tests' own server, to save making another. Restarts are what cost the time."""
    server.start()
    monkeypatch.setattr(site, "scratch_server", lambda *_, **__: nullcontext(server))
    monkeypatch.setattr(careless_world, "FAULTS_AN_ACT", 0.002)

    def soak(rounds=12, settings=None, seed=1):
        return run.soak(Plan(settings or load_game(HOUSE), seed, True, linked_tables=2), rounds)

    return soak


@pytest.mark.usefixtures("soak")
def test_a_short_run_loses_history_and_is_repaired():
    result = CliRunner().invoke(main, "soak --linked 2 --rounds 12 --seed 2 --json")
    summary = json.loads(result.stdout.splitlines()[-1])
    assert (result.exit_code, summary["violations"]) == (0, 0), result.stderr
    assert summary["rounds"] >= 12
    assert summary["config"] == vary_game(2).config
    assert summary["reached"]["faults"]["server_restored"] == 1


@pytest.mark.parametrize("trouble", ["cable_cut", "dead_card"])
@pytest.mark.parametrize("seed", seeds_with_every_option())
def test_every_house_option_meets_trouble_in_mid_round_and_a_restore(
    seed, trouble, soak, monkeypatch
):
    monkeypatch.setattr(site, "STRIKES", {"settling": 0.6, "verifying": 0.6})
    monkeypatch.setattr(site, "TROUBLES", {trouble: 1})
    outcome = soak(6, vary_game(seed).settings, seed)
    assert outcome.violation is None, (outcome.violation, [*outcome.diary][-9:])
    assert {trouble, "server_restored"} <= set(outcome.tally.faults)
    assert outcome.tally.moments.keys() & {"settling", "verifying"}


def test_rules_as_printed_decide_rounds_while_the_network_fails(soak, monkeypatch):
    monkeypatch.setattr(site, "AT_ANY_OTHER", 0.1)
    outcome = soak(30, load_game(PRINTED_RULES))
    assert outcome.violation is None, (outcome.violation, [*outcome.diary][-9:])
    assert outcome.tally.faults.keys() & site.TROUBLES.keys()
    assert_printed_rules_decided(outcome.tally)


def test_a_prize_that_is_won_in_an_outage_is_paid_after_it(soak, monkeypatch):
    monkeypatch.setattr(site, "STRIKES", {"deciding": 1})
    monkeypatch.setattr(site, "TROUBLES", {"reply_lost": 1})
    outcome = soak()
    assert outcome.violation is None, (outcome.violation, [*outcome.diary][-9:])
    assert outcome.tally.checks["prize_paid_later"] > 0


def test_it_finds_a_pool_that_forgets_a_prize_it_has_paid(soak, monkeypatch):
    price = session.price

    def take_nothing(pool, rules, request, *rest):
        worked = price(pool, rules, request, *rest)
        kept = tuple(entry for entry in worked.entries["main"] if entry.kind == "contribution")
        return structs.replace(
            worked,
            entries=worked.entries | {"main": kept},
            pool=worked.pool | {"main": pool["main"].post(kept)},
        )

    monkeypatch.setattr(session, "price", take_nothing)
    monkeypatch.setattr(site.LinkedSite, "_lose_history", site.LinkedSite._play)
    assert soak().violation.invariant == "twice"


def test_it_finds_a_pool_that_draws_again(soak, monkeypatch):
    price = session.price

    def draw_again(pool, rules, request, earlier, randrange):
        if was := earlier.get("mystery"):
            draws = {seat: not hit for seat, hit in was.draws.items()}
            earlier = earlier | {"mystery": structs.replace(was, draws=draws)}
        return price(pool, rules, request, earlier, randrange)

    monkeypatch.setattr(session, "price", draw_again)
    assert soak().violation.invariant == "draw"


def test_it_finds_a_restore_that_goes_unnoticed(soak, server, monkeypatch):
    restore = server.restore
    unnoticed = "UPDATE studtable.pool SET home = studtable.home()"
    monkeypatch.setattr(server, "restore", lambda url, dump: restore(url, dump + unnoticed))
    monkeypatch.setattr("controller.link.members.report_loss", lambda *_: None)
    monkeypatch.setattr("controller.link.session.report_loss", lambda *_: None)
    monkeypatch.setattr(floor, "PATIENCE_S", 2)
    monkeypatch.setattr(site.LinkedSite, "_make_trouble", lambda *_: None)
    monkeypatch.setattr(site, "ROUNDS_A_RESTORE", 15)  # one restore may happen to lose nothing
    assert soak(90).violation.invariant == "loss"


@pytest.fixture
def books():
    """Of a pool that has answered a round of T1's, and then been restored to before that."""
    books, game = PoolBooks(), load_game({}).game
    books.enter("T1", "id", Truth(game, PooledBank(game.jackpot), {}, {}, manual=True))
    books.hear("T1", Answered(Answer("id", None, {}, 0, at_ms=2)))
    books.server_restored(dumped_ms=1, now_ms=3)
    return books


@pytest.mark.parametrize(
    "news", [Answered(Answer("id", None, {}, 0, at_ms=4)), LinkChanged(up=False, halt="restored")]
)
def test_the_referee_refuses_a_share_that_a_restored_pool_priced_or_has_halted(books, news):
    books.hear("T1", PrizeConfirmed(1, "royal_flush", 700))
    books.hear("T1", news)
    books.hear("T1", PrizeConfirmed(1, "flush", 50))
    with pytest.raises(ViolationError, match="rewound pool"):
        books.hear("T1", PrizeConfirmed(1, "royal_flush", 700))


def test_the_referee_wants_a_prize_paid_only_if_its_round_was_revealed():
    books, game = PoolBooks(), load_game({}).game
    seats = {1: TrueSeat(1000, 1000, jackpot=True, raised=True)}
    truth = Truth(game, PooledBank(game.jackpot), seats, {})
    truth.told = {0: ["2c", "3d", "5s", "8s", "9d"], 1: ["2h", "4h", "6h", "8h", "Th"]}
    books.enter("T1", "id", truth)
    books.check_all_paid()
    truth.revealed = True
    with pytest.raises(ViolationError, match="left a prize unpaid"):
        books.check_all_paid()


def test_it_finds_a_restored_table_that_pays_again(soak, monkeypatch):
    monkeypatch.setattr(accounts, "lose_records", lambda round_: None)
    monkeypatch.setattr(site, "STRIKES", dict.fromkeys(("verifying", "settling"), 1))
    monkeypatch.setattr(site, "TROUBLES", {"dead_card_copy_behind": 1})
    assert "PAID?" in str(soak().violation)


def test_it_never_takes_a_config_which_might_name_a_real_server():
    result = CliRunner().invoke(main, "soak --linked 2 --config standard")
    assert (result.exit_code, "Leave out --config" in result.stderr) == (2, True)
