"""The meters that a table keeps for itself, while it is in no pool."""

from controller.bets.arithmetic import VERSIONS
from controller.jackpot.claims import Adjustment
from controller.jackpot.ledger import Balances, Entry
from controller.jackpot.meter import (
    Draws,
    Stakes,
    draw,
    empty_meter,
    open_meter,
    post_adjustment,
    post_round,
    restart_meter,
)
from controller.money import Cents, Microcents
from controller.names import MAIN
from controller.settings.model import JackpotRules, MeterRules
from controller.table.recorder import Recorder
from controller.table.records import Posted, PostingCause
from controller.table.state import JackpotState, Round


class OwnMeters:
    def __init__(self, state: JackpotState, log: Recorder) -> None:
        self._state = state
        self._log = log

    def balances(self, name: str) -> Balances:
        return self._state.own.get(name, Balances())

    def open(self, rules: JackpotRules, main: Cents | None) -> None:
        """Start each meter that is new, or was emptied, at its seed unless an amount is given."""
        for name, meter in rules.meters.items():
            if name not in self._state.own:
                entry, balances = open_meter(meter, main if name == MAIN else None)
                self._post(name, "opening", (entry,), balances)
            elif name in self._state.emptied:
                self.seed(meter, "opening")

    def post_round(self, round_: Round, stakes: Stakes) -> None:
        pricing, work_out = round_.pricing, VERSIONS[round_.arithmetic].meter
        if not pricing.calculations and not stakes.bets:
            return
        for name, rules in round_.game.jackpot.meters.items():
            own, earlier = self.balances(name), pricing.calculations.get(name)
            draws = {} if earlier else draw(own, rules, stakes, self._log.randrange)
            posting = post_round(own, rules, stakes, earlier, work_out, draws=draws)
            cause: PostingCause = "rework" if earlier else "round"
            self._post(name, cause, posting.entries, posting.balances, draws)
            pricing.calculations[name] = posting.calculation
            pricing.prices[name] = posting.calculation.awards
            if draws:
                pricing.draws[name] = draws

    def adjust(self, rules: MeterRules, change: Adjustment, cause: PostingCause) -> None:
        own = self.balances(rules.name)
        self._post(rules.name, cause, *post_adjustment(own, rules, change.meter, change.reserve))

    def empty(
        self, name: str, seed: Microcents, cause: PostingCause
    ) -> tuple[Microcents, Microcents]:
        """Give the players' money on a meter and in its reserve."""
        own = self.balances(name)
        entry, growth, reserve = empty_meter(own, seed)
        self._post(name, cause, (entry,), own.post([entry]))
        self._state.emptied.append(name)
        return growth, reserve

    def seed(self, rules: MeterRules, cause: PostingCause) -> None:
        entry, balances = restart_meter(self.balances(rules.name), rules)
        self._post(rules.name, cause, (entry,), balances)
        self._state.emptied = [name for name in self._state.emptied if name != rules.name]

    def _post(
        self,
        name: str,
        cause: PostingCause,
        entries: tuple[Entry, ...],
        balances: Balances,
        draws: Draws | None = None,
    ) -> None:
        self._state.own[name] = balances
        if entries:
            self._log.record(Posted(cause, entries, balances, name, draws or {}))
