"""The pit's view of a shared jackpot, against a real PostgreSQL."""

from contextlib import closing

from controller.settings.load import load_settings
from hw_sim.postgres import MISSING, find_programs, scratch_server
from tests.link.floor import Floor
from tests.needs import require
from tests.process.live_table import wait_until
from tests.web.deals import TWO_PAIR, play
from tests.web.hosted import Hosted


def test_the_pit_sees_the_pool_and_the_sign_has_no_meter_without_it(tmp_path, stack):
    programs = find_programs()
    require(programs is not None, MISSING)
    server = stack.enter_context(scratch_server(programs, fsync="off"))
    server.start()
    floor = stack.enter_context(closing(Floor(server.url("postgres"), tmp_path)))
    floor.open_pool(simulated=True)
    web = stack.enter_context(closing(Hosted(load_settings(str(floor.config())), tmp_path / "t")))
    play(web.rig, TWO_PAIR)
    pool = web.get("/api/pool").json
    assert (pool["meter"], pool["reconciled"]) == ("10000.35", True)
    assert [table["table"] for table in pool["tables"]] == ["T1"]

    server.kill()
    wait_until(lambda: web.rig.wait(100) or web.rig.view.link == "down", lambda: web.rig.view.link)
    assert web.get("/api/state").json["meter"] is None
    assert web.get("/api/pool").refusal == (503, "no_server")
    assert web.get("/healthz").json["status"] == "degraded"
