"""Chips coming and going between DEAL and REVEAL."""

import math
from collections.abc import Iterator
from typing import Final

from controller.bets.arithmetic import SIDE_BETS
from controller.names import Place
from controller.table.alarms import Alarms
from controller.table.events import RefusedError
from controller.table.inputs import LiveInputs
from controller.table.recorder import Recorder
from controller.table.records import BetTouched
from controller.table.round import accounts, hands
from controller.table.state import Alarm, Away, Round

RAISE_STANDS_AFTER_MS: Final = 2000
SWAPPABLE_AFTER_MS: Final = 2000
"""Restacking chips takes less than this."""
FOLD_IS_FINAL_AFTER_MS: Final = 10_000


def follow_in_dealing(round_: Round, inputs: LiveInputs, alarms: Alarms, log: Recorder) -> None:
    for watched, away in _follow(round_, inputs, alarms, log):
        if watched and away and (away.spot != "raise" or away.seat in round_.blind):
            _alarm_removal(away, alarms)


def follow_in_deciding(round_: Round, inputs: LiveInputs, alarms: Alarms, log: Recorder) -> None:
    for watched, away in _follow(round_, inputs, alarms, log):
        if not watched:
            alarms.raise_(Alarm("power_lost", holds=True), "bet_changed")
        elif away and away.spot != "ante":
            _alarm_removal(away, alarms)


def see_folds(round_: Round, inputs: LiveInputs) -> None:
    """An ante that is seen to go, with no raise beside it, has been taken."""
    for (seat, spot), watched in inputs.changes.items():
        is_bare = (seat, "ante") not in round_.covered and not round_.has_raise(seat)
        if spot == "ante" and watched and is_bare and seat in round_.live_seats:
            accounts.see_ante(round_, seat, taken=True)


def _follow(
    round_: Round, inputs: LiveInputs, alarms: Alarms, log: Recorder
) -> Iterator[tuple[bool, Away | None]]:
    """Follow each dealt seat's change. Gives whether it was watched, and any stake that left."""
    for place, watched in inputs.changes.items():
        is_covered = place in inputs.covered
        if place[0] not in round_.wagers or is_covered == (place in round_.covered):
            continue
        unchanged_ms = log.moment.now_ms - inputs.moved_ms[place]
        inputs.moved_ms[place] = log.moment.now_ms
        log.note("placed" if is_covered else "lifted", *place)
        if not is_covered:
            yield watched, _see_lifted(round_, place, unchanged_ms)
            continue
        if was_away := _forget_away(round_, place):
            _assume_before_the_cards(round_, place)
            inputs.moved_ms[place] = -math.inf  # a raise that is put back has stood already
        _see_placed(round_, alarms, log, place, unchanged_ms if was_away else 0)
        yield watched, None


def _see_lifted(round_: Round, place: Place, down_ms: float) -> Away | None:
    round_.covered.remove(place)
    seat, spot = place
    if spot == "raise":
        is_stake = down_ms >= RAISE_STANDS_AFTER_MS or seat in round_.blind
    else:
        is_stake = spot == "ante" or not SIDE_BETS[spot].swept
    if not is_stake or round_.wagers[seat].void or round_.is_late_bet(place):
        return None
    round_.away.append(Away(seat, spot))
    return round_.away[-1]


def _see_placed(round_: Round, alarms: Alarms, log: Recorder, place: Place, gone_ms: float) -> None:
    round_.covered.append(place)
    seat, spot = place
    if round_.wagers[seat].void:
        return
    if seat in round_.folded and spot in ("ante", "raise"):
        _record_touch(log, BetTouched(seat, spot, after_fold=True))
        return
    if spot == "ante":
        accounts.see_ante(round_, seat, taken=False)
    if gone_ms >= SWAPPABLE_AFTER_MS and hands.cards_are_out(round_):
        alarms.raise_(Alarm("bet_removed", seat, spot=spot, came_back=True), spot)
        _record_touch(log, BetTouched(seat, spot))
    else:
        alarms.clear(each for each in _removed(alarms) if (each.seat, each.spot) == place)


