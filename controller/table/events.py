"""Everything that can happen to the table."""

from msgspec import Struct

from controller.jackpot.claims import Answer
from controller.names import Button, Place
from controller.table.actions import Action


class SpotsRead(Struct, frozen=True):
    """The debounced layout: sent once after a start, then whenever it changes."""

    covered: frozenset[Place]
    stale: frozenset[Place] = frozenset()
    """Spots that cannot be trusted, because their bus is failing or they chatter."""


class Pressed(Struct, frozen=True, tag="press", tag_field="action", forbid_unknown_fields=True):
    button: Button


class KeyTurned(Struct, frozen=True):
    on: bool


class CardDrawn(Struct, frozen=True):
    card: str | None
    """A name such as `Th`, or None when the shoe could not read it."""

    def __repr__(self) -> str:
        return "CardDrawn(...)"  # so that no log or traceback can name a hidden card


class ShoeConnected(Struct, frozen=True):
    pass


class ShoeLost(Struct, frozen=True):
    """The port closed, or a card may have been missed. `ShoeConnected` follows when all is well."""

    cause: str


class AnteEntered(Struct, frozen=True, tag="ante", tag_field="action", forbid_unknown_fields=True):
    seat: int
    amount: int | None
    """Cents, or None to say that the amount is not known."""


Command = Pressed | AnteEntered | Action


class Console(Struct, frozen=True):
    """A command from the dealer's screen."""

    command: Command
    turn: int | None = None
    """The view's `turn` when it was given. If the table has moved on, the command is dropped."""
    may_use_key: bool = True
    """False when a supervisor's PIN is required and was not given."""
    by: str = ""
    """The supervisor's name."""


class PoolSeen(Struct, frozen=True):
    """The shared pool is reachable, and these are its balances in microcents."""

    meter: int
    reserve: int


class PoolLost(Struct, frozen=True):
    cause: str


class PoolAnswered(Struct, frozen=True):
    answer: Answer


class StorageFailed(Struct, frozen=True):
    cause: str


class TimePassed(Struct, frozen=True):
    pass


Event = (
    SpotsRead
    | Pressed
    | KeyTurned
    | CardDrawn
    | ShoeConnected
    | ShoeLost
    | Console
    | PoolSeen
    | PoolLost
    | PoolAnswered
    | StorageFailed
    | TimePassed
)
