"""The simulated table in a browser. None of it is loaded by a live table."""

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hw_sim.rig import Rig
    from hw_sim.virtual_table.table import VirtualTable


def start_virtual_table(
    rig: "Rig", data: Path, port: int, *, autoplay: bool, scripted: bool = False
) -> "VirtualTable":
    """Serve the rig's screens and the virtual table, or raise StudtableError.

    With `autoplay`, simulated people play until a visitor takes over. If it is `scripted`, a
    scenario is working the rig.
    """
    from hw_sim.virtual_table.table import VirtualTable  # late: the server imports this package

    return VirtualTable(rig, data, port, autoplay=autoplay, scripted=scripted)
