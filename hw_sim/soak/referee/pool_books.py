"""The referee's account of a shared pool: each round's part in it, and what it has lost."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from math import ceil, floor

from controller.names import PAYOUT
from controller.settings.model import JackpotRules
from controller.table.records import Answered, Fact, LinkChanged, PrizeConfirmed
from controller.table.state import TableState
from controller.table.view import View
from hw_sim.soak.referee.bank import Bank, levels
from hw_sim.soak.referee.exact_meter import MILLIONTH, ExactBalances
from hw_sim.soak.referee.truth import Truth
from hw_sim.soak.referee.violation import ViolationError


class PooledBank(Bank):
    """Other tables move the meters, so a round is worked out from the balances that it is told."""

    def __init__(self, rules: JackpotRules) -> None:
        self._rules = rules
        self._posted: tuple[Collection[int], Mapping[tuple[int, str], str | None]] = (), {}
        super().__init__(rules, self._seeds())

    def _seeds(self) -> dict[str, ExactBalances]:
        seeds = {name: level.seed for name, level in levels(self._rules).items()}
        return {name: ExactBalances(Fraction(at), Fraction(), at) for name, at in seeds.items()}

    def hear(self, answered: Answered) -> None:
        """The pool gives a meter's balances only where a share or a hit depends on them."""
        openings = self._seeds()
        for name, told in answered.answer.meters.items():
            if told.opening:
                openings[name].meter = told.opening.meter * MILLIONTH
                openings[name].reserve = told.opening.reserve * MILLIONTH
        self._open(self._rules, openings)
        self.draws = answered.answer.draws
        self.post(*self._posted)

    def next_round(self, rules: JackpotRules) -> Bank:
        return PooledBank(rules)

    def post(self, bettors: Collection[int], prizes: Mapping[tuple[int, str], str | None]) -> None:
        self._posted = bettors, prizes
        super().post(bettors, prizes)

    def readings(self, view: View) -> Mapping[str, int | None]:
        for name, reading in view.meters.items():
            level = self.meters[name].level
            if reading is not None and not level.seed <= reading <= (level.must_hit_by or reading):
                raise ViolationError("draw", f"{view.table} shows {reading} on {name}")
        return view.meters


@dataclass
class _Share:
    """One round's part in the pool."""

    table: str
    truth: Truth
    answered: Answered | None = None
    awarded: Counter[str] = field(default_factory=Counter)
    """The most that any of its answers gave from each meter."""
    is_unsure: bool = False
    """It was changed or late, so another table may have won money that it then needed."""

    def flow(self, meter: str, cause: str) -> Fraction:
        return self.truth.bank.meters[meter].balances.flows[cause]


@dataclass
class Rewind:
    """The time from a restore of the server until its tables play for it again."""

    at_ms: int
    is_loss: bool
    """Whether the pool lacks a posting that it has answered. A repair ends that."""
    told: set[str] = field(default_factory=set)
    """The tables that have recorded the halt."""


