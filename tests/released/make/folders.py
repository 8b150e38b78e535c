"""Stopping a release's table in each case, and writing down what it left and how it went on."""

import shutil
import sqlite3
from contextlib import ExitStack, chdir, closing
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import yaml

from hw_sim.rig import VirtualRig
from tests.released import folder, internals
from tests.released.make.cases_0_1_0 import Case
from tests.released.rounds import FIRST, LAST

PRAGMAS = ["page_size", "application_id", "user_version", "journal_mode"]


def dump(data):
    """A journal's pragmas, schema, records and state, each as lines of SQL."""
    with TemporaryDirectory() as scratch:  # opening the journal itself would empty its log
        for path in data.glob("journal.db*"):
            if path.is_file():
                shutil.copy(path, scratch)
        with closing(sqlite3.connect(Path(scratch, "journal.db"))) as db:
            header = [f"PRAGMA {n} = {db.execute(f'PRAGMA {n}').fetchone()[0]};" for n in PRAGMAS]
            schema = [f"{sql};" for (sql,) in db.execute("SELECT sql FROM sqlite_schema")]
            rows = list(db.iterdump())
    records, state = (
        [row for row in rows if row.startswith(f'INSERT INTO "{table}"')]
        for table in ("records", "state")
    )
    return header, schema, records, state


def freeze_folder(data, journal_format, shared=()):
    """All that `folder.build` needs to write the folder again."""
    header, _, records, state = dump(data)
    common = len(shared) if records[: len(shared)] == shared else 0
    of_sqlite = ("journal.db", "journal.db-wal", "journal.db-shm")
    others = [path for path in sorted(data.iterdir()) if path.name not in of_sqlite]
    files = {path.name: path.read_text() for path in others if path.is_file()}
    if "journal.db.mirror" in files:
        files["journal.db.mirror"] = folder.MIRRORS_PATH
    kept = {
        path.name: freeze_folder(path, journal_format, shared) for path in others if path.is_dir()
    }
    return ({"kept": kept} if kept else {}) | {
        "files": files,
        "format": journal_format,
        "header": " ".join(header),
        "bytes": (data / "journal.db").stat().st_size,
        "has_log": any(path.stat().st_size for path in data.glob("journal.db-wal")),
        "shared_records": common,
        "journal": "\n".join([*records[common:], *state, ""]),
    }


def freeze_mirror(mirror):
    files = [path for path in sorted(mirror.rglob("*")) if path.is_file()]
    return {"mirror": {str(path.relative_to(mirror)): path.read_text() for path in files}}


def felt_of(table):
    return {
        "felt": [f"{seat} {spot}" for seat, spot in sorted(table.covered)],
        "key_on": table.key_on,
    }


def notes_of(dealer):
    return {"orders": dealer.orders, "questioned": dealer.questioned, "put_back": dealer.put_back}


def open_table(release, case, scratch, stack):
    config = case.config or {}
    if case.begins:
        older = folder.load(folder.FOLDERS / f"{case.begins}.yaml")
        folder.build(older, scratch / "older")
        soon_ms = folder.STOPPED_MS + 30_000
        return stack.enter_context(folder.restarted(older, scratch / "older", scratch, soon_ms))
    (scratch / folder.MIRROR).mkdir()
    if case.live:
        stack.enter_context(internals.live_records())
        (scratch / folder.MIRROR / "studtable-live").mkdir()  # as it is on no disk of its own
    first = config if config.keys() & {"link", "records"} else {}
    settings, data = folder.settings_of(first, scratch), scratch / "played"
    table = VirtualRig(settings, data, seed=1, wall_ms=folder.STOPPED_MS, sync=False)
    stack.enter_context(table)
    if "link" not in config:
        release.Dealer(table).follow(FIRST.whole)
    if config != first:
        table.restart(folder.settings_of(config, scratch))
    return table


