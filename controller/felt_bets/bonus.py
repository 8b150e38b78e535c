"""The 5+1 bonus: it wins on the best five of a seat's cards and the dealer's up card.

With `uses_up_card: no` it wins on the seat's own five.
"""

from typing import Final

from controller.felt_bets import BetWords, FeltBet, Switch
from controller.poker.evaluator import best_five, evaluate, hand_name
from controller.poker.frequencies import HAND_COUNTS, SIX_CARD_COUNTS


def _on_five_cards(bet: FeltBet) -> FeltBet:
    return bet._replace(
        judge=lambda cards, _up_card: hand_name(evaluate(cards)),
        judged_on="the seat's own five cards",
        counts=HAND_COUNTS,
        uses_up_card=False,
        words={code: BetWords(each.name, each.name, "BON") for code, each in bet.words.items()},
    )


BET: Final = FeltBet(
    wiring_key="bonuses",
    judge=lambda cards, up_card: hand_name(best_five([*cards, up_card])),
    judged_on="the best five of six cards",
    counts=SIX_CARD_COUNTS,
    uses_up_card=True,
    words={
        "en": BetWords("bonus", "5+1 bonus", "5+1"),
        "es": BetWords("bono", "bono 5+1", "5+1"),
        "pt": BetWords("bónus", "bónus 5+1", "5+1"),
    },
    switches={"uses_up_card": Switch(default=True, flip=_on_five_cards)},
)
