"""What differs between two sets of rules, named and written as in a config."""

from typing import Protocol

from controller.money import Currency
from controller.settings.keys import flattened, written
from controller.settings.model import Game, JackpotRules


class JackpotTerms(Protocol):
    """A game, or the part of one that a pool's tables share."""

    @property
    def currency(self) -> Currency: ...

    @property
    def jackpot(self) -> JackpotRules: ...


def rule_changes(old: JackpotTerms, new: JackpotTerms) -> list[tuple[str, str, str]]:
    """Each key that changed, with what it was and what it is."""
    was, now = _keys(old), _keys(new)
    changes = ((key, was.get(key, "none"), now.get(key, "none")) for key in {**was, **now})
    return [change for change in changes if change[1] != change[2]]


def _keys(terms: JackpotTerms) -> dict[str, str]:
    sections = {"jackpot": written(terms.jackpot, terms.currency)}
    if isinstance(terms, Game):
        felt_bets = {name: terms.written_felt_bet(name) for name in terms.felt_bets}
        sections = {"rules": written(terms.rules, terms.currency), **sections, **felt_bets}
    keys = flattened(sections)
    in_use = {key: text for key, text in keys.items() if text}
    return {"table.currency": terms.currency.code, **in_use}
