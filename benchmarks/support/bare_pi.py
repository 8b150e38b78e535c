"""Run the `studtable` command on pins and buses that cost next to nothing, with nobody playing.

The simulated board has its own imports, reads the config a second time and sleeps for each byte on
a bus. None of that is the table's, so it must not be in a figure for the table's start or memory.
"""

import sys
from collections import defaultdict
from collections.abc import Sequence
from types import SimpleNamespace
from typing import Final

from controller.cli import main

_REGISTERS: Final = 0x16
_LEVELS: Final = slice(0x12, 0x14)


def _ignore(*_arguments: object, **_options: object) -> None:
    pass


class _Bus:
    """Each chip keeps what is written to it, as an expander does, and its inputs are all high."""

    write_byte = close = _ignore

    def __init__(self, _number: int) -> None:
        self._chips: defaultdict[int, bytearray] = defaultdict(lambda: bytearray(_REGISTERS))

    def write_i2c_block_data(self, address: int, register: int, data: Sequence[int]) -> None:
        self._chips[address][register : register + len(data)] = data

    def read_i2c_block_data(self, address: int, register: int, length: int) -> list[int]:
        chip = self._chips[address]
        chip[_LEVELS] = b"\xff\xff"
        return [chip[(register + step) % _REGISTERS] for step in range(length)]


def _fit() -> None:
    names = dict.fromkeys(("BCM", "IN", "OUT", "PUD_UP", "PUD_DOWN"), 0)
    calls = dict.fromkeys(("setwarnings", "setmode", "setup", "output", "cleanup"), _ignore)
    spi = SimpleNamespace(open=_ignore, writebytes=_ignore, close=_ignore)
    stand_ins = {
        "RPi.GPIO": SimpleNamespace(**names, **calls, input=lambda _pin: 1),
        "smbus2": SimpleNamespace(SMBus=_Bus),
        "spidev": SimpleNamespace(SpiDev=lambda: spi),
    }
    sys.modules.update(stand_ins)  # type: ignore[arg-type]


if __name__ == "__main__":
    _fit()
    main(prog_name="studtable")
