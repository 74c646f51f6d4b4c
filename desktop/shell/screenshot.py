"""`oddsmith --screenshot`: wait for the answer, and save a picture of the window."""

import sys
from pathlib import Path

from PySide6.QtCore import QEventLoop

from calc import Refusal
from desktop.shell.picture import png
from desktop.shell.window import Window
from desktop.state import storage
from desktop.state.desk import PANEL
from desktop.state.timers import countdown
from desktop.text.wording import say
from desktop.widgets.basics import finish_layout

REFUSED = 2
LOOK_EVERY_MS = 15
QUIET_LOOKS = 3  # An answer may set off details.


def take_screenshot(window: Window, path: Path) -> int:
    """The exit status."""
    loop, quiet = QEventLoop(), 0
    panel = window.panel if window.desk.page == PANEL else None
    pause = countdown(loop, LOOK_EVERY_MS, loop.quit)
    while quiet < QUIET_LOOKS:
        pause.start()
        loop.exec()
        quiet = quiet + 1 if not panel or panel.settled else 0
    finish_layout()
    failure = window.notice.label.text()
    if not failure and panel and panel.question.fields and (refusal := panel.inquiry.refusal):
        failure = say(refusal.reason)
    try:
        storage.write(path, png(window.grab().toImage(), failure or (panel.citation() if panel else "")))
    except Refusal as unsaved:
        failure = say(unsaved.reason)
    if failure:
        print(failure, file=sys.stderr)
    return REFUSED if failure else 0
