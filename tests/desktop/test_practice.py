"""Practice, and worksheets."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from desktop.panels.base import Panel
from desktop.shell.lesson import lesson_tasks
from desktop.state.saved import Saved
from tests.desktop.driving import click, settle, shown, told, type_into, wait_until


def reply(panel, text):
    wait_until(panel.isActiveWindow)
    type_into(panel.entry.line, text)
    QTest.keyClick(panel.entry.line, Qt.Key.Key_Return)


def test_the_learner_answers_first_and_the_questions_never_end(open_panel):
    panel = open_panel("practice?kind=count&count=2&seed=1")
    right = panel.answer.questions[0].answer
    assert f"{right:,}" not in shown(panel.view)
    reply(panel, "many")
    assert "not a whole number" in told(panel.entry.error)
    reply(panel, str(right))
    assert shown(panel.headline).startswith(f"That is right: {right:,}")
    assert f"= {right:,}" in shown(panel.working)
    click(panel.next_button)
    settle(panel)
    reply(panel, "1")
    assert shown(panel.headline).startswith("Not quite")
    assert panel.table.rows == [["Counting", "1", "2"]]
    click(panel.next_button)
    settle(panel)
    assert (panel.answer.number, panel.asking.isVisible(), panel.entry.line.text()) == (1, True, "")
    assert panel.question.text("seed") != "1"


def test_a_decision_is_chosen_and_leads_to_its_calculator(open_window):
    window = open_window("practice?kind=call&seed=1")
    panel, verdict = window.panel, window.panel.answer.questions[0].answer
    click(panel.decisions[verdict])
    assert shown(panel.headline).startswith("That is right")
    click(panel.open_button)
    settle(window.panel)
    assert (window.desk.topic, window.panel.answer.verdict) == ("outs", verdict)


@pytest.mark.parametrize(("paper", "size"), [(0, (595, 842)), (1, (612, 792))])
def test_a_set_is_saved_as_a_worksheet_and_a_key(open_panel, file_dialogs, tmp_path, paper, size):
    panel = open_panel("practice?count=12&seed=1")
    file_dialogs.names += [tmp_path / "sheet", tmp_path / "key"]
    panel.worksheet.papers.actions()[paper].trigger()
    wait_until((tmp_path / "key.pdf").exists)
    for name in ("sheet.pdf", "key.pdf"):
        content = (tmp_path / name).read_bytes()
        assert content.partition(b"endobj")[0].endswith(b">>\n")
        pages = re.findall(rb"/MediaBox \[0 0 (\d+)\S* (\d+)", content)
        assert 1 < len(pages) < 6
        assert {tuple(map(int, page)) for page in pages} == {size}


def test_a_folder_becomes_tasks_without_touching_the_users_questions(open_window):
    window = open_window("count?n=9")
    folder = [
        Saved("oddsmith://count?n=6&k=2", "Pairs", "How many handshakes?"),
        Saved("oddsmith://count?n=x", "Broken"),
        Saved("oddsmith://practice?kind=dice&count=3&seed=1", "Drill"),
    ]
    first, *drill = lesson_tasks(window, window.desk, folder)
    assert (first.text, len(drill)) == ("How many handshakes?", 3)
    assert "15" in first.answer
    assert "Broken" in shown(window.notice)
    assert window.panel.question.text("n") == "9"


@pytest.mark.parametrize(
    ("link", "text"),
    [
        (
            "draw?deck=8&hand=3&replace=yes&group=5&group=3&name=red&name=blue&want=2+&want=1+&given=&given=yes",
            "There are 8 to draw from. “red” has 5 of them. “blue” has 3 of them. You draw 3, with replacement. "
            "Find the probability of this event: at least 2 from “red”, given at least 1 from “blue”.",
        ),
        (
            "draw?hand=2&group=hearts&name=Trumps&want=0&played=As",
            "The deck is the usual 52 cards. These cards are taken out: As. “Trumps” is these cards: hearts. "
            "You draw 2, without replacement. Find the probability of this event: none from “Trumps”.",
        ),
        ("dice?dice=3&want=7", "You throw 3 dice with 6 faces. Find the probability of this: The sum is exactly 7."),
        ("count?n=5", "Find this: The number of ways to put 5 different things in order."),
    ],
)
def test_a_question_is_put_in_words_on_a_worksheet_and_behind_the_curtain(open_window, link, text):
    window = open_window(link)
    (task,) = lesson_tasks(window, window.desk, [Saved(f"oddsmith://{link}", window.panel.asked().name)])
    window.desk.hide_answers(True)
    assert (task.text, task.given, window.panel.curtain.question.text()) == (text, "", text)


def test_the_first_step_of_an_order_does_not_give_the_answer_away(open_panel):
    panel = open_panel("draw?deck=8&group=5&order=1&order=1")
    panel.desk.hide_answers(True)
    panel.curtain.step()
    assert panel.curtain.steps.text().endswith(": 5/8, 4/7")


def test_the_panels_that_word_a_lesson_stay_out_of_its_progress_dialog(open_window, monkeypatch):
    window, parents = open_window("count"), []
    monkeypatch.setattr(Panel, "tasks", lambda panel, saved: parents.append(panel.parent()) or [])
    lesson_tasks(window.panel, window.desk, [Saved("oddsmith://count?n=5&k=2")])
    assert parents == [None]
