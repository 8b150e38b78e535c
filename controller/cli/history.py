"""`studtable history`: every finished round, oldest first."""

from pathlib import Path
from typing import Final

import click

from controller.bets.results import LateAnte, SeatResult
from controller.cli.options import json_option
from controller.cli.records_text import (
    clock_text,
    echo_json,
    read_even_if_missing,
    signed,
    source_options,
    table_title,
)
from controller.cli.terminal import hand_title, plain
from controller.journal.reports.days import Calendar
from controller.journal.reports.export import money, round_json
from controller.journal.store.reader import Reader
from controller.locales import ENGLISH, Translator
from controller.money import NO_CENTS, Cents, Currency
from controller.names import MAX_SEATS
from controller.poker.hands import Outcome
from controller.table.records import RoundPlayed

_SEATS: Final = range(1, MAX_SEATS + 1)
_LETTERS: Final[dict[Outcome, str]] = {
    "win": "W",
    "lose": "L",
    "push": "P",
    "no_qualify": "N",
    "fold": "F",
    "void": "V",
}
_LEGEND: Final = "W win, L lose, P push, N dealer did not qualify, F fold, V void"
# Fixed columns, so that years of rounds can be printed as they are read.
_ROW: Final = "{:>6}  {:19}  {:14}  {:7}  {:>11}  {:>11}  {}"


@click.command()
@source_options
@click.option("--last", type=click.IntRange(min=1), metavar="N", help="Only the last N rounds.")
@json_option
def history(data: Path, last: int | None, as_json: bool) -> None:
    """List the finished rounds, oldest first.

    An amended round is shown as it now stands. With --json, each is one object on one line.
    """
    with read_even_if_missing(data) as reader:
        if as_json:
            for stored in reader.rounds(last):
                echo_json(round_json(stored.fact, reader.game(stored.fact.rules).currency))
        elif reader.last_round():
            _print_table(reader, last)
        else:
            click.echo("No round has finished yet.")


def _print_table(reader: Reader, last: int | None) -> None:
    calendar = Calendar(reader.table)
    click.echo(plain(table_title(reader.table.id if reader.table else "", reader.simulated)))
    seats = "".join(map(str, _SEATS))
    header = _ROW.format("Round", "Dealt", "Dealer", seats, "Players net", "Meter", "Notes")
    click.secho(header, bold=True)
    for stored in reader.rounds(last):
        played = stored.fact
        currency = reader.game(played.rules).currency
        letters = {seat.seat: _LETTERS[seat.outcome] for seat in played.seats}
        row = _ROW.format(
            played.number,
            clock_text(calendar.text(played.started_ms)),
            " ".join(card or "??" for card in played.dealer.cards),
            "".join(letters.get(seat, ".") for seat in _SEATS),
            _net(played, currency),
            "offline" if played.meter is None else currency.text(played.meter),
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
    if unknown := [seat.net_antes for seat in played.seats if seat.net is None]:
        notes.append(f"{sum(unknown):+} antes of unknown amount")
    for seat in played.seats:
        if seat.prize_status and seat.hand:
            won = seat.prize_status == "won"
            prize = currency.text(seat.prize or NO_CENTS) if won else seat.prize_status
            notes.append(f"seat {seat.seat} {hand_title(seat.hand).lower()} {prize}")
        if seat.capped:
            notes.append(f"seat {seat.seat} capped")
        if seat.late:
            notes.append(_late_note(seat, seat.late, currency))
    return [*notes, "amended"] if played.revision else notes


def _late_note(seat: SeatResult, late: LateAnte, currency: Currency) -> str:
    ante_was, ante, net_was, net = (
        money(amount, currency) or "unknown"
        for amount in (late.ante, seat.ante, late.net, seat.net)
    )
    return f"seat {seat.seat} late ante {ante_was} to {ante}, net {net_was} to {net}"
