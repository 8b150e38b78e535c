"""From locked bets to the last card."""

from collections.abc import Callable

from controller.names import DEALER
from controller.table import actions as act
from hw_sim.soak.floor import Floor
from hw_sim.soak.people.live_round import LiveRound
from hw_sim.soak.people.supervisor import Supervisor
from hw_sim.soak.referee.poker import DECK, strength
from hw_sim.soak.referee.truth import BURNT, Truth


class Dealing:
    def __init__(
        self, floor: Floor, supervisor: Supervisor, live: LiveRound, truth: Truth, stub: list[str]
    ) -> None:
        self._floor = floor
        self._supervisor = supervisor
        self._round = live
        self._truth = truth
        self._stub = stub
        self._up = truth.game.rules.up_card - 1
        self._reads: dict[int, list[str | None]] = {n: [*cards] for n, cards in truth.felt.items()}
        """Each hand as the shoe will read it."""

    def play(self) -> None:
        floor, truth = self._floor, self._truth
        floor.watch.revealed = False
        if not truth.manual:
            self._misread()
            floor.watch.secret = set(DECK) - {self._reads[DEALER][self._up]}
        for number, seat in truth.seats.items():
            seat.swept = seat.jackpot and (number, "jackpot") not in floor.rig.covered
            value = strength(truth.felt[number])
            seat.raised = bool(value and value.qualifies) != floor.chance(0.08)
        if not floor.blunder("unswept_chips", 0.04):
            self._round.sweep()
        if truth.manual:
            self._deal_unread()
        else:
            self._deal()

    def _deal_unread(self) -> None:
        """A shoe that is switched off may still send cards, and even the same one twice."""
        self._round.forget_absent_amounts()
        if self._floor.chance(0.2):
            self._floor.draw([*self._truth.felt[DEALER], self._truth.felt[DEALER][0]])
        self._round.look()

    def _misread(self) -> None:
        floor, reads = self._floor, self._reads
        cards = [card for card in self._round.order if card[0] != BURNT]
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
            for hand, place in floor.dice.sample(self._round.order, floor.dice.choice((1, 1, 3))):
                reads[hand][place] = None

    def _deal(self) -> None:
        floor = self._floor
        mistakes: dict[str, Callable[[], None]] = {
            "duplicate_card": self._duplicate,
            "late_bet": self._round.bet_late,
            "ante_removed": self._remove_ante,
            "early_reveal": lambda: floor.refused("reveal"),
            "early_raise": self._raise_early,
            "dropped_card": self._hold,
            "exposed_card": self._round.void,
        }
        made = [slip for name, slip in mistakes.items() if floor.blunder(name, 0.02)]
        floor.dice.shuffle(made)
        for slip in made:
            if self._round.state == "dealing":
                self._deal_to(floor.dice.randrange(self._round.dealt, len(self._round.order)))
                slip()
            if self._truth.void:
                return
        self._deal_to(len(self._round.order))

    def _deal_to(self, end: int) -> None:
        floor = self._floor
        while self._round.dealt < end:
            cards = [
                self._reads[hand][place]
                for hand, place in self._round.order[self._round.dealt : end]
            ]
            count, missed = floor.deal(cards)
            for index in range(count - missed, count):
                cards[index] = None
                self._supervisor.order(act.CountMissedCard())
            self._tell(cards[:count])
        if floor.rig.state != "held":
            self._round.look()

    def _tell(self, cards: list[str | None]) -> None:
        if not self._round.dealt:
            self._round.forget_absent_amounts()
        for card in cards:
            self._truth.told[self._round.order[self._round.dealt][0]].append(card)
            self._round.dealt += 1
        if self._truth.unread():
            self._floor.provoked.add("unread_card")

    def _deal_on_and_resume(self) -> None:
        """The dealer may not notice a hold at once."""
        floor = self._floor
        with floor.calm():
            self._deal_to(
                min(len(self._round.order), self._round.dealt + floor.dice.choice((0, 0, 1, 4, 40)))
            )
        floor.resume()
        self._round.look()

    def _duplicate(self) -> None:
        floor = self._floor
        if read := [card for cards in self._truth.told.values() for card in cards if card]:
            floor.draw([floor.dice.choice(read)])
            self._round.look("duplicate_card", held=True)
            floor.refused("next")
            if floor.chance(0.2):
                self._supervisor.void_round(self._truth)
            else:
                self._deal_on_and_resume()

    def _hold(self) -> None:
        with self._floor.calm():
            self._floor.press("hold")
        self._round.look(held=True)
        self._deal_on_and_resume()

    def _remove_ante(self) -> None:
        if live := list(self._truth.live):
            self._round.remove((self._floor.dice.choice(live), "ante"))

    def _raise_early(self) -> None:
        self._floor.move(place=self._round.raises()[:1])
        self._round.look()
