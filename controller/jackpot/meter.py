"""One meter's arithmetic, the same for a lone table and a shared pool."""

from collections.abc import Callable, Mapping

from msgspec import Struct

from controller.jackpot.ledger import Balances, Entry, EntryKind, difference
from controller.money import MILLION, NO_MICROCENTS, Cents, Microcents, microcents, whole_cents
from controller.poker.hands import HANDS, HandName
from controller.settings.model import MeterRules


class Stakes(Struct, frozen=True, omit_defaults=True):
    """One round as the jackpot sees it. The default is a void round."""

    bets: int = 0
    winners: dict[int, HandName] = {}
    entrants: tuple[int, ...] = ()
    """The seats with a live bet, lowest first, if there is a must-hit-by level."""
    rejected: dict[str, tuple[int, ...]] = {}
    """By must-hit-by level, the seats whose prizes a supervisor has rejected."""


Draws = dict[int, bool]
"""Whether each seat's bet hit a must-hit-by level, in the order taken. They are never redrawn."""


class JackpotCalculation(Struct, frozen=True, omit_defaults=True):
    """One round worked out from its opening balances."""

    opening: Balances
    entries: tuple[Entry, ...]
    awards: dict[int, Cents]
    """Each winner's prize, whoever pays it."""
    closing: Balances
    draws: Draws = {}


class Posting(Struct, frozen=True):
    """What a round, or a change to one, does to a meter as it stands now."""

    calculation: JackpotCalculation
    entries: tuple[Entry, ...]
    balances: Balances


WorkOut = Callable[[Balances, MeterRules, Stakes, Mapping[int, bool]], JackpotCalculation]


class _Book:
    """A meter's balances and the entries that brought them there."""

    def __init__(self, balances: Balances, rules: MeterRules) -> None:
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

    def pay_drawn(self, seat: int, ceiling: Cents, *, stands: bool) -> None:
        """What is not paid goes to the reserve, so the next cycle always starts at the seed."""
        if stands:
            self._take(seat, min(ceiling, whole_cents(self.balances.meter)))
        self.post("transfer", -self.balances.meter, self.balances.meter)
        self.balances = self.balances.with_floor(microcents(self.rules.seed))
        self.reseed()

    def _take(self, seat: int, amount: Cents) -> None:
        self.awards[seat] = amount
        self.post("prize", -microcents(amount), seat=seat)
        self.balances = self.balances.with_floor(microcents(self.rules.seed))

    def spill(self, was: Microcents) -> None:
        """Move growth since `was` to the reserve, where it has passed the cap or the ceiling."""
        if (most := self.rules.must_hit_by or self.rules.cap) is not None:
            excess = max(0, self.balances.meter - max(microcents(most), was))
            self.post("transfer", -excess, excess)

    def reseed(self) -> None:
        self.fill_to(lowest_meter(self.balances, self.rules))

    def fill_to(self, level: Microcents) -> None:
        """Bring the meter up to a level, from the reserve first and then from the house."""
        drawn = max(0, min(level - self.balances.meter, self.balances.reserve))
        self.post("transfer", drawn, -drawn)
        self.post("top_up", max(0, level - self.balances.meter))


def lowest_meter(balances: Balances, rules: MeterRules) -> Microcents:
    """The seed in force. A raised seed waits for the next prize from the meter."""
    return min(balances.floor, microcents(rules.seed))


def open_meter(rules: MeterRules, meter: Cents | None = None) -> tuple[Entry, Balances]:
    """A new meter, at the seed unless an opening amount is given."""
    entry = Entry("opening", microcents(rules.seed if meter is None else meter))
    return entry, Balances(floor=microcents(rules.seed)).post([entry])


def restart_meter(balances: Balances, rules: MeterRules) -> tuple[Entry, Balances]:
    """The house seeds a meter that was emptied."""
    entry = Entry("top_up", microcents(rules.seed))
    return entry, balances.with_floor(entry.meter).post([entry])


