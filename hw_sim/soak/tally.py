"""Counts of what a soak reached, so that a clean one can show that it tried."""

from collections import Counter
from dataclasses import dataclass, field

Count = Counter[str]


@dataclass
class Tally:
    states: Count = field(default_factory=Counter)
    alarms: Count = field(default_factory=Counter)
    faults: Count = field(default_factory=Counter)
    mistakes: Count = field(default_factory=Counter)
    actions: Count = field(default_factory=Counter)
    hands: Count = field(default_factory=Counter)
    outcomes: Count = field(default_factory=Counter)
    options: Count = field(default_factory=Counter)
    """How often each house option decided something."""
    questions: Count = field(default_factory=Counter)
    """What the display asked, and what the people found when they looked."""
    orders: Count = field(default_factory=Counter)
    """How and when the dealer acted on them."""
    interruptions: Count = field(default_factory=Counter)
    pairs: Count = field(default_factory=Counter)
    """Families of interruption that came one after the other, with no order confirmed between."""


@dataclass
class StorageTally:
    faults: Count = field(default_factory=Counter)
    moments: Count = field(default_factory=Counter)
    conditions: Count = field(default_factory=Counter)
    """How the table and its mirror stood when the damage was done."""
    outcomes: Count = field(default_factory=Counter)
    checks: Count = field(default_factory=Counter)
