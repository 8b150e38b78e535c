"""What a supervisor can order. Each action is declared once, here, and recorded as it is given.

The 20x4 menu, the console, scenarios and reports all work from these declarations.
"""

from typing import ClassVar, Final, get_args

from msgspec import Struct

from controller.money import Cents
from controller.names import Decision

MAX_TEXT: Final = 200
"""The longest typed reason or name."""


class _Action(Struct, frozen=True, tag_field="action", forbid_unknown_fields=True):
    asks: ClassVar[tuple[str, ...]] = ()
    """The questions, from `forms`, whose answers fill in its fields."""
    needs_key: ClassVar[bool] = True
    asks_again: ClassVar[bool] = True
    """Whether the menu asks for a YES before it acts."""
    correction: ClassVar[bool] = True
    """Whether it overrules the sensors, the shoe, a result or the meter."""


class RejectPrize(_Action, frozen=True, tag="reject_prize"):
    seat: int
    reason: str
    asks = ("prize_seat", "round_reason")


class ReinstatePrize(_Action, frozen=True, tag="reinstate_prize"):
    """Withdraw a rejection that was made in error."""

    seat: int
    reason: str
    asks = ("rejected_seat", "round_reason")


class CountMissedCard(_Action, frozen=True, tag="count_missed_card"):
    """A card reached the felt unseen by the shoe: it takes the next position, as unread."""


class EnterDecision(_Action, frozen=True, tag="enter_decision"):
    seat: int
    decision: Decision
    asks = ("live_seat", "decision")


class CorrectCard(_Action, frozen=True, tag="correct_card"):
    """Supply or correct card 1-5 of a hand. Before REVEAL, only the up card may be named."""

    seat: int
    position: int
    card: str
    reason: str
    asks = ("hand", "position", "card", "round_reason")


class CorrectAnte(_Action, frozen=True, tag="correct_ante"):
    seat: int
    amount: Cents
    asks = ("dealt_seat", "ante")


class VoidHand(_Action, frozen=True, tag="void_hand"):
    seat: int
    reason: str
    asks = ("live_seat", "round_reason")


class VoidRound(_Action, frozen=True, tag="void_round"):
    reason: str
    asks = ("round_reason",)


class OpenTable(_Action, frozen=True, tag="open_table"):
    correction = False


class ChangeDealer(_Action, frozen=True, tag="change_dealer"):
    name: str
    asks = ("name",)
    needs_key = asks_again = correction = False


class ChangeDeck(_Action, frozen=True, tag="change_deck"):
    name: str
    asks = ("name",)
    needs_key = asks_again = correction = False


class CheckDeck(_Action, frozen=True, tag="check_deck"):
    """Count cards through the shoe until DEAL: a whole deck, or in a round the rest of it."""

    asks_again = correction = False


class AmendLastRound(_Action, frozen=True, tag="amend_last_round"):
    """Reopen the last round, held, for corrections."""


class AdjustMeter(_Action, frozen=True, tag="adjust_meter"):
    meter: Cents
    """What the meter should read."""
    reason: str
    asks = ("meter", "meter_reason")


class SetService(_Action, frozen=True, tag="set_service"):
    """Take a seat, or only its jackpot spot, out of service, or put it back."""

    seat: int
    jackpot_only: bool
    in_service: bool
    asks = ("any_seat", "service")
    asks_again = correction = False


class CheckLamps(_Action, frozen=True, tag="check_lamps"):
    """Light every lamp and show every sensor until DEAL."""

    asks_again = correction = False


class JoinPool(_Action, frozen=True, tag="join_pool"):
    """Move what the players have built on this table's meter into the shared jackpot."""


class LeavePool(_Action, frozen=True, tag="leave_pool"):
    """Leave the shared jackpot and start a meter of the table's own, at the seed."""


class AcceptClock(_Action, frozen=True, tag="accept_clock"):
    """The clock is right, though it is behind records that were dated ahead."""

    correction = False


class CloseTable(_Action, frozen=True, tag="close_table"):
    correction = False


# In the order of the menu.
Action = (
    RejectPrize
    | ReinstatePrize
    | CountMissedCard
    | EnterDecision
    | CorrectCard
    | CorrectAnte
    | VoidHand
    | VoidRound
    | OpenTable
    | ChangeDealer
    | ChangeDeck
    | CheckDeck
    | AmendLastRound
    | AdjustMeter
    | SetService
    | CheckLamps
    | JoinPool
    | LeavePool
    | AcceptClock
    | CloseTable
)


def tag(kind: type[Struct]) -> str:
    return str(kind.__struct_config__.tag)


ACTIONS: Final[dict[str, type[Action]]] = {tag(kind): kind for kind in get_args(Action)}
