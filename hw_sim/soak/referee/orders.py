"""What a dealer can be told to do, however it was read."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, Self

from controller.names import Bet


class Cash(NamedTuple):
    """What goes to a player, or if negative to the house."""

    amount: int = 0
    """Cents on the ante and raise, counted out to a figure."""
    antes: int = 0
    """The same, measured against the ante that lies on the felt."""
    jackpot: int = 0
    bets_returned: int = 0
    bonus: int = 0
    bonus_stakes: int = 0
    """The same, measured against the bonus bet that lies on the felt."""

    def plus(self, other: "Cash") -> "Cash":
        return Cash(*(mine + theirs for mine, theirs in zip(self, other, strict=True)))

    def reversed(self) -> "Cash":
        return Cash(*(-part for part in self))

    def on_main_game(self) -> "Cash":
        return Cash(self.amount, self.antes)

    def on_jackpot(self) -> "Cash":
        return Cash(0, 0, self.jackpot, self.bets_returned)

    def on_bonus(self) -> "Cash":
        return Cash(bonus=self.bonus, bonus_stakes=self.bonus_stakes)

    def parts(self) -> list["Cash"]:
        """What a void's list would give a line each: each bet's money, and its stakes."""
        names = ("amount", "antes", "jackpot", "bonus", "bonus_stakes")
        return [Cash(**{name: getattr(self, name)}) for name in names]

    def as_one_sum(self, bet: int) -> tuple[int, int, int]:
        """Its cents, antes and bonus stakes, given what a jackpot bet costs."""
        cents = self.amount + self.jackpot + bet * self.bets_returned + self.bonus
        return cents, self.antes, self.bonus_stakes


NOTHING = Cash()


class Claims(NamedTuple):
    """What a screen says is on the felt, and asks the people to check."""

    cards: tuple[tuple[int, tuple[str | None, ...]], ...] = ()
    """Each hand, with None for a card that is not given."""
    stakes: tuple[tuple[int, Bet, int | None], ...] = ()
    """Each seat and bet, with its amount if that is given."""


QuestionKind = Literal["count", "up_card", "later", "five", "stake"]


class Question(NamedTuple):
    """One that comes before there is a result."""

    kind: QuestionKind
    claims: Claims = Claims()


class ShownOrder(NamedTuple):
    """One seat's screen."""

    seat: int
    due: Cash
    in_doubt: bool
    """It asks whether an earlier order was carried out."""
    returns_stakes: bool
    """The hand is void, and the table takes its stakes to be on the felt."""
    returns_bonus: bool
    undoes_by_hand: tuple[Bet, ...] = ()
    """With no shoe, the bets on which the dealer first undoes whatever was settled."""
    undo: Cash | None = None
    """The earlier order as one sum, if it is named."""
    capped: bool = False


class AnteList(NamedTuple):
    """The dealer's hand, where it does not qualify: one NEXT confirms all of these."""

    orders: tuple[ShownOrder, ...]
    """Those of the page on display, and of the pages before it."""
    has_more: bool = False
    """NEXT turns the page, and confirms nothing yet."""

    @classmethod
    def of(cls, antes: Iterable[tuple[int, Cash, bool]], *, has_more: bool = False) -> Self:
        """From each seat, what it is due, and whether that is in doubt."""
        return cls(tuple(ShownOrder(*each, False, False) for each in antes), has_more)

    @property
    def in_doubt(self) -> bool:
        return any(order.in_doubt for order in self.orders)


class ShownLine(NamedTuple):
    seat: int
    due: Cash
    conditional: bool = False
    """Only if the dealer carried out the unconfirmed order that it undoes."""


class PutBackOrder(NamedTuple):
    """What is left of a void round's list: one page on the display, or all on the console."""

    lines: tuple[ShownLine, ...]
    in_doubt: bool
    undoes_by_hand: bool = False


Shown = ShownOrder | AnteList | PutBackOrder


def is_whole(shown: Shown | None) -> bool:
    """Whether there is an order, and NEXT would confirm it."""
    return shown is not None and not (isinstance(shown, AnteList) and shown.has_more)


def seat_orders(shown: Shown | None) -> tuple[ShownOrder, ...]:
    if isinstance(shown, AnteList):
        return shown.orders
    return (shown,) if isinstance(shown, ShownOrder) else ()
