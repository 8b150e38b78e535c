"""A casino set up, backed up, moved and failed over by the manual alone, over TLS."""

import json
import re
import shlex
import shutil
import subprocess
import sys
import uuid
from contextlib import ExitStack
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from click.testing import CliRunner

from controller.cli import main
from controller.settings.load import load_settings
from hw_sim.postgres import MISSING, find_programs, sql
from tests.link.floor import LinkedTable, confirmed, eventually
from tests.link.manual import ROOT, Casino
from tests.link.stand_in import claim
from tests.needs import require

pytestmark = pytest.mark.usefixtures("quick_retries")

STEP_2 = slice(1, 2)
TABLE = "etc/studtable/config.yaml"


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def casino(stack, monkeypatch):
    programs = find_programs()
    require(programs is not None, MISSING)
    require(shutil.which("openssl") is not None, "openssl is not installed")
    casino = Casino(programs, stack)
    casino.install_postgres("server")
    monkeypatch.chdir(casino.folder)
    casino.follow("Set up")
    return casino


@pytest.fixture
def switch_on(casino, stack, monkeypatch):
    """Starts the live table's link on the manual's config, with all that it knew before."""
    table = LinkedTable(load_settings(TABLE).game, uuid.uuid4().hex)

    def switch_on():
        for name, value in casino.network.items():
            monkeypatch.setenv(name, value)
        table.start(load_settings(TABLE), simulated=False)
        stack.callback(table.link.close)
        table.settle()
        return table

    return switch_on


def owner(casino, *words):
    words = ["link", *words, "--config", "owner.yaml"]
    return CliRunner().invoke(main, words, env=casino.network)


def status(casino):
    return json.loads(owner(casino, "status", "--json", "--audit").stdout)


def look_at_the_floor(casino, stack):
    unit = (ROOT / "systemd/studtable-floor.service").read_text()
    _, *words = shlex.split(re.search("ExecStart=(.*)", unit)[1].replace("/etc/", "etc/"))
    command = [sys.executable, "-m", "controller", *words]
    floor = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
    stack.callback(floor.terminate)
    assert "The floor is at" in floor.stdout.readline()
    token = (casino.folder / "floor.token").read_text().strip()
    request = Request(
        f"http://127.0.0.1:{casino.floor_port}/api/tables",
        headers={"Authorization": f"Bearer {token}", "Host": "floor.casino.lan"},
    )
    with build_opener(ProxyHandler({})).open(request, timeout=60) as reply:
        return [each["table"] for each in json.load(reply)]


def set_up_and_play(casino, switch_on):
    table, royal = switch_on(), claim(1, {1: "royal_flush"})
    assert table.send(royal, confirmed(royal)).awards == {1: 10_000_35}
    encrypted = (
        "SELECT ssl FROM pg_stat_ssl JOIN pg_stat_activity USING (pid) WHERE usename = 'table12'"
    )
    assert sql(casino.names["server"].url("postgres"), encrypted) == [(True,)]

    assert re.search(r"Simulated pool.*\nT1 ", casino.follow("A simulated pool"), re.DOTALL)
    casino.follow("Set up", page="floor")
    assert casino.started == ["studtable", "studtable-floor"]
    with ExitStack() as looking:
        assert look_at_the_floor(casino, looking) == ["T12"]
    assert "already open" in casino.follow("Set up", slice(4, 5))
    table.send(claim(bets=1))
    table.link.close()


def move_to_a_new_server(casino, switch_on):
    casino.follow("Dumps", page="pool-recovery")
    casino.names["server"].kill()
    casino.install_postgres("server")
    casino.follow("Set up", STEP_2)
    casino.follow("Restoring the server", page="pool-recovery")
    assert "T12" in status(casino)["awaited"]
    table = switch_on()
    assert table.meter == 10_000_35
    assert "not halted" in casino.follow("Repairing the pool", page="pool-recovery")
    casino.follow("After going back to a snapshot", page="pool-recovery")
    eventually(lambda: len(status(casino)["resumed"]) == 2 and table.meter)
    table.link.close()


def fail_over(casino, switch_on):
    standby = casino.install_postgres("standby")
    casino.follow("Set up", STEP_2, on="standby")
    casino.follow("A standby")
    casino.hosts = ["standby", "server"]
    # In a list, libpq takes a missing port as 5432, whatever PGPORT says.
    both = ",".join(f"{name}:{casino.names[name].port}" for name in casino.hosts)
    for config in (casino.folder / "owner.yaml", casino.folder / TABLE):
        config.write_text(config.read_text().replace("@server/", f"@{both}/"))
    synchronous = "SELECT 1 FROM pg_stat_replication WHERE sync_state = 'sync'"
    eventually(lambda: sql(casino.names["server"].url("postgres"), synchronous))
    table = switch_on()
    table.send(claim(bets=1))

    standby.kill()
    assert "synchronous standby" in owner(casino, "adopt", "--reason", "checking").stderr
    standby.start()
    eventually(lambda: sql(casino.names["server"].url("postgres"), synchronous))
    table.send(claim(bets=1))

    casino.names["server"].kill()
    eventually(lambda: "no primary server" in table.losses)
    casino.follow("Failing over to the standby", page="pool-recovery")
    table.send(claim(bets=1))
    assert (table.meter, len(status(casino)["resumed"])) == (10_001_40, 3)
    table.link.close()


def run_the_owners_commands(casino):
    config = casino.folder / "owner.yaml"
    as_set_up = config.read_text()
    config.write_text(as_set_up.replace("extends: standard", "extends: multi-level"))
    assert owner(casino, "adopt", "--reason", "a level to close").exit_code == 0
    config.write_text(as_set_up)
    assert "Closed major" in casino.follow("Changing the jackpot settings", page="pool")
    assert "The pool reconciles" in casino.follow("Status", page="pool")
    assert "The floor" in casino.follow("The floor's report", page="pool")
    assert "Released T12" in casino.follow("Replacing or renaming a table", page="pool")


def test_every_command_of_the_manual_works_as_it_is_written(casino, switch_on):
    set_up_and_play(casino, switch_on)
    move_to_a_new_server(casino, switch_on)
    fail_over(casino, switch_on)
    run_the_owners_commands(casino)
    assert {text for each in casino.blocks.values() for _, text in each} == casino.followed
