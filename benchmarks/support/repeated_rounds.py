"""A lone table's long journal, made by writing a few really played rounds over and over.

Each repeat carries on the round numbers, the ledger and the lifetime meters, so that the whole
passes `verify`. The rounds are dated at 40 an hour, and every journal ends with the same day.
"""

import random
from collections.abc import Iterator
from contextlib import closing
from datetime import date
from itertools import chain, cycle, islice
from operator import add
from pathlib import Path
from typing import Final

from msgspec import json, structs

from benchmarks.support.replay import full_table, renumbered
from controller.bets.hand_pay import slip_number
from controller.jackpot.ledger import Balances
from controller.journal.days import Calendar
from controller.journal.store.reader import Reader
from controller.journal.store.writer import Journal
from controller.money import whole_cents
from controller.names import MAIN
from controller.settings.load import load_settings
from controller.settings.model import Game
from controller.table.records import (
    Fact,
    Posted,
    Record,
    RoundPlayed,
    RulesAdopted,
    SlipIssued,
    Totals,
)
from controller.table.state import Rounds
from hw_sim.people import People
from hw_sim.rig import VirtualRig

PLAYED: Final = 100
ROUND_MS: Final = 90_000
ROUNDS_A_DAY: Final = 24 * 3_600_000 // ROUND_MS
LAST_DAY: Final = date(2025, 12, 31)
LIMITS_LAST: Final = 250
"""Rounds. Each change of the table's limits is a new set of rules."""
BEAT_MS: Final = 4_000
"""Paces the simulated people, so that the times on record have as many digits as live ones."""


def play(folder: Path) -> None:
    """Full tables, all betting the jackpot."""
    shuffler = random.Random(1)
    with VirtualRig(load_settings(), folder, seed=1, sync=False) as rig:
        people = People(rig, lambda _, beats: rig.wait(int(beats * BEAT_MS)), singly=True)
        for _ in range(PLAYED):
            people.play(full_table(shuffler))


def repeat(played: Path, folder: Path, rounds: int, *, simulated: bool = True) -> None:
    with Reader(played) as reader:
        start_ms = Calendar(reader.table).end_ms(LAST_DAY) - (rounds + 1) * ROUND_MS
        stored, state = list(map(reader.decode, reader.rows())), reader.state
    assert state is not None
    opening = [Record(start_ms, None, each.fact) for each in stored if each.round is None]
    (opened,) = (each.fact for each in opening if isinstance(each.fact, Posted))
    facts = [[each.fact for each in stored if each.round == n] for n in range(1, PLAYED + 1)]
    table = _Table(opened.balances, state.game)
    records = table.rounds(facts, start_ms)
    with closing(Journal.open(folder, simulated=simulated, sync=False)) as journal:
        journal.commit(opening, json.encode(state), publish=True)
        while batch := list(islice(records, min(LIMITS_LAST, rounds - table.finished))):
            state.rules, state.jackpot.own[MAIN] = table.rules, table.balances
            state.rounds = Rounds(table.finished, totals=table.totals)
            journal.commit(list(chain(*batch)), json.encode(state), publish=True)


class _Table:
    """What runs on from one round to the next."""

    def __init__(self, balances: Balances, game: Game) -> None:
        self.finished, self.rules = 0, 1
        self.balances, self.totals = balances, Totals()
        self._game, self._opening = game, balances

    def rounds(self, facts: list[list[Fact]], start_ms: int) -> Iterator[list[Record]]:
        for round_ in cycle(facts):
            self.finished += 1
            at_ms, records = start_ms + self.finished * ROUND_MS, []
            if self.finished % LIMITS_LAST == 0:
                self.rules += 1
                records.append(Record(at_ms, None, RulesAdopted(self.rules, self._game)))
            yield records + [renumbered(self._next(fact), self.finished, at_ms) for fact in round_]

    def _next(self, fact: Fact) -> Fact:
        if isinstance(fact, Posted):
            self._opening, self.balances = self.balances, self.balances.post(fact.entries)
            return structs.replace(fact, balances=self.balances)
        if isinstance(fact, SlipIssued):
            table, _, serial, _ = fact.number.rsplit("-", 3)
            number = slip_number(table, self.finished, fact.round_id, int(serial), fact.pay)
            return structs.replace(fact, number=number)
        if not isinstance(fact, RoundPlayed):
            return fact
        prizes, bets = [seat.prize or 0 for seat in fact.seats if seat.prizes], len(fact.seats)
        own = bets, bets * self._game.jackpot.bet, len(prizes), sum(prizes)
        self.totals = Totals(*map(add, structs.astuple(self.totals), own))
        return structs.replace(
            fact,
            rules=self.rules,
            totals=self.totals,
            openings={MAIN: self._opening},
            meters={MAIN: whole_cents(self.balances.meter)},
        )
