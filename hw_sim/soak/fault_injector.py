"""Hardware faults and power cuts, injected into whatever the people are doing."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from random import Random
from typing import Final

from controller.names import BUTTONS
from hw_sim.rig import Rig
from hw_sim.scenario import model as step
from hw_sim.shoe import Line, SimShoe
from hw_sim.soak.referee.violation import ViolationError
from hw_sim.soak.tally import Tally

HEALED_WITHIN_MS: Final = 3000
"""Every device must work again this long after its fault has gone."""

ALARMS: Final[dict[str, str]] = {
    "shoe_unplugged": "shoe_lost",
    "shoe_junk": "shoe_lost",
    "i2c_down": "sensor_fault",
    "spot_chatter": "sensor_fault",
    "disk_full": "storage_fault",
    "disk_read_only": "storage_fault",
    "error_before_commit": "storage_fault",
    "error_after_commit": "storage_fault",
    "power_cut": "power_lost",
    "power_off": "power_lost",
    "cut_before_commit": "power_lost",
    "cut_after_commit": "power_lost",
}
"""The alarm that a fault may raise. Any other fault must pass without one."""

LOSES_CARDS: Final = frozenset(
    {"shoe_unplugged", "power_cut", "power_off", "cut_before_commit", "cut_after_commit"}
)
_FAULTS: Final = (
    *(name for name in step.FAULTS if name != "backup_restored"),
    *("power_cut", "clock_step", "spike", "bounce", "shoe_junk", "shoe_split"),
)
_JUNK: Final = b"\x00\r\n\x7f\x80\xb8\xfe\xff"
_PACKET: Final = 5
_HOUR_MS: Final = 3_600_000


class _DelayingLine:
    """Wraps the shoe's serial line, and can delay what the shoe sends."""

    def __init__(self, line: Line) -> None:
        self._line = line
        self.kept: list[bytes] | None = None

    def write(self, data: bytes, /) -> None:
        (self._line.write if self.kept is None else self.kept.append)(data)

    def read(self) -> bytes:
        return self._line.read()


class FaultInjector:
    def __init__(self, rig: Rig, dice: Random, tally: Tally) -> None:
        self._rig = rig
        self._dice = dice
        self._tally = tally
        self._line = _DelayingLine(rig.line)
        rig.shoe = SimShoe(rig.settings.shoe, self._line)

    def choose(self) -> list[str]:
        return self._dice.sample(_FAULTS, self._dice.choice((1, 1, 1, 2, 2, 3, 4)))

    @contextmanager
    def inject(self, faults: list[str], check_outputs: Callable[[], None]) -> Iterator[None]:
        """Bring faults on, let the people act, then heal each in any order."""
        rig, dice = self._rig, self._dice
        lasting = [name for name in step.LASTING_FAULTS if name in faults]
        cut_late = "power_cut" in faults and dice.random() < 0.7
        for name in faults:
            if not (name == "power_cut" and cut_late):
                self._begin(name)
        yield
        check_outputs()
        if dice.random() < 0.3:
            rig.wait(dice.choice((100, 1200, 6000)))
        if cut_late:
            self._begin("power_cut")
        for name in dice.sample(lasting, len(lasting)):
            rig.heal(name)
        rig.wait(HEALED_WITHIN_MS)

    def press(self, press: step.Press, faults: list[str]) -> None:
        if "bounce" in faults:
            self._tally.faults["bounce"] += 1
        self._rig.do(step.Bounce(press.button) if "bounce" in faults else press)

    def draw(self, card: str | None, faults: list[str]) -> None:
        rig = self._rig
        # Half a message is damage, and no longer a mere delay, if it outlives a lost port or
        # waits the seconds that a step takes while a spot chatters.
        damaging = "spot_chatter" in faults or not LOSES_CARDS.isdisjoint(faults)
        if card is None or "shoe_split" not in faults or damaging:
            rig.draw([card])
            return
        self._tally.faults["shoe_split"] += 1
        self._await_shoe()
        message = self._messages([card])
        cut = self._dice.randrange(1, len(message))
        rig.shoe_bytes(message[:cut])
        rig.shoe_bytes(message[cut:])

    def draw_joined(self, cards: Sequence[str | None]) -> None:
        """Let the messages of a few cards arrive as one, as a shuffler's packet can."""
        self._await_shoe()
        for at in range(0, len(cards), _PACKET):
            packet = cards[at : at + _PACKET]
            # With no gap, a repeat or a failed read could be taken for the card before it.
            if None not in packet and len(set(packet)) == len(packet):
                self._rig.shoe_bytes(self._messages(packet))
            else:
                self._rig.draw(packet)

    def _await_shoe(self) -> None:
        """After a reshuffle, the card that was last in view may be among the first to come."""
        if (left_ms := self._rig.shoe_ready_in_ms) > 0:
            self._rig.wait(math.ceil(left_ms))

    def _messages(self, cards: Sequence[str | None]) -> bytes:
        self._line.kept = kept = list[bytes]()
        for card in cards:
            self._rig.shoe.draw(card)
        self._line.kept = None
        return b"".join(kept)

    def _begin(self, name: str) -> None:
        rig, dice = self._rig, self._dice
        match name:
            case "bounce" | "shoe_split":
                return  # they are a way of pressing and of drawing
            case "power_cut":
                rig.power_cut(dice.choice((50, 2000, 90_000)))
            case "clock_step":
                rig.do(step.ClockStep(dice.choice((-30, -1, 1, 30)) * _HOUR_MS))
            case "shoe_junk":
                rig.shoe_bytes(bytes(dice.choices(_JUNK, k=dice.choice((1, 7, 200)))))
            case "spike":
                self._spike()
            case _:
                rig.fault(next(fault for fault in step.FAULTS if fault == name))
        self._tally.faults[name] += 1

    def _spike(self) -> None:
        rig = self._rig
        runtime, before = rig.runtime, rig.view
        spikes = [step.Spike("key"), *map(step.Spike, BUTTONS)]
        rig.do(self._dice.choice(spikes))
        if rig.runtime is runtime and rig.view.turn != before.turn:
            raise ViolationError("progress", "a spike was taken for a press", state=before.state)
