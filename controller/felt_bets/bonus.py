"""The 5+1 bonus: it wins on the best five of a seat's cards and the dealer's up card."""

from typing import Final

from controller.felt_bets import BetWords, FeltBet
from controller.poker.evaluator import best_five, hand_name
from controller.poker.frequencies import SIX_CARD_COUNTS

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
)
