"""A toy side bet on a seat's own five cards. It is all that the tests beside it add."""

from controller.felt_bets import BetWords, FeltBet
from controller.poker import evaluate, hand_name
from controller.poker.frequencies import HAND_COUNTS

BET = FeltBet(
    wiring_key="pair_spots",
    judge=lambda cards, _up_card: hand_name(evaluate(cards)),
    judged_on="the seat's own five cards",
    counts=HAND_COUNTS,
    uses_up_card=False,
    words={"en": BetWords("pairs", "pairs plus", "PP")},
)
