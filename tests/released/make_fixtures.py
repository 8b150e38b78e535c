"""Freeze what release 36b9af0 stores, pays, answers and offers, by running the release itself.

From the project's root, with the release's dependencies installed:

    git worktree add ../release 36b9af0
    .venv/bin/python -m tests.released.make_fixtures ../release

It writes the same bytes every time. Run it only to add a case: if today's code disagrees with a
fixture, the fixture is right.
"""

import inspect
import itertools
import json
import pkgutil
import shutil
import sqlite3
import subprocess
import sys
from contextlib import chdir, closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import get_args

import yaml

RELEASE = Path(sys.argv[1]).resolve()
sys.path.insert(0, str(RELEASE))
sys.dont_write_bytecode = True

# ruff: noqa: E402
import controller
from controller.table import actions, claims, events
from hw_sim import rig
from tests.released import cases, folder
from tests.released.dealer import Dealer, api_state
from tests.released.names import parameters

POKER = ["Category", "category", "evaluate", "hand_name", "parse_hand", "qualifies"]
PRAGMAS = ["page_size", "application_id", "user_version", "journal_mode"]


class ReleasedPool:
    """Stands in for the shared pool, through the release's own events."""

    def __init__(self, table):
        self.table = table

    def up(self):
        self._send(events.PoolSeen(5 * 10**12, 0))

    def down(self):
        self._send(events.PoolLost("unplugged"))

    def answer(self, seat, cents):
        claim = self.table.runtime.outbox[-1]
        self._send(events.PoolAnswered(claims.Answer(claim.key, claim, {seat: cents}, 10**12)))

    def _send(self, event):
        self.table.runtime.submit(event)
        self.table.wait(10)


def dump(data):
    """A journal's pragmas, schema, records and state, each as lines of SQL."""
    with closing(sqlite3.connect(data / "journal.db")) as db:
        header = [f"PRAGMA {n} = {db.execute(f'PRAGMA {n}').fetchone()[0]};" for n in PRAGMAS]
        schema = [f"{sql};" for (sql,) in db.execute("SELECT sql FROM sqlite_schema")]
        rows = list(db.iterdump())
    records, state = (
        [row for row in rows if row.startswith(f'INSERT INTO "{table}"')]
        for table in ("records", "state")
    )
    return header, schema, records, state


def play_until_stopped(case, scratch):
    """Returns the dealer, the folder that is left, and the table's last state and display."""
    data, config = scratch / "played", case.config or {}
    linked = "link" in config
    first = folder.settings_of(config if linked else {}, scratch)
    with rig.VirtualRig(first, data, seed=1, wall_ms=folder.STOPPED_MS, sync=False) as table:
        if not linked:
            Dealer(table).follow(cases.FIRST.whole)
            if config:
                table.restart(folder.settings_of(config, scratch))
        dealer = Dealer(table, ReleasedPool(table))
        dealer.follow(case.before)
        seen = {"state": table.state, "alarms": table.alarms, "lcd": table.lcd.splitlines()}
        if case.stop == "backup":
            data = scratch / "backup"
            data.mkdir()
            folder.studtable("backup", data / "journal.db", "--data", table.data)
        if case.stop != "cleanly":
            table.fault("power_off")
    return dealer, data, seen


def make_fixture(case, shared, scratch):
    before, data, seen = play_until_stopped(case, scratch)
    header, _, records, state = dump(data)
    common = len(shared) if records[: len(shared)] == shared else 0
    mark = data / "journal.witness"
    fixture = {
        "stopped": {"how": case.stop, **seen},
        "config": case.config or {},
        "felt": [f"{seat} {spot}" for seat, spot in sorted(before.rig.covered)],
        "key_on": before.rig.key_on,
        "orders_before": before.orders,
        "put_back_before": before.put_back,
        "finish": [step.strip() for step in case.finish],
    }
    stored = {
        "last_published": int(mark.read_text().split()[1]) if mark.exists() else None,
        "header": " ".join(header),
        "shared_records": common,
        "journal": "\n".join([*records[common:], *state, ""]),
    }
    rebuilt = scratch / "rebuilt"
    folder.build(stored, rebuilt)
    assert dump(rebuilt) == dump(data)

    with folder.restarted(fixture, data, scratch) as table:
        dealer = Dealer(table, ReleasedPool(table))
        dealer.follow(case.finish)
        paid = {
            "orders": dealer.orders,
            "questioned": sorted(dealer.questioned),
            "put_back": dealer.put_back,
        }
        Dealer(table, dealer.pool).follow(["clear", *cases.LAST.whole])
    earlier, history = folder.history(data), folder.history(table.data)
    # YAML writes a round only once if both lists hold the same object.
    history = [next((old for old in earlier if old == each), each) for each in history]
    return fixture | paid | {"history_before": earlier, "history": history} | stored


