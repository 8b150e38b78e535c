import pytest
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# Hypothesis also draws on the literals of whichever modules are loaded, so the examples would
# depend on which tests a worker had run before. It has no setting for this.
assert callable(providers._get_local_constants)
providers._get_local_constants = lambda: providers._local_constants

SLOW = (
    "tests/cli/test_floor_demo.py",
    "tests/hw_sim/soak/",
    "tests/journal/test_failures.py",
    "tests/link/",
    "tests/process/",
    "tests/released/test_pool.py",
    "tests/systemd/",
    "tests/table/test_recovery.py::test_a_power_cut_after_any_step",
    "tests/table/test_transitions.py::test_deleting_any_row",
    "tests/web/",
)


def pytest_collection_modifyitems(items):
    for item in items:
        if item.nodeid.startswith(SLOW):
            item.add_marker(pytest.mark.slow)
