import pytest
from msgspec.structs import replace

from controller.errors import StudtableError
from controller.journal.store.reader import Reader
from controller.journal.store.writer import Journal
from controller.table.actions import AdjustMeter
from controller.table.records import Started, Stopped
from hw_sim.rig import CheckError, UnmetError, VirtualRig
from hw_sim.scenario import dump_scenario, load_scenario
from hw_sim.scenario.model import ClockStep, Expect, Expected, Lift, Place
from tests.hw_sim.sample import (
    ROYAL,
    STANDARD,
    TWO_PAIR,
    against_nines,
    configured,
    reach_deciding,
    reach_last_seat,
    seat,
)
from tests.rounds import timeless_json


@pytest.fixture
def rig(tmp_path):
    with VirtualRig(STANDARD, tmp_path / "data", sync=False) as rig:
        yield rig


def count(folder, kind):
    with Reader(folder) as reader:
        return len(list(reader.each(kind)))


def test_a_new_table_is_open_with_its_displays_written(rig):
    look = rig.look()
    assert (look["state"], look["alarms"], look["meter_display"]) == ("betting", [], "10000.00")
    assert look["seat_lamps"] == dict.fromkeys("1234567", "off")
    assert look["lamps"]["bets_open"] == "on"
    assert [len(line) for line in look["lcd"]] == [20] * 4
    assert "WAIT FOR ANTES" in rig.lcd


def test_a_look_reads_the_chips_and_not_the_controller(rig):
    rig.place(1, "ante")
    rig.place(1, "jackpot")
    rig.board.power_cycle()
    look = rig.look(lamps=False)
    assert rig.view.meter == 1_000_000
    assert look["meter_display"] == ""
    assert "PRESS DEAL" not in "".join(look["lcd"])


def test_a_flashing_lamp_is_told_from_a_steady_one_at_any_phase(rig):
    rig.move(Place(number, spot) for number in (1, 2) for spot in ("ante", "jackpot"))
    rig.press("deal")
    rig.move(Lift(number, "jackpot") for number in (1, 2))
    rig.draw("As Qh 9c Ks Qd 9d Qs 7c 5h Js 7s 2s Ts 3d Kd")
    rig.move(Place(number, "raise") for number in (1, 2))
    assert rig.seat_lamp(1) == "on"
    rig.press("reveal")
    for _ in range(12):
        rig.wait(70)
        assert (rig.seat_lamp(1), rig.seat_lamp(3)) == ("flash", "off")


def test_idle_scans_are_jumped_over(rig):
    before = rig.runtime.rack.scans
    rig.wait(60_000)
    assert rig.runtime.rack.scans - before < 60_000 / STANDARD.wiring.scan_ms / 4


def test_a_step_ends_although_a_spot_never_settles(rig):
    rig.fault("spot_chatter")
    rig.wait(3000)
    assert rig.alarms == ["sensor_fault"]


@pytest.mark.parametrize("ms", [2, 25, 50])
def test_no_scan_rate_makes_a_chattering_spot_look_steady(tmp_path, ms):
    wiring = replace(STANDARD.wiring, scan_ms=ms, button_debounce_ms=ms, spot_debounce_ms=ms)
    with VirtualRig(replace(STANDARD, wiring=wiring), tmp_path / "data", sync=False) as rig:
        seen = set()
        rig.runtime.watch(lambda view, _: seen.update(view.seat(1).covered))
        rig.fault("spot_chatter")
        rig.wait(1000)
        assert (rig.alarms, seen) == (["sensor_fault"], set())
        rig.heal("spot_chatter")
        rig.wait(200)
        assert (rig.alarms, seen) == ([], set())


def test_a_power_cut_is_no_clean_stop_but_a_restart_is(rig):
    rig.power_cut(1000)
    assert (count(rig.data, Started), count(rig.data, Stopped)) == (2, 0)
    rig.restart()
    assert (count(rig.data, Started), count(rig.data, Stopped)) == (3, 1)


def test_with_the_power_off_all_is_dark_and_cards_go_unseen(rig):
    reach_deciding(rig)
    rig.fault("power_off")
    rig.draw("4c")
    look = rig.look()
    assert (look["state"], look["meter_display"], look["seat_lamps"]["1"]) == ("off", "", "off")
    rig.heal("power_off")
    assert (rig.state, rig.alarms, rig.seat_lamp(1)) == ("deciding", [], "on")


