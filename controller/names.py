"""The table's vocabulary: its seats, spots, buttons, lamps, states and alarms."""

from typing import Final, Literal, get_args

MAX_SEATS: Final = 7
DEALER: Final = 0
"""Stands for the dealer wherever a hand is named by its seat."""

Spot = Literal["ante", "raise", "jackpot"]
Place = tuple[int, Spot]
"""One sensor: a seat and one of its spots."""

Button = Literal["deal", "reveal", "next", "back", "hold", "void"]
Lamp = Literal["bets_open", "dealer_qualifies", "jackpot", "alarm"]
Decision = Literal["raise", "fold"]

State = Literal[
    "betting", "dealing", "deciding", "verifying", "settling", "held", "service", "closed"
]

# In the order that the display gives them room.
AlarmName = Literal[
    "storage_fault",
    "restored",
    "power_lost",
    "duplicate_card",
    "extra_card",
    "shoe_lost",
    "sensor_fault",
    "late_bet",
    "bet_removed",
    "early_card",
    "unread_card",
]

# The reasons that a supervisor is offered. A screen lets the last of each be typed.
ROUND_REASONS: Final = (
    "exposed_card",
    "dropped_card",
    "miscounted_cards",
    "mismatched_card",
    "bet_irregularity",
    "equipment_fault",
    "other",
)
METER_REASONS: Final = ("correction", "transfer", "promotion", "after_a_restore", "other")

SPOTS: Final[tuple[Spot, ...]] = get_args(Spot)
BUTTONS: Final[tuple[Button, ...]] = get_args(Button)
LAMPS: Final[tuple[Lamp, ...]] = get_args(Lamp)
STATES: Final[tuple[State, ...]] = get_args(State)
ALARMS: Final[tuple[AlarmName, ...]] = get_args(AlarmName)
