"""A visitor's moves, each checked and then made with the rig's verbs."""

from typing import Final, cast

from controller.errors import StudtableError
from controller.names import Bet
from controller.table.view import View
from controller.web.public import read_amount
from hw_sim.rig import Rig
from hw_sim.scenario import model as step
from hw_sim.virtual_table import moves
from hw_sim.virtual_table.deck import ShuffledDeck
from hw_sim.virtual_table.recording import Recording
from hw_sim.virtual_table.world import World

LASTING_FAULTS: Final = tuple(name for name in step.LASTING_FAULTS if not name.endswith("_commit"))
"""Faults that hit only one commit are left out: they look like any other cut or full disk."""


class Visitor:
    def __init__(self, rig: Rig, world: World, deck: ShuffledDeck, recording: Recording) -> None:
        self._rig = rig
        self._world = world
        self._deck = deck
        self._recording = recording
        self._to_enter: set[tuple[int, Bet]] = set()
        """The chips whose amounts the console has yet to take."""

    def check(self, move: moves.Physical) -> None:
        """Raise StudtableError for a move that cannot be made at this table."""
        if isinstance(move, moves.Cover):
            if move.seat not in self._rig.settings.wiring.seats:
                raise StudtableError(f"This table has no seat {move.seat}.")
            if move.spot not in self._rig.settings.game.spots:
                raise StudtableError(f"This table has no {move.spot} bet.")
            self._amount(move)
        elif isinstance(move, moves.Miscount) and self._rig.view.game.rules.deal != "packets":
            raise StudtableError("This table does not deal in packets.")
        elif isinstance(move, moves.FaultMove):
            names = LASTING_FAULTS + step.PASSING_FAULTS if move.on else LASTING_FAULTS
            if move.name not in names:
                raise StudtableError(f"Choose a fault from {', '.join(names)}.")

    def make(self, move: moves.Physical) -> None:
        with self._rig.lock:
            self._recording.note_pause()
            self._enter_amounts()
            self._make(move)
            self._enter_amounts()
            self._recording.note_activity()

    def _make(self, move: moves.Physical) -> None:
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
            case moves.PressMove(button):
                rig.press(button)
            case moves.KeyMove(on):
                rig.key(not rig.key_on if on is None else on)
            case moves.DrawMove("noise"):
                self._world.reads_noise = True
                rig.draw([None])
                self._world.reads_noise = False
            case moves.DrawMove(what):
                for _ in range(self._world.to_draw if what == "rest" else 1):
                    self._draw(what)
            case moves.Miscount(cards):
                self._miscount(cards)
            case moves.FaultMove(name, True):
                rig.fault(cast(step.FaultName, name))
            case moves.FaultMove(name):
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
        # While a void round's list is open, an amount would be taken to correct it.
        if not rig.running or rig.view.round is not None or _lists_a_void(rig.view):
            return
        for seat, bet in sorted(self._to_enter):
            known, stake = rig.view.seat(seat), self._world.stakes[seat, bet]
            if known.stake(bet) != stake or bet in known.assumed:
                rig.enter(seat, stake, bet)
        if "storage_fault" not in rig.alarms:  # or a power cut could still lose them
            self._to_enter.clear()

    def _amount(self, move: moves.Cover) -> int | None:
        game = self._rig.view.game
        if move.amount is None or move.spot == "raise" or not (limits := game.limits(move.spot)):
            return None
        cents = read_amount(move.amount, game.currency)
        if not limits[0] <= cents <= limits[1]:
            raise StudtableError(f"That {move.spot} is outside the table's limits.")
        if not game.rules.chips_can_make(cents):
            raise StudtableError(f"The house's chips cannot make that {move.spot}.")
        return cents

    def _miscount(self, cards: int) -> None:
        deal = self._world.dealing
        if deal is None or (seat := deal.next_packet()) is None:
            return
        deal.miscount(seat, cards)
        for _ in range(deal.order.index(seat) + cards - len(deal.cards)):
            self._draw("one")

    def _draw(self, what: str) -> None:
        rig, world, deal = self._rig, self._world, self._world.dealing
        card = self._deck.draw(rig.view, len(deal.cards) if deal else None, world.gone)
        if card is None:
            return
        if what == "unreported":
            world.lay(card, is_reported=False)
        elif what == "unread":
            world.unread_face = card
            rig.draw([None])
        else:
            rig.draw([card] * (2 if what == "duplicate" else 1))


def _lists_a_void(view: View) -> bool:
    listed = view.last and view.last.put_back
    return bool(listed and listed.done < len(listed.lines))
