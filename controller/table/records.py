"""The facts that the journal keeps. Their JSON is the stored format, and is never rewritten.

No record names a hidden card before its round has been revealed.
"""

from typing import Literal

from msgspec import Struct, field

from controller.bets.hand_pay import HandPay
from controller.bets.results import DealerResult, SeatResult
from controller.jackpot.claims import Answer, PoolMark, Request
from controller.jackpot.ledger import Balances, Entry
from controller.jackpot.meter import Draws
from controller.money import NO_CENTS, Cents
from controller.names import MAIN, AlarmName, Bet, SideBetName, Spot, State
from controller.poker.hands import HandName
from controller.settings.model import Game, TableSettings
from controller.table.actions import Action

PostingCause = Literal["opening", "round", "rework", "adjustment", "join", "leave", "close"]

NoteKind = Literal[
    "deal", "placed", "lifted", "reveal", "paid", "end", "alarm", "cleared", "hold", "resume",
    "key", "restart", "supervisor", "approved", "confirmed", "corrected", "dropped", "deck_check",
    "touched", "folded", "stalled", "count_passed", "blind",
]  # fmt: skip


class CardChange(Struct, frozen=True, array_like=True):
    position: int
    was: str | None
    now: str


class Note(Struct, frozen=True, array_like=True):
    """One line of a round's timeline."""

    after_ms: int
    """Wall time since DEAL. If the clock stepped, the order of the notes is still true."""
    kind: str
    """A `NoteKind`, or the name of a bet whose amount was corrected."""
    seat: int = 0
    detail: str = ""
    by: str = ""
    change: CardChange | None = None
    deck: "DeckChecked | None" = None


class Totals(Struct, frozen=True):
    """This table's lifetime jackpot meters, over its finished rounds."""

    wagers: int = 0
    wagered: Cents = NO_CENTS
    hits: int = 0
    won: Cents = NO_CENTS


class _Fact(Struct, frozen=True, tag_field="kind", omit_defaults=True):
    pass


class Started(_Fact, frozen=True, tag="started"):
    version: str
    software_digest: str
    settings_digest: str
    table: TableSettings
    state: State
    restored: bool = False
    turn: int | None = None
    """The turn that it resumed from. A copy that has seen a later one shows a loss."""


class RecordsLost(_Fact, frozen=True, tag="loss"):
    """The journal fell short of its witness or of a copy. Clearing `restored` accepts that."""

    source: str
    """Where the mark was kept."""
    mark: str
    reached: int
    """The last record that the mark knew of."""
    found: int
    """The last record that the journal still had."""
    commits: int
    """How many were lost, if the mark counted them."""
    departs: bool
    """The journal has another record in the place that the mark names."""
    kept: str = ""
    """The folder that holds the files as they were found."""


class ClockChanged(_Fact, frozen=True, tag="clock"):
    """The clock fell behind the latest record, caught up with it, or was taken to be right."""

    status: Literal["behind", "caught_up", "accepted"]
    behind_ms: int = 0


class Stopped(_Fact, frozen=True, tag="stopped"):
    pass


class RulesAdopted(_Fact, frozen=True, tag="rules"):
    number: int
    game: Game
    first_round: int = 1
    """Only a simulated table opens at another, and says so with its first rules."""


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


class PrizeApproved(_Fact, frozen=True, tag="prize_approved"):
    """By the first of two supervisors."""

    seat: int
    hand: HandName | None
    amount: Cents
    by: str
    source: str = MAIN


class PrizeConfirmed(_Fact, frozen=True, tag="prize_confirmed"):
    seat: int
    hand: HandName | None
    """None for a must-hit-by prize."""
    amount: Cents
    """With the source `PAYOUT`, all that the seat is known to win."""
    by: str = ""
    source: str = MAIN
    first_by: str = ""
    alone: bool = False
    """It needed two supervisors, and had one, or in an earlier release only the key."""
    reason: str = ""


class SlipIssued(_Fact, frozen=True, tag="slip"):
    """It holds what the slip says, since it is printed before its round is on record."""

    number: str
    pay: HandPay
    round_id: str
    rules: int
    started_ms: int
    dealer_name: str = ""
    ante: Cents | None = None
    raised: bool = False
    stored_bonus: Cents | None = field(default=None, name="bonus")
    """Release 0.2.0 kept that one stake here. Read them all through `felt_stakes`."""
    meter_before: Cents | None = None
    meter_after: Cents | None = None
    """A shared meter is only as last heard before the round. The pool's answer has the rest."""
    ruled: bool = False
    """A supervisor confirmed it, though a restored table may lack that record."""
    cancels: tuple[str, ...] = ()
    """Every earlier slip for this award, since any one of them may have been paid."""
    cards_entered: bool = False
    """A card that it rests on was corrected or keyed in."""
    stakes: dict[SideBetName, Cents] = {}

    @property
    def felt_stakes(self) -> dict[SideBetName, Cents]:
        return {"bonus": self.stored_bonus} if self.stored_bonus else self.stakes


