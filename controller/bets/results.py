"""What a round's cards and stakes come to. The JSON of these types is stored in the journal."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from msgspec import Struct, field

from controller.money import NO_CENTS, Cents
from controller.names import ENVY, Bet, SideBetName
from controller.poker.hands import HandName, Outcome
from controller.poker.settlement import RaiseOdds

Cards = tuple[str | None, ...]
"""In the order dealt. None is unread; a voided deal may have fewer than five."""

PrizeStatus = Literal["pending", "open", "won", "rejected"]
"""`pending` waits for a supervisor now; `open` waits for the shared pool, after its round."""


class Award(Struct, frozen=True, omit_defaults=True):
    """Something that a side bet wins."""

    bet: SideBetName
    source: str
    """A meter's name, or `ENVY`."""
    amount: Cents | None
    """Zero if rejected, and None until the shared pool has priced it."""
    status: PrizeStatus | None = field(default=None, name="prize_status")
    """Only a prize has one: the other awards are never ruled on."""
    drawn: bool = False
    """It is a must-hit-by prize, which owes nothing to the cards."""


class LateAnte(Struct, frozen=True):
    """An ante or a side bet as it stood at the first card, where it was changed after that."""

    ante: Cents | None
    net: Cents | None = None
    """What the hand would have won or lost on it."""


class SideResult(Struct, frozen=True, omit_defaults=True):
    """A side bet that stays on the felt, to be paid at odds or taken."""

    stake: Cents | None
    hand: HandName | None
    net_stakes: int
    """The odds if it won and -1 if it lost. Zero if it is void, or the dealer's to settle."""
    net: Cents | None
    late: LateAnte | None = None


class FeltStake(NamedTuple):
    """The ante with its raise, or a side bet that stays on the felt, and what it comes to."""

    bet: Bet
    amount: Cents | None
    hand: HandName | None
    net_stakes: int
    net: Cents | None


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
    raise_odds: RaiseOdds = 0
    capped: bool = False
    side_bets: tuple[SideBetName, ...] = ()
    awards: tuple[Award, ...] = ()
    late: LateAnte | None = None
    side_results: dict[SideBetName, SideResult] = {}
    keyed: bool = False
    """A supervisor keyed in its cards."""
    on_slip: bool = False
    """What it wins on the stakes on the felt is large enough for a slip."""

    def hand_of(self, prize: Award) -> HandName | None:
        return None if prize.drawn else self.hand

    @property
    def wins_on_cards(self) -> bool:
        """Whether a side bet has won on its cards, which are then public even if it folded."""
        return any(not prize.drawn for prize in self.prizes) or any(
            side.net_stakes > 0 for side in self.side_results.values()
        )

    @property
    def compared(self) -> bool:
        """Whether its cards were turned over against the dealer's."""
        return self.outcome not in ("fold", "void", "forfeit")

    @property
    def raised(self) -> bool:
        return self.compared or self.net_antes < -1

    def stakes_on_felt(self) -> Iterator[FeltStake]:
        yield FeltStake("ante", self.ante, self.hand, self.net_antes, self.net)
        for bet, side in self.side_results.items():
            yield FeltStake(bet, side.stake, side.hand, side.net_stakes, side.net)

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

    @property
    def entrants(self) -> tuple[int, ...]:
        """The seats with a jackpot bet that is not void."""
        seats = self.seats.values()
        return tuple([s.seat for s in seats if "jackpot" in s.side_bets and s.outcome != "void"])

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
