"""Acting a round out from its timeline. The rig keeps the steps.

A timeline holds causes and their effects alike, so a note is acted on only if the table has not
come to it by itself.
"""

from collections import deque
from typing import Final

from controller.bets.results import SeatResult
from controller.names import Bet
from controller.table import actions as act
from controller.table.records import Note
from hw_sim.people.routine import MOST_PRESSES, Routine
from hw_sim.replay.cards import extra_cards, readings
from hw_sim.replay.history import History
from hw_sim.replay.staging import Staging
from hw_sim.rig import VirtualRig
from hw_sim.scenario import model as step
from hw_sim.scenario.fields import ENTERED

LONGEST_WAIT_MS: Final = 120_000
"""The rest of a longer pause is a step of the clock, which takes no time to play."""
_SHORTEST_WAIT_MS: Final = 20
_BOOT_MS: Final = 1000
_LEFT_OUT: Final = (act.CheckDeck, act.SetLimits, act.ApproveAlone)
"""A check's cards, the house's limits and its controls are not on record. None changes a result."""
_MISDEALS: Final = (act.MiscountedHand, act.DropUnreadCard)
_BEFORE_CARDS: Final = ("resume", "cleared", "supervisor", "count_passed")
"""These cause the cards that are dealt at the same instant. Any other note follows them."""


