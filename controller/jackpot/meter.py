"""The progressive's arithmetic, the same for a lone table and a shared pool."""

from msgspec import Struct

from controller.jackpot.ledger import Entry, EntryKind, Pool, difference
from controller.money import MILLION, whole_cents
from controller.poker.hands import HANDS, HandName
from controller.settings.model import JackpotRules


class Stakes(Struct, frozen=True, omit_defaults=True):
    """One round as the jackpot sees it. The default is a void round."""

    bets: int = 0
    winners: dict[int, HandName] = {}


class Working(Struct, frozen=True):
    """One round worked out from its opening balances."""

    opening: Pool
    entries: tuple[Entry, ...]
    awards: dict[int, int]
    """Each winner's prize in cents, whoever pays it."""
    closing: Pool


class Posting(Struct, frozen=True):
    """What a round, or a change to one, does to the pool as it stands now."""

    working: Working
    entries: tuple[Entry, ...]
    pool: Pool


class _Book:
    """A pool and the entries that brought it there."""

    def __init__(self, pool: Pool, rules: JackpotRules) -> None:
        self.pool = pool
        self.rules = rules
        self.entries: list[Entry] = []
        self.awards: dict[int, int] = {}

    def post(self, kind: EntryKind, meter: int = 0, reserve: int = 0, seat: int = 0) -> None:
        if meter or reserve:
            entry = Entry(kind, meter, reserve, seat)
            self.entries.append(entry)
            self.pool = self.pool.post([entry])

    def contribute(self, bets: int) -> None:
        staked = bets * self.rules.bet
        growth = staked * self.rules.meter_rate_ppm
        kept = growth
        if self.rules.cap is not None:
            kept = min(growth, max(0, self.rules.cap * MILLION - self.pool.meter))
        self.post("contribution", kept, staked * self.rules.reserve_rate_ppm + growth - kept)

    def pay_fixed(self, seat: int, amount: int) -> None:
        if self.rules.fixed_prizes_from == "meter":
            self.fill_to(amount * MILLION)
            self._take(seat, amount)
        else:
            self.awards[seat] = amount

    def pay_share(self, seat: int, share_ppm: int) -> None:
        self._take(seat, whole_cents(self.pool.meter * share_ppm // MILLION))

    def pay_all(self, seats: list[int]) -> None:
        each = whole_cents(self.pool.meter // len(seats))
        for seat in seats:
            self._take(seat, each)
        self.post("transfer", self.pool.reserve, -self.pool.reserve)
        self.reseed()

    def _take(self, seat: int, amount: int) -> None:
        self.awards[seat] = amount
        self.post("prize", -amount * MILLION, seat=seat)
        self.pool = self.pool.with_floor(self.rules.seed * MILLION)

    def spill(self, was: int) -> None:
        """Move growth since `was` to the reserve, where it has passed the cap."""
        if self.rules.cap is not None:
            excess = max(0, self.pool.meter - max(self.rules.cap * MILLION, was))
            self.post("transfer", -excess, excess)

    def reseed(self) -> None:
        self.fill_to(lowest_meter(self.pool, self.rules))

    def fill_to(self, level: int) -> None:
        """Bring the meter up to a level, from the reserve first and then from the house."""
        drawn = max(0, min(level - self.pool.meter, self.pool.reserve))
        self.post("transfer", drawn, -drawn)
        self.post("top_up", max(0, level - self.pool.meter))


def lowest_meter(pool: Pool, rules: JackpotRules) -> int:
    """The seed in force, in microcents. A raised seed waits for the next prize from the meter."""
    return min(pool.floor, rules.seed * MILLION)


def open_pool(rules: JackpotRules, meter: int | None = None) -> tuple[Entry, Pool]:
    """A new pool, at the seed unless an opening meter is given in cents."""
    entry = Entry("opening", (rules.seed if meter is None else meter) * MILLION)
    return entry, Pool(floor=rules.seed * MILLION).post([entry])


def work_out(opening: Pool, rules: JackpotRules, stakes: Stakes) -> Working:
    """Take a round's contributions, pay its prizes and reseed."""
    book = _Book(opening, rules)
    if stakes.bets:
        book.contribute(stakes.bets)
        _pay_winners(book, stakes.winners)
        book.reseed()
    return Working(opening, tuple(book.entries), book.awards, book.pool)


def _pay_winners(book: _Book, winners: dict[int, HandName]) -> None:
    prizes = {seat: book.rules.prizes[winners[seat]] for seat in sorted(winners, reverse=True)}
    for seat, prize in prizes.items():
        if not prize.share_ppm:
            book.pay_fixed(seat, prize.amount)

    shares = {seat: prize.share_ppm for seat, prize in prizes.items() if prize.share_ppm}
    if book.rules.order == "seat_order":
        for seat, share in shares.items():
            if share == MILLION:
                book.pay_all([seat])
            else:
                book.pay_share(seat, share)
        return

    for seat in sorted(shares, key=lambda seat: HANDS.index(winners[seat])):
        if shares[seat] < MILLION:
            book.pay_share(seat, shares[seat])
    if whole := [seat for seat, share in shares.items() if share == MILLION]:
        book.pay_all(whole)


def post_round(
    pool: Pool, rules: JackpotRules, stakes: Stakes, earlier: Working | None = None
) -> Posting:
    """Post a round, or with `earlier`, work it out again and post only the difference.

    Whatever has moved the pool since `earlier` stands, and the seed and cap apply again.
    """
    if earlier is None:
        working = work_out(pool, rules, stakes)
        return Posting(working, working.entries, working.closing)

    working = work_out(earlier.opening, rules, stakes)
    entries = difference(earlier.entries, working.entries)
    if pool == earlier.closing:
        return Posting(working, tuple(entries), working.closing)

    book = _Book(pool.post(entries), rules)
    if entries:
        overdrawn = max(0, -book.pool.reserve)
        book.post("transfer", -overdrawn, overdrawn)
        book.spill(pool.meter)
        book.reseed()
    return Posting(working, (*entries, *book.entries), book.pool)


def post_adjustment(
    pool: Pool, rules: JackpotRules, meter: int, reserve: int = 0
) -> tuple[tuple[Entry, ...], Pool]:
    """Move the balances by a supervisor's order, in microcents, within the seed and cap."""
    book = _Book(pool, rules)
    book.post("adjustment", meter, reserve)
    book.spill(pool.meter)
    book.reseed()
    return tuple(book.entries), book.pool
