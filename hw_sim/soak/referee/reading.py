"""The referee goes by the game that the table loaded, so it first reads the prizes for itself."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from controller.settings.model import Game, ListedPrize
from hw_sim.soak.referee.truth import most_in_chips
from hw_sim.soak.referee.violation import ViolationError


def check_reading(config: Mapping[str, Any], game: Game) -> None:
    """Only for the soak's own configs, which are in dollars and have no thousands marks."""
    jackpot, rules = config.get("jackpot", {}), config.get("rules", {})
    bet, chips = _cents(jackpot.get("bet", 1)), [_cents(chip) for chip in rules.get("chips", ())]
    for hand, text in jackpot.get("prizes", {}).items():
        prize = game.jackpot.prizes.get(hand, ListedPrize())
        if (prize.amount, prize.share_ppm, prize.most) != _prize(str(text), bet):
            raise ViolationError("payout", f"the table reads {text} as {prize}")
    cap = rules.get("max_raise_payout")
    if cap and game.rules.max_raise_payout != most_in_chips(_cents(cap), chips):
        raise ViolationError("payout", f"the table reads {cap} as {game.rules.max_raise_payout}")


def _prize(text: str, bet: int) -> tuple[int, int, int | None]:
    prize, _, limit = text.partition(" up to ")
    amount = share_ppm = 0
    for number, *words in map(str.split, prize.split(" or ")):
        if number.endswith("%"):
            share_ppm = _cents(number[:-1]) * 100
        elif words:
            amount = int(number) * bet + {"for": 0, "to": bet}[words[0]]
        else:
            amount = _cents(number)
    return amount, share_ppm, _cents(limit) if limit else None


def _cents(amount: object) -> int:
    return int(Fraction(str(amount)) * 100)