def empty_meter(balances: Balances, seed: Microcents) -> tuple[Entry, Microcents, Microcents]:
    """The entry, and the players' money on the meter and in reserve. The seed is the house's."""
    entry = Entry("adjustment", Microcents(-balances.meter), Microcents(-balances.reserve))
    return entry, Microcents(max(0, balances.meter - seed)), balances.reserve


def draw(
    opening: Balances, rules: MeterRules, stakes: Stakes, randrange: Callable[[int], int]
) -> Draws:
    """Each bet wins with the chance that it passes a trigger spread evenly up to the ceiling."""
    if rules.must_hit_by is None:
        return {}
    draws, meter, growth = {}, int(opening.meter), rules.bet * rules.meter_rate_ppm
    for seat in stakes.entrants:
        room = microcents(rules.must_hit_by) - meter
        draws[seat] = room <= growth or randrange(room) < growth
        meter = microcents(rules.seed) if draws[seat] else meter + growth
    return draws


def hits(draws: Mapping[int, bool]) -> list[int]:
    return [seat for seat, hit in draws.items() if hit]


def work_out(
    opening: Balances, rules: MeterRules, stakes: Stakes, draws: Mapping[int, bool] = {}
) -> JackpotCalculation:
    """Take a round's contributions, pay its prizes and reseed."""
    book = _Book(opening, rules)
    if rules.must_hit_by is not None:
        for seat, hit in draws.items():
            is_live = seat in stakes.entrants
            book.contribute(int(is_live))
            if hit:
                stands = is_live and seat not in stakes.rejected.get(rules.name, ())
                book.pay_drawn(seat, rules.must_hit_by, stands=stands)
    elif stakes.bets:
        book.contribute(stakes.bets)
        _pay_winners(book, stakes.winners)
        book.reseed()
    return JackpotCalculation(opening, tuple(book.entries), book.awards, book.balances, {**draws})


def _pay_winners(book: _Book, winners: Mapping[int, HandName]) -> None:
    prizes = {
        seat: book.rules.prizes[hand]
        for seat, hand in sorted(winners.items(), reverse=True)
        if hand in book.rules.prizes
    }
    for seat, prize in prizes.items():
        if not prize.share_ppm:
            book.pay_fixed(seat, prize.amount)

    shares = {seat: prize.share_ppm for seat, prize in prizes.items() if prize.share_ppm}
    _pay_shares(book, shares, winners)
    for seat in shares:  # the house makes a share up to its least amount
        book.awards[seat] = max(book.awards[seat], prizes[seat].amount)


def _pay_shares(book: _Book, shares: Mapping[int, int], winners: Mapping[int, HandName]) -> None:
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
    rules: MeterRules,
    stakes: Stakes,
    earlier: JackpotCalculation | None = None,
    work_out: WorkOut = work_out,
    *,
    draws: Mapping[int, bool] = {},
) -> Posting:
    """Post a round, or with `earlier`, work it out again and post only the difference.

    Whatever has moved the meter since `earlier` stands, and the seed and cap apply again.
    """
    if earlier is None:
        if rules.must_hit_by is not None and tuple(draws) != stakes.entrants:
            raise ValueError(f"each bet needs its draw for {rules.name}")
        calculation = work_out(balances, rules, stakes, draws)
        return Posting(calculation, calculation.entries, calculation.closing)

    calculation = work_out(earlier.opening, rules, stakes, earlier.draws)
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
    balances: Balances, rules: MeterRules, meter: Microcents, reserve: Microcents = NO_MICROCENTS
) -> tuple[tuple[Entry, ...], Balances]:
    """Move the balances by a supervisor's order, within the seed and cap."""
    book = _Book(balances, rules)
    if rules.must_hit_by is not None and meter > 0:  # raising it would steer the next hit
        meter, reserve = NO_MICROCENTS, Microcents(reserve + meter)
    book.post("adjustment", meter, reserve)
    book.spill(balances.meter)
    book.reseed()
    return tuple(book.entries), book.balances
