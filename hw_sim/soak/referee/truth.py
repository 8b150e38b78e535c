"""One round as it really went: the cards on the felt, what the table was told, and the chips."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from controller.names import DEALER
from controller.settings.model import Game
from hw_sim.soak.referee.bank import Bank
from hw_sim.soak.referee.orders import NOTHING, Cash, Order
from hw_sim.soak.referee.poker import strength

BURNT: Final = -1
"""The owner of the cards that are drawn before the deal."""

Hands = Mapping[int, Sequence[str | None]]


@dataclass
class Seat:
    stake: int
    """The ante on the felt, in cents."""
    entered: int | None
    """What the table has been told that it is."""
    jackpot: bool
    raised: bool = True
    void: bool = False
    rejected: str | None = None
    confirmed: tuple[str | None, int] | None = None
    swept: bool = False
    """Its jackpot chip has gone into the tray."""
    chips: Cash = NOTHING
    """All that the dealer has really moved."""
    moved: Cash = NOTHING
    """The part of it since this seat's last NEXT, as the dealer remembers."""
    account: Cash = NOTHING
    """All that has been ordered and confirmed, as the referee counts it."""
    offered: set[Cash] = field(default_factory=set)
    """Each order that has been on display since this seat's last NEXT."""
    settled: bool = False
    """The dealer has been to its stakes."""
    fold_is_unconfirmed: bool = False
    """Its ante has been taken with no order, and REVEAL has not yet locked the fold."""

    @property
    def misentered(self) -> bool:
        return self.entered not in (None, self.stake)

    def take_folded_ante(self) -> None:
        self.chips = self.account = Cash(antes=-1)
        self.settled = self.fold_is_unconfirmed = True

    def learn_whether_fold_was_seen(self, seen: bool) -> None:
        """The sensors may have missed it. After a void, the seat's first order tells."""
        if self.fold_is_unconfirmed and not seen:
            self.moved, self.account, self.settled = self.account, NOTHING, False
            self.offered.add(self.moved)
        self.fold_is_unconfirmed = False

    def as_it_lies(self, order: Order) -> Cash:
        """What following an order moves: a loss is the stakes, whatever figure is shown."""
        due = order.due
        if self.settled or due.amount + due.antes >= 0:
            return due
        return due._replace(amount=0, antes=-1 if order.folded else -3)

    def as_named(self, move: Cash) -> Cash:
        """How the table is to speak of an unconfirmed move: stakes taken are given in money."""
        return move if self.settled or move.antes >= 0 else self.priced(move, None)

    def priced(self, cash: Cash, cap: int | None) -> Cash:
        """With its antes turned into money, if the table has been told what an ante is."""
        if self.entered is None:
            return cash
        worth = cash.antes * self.entered
        if cap is not None:
            worth = min(worth, self.entered + cap)
        return cash._replace(amount=cash.amount + worth, antes=0)


class Result(NamedTuple):
    outcome: str
    hand: str | None
    net_antes: int
    odds: int = 0

    def net(self, ante: int, cap: int | None) -> int:
        if self.outcome == "win" and cap is not None:
            return ante + min(2 * ante * self.odds, cap)
        return self.net_antes * ante


@dataclass
class Truth:
    game: Game
    bank: Bank
    seats: dict[int, Seat]
    felt: dict[int, list[str]]
    """Every hand as it lies, or will when it has been dealt."""
    told: dict[int, list[str | None]] = field(init=False)
    """The same as far as the deal has gone, as the shoe or a supervisor gave it."""
    extra: list[str] = field(default_factory=list)
    revealed: bool = False
    void: bool = False

    def __post_init__(self) -> None:
        self.told = {hand: [] for hand in self.felt}
        self.bank.start_round()

    def dealing_order(self) -> list[tuple[int, int]]:
        """The hand that each card from the shoe goes to, and its place there from 0."""
        hands = [*sorted(self.seats), DEALER]
        order = [(hand, place) for hand in hands for place in range(5)]
        if self.game.rules.deal == "singles":
            order.sort(key=lambda card: card[1])
        return [(BURNT, place) for place in range(self.game.rules.burn)] + order

    @property
    def live(self) -> dict[int, Seat]:
        return {number: seat for number, seat in self.seats.items() if not seat.void}

    def unread(self) -> list[tuple[int, int]]:
        """The unread cards that a result may depend on."""
        hands = [n for n, seat in self.live.items() if seat.raised or not self.revealed]
        return [
            (hand, place)
            for hand in (DEALER, *hands)
            if None in self.told[hand]
            for place, card in enumerate(self.told[hand])
            if card is None
        ]

    def misread(self) -> list[tuple[int, int]]:
        return [
            (hand, place)
            for hand, cards in self.told.items()
            if cards != self.felt[hand]
            for place, card in enumerate(cards)
            if card not in (None, self.felt[hand][place])
        ]

    def trust(self, hand: int, place: int) -> None:
        """A card is in one place only, so any other reading of this one no longer counts."""
        card = self.told[hand][place]
        for cards in self.told.values():
            cards[:] = [None if other == card else other for other in cards]
        self.told[hand][place] = card

    def result(self, number: int, hands: Hands) -> Result:
        seat, player, dealer = self.seats[number], strength(hands[number]), strength(hands[DEALER])
        hand = player.hand if player else None
        if seat.void:
            return Result("void", hand, 0)
        if not seat.raised:
            return Result("fold", hand, -1)
        assert player is not None
        assert dealer is not None
        if not dealer.qualifies:
            return Result("no_qualify", hand, 1)
        if player == dealer:
            return Result("push", hand, 0)
        if player < dealer:
            return Result("lose", hand, -3)
        odds = next(odds for name, odds in self.game.rules.paytable.items() if name == hand)
        return Result("win", hand, 1 + 2 * odds, odds)

    def winners(self, hands: Hands) -> dict[int, str]:
        hits = self._hits(hands)
        return {
            number: hand for number, hand in hits.items() if hand != self.seats[number].rejected
        }

    def rejected(self) -> list[int]:
        hits = self._hits(self.told)
        return [number for number, hand in hits.items() if hand == self.seats[number].rejected]

    def _hits(self, hands: Hands) -> dict[int, str]:
        return {
            number: value.hand
            for number, seat in self.live.items()
            if seat.jackpot and seat.raised and (value := strength(hands[number]))
            if value.hand in self.game.jackpot.prizes
        }

    def jackpot_won(self, hands: Hands) -> dict[int, int]:
        """Each seat's prize and envy bonuses."""
        winners, envy = self.winners(hands), self.game.jackpot.envy
        won = dict.fromkeys(self.seats, 0)
        for winner, hand in winners.items():
            won[winner] += self.bank.awards[winner]
            bonus = sum(amount for name, amount in envy.items() if name == hand)
            for number, seat in self.live.items():
                if number != winner and seat.jackpot and seat.raised:
                    won[number] += bonus
        return won

    def post(self) -> None:
        """Bring the jackpot into line with the round, if the round can be worked out yet."""
        if self.void or (self.revealed and not self.unread()):
            bets = sum(seat.jackpot for seat in self.live.values())
            self.bank.post(bets, self.winners(self.told))
