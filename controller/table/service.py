"""What a supervisor does between rounds."""

from typing import Literal

from controller.jackpot.claims import Adjustment
from controller.jackpot.ledger import Entry
from controller.jackpot.meter import lowest_meter, post_adjustment
from controller.money import MAX_AMOUNT, MILLION, whole_cents
from controller.names import SPOTS
from controller.table import actions as act
from controller.table import alarms, ending, pricing, words
from controller.table.core import Actor, Core
from controller.table.records import MeterRead, Posted
from controller.table.state import Menu
from controller.table.voice import RefusedError


def amend_last_round(core: Core, _action: act.AmendLastRound, _actor: Actor) -> None:
    state = core.state
    assert state.last is not None
    last = next((each for each in state.open_rounds if each.id == state.last.id), state.last)
    if last.claim is not None and last.claim.stakes.winners and not core.senses.pool_up:
        raise RefusedError(words.POOL_IS_DOWN)  # its prizes could not be priced again
    ending.take_up(core, last)
    core.fire("amend")


def adjust_meter(core: Core, action: act.AdjustMeter, actor: Actor) -> None:
    state, rules = core.state, core.state.game.jackpot
    if core.meter is None:
        raise RefusedError(words.POOL_IS_DOWN)
    if state.outbox:
        raise RefusedError(words.POOL_IS_OWED)
    low = rules.seed if state.linked else whole_cents(lowest_meter(state.pool, rules))
    high = rules.cap or MAX_AMOUNT
    if not low <= action.meter <= high:
        raise RefusedError(words.METER_LIMITS, low=core.say.money(low), high=core.say.money(high))

    change = (action.meter - core.meter) * MILLION
    if state.linked:
        pricing.send(core, Adjustment(core.new_id(), change, 0, action.reason, actor.by))
    else:
        entries, state.pool = post_adjustment(state.pool, rules, change)
        core.record(Posted("adjustment", entries, state.pool))


def set_service(core: Core, action: act.SetService, _actor: Actor) -> None:
    if action.seat not in core.settings.wiring.seats:
        raise RefusedError(words.NO_SUCH_SEAT, seat=action.seat)
    round_ = core.state.round
    if round_ and action.seat in round_.seats and not (action.jackpot_only or action.in_service):
        raise RefusedError(words.SEAT_IN_PLAY, seat=action.seat)  # it would read as a fold
    places = {(action.seat, spot) for spot in SPOTS if spot == "jackpot" or not action.jackpot_only}
    out = set(core.state.out_of_service)
    core.state.out_of_service = sorted(out - places if action.in_service else out | places)


def check_lamps(core: Core, _action: act.CheckLamps, _actor: Actor) -> None:
    core.state.menu = Menu(lamp_test=True)
    core.sound("jackpot")


def check_deck(core: Core, _action: act.CheckDeck, _actor: Actor) -> None:
    core.state.menu = Menu(checked=[])


def change_dealer(core: Core, action: act.ChangeDealer, _actor: Actor) -> None:
    core.state.dealer_name = action.name


def change_deck(_core: Core, _action: act.ChangeDeck, _actor: Actor) -> None:
    """The record of the action is all there is to it."""


def close_table(core: Core, _action: act.CloseTable, actor: Actor) -> None:
    _require_no_swept_bets(core)
    core.state.closed = True
    core.state.review = None
    core.state.antes = {}
    alarms.clear(core, alarms.active(core, "early_card"), actor.by)
    read_meter(core, "close", actor)


def open_table(core: Core, _action: act.OpenTable, actor: Actor) -> None:
    core.state.closed = False
    read_meter(core, "open", actor)


def read_meter(core: Core, occasion: Literal["open", "close", "restore"], actor: Actor) -> None:
    core.record(MeterRead(occasion, core.meter, core.state.totals, actor.by))
    if core.meter is not None:
        core.tell(core.say(words.METER, amount=core.say.money(core.meter)))


def join_pool(core: Core, _action: act.JoinPool, actor: Actor) -> None:
    """The players' money goes to the pool. The seed was the house's, and goes back to it."""
    state, own = core.state, core.state.pool
    _require_no_swept_bets(core)
    if not core.senses.pool_up:
        raise RefusedError(words.POOL_IS_DOWN)
    _post(core, "join", Entry("adjustment", -own.meter, -own.reserve))
    state.linked = True
    state.joins += 1
    growth = max(0, own.meter - lowest_meter(own, state.game.jackpot))
    # A backup from before the join makes this key again, so the money moves only once.
    key = f"join-{state.joins}"
    pricing.send(core, Adjustment(key, growth, own.reserve, "joined the pool", actor.by))


def leave_pool(core: Core, _action: act.LeavePool, _actor: Actor) -> None:
    state = core.state
    _require_no_swept_bets(core)
    if state.outbox or state.open_rounds:
        raise RefusedError(words.POOL_IS_OWED)
    seed = state.game.jackpot.seed * MILLION
    state.pool = state.pool.with_floor(seed)
    _post(core, "leave", Entry("top_up", seed))
    state.linked = False


def _post(core: Core, cause: Literal["join", "leave"], entry: Entry) -> None:
    state = core.state
    state.pool = state.pool.post([entry])
    core.record(Posted(cause, (entry,), state.pool))
    # Its jackpot is no longer this table's to work out again.
    state.last = None
    state.review = None


def _require_no_swept_bets(core: Core) -> None:
    if core.state.kept:
        raise RefusedError(words.SWEPT_BETS_STAND)
