"""Reading the dealer's display as the dealer must: from its twenty characters by four."""

import re
from typing import Final, NamedTuple

from controller.settings.model import Settings
from controller.table import words
from controller.table.words import Phrase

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
        self._portuguese = settings.table.language == "pt"
        self._currency = settings.game.currency
        say = self.say
        self._gives = [say(verb, amount="") for verb in (words.PAY, words.GIVE_BACK)] + ["+"]
        takes = [say(verb, amount="") for verb in (words.TAKE, words.TAKE_BACK)] + ["-"]
        verb = "|".join(map(re.escape, self._gives + takes))
        antes = say(words.IN_ANTES, antes="")
        order = rf"({verb})(JP )?\+?([\d.,]+)({antes})?"
        seat, doubt = say(words.IF_SETTLED, seat=0).split("0")
        self._order = re.compile(rf"(JP |{say(words.JACKPOT)} )?{order}")
        self._undo = re.compile(rf"{seat}(\d)(:|{doubt}) {order}")
        self._bets_back = re.compile(rf"{say(words.RETURN_JACKPOT_BETS)} ([\d ]+)")

    def say(self, phrase: Phrase, **values: object) -> str:
        return (phrase.pt if self._portuguese else phrase.en).format(**values)

    def money(self, cents: int) -> str:
        text = self._currency.text(cents)
        return text.replace(".", ",") if self._portuguese else text

    def order(self, amount: Sum) -> str:
        """An order as the display should give it."""
        text = self.money(abs(amount.size))
        if amount.in_antes:
            text = self.say(words.IN_ANTES, antes=f"{amount.size:+}".lstrip("-"))
        return self.say(words.PAY if amount.size > 0 else words.TAKE, amount=text)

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
            return_bet=self.say(words.RETURN_JACKPOT_BET) in text,
            capped=self.say(words.CAPPED) in text or self.say(words.MAY_CAP) in text,
            in_doubt=self.say(words.MAYBE_PAID) in text,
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
