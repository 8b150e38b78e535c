"""What `history` prints and saves."""

import sys
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Final

import click

from controller.bets.results import SeatResult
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
        rounds, count = _oldest_first(book, reader, search, last)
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
            _print_table(book, chain([first], rounds))
        else:
            click.echo("No round matches." if reader.last_round() else "No round has finished yet.")


def _oldest_first(
    book: JournalBook, reader: Reader, search: Search, last: int | None
) -> tuple[Iterator[RoundPlayed], int]:
    """With how many. Only numbers are held, since there may be years. All are checked first."""
    if search == Search(language=search.language):
        before = reader.about_round(reader.last_round() - last) if last else []
        reader.check_from(before[0].seq if before else 1)
        played = reader.last_round()
        return (stored.fact for stored in reader.rounds(last)), min(played, last or played)
    with progress("Searching", is_long=reader.head.seq >= MANY):
        found = islice(RoundArchive([book]).matches(search), last and min(last, sys.maxsize))
        numbers = sorted(each.played.number for each in found)
    return (stored.fact for number in numbers if (stored := reader.round(number))), len(numbers)


def _print_table(book: JournalBook, rounds: Iterable[RoundPlayed]) -> None:
    currency, seats = book.currency, "".join(map(str, _SEATS))
    header = _ROW.format("Round", "Dealt", "Dealer", seats, "Players net", "Meter", "Notes")
    click.secho(header, bold=True)
    for played in rounds:
        letters = {seat.seat: _LETTERS[seat.outcome] for seat in played.seats}
        row = _ROW.format(
            played.number,
            clock_text(book.calendar.text(played.started_ms)),
            "no shoe" if played.manual else card_list(played.dealer.cards),
            "".join(letters.get(seat, ".") for seat in _SEATS),
            _net(played, currency),
            money(played.meter, currency) or ("offline" if played.meters else ""),
            "; ".join(_notes(played, book.records.game(played.rules))),
        )
        click.echo(plain(row).rstrip())
    click.secho(f"Seats: {_LEGEND}", dim=True)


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
