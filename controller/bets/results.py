"""What a round's cards and stakes come to. The JSON of these types is stored in the journal."""

from collections.abc import Iterable
from typing import Final, Literal

from msgspec import Struct, field

from controller.money import NO_CENTS, Cents
from controller.names import SideBetName
from controller.poker.hands import HandName, Outcome

Cards = tuple[str | None, ...]
"""In the order dealt. None is unread; a voided deal may have fewer than five."""

PrizeStatus = Literal["pending", "open", "won", "rejected"]
"""`pending` waits for a supervisor now; `open` waits for the shared pool, after its round."""

ENVY: Final = "envy"


class Award(Struct, frozen=True, omit_defaults=True):
    """Something that a side bet wins."""

    bet: SideBetName
    source: str
    """A meter's name, or `ENVY`."""
    amount: Cents | None
    """Zero if rejected, and None until the shared pool has priced it."""
    status: PrizeStatus | None = field(default=None, name="prize_status")
    """Only a prize has one: the other awards are never ruled on."""


class LateAnte(Struct, frozen=True):
    """The ante as it stood at the first card, for a seat whose ante was changed after it."""

    ante: Cents | None
    net: Cents | None = None
    """What the hand would have won or lost on it."""


class DealerResult(Struct, frozen=True):
    cards: Cards
    hand: HandName | None
    qualifies: bool | None


class SeatResult(Struct, frozen=True, omit_defaults=True):
    seat: int
    cards: Cards
    hand: HandName | None
    outcome: Outcome
    ante: Cents | None
    net: Cents | None
    net_antes: int
    raise_odds: int = 0
    capped: bool = False
    side_bets: tuple[SideBetName, ...] = ()
    awards: tuple[Award, ...] = ()
    late: LateAnte | None = None

    @property
    def raised(self) -> bool:
        return self.outcome not in ("fold", "void")

    @property
    def prizes(self) -> list[Award]:
        return [award for award in self.awards if award.status]

    @property
    def jackpot_bet(self) -> bool:
        return "jackpot" in self.side_bets

    @property
    def prize_status(self) -> PrizeStatus | None:
        return next((prize.status for prize in self.prizes), None)

    @property
    def prize(self) -> Cents | None:
        return next((prize.amount for prize in self.prizes), NO_CENTS)

    @property
    def envy(self) -> Cents:
        return total(award for award in self.awards if award.source == ENVY)

    @property
    def jackpot_won(self) -> Cents | None:
        """All that the jackpot bet won, or None while a prize is open."""
        awards = [award for award in self.awards if award.bet == "jackpot"]
        if any(award.amount is None or award.status == "open" for award in awards):
            return None
        return total(awards)


class Result(Struct, frozen=True):
    dealer: DealerResult
    seats: dict[int, SeatResult]

    def prizes(self, *statuses: PrizeStatus) -> list[tuple[SeatResult, Award]]:
        """The prizes that have one of these statuses, in settlement order."""
        return [
            (seat, award)
            for seat in reversed(self.seats.values())
            for award in seat.awards
            if award.status in statuses
        ]


def total(awards: Iterable[Award]) -> Cents:
    return Cents(sum(award.amount or 0 for award in awards))
