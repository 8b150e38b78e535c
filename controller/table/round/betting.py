"""Between rounds: locking bets, reopening them, and taking up new rules."""

from collections.abc import Collection

from msgspec.structs import replace

from controller.bets.arithmetic import SIDE_BETS, current_version
from controller.bets.wagers import Wager
from controller.locales import Message
from controller.money import Cents
from controller.names import Bet, SideBetName
from controller.settings.model import Controls, Game, Rules, Settings
from controller.table.alarms import Alarms
from controller.table.events import Actor, RefusedError
from controller.table.inputs import LiveInputs
from controller.table.meters import Meters
from controller.table.recorder import Recorder
from controller.table.records import BetsLocked, BetsReturned, BettingReopened, RulesAdopted
from controller.table.round import accounts, amounts, lifecycle
from controller.table.state import Round, Standing, TableState


def side_bets(
    state: TableState, inputs: LiveInputs, meters: Meters, seat: int
) -> tuple[SideBetName, ...]:
    """The side bets that DEAL would lock. A pool that is out of reach takes no new jackpot bet.

    A new config's spots are wired before its rules start, and take no bets until they do.
    """
    return tuple(
        bet
        for bet in SIDE_BETS
        if (seat, bet) in state.standing.carried_bets
        or (
            (seat, bet) in inputs.covered
            and bet in state.game.spots
            and (bet != "jackpot" or meters.in_reach)
        )
    )


def is_approved(controls: Controls, software_digest: str) -> bool:
    return controls.approved_software in (None, software_digest)


def require_approved_software(controls: Controls, software_digest: str) -> None:
    if not is_approved(controls, software_digest):
        raise RefusedError("unapproved_software")


def require_key_off(inputs: LiveInputs) -> None:
    if inputs.key_on:
        raise RefusedError("key_blocks_deal")


def require_reshuffle(alarms: Alarms) -> None:
    if alarms.named("early_card"):
        raise RefusedError("reshuffle_first")


def require_shoe(inputs: LiveInputs, manual: bool) -> None:
    if not (inputs.shoe_up or manual):
        raise RefusedError("shoe_is_lost")


def require_sensors(inputs: LiveInputs) -> None:
    _refuse_any("stale_seat", inputs.stale_seats)


def require_antes_for_carried_bets(standing: Standing, inputs: LiveInputs) -> None:
    carried = {seat for seat, _ in standing.carried_bets}
    _refuse_any("swept_no_ante", carried - inputs.seats_covering("ante"))


def require_antes_for_side_bets(inputs: LiveInputs) -> None:
    for bet in SIDE_BETS:
        _refuse_any(f"{bet}_no_ante", inputs.seats_covering(bet) - inputs.seats_covering("ante"))


def blind_seats(game: Game, inputs: LiveInputs) -> set[int]:
    """The seats whose raises DEAL would take as made."""
    if not game.rules.blind_hands:
        return set()
    return inputs.seats_covering("raise") & inputs.seats_covering("ante")


def require_no_raise(game: Game, inputs: LiveInputs) -> None:
    _refuse_any("raise_covered", inputs.seats_covering("raise") - blind_seats(game, inputs))


def require_an_ante(inputs: LiveInputs) -> None:
    if not inputs.seats_covering("ante"):
        raise RefusedError("no_ante")


def require_known_antes(standing: Standing, game: Game, inputs: LiveInputs) -> None:
    if amounts.deal_needs_antes(game):
        _refuse_any("enter_ante", inputs.seats_covering("ante") - standing.antes.keys())


def unfinished_stakes(standing: Standing, game: Game, inputs: LiveInputs) -> list[tuple[int, Bet]]:
    """The bets that DEAL would lock at an amount outside the limits."""
    return [
        (seat, bet)
        for seat in sorted(inputs.seats_covering("ante"))
        for bet in amounts.outside_limits(standing, game, seat)
        if (seat, bet) in inputs.covered
    ]


def require_stakes_within_limits(standing: Standing, game: Game, inputs: LiveInputs) -> None:
    for seat, bet in unfinished_stakes(standing, game, inputs):
        raise amounts.limits_refusal(game, bet, seat)


def refuse_new_bets() -> None:
    raise RefusedError("bets_are_locked")


def _refuse_any(code: str, seats: Collection[int]) -> None:
    if seats:
        raise RefusedError(code, seat=min(seats))


