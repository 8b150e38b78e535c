"""The MCP23017 port expander. Its interrupt registers hold values but raise nothing."""

from typing import Final

from hw_sim.chips.pins import SimPins

# Port A's address with IOCON.BANK clear. Port B's is one more.
_IODIR: Final = 0x00
_IPOL: Final = 0x02
_IOCON: Final = 0x0A
_GPPU: Final = 0x0C
_INTF: Final = 0x0E
_GPIO: Final = 0x12
_OLAT: Final = 0x14
_COUNT: Final = 0x16

_BANK: Final = 0x80
_SEQOP: Final = 0x20
_PORT_B_IF_BANKED: Final = 0x10
_UNFIT_FOR_INPUT: Final = 0x8080


class Mcp23017:
    def __init__(self) -> None:
        self.pins = SimPins(16)
        self.answers = True
        self.reset()

    def reset(self) -> None:
        self._registers = [0xFF, 0xFF] + [0] * (_COUNT - 2)
        self._apply()

    def write(self, data: bytes, start_ms: float) -> None:
        if not data:
            return
        pointer = data[0]
        for value in data[1:]:
            index = self._index(pointer)
            if index is None or _INTF <= index < _GPIO:
                pass
            elif index & ~1 == _IOCON:
                self._registers[_IOCON : _IOCON + 2] = [value & 0xFE] * 2
            else:
                self._registers[index + 2 if index & ~1 == _GPIO else index] = value
            pointer = self._after(pointer)
        self._apply()

    def read(self, register: int, length: int) -> list[int]:
        registers = self._registers
        levels = self.pins.read(0xFFFF) ^ self._inverted
        if self._unreliable:
            levels ^= self._corruption
            self._corruption ^= self._unreliable
        registers[_GPIO] = levels & 0xFF
        registers[_GPIO + 1] = levels >> 8
        if not registers[_IOCON] and register < _COUNT and length <= _COUNT:
            return (registers[register:] + registers)[:length]
        values = []
        for _ in range(length):
            index = self._index(register)
            values.append(0 if index is None else registers[index])
            register = self._after(register)
        return values

    def _index(self, pointer: int) -> int | None:
        """Where an address leads under the present IOCON.BANK."""
        if self._registers[_IOCON] & _BANK:
            port, register = divmod(pointer, _PORT_B_IF_BANKED)
            return register * 2 + port if port < 2 and register * 2 < _COUNT else None
        return pointer if pointer < _COUNT else None

    def _after(self, pointer: int) -> int:
        control = self._registers[_IOCON]
        if control & _SEQOP:
            return pointer if control & _BANK else pointer ^ 1
        return 0 if self._index(pointer) == _COUNT - 1 else pointer + 1

    def _apply(self) -> None:
        inputs = self._pair(_IODIR)
        self._inverted = self._pair(_IPOL) & inputs
        self._unreliable = inputs & _UNFIT_FOR_INPUT
        self._corruption = 0
        self.pins.configure(inputs ^ 0xFFFF, self._pair(_OLAT), self._pair(_GPPU), 0)

    def _pair(self, register: int) -> int:
        return self._registers[register] | self._registers[register + 1] << 8
