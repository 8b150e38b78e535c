"""`studtable recall`: all that is on record about one round."""

from pathlib import Path

import click

from controller.cli.options import json_option
from controller.cli.source_option import source_options
from controller.errors import StudtableError
from controller.journal.store.reader import Reader
from controller.locales import LANGUAGES
from controller.names import MAIN
from controller.office.records.printing import (
    clock_text,
    echo_json,
    lines_section,
    say,
    section,
    signed,
    table_title,
)
from controller.office.records.recall import Prize, Recall, Revision, Seat, build_recall
from controller.office.records.round_slips import Mark, RoundSlips, Slip
from controller.office.records.slip_paper import word_slip
from controller.office.records.slip_text import slip_lines
from controller.terminal import cards_text, hand_title


@click.command()
@click.argument("number", metavar="ROUND", type=click.IntRange(min=1))
@source_options
@click.option(
    "--slip",
    "slips_only",
    is_flag=True,
    help="Print the slips to pay on, even before the round has ended. A reprint says COPY.",
)
@click.option("--slip-number", metavar="NUMBER", help="Print only this slip.")
@click.option(
    "--slip-language",
    type=click.Choice(LANGUAGES),
    help="The language of the slips, if not the table's.",
)
@click.option("--scenario", is_flag=True, help="Print a scenario that replays it on the bench.")
@json_option
def recall(
    number: int,
    data: Path,
    slips_only: bool,
    slip_number: str | None,
    slip_language: str | None,
    scenario: bool,
    as_json: bool,
) -> None:
    """Show one finished round: its cards, bets, timeline and corrections.

    A round with a jackpot prize ends with copies of its slips.
    """
    to_print = slips_only or slip_number is not None
    if scenario:
        if to_print or as_json:
            raise click.UsageError("Give --scenario alone, with neither --slip nor --json.")
        from hw_sim.replay import round_scenario

        with Reader(data) as reader:
            click.echo(round_scenario(reader, number).encode(), nl=False)
        return
    if to_print and as_json:
        raise click.UsageError("Give --slip or --json, not both. The JSON includes the slips.")
    with Reader(data, revealed=to_print) as reader:
        if to_print:
            marked = _to_print(RoundSlips(reader, number), number, slip_number)
        else:
            round_ = build_recall(reader, number)
            marked = [(slip, "copy") for slip in (*round_.slips, *round_.envy_slips)]
        papers = [word_slip(reader, slip, mark, slip_language or "") for slip, mark in marked]
    if as_json:
        echo_json(round_)
        return
    if not to_print:
        _print_round(round_)
    for paper in papers:
        for line in slip_lines(paper):
            say(line)


def _to_print(slips: RoundSlips, round_: int, number: str | None) -> list[tuple[Slip, Mark]]:
    chosen = slips.standing if number is None else [slips.find(number)]
    if not chosen:
        cancelled = ", ".join(slip.number for slip in slips.all)
        why = (
            f"These slips are cancelled: {cancelled}."
            if cancelled
            else "A slip is issued once every prize of its round has been ruled on."
        )
        raise StudtableError(f"Round {round_} has no jackpot prize to pay. {why}")
    return list(zip(chosen, slips.print(chosen), strict=True))


