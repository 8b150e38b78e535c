"""The table's states, and every way from one to another."""

from typing import Final, Literal, NamedTuple

from transitions import EventData, Machine

from controller.names import STATES, State
from controller.table.progress import is_stopped, phase
from controller.table.state import TableState

Trigger = Literal[
    "deal",
    "reopen_betting",
    "last_card",
    "reveal",
    "last_ruling",
    "last_seat",
    "collect_prize",
    "hold",
    "resume",
    "void",
    "open_menu",
    "amend",
    "leave_menu",
]


class Transition(NamedTuple):
    trigger: Trigger
    sources: tuple[State, ...]
    destinations: tuple[State, ...]
    """Where there are several, the table goes to the one that its facts call for."""


_IN_ROUND: Final[tuple[State, ...]] = ("dealing", "deciding", "verifying", "settling")

TRANSITIONS: Final = (
    Transition("deal", ("betting",), ("dealing",)),
    Transition("reopen_betting", ("dealing",), ("betting",)),
    Transition("last_card", ("dealing",), ("deciding",)),
    Transition("reveal", ("deciding",), ("verifying", "settling")),
    Transition("last_ruling", ("verifying",), ("settling",)),
    Transition("last_seat", ("settling",), ("betting",)),
    Transition("collect_prize", ("betting",), ("verifying",)),
    Transition("hold", ("betting", *_IN_ROUND, "closed"), ("held",)),
    Transition("resume", ("held",), ("betting", *_IN_ROUND, "closed")),
    Transition("void", (*_IN_ROUND, "held"), ("betting",)),
    Transition("open_menu", ("betting", "closed", "held"), ("service",)),
    Transition("amend", ("service",), ("held",)),
    Transition("leave_menu", ("service",), ("betting", "closed", "held")),
)


class Flow:
    """The machine's model. It keeps its state in the `TableState`, so a restart resumes it."""

    def __init__(self, table: TableState) -> None:
        self._table = table
        self.machine = Machine(
            self, states=STATES, initial=table.state, auto_transitions=False, send_event=True
        )
        for trigger, sources, destinations in TRANSITIONS:
            guard = "is_called_for" if len(destinations) > 1 else None
            for destination in destinations:
                self.machine.add_transition(trigger, list(sources), destination, conditions=guard)

    @property
    def state(self) -> State:
        return self._table.state

    @state.setter
    def state(self, state: State) -> None:
        self._table.state = state

    def fire(self, trigger: Trigger) -> None:
        if not self.machine.dispatch(trigger):
            raise AssertionError(f"{trigger} leads nowhere from {self.state}")

    def is_called_for(self, event: EventData) -> bool:
        assert event.transition is not None
        return event.transition.dest == ("held" if is_stopped(self._table) else phase(self._table))


def diagram() -> str:
    """The machine as a Mermaid state diagram."""
    lines = ["stateDiagram-v2", "    [*] --> betting"]
    for trigger, sources, destinations in TRANSITIONS:
        label = trigger.replace("_", " ")
        lines += [f"    {start} --> {end}: {label}" for start in sources for end in destinations]
    return "\n".join(lines)
