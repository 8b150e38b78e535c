"""A simulated floor: four tables on a scratch PostgreSQL, set up as a real one would be."""

import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Final, NamedTuple

from msgspec import structs

from controller.errors import StudtableError
from controller.office.pool.admin import add_reader, add_table, init_pool
from controller.settings.model import LinkSettings, RecordsSettings, Settings
from controller.table.actions import ChangeDealer
from hw_sim.rig import RealtimeRig
from hw_sim.virtual_table import start_virtual_table

if TYPE_CHECKING:
    from hw_sim.postgres import Server

DEALERS: Final = {"T1": "214", "T2": "108", "T3": "331", "T4": "275"}
"""Each table, and its dealer's badge."""


class FloorConfigs(NamedTuple):
    owner: Settings
    reader: Settings
    tables: dict[str, Settings]


def set_up_floor(server: "Server", settings: Settings, folder: Path) -> FloorConfigs:
    """Open a simulated pool for this game, with a role for each table and one for the floor."""
    url = server.new_database()
    database = url.rpartition("/")[2]
    owner = structs.replace(settings, link=LinkSettings(url, None), records=RecordsSettings())
    init_pool(owner, simulated=True)

    def logged_in(role: str) -> Settings:
        link = LinkSettings(server.url(database, role), str(folder / role))
        return structs.replace(owner, link=link)

    add_reader(owner, "floor", folder / "floor")
    tables = {}
    for name in DEALERS:
        role = f"table_{name.lower()}"
        add_table(owner, role, folder / role)
        named = structs.replace(settings.table, id=name)
        tables[name] = structs.replace(logged_in(role), table=named)
    return FloorConfigs(owner, logged_in("floor"), tables)


@contextmanager
def playing_floor(settings: Settings) -> Iterator[tuple[Settings, dict[str, str]]]:
    """The floor's own settings, and the address of each virtual table. Nothing is kept."""
    with ExitStack() as stack:
        server = _start_server(stack)
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="studtable-")))
        configs, urls = set_up_floor(server, settings, folder), {}
        for name, own in configs.tables.items():
            rig = stack.enter_context(RealtimeRig(own, folder / name, sync=False, scratch=True))
            rig.supervise(ChangeDealer(DEALERS[name]))
            table = start_virtual_table(rig, folder / name, 0, autoplay=True)
            urls[name] = stack.enter_context(closing(table)).url
        yield configs.reader, urls


def _start_server(stack: ExitStack) -> "Server":
    if find_spec("psycopg") is None:
        raise StudtableError(
            "A floor needs psycopg. Run `make floor`, or pip install '.[link]' in the project's "
            "folder."
        )
    from hw_sim.postgres import MISSING, find_programs, scratch_server

    if (programs := find_programs()) is None:
        raise StudtableError(
            f"{MISSING}. Elsewhere, see https://www.postgresql.org/download/ and put initdb on the "
            "PATH. One table needs no server: try `studtable demo`."
        )
    return stack.enter_context(scratch_server(programs, fsync="off"))