class Reenactment:
    def __init__(self, history: History, rig: VirtualRig) -> None:
        first, self._played = history.revisions[0], history.revisions[-1]
        self._history = history
        self._rig = rig
        self._stage = Staging(rig)
        self._notes = deque(self._played.timeline)
        self._actions = list(history.actions)
        self._amounts = deque(history.amounts)
        rules = history.game.rules
        self._cards = deque(readings(first, rules))
        self._extras = deque(extra_cards(first, rules))
        self._drawn: set[str | None] = set()
        self._paid: set[int] = set()
        self._recorded_ms = 0
        self._began_ms = 0
        self._ended = False
        self.endings: dict[int, int] = {}
        """By the timeline's length at each ending, how many steps had been taken."""

    def play(self) -> None:
        self._take_bets()
        while self._notes:
            if self._card_is_next():
                self._reach(self._cards[0][0])
                self._deal_card()
            else:
                note = self._notes.popleft()
                self._reach(note.after_ms, early_ms=_BOOT_MS if note.kind == "restart" else 0)
                # How long a chip stands or stays away matters, so no time is made up after it.
                if note.kind in ("placed", "lifted"):
                    self._began_ms = max(self._began_ms, self._rig.clock.wall_ms() - note.after_ms)
                self._take(note)
        if self._played.status == "void":
            self._correct_void_list()

    def _correct_void_list(self) -> None:
        """These come after the round's timeline has ended."""
        for change in self._amounts:
            with self._stage.key():
                if change.now is None:
                    self._rig.enter(change.seat, None, change.bet)
                elif change.bet == "ante":
                    self._rig.supervise(act.CorrectAnte(change.seat, change.now))
                else:
                    self._rig.supervise(act.CorrectBonus(change.seat, change.now, change.bet))

    def _take_bets(self) -> None:
        rig, first = self._rig, self._history.revisions[0]
        if first.dealer_name:
            rig.supervise(act.ChangeDealer(first.dealer_name))
        if first.manual:
            with self._stage.key():
                rig.supervise(act.PlayWithoutShoe())
        if self._history.hits:
            rig.do(step.Draws(self._history.hits))
        for seat in first.seats:
            rig.place(seat.seat, "ante", self._opening_stake(seat, "ante"))
            for bet in seat.side_bets:
                rig.place(seat.seat, bet, self._opening_stake(seat, bet))
        for note in self._notes:
            if note.kind == "blind":
                rig.place(note.seat, "raise")
        rig.press("deal")
        self._began_ms = rig.clock.wall_ms()

    def _opening_stake(self, seat: SeatResult, bet: Bet) -> int | None:
        sides: dict[Bet, int | None] = {name: at.stake for name, at in seat.side_results.items()}
        changes = (each.was for each in self._amounts if (each.seat, each.bet) == (seat.seat, bet))
        return next(changes, seat.ante if bet == "ante" else sides.get(bet))

    def _card_is_next(self) -> bool:
        """If the clock stepped back, whatever is still ahead of it came first."""
        if not self._cards:
            return False
        note, card_ms, now_ms = self._notes[0], self._cards[0][0], self._recorded_ms
        is_last = note.kind in ("reveal", "end") or note.detail in ("extra_card", "enter_decision")
        if is_last and self._rig.view.phase == "dealing":
            return True
        if card_ms == note.after_ms:
            return note.kind not in (*_BEFORE_CARDS, "deal") or note.detail == "void_round"
        return (card_ms < now_ms, card_ms) < (note.after_ms < now_ms, note.after_ms)

    def _reach(self, after_ms: int, early_ms: int = 0) -> None:
        rig, stepped_ms = self._rig, after_ms - self._recorded_ms
        self._recorded_ms = after_ms
        if stepped_ms < 0:
            rig.clock_step(stepped_ms)
        ahead_ms = after_ms - early_ms - (rig.clock.wall_ms() - self._began_ms)
        if ahead_ms >= _SHORTEST_WAIT_MS:
            rig.wait(min(ahead_ms, LONGEST_WAIT_MS))
        if ahead_ms > LONGEST_WAIT_MS:
            rig.clock_step(ahead_ms - LONGEST_WAIT_MS)

    def _deal_card(self) -> None:
        self._stage.run()
        self._draw(self._cards.popleft()[1])

    def _draw(self, card: str | None) -> None:
        self._stage.heal("shoe_unplugged")
        self._drawn.add(card)
        self._rig.draw([card])

    def _take(self, note: Note) -> None:
        rig, stage = self._rig, self._stage
        is_change = note.kind in ("supervisor", *ENTERED)
        if rig.view.round is None and (self._ended or is_change) and note.kind != "key":
            self._amend()
        match note.kind:
            case "placed" | "lifted":
                stage.cover(note.seat, note.detail, note.kind == "placed")
            case "key":
                stage.turn_key(note.detail == "on")
            case "restart":
                self._restart(note)
            case "alarm" if not stage.shows(note.detail, note.seat):
                self._raise(note)
            case "cleared":
                self._clear(note)
            case "dropped":
                self._drop(note.detail)
            case kind if kind in ENTERED and self._amounts:
                self._enter()
            case "supervisor":
                self._supervise(note.detail)
            case "end":
                self._end()
            case _ if rig.view.round is not None:
                self._use_buttons(note)

    def _use_buttons(self, note: Note) -> None:
        rig, stage = self._rig, self._stage
        match note.kind:
            case "hold":
                stage.run()
                with stage.key(False):
                    rig.press("hold")
            case "resume" if not stage.holding:
                stage.run()
            case "reveal":
                self._reveal()
            case "stalled":
                stage.run()
                if rig.state == "dealing" and not (rig.view.count and rig.view.count.asks):
                    rig.press("reveal")
            case "count_passed":
                stage.pass_count()
            case "confirmed":
                stage.confirm(note.seat)
            case "paid":
                self._pay(note.seat)

    def _restart(self, restart: Note) -> None:
        """Chips that are noted as the table comes up were moved while it was off."""
        rig, moved = self._rig, []
        for note in self._notes:
            if note.kind not in ("placed", "lifted", "key", "alarm", "cleared"):
                break
            if not 0 <= note.after_ms - restart.after_ms <= _BOOT_MS:
                break
            if note.kind in ("placed", "lifted"):
                moved.append(note)
            if note.detail == "power_lost" and moved:
                rig.fault("power_off")
                for chip in moved:
                    self._take(chip)
                rig.heal("power_off")
                return
        rig.power_cut(_BOOT_MS)

    def _raise(self, note: Note) -> None:
        stage = self._stage
        match note.detail:
            case "late_bet" if not self._rig.view.seat(note.seat).playing:
                stage.cover(note.seat, "ante", True)
            case "extra_card" if self._extras:
                stage.run()
                self._draw(self._extras.popleft())
            case "shoe_lost":
                stage.fault("shoe_unplugged")
            case "sensor_fault" if not note.seat:
                stage.fault("i2c_down")
            case "storage_fault":
                stage.fail_a_save()

    def _clear(self, note: Note) -> None:
        rig, stage = self._rig, self._stage
        match note.detail:
            case "late_bet" if not rig.view.seat(note.seat).playing:
                stage.cover(note.seat, "ante", False)
            case "sensor_fault":
                stage.heal("i2c_down")
            case "bet_removed" if stage.shows(note.detail, note.seat):
                stage.run()
                rig.press("next")
            case name if name == stage.holding != "unread_card":
                stage.clear_alarm()
            case "shoe_lost":
                stage.heal("shoe_unplugged")

    def _drop(self, card: str) -> None:
        self._stage.run()
        if card not in self._drawn and self._rig.view.revealed:
            self._draw(card)  # it was first seen in the stub, which is only counted
        self._draw(card)

    def _enter(self) -> None:
        """It is given with the key, which the round's own table may not have asked for."""
        change = self._amounts.popleft()
        seat = self._rig.view.seat(change.seat)
        if seat.stake(change.bet) != change.now:
            with self._stage.key():
                self._rig.enter(change.seat, change.now, change.bet)

    def _next_action(self, tag: str) -> act.Action | None:
        found = next((each for each in self._actions if act.tag(type(each)) == tag), None)
        if found is not None:
            self._actions.remove(found)
        return found

    def _supervise(self, tag: str) -> None:
        rig, stage, action = self._rig, self._stage, self._next_action(tag)
        if action is None or isinstance(action, (*_LEFT_OUT, act.AmendLastRound)):
            return
        if isinstance(action, act.CountMissedCard) and self._cards:
            self._cards.popleft()
        if isinstance(action, act.VoidRound):
            while self._extras and rig.view.mode == "held":  # they were waiting to be dealt
                self._draw(self._extras.popleft())
        if self._needs_a_result(action):
            stage.run()
            stage.pass_count()
        with stage.key():
            if self._history.hits and rig.view.revealed and stage.holding == "unread_card":
                self._open_menu()  # so that the draws wait for every correction
            if isinstance(action, _MISDEALS) and tag not in rig.view.actions:
                rig.press("hold")  # it was in the menu, which leaves no note
            rig.supervise(action)

    def _open_menu(self) -> None:
        if self._rig.view.mode == "held":
            self._rig.press("hold")

    def _needs_a_result(self, action: act.Action) -> bool:
        """A void keeps the draws that were made before it. A reopened round has made them."""
        draws = {} if self._rig.view.amending else self._played.draws
        if isinstance(action, act.VoidHand):
            return any(action.seat in drawn for drawn in draws.values())
        if isinstance(action, act.VoidRound):
            return bool(draws) and self._rig.view.phase == "verifying"
        is_ruling = isinstance(action, act.RejectPrize | act.ReinstatePrize)
        return is_ruling and act.tag(type(action)) not in self._rig.view.actions

    def _reveal(self) -> None:
        """A full timeline drops chips, so the felt is first set by each seat's outcome."""
        stage = self._stage
        stage.run()
        ruled = {each.seat for each in self._history.actions if isinstance(each, act.EnterDecision)}
        for seat in self._history.revisions[0].seats:
            number = seat.seat
            known = self._rig.view.seat(number)
            if known.void:
                continue
            if seat.jackpot_bet:
                stage.cover(number, "jackpot", False)
            if number not in ruled and seat.outcome != "void" and not known.forfeited:
                if seat.raised and known.decision == "fold":  # an earlier release let it return
                    with stage.key():
                        self._rig.supervise(act.EnterDecision(number, "raise"))
                stage.cover(number, "raise", seat.raised)
                stage.cover(number, "ante", seat.raised)
        stage.trust_sensors()
        stage.answer_questions()
        self._rig.press("reveal")
        if self._played.stub and any(note.detail == "early_card" for note in self._notes):
            self._draw(None)  # the cards after REVEAL were only counted, and one raises that alarm

    def _pay(self, seat: int) -> None:
        """A list of antes waits for all its seats, since earlier releases paid them one by one."""
        self._paid.add(seat)
        self._stage.run()
        for _ in range(MOST_PRESSES):
            self._stage.confirm()
            result = self._rig.view.seat(seat).result
            is_done = result is not None and result.order.stage == "done"
            must_wait = not self._paid.issuperset(self._rig.view.antes_to_pay)
            if self._rig.state != "settling" or is_done or must_wait:
                return
            self._rig.press("next")

    def _end(self) -> None:
        if self._rig.view.round is not None:
            self._stage.run()
            with self._stage.key(self._rig.key_on):
                Routine(self._rig).settle()
        self._ended = True
        self.endings[len(self._played.timeline) - len(self._notes)] = len(self._rig.steps)

    def _amend(self) -> None:
        """A meter that was adjusted since the round ended stays so."""
        with self._stage.key():
            while self._ended and self._actions and isinstance(self._actions[0], act.AdjustMeter):
                self._rig.supervise(self._actions.pop(0))
            self._rig.supervise(act.AmendLastRound())
        if self._ended:
            self._next_action(act.tag(act.AmendLastRound))
        self._ended = False