class PoolBooks:
    def __init__(self) -> None:
        self.rewind: Rewind | None = None
        self._rounds: dict[str, _Share] = {}
        self._in_hand: dict[str, _Share] = {}
        self._answered_ms = 0

    def enter(self, table: str, round_id: str, truth: Truth) -> None:
        """A table has dealt this round, or has come back to it."""
        share = self._in_hand[table] = self._rounds.setdefault(round_id, _Share(table, truth))
        share.truth = truth
        self._price(share)

    def server_restored(self, dumped_ms: int, now_ms: int) -> None:
        self.rewind = Rewind(now_ms, is_loss=self._answered_ms > dumped_ms)

    def hear(self, table: str, fact: Fact) -> None:
        match fact:
            case Answered():
                self._answer(self._rounds[fact.answer.key], fact)
            case LinkChanged() if fact.halt:
                if self.rewind is None:
                    raise ViolationError("halt", f"{table} finds a pool halted with no restore")
                self.rewind.told.add(table)
            case PrizeConfirmed() if self.rewind and self.rewind.is_loss and fact.source != PAYOUT:
                share = self._in_hand[table]
                is_share = fact.hand is None or share.truth.bank.is_share(fact.source, fact.hand)
                is_late = share.answered and share.answered.answer.at_ms > self.rewind.at_ms
                if is_share and (is_late or table in self.rewind.told):
                    raise ViolationError("rewound", f"{table} pays a share of a rewound pool")

    def follow(self, state: TableState) -> None:
        """Which prizes wait for the pool is taken on the table's word, until the audit."""
        for stored in (state.rounds.current, state.rounds.last, *state.rounds.open):
            if stored and stored.result and stored.id in self._rounds:
                truth, waiting = self._rounds[stored.id].truth, stored.result.prizes("open")
                truth.bank.waiting = {(seat.seat, prize.source) for seat, prize in waiting}
                if truth.has_gone_back:
                    truth.take_rulings(stored)
        for request in state.jackpot.outbox:
            self._rounds[request.key].is_unsure = True

    def _answer(self, share: _Share, answered: Answered) -> None:
        now, was = answered.answer, share.answered.answer if share.answered else None
        self._answered_ms = max(self._answered_ms, now.at_ms)
        for level, draws in was.draws.items() if was else ():
            if not draws.items() <= now.draws.get(level, {}).items():
                raise ViolationError("draw", f"{share.table} drew {draws}, and now {now.draws}")
        if was and was.claim and now.claim and was.claim.stakes != now.claim.stakes:
            share.is_unsure = True
        share.awarded |= {name: sum(awards.values()) for name, awards in now.prices.items()}
        share.answered = answered
        self._price(share)

    def _price(self, share: _Share) -> None:
        if share.answered and isinstance(share.truth.bank, PooledBank):
            share.truth.bank.hear(share.answered)

    def check_all_paid(self) -> None:
        """A round that a dead card took with it before REVEAL has won nothing."""
        for share in (each for each in self._rounds.values() if each.truth.revealed):
            truth, bank = share.truth, share.truth.bank
            truth.post()
            drawn = [name for name, meter in bank.meters.items() if meter.level.must_hit_by]
            if any(n not in bank.draws.get(name, ()) for name in drawn for n in truth.bettors()):
                raise ViolationError("draw", f"{share.table} has a bet with no draw")
            won = truth.jackpot_won(truth.told)
            if bank.waiting or any(truth.seats[n].chips.jackpot != won[n] for n in truth.bettors()):
                raise ViolationError("payout", f"{share.table} has left a prize unpaid")

    def check_table(self, table: str, bets: int, contributions: int, prizes: int) -> None:
        """Hold the pool's account of a table against its rounds."""
        shares = [share for share in self._rounds.values() if share.table == table]

        def total(cause: str) -> int:
            flows = (it.flow(name, cause) for it in shares for name in it.truth.bank.meters)
            return floor(sum(flows, Fraction()))

        staked, paid = sum(len(share.truth.bettors()) for share in shares), -total("prize")
        found, true = (bets, contributions, prizes), (staked, total("contribution"), paid)
        if found != true:
            raise ViolationError(
                "twice" if prizes < paid else "ledger",
                f"the pool has {found} for the bets, contributions and prizes of {table}, "
                f"and its rounds have {true}",
            )

    def check_meter(self, meter: str, seed: int, held: int, top_ups: int) -> None:
        """`held` is the meter and reserve. Money won twice shows as the house's top-ups."""
        shares = self._rounds.values()
        moved = floor(
            sum(it.flow(meter, "contribution") + it.flow(meter, "prize") for it in shares)
        )
        if abs((left := seed + moved + top_ups) - held) > 2:  # each figure is rounded down
            raise ViolationError("ledger", f"{meter} holds {held}, and its rounds leave {left}")
        fair = ceil(sum(share.flow(meter, "top_up") for share in shares))
        for share in (share for share in shares if share.is_unsure):
            truth, won = share.truth, share.awarded[meter]
            fair += len(truth.seats) * truth.game.jackpot.bet + won + (seed if won else 0)
        if top_ups > fair:
            raise ViolationError("twice", f"the house put {top_ups} in {meter}, not {fair}")
