"""Playing a whole round by the dealer's routine, and checking the table at each stage."""

from controller.journal.round_json import seat_json
from controller.names import Place
from controller.table.actions import OpenTable
from controller.table.records import RoundPlayed
from hw_sim.checks import CheckError, check
from hw_sim.people.routine import MOST_PRESSES, AfterAct, Routine, bets
from hw_sim.people.sim_table import SimTable
from hw_sim.scenario import model as step


class People:
    """`after` and `singly` set the pace, as for a `Routine`."""

    def __init__(
        self, rig: SimTable, after: AfterAct = lambda act, beats: None, *, singly: bool = False
    ) -> None:
        self._rig = rig
        self._routine = Routine(rig, after, singly=singly)

    def play(self, round_: step.Round) -> RoundPlayed:
        """Play a round from its bets to a clear layout, and check what it expects."""
        rig = self._rig
        self._get_ready()
        self._take_bets(round_)
        self._deal(round_)
        number, currency = rig.view.round, rig.view.game.currency
        self._reveal(round_)
        self._settle()
        self._routine.clear()
        self._pay_open_prizes()

        played = next((each for each in reversed(rig.rounds) if each.number == number), None)
        if played is None:
            raise self._surprise(f"a record of round {number}")
        results = {result.seat: seat_json(result, currency) for result in played.seats}
        check((f"seat {seat.seat} ", seat.expect, results[seat.seat]) for seat in round_.seats)
        return played

    def recover(self) -> None:
        """Get back to betting: a round that has its result is paid, and any other is voided."""
        rig, routine = self._rig, self._routine
        for _ in range(MOST_PRESSES):
            view = rig.view
            # They did not see the deal, so they cannot answer for its count.
            has_result = view.revealed and not view.unread and "check_deal" not in rig.alarms
            if rig.state in ("betting", "off"):
                break
            if view.menu:
                with routine.key():
                    routine.press("hold")
            elif view.state in ("verifying", "settling") and has_result:
                routine.settle()
            elif view.state == "closed":
                with routine.key():
                    rig.supervise(OpenTable())
            elif view.round is not None and not has_result:
                routine.void()
            else:
                routine.key_next()
        self._require("betting", "the table to return to betting")
        routine.put_back()

    def _get_ready(self) -> None:
        rig = self._rig
        self._routine.turn_key(False)
        self._settle()
        self._require("betting", "a table that is open for bets")
        self._pay_open_prizes()
        for _ in range(MOST_PRESSES):
            if "early_card" in rig.alarms:
                self._routine.press("next")
            elif rig.alarms:
                rig.wait(250)  # a mended shoe or sensor takes a moment to be trusted
            else:
                return

    def _take_bets(self, round_: step.Round) -> None:
        rig, routine = self._rig, self._routine
        routine.move("clear stray chips", lift=rig.covered - bets(round_.seats))
        routine.take_bets(round_.seats)
        for seat in round_.seats:
            if seat.ante is not None and rig.view.seats[seat.seat - 1].ante != seat.ante:
                raise self._surprise(f"the ante of seat {seat.seat} to be accepted")
        refused: list[Place] = [(s.seat, "jackpot") for s in rig.view.seats if not s.jackpot]
        routine.move("return the refused jackpot chips", lift=refused)

    def _deal(self, round_: step.Round) -> None:
        self._routine.press("deal")
        self._require("deciding" if self._rig.view.manual else "dealing", "DEAL to lock the bets")
        seats = [seat.seat for seat in round_.seats]
        if seats != [seat.seat for seat in self._rig.view.seats if seat.playing]:
            raise self._surprise(f"DEAL to lock seats {', '.join(map(str, seats))}")
        self._routine.sweep(round_.seats)
        drawn = self._routine.deal(round_)
        self._routine.answer_count()
        self._require("deciding", f"{drawn} cards to complete the deal")

    def _reveal(self, round_: step.Round) -> None:
        self._routine.decide(round_.seats)
        self._routine.press("reveal")
        if self._rig.state not in ("verifying", "settling"):
            raise self._surprise("REVEAL to give a result")
        if self._rig.view.manual:
            self._routine.key_in_hands(round_.seats)

    def _settle(self) -> None:
        self._routine.settle()
        if self._rig.state in ("verifying", "settling"):
            raise self._surprise("NEXT to reach the end of the round")

    def _pay_open_prizes(self) -> None:
        """Confirm any prize that the shared pool priced after its round had ended."""
        self._require("betting", "the round to end")
        for _ in range(MOST_PRESSES):
            if self._rig.view.prompt_key != "lcd.collect_prize":
                return
            self._routine.key_next()
            self._settle()
        raise self._surprise("key + NEXT to bring up the open prize")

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
