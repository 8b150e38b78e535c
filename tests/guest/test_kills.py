"""The whole machine is killed in play. Only what it had handed to its disk is left."""

import math
import random

import pytest

from hw_sim.scenario import model as step
from tests.guest.machine import PowerLostError
from tests.guest.play import acts, simulated, small_round
from tests.guest.table import AS_OWNER
from tests.rounds import timeless_json

KILLS = 20
REVEAL = step.Press("reveal")
MOST_PRESSES = 20


class Watcher:
    """Sees every change of the outputs, and cuts the power when the time comes."""

    def __init__(self, table):
        self._table = table
        self._before_reveal = None
        self.cut_ms = math.inf
        self.result_shown = False
        table.header.on_operation = self._glance

    def await_result(self):
        """From now, even one changed character counts as the result being shown."""
        self._before_reveal = self._outputs()

    def _outputs(self):
        board = self._table.board
        return board.lcd_lines(), board.meter_text(), board.lamp("dealer_qualifies")

    def _glance(self):
        if self._before_reveal and self._outputs() != self._before_reveal:
            self.result_shown = True
        if self._table.header.clock.now_ms() >= self.cut_ms:
            self._table.machine.cut_power()


def play_until_killed(table, chance) -> dict | None:
    """Give the round's result, if any of it was shown."""
    settings = table.settings
    with simulated(settings) as people, simulated(settings) as twin:
        planned = acts(people, small_round(settings, chance.random()))
        result = timeless_json(people.rounds[-1], settings.game.currency)
        # A third each: anywhere, just as the result is saved, and while it is being paid.
        reveal = planned.index(REVEAL)
        last_act, within_ms = chance.choice(
            [
                (chance.randrange(len(planned)), 1000),
                (reveal, 120),
                (chance.randrange(reveal, len(planned)), 400),
            ]
        )
        watcher = Watcher(table)
        try:
            for index, act in enumerate(planned):
                if act == REVEAL:
                    result["round"] = table.view()["round"]
                    watcher.await_result()
                if index == last_act:
                    watcher.cut_ms = table.header.clock.now_ms() + chance.uniform(0, within_ms)
                twin.do(act)
                table.do(act)
                table.until(lambda: table.board.lcd_lines() == twin.board.lcd_lines(), twin.lcd)
            table.wait(within_ms + 1000)
        except (PowerLostError, ConnectionError):
            assert table.header.clock.now_ms() >= watcher.cut_ms, "it died before its time"
        else:
            pytest.fail("the guest was not killed")
    table.machine.kill()
    table.header.on_operation = lambda: None
    print(f"killed at {table.lcd!r}, result shown: {watcher.result_shown}")
    return result if watcher.result_shown else None


def return_to_betting(table):
    """Pay a round that has its result, void any other, and clear the layout."""
    for _ in range(MOST_PRESSES):
        view = table.view()
        if view["shows_put_back"]:
            table.do(step.Press("next"))
            continue
        if view["state"] == "betting":
            break
        presses = [step.Press("next")] if view["revealed"] else [step.Press("void")] * 2
        with_key = [step.Key(True), *presses, step.Key(False)]
        for act in presses if view["state"] == "settling" else with_key:
            table.do(act)
    for seat, wires in table.settings.wiring.seats.items():
        for spot in wires.spots:
            table.board.set_spot(seat, spot, False)
    table.do(step.Key(False))
    table.shows("WAIT FOR ANTES")


def test_every_result_that_was_shown_outlives_a_kill(table, pytestconfig):
    chance = random.Random(pytestconfig.option.kill_seed)
    machine, shown, unflushed_lost = table.machine, [], 0
    table.open()
    machine.sh("sync; grep 'write back' /sys/block/vda/queue/write_cache")
    for kill in range(KILLS):
        machine.sh(f"echo data >/root/unflushed-{kill}")
        result = play_until_killed(table, chance)
        for button in table.settings.wiring.buttons:
            table.board.set_button(button, False)
        table.power_on()
        unflushed_lost += machine.attempt(f"[ -s /root/unflushed-{kill} ]")[0]
        if result:
            view = table.view()
            assert view["revealed"] or view["last"]["number"] == result["round"]
            shown.append(result)
        return_to_betting(table)

    history = {played["round"]: played for played in table.history()}
    for result in shown:
        for part in ("status", "dealer", "seats"):
            assert history[result["round"]][part] == result[part]
    print(machine.sh(f"{AS_OWNER} verify"))
    print(f"{len(shown)} shown results kept, {unflushed_lost} unflushed files lost")
    assert shown, "no kill came after a result: try another seed"
    assert unflushed_lost, "the kills lost nothing, so they prove nothing"
