"""Between rounds: locking bets, reopening them, and taking up new rules."""

from controller.names import Spot
from controller.table import alarms, words
from controller.table.core import Actor, Core
from controller.table.records import BetsLocked, BetsReturned, BettingReopened, RulesAdopted
from controller.table.state import Round, Seat
from controller.table.voice import RefusedError


def seats_covering(core: Core, spot: Spot) -> set[int]:
    return {seat for seat, covered in core.covered if covered == spot}


def jackpot_bets(core: Core) -> set[int]:
    """The jackpot bets that DEAL would lock. A pool that is out of reach takes no new ones."""
    placed = set() if core.meter is None else seats_covering(core, "jackpot")
    return placed.union(core.state.kept)


def ante_of(core: Core, seat: int) -> int | None:
    return core.state.game.rules.fixed_ante or core.state.antes.get(seat)


def why_not_deal(core: Core) -> RefusedError | None:
    antes = seats_covering(core, "ante")
    if core.senses.key_on:
        return RefusedError(words.KEY_BLOCKS_DEAL)
    if alarms.active(core, "early_card"):
        return RefusedError(words.RESHUFFLE_FIRST)
    if not core.senses.shoe_up:
        return RefusedError(words.SHOE_IS_LOST)
    for seats, phrase in (
        ({seat for seat, _ in core.stale}, words.STALE_SEAT),
        (set(core.state.kept) - antes, words.SWEPT_NO_ANTE),
        (seats_covering(core, "jackpot") - antes, words.JACKPOT_NO_ANTE),
        (seats_covering(core, "raise"), words.RAISE_COVERED),
    ):
        if seats:
            return RefusedError(phrase, seat=min(seats))
    return None if antes else RefusedError(words.NO_ANTE)


def deal(core: Core, _actor: Actor) -> None:
    if refusal := why_not_deal(core):
        raise refusal
    state = core.state
    seats = sorted(seats_covering(core, "ante"))
    jackpot = jackpot_bets(core)
    state.round = Round(
        number=state.rounds + 1,
        id=core.new_id(),
        rules=state.rules,
        game=state.game,
        linked=state.linked,
        started_ms=core.moment.wall_ms,
        seats={seat: Seat(ante_of(core, seat), seat in jackpot) for seat in seats},
        covered=sorted(core.covered),
    )
    state.kept = []
    state.review = None
    core.record(BetsLocked(tuple(seats), tuple(sorted(jackpot))))
    core.note("deal")
    core.sound("locked")
    core.fire("deal")


def reopen(core: Core, _actor: Actor) -> None:
    round_ = core.round
    if round_.cards:
        raise RefusedError(words.CARDS_ARE_OUT)
    # An unseen or stale spot may have been swept too, and a paid bet must not be lost.
    on_felt = core.covered - core.stale
    core.state.kept = [
        number
        for number, seat in round_.seats.items()
        if seat.jackpot and (number, "jackpot") not in on_felt
    ]
    alarms.clear(core, alarms.active(core, "bet_removed"))
    core.record(BettingReopened(tuple(core.state.kept)))
    core.state.round = None
    core.fire("reopen_betting")


def return_swept_bets(core: Core, actor: Actor) -> None:
    """Give back the swept bets of seats that have left, or if none has, all of them."""
    state = core.state
    antes = seats_covering(core, "ante")
    seats = [seat for seat in state.kept if seat not in antes] or state.kept
    state.kept = [seat for seat in state.kept if seat not in seats]
    core.record(BetsReturned(tuple(seats), actor.by))
    core.tell(core.say(words.RETURN_SWEPT, seats=" ".join(map(str, seats))))


def adopt_rules(core: Core) -> None:
    """Take up a changed config, once nothing staked under the old one is in play."""
    state, game = core.state, core.settings.game
    if state.round is not None or state.kept or state.game is game:
        return
    if state.game != game:
        state.rules += 1
        rules = game.rules
        state.antes = {
            seat: ante
            for seat, ante in state.antes.items()
            if rules.fixed_ante is None and rules.ante_min <= ante <= rules.ante_max
        }
        core.record(RulesAdopted(state.rules, game))
    state.game = game
