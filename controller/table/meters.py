"""The table's jackpot: its own meters, or its side of a shared pool."""

from msgspec import structs

from controller.bets import jackpot_bet
from controller.bets.arithmetic import VERSIONS
from controller.bets.results import Result
from controller.bets.wagers import Prices
from controller.jackpot.claims import Adjustment, Answer, Claim, PoolMark, Request
from controller.jackpot.ledger import Balances, Entry
from controller.jackpot.meter import Stakes, lowest_meter, open_meter, post_adjustment, post_round
from controller.money import NO_MICROCENTS, Cents, Microcents, microcents, whole_cents
from controller.names import MAIN
from controller.settings.model import JackpotRules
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

    def readings(self) -> dict[str, Cents | None]:
        """Each meter by name, or None while the shared pool is out of reach."""
        if self.linked:
            return {MAIN: _cents(self._heard if self.pool_up else None)}
        return {name: whole_cents(own.meter) for name, own in self._state.own.items()}

    @property
    def main(self) -> Cents | None:
        return self.readings()[MAIN]

    def readings_after(self, round_: Round, *, void: bool) -> dict[str, Cents | None]:
        """What a round's record gives as the meters."""
        state = self._state
        self.keep_mark()
        if self._heard is not None:
            state.pool_meter = self._heard
        if not round_.linked:
            return {name: whole_cents(own.meter) for name, own in state.own.items()}
        before = round_.pricing.meter_before if void else None  # the pool has yet to hear of it
        return {MAIN: _cents(state.pool_meter if before is None else before)}

    def lowest(self, rules: JackpotRules) -> Cents:
        """The least that a supervisor can set the meter to."""
        return rules.seed if self.linked else whole_cents(lowest_meter(self._own(MAIN), rules))

    def open(self, rules: JackpotRules, main: Cents | None = None) -> None:
        """Start each meter that the table lacks at its seed, unless an amount is given."""
        for name, meter in rules.meters.items():
            if name not in self._state.own and not self.linked:
                entry, balances = open_meter(meter, main if name == MAIN else None)
                self._post(name, "opening", (entry,), balances)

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

    def adjust(self, rules: JackpotRules, change: Cents, reason: str, by: str) -> None:
        if self.linked:
            key = self._log.new_id()
            self._send(Adjustment(key, microcents(change), NO_MICROCENTS, reason, by))
        else:
            entries, balances = post_adjustment(self._own(MAIN), rules, microcents(change))
            self._post(MAIN, "adjustment", entries, balances)

    def join(self, rules: JackpotRules, by: str) -> None:
        """The players' money goes to the pool. The seed was the house's, and goes back to it."""
        state, own = self._state, self._own(MAIN)
        entry = Entry("adjustment", Microcents(-own.meter), Microcents(-own.reserve))
        self._post(MAIN, "join", (entry,), own.post([entry]))
        state.linked = True
        state.joins += 1
        self.keep_mark()
        growth = Microcents(max(0, own.meter - lowest_meter(own, rules)))
        # A backup from before the join makes this key again, so the money moves only once.
        self._send(Adjustment(f"join-{state.joins}", growth, own.reserve, "joined the pool", by))

    def leave(self, rules: JackpotRules) -> None:
        for name, meter in rules.meters.items():
            entry = Entry("top_up", microcents(meter.seed))
            balances = self._own(name).with_floor(entry.meter).post([entry])
            self._post(name, "leave", (entry,), balances)
        self._state.linked, self._state.pool_mark = False, PoolMark()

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
        self, name: str, cause: PostingCause, entries: tuple[Entry, ...], balances: Balances
    ) -> None:
        self._state.own[name] = balances
        if entries:
            self._log.record(Posted(cause, entries, balances, name))

    def _post_round(self, round_: Round, stakes: Stakes) -> None:
        pricing, work_out = round_.pricing, VERSIONS[round_.arithmetic].meter
        if not pricing.calculations and not stakes.bets:
            return
        for name, rules in round_.game.jackpot.meters.items():
            earlier = pricing.calculations.get(name)
            posting = post_round(self._own(name), rules, stakes, earlier, work_out)
            self._post(name, "rework" if earlier else "round", posting.entries, posting.balances)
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
    claim, prizes = round_.pricing.claim, round_.game.jackpot.prizes
    return claim is not None and any(
        seat in claim.pending and prizes[hand].share_ppm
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
