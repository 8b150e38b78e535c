"""What a dealer can be told to do, however it was read."""

from typing import NamedTuple


class Cash(NamedTuple):
    """What goes to a player, or if negative to the house."""

    amount: int = 0
    """Cents on the ante and raise, counted out to a figure."""
    antes: int = 0
    """The same, measured against the ante that lies on the felt."""
    jackpot: int = 0
    bets_returned: int = 0

    def plus(self, other: "Cash") -> "Cash":
        return Cash(*(mine + theirs for mine, theirs in zip(self, other, strict=True)))

    def reversed(self) -> "Cash":
        return Cash(*(-part for part in self))

    def on_main_game(self) -> "Cash":
        return Cash(self.amount, self.antes)

    def on_jackpot(self) -> "Cash":
        return Cash(0, 0, self.jackpot, self.bets_returned)

    def parts(self) -> list["Cash"]:
        """What a void's list would give a line each: money, antes and the prize."""
        return [Cash(self.amount), Cash(antes=self.antes), Cash(jackpot=self.jackpot)]

    def as_one_sum(self, bet: int) -> tuple[int, int]:
        """Its cents and its antes, given what a jackpot bet costs."""
        return self.amount + self.jackpot + bet * self.bets_returned, self.antes


NOTHING = Cash()


class Order(NamedTuple):
    """One seat's screen."""

    seat: int
    due: Cash
    in_doubt: bool
    """It asks whether an earlier order was carried out."""
    folded: bool
    """The seat has folded, and the table takes its ante to be on the felt."""
    returns_stakes: bool
    """The hand is void, and the table takes its stakes to be on the felt."""
    undo: Cash | None = None
    """The earlier order as one sum, if it is named."""
    capped: bool = False
    may_cap: bool = False


class Line(NamedTuple):
    seat: int
    due: Cash
    conditional: bool = False
    """Only if the dealer carried out the unconfirmed order that it undoes."""


class PutBackOrder(NamedTuple):
    """What is left of a void round's list: one page on the display, or all on the console."""

    lines: tuple[Line, ...]
    in_doubt: bool
