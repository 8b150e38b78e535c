"""The `studtable` fixture. Every run of pytest imports this, so the rest waits for a test."""

from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from hw_sim.bench.table import BenchTable

_TABLES = pytest.StashKey["list[BenchTable]"]()


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line(
        "markers",
        "studtable(config, meter, start, seed): how the studtable fixture's table opens.",
    )


@pytest.fixture
def open_studtable(
    request: pytest.FixtureRequest, tmp_path_factory: pytest.TempPathFactory
) -> Iterator[Callable[..., "BenchTable"]]:
    """Opens simulated tables from the marker's keywords, and closes them after the test."""
    from hw_sim.bench.table import BenchTable

    tables = request.node.stash.setdefault(_TABLES, [])
    where = request.path, (request.node.location[1] or 0) + 1
    with ExitStack() as stack:

        def open_table(**keys: object) -> BenchTable:
            table = BenchTable.open(keys, tmp_path_factory.mktemp("studtable"), where)
            stack.callback(table.rig.close)
            tables.append(table)
            return table

        yield open_table
    tables.clear()


@pytest.fixture
def studtable(
    request: pytest.FixtureRequest, open_studtable: Callable[..., "BenchTable"]
) -> "BenchTable":
    """A simulated table with every scenario step as a method."""
    keys: dict[str, object] = {}
    for marker in request.node.iter_markers("studtable"):
        if marker.args:
            pytest.fail("the studtable marker takes keywords; write config=...", pytrace=False)
        keys = {**marker.kwargs, **keys}
    return open_studtable(**keys)


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport(item: pytest.Item) -> Generator[None, Any, None]:
    report = (yield).get_result()
    if report.failed:
        for table in item.stash.get(_TABLES, []):
            report.sections.append(("studtable timeline", table.timeline()))
