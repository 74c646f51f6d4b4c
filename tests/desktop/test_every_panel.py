"""What must hold on every panel, in every language."""

import random
import re
from dataclasses import replace

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QPoint
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QAbstractScrollArea, QApplication, QComboBox, QLabel, QLineEdit

from calc.answer import as_json
from calc.topics import read_link, solve, topic_named
from desktop.state.worker import Worker
from desktop.tabs import TAB_OF
from desktop.text import wording
from desktop.widgets.answer_view import DetailView
from desktop.widgets.charts.legend import Legend
from desktop.widgets.fields import Field
from desktop.widgets.segments import Segments
from desktop.widgets.tables.entry_keys import CellLine
from desktop.widgets.tables.entry_table import EntryTable
from desktop.widgets.tables.result_table import ResultTable
from tests.desktop.driving import click, clipboard, in_view, paint, settle, type_into, unfold_all, wait_until

# Threads are a setting and change no figure. The invented season has a button, and its answer says what it is.
WITHOUT_WIDGET = {"threads", "example"}


def every_state(panel):
    """Each example with all folds open, and each view of its answer."""
    for action in panel.examples_button.menu().actions():
        action.trigger()
        settle(panel)
        unfold_all(panel)
        yield action.text()
        for segments in in_view(panel.view, Segments):
            for key, segment in segments.buttons.items():
                if segment.isVisible() and segment.isEnabled():
                    segments.choose(key)
                    settle(panel)
                    yield f"{action.text()}, {key}"
    panel.clear()
    settle(panel)
    yield "cleared"


def words_of(widget):
    """A legend's text is markup."""
    return QTextDocumentFragment.fromHtml(widget.text()).toPlainText() if isinstance(widget, Legend) else widget.text()


def clipped(window):
    for _ in range(3):
        QApplication.processEvents()
    for label in in_view(window, QLabel):
        if label.wordWrap():
            longest = max(map(label.fontMetrics().horizontalAdvance, re.split("[ \n]", words_of(label))))
            fits = longest <= label.width() and QLabel.heightForWidth(label, label.width()) <= label.height()
        else:
            fits = label.sizeHint().width() <= label.width()
        if not fits:
            yield label.text()
    for control in [button for button in in_view(window, QAbstractButton) if button.text()] + in_view(
        window, QComboBox
    ):
        if control.minimumSizeHint().width() > control.width():
            yield control.accessibleName() or control.text()
    for table in in_view(window, ResultTable):
        if table.horizontalHeader().length() > table.viewport().width():
            yield f"the last column of {table.accessibleName()}"
    for area in in_view(window, QAbstractScrollArea):
        if area.horizontalScrollBar().isVisible():
            yield f"sideways scrolling in {area.accessibleName() or 'the question'}"


class Marking(dict):
    """English, with an invisible mark before each space of a translated sentence."""

    def get(self, template, default=None):
        return template.replace(" ", "\u2060 ")


def untranslated(window):
    texts = [words_of(widget) for kind in (QLabel, QAbstractButton) for widget in in_view(window, kind)]
    return re.findall(r"\b[A-Za-z][a-z]+ [a-z]{3,}\b", "\n".join(texts))


def link_gives_the_answer(panel):
    click(panel.copy_link_button)
    question = read_link(clipboard())
    if not question.fields:
        return True
    return {**as_json(solve(question)), "working": None} == {**as_json(panel.answer), "working": None}


def fields_without_widget(panel):
    topic = topic_named(panel.topic)
    return {*topic.single, *topic.lists} - {name for field in panel.fields for name in field.names}


def places(panel):
    """Of all that can be typed in or clicked in the question."""
    for _ in range(3):
        QApplication.processEvents()
    controls = [each for kind in (Field, QLineEdit, QAbstractButton) for each in in_view(panel.left.content, kind)]
    return {each: each.mapTo(panel, QPoint()) for each in controls if not isinstance(each, CellLine)}


