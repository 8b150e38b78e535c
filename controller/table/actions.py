"""What a supervisor can order. Each action is declared once, here, and recorded as it is given.

The 20x4 menu, the console, scenarios and reports all work from these declarations.
"""

from typing import ClassVar, Final, get_args

from msgspec import Struct

from controller.money import Cents
from controller.names import MAIN, Bet, Decision

MAX_TEXT: Final = 200
"""The longest typed reason or name."""


class _Action(
    Struct, frozen=True, tag_field="action", forbid_unknown_fields=True, omit_defaults=True
):
    asks: ClassVar[tuple[str, ...]] = ()
    """The questions, from `forms`, whose answers fill in its fields."""
    needs_key: ClassVar[bool] = True
    asks_again: ClassVar[bool] = True
    """Whether the menu asks for a YES before it acts."""
    correction: ClassVar[bool] = True
    """Whether it overrules the sensors, the shoe, a result or the meter. Where supervisors are
    named, it then needs one of them."""
    for_each_felt_bet: ClassVar[bool] = False
    """Whether the menu has an entry for each bet that stays on the felt, which fills in `bet`."""


class RejectPrize(_Action, frozen=True, tag="reject_prize"):
    seat: int
    reason: str
    source: str = ""
    """The meter, where the seat has several prizes. Without it, the first is meant."""
    asks = ("prize_seat", "round_reason")


class ReinstatePrize(_Action, frozen=True, tag="reinstate_prize"):
    """Withdraw a rejection that was made in error."""

    seat: int
    reason: str
    source: str = ""
    asks = ("rejected_seat", "round_reason")


class CountMissedCard(_Action, frozen=True, tag="count_missed_card"):
    """A card reached the felt unseen by the shoe: it takes the next position, as unread."""


class MiscountedHand(_Action, frozen=True, tag="miscounted_hand"):
    """A packet had this many cards. Its hand is void, and the later cards move back into place."""

    seat: int
    cards: int
    reason: str
    asks = ("staked_seat", "card_count", "round_reason")


class DropUnreadCard(_Action, frozen=True, tag="drop_unread_card"):
    """An unread reading was noise. The later cards move back into place."""

    seat: int
    position: int
    reason: str
    asks = ("noise", "round_reason")


class ForfeitHand(_Action, frozen=True, tag="forfeit_hand"):
    """A dead hand loses every bet that it has made, and wins nothing."""

    seat: int
    reason: str
    asks = ("live_seat", "round_reason")


class ApproveAlone(_Action, frozen=True, tag="approve_alone"):
    """One supervisor confirms a payment that needs two."""

    reason: str
    asks = ("override_reason",)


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
    asks = ("staked_seat", "stake")
    bet: ClassVar[Bet] = "ante"


class CorrectBonus(_Action, frozen=True, tag="correct_bonus"):
    seat: int
    amount: Cents
    bet: Bet = "bonus"
    asks = ("staked_seat", "stake")
    for_each_felt_bet = True


CorrectStake = CorrectAnte | CorrectBonus


class EnterAnte(_Action, frozen=True, tag="enter_ante"):
    """The next round's ante, from the dealer's menu."""

    seat: int
    amount: Cents
    asks = ("any_seat", "next_ante")
    needs_key = asks_again = correction = False
    bet: ClassVar[Bet] = "ante"


class EnterBonus(_Action, frozen=True, tag="enter_bonus"):
    seat: int
    amount: Cents
    bet: Bet = "bonus"
    asks = ("any_seat", "next_ante")
    needs_key = asks_again = correction = False
    for_each_felt_bet = True


EnterStake = EnterAnte | EnterBonus


class KeyInHand(_Action, frozen=True, tag="key_in_hand"):
    """With no shoe, give the five cards of a jackpot hand."""

    seat: int
    cards: tuple[str, ...]
    asks = ("jackpot_seat", "five_cards")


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
    level: str = MAIN
    asks = ("level", "meter", "meter_reason")


class CloseLevel(_Action, frozen=True, tag="close_level"):
    """Move the players' money from a level that the config no longer has to another meter."""

    level: str
    into: str = MAIN
    asks = ("dropped_level", "into")


class SetService(_Action, frozen=True, tag="set_service"):
    """Take a seat, or only one side bet's spot, out of service, or put it back."""

    seat: int
    jackpot_only: bool
    in_service: bool
    bonus_only: bool = False
    spot: str = ""
    """Any side bet's, by name."""
    asks = ("any_seat", "service")
    asks_again = correction = False

    @property
    def only(self) -> str:
        """The one spot that it concerns, if not the whole seat."""
        return "jackpot" if self.jackpot_only else "bonus" if self.bonus_only else self.spot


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


class SetLimits(_Action, frozen=True, tag="set_limits"):
    """The ante's limits from the next round, within those of the config."""

    ante_min: Cents
    ante_max: Cents
    asks = ("ante_min", "ante_max")
    correction = False


class PlayWithoutShoe(_Action, frozen=True, tag="play_without_shoe"):
    """Carry on when the shoe has failed. The dealer then settles unaided."""


class PlayWithShoe(_Action, frozen=True, tag="play_with_shoe"):
    correction = False


# In the order of the menu.
Action = (
    KeyInHand
    | RejectPrize
    | ReinstatePrize
    | ApproveAlone
    | DropUnreadCard
    | MiscountedHand
    | CountMissedCard
    | EnterDecision
    | CorrectCard
    | CorrectAnte
    | CorrectBonus
    | VoidHand
    | VoidRound
    | ForfeitHand
    | OpenTable
    | ChangeDealer
    | ChangeDeck
    | EnterAnte
    | EnterBonus
    | CheckDeck
    | AmendLastRound
    | AdjustMeter
    | CloseLevel
    | SetService
    | CheckLamps
    | JoinPool
    | LeavePool
    | AcceptClock
    | CloseTable
    | SetLimits
    | PlayWithoutShoe
    | PlayWithShoe
)


def tag(kind: type[Struct]) -> str:
    return str(kind.__struct_config__.tag)


ACTIONS: Final[dict[str, type[Action]]] = {tag(kind): kind for kind in get_args(Action)}
