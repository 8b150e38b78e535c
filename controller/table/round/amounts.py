"""The amounts that stand from round to round. The dealer enters them, since no sensor can count.

An amount is good for the chips that it was entered for. It is only assumed for any that follow
them, and it lapses once they may be another player's.
"""

import math
from collections.abc import Callable, Iterator
from typing import Final

from controller.money import Cents
from controller.names import Bet, SideBetName
from controller.settings.model import Game
from controller.table.actions import CorrectStake, EnterStake
from controller.table.events import AnteEntered, RefusedError, TrayUsed
from controller.table.inputs import LiveInputs
from controller.table.recorder import Recorder
from controller.table.state import Chips, Round, Rounds, Standing

LAPSES_AFTER_MS: Final = 120_000
SAVE_SEEN_EVERY_MS: Final = 30_000
"""Chips that lie still are noted this often, so that a restart can tell how long it has been."""
_USUAL_CHIPS: Final = (1, 5, 10, 25, 50, 100, 500)

Entry = AnteEntered | CorrectStake | EnterStake


def ante(standing: Standing, game: Game, seat: int) -> Cents | None:
    return game.rules.fixed_ante or standing.antes.get(seat)


def side_amounts(standing: Standing, seat: int) -> dict[SideBetName, Cents]:
    return {bet: amounts[seat] for bet, amounts in standing.amounts.items() if seat in amounts}


def entered(standing: Standing, bet: Bet) -> dict[int, Cents]:
    return standing.antes if bet == "ante" else standing.amounts.get(bet, {})


def assumed(standing: Standing, game: Game, seat: int) -> tuple[Bet, ...]:
    return tuple(
        bet
        for bet, chips in standing.chips.items()
        if seat in chips and chips[seat].moved and not (bet == "ante" and game.rules.fixed_ante)
    )


def outside_limits(standing: Standing, game: Game, seat: int) -> tuple[Bet, ...]:
    """The bets whose amounts the console's tray has left unfinished."""
    return tuple(
        bet
        for bet, chips in standing.chips.items()
        if seat in chips and not _is_within_limits(game, bet, entered(standing, bet)[seat])
    )


def house_chips(game: Game) -> tuple[Cents, ...]:
    """What amounts are built from. Where the config names none, the usual ones for its limits."""
    rules = game.rules
    if rules.chips:
        return rules.chips
    unit = 10 ** max(game.currency.decimals, len(str(rules.ante_min)) - 2)
    usual = (Cents(unit * each) for each in _USUAL_CHIPS if unit * each <= rules.ante_max)
    return tuple(sorted({rules.ante_min, *usual}))


def _each(standing: Standing) -> Iterator[tuple[Bet, int, Chips]]:
    for bet, seats in standing.chips.items():
        for seat, chips in seats.items():
            yield bet, seat, chips


def resume(standing: Standing, last_record_ms: int) -> None:
    """Any chips may have been changed while the table was off. Earlier releases kept no times."""
    bets: tuple[Bet, ...] = ("ante", *standing.amounts)
    for bet in bets:
        for seat in entered(standing, bet):
            standing.chips.setdefault(bet, {}).setdefault(seat, Chips(last_record_ms)).moved = True


def let_stand(standing: Standing, log: Recorder, command: Entry) -> None:
    bet, seat = command.bet, command.seat
    if command.amount is None:
        _keep(standing, lambda *place: place != (bet, seat))
        return
    amounts = standing.antes if bet == "ante" else standing.amounts.setdefault(bet, {})
    amounts[seat] = command.amount
    standing.chips.setdefault(bet, {})[seat] = Chips(log.moment.wall_ms)


def let_all_stand(standing: Standing, log: Recorder, command: TrayUsed) -> None:
    for entry in command.entries:
        let_stand(standing, log, entry)


def assume(standing: Standing, bet: Bet, seat: int) -> None:
    if chips := standing.chips.get(bet, {}).get(seat):
        chips.moved = True


def follow_chips(standing: Standing, inputs: LiveInputs, log: Recorder) -> None:
    unwatched = inputs.stale.union(inputs.out_of_service)
    for bet, seat, chips in _each(standing):
        was_lifted = inputs.changes.get((seat, bet)) and (seat, bet) not in inputs.covered
        if was_lifted:
            chips.seen_ms = log.moment.wall_ms
        chips.moved |= bool(was_lifted) or (seat, bet) in unwatched


def start_waiting(standing: Standing, log: Recorder) -> None:
    """A spot that is empty in a round is still its player's, so the wait begins as that ends."""
    for _, _, chips in _each(standing):
        chips.seen_ms = log.moment.wall_ms


