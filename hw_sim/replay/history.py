"""What a journal holds about one round, gathered for a replay."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar

from controller.errors import StudtableError
from controller.jackpot.ledger import Balances
from controller.journal.store.source import RecordSource, Stored
from controller.money import microcents
from controller.settings.model import Game
from controller.table.actions import Action, AdjustMeter
from controller.table.records import (
    Answered,
    AnteCorrected,
    BetsLocked,
    Fact,
    Posted,
    RoundPlayed,
    Supervised,
)
from hw_sim.scenario.start import Opening, Start

F = TypeVar("F", bound=Fact)


@dataclass(frozen=True)
class History:
    game: Game
    revisions: list[RoundPlayed]
    actions: list[Action]
    """The supervisor's, from DEAL to the last revision."""
    amounts: list[AnteCorrected]
    start: Start
    hits: dict[str, tuple[int, ...]]
    """By must-hit-by level, the seats that hit it."""
    guessed: list[str]
    """The shared meters whose balances the pool did not give."""


def read_history(records: RecordSource, number: int) -> History:
    about = records.about_round(number)
    endings = [each for each in about if isinstance(each.fact, RoundPlayed)]
    if not endings:
        raise records.no_round(number)
    # A DEAL that was taken back has the same number.
    locks = [each.seq for each in about if isinstance(each.fact, BetsLocked)]
    began, ended = max(locks, default=about[0].seq), endings[-1].seq
    about = [each for each in about if each.seq >= began]
    revisions = _facts(about, RoundPlayed)
    if not revisions:
        raise StudtableError(f"Round {number} was begun again after it ended. Run `verify`.")
    played, game = revisions[-1], records.game(revisions[-1].rules)
    actions = [
        each.fact.action
        for each in records.each(Supervised, began, ended)
        if each.round == number or (isinstance(each.fact.action, AdjustMeter) and not played.linked)
    ]
    if played.linked:
        openings, guessed = _pool_openings(records.each(Answered, began, ended), played, game)
    else:
        openings, guessed = _own_openings(records, played, game, began), []
    meters = {name: Opening.of(at, game.jackpot.meters[name]) for name, at in openings.items()}
    hits = {
        name: tuple(seat for seat, hit in played.draws.get(name, {}).items() if hit)
        for name, rules in game.jackpot.meters.items()
        if rules.must_hit_by
    }
    amounts = _facts(about, AnteCorrected)
    return History(game, revisions, actions, amounts, Start(number, meters), hits, guessed)


def _facts(about: list[Stored[Fact]], kind: type[F]) -> list[F]:
    return [each.fact for each in about if isinstance(each.fact, kind)]


def _own_openings(
    records: RecordSource, played: RoundPlayed, game: Game, began: int
) -> dict[str, Balances]:
    """A round with no jackpot bet keeps none, so the ledger is read back from its DEAL."""
    found, names = dict(played.openings), game.jackpot.meters.keys()
    postings = records.newest(Posted, began)
    while names - found.keys() and (posted := next(postings, None)):
        found.setdefault(posted.fact.meter, posted.fact.balances)
    return {name: found[name] for name in names if name in found}


def _pool_openings(
    answers: Iterable[Stored[Answered]], played: RoundPlayed, game: Game
) -> tuple[dict[str, Balances], list[str]]:
    """The pool gives a meter's balances only where it priced a prize from them."""
    given: dict[str, Balances] = {}
    for each in answers:
        if each.fact.answer.key == played.id:
            meters = each.fact.answer.meters
            given |= {name: part.opening for name, part in meters.items() if part.opening}
    guessed = [name for name in game.jackpot.meters if name not in given]
    for name in guessed:
        rules = game.jackpot.meters[name]
        # At its seed, a must-hit-by level forces no hit that the pool did not make.
        heard = None if rules.must_hit_by else played.meters.get(name)
        meter = microcents(rules.seed if heard is None else heard)
        given[name] = Balances(meter, floor=microcents(rules.seed))
    return given, guessed
