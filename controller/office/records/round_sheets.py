"""Rounds as sheets: their hands, and one round's ledger entries and records."""

from collections.abc import Iterable, Iterator

from msgspec.structs import asdict

from controller.felt_bets import FELT_BETS
from controller.locales import ENGLISH, Translator
from controller.office.records.book import NO_CURRENCY, Book
from controller.office.records.round_recall import Recall
from controller.office.records.sheets import Sheet, SheetRow, make_sheet
from controller.office.records.shown_seats import ShownSeat, shown_seat
from controller.office.records.wording import code_word
from controller.poker.cards import card_list
from controller.table.records import RoundPlayed


def hand_sheet(rounds: Iterable[tuple[Book, RoundPlayed]], language: str) -> Sheet:
    """A row for each hand of each round."""
    say = Translator(language, NO_CURRENCY)
    return make_sheet("hand", (row for each in rounds for row in _hand_rows(*each, say)), language)


def ledger_sheet(recall: Recall, language: str = ENGLISH) -> Sheet:
    say = Translator(language, NO_CURRENCY)
    rows = [
        {
            "name": entry.name,
            "cause": code_word(entry.cause, say),
            "kind": say(f"sheet.entry.{entry.kind}"),
            "seat": entry.seat or None,
            "to_meter": entry.meter,
            "to_reserve": entry.reserve,
        }
        for entry in recall.ledger
    ]
    return make_sheet("ledger", rows, language)


def record_sheet(recall: Recall, language: str) -> Sheet:
    return make_sheet("record", map(asdict, recall.records), language)


def _hand_rows(book: Book, played: RoundPlayed, say: Translator) -> Iterator[SheetRow]:
    game = book.records.game(played.rules)
    of_round = {
        "table": book.table,
        "round": played.number,
        "at": book.calendar.text(played.started_ms),
        "dealer": played.dealer_name,
        "status": code_word(played.status, say),
        "dealer_cards": card_list(played.dealer.cards),
        "dealer_hand": code_word(played.dealer.hand, say),
        "currency": game.currency.code,
    }
    for seat in (shown_seat(each, game) for each in played.seats):
        row = asdict(seat) | of_round
        row.update(
            cards=card_list(seat.cards),
            hand=code_word(seat.hand, say),
            outcome=say(f"sheet.outcome.{seat.outcome}"),
            net_antes=None if seat.outcome == "manual" else seat.net_antes,
            jackpot_bet=game.currency.text(game.jackpot.bet) if seat.jackpot_bet else None,
            notes=_notes(played, seat, say),
        )
        for bet in FELT_BETS:
            side = seat.felt_bets.get(bet)
            row[f"{bet}_bet"] = side and side.bet
            row[f"{bet}_hand"] = side and code_word(side.hand, say)
            row[f"{bet}_net"] = side and side.net
        yield row


def _notes(played: RoundPlayed, seat: ShownSeat, say: Translator) -> str:
    statuses = [prize.status for prize in seat.prizes]
    notes = {
        "amended": played.revision,
        "capped": seat.capped,
        "keyed": seat.keyed,
        "late": seat.late_ante or any(side.late for side in seat.felt_bets.values()),
        "open": "open" in statuses,
        "rejected": "rejected" in statuses,
    }
    said = [say(f"sheet.note.{note}") for note, applies in notes.items() if applies]
    return "; ".join(filter(None, [say.reason(played.void_reason), *said]))
