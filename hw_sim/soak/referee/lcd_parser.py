"""Reading the dealer's display as the dealer must: from its twenty characters by four."""

import re
from collections.abc import Iterator
from typing import Final

from controller.locales import catalogue
from controller.names import Bet
from controller.settings.model import Settings
from hw_sim.soak.referee.orders import (
    NOTHING,
    AnteList,
    Cash,
    PutBackOrder,
    Shown,
    ShownLine,
    ShownOrder,
)
from hw_sim.soak.referee.violation import ViolationError

CARD: Final = re.compile(r"[2-9TJQKA][cdhs]\b(?<!\w\w\w)")
_ODDS: Final = re.compile(r" \d+:1\s*$")
_LISTED_ANTE: Final = re.compile(r"(\d)=(1x|\d[\d.,]*)")
_NO_ORDER_YET: Final = (
    *("yes_or_no", "next_page", "pricing"),
    *("confirm_prize", "two_approvers", "second_approver"),
)
"""The prompts of a seat's screens that ask or wait, or have more of the order to come."""


def figure(cents: int, decimals: int) -> str:
    digits = str(abs(cents)).zfill(decimals + 1)
    return "-" * (cents < 0) + (
        f"{digits[:-decimals]}.{digits[-decimals:]}" if decimals else digits
    )


