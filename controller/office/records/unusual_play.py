"""Play that luck does not explain, from the counts of `journal.index.luck`.

A comparison takes one hand from each round, so its hands are independent. Comparisons do share
decks, so the chance of a false alarm is divided among them by Bonferroni's rule, which holds
however they depend on each other.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from math import erfc, expm1, log1p, sqrt
from typing import Final, Literal, NamedTuple

from msgspec import Struct

from controller.journal.index.luck import HAND_CLASSES, HIDDEN_WAYS, call_names
from controller.journal.index.sums import Sums, total
from controller.locales import Translator
from controller.names import DEALER
from controller.poker.frequencies import ALL_HANDS

FAIR_REPORTS: Final = 300
"""About one in so many lists anything."""
_RARITIES: Final = (FAIR_REPORTS, 1_000, 10_000, 100_000, 1_000_000, 1_000_000_000)
_LEAD_VARIANCE: Final = 1 / 3
"""As a share of all hands, a lead is uniform from -1 to 1."""
_RAISES: Final = [call_names(each, raised=True) for each in HAND_CLASSES]
_FOLDS: Final = [call_names(each, raised=False) for each in HAND_CLASSES]

UnusualKind = Literal["cards", "decisions"]


class Place(NamedTuple):
    """None stands for several."""

    table: str | None
    dealer: str | None
    seat: int


class UnusualLine(Struct, frozen=True):
    table: str | None
    dealer: str | None
    """Either is None where it takes several together to show it."""
    seat: int | None
    """None for the dealer's own hand."""
    kind: UnusualKind
    hands: int
    one_in: int
    """Fewer than one fair report in so many has anything as unusual."""
    text: str


def unusual_play(places: Mapping[Place, Sums], say: Translator) -> list[UnusualLine]:
    """The rarest first."""
    comparisons = list(_comparisons(places))
    listed: set[tuple[UnusualKind, Place]] = set()
    found = []
    for kind, whole, parts in comparisons:
        # What one part already explains is not listed again for the whole.
        sums = total(places[part] for part in parts if (kind, part) not in listed)
        method = _METHODS[kind]
        chance = method.chance(sums) * len(comparisons)
        if chance * FAIR_REPORTS < 1:
            listed.add((kind, whole))
            one_in = max(each for each in _RARITIES if chance * each < 1)
            rarity = say("sheet.unusual.rarity", count=say(f"sheet.rarity.{one_in}"))
            text = f"{method.words(sums, whole, say)} {rarity}"
            seat = None if whole.seat == DEALER else whole.seat
            hands = method.hands(sums)
            found.append((chance, UnusualLine(*whole[:2], seat, kind, hands, one_in, text)))
    return [line for _, line in sorted(found, key=lambda each: each[0])]


def _comparisons(places: Mapping[Place, Sums]) -> Iterator[tuple[UnusualKind, Place, list[Place]]]:
    """Each place, then a dealer's over all her tables, and a seat's calls under all its dealers."""
    wider: defaultdict[tuple[UnusualKind, Place], list[Place]] = defaultdict(list)
    for place, sums in places.items():
        for kind, method in _METHODS.items():
            if method.hands(sums):
                yield kind, place, [place]
                if place.dealer:
                    wider[kind, place._replace(table=None)].append(place)
                if kind == "decisions":
                    wider[kind, place._replace(dealer=None)].append(place)
    yield from ((*key, parts) for key, parts in wider.items() if len(parts) > 1)


def _dealt(sums: Sums) -> int:
    return sums.get("dealt", 0)


def cards_chance(sums: Sums) -> float:
    """Of hands so strong, or so weak.

    A hand's place among all hands is uniform, and a sum of those has thinner tails than the normal
    curve. So the curve errs on the safe side, the more so the fewer the hands.
    """
    if not (dealt := _dealt(sums)):
        return 1
    deviations = abs(sums["lead"]) / ALL_HANDS / sqrt(dealt * _LEAD_VARIANCE)
    return erfc(deviations / sqrt(2))


def _cards_words(sums: Sums, place: Place, say: Translator) -> str:
    whose = "own" if place.seat == DEALER else "seat"
    beaten = 50 + 50 * sums["lead"] / ALL_HANDS / sums["dealt"]
    key = f"sheet.unusual.{whose}_{'strong' if beaten > 50 else 'weak'}"
    return say(key, percent=say.decimal(f"{beaten:.1f}"))


def _decided(sums: Sums) -> int:
    return sum(sums.get(calls, 0) for calls, _, _ in (*_RAISES, *_FOLDS))


def decisions_chance(sums: Sums) -> float:
    """Of raises that meet an empty hand so often, and folds so seldom.

    A call weighs as much as it departs from the seat's own habit with that class of hand, so
    someone who always does the same scores nothing. A few bold calls may carry all the weight,
    which the normal curve would misjudge. So the deviation is the one that has the same Chernoff
    exponent as the weighted binomials, after a correction for continuity.
    """
    weighted: list[tuple[float, int, int, float]] = []
    for both in zip(_RAISES, _FOLDS, strict=True):
        raises, folds = (sums.get(calls, 0) for calls, _, _ in both)
        if raises and folds:
            habit = raises / (raises + folds)
            weighted += (
                (weight, sums[calls], sums.get(empty, 0), sums[ways] / sums[calls] / HIDDEN_WAYS)
                for weight, (calls, empty, ways) in zip((1 - habit, -habit), both, strict=True)
            )
    half_step = max((abs(weight) for weight, *_ in weighted), default=0) / 2
    score = sum(weight * empty for weight, _, empty, _ in weighted) - half_step
    excess = score - sum(weight * count * fair for weight, count, _, fair in weighted)
    if excess <= 0:
        return 1
    tilt = excess / sum(
        weight**2 * count * fair * (1 - fair) for weight, count, _, fair in weighted
    )
    cumulant = sum(
        count * log1p(fair * expm1(tilt * weight)) for weight, count, _, fair in weighted
    )
    return erfc(sqrt(max(0, tilt * score - cumulant))) / 2


def _decisions_words(sums: Sums, _: Place, say: Translator) -> str:
    def percent(names: list[tuple[str, str, str]]) -> int:
        met_empty = sum(sums.get(empty, 0) for _, empty, _ in names)
        return round(100 * met_empty / sum(sums.get(calls, 0) for calls, _, _ in names))

    return say("sheet.unusual.decisions", raises=percent(_RAISES), folds=percent(_FOLDS))


class _Method(NamedTuple):
    hands: Callable[[Sums], int]
    chance: Callable[[Sums], float]
    words: Callable[[Sums, Place, Translator], str]


_METHODS: Final[dict[UnusualKind, _Method]] = {
    "cards": _Method(_dealt, cards_chance, _cards_words),
    "decisions": _Method(_decided, decisions_chance, _decisions_words),
}
