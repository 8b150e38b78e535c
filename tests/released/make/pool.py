"""Playing three tables on a release's pool, and dumping it with its roles."""

import json
import re
import subprocess
from contextlib import ExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory

from hw_sim.postgres import OWNER, find_programs, scratch_server, sql
from hw_sim.proxy import Proxy
from hw_sim.rig import VirtualRig
from tests.released import casino, folder
from tests.released.make.cases_0_1_0 import PLAIN, PRIZES, SHARE
from tests.released.make.cases_0_2_0 import BONUS, MAJOR, SHARES
from tests.released.make.folders import felt_of, freeze_folder, histories, notes_of, write_yaml
from tests.released.rounds import LAST

EVERY_BET_HITS = {"seed": 9, "meter_rate": "5%", "must_hit_by": 9.05}
"""So that the pool's draws, which nothing can seed, always come out the same."""
LEVELS = {"major": MAJOR, "mystery": EVERY_BET_HITS}
SHARED = {"jackpot": {"meter_rate": "30%", "levels": LEVELS}}
AT_FIRST = {
    "jackpot": {
        "meter_rate": "25%",
        "levels": LEVELS | {"minor": MAJOR | {"prizes": {"flush": "100%"}}},
    }
}
CONFIGS = {
    "T12": SHARED,
    "T13": SHARED,
    "T14": BONUS | {"link": {"share_jackpot": False}},
}


def dump(server, program, *options):
    """The program's output, less its headings and the random key with which it restricts psql."""
    address = f"--dbname={server.url(casino.DATABASE)}"
    text = subprocess.check_output([server.programs / program, address, *options], text=True)
    text = re.sub(r"(?m)^(--.*|\\(un)?restrict .*)\n", "", text)
    text = text.replace(" LOCALE_PROVIDER = libc", "")  # the default, and unknown to PostgreSQL 14
    return re.sub(r"\n{3,}", "\n\n", text).strip() + "\n"


def open_pool(floor):
    postgres = floor.server.url("postgres")
    sql(postgres, f"CREATE ROLE {casino.OWNER} LOGIN CREATEROLE PASSWORD '{casino.PASSWORD}'")
    options = f"OWNER {casino.OWNER} ENCODING 'UTF8' TEMPLATE template0"
    sql(postgres, f"CREATE DATABASE {casino.DATABASE} {options}")
    floor.link(AT_FIRST, "init", "--simulated")
    for name in CONFIGS:
        floor.link(AT_FIRST, "add-table", casino.role_of(name), "--password-file", floor.secret)
    floor.link(AT_FIRST, "add-reader", casino.READER, "--password-file", floor.secret)


def play(release, floor, proxy, stack):
    """T12 ends with a royal pending, and T13 with one unsent. T14 has a jackpot of its own."""

    def settings(name, config):
        config = floor.config(name, config)
        if name == "T13":
            config["link"]["url"] = proxy.route(config["link"]["url"])
        return folder.settings_of(config, floor.scratch)

    def start(name, first):
        table = VirtualRig(first, floor.scratch / name, wall_ms=folder.STOPPED_MS, sync=False)
        return release.Dealer(stack.enter_context(table))

    one = start("T12", settings("T12", AT_FIRST))
    two = start("T13", folder.settings_of(AT_FIRST | {"table": {"id": "T13"}}, floor.scratch))
    three = start("T14", settings("T14", CONFIGS["T14"]))
    three.follow(PLAIN.whole)
    two.follow(PLAIN.whole)
    two.rig.restart(settings("T13", AT_FIRST))
    two.follow(["order JoinPool", "resume"])
    one.follow(["order AdjustMeter 25000000 promotion", "resume", *SHARES.whole])

    floor.link(SHARED, "adopt", "--reason", "no minor level")
    for name, dealer in (("T12", one), ("T13", two)):
        dealer.rig.restart(settings(name, SHARED))
    floor.link(SHARED, "close-level", "minor", "--reason", "dropped")

    before_the_royal = floor.server.dump(floor.server.url(casino.DATABASE))
    one.follow(SHARE.whole)
    floor.server.restore(floor.server.url(casino.DATABASE), before_the_royal)
    casino.wait_until([one.rig, two.rig], lambda: one.rig.view.link == two.rig.view.link == "down")
    floor.bring_online(SHARED, [one.rig, two.rig])

    two.follow([*PRIZES.revealed, "order RejectPrize 2 marked main", "settle", "clear"])
    one.follow([*PLAIN.dealt, "void", "settle", "clear", *SHARE.revealed])
    two.follow(SHARE.dealt)
    casino.wait_until([two.rig], lambda: two.rig.view.copies["server"])
    proxy.cut()
    casino.wait_until([two.rig], lambda: two.rig.view.link == "down")
    two.follow([*SHARE.raises, "reveal", "settle", "clear"])
    return {"T12": one.rig, "T13": two.rig, "T14": three.rig}


def make(release):
    with (
        scratch_server(find_programs()) as server,
        TemporaryDirectory() as scratch,
        closing(Proxy(server.port)) as proxy,
    ):
        floor = casino.Floor(server, Path(scratch))
        open_pool(floor)
        with ExitStack() as stack:
            stopped = play(release, floor, proxy, stack)
        roles = dump(server, "pg_dumpall", "--roles-only").splitlines(keepends=True)
        (casino.FROZEN / "roles.sql").write_text(
            "".join(line for line in roles if f"ROLE {OWNER}" not in line)
        )
        (casino.FROZEN / "pool.sql").write_text(dump(server, "pg_dump", "--create"))
        told = {"config": SHARED, "status": floor.status(SHARED), "totals": floor.totals(SHARED)}

        tables = {
            name: {"config": CONFIGS[name], **felt_of(table)}
            | freeze_folder(table.data, release.JOURNAL_FORMAT)
            for name, table in stopped.items()
        }
        copied = {name: floor.history_of_copy(name, CONFIGS[name]) for name in tables}
        with floor.restarted(tables, SHARED) as rigs:
            dealers = {name: release.Dealer(table) for name, table in rigs.items()}
            for dealer in dealers.values():
                dealer.follow(["settle", "clear", *LAST.whole])
        for name, table in tables.items():
            earlier, later = (folder.history(each[name].data) for each in (stopped, rigs))
            # A table has the meters only as it last heard them, which depends on the threads.
            seen = histories(earlier, later, unsure=("at", "meter", "meters"))
            seen["history_of_copy"] = copied[name]
            write_yaml(casino.FROZEN / f"{name}.yaml", notes_of(dealers[name]) | seen | table)
        told["ledgers_after"] = floor.status(SHARED)["ledgers"]
        write_yaml(casino.FROZEN / "pool.yaml", json.loads(json.dumps(told)))
