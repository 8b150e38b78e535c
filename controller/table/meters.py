"""The table's jackpot: its own meters, or its side of a shared pool."""

from msgspec import structs

from controller.bets import jackpot_bet
from controller.bets.arithmetic import VERSIONS
from controller.bets.results import Result
from controller.bets.wagers import Prices
from controller.jackpot.claims import Adjustment, Answer, Claim, PoolMark, Request
from controller.jackpot.ledger import Balances, Entry
from controller.jackpot.meter import (
    Draws,
    Stakes,
    draw,
    lowest_meter,
    open_meter,
    post_adjustment,
    post_round,
)
from controller.money import NO_MICROCENTS, Cents, Microcents, microcents, whole_cents
from controller.names import MAIN
from controller.settings.model import JackpotRules, MeterRules
from controller.table.recorder import Recorder
from controller.table.records import LinkChanged, Posted, PostingCause, Requested
from controller.table.state import JackpotState, Round


class Meters:
    def __init__(self, state: JackpotState, log: Recorder) -> None:
        self._state = state
        self._log = log
        self.pool_up: bool | None = None
        self._heard: Microcents | None = None
        self._mark = state.pool_mark
        self._troubles: set[LinkChanged] = set()  # on record since the link was last up

    @property
    def linked(self) -> bool:
        return self._state.linked

    @property
    def owes_pool(self) -> bool:
        return bool(self._state.outbox)

    @property
    def in_reach(self) -> bool:
        return not self.linked or bool(self.pool_up)

    def readings(self, rules: JackpotRules) -> dict[str, Cents | None]:
        """Each meter by name, or None while the shared pool is out of reach."""
        if self.linked:
            heard = {MAIN: self._heard if self.pool_up else None}
            return {name: _cents(heard.get(name)) for name in rules.meters}
        return self._own_readings(rules)

    def _own_readings(self, rules: JackpotRules) -> dict[str, Cents | None]:
        return {name: whole_cents(self._own(name).meter) for name in rules.meters}

    def readings_after(self, round_: Round, *, void: bool) -> dict[str, Cents | None]:
        """What a round's record gives as the meters."""
        state = self._state
        self.keep_mark()
        if self._heard is not None:
            state.pool_meter = self._heard
        if not round_.linked:
            return self._own_readings(round_.game.jackpot)
        before = round_.pricing.meter_before if void else None  # the pool has yet to hear of it
        return {MAIN: _cents(state.pool_meter if before is None else before)}

    def lowest(self, rules: MeterRules) -> Cents:
        """The least that a supervisor can set a meter to."""
        own = self._own(rules.name)
        return rules.seed if self.linked else whole_cents(lowest_meter(own, rules))

    def dropped(self, rules: JackpotRules) -> dict[str, Cents]:
        """The table's own levels that the rules no longer have, and that are not yet closed."""
        return {
            name: whole_cents(own.meter)
            for name, own in self._state.own.items()
            if name not in rules.meters and rules.enabled and (own.meter or own.reserve)
        }

    def open(self, rules: JackpotRules, main: Cents | None = None) -> None:
        """Start each meter that is new, or was emptied, at its seed unless an amount is given."""
        for name, meter in {} if self.linked else rules.meters.items():
            if name not in self._state.own:
                entry, balances = open_meter(meter, main if name == MAIN else None)
                self._post(name, "opening", (entry,), balances)
            elif name in self._state.emptied:
                self._seed(meter, "opening")

    def price(self, round_: Round, result: Result) -> Result:
        """Bring the meters into line with a result, and add its awards. Only changes post."""
        pricing = round_.pricing
        stakes = jackpot_bet.stakes(round_.game.jackpot, result, round_.wagers)
        if not round_.linked:
            self._post_round(round_, stakes)
            return with_awards(round_, result)
        if pricing.claim is None or pricing.claim.stakes != stakes:
            pricing.prices = {}
        is_priced = MAIN in pricing.prices and stakes.winners.keys() <= pricing.prices[MAIN].keys()
        pricing.deferred |= not is_priced and self.pool_up is False
        result = with_awards(round_, result)
        self._claim(round_, stakes, [seat.seat for seat, _ in result.prizes("pending", "open")])
        return result

    def adjust(self, rules: MeterRules, change: Cents, reason: str, by: str) -> None:
        key = self._log.new_id() if self.linked else ""
        self._add(rules, Adjustment(key, microcents(change), NO_MICROCENTS, reason, by, rules.name))

    def close_level(self, name: str, into: MeterRules, by: str) -> None:
        growth, reserve = self._empty(name, self._own(name).floor, "close")
        # A backup from before the closing makes this key again, so the money moves only once.
        key = f"close-{name}-{self._state.joins}"
        self._add(into, Adjustment(key, growth, reserve, f"closed {name}", by, into.name), "close")

    def join(self, rules: JackpotRules, by: str) -> None:
        state = self._state
        state.linked = True
        state.joins += 1
        self.keep_mark()
        for name, meter in rules.meters.items():
            growth, reserve = self._empty(name, lowest_meter(self._own(name), meter), "join")
            # A backup from before the join makes this key again, so the money moves only once.
            key = f"join-{state.joins}" + ("" if name == MAIN else f"-{name}")
            self._send(Adjustment(key, growth, reserve, "joined the pool", by, name))

    def leave(self, rules: JackpotRules) -> None:
        for meter in rules.meters.values():
            self._seed(meter, "leave")
        self._state.linked, self._state.pool_mark = False, PoolMark()

    def _add(
        self, rules: MeterRules, change: Adjustment, cause: PostingCause = "adjustment"
    ) -> None:
        if self.linked:
            self._send(change)
        else:
            own = self._own(rules.name)
            self._post(
                rules.name, cause, *post_adjustment(own, rules, change.meter, change.reserve)
            )

    def _empty(
        self, name: str, seed: Microcents, cause: PostingCause
    ) -> tuple[Microcents, Microcents]:
        """Give the players' money on a meter and its reserve. The seed goes back to the house."""
        own = self._own(name)
        entry = Entry("adjustment", Microcents(-own.meter), Microcents(-own.reserve))
        self._post(name, cause, (entry,), own.post([entry]))
        self._state.emptied.append(name)
        return Microcents(max(0, own.meter - seed)), own.reserve

    def _seed(self, rules: MeterRules, cause: PostingCause) -> None:
        entry = Entry("top_up", microcents(rules.seed))
        balances = self._own(rules.name).with_floor(entry.meter).post([entry])
        self._post(rules.name, cause, (entry,), balances)
        self._state.emptied = [name for name in self._state.emptied if name != rules.name]

    def pool_seen(self, meter: Microcents, mark: PoolMark) -> None:
        """Other tables' bets cost no commit. A prize, which lowers the meter, is worth one."""
        self._mark = mark
        if not self.pool_up:
            self._log.record(LinkChanged(up=True, mark=mark))
            self._troubles.clear()
        if not self.pool_up or meter < (self._heard or 0):
            self.keep_mark()
        self.pool_up, self._heard = True, meter

    def pool_lost(self, cause: str, halt: str) -> None:
        trouble = LinkChanged(up=False, cause=cause, halt=halt)
        if trouble not in self._troubles:
            self._troubles.add(trouble)
            self._log.record(trouble)
        self.keep_mark()
        self.pool_up = False

    def keep_mark(self, mark: PoolMark | None = None) -> None:
        """Have the next commit save how far the pool is known to have got."""
        self._mark = mark or self._mark
        if self.linked:
            self._state.pool_mark = self._mark

    def take_answer(self, answer: Answer) -> bool:
        """Take what it answers out of the outbox. False if nothing was waiting for it."""
        state = self._state
        waiting = [request for request in state.outbox if not _answers(answer, request)]
        if len(waiting) == len(state.outbox):
            return False
        state.outbox, state.pool_meter = waiting, answer.meter
        return True

    def ask_again(self, round_: Round, *, defer: bool = True) -> None:
        """Forget the prices of a round's pending prizes, and have the pool give them again."""
        pricing, claim = round_.pricing, round_.pricing.claim
        if claim is None:
            return
        ruled = {
            seat: amount
            for seat, amount in pricing.prices.get(MAIN, {}).items()
            if seat not in claim.pending
        }
        pricing.prices = {MAIN: ruled} if ruled else {}
        pricing.deferred |= defer
        if claim not in self._state.outbox:
            self._send(claim)

    def _own(self, name: str) -> Balances:
        return self._state.own.get(name, Balances())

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

    def _post_round(self, round_: Round, stakes: Stakes) -> None:
        pricing, work_out = round_.pricing, VERSIONS[round_.arithmetic].meter
        if not pricing.calculations and not stakes.bets:
            return
        for name, rules in round_.game.jackpot.meters.items():
            earlier = pricing.calculations.get(name)
            draws = {} if earlier else draw(self._own(name), rules, stakes, self._log.randrange)
            posting = post_round(self._own(name), rules, stakes, earlier, work_out, draws=draws)
            cause: PostingCause = "rework" if earlier else "round"
            self._post(name, cause, posting.entries, posting.balances, draws)
            pricing.calculations[name] = posting.calculation
            pricing.prices[name] = posting.calculation.awards

    def _claim(self, round_: Round, stakes: Stakes, pending: list[int]) -> None:
        pricing = round_.pricing
        last = pricing.claim or Claim(round_.id, round_.number, 0, Stakes(), ())
        claim = structs.replace(last, stakes=stakes, pending=tuple(pending))
        if claim != last:
            if pricing.claim is None:
                pricing.meter_before = self._heard
            pricing.claim = structs.replace(claim, revision=last.revision + 1)
            self._send(pricing.claim)

    def _send(self, request: Request) -> None:
        self._state.outbox.append(request)
        self._log.record(Requested(request))