def _print_round(round_: Recall) -> None:
    status = f"VOID: {round_.void_reason}" if round_.status == "void" else round_.status
    amended = f", amended (revision {round_.revision})" if round_.revision else ""
    title = table_title(round_.table, round_.simulated)
    say(f"{title}, round {round_.round}: {status}{amended}", "bold")
    dealer = f" by {round_.dealer_name}" if round_.dealer_name else ""
    dealt = f"Dealt {clock_text(round_.started)}{dealer}"
    say(f"{dealt} under rules {round_.rules}, in {round_.currency}")
    for name, after in round_.meters.items():
        label = ("Shared meter" if round_.linked else "Meter") + f" {name}" * (name != MAIN)
        before = f"{round_.meters_before[name]} before, " if name in round_.meters_before else ""
        say(f"{label} {before}{after or 'unknown'} after")
    if round_.manual:
        say("Played with no shoe: the dealer settled the hands.")

    _print_result("Hands", round_)
    section("Jackpot bets", (">Seat", ">Bet", "~Prize"), _jackpot_rows(round_))
    section("Shoe", ("", ""), _shoe_rows(round_))
    section(
        "Timeline",
        (">Seconds", "~What"),
        (
            (f"{moment.after_ms / 1000:.1f}", moment.text + (moment.by and f", by {moment.by}"))
            for moment in round_.timeline
        ),
    )
    lines_section("Corrections", round_.corrections)
    section(
        "Cancelled slips",
        ("Number", ">Seat", ">Amount"),
        ((slip.number, slip.seat, slip.amount) for slip in round_.cancelled_slips),
    )
    for earlier in round_.earlier:
        _print_result(f"Replaced: revision {earlier.revision}, {clock_text(earlier.at)}", earlier)
    section(
        "Jackpot ledger",
        ("Meter", "Cause", "Entry", ">Seat", ">To meter", ">To reserve"),
        (
            (
                e.name,
                e.cause,
                e.kind.replace("_", " "),
                e.seat or None,
                *map(signed, (e.meter, e.reserve)),
            )
            for e in round_.ledger
        ),
    )
    say()
    say(f"Round id {round_.id}", "dim")
    say(f"Record {round_.record}", "dim")


def _print_result(title: str, result: Revision) -> None:
    dealer = result.dealer
    standing = {True: "qualifies", False: "does not qualify", None: ""}[dealer.qualifies]
    hand = dealer.hand and hand_title(dealer.hand)
    section(
        title,
        ("Seat", "Cards", "Hand", "Result", ">Ante", ">Raise", ">Net"),
        [("Dealer", cards_text(dealer.cards), hand, standing, None, None, None)]
        + [
            (
                seat.seat,
                cards_text(seat.cards),
                seat.hand and hand_title(seat.hand) + ", keyed in" * seat.keyed,
                _outcome(seat),
                seat.ante or "?",
                seat.raise_bet,
                None if seat.outcome == "manual" else _net(seat.net, seat.net_antes, "antes"),
            )
            for seat in result.seats
        ],
    )
    section(
        "5+1 bonus",
        (">Seat", ">Bet", "Hand", ">Net"),
        (
            (
                seat.seat,
                bonus.bet or "?",
                bonus.hand and hand_title(bonus.hand),
                _net(bonus.net, bonus.net_stakes, "bets")
                if bonus.net or bonus.net_stakes
                else None,
            )
            for seat in result.seats
            if (bonus := seat.bonus)
        ),
    )


def _net(amount: str | None, stakes: int, unit: str) -> str:
    return signed(amount) if amount else f"{stakes:+} {unit}"


def _outcome(seat: Seat) -> str:
    if seat.outcome == "win":
        return f"win {seat.raise_odds}:1" + (" capped" if seat.capped else "")
    return "ante wins" if seat.outcome == "no_qualify" else seat.outcome


def _jackpot_rows(round_: Recall) -> list[tuple[int, str, str]]:
    def prize(each: Prize) -> str:
        words = {"won": each.amount, "open": "waiting for the shared jackpot"}
        source = "" if each.meter == MAIN else f" from {each.meter}"
        return f"{words.get(each.status or '', each.status)}{source}"

    def result(seat: Seat) -> str:
        won = [*map(prize, seat.prizes), seat.envy.strip("0.") and f"envy bonus {seat.envy}"]
        nothing = (
            "bet returned" if seat.outcome == "void" else "forfeited" if seat.forfeited else "none"
        )
        return " and ".join(filter(None, won)) or nothing

    return [(s.seat, round_.jackpot_stake, result(s)) for s in round_.seats if s.jackpot_bet]


def _shoe_rows(round_: Recall) -> list[tuple[str, str]]:
    rows = []
    if deck := round_.deck:
        rows.append(("Deck", f"{deck.name} since {clock_text(deck.since)}".lstrip()))
    if draws := round_.draws:
        first, last = draws[0].after_ms / 1000, draws[-1].after_ms / 1000
        rows.append(("Dealt", f"{len(draws)} cards, from {first:.1f} s to {last:.1f} s after DEAL"))
    if round_.burned:
        rows.append(("Burned", cards_text(round_.burned).plain))
    if round_.stub:
        rows.append(("Stub", f"{round_.stub} cards after REVEAL"))
    return rows
