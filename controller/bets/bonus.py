"""The 5+1 bonus: it wins on the best five of a seat's cards and the dealer's up card."""

from collections.abc import Mapping
from typing import Final

from controller.bets.results import Cards, LateAnte, Result, SideResult
from controller.bets.wagers import Prices, SideBet, Wager, Winnings
from controller.money import Cents
from controller.poker.cards import Card
from controller.poker.evaluator import best_five, hand_name
from controller.poker.hands import HandName
from controller.settings.model import BonusRules, Game


def _rules(game: Game) -> BonusRules:
    assert game.bonus is not None
    return game.bonus


def _settle(game: Game, result: Result, wagers: Mapping[int, Wager], _prices: Prices) -> Winnings:
    up_card = result.dealer.cards[game.rules.up_card - 1 : game.rules.up_card]
    for number, wager in wagers.items():
        if "bonus" in wager.side_bets and not wager.void:
            yield number, _seat(_rules(game), wager, result.seats[number].cards + up_card)


def _seat(rules: BonusRules, wager: Wager, cards: Cards) -> SideResult:
    stake = wager.stake("bonus")
    hand = None if wager.forfeited else _best_hand(cards)
    odds = -1 if wager.forfeited else 0 if hand is None else rules.paytable.get(hand, -1)

    def net(amount: Cents | None) -> Cents | None:
        return Cents(amount * odds) if amount is not None and odds else None

    late = wager.late.get("bonus")
    return SideResult(stake, hand, odds, net(stake), late and LateAnte(late.ante, net(late.ante)))


def _best_hand(cards: Cards) -> HandName | None:
    """None if no shoe read the cards."""
    read = [Card(card) for card in cards if card]
    return hand_name(best_five(read)) if len(read) == len(cards) else None


BONUS: Final = SideBet(
    "bonus",
    swept=False,
    limits=lambda game: (_rules(game).min, _rules(game).max),
    outlives_fold=lambda _game: True,
    settle=_settle,
)
