"""Settling a side bet that stays on the felt: it is paid at odds on its hand, or taken."""

from collections.abc import Mapping
from functools import partial

from controller.bets.results import Cards, LateAnte, Result, SideResult
from controller.bets.wagers import Prices, SideBet, Wager, Winnings
from controller.felt_bets import FeltBet
from controller.money import Cents
from controller.poker.cards import Card
from controller.poker.hands import HandName
from controller.settings.model import Game


def side_bet(name: str) -> SideBet:
    return SideBet(
        name,
        swept=False,
        limits=lambda game: (game.felt_bets[name].min, game.felt_bets[name].max),
        outlives_fold=lambda _game: True,
        settle=partial(_settle, name),
    )


def _settle(
    name: str, game: Game, result: Result, wagers: Mapping[int, Wager], _prices: Prices
) -> Winnings:
    up_card = result.dealer.cards[game.rules.up_card - 1 : game.rules.up_card]
    for number, wager in wagers.items():
        if name in wager.side_bets and not wager.void:
            cards = result.seats[number].cards + up_card
            hand = None if wager.forfeited else _hand(game.as_played(name), cards)
            yield number, _result(name, game.felt_bets[name].paytable, wager, hand)


def _hand(bet: FeltBet, cards: Cards) -> HandName | None:
    """None if no shoe read the cards."""
    read = [Card(card) for card in cards if card]
    return bet.judge(read[:-1], read[-1]) if len(read) == len(cards) else None


def _result(
    name: str, paytable: Mapping[HandName, int], wager: Wager, hand: HandName | None
) -> SideResult:
    odds = -1 if wager.forfeited else 0 if hand is None else paytable.get(hand, -1)

    def net(amount: Cents | None) -> Cents | None:
        return Cents(amount * odds) if amount is not None and odds else None

    stake, late = wager.stake(name), wager.late.get(name)
    return SideResult(stake, hand, odds, net(stake), late and LateAnte(late.ante, net(late.ante)))
