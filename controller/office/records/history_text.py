"""What `history` prints and saves."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date
from itertools import chain, groupby, islice
from pathlib import Path
from typing import Final

import click
from msgspec.structs import replace

from controller.bets.results import SeatResult
from controller.journal.days import ALL_TIME
from controller.journal.round_json import money, round_json
from controller.journal.store.reader import Reader
from controller.locales import ENGLISH, Translator
from controller.money import Cents, Currency
from controller.names import MAX_SEATS
from controller.office.records.archive import RoundArchive
from controller.office.records.book import JournalBook
from controller.office.records.printing import (
    clock_text,
    echo_bytes,
    echo_json,
    save_workbook,
    signed,
    table_title,
)
from controller.office.records.round_sheets import hand_sheet
from controller.office.records.search import Search
from controller.office.records.search_period import TimeError
from controller.office.records.sheet_files import csv_lines
from controller.office.records.shown_seats import LateAmount, ShownSeat, shown_seat
from controller.poker.cards import card_list
from controller.poker.hands import Outcome
from controller.progress import MANY, progress, track
from controller.settings.model import Game
from controller.table.records import RoundPlayed
from controller.terminal import hand_title, plain

_SEATS: Final = range(1, MAX_SEATS + 1)
_LETTERS: Final[dict[Outcome, str]] = {
    "win": "W",
    "lose": "L",
    "push": "P",
    "no_qualify": "N",
    "fold": "F",
    "forfeit": "D",
    "void": "V",
    "manual": "M",
}
_LEGEND: Final = "W win, L lose, P push, N dealer did not qualify, F fold, D dead, V void, M manual"
_DATES: Final = "A date finds its gaming day and the rounds dealt on it. Files have the gaming day."
# Fixed columns, so that years of rounds can be printed as they are read.
_ROW: Final = "{:>6}  {:19}  {:14}  {:7}  {:>11}  {:>11}  {}"


def print_history(
    data: Path,
    search: Search,
    last: int | None,
    *,
    as_json: bool,
    as_csv: bool,
    xlsx: Path | None,
) -> None:
    with Reader(data) as reader:
        book = JournalBook(reader)
        searches = [search] if as_json or as_csv or xlsx else _by_either_date(book, search)
        rounds, count, days = _oldest_first(book, reader, searches, last)
        # On a screen or in a pager the lines show the progress, and a bar would break them up.
        if xlsx or (sys.stdout.seekable() and not sys.stdout.isatty()):
            rounds = track(rounds, "Writing the rounds", count, each=MAX_SEATS)
        hands = hand_sheet(((book, played) for played in rounds), search.language)
        title = plain(table_title(book.table, reader.simulated))
        if as_json:
            for played in rounds:
                echo_json(round_json(played, book.currency, book.calendar))
        elif as_csv:
            echo_bytes(csv_lines(hands))
        elif xlsx:
            save_workbook(xlsx, [hands], title)
        elif first := next(rounds, None):
            click.echo(title)
            _print_table(book, chain([first], rounds), days)
            if len(searches) > 1:
                click.secho(_DATES, dim=True)
        else:
            click.echo("No round matches." if reader.last_round() else "No round has finished yet.")


def _by_either_date(book: JournalBook, search: Search) -> list[Search]:
    """The list shows a round's gaming day and the date of its DEAL, so either one finds it."""
    if book.wanted(search).period.ended != ALL_TIME:
        with suppress(TimeError):  # from 03:00 to the day before is backwards on the calendar
            book.wanted(by_calendar := replace(search, gaming_days=False))
            return [search, by_calendar]
    return [search]


