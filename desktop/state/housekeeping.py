"""Collects garbage on the window's thread, and hands freed memory back to the system."""

import ctypes
import gc
import platform

from PySide6.QtCore import QTimer

from desktop.state.desk import Desk
from desktop.state.timers import countdown

COLLECT_MS = 1000
REST_MS = 2000
DUE, OVERDUE = 5, 120
"""How many collections of young garbage may go by without a full one."""
M_ARENA_MAX = -8

_glibc = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def share_one_heap() -> None:
    """Before any thread starts, Qt's own too. Else each gets a heap whose free end `malloc_trim` leaves."""
    if _glibc:
        _glibc.mallopt(M_ARENA_MAX, 1)


def keep_house(desk: Desk) -> None:
    """Left to itself, the collector would destroy widgets on whichever thread happens to trigger it.

    A full collection would be felt between two keys, so it waits for a rest or for a change of page.
    """
    gc.disable()
    timer = QTimer(desk)
    timer.timeout.connect(lambda: _collect_what_is_due(OVERDUE))
    timer.start(COLLECT_MS)
    desk.shown.connect(lambda: _collect_what_is_due(DUE))
    rest = countdown(desk, REST_MS, _collect_all)
    desk.shown.connect(rest.start)
    desk.work_changed.connect(rest.start)


def _collect_what_is_due(patience: int) -> None:
    new_objects, _, young_collections = gc.get_count()
    if young_collections > patience:
        _collect_all()
    elif new_objects > gc.get_threshold()[0]:
        gc.collect(1)


def _collect_all() -> None:
    gc.collect()
    if _glibc:
        _glibc.malloc_trim(0)
