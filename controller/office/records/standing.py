"""How the tables and the pool stand now, which their finished records cannot show."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from controller.poker.hands import HandName


class UnpaidPrize(NamedTuple):
    """It waits for a supervisor or for the dealer, so its round's record does not have it yet."""

    table: str
    round: int
    seat: int
    hand: HandName | None
    meter: str
    amount: str | None


class Standing(NamedTuple):
    behind: Collection[str] = ()
    """The tables that are known to have played more than their copies hold."""
    off: Collection[str] = ()
    lost: Collection[str] = ()
    """Those that may have played in the period, in records that they no longer have."""
    prizes: Sequence[UnpaidPrize] = ()
    """Where two tell of one prize, the later knows better."""
    pool_problems: Sequence[str] = ()
