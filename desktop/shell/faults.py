"""An unexpected error gets a dialog, and the window lives on."""

import sys
import traceback
from types import TracebackType

from PySide6.QtWidgets import QWidget

from desktop.shell.dialogs import ErrorDialog
from desktop.timers import countdown


def report_faults(window: QWidget) -> None:
    seen: list[str] = []

    def show_latest() -> None:
        if not window.findChild(ErrorDialog):
            ErrorDialog(window, seen[-1]).show()

    # Shown from the event loop, and once for each fault: one in a paint handler would else come back for ever.
    timer = countdown(window, 0, show_latest)

    def report(kind: type[BaseException], error: BaseException, stack: TracebackType | None) -> None:
        trace = "".join(traceback.format_exception(kind, error, stack))
        if trace not in seen:
            seen.append(trace)
            timer.start()

    sys.excepthook = report
