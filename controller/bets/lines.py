"""A seat's result as one line for each bet, from which displays, records and reports are made."""

from typing import Literal

from msgspec import Struct

from controller.bets.results import SeatResult, SideResult
from controller.money import Cents
from controller.names import Spot
from controller.poker.hands import HandName
from controller.poker.settlement import RAISE_ANTES, RaiseOdds
from controller.settings.model import Game

Status = Literal["wins", "returned", "lost", "by_hand", "open"]
"""`by_hand` is left to the dealer, since no shoe read the cards. `open` waits for a shared pool."""


class BetLine(Struct, frozen=True):
    """What becomes of the chips on one spot. Amounts are None where they are not known."""

    seat: int
    bet: Spot
    stake: Cents | None
    hand: HandName | None
    odds: RaiseOdds
    """Zero unless it wins at odds."""
    net: Cents | None
    status: Status
    stake_units: int = 1
    net_units: int = 0
    """These two are in the amount that the dealer enters, which for a raise is the ante."""
    capped: bool = False


def bet_lines(seat: SeatResult, game: Game) -> tuple[BetLine, ...]:
    """The ante, any raise, and then each side bet."""
    felt = (_felt_line(seat, bet, side) for bet, side in seat.side_results.items())
    jackpot = [_jackpot_line(seat, game.jackpot.bet)] if seat.jackpot_bet else []
    return (*_main_lines(seat), *jackpot, *felt)


def _main_lines(seat: SeatResult) -> list[BetLine]:
    ante, by_hand = seat.ante, seat.outcome == "manual"
    on_ante = (seat.net_antes > 0) - (seat.net_antes < 0)
    on_raise = seat.net_antes - on_ante
    ante_net = None if ante is None or by_hand else Cents(on_ante * ante)
    ante_line = BetLine(
        *(seat.seat, "ante", ante, seat.hand, max(on_ante, 0), ante_net),
        status=_status(on_ante, by_hand=by_hand),
        net_units=on_ante,
    )
    if not seat.raised:
        return [ante_line]
    raise_line = BetLine(
        seat=seat.seat,
        bet="raise",
        stake=None if ante is None else Cents(RAISE_ANTES * ante),
        hand=seat.hand,
        odds=seat.raise_odds,
        net=None if seat.net is None or ante_net is None else Cents(seat.net - ante_net),
        status=_status(on_raise, by_hand=by_hand),
        stake_units=RAISE_ANTES,
        net_units=on_raise,
        capped=seat.capped,
    )
    return [ante_line, raise_line]


def _felt_line(seat: SeatResult, bet: Spot, side: SideResult) -> BetLine:
    odds, by_hand = side.net_stakes, not side.net_stakes and side.net is None
    return BetLine(
        *(seat.seat, bet, side.stake, side.hand, max(odds, 0), side.net),
        status=_status(odds, by_hand=by_hand),
        net_units=odds,
    )


def _jackpot_line(seat: SeatResult, stake: Cents) -> BetLine:
    """Its stake was swept, so that is lost even when it wins."""
    won = seat.jackpot_won
    if seat.outcome == "void":
        return BetLine(seat.seat, "jackpot", stake, None, 0, Cents(0), "returned")
    if won is None:
        return BetLine(seat.seat, "jackpot", stake, seat.hand, 0, None, "open")
    status: Status = "wins" if won else "lost"
    return BetLine(seat.seat, "jackpot", stake, seat.hand, 0, Cents(won - stake), status)


def _status(net_units: int, *, by_hand: bool) -> Status:
    if by_hand:
        return "by_hand"
    return "wins" if net_units > 0 else "lost" if net_units < 0 else "returned"
