from contextlib import ExitStack, closing

import pytest

from hw_sim.postgres import MISSING, find_programs, scratch_server, sql
from hw_sim.proxy import Proxy
from hw_sim.rig import VirtualRig
from tests.link.floor import Floor
from tests.needs import require


@pytest.fixture(scope="session")
def server():
    programs = find_programs()
    require(programs is not None, MISSING)
    # These tests kill the server and never the machine, so the kernel's cache is as good as a disk.
    with scratch_server(programs, fsync="off") as running:
        yield running


@pytest.fixture
def bare_floor(server, tmp_path, monkeypatch):
    """A floor whose database is empty. Emptying one is much quicker than making another."""
    monkeypatch.delenv("PGPASSWORD", raising=False)
    server.start()
    url = server.url("postgres")
    sql(
        url,
        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
        " WHERE application_name = 'studtable';"
        " DROP SCHEMA IF EXISTS studtable CASCADE; ALTER DATABASE postgres RESET ALL",
    )
    with closing(Floor(url, tmp_path)) as floor:
        yield floor


@pytest.fixture
def floor(bare_floor):
    bare_floor.open_pool()
    return bare_floor


@pytest.fixture
def bench_floor(bare_floor):
    bare_floor.open_pool(simulated=True)
    return bare_floor


@pytest.fixture
def proxy(server):
    with closing(Proxy(server.port)) as relay:
        yield relay


@pytest.fixture
def quick_retries(monkeypatch):
    monkeypatch.setattr("controller.link.session.HEARTBEAT_S", 0.1)
    monkeypatch.setattr("controller.link.worker.SLOWEST_RETRY_S", 0.1)
    monkeypatch.setattr("controller.journal.copies.copier.RETRY_S", 0.05)


@pytest.fixture
def short_silence(monkeypatch):
    """Have the server give up on a silent table sooner, to save waiting."""
    monkeypatch.setattr("controller.link.members.SILENCE_S", 2.0)
    monkeypatch.setattr("controller.link.session.HEARTBEAT_S", 0.1)


@pytest.fixture
def start(floor, proxy):
    """Starts a table on its own folder. T1 reaches the server through the proxy."""
    with ExitStack() as tables:

        def start(name="T1", settings=None, meter=None):
            url = proxy.route(floor.url) if name == "T1" else floor.url
            settings = settings or floor.settings(name, url=url)
            rig = VirtualRig(settings, floor.folder / name, meter=meter, sync=False)
            return tables.enter_context(rig)

        yield start
