"""The `studtable` fixture, and the rig's verbs beneath it."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from controller.errors import StudtableError
from hw_sim.rig import Rig
from hw_sim.scenario.model import STEPS

ROOT = Path(__file__).parents[2]
DEALER, HAND = "9c 9d 5h 2s Kd", "Qh Qd 7c 7s 3d"

pytest_plugins = ["pytester"]


def test_every_step_but_expect_round_is_a_verb_of_the_rig():
    assert STEPS.keys() - set(dir(Rig)) == {"expect_round"}


@pytest.mark.studtable(config="multi-level", start={"round": 7, "meters": {"mystery": 200}})
def test_values_are_taken_as_a_scenario_writes_them(studtable):
    studtable.place({"seat": 1, "spot": "Ante", "amount": 12.5})
    studtable.draws(mystery=[1])
    played = studtable.round(DEALER, {1: {"cards": HAND.split(), "play": "raise", "jackpot": True}})
    assert (played["round"], played["seats"][0]["net"]) == (7, "62.50")
    assert played["seats"][0]["awards"][0]["from"] == "mystery"
    studtable.expect_round(round=7, seats={1: {"net": 62.5}})
    with pytest.raises(AssertionError, match=r'net: expected "1.00", actual "62.50"'):
        studtable.expect_round(7, seats={1: {"net": 1}})
    studtable.key("on")
    studtable.supervise(action="adjust_meter", meter="20,000.00", reason="none")
    studtable.shoe_hex(b"[Game]<Card:KD>\r\n")
    look = studtable.look("after")
    assert (look["label"], look["meter_display"]) == ("after", "20000.00")
    assert look["alarms"] == ["early_card"]
    studtable.fault("power_off")
    studtable.expect(state="off")


def test_a_wrong_value_is_refused_at_its_line_and_does_nothing(studtable):
    wrong = {
        "place.seat: the table has no seat '9'": lambda: studtable.place(9, "ante"),
        "place.amount: 1000.00 is outside": lambda: studtable.place(1, "ante", 1000),
        "lift.sport: unknown key": lambda: studtable.lift(seat=1, sport="ante"),
        "wait: '250' has no unit": lambda: studtable.wait(250),
        "expect: checks nothing": lambda: studtable.expect(),
        "folds: seat 2 has no hand": lambda: studtable.reveal({1: HAND}, folds=[2]),
    }
    for problem, call in wrong.items():
        with pytest.raises(StudtableError) as refusal:
            call()
        assert str(refusal.value).startswith(
            f"{__file__}:{call.__code__.co_firstlineno}: {problem}"
        )
    with pytest.raises(TypeError, match="the order is seat, spot"):
        studtable.lift(1, "ante", seat=2)
    with pytest.raises(AssertionError, match="no round to finish"):
        studtable.finish()
    assert studtable.steps == []


def test_the_rig_takes_cents_and_names_what_it_cannot_take(studtable):
    rig = studtable.rig
    rig.key("on")
    rig.supervise({"action": "adjust_meter", "meter": 2_000_000, "reason": "other"})
    rig.key("off")
    assert not rig.key_on
    rig.expect(meter_display=2_000_000)
    played = rig.round(dealer=DEALER, seats={1: {"ante": 1000, "cards": HAND, "play": "raise"}})
    assert played.seats[0].net == 5000
    taken = len(rig.steps)
    for problem, call in {
        "there is no seat 9": lambda: rig.place(9, "ante"),
        "no 'bonus' spot": lambda: rig.lift(1, "bonus"),
        "whole number of cents": lambda: rig.place(1, "ante", "10.00"),
        "whole number of milliseconds": lambda: rig.wait("1s"),
        "'sideways'": lambda: rig.key("sideways"),
    }.items():
        with pytest.raises((TypeError, ValueError), match=problem):
            call()
    with pytest.raises(StudtableError, match="disk_full"):
        rig.heal("disk_ful")
    with pytest.raises(StudtableError, match="happens once"):
        rig.heal("meter_glitch")
    assert len(rig.steps) == taken


def test_a_menu_that_is_left_half_answered_says_so(studtable):
    with pytest.raises(AssertionError, match=r"still asks 'CLOSE THE TABLE\?'"):
        studtable.menu("CLOSE THE TABLE")
    assert studtable.state == "betting"


def test_the_manuals_example_passes_and_a_failure_prints_the_timeline(pytester):
    example = re.search(r"```python\n(.*?)```", (ROOT / "docs/bench.md").read_text(), re.S)[1]
    pytester.makepyfile(f"""{example}
def test_wrong(studtable):
    studtable.press("deal")
    studtable.expect(state="dealing")

@pytest.mark.studtable(metre=5)
def test_misspelt(studtable): ...
""")
    result = pytester.runpytest_inprocess("-p", "hw_sim.pytest_plugin", "--strict-markers")
    result.assert_outcomes(passed=1, failed=1, errors=1)
    result.stdout.fnmatch_lines(["*metre: unknown key; did you mean 'meter'*"])
    result.stdout.fnmatch_lines(
        ['*expected "dealing", actual "betting"', "*studtable timeline*", "  |*|  press: deal"]
    )


def test_the_plugin_imports_nothing_of_the_table():
    script = "import sys, hw_sim.pytest_plugin; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert {name for name in loaded if name.startswith(("controller", "hw_sim."))} == {
        "hw_sim.pytest_plugin"
    }
