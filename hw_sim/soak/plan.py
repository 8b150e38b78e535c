"""What a soak is to play, and where a shift starts."""

from dataclasses import dataclass, replace
from random import Random

from msgspec import structs

from controller.settings.model import Settings
from hw_sim.soak.house_configs import House
from hw_sim.soak.people.felt_layout import FeltLayout
from hw_sim.soak.tally import Tally


@dataclass(frozen=True)
class Plan:
    settings: Settings
    seed: int
    faults: bool
    new_configs: tuple[House, ...] = ()
    """Any of these, or the first again, may be put in place at any moment."""
    storage_faults: bool = False
    linked_tables: int = 0

    def for_table(self, dice: Random, **sections: object) -> "Plan":
        """With a seed of its own, and these sections in each of its configs."""
        houses = tuple(
            House(config, structs.replace(settings, **sections))
            for config, settings in self.new_configs
        )
        settings = structs.replace(self.settings, **sections)
        return replace(self, settings=settings, seed=dice.getrandbits(32), new_configs=houses)


@dataclass(frozen=True)
class RoundStart:
    """Enough to play on from the start of a round at a new table."""

    index: int
    meter: int | None
    layout: FeltLayout
    met: Tally
    """The interruptions so far, which steer the choice of the next."""
    house: House | None = None
    """The new config that is in place, if any."""