def _oldest_first(
    book: JournalBook, reader: Reader, searches: list[Search], last: int | None
) -> tuple[Iterator[RoundPlayed], int, dict[int, date]]:
    """With how many, and the gaming day of each that a search found. All are checked first."""
    if replace(searches[0], gaming_days=False, language=ENGLISH) == Search():
        before = reader.about_round(reader.last_round() - last) if last else []
        reader.check_from(before[0].seq if before else 1)
        played = reader.last_round()
        return (stored.fact for stored in reader.rounds(last)), min(played, last or played), {}
    with progress("Searching", is_long=reader.head.seq >= MANY):
        days = {  # the rounds themselves are not held, since there may be years
            each.played.number: book.calendar.day_of(each.counted_ms)
            for search in searches
            for each in islice(
                RoundArchive([book]).matches(search), last and min(last, sys.maxsize)
            )
        }
    numbers = sorted(days)[-(last or 0) :]
    found = (stored.fact for number in numbers if (stored := reader.round(number)))
    return found, len(numbers), days


def _print_table(book: JournalBook, rounds: Iterable[RoundPlayed], days: dict[int, date]) -> None:
    seats = "".join(map(str, _SEATS))
    header = _ROW.format("Round", "Dealt", "Dealer", seats, "Players net", "Meter", "Notes")
    click.secho(header, bold=True)
    for day, of_day in groupby(rounds, lambda played: days.get(played.number)):
        if day:
            click.secho(f"Gaming day {day}", bold=True)
        for played in of_day:
            click.echo(plain(_row(book, played)).rstrip())
    click.secho(f"Seats: {_LEGEND}", dim=True)


def _row(book: JournalBook, played: RoundPlayed) -> str:
    letters = {seat.seat: _LETTERS[seat.outcome] for seat in played.seats}
    return _ROW.format(
        played.number,
        clock_text(book.calendar.text(played.started_ms)),
        "no shoe" if played.manual else card_list(played.dealer.cards),
        "".join(letters.get(seat, ".") for seat in _SEATS),
        _net(played, book.currency),
        money(played.meter, book.currency) or ("offline" if played.meters else ""),
        "; ".join(_notes(played, book.records.game(played.rules))),
    )


def _net(played: RoundPlayed, currency: Currency) -> str:
    known = [seat.net for seat in played.seats if seat.net is not None]
    return signed(currency.text(Cents(sum(known)))) if known else "unknown"


def _notes(played: RoundPlayed, game: Game) -> list[str]:
    notes = []
    if played.status == "void":
        notes.append(f"void: {Translator(ENGLISH, game.currency).reason(played.void_reason)}")
    unknown = [each for each in played.seats if each.net is None and each.outcome != "manual"]
    if unknown:
        notes.append(f"{sum(seat.net_antes for seat in unknown):+} antes of unknown amount")
    for seat in filter(_may_have_notes, played.seats):
        notes += (f"seat {seat.seat} {note}" for note in _seat_notes(shown_seat(seat, game)))
    notes += ["amended"] if played.revision else []
    return [*notes, f"dealt by {played.dealer_name}"] if played.dealer_name else notes


def _may_have_notes(seat: SeatResult) -> bool:
    """Most have none, and there may be years of them."""
    return bool(seat.awards or seat.keyed or seat.capped or seat.late or seat.side_results)


def _seat_notes(seat: ShownSeat) -> Iterator[str]:
    for prize in seat.prizes:
        won_on = hand_title(prize.hand).lower() if prize.hand else prize.meter
        yield f"{won_on} {prize.amount if prize.status == 'won' else prize.status}"
    if seat.keyed:
        yield "keyed in"
    if seat.capped:
        yield "capped"
    if seat.late_ante:
        yield _late_note("ante", seat.late_ante, seat.ante, seat.net)
    for bet, side in seat.felt_bets.items():
        if side.status == "wins":
            yield f"{bet} {side.net or f'{side.net_stakes}:1'}"
        if side.late:
            yield _late_note(bet, side.late, side.bet, side.net)


def _late_note(bet: str, late: LateAmount, stake: str | None, net: str | None) -> str:
    amounts = (each or "unknown" for each in (late.was, stake, late.net_was, net))
    return "late {} {} to {}, net {} to {}".format(bet, *amounts)