class SlipCancelled(_Fact, frozen=True, tag="slip_cancelled"):
    number: str


class AnteCorrected(_Fact, frozen=True, tag="ante_corrected"):
    seat: int
    was: Cents | None
    now: Cents | None
    late: bool = False
    """The first card was out, so the player may have seen the hand."""
    by: str = ""
    net_was: Cents | None = None
    net_now: Cents | None = None
    """What the hand pays on each amount, if it already had its result."""
    bet: Bet = "ante"


class BetTouched(_Fact, frozen=True, tag="touched"):
    """Chips came back to a spot after long enough away to have been swapped."""

    seat: int
    spot: Spot
    after_fold: bool = False


class BetsLocked(_Fact, frozen=True, tag="locked"):
    seats: tuple[int, ...]
    jackpot: tuple[int, ...]
    stored_bonus: tuple[int, ...] = field(default=(), name="bonus")
    """Release 0.2.0 kept that one bet's seats here. Read them all through `felt_bets`."""
    bettors: dict[SideBetName, tuple[int, ...]] = {}

    @property
    def felt_bets(self) -> dict[SideBetName, tuple[int, ...]]:
        return {"bonus": self.stored_bonus} if self.stored_bonus else self.bettors


class BettingReopened(_Fact, frozen=True, tag="reopened"):
    carried: tuple[int, ...] = field(name="kept")
    """Seats whose swept jackpot bets stand."""


class BetsReturned(_Fact, frozen=True, tag="returned"):
    """Swept jackpot bets, carried when betting reopened, went back to their seats."""

    seats: tuple[int, ...]
    by: str = ""


class Posted(_Fact, frozen=True, tag="ledger"):
    """Movements of one of the table's own meters, and its balances after them."""

    cause: PostingCause
    entries: tuple[Entry, ...]
    balances: Balances = field(name="pool")
    meter: str = MAIN
    draws: Draws = {}
    """Those that a round has just made on a must-hit-by level."""


class Requested(_Fact, frozen=True, tag="pool_request"):
    request: Request


class Answered(_Fact, frozen=True, tag="pool_answer"):
    answer: Answer


class LinkChanged(_Fact, frozen=True, tag="link"):
    up: bool
    cause: str = ""
    halt: str = ""
    """The id of the pool's halt. A copy that has this record has every answer from before it."""
    mark: PoolMark | None = None
    """Where the pool stood when the link came up."""


class DeckChecked(_Fact, frozen=True, tag="deck_checked"):
    """A check between rounds is a record. One made in a round is in that round's timeline."""

    count: int
    unread: int
    missing: tuple[str, ...]
    doubled: tuple[str, ...]


class MeterRead(_Fact, frozen=True, tag="meter_read"):
    occasion: Literal["open", "close", "restore"]
    meter: Cents | None
    """None when the shared pool was out of reach, or there is no jackpot."""
    totals: Totals
    by: str = ""
    levels: dict[str, Cents | None] = {}


class RoundPlayed(_Fact, frozen=True, tag="round"):
    """A finished round. A later revision of the same number replaces it; both stay on record."""

    arithmetic: int
    """The version that settled it. It comes first, which tells this format from the last."""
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
    meters: dict[str, Cents | None]
    """After the round. A shared one is as last heard, and None if it has never been reached."""
    totals: Totals
    drawn_ms: tuple[int, ...]
    """When each card of the deal was drawn, burn cards included, since DEAL."""
    timeline: tuple[Note, ...]
    openings: dict[str, Balances] = {}
    """What each meter was worked out from; empty if linked, or if it never got that far."""
    linked: bool = False
    burned: tuple[str | None, ...] = ()
    stub: int = 0
    """How many more cards went through the shoe after REVEAL."""
    dealer_name: str = ""
    void_reason: str = ""
    draws: dict[str, Draws] = {}
    """On each must-hit-by level. A pool's may come after the round, in its answer."""
    manual: bool = False
    """It was played with no shoe."""
    readings: tuple[tuple[int, str | None], ...] = ()
    """If a ruling moved the cards, each one's time since DEAL and its face as the shoe gave it."""

    @property
    def meter(self) -> Cents | None:
        return self.meters.get(MAIN)


Fact = (
    Started
    | RecordsLost
    | ClockChanged
    | Stopped
    | RulesAdopted
    | KeyUsed
    | AlarmRaised
    | AlarmCleared
    | DealerHeld
    | Supervised
    | PrizeApproved
    | PrizeConfirmed
    | SlipIssued
    | SlipCancelled
    | AnteCorrected
    | BetTouched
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