@pytest.mark.parametrize("landed", [False, True])
def test_a_cut_inside_a_rounds_last_commit_reports_it_once(rig, landed):
    reach_last_seat(rig)
    rig.disk.cut_power(landed=landed)
    rig.press("next")
    assert rig.state == ("betting" if landed else "settling")
    if not landed:
        rig.press("next")
    rig.power_cut(100)
    assert [played.number for played in rig.rounds] == [1]


def test_a_start_on_a_full_disk_comes_right_once_there_is_room(rig):
    rig.fault("disk_full")
    rig.power_cut(1000)
    rig.wait(5000)
    assert rig.state in ("off", "held")
    rig.heal("disk_full")
    rig.wait(2000)
    rig.key(True)
    rig.press("next")
    assert (rig.state, rig.meter) == ("betting", "10000.00")


def test_what_is_attached_follows_each_runtime(rig):
    attached, detached = [], []

    def hook(runtime):
        attached.append(runtime)
        return lambda: detached.append(runtime)

    rig.attach(hook)
    rig.power_cut(100)
    assert attached == [*detached, rig.runtime]
    rig.close()
    assert detached == attached
    assert len(set(attached)) == 2


def test_a_restart_takes_up_new_rules_shoe_and_wiring(rig, tmp_path):
    rig.place(1, "ante")
    text = "{rules: {paytable: {two_pair: 3}}, shoe: {protocol: barcode}, table: {seats: 3}}"
    rig.restart(configured(tmp_path, text))
    assert [seat.covered for seat in rig.view.seats] == [("ante",), (), ()]
    rig.do(against_nines(seat(1, TWO_PAIR)))
    assert rig.rounds[0].seats[0].net == 7000


def test_an_order_from_the_console_needs_the_key(rig):
    rig.supervise(AdjustMeter(1_200_000, "promotion"))
    assert rig.meter == "10000.00"
    rig.key(True)
    rig.supervise(AdjustMeter(1_200_000, "promotion"))
    assert rig.meter == "12000.00"


def test_choosing_what_is_not_on_the_menu_lists_what_is(rig):
    with pytest.raises(CheckError, match="no menu is open"):
        rig.choose("CHANGE DECK")
    rig.key(True)
    rig.press("hold")
    with pytest.raises(CheckError, match=r"'FLY': the menu offers .*CHANGE DECK"):
        rig.choose("FLY")


def test_a_wrong_expect_names_every_field_that_differs(rig):
    fields = Expected("state", "held"), Expected("alarms", []), Expected("meter_display", "1.00")
    with pytest.raises(UnmetError) as raised:
        rig.do(Expect(fields))
    assert str(raised.value).splitlines() == [
        'state: expected "held", actual "betting"',
        'meter_display: expected "1.00", actual "10000.00"',
    ]


def test_the_wall_clock_can_step(rig):
    before = rig.clock.wall_ms()
    rig.do(ClockStep(-3_600_000))
    assert 3_599_000 < before - rig.clock.wall_ms() <= 3_600_000


def test_a_seed_and_a_time_give_the_same_records(tmp_path):
    def record(name, **options):
        with VirtualRig(STANDARD, tmp_path / name, wall_ms=10**12, sync=False, **options) as rig:
            rig.do(against_nines(seat(1, TWO_PAIR)))
            return rig.rounds

    assert record("a", seed=1) == record("b", seed=1)
    assert record("c")[0].id != record("d")[0].id


def test_its_steps_make_a_scenario_that_plays_the_same(rig, tmp_path):
    currency = STANDARD.game.currency
    rig.do(against_nines(seat(2, ROYAL, jackpot=True), seat(5, TWO_PAIR, "fold", ante=None)))
    (tmp_path / "again.yaml").write_text(dump_scenario(rig.steps, currency))
    with VirtualRig(STANDARD, tmp_path / "again", sync=False) as again:
        for step in load_scenario(tmp_path / "again.yaml").steps:
            again.do(step)
    assert timeless_json(again.rounds[0], currency) == timeless_json(rig.rounds[0], currency)


def test_it_refuses_a_live_tables_folder(tmp_path):
    Journal.open(tmp_path, simulated=False).close()
    with pytest.raises(StudtableError, match="live table"):
        VirtualRig(STANDARD, tmp_path)
