"""What has happened at the table, kept as the steps of a scenario."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Final

from controller.runtime import Runtime
from controller.settings.load import load_settings
from controller.table.actions import CheckDeck
from controller.table.events import AnteEntered, Console, Pressed, PutBack
from controller.table.records import BetsLocked, Record, RoundPlayed, Supervised
from controller.table.view import View
from hw_sim.rig import Rig
from hw_sim.rig.menu import pages_left
from hw_sim.scenario import dump_scenario
from hw_sim.scenario import model as step

MOST_STEPS: Final = 10_000
PAUSES_MS: Final = range(500, 10_001)
"""Shorter pauses are not recorded. Longer ones are cut, since no timer of the table runs longer."""


class Recording:
    def __init__(self, rig: Rig) -> None:
        self._rig = rig
        self._meter = rig.view.meter
        self._finished = self._shuffled = 0
        """How many steps had been taken when a round last ended, and at the last shuffle."""
        self._acted_ms = rig.clock.now_ms()

    def attach(self, runtime: Runtime) -> None:
        runtime.watch(self._note)

    def drawn(self) -> list[str | None]:
        """The cards that have left the shoe since the deck was shuffled."""
        steps = self._rig.steps[self._shuffled :]
        return [card for each in steps if isinstance(each, step.Draw) for card in each.cards]

    def note_pause(self) -> None:
        """Call before a visitor's move: a replay must wait as they did, or timers would differ."""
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
        if isinstance(command, AnteEntered):
            rig.steps.append(step.Enter(command.seat, command.amount))
        elif isinstance(command, PutBack):
            rig.steps += [step.Press("next")] * pages_left(rig.view)
        elif not isinstance(command, Pressed):
            rig.steps.append(step.Supervise(command))
        elif console.may_use_key or not rig.key_on:
            rig.steps.append(step.Press(command.button))
        else:  # with no PIN, the press was made as if there were no key
            rig.steps += [step.Key(False), step.Press(command.button), step.Key(True)]

    def trim(self) -> None:
        """Begin again when it has grown long. Call between rounds, with the felt clear."""
        rig = self._rig
        if len(rig.steps) > MOST_STEPS:
            rig.steps[:] = [step.Enter(s.seat, s.ante) for s in rig.view.seats if s.ante]
            rig.rounds.clear()
            self._meter = rig.view.meter
            self._finished = self._shuffled = 0

    def scenario(self) -> str:
        """It ends before the first card of an unfinished round, since that card is hidden."""
        settings, finished = self._rig.settings, self._finished
        steps = list(self._rig.steps)
        since = takewhile(lambda s: not isinstance(s, step.Draw | step.ShoeBytes), steps[finished:])
        profile = next((p for p in ("standard", "portugal") if load_settings(p) == settings), None)
        how = "studtable bench FILE" if profile else "studtable bench FILE --config YOUR_CONFIG"
        return dump_scenario(
            [*steps[:finished], *since, step.Look("the end")],
            settings.game.currency,
            meter=self._meter,
            config=profile,
            comment=f"Saved from the virtual table. Play it again with: {how}",
        )

    def _note(self, view: View, records: Sequence[Record]) -> None:
        for fact in (record.fact for record in records):
            checks_deck = isinstance(fact, Supervised) and isinstance(fact.action, CheckDeck)
            if isinstance(fact, BetsLocked) or (checks_deck and view.round is None):
                self._shuffled = len(self._rig.steps)
            elif isinstance(fact, RoundPlayed) and view.round is None:
                self._finished = self._shuffled = len(self._rig.steps)
