"""Simulated people: a dealer and supervisor who work the table, and players who bet at it."""

from hw_sim.people.crowd import Crowd
from hw_sim.people.players import Players
from hw_sim.people.routine import Routine, dealing_order
from hw_sim.people.staff import People

__all__ = ["Crowd", "People", "Players", "Routine", "dealing_order"]
