"""The settings on which the pool and all its tables must agree."""

from collections.abc import Mapping

from msgspec import Struct, json, structs

from controller.link.database import Database, json_text
from controller.link.errors import EarlierRulesError, LinkError, MisconfiguredError
from controller.money import Currency
from controller.settings.changes import rule_changes
from controller.settings.model import Game, JackpotRules, Settings


class Terms(Struct, frozen=True):
    currency: Currency
    jackpot: JackpotRules

    @classmethod
    def of(cls, game: Game) -> "Terms":
        """A server for tables with no jackpot still has a pool, which none of them plays for."""
        jackpot = (
            game.jackpot if game.jackpot.enabled else structs.replace(game.jackpot, enabled=True)
        )
        return cls(game.currency, jackpot)


def read_terms(database: Database, number: int) -> Terms:
    """The pool keeps every set that it has had, numbered from 1."""
    (text,) = database.row("SELECT terms FROM terms WHERE number = %(number)s", number=number)
    return json.decode(text, type=Terms)


def add_terms(database: Database, terms: Terms, reason: str) -> int:
    """Keep one more set, and give its number. The caller holds the pool's lock."""
    number: int = database.row(
        "INSERT INTO terms (number, reason, terms)"
        " SELECT coalesce(max(number), 0) + 1, %(reason)s, %(terms)s FROM terms RETURNING number",
        reason=reason,
        terms=json_text(terms),
    )[0]
    return number


def terms_error(settings: Settings, playing: Game, pool: Terms) -> LinkError | None:
    """Why a table may not take bets. It plays by its last config until its stakes are settled."""
    if (config := Terms.of(settings.game)) != pool:
        return _mismatch(config, pool, settings.places)
    return None if Terms.of(playing) == pool else EarlierRulesError()


def _mismatch(config: Terms, pool: Terms, places: Mapping[str, str]) -> MisconfiguredError:
    found = rule_changes(config, pool)
    listed = "; ".join(
        f"{_place(key, places)}{key} is {ours} here and {theirs} in the pool"
        for key, ours, theirs in found
    )
    return MisconfiguredError(
        f"settings differ: {', '.join(key for key, _, _ in found)}",
        f"The jackpot settings differ from the pool's: {listed}. "
        "Correct this config, or change the pool's with `studtable link adopt`.",
    )


def _place(key: str, places: Mapping[str, str]) -> str:
    """Where the key is written, or else the nearest heading, or else the link itself."""
    while key and key not in places:
        key = key.rpartition(".")[0]
    place = places.get(key or "link")
    return f"{place}: " if place else ""
