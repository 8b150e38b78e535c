"""One round as it really went: the cards on the felt, what the table was told, and the chips."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import Final, NamedTuple

from controller.names import DEALER, Bet
from controller.settings.model import Game
from hw_sim.soak.referee.bank import Bank
from hw_sim.soak.referee.poker import strength
from hw_sim.soak.referee.seat import Ruling, Seat, Stake

BURNT: Final = -1
"""The owner of the cards that are drawn before the deal."""

Hands = Mapping[int, Sequence[str | None]]
Prizes = dict[tuple[int, str], str | None]
"""The hand that won each, by its seat and meter. A must-hit-by prize has none."""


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
    manual: bool = False
    """No shoe reads the cards."""
    told: dict[int, list[str | None]] = field(init=False)
    """The same as far as the deal has gone, as the shoe or a supervisor gave it."""
    extra: list[str] = field(default_factory=list)
    revealed: bool = False
    void: bool = False

    def __post_init__(self) -> None:
        unseen: list[str | None] = [None] * 5 if self.manual else []
        self.told = {hand: [] if hand == BURNT else [*unseen] for hand in self.felt}
        for seat in self.seats.values():
            seat.unaided = self.manual
        self.bank.start_round()

    def dealing_order(self) -> list[tuple[int, int]]:
        """The hand that each card from the shoe goes to, and its place there from 0."""
        if self.manual:
            return []
        hands = [*sorted(self.seats), DEALER]
        order = [(hand, place) for hand in hands for place in range(5)]
        if self.game.rules.deal == "singles":
            order.sort(key=lambda card: card[1])
        return [(BURNT, place) for place in range(self.game.rules.burn)] + order

    @property
    def live(self) -> dict[int, Seat]:
        return {number: seat for number, seat in self.seats.items() if not seat.void}

    def cards_barred_to(self, number: int) -> list[str]:
        """What cannot be keyed in for this seat, since another has it. A void hand bars none."""
        return [card for other in self.live if other != number for card in self.told[other] if card]

    def staked(self, number: int, bet: Bet) -> Stake | None:
        seat = self.seats.get(number)
        return seat.bonus if seat and bet == "bonus" else seat

    def stays(self, seat: Seat) -> bool:
        """Whether it still has a live bet if it folds."""
        return seat.bonus is not None or (seat.jackpot and not self.game.jackpot.fold_forfeits)

    def contenders(self) -> list[int]:
        """The seats whose cards can win a jackpot prize."""
        forfeits = self.game.jackpot.fold_forfeits
        return [n for n, s in self.live.items() if s.jackpot and (s.raised or not forfeits)]

    def unread(self) -> list[tuple[int, int]]:
        """The unread cards that a result may depend on."""
        if self.manual:
            return []
        hands = [n for n, s in self.live.items() if s.raised or not self.revealed or self.stays(s)]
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

    def to_key_in(self) -> list[int]:
        """With no shoe, the jackpot hands that the table has not been given, or given wrongly."""
        return [
            number
            for number in self.contenders()
            if self.told[number] != self.felt[number]
            if any(self.told[number]) or self._hand(self.felt[number]) in self.bank.paid_on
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
        if self.manual:
            return Result("manual", hand, 0)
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

    def net(self, number: int, hands: Hands, *, as_entered: bool = False) -> int:
        """What the ante and raise win, under the seat's cap and then the round's."""
        rules = self.game.rules

        def ante(n: int) -> int:
            return (self.seats[n].entered or 0) if as_entered else self.seats[n].stake

        result = self.result(number, hands)
        if rules.max_round_payout is None or result.outcome != "win":
            return result.net(ante(number), rules.max_raise_payout)
        raises = {
            n: each.net(ante(n), rules.max_raise_payout) - ante(n)
            for n in self.seats
            if (each := self.result(n, hands)).outcome == "win"
        }
        if (total := sum(raises.values())) > rules.max_round_payout:
            return ante(number) + raises[number] * rules.max_round_payout // total
        return ante(number) + raises[number]

    def bonus_odds(self, number: int, hands: Hands) -> int:
        """What the bonus wins in its own stakes: -1 if it loses, and 0 if the table cannot say."""
        seat, rules = self.seats[number], self.game.bonus
        if rules is None or seat.bonus is None or seat.void or self.manual:
            return 0
        six = {*hands[number], hands[DEALER][self.game.rules.up_card - 1]} - {None}
        if len(six) < 6:
            return 0
        best = max(filter(None, map(strength, combinations(six, 5)))).hand
        return next((odds for hand, odds in rules.paytable.items() if hand == best), -1)

    def hidden(self, hands: Hands) -> list[int]:
        """The seats whose cards stay secret after REVEAL: void, or folded and winning nothing."""
        winners = {number for (number, _), hand in self.hits(hands).items() if hand}
        return [
            number
            for number, seat in self.seats.items()
            if seat.void
            or not (seat.raised or number in winners or self.bonus_odds(number, hands) > 0)
        ]

    @staticmethod
    def _hand(cards: Sequence[str | None]) -> str:
        return value.hand if (value := strength(cards)) else ""

    def hits(self, hands: Hands) -> Prizes:
        """Every prize, rejected or not."""
        paid_on = self.bank.paid_on
        hits: Prizes = {
            (number, paid_on[hand]): hand
            for number in self.contenders()
            if (hand := self._hand(hands[number])) in paid_on
        }
        for level, draws in self.bank.draws.items():
            hits.update({(n, level): None for n, hit in draws.items() if hit and n in self.live})
        return hits

    def prizes(self, hands: Hands) -> Prizes:
        """Those that stand."""
        return {
            (number, meter): hand
            for (number, meter), hand in self.hits(hands).items()
            if self.seats[number].rulings.get(meter) != Ruling(hand, None)
        }

    def rejected(self) -> list[tuple[int, str]]:
        return sorted(self.hits(self.told).keys() - self.prizes(self.told).keys())

    def jackpot_won(self, hands: Hands) -> dict[int, int]:
        """Each seat's prizes and envy bonuses."""
        won = dict.fromkeys(self.seats, 0)
        for (winner, meter), hand in self.prizes(hands).items():
            won[winner] += self.bank.award(winner, meter)
            envy = sum(amount for name, amount in self.game.jackpot.envy.items() if name == hand)
            for number in self.contenders():
                won[number] += envy * (number != winner)
        return won

    def post(self) -> None:
        """Bring the jackpot into line with the round, if the round can be worked out yet."""
        if self.void or (self.revealed and not self.unread()):
            bettors = [number for number, seat in self.live.items() if seat.jackpot]
            self.bank.post(bettors, self.prizes(self.told))
