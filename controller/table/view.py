"""The public view: all that any lamp, display, page or log may know. Amounts are cents.

It has no field for a card that is still hidden, and none for a folded hand.
"""

from typing import Literal

from msgspec import Struct

from controller.names import AlarmName, Decision, Spot, State
from controller.panel.outputs import Sound
from controller.poker.hands import HandName, Outcome
from controller.settings.model import Game
from controller.table.records import DealerResult, PrizeStatus

LinkStatus = Literal["none", "up", "down", "not_joined"]


class Due(Struct, frozen=True):
    """What the dealer has still to pay (positive) or take (negative) at a seat."""

    net: int | None
    """None when the ante's amount is not known."""
    net_antes: int
    jackpot: int
    done: bool
    """Nothing is left to do: the seat has been settled as its result now stands."""
    correction: bool
    """The seat was settled before its result changed, and these are the differences."""


class ResultView(Struct, frozen=True):
    cards: tuple[str | None, ...]
    """Empty for a folded or void hand, and then `hand` is None."""
    hand: HandName | None
    outcome: Outcome
    ante: int | None
    net: int | None
    net_antes: int
    raise_odds: int
    capped: bool
    may_cap: bool
    """The ante is unknown, and at the table's maximum this payout would be capped."""
    prize_status: PrizeStatus | None
    prize: int | None
    envy: int
    returns_jackpot_bet: bool
    """The hand is void, and its jackpot bet has still to go back."""
    due: Due
    unsure: Due | None
    """What may also have changed hands, unconfirmed by NEXT, before a correction or void."""


class SeatView(Struct, frozen=True):
    seat: int
    covered: tuple[Spot, ...]
    out_of_service: tuple[Spot, ...]
    ante: int | None
    playing: bool
    """Locked into the round in progress, and not void."""
    jackpot: bool
    """In the jackpot: a bet that would play if DEAL came now, or one that is locked."""
    decision: Decision | None
    """As locked at REVEAL, or entered by a supervisor."""
    result: ResultView | None


class AlarmView(Struct, frozen=True):
    name: AlarmName
    seat: int
    """0 when it concerns no seat."""
    holds: bool
    title: str
    remedy: str


class MenuView(Struct, frozen=True):
    """The supervisor's menu, as the four lines of the dealer's display."""

    lines: tuple[str, ...]
    lamp_test: bool


class LastRound(Struct, frozen=True):
    number: int
    status: Literal["settled", "void"]
    dealer: DealerResult | None
    """None for a void round."""
    seats: dict[int, ResultView]


class OpenPrize(Struct, frozen=True):
    round: int
    seat: int
    hand: HandName
    amount: int | None
    """None until the pool has priced it. Then key + NEXT in `betting` brings it up."""


class View(Struct, frozen=True):
    table: str
    language: str
    game: Game
    """The rules of the round in progress, or else of the next."""
    state: State
    phase: State
    """Where play stands behind a hold or the menu; otherwise the same as `state`."""
    turn: int
    round: int | None
    amending: bool
    """The round in progress had already finished once."""
    meter: int | None
    """None while the shared pool is out of reach."""
    link: LinkStatus
    seats: tuple[SeatView, ...]
    cards_drawn: int
    cards_needed: int
    next_card: int | None
    """Who gets the next card: a seat, 0 for the dealer, -1 for the burn pile."""
    to_sweep: tuple[int, ...]
    up_card: str | None
    revealed: bool
    dealer: DealerResult | None
    unread: tuple[tuple[int, int], ...]
    """The seat and position (1-5) of each card that a supervisor must supply."""
    showing: int | None
    """The seat being verified or settled, or 0 for the dealer's hand."""
    last: LastRound | None
    review: int | None
    open_prizes: tuple[OpenPrize, ...]
    alarms: tuple[AlarmView, ...]
    key_on: bool
    prompt: str
    """What to do next, in the table's language."""
    notice: str | None
    """Why the last command was refused, or what it did, for a few seconds."""
    refused: bool
    menu: MenuView | None
    actions: tuple[str, ...]
    """The tags of the supervisor's actions that apply now."""
    sound: Sound | None
    sound_count: int
