"""A simulated table whose cards come from a real reader."""

import errno
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from controller.devices.clock import SystemClock
from controller.devices.hardware import SerialPort
from controller.devices.shoe.decoder import Decoder
from controller.devices.shoe.port import open_or_explain, open_port
from controller.errors import StudtableError
from controller.poker.cards import card_list
from controller.settings.model import Settings, ShoeSettings
from controller.settings.protocols import find_protocol
from controller.table.events import CardDrawn
from hw_sim.rig.realtime import RealtimeRig
from hw_sim.scenario import model as step
from hw_sim.serial_line import VirtualLine


class _TappedPort:
    """The controller's port, which also tells the simulated felt of each card that passes."""

    def __init__(
        self, port: SerialPort, settings: ShoeSettings, on_card: Callable[[str | None], None]
    ) -> None:
        self._port = port
        self._decoder = Decoder(settings)
        self._clock = SystemClock()
        self._on_card = on_card
        self._is_closed = False

    def read(self, size: int, /) -> bytes:
        if self._is_closed:
            raise OSError(errno.EIO, "the device is disconnected")
        data = self._port.read(size)
        for finding in self._decoder.feed(data, self._clock.now_ms()):
            if isinstance(finding, CardDrawn):
                self._on_card(finding.card)
        return data

    def write(self, data: bytes, /) -> int | None:
        return self._port.write(data)

    def close(self) -> None:
        self._is_closed = True
        self._port.close()


class _ReaderLine(VirtualLine):
    """The controller's end is the real port, and the simulated shoe's end leads nowhere."""

    def __init__(self, settings: ShoeSettings, on_card: Callable[[str | None], None]) -> None:
        super().__init__()
        self._on_card = on_card
        # Opened now, so that a wrong port is an error and not an alarm on a page.
        self._real = _TappedPort(open_or_explain(settings), settings, on_card)
        self._is_unused = True

    def open(self, settings: ShoeSettings) -> SerialPort:
        super().open(settings).close()  # it raises while the shoe is unplugged
        if not self._is_unused:
            self._real.close()
            self._real = _TappedPort(open_port(settings), settings, self._on_card)
        self._is_unused = False
        return self._real

    def unplug(self) -> None:
        super().unplug()
        self._real.close()


class RealShoeRig(RealtimeRig):
    """A draw asks for its cards, and waits until the reader has sent as many."""

    def __init__(
        self,
        settings: Settings,
        data: Path,
        *,
        shoe: str,
        ask: Callable[[str], None] = lambda cards: None,
        **options: Any,
    ) -> None:
        find_protocol(settings.shoe.protocol)
        self._ask = ask
        self._cards_heard = self._cards_asked = 0
        self._is_patient = True
        settings = replace(settings, shoe=replace(settings.shoe, port=shoe))
        line = _ReaderLine(settings.shoe, self._hear_card)
        super().__init__(settings, data, line=line, **options)
        self.onlookers.append(self._count_from_deal)

    def draw(self, cards: str | Iterable[str | None]) -> None:
        names = cards.split() if isinstance(cards, str) else list(cards)
        with self.lock:
            self._cards_asked += len(names)
            self._ask(card_list(names))
            while self._is_patient and self._cards_heard < self._cards_asked:
                self._await_scan()
            self._settle()

    def stop_waiting(self) -> None:
        """Let a draw end without its cards. Any thread may call it."""
        self._is_patient = False

    def shoe_bytes(self, data: bytes) -> None:
        raise StudtableError("A real reader sends its own bytes: drop that step, or drop --shoe.")

    def _hear_card(self, card: str | None) -> None:
        self._show(step.Draw((card,)))
        self._cards_heard += 1

    def _count_from_deal(self, what: step.Step) -> None:
        """A card that was drawn between rounds must not pass for one of the next deal."""
        is_deal = isinstance(what, step.Press | step.Tap) and what.button == "deal"
        if is_deal and self.state == "betting":
            self._cards_asked, self._is_patient = self._cards_heard, True
