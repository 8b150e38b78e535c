"""What the referee throws when the table is wrong."""

from typing import Literal

Invariant = Literal[
    "payout", "bets", "record", "ledger", "secrecy", "durability", "alarm", "progress", "crash",
    "loss", "copy", "twice", "rewound", "draw", "halt",
]  # fmt: skip


class ViolationError(Exception):
    """`expect` gives the truth as the fields of a scenario's `expect`, if a look can show it."""

    def __init__(self, invariant: Invariant, message: str, **expect: object) -> None:
        super().__init__(message)
        self.invariant = invariant
        self.expect = expect
