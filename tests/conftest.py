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
