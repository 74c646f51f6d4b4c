import gc
import os

from hypothesis import HealthCheck, settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["QT_NO_GLIB"] = "1"  # Without a desktop, GLib's event loop serves nothing, and Qt's own is quicker.
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # As in the program. Its idle threads would spin on the other worker's core.

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=40, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_collection_finish():
    gc.freeze()  # So that no later collection of garbage goes through all the modules and tests.
    gc.set_threshold(20_000)
