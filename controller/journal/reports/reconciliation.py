"""How a period's ledger entries lead from the jackpot's opening balances to its closing ones."""

from msgspec import Struct

from controller.jackpot.ledger import Balances
from controller.journal.reports.export import exact_money
from controller.money import Currency, Microcents
from controller.table.records import Posted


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
    balanced: bool


class Reconciler:
    """Sums the entries themselves, so that it can disagree with the balances on record."""

    def __init__(self, opening: Balances) -> None:
        self._opening = self._closing = opening
        self._in_period = self._other_dates = Balances()

    def add(self, posted: Posted, *, in_period: bool) -> None:
        if in_period:
            self._in_period = self._in_period.post(posted.entries)
        else:
            self._other_dates = self._other_dates.post(posted.entries)
        self._closing = posted.balances

    def result(self, currency: Currency) -> Reconciliation | None:
        """None for a table that had no jackpot of its own."""
        opening, moved, closing = self._opening, self._in_period, self._closing
        if not _held(opening) and moved == Balances() and not _held(closing):
            return None
        other_dates = _held(self._other_dates)
        paid_in = moved.opening + moved.contributions + moved.top_ups + moved.adjustments
        return Reconciliation(
            opening_meter=exact_money(opening.meter, currency),
            opening_reserve=exact_money(opening.reserve, currency),
            opened_with=exact_money(moved.opening, currency),
            contributions=exact_money(moved.contributions, currency),
            top_ups=exact_money(moved.top_ups, currency),
            adjustments=exact_money(moved.adjustments, currency),
            other_dates=exact_money(other_dates, currency),
            prizes=exact_money(moved.prizes, currency),
            meter=exact_money(closing.meter, currency),
            reserve=exact_money(closing.reserve, currency),
            balanced=_held(opening) + paid_in + other_dates - moved.prizes == _held(closing),
        )


def _held(pool: Balances) -> Microcents:
    return Microcents(pool.meter + pool.reserve)
