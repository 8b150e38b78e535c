"""One table's config, card and mirror, and the commands that a technician would run on them."""

import json
import shutil

import yaml
from click.testing import CliRunner

from controller.cli import main
from controller.journal.store.reader import Reader
from controller.settings.load import load_settings
from hw_sim.rig import VirtualRig
from tests.table.playing import ROYAL, TWO_PAIR, finish, key_next, reveal


class Site:
    def __init__(self, folder, name="T1", *, link=None, mirror=True):
        self.data = folder / "card"
        self.mirror = folder / "disk"
        self.config = folder / "config.yaml"
        document = {"extends": "standard", "table": {"id": name}, "link": link or "none"}
        folder.mkdir(exist_ok=True)
        if mirror:
            self.mirror.mkdir()
            document["records"] = {"mirror": str(self.mirror)}
        self.config.write_text(yaml.safe_dump(document))

    @property
    def settings(self):
        return load_settings(str(self.config))

    def table(self, **options):
        return VirtualRig(self.settings, self.data, sync=False, meter=50_000_00, **options)

    def run(self, *words):
        where = ["--data", str(self.data)]
        if words[0] not in ("history", "recall", "report", "backup"):
            where += ["--config", str(self.config)]
        return CliRunner().invoke(main, [*map(str, words), *where])

    def restore(self, *words):
        result = self.run("restore", *words)
        assert result.exit_code == 0, result.output
        return result.output

    def lose_card(self):
        shutil.rmtree(self.data)

    def books(self):
        verified = self.run("verify", "--json")
        assert verified.exit_code == 0, verified.output
        return self.run("history", "--json").stdout, json.loads(verified.stdout)

    def files(self, name="records.jsonl"):
        return sorted(self.mirror.rglob(name))

    def journal_rows(self):
        with Reader(self.data, revealed=True) as reader:
            return list(reader.rows())


def copied(place):
    """The rows of each copy in a place, oldest copy first."""
    with place.open(None) as copies:
        return [list(copies.rows(copy)) for copy in copies.all()]


def play(table, rounds=1):
    for _ in range(rounds):
        reveal(table, {1: TWO_PAIR}, jackpot=[1])
        finish(table)


def confirm_royal(table):
    reveal(table, {1: TWO_PAIR, 3: ROYAL}, jackpot=[1, 3])
    key_next(table)


def roll_back(site, before, after):
    """Put the whole folder back as it was, witness and all, so that only the copy knows better."""
    older = site.data.with_name("older")
    with site.table() as table:
        before(table)
        shutil.copytree(site.data, older)
        after(table)
        table.fault("power_off")
    site.lose_card()
    older.rename(site.data)


def next_order(table):
    """NEXT, and again if the seat's stakes and cards have a page to themselves."""
    table.press("next")
    if "YES: NEXT" in table.lcd:
        table.press("next")


def accept_loss(table):
    assert "RECORDS MISSING" in table.lcd
    key_next(table)
    key_next(table)


def survives_a_dead_card(site):
    """The card dies after a royal is confirmed, and again once that round has ended."""
    with site.table() as table:
        play(table, 2)
        confirm_royal(table)
        meter, books = table.view.meter, site.books()
        table.fault("power_off")
    site.lose_card()
    said = site.restore()
    assert "Round 3 resumes" in said
    assert "The main meter: 10000.00" in said
    assert site.books() == books

    with site.table() as table:
        assert (table.state, table.alarms, table.view.meter) == ("held", ["restored"], meter)
        key_next(table)
        for order in ("JACKPOT PAY 50001.40", "PAY 50.00"):
            next_order(table)
            assert order in table.lcd
            assert "PAID?" in table.lcd
        assert finish(table).seats[1].jackpot_won == 50_001_40
    books = site.books()
    site.lose_card()
    site.restore()
    assert site.books() == books

    with site.table() as table:
        key_next(table)
        reveal(table, {1: TWO_PAIR})
        table.press("next")
        assert "PAID?" not in table.lcd
        assert finish(table).number == 4