def _waits(
    standing: Standing, rounds: Rounds, inputs: LiveInputs, log: Recorder
) -> dict[tuple[Bet, int], int]:
    """How long each amount has until it is noted again, or with its spot empty until it lapses."""
    if not standing.chips or (rounds.current is not None and rounds.current.played is None):
        return {}
    on_felt = inputs.on_felt
    return {
        (bet, seat): (SAVE_SEEN_EVERY_MS if (seat, bet) in on_felt else LAPSES_AFTER_MS)
        - abs(log.moment.wall_ms - chips.seen_ms)  # a clock that stepped back proves nothing
        for bet, seat, chips in _each(standing)
    }


def due_ms(standing: Standing, rounds: Rounds, inputs: LiveInputs, log: Recorder) -> float:
    waits = _waits(standing, rounds, inputs, log).values()
    return log.moment.now_ms + min(waits, default=math.inf)


def one_has_aged(standing: Standing, rounds: Rounds, inputs: LiveInputs, log: Recorder) -> bool:
    return due_ms(standing, rounds, inputs, log) <= log.moment.now_ms


def age(standing: Standing, rounds: Rounds, inputs: LiveInputs, log: Recorder) -> None:
    waits, on_felt = _waits(standing, rounds, inputs, log), inputs.on_felt
    _keep(standing, lambda bet, seat: (seat, bet) in on_felt or waits[bet, seat] > 0)
    for bet, seat, chips in _each(standing):
        if (seat, bet) in on_felt:
            chips.seen_ms = log.moment.wall_ms


def keep_only_played(standing: Standing, round_: Round) -> None:
    _keep(standing, round_.is_staked)


def keep_only_unmoved(standing: Standing) -> None:
    _keep(standing, lambda bet, seat: not standing.chips[bet][seat].moved)


def drop_outside_limits(standing: Standing, game: Game) -> None:
    _keep(standing, lambda bet, seat: allows(game, bet, entered(standing, bet)[seat]))


def clear_all(standing: Standing) -> None:
    standing.antes, standing.amounts, standing.chips = {}, {}, {}


def _keep(standing: Standing, stands: Callable[[Bet, int], bool]) -> None:
    for bet, seat, _ in list(_each(standing)):
        if not stands(bet, seat):
            del entered(standing, bet)[seat], standing.chips[bet][seat]


def antes_vary(game: Game) -> bool:
    return game.rules.fixed_ante is None


def takes_felt_bets(game: Game) -> bool:
    return bool(game.felt_bets)


def deal_needs_antes(game: Game) -> bool:
    """A cap is a sum of money, so a win on an unknown ante could not be worked out."""
    return game.rules.seat_cap is not None and antes_vary(game)


def require_wired_seat(inputs: LiveInputs, command: Entry) -> None:
    if command.seat not in inputs.seats:
        raise RefusedError("no_such_seat", seat=command.seat)


def require_limits(game: Game, command: Entry) -> None:
    if not _is_within_limits(game, command.bet, command.amount):
        raise limits_refusal(game, command.bet)
    require_chips(game, command.amount)


def require_chips(game: Game, amount: Cents | None) -> None:
    if amount is not None and not game.rules.chips_can_make(amount):
        raise RefusedError("not_in_chips", {"amount": amount})


def require_open_amount(game: Game, inputs: LiveInputs, command: TrayUsed) -> None:
    """The tray's amount is still being built, so the limits wait for DEAL."""
    if not _is_within_limits(game, command.bet, None):
        raise limits_refusal(game, command.bet)
    require_chips(game, command.amount)
    for entry in command.entries:
        require_wired_seat(inputs, entry)


def allows(game: Game, bet: Bet, amount: Cents | None) -> bool:
    can_make = amount is None or game.rules.chips_can_make(amount)
    return can_make and _is_within_limits(game, bet, amount)


def _is_within_limits(game: Game, bet: Bet, amount: Cents | None) -> bool:
    """An amount can be unknown only where it is the player's to choose."""
    if (limits := game.limits(bet)) is None:
        return False
    if amount is None:
        return bet != "ante" or antes_vary(game)
    return limits[0] <= amount <= limits[1]


def limits_refusal(game: Game, bet: Bet, seat: int | None = None) -> RefusedError:
    if (limits := game.limits(bet)) is None:
        return RefusedError("not_applicable")
    amounts = {"low": limits[0], "high": limits[1]}
    if seat is None:
        return RefusedError(f"{bet}_limits", amounts)
    return RefusedError("seat_outside_limits", amounts, seat=seat)
