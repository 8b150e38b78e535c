"""The side bets on offer, and each version of the arithmetic that settles a round.

A round names the version that it was dealt under, and is amended and verified by that one. So
never change what a released version computes: add another, and it becomes the current one.
"""

from collections.abc import Callable, Mapping
from typing import Final, NamedTuple

from msgspec import structs

from controller.bets import jackpot_bet, main_game
from controller.bets.results import Cards, Result
from controller.bets.wagers import Prices, SideBet, Wager
from controller.jackpot import meter
from controller.names import SideBetName
from controller.settings.model import Game, Rules

SIDE_BETS: Final[dict[SideBetName, SideBet]] = {bet.name: bet for bet in (jackpot_bet.JACKPOT,)}


class Arithmetic(NamedTuple):
    main_game: Callable[[Rules, Mapping[int, Cards], Mapping[int, Wager]], Result]
    side_bets: Mapping[SideBetName, SideBet]
    meter: meter.WorkOut

    def with_awards(
        self, game: Game, result: Result, wagers: Mapping[int, Wager], prices: Prices
    ) -> Result:
        """The result with every side bet's awards as the prices and rulings now stand."""
        seats = {
            number: structs.replace(seat, awards=()) if seat.awards else seat
            for number, seat in result.seats.items()
        }
        for bet in self.side_bets.values():
            for number, award in bet.awards(game, result, wagers, prices):
                seats[number] = structs.replace(
                    seats[number], awards=(*seats[number].awards, award)
                )
        return Result(result.dealer, seats)


VERSIONS: Final = {1: Arithmetic(main_game.play, SIDE_BETS, meter.work_out)}


def current_version() -> int:
    return max(VERSIONS)
