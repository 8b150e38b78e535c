"""Reading the dealer's display as the dealer must: from its twenty characters by four."""

import re
from typing import Final, NamedTuple

from controller.locales import catalogue
from controller.money import Cents
from controller.settings.model import Settings

CARD: Final = re.compile(r"[2-9TJQKA][cdhs]\b(?<!\w\w\w)")


class Sum(NamedTuple):
    """Money for the player, or if negative for the house."""

    size: int
    in_antes: bool = False

    def cents(self, ante: int) -> int:
        return self.size * ante if self.in_antes else self.size


class Orders(NamedTuple):
    """What the display tells the dealer to do at one seat."""

    seat: int
    main: Sum = Sum(0)
    jackpot: int = 0
    return_bet: bool = False
    capped: bool = False
    """The payout is capped, or may be."""
    in_doubt: bool = False
    """The table does not know whether the dealer has acted on an earlier order."""


class LcdParser:
    def __init__(self, settings: Settings) -> None:
        self._phrases = catalogue(settings.table.language)
        self._currency = settings.game.currency
        say = self.say
        self._gives = [say(verb, amount="") for verb in ("lcd.pay", "lcd.give_back")] + ["+"]
        takes = [say(verb, amount="") for verb in ("lcd.take", "lcd.take_back")] + ["-"]
        verb = "|".join(map(re.escape, self._gives + takes))
        antes = say("lcd.in_antes", antes="")
        order = rf"({verb})(JP )?\+?([\d.,]+)({antes})?"
        seat, doubt = say("lcd.if_settled", seat=0).split("0")
        self._order = re.compile(rf"(JP |{say('lcd.jackpot')} )?{order}")
        self._undo = re.compile(rf"{seat}(\d)(:|{doubt}) {order}")
        self._bets_back = re.compile(rf"{say('lcd.return_jackpot_bets')} ([\d ]+)")

    def say(self, key: str, **values: object) -> str:
        return self._phrases[key].format(**values)

    def money(self, cents: int) -> str:
        return self._currency.text(Cents(cents)).replace(".", self.say("language.decimal_point"))

    def order(self, amount: Sum) -> str:
        """An order as the display should give it."""
        text = self.money(abs(amount.size))
        if amount.in_antes:
            text = self.say("lcd.in_antes", antes=f"{amount.size:+}".lstrip("-"))
        return self.say("lcd.pay" if amount.size > 0 else "lcd.take", amount=text)

    def hand_shown(self, lines: list[str]) -> int:
        """The seat that heads the display, or 0 for the dealer."""
        return int(digit[0]) if (digit := re.search(r"\d", lines[0])) else 0

    def seat_orders(self, lines: list[str]) -> Orders:
        main, jackpot, text = Sum(0), 0, "\n".join(lines)
        for found in filter(None, map(self._order.match, lines[1:])):
            amount = self._sum(found[2], found[4], found[5])
            if found[1]:
                jackpot = amount.size
            else:
                main = amount
        return Orders(
            self.hand_shown(lines),
            main,
            jackpot,
            return_bet=self.say("lcd.return_jackpot_bet") in text,
            capped=self.say("lcd.capped") in text or self.say("lcd.may_cap") in text,
            in_doubt=self.say("lcd.maybe_paid") in text,
        )

    def void_orders(self, pages: list[list[str]]) -> list[Orders]:
        """All that the pages after a void say to put back."""
        text = " ".join(" ".join(row for page in pages for row in page[1:3]).split())
        orders = []
        for seat, mark, verb, jackpot, size, antes in self._undo.findall(text):
            amount = self._sum(verb, size, antes)
            main, side = (Sum(0), amount.size) if jackpot else (amount, 0)
            orders.append(Orders(int(seat), main, side, in_doubt=mark != ":"))
        for seats in self._bets_back.findall(self._undo.sub("", text)):
            orders += [Orders(int(seat), return_bet=True) for seat in seats.replace(" ", "")]
        return orders

    def _sum(self, verb: str, size: str, antes: str | None) -> Sum:
        number = int(size.replace(".", "").replace(",", ""))
        return Sum(number if verb in self._gives else -number, bool(antes))
