"""The meters that a table keeps for itself, while it is in no pool."""

from collections.abc import Iterable

from controller.bets.arithmetic import VERSIONS
from controller.jackpot import levels
from controller.jackpot.claims import Adjustment
from controller.jackpot.ledger import LedgerMove
from controller.jackpot.meter import Draws, Stakes
from controller.jackpot.posting import post
from controller.names import MAIN
from controller.settings.model import JackpotRules, MeterRules
from controller.table.recorder import Recorder
from controller.table.records import Posted, PostingCause
from controller.table.state import JackpotState, Round


class OwnMeters:
    def __init__(self, state: JackpotState, log: Recorder) -> None:
        self._state = state
        self._log = log

    def post_round(self, round_: Round, stakes: Stakes) -> None:
        pricing, earlier = round_.pricing, round_.pricing.calculations
        if not earlier and not stakes.bets:
            return
        restored_in = self._state.takings.restored_in
        if restored_in is not None and round_.number > restored_in:
            self._start_new_series()
        work_out, rules = VERSIONS[round_.arithmetic].meter, round_.game.jackpot
        changes = post(self._state.own, rules, stakes, earlier, self._log.randrange, work_out)
        pricing.calculations = changes.calculations
        pricing.prices = {name: each.awards for name, each in changes.calculations.items()}
        pricing.draws = {
            name: each.draws for name, each in changes.calculations.items() if each.draws
        }
        if earlier:
            self.enter(changes.moves, "rework")
        else:
            self.enter(changes.moves, "round", pricing.draws)

    def close(self, name: str, into: MeterRules) -> None:
        self._start_new_series()
        batches = self._state.takings.batches
        batches[into.name] += batches.pop(name)
        self.enter(levels.close(self._state.own, name, into), "close")

    def give_up_to_pool(self, rules: JackpotRules) -> list[tuple[str, list[Adjustment]]]:
        """Empty the meters in play, and give each one's players' money. A dropped level stays."""
        self._seal()
        return [(name, self._give_up(name, "join")) for name in rules.meters]

    def give_up_level(self, name: str) -> list[Adjustment]:
        """Empty a level that stayed behind when the table joined, and give its players' money."""
        state = self._state
        state.takings.seal(name, state.own[name], f"close-{name}-{state.joins}")
        return self._give_up(name, "close")

    def enter(
        self,
        moves: Iterable[LedgerMove],
        cause: PostingCause,
        draws: dict[str, Draws] | None = None,
    ) -> None:
        own = self._state.own
        for name, entries, balances in moves:
            if entries or balances != own[name]:
                own[name] = balances
                drawn = draws.get(name, {}) if draws else {}
                self._log.record(Posted(cause, entries, balances, name, drawn))

    def _give_up(self, name: str, cause: PostingCause) -> list[Adjustment]:
        self.enter([levels.empty(name, self._state.own[name])], cause)
        return self._state.takings.batches.pop(name)

    def _start_new_series(self) -> None:
        self._seal()
        takings = self._state.takings
        takings.series, takings.restored_in = self._log.new_id(), None

    def _seal(self) -> None:
        """Any copy of these records would make the same keys, and so would release 0.2.0."""
        state = self._state
        for name, balances in state.own.items():
            parts = f"join-{state.joins + 1}", "" if name == MAIN else name, state.takings.series
            state.takings.seal(name, balances, "-".join(filter(None, parts)))
