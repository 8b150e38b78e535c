"""The interfaces that the drivers use. A Pi supplies them, and so does the simulator."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from controller.settings.model import ShoeSettings


class Clock(Protocol):
    def now_ms(self) -> float:
        """Monotonic time, for every timer."""

    def wall_ms(self) -> int:
        """Unix time, for records only: it may step either way."""

    def sleep_ms(self, duration_ms: float) -> None: ...


class Gpio(Protocol):
    """The part of the RPi.GPIO module that both of its implementations get right."""

    BCM: int
    IN: int
    OUT: int
    PUD_UP: int
    PUD_DOWN: int

    def setwarnings(self, wanted: bool, /) -> None: ...
    def setmode(self, mode: int, /) -> None: ...
    def setup(
        self, channel: int, direction: int, /, pull_up_down: int = ..., initial: int = ...
    ) -> None: ...
    def input(self, channel: int, /) -> int: ...
    def output(self, channel: int, level: int, /) -> None: ...
    def cleanup(self) -> None: ...


class I2cBus(Protocol):
    """The part of `smbus2.SMBus` in use. Failures are OSError."""

    def write_byte(self, address: int, value: int, /) -> None: ...
    def read_i2c_block_data(self, address: int, register: int, length: int, /) -> list[int]: ...
    def write_i2c_block_data(self, address: int, register: int, data: Sequence[int], /) -> None: ...
    def close(self) -> None: ...


class SpiDevice(Protocol):
    """The part of an open `spidev.SpiDev` in use."""

    def writebytes(self, data: Sequence[int], /) -> None: ...
    def close(self) -> None: ...


class SerialPort(Protocol):
    """The part of `serial.Serial` in use, opened so that no call blocks."""

    def read(self, size: int, /) -> bytes: ...
    def write(self, data: bytes, /) -> int | None: ...
    def close(self) -> None: ...


@dataclass(frozen=True)
class Hardware:
    clock: Clock
    gpio: Gpio
    i2c: I2cBus | None
    """None when nothing is wired to the bus; the same for `spi`."""
    spi: SpiDevice | None
    open_serial: Callable[[ShoeSettings], SerialPort]
