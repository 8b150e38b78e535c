"""The table's jackpot: it turns to its own meters or to a shared pool, and moves between them."""

from collections.abc import Mapping

from controller.bets import jackpot_bet
from controller.bets.arithmetic import VERSIONS
from controller.bets.results import Result
from controller.bets.wagers import Prices
from controller.jackpot.claims import Adjustment, PoolMark
from controller.jackpot.meter import lowest_meter
from controller.money import NO_MICROCENTS, Cents, Microcents, microcents, whole_cents
from controller.names import MAIN
from controller.settings.model import JackpotRules, MeterRules
from controller.table.own_meters import OwnMeters
from controller.table.pool_side import PoolSide
from controller.table.recorder import Recorder
from controller.table.records import PostingCause
from controller.table.state import JackpotState, Round


class Meters:
    def __init__(self, state: JackpotState, log: Recorder) -> None:
        self._state = state
        self._log = log
        self._own = OwnMeters(state, log)
        self.pool = PoolSide(state, log)

    @property
    def linked(self) -> bool:
        return self._state.linked

    @property
    def in_reach(self) -> bool:
        return not self.linked or bool(self.pool.up)

    def readings(self, rules: JackpotRules) -> dict[str, Cents | None]:
        """Each meter by name, or None while the shared pool is out of reach."""
        if self.linked:
            return _shared_readings(rules, self.pool.heard if self.pool.up else {})
        return self._own_readings(rules)

    def _own_readings(self, rules: JackpotRules) -> dict[str, Cents | None]:
        return {name: whole_cents(self._own.balances(name).meter) for name in rules.meters}

    def readings_after(self, round_: Round, *, void: bool) -> dict[str, Cents | None]:
        """What a round's record gives as the meters."""
        self.pool.keep_mark()
        if round_.linked:
            return _shared_readings(round_.game.jackpot, self.pool.meters_after(round_, void=void))
        return self._own_readings(round_.game.jackpot)

    def lowest(self, rules: MeterRules) -> Cents:
        """The least that a supervisor can set a meter to."""
        own = self._own.balances(rules.name)
        return rules.seed if self.linked else whole_cents(lowest_meter(own, rules))

    def dropped(self, rules: JackpotRules) -> dict[str, Cents]:
        """The table's own levels that the rules no longer have, and that are not yet closed."""
        return {
            name: whole_cents(own.meter)
            for name, own in self._state.own.items()
            if name not in rules.meters and rules.enabled and (own.meter or own.reserve)
        }

    def open(self, rules: JackpotRules, main: Cents | None = None) -> None:
        if not self.linked:
            self._own.open(rules, main)

    def price(self, round_: Round, result: Result) -> Result:
        """Bring the meters into line with a result, and add its awards. Only changes post."""
        stakes = jackpot_bet.stakes(round_.game.jackpot, result, round_.wagers)
        if not round_.linked:
            self._own.post_round(round_, stakes)
            return with_awards(round_, result)
        self.pool.check_prices(round_, stakes)
        result = with_awards(round_, result)
        self.pool.claim(round_, stakes, result)
        return result

    def adjust(self, rules: MeterRules, change: Cents, reason: str, by: str) -> None:
        key = self._log.new_id() if self.linked else ""
        self._add(rules, Adjustment(key, microcents(change), NO_MICROCENTS, reason, by, rules.name))

    def close_level(self, name: str, into: MeterRules, by: str) -> None:
        growth, reserve = self._own.empty(name, self._own.balances(name).floor, "close")
        # A backup from before the closing makes this key again, so the money moves only once.
        key = f"close-{name}-{self._state.joins}"
        self._add(into, Adjustment(key, growth, reserve, f"closed {name}", by, into.name), "close")

    def join(self, rules: JackpotRules, by: str) -> None:
        state = self._state
        state.linked = True
        state.joins += 1
        self.pool.keep_mark()
        for name, meter in rules.meters.items():
            seed = lowest_meter(self._own.balances(name), meter)
            growth, reserve = self._own.empty(name, seed, "join")
            # A backup from before the join makes this key again, so the money moves only once.
            key = f"join-{state.joins}" + ("" if name == MAIN else f"-{name}")
            self.pool.send(Adjustment(key, growth, reserve, "joined the pool", by, name))

    def leave(self, rules: JackpotRules) -> None:
        for meter in rules.meters.values():
            self._own.seed(meter, "leave")
        self._state.linked, self._state.pool_mark = False, PoolMark()

    def _add(
        self, rules: MeterRules, change: Adjustment, cause: PostingCause = "adjustment"
    ) -> None:
        if self.linked:
            self.pool.send(change)
        else:
            self._own.adjust(rules, change, cause)


def with_awards(round_: Round, result: Result) -> Result:
    """The result with its awards as the round's prices and rulings stand. Nothing is posted."""
    pricing = round_.pricing
    reopened = round_.played is not None
    prices = Prices(pricing.prices, pricing.deferred, reopened, round_.second_approver_from)
    if round_.linked and pricing.draws:
        prices = prices.with_hits(pricing.draws)
    return VERSIONS[round_.arithmetic].with_awards(round_.game, result, round_.wagers, prices)


def _shared_readings(
    rules: JackpotRules, meters: Mapping[str, Microcents]
) -> dict[str, Cents | None]:
    return {name: whole_cents(meters[name]) if name in meters else None for name in rules.meters}
