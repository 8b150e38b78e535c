"""The I2C bus, and a process's smbus2 handle on it."""

import errno
import os
from collections.abc import Sequence
from threading import Lock
from typing import Final, Protocol

from controller.devices.hardware import Clock

BYTE_MS: Final = 0.09
"""Nine clocks at 100 kHz. The chips time a write at this pace, which is the hardest for them."""
_FRAMING_MS: Final = 0.02
_MAX_BLOCK: Final = 32
_NO_ANSWER: Final = 121
_FAILURES: Final = (_NO_ANSWER, errno.ETIMEDOUT, errno.EIO)


class I2cChip(Protocol):
    answers: bool

    def write(self, data: bytes, start_ms: float) -> None:
        """Byte n, counting from 1, arrives n byte times after `start_ms`."""

    def read(self, register: int, length: int) -> list[int]: ...


class I2cWires:
    """What is on the bus, and what is wrong with it."""

    def __init__(self) -> None:
        self.chips: dict[int, I2cChip] = {}
        self.byte_ms = BYTE_MS
        self.down = False
        self.failures_to_come = 0


class SimSMBus:
    def __init__(self, wires: I2cWires, clock: Clock, lock: Lock) -> None:
        self._wires = wires
        self._clock = clock
        self._lock = lock
        self._closed = False

    def write_byte(self, address: int, value: int, /) -> None:
        self.write_i2c_block_data(address, value, ())

    def write_i2c_block_data(self, address: int, register: int, data: Sequence[int], /) -> None:
        wires, chip = self._wires, self._address(address, len(data))
        sent, start_ms = bytes([register, *data]), self._clock.now_ms() + wires.byte_ms
        if wires.failures_to_come:
            with self._lock:  # a failed write may have been half delivered
                chip.write(sent[: len(sent) // 2], start_ms)
            self._fail(len(sent) // 2)
        self._clock.sleep_ms(_FRAMING_MS + (1 + len(sent)) * wires.byte_ms)
        with self._lock:
            chip.write(sent, start_ms)

    def read_i2c_block_data(self, address: int, register: int, length: int, /) -> list[int]:
        wires, chip = self._wires, self._address(address, length)
        if wires.failures_to_come:
            self._fail(1)
        self._clock.sleep_ms(_FRAMING_MS + (3 + length) * wires.byte_ms)
        with self._lock:
            return chip.read(register, length)

    def close(self) -> None:
        self._closed = True

    def _address(self, address: int, length: int) -> I2cChip:
        if self._closed or length > _MAX_BLOCK:
            raise ValueError("The bus is closed" if self._closed else "A block is 32 bytes at most")
        wires = self._wires
        chip = wires.chips.get(address)
        if wires.down or chip is None or not chip.answers:
            self._clock.sleep_ms(_FRAMING_MS + wires.byte_ms)
            raise OSError(_NO_ANSWER, os.strerror(_NO_ANSWER))
        return chip

    def _fail(self, bytes_sent: int) -> None:
        wires = self._wires
        wires.failures_to_come -= 1
        self._clock.sleep_ms(_FRAMING_MS + (1 + bytes_sent) * wires.byte_ms)
        code = _FAILURES[wires.failures_to_come % len(_FAILURES)]
        raise OSError(code, os.strerror(code))
