"""A soak that finds nothing means something only if it would have found these."""

import logging

import msgspec
import pytest
from click.testing import CliRunner

from controller.bets import main_game
from controller.cli import main
from controller.jackpot import meter as jackpot
from controller.panel import display
from controller.panel.lamps import panel
from controller.runtime import Runtime
from controller.settings.load import load_settings
from controller.table.actions import CorrectAnte
from controller.table.present import Presenter
from controller.table.round import accounts, chips, showdown
from controller.table.round import hands as round_hands
from controller.table.table import Table
from hw_sim.soak import careless_world, fault_injector
from hw_sim.soak.people import interruptions, paying_stage
from hw_sim.soak.people.obedient_dealer import ObedientDealer
from hw_sim.soak.plan import Plan
from hw_sim.soak.referee.poker import strength
from tests.hw_sim.soak.planted import assert_caught

EVERY_HAND_WINS_A_PRIZE = "jackpot: {prizes: {high_card: 2, pair: 3, two_pair: 4}}\n"


def wrong_kicker(patch):
    """Hands that differ only in their last kicker push."""
    seat_result, hands, dealt = main_game._seat, round_hands.hands, {}

    def remember(round_):
        dealt.update(hands(round_))
        return hands(round_)

    def careless(rules, seat, wager, cards, dealer, manual):
        player, house = strength(cards), strength(dealt[0])
        if (
            player
            and house
            and (player.level, player.ranks[:-1]) == (house.level, house.ranks[:-1])
        ):
            dealer = main_game.value_as_read(cards)
        return seat_result(rules, seat, wager, cards, dealer, manual)

    patch.setattr(round_hands, "hands", remember)
    patch.setattr(main_game, "_seat", careless)


def often_cut_the_power(patch):
    patch.setattr(fault_injector, "_FAULTS", ("power_cut", "meter_glitch", "clock_step", "spike"))
    patch.setattr(careless_world, "FAULTS_AN_ACT", 0.1)


def prize_paid_twice_after_a_restart(patch):
    start = Table.start

    def forgetful(table, *started):
        round_ = table.state.rounds.current
        if round_ and round_.result and table.state_name == "settling":
            for account in round_.accounts.seats.values():
                if account.settled:
                    paid = {**account.settled.money_moved}
                    paid.pop("jackpot", None)
                    account.settled = msgspec.structs.replace(account.settled, money_moved=paid)
            showdown.plan_screens(round_)
        start(table, *started)

    patch.setattr(Table, "start", forgetful)
    often_cut_the_power(patch)


def interruption_leaves_no_doubt(patch):
    """An order that BACK or a hold takes off the display returns as it was."""
    show = accounts.display

    def trusting(round_, what):
        round_.accounts.displayed = None
        return show(round_, what)

    patch.setattr(accounts, "display", trusting)
    patch.setattr(interruptions, "FIRST", 0.3)


def void_list_repeated_after_a_restart(patch):
    start = Table.start

    def forgetful(table, *started):
        if last := table.state.rounds.last:
            last.accounts.put_back = 0
        start(table, *started)

    patch.setattr(Table, "start", forgetful)
    patch.setattr(
        ObedientDealer, "_console_agrees", lambda dealer: False
    )  # a scenario sees no console
    patch.setattr(interruptions, "FIRST", 0.3)
    often_cut_the_power(patch)


def late_bet_honoured(patch):
    follow = chips._follow

    def generous(round_, inputs, alarms, log):
        for seat in inputs.seats_covering("jackpot").intersection(round_.wagers):
            round_.wagers[seat].side_bets = ("jackpot",)
        return follow(round_, inputs, alarms, log)

    patch.setattr(chips, "_follow", generous)


def cards_dealt(presenter):
    round_ = presenter._parts.rounds.current
    return round_.deal.cards if round_ else []


def card_leaked_on_the_display(patch):
    """A duplicate's alarm names a card."""
    lcd, view = display.lcd, Presenter.view
    first = []

    def remember(presenter, *rest):
        first[:] = cards_dealt(presenter)[:1]
        return view(presenter, *rest)

    def tell(shown, say):
        lines = lcd(shown, say)
        if shown.state == "held" and not shown.revealed and any(first):
            return (f"{lines[0][:17]} {first[0]}", *lines[1:])
        return lines

    patch.setattr(Presenter, "view", remember)
    patch.setattr("controller.panel.lamps.lcd", tell)


