"""A jackpot prize, as a house prints it: `500`, `500 for 1`, `10% or 5000` or `10% up to 5000`."""

import re
from collections.abc import Callable
from typing import Annotated, Final

from msgspec import Struct

from controller.money import MAX_AMOUNT, NO_CENTS, Cents, Currency
from controller.settings.keys import Context, Notation
from controller.settings.values import parse_money, parse_odds, parse_rate, rate_text
from controller.settings.words import quoted

_AT_ODDS: Final = r"(?i)([0-9][0-9.,]*)[\s-]*(for|to|:)[\s-]*([0-9]+)"
_FORMS: Final = "write it like 500, 500 for 1, 10%, 10% or 5000, or 10% up to 5000"


class ListedPrize(Struct, frozen=True, omit_defaults=True):
    """A fixed amount or a share of the meter. With both, the house makes the share up to it."""

    amount: Cents = NO_CENTS
    share_ppm: int = 0
    most: Cents | None = None
    """The limit of a share."""

    def text(self, money: Callable[[Cents], str], of_meter: str) -> str:
        """For a person to read, with the words that follow its share."""
        if not self.share_ppm:
            return money(self.amount)
        least = f" or {money(self.amount)}" if self.amount else ""
        most = f" up to {money(self.most)}" if self.most else ""
        return f"{rate_text(self.share_ppm)} of {of_meter}{least}{most}"


def _parse_prize(text: str, context: Context) -> ListedPrize | None:
    prize, *limits = re.split(r"(?i),?\s+up[\s-]to\s+", text)
    parts = re.split(r"(?i)\s+or\s+", prize)
    shares = [parse_rate(part) for part in parts if part.endswith("%")]
    amounts = [_parse_amount(part, context) for part in parts if not part.endswith("%")]
    if shares[1:] or amounts[1:] or limits[1:] or (limits and not any(shares)):
        raise ValueError(f"{quoted(text)} is not a prize; {_FORMS}")
    least = Cents(sum(amounts))
    most = _parse_amount(limits[0], context) if limits else None
    if most is not None and most <= least:
        floor = context.currency.text(least)
        raise ValueError(f"{quoted(text)} has a limit that is not above {floor}; raise the limit")
    return ListedPrize(least, sum(shares), most) if least or any(shares) else None


def _parse_amount(text: str, context: Context) -> Cents:
    """The bet has been swept, so odds *to* 1 also give it back, and odds *for* 1 do not."""
    if re.search(r"(?i)[0-9]\s*[x×]$", text):
        raise ValueError(f"{quoted(text)} is ambiguous; write 'for 1' or 'to 1' after the odds")
    at_odds = re.fullmatch(_AT_ODDS, text)
    if at_odds is None:
        if re.search(r"%|[0-9][^0-9.,]+1$", text):
            raise ValueError(f"{quoted(text)} is not a prize; {_FORMS}")
        return parse_money(text, context.currency, context.language)
    if at_odds[3] != "1":
        raise ValueError(f"{quoted(text)} is not a whole number for 1 or to 1; {_FORMS}")
    bets = parse_odds(at_odds[1], context.language) + (at_odds[2].lower() != "for")
    if bets * context.jackpot_bet > MAX_AMOUNT:
        most = context.currency.text(MAX_AMOUNT)
        raise ValueError(f"{quoted(text)} comes to more than {most}; lower the odds or jackpot.bet")
    return Cents(bets * context.jackpot_bet)


def _write_prize(prize: ListedPrize, currency: Currency) -> str:
    amount = [currency.text(prize.amount)] if prize.amount else []
    text = " or ".join([*amount, rate_text(prize.share_ppm)] if prize.share_ppm else amount)
    return f"{text} up to {currency.text(prize.most)}" if prize.most else text


Prize = Annotated[ListedPrize, Notation(_parse_prize, _write_prize)]
