"""Scenarios: what happens at a table, step by step, and what should come of it."""

from hw_sim.scenario.reading import load_scenario
from hw_sim.scenario.writing import dump_scenario

__all__ = ["dump_scenario", "load_scenario"]
