"""The layout between DEAL and REVEAL, and the slips that can come at any point of it."""

from itertools import product
from typing import Final

from controller.names import Place
from controller.table import actions as act
from hw_sim.soak.careless_world import CarelessWorld
from hw_sim.soak.people.answers import Answers
from hw_sim.soak.people.roles import InRound
from hw_sim.soak.referee.truth import Truth

SWAP_MS: Final = 2100
"""Long enough for a raise to stand, or for a stake to be swapped."""


class LiveRound(InRound):
    def __init__(self, world: CarelessWorld, truth: Truth, answers: Answers) -> None:
        super().__init__(world, truth)
        self._answers = answers
        self._late: list[Place] = []

    def look(self, *alarms: str, held: bool = False) -> None:
        self._world.provoked.update(alarms)
        is_late = not self._world.rig.covered.isdisjoint(self._late)
        warnings = [*alarms, "late_bet"] if is_late else alarms
        state = "held" if held else "dealing" if self._truth.cards_short else "deciding"
        self._world.expected_outputs.before_reveal(self._truth, state, warnings)

    def doubt_count(self) -> None:
        """The table is getting a sign of a miscount."""
        self._truth.in_question = True
        self._world.excused.add("check_deal")
        self._world.watch.withhold_up_card()

    def draw_extra(self, reading: str | None) -> None:
        self.doubt_count()
        self._world.provoked.add("extra_card")
        self._truth.hear([reading])
        self._world.draw([reading])

    def empty_seats(self) -> list[int]:
        return [
            seat for seat in self._world.rig.settings.wiring.seats if seat not in self._truth.seats
        ]

    def forget_absent_amounts(self) -> None:
        """An amount stands only until its bet sits out a round."""
        places = product(self._world.rig.settings.wiring.seats, self._layout.amounts)
        self._layout.let_lapse([at for at in places if not self._truth.staked(*at)])

    def sweep(self) -> None:
        bets = {number: seat for number, seat in self._truth.live.items() if seat.jackpot}
        self._world.move(lift=[(number, "jackpot") for number in bets])
        for seat in bets.values():
            seat.swept = True

    def spoil(self) -> None:
        """A card has been exposed, by accident or by a player."""
        world, truth = self._world, self._truth
        if (truth.readings or truth.manual) and truth.playing and world.chance(0.7):
            rule = (
                self._supervisor.void_hand if world.chance(0.5) else self._supervisor.forfeit_hand
            )
            rule(truth, world.dice.choice(list(truth.playing)))
            self.look()
        else:
            self._supervisor.void_round(truth)

    def bet_late(self) -> None:
        world, seats = self._world, self._truth.seats
        spots = [
            (seat, spot)
            for seat in world.rig.settings.wiring.seats
            for spot in world.rig.settings.game.spots
            if seat not in seats
            or (spot in ("jackpot", "bonus") and not getattr(seats[seat], spot))
            if (seat, spot) not in self._layout.out_of_service
        ]
        if not spots:
            return
        spot = world.dice.choice([at for at in spots if at[0] in seats] * 4 + spots)
        world.move(place=[spot])
        self._late.append(spot)
        self.look("late_bet")
        if world.chance(0.5):
            world.move(lift=self._late)
            self._late = []
        elif spot[1] == "jackpot" and world.chance(0.3):  # it is taken for a stuck sensor
            self._supervisor.order(act.SetService(spot[0], False, in_service=False, spot="jackpot"))
            self._layout.out_of_service.add(spot)
            self._late = [other for other in self._late if other != spot]
        self.look()

    def remove(self, spot: Place) -> None:
        """A stake is lifted and put back. Given time, it may come back as other chips."""
        world, lifted_ms = self._world, self._world.rig.clock.now_ms()
        with world.calm():
            world.move(lift=[spot])
            if is_slow := (spot[1] == "ante" and self._truth.is_dealt) or world.chance(0.5):
                world.rig.wait(SWAP_MS)
        self.look("bet_removed")
        if world.chance(0.3):
            world.press("next")
            self.look()
        if is_slow and (self._truth.readings or self._truth.manual):
            self.put_back_late(spot)
        else:
            world.move(place=[spot])
            if world.rig.clock.now_ms() - lifted_ms >= SWAP_MS:  # a fault has delayed it
                world.excused.add("touched_bet")
            self._answers.answer()
        self.look()

    def put_back_late(self, spot: Place) -> None:
        world, (seat, bet) = self._world, spot
        stake = self._truth.staked(seat, "bonus" if bet == "bonus" else "ante")
        assert stake is not None
        stake.swapped |= world.blunder("stake_swapped", 0.5)
        with world.calm():
            world.move(place=[spot])
        world.provoked.update(("bet_removed", "touched_bet"))
        world.expected_outputs.asks("lcd.check_the_stake")
        self._answers.answer()

    def stakes(self) -> list[Place]:
        """The antes and bonus bets that can still win, and that a sensor watches."""
        covered = self._world.rig.covered
        return [
            (number, bet)
            for number in self._truth.playing
            for bet in self._layout.amounts
            if self._truth.staked(number, bet) and (number, bet) in covered
        ]

    def raises(self) -> list[Place]:
        return [(number, "raise") for number, seat in self._truth.playing.items() if seat.raised]