def make_folders():
    with TemporaryDirectory() as scratch:
        _, data, _ = play_until_stopped(cases.Case([], [], stop="power_cut"), Path(scratch))
        _, schema, shared, _ = dump(data)
    for name, about, lines in (
        ("schema", "The tables of journal format 1.", schema),
        ("first_round", "The records with which most fixtures begin, one to a line.", shared),
    ):
        (folder.FOLDERS / f"{name}.sql").write_text("\n".join([f"-- {about}", *lines, ""]))
    for name, case in cases.CASES.items():
        # The rig does not seed a linked table's ids.
        rig.cabinet.random_id = (f"{number:024x}" for number in itertools.count(1)).__next__
        # A storage fault's record names the journal, so its path must be the same on any machine.
        with TemporaryDirectory() as scratch, chdir(scratch):
            fixture = make_fixture(case, shared, Path())
        assert name.split("-")[0] in (fixture["stopped"]["state"], "linked", "backup"), name
        write_yaml(folder.FOLDERS / f"{name}.yaml", fixture)


def make_api_states():
    states = {}
    with TemporaryDirectory() as scratch:
        settings = folder.settings_of(cases.API_CONFIG, Path(scratch))
        with rig.VirtualRig(settings, Path(scratch, "data"), sync=False) as table:
            for name, steps in cases.API_STEPS.items():
                Dealer(table).follow(steps)
                states[name] = json.loads(json.dumps(api_state(table)))
                assert name.startswith(table.state), name
    lines = ",\n".join(f"{json.dumps(name)}: {json.dumps(state)}" for name, state in states.items())
    (folder.HERE / "api_states.json").write_text(f"{{\n{lines}\n}}\n")


def make_names():
    kinds = get_args(actions.Action)
    names = [
        *(f"controller.poker:{name}" for name in POKER),
        "controller.settings.load:load_settings",
        *(f"controller.table.actions:{name}" for name in ("Action", "MAX_TEXT")),
        *(f"controller.table.actions:{kind.__name__}" for kind in kinds),
        *(f"hw_sim.rig:{name}" for name in rig.__all__),
        *(f"hw_sim.rig:Rig.{name}" for name in dir(rig.Rig) if not name.startswith("_")),
    ]
    signatures = {}
    for name in names:
        found = pkgutil.resolve_name(name)
        called = inspect.isfunction(found) or found in (*kinds, rig.VirtualRig, rig.RealtimeRig)
        signatures[name] = parameters(found) if called else None
    tags = {kind.__struct_config__.tag: kind.__name__ for kind in kinds}
    write_yaml(folder.HERE / "names.yaml", {"parameters": signatures, "action_tags": tags})


def write_yaml(path, content):
    class Dumper(yaml.SafeDumper):
        def represent_str(self, text):
            return self.represent_scalar("tag:yaml.org,2002:str", text, "|" * ("\n" in text))

    Dumper.add_representer(str, Dumper.represent_str)
    path.write_text(
        yaml.dump(content, Dumper=Dumper, default_flow_style=None, width=200, sort_keys=False)
    )


def main():
    commit = subprocess.check_output(["git", "-C", RELEASE, "rev-parse", "HEAD"], text=True)
    if not commit.startswith("36b9af0") or RELEASE not in Path(controller.__file__).parents:
        sys.exit(f"{RELEASE} is not a checkout of release 36b9af0, or its code was not imported.")
    rig.service.Service.start_link = lambda *_: None
    shutil.copytree(RELEASE / "hw_sim/scenarios", folder.HERE / "scenarios", dirs_exist_ok=True)
    make_folders()
    make_api_states()
    make_names()


if __name__ == "__main__":
    main()
