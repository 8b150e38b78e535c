"""A table narrows a search by the text of its records, which differs between formats."""

import pytest

from controller.journal.index.search_terms import RoundMarks
from controller.journal.store.reader import Reader
from controller.office.records.archive import open_journal
from controller.office.records.search import Search
from hw_sim.soak.house_configs import vary_game
from hw_sim.soak.plan import Plan
from hw_sim.soak.run import soak
from tests.released.folder import HERE, build, load


def search_for_every_amount(data):
    """Gives how many there were."""
    wanted = {}
    with Reader(data) as reader:
        for stored in reader.rounds():
            about = map(reader.decode, reader.select_round(stored.round, 0, None))
            for mark in set().union(*RoundMarks(reader, about).seats.values()):
                if isinstance(mark, int):
                    text = reader.game(stored.fact.rules).currency.text(mark)
                    wanted.setdefault(text, set()).add(stored.round)
    with open_journal(data) as archive:
        for text, rounds in wanted.items():
            assert {each.played.number for each in archive.matches(Search(amount=text))} == rounds
    return len(wanted)


@pytest.mark.parametrize("folder", ["journal_1", "journal_2"])
def test_every_amount_finds_its_rounds_in_a_released_folder(folder, tmp_path):
    searches = 0
    for path in sorted((HERE / folder).glob("*.yaml")):
        (tmp_path / path.stem).mkdir()
        build(load(path), data := tmp_path / path.stem / "data")
        searches += search_for_every_amount(data)
    assert searches > 100


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_every_amount_finds_its_rounds_after_careless_play(seed, tmp_path):
    assert soak(Plan(vary_game(seed).settings, seed, False), 25, tmp_path).violation is None
    assert search_for_every_amount(tmp_path) > 10
