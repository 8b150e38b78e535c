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
    if_settled: bool = False


class Glass:
    def __init__(self, settings: Settings) -> None:
        self._portuguese = settings.table.language == "pt"
        self._currency = settings.game.currency
        say = self.say
        pay, take, done = (say(verb, amount="") for verb in (words.PAY, words.TAKE, words.SETTLED))
        amount = rf"[+-]?([\d.,]+)( {say(words.IN_ANTES, antes='').strip()})?"
        self._take = take
        self._order = re.compile(f"({pay}|{take}){amount}")
        self._no_order = (done, say(words.NOTHING_DUE), say(words.HAND_VOID))
        self._cap = re.compile(
            rf"CAP|\*|{re.escape(say(words.MAY_CAP))}|{re.escape(say(words.CAPPED))}"
        )
        self._bet_back = (say(words.RETURN_JACKPOT_BET), say(words.LESS_THE_BET, order=""))
        give, self._take_back = (
            say(verb, seat=0, amount="").partition(": ")[2]
            for verb in (words.GIVE_BACK, words.TAKE_BACK)
        )
        seat, doubt = say(words.IF_SETTLED, seat=0).split("0")
        self._undo = re.compile(rf"{seat}(\d)(:|{doubt}) ({give}|{self._take_back})(JP )?{amount}")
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
            text = self.say(words.IN_ANTES, antes=f"{amount.size:+}")
        return self.say(words.PAY if amount.size > 0 else words.TAKE, amount=text)

    def hand_shown(self, lines: list[str]) -> int:
        """The seat that heads the display, or 0 for the dealer."""
        return int(digit[0]) if (digit := re.search(r"\d", lines[0])) else 0

    def seat_orders(self, lines: list[str]) -> Orders:
        main, side = lines[3], ""
        if self._order.search(lines[2]) or any(text in lines[2] for text in self._no_order):
            main, side = lines[2:]
        return Orders(
            self.hand_shown(lines),
            self._read_order(main),
            self._read_order(side).size,
            return_bet=any(text in side for text in self._bet_back),
            capped=bool(self._cap.search(main)),
        )

    def void_orders(self, pages: list[list[str]]) -> list[Orders]:
        """All that the pages after a void say to put back."""
        text = " ".join(" ".join(row for page in pages for row in page[1:3]).split())
        orders, doubtful = [], set()
        for seat, mark, verb, jackpot, size, antes in self._undo.findall(text):
            if mark != ":":
                doubtful.add(seat)
            amount = Sum(_number(size) * (-1 if verb == self._take_back else 1), bool(antes))
            main, side = (Sum(0), amount.size) if jackpot else (amount, 0)
            orders.append(Orders(int(seat), main, side, if_settled=seat in doubtful))
        for seats in self._bets_back.findall(text):
            orders += [Orders(int(seat), return_bet=True) for seat in seats.replace(" ", "")]
        return orders

    def _read_order(self, line: str) -> Sum:
        if found := self._order.search(line):
            return Sum(_number(found[2]) * (-1 if found[1] == self._take else 1), bool(found[3]))
        return Sum(0)


def _number(text: str) -> int:
    return int(text.replace(".", "").replace(",", ""))