def play_until_stopped(release, case, scratch):
    """Returns the dealer, the folder that is left, and the table's last state and display."""
    with ExitStack() as stack:
        table = open_table(release, case, scratch, stack)
        dealer, data = release.Dealer(table), table.data
        dealer.config = case.config or {}
        dealer.follow(case.before)
        seen = {"state": table.state, "alarms": table.alarms, "lcd": table.lcd.splitlines()}
        if case.stop == "backup":
            data = scratch / "backup"
            data.mkdir()
            folder.studtable("backup", data / "journal.db", "--data", table.data)
        if case.stop != "cleanly":
            table.fault("power_off")
    return dealer, data, seen


def make_fixture(release, case, shared, scratch):
    before, data, seen = play_until_stopped(release, case, scratch)
    stored = freeze_mirror(scratch / folder.MIRROR) if "records" in before.config else {}
    if case.stop == "mirror":
        data = scratch / "restored"
        folder.studtable("restore", scratch / folder.MIRROR, "--data", data)
    else:
        stored |= freeze_folder(data, release.JOURNAL_FORMAT, shared)
    (scratch / "again").mkdir()
    folder.build(stored, scratch / "again/rebuilt")
    assert dump(scratch / "again/rebuilt")[2:] == dump(data)[2:]

    earlier = folder.history(data)
    fixture = {
        "stopped": {"how": case.stop, **seen},
        "config": before.config,
        **({"live": True} if case.live else {}),
        **felt_of(before.rig),
        "orders_before": before.orders,
        "put_back_before": before.put_back,
        **release.stored_facts(data, earlier),
    }
    with folder.restarted(fixture, data, scratch) as table:
        fixture |= release.resumed_facts(table.view)
        dealer = release.Dealer(table)
        dealer.follow(case.finish)
        release.Dealer(table).follow(["clear", *LAST.whole])
    later = folder.history(table.data)
    return (
        fixture
        | {"finish": [step.strip() for step in case.finish]}
        | notes_of(dealer)
        | release.finished_facts(table.data, later, stored)
        | histories(earlier, later)
        | stored
    )


def histories(earlier, later, unsure=("at",)):
    """A new round goes without its `unsure` keys. When it is dealt depends on the presses."""
    later = [
        played if at < len(earlier) else {k: v for k, v in played.items() if k not in unsure}
        for at, played in enumerate(later)
    ]
    # YAML writes a round only once if both lists hold the same object.
    later = [next((old for old in earlier if old == each), each) for each in later]
    return {"history_before": earlier, "history": later}


def write_yaml(path, content):
    class Dumper(yaml.SafeDumper):
        def represent_str(self, text):
            return self.represent_scalar("tag:yaml.org,2002:str", text, "|" * ("\n" in text))

    Dumper.add_representer(str, Dumper.represent_str)
    style = {"default_flow_style": None, "width": 200, "sort_keys": False, "allow_unicode": True}
    path.write_text(yaml.dump(content, Dumper=Dumper, **style))


def make(release):
    target = folder.HERE / f"journal_{release.JOURNAL_FORMAT}"
    with TemporaryDirectory() as scratch:
        nothing = Case([], [], stop="power_cut")
        _, data, _ = play_until_stopped(release, nothing, Path(scratch))
        _, schema, shared, _ = dump(data)
    for name, about, lines in (
        ("schema", f"The tables of journal format {release.JOURNAL_FORMAT}.", schema),
        ("first_round", "The records with which most fixtures begin, one to a line.", shared),
    ):
        (target / f"{name}.sql").write_text("\n".join([f"-- {about}", *lines, ""]))
    for name, case in release.CASES.items():
        release.begin_case(case)
        # Records name the journal's path and the witness names its process, so both are fixed.
        with TemporaryDirectory() as scratch, chdir(scratch), patch("os.getpid", lambda: 1):
            fixture = make_fixture(release, case, shared, Path())
        kinds = (fixture["stopped"]["state"], "linked", "backup", "mirror")
        assert name.split("-")[0] in kinds, (name, fixture["stopped"])
        write_yaml(target / f"{name}.yaml", fixture)
