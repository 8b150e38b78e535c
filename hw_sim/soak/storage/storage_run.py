"""A whole soak with storage faults, over one short-lived table after another."""

import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Final

from controller.errors import StudtableError
from hw_sim.bench.session import no_log
from hw_sim.soak.careless_shift import Plan, crash
from hw_sim.soak.referee.violation import ViolationError
from hw_sim.soak.run import SoakFailure, SoakOutcome, require_lone_table
from hw_sim.soak.storage.incidents import UntraceableError
from hw_sim.soak.storage.mirrored_table import MirroredTable
from hw_sim.soak.storage.storage_shift import StorageShift
from hw_sim.soak.tally import StorageTally

ROUNDS_A_TABLE: Final = 25
"""`verify`, a restore and a new copy each read the whole journal, so it is kept short."""


def soak_storage(
    plan: Plan, rounds: int, progress: Callable[[int], None] = lambda played: None
) -> SoakOutcome:
    require_lone_table(plan)
    settings = plan.settings
    if not (settings.game.jackpot.enabled and settings.shoe.fitted):
        raise StudtableError(
            "--storage-faults needs a jackpot and a reading shoe, and this config lacks one. "
            "Soak it with --faults instead."
        )
    tally, played, failure, began = StorageTally(), 0, None, time.perf_counter()
    with tempfile.TemporaryDirectory(prefix="studtable-") as folder, no_log():
        while played < rounds and not failure:
            dice = Random(f"{plan.seed} table {played}")
            site = MirroredTable(settings, Path(folder, "table"), dice.getrandbits(32))
            try:
                shift = StorageShift(site, dice, tally)
                for _ in range(min(ROUNDS_A_TABLE, rounds - played)):
                    played += 1
                    progress(played)
                    shift.play_round()
                shift.incidents.check()
            except UntraceableError:
                pass
            except Exception as error:
                violation = error if isinstance(error, ViolationError) else crash(error)
                failure, played = SoakFailure(violation, ()), played - 1
            finally:
                site.scrap()
    return SoakOutcome(played, time.perf_counter() - began, tally, failure)
