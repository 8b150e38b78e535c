"""All that the table must remember across a power cut. This is the only home of hidden cards.

Its JSON is part of the journal's format: a new field needs a default or a migration. Each part
names the module that changes it.
"""

from typing import Literal

from msgspec import Struct, field

from controller.bets.hand_pay import HandPay
from controller.bets.results import PrizeStatus, Result
from controller.bets.wagers import Wager
from controller.jackpot.claims import Claim, PoolMark, Request
from controller.jackpot.ledger import Balances
from controller.jackpot.meter import Draws, JackpotCalculation
from controller.jackpot.takings import Takings
from controller.money import Cents, Microcents
from controller.names import AlarmName, Bet, Mode, Phase, Place, SideBetName, Spot
from controller.settings.model import Game
from controller.table.events import CopyAhead
from controller.table.records import Note, RoundPlayed, Totals
from controller.table.view import PutBackLine


class Position(Struct, frozen=True, omit_defaults=True):
    """All that has changed hands with a seat, from the player's side."""

    net_antes: int = 0
    """The result that it settles."""
    stakes_moved: dict[Bet, int] = field(default_factory=dict, name="by_felt")
    """Stakes that moved as the chips lay, which is right whatever amount was entered.

    A bet that is not here still lies untouched.
    """
    money_moved: dict[Bet, Cents] = field(default_factory=dict, name="by_figure")
    """Money that moved as the display said, which is wrong if the amount was."""
    returned: tuple[SideBetName, ...] = ()
    """The side bets of a void hand that have gone back."""
    checked: bool = False
    """A folded hand that stayed on the table for a side bet has been dealt with."""


class Account(Struct, omit_defaults=True):
    settled: Position | None = None
    """What is known to have changed hands. None while the stakes lie untouched."""
    doubts: list[Position] = []
    """Where each order would have left it that was displayed since, and not confirmed."""
    unswept: tuple[SideBetName, ...] = ()
    """Side bets whose chips were still on their spots when the hand was voided."""
    by_hand: tuple[Bet, ...] = ()
    """The bets that the dealer has been told to settle with no shoe."""


class Displayed(Struct, frozen=True, omit_defaults=True):
    """An order on the display."""

    seat: int
    position: Position
    ante: Cents | None
    amounts: dict[SideBetName, Cents] = {}
    awards: tuple[PrizeStatus | None, ...] = ()
    """A prize that comes or goes may move no money yet, but the order then looks like a new one."""


class Accounts(Struct, omit_defaults=True):
    """Changed by `round.accounts`."""

    seats: dict[int, Account]
    displayed: tuple[Displayed, ...] | Displayed | Literal["put_back", "by_hand"] | None = None
    """Earlier releases showed one seat's order at a time, and stored it bare."""
    put_back: int = 0
    """How many lines of a void round's list have been carried out."""
    put_back_in_doubt: bool = False
    revised_list: tuple[PutBackLine, ...] = ()
    """That list, once a corrected amount has changed it."""
    by_hand_in_doubt: bool = False
    """The order to settle with no shoe has been on the display before."""
    records_lost: bool = False
    """The round may have gone on in records that are lost, and its orders are not yet known."""
    may_repeat: bool = False
    """So may any correction have been made and paid there, for as long as the round lasts."""


class Deal(Struct, omit_defaults=True):
    """Changed by `round.dealing`, `round.count` and `supervision.misdeals`. None is unread."""

    cards: list[str | None] = []
    """In the order drawn, burn cards first."""
    drawn_ms: list[int] = []
    """When each of these, and then each extra card, was drawn."""
    waiting: list[str | None] = []
    """Drawn but not yet dealt, because play is stopped."""
    burned: list[str | None] = []
    stub: list[str | None] = []
    stub_unchecked: bool = False
    """A card has been drawn since REVEAL, and no count of the rest of the deck has followed."""
    extra: list[str | None] = []
    """Drawn after the last card. They are burned only once the count has passed."""
    count: Literal["unasked", "in_question", "passed"] = "unasked"
    up_card: Literal["waiting", "public", "withheld"] = "waiting"
    """It is withheld from the players if a later card may have been drawn unseen."""
    stalled: bool = False
    ruled: bool = False
    """The round has had its one ruling on the count."""
    blanks: list[int] = []
    """The places in `cards` that it filled out a short packet with. No card was drawn for them."""
    readings: list[tuple[int, str | None]] = []
    """From that ruling on, every card of the deal and its time, in the order of drawing."""
    as_read: dict[int, str | None] = {}
    """What the shoe read at each place in `cards` that has since been corrected."""

    def __repr__(self) -> str:
        return "Deal(...)"  # so that no log or traceback can name a hidden card