def with_awards(round_: Round, result: Result) -> Result:
    """The result with its awards as the round's prices and rulings stand. Nothing is posted."""
    prices = Prices(round_.pricing.prices, round_.pricing.deferred, round_.played is not None)
    return VERSIONS[round_.arithmetic].with_awards(round_.game, result, round_.wagers, prices)


def take_prices(round_: Round, answer: Answer) -> bool:
    """Price a round by the pool's answer, unless the round has changed since it asked."""
    pricing = round_.pricing
    if answer.claim is None or pricing.claim is None:
        return False
    if answer.claim.revision < pricing.claim.revision:
        return False
    pricing.prices = {MAIN: answer.awards}
    return True


def has_pending_share(round_: Round) -> bool:
    """Whether a share of the pool's meter waits for a supervisor."""
    claim, paid = round_.pricing.claim, round_.game.jackpot.paid_hands
    return claim is not None and any(
        seat in claim.pending and paid[hand][1].share_ppm
        for seat, hand in claim.stakes.winners.items()
    )


def adopt_claim(round_: Round, claim: Claim) -> None:
    round_.pricing.claim = claim


def stop_deferring(round_: Round) -> None:
    round_.pricing.deferred = False


def _answers(answer: Answer, request: Request) -> bool:
    if request.key != answer.key:
        return False
    if isinstance(request, Claim) and answer.claim is not None:
        return request.revision <= answer.claim.revision
    return True


def _cents(amount: Microcents | None) -> Cents | None:
    return None if amount is None else whole_cents(amount)
