"""The parts of the table that a guard or an effect can ask for, by naming a parameter after one."""

from collections.abc import Callable
from operator import attrgetter
from typing import Any, TypeVar

from controller.names import Mode
from controller.settings.model import Controls, Game, Settings
from controller.table.alarms import Alarms
from controller.table.events import Actor
from controller.table.inputs import LiveInputs
from controller.table.meters import Meters
from controller.table.recorder import Chance, Moment, Recorder
from controller.table.state import Check, ClockState, Holds, Round, Rounds, Standing, TableState

_T = TypeVar("_T")


class Parts:
    """Only the machine and the presenter hold this. No rule of play is given all of it."""

    settings: Settings
    controls: Controls
    state: TableState
    rounds: Rounds
    standing: Standing
    holds: Holds
    clock: ClockState
    software_digest: str
    log: Recorder
    inputs: LiveInputs
    alarms: Alarms
    meters: Meters
    actor: Actor
    command: Any
    """The command or input in hand, whose type the trigger fixes."""

    def __init__(
        self, settings: Settings, state: TableState, moment: Moment, chance: Chance
    ) -> None:
        self.settings = settings
        self.controls = settings.controls
        self.state = state
        self.rounds = state.rounds
        self.standing = state.standing
        self.holds = state.holds
        self.clock = state.clock
        self.software_digest = ""
        self.log = Recorder(state.rounds, moment, chance)
        self.inputs = LiveInputs(
            settings.wiring.seats, settings.game.spots, state.out_of_service, state.rounds
        )
        self.alarms = Alarms(state.alarms, self.log)
        self.meters = Meters(state.jackpot, self.log)
        self.actor = Actor(key_on=False)
        self.command = None

    @property
    def game(self) -> Game:
        """The rules of the next round."""
        return self.state.game

    @property
    def manual(self) -> bool:
        """Whether the shoe goes unheeded. A round in play ends as it began."""
        round_ = self.rounds.current
        if round_ is not None and round_.played is None:
            return round_.manual
        return self.state.without_shoe or not self.settings.shoe.fitted

    @property
    def mode(self) -> Mode:
        return self.state.mode

    @property
    def round_(self) -> Round:
        assert self.rounds.current is not None
        return self.rounds.current

    @property
    def check(self) -> Check:
        assert self.holds.check is not None
        return self.holds.check


def bind(function: Callable[..., _T]) -> Callable[[Parts], _T]:
    """Make a function callable on the parts, of which it gets those that its parameters name."""
    names = function.__code__.co_varnames[: function.__code__.co_argcount]
    for name in names:
        if name not in Parts.__annotations__ and not hasattr(Parts, name):
            raise TypeError(f"{function.__name__} asks for {name!r}, which is no part of the table")
    if not names:
        return lambda _parts: function()
    # The round is asked for most, and its property costs more than most guards do.
    get = attrgetter(*("rounds.current" if name == "round_" else name for name in names))
    if len(names) == 1:
        return lambda parts: function(get(parts))
    return lambda parts: function(*get(parts))