def _assume_before_the_cards(round_: Round, place: Place) -> None:
    """Until the first card a stake may be changed freely, and the table cannot see to what."""
    seat, spot = place
    wager, is_fixed = round_.wagers[seat], spot == "ante" and round_.game.rules.fixed_ante
    if not (hands.cards_are_out(round_) or is_fixed or spot in wager.assumed) and wager.stake(spot):
        wager.assumed = (*wager.assumed, spot)


def _forget_away(round_: Round, place: Place) -> bool:
    others = [each for each in round_.away if (each.seat, each.spot) != place]
    was_away, round_.away = others != round_.away, others
    return was_away


def _record_touch(log: Recorder, touch: BetTouched) -> None:
    """A chip that keeps coming and going is one exception."""
    if not log.has_noted("touched", touch.seat, touch.spot):
        log.record(touch)
        log.note("touched", touch.seat, touch.spot)


def _alarm_removal(away: Away, alarms: Alarms) -> None:
    away.alarmed = True
    if Alarm("bet_removed", away.seat, spot=away.spot, came_back=True) not in alarms.active:
        alarms.raise_(Alarm("bet_removed", away.seat, spot=away.spot), away.spot)


def _antes_away(round_: Round, inputs: LiveInputs, alarms: Alarms) -> Iterator[tuple[float, Away]]:
    """While seats decide, each ante that has gone, and when that is a removal or a final fold."""
    for away in round_.away:
        seat, wager = away.seat, round_.wagers[away.seat]
        if away.spot != "ante" or wager.void or seat in inputs.stale_seats:
            continue
        lifted_ms = inputs.moved_ms[seat, "ante"]
        if round_.has_raise(seat):
            if not away.alarmed and wager.decision != "fold":
                yield lifted_ms + SWAPPABLE_AFTER_MS, away
        elif not wager.decision and all(each.seat != seat for each in alarms.named("bet_removed")):
            yield lifted_ms + FOLD_IS_FINAL_AFTER_MS, away


def due_ms(round_: Round, inputs: LiveInputs, alarms: Alarms) -> float:
    return min((at_ms for at_ms, _ in _antes_away(round_, inputs, alarms)), default=math.inf)


def an_ante_stays_away(round_: Round, inputs: LiveInputs, alarms: Alarms, log: Recorder) -> bool:
    return due_ms(round_, inputs, alarms) <= log.moment.now_ms


def judge_absent_ante(round_: Round, inputs: LiveInputs, alarms: Alarms, log: Recorder) -> None:
    _, away = min(_antes_away(round_, inputs, alarms), key=lambda each: each[0])
    if round_.has_raise(away.seat):
        _alarm_removal(away, alarms)
        return
    round_.wagers[away.seat].decision = "fold"
    round_.folded.append(away.seat)
    round_.away = [each for each in round_.away if not round_.is_late_bet((each.seat, each.spot))]
    log.note("folded", away.seat)


def revive(round_: Round, seat: int) -> None:
    """A supervisor has overruled a final fold, so the chips that were put back are its stake."""
    if seat in round_.folded and not round_.revealed:
        round_.folded.remove(seat)
        if (seat, "ante") in round_.covered:
            accounts.see_ante(round_, seat, taken=False)


def _removed(alarms: Alarms) -> list[Alarm]:
    return [alarm for alarm in alarms.named("bet_removed") if not alarm.came_back]


def _came_back(alarms: Alarms) -> list[Alarm]:
    return [alarm for alarm in alarms.active if alarm.came_back]


def a_bet_was_removed(alarms: Alarms) -> bool:
    return bool(alarms.named("bet_removed"))


def accept_bet_on_display(alarms: Alarms) -> None:
    """Each stake that came back is a question of its own."""
    alarms.clear(_came_back(alarms)[:1] or _removed(alarms))


def accept_removed_bets(alarms: Alarms) -> None:
    alarms.clear(alarms.named("bet_removed"))


def require_questions_answered(alarms: Alarms) -> None:
    for alarm in alarms.active:
        if alarm.asks:
            raise RefusedError("check_stake" if alarm.came_back else "check_deal", seat=alarm.seat)
