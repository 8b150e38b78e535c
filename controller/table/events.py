"""Everything that can happen to the table: what it senses, and the commands that it is given."""

from collections.abc import Mapping
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from controller.jackpot.claims import Answer, PoolMark
from controller.locales import Message
from controller.money import Cents, Microcents
from controller.names import Bet, Button, CopyPlace, Place, PrinterState
from controller.table.actions import Action


class SpotsRead(Struct, frozen=True):
    """The debounced layout: sent once after a start, then whenever it changes."""

    covered: frozenset[Place]
    stale: frozenset[Place] = frozenset()
    """Spots that cannot be trusted, because their bus is failing or they chatter."""


class _Command(Struct, frozen=True, tag_field="action", forbid_unknown_fields=True):
    pass


class Pressed(_Command, frozen=True, tag="press"):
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


class AnteEntered(_Command, frozen=True, tag="ante"):
    seat: int
    amount: Cents | None
    """None says that the amount is not known."""
    round: int | None = None
    """The round that it corrects, if the sender meant one. It is refused once that is over."""
    bet: Bet = "ante"
    """A side bet that stays on the felt is entered like an ante."""


class TrayUsed(_Command, frozen=True, tag="tray"):
    """What the chips tapped so far come to. It may be outside the limits, and then DEAL waits."""

    seats: Annotated[tuple[int, ...], Meta(min_length=1)]
    amount: Cents | None
    bet: Bet = "ante"

    @property
    def entries(self) -> list[AnteEntered]:
        return [AnteEntered(seat, self.amount, bet=self.bet) for seat in self.seats]


class PutBack(_Command, frozen=True, tag="put_back"):
    """The dealer has carried out a void round's list, from its first line."""

    lines: int


AmountCommand = AnteEntered | TrayUsed
"""It needs no turn, and spoils no one else's unless it changes the order on display."""
Command = Pressed | AmountCommand | PutBack | Action


class RefusedError(Exception):
    """A command that the table will not act on. Nothing has changed."""

    def __init__(self, code: str, amounts: Mapping[str, Cents] = {}, **values: object) -> None:
        super().__init__(code)
        self.code = code
        self.message = Message(f"notice.{code}", values, amounts)


class Actor(NamedTuple):
    """Who gives a command."""

    key_on: bool
    may_use_key: bool = True
    by: str = ""
    needs_name: bool = False
    """The table has named supervisors, so the key alone does not rule or approve."""

    @property
    def keyed(self) -> bool:
        return self.key_on and self.may_use_key

    def require_key(self) -> None:
        if not self.keyed:
            raise RefusedError("needs_pin" if self.key_on else "needs_key")

    def require_supervisor(self) -> None:
        self.require_key()
        if self.needs_name and not self.by:
            raise RefusedError("needs_name")


class Console(Struct, frozen=True):
    """A command from the dealer's screen."""

    command: Command
    turn: int | None = None
    """The view's `turn` when it was given. If the table has moved on, the command is refused."""
    may_use_key: bool = True
    """False when a supervisor's PIN is required and was not given."""
    by: str = ""
    """The supervisor's name."""
    preview: bool = False
    """Only ask what the answer would be."""
    number: int = 0
    """The sender's own, to match the receipt with."""


class Receipt(Struct, frozen=True):
    """The answer to a command."""

    done: bool
    """For a preview, whether it would be done."""
    code: str = ""
    """The key, under `notice` in the catalogue, of a refusal, a warning or a remark."""
    message: str = ""
    phrase: Message | None = None
    """The same, for a client that has words of its own."""


class PoolSeen(Struct, frozen=True):
    """The shared pool is reachable, and these are its meters."""

    meters: dict[str, Microcents]
    mark: PoolMark = PoolMark()
    ceilings: dict[str, Cents] = {}
    """What each must-hit-by level has been drawn against since its last hit."""


class PoolLost(Struct, frozen=True):
    cause: str
    halt: str = ""
    """If the pool is halted until it is repaired, the halt's random id."""


class PoolAnswered(Struct, frozen=True):
    answer: Answer
    mark: PoolMark = PoolMark()


class CopyStatus(Struct, frozen=True):
    place: CopyPlace
    up_to_date: bool
    compared: bool = True
    """False until the journal has been compared with what the place holds."""


class CopyAhead(Struct, frozen=True, omit_defaults=True):
    """A copy from which more can be restored than the journal holds."""

    records: int
    meter: Cents | None
    shared: bool
    """Its jackpot is in a pool, so no money is lost with the records."""
    warned: bool = False
    """A supervisor has pressed once, and the next press gives those records up."""


class CopyDeparted(Struct, frozen=True):
    """A copy holds play that the journal does not. It goes on record as `RecordsLost`."""

    source: str
    mark: str
    reached: int
    found: int
    commits: int
    departs: bool
    ahead: CopyAhead | None = None


class PrinterStatus(Struct, frozen=True):
    state: PrinterState


class StorageFailed(Struct, frozen=True):
    cause: str


class TimePassed(Struct, frozen=True):
    pass


Input = (
    SpotsRead
    | KeyTurned
    | CardDrawn
    | ShoeConnected
    | ShoeLost
    | PoolSeen
    | PoolLost
    | PoolAnswered
    | CopyStatus
    | CopyDeparted
    | PrinterStatus
    | StorageFailed
    | TimePassed
)
Event = Input | Pressed | Console
