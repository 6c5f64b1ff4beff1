import os

from hypothesis import HealthCheck, settings

# This run has read its options. A student's `pytest graders`, run by a test, must not get them.
os.environ.pop("PYTEST_ADDOPTS", None)

settings.register_profile(
    "steep", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("steep")
