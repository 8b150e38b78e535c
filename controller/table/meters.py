"""The table's jackpot: it turns to its own meters or to a shared pool, and moves between them."""

from collections.abc import Mapping

from msgspec.structs import replace

from controller.bets import jackpot_bet
from controller.bets.arithmetic import VERSIONS
from controller.bets.results import Result
from controller.bets.wagers import Prices
from controller.jackpot import levels
from controller.jackpot.claims import Adjustment, PoolMark
from controller.jackpot.meter import lowest_meter
from controller.jackpot.posting import post
from controller.money import NO_MICROCENTS, Cents, Microcents, microcents, whole_cents
from controller.names import MAIN
from controller.settings.model import Game, JackpotRules, MeterRules
from controller.table.own_meters import OwnMeters
from controller.table.pool_side import PoolSide
from controller.table.recorder import Recorder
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
        return {name: whole_cents(self._state.own[name].meter) for name in rules.meters}

    def readings_after(self, round_: Round, *, void: bool) -> dict[str, Cents | None]:
        """What a round's record gives as the meters."""
        self.pool.keep_mark()
        if round_.linked:
            return _shared_readings(round_.game.jackpot, self.pool.meters_after(round_, void=void))
        return self._own_readings(round_.game.jackpot)

    def as_posted(self, game: Game) -> Game:
        """The game as the players are to see it: the ceilings in force, and caps in chips."""
        rules = game.rules
        if (cap := rules.max_round_payout) and (most := rules.round_down_to_chips(cap)) != cap:
            game = replace(game, rules=replace(rules, max_round_payout=most))
        if self.linked:
            ceilings = self.pool.ceilings
        else:
            ceilings = {name: each.ceiling for name, each in self._state.own.items()}
        waiting = {
            name: replace(level, must_hit_by=ceilings[name])
            for name, level in game.jackpot.levels.items()
            if level.must_hit_by and ceilings.get(name, 0) > level.must_hit_by
        }
        if not waiting:
            return game
        return replace(game, jackpot=replace(game.jackpot, levels=game.jackpot.levels | waiting))

    def lowest(self, rules: MeterRules) -> Cents:
        """The least that a supervisor can set a meter to."""
        if self.linked:
            return rules.seed
        return whole_cents(lowest_meter(self._state.own[rules.name], rules))

    def dropped(self, rules: JackpotRules) -> dict[str, Cents]:
        """The table's own levels that can be closed. In a pool, no bet feeds any of them."""
        own = self._state.own
        names = levels.closable(own, () if self.linked else rules.meters) if rules.enabled else []
        return {name: whole_cents(own[name].meter) for name in names}

    def open(self, rules: JackpotRules, main: Cents | None = None) -> None:
        if not self.linked:
            self._own.enter(levels.start(self._state.own, rules, amounts={MAIN: main}), "opening")

    def change_rules(self, was: JackpotRules, now: JackpotRules) -> None:
        if not self.linked:
            self._own.enter(levels.change_rules(self._state.own, was, now), "opening")

    def note_restore(self, latest_round: int) -> None:
        """A pool may have this money already, by a join in the records that were lost."""
        self._state.takings.restored_in = latest_round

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

    def adjust(self, rules: JackpotRules, name: str, amount: Cents, reason: str, by: str) -> None:
        change = Adjustment("", microcents(amount), NO_MICROCENTS, reason, by, name)
        if self.linked:
            self.pool.send(replace(change, key=self._log.new_id()))
        else:
            self._own.enter(post(self._state.own, rules, change).moves, "adjustment")

    def close_level(self, name: str, into: MeterRules, by: str) -> None:
        if self.linked:
            self._bring(self._own.give_up_level(name), into.name, f"closed {name}", by)
        else:
            self._own.close(name, into)

    def join(self, rules: JackpotRules, by: str) -> None:
        for name, batches in self._own.give_up_to_pool(rules):
            self._bring(batches, name, "joined the pool", by)
        self._state.linked = True
        self._state.joins += 1
        self.pool.keep_mark()

    def leave(self, rules: JackpotRules) -> None:
        self._own.enter(levels.start(self._state.own, rules), "leave")
        self._state.linked, self._state.pool_mark = False, PoolMark()

    def _bring(self, batches: list[Adjustment], level: str, reason: str, by: str) -> None:
        for batch in batches:
            self.pool.send(replace(batch, level=level, reason=reason, by=by))


def with_awards(round_: Round, result: Result) -> Result:
    """The result with its awards as the round's prices and rulings stand. Nothing is posted."""
    pricing = round_.pricing
    prices = Prices(pricing.prices, pricing.deferred)
    if round_.linked and pricing.draws:
        prices = prices.with_hits(pricing.draws)
    return VERSIONS[round_.arithmetic].with_awards(round_.game, result, round_.wagers, prices)


def _shared_readings(
    rules: JackpotRules, meters: Mapping[str, Microcents]
) -> dict[str, Cents | None]:
    return {name: whole_cents(meters[name]) if name in meters else None for name in rules.meters}
