"""The players' money on a table's own meters, in batches that a pool takes once each.

A table that is restored cannot know whether it joined a pool in the records that it lost. So it
seals what it was restored with under the keys which that join would have used, and collects new
bets under new keys. The pool acts on each key once, and so takes only the money that it lacks.
"""

from collections.abc import Iterator
from typing import Final

from msgspec import Struct, structs

from controller.jackpot.claims import Adjustment
from controller.jackpot.ledger import Balances
from controller.money import NO_MICROCENTS, Microcents

MOST_BATCHES: Final = 12
"""For each meter, since they are saved with every commit. Beyond this the two oldest merge."""


class Takings(Struct, omit_defaults=True):
    batches: dict[str, list[Adjustment]] = {}
    """By the meter that now holds them, oldest first."""
    sealed_at: dict[str, Microcents] = {}
    """Each meter's lifetime contributions when it was last sealed."""
    series: str = ""
    """It ends the keys of the batches that are being collected."""
    restored_in: int | None = None
    """The last round begun before a restore, until a later one starts a new series."""

    def seal(self, name: str, balances: Balances, key: str) -> None:
        """Make a batch of the bets since the last, and make the batches add up to the money."""
        batches = self.batches.get(name, [])
        collected = max(0, balances.contributions - self.sealed_at.get(name, 0))
        if collected or not batches:
            reserve = max(0, balances.reserve - sum(each.reserve for each in batches))
            amounts = Microcents(collected - reserve), Microcents(reserve)
            batches = [*batches, Adjustment(key, *amounts, "", "", name, balances.contributions)]
        kept = [batches[0], *batches[1:][1 - MOST_BATCHES :]]
        self.batches[name] = list(_share_out(balances, kept))[::-1]
        self.sealed_at[name] = balances.contributions


def _share_out(balances: Balances, batches: list[Adjustment]) -> Iterator[Adjustment]:
    """Newest first. Prizes come out of the oldest money, and adjustments go with it."""
    meter, reserve = balances.meter - balances.house_seed, int(balances.reserve)
    for batch in reversed(batches[1:]):
        share = _part(batch, batch.meter + batch.reserve, batch.reserve, meter, reserve)
        meter, reserve = meter - share.meter, reserve - share.reserve
        yield share
    yield structs.replace(batches[0], meter=meter, reserve=reserve)


def _part(batch: Adjustment, total: int, in_reserve: int, meter: int, reserve: int) -> Adjustment:
    """As much of `total` as a meter and a reserve hold, split as nearly as it can be as asked."""
    total = min(total, meter + reserve)
    in_reserve = max(0, total - meter, min(in_reserve, reserve, total))
    return structs.replace(batch, meter=total - in_reserve, reserve=in_reserve)


def remainder(sent: Adjustment, held: Adjustment) -> Adjustment | None:
    """What a pool lacks of a batch, when it holds an earlier and smaller one under that key.

    That happens when a table played on before it learned that it had been restored.
    """
    if sent.contributions is None or held.contributions is None:
        return None
    lacking = max(NO_MICROCENTS, sent.contributions - held.contributions)
    rest = _part(sent, lacking, sent.reserve - held.reserve, sent.meter, sent.reserve)
    key = f"{sent.key}+{held.contributions}"
    return structs.replace(rest, key=key) if rest.meter or rest.reserve else None


def is_remainder(sent: Adjustment) -> bool:
    """Whether it is part of a batch that was sent before."""
    return "+" in sent.key
