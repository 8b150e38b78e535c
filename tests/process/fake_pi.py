"""Run the unmodified `studtable` command on a Pi that is not there.

    python -m tests.process.fake_pi run --config FILE --data FOLDER

RPi.GPIO, smbus2 and spidev are replaced by stand-ins over one simulated board. The serial port,
the clock, the disk and the signals are real.

With FAKE_PI_SOCKET set to an inherited socket, the board takes orders there, one JSON list a line:
a Board attribute and its arguments. Each is answered with one line. The command starts on
["start"], and after it has ended the board goes on answering until the socket closes.
"""

import json
import os
import signal
import socket
import sys
import threading
from types import ModuleType, SimpleNamespace
from typing import Any, TextIO

from controller.cli import main as studtable
from controller.devices.clock import SystemClock
from controller.devices.shoe.port import open_serial
from controller.settings.load import load_settings
from hw_sim.board import Board


def hang(*_: object) -> None:
    threading.Event().wait()


class FakePi:
    def __init__(self, config: str | None) -> None:
        self.board = Board(load_settings(config).wiring, SystemClock())
        self.hardware = self.board.hardware(open_serial)
        self.started = threading.Event()
        self.ended = threading.Event()

    def install(self) -> None:
        gpio, i2c, spi = self.hardware.gpio, self.hardware.i2c, self.hardware.spi

        def spi_device() -> SimpleNamespace:
            assert spi is not None
            return SimpleNamespace(open=lambda *_: None, writebytes=spi.writebytes, close=spi.close)

        _stand_in("RPi", GPIO=gpio, __path__=[])
        sys.modules["RPi.GPIO"] = gpio  # type: ignore[assignment]
        _stand_in("smbus2", SMBus=lambda bus: i2c)
        _stand_in("spidev", SpiDev=spi_device)

    def serve(self, channel: TextIO) -> None:
        while order := channel.readline():
            print(json.dumps(self._obey(*json.loads(order))), file=channel, flush=True)

    def _obey(self, name: str, *arguments: Any) -> Any:
        if name == "start":
            return self.started.set()
        if name == "ended":
            return self.ended.is_set()
        if name == "hang_sampling":
            return setattr(self.hardware.i2c, "read_i2c_block_data", hang)
        if name == "hang_deciding":
            return signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGUSR1)
        found = getattr(self.board, name)
        return found(*arguments) if callable(found) else found


def _stand_in(name: str, **members: object) -> None:
    sys.modules[name] = module = ModuleType(name)
    vars(module).update(members)


def main(arguments: list[str]) -> None:
    pi = FakePi(arguments[arguments.index("--config") + 1] if "--config" in arguments else None)
    pi.install()
    if descriptor := os.environ.pop("FAKE_PI_SOCKET", None):
        signal.signal(signal.SIGUSR1, hang)
        channel = socket.socket(fileno=int(descriptor)).makefile("rw")
        threading.Thread(target=pi.serve, args=[channel]).start()
        pi.started.wait()
    try:
        studtable(arguments, prog_name="studtable")
    finally:
        pi.ended.set()


if __name__ == "__main__":
    main(sys.argv[1:])
