"""Playing a round by the table's procedure, through its spots, shoe and buttons."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Final

from controller.journal.reports.export import seat_json
from controller.names import Button, Place
from controller.poker.cards import DECK
from controller.settings.model import Rules
from controller.table.actions import OpenTable
from controller.table.records import RoundPlayed
from hw_sim.rig.checks import CheckError, check
from hw_sim.rig.verbs import Rig
from hw_sim.scenario import model as step

MOST_PRESSES: Final = 40
"""More than any procedure needs, so that a table that is stuck fails and does not hang."""

# How long each kind of act holds the eye, for whoever wants to pace them.
CARD: Final = 0.1
CHIP: Final = 0.4
PRESS: Final = 1.0
RESULT: Final = 3.0
PRIZE: Final = 8.0


def dealing_order(round_: step.Round, rules: Rules) -> list[str | None]:
    """The cards as they leave the shoe. Written apart from the controller, so it can disagree."""
    hands = [*(seat.cards for seat in round_.seats), round_.dealer]
    groups = hands if rules.deal == "packets" else zip(*hands, strict=True)
    dealt = [card for group in groups for card in group]
    burned = [card for card in DECK if card not in dealt][: rules.burn]
    return [*burned, *dealt]


class People:
    """`after(act, beats)` hears of each act. With `singly`, chips and cards go one at a time."""

    def __init__(
        self,
        rig: Rig,
        after: Callable[[str, float], None] = lambda act, beats: None,
        *,
        singly: bool = False,
    ) -> None:
        self._rig = rig
        self._after = after
        self._singly = singly

    def play(self, round_: step.Round) -> RoundPlayed:
        """Play a round from its bets to a clear layout, and check what it expects."""
        rig = self._rig
        self._get_ready()
        self._take_bets(round_)
        self._deal(round_)
        number, currency = rig.view.round, rig.view.game.currency
        self._decide(round_)
        self._finish()
        self._lay_out(set(), "clear the layout")
        self._pay_open_prizes()

        played = next((each for each in reversed(rig.rounds) if each.number == number), None)
        if played is None:
            raise self._surprise(f"a record of round {number}")
        results = {result.seat: seat_json(result, currency) for result in played.seats}
        check((f"seat {seat.seat} ", seat.expect, results[seat.seat]) for seat in round_.seats)
        return played

    def recover(self) -> None:
        """Get back to betting: a round that has its result is paid, and any other is voided."""
        rig = self._rig
        for _ in range(MOST_PRESSES):
            view = rig.view
            if rig.state in ("betting", "off"):
                break
            if view.state in ("verifying", "settling"):
                self._press_on()
                continue
            with self._key():
                if view.menu:
                    self._press("hold")
                elif view.state == "closed":
                    rig.supervise(OpenTable())
                elif view.round is not None and (view.unread or not view.revealed):
                    rig.press("void")  # nothing may come between the two
                    self._press("void")
                else:
                    self._press("next")
        self._require("betting", "the table to return to betting")

    def _get_ready(self) -> None:
        rig = self._rig
        if rig.key_on:
            self._turn_key(False)
        self._finish()
        self._require("betting", "a table that is open for bets")
        self._pay_open_prizes()
        for _ in range(MOST_PRESSES):
            if "early_card" in rig.alarms:
                self._press("next")
            elif rig.alarms:
                rig.wait(250)  # a mended shoe or sensor takes a moment to be trusted
            else:
                return

    def _take_bets(self, round_: step.Round) -> None:
        rig = self._rig
        antes: set[Place] = {(seat.seat, "ante") for seat in round_.seats}
        jackpots: set[Place] = {(seat.seat, "jackpot") for seat in round_.seats if seat.jackpot}
        self._lay_out(antes | jackpots, "place the bets")
        for seat in round_.seats:
            if seat.ante is not None and rig.view.seats[seat.seat - 1].ante != seat.ante:
                rig.enter(seat.seat, seat.ante)
                self._after(f"enter the ante of seat {seat.seat}", 0)
                if rig.view.seats[seat.seat - 1].ante != seat.ante:
                    raise self._surprise(f"the ante of seat {seat.seat} to be accepted")
        accepted = {(seat.seat, "jackpot") for seat in rig.view.seats if seat.jackpot}
        self._lay_out(antes | (jackpots & accepted), "return the refused jackpot chips")

    def _deal(self, round_: step.Round) -> None:
        rig = self._rig
        self._press("deal")
        self._require("dealing", "DEAL to lock the bets")
        seats = [seat.seat for seat in round_.seats]
        if seats != [seat.seat for seat in rig.view.seats if seat.playing]:
            raise self._surprise(f"DEAL to lock seats {', '.join(map(str, seats))}")
        self._lay_out({(seat, "ante") for seat in seats}, "sweep the jackpot chips")
        cards = dealing_order(round_, rig.view.game.rules)
        for packet in [[card] for card in cards] if self._singly else [cards]:
            rig.draw(packet)
            self._after("deal the cards", CARD)
        self._require("deciding", f"{len(cards)} cards to complete the deal")

    def _decide(self, round_: step.Round) -> None:
        raised = [seat.seat for seat in round_.seats if seat.play == "raise"]
        stakes: set[Place] = {(seat, "ante") for seat in raised}
        self._lay_out(stakes | {(seat, "raise") for seat in raised}, "raise or fold", PRESS)
        self._press("reveal")
        if self._rig.state not in ("verifying", "settling"):
            raise self._surprise("REVEAL to give a result")

    def _finish(self) -> None:
        for _ in range(MOST_PRESSES):
            if self._rig.state not in ("verifying", "settling"):
                return
            self._press_on()
        raise self._surprise("NEXT to reach the end of the round")

    def _press_on(self) -> None:
        if self._rig.state == "settling":
            self._press("next")
            return
        with self._key():
            self._press("next")

    def _pay_open_prizes(self) -> None:
        """Confirm any prize that the shared pool priced after its round had ended."""
        self._require("betting", "the round to end")
        for _ in range(MOST_PRESSES):
            if all(prize.amount is None for prize in self._rig.view.open_prizes):
                return
            with self._key():
                self._press("next")
            self._finish()
        raise self._surprise("key + NEXT to bring up the open prize")

    def _lay_out(self, wanted: set[Place], act: str, beats: float = CHIP) -> None:
        """Move chips until exactly these spots are covered."""
        covered = self._rig.covered
        moves = [
            step.Lift(*place) if place in covered else step.Place(*place)
            for place in sorted(covered ^ wanted)
        ]
        batches: Iterable[list[step.Lift | step.Place]] = [moves] if moves else []
        if self._singly:
            batches = [[move] for move in moves]
        for batch in batches:
            self._rig.move(batch)
            self._after(act, beats if isinstance(batch[0], step.Place) else min(beats, CHIP / 2))

    def _press(self, button: Button) -> None:
        self._rig.press(button)
        beats = {"verifying": PRIZE, "settling": RESULT}.get(self._rig.state, PRESS)
        self._after(f"press {button.upper()}", beats)

    def _turn_key(self, on: bool) -> None:
        self._rig.key(on)
        self._after(f"turn the key {'on' if on else 'off'}", CHIP)

    @contextmanager
    def _key(self) -> Iterator[None]:
        if not self._rig.key_on:
            self._turn_key(True)
        yield
        self._turn_key(False)

    def _require(self, state: str, expectation: str) -> None:
        if self._rig.state != state:
            raise self._surprise(expectation)

    def _surprise(self, expectation: str) -> CheckError:
        rig = self._rig
        found = f"the table is in state {rig.state}"
        if rig.alarms:
            found += f" with {', '.join(rig.alarms)}"
        if rig.running:
            found += f' and says "{rig.view.notice or rig.view.prompt}"'
        return CheckError(f"the dealer expected {expectation}, but {found}")
