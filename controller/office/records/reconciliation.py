"""How a period's ledger entries lead from a meter's opening balances to its closing ones."""

from collections.abc import Iterable

from msgspec import Struct

from controller.jackpot.ledger import Balances, add_up
from controller.journal.export import exact_money
from controller.journal.index.summaries import RecordSummary
from controller.journal.store.source import RecordSource
from controller.money import NO_MICROCENTS, Currency, Microcents
from controller.table.records import Posted, RulesAdopted


class Reconciliation(Struct, frozen=True):
    """The amounts above `prizes`, less that, make `meter` plus `reserve`. Fractions are kept."""

    opening_meter: str
    opening_reserve: str
    opened_with: str
    """The balance that a new meter started at."""
    contributions: str
    top_ups: str
    adjustments: str
    other_dates: str
    """Movements in the midst of the period that a wrong clock dated outside it."""
    prizes: str
    meter: str
    reserve: str
    balanced: bool | None
    """None for a shared meter, whose close is summed here and checked by `link status`."""


def reconcile(
    opening: Balances,
    moved: Balances,
    closing: Balances | None,
    currency: Currency,
    other_dates: Microcents = NO_MICROCENTS,
) -> Reconciliation | None:
    """`moved` sums the entries, so it can disagree with `closing`. None for an unused meter."""
    close = closing or add_up([opening, moved])
    if not held(opening) and moved == Balances() and not held(close):
        return None
    paid_in = moved.opening + moved.contributions + moved.top_ups + moved.adjustments
    due = held(opening) + paid_in + other_dates - moved.prizes
    return Reconciliation(
        opening_meter=exact_money(opening.meter, currency),
        opening_reserve=exact_money(opening.reserve, currency),
        opened_with=exact_money(moved.opening, currency),
        contributions=exact_money(moved.contributions, currency),
        top_ups=exact_money(moved.top_ups, currency),
        adjustments=exact_money(moved.adjustments, currency),
        other_dates=exact_money(other_dates, currency),
        prizes=exact_money(moved.prizes, currency),
        meter=exact_money(close.meter, currency),
        reserve=exact_money(close.reserve, currency),
        balanced=None if closing is None else due == held(closing),
    )


def reconcile_own(
    opening: dict[str, Balances], runs: list[tuple[RecordSummary, bool]], currency: Currency
) -> dict[str, Reconciliation]:
    """A table's own meters over some summaries, each with whether it counts in the period."""
    closing = balances_after(opening, (summary for summary, _ in runs))
    found = {}
    for name, close in closing.items():
        moves = [(summary.moved[name], counts) for summary, counts in runs if name in summary.moved]
        moved = add_up(each for each, counts in moves if counts)
        other_dates = Microcents(sum(held(each) for each, counts in moves if not counts))
        if result := reconcile(opening.get(name, Balances()), moved, close, currency, other_dates):
            found[name] = result
    return found


def balances_before(
    records: RecordSource, place: int, runs: list[RecordSummary]
) -> dict[str, Balances]:
    """The table's own meters before some summaries, in the order of its rules."""
    adopted = records.last(RulesAdopted, place - 1)
    names = adopted.fact.game.jackpot.meters.keys() if adopted else {}.keys()
    found: dict[str, Balances] = {}
    for each in records.newest(Posted, place - 1) if names else ():
        found.setdefault(each.fact.meter, each.fact.balances)
        if found.keys() >= names or each.fact.cause == "join":
            break
    opening = {name: found[name] for name in names if name in found}
    for summary in runs:  # a level that the rules have dropped may have last moved years ago
        for name, moved in summary.moved.items():
            close = summary.closing[name]
            meter, reserve = close.meter - moved.meter, close.reserve - moved.reserve
            before = Balances(Microcents(meter), Microcents(reserve))
            opening.setdefault(name, Balances() if moved.opening or name in names else before)
    return opening


def balances_after(
    opening: dict[str, Balances], runs: Iterable[RecordSummary]
) -> dict[str, Balances]:
    return opening | {name: close for each in runs for name, close in each.closing.items()}


def held(balances: Balances) -> Microcents:
    return Microcents(balances.meter + balances.reserve)
