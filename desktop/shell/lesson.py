"""A folder's questions as the tasks of a worksheet, each in the words of its own panel."""

from collections.abc import Sequence
from time import monotonic

from PySide6.QtCore import QEventLoop, Qt
from PySide6.QtWidgets import QProgressDialog, QWidget

from desktop.panels.catalogue import opening_question, panel_class
from desktop.state.desk import Desk
from desktop.state.saved import Saved
from desktop.state.timers import countdown
from desktop.text.asked import Task
from desktop.text.wording import tr
from desktop.widgets.library import name_of

PATIENCE_SECONDS = 10
"""After this a simulation's estimate so far is taken."""
LOOK_EVERY_MS = 15


def lesson_tasks(parent: QWidget, user: Desk, questions: Sequence[Saved]) -> list[Task]:
    """They are answered on a desk of their own, so that the user's questions stay as they are. Cancel gives none."""
    progress = QProgressDialog(tr("Working…"), tr("Cancel"), 0, len(questions), parent.window())  # Pages come and go.
    progress.setWindowModality(Qt.WindowModality.WindowModal)
    progress.setMinimumDuration(0)
    desk, tasks, left_out = Desk(opening_question, progress), [], []
    for done, saved in enumerate(questions):
        progress.setValue(done)
        found = _tasks(desk, saved, progress) if saved.can_open and not progress.wasCanceled() else []
        tasks += found
        left_out += [] if found else [name_of(saved)]
    cancelled = progress.wasCanceled()
    progress.close()
    progress.deleteLater()
    if left_out and not cancelled:
        user.tell_failure(tr("These have no answer, and are left out: {names}.", names=", ".join(left_out[:10])))
    return [] if cancelled else tasks


def _tasks(desk: Desk, saved: Saved, progress: QProgressDialog) -> list[Task]:
    desk.put(saved.question)
    panel, loop = panel_class(saved.topic)(desk), QEventLoop()
    pause, deadline = countdown(loop, LOOK_EVERY_MS, loop.quit), monotonic() + PATIENCE_SECONDS
    while panel.inquiry.busy and monotonic() < deadline and not progress.wasCanceled():
        pause.start()
        loop.exec()
    panel.stop()
    tasks = panel.tasks(saved) if panel.answer else []
    panel.deleteLater()
    return tasks
