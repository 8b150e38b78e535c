"""The Python names and public keys that the manual of release 0.2.0 shows go on working."""

import inspect
from typing import get_args

import pytest

from controller.poker import Category, category, evaluate, hand_name, parse_hand, qualifies
from controller.settings.load import load_settings
from controller.table import actions
from hw_sim.rig import RealtimeRig, VirtualRig
from tests.released.internals import public_state

ACTIONS = {
    "key_in_hand": ("KeyInHand", "seat cards"),
    "reject_prize": ("RejectPrize", "seat reason source"),
    "reinstate_prize": ("ReinstatePrize", "seat reason source"),
    "count_missed_card": ("CountMissedCard", ""),
    "enter_decision": ("EnterDecision", "seat decision"),
    "correct_card": ("CorrectCard", "seat position card reason"),
    "correct_ante": ("CorrectAnte", "seat amount"),
    "correct_bonus": ("CorrectBonus", "seat amount"),
    "void_hand": ("VoidHand", "seat reason"),
    "void_round": ("VoidRound", "reason"),
    "open_table": ("OpenTable", ""),
    "enter_ante": ("EnterAnte", "seat amount"),
    "change_dealer": ("ChangeDealer", "name"),
    "change_deck": ("ChangeDeck", "name"),
    "check_deck": ("CheckDeck", ""),
    "amend_last_round": ("AmendLastRound", ""),
    "adjust_meter": ("AdjustMeter", "meter reason level"),
    "close_level": ("CloseLevel", "level into"),
    "set_service": ("SetService", "seat jackpot_only in_service bonus_only"),
    "check_lamps": ("CheckLamps", ""),
    "join_pool": ("JoinPool", ""),
    "leave_pool": ("LeavePool", ""),
    "accept_clock": ("AcceptClock", ""),
    "close_table": ("CloseTable", ""),
    "set_limits": ("SetLimits", "ante_min ante_max"),
    "play_without_shoe": ("PlayWithoutShoe", ""),
    "play_with_shoe": ("PlayWithShoe", ""),
}
"""By its tag, each action's class and its fields in order."""

STEPS = """place lift enter press key choose supervise draw shoe_text shoe_hex wait fault heal
power_cut clock_step spike bounce round look expect""".split()  # noqa: SIM905
HELPERS = "lock_bets deal reveal finish menu void key_next keyed".split()  # noqa: SIM905


def lacking(methods, holder):
    return [name for name in methods if not callable(getattr(holder, name, None))]


def test_the_poker_library():
    value = evaluate(parse_hand("As Kd 10c 4h 2s"))
    assert (category(value), qualifies(value)) == (Category.HIGH_CARD, True)
    assert category(evaluate(parse_hand("As Ks Qs Js Ts"))) is Category.ROYAL_FLUSH
    assert hand_name(evaluate(parse_hand("Qh Qd 7c 7s 3d"))) == "two_pair"


@pytest.mark.parametrize("tag", ACTIONS)
def test_an_action_keeps_its_tag_and_takes_the_same_arguments(tag):
    name, fields = ACTIONS[tag]
    kind, released = getattr(actions, name), fields.split()
    assert (kind.__struct_config__.tag, kind in get_args(actions.Action)) == (tag, True)
    given = inspect.signature(kind).bind(*released).arguments
    assert list(given) == released


@pytest.mark.parametrize("kind", [VirtualRig, RealtimeRig])
def test_a_rig_takes_settings_and_a_folder_and_has_each_step(kind, tmp_path):
    with kind(load_settings(), tmp_path) as rig:
        assert lacking(STEPS, rig) == []
        assert (rig.state, rig.alarms) == ("betting", [])


def test_the_fixture_has_each_step_and_helper(studtable, open_studtable):
    assert lacking([*STEPS, "draws", "expect_round", *HELPERS], studtable) == []
    assert (studtable.state, studtable.alarms, studtable.meter) == ("betting", [], "10000.00")
    assert isinstance(studtable.lcd, str)
    assert isinstance(studtable.rig, VirtualRig)
    assert open_studtable(meter=12345).meter == "12345.00"


def test_the_public_state_has_its_keys(studtable):
    state = public_state(studtable.rig)
    assert (state["state"], state["up_card"], state["notice"]) == ("betting", None, None)
    assert (state["meter"], state["meters"]) == ("10000.00", {"main": "10000.00"})
    assert (state["refused"], type(state["turn"])) == (False, int)
    assert "close_table" in state["actions"]
