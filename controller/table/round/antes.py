"""The amounts that the dealer enters, since a sensor reports only presence."""

from collections.abc import Collection

from controller.bets.main_game import worth
from controller.bets.results import LateAnte
from controller.money import Cents
from controller.settings.model import Controls, Game, Rules
from controller.table.actions import CorrectAnte
from controller.table.events import Actor, AnteEntered, RefusedError
from controller.table.inputs import LiveInputs
from controller.table.recorder import Recorder
from controller.table.records import AnteCorrected
from controller.table.round import hands
from controller.table.state import Round, Rounds, Standing


def standing_ante(standing: Standing, rules: Rules, seat: int) -> Cents | None:
    return rules.fixed_ante or standing.antes.get(seat)


def keep_only(standing: Standing, seats: Collection[int]) -> None:
    standing.antes = {seat: ante for seat, ante in standing.antes.items() if seat in seats}


def drop_outside_limits(standing: Standing, rules: Rules) -> None:
    keep_only(standing, [seat for seat, ante in standing.antes.items() if _allows(rules, ante)])


def clear_all(standing: Standing) -> None:
    keep_only(standing, ())


def amounts_vary(round_: Round) -> bool:
    return round_.game.rules.fixed_ante is None


def seat_is_in_play(round_: Round, command: AnteEntered) -> bool:
    """The dealer's entry reaches a round in progress, but never one that has ended."""
    return round_.played is None and command.seat in round_.wagers


def require_same_round(rounds: Rounds, command: AnteEntered) -> None:
    round_ = rounds.current
    in_play = round_.number if round_ is not None and round_.played is None else None
    if command.round not in (None, in_play):
        raise RefusedError("round_is_over")


def require_wired_seat(inputs: LiveInputs, command: AnteEntered) -> None:
    if command.seat not in inputs.seats:
        raise RefusedError("no_such_seat", seat=command.seat)


def require_table_limits(game: Game, command: AnteEntered) -> None:
    _require_limits(game.rules, command.amount)


def require_round_limits(round_: Round, command: AnteEntered | CorrectAnte) -> None:
    _require_limits(round_.game.rules, command.amount)


def require_authority(
    controls: Controls, round_: Round, actor: Actor, command: AnteEntered
) -> None:
    """Once the first card is out, the player may have seen the hand."""
    changes = command.amount != round_.wagers[command.seat].ante
    if changes and hands.cards_drawn(round_) and controls.late_amounts == "key":
        actor.require_key()


def let_stand(standing: Standing, command: AnteEntered | CorrectAnte) -> None:
    if command.amount is None:
        standing.antes.pop(command.seat, None)
    else:
        standing.antes[command.seat] = command.amount


def let_correction_stand(
    standing: Standing,
    game: Game,
    rounds: Rounds,
    round_: Round,
    command: AnteEntered | CorrectAnte,
) -> None:
    """A corrected ante stands for the next round, unless a later one has been entered since."""
    stands = standing.antes.get(command.seat)
    is_latest = round_.number >= rounds.finished and stands == round_.wagers[command.seat].ante
    if round_.played is None or (is_latest and _allows(game.rules, command.amount)):
        let_stand(standing, command)


def correct(round_: Round, log: Recorder, actor: Actor, command: AnteEntered | CorrectAnte) -> None:
    seat, amount, wager = command.seat, command.amount, round_.wagers[command.seat]
    if amount == wager.ante:
        return
    late = hands.cards_drawn(round_) > 0
    nets = (_net_on(round_, seat, ante) for ante in (wager.ante, amount))
    log.record(AnteCorrected(seat, wager.ante, amount, late, actor.by, *nets))
    log.note("ante", seat, "unknown" if amount is None else round_.game.currency.text(amount))
    if late and wager.late is None:
        wager.late = LateAnte(wager.ante)
    wager.ante = amount


def _net_on(round_: Round, seat: int, ante: Cents | None) -> Cents | None:
    if round_.result is None or ante is None:
        return None
    return worth(round_.result.seats[seat].net_antes, ante, round_.game.rules)


def _limits(rules: Rules) -> tuple[Cents, Cents]:
    return rules.fixed_ante or rules.ante_min, rules.fixed_ante or rules.ante_max


def _allows(rules: Rules, amount: Cents | None) -> bool:
    low, high = _limits(rules)
    return rules.fixed_ante is None if amount is None else low <= amount <= high


def _require_limits(rules: Rules, amount: Cents | None) -> None:
    if not _allows(rules, amount):
        low, high = _limits(rules)
        raise RefusedError("ante_limits", {"low": low, "high": high})
