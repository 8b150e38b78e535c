"""The terms under which a round is found. The server stores them, so they never change."""

import unicodedata
from typing import Final
from zlib import crc32

from controller.bets.results import SeatResult
from controller.names import MAX_SEATS
from controller.table.records import RoundPlayed

ANY_SEAT: Final = 0


def terms_of(played: RoundPlayed) -> set[int]:
    """What an index keeps of a round. They are checksums, so `matches` has the last word."""
    dealer = dealer_owner(played.dealer_name)
    return {
        term(owner, mark)
        for seat in played.seats
        for mark in ("", *marks_of(seat))
        for owner in (ANY_SEAT, seat.seat, dealer)
    }


def largest_amounts(played: RoundPlayed) -> list[int]:
    """At any seat, and then at each."""
    largest = {seat.seat: max(amounts_of(seat), default=0) for seat in played.seats}
    largest[ANY_SEAT] = max(largest.values(), default=0)
    return [largest.get(seat, 0) for seat in range(MAX_SEATS + 1)]


def dealer_term(name: str) -> int:
    return term(dealer_owner(name), "")


def dealer_owner(name: str) -> str:
    return f"dealer {caseless(name)}"


def term(owner: int | str, mark: str) -> int:
    return crc32(f"{owner} {mark}".encode(errors="replace")) >> 1


def marks_of(seat: SeatResult) -> set[str]:
    marks = {f"hand {seat.hand}": True, "void": seat.outcome == "void", "prize": seat.prizes}
    return {mark for mark, has in marks.items() if has} | {f"amount {n}" for n in amounts_of(seat)}


def amounts_of(seat: SeatResult) -> list[int]:
    amounts = [seat.ante, seat.net, seat.jackpot_won, *(award.amount for award in seat.awards)]
    amounts += (each for side in seat.side_results.values() for each in (side.stake, side.net))
    return [abs(amount) for amount in amounts if amount]


def caseless(name: str) -> str:
    return unicodedata.normalize("NFC", name.strip().casefold())
