"""The table's vocabulary: its seats, spots, buttons, lamps, states and alarms."""

from typing import TYPE_CHECKING, Final, Literal, TypeAlias, get_args

from controller.felt_bets import FELT_BETS

MAX_SEATS: Final = 7
DEALER: Final = 0
"""Stands for the dealer wherever a hand is named by its seat."""
MAIN: Final = "main"
"""The name of the jackpot's first meter."""
ENVY: Final = "envy"
"""Where an envy bonus comes from, in the place of a meter's name."""
PAYOUT: Final = "table-bets"
"""Where the winnings on the stakes on the felt come from. No level can have this name."""

PIN_DIGITS: Final = range(4, 13)
"""How long a supervisor's PIN may be."""

EARLIEST_MS: Final = 1_577_836_800_000
"""The start of 2020. A clock that reads earlier has never been set."""

SIDE_BET_NAMES: Final = ("jackpot", *FELT_BETS)
SPOTS: Final = ("ante", "raise", *SIDE_BET_NAMES)

if TYPE_CHECKING:  # the bets are found as the program starts
    SideBetName: TypeAlias = str
    Bet: TypeAlias = str
    """What a seat can stake before the deal, on the spot of that name. "ante" is the main game."""
    Spot: TypeAlias = str
else:  # so that decoding refuses any other name
    SideBetName, Spot = Literal[SIDE_BET_NAMES], Literal[SPOTS]
    Bet = Literal["ante", SideBetName]

Place = tuple[int, Spot]
"""One sensor: a seat and one of its spots."""

Button = Literal["deal", "reveal", "next", "back", "hold", "void"]
Lamp = Literal["bets_open", "dealer_qualifies", "jackpot", "alarm"]
Decision = Literal["raise", "fold"]

Phase = Literal["betting", "dealing", "deciding", "verifying", "settling", "closed"]
"""Where play stands."""
Mode = Literal["running", "held", "menu", "checking"]
"""Whether play is going on, and if not, why."""
State = Literal[
    "betting", "dealing", "deciding", "verifying", "settling", "held", "service", "closed"
]
"""A phase and a mode in one word, as screens and scenarios name them."""

CopyPlace = Literal["mirror", "server"]
"""Where a table's records are copied to."""

PrinterFault = Literal["missing", "no_paper", "hung", "unfinished"]
"""With `unfinished`, a slip broke off and its original is spent."""
PrinterState = Literal["none", "ready", PrinterFault]

Sound = Literal["refused", "locked", "win", "jackpot", "alarm"]

# In the order that the display gives them room.
AlarmName = Literal[
    "storage_fault",
    "restored",
    "copy_unchecked",
    "power_lost",
    "duplicate_card",
    "extra_card",
    "check_deal",
    "shoe_lost",
    "sensor_fault",
    "late_bet",
    "bet_removed",
    "early_card",
    "unread_card",
]

WarningName = Literal["unapproved_software", "clock_behind", "level_to_close", "printer"]
"""A standing fault that is no event on the felt."""

BUTTONS: Final[tuple[Button, ...]] = get_args(Button)
LAMPS: Final[tuple[Lamp, ...]] = get_args(Lamp)
STATES: Final[tuple[State, ...]] = get_args(State)
ALARMS: Final[tuple[AlarmName, ...]] = get_args(AlarmName)
