"""The facts that the journal keeps. Their JSON is the stored format, so fields are only added.

Amounts are cents unless a field says otherwise. No record names a hidden card before its round
has been revealed.
"""

from typing import Literal

from msgspec import Struct

from controller.jackpot.claims import Answer, Request
from controller.jackpot.ledger import Entry, Pool
from controller.names import AlarmName, State
from controller.poker.hands import HandName, Outcome
from controller.settings.model import Game, TableSettings
from controller.table.actions import Action

PrizeStatus = Literal["pending", "open", "won", "rejected"]
"""`pending` waits for a supervisor now; `open` waits for the shared pool, after its round."""

NoteKind = Literal[
    "deal", "placed", "lifted", "reveal", "paid", "end", "alarm", "cleared", "hold", "resume",
    "key", "restart", "ante", "supervisor", "confirmed", "corrected", "dropped",
    "deck_check",
]  # fmt: skip


class Note(Struct, frozen=True, array_like=True, omit_defaults=True):
    """One line of a round's timeline."""

    after_ms: int
    """Wall time since DEAL. If the clock stepped, the order of the notes is still true."""
    kind: NoteKind
    seat: int = 0
    detail: str = ""
    by: str = ""


class DealerResult(Struct, frozen=True):
    cards: tuple[str | None, ...]
    hand: HandName | None
    qualifies: bool | None


class SeatResult(Struct, frozen=True, omit_defaults=True):
    seat: int
    cards: tuple[str | None, ...]
    """In the order dealt. None is unread; a voided deal may have fewer than five."""
    hand: HandName | None
    outcome: Outcome
    ante: int | None
    net: int | None
    net_antes: int
    raise_odds: int = 0
    capped: bool = False
    jackpot_bet: bool = False
    prize_status: PrizeStatus | None = None
    prize: int | None = 0
    """Zero if rejected, and None until the shared pool has priced it."""
    envy: int = 0

    @property
    def jackpot_won(self) -> int | None:
        """All that the jackpot bet won, or None while its prize is open."""
        if self.prize is None or self.prize_status == "open":
            return None
        return self.prize + self.envy


class Totals(Struct, frozen=True):
    """This table's lifetime jackpot meters, over its finished rounds."""

    wagers: int = 0
    wagered: int = 0
    hits: int = 0
    won: int = 0


class _Fact(Struct, frozen=True, tag_field="kind", omit_defaults=True):
    pass


class Started(_Fact, frozen=True, tag="started"):
    version: str
    software_digest: str
    settings_digest: str
    table: TableSettings
    state: State
    restored: bool = False


class Stopped(_Fact, frozen=True, tag="stopped"):
    pass


class RulesAdopted(_Fact, frozen=True, tag="rules"):
    number: int
    game: Game


class KeyUsed(_Fact, frozen=True, tag="key"):
    on: bool


class AlarmRaised(_Fact, frozen=True, tag="alarm"):
    alarm: AlarmName
    seat: int = 0
    detail: str = ""


class AlarmCleared(_Fact, frozen=True, tag="alarm_cleared"):
    alarm: AlarmName
    seat: int = 0
    by: str = ""


class DealerHeld(_Fact, frozen=True, tag="hold"):
    on: bool


class Supervised(_Fact, frozen=True, tag="supervisor"):
    action: Action
    by: str = ""


class PrizeConfirmed(_Fact, frozen=True, tag="prize_confirmed"):
    seat: int
    hand: HandName
    amount: int
    by: str = ""


class AnteCorrected(_Fact, frozen=True, tag="ante_corrected"):
    seat: int
    was: int | None
    now: int | None


class BetsLocked(_Fact, frozen=True, tag="locked"):
    seats: tuple[int, ...]
    jackpot: tuple[int, ...]


class BettingReopened(_Fact, frozen=True, tag="reopened"):
    kept: tuple[int, ...]
    """Seats whose swept jackpot bets stand."""


class BetsReturned(_Fact, frozen=True, tag="returned"):
    """Swept jackpot bets, kept when betting reopened, went back to their seats."""

    seats: tuple[int, ...]
    by: str = ""


class Posted(_Fact, frozen=True, tag="ledger"):
    """Movements of the table's own jackpot, and its balances after them."""

    cause: Literal["opening", "round", "rework", "adjustment", "join", "leave"]
    entries: tuple[Entry, ...]
    pool: Pool


class Requested(_Fact, frozen=True, tag="pool_request"):
    request: Request


class Answered(_Fact, frozen=True, tag="pool_answer"):
    answer: Answer


class LinkChanged(_Fact, frozen=True, tag="link"):
    up: bool
    cause: str = ""


class DeckChecked(_Fact, frozen=True, tag="deck_checked"):
    """A check between rounds. One made in a round is in that round's timeline."""

    count: int
    unread: int
    missing: tuple[str, ...]
    doubled: tuple[str, ...]


class MeterRead(_Fact, frozen=True, tag="meter_read"):
    occasion: Literal["open", "close", "restore"]
    meter: int | None
    """None when the shared pool was out of reach."""
    totals: Totals
    by: str = ""


class RoundPlayed(_Fact, frozen=True, tag="round"):
    """A finished round. A later revision of the same number replaces it; both stay on record."""

    number: int
    id: str
    revision: int
    """0 as first played."""
    rules: int
    """The number of the `RulesAdopted` that it was played under."""
    status: Literal["settled", "void"]
    started_ms: int
    dealer: DealerResult
    seats: tuple[SeatResult, ...]
    meter: int | None
    """A linked table's is as last heard, and None if it has never reached the pool."""
    totals: Totals
    drawn_ms: tuple[int, ...]
    """When each card of the deal was drawn, burn cards included, since DEAL."""
    timeline: tuple[Note, ...]
    opening: Pool | None = None
    """The balances its jackpot was worked out from; None if linked, or if it never got that far."""
    linked: bool = False
    burned: tuple[str | None, ...] = ()
    stub: int = 0
    """How many more cards went through the shoe after REVEAL."""
    dealer_name: str = ""
    void_reason: str = ""


Fact = (
    Started
    | Stopped
    | RulesAdopted
    | KeyUsed
    | AlarmRaised
    | AlarmCleared
    | DealerHeld
    | Supervised
    | PrizeConfirmed
    | AnteCorrected
    | BetsLocked
    | BettingReopened
    | BetsReturned
    | Posted
    | Requested
    | Answered
    | LinkChanged
    | DeckChecked
    | MeterRead
    | RoundPlayed
)


class Record(Struct, frozen=True):
    at_ms: int
    """Unix time. Order records by their place in the journal, never by this."""
    round: int | None
    fact: Fact
