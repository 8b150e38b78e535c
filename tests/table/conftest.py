from contextlib import ExitStack

import pytest

from hw_sim.rig import VirtualRig
from tests.table.playing import settings_from


@pytest.fixture
def open_table(tmp_path):
    """Makes a table from a config's text, each with its own records."""
    with ExitStack() as stack:
        tables = []

        def open_(config="", **options):
            data = tmp_path / f"table-{len(tables)}"
            rig = VirtualRig(settings_from(config, tmp_path), data, sync=False, **options)
            tables.append(stack.enter_context(rig))
            return rig

        yield open_


@pytest.fixture
def table(open_table):
    return open_table()
