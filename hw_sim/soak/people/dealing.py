"""From locked bets to REVEAL."""

from collections.abc import Callable
from typing import Final

from controller.names import DEALER, SPOTS, Place
from controller.table import actions as act
from hw_sim.soak.floor import Floor
from hw_sim.soak.people.betting import Layout, can_go_blind
from hw_sim.soak.people.supervisor import Supervisor
from hw_sim.soak.referee.poker import DECK, strength
from hw_sim.soak.referee.truth import BURNT, Cash, Truth

_RAISE_STANDS_MS: Final = 2100


class Dealing:
    def __init__(
        self, floor: Floor, supervisor: Supervisor, layout: Layout, truth: Truth, stub: list[str]
    ) -> None:
        self._floor = floor
        self._supervisor = supervisor
        self._layout = layout
        self._truth = truth
        self._stub = stub
        self._order = truth.dealing_order()
        self._reads: dict[int, list[str | None]] = {n: [*cards] for n, cards in truth.felt.items()}
        self._dealt = 0
        self._late: list[Place] = []
        self._up = truth.game.rules.up_card - 1

    def play(self) -> None:
        """Ends with the round revealed or void."""
        floor, truth = self._floor, self._truth
        self._misread()
        floor.watch.revealed = False
        floor.watch.secret = set(DECK) - {self._reads[DEALER][self._up]}
        for number, seat in truth.seats.items():
            seat.swept = seat.jackpot and (number, "jackpot") not in floor.rig.covered
            value = strength(truth.felt[number])
            seat.raised = bool(value and value.qualifies) != floor.chance(0.08)
        if not floor.blunder("unswept_chips", 0.04):
            self._sweep()
        for stage in (self._deal, self._think, self._decide, self._reveal):
            if not truth.void:
                stage()

    @property
    def _state(self) -> str:
        return "dealing" if self._dealt < len(self._order) else "deciding"

    def _look(self, *alarms: str, held: bool = False) -> None:
        self._floor.provoked.update(alarms)
        warnings = [*alarms, "late_bet"] if self._late else alarms
        self._floor.sights.before_reveal(self._truth, "held" if held else self._state, warnings)

    def _misread(self) -> None:
        floor, reads = self._floor, self._reads
        cards = [card for card in self._order if card[0] != BURNT]
        if floor.blunder("misread_card", 0.06):
            (hand, place), (other, at) = floor.dice.sample(cards, 2)
            if floor.chance(0.2) and other != DEALER:
                hand, place = DEALER, self._up
            if floor.chance(0.3) or not self._stub:
                reads[hand][place], reads[other][at] = reads[other][at], reads[hand][place]
            elif floor.chance(0.5):
                reads[hand][place] = self._stub.pop()
            else:  # the shoe reads the stacked hand, so a false prize is likely
                self._truth.felt[hand][place] = self._stub.pop()
        if floor.blunder("unread_card", 0.05):
            for hand, place in floor.dice.sample(self._order, floor.dice.choice((1, 1, 3))):
                reads[hand][place] = None

    def _sweep(self) -> None:
        bets = {number: seat for number, seat in self._truth.live.items() if seat.jackpot}
        self._floor.move(lift=[(number, "jackpot") for number in bets])
        for seat in bets.values():
            seat.swept = True

    def _deal(self) -> None:
        floor = self._floor
        mistakes: dict[str, Callable[[], None]] = {
            "duplicate_card": self._duplicate,
            "late_bet": self._bet_late,
            "ante_removed": self._remove_ante,
            "early_reveal": lambda: floor.refused("reveal"),
            "early_raise": self._raise_early,
            "dropped_card": self._hold,
            "exposed_card": self._void,
        }
        made = [slip for name, slip in mistakes.items() if floor.blunder(name, 0.02)]
        floor.dice.shuffle(made)
        for slip in made:
            if self._state == "dealing":
                self._deal_to(floor.dice.randrange(self._dealt, len(self._order)))
                slip()
            if self._truth.void:
                return
        self._deal_to(len(self._order))

    def _deal_to(self, end: int) -> None:
        floor = self._floor
        while self._dealt < end:
            cards = [self._reads[hand][place] for hand, place in self._order[self._dealt : end]]
            count, missed = floor.deal(cards)
            for index in range(count - missed, count):
                cards[index] = None
                self._supervisor.order(act.CountMissedCard())
            self._tell(cards[:count])
        if floor.rig.state != "held":
            self._look()

    def _tell(self, cards: list[str | None]) -> None:
        if not self._dealt:
            for seat in self._layout.antes.keys() - self._truth.seats.keys():
                del self._layout.antes[seat]
        for card in cards:
            self._truth.told[self._order[self._dealt][0]].append(card)
            self._dealt += 1
        if self._truth.unread():
            self._floor.provoked.add("unread_card")

    def _deal_on_and_resume(self) -> None:
        """The dealer may not notice a hold at once."""
        floor = self._floor
        with floor.calm():
            self._deal_to(min(len(self._order), self._dealt + floor.dice.choice((0, 0, 1, 4, 40))))
        floor.resume()
        self._look()

    def _duplicate(self) -> None:
        floor = self._floor
        if read := [card for cards in self._truth.told.values() for card in cards if card]:
            floor.draw([floor.dice.choice(read)])
            self._look("duplicate_card", held=True)
            floor.refused("next")
            if floor.chance(0.2) and not any(s.misentered for s in self._truth.seats.values()):
                self._supervisor.void_round(self._truth)
            else:
                self._deal_on_and_resume()

    def _hold(self) -> None:
        with self._floor.calm():
            self._floor.press("hold")
        self._look(held=True)
        self._deal_on_and_resume()

    def _void(self) -> None:
        floor, truth = self._floor, self._truth
        while self._supervisor.correct_antes(truth):
            pass
        if self._dealt and truth.live and floor.chance(0.6):
            self._supervisor.void_hand(truth, floor.dice.choice(list(truth.live)))
            self._look()
        else:
            self._supervisor.void_round(truth)

    def _bet_late(self) -> None:
        floor, seats = self._floor, self._truth.seats
        spots = [
            (seat, spot)
            for seat in floor.rig.settings.wiring.seats
            for spot in SPOTS
            if seat not in seats or (spot == "jackpot" and not seats[seat].jackpot)
            if (seat, spot) not in self._layout.out_of_service
        ]
        if not spots:
            return
        spot = floor.dice.choice([at for at in spots if at[0] in seats] * 4 + spots)
        floor.move(place=[spot])
        self._late.append(spot)
        self._look("late_bet")
        if floor.chance(0.5):
            floor.move(lift=self._late)
            self._late = []
        elif spot[1] == "jackpot" and floor.chance(0.3):  # it is taken for a stuck sensor
            self._supervisor.order(act.SetService(spot[0], jackpot_only=True, in_service=False))
            self._layout.out_of_service.add(spot)
            self._late = [other for other in self._late if other != spot]
        self._look()

    def _remove(self, spot: Place) -> None:
        floor = self._floor
        with floor.calm():
            floor.move(lift=[spot])
        self._look("bet_removed")
        if floor.chance(0.3):
            floor.press("next")
            self._look()
        floor.move(place=[spot])
        self._look()

    def _remove_ante(self) -> None:
        if live := list(self._truth.live):
            self._remove((self._floor.dice.choice(live), "ante"))

    def _raises(self) -> list[Place]:
        return [(number, "raise") for number, seat in self._truth.live.items() if seat.raised]

    def _raise_early(self) -> None:
        self._floor.move(place=self._raises()[:1])
        self._look()

    def _think(self) -> None:
        floor, truth = self._floor, self._truth
        if truth.told[DEALER][self._up] != truth.felt[DEALER][self._up] and floor.chance(0.8):
            self._supervisor.correct_card(truth, DEALER, self._up)
            self._look()
        if self._stub and floor.blunder("extra_card", 0.02):
            truth.extra.append(self._stub.pop())
            floor.draw(truth.extra[-1:])
            self._look("extra_card", held=True)
            floor.resume()
        thinking = [n for n in truth.live if (n, "raise") not in floor.rig.covered]
        if thinking and floor.blunder("early_reveal", 0.03):
            floor.refused("reveal")
        if thinking and floor.blunder("restacked_chips", 0.03):
            floor.move(lift=[(thinking[0], "ante")])
            floor.move(place=[(thinking[0], "ante")])
            with floor.calm():
                floor.move(place=[(thinking[0], "raise")])
                floor.move(lift=[(thinking[0], "raise")])
            self._look()
        if floor.blunder("late_bet", 0.02):
            self._bet_late()
        if floor.chance(0.3):
            self._supervisor.correct_antes(truth)

    def _move_stakes(self, left: int | None = None) -> None:
        """Raises go down, and the dealer takes each folded ante but the one that is `left`."""
        folds = {n: seat for n, seat in self._truth.live.items() if not seat.raised and n != left}
        self._floor.move(self._raises(), [(number, "ante") for number in folds])
        for seat in folds.values():
            seat.before_last, seat.cash = seat.cash, Cash(-seat.stake, settled=True)

    def _decide(self) -> None:
        floor, truth = self._floor, self._truth
        if floor.faults and floor.chance(0.02):
            self._decide_unsaved()
            return
        if floor.faults and truth.live and can_go_blind(floor) and floor.chance(0.02):
            self._decide_blind()
            return
        left = next((number for number, seat in truth.live.items() if not seat.raised), None)
        if left and floor.blunder("fold_not_taken", 0.015):
            self._supervisor.order(act.EnterDecision(left, "fold"))
            self._move_stakes(left)
        else:
            self._move_stakes()
        if (raises := self._raises()) and floor.blunder("raise_removed", 0.02):
            floor.rig.wait(_RAISE_STANDS_MS)
            self._remove(floor.dice.choice(raises))
        unswept = [number for number, seat in truth.live.items() if seat.jackpot and not seat.swept]
        if unswept:
            floor.refused("reveal", naming=unswept[0])
        self._sweep()
        if floor.blunder("exposed_card", 0.02):
            self._void()

    def _decide_unsaved(self) -> None:
        """The spots count as they were at REVEAL, however long it takes to save it."""
        floor = self._floor
        self._sweep()
        before = floor.chance(0.5)
        if before:
            self._move_stakes()
        with floor.fault(floor.dice.choice(("disk_full", "disk_read_only"))):
            if not before:
                self._move_stakes()
            self._press_reveal()
            floor.move(lift=self._raises())

    def _decide_blind(self) -> None:
        floor, truth = self._floor, self._truth
        self._sweep()
        with floor.fault("i2c_down"):
            self._move_stakes()
            floor.refused("reveal")
            if floor.chance(0.6):
                for number, seat in truth.live.items():
                    decision = act.EnterDecision(number, "raise" if seat.raised else "fold")
                    self._supervisor.order(decision, console=True)
                self._press_reveal()

    def _reveal(self) -> None:
        if not self._truth.revealed:
            self._look()
            self._press_reveal()

    def _press_reveal(self) -> None:
        floor, truth = self._floor, self._truth
        if truth.told[DEALER][self._up]:
            truth.trust(DEALER, self._up)
        unseen = (n for n, seat in truth.seats.items() if seat.void or not seat.raised)
        floor.watch.secret = {card for number in unseen for card in truth.told[number] if card}
        floor.watch.revealed = truth.revealed = True
        floor.press("reveal")
        for seat in truth.live.values():
            seat.before_last = None
        truth.post()
