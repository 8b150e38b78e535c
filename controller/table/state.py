"""All that the table must remember across a power cut. This is the only home of hidden cards.

Its JSON is part of the journal's format: a new field needs a default or a migration.
"""

from msgspec import Struct, field

from controller.jackpot.claims import Claim, Request
from controller.jackpot.ledger import Pool
from controller.jackpot.meter import Working
from controller.names import AlarmName, Decision, Place, Spot, State
from controller.poker.hands import HandName
from controller.settings.model import Game
from controller.table.records import DealerResult, Note, RoundPlayed, SeatResult, Totals


class Payment(Struct, frozen=True):
    """What has changed hands with a seat, from the player's side."""

    net: int | None
    net_antes: int
    jackpot: int
    returned: bool = False
    """The hand was void, and its jackpot bet has gone back."""


class Seat(Struct, omit_defaults=True):
    ante: int | None
    jackpot: bool
    decision: Decision | None = None
    """Set at REVEAL, or earlier by a supervisor."""
    void: bool = False
    confirmed: tuple[HandName, int] | None = None
    """The prize a supervisor agreed to. If it changes, they are asked again."""
    rejected: HandName | None = None
    paid: Payment | None = None
    maybe_paid: Payment | None = None
    """What `paid` would be if the dealer had acted on an order that was then interrupted."""
    unswept: bool = False
    """The hand was voided with its jackpot chip still on the spot, so none has to go back."""


class Result(Struct, frozen=True):
    dealer: DealerResult
    seats: dict[int, SeatResult]


class Round(Struct, omit_defaults=True):
    number: int
    id: str
    rules: int
    game: Game
    linked: bool
    started_ms: int
    seats: dict[int, Seat]
    covered: list[Place]
    """The dealt seats' spots as last seen before REVEAL, to compare after a restart."""
    cards: list[str | None] = field(default_factory=list)
    """The deal in the order drawn, burn cards first. None is unread."""
    drawn_ms: list[int] = field(default_factory=list)
    waiting: list[str | None] = field(default_factory=list)
    """Drawn during a hold, to be dealt on resuming."""
    burned: list[str | None] = field(default_factory=list)
    stub: list[str | None] = field(default_factory=list)
    timeline: list[Note] = field(default_factory=list)
    revealed: bool = False
    result: Result | None = None
    """None before REVEAL, and from a correction until play resumes."""
    working: Working | None = None
    claim: Claim | None = None
    awards: dict[int, int] | None = None
    """Prizes in cents; None until the shared pool answers."""
    deferred: bool = False
    """The pool was out of reach, so shares of the meter wait until after the round."""
    screens: list[int] = field(default_factory=list)
    """The hands to show in `settling`, the dealer's first."""
    screen: int = 0
    meter_before: int | None = None
    """The shared meter as last heard before this round's first claim, in microcents."""
    played: RoundPlayed | None = None
    """Its latest record, once it has finished."""

    def __repr__(self) -> str:
        return f"Round({self.number})"  # so that no log or traceback can name a hidden card


class Alarm(Struct, frozen=True, omit_defaults=True):
    name: AlarmName
    seat: int = 0
    holds: bool = False
    spot: Spot | None = None


class Menu(Struct, omit_defaults=True):
    """Where the supervisor is: which item, the answers so far, and the choice under the cursor."""

    item: str | None = None
    answers: list[str] = field(default_factory=list)
    cursor: int = 0
    digits: str = ""
    checked: list[str | None] | None = None
    """The cards of a deck check, while one is running or showing its result."""
    check_done: bool = False
    lamp_test: bool = False


class TableState(Struct, omit_defaults=True):
    id: str
    """Random and fixed for life, so that a pool can tell two tables of one name apart."""
    game: Game
    rules: int
    pool: Pool
    """The table's own jackpot, which is empty while it is linked."""
    linked: bool = False
    state: State = "betting"
    turn: int = 0
    """Counts accepted presses and actions, so that a screen's repeated command acts once."""
    rounds: int = 0
    round: Round | None = None
    last: Round | None = None
    antes: dict[int, int] = field(default_factory=dict)
    kept: list[int] = field(default_factory=list)
    """Seats whose jackpot chips were swept before betting reopened."""
    alarms: list[Alarm] = field(default_factory=list)
    paused: bool = False
    closed: bool = False
    menu: Menu | None = None
    review: int | None = None
    """The page of the last round on the display, in `betting`."""
    out_of_service: list[Place] = field(default_factory=list)
    dealer_name: str = ""
    totals: Totals = Totals()
    outbox: list[Request] = field(default_factory=list)
    open_rounds: list[Round] = field(default_factory=list)
    """Finished rounds with a prize still to be priced and confirmed."""
    joins: int = 0
    """How often the table has joined a pool."""
    pool_meter: int | None = None
    """The shared meter as last heard, in microcents."""