def result_shown_though_its_commit_failed(patch):
    stalled_view = Table.stalled_view

    def eager(table, last_saved):
        view = table.view()
        if view.dealer is None:
            return stalled_view(table, last_saved)
        return msgspec.structs.replace(view, state="settling", showing=0, menu=None)

    patch.setattr(Table, "stalled_view", eager)
    patch.setattr(fault_injector, "_FAULTS", ("disk_full", "meter_glitch", "clock_step", "spike"))
    patch.setattr(careless_world, "FAULTS_AN_ACT", 0.1)


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)))


@pytest.mark.parametrize(
    ("plant", "invariant", "options"),
    [
        (wrong_kicker, "payout", []),
        (prize_paid_twice_after_a_restart, "payout", ["--faults"]),
        (interruption_leaves_no_doubt, "payout", []),
        (void_list_repeated_after_a_restart, "payout", ["--faults"]),
        (late_bet_honoured, "bets", []),
        (card_leaked_on_the_display, "secrecy", []),
        (result_shown_though_its_commit_failed, "durability", ["--faults"]),
    ],
)
def test_a_bug_is_caught_and_its_scenario_fails_only_with_the_bug(
    plant, invariant, options, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "house.yaml").write_text(EVERY_HAND_WINS_A_PRIZE)
    with monkeypatch.context() as patch:
        plant(patch)
        found = run("soak", "--rounds", 400, "--seed", 3, "--config", "house.yaml", *options)
        assert found.exit_code == 1
        assert found.stderr.startswith("Seed 3, round ")
        assert f", {invariant}: " in found.stderr
        assert "studtable bench soak-seed-3.yaml" in found.stderr
        assert run("bench", "soak-seed-3.yaml").exit_code == 1
    assert run("bench", "soak-seed-3.yaml").exit_code == 0


def result_shown_just_before_its_commit(patch):
    commit_and_show = Runtime._commit_and_show

    def hasty(runtime):
        runtime.view = runtime._table.view()
        runtime.rack.show(panel(runtime.view, runtime._say))
        commit_and_show(runtime)

    patch.setattr(Runtime, "_commit_and_show", hasty)


def card_leaked_in_the_view(patch):
    view = Presenter.view

    def chatty(presenter, turn, _actions):
        return view(presenter, turn, tuple(cards_dealt(presenter)))

    patch.setattr(Presenter, "view", chatty)


def card_leaked_in_the_log(patch):
    handle = Runtime._handle

    def chatty(runtime, event, moment):
        logging.getLogger("controller.runtime").debug("drew %s", getattr(event, "card", None))
        handle(runtime, event, moment)

    patch.setattr(Runtime, "_handle", chatty)


def reserve_lost(patch):
    post = jackpot._Book.post

    def leaky(book, kind, meter=0, reserve=0, seat=0):
        post(book, kind, meter, reserve - (kind == "contribution"), seat)

    patch.setattr(jackpot._Book, "post", leaky)


def amended_ante_does_not_stand(patch):
    obey = Table.obey

    def forgetful(table, command, actor):
        round_, standing = table.state.rounds.current, {**table.state.standing.antes}
        remark = obey(table, command, actor)
        if isinstance(command, CorrectAnte) and round_ and round_.played:
            table.state.standing.antes = standing
        return remark

    patch.setattr(Table, "obey", forgetful)
    patch.setattr(paying_stage, "AMENDED", 1)


def wrong_sum_to_undo(patch):
    order = accounts.order

    def stale(round_, seat):
        given = order(round_, seat)
        return msgspec.structs.replace(given, undo_first=given.undo_first[:1])

    patch.setattr(accounts, "order", stale)
    patch.setattr(interruptions, "FIRST", 0.5)
    patch.setattr(interruptions, "ANOTHER", 0.8)


def stale_console_obeyed(patch):
    patch.setattr(Table, "require_turn", lambda table, turn: None)
    patch.setattr(interruptions, "FIRST", 0.3)


def controller_that_raises(patch):
    patch.setattr(main_game, "settle", lambda *facts: 1 // 0)


@pytest.mark.parametrize(
    ("plant", "invariant", "words"),
    [
        (result_shown_just_before_its_commit, "durability", "not on disk"),
        (card_leaked_in_the_view, "secrecy", "the public view names"),
        (card_leaked_in_the_log, "secrecy", "the log names"),
        (reserve_lost, "ledger", "contribution is"),
        (amended_ante_does_not_stand, "bets", "the ante that stands"),
        (wrong_sum_to_undo, "payout", "to undo"),
        (stale_console_obeyed, "progress", "not moved_on"),
        (controller_that_raises, "crash", "ZeroDivisionError"),
    ],
)
def test_a_bug_that_no_look_can_show_is_caught_too(plant, invariant, words, monkeypatch):
    plant(monkeypatch)
    assert_caught(Plan(load_settings(), 1, faults=False), words, invariant)
