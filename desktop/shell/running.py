"""The program's life, from the Qt application to the last thread."""

import gc
import os
import sys
from pathlib import Path
from typing import Any

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from calc.version import VERSION
from desktop.panels.catalogue import opening_question
from desktop.shell.faults import report_faults
from desktop.shell.look import apply_preferences
from desktop.shell.opening import linked_question, links_and_paths, open_question
from desktop.shell.qt_wording import QtWording
from desktop.shell.screenshot import take_screenshot
from desktop.shell.window import CLOSING_MS, Window
from desktop.state.desk import Desk
from desktop.state.housekeeping import keep_house, share_one_heap
from desktop.state.instance import Instance
from desktop.state.memory import Memory
from desktop.state.migration import migrate
from desktop.state.preferences import preferences
from desktop.state.worker import Worker


class Application(QApplication):
    handed = Signal(list)
    """A link or a file's path, which macOS sends as an event rather than an argument."""

    def __init__(self) -> None:
        # macOS sends the arguments again as files to open, and Qt drops only those that it was given.
        # Elsewhere it gets none: a browser's link must never pass for one of Qt's own options.
        super().__init__(sys.orig_argv if sys.platform == "darwin" else ["oddsmith"])
        self.setApplicationName("Oddsmith")
        self.setApplicationVersion(VERSION)
        self.setDesktopFileName("oddsmith")

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.handed.emit([event.file() or event.url().toEncoded().toStdString()])
        return super().event(event)


def start(desk: Desk, links: list[str], paths: list[Path]) -> tuple[Window, Memory]:
    """The window, with the last questions restored and on any links or files that were given."""
    notices: list[tuple[str, bool]] = []

    def hold(sentence: str, failure: bool) -> None:
        notices.append((sentence, failure))

    desk.notice.connect(hold)
    migrate(desk.library)
    memory = Memory(desk)
    # Links come before the window, which then builds only the panel that will be seen.
    for link in links:
        with desk.telling():
            open_question(desk, linked_question(link))
    desk.notice.disconnect(hold)
    window = Window(desk)
    for notice in notices:
        desk.notice.emit(*notice)
    window.files.open_paths(paths)
    window.show()
    return window, memory


def run(subjects: list[str], screenshot: Path | None, choices: dict[str, str]) -> int:
    """`choices` stand in for the user's preferences, for this run only."""
    share_one_heap()
    app = Application()
    instance, (links, paths) = Instance(app), links_and_paths(subjects)
    if instance.hand_over([*links, *map(str, paths)]):
        return 0
    preferences.load()
    vars(preferences).update(choices)
    apply_preferences()
    qt_wording = QtWording()
    app.installTranslator(qt_wording)
    # Painting crosses between Qt and Python hundreds of times, and each crossing waits this long for a busy worker.
    sys.setswitchinterval(0.0002)
    desk = Desk(opening_question, app)
    gc.freeze()  # What has been imported stays for good, so no collection need look at it.
    window, memory = start(desk, links, paths)
    keep_house(desk)
    if screenshot:
        sys.excepthook = _fail
        status = take_screenshot(window, screenshot)
    else:
        report_faults(window)
        app.handed.connect(window.take_over)
        instance.handed.connect(window.take_over)
        instance.listen()
        app.aboutToQuit.connect(memory.save)  # When the user logs out, `exec` may never return.
        status = app.exec()
    instance.release()
    sys.excepthook = sys.__excepthook__
    app.removeTranslator(qt_wording)
    if not Worker.stop_all(CLOSING_MS):
        os._exit(status)  # A library is deep in a huge file. Workers only read, and all else is saved.
    return status


def _fail(*fault: Any) -> None:
    """With nobody to read a dialog, a fault must show in the exit status."""
    sys.__excepthook__(*fault)
    os._exit(1)
