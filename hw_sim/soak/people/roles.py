"""What everyone at the table has to hand, between rounds and in one."""

from hw_sim.soak.careless_world import CarelessWorld
from hw_sim.soak.people.soak_supervisor import SoakSupervisor
from hw_sim.soak.referee.truth import Truth


class AtTable:
    def __init__(self, world: CarelessWorld) -> None:
        self._world, self._layout, self._supervisor = world, world.layout, SoakSupervisor(world)


class InRound(AtTable):
    def __init__(self, world: CarelessWorld, truth: Truth) -> None:
        super().__init__(world)
        self._truth, self._stub = truth, truth.stub
