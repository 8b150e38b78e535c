"""Building a data folder and a mirror from a fixture, and starting a table on them."""

import json
import shutil
import sqlite3
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path

import yaml
from click.testing import CliRunner

from controller.cli import main
from controller.settings.load import load_settings
from hw_sim.rig import VirtualRig
from tests.released import internals

HERE = Path(__file__).parent
FOLDERS = HERE / "journal_1"
STOPPED_MS = 1_782_932_400_000
"""When the first round of every fixture is played."""
RESTARTED_MS = STOPPED_MS + 90_000
"""Soon enough that no entered amount could be thought stale."""
MIRROR = "mirror"
"""A fixture's mirror is beside its config and its data folder."""
MIRRORS_PATH = "<the mirror's path>"


def load(path):
    return yaml.load(path.read_text(), yaml.CSafeLoader)


def config_of(config, scratch, name="config"):
    path = scratch / f"{name}.yaml"
    path.write_text(json.dumps(config | {"table": {"timezone": "UTC"} | config.get("table", {})}))
    return path


def settings_of(config, scratch):
    return load_settings(str(config_of(config, scratch)))


def build(fixture, data):
    """Write the folder as the release left it. If only its mirror was left, restore that."""
    mirror = data.parent / MIRROR
    _write_files(mirror, fixture.get("mirror", {}))
    if "journal" not in fixture:
        studtable("restore", mirror, "--data", data)
        return
    data.mkdir(mode=0o700)
    _write_journal(fixture, data)
    files = fixture["files"].items()
    _write_files(data, {name: text.replace(MIRRORS_PATH, str(mirror)) for name, text in files})
    for name, kept in fixture.get("kept", {}).items():
        build(kept, data / name)


def _write_files(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        (folder / name).touch(mode=0o600)
        (folder / name).write_text(text)


def _write_journal(fixture, data):
    """After a power cut the rows are in SQLite's log, which closing the database would empty."""
    shared = HERE / f"journal_{fixture['format']}"
    first_round = (shared / "first_round.sql").read_text().splitlines()[1:]
    rows = [*first_round[: fixture["shared_records"]], fixture["journal"]]
    draft = data / "draft"
    draft.mkdir()
    with closing(sqlite3.connect(draft / "journal.db")) as db:
        db.executescript(f"{fixture['header']} PRAGMA synchronous = OFF;")
        db.executescript((shared / "schema.sql").read_text())
        # The witness knows how large the file has been.
        db.executescript(
            f"CREATE TABLE padding AS SELECT zeroblob({fixture['bytes']}); DROP TABLE padding;"
            "PRAGMA wal_checkpoint(TRUNCATE);"
        )
        db.executescript("\n".join(rows))
        if fixture["has_log"]:
            shutil.copytree(draft, data, dirs_exist_ok=True)
    if not fixture["has_log"]:
        shutil.copy(draft / "journal.db", data)
    shutil.rmtree(draft)


@contextmanager
def restarted(fixture, stored, scratch, wall_ms=RESTARTED_MS):
    """A table that starts on a copy of the stored folder, with the chips already on its felt."""
    data, config = scratch / f"{stored.name}-restarted", fixture["config"]
    # A rig starts at once on an empty folder, which must reach no mirror or server.
    alone = settings_of({k: v for k, v in config.items() if k not in ("records", "link")}, scratch)
    with (
        internals.live_records() if fixture.get("live") else nullcontext(),
        VirtualRig(alone, data, seed=2, wall_ms=wall_ms, sync=False) as rig,
    ):
        rig.fault("power_off")
        shutil.rmtree(data)
        shutil.copytree(stored, data)
        for place in fixture["felt"]:
            seat, spot = place.split()
            rig.place(int(seat), spot)
        rig.key(fixture["key_on"])
        rig.restart(settings_of(config, scratch))
        yield rig


def run(*arguments):
    return CliRunner().invoke(main, [str(each) for each in arguments], catch_exceptions=False)


def studtable(*arguments):
    result = run(*arguments)
    assert result.exit_code == 0, result.output
    return result.stdout


def history(data):
    return [
        json.loads(line) for line in studtable("history", "--json", "--data", data).splitlines()
    ]
