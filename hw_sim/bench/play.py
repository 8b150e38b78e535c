"""Playing one scenario."""

import logging
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Protocol

from controller.journal.store.folder import JOURNAL
from controller.settings.model import Settings
from controller.table.records import RoundPlayed
from hw_sim.bench.session import NotSavingError, data_folder
from hw_sim.bench.timeline import Timeline
from hw_sim.people import People
from hw_sim.rig import CheckError, RealtimeRig, Rig, UnmetError, VirtualRig
from hw_sim.rig.real_shoe import RealShoeRig
from hw_sim.scenario import model as step
from hw_sim.scenario.model import Scenario
from hw_sim.scenario.writing import step_text

log = logging.getLogger(__name__)


class Observer(Protocol):
    """Is told of rounds, looks, screens and draws from a real reader as they happen."""

    def round_ended(self, played: RoundPlayed, settings: Settings) -> None: ...
    def looked(self, label: str, look: dict[str, Any]) -> None: ...
    def screens_opened(self, url: str) -> None: ...
    def cards_wanted(self, cards: str) -> None: ...


@dataclass(frozen=True)
class ScenarioFailure:
    messages: tuple[str, ...]
    """Each begins with the file and line."""
    timeline: str


@dataclass(frozen=True)
class ScenarioResult:
    path: Path
    seconds: float
    failure: ScenarioFailure | None


def play(
    scenario: Scenario,
    observer: Observer,
    *,
    data: Path | None = None,
    realtime: bool = False,
    port: int | None = None,
    shoe: str | None = None,
) -> ScenarioResult:
    """Play to the end, or to the first step that fails.

    In real time, `port` opens the screens and `shoe` is a real reader's port.
    """
    began = time.monotonic()
    _warn_of_ignored_keys(scenario, data)
    build: Callable[..., Rig] = RealtimeRig if realtime else VirtualRig
    if shoe:
        build = partial(RealShoeRig, shoe=shoe, ask=observer.cards_wanted)
    with ExitStack() as stack:
        folder = stack.enter_context(data_folder(data))
        sync = realtime or data is not None
        rig = build(
            scenario.settings,
            folder,
            meter=scenario.meter,
            start=scenario.start,
            sync=sync,
            scratch=not data,
        )
        stack.enter_context(rig)
        if port is not None:
            from hw_sim.virtual_table import start_virtual_table

            assert isinstance(rig, RealtimeRig)
            screens = start_virtual_table(rig, folder, port, autoplay=False, scripted=True)
            stack.enter_context(closing(screens))
            observer.screens_opened(screens.url)
        began_unsaved = "storage_fault" in rig.alarms
        failure = _Player(scenario, rig, observer).play()
        if failure and began_unsaved and "storage_fault" in rig.alarms:
            raise NotSavingError(folder)
    return ScenarioResult(scenario.path, time.monotonic() - began, failure)


def _warn_of_ignored_keys(scenario: Scenario, data: Path | None) -> None:
    path, start = scenario.path, scenario.start
    if scenario.settings.link.shares_jackpot:
        if scenario.meter is not None:
            log.warning("%s: `meter` is ignored, because the pool keeps the meter.", path)
        if (start and start.meters) or any(isinstance(s, step.Draws) for s in scenario.steps):
            log.warning("%s: its meters and draws are ignored, because they are the pool's.", path)
    if start and data and (data / JOURNAL).exists():
        log.warning("%s: `start` is ignored, because %s already holds a table.", path, data)


class _Player:
    def __init__(self, scenario: Scenario, rig: Rig, observer: Observer) -> None:
        self._scenario = scenario
        self._rig = rig
        self._observer = observer
        self._timeline = Timeline(rig)
        self._people = People(rig, lambda act, _beats: self._note(f"round: {act}"))
        self._line = 0
        self._reported = 0
        self._touched = False

    def play(self) -> ScenarioFailure | None:
        for what in self._scenario.steps:
            self._line = what.line
            try:
                self._take(what)
            except CheckError as error:
                self._note("FAILED HERE")
                misses = error.misses if isinstance(error, UnmetError) else [(0, str(error))]
                path = self._scenario.path
                messages = (f"{path}:{line or what.line}: {text}" for line, text in misses)
                return ScenarioFailure(tuple(messages), str(self._timeline))
        return None

    def _take(self, what: step.Step) -> None:
        if isinstance(what, step.Round):
            if not self._touched:
                self._take_over()
            self._people.play(what)
        else:
            if isinstance(what, step.Look):
                self._observer.looked(what.label, self._rig.look())
            else:
                self._rig.do(what)
            self._note(step_text(what, self._scenario.settings))
        self._touched |= not isinstance(what, step.Look | step.Expect | step.Draws | step.Wait)

    def _take_over(self) -> None:
        """An earlier run on these records may have ended in mid-round."""
        if self._rig.view.round is not None:
            log.warning(
                "%s resumes in state %s: a round that has its result is paid, any other is voided",
                self._rig.data,
                self._rig.state,
            )
            self._people.recover()

    def _note(self, act: str) -> None:
        self._timeline.add(self._line, act)
        for played in self._rig.rounds[self._reported :]:
            self._reported += 1
            self._observer.round_ended(played, self._rig.settings)
