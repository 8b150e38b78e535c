"""What `recall` prints: one round, and its slips."""

from collections.abc import Iterable
from pathlib import Path

from controller.journal.store.reader import Reader
from controller.office.records.printing import (
    clock_text,
    echo_json,
    print_sheet,
    say,
    section,
    signed,
    table_title,
)
from controller.office.records.round_recall import Recall, Revision, build_recall, recall_json
from controller.office.records.round_sheets import ledger_sheet
from controller.office.records.round_slips import RoundSlips
from controller.office.records.shown_seats import ShownPrize, ShownSeat, felt_titles
from controller.office.records.slip_paper import Paper, word_slip
from controller.office.records.slip_text import slip_lines
from controller.office.records.wording import RecordLine
from controller.poker.settlement import odds_text
from controller.terminal import cards_text, hand_title


def print_recall(data: Path, number: int, slip_language: str, *, as_json: bool) -> None:
    with Reader(data) as reader:
        round_ = build_recall(reader, number)
        slips = (*round_.slips, *round_.envy_slips)
        papers = [word_slip(reader, slip, "copy", slip_language) for slip in slips]
    if as_json:
        echo_json(recall_json(round_))
    else:
        _print_round(round_)
        _print_papers(papers)


def print_slips(data: Path, round_: int, number: str | None, language: str) -> None:
    """The one with this number, or all that stand. Each counts as printed."""
    with Reader(data, revealed=True) as reader:
        slips = RoundSlips(reader, round_)
        chosen = slips.to_pay() if number is None else [slips.find(number)]
        marked = zip(chosen, slips.print(chosen), strict=True)
        papers = [word_slip(reader, slip, mark, language) for slip, mark in marked]
    _print_papers(papers)


def _print_papers(papers: Iterable[Paper]) -> None:
    for paper in papers:
        for line in slip_lines(paper):
            say(line)


def _print_round(round_: Recall) -> None:
    status = f"VOID: {round_.void_reason}" if round_.status == "void" else round_.status
    amended = f", amended (revision {round_.revision})" if round_.revision else ""
    title = table_title(round_.table, round_.simulated)
    say(f"{title}, round {round_.round}: {status}{amended}", "bold")
    dealer = f" by {round_.dealer_name}" if round_.dealer_name else ""
    dealt = f"Dealt {clock_text(round_.started)}{dealer}"
    say(f"{dealt} under rules {round_.rules}, in {round_.currency}")
    for name, after in round_.meters.items():
        label = f"{'Shared meter' if round_.linked else 'Meter'} {name}"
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
    section(
        "Corrections",
        ("Time", "~What"),
        ((clock_text(each.at), _with_who_and_why(each)) for each in round_.corrections),
    )
    section(
        "Cancelled slips",
        ("Number", ">Seat", ">Amount"),
        ((slip.number, slip.seat, slip.amount) for slip in round_.cancelled_slips),
    )
    for earlier in round_.earlier:
        _print_result(f"Replaced: revision {earlier.revision}, {clock_text(earlier.at)}", earlier)
    print_sheet(ledger_sheet(round_))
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
                seat.hand and hand_title(seat.hand) + (", keyed in" if seat.keyed else ""),
                _outcome(seat),
                seat.ante or "?",
                seat.raise_bet,
                None if seat.outcome == "manual" else _net(seat.net, seat.net_antes, "antes"),
            )
            for seat in result.seats
        ],
    )
    for bet, bet_title in felt_titles().items():
        section(
            bet_title,
            (">Seat", ">Bet", "Hand", ">Net"),
            (
                (
                    seat.seat,
                    side.bet or "?",
                    side.hand and hand_title(side.hand),
                    None if side.status == "by_hand" else _net(side.net, side.net_stakes, "bets"),
                )
                for seat in result.seats
                if (side := seat.felt_bets.get(bet))
            ),
        )


def _with_who_and_why(line: RecordLine) -> str:
    by = f", by {line.by}" if line.by else ""
    return line.text + by + (f": {line.reason}" if line.reason else "")


def _net(amount: str | None, stakes: int, unit: str) -> str:
    return signed(amount) if amount else f"{stakes:+} {unit}"


def _outcome(seat: ShownSeat) -> str:
    if seat.outcome == "win":
        return f"win {odds_text(seat.raise_odds)}" + (" capped" if seat.capped else "")
    return "ante wins" if seat.outcome == "no_qualify" else seat.outcome


def _jackpot_rows(round_: Recall) -> list[tuple[int, str, str]]:
    def prize(each: ShownPrize) -> str:
        words = {"won": each.amount, "open": "waiting for the shared jackpot"}
        return f"{words.get(each.status or '', each.status)} from {each.meter}"

    def result(seat: ShownSeat) -> str:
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
