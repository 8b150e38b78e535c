"""The people of one round, whom all of its stages share."""

from hw_sim.soak.careless_world import CarelessWorld
from hw_sim.soak.people.answers import Answers
from hw_sim.soak.people.felt_layout import FeltLayout
from hw_sim.soak.people.interruptions import Interruptions
from hw_sim.soak.people.live_round import LiveRound
from hw_sim.soak.people.obedient_dealer import ObedientDealer
from hw_sim.soak.people.soak_supervisor import SoakSupervisor
from hw_sim.soak.referee.truth import Truth


class RoundInHand:
    def __init__(
        self, world: CarelessWorld, layout: FeltLayout, truth: Truth, stub: list[str]
    ) -> None:
        self.world, self.truth, self.stub = world, truth, stub
        self.supervisor = supervisor = SoakSupervisor(world, layout)
        self.dealer = ObedientDealer(world, truth)
        self.answers = Answers(world, supervisor, truth)
        self.live = LiveRound(world, supervisor, self.answers, layout, truth)
        self.interruptions = Interruptions(world, supervisor, self.dealer, truth, stub)


class Stage:
    """Its `play` yields wherever other tables may take a turn, and storage or a network fail."""

    def __init__(self, round_: RoundInHand) -> None:
        self._world, self._truth, self._stub = round_.world, round_.truth, round_.stub
        self._supervisor, self._dealer = round_.supervisor, round_.dealer
        self._answers, self._round = round_.answers, round_.live
        self._interruptions = round_.interruptions