class Pricing(Struct, omit_defaults=True):
    """A round's dealings with the meters. Changed by `own_meters` and `pool_side`."""

    calculations: dict[str, JackpotCalculation] = {}
    claim: Claim | None = None
    prices: dict[str, dict[int, Cents]] = {}
    """Each meter's prizes by seat; empty until a shared pool answers."""
    deferred: bool = False
    meters_before: dict[str, Microcents] = {}
    """The shared meters as last heard before this round's first claim."""
    draws: dict[str, Draws] = {}
    """On each must-hit-by level, once they are known."""

    @property
    def awaits_draw(self) -> bool:
        """Whether the pool has yet to say if a bet has hit. It draws for every level at once."""
        drawn = next(iter(self.draws.values()), {})
        return self.claim is not None and any(at not in drawn for at in self.claim.stakes.entrants)


class Approval(Struct, frozen=True):
    """The first of the two that a large payment needs."""

    pay: HandPay
    by: str
    total: HandPay | None = None
    """All that the seat then won. Release 0.2.0 did not keep it."""


class Away(Struct, omit_defaults=True):
    """A stake that has left its spot."""

    seat: int
    spot: Spot
    alarmed: bool = False


class IssuedSlip(Struct, omit_defaults=True):
    number: str
    pay: HandPay
    stands: bool = True


class Round(Struct, omit_defaults=True):
    """Made by `round.betting`. From `revealed` to `screen` it is changed by `round.showdown`."""

    number: int
    id: str
    rules: int
    arithmetic: int
    game: Game
    linked: bool
    started_ms: int
    wagers: dict[int, Wager]
    """Changed by `round.antes` (amounts), `round.showdown` and `supervision.corrections`."""
    accounts: Accounts
    covered: list[Place]
    """The dealt seats' spots as last seen before REVEAL. Changed by `round.chips`."""
    away: list[Away] = []
    folded: list[int] = []
    """The seats whose folds are final before REVEAL. Both are changed by `round.chips`."""
    blind: list[int] = []
    """The seats whose raises were down at DEAL. Only a supervisor can take one back."""
    manual: bool = False
    """No shoe reads its cards."""
    supervisor_from: Cents | None = None
    second_approver_from: Cents | None = None
    deal: Deal = field(default_factory=Deal)
    pricing: Pricing = field(default_factory=Pricing)
    timeline: list[Note] = []
    """Changed by `recorder`."""
    revealed: bool = False
    result: Result | None = None
    """None before REVEAL, and from a correction until play resumes."""
    screens: list[int] = []
    """The hands to show in `settling`, the dealer's first."""
    screen: int = 0
    approvals: list[Approval] = []
    approved: dict[int, HandPay] = {}
    """Each seat's whole winnings as last confirmed. Both are changed by `round.approvals`."""
    slips: list[IssuedSlip] = []
    """All that it has had. Changed by `round.slips`."""
    paying_later: bool = False
    """It has come back for a prize that was left open, so its cards are no longer on the felt."""
    played: RoundPlayed | None = None
    """Its latest record, once it has finished. Changed by `round.lifecycle`."""

    def __repr__(self) -> str:
        return f"Round({self.number})"  # so that no log or traceback can name a hidden card

    @property
    def live_seats(self) -> list[int]:
        return [seat for seat, wager in self.wagers.items() if not wager.void]

    def is_staked(self, bet: Bet, seat: int) -> bool:
        return seat in self.wagers and bet in ("ante", *self.wagers[seat].side_bets)

    def has_raise(self, seat: int) -> bool:
        """Whether its raise is on its spot, or was made blind and belongs there."""
        return seat in self.blind or (seat, "raise") in self.covered

    def is_late_bet(self, place: Place) -> bool:
        """Whether a chip on this spot is one that does not play."""
        seat, spot = place
        if (wager := self.wagers.get(seat)) is None:
            return True
        if spot == "raise" and wager.forfeited and wager.decision == "fold":
            return True
        return seat in self.folded if spot in ("ante", "raise") else spot not in wager.side_bets


