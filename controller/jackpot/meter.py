"""One meter's arithmetic, the same for a lone table and a shared pool."""

from collections.abc import Callable

from msgspec import Struct

from controller.jackpot.ledger import Balances, Entry, EntryKind, difference
from controller.money import MILLION, NO_MICROCENTS, Cents, Microcents, microcents, whole_cents
from controller.poker.hands import HANDS, HandName
from controller.settings.model import JackpotRules


class Stakes(Struct, frozen=True, omit_defaults=True):
    """One round as the jackpot sees it. The default is a void round."""

    bets: int = 0
    winners: dict[int, HandName] = {}


class JackpotCalculation(Struct, frozen=True):
    """One round worked out from its opening balances."""

    opening: Balances
    entries: tuple[Entry, ...]
    awards: dict[int, Cents]
    """Each winner's prize, whoever pays it."""
    closing: Balances


class Posting(Struct, frozen=True):
    """What a round, or a change to one, does to a meter as it stands now."""

    calculation: JackpotCalculation
    entries: tuple[Entry, ...]
    balances: Balances


WorkOut = Callable[[Balances, JackpotRules, Stakes], JackpotCalculation]


class _Book:
    """A meter's balances and the entries that brought them there."""

    def __init__(self, balances: Balances, rules: JackpotRules) -> None:
        self.balances = balances
        self.rules = rules
        self.entries: list[Entry] = []
        self.awards: dict[int, Cents] = {}

    def post(self, kind: EntryKind, meter: int = 0, reserve: int = 0, seat: int = 0) -> None:
        if meter or reserve:
            entry = Entry(kind, Microcents(meter), Microcents(reserve), seat)
            self.entries.append(entry)
            self.balances = self.balances.post([entry])

    def contribute(self, bets: int) -> None:
        staked = bets * self.rules.bet
        growth = staked * self.rules.meter_rate_ppm
        kept = growth
        if self.rules.cap is not None:
            kept = min(growth, max(0, microcents(self.rules.cap) - self.balances.meter))
        self.post("contribution", kept, staked * self.rules.reserve_rate_ppm + growth - kept)

    def pay_fixed(self, seat: int, amount: Cents) -> None:
        if self.rules.fixed_prizes_from == "meter":
            self.fill_to(microcents(amount))
            self._take(seat, amount)
        else:
            self.awards[seat] = amount

    def pay_share(self, seat: int, share_ppm: int) -> None:
        self._take(seat, whole_cents(Microcents(self.balances.meter * share_ppm // MILLION)))

    def pay_all(self, seats: list[int]) -> None:
        each = whole_cents(Microcents(self.balances.meter // len(seats)))
        for seat in seats:
            self._take(seat, each)
        self.post("transfer", self.balances.reserve, -self.balances.reserve)
        self.reseed()

    def _take(self, seat: int, amount: Cents) -> None:
        self.awards[seat] = amount
        self.post("prize", -microcents(amount), seat=seat)
        self.balances = self.balances.with_floor(microcents(self.rules.seed))

    def spill(self, was: Microcents) -> None:
        """Move growth since `was` to the reserve, where it has passed the cap."""
        if self.rules.cap is not None:
            excess = max(0, self.balances.meter - max(microcents(self.rules.cap), was))
            self.post("transfer", -excess, excess)

    def reseed(self) -> None:
        self.fill_to(lowest_meter(self.balances, self.rules))

    def fill_to(self, level: Microcents) -> None:
        """Bring the meter up to a level, from the reserve first and then from the house."""
        drawn = max(0, min(level - self.balances.meter, self.balances.reserve))
        self.post("transfer", drawn, -drawn)
        self.post("top_up", max(0, level - self.balances.meter))


def lowest_meter(balances: Balances, rules: JackpotRules) -> Microcents:
    """The seed in force. A raised seed waits for the next prize from the meter."""
    return min(balances.floor, microcents(rules.seed))


def open_meter(rules: JackpotRules, meter: Cents | None = None) -> tuple[Entry, Balances]:
    """A new meter, at the seed unless an opening amount is given."""
    entry = Entry("opening", microcents(rules.seed if meter is None else meter))
    return entry, Balances(floor=microcents(rules.seed)).post([entry])


def work_out(opening: Balances, rules: JackpotRules, stakes: Stakes) -> JackpotCalculation:
    """Take a round's contributions, pay its prizes and reseed."""
    book = _Book(opening, rules)
    if stakes.bets:
        book.contribute(stakes.bets)
        _pay_winners(book, stakes.winners)
        book.reseed()
    return JackpotCalculation(opening, tuple(book.entries), book.awards, book.balances)


def _pay_winners(book: _Book, winners: dict[int, HandName]) -> None:
    prizes = {
        seat: book.rules.prizes[hand]
        for seat, hand in sorted(winners.items(), reverse=True)
        if hand in book.rules.prizes
    }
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
    balances: Balances,
    rules: JackpotRules,
    stakes: Stakes,
    earlier: JackpotCalculation | None = None,
    work_out: WorkOut = work_out,
) -> Posting:
    """Post a round, or with `earlier`, work it out again and post only the difference.

    Whatever has moved the meter since `earlier` stands, and the seed and cap apply again.
    """
    if earlier is None:
        calculation = work_out(balances, rules, stakes)
        return Posting(calculation, calculation.entries, calculation.closing)

    calculation = work_out(earlier.opening, rules, stakes)
    entries = difference(earlier.entries, calculation.entries)
    if balances == earlier.closing:
        return Posting(calculation, tuple(entries), calculation.closing)

    book = _Book(balances.post(entries), rules)
    if entries:
        overdrawn = max(0, -book.balances.reserve)
        book.post("transfer", -overdrawn, overdrawn)
        book.spill(balances.meter)
        book.reseed()
    return Posting(calculation, (*entries, *book.entries), book.balances)


def post_adjustment(
    balances: Balances, rules: JackpotRules, meter: Microcents, reserve: Microcents = NO_MICROCENTS
) -> tuple[tuple[Entry, ...], Balances]:
    """Move the balances by a supervisor's order, within the seed and cap."""
    book = _Book(balances, rules)
    book.post("adjustment", meter, reserve)
    book.spill(balances.meter)
    book.reseed()
    return tuple(book.entries), book.balances
