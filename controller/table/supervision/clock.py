"""Noticing a wall clock that is behind the records. Play never depends on it, but reports do."""

from typing import Final

from controller.names import EARLIEST_MS
from controller.table.events import RefusedError
from controller.table.recorder import Recorder
from controller.table.records import ClockChanged
from controller.table.state import ClockState

SLACK_MS: Final = 60_000
"""Network time makes smaller steps than this in ordinary running."""
LEAP_MS: Final = 30 * 86_400_000
"""A clock that leaps this far ahead and then back is taken to have been put right."""


def has_changed(clock: ClockState, wall_ms: int) -> bool:
    return wall_ms >= clock.latest_ms if clock.behind else wall_ms < clock.latest_ms - SLACK_MS


def watch(clock: ClockState, log: Recorder) -> None:
    """Call this before anything else is recorded at a new time."""
    wall_ms = log.moment.wall_ms
    if has_changed(clock, wall_ms):
        clock.behind = not clock.behind
        behind_ms = max(0, clock.latest_ms - wall_ms)
        log.record(ClockChanged("behind" if clock.behind else "caught_up", behind_ms))
        if behind_ms > LEAP_MS and EARLIEST_MS <= clock.before_leap_ms <= wall_ms:
            accept(clock, log)


def note_records(clock: ClockState, log: Recorder) -> None:
    """Call this once an event's records are made."""
    if log.records and (at_ms := log.records[-1].at_ms) > clock.latest_ms:
        if at_ms - clock.latest_ms > LEAP_MS:
            clock.before_leap_ms = clock.latest_ms
        clock.latest_ms = at_ms


def is_behind(clock: ClockState) -> bool:
    return clock.behind


def require_possible_time(log: Recorder) -> None:
    if log.moment.wall_ms < EARLIEST_MS:
        raise RefusedError("clock_not_set")


def accept(clock: ClockState, log: Recorder) -> None:
    """The clock is right, and it was the earlier records that were dated ahead."""
    clock.behind, clock.latest_ms, clock.before_leap_ms = False, log.moment.wall_ms, 0
    log.record(ClockChanged("accepted"))
