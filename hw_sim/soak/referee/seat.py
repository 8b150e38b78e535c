"""One player's bets, and the chips that have moved on them."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from controller.names import Bet
from hw_sim.soak.referee.orders import NOTHING, Cash, ShownOrder


@dataclass
class TrueStake:
    """A bet that lies on the felt, where a sensor cannot count it."""

    stake: int
    """What it is, in cents."""
    entered: int | None
    """What the table has been told that it is."""
    settled: bool = field(default=False, kw_only=True)
    """The dealer has been to it."""
    swapped: bool = field(default=False, kw_only=True)
    """What lies there now is not what was down at DEAL."""


class PrizeRuling(NamedTuple):
    hand: str | None
    """None for a must-hit-by prize."""
    confirmed: int | None
    """None for a rejection."""


@dataclass
class TrueSeat(TrueStake):
    """Its own stake is the ante."""

    jackpot: bool
    bonus: TrueStake | None = None
    blind: bool = False
    """Its raise was down at DEAL."""
    raised: bool = True
    has_decided: bool = False
    void: bool = False
    forfeited: bool = False
    unaided: bool = False
    """There is no shoe, so the only losses that the table can order are a fold and a forfeit."""
    approved: int = 0
    """The most that a supervisor has agreed that it may win."""
    rulings: dict[str, PrizeRuling] = field(default_factory=dict)
    """A supervisor's last word on its prize from each meter."""
    swept: bool = False
    """Its jackpot chip has gone into the tray."""
    chips: Cash = NOTHING
    """All that the dealer has really moved."""
    by_hand: Counter[Bet] = field(default_factory=Counter)
    """With no shoe, how often the dealer has settled each bet unaided, and not undone it."""
    moved: Cash = NOTHING
    """The part of it since this seat's last NEXT, as the dealer remembers."""
    account: Cash = NOTHING
    """All that has been ordered and confirmed, as the referee counts it."""
    offered: set[Cash] = field(default_factory=set)
    """Each order that has been on display since this seat's last NEXT."""
    had_order: bool = False
    repriced: bool = False
    """An amount was first entered on a void's list, which may then swap stakes for money."""
    fold_is_unconfirmed: bool = False
    """Its ante has been taken with no order, and REVEAL has not yet locked the fold."""
    is_ahead_of_table: bool = False
    """Chips have moved in records that are lost, so the table can doubt them but not name them."""

    def go_back_from(self, real: "TrueSeat", by_hand: list[Bet]) -> None:
        """This is the seat as a restored table has it. Add what has really happened since."""
        if (since := real.chips.plus(self.chips.reversed())) != NOTHING:
            self.chips, self.moved = real.chips, self.moved.plus(since)
            self.offered.add(since)
            self.is_ahead_of_table = True
        for meter, ruling in real.rulings.items():
            if ruling.confirmed and meter not in self.rulings:
                self.offered.add(Cash(jackpot=ruling.confirmed))
                self.is_ahead_of_table = True
        self.by_hand |= real.by_hand & Counter(by_hand)

    def has_had_back(self, bet: Bet, stake: int) -> bool:
        """Whether its chips were taken as they lay, and then returned as if they were so much."""
        cash = self.account
        money, stakes = (
            (cash.amount, cash.antes) if bet == "ante" else (cash.bonus, cash.bonus_stakes)
        )
        return stakes < 0 and money + stakes * stake == 0

    def write_off(self) -> None:
        """What a restored table has had no cause to mention is for the house to put right."""
        if self.is_ahead_of_table:
            self.chips, self.moved = self.chips.plus(self.moved.reversed()), NOTHING

    def take_folded_ante(self) -> None:
        self.chips = self.account = Cash(antes=-1)
        self.settled = self.fold_is_unconfirmed = True

    def revive(self) -> None:
        """Its fold is overruled before REVEAL, and its ante is back on the felt."""
        self.chips = self.account = NOTHING
        self.raised, self.settled, self.fold_is_unconfirmed = True, False, False

    def learn_whether_fold_was_seen(self, seen: bool) -> None:
        """The sensors may have missed it. After a void, the seat's first order tells."""
        if self.fold_is_unconfirmed and not seen:
            self.moved, self.account, self.settled = self.account, NOTHING, False
            self.offered.add(self.moved)
        self.fold_is_unconfirmed = False

    @property
    def bonus_is_on_felt(self) -> bool:
        return self.bonus is not None and not self.bonus.settled

    def as_it_lies(self, order: ShownOrder) -> Cash:
        """What following an order moves: a loss is the stakes, whatever figure is shown."""
        due = order.due
        if not self.settled and due.amount + due.antes < 0:
            due = due._replace(amount=0, antes=-3 if self.raised else -1)
        if self.bonus_is_on_felt and due.bonus + due.bonus_stakes < 0:
            due = due._replace(bonus=0, bonus_stakes=-1)
        return due

    def as_named(self, move: Cash) -> Cash:
        """How the table is to speak of an unconfirmed move: stakes taken are given in money."""
        if not self.settled and move.antes < 0:
            move = self._antes_priced(move, None)
        return self._bonus_priced(move) if self.bonus_is_on_felt and move.bonus_stakes < 0 else move

    def priced(self, cash: Cash, cap: int | None) -> Cash:
        """With its stakes turned into money, where the table has been told what they are."""
        return self._bonus_priced(self._antes_priced(cash, cap))

    def _antes_priced(self, cash: Cash, cap: int | None) -> Cash:
        if self.entered is None:
            return cash
        worth = cash.antes * self.entered
        if cap is not None:
            worth = min(worth, self.entered + cap)
        return cash._replace(amount=cash.amount + worth, antes=0)

    def _bonus_priced(self, cash: Cash) -> Cash:
        if self.bonus is None or self.bonus.entered is None:
            return cash
        worth = cash.bonus_stakes * self.bonus.entered
        return cash._replace(bonus=cash.bonus + worth, bonus_stakes=0)