def lines_of(panel):
    yield from (line for line in in_view(panel.left, QLineEdit) if line.isEnabled() and not isinstance(line, CellLine))
    for table in in_view(panel.left, EntryTable):
        yield from (table.cell(0, name) for name in table.model.shown if table.model.has(0, name))


def moved_by_a_refusal(panel):
    """What moves as each line in turn takes the focus and is spoilt."""
    question, before = panel.question, places(panel)
    for line in lines_of(panel):
        line.setFocus()
        line.end(False)
        QTest.keyClicks(line, "#q")
        settle(panel)
        if panel.inquiry.refusal:
            moved = [each for each, now in places(panel).items() if before.get(each, now) != now]
            yield from ((line.accessibleName(), each) for each in moved)
        panel.desk.edit(question)
        settle(panel)


@pytest.mark.usefixtures("solved_once")
@pytest.mark.parametrize("language", wording.LOCALES)
@pytest.mark.parametrize("topic", TAB_OF)
def test_every_field_has_a_widget_and_stays_put_and_every_example_answers_and_fits(
    open_window, monkeypatch, topic, language
):
    wording.speak(language)
    if language == "en":
        monkeypatch.setattr(wording, "_style", replace(wording.style(), translations=Marking()))
    window = open_window(topic)
    panel = window.panel
    assert fields_without_widget(panel) <= WITHOUT_WIDGET
    assert list(clipped(window)) == []
    assert not panel.left.area.verticalScrollBar().maximum()
    assert list(moved_by_a_refusal(panel)) == []
    checked = set()
    for state in every_state(panel):
        assert panel.answer or not panel.question.fields or state == "cleared", state
        for detail in (view.inquiry for view in in_view(panel.view, DetailView) if panel.answer):
            assert detail.answer or not detail.question or detail.refusal.code == "incomplete", state
        assert list(clipped(window)) == [], state
        assert (window.width(), window.height()) == (1280, 720)
        if language == "en":
            paint(window)
            assert untranslated(window) == [], state
            if panel.answer and panel.question not in checked:
                assert link_gives_the_answer(panel), state
                checked.add(panel.question)


JUNK = ["", "0", "1", "2,5", "13", "52", "As", "AsKh", "2h7dTs", "QQ+", "random", "+150", "-1", "x", "<b>", "9" * 12]


@pytest.mark.repainted
@pytest.mark.usefixtures("solved_once")
@pytest.mark.parametrize("seed", range(3))
def test_a_storm_leaves_no_stale_answer_and_no_thread(open_window, seed):
    window, chance = open_window("count"), random.Random(seed)

    def pick(kind, within):
        return chance.choice([each for each in in_view(within, kind) if each.isEnabled()] or [None])

    def type_junk():
        if line := pick(QLineEdit, window.panel.left.content):
            type_into(line, chance.choice(JUNK))

    def click_something():
        button = pick(QAbstractButton, window.panel.left.content)
        if button and not button.text().endswith("…") and not getattr(button, "menu", bool)():
            button.click()

    moves = [
        *[type_junk, click_something] * 3,
        lambda: window.desk.show(chance.choice(list(TAB_OF))),
        lambda: chance.choice(window.panel.examples_button.menu().actions()).trigger(),
        lambda: window.panel.stop(),
        lambda: window.undo_group.undo(),
        lambda: window.undo_group.redo(),
        lambda: QTest.qWait(chance.randrange(20)),
    ]
    for _ in range(120):
        chance.choice(moves)()
        QApplication.processEvents()
    for topic in list(window.desk.inquiries):
        window.desk.show(topic)
        panel = window.panel
        assert panel.inquiry.question == panel.question
        if panel.answer and not panel.answer.pinned():
            assert as_json(panel.answer) == as_json(solve(panel.question))
        panel.stop()
        settle(panel)
        assert panel.view.greyed == (panel.answer is None)
    window.setFocus()
    window.pages.put_away()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    wait_until(lambda: not Worker.running)
