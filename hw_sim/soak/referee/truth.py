"""One round as it really went: the cards on the felt, what the table was told, and the chips."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import combinations
from math import ceil
from typing import Final, NamedTuple

from controller.names import DEALER, Bet
from controller.settings.model import Controls, Game
from controller.table.state import Round
from hw_sim.soak.referee.bank import Bank
from hw_sim.soak.referee.orders import Claims
from hw_sim.soak.referee.poker import strength
from hw_sim.soak.referee.seat import PrizeRuling, TrueSeat, TrueStake
from hw_sim.soak.referee.violation import ViolationError

BURNT: Final = -1
"""The owner of the cards that are drawn before the deal."""

Hands = Mapping[int, Sequence[str | None]]
Prizes = dict[tuple[int, str], str | None]
"""The hand that won each, by its seat and meter. A must-hit-by prize has none."""


def most_in_chips(limit: int, chips: Sequence[int]) -> int:
    """The largest stack within a limit, by listing every stack: bit n is set if one makes n."""
    stacks, within = 1, (2 << limit) - 1
    for chip in chips:
        for doubling in range((limit // chip).bit_length()):
            stacks |= (stacks << (chip << doubling)) & within
    return stacks.bit_length() - 1 if chips else limit


class SeatOutcome(NamedTuple):
    outcome: str
    hand: str | None
    net_antes: int
    odds: int = 0
    maximum: int = 0
    """What the raise wins in place of odds, on a hand that pays the table's maximum."""

    def net(self, ante: int, cap: int | None) -> int:
        if self.maximum:
            return ante + self.maximum
        if self.outcome == "win" and cap is not None:
            return ante + min(2 * ante * self.odds, cap)
        return self.net_antes * ante


class CountRuling(NamedTuple):
    """What the deal is once a supervisor has ruled on its count."""

    readings: list[str | None]
    packets: dict[int, int]


