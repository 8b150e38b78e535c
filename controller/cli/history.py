"""`studtable history`: the finished rounds, or those that a search finds, oldest first."""

import sys
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Any, Final

import click

from controller.bets.results import LateAnte, SeatResult
from controller.cli.options import json_option
from controller.cli.records_sheets import (
    echo_sheet_csv,
    language_option,
    save_workbook,
    xlsx_option,
)
from controller.cli.source_option import source_options
from controller.journal.export import money, round_json
from controller.journal.store.reader import Reader
from controller.locales import ENGLISH, Translator
from controller.money import Cents, Currency
from controller.names import MAX_SEATS
from controller.office.records.archive import Archive
from controller.office.records.book import JournalBook
from controller.office.records.printing import clock_text, echo_json, signed, table_title
from controller.office.records.search import Search
from controller.office.records.sheets import hand_sheet
from controller.poker.hands import HANDS, Outcome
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
_TIME: Final = "gaming day (2030-01-31) or time (2030-01-31T21:00)"
# Fixed columns, so that years of rounds can be printed as they are read.
_ROW: Final = "{:>6}  {:19}  {:14}  {:7}  {:>11}  {:>11}  {}"


@click.command()
@source_options
@click.option("--from", "since", default="", metavar="TIME", help=f"From this {_TIME}.")
@click.option("--to", "until", default="", metavar="TIME", help=f"To the end of this {_TIME}.")
@click.option("--dealer", default="", metavar="NAME", help="Dealt by this dealer.")
@click.option("--seat", type=click.IntRange(1, MAX_SEATS), help="With a hand at this seat.")
@click.option(
    "--hand",
    type=click.Choice(HANDS, case_sensitive=False),
    metavar="HAND",
    help="With a flush, two_pair...",
)
@click.option("--amount", default="", help="With exactly this much staked, won or lost on a bet.")
@click.option("--at-least", default="", metavar="AMOUNT", help="The same, with this much or more.")
@click.option("--void", is_flag=True, help="Void, or with a void hand.")
@click.option("--prize", is_flag=True, help="With a jackpot prize: won, open or rejected.")
@click.option("--last", type=click.IntRange(min=1), metavar="N", help="Only the last N of them.")
@json_option
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV, with a row for each hand.")
@xlsx_option
@language_option
def history(
    data: Path,
    last: int | None,
    as_json: bool,
    as_csv: bool,
    xlsx: Path | None,
    language: str,
    **asked: Any,
) -> None:
    """List the finished rounds, or find some, oldest first.

    All that is asked of a hand must be true of one hand. An amended round is shown as it now
    stands. With --json, each is one object on one line.
    """
    if sum(map(bool, (as_json, as_csv, xlsx))) > 1:
        raise click.UsageError("Give only one of --json, --csv and --xlsx.")
    search = Search(**asked)
    with Reader(data) as reader:
        book = JournalBook(reader)
        rounds = _oldest_first(book, reader, search, last)
        title = plain(table_title(book.table, reader.simulated))
        if as_json:
            for played in rounds:
                echo_json(round_json(played, book.currency, book.calendar))
        elif as_csv:
            echo_sheet_csv(hand_sheet(((book, played) for played in rounds), language))
        elif xlsx:
            save_workbook(
                xlsx, [hand_sheet(((book, played) for played in rounds), language)], title
            )
        elif first := next(rounds, None):
            click.echo(title)
            _print_table(book, chain([first], rounds))
        else:
            click.echo("No round matches." if reader.last_round() else "No round has finished yet.")


def _oldest_first(
    book: JournalBook, reader: Reader, search: Search, last: int | None
) -> Iterator[RoundPlayed]:
    """Only numbers are held, since there may be years of rounds. All are checked first."""
    if search == Search():
        before = reader.about_round(reader.last_round() - last) if last else []
        reader.check_from(before[0].seq if before else 1)
        return (stored.fact for stored in reader.rounds(last))
    found = islice(Archive([book]).matches(search), last and min(last, sys.maxsize))
    numbers = sorted(each.played.number for each in found)
    return (stored.fact for number in numbers if (stored := reader.round(number)))


def _print_table(book: JournalBook, rounds: Iterable[RoundPlayed]) -> None:
    currency, seats = book.currency, "".join(map(str, _SEATS))
    header = _ROW.format("Round", "Dealt", "Dealer", seats, "Players net", "Meter", "Notes")
    click.secho(header, bold=True)
    for played in rounds:
        letters = {seat.seat: _LETTERS[seat.outcome] for seat in played.seats}
        row = _ROW.format(
            played.number,
            clock_text(book.calendar.text(played.started_ms)),
            "no shoe" if played.manual else " ".join(card or "??" for card in played.dealer.cards),
            "".join(letters.get(seat, ".") for seat in _SEATS),
            _net(played, currency),
            money(played.meter, currency) or ("offline" if played.meters else ""),
            "; ".join(_notes(played, currency)),
        )
        click.echo(plain(row).rstrip())
    click.secho(f"Seats: {_LEGEND}", dim=True)


def _net(played: RoundPlayed, currency: Currency) -> str:
    known = [seat.net for seat in played.seats if seat.net is not None]
    return signed(currency.text(Cents(sum(known)))) if known else "unknown"


def _notes(played: RoundPlayed, currency: Currency) -> list[str]:
    notes = []
    if played.status == "void":
        notes.append(f"void: {Translator(ENGLISH, currency).reason(played.void_reason)}")
    unknown = [each for each in played.seats if each.net is None and each.outcome != "manual"]
    if unknown:
        notes.append(f"{sum(seat.net_antes for seat in unknown):+} antes of unknown amount")
    notes += (
        f"seat {each.seat} {note}" for each in played.seats for note in _seat_notes(each, currency)
    )
    notes += ["amended"] if played.revision else []
    return [*notes, f"dealt by {played.dealer_name}"] if played.dealer_name else notes


def _seat_notes(seat: SeatResult, currency: Currency) -> Iterator[str]:
    for prize in seat.prizes:
        hand = seat.hand_of(prize)
        amount = money(prize.amount, currency) if prize.status == "won" else prize.status
        yield f"{hand_title(hand).lower() if hand else prize.source} {amount}"
    if seat.keyed:
        yield "keyed in"
    if seat.capped:
        yield "capped"
    if seat.late:
        yield _late_note("ante", seat.late, seat.ante, seat.net, currency)
    for bet, side in seat.side_results.items():
        if side.net_stakes > 0:
            yield f"{bet} {money(side.net, currency) or f'{side.net_stakes}:1'}"
        if side.late:
            yield _late_note(bet, side.late, side.stake, side.net, currency)


def _late_note(
    bet: str, late: LateAnte, stake: Cents | None, net: Cents | None, currency: Currency
) -> str:
    amounts = (money(each, currency) or "unknown" for each in (late.ante, stake, late.net, net))
    return "late {} {} to {}, net {} to {}".format(bet, *amounts)
