"""A slip in words, the same for a receipt printer's text and for the page."""

from collections.abc import Iterator
from typing import Final

from msgspec import Struct

from controller.journal.store.source import RecordSource
from controller.locales import ENGLISH, Translator
from controller.money import Currency
from controller.names import ENVY, MAIN, PAYOUT
from controller.office.records.round_slips import Mark, SlipDetails
from controller.plain import plain
from controller.poker.cards import card_list

_TO_FILL_IN: Final = ("winner", "id", "address", "tax", "net")
_TITLES: Final = {ENVY: "envy_title", PAYOUT: "payout_title"}
_SIGNERS: Final = ("player", "dealer", "supervisor", "security", "cage")


class SlipField(Struct, frozen=True):
    name: str
    label: str
    text: str


class Paper(Struct, frozen=True):
    number: str
    mark: Mark
    title: str
    place: str
    stamps: tuple[str, ...]
    """What the cage must not miss."""
    cards: tuple[str | None, ...]
    fields: tuple[SlipField, ...]
    notes: tuple[str, ...]
    blanks: dict[str, tuple[str, ...]]
    """The lines to write on, under their headings. Only a slip that can be paid has them."""
    record: str


def word_slip(records: RecordSource, slip: SlipDetails, mark: Mark, language: str = "") -> Paper:
    """In the table's language, unless another is given."""
    table = records.table
    say = _SlipWords(language or (table.language if table else ENGLISH), slip.currency)
    mark = "cancelled" if slip.cancelled_at else mark
    stamps = {
        f"mark.{mark}": mark != "original",
        "not_a_prize": slip.is_envy,
        "one_approver": slip.one_approver,
        "cards_entered": slip.cards_entered,
    }
    blanks = {"to_fill_in": _TO_FILL_IN, "signatures": _SIGNERS}
    place = say.slip("table", table=plain(table.id) if table else "").strip()
    return Paper(
        number=slip.number,
        mark=mark,
        title=say.slip(_TITLES.get(slip.source, "title")),
        place=f"{place} {say.slip('simulated')}" if records.simulated else place,
        stamps=tuple(say.slip(key) for key, applies in stamps.items() if applies),
        cards=slip.cards,
        fields=tuple(
            SlipField(name, say.slip(f"label.{name}"), plain(text))
            for name, text in _fields(slip, say)
            if text
        ),
        notes=tuple(map(plain, _notes(slip, mark, say))),
        blanks={
            say.slip(heading): tuple(say.slip(f"label.{name}") for name in names)
            for heading, names in blanks.items()
            if mark != "cancelled"
        },
        record=say.slip("record", record=slip.record),
    )


class _SlipWords(Translator):
    def __init__(self, language: str, currency: str) -> None:
        super().__init__(language, Currency(currency, 0))  # the amounts are text already

    def slip(self, key: str, /, **values: object) -> str:
        return self(f"record.slip.{key}", **values)

    def amount(self, text: str | None) -> str:
        return self("record.word.unknown") if text is None else self.decimal(text)

    def in_full(self, text: str) -> str:
        return f"{self.decimal(text)} {self.currency.code}"


def _clock(at: str | None) -> str:
    return at[:19].replace("T", " ") if at else ""


def _fields(slip: SlipDetails, say: _SlipWords) -> Iterator[tuple[str, str]]:
    yield "number", slip.number
    yield "round", str(slip.round)
    yield "dealt", _clock(slip.dealt)
    yield "seat", str(slip.seat)
    if not slip.is_envy:
        yield "cards", card_list(slip.cards)
        hand = say(f"record.word.{slip.hand}") if slip.hand else say.slip("drawn")
        yield "hand" if slip.hand else "won_by", hand.capitalize()
    yield "ante", say.amount(slip.ante)
    yield "raise", say.amount(slip.raise_bet) if slip.raised else say("record.word.none")
    if slip.source != PAYOUT:
        yield "jackpot_bet", say.amount(slip.jackpot_bet)
    for bet, stake in slip.felt_stakes.items():
        yield f"{bet}_bet", say.decimal(stake)
    if slip.source == PAYOUT:
        yield "winnings", _winnings(slip, say)
    elif slip.is_envy:
        yield "envy", say.in_full(slip.amount)
    else:
        yield "meter", say.slip("main") if slip.source == MAIN else slip.source
        yield "meter_before", say.amount(slip.meter_before)
        yield "meter_after", say.amount(slip.meter_after)
        yield "prize", say.in_full(slip.amount)
    yield "approved_by", slip.first_approved_by
    if slip.confirmed_at:
        yield "confirmed_by", slip.confirmed_by or say.slip("key_alone")
        yield "confirmed", _clock(slip.confirmed_at)
    else:
        yield "confirmed", say.slip("not_on_record" if slip.needed_confirming else "not_required")
    yield "issued", _clock(slip.issued_at)
    yield "cancelled", _clock(slip.cancelled_at)
    yield "dealt_by", slip.dealer_name
    yield "round_id", slip.round_id


def _winnings(slip: SlipDetails, say: _SlipWords) -> str:
    money = [say.in_full(slip.amount)] if slip.amount.strip("0.") else []
    stakes = (
        say.slip("in_stakes", times=times, bet=say(f"record.word.{bet}"))
        for bet, times in slip.in_stakes.items()
    )
    return " + ".join([*money, *stakes])


def _notes(slip: SlipDetails, mark: Mark, say: _SlipWords) -> Iterator[str]:
    if mark == "copy":
        yield say.slip("check_copy")
    for number, amount in slip.cancels.items():
        yield say.slip("cancels", number=number, amount=say.in_full(amount))
    if slip.cancels and mark != "cancelled":
        yield say.slip("only_the_difference")
