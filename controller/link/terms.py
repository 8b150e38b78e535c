"""The settings on which the pool and all its tables must agree."""

from decimal import Decimal
from typing import TYPE_CHECKING

from msgspec import Struct, json, structs

from controller.link.errors import MisconfiguredError
from controller.money import Cents, Currency
from controller.settings.model import Game, JackpotRules

if TYPE_CHECKING:
    from controller.link.database import Database


class Terms(Struct, frozen=True):
    currency: Currency
    jackpot: JackpotRules

    @classmethod
    def of(cls, game: Game) -> "Terms":
        return cls(game.currency, game.jackpot)


def read_terms(database: "Database", number: int) -> Terms:
    """The pool keeps every set that it has had, numbered from 1."""
    (text,) = database.row("SELECT terms FROM terms WHERE number = %(number)s", number=number)
    return json.decode(text, type=Terms)


def add_terms(database: "Database", terms: Terms, reason: str) -> int:
    """Keep one more set, and give its number. The caller holds the pool's lock."""
    number: int = database.row(
        "INSERT INTO terms (number, reason, terms)"
        " SELECT coalesce(max(number), 0) + 1, %(reason)s, %(terms)s FROM terms RETURNING number",
        reason=reason,
        terms=json.encode(terms).decode(),
    )[0]
    return number


def differences(config: Terms, pool: Terms) -> dict[str, tuple[str, str]]:
    """Each config key that differs, with its value in the config and in the pool."""
    ours, theirs = _as_config(config), _as_config(pool)
    pairs = {key: (ours.get(key, "none"), theirs.get(key, "none")) for key in ours | theirs}
    return {key: pair for key, pair in pairs.items() if pair[0] != pair[1]}


def mismatch(config: Terms, pool: Terms) -> MisconfiguredError:
    found = differences(config, pool)
    listed = "; ".join(
        f"{key} is {ours} here and {theirs} in the pool" for key, (ours, theirs) in found.items()
    )
    return MisconfiguredError(
        f"settings differ: {', '.join(found)}",
        f"The jackpot settings differ from the pool's: {listed}. "
        "Correct this config, or change the pool's with `studtable link adopt`.",
    )


def _as_config(terms: Terms) -> dict[str, str]:
    rules, money = terms.jackpot, terms.currency.text
    values = {"table.currency": terms.currency.code}
    for name, value in structs.asdict(rules).items():
        if name.endswith("_ppm"):
            values[f"jackpot.{name.removesuffix('_ppm')}"] = _percent(value)
        elif isinstance(value, int | str):
            values[f"jackpot.{name}"] = money(Cents(value)) if isinstance(value, int) else value
    for hand, prize in rules.prizes.items():
        values[f"jackpot.prizes.{hand}"] = (
            _percent(prize.share_ppm) if prize.share_ppm else money(prize.amount)
        )
    return values | {f"jackpot.envy.{hand}": money(bonus) for hand, bonus in rules.envy.items()}


def _percent(ppm: int) -> str:
    return f"{Decimal(ppm) / 10_000}%"
