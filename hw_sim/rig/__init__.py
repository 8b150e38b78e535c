"""A whole simulated table: the real controller on simulated chips, shoe, disk and power."""

from hw_sim.checks import CheckError, UnmetError
from hw_sim.rig.realtime import RealtimeRig
from hw_sim.rig.verbs import Rig
from hw_sim.rig.virtual import VirtualRig

__all__ = ["CheckError", "RealtimeRig", "Rig", "UnmetError", "VirtualRig"]
