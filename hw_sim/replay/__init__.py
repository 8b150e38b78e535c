"""A recorded round as a scenario that plays it again."""

from hw_sim.replay.export import round_scenario

__all__ = ["round_scenario"]
