"""Building a data folder from a fixture, and starting a table on it."""

import json
import shutil
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

from click.testing import CliRunner

from controller.cli import main
from controller.settings.load import load_settings
from hw_sim.rig import VirtualRig

HERE = Path(__file__).parent
FOLDERS = HERE / "folders"
STOPPED_MS = 1_782_932_400_000
"""When the first round of every fixture is played."""
RESTARTED_MS = STOPPED_MS + 3_600_000


def settings_of(config, scratch):
    path = scratch / "config.yaml"
    path.write_text(json.dumps({"table": {"timezone": "UTC"}} | config))
    return load_settings(str(path))


def build(fixture, data):
    """Write the folder as the release left it."""
    shared = (FOLDERS / "first_round.sql").read_text().splitlines()[1:]
    script = [
        fixture["header"],
        "PRAGMA synchronous = OFF;",
        (FOLDERS / "schema.sql").read_text(),
        *shared[: fixture["shared_records"]],
        fixture["journal"],
    ]
    data.mkdir(mode=0o700)
    with closing(sqlite3.connect(data / "journal.db")) as db:
        db.executescript("\n".join(script))
    if fixture["last_published"] is not None:
        (data / "journal.witness").write_text(f"{1:10} {fixture['last_published']:19}\n")


@contextmanager
def restarted(fixture, stored, scratch):
    """A table that starts on a copy of the stored folder, with the chips already on its felt."""
    data = scratch / "restarted"
    settings = settings_of(fixture["config"], scratch)
    with VirtualRig(settings, data, seed=2, wall_ms=RESTARTED_MS, sync=False) as rig:
        rig.fault("power_off")
        shutil.rmtree(data)
        shutil.copytree(stored, data)
        for place in fixture["felt"]:
            seat, spot = place.split()
            rig.place(int(seat), spot)
        rig.key(fixture["key_on"])
        rig.heal("power_off")
        yield rig


def studtable(*arguments):
    result = CliRunner().invoke(main, [str(each) for each in arguments], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def history(data):
    return [
        json.loads(line) for line in studtable("history", "--json", "--data", data).splitlines()
    ]
