"""The layout between DEAL and REVEAL, and the slips that can come at any point of it."""

from controller.names import Place
from controller.table import actions as act
from hw_sim.soak.floor import Floor
from hw_sim.soak.people.layout import Layout
from hw_sim.soak.people.supervisor import Supervisor
from hw_sim.soak.referee.truth import Truth


class LiveRound:
    def __init__(self, floor: Floor, supervisor: Supervisor, layout: Layout, truth: Truth) -> None:
        self._floor = floor
        self._supervisor = supervisor
        self._layout = layout
        self._truth = truth
        self.order = truth.dealing_order()
        self.dealt = 0
        self._late: list[Place] = []

    @property
    def state(self) -> str:
        return "dealing" if self.dealt < len(self.order) else "deciding"

    def look(self, *alarms: str, held: bool = False) -> None:
        self._floor.provoked.update(alarms)
        warnings = [*alarms, "late_bet"] if self._late else alarms
        self._floor.expected_outputs.before_reveal(
            self._truth, "held" if held else self.state, warnings
        )

    def forget_absent_amounts(self) -> None:
        """An amount stands only until its bet sits out a round."""
        for bet, amounts in self._layout.amounts.items():
            for seat in [seat for seat in amounts if not self._truth.staked(seat, bet)]:
                del amounts[seat]

    def sweep(self) -> None:
        bets = {number: seat for number, seat in self._truth.live.items() if seat.jackpot}
        self._floor.move(lift=[(number, "jackpot") for number in bets])
        for seat in bets.values():
            seat.swept = True

    def void(self) -> None:
        floor, truth = self._floor, self._truth
        if (self.dealt or truth.manual) and truth.live and floor.chance(0.6):
            self._supervisor.void_hand(truth, floor.dice.choice(list(truth.live)))
            self.look()
        else:
            self._supervisor.void_round(truth)

    def bet_late(self) -> None:
        floor, seats = self._floor, self._truth.seats
        spots = [
            (seat, spot)
            for seat in floor.rig.settings.wiring.seats
            for spot in self._floor.rig.settings.game.spots
            if seat not in seats
            or (spot in ("jackpot", "bonus") and not getattr(seats[seat], spot))
            if (seat, spot) not in self._layout.out_of_service
        ]
        if not spots:
            return
        spot = floor.dice.choice([at for at in spots if at[0] in seats] * 4 + spots)
        floor.move(place=[spot])
        self._late.append(spot)
        self.look("late_bet")
        if floor.chance(0.5):
            floor.move(lift=self._late)
            self._late = []
        elif spot[1] == "jackpot" and floor.chance(0.3):  # it is taken for a stuck sensor
            self._supervisor.order(act.SetService(spot[0], jackpot_only=True, in_service=False))
            self._layout.out_of_service.add(spot)
            self._late = [other for other in self._late if other != spot]
        self.look()

    def remove(self, spot: Place) -> None:
        floor = self._floor
        with floor.calm():
            floor.move(lift=[spot])
        self.look("bet_removed")
        if floor.chance(0.3):
            floor.press("next")
            self.look()
        floor.move(place=[spot])
        self.look()

    def raises(self) -> list[Place]:
        return [(number, "raise") for number, seat in self._truth.live.items() if seat.raised]
