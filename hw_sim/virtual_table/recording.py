"""What has happened at the table, kept as a scenario that replays it exactly or fails."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Final

from controller.errors import StudtableError
from controller.runtime import RETRY_SAVE_MS, Runtime
from controller.settings.model import Settings
from controller.table.actions import Action, PlayWithoutShoe, SetLimits, SetService
from controller.table.events import AnteEntered, Console, Pressed, PutBack, TrayUsed
from controller.table.records import BetsLocked, Posted, Record, RoundPlayed
from controller.table.state import TableState
from controller.table.view import View
from hw_sim.rig import Rig
from hw_sim.rig.menu import pages_left
from hw_sim.rig.opening import between_rounds, start_of
from hw_sim.scenario import dump_scenario
from hw_sim.scenario import model as step
from hw_sim.scenario.config import table_config
from hw_sim.scenario.python_values import step_of
from hw_sim.scenario.results import expectation
from hw_sim.scenario.stand_ins import STAND_IN_PIN, stand_ins
from hw_sim.scenario.start import Start
from hw_sim.virtual_table.world import World

MOST_STEPS: Final = 10_000
PAUSES_MS: Final = range(500, 125_001)
"""Shorter pauses are not recorded. Longer ones are cut, since no timer of the table runs longer."""


@dataclass
class _Take:
    """Its numbers are places in the rig's steps."""

    start: Start
    setting_up: list[step.Step]
    first: int
    finished: int
    """Where a round last ended."""
    draws: dict[int, dict[str, tuple[int, ...]]] = field(default_factory=dict)
    """Each round's hits, by where its bets were locked."""

    def note_hits(self, draws: Mapping[str, Mapping[int, bool]]) -> None:
        for name, seats in draws.items():
            if self.draws and any(seats.values()):
                self.draws[max(self.draws)][name] = tuple(seat for seat in seats if seats[seat])


