"""Reading what the dealer's display asks the people to compare with the felt."""

import re
from typing import Final

from controller.names import DEALER, Bet
from hw_sim.soak.referee.lcd_parser import LcdParser
from hw_sim.soak.referee.orders import Claims, Question
from hw_sim.soak.referee.truth import Truth

_CARD: Final = r"[2-9TJQKA][cdhs]|\?\?"
_FIVE: Final = re.compile(rf"(?:(?:{_CARD}) ?){{5}}")
_AMOUNT: Final = r"(\d[\d.,]*|\?\?)"
_ABOUT_HANDS: Final = {
    "lcd.pay_antes": False,
    "lcd.pay_antes_if_no_prize": True,
    "lcd.hands_ok": True,
}
"""What a list of antes may ask about its hands, and whether that covers a prize."""


class QuestionParser:
    def __init__(self, lcd_parser: LcdParser, truth: Truth) -> None:
        self._parser = lcd_parser
        self._say = lcd_parser.say
        self._truth = truth

    def question(self, lines: list[str]) -> Question | None:
        """Any that comes before there is a result."""
        say, rows = self._say, [row.strip() for row in lines]
        if rows[0] == say("lcd.five_same"):
            return Question("five", Claims(cards=((DEALER, _cards(rows[1])),)))
        if found := re.fullmatch(self._parser.pattern("lcd.up_card_same", "(..)"), rows[1]):
            cards = tuple(found[1] if at == self._truth.up else None for at in range(5))
            return Question("up_card", Claims(cards=((DEALER, cards),)))
        if rows[1] == say("lcd.check_the_stake"):
            return Question("stake", Claims(stakes=self._touched(int(rows[0][-1]), rows[2])))
        if rows[1] == say("lcd.do_not_draw"):
            return Question("count")
        return Question("later") if rows[1] == say("lcd.leave_as_dealt") else None

    def claims(self, lines: list[str]) -> Claims:
        """What a hand, a payment or a page of a void's list rests on, if the display asks."""
        parser, text = self._parser, "\n".join(lines)
        if parser.is_list(lines):
            named = self._named(lines[3]) if "?" in lines[3] else []
            seats = re.findall(r"\d", lines[1])[:1]
            return Claims(stakes=tuple((int(seat), *each) for seat in seats for each in named))
        asked = ("lcd.same", "lcd.ok", "lcd.yes_or_no", "lcd.hands_ok")
        if not any(self._say(key) in text for key in asked):
            return Claims()
        seat, dealers = parser.hand_shown(lines), f"{self._say('lcd.dealer_initial')}: "
        cards = tuple(
            (DEALER if row.startswith(dealers) else seat, hand)
            for row in lines
            if (hand := _cards(row))
        )
        if seat:
            return Claims(cards, self._stakes(seat, lines[0]))
        on_list = Claims(cards, tuple((each, "ante", ante) for each, ante in parser.antes(lines)))
        key = next((key for key in _ABOUT_HANDS if self._say(key) in text), "")
        return self.with_listed_hands(on_list, key)

    def with_listed_hands(self, claims: Claims, question: str) -> Claims:
        """A list shows no seat's cards. Asked, the dealer sees only an odd count or a prize."""
        if question not in _ABOUT_HANDS:
            return claims
        truth = self._truth
        missed = truth.prizes(truth.felt).keys() - truth.hits(truth.told).keys()
        winners = {seat for seat, _ in missed} if _ABOUT_HANDS[question] else set()
        odd = (
            (number, tuple(truth.told[number]))
            for number, seat in truth.playing.items()
            if seat.raised and (number in winners or len(truth.felt[number]) != 5)
        )
        return claims._replace(cards=(*claims.cards, *odd))

    def _stakes(self, seat: int, heading: str) -> tuple[tuple[int, Bet, int | None], ...]:
        """Where there is no room to name the bets, the ante's amount comes before the bonus's."""
        heading = _FIVE.sub("", self._parser.after_seat(heading))
        if named := self._named(heading):
            return tuple((seat, *each) for each in named)
        amounts = [self._cents(each) for each in re.findall(_AMOUNT, heading)]
        bets: list[Bet] = ["ante", "bonus"] if self._truth.staked(seat, "bonus") else ["ante"]
        return tuple(zip([seat] * 2, reversed(bets), reversed(amounts), strict=False))

    def _touched(self, seat: int, row: str) -> tuple[tuple[int, Bet, int | None], ...]:
        if found := re.match(self._parser.pattern("lcd.stake.raise", _AMOUNT), row):
            return ((seat, "ante", (self._cents(found[1]) or 0) // 2),)
        unnamed: list[tuple[Bet, None]] = [("ante", None), ("bonus", None)]
        stakes = self._named(row) or unnamed
        return tuple((seat, *each) for each in stakes if self._truth.staked(seat, each[0]))

    def _named(self, row: str) -> list[tuple[Bet, int | None]]:
        bets: tuple[Bet, ...] = ("ante", "bonus")
        return [
            (bet, self._cents(found[1]))
            for bet in bets
            if (found := re.search(self._parser.pattern(f"lcd.stake.{bet}", _AMOUNT), row))
        ]

    def _cents(self, text: str) -> int | None:
        return None if text == "??" else self._parser.cents(text)


def _cards(row: str) -> tuple[str | None, ...]:
    found = _FIVE.search(row)
    cards = re.findall(_CARD, found[0]) if found else []
    return tuple(None if card == "??" else card for card in cards)
