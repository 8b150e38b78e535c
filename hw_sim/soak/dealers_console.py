"""The dealer's console: each command goes with the turn that it was given on, and is answered."""

from collections.abc import Sequence

from msgspec import structs

from controller.runtime import Runtime
from controller.table.events import (
    AnteEntered,
    Command,
    Console,
    Pressed,
    PutBack,
    Receipt,
    TrayUsed,
)
from controller.table.records import Record
from controller.table.view import View
from hw_sim.rig import Rig
from hw_sim.rig.menu import pages_left
from hw_sim.scenario import model as step
from hw_sim.soak.referee.violation import ViolationError


class DealersConsole:
    def __init__(self, rig: Rig) -> None:
        self._rig = rig
        self._receipts: list[Receipt] = []
        self.only_moved_display = False
        """The latest command answered did no more than move a cursor, turn a page or ask."""
        rig.attach(self._listen)

    def send(
        self, command: Command, turn: int | None = None, *, may_use_key: bool = True, by: str = ""
    ) -> Receipt | None:
        """Gives the answer, or None if the table was dead or died before it could answer."""
        rig, runtime, view = self._rig, self._rig.runtime, self._rig.view
        self._receipts.clear()
        if was_running := rig.running:
            runtime.submit(Console(command, turn, may_use_key, by))
        rig.wait(0)
        receipts = self._receipts
        survived = was_running and rig.running and rig.runtime is runtime
        if len(receipts) > 1 or (survived and not receipts):
            raise ViolationError("progress", f"{command!r} has {len(receipts)} answers")
        # A scenario has no turns and no PINs, so it leaves out what they refused.
        if not receipts or receipts[0].done:
            rig.steps[-1:] = _as_steps(command, view, by)
        return receipts[0] if receipts else None

    def _listen(self, runtime: Runtime) -> None:
        before, after, recorded = runtime.view, runtime.view, False

        def see(view: View, records: Sequence[Record]) -> None:
            nonlocal before, after, recorded
            before, after, recorded = after, view, bool(records)

        def hear(_: Console, receipt: Receipt) -> None:
            self._receipts.append(receipt)
            is_same = not recorded and _without_display(before) == _without_display(after)
            self.only_moved_display = receipt.done and is_same

        runtime.watch(see)
        runtime.listen(hear)


def _without_display(view: View) -> View:
    return structs.replace(
        view,
        turn=0,
        notice=None,
        notice_phrase=None,
        refused=False,
        menu=None,
        review=None,
        order_page=0,
    )


def _as_steps(command: Command, view: View, by: str) -> list[step.Step]:
    match command:
        case Pressed("next") if by and view.payment:
            return [step.Approve(by)]
        case Pressed(button):
            return [step.Tap(button)]
        case AnteEntered(seat, amount, _, bet):
            return [step.Enter(seat, amount, bet)]
        case TrayUsed(seats, amount, bet):
            return [step.Tray(seats, amount, bet)]
        case PutBack():
            return [step.Press("next")] * pages_left(view)
    return [step.Supervise(command)]