def lock_bets(
    state: TableState,
    inputs: LiveInputs,
    meters: Meters,
    log: Recorder,
    controls: Controls,
    manual: bool,
) -> None:
    standing, wagers = state.standing, {}
    for seat in sorted(inputs.seats_covering("ante")):
        bets, entered = side_bets(state, inputs, meters, seat), amounts.side_amounts(standing, seat)
        assumed = amounts.assumed(standing, state.game, seat)
        wagers[seat] = Wager(
            amounts.ante(standing, state.game, seat),
            bets,
            amounts={bet: amount for bet, amount in entered.items() if bet in bets},
            assumed=tuple(bet for bet in assumed if bet in ("ante", *bets)),
        )
    round_ = Round(
        number=state.rounds.finished + 1,
        id=log.new_id(),
        rules=state.rules,
        arithmetic=current_version(),
        game=state.game,
        linked=meters.linked,
        started_ms=log.moment.wall_ms,
        wagers=wagers,
        accounts=accounts.open_accounts(wagers),
        covered=sorted(inputs.covered),
        blind=sorted(blind_seats(state.game, inputs)),
        manual=manual,
        supervisor_from=controls.supervisor_from,
        second_approver_from=controls.second_approver_from,
    )
    lifecycle.begin_round(state.rounds, round_)
    standing.carried_bets = []
    bettors = {
        bet: seats
        for bet in SIDE_BETS
        if (seats := tuple(seat for seat in wagers if round_.is_staked(bet, seat)))
    }
    log.record(BetsLocked(tuple(wagers), bettors.pop("jackpot", ()), bettors=bettors))
    log.note("deal")
    for seat in round_.blind:
        log.note("blind", seat)
    log.play("locked")


def require_no_card_out(round_: Round) -> None:
    if round_.deal.cards:
        raise RefusedError("cards_are_out")


def carry_swept_bets(standing: Standing, round_: Round, inputs: LiveInputs, log: Recorder) -> None:
    # An unseen or stale spot may have been swept too, and a paid bet must not be lost.
    standing.carried_bets = [
        (seat, bet)
        for seat, wager in round_.wagers.items()
        for bet in wager.side_bets
        if SIDE_BETS[bet].swept and (seat, bet) not in inputs.on_felt
    ]
    log.record(BettingReopened(tuple(seat for seat, _ in standing.carried_bets)))


def bets_are_carried(standing: Standing) -> bool:
    return bool(standing.carried_bets)


def require_no_carried_bets(standing: Standing) -> None:
    if standing.carried_bets:
        raise RefusedError("swept_bets_stand")


def return_carried_bets(
    standing: Standing, inputs: LiveInputs, log: Recorder, actor: Actor
) -> None:
    """Give back the swept bets of seats that have left, or if none has, all of them."""
    carried = {seat for seat, _ in standing.carried_bets}
    seats = sorted(carried - inputs.seats_covering("ante") or carried)
    standing.carried_bets = [bet for bet in standing.carried_bets if bet[0] not in seats]
    log.record(BetsReturned(tuple(seats), actor.by))
    log.remark = Message("notice.return_swept", {"seats": " ".join(map(str, seats))})


def new_rules_can_start(state: TableState, settings: Settings) -> bool:
    """A changed config waits until nothing staked under the old one is in play."""
    return not state.standing.carried_bets and state.game != _wanted_game(state, settings)


def _wanted_game(state: TableState, settings: Settings) -> Game:
    game = settings.game
    if (limits := _allowed_limits(state, game.rules)) is None:
        return game
    return replace(game, rules=replace(game.rules, ante_min=limits[0], ante_max=limits[1]))


def _allowed_limits(state: TableState, house: Rules) -> tuple[Cents, Cents] | None:
    """A supervisor's limits end for good once the config does not allow them."""
    if state.ante_limits is None or house.fixed_ante:
        return None
    low, high = state.ante_limits
    can_make = house.chips_can_make(low) and house.chips_can_make(high)
    is_within = house.ante_min <= low <= high <= house.ante_max
    return state.ante_limits if can_make and is_within else None


def adopt_rules(state: TableState, settings: Settings, meters: Meters, log: Recorder) -> None:
    state.ante_limits = _allowed_limits(state, settings.game.rules)
    was, state.game, state.rules = state.game, _wanted_game(state, settings), state.rules + 1
    amounts.drop_outside_limits(state.standing, state.game)
    log.record(RulesAdopted(state.rules, state.game))
    meters.change_rules(was.jackpot, state.game.jackpot)
