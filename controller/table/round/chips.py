"""Chips coming and going between DEAL and REVEAL."""

from typing import Final

from controller.bets.arithmetic import SIDE_BETS
from controller.names import Place
from controller.table.inputs import LiveInputs
from controller.table.recorder import Recorder
from controller.table.round import accounts
from controller.table.state import Alarm, Round
from controller.table.supervision.alarms import Alarms

RAISE_STANDS_AFTER_MS: Final = 2000


def follow_in_dealing(round_: Round, inputs: LiveInputs, alarms: Alarms, log: Recorder) -> None:
    for (seat, spot), watched in _follow(round_, inputs, alarms, log):
        must_stay = spot == "ante" or _is_felt_bet(round_, (seat, spot))
        if must_stay and watched and _was_lifted(round_, (seat, spot)):
            alarms.raise_(Alarm("bet_removed", seat, spot=spot), spot)


def follow_in_deciding(round_: Round, inputs: LiveInputs, alarms: Alarms, log: Recorder) -> None:
    for (seat, spot), watched in _follow(round_, inputs, alarms, log):
        if not watched:
            alarms.raise_(Alarm("power_lost", holds=True), "a bet changed during the restart")
        elif spot == "raise" and _was_lifted(round_, (seat, spot)):
            # A raise that was down before a restart has stood long enough.
            down_ms = log.moment.now_ms - inputs.raise_down_ms.get(seat, float("-inf"))
            if down_ms >= RAISE_STANDS_AFTER_MS:
                alarms.raise_(Alarm("bet_removed", seat, spot=spot), spot)
        elif _is_felt_bet(round_, (seat, spot)) and _was_lifted(round_, (seat, spot)):
            alarms.raise_(Alarm("bet_removed", seat, spot=spot), spot)


def _is_felt_bet(round_: Round, place: Place) -> bool:
    """Whether this is a locked side bet that stays on its spot until it is settled."""
    seat, spot = place
    return any(bet == spot and not SIDE_BETS[bet].swept for bet in round_.wagers[seat].side_bets)


def see_folds(round_: Round, inputs: LiveInputs) -> None:
    """An ante that is seen to go, with no raise beside it, has been taken."""
    for (seat, spot), watched in inputs.changes.items():
        gone = spot == "ante" and watched and seat in round_.wagers
        if gone and _was_lifted(round_, (seat, spot)) and (seat, "raise") not in round_.covered:
            accounts.see_ante(round_, seat, taken=True)


def _was_lifted(round_: Round, place: Place) -> bool:
    return place not in round_.covered and not round_.wagers[place[0]].void


def _follow(
    round_: Round, inputs: LiveInputs, alarms: Alarms, log: Recorder
) -> list[tuple[Place, bool]]:
    """Bring the round's picture of the felt up to date. Gives the dealt seats' changes."""
    changes = [
        (place, watched)
        for place, watched in inputs.changes.items()
        if place[0] in round_.wagers and (place in inputs.covered) != (place in round_.covered)
    ]
    for place, _ in changes:
        seat, spot = place
        if place not in inputs.covered:
            round_.covered.remove(place)
            log.note("lifted", seat, spot)
            continue
        round_.covered.append(place)
        log.note("placed", seat, spot)
        if spot == "raise":
            inputs.raise_down_ms[seat] = log.moment.now_ms
        elif spot == "ante" and not round_.wagers[seat].void:
            accounts.see_ante(round_, seat, taken=False)
        alarms.clear(
            each for each in alarms.named("bet_removed") if (each.seat, each.spot) == place
        )
    return changes


def a_bet_was_removed(alarms: Alarms) -> bool:
    return bool(alarms.named("bet_removed"))


def accept_removed_bets(alarms: Alarms) -> None:
    alarms.clear(alarms.named("bet_removed"))
