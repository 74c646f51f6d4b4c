"""What keeps the program's memory level."""

import gc
import subprocess
import sys
import weakref

import numpy as np
import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QItemSelectionModel
from PySide6.QtGui import QAction, QStandardItem
from PySide6.QtWidgets import QFrame, QScrollBar, QWidget, QWidgetItem
from shiboken6 import delete

from calc import Question, Refusal
from calc.message import Message
from calc.progress import report
from calc.refusal import Code
from desktop.panels.catalogue import opening_question
from desktop.state import housekeeping
from desktop.state.desk import Desk, _Edit
from desktop.state.inquiry import Inquiry
from desktop.state.worker import Worker
from desktop.widgets.tables.result_table import ResultTable
from tests.desktop.driving import wait_until


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture
def desk(qtbot, monkeypatch):
    monkeypatch.setattr(housekeeping, "REST_MS", 0)
    desk = Desk(opening_question)
    gc.freeze()  # As the program does, so that other tests' objects are neither counted nor looked at.
    housekeeping.keep_house(desk)
    yield desk
    delete(desk)
    gc.unfreeze()


def old_garbage():
    cycle = Cycle()
    gc.collect()
    return weakref.ref(cycle)


def test_old_garbage_goes_at_a_rest_and_not_during_work(qtbot, desk):
    garbage = old_garbage()
    desk.work_changed.emit()
    assert garbage() is not None
    qtbot.waitUntil(lambda: garbage() is None)


def test_without_a_rest_old_garbage_goes_at_a_change_of_page(desk):
    garbage = old_garbage()
    for _ in range(housekeeping.DUE + 1):
        desk.shown.emit()
        assert garbage() is not None
        gc.collect(1)
    desk.shown.emit()
    assert garbage() is None


@pytest.mark.parametrize("ending", ["dropped", "refused"])
def test_work_that_gives_no_answer_frees_its_memory_at_once(desk, monkeypatch, ending):
    in_hand = []

    def solve(question):
        table = np.zeros(1)
        in_hand.append(weakref.ref(table))
        while ending == "dropped":
            report()
        raise Refusal(Code.LIMIT, Message("Working…"))

    monkeypatch.setattr("desktop.state.worker.solve", solve)
    inquiry = Inquiry(desk)
    inquiry.ask(Question("count"))
    wait_until(lambda: in_hand and (ending == "dropped" or inquiry.refusal))
    Worker.stop_all()
    assert in_hand[0]() is None


def test_the_source_of_modules_is_not_kept(tmp_path):
    script = (
        "import linecache, sys; from desktop.app import main;"
        "sys.exit(main() or any('panels' in file for file in linecache.cache))"
    )
    assert subprocess.call([sys.executable, "-c", script, "--screenshot", tmp_path / "shot.png", "count?n=4&k=2"]) == 0


def alive(kind):
    return sum(type(each) is kind for each in gc.get_objects())


def test_a_table_keeps_no_cell_of_an_earlier_answer(qtbot):
    table = ResultTable("Chances", ["Chance"])
    qtbot.addWidget(table)
    table.set([["first"]])
    before = alive(QStandardItem)
    for estimate in range(10):
        table.set([[str(estimate)]])
    assert alive(QStandardItem) == before


def test_reading_a_panel_in_order_wraps_no_item_of_a_layout(open_panel):
    panel = open_panel("outs?h=8h9h&b=6h7cKh")
    before = alive(QWidgetItem)
    assert panel.tab_stops()
    assert panel.citation()
    assert alive(QWidgetItem) == before


def test_typing_keeps_no_step_or_question_between_the_first_key_and_the_last(desk):
    steps = alive(_Edit)
    for digits in range(1, 11):
        desk.edit(Question.of("count", {"n": "1" * digits}), typed_in="n")
    assert alive(Question) <= 2
    assert alive(_Edit) == steps + 1


def test_typing_a_field_back_to_what_it_was_leaves_no_step(desk):
    start = desk.question("count")
    for question in (start.changed({"n": "99"}), start):
        desk.edit(question, typed_in="n")
    assert (desk.question("count"), sum(stack.count() for stack in desk.undo_stacks.values())) == (start, 0)


@pytest.mark.parametrize("kind", [QAction, QFrame, QScrollBar, QItemSelectionModel])
def test_a_dropped_panel_leaves_nothing_even_if_the_window_was_searched(open_window, kind):
    window = open_window("count")

    def left_after_a_round():
        for topic in ("draw", "split", "dice", "count"):
            window.desk.show(topic)
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            window.findChildren(QWidget)
        gc.collect()
        return alive(kind)

    assert left_after_a_round() == left_after_a_round()
