"""The exact par sheet of the ante and raise: every deal, with one player making the best choice."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from controller.money import Cents
from controller.office.par.situations import HOLE_CARDS, situations
from controller.poker.evaluator import BEST_VALUE, category
from controller.poker.hands import HANDS, HandName, Outcome
from controller.poker.settlement import RAISE_ANTES, RaiseOdds, win


class ParLine(NamedTuple):
    """One way for a deal to end."""

    outcome: Outcome
    hand: HandName | None
    """The player's, where it decides the payout."""
    deals: int
    net_antes: Fraction
    capped: bool = False


class ParSheet(NamedTuple):
    results: tuple[ParLine, ...]

    @property
    def deals(self) -> int:
        return sum(result.deals for result in self.results)

    @property
    def house_edge(self) -> Fraction:
        """As a fraction of the ante."""
        return -self._moment(1)

    @property
    def variance(self) -> Fraction:
        """Of one hand's result, in antes squared."""
        return self._moment(2) - self._moment(1) ** 2

    @property
    def raise_rate(self) -> Fraction:
        raised = sum(result.deals for result in self.results if result.outcome != "fold")
        return Fraction(raised, self.deals)

    def _moment(self, power: int) -> Fraction:
        total = sum(result.deals * result.net_antes**power for result in self.results)
        return Fraction(total, self.deals)


def par_sheet(
    paytable: Mapping[HandName, RaiseOdds],
    ante: Cents | None = None,
    max_raise_payout: Cents | None = None,
    *,
    blind: bool = False,
) -> ParSheet:
    """Count every deal under this paytable. The cap applies only when the ante is known.

    A blind player raises every hand.
    """
    won = [win(paytable[hand], ante, max_raise_payout) for hand in HANDS]
    pays = [Fraction(each.net, ante) if each.net else Fraction(each.net_antes) for each in won]
    wins, others = _count_deals(pays, blind=blind)
    return ParSheet(
        (
            *(
                ParLine("win", hand, wins[index], pays[index], won[index].capped)
                for index, hand in reversed(list(enumerate(HANDS)))
            ),
            ParLine("no_qualify", None, others["no_qualify"], Fraction(1)),
            ParLine("push", None, others["push"], Fraction(0)),
            ParLine("fold", None, others["fold"], Fraction(-1)),
            ParLine("lose", None, others["lose"], Fraction(-1 - RAISE_ANTES)),
        )
    )


def _count_deals(pays: list[Fraction], *, blind: bool) -> tuple[list[int], Counter[Outcome]]:
    """The deals won with each category, given what a win pays, and the deals that end otherwise."""
    categories = np.array([category(value) for value in range(1, BEST_VALUE + 1)])
    # Whole antes and the fraction left by a cap are kept apart, to stay exact within 64 bits.
    whole, part, per = np.array(
        [(*divmod(pay.numerator, pay.denominator), pay.denominator) for pay in pays], np.int64
    ).T
    wins = np.zeros(len(HANDS), np.int64)
    others: Counter[Outcome] = Counter()
    for each in situations():
        hand = categories[each.value - 1]
        winnings = each.wins * whole[hand] + each.wins * part[hand] // per[hand]
        raises = each.no_qualify + winnings - (1 + RAISE_ANTES) * each.losses >= -HOLE_CARDS
        raises |= blind
        raised = (each.ways * raises).astype(np.int64)
        np.add.at(wins, hand, raised * each.wins)
        others["no_qualify"] += int(raised @ each.no_qualify)
        others["push"] += int(raised @ each.pushes)
        others["lose"] += int(raised @ each.losses)
        others["fold"] += int(each.ways[~raises].sum()) * HOLE_CARDS
    return wins.tolist(), others
