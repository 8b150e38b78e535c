"""What a report lacks or doubts. Its page, its print, its text and every file of it say these."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Literal

from msgspec import Struct

from controller.journal.round_json import money
from controller.locales import Translator
from controller.office.records.book import Book, by_name
from controller.office.records.meter_figures import MeterLine, PoolMovements
from controller.office.records.play_figures import PlayFigures
from controller.office.records.standing import Standing, UnpaidPrize
from controller.office.records.table_log import TableLog

NoticeKind = Literal["behind", "off", "lost", "unbalanced", "pending", "note"]
"""A `note` says how sound figures are to be read. The others say that they are not sound."""


class Notice(Struct, frozen=True):
    kind: NoticeKind
    text: str
    tables: tuple[str, ...] = ()
    """Those whose copies are `behind`, that are `off`, or that `lost` records."""

    @property
    def is_warning(self) -> bool:
        return self.kind != "note"


def standing_of(
    books: Sequence[Book], past: Collection[Book], now: Standing, only: str
) -> Standing:
    """As it bears on a period, which the books in `past` go beyond, and on `only` one table."""
    in_use = {book.table: book for book in books}
    unindexed = {book.table for book in books if book.behind and book not in past}
    told = (*now.prizes, *(each for book in books for each in _unpaid(book)))
    prizes = {(each.table, each.round, each.seat, each.meter): each for each in told}

    def bears(table: str) -> bool:
        return only in ("", table) and in_use.get(table) not in past

    return Standing(
        behind={*filter(bears, now.behind), *unindexed},
        off=set(filter(bears, now.off)),
        prizes=[each for each in prizes.values() if bears(each.table)],
        pool_problems=now.pool_problems,
    )


def _unpaid(book: Book) -> Iterator[UnpaidPrize]:
    """Those of the round in progress, but for any that it has on record from before."""
    if (round_ := book.revealed_round) and round_.result:
        recorded = {seat.seat: seat.awards for seat in round_.played.seats} if round_.played else {}
        for seat, prize in round_.result.prizes("pending", "open", "won"):
            if prize not in recorded.get(seat.seat, ()):
                amount, hand = money(prize.amount, book.currency), seat.hand_of(prize)
                yield UnpaidPrize(book.table, round_.number, seat.seat, hand, prize.source, amount)


def notices(
    standing: Standing,
    play: PlayFigures,
    meters: Iterable[MeterLine],
    shared: PoolMovements,
    log: TableLog | None,
    dealer: str,
    say: Translator,
) -> Iterator[Notice]:
    """The gravest first."""
    yield from gap_notices(standing, say)
    if problems := standing.pool_problems:
        yield Notice("unbalanced", " ".join([say("sheet.notice.pool"), *problems]))
    for meter in meters:
        if meter.table is not None and not meter.balanced:
            text = say("sheet.notice.meter", name=meter.name, table=meter.table)
            yield Notice("unbalanced", text)
    for each in sorted(standing.prizes, key=by_name):
        prize = say(f"record.word.{each.hand}") if each.hand else each.meter
        amount = say.decimal(each.amount) if each.amount else say("record.word.unknown")
        values = each._asdict() | {"prize": prize, "amount": amount}
        yield Notice("pending", say("sheet.notice.pending", **values))
    yield from _left_out(play, say)
    if dealer:
        yield Notice("note", say("sheet.notice.dealer", dealer=dealer))
    if log and log.linked:
        yield Notice("note", say("sheet.notice.shared_elsewhere"))
    if others := ", ".join(shared.other_days):
        yield Notice("note", say("sheet.notice.other_days", table=shared.goes_by, tables=others))


def gap_notices(standing: Standing, say: Translator) -> Iterator[Notice]:
    missing: dict[NoticeKind, Collection[str]] = {
        "behind": standing.behind,
        "off": {*standing.off} - {*standing.behind},
        "lost": standing.lost,
    }
    for kind, names in missing.items():
        if tables := tuple(sorted(names, key=by_name)):
            yield Notice(kind, say(f"sheet.notice.{kind}", tables=", ".join(tables)), tables)


def _left_out(figures: PlayFigures, say: Translator) -> Iterator[Notice]:
    """What was played, and is in no sum of money."""
    if count := figures.jackpot.open_prizes:
        yield Notice("pending", say("sheet.notice.open_prizes", count=count))
    if count := figures.play.unknown_hands:
        win = f"{figures.play.unknown_win_antes:+}"
        yield Notice("note", say("sheet.notice.unknown_hands", count=count, win=win))
    if count := figures.manual_hands:
        yield Notice("note", say("sheet.notice.manual_hands", count=count))
    for bet, play in figures.felt_bets.items():
        if count := play.unknown_bets + play.manual_bets:
            title = say(f"sheet.word.{bet}")
            yield Notice("note", say("sheet.notice.unknown_bets", bet=title, count=count))
