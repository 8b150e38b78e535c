"""Runs the transition table. It alone sets the phase and the mode, and names the state."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import product
from typing import Final, NamedTuple, get_args

import transitions

from controller.locales import Message
from controller.names import Mode, Phase, State
from controller.table.actions import ACTIONS
from controller.table.parts import Parts, bind
from controller.table.state import TableState

PHASES: Final[tuple[Phase, ...]] = get_args(Phase)
MODES: Final[tuple[Mode, ...]] = get_args(Mode)
BETWEEN_ROUNDS: Final[tuple[Phase, ...]] = ("betting", "closed")
_NAMES: Final = {(phase, mode): f"{phase}/{mode}" for phase, mode in product(PHASES, MODES)}
_PAIRS: Final = {name: pair for pair, name in _NAMES.items()}


class Row(NamedTuple):
    """A trigger takes the first row that has the table's phase and mode and whose `when` holds.

    Each function is called with the `Parts` that its parameters name.
    """

    trigger: str
    phases: tuple[Phase, ...]
    modes: tuple[Mode, ...]
    when: tuple[Callable[..., object], ...] = ()
    checks: tuple[Callable[..., None], ...] = ()
    """Each may refuse, by raising `RefusedError`. They run before any effect."""
    effects: tuple[Callable[..., None], ...] = ()
    to: Phase | None = None
    to_mode: Mode | None = None
    warning: Callable[..., Message | None] | None = None
    """What the sender should hear before going ahead."""


class _Cell:
    """A row with its functions bound, as `transitions` calls them."""

    def __init__(self, row: Row) -> None:
        self.row = row
        self.when = [bind(each) for each in row.when]
        self.checks = [bind(each) for each in row.checks]
        self.effects = [bind(each) for each in row.effects]

    def applies(self, parts: Parts) -> bool:
        for holds in self.when:  # noqa: SIM110 (twice as fast as `all`, on the hottest path)
            if not holds(parts):
                return False
        return True

    def check(self, parts: Parts) -> None:
        for check in self.checks:
            check(parts)


class _Model:
    """Where `transitions` reads and writes the state, so that a restart resumes it."""

    def __init__(self, table: TableState) -> None:
        self._table = table

    @property
    def state(self) -> str:
        return _NAMES[self._table.phase, self._table.mode]

    @state.setter
    def state(self, name: str) -> None:
        self._table.phase, self._table.mode = _PAIRS[name]


class Machine:
    """It holds no state of its own, so one serves every table in a process."""

    def __init__(self, rows: Iterable[Row]) -> None:
        self._machine = transitions.Machine(
            model=[], states=list(_PAIRS), initial=None, auto_transitions=False
        )
        self._cells: dict[tuple[Phase, Mode], dict[str, list[_Cell]]] = {
            pair: {} for pair in _NAMES
        }
        for cell in map(_Cell, rows):
            for phase, mode in product(cell.row.phases, cell.row.modes):
                self._add(cell, phase, mode)
        self._actions = {
            pair: [(tag, cell) for tag in ACTIONS for cell in cells.get(tag, ())]
            for pair, cells in self._cells.items()
        }

    def _add(self, cell: _Cell, phase: Phase, mode: Mode) -> None:
        row = cell.row
        self._cells[phase, mode].setdefault(row.trigger, []).append(cell)
        source, dest = _NAMES[phase, mode], _NAMES[row.to or phase, row.to_mode or mode]
        self._machine.add_transition(
            row.trigger,
            source,
            None if dest == source else dest,
            conditions=cell.applies,
            before=[cell.check, *cell.effects],
        )

    def fire(self, trigger: str, parts: Parts) -> bool:
        """Do it. False if no row applies; `RefusedError`, with nothing changed, if one refuses."""
        # Most triggers are an `advance` with nothing to do, which the library is slow to find out.
        if self._taken(trigger, parts) is None:
            return False
        return self._machine.events[trigger].trigger(_Model(parts.state), parts)

    def preview(self, trigger: str, parts: Parts) -> Row | None:
        """Why not. Gives the row that `fire` would take, or refuses as it would."""
        if (cell := self._taken(trigger, parts)) is None:
            return None
        cell.check(parts)
        return cell.row

    def _taken(self, trigger: str, parts: Parts) -> _Cell | None:
        for cell in self._cells[parts.state.phase, parts.state.mode].get(trigger, ()):
            if cell.applies(parts):
                return cell
        return None

    def actions(self, parts: Parts) -> tuple[str, ...]:
        """May I. Gives the tags of the actions that have a row now, in the order of the menu."""
        cells = self._actions[parts.state.phase, parts.state.mode]
        return tuple({tag: None for tag, cell in cells if not cell.when or cell.applies(parts)})


def state_name(phase: Phase, mode: Mode) -> State:
    """The one word by which screens and scenarios know a phase and a mode."""
    if mode == "running":
        return phase
    return "service" if mode != "held" and phase in BETWEEN_ROUNDS else "held"


def diagram(rows: Iterable[Row]) -> str:
    """The rows that move the phase or the mode, as a Mermaid state diagram."""
    phases, modes = ["[*] --> betting"], ["[*] --> running"]
    for row in rows:
        why = row.when[0].__name__ if row.trigger == "advance" else row.trigger
        arrow = partial("{} --> {}: {why}".format, why=why.replace("_", " "))
        phases += [arrow(start, row.to) for start in row.phases if row.to not in (None, start)]
        modes += [
            arrow(start, row.to_mode) for start in row.modes if row.to_mode not in (None, start)
        ]
    lines = ["stateDiagram-v2"]
    for name, arrows in (("Phase", phases), ("Mode", modes)):
        lines += [f"    state {name} {{", *(f"        {each}" for each in dict.fromkeys(arrows))]
        lines.append("    }")
    return "\n".join(lines)