class Alarm(Struct, frozen=True, omit_defaults=True):
    name: AlarmName
    seat: int = 0
    holds: bool = False
    spot: Spot | None = None
    came_back: bool = False
    """A stake is on its spot again, after long enough away to have been swapped."""

    @property
    def cause(self) -> tuple[AlarmName, int, Spot | None]:
        return self.name, self.seat, self.spot

    @property
    def asks(self) -> bool:
        """Whether it is a question that the dealer must answer before REVEAL."""
        return self.came_back or self.name == "check_deal"


class Check(Struct, omit_defaults=True):
    """A deck check or a lamp test."""

    kind: Literal["deck", "lamps"]
    from_menu: bool
    cards: list[str | None] = []
    counted: bool = False


class Holds(Struct, omit_defaults=True):
    """What stops play, besides alarms."""

    paused: Literal["dealer", "amendment"] | None = None
    """Changed by `supervision.holds`."""
    check: Check | None = None
    """Changed by `supervision.checks`."""


class Chips(Struct, omit_defaults=True):
    """What is known of the chips that an amount was entered for."""

    seen_ms: int
    """The wall time at which their spot was last known to be in use."""
    moved: bool = False


class Standing(Struct, omit_defaults=True):
    """What stands from one round to the next."""

    antes: dict[int, Cents] = {}
    amounts: dict[SideBetName, dict[int, Cents]] = {}
    chips: dict[Bet, dict[int, Chips]] = {}
    """These three are changed by `round.amounts`."""
    carried_bets: list[tuple[int, SideBetName]] = []
    """Side bets that were swept before betting reopened. Changed by `round.betting`."""


class JackpotState(Struct, omit_defaults=True):
    """Changed by `meters`, `own_meters` and `pool_side`."""

    own: dict[str, Balances] = {}
    """The table's own meters, which are empty while it is linked."""
    linked: bool = False
    outbox: list[Request] = []
    takings: Takings = field(default_factory=Takings)
    joins: int = 0
    """How often the table has joined a pool."""
    pool_meters: dict[str, Microcents] = {}
    """The shared meters as last heard."""
    pool_mark: PoolMark = PoolMark()
    """The latest posting that the table can vouch for after a restart."""


class Rounds(Struct, omit_defaults=True):
    """The round in progress and those that can be reopened. Changed by `round.lifecycle`."""

    finished: int = 0
    current: Round | None = None
    last: Round | None = None
    open: list[Round] = []
    """Finished rounds with a draw to come, or a prize to be priced and confirmed."""
    totals: Totals = Totals()


class ClockState(Struct, omit_defaults=True):
    """Changed by `supervision.clock`."""

    latest_ms: int = 0
    """The latest time on any record."""
    before_leap_ms: int = 0
    """What that was before the clock last leapt far ahead."""
    behind: bool = False


class TableState(Struct, omit_defaults=True):
    id: str
    """Random and fixed for life, so that a pool can tell two tables of one name apart."""
    game: Game
    rules: int
    """The game and its number are changed by `round.betting`."""
    jackpot: JackpotState
    phase: Phase = "betting"
    mode: Mode = "running"
    """The phase and the mode are changed by `machine`."""
    turn: int = 0
    """Commands accepted, so that a screen's repeated one acts once. Changed by `table`."""
    rounds: Rounds = field(default_factory=Rounds)
    standing: Standing = field(default_factory=Standing)
    holds: Holds = field(default_factory=Holds)
    alarms: list[Alarm] = []
    """Changed by `alarms`."""
    out_of_service: list[Place] = []
    """Changed by `inputs`."""
    dealer_name: str = ""
    ante_limits: tuple[Cents, Cents] | None = None
    without_shoe: bool = False
    """These three are set by a supervisor. `round.betting` ends the limits."""
    differing_copies: list[str] = []
    """The copies whose loss is already on record. Changed by `supervision.losses`."""
    copy_ahead: CopyAhead | None = None
    """Until a supervisor accepts the loss. Changed by `supervision.losses`."""
    clock: ClockState = field(default_factory=ClockState)
