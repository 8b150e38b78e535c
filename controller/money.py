"""Exact money. An amount is an int of the currency's smallest coin, here called a cent."""

import re
from typing import Final, NewType

from msgspec import Struct

Cents = NewType("Cents", int)
Microcents = NewType("Microcents", int)
"""The jackpot's ledger keeps fractions of a cent."""

MILLION: Final = 1_000_000
"""Rates are parts per million, so cents times a rate is a whole number of microcents."""

NO_CENTS: Final = Cents(0)
NO_MICROCENTS: Final = Microcents(0)

MAX_AMOUNT: Final = Cents(10**11 - 1)
"""The most cents in any one amount, which keeps microcents inside 64 bits."""


class Currency(Struct, frozen=True):
    code: str
    decimals: int

    def text(self, cents: Cents) -> str:
        """Write an amount as records and JSON carry it: `-1010.00`."""
        whole, part = divmod(abs(cents), 10**self.decimals)
        sign = "-" if cents < 0 else ""
        return f"{sign}{whole}.{part:0{self.decimals}}" if self.decimals else f"{sign}{whole}"

    def parse(self, text: str) -> Cents:
        """Read an amount with no sign as `text` writes it, though its decimals may be left out."""
        found = re.fullmatch(r"([0-9]{1,40})(?:\.([0-9]+))?", text)
        if not found:
            raise ValueError("is not an amount")
        if len(fraction := found[2] or "") > self.decimals:
            raise ValueError(
                f"is finer than {self.code} allows; use at most {self.decimals} decimals"
            )
        cents = Cents(int(found[1] + fraction.ljust(self.decimals, "0")))
        if cents > MAX_AMOUNT:
            raise ValueError(f"is too large; the most is {self.text(MAX_AMOUNT)}")
        return cents


def whole_cents(amount: Microcents) -> Cents:
    """Round down, as every display and prize does."""
    return Cents(amount // MILLION)


def microcents(amount: Cents) -> Microcents:
    return Microcents(amount * MILLION)
