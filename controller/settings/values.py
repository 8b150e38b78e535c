"""Text to values. Each parser raises a ValueError that names the problem and the likely fix."""

import re
from collections.abc import Collection
from typing import Final, TypeVar

from controller.locales import catalogue
from controller.money import MILLION, Cents, Currency
from controller.settings.currencies import IN_LAKHS, currencies_marked
from controller.settings.words import fold, quoted, suggest

_Word = TypeVar("_Word", bound=str)

MAX_ODDS: Final = 100_000
_LONGEST_NUMBER: Final = 40
_CURRENCY_MARK: Final = r"(?i)^(?:kr|fr|rs|rp|r|rm|s/)\.|^[^0-9\s.,]+|(?<=[0-9\s])[^0-9\s.,]+\.?$"
"""Before or after the digits. The point of `Rs.50` ends a word, and that of `$.50` does not."""
_PERCENT: Final = MILLION // 100
_UNIT_MS: Final = {"ms": 1, "s": 1000, "sec": 1000, "m": 60_000, "min": 60_000, "h": 3_600_000}
_JOINERS: Final = str.maketrans("", "", "\u200c\u200d\u202f")
"""Not printable to Python, but part of emoji and of ordinary writing in some languages."""
_SWITCH: Final = {
    **dict.fromkeys(("on", "yes", "true", "y", "1"), True),
    **dict.fromkeys(("off", "no", "false", "n", "0"), False),
}


class TableValueError(ValueError):
    """A value that might be right at a table with another currency or language."""


def parse_choice(text: str, choices: Collection[_Word]) -> _Word:
    word = fold(text)
    for choice in choices:
        if choice == word:
            return choice
    raise ValueError(f"{quoted(text)} is not known; {suggest(word, choices)}")


def parse_switch(text: str) -> bool:
    if text.lower() not in _SWITCH:
        raise ValueError(f"{quoted(text)} is neither yes nor no; write yes or no, or on or off")
    return _SWITCH[text.lower()]


def switch_text(on: bool) -> str:
    return "yes" if on else "no"


def parse_integer(text: str, lowest: int, highest: int) -> int:
    number = re.fullmatch(r"([+-]?[0-9]{1,12})(\.0)?", text)
    if not number or not lowest <= int(number[1]) <= highest:
        raise ValueError(f"{quoted(text)} is not a whole number from {lowest} to {highest}")
    return int(number[1])


def parse_label(text: str, longest: int) -> str:
    """Text for people to read: one line, with nothing that a terminal would act on."""
    if not text.translate(_JOINERS).isprintable():
        raise ValueError("holds a line break or a control character; write it on one line")
    if len(text) > longest:
        raise ValueError(f"is {len(text)} characters long; shorten it to {longest}")
    return text


def parse_money(
    text: str, currency: Currency, language: str | None = None, *, signed: bool = False
) -> Cents:
    """Cents from `10000`, `10,000.00`, `10.000,00`, `10 000` or `$10000`.

    `10,000` and `1,00,000` are read only in a language that groups digits by their mark.
    """
    number = text.strip().replace("−", "-")
    negative = number.startswith("-")
    if negative and not signed:
        raise ValueError(f"{quoted(text)} is negative; write an amount without a sign")
    number = _without_currency(number[1:] if number.startswith(("-", "+")) else number, currency)
    group_mark = _group_mark(language) if currency.decimals != 3 else ""
    number = _without_grouping(number, group_mark, lakhs=currency.code in IN_LAKHS)
    _refuse_ambiguous(number, text, currency, group_mark)
    whole, fraction = _split_number(number, text, currency)
    try:
        cents = currency.parse(f"{whole}.{fraction}".rstrip("0").rstrip("."))
    except ValueError as error:
        raise TableValueError(f"{quoted(text)} {error}") from None
    return Cents(-cents if negative else cents)


def parse_stake(text: str, currency: Currency, language: str | None = None) -> Cents:
    """An amount above zero."""
    cents = parse_money(text, currency, language)
    if not cents:
        raise ValueError(f"{quoted(text)} is nothing; write an amount above zero")
    return cents


def _without_currency(text: str, currency: Currency) -> str:
    for mark in re.findall(_CURRENCY_MARK, text):
        codes = currencies_marked(mark)
        if currency.code in codes:
            return text.replace(mark, "", 1).strip()
        if codes:
            raise TableValueError(
                f"{quoted(text)} is marked {mark}, but the table plays in {currency.code}; "
                "write the number alone, or set table.currency"
            )
    return text


def _group_mark(language: str | None) -> str:
    if language is None:
        return ""
    return "," if catalogue(language)["language.decimal_point"] == "." else "."


def _without_grouping(number: str, mark: str, *, lakhs: bool = False) -> str:
    """Take the language's own mark out of `5,000`, or with `lakhs` out of `1,00,000`."""
    start = "[1-9][0-9]{0,2}" + (rf"|[1-9][0-9]?(\{mark}[0-9]{{2}})+" if lakhs else "")
    if mark and re.fullmatch(rf"({start})\{mark}[0-9]{{3}}((?!\{mark})[.,][0-9]+)?", number):
        return number.replace(mark, "")
    return number


