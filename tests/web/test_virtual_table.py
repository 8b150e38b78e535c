"""The simulator behind the virtual table."""

import socket

import pytest

from controller.errors import StudtableError
from hw_sim.rig import VirtualRig
from hw_sim.scenario.model import FAULTS, LASTING_FAULTS
from hw_sim.virtual_table import recording, start_virtual_table
from tests.hw_sim.learner import replay
from tests.process.live_table import wait_until
from tests.web.client import settings_from
from tests.web.visit import Visit


@pytest.fixture
def visit(tmp_path, stack):
    return Visit(settings_from(tmp_path), tmp_path / "data", stack)


def play_stacked(visit, name):
    """Seats 2 and 5 play, and the stack goes to seat 5 for its jackpot bet."""
    visit.move("stack", name=name)
    visit.move("clear")
    visit.cover(2, "ante", amount="10")
    visit.cover(5, "ante", amount="10")
    visit.cover(5, "jackpot")
    visit.press("deal")
    visit.cover(5, "jackpot", False)
    visit.move("draw", what="rest")
    visit.cover(2, "ante", False)
    visit.cover(5, "raise")
    visit.press("reveal")
    visit.move("key", on=True)
    while visit.rig.state != "betting":
        visit.press("next")
    visit.move("key", on=False)
    return visit.rig.rounds[-1].seats[1]


def replayed(visit, folder):
    return [result(each) for each in replay(visit.get("/sim/scenario").text, folder)]


def result(played):
    return played.number, played.status, played.dealer, played.seats, played.meters


def test_each_stack_deals_what_it_names(tmp_path, stack):
    settings = settings_from(tmp_path, "rules: {deal: packets, burn: 1}")
    visit = Visit(settings, tmp_path / "data", stack)
    assert play_stacked(visit, "royal").hand == "royal_flush"
    assert play_stacked(visit, "straight_flush").hand == "straight_flush"
    assert play_stacked(visit, "four_of_a_kind").hand == "four_of_a_kind"
    assert play_stacked(visit, "tie").outcome == "push"
    assert play_stacked(visit, "dealer_fails").outcome == "no_qualify"
    assert not any(visit.felt["stacks"].values())


def test_what_happened_is_saved_as_a_scenario_that_plays_the_same(visit, tmp_path):
    play_stacked(visit, "royal")
    visit.move("clear")
    visit.cover(3, "ante")
    visit.command({"action": "ante", "seat": 3, "amount": "35"})
    visit.command({"action": "press", "button": "deal"})
    visit.move("draw", what="unread")
    visit.move("fault", name="power_off")
    visit.move("fault", name="power_off", on=False)
    visit.move("key", on=True)
    visit.command({"action": "void_round", "reason": 'a "bent" card: #2'})
    assert [each.status for each in visit.rig.rounds] == ["settled", "void"]
    assert replayed(visit, tmp_path) == list(map(result, visit.rig.rounds))


def test_every_fault_can_be_caused_and_healed_and_bad_moves_are_refused(visit):
    offered = [*visit.felt["lasting_faults"], *visit.felt["passing_faults"]]
    assert set(offered) == {name for name in FAULTS if not name.endswith("_commit")}
    for name in offered:
        visit.move("fault", name=name)
        if name in LASTING_FAULTS:
            assert visit.felt["lasting_faults"][name]
            visit.move("fault", name=name, on=False)
    assert visit.felt["powered"]
    assert not any(visit.felt["lasting_faults"].values())

    steps = len(visit.rig.steps)
    ante = {"move": "cover", "seat": 1, "spot": "ante", "covered": True}
    for move in (
        {"move": "fault", "name": "gremlins"},
        {"move": "fault", "name": "meter_glitch", "on": False},
        {"move": "save"},
        {**ante, "seat": 8},
        {**ante, "spot": "bonus"},
        {**ante, "amount": "ten"},
        {**ante, "amount": "0.01"},
    ):
        assert visit.order("/sim/move", move).refusal == (400, "bad_request"), move
    assert len(visit.rig.steps) == steps


def test_people_play_until_a_visitor_moves_and_a_long_recording_starts_again(
    tmp_path, stack, monkeypatch
):
    monkeypatch.setattr("hw_sim.virtual_table.table.PACE_MS", 1)
    monkeypatch.setattr(recording, "MOST_STEPS", 150)
    visit = Visit(settings_from(tmp_path), tmp_path / "data", stack, autoplay=True)
    rig = visit.rig

    def has_been_cut():
        return any(first.number > 1 for first in rig.rounds[:1])

    wait_until(has_been_cut, lambda: "the recording to be cut")
    monkeypatch.setattr(recording, "MOST_STEPS", 10**6)
    turn = rig.view.turn
    wait_until(lambda: rig.view.turn > turn + 10 and has_been_cut(), lambda: "another round")
    visit.move("key", on=False)
    assert visit.felt["autoplay"] is False
    assert replayed(visit, tmp_path) == list(map(result, rig.rounds))

    visit.move("fault", name="power_off")
    stopped_at = rig.view.turn
    assert visit.order("/sim/move", {"move": "autoplay", "on": True}).status == 202
    wait_until(lambda: rig.view.turn > stopped_at + 10, lambda: "the people to play on")


def test_a_taken_port_is_refused_by_name(tmp_path, stack):
    rig = stack.enter_context(VirtualRig(settings_from(tmp_path), tmp_path / "data", sync=False))
    port = stack.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1]
    with pytest.raises(StudtableError, match=f"port {port}: Address already in use"):
        start_virtual_table(rig, rig.data, port, autoplay=False)
