"""A new table that opens as though it had a past, and the past that a table's records hold."""

from pathlib import Path

import msgspec

from controller.jackpot.ledger import Balances, Entry
from controller.jackpot.meter import open_meter
from controller.journal.store.reader import Reader
from controller.journal.store.writer import Journal
from controller.settings.model import Settings
from controller.table.records import Fact, Posted, Record, RulesAdopted
from controller.table.state import JackpotState, Rounds, TableState
from hw_sim.scenario.start import Opening, Start


def open_table(
    journal: Journal, settings: Settings, start: Start, table_id: str, wall_ms: int
) -> None:
    """Make a new journal's first commit, from which the controller then resumes."""
    game, jackpot = settings.game, JackpotState(linked=settings.link.shares_jackpot)
    state = TableState(table_id, game, 1, jackpot, rounds=Rounds(finished=start.round - 1))
    facts: list[Fact] = [RulesAdopted(state.rules, game, start.round)]
    for name, rules in {} if jackpot.linked else game.jackpot.meters.items():
        entry, balances = open_meter(rules)
        if given := start.meters.get(name):
            entry = Entry("opening", given.meter, given.reserve)
            balances = Balances(floor=given.seed, ceiling=given.ceiling).post([entry])
        jackpot.own[name] = balances
        facts.append(Posted("opening", (entry,), balances, name))
    records = [Record(wall_ms, None, fact) for fact in facts]
    journal.commit(records, msgspec.json.encode(state), publish=True)
    journal.state = state


def start_of(state: TableState) -> Start:
    """What would open a new table at the same round and balances."""
    own = {} if state.jackpot.linked else state.jackpot.own
    meters = {
        name: Opening.of(balances, state.game.jackpot.meters[name])
        for name, balances in own.items()
        if name in state.game.jackpot.meters
    }
    return Start(state.rounds.finished + 1, meters)


def between_rounds(data: Path) -> TableState:
    """A table as it last stood with no round in progress."""
    with Reader(data) as reader:
        assert reader.state is not None
        return reader.state
