"""What a simulated shoe sends to a controller on a real serial port, and at what pace."""

import random
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from typing import Final

from controller.bets.deal_order import deal_order
from controller.devices.hardware import SerialPort
from controller.devices.shoe.keyboard import is_keyboard
from controller.devices.shoe.port import PORT_ERRORS, open_or_explain
from controller.errors import StudtableError
from controller.poker.cards import DECK, card_list
from controller.settings.model import Rules, ShoeSettings
from hw_sim.people.routine import dealing_order
from hw_sim.scenario.model import Draw, Round, ShoeBytes, Step, Wait
from hw_sim.shoe import SimShoe

STALL_S: Final = 2.0
TICK_S: Final = 0.01

Cue = Draw | ShoeBytes | Wait


def scenario_cues(steps: Iterable[Step], rules: Rules) -> Iterator[Cue]:
    """The shoe's part in a scenario. Chips, buttons and faults are for the person at the bench."""
    for step in steps:
        if isinstance(step, Round):
            yield Draw(tuple(dealing_order(step, rules)))
        elif isinstance(step, Cue):
            yield step


def random_cues(players: int, rules: Rules, rounds: int, seed: int) -> Iterator[Cue]:
    chance = random.Random(seed)
    count = len(deal_order(range(1, players + 1), rules))
    for _ in range(rounds):
        yield Draw(tuple(chance.sample(DECK, count)))


class PortLine:
    """A real port as the shoe's end of the line."""

    def __init__(self, port: SerialPort) -> None:
        self._port = port

    def write(self, data: bytes) -> None:
        give_up_s = time.monotonic() + STALL_S
        while data:
            if sent := self._port.write(data):
                data, give_up_s = data[sent:], time.monotonic() + STALL_S
            elif time.monotonic() > give_up_s:
                raise TimeoutError("the port takes no more bytes")
            else:
                time.sleep(TICK_S)

    def read(self) -> bytes:
        return self._port.read(4096)


def send(
    cues: Iterable[Cue], settings: ShoeSettings, gap_ms: int | None, announce: Callable[[str], None]
) -> None:
    """Be the shoe on its port. `announce` is told what comes next, and may wait."""
    if is_keyboard(settings.port):
        raise StudtableError(f"{settings.port} is a keyboard. Give --port a serial port.")
    with closing(open_or_explain(settings)) as port:
        shoe = SimShoe(settings, PortLine(port))
        for cue in cues:
            if isinstance(cue, Draw):
                announce(card_list(cue.cards))
            elif not isinstance(cue, Wait):
                announce(f"{len(cue.data)} raw bytes")
            try:
                _perform(cue, shoe, shoe.gap_ms if gap_ms is None else gap_ms)
            except PORT_ERRORS:
                raise StudtableError(
                    f"{settings.port} stopped taking bytes. Check the cable, and start again."
                ) from None


def _perform(cue: Cue, shoe: SimShoe, gap_ms: int) -> None:
    if isinstance(cue, Draw):
        for card in cue.cards:
            shoe.draw(card)
            _wait_and_listen(shoe, gap_ms)
    elif isinstance(cue, ShoeBytes):
        shoe.send(cue.data)
        _wait_and_listen(shoe, gap_ms)
    else:
        _wait_and_listen(shoe, cue.ms)


def _wait_and_listen(shoe: SimShoe, duration_ms: int) -> None:
    """Let time pass, answering any request for a resend."""
    end_s = time.monotonic() + duration_ms / 1000
    while (left_s := end_s - time.monotonic()) > 0:
        time.sleep(min(left_s, TICK_S))
        shoe.listen()
