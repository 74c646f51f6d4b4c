import gc
from dataclasses import replace
from functools import cache
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtWidgets import QFileDialog, QMessageBox

from calc.poker.engine import sampling
from calc.topics import read_link, solve
from desktop import theme
from desktop.panels.catalogue import opening_question
from desktop.shell.opening import links_and_paths
from desktop.shell.running import start
from desktop.shell.window import Window
from desktop.state import storage
from desktop.state.desk import PANEL, Desk
from desktop.state.preferences import preferences
from desktop.state.worker import Worker
from desktop.text import wording
from tests.desktop.driving import paint_answer, settle, wait_until


@pytest.fixture(autouse=True)
def _themed(qapp):
    if qapp.font() != theme.font() or theme.colours() is not theme.LIGHT or theme.px(100) != 100:
        theme.apply(qapp, dark=False, scale=1)


@pytest.fixture(autouse=True)
def _isolated(tmp_path, monkeypatch):
    """Each test has its own saved state, and ends with no thread running."""
    monkeypatch.setenv(storage.HOME_VARIABLE, str(tmp_path / "home"))
    preferences.load()
    preferences.language = "en"
    wording.speak("en")
    gc.disable()  # As in the program: widgets must not be collected on a worker's thread.
    gc.collect()  # Only now has pytest let go of the last test's window, whose remains would slow PySide down.
    gc.freeze()
    yield
    Worker.stop_all()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.enable()


@pytest.fixture(autouse=True)
def _prompt(monkeypatch):
    """Little or no pause before a refusal, a study view or a progress bar, and no giving way to other programs."""
    monkeypatch.setattr("desktop.panels.poker.equity.study.MAKING_MS", 0)
    monkeypatch.setattr("desktop.widgets.answer_view.GRACE_MS", 0)
    monkeypatch.setattr("desktop.state.inquiry.SLOW_MS", 100)
    monkeypatch.setattr("desktop.state.worker.NICENESS", 0)


@pytest.fixture(autouse=True)
def _first_size(monkeypatch):
    """A second window would else take the first one's saved size, cut to the small screen that tests have."""
    monkeypatch.setattr(Window, "restoreGeometry", lambda *_: False)


@pytest.fixture(autouse=True)
def _rough_simulations(monkeypatch):
    """One that runs until its error is small stops at five times that. The engine's own tests hold it to the rule."""
    nearness = sampling._nearness

    def roughly(tally, plan, started):
        return nearness(tally, replace(plan, error=5 * plan.error), started)

    monkeypatch.setattr(sampling, "_nearness", roughly)


@pytest.fixture(autouse=True)
def _invented_files_read_once(monkeypatch):
    def solved(question):
        return (_solve_once if question.text("example") and not question.text("file") else solve)(question)

    monkeypatch.setattr("desktop.state.worker.solve", solved)


@pytest.fixture
def solved_once(monkeypatch):
    """For tests of the window that walk the same examples again."""
    monkeypatch.setattr("desktop.state.worker.solve", _solve_once)


_solve_once = cache(solve)


@pytest.fixture
def adopt(request, qtbot):
    """Keeps a window until the test ends. Painting after each key is slow, so only the last answer is painted."""
    windows = []

    def adopted(window):
        window.desk.setParent(window)
        window.setUpdatesEnabled(request.node.get_closest_marker("repainted") is not None)
        windows.append(window)
        qtbot.addWidget(window, before_close_func=paint_answer)
        return window

    return adopted


@pytest.fixture
def open_window(adopt):
    """Opens a window on a link, which may be a bare topic, and waits for its answer."""

    def open_on(link, wait=True):
        question, desk = read_link(link), Desk(opening_question)
        if question.fields:
            desk.put(question)
        desk.show(question.topic)
        window = adopt(Window(desk))
        window.show()
        window.activateWindow()
        if wait:
            settle(window.panel)
        return window

    return open_on


@pytest.fixture
def open_panel(open_window):
    return lambda link, wait=True: open_window(link, wait).panel


@pytest.fixture
def start_program(adopt):
    """Starts as the command does, with what the last start stored."""

    def started(*subjects):
        window, _ = start(Desk(opening_question), *links_and_paths(subjects))
        adopt(window).activateWindow()
        wait_until(window.isActiveWindow)
        if window.desk.page == PANEL:
            settle(window.panel)
        return window

    return started


@pytest.fixture
def file_dialogs(monkeypatch):
    """The system's dialog gives each of `names` as typed, and is then cancelled. `replace` answers our own question."""
    user = SimpleNamespace(names=[], replace=False)
    buttons = QMessageBox.StandardButton
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(user.names.pop(0)) if user.names else "", ""))
    monkeypatch.setattr(QMessageBox, "question", lambda *_, **__: buttons.Yes if user.replace else buttons.No)
    return user
