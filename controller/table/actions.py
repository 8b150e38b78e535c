"""What a supervisor can order, from the menu or the console. Each is recorded as it is given."""

from typing import Final

from msgspec import Struct

from controller.names import Decision

MAX_TEXT: Final = 200
"""The longest typed reason or name."""


class _Action(Struct, frozen=True, tag_field="action", forbid_unknown_fields=True):
    pass


class VoidRound(_Action, frozen=True, tag="void_round"):
    reason: str


class VoidHand(_Action, frozen=True, tag="void_hand"):
    seat: int
    reason: str


class CorrectCard(_Action, frozen=True, tag="correct_card"):
    """Supply or correct card 1-5 of a hand. Before REVEAL, only the up card may be named."""

    seat: int
    position: int
    card: str
    reason: str


class CountMissedCard(_Action, frozen=True, tag="count_missed_card"):
    """A card reached the felt unseen by the shoe: it takes the next position, as unread."""


class EnterDecision(_Action, frozen=True, tag="enter_decision"):
    seat: int
    decision: Decision


class CorrectAnte(_Action, frozen=True, tag="correct_ante"):
    seat: int
    amount: int


class RejectPrize(_Action, frozen=True, tag="reject_prize"):
    seat: int
    reason: str


class ReinstatePrize(_Action, frozen=True, tag="reinstate_prize"):
    """Withdraw a rejection that was made in error."""

    seat: int
    reason: str


class CheckDeck(_Action, frozen=True, tag="check_deck"):
    """Count cards through the shoe until DEAL: a whole deck, or in a round the rest of it."""


class AmendLastRound(_Action, frozen=True, tag="amend_last_round"):
    """Reopen the last round, held, for corrections."""


class AdjustMeter(_Action, frozen=True, tag="adjust_meter"):
    meter: int
    """What the meter should read, in cents."""
    reason: str


class SetService(_Action, frozen=True, tag="set_service"):
    """Take a seat, or only its jackpot spot, out of service, or put it back."""

    seat: int
    jackpot_only: bool
    in_service: bool


class CheckLamps(_Action, frozen=True, tag="check_lamps"):
    """Light every lamp and show every sensor until DEAL."""


class ChangeDealer(_Action, frozen=True, tag="change_dealer"):
    name: str


class ChangeDeck(_Action, frozen=True, tag="change_deck"):
    name: str


class CloseTable(_Action, frozen=True, tag="close_table"):
    pass


class OpenTable(_Action, frozen=True, tag="open_table"):
    pass


class JoinPool(_Action, frozen=True, tag="join_pool"):
    """Move what the players have built on this table's meter into the shared jackpot."""


class LeavePool(_Action, frozen=True, tag="leave_pool"):
    """Leave the shared jackpot and start a meter of the table's own, at the seed."""


Action = (
    VoidRound
    | VoidHand
    | CorrectCard
    | CountMissedCard
    | EnterDecision
    | CorrectAnte
    | RejectPrize
    | ReinstatePrize
    | CheckDeck
    | AmendLastRound
    | AdjustMeter
    | SetService
    | CheckLamps
    | ChangeDealer
    | ChangeDeck
    | CloseTable
    | OpenTable
    | JoinPool
    | LeavePool
)
