"""The people of one round, whom all of its stages share."""

from hw_sim.soak.careless_world import CarelessWorld
from hw_sim.soak.people.answers import Answers
from hw_sim.soak.people.interruptions import Interruptions
from hw_sim.soak.people.live_round import LiveRound
from hw_sim.soak.people.obedient_dealer import ObedientDealer
from hw_sim.soak.people.roles import InRound
from hw_sim.soak.referee.truth import Truth


class RoundInHand:
    def __init__(self, world: CarelessWorld, truth: Truth) -> None:
        self.world, self.truth = world, truth
        self.dealer, self.answers = ObedientDealer(world, truth), Answers(world, truth)
        self.live = LiveRound(world, truth, self.answers)
        self.interruptions = Interruptions(world, truth, self.dealer)


class Stage(InRound):
    """Its `play` yields wherever other tables may take a turn, and storage or a network fail."""

    def __init__(self, round_: RoundInHand) -> None:
        super().__init__(round_.world, round_.truth)
        self._dealer, self._answers, self._round = round_.dealer, round_.answers, round_.live
        self._interruptions = round_.interruptions
