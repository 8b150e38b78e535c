"""The side bets on offer, and each version of the arithmetic that settles a round.

A round names the version that it was dealt under, and is amended and verified by that one. So
never change what a released version computes: add another, and it becomes the current one.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Final, NamedTuple

from msgspec import structs

from controller.bets import felt_bet, jackpot_bet, main_game
from controller.bets.results import Award, Cards, Result, SideResult
from controller.bets.wagers import Prices, SideBet, Wager
from controller.felt_bets import FELT_BETS
from controller.jackpot import meter
from controller.money import NO_CENTS
from controller.names import SideBetName
from controller.settings.model import Game, Rules

SIDE_BETS: Final[dict[SideBetName, SideBet]] = {
    bet.name: bet for bet in (jackpot_bet.JACKPOT, *map(felt_bet.side_bet, FELT_BETS))
}


def outliving_fold(game: Game) -> set[SideBetName]:
    return {name for name, bet in SIDE_BETS.items() if bet.outlives_fold(game)}


def outlives_fold(game: Game, side_bets: Iterable[SideBetName]) -> bool:
    """Whether a folded hand with these bets still has something to win, and so stays."""
    return not outliving_fold(game).isdisjoint(side_bets)


def _has_live_hand(wagers: Mapping[int, Wager]) -> bool:
    """A void round asks nothing of any bet, so one that cannot be settled can still be voided."""
    return not all(wager.void for wager in wagers.values())


class Arithmetic(NamedTuple):
    main_game: Callable[[Rules, Mapping[int, Cards], Mapping[int, Wager], bool], Result]
    side_bets: Mapping[SideBetName, SideBet]
    meter: meter.WorkOut

    def play(
        self, rules: Rules, hands: Mapping[int, Cards], wagers: Mapping[int, Wager], manual: bool
    ) -> Result:
        """The main game's result, with the side bets of every void hand returned."""
        play = self.main_game if _has_live_hand(wagers) else main_game.play
        result = play(rules, hands, wagers, manual)
        for number, wager in wagers.items():
            if wager.void:
                returned = {
                    bet: SideResult(wager.stake(bet), None, 0, NO_CENTS)
                    for bet in wager.side_bets
                    if bet in FELT_BETS
                }
                result.seats[number] = structs.replace(result.seats[number], side_results=returned)
        return result

    def with_awards(
        self, game: Game, result: Result, wagers: Mapping[int, Wager], prices: Prices
    ) -> Result:
        """The result with every side bet's awards as the prices and rulings now stand."""
        if not _has_live_hand(wagers):
            return result
        seats = {
            number: structs.replace(seat, awards=()) if seat.awards else seat
            for number, seat in result.seats.items()
        }
        for bet in self.side_bets.values():
            for number, won in bet.settle(game, result, wagers, prices):
                seat = seats[number]
                if isinstance(won, Award):
                    seat = structs.replace(seat, awards=(*seat.awards, won))
                else:
                    seat = structs.replace(seat, side_results=seat.side_results | {bet.name: won})
                seats[number] = seat
        return Result(result.dealer, seats)


VERSIONS: Final = {1: Arithmetic(main_game.play, SIDE_BETS, meter.work_out)}


def current_version() -> int:
    return max(VERSIONS)
