"""The pool's latest winners, for the signs of all its tables."""

from typing import Final

from msgspec import Struct, json

from controller.jackpot.claims import Claim
from controller.link.database import Database
from controller.link.pricing import decode_calculations, prizes
from controller.link.terms import Terms
from controller.money import Cents, Currency
from controller.poker.hands import HandName

_ROUNDS: Final = 50
"""More than a sign has room for, since some may be waiting for a ruling."""


class Winner(Struct, frozen=True):
    table: str
    """Empty on the sign of a table that has a jackpot of its own."""
    at_ms: int
    hand: HandName | None
    """None for a must-hit-by prize."""
    source: str
    amount: Cents
    currency: Currency


def read_winners(database: Database) -> list[Winner]:
    """The confirmed prizes as their rounds now stand, the last to be confirmed first."""
    winners: list[Winner] = []
    for table, at_ms, request, calculations, terms in database.rows(
        """
        SELECT name, (extract(epoch FROM hit.at) * 1000)::bigint, latest.request, latest.working,
            terms.terms
        FROM (
            SELECT * FROM postings AS posting
            WHERE working::jsonb @? '$.**.awards.*' AND NOT EXISTS (
                SELECT FROM postings
                WHERE (identity, key) = (posting.identity, posting.key) AND number > posting.number
            ) ORDER BY number DESC LIMIT %(rounds)s
        ) AS latest
        JOIN postings AS hit ON hit.number = latest.first
        JOIN members ON members.number = latest.member
        JOIN terms ON terms.number = latest.terms
        ORDER BY latest.number DESC
        """,
        rounds=_ROUNDS,
    ):
        claim = json.decode(request, type=Claim)
        currency = json.decode(terms, type=Terms).currency
        winners += (
            Winner(table, at_ms, prize.hand, prize.meter, prize.amount, currency)
            for prize in prizes(claim, decode_calculations(calculations))
            if not prize.pending
        )
    return winners
