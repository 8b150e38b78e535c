"""A floor for tests: four tables on virtual clocks, each with its site, on a real PostgreSQL."""

from contextlib import ExitStack, closing, contextmanager
from typing import NamedTuple

from msgspec import structs

from controller.table.actions import ChangeDealer
from controller.web.connection_limiter import ConnectionLimits
from controller.web.floor_site import FloorSite
from hw_sim.demo_floor import DEALERS, FloorConfigs, set_up_floor
from hw_sim.postgres import MISSING, Server, find_programs, scratch_server
from tests.link.floor import eventually
from tests.needs import require
from tests.web.client import settings_from
from tests.web.hosted import Hosted, Served


class Casino(NamedTuple):
    server: Server
    configs: FloorConfigs
    tables: dict[str, Hosted]
    """T1 to T3 share the jackpot. T4 has its own, and only copies its records."""
    floor: Served
    """Through the read-only role, and with no token."""

    def listed(self, name, condition=bool):
        """A table's object in `/api/tables`, once it meets a condition."""

        def find():
            if name in self.tables:
                self.tables[name].rig.wait(10)  # so that it hears what its threads have to say
            reply = self.floor.get("/api/tables")
            found = reply.json if reply.status == 200 else []
            return next((each for each in found if each["table"] == name and condition(each)), None)

        return eventually(find)


@contextmanager
def open_casino(folder, config=""):
    programs = find_programs()
    require(programs is not None, MISSING)
    with ExitStack() as stack:
        server = stack.enter_context(scratch_server(programs, fsync="off"))
        configs = set_up_floor(server, settings_from(folder, config), folder)
        apart = structs.replace(configs.tables["T4"].link, share_jackpot=False)
        configs.tables["T4"] = structs.replace(configs.tables["T4"], link=apart)
        tables = {}
        for name, settings in configs.tables.items():
            tables[name] = stack.enter_context(closing(Hosted(settings, folder / name)))
            tables[name].rig.supervise(ChangeDealer(DEALERS[name]))
        floor = stack.enter_context(
            closing(Served(FloorSite(configs.reader, None, ConnectionLimits())))
        )
        yield Casino(server, configs, tables, floor)