class LcdParser:
    def __init__(self, settings: Settings) -> None:
        self._phrases = catalogue(settings.table.language)
        self._decimals = decimals = settings.game.currency.decimals
        words, point = self.pattern, re.escape(self.say("language.decimal_point"))
        money = rf"\d+{point}\d{{{decimals}}}" if decimals else r"\d+"
        stakes = rf"{words('lcd.in_antes', r'([0-9]+)')}|(\d+)x"
        self._term = re.compile(rf"([+-]?)(?:{stakes}|({money}))")
        self._verbs = [
            (re.compile(words(verb, r"(?P<bet>JP |5\+1 |BON )?(?P<sum>[+-]?\d.*)")), way)
            for way, verbs in (
                (1, ("lcd.pay", "lcd.give_back")),
                (-1, ("lcd.take", "lcd.take_back")),
            )
            for verb in verbs
        ] + [(re.compile(r"(?P<bet>)(?P<sum>[+-]\d.*)"), 1)]
        self._undos = [
            (re.compile(words(verb, "(.+)")), way)
            for verb, way in (("lcd.undo_paying", 1), ("lcd.undo_taking", -1))
        ]
        seat = words("lcd.seat", r"(\d)")
        self._bet = re.compile(
            rf"(?:(?P<jackpot>JP|{words('lcd.jackpot')})|5\+1|{words('lcd.bonus')}|BON|B(?=[+-])) ?"
        )
        deck_count = words("lcd.cards_drawn", r"\d+")
        self._seat_title = re.compile(rf"{seat}(?: |$)|(?!{deck_count})(\d):? ")
        marks = ("lcd.maybe_paid", "lcd.fix", "lcd.same", "lcd.ok")
        self._marks = re.compile(rf"(?: +(?:{'|'.join(map(words, marks))}|NEXT))* *$")
        self._no_order = [self.say(f"lcd.{key}") for key in _NO_ORDER_YET]
        number = "[0-9]+"
        self._list_title = re.compile(
            f"{words('lcd.round_void', number)}|{words('lcd.outcome.void')} {number} "
        )
        self._certain = re.compile(f"{seat}: ?(.*)")
        self._conditional = re.compile(
            f"{words('lcd.if_settled', '([0-9])')}|{words('lcd.or_instead', '([0-9])')}"
        )
        self._bets_back = re.compile(rf"{words('lcd.return_jackpot_bets')} ([\d ]+)")

    def say(self, key: str, **values: object) -> str:
        return self._phrases[key].format(**values)

    def pattern(self, key: str, blank: str = "") -> str:
        """A phrase as a regular expression, with this one in its blank."""
        return blank.join(map(re.escape, re.split(r"\{\w+\}", self._phrases[key])))

    def money(self, cents: int) -> str:
        return figure(cents, self._decimals).replace(".", self.say("language.decimal_point"))

    def wording(self, due: Cash) -> str:
        """A move on one bet, as the display should give it."""
        cents, antes, stakes = due.as_one_sum(0)
        if stakes:
            return f"{abs(stakes)}x"
        in_antes = self.say("lcd.in_antes", antes=f"{antes:+}")
        if cents and antes:
            return f"{in_antes} {'+' * (cents > 0)}{self.money(cents)}"
        text = in_antes.lstrip("-") if antes else self.money(abs(cents))
        return self.say("lcd.pay" if cents + antes > 0 else "lcd.take", amount=text)

    def hand_shown(self, lines: list[str]) -> int:
        """The seat that heads the display, or 0."""
        title = (
            None if self.say("lcd.do_not_draw") in lines[1] else self._seat_title.match(lines[0])
        )
        return int(title[1] or title[2]) if title else 0

    def after_seat(self, heading: str) -> str:
        return self._marks.sub("", self._seat_title.sub("", heading, count=1))

    def is_by_hand(self, lines: list[str]) -> bool:
        text = "\n".join(lines)
        return self.say("lcd.settle_by_hand") in text or self.say("lcd.only_unsettled") in text

    def is_list(self, lines: list[str]) -> bool:
        return self._list_title.match(lines[0]) is not None

    def antes(self, lines: list[str]) -> list[tuple[int, int | None]]:
        """Each seat that the dealer's hand lists to be paid, with its ante if that is known."""
        _, _, listed = " ".join(lines).partition(self.say("lcd.pay", amount=""))
        return [
            (int(seat), None if ante == "1x" else self.cents(ante))
            for seat, ante in _LISTED_ANTE.findall(listed)
        ]

    def cents(self, text: str) -> int:
        """Decimals that are all zeros may be left off."""
        digits = int(re.sub(r"\D", "", text))
        return int(digits * 10**self._decimals) if text.isdigit() else digits

    def _is_in_doubt(self, lines: list[str]) -> bool:
        return self.say("lcd.maybe_paid") in "\n".join(lines)

    def _has_more(self, lines: list[str]) -> bool:
        return lines[3].strip() == self.say("lcd.next_page")

    def read(self, *pages: list[str]) -> Shown | None:
        """The last page is on the display, after any others of its order. None if there is none."""
        *earlier, lines = pages
        if seat := self.hand_shown(lines):
            if lines[3].strip() in self._no_order:
                return None
            begun = (page for page in earlier if self._has_more(page))
            return self._order(seat, [*lines, *(row for page in begun for row in page[1:3])])
        if self.antes(lines):
            antes = (
                (seat, Cash(ante) if ante else Cash(antes=1), self._is_in_doubt(page))
                for page in pages
                for seat, ante in self.antes(page)
            )
            return AnteList.of(antes, has_more=self._has_more(lines))
        if not self.is_list(lines):
            return None
        rows = [row.strip() for row in lines[1:3]]
        listed = tuple(self._listed(rows))
        if not listed and self.say("lcd.return_stakes") not in rows:
            return None
        in_doubt = self.say("lcd.maybe_paid") in lines[0]
        return PutBackOrder(listed, in_doubt, self.say("lcd.undo_by_hand") in rows)

    def _order(self, seat: int, lines: list[str]) -> ShownOrder:
        say = self.say
        rows = [self._marks.sub("", row) for row in lines[1:]]
        by_hand: tuple[Bet, ...] = ("ante",) if say("lcd.undo_main_by_hand") in rows else ()
        due, undo = Cash(bets_returned=int(say("lcd.return_jackpot_bet") in rows)), None
        for row in rows:
            due = due.plus(self._move(row))
            for pattern, way in self._undos:
                if named := pattern.match(row):
                    undo = self._sum(named[1], way)
        return ShownOrder(
            seat,
            due,
            in_doubt=self._is_in_doubt(lines),
            returns_stakes=say("lcd.return_bets") in rows,
            undoes_by_hand=("ante", "bonus") if say("lcd.undo_by_hand") in rows else by_hand,
            returns_bonus=say("lcd.return_bonus_bet") in rows,
            undo=undo,
            capped=any(row.endswith(say("lcd.capped")) for row in rows),
        )

    def _listed(self, rows: list[str]) -> Iterator[ShownLine]:
        while rows:
            row, *rows = rows
            if head := self._conditional.fullmatch(row):
                move, *rows = rows or [""]
                yield ShownLine(int(head[1] or head[2]), self._move(move), conditional=True)
            elif head := self._certain.fullmatch(row):
                move, *rows = [head[2], *rows] if head[2] else rows or [""]
                if (due := self._move(move)) != NOTHING:
                    yield ShownLine(int(head[1]), due)
            elif seats := self._bets_back.fullmatch(row):
                for seat in seats[1].replace(" ", ""):
                    yield ShownLine(int(seat), Cash(bets_returned=1))

    def _move(self, row: str) -> Cash:
        """Its bet is named before the verb or after it, unless it is the main game."""
        mark = self._bet.match(row)
        for pattern, way in self._verbs:
            if found := pattern.match(row, mark.end() if mark else 0):
                due = self._sum(_ODDS.sub("", found["sum"]), way)
                if not (mark := mark or self._bet.match(found["bet"] or "")):
                    return due
                if mark["jackpot"]:
                    return Cash(jackpot=due.amount)
                return Cash(bonus=due.amount, bonus_stakes=due.antes)
        return NOTHING

    def _sum(self, text: str, way: int) -> Cash:
        """A term with a sign of its own goes that way, and any other as its verb says."""
        amount = antes = 0
        for sign, in_antes, in_stakes, in_money in self._term.findall(text):
            size = int(in_antes or in_stakes or re.sub(r"\D", "", in_money))
            size *= {"+": 1, "-": -1}.get(sign, way)
            amount, antes = (amount + size, antes) if in_money else (amount, antes + size)
        if re.search(r"\d", self._term.sub("", text)):
            raise ViolationError("payout", f'the display cuts "{text}" short', lcd_lacks=text)
        return Cash(amount, antes)
