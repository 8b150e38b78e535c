"""The controller's source of chance, whose must-hit-by draws a scenario can fix."""

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from random import Random

from controller.jackpot.meter import under_rules
from controller.money import microcents
from controller.table.view import View
from hw_sim.rig.opening import between_rounds


class RiggedChance(Random):
    """It passes every call on to its source, until it is given `hits`."""

    def __init__(self, source: Random, data: Path, view: Callable[[], View]) -> None:
        super().__init__()
        self.hits: Mapping[str, tuple[int, ...]] | None = None
        """By level, the seats whose bets hit in this round. Every other bet misses."""
        self._source = source
        self._data = data
        self._view = view
        self._answers: list[bool] = []

    def end_round(self) -> None:
        if self.hits:
            self.hits = {}

    def randbytes(self, n: int) -> bytes:
        return self._source.randbytes(n)

    def randrange(self, stop: int, /) -> int:  # type: ignore[override]
        if self.hits is None:
            return self._source.randrange(stop)
        self._answers = self._answers or list(self._round_of_answers(self.hits))
        return 0 if self._answers.pop(0) else stop - 1

    def _round_of_answers(self, hits: Mapping[str, tuple[int, ...]]) -> Iterator[bool]:
        """The table does not say whose draw it is, and makes none for a bet that must hit."""
        view, state = self._view(), between_rounds(self._data)
        entrants = [seat.seat for seat in view.seats if seat.jackpot and not seat.void]
        for name, rules in state.game.jackpot.meters.items():
            if rules.must_hit_by is None:
                continue
            opening = under_rules(state.jackpot.own[name], rules)
            meter, growth = int(opening.meter), rules.bet * rules.meter_rate_ppm
            ceiling = opening.ceiling
            for seat in entrants:
                meter += growth
                must_hit, hit = meter >= microcents(ceiling), seat in hits.get(name, ())
                if not must_hit:
                    yield hit
                if must_hit or hit:
                    meter, ceiling = microcents(rules.seed), rules.must_hit_by
