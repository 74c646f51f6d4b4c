"""The only place in the window that touches a thread."""

import os
import sys
import threading
from contextlib import suppress
from functools import partial
from traceback import clear_frames
from typing import ClassVar

from PySide6.QtCore import QDeadlineTimer, QThread, Signal

from calc import Question
from calc.answer import Answer
from calc.progress import Progress, watched
from calc.topics import solve

NICENESS = 10

Report = Progress | Answer | Exception


class _Dropped(Exception):
    """Ends the work on a question that is no longer wanted."""


class Worker(QThread):
    """Solves the latest question, dropping any before it. The thread ends when there is nothing left to do."""

    reported = Signal()

    # Qt aborts the process if a running thread loses its last reference.
    running: ClassVar[set["Worker"]] = set()

    def __init__(self) -> None:
        super().__init__()
        self._lock = threading.Lock()
        self._request = 0
        self._waiting: Question | None = None
        self._report: Report | None = None
        self._active = False
        self.finished.connect(self._retire)

    def ask(self, question: Question | None) -> None:
        with self._lock:
            self._request += 1
            self._waiting, self._report = question, None
            if self._active or question is None:
                return
            self._active = True
        self.wait()  # The last run may be on its way out.
        Worker.running.add(self)
        self.start()

    def cancel(self) -> None:
        self.ask(None)

    def take_report(self, progress_too: bool) -> Report | None:
        """The newest report on the latest question. A busy window skips the ones between."""
        with self._lock:
            if isinstance(self._report, Progress) and not progress_too:
                return None
            report, self._report = self._report, None
        return report

    @classmethod
    def stop_all(cls, patience_ms: int = -1) -> bool:
        """Whether every thread ended in time. A negative patience has no end."""
        for worker in cls.running:
            worker.cancel()
        deadline = QDeadlineTimer(patience_ms)
        cls.running -= {worker for worker in cls.running if worker.wait(deadline)}
        return not cls.running

    def run(self) -> None:
        if sys.platform == "linux":  # Only there is it this thread's own, and handed on to the engine's threads.
            os.nice(NICENESS)
        while True:
            with self._lock:
                request, question, self._waiting = self._request, self._waiting, None
                if question is None:
                    self._active = False
                    return
            self._solve(request, question)

    def _solve(self, request: int, question: Question) -> None:
        post = partial(self._post, request)
        with suppress(_Dropped), watched(post):
            try:
                post(solve(question))
            except Exception as error:
                clear_frames(error.__traceback__)  # They hold all that the work had in hand.
                post(error)

    def _post(self, request: int, report: Report) -> None:
        with self._lock:
            if request != self._request:
                raise _Dropped
            self._report = report
        self.reported.emit()

    def _retire(self) -> None:
        if not self._active:
            self.wait()
            Worker.running.discard(self)
