import threading

import pytest

from controller.errors import StudtableError
from controller.supervisor_pins import hash_pin
from controller.table.actions import CloseTable, SetService
from controller.table.records import PrizeConfirmed, Supervised
from hw_sim.people import Crowd, People, Players, dealing_order
from hw_sim.people.players import decide
from hw_sim.rig import CheckError, UnmetError, VirtualRig
from hw_sim.scenario.model import Expected, Key, Press, Round, SeatPlay
from tests.hw_sim.sample import (
    NINES,
    NOTHING,
    ROYAL,
    STANDARD,
    TWO_PAIR,
    TWO_PAIR_AGAINST_NINES,
    against_nines,
    configured,
    reach_deciding,
    reach_last_seat,
    seat,
)
from tests.table.playing import facts

ONE_WIN = against_nines(seat(1, TWO_PAIR))


@pytest.fixture
def rig(tmp_path):
    with VirtualRig(STANDARD, tmp_path / "data", sync=False) as rig:
        yield rig


def test_the_order_of_the_deal(tmp_path):
    assert " ".join(dealing_order(ONE_WIN, STANDARD.game.rules)) == TWO_PAIR_AGAINST_NINES
    rules = configured(tmp_path, "rules: {deal: packets, burn: 2}").game.rules
    cards = dealing_order(against_nines(seat(2, TWO_PAIR), seat(6, NOTHING)), rules)
    assert " ".join(cards[2:]) == f"{TWO_PAIR} {NOTHING} {NINES}"
    assert len(set(cards)) == 17


def test_an_ordinary_round_needs_no_key_raises_no_alarm_and_leaves_a_clear_layout(rig):
    alarms = []
    people = People(rig, lambda act, beats: alarms.extend(rig.alarms))
    played = people.play(against_nines(seat(1, TWO_PAIR, jackpot=True), seat(4, NOTHING, "fold")))
    assert [(seat.outcome, seat.net) for seat in played.seats] == [("win", 5000), ("fold", -1000)]
    presses = [step.button for step in rig.steps if isinstance(step, Press)]
    assert presses == ["deal", "reveal", "next", "next"]
    assert not any(isinstance(step, Key) for step in rig.steps)
    assert (alarms, rig.covered, rig.state) == ([], set(), "betting")


def test_a_royal_is_confirmed_with_the_key(rig):
    played = People(rig).play(against_nines(seat(3, ROYAL, jackpot=True)))
    assert played.seats[0].jackpot_won == 1_000_035
    assert not rig.key_on


def test_they_cope_with_stray_chips_an_early_card_and_a_key_left_on(rig):
    rig.place(1, "raise")
    rig.place(1, "jackpot")
    rig.place(6, "ante")
    rig.draw("4c")
    rig.key(True)
    [result] = People(rig).play(ONE_WIN).seats
    assert (result.seat, result.net, result.jackpot_bet) == (1, 5000, False)


def test_a_jackpot_chip_that_is_refused_goes_back(rig):
    rig.key(True)
    rig.supervise(SetService(1, jackpot_only=True, in_service=False))
    acts = []
    people = People(rig, lambda act, beats: acts.append(act))
    assert not people.play(against_nines(seat(1, TWO_PAIR, jackpot=True))).seats[0].jackpot_bet
    assert acts.index("return the refused jackpot chips") < acts.index("press DEAL")


def test_a_wrong_result_is_named_by_seat(rig):
    with pytest.raises(UnmetError, match=r'seat 1 net: expected "1\.00", actual "50\.00"'):
        rig.do(against_nines(seat(1, TWO_PAIR, expect=(Expected("net", "1.00"),))))


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("shoe_unplugged", "DEAL to lock the bets.*shoe_lost"),
        ("disk_full", "storage_fault"),
        ("power_off", "open for bets.*state off"),
    ],
)
def test_a_table_that_will_not_play_fails_and_does_not_hang(rig, fault, message):
    rig.fault(fault)
    with pytest.raises(CheckError, match=message):
        rig.do(ONE_WIN)


def test_they_cannot_supply_an_unread_card(rig):
    unread = SeatPlay(1, ("Qh", None, "7c", "7s", "3d"), "raise")
    with pytest.raises(CheckError, match=r"REVEAL to give a result.*unread_card"):
        rig.do(Round(tuple(NINES.split()), (unread,)))


def test_they_never_void_a_round_unasked(rig):
    reach_deciding(rig)
    with pytest.raises(CheckError, match=r"open for bets.*deciding"):
        rig.do(ONE_WIN)
    assert rig.rounds == []


def hold(rig):
    rig.press("hold")


def open_menu(rig):
    rig.key(True)
    rig.press("hold")


def check_deck(rig):
    open_menu(rig)
    rig.choose("CHECK THE DECK")


def close(rig):
    rig.key(True)
    rig.supervise(CloseTable())


