"""An Angel Eye shoe, which numbers its frames 1 to 9 and sends each three times."""

import re

from hw_sim.shoe.model import ShoeModel


class AngelEye(ShoeModel):
    _number = 1

    def message(self, card: str | None) -> bytes:
        if card is None:
            return self._frame(b"E\xc1") + self._frame(b"e\xc1")
        rank = "A23456789TJQK".index(card[0]) + 1
        suit = {"d": 0x90, "c": 0xA0, "s": 0xB0, "h": 0xC0}[card[1]]
        return self._frame(b"D\x81" + bytes([suit + rank]))

    def follow(self, data: bytes) -> None:
        """Carry on numbering from frames that were written by hand."""
        for number, kind in re.findall(rb"\x05([1-9])([A-Za-z])", data):
            self._number = int(number) if kind == b"S" else int(number) % 9 + 1

    def _frame(self, body: bytes) -> bytes:
        checked = str(self._number).encode() + body + b"\x03"
        self._number = self._number % 9 + 1
        check = 0
        for byte in checked:
            check ^= byte
        return (b"\x05" + checked + f"{check:02X}".encode()) * 3
