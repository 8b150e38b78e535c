"""A visitor's moves, each checked and then made with the rig's verbs."""

from typing import Final, cast

from controller.errors import StudtableError
from controller.web.public import read_amount
from hw_sim.rig import Rig
from hw_sim.scenario import model as step
from hw_sim.virtual_table import moves
from hw_sim.virtual_table.deck import Deck
from hw_sim.virtual_table.recording import Recording

LASTING_FAULTS: Final = tuple(name for name in step.LASTING_FAULTS if not name.endswith("_commit"))
"""Faults that hit only one commit are left out: they look like any other cut or full disk."""

Physical = moves.Cover | moves.Clear | moves.Press | moves.Key | moves.Draw | moves.Fault


class Visitor:
    def __init__(self, rig: Rig, deck: Deck, recording: Recording) -> None:
        self.faults: frozenset[str] = frozenset()
        """The lasting faults that they have caused and not yet healed."""
        self._rig = rig
        self._deck = deck
        self._recording = recording

    def check(self, move: Physical) -> None:
        """Raise StudtableError for a move that cannot be made at this table."""
        if isinstance(move, moves.Cover):
            if move.seat not in self._rig.settings.wiring.seats:
                raise StudtableError(f"This table has no seat {move.seat}.")
            self._amount(move)
        elif isinstance(move, moves.Fault):
            names = LASTING_FAULTS + step.PASSING_FAULTS if move.on else LASTING_FAULTS
            if move.name not in names:
                raise StudtableError(f"Choose a fault from {', '.join(names)}.")

    def make(self, move: Physical) -> None:
        rig = self._rig
        self._recording.note_pause()
        match move:
            case moves.Cover(seat, spot, True):
                rig.place(seat, spot, self._amount(move))
            case moves.Cover(seat, spot):
                rig.lift(seat, spot)
            case moves.Clear():
                rig.move(step.Lift(*place) for place in sorted(rig.covered))
            case moves.Press(button):
                rig.press(button)
            case moves.Key(on):
                rig.key(on)
            case moves.Draw():
                self._draw(move)
            case moves.Fault(name, True):
                self.faults |= {name}.intersection(LASTING_FAULTS)
                rig.fault(cast(step.FaultName, name))
            case moves.Fault(name):
                self.faults -= {name}
                rig.heal(cast(step.LastingFault, name))
        self._recording.note_activity()

    def _amount(self, move: moves.Cover) -> int | None:
        if move.amount is None or move.spot != "ante":
            return None
        game = self._rig.view.game
        cents = read_amount(move.amount, game.currency)
        if not game.rules.ante_min <= cents <= game.rules.ante_max:
            raise StudtableError("That ante is outside the table's limits.")
        return cents

    def _draw(self, move: moves.Draw) -> None:
        rig, view = self._rig, self._rig.view
        rest = view.cards_needed - view.cards_drawn if view.state == "dealing" else 0
        for _ in range(rest if move.what == "rest" else 1):
            gone = self._recording.drawn()
            if move.what == "duplicate" and gone:
                rig.draw(gone[-1:])
            else:
                card = self._deck.draw(rig.view, gone)
                rig.draw([None if move.what == "unread" else card])
