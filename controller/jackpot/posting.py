"""What a round or an adjustment does to every meter. A table's own and a pool's post alike."""

from collections.abc import Mapping

from msgspec import Struct

from controller.jackpot.claims import Adjustment
from controller.jackpot.ledger import Balances, Entry, LedgerMove
from controller.jackpot.meter import (
    JackpotCalculation,
    Randrange,
    Stakes,
    WorkOut,
    never_draw,
    post_adjustment,
    post_round,
    work_out,
)
from controller.settings.model import JackpotRules

Calculations = dict[str, JackpotCalculation]
"""A round on each meter of its rules. An adjustment's is empty."""


class MeterChanges(Struct, frozen=True):
    calculations: Calculations
    entries: dict[str, tuple[Entry, ...]]
    pool: dict[str, Balances]
    """Every meter afterwards, moved or not."""

    @property
    def moves(self) -> list[LedgerMove]:
        return [
            LedgerMove(name, entries, self.pool[name]) for name, entries in self.entries.items()
        ]


def post(
    meters: Mapping[str, Balances],
    rules: JackpotRules,
    change: Stakes | Adjustment,
    earlier: Mapping[str, JackpotCalculation] = {},
    randrange: Randrange = never_draw,
    work_out: WorkOut = work_out,
) -> MeterChanges:
    """`earlier` is how the same round was last posted, if it was."""
    if isinstance(change, Adjustment):
        name = change.level
        entries, balances = post_adjustment(
            meters[name], rules.meters[name], change.meter, change.reserve
        )
        return MeterChanges({}, {name: entries}, {**meters, name: balances})
    postings = {
        name: post_round(
            meters[name], meter, change, earlier.get(name), work_out, randrange=randrange
        )
        for name, meter in rules.meters.items()
    }
    return MeterChanges(
        {name: each.calculation for name, each in postings.items()},
        {name: each.entries for name, each in postings.items()},
        {**meters, **{name: each.balances for name, each in postings.items()}},
    )