def _refuse_ambiguous(number: str, text: str, currency: Currency, group_mark: str) -> None:
    """`5.000` may be five, and `1000,000` or `10,0000` a slip in marking thousands."""
    either = re.fullmatch(r"([1-9][0-9]{0,11})([.,])([0-9]{3,12})", number)
    if either is None:
        return
    whole, mark, rest = either.groups()
    is_grouped = len(whole) <= len(rest) == 3 and (mark, currency.decimals) != (".", 3)
    if is_grouped or mark == group_mark:
        small = f"{whole}.{rest}".rstrip("0").rstrip(".")
        if len(rest.rstrip("0")) > currency.decimals:
            small = f"an amount with at most {currency.decimals} decimals"
        raise TableValueError(f"{quoted(text)} is ambiguous; write {whole}{rest} or {small}")


def _split_number(number: str, text: str, currency: Currency) -> tuple[str, str]:
    """The digits before and after the decimal mark."""
    if len(number) <= _LONGEST_NUMBER:
        if plain := re.fullmatch(r"([0-9]+|(?=\.))(?:[.,]([0-9]+))?", number):
            return plain[1] or "0", plain[2] or ""
        grouped = re.fullmatch(
            r"([1-9][0-9]{0,2}([.,'’_\s])[0-9]{3}(?:\2[0-9]{3})*)(?:(?!\2)[.,]([0-9]+))?", number
        )
        if grouped:
            return grouped[1].replace(grouped[2], ""), grouped[3] or ""
    example = currency.text(2500 * 10**currency.decimals)
    raise ValueError(f"{quoted(text)} is not an amount; write it like {example}")


def parse_rate(text: str) -> int:
    """Parts per million from `35%`, `35 %` or `2,5%`."""
    rate = re.fullmatch(r"([0-9]{1,9}|(?=\.))(?:[.,]([0-9]{1,9}))?\s*(%?)", text)
    if not rate:
        raise ValueError(f"{quoted(text)} is not a rate; write it like 35% or 2.5%")
    whole, fraction = int(rate[1] or 0), (rate[2] or "").rstrip("0")
    if not rate[3] and (whole or fraction):
        likely = f"{text}%" if whole else f"{rate_text(int(fraction.ljust(6, '0')[:6]))} or {text}%"
        raise ValueError(f"{quoted(text)} has no unit; write a percentage, such as {likely}")
    if len(fraction) > 4:
        raise ValueError(f"{quoted(text)} is too fine; use at most 4 decimals")
    ppm = whole * _PERCENT + int(fraction.ljust(4, "0"))
    if ppm > MILLION:
        raise ValueError(f"{quoted(text)} is over 100%; lower it")
    return ppm


def rate_text(ppm: int) -> str:
    whole, part = divmod(ppm, _PERCENT)
    return f"{whole}.{part:04}".rstrip("0").rstrip(".") + "%"


def parse_odds(text: str, language: str | None = None) -> int:
    """What is paid to 1, from `6`, `6:1`, `6 to 1`, `6x` or, in English, `1,000 to 1`."""
    mark = _group_mark(language)
    plain = re.sub(r"^[0-9.,]+", lambda number: _without_grouping(number[0], mark), text)
    odds = re.fullmatch(r"([0-9]{1,9})(?:\.0)?\s*(?:[x×]|(?::|/|-?to-?)\s*1)?", plain.lower())
    if re.search(r"(?i)for[\s-]*1$", text):
        raise ValueError(
            f"{quoted(text)} counts the stake, which stays on the felt; "
            "write the odds to 1, which are one less, like 6 or 1000:1"
        )
    if not odds:
        raise ValueError(
            f"{quoted(text)} is not a whole number to 1; write plain digits, like 6 or 1000:1"
        )
    if not 1 <= int(odds[1]) <= MAX_ODDS:
        raise ValueError(f"{quoted(text)} is out of range; use odds from 1:1 to {MAX_ODDS}:1")
    return int(odds[1])


def parse_duration(text: str, lowest_ms: int, highest_ms: int) -> int:
    """Milliseconds from `250ms`, `1.5 s`, `2m` or `-6h`."""
    time = re.fullmatch(r"([+-]?)([0-9]{1,12})(?:\.([0-9]{1,6}))?\s*([a-z]*)", text.lower())
    if time and not time[4] and text != "0":
        raise ValueError(f"{quoted(text)} has no unit; write {text}ms or {text}s")
    if not time or (time[4] or "ms") not in _UNIT_MS:
        raise ValueError(f"{quoted(text)} is not a length of time; write it like 250ms or 1.5s")
    fraction = time[3] or ""
    scaled = int(time[1] + time[2] + fraction) * _UNIT_MS[time[4] or "ms"]
    ms, finer = divmod(scaled, int(10 ** len(fraction)))
    if finer:
        raise ValueError(f"{quoted(text)} is too fine; use whole milliseconds")
    if not lowest_ms <= ms <= highest_ms:
        limits = f"{duration_text(lowest_ms)} to {duration_text(highest_ms)}"
        raise ValueError(f"{quoted(text)} is out of range; use {limits}")
    return ms


def duration_text(ms: int) -> str:
    unit = next((unit for unit in ("h", "s") if ms and ms % _UNIT_MS[unit] == 0), "ms")
    return f"{ms // _UNIT_MS[unit]}{unit}"


def parse_time_of_day(text: str) -> int:
    """Minutes after midnight, from `06:00`."""
    time = re.fullmatch(r"([01]?[0-9]|2[0-3])[:h]([0-5][0-9])(?::00)?", text.lower())
    if not time:
        raise ValueError(f"{quoted(text)} is not a time of day; use the 24-hour clock, like 06:00")
    return int(time[1]) * 60 + int(time[2])


def time_of_day_text(minutes: int) -> str:
    return f"{minutes // 60:02}:{minutes % 60:02}"
