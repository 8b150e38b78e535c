"""`recall --scenario`: a recorded round, played again."""

import pytest
import yaml
from click.testing import CliRunner

from controller.cli import main
from controller.jackpot.claims import Answer
from controller.jackpot.ledger import Balances
from controller.journal.store.reader import Reader
from controller.money import MILLION
from controller.settings.load import load_settings, read_settings
from controller.table.events import PoolAnswered, PoolSeen
from controller.table.records import Supervised
from hw_sim.people import People
from hw_sim.rig import VirtualRig
from hw_sim.scenario import load_scenario
from hw_sim.scenario.config import game_config
from hw_sim.scenario.python_values import node_of
from hw_sim.soak.house_configs import vary_game
from hw_sim.soak.plan import Plan
from hw_sim.soak.run import soak
from tests.hw_sim.sample import SHIPPED
from tests.no_server import reach_no_server
from tests.released.folder import FOLDERS, build
from tests.table.playing import (
    DEALER_FAILS,
    FULL_HOUSE,
    JUNK,
    ROYAL,
    TWO_PAIR,
    enter_late,
    facts,
    levels,
    settings_from,
    singles,
)

IRREGULAR = [
    *sorted(SHIPPED.glob("misdeals/*.yaml")),
    *sorted(SHIPPED.glob("approval/*.yaml")),
    *(SHIPPED / f"alarms/{name}.yaml" for name in ("stake-comes-back", "fold-taken-back")),
    *(SHIPPED / f"alarms/{name}.yaml" for name in ("check-deal", "card-drawn-in-settling")),
    SHIPPED / "amounts/correct-a-void-list.yaml",
    SHIPPED / "supervisor/forfeit-a-hand.yaml",
    SHIPPED / "game/blind-hands.yaml",
    SHIPPED / "game/pay-every-ante.yaml",
]
TYPED = '"}]\n- press: void # \x1b[2J \\n ?? ñ\xa0\u200b\ufffd\u2028: &a'


def run(*arguments):
    return CliRunner().invoke(main, [str(each) for each in arguments])


@pytest.fixture
def replay(tmp_path):
    """Exports a round and plays it. Gives the scenario, and the folder that it was played in."""

    def replay(data, number):
        exported = run("recall", number, "--scenario", "--data", data)
        assert exported.exit_code == 0, exported.output
        file, again = tmp_path / f"{number}.yaml", tmp_path / f"again-{number}"
        file.write_bytes(exported.stdout_bytes)
        played = run("bench", file, "--data", again)
        assert played.exit_code == 0, exported.stdout + played.output
        return exported.stdout, again

    return replay


def last(data, number):
    with Reader(data) as reader:
        return reader.round(number).fact


def results(played):
    seats = [(s.seat, s.cards, s.outcome, s.ante, s.net, s.awards) for s in played.seats]
    return played.status, played.dealer, seats, played.meters


def test_soak_rounds_with_faults_and_house_options_replay_to_the_same_results(tmp_path, replay):
    data = tmp_path / "soak"
    assert soak(Plan(vary_game(2)[1], 2, faults=True), 8, data).violation is None
    for number in range(1, 9):
        assert results(last(replay(data, number)[1], number)) == results(last(data, number))


def test_every_rule_is_written_so_that_it_reads_back():
    games = [load_settings(name).game for name in ("portugal", "multi-level")]
    for game in games + [vary_game(seed)[1].game for seed in range(6)]:
        assert read_settings(node_of(game_config(game, "en"))).game == game


def test_mistakes_happen_again_in_order_and_typed_text_stays_text(studtable, replay):
    studtable.supervise("change_dealer", name=TYPED)
    studtable.lock_bets([1, 2], jackpot=[1])
    cards = singles({1: FULL_HOUSE, 2: JUNK}).replace("Jc", "Qs").split()
    studtable.place(5, "ante")
    studtable.lift(5, "ante")
    studtable.draw([*cards[:4], cards[0]])
    studtable.key_next()
    studtable.power_cut("5s")
    studtable.key_next()
    studtable.clock_step("-6h")
    studtable.draw([*cards[4:], "2c"])
    studtable.key_next()
    studtable.place(1, "raise")
    studtable.place(2, "raise")
    studtable.press("reveal")
    with studtable.keyed():
        studtable.enter(2, 25)
        studtable.supervise("correct_card", seat=2, position=1, card="Tc", reason=TYPED)
        studtable.supervise("correct_card", seat=1, position=1, card="Ts", reason="none")
        studtable.supervise("reject_prize", seat=1, reason=TYPED)
    studtable.finish()
    with studtable.keyed():
        studtable.supervise("adjust_meter", meter=12345, reason="other")
        studtable.supervise("amend_last_round")
        studtable.supervise("void_round", reason=TYPED)

    text, again = replay(studtable.data, 1)
    first, second = studtable.rounds[-1], last(again, 1)
    assert (results(second), second.revision, second.burned) == (results(first), 1, ("2c",))
    assert (second.dealer_name, second.void_reason) == (TYPED, first.void_reason)
    with Reader(again) as reader:
        assert [each.fact for each in reader.each(Supervised)] == facts(studtable, Supervised)
    notes = [
        [
            (note.kind, note.seat, note.detail, note.change)
            for note in each.timeline
            if note.kind != "key"
        ]
        for each in (first, second)
    ]
    assert notes[0] == notes[1]
    assert (text.count("expect_round"), "Not reproduced" in text) == (2, False)
    assert text.replace("\n", "").isprintable()


