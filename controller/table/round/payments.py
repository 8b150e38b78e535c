"""Which payments wait for a supervisor: each pending prize, and any seat that wins a large sum."""

from typing import NamedTuple

from msgspec.structs import replace

from controller.bets.arithmetic import SIDE_BETS
from controller.bets.hand_pay import HandPay, hand_pay, payout
from controller.bets.main_game import worth
from controller.bets.results import Award, Result, SeatResult, total
from controller.money import Cents
from controller.settings.model import Game
from controller.table.round import accounts
from controller.table.state import Round


class Payment(NamedTuple):
    seat: SeatResult
    prize: Award | None
    """None if only the size of the seat's winnings makes it wait."""

    @property
    def pay(self) -> HandPay | None:
        """None until a shared pool has priced it."""
        if self.prize is None:
            return winnings(self.seat)
        amount = self.prize.amount
        return None if amount is None else hand_pay(self.seat, self.prize, amount)


def waiting(round_: Round) -> list[Payment]:
    """In settlement order."""
    payments = []
    for seat in reversed(round_.result.seats.values()) if round_.result else ():
        if pending := [Payment(seat, prize) for prize in seat.awards if prize.status == "pending"]:
            payments += pending
        elif _is_large(round_, seat) and _is_unapproved(round_, seat):
            payments.append(Payment(seat, None))
    return payments


def winnings(seat: SeatResult) -> HandPay:
    """All that a seat wins now, on all of its bets."""
    on_felt = payout(seat)
    return replace(on_felt, amount=Cents(on_felt.amount + _awards(seat)))


def most_won(game: Game, seat: SeatResult) -> int:
    """A seat's winnings, with any unknown stake counted as the table's maximum."""
    return _most_on_felt(game, seat) + _awards(seat)


def _awards(seat: SeatResult) -> int:
    return total(each for each in seat.awards if each.status != "open") if seat.awards else 0


def _most_on_felt(game: Game, seat: SeatResult) -> int:
    most = 0
    for stake in seat.stakes_on_felt():
        if stake.net_stakes <= 0:
            continue
        if stake.net is not None:
            most += stake.net
        elif stake.bet == "ante":
            most += worth(stake.net_stakes, game.rules.ante_max, game.rules)
        else:
            most += stake.net_stakes * SIDE_BETS[stake.bet].limits(game)[1]
    return most


def _limit(round_: Round) -> float:
    limits = (round_.supervisor_from, round_.second_approver_from)
    return min(filter(None, limits), default=float("inf"))


def _is_large(round_: Round, seat: SeatResult) -> bool:
    return most_won(round_.game, seat) >= _limit(round_)


def covers(approved: HandPay, seat: SeatResult) -> bool:
    """An approval of a seat's winnings holds for a smaller sum on the same cards."""
    now = winnings(seat)
    return replace(now, amount=max(now.amount, approved.amount)) == approved


def _is_unapproved(round_: Round, seat: SeatResult) -> bool:
    """What has been paid already needs no approval."""
    approved = round_.approved.get(seat.seat)
    return not (approved and covers(approved, seat)) and accounts.has_order(round_, seat.seat)


def with_slips(round_: Round, result: Result) -> Result:
    """A seat that waits has a slip for its stakes too, unless only its prizes made it wait."""
    limit, seats = _limit(round_), dict(result.seats)
    for number, seat in seats.items():
        on_felt, awards = _most_on_felt(round_.game, seat), _awards(seat)
        on_slip = on_felt >= limit or awards < limit <= on_felt + awards
        if on_slip != seat.on_slip:
            seats[number] = replace(seat, on_slip=on_slip)
    return Result(result.dealer, seats)
