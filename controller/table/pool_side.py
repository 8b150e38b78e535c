"""The table's side of a shared pool: what it has heard, what it owes, and each round's claim."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from msgspec import structs

from controller.bets.results import Result
from controller.jackpot.claims import Adjustment, Answer, Claim, PoolMark, Request
from controller.jackpot.meter import Stakes, hits
from controller.jackpot.takings import remainder
from controller.money import Cents, Microcents
from controller.settings.model import MeterRules
from controller.table.recorder import Recorder
from controller.table.records import LinkChanged, Requested
from controller.table.state import JackpotState, Round


class PoolSide:
    def __init__(self, state: JackpotState, log: Recorder) -> None:
        self._state = state
        self._log = log
        self.up: bool | None = None
        self.heard: dict[str, Microcents] = {}
        self.ceilings: Mapping[str, Cents] = {}
        self._mark = state.pool_mark
        self._troubles: set[LinkChanged] = set()  # on record since the link was last up

    @property
    def is_owed(self) -> bool:
        return bool(self._state.outbox)

    def meters_after(self, round_: Round, *, void: bool) -> dict[str, Microcents]:
        """The pool has yet to hear of a void. That undoes all but a must-hit-by level's reset."""
        state, pricing = self._state, round_.pricing
        state.pool_meters = state.pool_meters | self.heard
        before = pricing.meters_before if void else {}
        return state.pool_meters | {
            name: meter for name, meter in before.items() if not hits(pricing.draws.get(name, {}))
        }

    def seen(
        self, meters: dict[str, Microcents], mark: PoolMark, ceilings: Mapping[str, Cents] = {}
    ) -> None:
        """Other tables' bets cost no commit. A prize, which lowers a meter, is worth one."""
        self._mark = mark
        if not self.up:
            self._log.record(LinkChanged(up=True, mark=mark))
            self._troubles.clear()
        if not self.up or any(meter < self.heard.get(name, 0) for name, meter in meters.items()):
            self.keep_mark()
        self.up, self.heard, self.ceilings = True, meters, ceilings

    def lost(self, cause: str, halt: str) -> None:
        trouble = LinkChanged(up=False, cause=cause, halt=halt)
        if trouble not in self._troubles:
            self._troubles.add(trouble)
            self._log.record(trouble)
        self.keep_mark()
        self.up = False

    def keep_mark(self, mark: PoolMark | None = None) -> None:
        """Have the next commit save how far the pool is known to have got."""
        self._mark = mark or self._mark
        if self._state.linked:
            self._state.pool_mark = self._mark

    def send(self, request: Request) -> None:
        self._state.outbox.append(request)
        self._log.record(Requested(request))

    def take_answer(self, answer: Answer) -> bool:
        """Take what it answers out of the outbox. False if nothing was waiting for it."""
        state = self._state
        answered = [request for request in state.outbox if _answers(answer, request)]
        if not answered:
            return False
        state.outbox = [request for request in state.outbox if request not in answered]
        sent, held = answered[0], answer.adjustment
        if isinstance(sent, Adjustment) and held and (rest := remainder(sent, held)):
            self.send(rest)
        state.pool_meters |= {name: each.meter for name, each in answer.meters.items()}
        return True

    def check_prices(self, round_: Round, stakes: Stakes) -> None:
        """Drop prices that were for other stakes, and do not wait for any while offline."""
        pricing, meters = round_.pricing, round_.game.jackpot.meters
        claimed = pricing.claim.stakes if pricing.claim else Stakes()
        if claimed != stakes:
            pricing.prices = {
                name: prices
                for name, prices in pricing.prices.items()
                if _part(claimed, meters[name]) == _part(stakes, meters[name])
            }
        is_priced = pricing.prices and all(
            prize.seat in pricing.prices.get(prize.meter, {}) for prize in _prizes(round_, stakes)
        )
        pricing.deferred |= not is_priced and self.up is False

    def claim(self, round_: Round, stakes: Stakes, result: Result) -> None:
        """Tell the pool how the round stands, if that has changed."""
        pricing = round_.pricing
        confirmed: dict[str, tuple[int, ...]] = {}
        for seat, prize in result.prizes("won"):
            if prize.drawn:
                confirmed[prize.source] = (*confirmed.get(prize.source, ()), seat.seat)
        waiting = result.prizes("pending", "open")
        pending = tuple(seat.seat for seat, prize in waiting if not prize.drawn)
        last = pricing.claim or Claim(round_.id, round_.number, 0, Stakes(), ())
        claim = structs.replace(last, stakes=stakes, pending=pending, confirmed=confirmed)
        if claim != last or _may_have_claimed(round_):
            if pricing.claim is None:
                pricing.meters_before = self.heard
            pricing.claim = structs.replace(claim, revision=last.revision + 1)
            self.send(pricing.claim)

    def ask_again(self, round_: Round, *, defer: bool = True) -> None:
        """Forget the prices of a round's pending prizes, and have the pool give them again."""
        pricing, claim = round_.pricing, round_.pricing.claim
        if claim is None:
            return
        ruled = {
            name: {
                seat: amount
                for seat, amount in prices.items()
                if not claim.is_pending(name, seat, drawn=name in pricing.draws)
            }
            for name, prices in pricing.prices.items()
        }
        pricing.prices = {name: prices for name, prices in ruled.items() if prices}
        pricing.deferred |= defer
        if claim not in self._state.outbox:
            self.send(claim)


def _may_have_claimed(round_: Round) -> bool:
    """Its first claim may be in lost records, so the pool must hear even that it is void."""
    has_bets = any("jackpot" in wager.side_bets for wager in round_.wagers.values())
    return round_.accounts.may_repeat and has_bets and round_.pricing.claim is None


def _part(stakes: Stakes, meter: MeterRules) -> object:
    """All of a round that one meter's prices depend on."""
    winners = {seat: hand for seat, hand in stakes.winners.items() if hand in meter.prizes}
    return stakes.bets, stakes.entrants, winners, stakes.rejected.get(meter.name)


class _Prize(NamedTuple):
    meter: str
    seat: int
    drawn: bool
    is_share: bool


def _prizes(round_: Round, stakes: Stakes) -> Iterator[_Prize]:
    """Those that are known of, and neither void nor rejected."""
    for seat, hand in stakes.winners.items():
        meter, prize = round_.game.jackpot.paid_hands[hand]
        yield _Prize(meter, seat, drawn=False, is_share=bool(prize.share_ppm))
    for level, draws in round_.pricing.draws.items():
        for seat in hits(draws):
            if seat in stakes.entrants and seat not in stakes.rejected.get(level, ()):
                yield _Prize(level, seat, drawn=True, is_share=True)


def has_prizes(round_: Round) -> bool:
    claim = round_.pricing.claim
    return claim is not None and any(_prizes(round_, claim.stakes))


def has_pending_share(round_: Round) -> bool:
    """Whether a prize that depends on a shared meter waits for a supervisor."""
    claim = round_.pricing.claim
    return claim is not None and any(
        prize.is_share and claim.is_pending(prize.meter, prize.seat, drawn=prize.drawn)
        for prize in _prizes(round_, claim.stakes)
    )


def take_outcome(round_: Round, answer: Answer) -> bool:
    """Take the draws, which are final, and the prices. False if the round has changed since."""
    pricing = round_.pricing
    pricing.draws |= answer.draws
    if answer.claim is None or pricing.claim is None:
        return False
    if answer.claim.revision < pricing.claim.revision:
        return False
    pricing.prices = answer.prices
    return True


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