@dataclass
class Truth:
    game: Game
    bank: Bank
    seats: dict[int, TrueSeat]
    felt: dict[int, list[str]]
    """Every hand as it lies, or will when it has been dealt. A misdealt one is long or short."""
    manual: bool = False
    """No shoe reads the cards."""
    controls: Controls = field(default_factory=Controls)
    """As they were at DEAL."""
    stub: list[str] = field(default_factory=list)
    told: dict[int, list[str | None]] = field(init=False)
    """The same as far as the deal has gone, as the shoe or a supervisor gave it."""
    readings: list[str | None] = field(default_factory=list)
    """All that the table has taken for a card of the deal, in order and before any correction."""
    packets: dict[int, int] = field(default_factory=dict)
    """How many cards a seat has been ruled to have had."""
    has_unsensed_seat: bool = False
    """A hand was dealt to an ante that its sensor missed."""
    in_question: bool = False
    """The table has had a sign of a miscount, and nobody has yet shown that the count is right."""
    count_is_ruled: bool = False
    five_are_passed: bool = False
    stub_drawn: int = 0
    deck_was_checked: bool = False
    """A check has been begun since the last card of the stub was drawn."""
    is_dealt: bool = False
    """The dealer has been all the way round, whatever the table makes of it."""
    revealed: bool = False
    void: bool = False
    has_gone_back: bool = False
    """The table has lost records of it."""

    def __post_init__(self) -> None:
        self.told = self.laid_out(self.readings, self.packets)
        for seat in self.seats.values():
            seat.unaided = self.manual

    def dealing_order(self, packets: Mapping[int, int] = {}) -> list[tuple[int, int]]:
        """The hand that each card from the shoe should go to, and its place there from 0."""
        if self.manual:
            return []
        hands = [*sorted(self.seats), DEALER]
        order = [(hand, place) for hand in hands for place in range(packets.get(hand, 5))]
        if self.game.rules.deal == "singles":
            order.sort(key=lambda card: card[1])
        return [(BURNT, place) for place in range(self.game.rules.burn)] + order

    def laid_out(
        self, readings: Sequence[str | None], packets: Mapping[int, int]
    ) -> dict[int, list[str | None]]:
        """The hands that these readings make, if each card went where it should."""
        unseen: list[str | None] = [None] * 5 if self.manual else []
        hands = {hand: [] if hand == BURNT else [*unseen] for hand in self.felt}
        for (hand, _), card in zip(self.dealing_order(packets), readings, strict=False):
            hands[hand].append(card)
        return hands

    @property
    def cards_needed(self) -> int:
        return len(self.dealing_order(self.packets))

    @property
    def cards_short(self) -> int:
        """How many more the table waits for."""
        return max(0, self.cards_needed - len(self.readings))

    @property
    def up(self) -> int:
        return self.game.rules.up_card - 1

    @property
    def up_card_proves_count(self) -> bool:
        """It does if it is the last card dealt, just as the shoe read it."""
        last = self.readings[self.cards_needed - 1 : self.cards_needed]
        return self.up == 4 and any(last) and last == self.told[DEALER][4:]

    @property
    def burned(self) -> list[str | None]:
        """Every reading that is in no hand."""
        hands = self.laid_out(self.readings, self.packets)
        surplus = (card for hand, cards in hands.items() if hand != BURNT for card in cards[5:])
        return [*self.told[BURNT], *surplus, *self.readings[self.cards_needed :]]

    def hear(self, cards: Sequence[str | None]) -> None:
        places = self.dealing_order(self.packets)[len(self.readings) :]
        for (hand, _), card in zip(places, cards, strict=False):
            self.told[hand].append(card)
        self.readings += cards

    def saving_ruling(self) -> CountRuling | None:
        """The ruling, if there is one, that puts every reading back on its own card."""
        if self.count_is_ruled or self.has_unsensed_seat:
            return None
        rulings = []
        if self.game.rules.deal == "packets":
            rulings += [
                CountRuling(self.readings, {number: len(self.felt[number])})
                for number in self.live
                if len(self.felt[number]) != 5
            ]
        if self.readings.count(None) == 1:
            rulings.append(CountRuling([card for card in self.readings if card], {}))
        return next((each for each in rulings if self._fits_felt(self.laid_out(*each))), None)

    def _fits_felt(self, hands: Hands) -> bool:
        return all(
            len(cards) == len(self.felt[hand]) and not self.differences(hand, cards)
            for hand, cards in hands.items()
        )

    def rule_on_count(self, ruling: CountRuling) -> None:
        self.readings, self.packets = ruling
        self.told = self.laid_out(*ruling)
        self.count_is_ruled = self.in_question = True
        for number in self.packets:
            self.seats[number].void = True
            self.told[number] = [*self.told[number], *[None] * 5][:5]

    def agrees_with(self, claims: Claims) -> bool:
        stakes = ((self.staked(seat, bet), amount) for seat, bet, amount in claims.stakes)
        return all(
            len(self.felt[hand]) == 5 and not self.differences(hand, cards)
            for hand, cards in claims.cards
        ) and all(
            stake and amount in (None, stake.stake) and not stake.swapped
            for stake, amount in stakes
        )

    def differences(self, hand: int, cards: Sequence[str | None]) -> list[int]:
        """The places at which these cards, as far as they are read, are not the felt's."""
        felt = self.felt[hand]
        return [at for at, card in enumerate(cards) if card and [card] != felt[at : at + 1]]

    @property
    def live(self) -> dict[int, TrueSeat]:
        return {number: seat for number, seat in self.seats.items() if not seat.void}

    @property
    def playing(self) -> dict[int, TrueSeat]:
        """The seats that can still win."""
        return {number: seat for number, seat in self.live.items() if not seat.forfeited}

    def cards_barred_to(self, number: int) -> list[str]:
        """What cannot be keyed in for this seat, since another has it. A void hand bars none."""
        return [card for other in self.live if other != number for card in self.told[other] if card]

    def staked(self, number: int, bet: Bet) -> TrueStake | None:
        seat = self.seats.get(number)
        return seat.bonus if seat and bet == "bonus" else seat

    def stays(self, seat: TrueSeat) -> bool:
        """Whether it still has a live bet if it folds."""
        return seat.bonus is not None or (seat.jackpot and not self.game.jackpot.fold_forfeits)

    def contenders(self) -> list[int]:
        """The seats whose cards can win a jackpot prize."""
        forfeits = self.game.jackpot.fold_forfeits
        return [n for n, s in self.playing.items() if s.jackpot and (s.raised or not forfeits)]

    def unread(self) -> list[tuple[int, int]]:
        """The unread cards that a result may depend on."""
        if self.manual:
            return []
        hands = [
            n for n, s in self.playing.items() if s.raised or not self.revealed or self.stays(s)
        ]
        return [
            (hand, place)
            for hand in (DEALER, *hands)
            if None in self.told[hand]
            for place, card in enumerate(self.told[hand])
            if card is None
        ]

    def by_hand(self, number: int) -> list[Bet]:
        """The bets of a seat that the dealer is to settle unaided."""
        seat = self.playing.get(number) if self.manual else None
        bets: dict[Bet, object] = {"ante": seat and seat.raised, "bonus": seat and seat.bonus}
        return [bet for bet, is_live in bets.items() if is_live]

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

    def result(self, number: int, hands: Hands) -> SeatOutcome:
        seat, player, dealer = self.seats[number], strength(hands[number]), strength(hands[DEALER])
        hand = player.hand if player else None
        if seat.void:
            return SeatOutcome("void", hand, 0)
        if seat.forfeited:
            return SeatOutcome("forfeit", hand, -3 if seat.raised else -1)
        if not seat.raised:
            return SeatOutcome("fold", hand, -1)
        if dealer is None:
            return SeatOutcome("manual", hand, 0)
        if player is None:
            raise ViolationError("payout", f"seat {number} plays {len(hands[number])} cards")
        if not dealer.qualifies:
            return SeatOutcome("no_qualify", hand, 1)
        if player == dealer:
            return SeatOutcome("push", hand, 0)
        if player < dealer:
            return SeatOutcome("lose", hand, -3)
        odds = next(odds for name, odds in self.game.rules.paytable.items() if name == hand)
        if odds == "max":
            most = self.raise_cap or 0
            in_antes = ceil(Fraction(most, seat.entered or seat.stake))
            return SeatOutcome("win", hand, 1 + in_antes, maximum=most)
        return SeatOutcome("win", hand, 1 + 2 * odds, odds)

    @property
    def raise_cap(self) -> int | None:
        rules = self.game.rules
        return rules.max_raise_payout and most_in_chips(rules.max_raise_payout, rules.chips)

    def net(self, number: int, hands: Hands, *, as_entered: bool = False) -> int:
        """What the ante and raise win, under the seat's cap and then the round's."""
        rules = self.game.rules

        def ante(n: int) -> int:
            return (self.seats[n].entered or 0) if as_entered else self.seats[n].stake

        result = self.result(number, hands)
        if rules.max_round_payout is None or result.outcome != "win":
            return result.net(ante(number), self.raise_cap)
        raises = {
            n: each.net(ante(n), self.raise_cap) - ante(n)
            for n in self.seats
            if (each := self.result(n, hands)).outcome == "win"
        }
        if (total := sum(raises.values())) > rules.max_round_payout:
            share = raises[number] * rules.max_round_payout // total
            return ante(number) + most_in_chips(share, rules.chips)
        return ante(number) + raises[number]

    def bonus_odds(self, number: int, hands: Hands) -> int:
        """What the bonus wins in its own stakes: -1 if it loses, and 0 if the table cannot say."""
        seat, rules = self.seats[number], self.game.bonus
        if rules is None or seat.bonus is None or seat.void:
            return 0
        if seat.forfeited:
            return -1
        six = {*hands[number], hands[DEALER][self.game.rules.up_card - 1]} - {None}
        if len(six) != 6:
            return 0
        judged = six if rules.switches.get("uses_up_card", True) else hands[number]
        best = max(filter(None, map(strength, combinations(judged, 5)))).hand
        return next((odds for hand, odds in rules.paytable.items() if hand == best), -1)

    def hidden(self, hands: Hands) -> list[int]:
        """The seats whose cards stay secret after REVEAL: void, or folded and winning nothing."""
        winners = {number for (number, _), hand in self.hits(hands).items() if hand}
        return [
            number
            for number, seat in self.seats.items()
            if number not in self.playing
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
            hits.update({(n, level): None for n, hit in draws.items() if hit and n in self.playing})
        return hits

    def prizes(self, hands: Hands) -> Prizes:
        """Those that stand."""
        return {
            (number, meter): hand
            for (number, meter), hand in self.hits(hands).items()
            if self.seats[number].rulings.get(meter) != PrizeRuling(hand, None)
        }

    def take_rulings(self, stored: Round) -> None:
        """Some may be lost, and a pool tells a restored table of others that its records lack."""
        for number, seat in self.seats.items():
            rulings = stored.wagers[number].rulings.items()
            seat.rulings = {meter: PrizeRuling(it.hand, it.confirmed) for meter, it in rulings}

    def rejected(self) -> list[tuple[int, str]]:
        return sorted(self.hits(self.told).keys() - self.prizes(self.told).keys())

    def jackpot_won(self, hands: Hands) -> dict[int, int]:
        """Each seat's prizes and envy bonuses."""
        won = dict.fromkeys(self.seats, 0)
        for (winner, meter), hand in self.prizes(hands).items():
            if (winner, meter) in self.bank.waiting:
                continue
            won[winner] += self.bank.award(winner, meter)
            envy = sum(amount for name, amount in self.game.jackpot.envy.items() if name == hand)
            for number in self.contenders():
                won[number] += envy * (number != winner)
        return won

    def waits_for_pool(self, number: int) -> bool:
        return any(seat == number for seat, _ in self.bank.waiting)

    def jackpot_due(self, number: int, hands: Hands) -> int:
        """While a prize waits for the pool, whatever has been paid on the bet stays paid."""
        paid = self.seats[number].account.jackpot if self.waits_for_pool(number) else 0
        return paid or self.jackpot_won(hands)[number]

    def bettors(self) -> list[int]:
        """The seats whose jackpot bets have gone to the meters."""
        return [number for number, seat in self.live.items() if seat.jackpot and self.revealed]

    def most_won(self, number: int) -> int:
        """All that the table takes a seat to win, with any unknown stake at its maximum."""
        seat, game = self.seats[number], self.game
        if seat.entered:
            net = self.net(number, self.told, as_entered=True)
        else:
            net = self.result(number, self.told).net(game.rules.ante_max, None)
        bonus = (seat.bonus.entered or game.bonus.max) if seat.bonus and game.bonus else 0
        on_bonus = bonus * self.bonus_odds(number, self.told)
        return max(net, 0) + max(on_bonus, 0) + self.jackpot_won(self.told)[number]

    def wins_much(self, number: int) -> bool:
        limits = self.controls.supervisor_from, self.controls.second_approver_from
        return any(limit and self.most_won(number) >= limit for limit in limits)

    def post(self) -> None:
        """Bring the jackpot into line with the round, if the round can be worked out yet."""
        if self.void or (self.revealed and not (self.unread() or self.in_question)):
            self.bank.post(self.bettors(), self.prizes(self.told))
