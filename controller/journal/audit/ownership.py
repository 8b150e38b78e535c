"""Check that no change of rules, closing, join or leave has made, lost or steered players' money.

These are bounds on what a posting may do, and share no arithmetic with the table. Release 0.2.0
did not record whose money a meter held, so its postings are only followed.
"""

from collections import defaultdict
from collections.abc import Iterator

from controller.jackpot.claims import Adjustment
from controller.jackpot.ledger import Balances, EntryKind
from controller.jackpot.meter import hits
from controller.jackpot.takings import is_remainder
from controller.money import microcents
from controller.settings.model import MeterRules
from controller.table.records import Fact, Posted, Requested, RulesAdopted


class OwnershipAudit:
    def __init__(self) -> None:
        self._rules: dict[str, MeterRules] = {}
        self._meters: defaultdict[str, Balances] = defaultdict(Balances)
        self._seeds_before_round: dict[str, int] = {}
        self._in_transit: int | None = None
        """In a closing or a join, the players' money that has left a meter and not yet arrived."""

    def check(self, fact: Fact) -> Iterator[str]:
        if self._in_transit is not None:
            match fact:
                case Requested(Adjustment() as sent):
                    self._in_transit -= 0 if is_remainder(sent) else sent.meter + sent.reserve
                case Posted(cause="close" | "join"):
                    pass
                case _:
                    yield from self.end_of_move()
        if isinstance(fact, Posted):
            yield from self._posted(fact)
        elif isinstance(fact, RulesAdopted):
            self._rules = fact.game.jackpot.meters

    def end_of_move(self) -> Iterator[str]:
        if self._in_transit:
            more_or_less = "less" if self._in_transit > 0 else "more"
            yield f"a closing or a join has passed on {more_or_less} than the players' money"
        self._in_transit = None

    def _posted(self, posted: Posted) -> Iterator[str]:
        name, after = posted.meter, posted.balances
        before, self._meters[name] = self._meters[name], after
        if posted.cause == "round":
            self._seeds_before_round[name] = before.house_seed
        if after.house is None:
            if before.house is not None:
                yield f"{name} no longer says how much of it is the house's"
            return
        if posted.cause == "join" or (posted.cause == "close" and self._in_transit is None):
            self._in_transit = (self._in_transit or 0) + before.players_money
            if after.held:
                yield f"{name} was closed, but still holds money"
            return
        if posted.cause == "close":
            self._in_transit = (self._in_transit or 0) - _total(posted, "adjustment")
        yield from self._check_seed(before, posted)
        yield from self._check_ceiling(before, posted)

    def _check_seed(self, before: Balances, posted: Posted) -> Iterator[str]:
        name, house, was = posted.meter, posted.balances.house_seed, before.house_seed
        put_in = max(0, _total(posted, "opening") + _total(posted, "top_up"))
        withdrawn = max(0, -_total(posted, "adjustment"))
        if posted.cause in ("opening", "leave") and put_in and was:
            yield f"{name} is seeded twice"

        most, least = was + put_in, was - withdrawn
        if withdrawn and name in self._rules:  # a seed that is no longer needed goes back first
            most = min(most, max(microcents(self._rules[name].seed), least))
        if posted.cause == "rework":
            most = max(was, self._seeds_before_round.get(name, 0)) + put_in
        if posted.cause == "rework" or _total(posted, "prize") or hits(posted.draws):
            least = 0
        if house > min(most, posted.balances.meter):
            yield f"players' money on {name} is counted as the house's seed"
        elif house < max(0, least):
            yield f"the house's seed on {name} is counted as players' money"

    def _check_ceiling(self, before: Balances, posted: Posted) -> Iterator[str]:
        after = posted.balances
        is_other_game = posted.cause == "round" and not posted.draws
        if after.ceiling < before.ceiling and not (hits(posted.draws) or is_other_game):
            yield f"the ceiling of {posted.meter} was lowered before its next hit"


def _total(posted: Posted, kind: EntryKind) -> int:
    return sum(entry.meter + entry.reserve for entry in posted.entries if entry.kind == kind)
