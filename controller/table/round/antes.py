"""The amounts that the dealer enters, since a sensor reports only presence.

A side bet that stays on the felt is entered, and stands, just as an ante does.
"""

from collections.abc import Callable

from controller.bets.arithmetic import SIDE_BETS
from controller.bets.main_game import net_on
from controller.bets.results import LateAnte
from controller.money import Cents
from controller.names import Bet, SideBetName
from controller.settings.model import Controls, Game
from controller.table.actions import CorrectAnte, CorrectBonus, EnterAnte
from controller.table.events import Actor, AnteEntered, RefusedError
from controller.table.inputs import LiveInputs
from controller.table.recorder import Recorder
from controller.table.records import AnteCorrected
from controller.table.round import hands
from controller.table.state import Round, Rounds, Standing

_Entry = AnteEntered | CorrectAnte | CorrectBonus | EnterAnte


def standing_ante(standing: Standing, game: Game, seat: int) -> Cents | None:
    return game.rules.fixed_ante or standing.antes.get(seat)


def standing_amounts(standing: Standing, seat: int) -> dict[SideBetName, Cents]:
    return {bet: amounts[seat] for bet, amounts in standing.amounts.items() if seat in amounts}


def keep_only_played(standing: Standing, round_: Round) -> None:
    _keep(standing, lambda bet, seat, _: _is_staked(round_, bet, seat))


def drop_outside_limits(standing: Standing, game: Game) -> None:
    _keep(standing, lambda bet, _, amount: _allows(game, bet, amount))


def clear_all(standing: Standing) -> None:
    standing.antes, standing.amounts = {}, {}


def _keep(standing: Standing, stands: Callable[[Bet, int, Cents], bool]) -> None:
    def kept(bet: Bet, amounts: dict[int, Cents]) -> dict[int, Cents]:
        return {seat: amount for seat, amount in amounts.items() if stands(bet, seat, amount)}

    standing.antes = kept("ante", standing.antes)
    standing.amounts = {bet: kept(bet, amounts) for bet, amounts in standing.amounts.items()}


def _standing(standing: Standing, bet: Bet) -> dict[int, Cents]:
    return standing.antes if bet == "ante" else standing.amounts.setdefault(bet, {})


def _is_staked(round_: Round, bet: Bet, seat: int) -> bool:
    return seat in round_.wagers and bet in ("ante", *round_.wagers[seat].side_bets)


def amounts_vary(round_: Round) -> bool:
    return round_.game.rules.fixed_ante is None


def has_bonus_bets(round_: Round) -> bool:
    """A void hand's counts, since one that was taken goes back at the amount entered."""
    return any("bonus" in wager.side_bets for wager in round_.wagers.values())


def deal_needs_antes(game: Game) -> bool:
    """A cap on the round is shared out in money, so one unknown ante would spoil every seat."""
    return game.rules.max_round_payout is not None and game.rules.fixed_ante is None


def seat_is_in_play(round_: Round, command: AnteEntered) -> bool:
    """The dealer's entry reaches a round in progress, but never one that has ended."""
    return round_.played is None and _is_staked(round_, command.bet, command.seat)


def require_same_round(rounds: Rounds, command: AnteEntered) -> None:
    round_ = rounds.current
    in_play = round_.number if round_ is not None and round_.played is None else None
    if command.round not in (None, in_play):
        raise RefusedError("round_is_over")


def require_wired_seat(inputs: LiveInputs, command: _Entry) -> None:
    if command.seat not in inputs.seats:
        raise RefusedError("no_such_seat", seat=command.seat)


def require_staked(round_: Round, command: _Entry) -> None:
    if not _is_staked(round_, command.bet, command.seat):
        raise RefusedError("no_such_seat", seat=command.seat)


def require_table_limits(game: Game, command: _Entry) -> None:
    bet = command.bet
    if _limits(game, bet) is None:
        raise RefusedError("not_applicable")
    if not _allows(game, bet, command.amount):
        raise _outside_limits(game, bet)


def require_round_limits(round_: Round, command: _Entry) -> None:
    require_table_limits(round_.game, command)
    if command.amount is None and command.bet == "ante" and deal_needs_antes(round_.game):
        raise _outside_limits(round_.game, command.bet)


def require_authority(
    controls: Controls, round_: Round, actor: Actor, command: AnteEntered
) -> None:
    """Once the first card is out, the player may have seen the hand."""
    changes = command.amount != round_.wagers[command.seat].stake(command.bet)
    if changes and hands.cards_are_out(round_) and controls.late_amounts == "key":
        actor.require_key()


def let_stand(standing: Standing, command: _Entry) -> None:
    if command.amount is None:
        _standing(standing, command.bet).pop(command.seat, None)
    else:
        _standing(standing, command.bet)[command.seat] = command.amount


def let_correction_stand(
    standing: Standing, game: Game, rounds: Rounds, round_: Round, command: _Entry
) -> None:
    """A corrected amount stands for the next round, unless a later one has been entered since."""
    bet, seat = command.bet, command.seat
    is_same = _standing(standing, bet).get(seat) == round_.wagers[seat].stake(bet)
    is_latest = round_.number >= rounds.finished and is_same
    if round_.played is None or (is_latest and _allows(game, bet, command.amount)):
        let_stand(standing, command)


def correct(round_: Round, log: Recorder, actor: Actor, command: _Entry) -> None:
    bet, seat, amount = command.bet, command.seat, command.amount
    wager, late = round_.wagers[seat], hands.cards_are_out(round_)
    if amount == (was := wager.stake(bet)):
        return
    net_was, net_now = (_net_on(round_, bet, seat, each) for each in (was, amount))
    log.record(AnteCorrected(seat, was, amount, late, actor.by, net_was, net_now, bet))
    entered = "unknown" if amount is None else round_.game.currency.text(amount)
    log.note("ante" if bet == "ante" else "bonus", seat, entered)
    if late:
        wager.late.setdefault(bet, LateAnte(was))
    if bet == "ante":
        wager.ante = amount
    else:  # an order on display shares the old amounts, so they are replaced
        others: dict[SideBetName, Cents] = {
            each: stake for each, stake in wager.amounts.items() if each != bet
        }
        wager.amounts = others if amount is None else {**others, bet: amount}


def _net_on(round_: Round, bet: Bet, seat: int, amount: Cents | None) -> Cents | None:
    if round_.result is None or amount is None or round_.manual:
        return None
    if bet == "ante":
        return net_on(round_.game.rules, round_.result.seats, seat, amount)
    return Cents(amount * round_.result.seats[seat].side_results[bet].net_stakes)


def _limits(game: Game, bet: Bet) -> tuple[Cents, Cents] | None:
    """None for a bet that is not entered at this table."""
    rules = game.rules
    if bet == "ante":
        return rules.fixed_ante or rules.ante_min, rules.fixed_ante or rules.ante_max
    is_entered = bet in game.spots and not SIDE_BETS[bet].swept
    return SIDE_BETS[bet].limits(game) if is_entered else None


def _allows(game: Game, bet: Bet, amount: Cents | None) -> bool:
    if amount is None:
        return bet != "ante" or game.rules.fixed_ante is None
    limits = _limits(game, bet)
    return limits is not None and limits[0] <= amount <= limits[1]


def _outside_limits(game: Game, bet: Bet) -> RefusedError:
    limits = _limits(game, bet)
    assert limits is not None
    return RefusedError(f"{bet}_limits", {"low": limits[0], "high": limits[1]})
