"""A void round's list of what to put back. It stays open until the dealer has confirmed it all."""

from controller.settings.model import Controls
from controller.table.events import Actor, AnteEntered, PutBack, RefusedError
from controller.table.inputs import LiveInputs
from controller.table.meters import Meters
from controller.table.recorder import Recorder
from controller.table.round import accounts, antes, lifecycle, showdown
from controller.table.round.amounts import Entry
from controller.table.state import Round, Rounds, TableState


def is_open(rounds: Rounds) -> bool:
    return rounds.last is not None and accounts.has_put_back(rounds.last)


def _voided(rounds: Rounds) -> Round:
    assert rounds.last is not None
    return rounds.last


def require_confirmed(rounds: Rounds) -> None:
    if is_open(rounds):
        raise RefusedError("put_back_first")


def require_listed_lines(rounds: Rounds, command: PutBack) -> None:
    round_ = _voided(rounds)
    if not round_.accounts.put_back < command.lines <= len(accounts.put_back_lines(round_)):
        raise RefusedError("not_applicable")


def confirm(rounds: Rounds, command: PutBack) -> None:
    accounts.confirm_put_back(_voided(rounds), command.lines)


def leave_page(rounds: Rounds) -> None:
    """The display turns back to a page that is done, so the one that was up is in doubt."""
    if rounds.last is not None:
        accounts.display(rounds.last, None)


def antes_vary(rounds: Rounds) -> bool:
    return antes.amounts_vary(_voided(rounds))


def has_felt_bets(rounds: Rounds) -> bool:
    return antes.has_felt_bets(_voided(rounds))


def is_corrected_by(rounds: Rounds, command: AnteEntered) -> bool:
    """An amount that names no round is for the next one, unless it would change this list."""
    round_, bet, seat = _voided(rounds), command.bet, command.seat
    if command.round is not None or not round_.is_staked(bet, seat):
        return command.round == round_.number
    differs = command.amount != round_.wagers[seat].stake(bet)
    return differs and accounts.may_have_taken(round_, bet, seat)


def require_possible_stake(rounds: Rounds, command: Entry) -> None:
    antes.require_possible_stake(_voided(rounds), command)


def require_authority(
    controls: Controls, rounds: Rounds, actor: Actor, command: AnteEntered
) -> None:
    antes.require_authority(controls, _voided(rounds), actor, command)


def correct_amount(
    state: TableState,
    inputs: LiveInputs,
    meters: Meters,
    log: Recorder,
    actor: Actor,
    command: Entry,
) -> None:
    rounds, round_ = state.rounds, _voided(state.rounds)
    assert round_.played is not None
    listed, was = accounts.put_back_lines(round_), round_.wagers[command.seat].stake(command.bet)
    antes.let_correction_stand(state.standing, state.game, rounds, round_, inputs, log, command)
    antes.correct(round_, log, actor, command)
    if command.amount != was:
        round_.result = showdown.play(round_)
        accounts.revise_put_back(round_, listed)
        lifecycle.publish(state, round_, meters, log, round_.played.void_reason)
