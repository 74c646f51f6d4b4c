"""Using the window as a person does."""

import time
from contextlib import contextmanager

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from calc.numbers import plain
from desktop.widgets.basics import descendants, finish_layout, text_of
from desktop.widgets.fold import Fold

PATIENCE_SECONDS = 60


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    QApplication.processEvents()
    while not condition():
        assert time.monotonic() < deadline, "the window never got there"
        time.sleep(0.0005)
        QApplication.processEvents()


def settle(panel):
    wait_until(lambda: not panel.inquiry.busy and panel.settled)  # The first is far quicker to ask.
    finish_layout()


def paint(widget):
    """Its picture. A fault in painting fails the test."""
    window, enabled = widget.window(), widget.updatesEnabled()
    window.setUpdatesEnabled(True)
    picture = widget.grab().toImage()
    window.setUpdatesEnabled(enabled)
    return picture


def paint_answer(window):
    page = window.pages.currentWidget()
    paint(getattr(page, "view", page) or window)


def in_view(panel, kind):
    return [widget for widget in descendants(panel, kind) if widget.isVisible()]


def unfold_all(panel):
    for fold in descendants(panel, Fold):
        fold.set_open(True)
    settle(panel)


def type_into(line, text):
    """Replace a line's text, key by key."""
    line.setFocus()
    line.selectAll()
    QTest.keyClick(line, Qt.Key.Key_Delete)
    for letter in text:
        QApplication.sendEvent(line, QKeyEvent(QKeyEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, letter))


def click(widget):
    assert widget.isVisible()
    assert widget.isEnabled()
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton)


def press(widget, keys):
    """Press a shortcut, such as `QKeySequence.StandardKey.Undo` or "Ctrl+L"."""
    QTest.keySequence(widget, QKeySequence(keys))


def shown(widget):
    """All that a widget says, with plain spaces and minus signs."""
    return plain(widget.as_text() if hasattr(widget, "as_text") else text_of(widget))


def told(callout):
    """What its bubble shows, if it has one in view."""
    return shown(callout.bubble) if callout.bubble and callout.bubble.isVisible() else ""


def clipboard():
    return QGuiApplication.clipboard().text()


@contextmanager
def full_disk():
    """No file can grow past a few bytes."""
    resource = pytest.importorskip("resource", reason="only POSIX can limit the size of files")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (40, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