@pytest.mark.parametrize(
    ("acts", "statuses"),
    [
        ([hold], []),
        ([check_deck], []),
        ([close], []),
        ([reach_deciding], ["void"]),
        ([reach_deciding, open_menu], ["void"]),
        ([reach_last_seat], ["settled"]),
        ([reach_last_seat, hold], ["settled"]),
    ],
)
def test_recovery_pays_a_round_that_has_its_result_and_voids_any_other(rig, acts, statuses):
    for act in acts:
        act(rig)
    People(rig).recover()
    assert rig.state == "betting"
    assert [played.status for played in rig.rounds] == statuses


@pytest.mark.parametrize(
    ("cards", "up_card", "decision"),
    [
        ("2c 2d 5h 7s 9c", "As", "raise"),
        ("Ac Qd Jh Ts 9c", "2s", "fold"),
        ("Ac Kd 7h 4s 2c", "7s", "raise"),
        ("Ac Kd 7h 4s 2c", "8s", "fold"),
        ("Ac Kd Jh 4s 2c", "Ks", "raise"),
        ("Ac Kd Th 4s 2c", "Ks", "fold"),
        ("Ac Kd Qh 8s 2c", "5s", "raise"),
        ("Ac Kd Qh 8s 2c", "9s", "fold"),
    ],
)
def test_the_players_strategy(cards, up_card, decision):
    assert decide(cards.split(), up_card) == decision


def test_players_keep_to_the_tables_seats_limits_and_deck(tmp_path):
    settings = configured(tmp_path, "{table: {seats: 3}, rules: {ante_min: 10, ante_max: 25}}")
    players, same = Players(settings, 1), Players(settings, 1)
    rounds = [players.next_round() for _ in range(200)]
    assert rounds == [same.next_round() for _ in range(200)]
    assert {seat.seat for round_ in rounds for seat in round_.seats} == {1, 2, 3}
    assert {seat.ante for round_ in rounds for seat in round_.seats} == {1000, 2000, 2500}
    for round_ in rounds:
        assert len(set(dealing_order(round_, settings.game.rules))) == 5 + 5 * len(round_.seats)


def pause_at(rig, crowd, state):
    paused = threading.Event()

    def watch(view, records):
        if view.state == state and not paused.is_set():
            crowd.pause()
            paused.set()

    rig.runtime.watch(watch)
    results = []
    thread = threading.Thread(target=lambda: results.append(crowd.play_round(ONE_WIN)))
    thread.start()
    assert paused.wait(30)
    thread.join(0.2)
    assert thread.is_alive()
    return thread, results


def test_a_paused_crowd_carries_on_with_its_round(rig):
    crowd = Crowd(rig, seed=1)
    thread, results = pause_at(rig, crowd, "deciding")
    with rig.lock:
        assert rig.state == "deciding"
    crowd.resume()
    thread.join(30)
    assert results[0].seats[0].net == 5000


def test_a_crowd_starts_afresh_if_someone_else_has_worked_the_table(rig):
    crowd = Crowd(rig, seed=1)
    thread, results = pause_at(rig, crowd, "deciding")
    rig.draw("4c")
    crowd.resume()
    thread.join(30)
    assert results == [None]
    crowd.play_round()
    assert [played.status for played in rig.rounds] == ["void", "settled"]


def test_a_crowd_can_be_stopped_while_it_is_paused(rig):
    crowd = Crowd(rig, seed=1)
    thread, results = pause_at(rig, crowd, "dealing")
    crowd.stop()
    thread.join(30)
    assert results == [None]


def test_they_act_as_the_supervisors_of_the_config(open_studtable):
    table = open_studtable(
        config={
            "web": {"supervisors": dict.fromkeys(("Ana", "Rui"), hash_pin("2468"))},
            "controls": {"second_approver_from": 1000},
        }
    )
    table.reveal({1: ROYAL}, jackpot=[1])
    table.finish()
    table.reveal({1: ROYAL}, jackpot=[1])
    with table.keyed():
        table.approve("rui")
    table.finish()
    with table.keyed():
        table.supervise("adjust_meter", meter=12_000, reason="other")
    confirmed = [(each.first_by, each.by) for each in facts(table, PrizeConfirmed)]
    assert confirmed == [("Ana", "Rui"), ("Rui", "Ana")]
    assert [each.by for each in facts(table, Supervised)] == ["Ana"]
    with pytest.raises(StudtableError, match="use Ana or Rui"):
        table.approve("Eve")


@pytest.mark.parametrize(("is_doubted", "status"), [(False, "settled"), (True, "void")])
@pytest.mark.studtable(config={"rules": {"up_card": 1}})
def test_a_round_held_after_reveal_is_paid_unless_its_count_is_doubted(
    studtable, is_doubted, status
):
    studtable.deal({1: ROYAL}, jackpot=[1])
    if is_doubted:
        studtable.draw("2c")
        studtable.key_next()
    studtable.place(1, "raise")
    studtable.press("reveal")
    studtable.press("hold")
    People(studtable.rig).recover()
    assert [played.status for played in studtable.rounds] == [status]
