"""Correcting the amounts of a round that has been locked: an ante, or a side bet on the felt."""

from controller.bets.main_game import net_on
from controller.bets.results import LateAnte
from controller.felt_bets import FELT_BETS
from controller.money import Cents
from controller.names import Bet, SideBetName
from controller.settings.model import Controls, Game
from controller.table.events import Actor, AnteEntered, RefusedError
from controller.table.inputs import LiveInputs
from controller.table.recorder import Recorder
from controller.table.records import AnteCorrected
from controller.table.round import amounts, hands
from controller.table.round.amounts import Entry
from controller.table.state import Round, Rounds, Standing


def amounts_vary(round_: Round) -> bool:
    return amounts.antes_vary(round_.game)


def has_felt_bets(round_: Round) -> bool:
    """A void hand's counts, since one that was taken goes back at the amount entered."""
    return any(bet in FELT_BETS for wager in round_.wagers.values() for bet in wager.side_bets)


def seat_is_in_play(round_: Round, command: AnteEntered) -> bool:
    """The dealer's entry reaches a round in progress, but never one that has ended."""
    return round_.played is None and round_.is_staked(command.bet, command.seat)


def require_same_round(rounds: Rounds, command: AnteEntered) -> None:
    round_ = rounds.current
    in_play = round_.number if round_ is not None and round_.played is None else None
    if command.round not in (None, in_play):
        raise RefusedError("round_is_over")


def require_possible_stake(round_: Round, command: Entry) -> None:
    if not round_.is_staked(command.bet, command.seat):
        raise RefusedError("no_such_seat", seat=command.seat)
    amounts.require_limits(round_.game, command)
    if command.amount is None and command.bet == "ante" and amounts.deal_needs_antes(round_.game):
        raise amounts.limits_refusal(round_.game, command.bet)


def require_authority(
    controls: Controls, round_: Round, actor: Actor, command: AnteEntered
) -> None:
    """Once the first card is out, the player may have seen the hand."""
    changes = command.amount != round_.wagers[command.seat].stake(command.bet)
    if changes and hands.cards_are_out(round_) and controls.late_amounts == "key":
        actor.require_supervisor()


def let_correction_stand(
    standing: Standing,
    game: Game,
    rounds: Rounds,
    round_: Round,
    inputs: LiveInputs,
    log: Recorder,
    command: Entry,
) -> None:
    """A corrected amount stands for the next round, unless a later one has been entered since."""
    bet, seat = command.bet, command.seat
    is_same = amounts.entered(standing, bet).get(seat) == round_.wagers[seat].stake(bet)
    is_latest = round_.number >= rounds.finished and is_same
    if round_.played is None or (is_latest and amounts.allows(game, bet, command.amount)):
        amounts.let_stand(standing, log, command)
        if round_.played is not None or (seat, bet) not in inputs.on_felt:
            amounts.assume(standing, bet, seat)  # the chips that it was for have gone


def correct(round_: Round, log: Recorder, actor: Actor, command: Entry) -> None:
    bet, seat, amount = command.bet, command.seat, command.amount
    wager, late = round_.wagers[seat], hands.cards_are_out(round_)
    wager.assumed = tuple(each for each in wager.assumed if each != bet)
    if amount == (was := wager.stake(bet)):
        return
    net_was, net_now = (_net_on(round_, bet, seat, each) for each in (was, amount))
    log.record(AnteCorrected(seat, was, amount, late, actor.by, net_was, net_now, bet), round_)
    entered = "unknown" if amount is None else round_.game.currency.text(amount)
    log.note(bet, seat, entered)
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
