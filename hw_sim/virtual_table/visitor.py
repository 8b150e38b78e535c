"""A visitor's moves, each checked and then made with the rig's verbs."""

from typing import Final, cast

from controller.errors import StudtableError
from controller.names import Bet
from controller.web.public import read_amount
from hw_sim.rig import Rig
from hw_sim.scenario import model as step
from hw_sim.virtual_table import moves
from hw_sim.virtual_table.deck import Deck
from hw_sim.virtual_table.hints import entered
from hw_sim.virtual_table.recording import Recording
from hw_sim.virtual_table.world import World

LASTING_FAULTS: Final = tuple(name for name in step.LASTING_FAULTS if not name.endswith("_commit"))
"""Faults that hit only one commit are left out: they look like any other cut or full disk."""

Physical = moves.Cover | moves.Clear | moves.Press | moves.Key | moves.Draw | moves.Fault


class Visitor:
    def __init__(self, rig: Rig, world: World, deck: Deck, recording: Recording) -> None:
        self._rig = rig
        self._world = world
        self._deck = deck
        self._recording = recording
        self._to_enter: set[tuple[int, Bet]] = set()
        """The chips whose amounts the console has yet to take."""

    def check(self, move: Physical) -> None:
        """Raise StudtableError for a move that cannot be made at this table."""
        if isinstance(move, moves.Cover):
            if move.seat not in self._rig.settings.wiring.seats:
                raise StudtableError(f"This table has no seat {move.seat}.")
            if move.spot not in self._rig.settings.game.spots:
                raise StudtableError(f"This table has no {move.spot} bet.")
            self._amount(move)
        elif isinstance(move, moves.Fault):
            names = LASTING_FAULTS + step.PASSING_FAULTS if move.on else LASTING_FAULTS
            if move.name not in names:
                raise StudtableError(f"Choose a fault from {', '.join(names)}.")

    def make(self, move: Physical) -> None:
        with self._rig.lock:
            self._recording.note_pause()
            self._enter_amounts()
            self._make(move)
            self._enter_amounts()
            self._recording.note_activity()

    def _make(self, move: Physical) -> None:
        rig = self._rig
        match move:
            case moves.Cover(seat, spot, covered):
                if (seat, spot) not in rig.covered if covered is None else covered:
                    self._place(move)
                else:
                    rig.lift(seat, spot)
            case moves.Clear():
                rig.move(step.Lift(*place) for place in sorted(rig.covered))
                self._world.gather()
            case moves.Press(button):
                rig.press(button)
            case moves.Key(on):
                rig.key(not rig.key_on if on is None else on)
            case moves.Draw():
                self._draw(move)
            case moves.Fault(name, True):
                rig.fault(cast(step.FaultName, name))
            case moves.Fault(name):
                rig.heal(cast(step.LastingFault, name))

    def _place(self, move: moves.Cover) -> None:
        """A bet that is put back during its round is the same chip."""
        view, amount = self._rig.view, self._amount(move)
        seat = view.seat(move.seat)
        in_play = seat.playing and not view.amending and move.spot in ("ante", *seat.side_bets)
        if amount is not None and move.spot != "raise" and not in_play:
            self._world.stakes[move.seat, move.spot] = amount
            self._to_enter.add((move.seat, move.spot))
        self._rig.place(move.seat, move.spot)

    def _enter_amounts(self) -> None:
        """The dealer enters each new chip as soon as the table is on, and between rounds."""
        rig = self._rig
        self._to_enter &= rig.covered
        if not rig.running or rig.view.round is not None:
            return
        for seat, bet in sorted(self._to_enter):
            if entered(rig.view.seat(seat), bet) != self._world.stakes[seat, bet]:
                rig.enter(seat, self._world.stakes[seat, bet], bet)
        if "storage_fault" not in rig.alarms:  # or a power cut could still lose them
            self._to_enter.clear()

    def _amount(self, move: moves.Cover) -> int | None:
        game = self._rig.view.game
        if move.amount is None or move.spot not in ("ante", "bonus"):
            return None
        low, high = game.rules.ante_min, game.rules.ante_max
        if move.spot == "bonus" and game.bonus:
            low, high = game.bonus.min, game.bonus.max
        elif game.rules.fixed_ante:
            low = high = game.rules.fixed_ante
        cents = read_amount(move.amount, game.currency)
        if not low <= cents <= high:
            raise StudtableError(f"That {move.spot} is outside the table's limits.")
        return cents

    def _draw(self, move: moves.Draw) -> None:
        rig, world = self._rig, self._world
        for _ in range(world.to_draw if move.what == "rest" else 1):
            deal = world.dealing
            card = self._deck.draw(rig.view, len(deal.cards) if deal else None, world.gone)
            if card is None:
                return
            if move.what == "unread":
                world.unread_face = card
                rig.draw([None])
            else:
                rig.draw([card] * (2 if move.what == "duplicate" else 1))