class Recording:
    """It begins when the table is first at rest between rounds, as a new table can be made."""

    def __init__(self, rig: Rig, world: World) -> None:
        self._rig = rig
        self._world = world
        self._take: _Take | None = None
        self._acted_ms = rig.clock.now_ms()
        self.begin()

    @property
    def has_begun(self) -> bool:
        return self._take is not None

    def attach(self, runtime: Runtime) -> None:
        runtime.watch(self._note)

    def begin(self) -> None:
        """Begin here, unless it has begun already or the table is not at rest."""
        rig = self._rig
        if self._take or rig.state != "betting" or rig.alarms:
            return
        state, at = between_rounds(rig.data), len(rig.steps)
        if not state.standing.carried_bets:
            steps = [*_house_steps(state), *(step.Place(*each) for each in sorted(rig.covered))]
            steps += [step.Fault(name) for name in sorted(self._world.faults)]
            steps += [step.Key(True)] * rig.key_on
            self._take = _Take(start_of(state), steps, at, at)

    def note_pause(self) -> None:
        """Call before a visitor's move: a replay must wait as they did, or timers would differ."""
        self.begin()
        idle_ms = int(self._rig.clock.now_ms() - self._acted_ms) // 100 * 100
        if idle_ms >= PAUSES_MS.start:
            self._rig.steps.append(step.Wait(min(idle_ms, PAUSES_MS[-1])))
        self.note_activity()

    def note_activity(self) -> None:
        self._acted_ms = self._rig.clock.now_ms()

    def note_command(self, console: Console) -> None:
        """Record a command from the dealer's screen, unless the table is about to refuse it."""
        rig, command = self._rig, console.command
        if not rig.running or console.preview or console.turn not in (None, rig.view.turn):
            return
        self.note_pause()
        steps: list[step.Step]
        if isinstance(command, AnteEntered):
            steps = [step.Enter(command.seat, command.amount, command.bet)]
        elif isinstance(command, TrayUsed):
            steps = [step.Tray(command.seats, command.amount, command.bet)]
        elif isinstance(command, PutBack):
            steps = [step.Press("next")] * pages_left(rig.view)
        elif isinstance(command, Pressed):
            is_approval = console.by and command.button == "next"
            steps = [step.Approve(console.by) if is_approval else step.Tap(command.button)]
        else:
            steps = [step.Supervise(command)]
        if not all(_reads_back(each, rig.settings) for each in steps):
            return
        if rig.key_on and not console.may_use_key:  # with no PIN, it is as if there were no key
            steps = [step.Key(False), *steps, step.Key(True)]
        rig.steps += steps

    def trim(self) -> None:
        """Begin again when it has grown long. Call between rounds."""
        if len(self._rig.steps) > MOST_STEPS:
            self._take = None
            self._rig.steps.clear()
            self._rig.rounds.clear()
            self.begin()

    def scenario(self) -> str:
        """It ends before the first card of an unfinished round, since that card is hidden."""
        take, settings = self._take, self._rig.settings
        if take is None:
            raise StudtableError("There is nothing to save until the table is open for bets.")
        rounds = {each.number: each for each in list(self._rig.rounds)}
        finished, steps = take.finished, list(self._rig.steps)
        since = takewhile(lambda s: not isinstance(s, step.Draw | step.ShoeBytes), steps[finished:])
        played, names = list(take.setting_up), stand_ins(settings)
        for at, each in enumerate([*steps[take.first : finished], *since], take.first):
            if at in take.draws:
                played.append(step.Draws(dict(take.draws[at])))
            if isinstance(each, step.Approve):
                played.append(step.Approve(names[each.name]))
            else:
                played.append(each)
        if isinstance(played[-1] if played else None, step.Heal):
            played.append(step.Wait(RETRY_SAVE_MS))  # a mended disk may yet take the last round
        currency = settings.game.currency
        played += [expectation(rounds[n], currency) for n in rounds if n >= take.start.round]
        comment = "Saved from the virtual table. Play it again with: studtable bench FILE"
        if names:
            comment += f"\nIts supervisors are stand-ins, whose PIN is {STAND_IN_PIN}."
        if settings.link.shares_jackpot:
            comment += "\nIt replays on a lone table, and expects no shared meter or prize."
        return dump_scenario(
            [*played, step.Look("the end")],
            currency,
            start=take.start,
            config=table_config(settings),
            comment=comment,
        )

    def _note(self, view: View, records: Sequence[Record]) -> None:
        take, at = self._take, len(self._rig.steps)
        if take is None:
            return
        for fact in (record.fact for record in records):
            if isinstance(fact, BetsLocked) and fact.jackpot and _makes_draws(view):
                take.draws[at] = {}
            elif isinstance(fact, Posted):
                take.note_hits({fact.meter: fact.draws})
            elif isinstance(fact, RoundPlayed) and view.round is None:
                take.note_hits(fact.draws if fact.linked and not fact.revision else {})
                take.finished = at
        if view.round is not None and view.round < take.start.round:
            self._take = None  # a replay would not have that round to amend


def _reads_back(what: step.Step, settings: Settings) -> bool:
    """A scenario cannot hold what its table would always refuse, such as an ante over the limit."""
    try:
        step_of(*what.entry(settings.game.currency), settings)
    except StudtableError:
        return False
    return True


def _makes_draws(view: View) -> bool:
    return any(meter.must_hit_by for meter in view.game.jackpot.meters.values())


def _house_steps(state: TableState) -> list[step.Step]:
    """What brings a new table to the same limits, seats, shoe and standing amounts."""
    out = state.out_of_service
    actions: list[Action] = [
        SetService(seat, jackpot_only=False, in_service=False, spot="" if spot == "ante" else spot)
        for seat, spot in sorted(out)
        if spot == "ante" or (spot != "raise" and (seat, "ante") not in out)
    ]
    if state.ante_limits:
        actions.append(SetLimits(*state.ante_limits))
    if state.without_shoe:
        actions.append(PlayWithoutShoe())
    steps: list[step.Step] = []
    if actions:
        steps += [step.Key(True), *map(step.Supervise, actions), step.Key(False)]
    steps += [step.Enter(seat, amount) for seat, amount in state.standing.antes.items()]
    for bet, amounts in state.standing.amounts.items():
        steps += [step.Enter(seat, amount, bet) for seat, amount in amounts.items()]
    return steps
