"""The host's end of `inside/pi_header.c`: the simulated chips behind the guest's device nodes."""

import socket
import struct
from contextlib import suppress

from hw_sim.board import Board
from hw_sim.chips.gpio import HEADER_PINS
from hw_sim.clock import VirtualClock
from hw_sim.serial_line import VirtualLine

HEAD = struct.Struct("<cBBBI")


class Header:
    """The board outlives the guest, so it knows what was shown at the moment of a kill."""

    def __init__(self, wiring):
        self.clock = VirtualClock(0)
        """The guest's time, as of its last operation."""
        self.board = Board(wiring, self.clock)
        self.scans = 0
        self.on_operation = lambda: None

    def serve(self, uart: socket.socket):
        """Power the chips up, and serve one life of the guest."""
        self.board.power_cycle()
        self._chips = self.board.hardware(VirtualLine().open)
        self._chips.gpio.setmode(self._chips.gpio.BCM)
        for pin in range(HEADER_PINS):
            self._set_pin(pin, False, 0, 0)
        boot_ms = self.clock.now_ms()
        with suppress(ConnectionError):
            while True:
                kind, address, out_count, in_count, ticks = HEAD.unpack(_receive(uart, HEAD.size))
                data = _receive(uart, out_count)
                self.clock.advance_to(boot_ms + ticks / 100)
                try:
                    answer = b"\0" + self._operate(kind, address, data, in_count)
                except OSError as error:
                    answer = bytes([error.errno])
                self.on_operation()
                uart.sendall(answer)

    def _operate(self, kind, address, data, in_count) -> bytes:
        chips = self._chips
        match kind:
            case b"L":
                self.scans += 1
                levels = sum(chips.gpio.input(pin) << pin for pin in range(HEADER_PINS))
                return levels.to_bytes(in_count, "little")
            case b"P":
                self._set_pin(address, *data)
            case b"I" if in_count:
                return bytes(chips.i2c.read_i2c_block_data(address, data[0], in_count))
            case b"I":
                chips.i2c.write_i2c_block_data(address, data[0], data[1:])
            case b"S":
                chips.spi.writebytes(data)
        return b""

    def _set_pin(self, pin, is_output, level, pull):
        gpio = self._chips.gpio
        if is_output:
            gpio.setup(pin, gpio.OUT, initial=level)
        else:
            gpio.setup(pin, gpio.IN, (gpio.PUD_OFF, gpio.PUD_DOWN, gpio.PUD_UP)[pull])


def _receive(uart, count):
    data = uart.recv(count, socket.MSG_WAITALL) if count else b""
    if len(data) < count:
        raise ConnectionResetError
    return data
