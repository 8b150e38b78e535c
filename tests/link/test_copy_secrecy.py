"""Two deals that differ only in hidden cards must leave both copies the same, byte for byte."""

import random

import pytest

from controller.journal.copies import copier
from hw_sim.postgres import sql
from tests.copies.site import Site, play
from tests.link.floor import eventually
from tests.table.test_secrecy import POOR, RICH, play_to_reveal

SERVER = (
    "SELECT number, key, name, identity FROM copies",
    "SELECT * FROM copied_records ORDER BY seq",
    "SELECT copy, span, seq, checkpoint FROM copied_states",
)


def observe(cards, floor, folder, monkeypatch, *, lagging):
    """Both copies at two moments before REVEAL, and once after it."""
    ids = random.Random(1)
    monkeypatch.setattr("hw_sim.rig.cabinet.random.SystemRandom", lambda: ids)
    monkeypatch.setattr("controller.runtime.settings_digest", lambda _: "but for their folders")
    sql(floor.url, "DROP SCHEMA studtable CASCADE")
    floor.open_pool(simulated=True)
    site = Site(folder, link={"url": floor.url, "share_jackpot": "no"})
    reaching, read = not lagging, copier.Copier._read_after

    def read_after(*args):
        if not reaching:
            raise copier.StudtableError("held back")
        return read(*args)

    def look():
        eventually(lambda: table.runtime.decide() or all(table.view.copies.values()))
        files = [path for path in sorted(site.mirror.rglob("*")) if path.is_file()]
        (config,) = site.files("config.yaml")  # it names its own folder, so cannot be compared
        assert config.read_bytes() == site.config.read_bytes()
        files.remove(config)
        named = [(str(path.relative_to(folder)), path.read_bytes()) for path in files]
        return named, [sql(floor.url, query) for query in SERVER]

    with monkeypatch.context() as patch:
        patch.setattr(copier.Copier, "_read_after", read_after)
        with site.table(wall_ms=1_800_000_000_000) as table:
            play(table)
            seen = []
            for step, _ in enumerate(play_to_reveal(table, *cards)):
                reaching |= step == 1  # a lagging copier first runs with every card dealt
                if reaching:
                    seen.append(look())
            table.press("reveal")
            return seen, look()


@pytest.mark.parametrize("lagging", [False, True])
def test_no_copy_depends_on_a_hidden_card(bench_floor, tmp_path, monkeypatch, lagging):
    monkeypatch.setattr(copier, "RETRY_S", 0.02)
    (rich, rich_after), (poor, poor_after) = (
        observe(cards, bench_floor, tmp_path / name, monkeypatch, lagging=lagging)
        for name, cards in (("rich", RICH), ("poor", POOR))
    )
    files, (_, rows, states) = rich[-1]
    assert (len(files), len(states), rows[-1][4]) == (3, 1, "round")
    assert rich == poor
    assert rich_after[0] != poor_after[0]
    assert rich_after[1] != poor_after[1]
