"""The start page, its search, and links that come to a window that is already open."""

import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from desktop.state.instance import Instance
from desktop.state.saved import Saved
from tests.desktop.driving import click, press, settle, shown, told, type_into, wait_until

pytestmark = pytest.mark.usefixtures("solved_once")


def search(window, text):
    press(window, "Ctrl+K")
    page = window.pages.start
    assert page.search.hasFocus()
    type_into(page.search, text)
    return page


def test_the_first_start_offers_questions_that_each_lead_to_an_answer(start_program):
    window = start_program()
    assert list(window.pages.made) == ["start"]
    questions = list(window.pages.start.cards)
    assert len(questions) >= 12
    for question in questions:
        window.desk.show_page("start")
        click(window.pages.start.cards[question])
        settle(window.panel)
        assert window.panel.isVisible()
        assert window.panel.answer, question


@pytest.mark.parametrize(
    ("words", "topic"),
    [
        ("kelly", "bet"),
        ("ACCA", "parlay"),
        ("shuffle deck", "count"),
        ("tuesday", "odds"),
    ],
)
def test_the_search_finds_panels_examples_and_the_library(start_program, words, topic):
    window = start_program()
    window.desk.library.add([Saved("oddsmith://odds?decimal=3", "Mine", "For Tuesday")])
    page = search(window, words)
    wait_until(lambda: page.hits.items)
    QTest.keyClick(page.search, Qt.Key.Key_Return)
    assert (window.desk.page, window.desk.topic) == ("panel", topic)


@pytest.mark.parametrize(
    ("text", "topic", "field", "texts"),
    [
        ("oddsmith://count?n=7\n", "count", "n", ("7",)),
        ("Home\t2.10\nDraw\t3.40\nAway\t3.50", "market", "o", ("2.10", "3.40", "3.50")),
    ],
)
def test_a_paste_goes_to_its_panel(start_program, text, topic, field, texts):
    window = start_program()
    QGuiApplication.clipboard().setText(text)
    press(window.pages.start.search, "Ctrl+V")
    assert (window.desk.page, window.desk.topic, window.panel.question.texts(field)) == ("panel", topic, texts)


def test_a_paste_says_what_it_left_out_or_that_nobody_took_it(start_program):
    window = start_program()
    QGuiApplication.clipboard().setText("Dear Bo,\nsee you on Tuesday")
    press(window.pages.start.search, "Ctrl+V")
    assert "No panel recognises" in shown(window.notice)
    QGuiApplication.clipboard().setText("2.40\t3.50\t2.80\t94.4%")
    press(window.pages.start.search, "Ctrl+V")
    assert "94.4%" in told(window.panel.prices.note)


def test_a_whole_sentence_finds_the_nearest_panels(start_program):
    page = search(start_program(), "kelly staking for my wager")
    wait_until(lambda: page.hits.items)
    assert "Value of a bet" in [hit.title for hit in page.hits.items[:2]]


def test_a_refused_link_changes_nothing_and_a_good_one_can_be_undone(start_program):
    window = start_program("count?n=9")
    page = search(window, "count?n=x")
    wait_until(lambda: "“x”" in shown(page.remark))
    assert window.desk.question("count").text("n") == "9"
    type_into(page.search, "oddsmith://count?n=5")
    QTest.keyClick(page.search, Qt.Key.Key_Return)
    assert window.panel.n.line.text() == "5"
    press(window, "Ctrl+Z")
    assert window.panel.n.line.text() == "9"


def test_a_second_start_hands_its_link_to_the_open_window_and_ends(start_program):
    window = start_program("odds?decimal=3")
    instance = Instance(window)
    assert not instance.hand_over([])
    instance.handed.connect(window.take_over)
    instance.listen()
    with subprocess.Popen([sys.executable, "-m", "desktop", "oddsmith://count?n=7"]) as second:
        try:
            wait_until(lambda: second.poll() is not None)
        finally:
            second.kill()
            instance.release()
    assert second.returncode == 0
    assert (window.panel.question.link, window.desk.question("odds").text("decimal")) == ("oddsmith://count?n=7", "3")


def test_a_start_opens_its_own_window_if_the_open_one_hangs(monkeypatch):
    monkeypatch.setattr("desktop.state.instance.PATIENCE_SECONDS", 0.1)
    first, handed = Instance(), []
    assert not first.hand_over([])
    assert not Instance().hand_over(["count?n=7"])
    first.handed.connect(handed.append)
    first.listen()
    first.release()
    assert handed == []
