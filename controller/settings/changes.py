"""What differs between two sets of rules, named and written as in a config."""

from typing import Protocol

from controller.money import Currency
from controller.settings.keys import ConfigSection, flattened, written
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
    sections: dict[str, ConfigSection] = {"jackpot": terms.jackpot}
    if isinstance(terms, Game):
        sections = {"rules": terms.rules, **sections, **terms.felt_bets}
    keys = flattened({name: written(each, terms.currency) for name, each in sections.items()})
    in_use = {key: text for key, text in keys.items() if text}
    return {"table.currency": terms.currency.code, **in_use}
