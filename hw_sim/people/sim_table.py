"""What simulated people need of a table. `hw_sim.rig` supplies it, and is never imported here."""

import threading
from collections.abc import Iterable, Sequence
from typing import Literal, Protocol

from controller.names import AlarmName, Button, Place, State
from controller.settings.model import Settings
from controller.table.actions import Action
from controller.table.records import RoundPlayed
from controller.table.view import View
from hw_sim.scenario import model as step


class SimTable(Protocol):
    settings: Settings
    rounds: list[RoundPlayed]
    steps: list[step.Step]
    covered: set[Place]
    key_on: bool
    running: bool
    lock: threading.RLock

    @property
    def view(self) -> View: ...

    @property
    def state(self) -> State | Literal["off"]: ...

    @property
    def alarms(self) -> Sequence[AlarmName]: ...

    def move(self, moves: Iterable[step.Place | step.Lift]) -> None: ...

    def press(self, button: Button) -> None: ...

    def key(self, on: bool) -> None: ...

    def draw(self, cards: Iterable[str | None]) -> None: ...

    def supervise(self, action: Action) -> None: ...

    def approve(self, name: str) -> None: ...

    def wait(self, duration_ms: int) -> None: ...