@pytest.mark.parametrize("file", IRREGULAR, ids=lambda file: file.stem)
def test_misdeals_touched_bets_and_approvals_replay_in_full(tmp_path, replay, file):
    data = tmp_path / "data"
    assert run("bench", file, "--data", data).exit_code == 0
    scenario = load_scenario(file)
    with VirtualRig(scenario.settings, data, sync=False) as rig:
        People(rig).recover()
    text, again = replay(data, 1)
    assert results(last(again, 1)) == results(last(data, 1))
    assert "Not reproduced" not in text


@pytest.mark.studtable(config="multi-level")
def test_a_hand_that_had_a_draw_is_voided_in_an_amendment(studtable, replay):
    studtable.draws(mystery=[1, 2])
    studtable.reveal({1: TWO_PAIR, 2: JUNK}, jackpot=[1, 2])
    studtable.finish()
    with studtable.keyed():
        studtable.supervise("amend_last_round")
        studtable.supervise("void_hand", seat=1, reason="other")
    studtable.press("next")
    studtable.finish()
    assert studtable.rounds[-1].seats[0].outcome == "void"
    assert results(last(replay(studtable.data, 1)[1], 1)) == results(studtable.rounds[-1])


def test_a_round_is_replayed_under_a_ceiling_that_waited(open_studtable, replay, tmp_path):
    mystery = {"seed": 100, "meter_rate": "50%", "must_hit_by": "100.40"}
    table = open_studtable(config={"jackpot": {"levels": {"mystery": mystery}}})
    lowered = levels("mystery: {seed: 100, meter_rate: 50%, must_hit_by: 100.10}")
    table.restart(settings_from(lowered, tmp_path))
    table.reveal({1: JUNK, 2: TWO_PAIR}, jackpot=[1, 2])
    table.finish()
    again = last(replay(table.data, 1)[1], 1)
    assert [seat.jackpot_won for seat in again.seats] == [100_40, 100_10]


def test_exporting_a_round_does_not_log_its_faults_as_new_ones(studtable, caplog):
    studtable.deal({1: JUNK})
    studtable.fault("disk_full")
    studtable.place(1, "raise")
    studtable.heal("disk_full")
    studtable.key_next()
    studtable.void()
    caplog.clear()
    exported = run("recall", 1, "--scenario", "--data", studtable.data)
    assert ("fault: disk_full" in exported.stdout, caplog.text) == (True, "")


@pytest.mark.parametrize("is_given", [True, False])
def test_a_linked_round_is_priced_from_the_pools_balances(
    open_studtable, monkeypatch, replay, is_given
):
    reach_no_server(monkeypatch)
    table = open_studtable(config={"link": {"url": "postgresql://table@localhost/jackpots"}})
    table.runtime.submit(PoolSeen({"main": 5_000_000 * MILLION}))
    table.reveal({1: ROYAL, 2: TWO_PAIR}, jackpot=[1, 2])
    opening = Balances(6_000_000 * MILLION, floor=1_000_000 * MILLION) if is_given else None

    def answer():
        claim = table.runtime.outbox[-1]
        priced = Answer(claim.key, claim, {1: 6_000_070}, 1_000_000 * MILLION, opening=opening)
        table.runtime.submit(PoolAnswered(priced))
        table.wait("10ms")

    answer()
    table.finish()
    answer()
    text, again = replay(table.data, 1)
    assert (last(again, 1).seats[0].jackpot_won == 6_000_070) == is_given
    assert ("amount: 60000.70" in text, "not expected, as" in text) == (is_given, not is_given)


def test_antes_that_were_paid_one_by_one_replay_with_a_correction_between(
    studtable, replay, monkeypatch
):
    with monkeypatch.context() as earlier_release:
        earlier_release.setattr("controller.table.round.showdown._listed_seats", lambda _: ())
        studtable.reveal({1: JUNK, 2: TWO_PAIR, 3: FULL_HOUSE}, DEALER_FAILS, jackpot=[3])
        for _ in range(3):
            studtable.press("next")
        enter_late(studtable, 1, 25)
        studtable.finish()
    text, again = replay(studtable.data, 1)
    assert (results(last(again, 1)), "Not reproduced" in text) == (
        results(studtable.rounds[-1]),
        False,
    )


def test_a_round_of_the_first_release_replays_and_a_missing_one_is_named(tmp_path, replay):
    data = tmp_path / "stored"
    build(yaml.safe_load((FOLDERS / "betting-put-back-list.yaml").read_text()), data)
    for number in (1, 2):
        assert results(last(replay(data, number)[1], number)) == results(last(data, number))
    refused = run("recall", 9, "--scenario", "--data", data)
    assert (refused.exit_code, "Choose one from 1 to 2" in refused.stderr) == (2, True)
    assert run("recall", 1, "--scenario", "--json", "--data", data).exit_code == 2
