"""One meter's arithmetic, the same for a lone table and a shared pool."""

from collections.abc import Callable, Iterable, Mapping

from msgspec import Struct, structs

from controller.jackpot.ledger import Balances, Entry, EntryKind, difference
from controller.money import (
    MILLION,
    NO_CENTS,
    NO_MICROCENTS,
    Cents,
    Microcents,
    microcents,
    whole_cents,
)
from controller.poker.hands import HANDS, HandName
from controller.settings.model import ListedPrize, MeterRules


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
Randrange = Callable[[int], int]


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

    def pay_share(self, seat: int, prize: ListedPrize) -> None:
        share = whole_cents(Microcents(self.balances.meter * prize.share_ppm // MILLION))
        self._take(seat, min(share, prize.most or share))

    def pay_all(self, prizes: Mapping[int, ListedPrize]) -> None:
        """What a prize's limit holds back stays on the meter."""
        each = whole_cents(Microcents(self.balances.meter // len(prizes)))
        for seat, prize in prizes.items():
            self._take(seat, min(each, prize.most or each))
        self.post("transfer", self.balances.reserve, -self.balances.reserve)
        self.reseed()

    def pay_drawn(self, seat: int, ceiling: Cents, *, stands: bool) -> None:
        """What is not paid goes to the reserve, so the next cycle always starts at the seed."""
        if stands:
            self._take(seat, min(ceiling, whole_cents(self.balances.meter)))
        self.post("transfer", -self.balances.meter, self.balances.meter)
        floor, next_ceiling = microcents(self.rules.seed), self.rules.must_hit_by
        self.balances = structs.replace(self.balances, floor=floor, ceiling=next_ceiling)
        self.reseed()

    def _take(self, seat: int, amount: Cents) -> None:
        self.awards[seat] = amount
        self.post("prize", -microcents(amount), seat=seat)
        self.balances = self.balances.with_floor(microcents(self.rules.seed))

    def spill(self, was: Microcents) -> None:
        """Move growth since `was` to the reserve, where it has passed the cap or the ceiling."""
        if (most := ceiling_in_force(self.balances, self.rules) or self.rules.cap) is not None:
            excess = max(0, self.balances.meter - max(microcents(most), was))
            self.post("transfer", -excess, excess)

    def reseed(self) -> None:
        self.fill_to(lowest_meter(self.balances, self.rules))

    def fill_to(self, level: Microcents) -> None:
        """Bring the meter up to a level, from the reserve first and then from the house."""
        if (short := level - self.balances.meter) > 0:
            drawn = max(0, min(short, self.balances.reserve))
            self.post("transfer", drawn, -drawn)
            self.post("top_up", short - drawn)

    def closing(self, house: int) -> Balances:
        """The balances, with the house's seed as given and whatever it has added in this book."""
        house += sum(entry.meter for entry in self.entries if entry.kind == "top_up")
        return structs.replace(self.balances, house=max(0, min(house, self.balances.meter)))


def lowest_meter(balances: Balances, rules: MeterRules) -> Microcents:
    """The seed in force. A raised seed waits for the next prize from the meter."""
    return min(balances.floor, microcents(rules.seed))


def ceiling_in_force(balances: Balances, rules: MeterRules) -> Cents | None:
    """A lowered ceiling waits for the next hit, which it would otherwise bring forward."""
    return None if rules.must_hit_by is None else max(balances.ceiling, rules.must_hit_by)


def under_rules(balances: Balances, rules: MeterRules) -> Balances:
    """The balances as a round with these rules opens on them. No money moves."""
    ceiling = ceiling_in_force(balances, rules) or NO_CENTS
    is_first_cycle = balances.house is not None and not balances.ceiling
    if rules.must_hit_by and (is_first_cycle or balances.meter > microcents(ceiling)):
        # Money that faced no draw must not hasten a hit, so the meter gets a whole cycle's room.
        room = rules.must_hit_by - rules.seed
        ceiling = max(ceiling, Cents(whole_cents(balances.meter) + room))
    return structs.replace(balances, house=balances.house_seed, ceiling=ceiling)


def _upgraded(balances: Balances, rules: MeterRules) -> Balances:
    """Note the ceiling of a meter from release 0.2.0, before it could pass for a first cycle."""
    return under_rules(balances, rules) if balances.house is None and balances.held else balances


def open_meter(rules: MeterRules, meter: Cents | None = None) -> tuple[Entry, Balances]:
    """A new meter, at the seed unless an opening amount is given."""
    entry = Entry("opening", microcents(rules.seed if meter is None else meter))
    return entry, under_rules(Balances(floor=microcents(rules.seed)).post([entry]), rules)


def never_draw(_stop: int) -> int:
    raise ValueError("each bet needs its draw")


def draw(opening: Balances, rules: MeterRules, stakes: Stakes, randrange: Randrange) -> Draws:
    """Each bet wins with the chance that it passes a trigger spread evenly up to the ceiling."""
    if rules.must_hit_by is None:
        return {}
    draws, meter, growth = {}, int(opening.meter), rules.bet * rules.meter_rate_ppm
    ceiling = max(opening.ceiling, rules.must_hit_by)
    for seat in stakes.entrants:
        room = microcents(ceiling) - meter
        draws[seat] = room <= growth or randrange(room) < growth
        meter += growth
        if draws[seat]:
            meter, ceiling = microcents(rules.seed), rules.must_hit_by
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
                book.pay_drawn(seat, max(book.balances.ceiling, rules.must_hit_by), stands=stands)
    elif stakes.bets:
        book.contribute(stakes.bets)
        if stakes.winners:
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

    shares = {seat: prize for seat, prize in prizes.items() if prize.share_ppm}
    _pay_shares(book, shares, winners)
    for seat in shares:  # the house makes a share up to its least amount
        book.awards[seat] = max(book.awards[seat], prizes[seat].amount)


def _pay_shares(
    book: _Book, shares: Mapping[int, ListedPrize], winners: Mapping[int, HandName]
) -> None:
    whole = {seat: prize for seat, prize in shares.items() if prize.share_ppm == MILLION}
    if book.rules.order == "seat_order":
        for seat, prize in shares.items():
            if seat in whole:
                book.pay_all({seat: prize})
            else:
                book.pay_share(seat, prize)
        return

    for seat in sorted(shares, key=lambda seat: HANDS.index(winners[seat])):
        if seat not in whole:
            book.pay_share(seat, shares[seat])
    if whole:
        book.pay_all(whole)


def post_round(
    balances: Balances,
    rules: MeterRules,
    stakes: Stakes,
    earlier: JackpotCalculation | None = None,
    work_out: WorkOut = work_out,
    *,
    randrange: Randrange = never_draw,
) -> Posting:
    """Draw for a round and post it, or with `earlier`, work it out again and post the difference.

    Whatever has moved the meter since `earlier` stands, and the seed and cap apply again.
    """
    opening = earlier.opening if earlier else under_rules(balances, rules)
    draws = earlier.draws if earlier else {}
    # A restored table may bring a bet that was void in the records it lost, and so had no draw.
    undrawn = [seat for seat in stakes.entrants if seat not in draws]
    if undrawn and rules.must_hit_by is not None:
        so_far = work_out(opening, rules, stakes, draws).closing if draws else opening
        draws = draws | draw(so_far, rules, Stakes(entrants=tuple(undrawn)), randrange)
    calculation = work_out(opening, rules, stakes, draws)
    house = _house_seed_after(opening, calculation.entries, rules)
    closing = structs.replace(calculation.closing, house=house)
    calculation = structs.replace(calculation, closing=closing)
    if earlier is None:
        return Posting(calculation, calculation.entries, closing)
    return _post_difference(balances, rules, earlier, calculation)


def _post_difference(
    balances: Balances, rules: MeterRules, earlier: JackpotCalculation, now: JackpotCalculation
) -> Posting:
    entries = difference(earlier.entries, now.entries)
    if not entries:
        return Posting(now, (), balances)
    balances, floor = _upgraded(balances, rules), balances.floor
    if (floor, balances.prizes) == (earlier.closing.floor, earlier.closing.prizes):
        # No later prize has brought a changed seed into force, so that rests on this round.
        floor = min(now.closing.floor, max(floor, microcents(rules.seed)))
    book = _Book(balances.post(entries).with_floor(floor), rules)
    if not balances.has_money_of(earlier.closing):
        overdrawn = max(0, -book.balances.reserve)
        book.post("transfer", -overdrawn, overdrawn)
        book.spill(balances.meter)
        book.reseed()
    change = now.closing.house_seed - _house_seed_after(earlier.opening, earlier.entries, rules)
    return Posting(now, (*entries, *book.entries), book.closing(balances.house_seed + change))


def _house_seed_after(opening: Balances, entries: Iterable[Entry], rules: MeterRules) -> Microcents:
    """Prizes come from the players' money first, and the reserve then repays the house.

    A raised seed is the house's only as far as the house has paid it in.
    """
    meter: int = opening.meter
    left = put_in = int(opening.house_seed)
    for entry in entries:
        meter += entry.meter
        left = min(left, meter)
        if entry.kind == "top_up":
            put_in += entry.meter
    return Microcents(max(left, min(put_in, microcents(rules.seed))))


def post_adjustment(
    balances: Balances, rules: MeterRules, meter: Microcents, reserve: Microcents = NO_MICROCENTS
) -> tuple[tuple[Entry, ...], Balances]:
    """Move the balances by a supervisor's order, within the seed and cap."""
    balances = _upgraded(balances, rules)
    house, seed = balances.house_seed, microcents(rules.seed)
    if meter < 0:  # the house first takes back what a lowered seed no longer needs
        house = max(min(house, seed), Microcents(house + meter))
        balances = balances.with_floor(min(balances.floor, seed))
    elif rules.must_hit_by is not None:  # raising it would steer the next hit
        meter, reserve = NO_MICROCENTS, Microcents(reserve + meter)
    book = _Book(balances, rules)
    book.post("adjustment", meter, reserve)
    book.spill(balances.meter)
    book.reseed()
    return tuple(book.entries), book.closing(house)
