"""The players' money on a table's own meters, in batches that a pool takes once each.

A table that is restored cannot know whether it joined a pool in the records that it lost. So it
seals what it was restored with under the keys which that join would have used, and collects new
bets under new keys. The pool acts on each key once, and so takes only the money that it lacks.
"""

from msgspec import Struct

from controller.jackpot.claims import Adjustment
from controller.money import Microcents


class Takings(Struct, omit_defaults=True):
    batches: dict[str, list[Adjustment]] = {}
    """By the meter that now holds them, oldest first."""
    sealed_at: dict[str, Microcents] = {}
    """Each meter's lifetime contributions when it was last sealed."""
    series: str = ""
    """It ends the keys of the batches that are being collected."""
    restored_in: int | None = None
    """The last round begun before a restore, until a later one starts a new series."""
