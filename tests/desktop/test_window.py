"""What the window does for every tab: undo, links, refusals, preferences, dialogs and faults."""

import sys

import pytest
from PySide6.QtCore import QLocale, QPoint, Qt
from PySide6.QtGui import QAction, QGuiApplication, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QLineEdit, QProgressBar

from calc import Question
from calc.version import VERSION
from desktop import theme
from desktop.panels.base import Panel
from desktop.shell.dialogs import AboutDialog, ErrorDialog, HelpDialog, HelplinesDialog, helplines, home_country
from desktop.shell.faults import report_faults
from desktop.state import storage
from desktop.state.preferences import Preferences
from desktop.state.worker import Worker
from desktop.tabs import TABS
from desktop.text import wording
from desktop.text.search import panel_title
from desktop.widgets.basics import descendants
from desktop.widgets.callout import Bubble
from desktop.widgets.fold import Fold
from tests.desktop.driving import (
    click,
    clipboard,
    in_view,
    press,
    settle,
    shown,
    told,
    type_into,
    unfold_all,
    wait_until,
)

UNDO, REDO = QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo
ENDLESS = "equity?h=AsKh&v=QdQc&trials=1000000000000"


def choose(window, text):
    next(action for action in window.menuBar().findChildren(QAction) if action.text() == text).trigger()


def rebuilt(window, change):
    pages = window.pages
    change()
    wait_until(lambda: window.pages is not pages)
    settle(window.panel)
    return window.panel


def test_undo_merges_by_field_and_brings_back_a_cleared_tab(open_panel):
    panel = open_panel("count?n=10&k=2")
    type_into(panel.n.line, "123")
    type_into(panel.k.line, "45")
    click(panel.clear_button)
    seen = []
    for keys in (UNDO, UNDO, UNDO, REDO):
        press(panel.k.line, keys)
        seen.append((panel.n.line.text(), panel.k.line.text()))
    assert seen == [("123", "45"), ("123", "2"), ("10", "2"), ("123", "2")]


def test_bad_input_is_refused_beside_its_field_and_greys_the_old_answer(open_panel):
    panel = open_panel("count")
    type_into(panel.n.line, "<b>5")
    settle(panel)
    assert panel.n.line.text() == "<b>5"
    assert "“<b>5” is not a whole number" in told(panel.n.entry.error)
    assert panel.n.entry.error.bubble.textFormat() == Qt.TextFormat.PlainText
    assert panel.view.greyed
    assert not panel.copy_answer_button.isEnabled()


def test_a_refusal_stays_in_view_without_hiding_the_field_that_has_the_cursor(open_panel):
    panel = open_panel("outs?h=AhKh&b=Ah2c3d")
    (callout,) = in_view(panel, Bubble)
    for line in in_view(panel.left, QLineEdit):
        line.setFocus()
        wait_until(line.hasFocus)
        middle = line.mapTo(callout.parentWidget(), line.rect().center())
        assert (callout.isVisible(), callout.geometry().contains(middle)) == (True, False), line.accessibleName()


def test_an_unfinished_question_gets_a_prompt_and_no_error(open_panel):
    panel = open_panel("count")
    type_into(panel.n.line, "")
    settle(panel)
    assert shown(panel.view.banner).startswith("Type how many")
    assert not told(panel.n.entry.error)


def test_a_dropped_link_that_is_refused_is_named_as_the_cause(open_window):
    window = open_window("count?n=9")
    window.files.open_link("odds?decimal=x")
    assert shown(window.notice).startswith("The link was not opened. “x”")
    assert (window.desk.topic, set(window.desk.questions)) == ("count", {"count"})


def test_a_web_address_opens_as_it_stands(open_window):
    window = open_window("count")
    window.files.open_link("https://example.org/calc?h=As,Kh&v=Qd,Qc&b=2h,7d,Ts&utm_source=x")
    settle(window.panel)
    assert "24.75 %" in shown(window.panel.view)


def test_copy_answer_gives_question_answer_method_and_link(open_panel):
    click(open_panel("count?n=6&k=2").copy_answer_button)
    for part in ("Things chosen: 2", "Combinations: 15", "C(6, 2) = 6! / (2! × 4!)", "oddsmith://count?n=6&k=2"):
        assert part in clipboard()


def test_theme_and_text_size_keep_the_questions_and_the_undo(open_window):
    window = open_window("count")
    type_into(window.panel.n.line, "6")
    rebuilt(window, lambda: choose(window, "Dark"))
    panel = rebuilt(window, lambda: choose(window, "Larger text"))
    assert (theme.colours(), theme.px(100)) == (theme.DARK, 110)
    assert shown(panel.headline.figure) == "6"
    assert len(window.findChildren(Panel)) == 1
    choose(window, "Undo")
    assert panel.n.line.text() == "52"
    stored = Preferences()
    stored.load()
    assert (stored.theme, stored.text_size) == ("dark", "110")


def test_typing_carries_on_in_the_same_field_after_a_change_of_look(open_window):
    window = open_window("count")
    type_into(window.panel.k.line, "3")
    assert rebuilt(window, lambda: choose(window, "Larger text")).k.line is window.focusWidget()


def test_a_choice_that_cannot_be_kept_holds_and_gets_a_message(open_window):
    storage.folder().write_text("a file where the folder should be")
    window = open_window("count")
    rebuilt(window, lambda: choose(window, "Dark"))
    assert theme.colours() is theme.DARK
    assert "could not be saved" in shown(window.notice)


def test_the_smallest_window_grows_with_the_text(open_window):
    window = open_window("count")
    rebuilt(window, lambda: choose(window, "Larger text"))
    assert window.minimumWidth() == 704


def test_help_opens_once_however_often_it_is_asked_for(open_window):
    window = open_window("count")
    for _ in range(2):
        choose(window, "Help for this tab")
    assert sum(dialog.isVisible() for dialog in window.findChildren(HelpDialog)) == 1


def test_a_simulation_runs_on_through_a_change_of_theme_and_ends_with_the_window(open_window):
    window = open_window(ENDLESS, wait=False)
    wait_until(lambda: window.panel.answer)
    seed, pages = window.panel.answer.seed, window.pages
    choose(window, "Dark")
    wait_until(lambda: window.pages is not pages)
    assert (window.panel.answer.seed, window.panel.inquiry.busy) == (seed, True)
    workers = list(Worker.running)
    window.close()
    assert workers
    assert not any(worker.isRunning() for worker in workers)


def test_escape_stops_long_work_and_keeps_its_estimate(open_window):
    window = open_window(ENDLESS, wait=False)
    wait_until(lambda: window.panel.answer and window.panel.progress.isVisible())
    QTest.keyClick(window, Qt.Key.Key_Escape)
    wait_until(lambda: not Worker.running)
    assert "estimate so far" in shown(window.panel.view.banner)
    assert Question.from_link(window.panel.link()).text("trials") == str(window.panel.answer.deals)


def test_work_on_another_tab_shows_there_and_escape_stops_it(open_window):
    window = open_window(ENDLESS, wait=False)
    choose(window, "Odds")
    wait_until(lambda: window.tabs.tabs["equity"].working)
    QTest.keyClick(window, Qt.Key.Key_Escape)
    assert not window.tabs.tabs["equity"].working
    wait_until(lambda: not Worker.running)


def test_a_panel_out_of_view_is_dropped_and_comes_back_as_it_was_left(open_window):
    window = open_window("equity?h=AsKh&v=QdQc")
    unfold_all(window.panel)
    opened = [fold.is_open for fold in descendants(window.panel, Fold)]
    for topic in ("count", "odds", "split"):
        window.desk.show(topic)
    assert "equity" not in window.pages.made
    window.desk.show("equity")
    assert [fold.is_open for fold in descendants(window.panel, Fold)] == opened == [True] * len(opened)
    assert "42.84 %" in shown(window.panel.view)


def test_the_cursor_is_where_it_was_left_on_each_tab(open_window):
    window = open_window("count")
    line = window.panel.n.line
    line.setFocus()
    wait_until(line.hasFocus)
    for topic in ("odds", "count") * 2:
        window.desk.show(topic)
    assert line.hasFocus()


def test_with_large_text_the_window_keeps_its_size_and_shows_one_side_at_a_time(open_window):
    window = open_window("count?n=6&k=2")
    panel = rebuilt(window, lambda: window.prefer("text_size", "200"))
    assert window.width() == 1280
    assert (panel.left.isVisible(), panel.right.isVisible()) == (True, False)
    assert shown(panel.sides.bar).endswith("15")
    click(panel.sides.switch.buttons["right"])
    assert (panel.left.isVisible(), panel.headline.isVisible()) == (False, True)


def test_a_hidden_answer_comes_a_step_at_a_time_and_hides_again_for_the_next_question(open_window):
    window = open_window("count?n=6&k=2")
    panel = window.panel
    click(panel.curtain.switch)
    assert "15" not in shown(panel.right) + shown(panel.sides.bar)
    for count, step in enumerate(panel.answer.working, 1):
        choose(window, "Next step")
        assert (panel.curtain.steps.text().split("\n\n")[-1], panel.curtain.revealed) == (wording.say(step), count)
    assert not panel.headline.isVisible()
    choose(window, "Next step")
    assert panel.headline.isVisible()
    window.files.open_link("count?n=7&k=2")
    settle(panel)
    assert "21" not in shown(panel.right) + shown(panel.sides.bar)
    click(panel.curtain.switch)
    assert "21" in shown(panel.right)


def test_a_hidden_group_loses_its_tabs_but_a_link_still_opens_there(open_window):
    window = open_window("count")
    rebuilt(window, lambda: choose(window, "Betting"))
    assert [name for name in ("outs", "odds", "margin") if window.tabs.tabs[name].isVisible()] == ["outs"]
    assert "Is this price good value?" not in window.pages.start.cards
    window.files.open_link("odds?decimal=3")
    assert window.tabs.tabs["odds"].isVisible()


@pytest.mark.parametrize("language", wording.LOCALES)
def test_the_tabs_fit_with_their_groups_named(open_window, language):
    wording.speak(language)
    bar = open_window("count").tabs
    assert all(caption.isVisible() for caption in bar.captions.values())
    assert all(tab.width() > tab.text_width for tab in bar.tabs.values())
    assert max(tab.geometry().right() for tab in bar.tabs.values()) < bar.width() == 1280


def test_the_language_puts_its_own_helpline_first():
    wording.speak("nb")
    assert helplines(home_country())[0][1] == "Hjelpelinjen"


def test_no_two_menu_entries_share_a_key(open_window):
    actions = open_window("count").menuBar().findChildren(QAction)
    keys = [key.toString() for action in actions for key in action.shortcuts()]
    assert "F1" in keys
    assert len(keys) == len(set(keys))


def test_help_about_and_helplines(open_window):
    window = open_window("count")
    assert not window.status.advice.isVisible()
    choose(window, "Help for this tab")
    assert window.findChild(HelpDialog).browser.toPlainText().startswith("Card chances")
    choose(window, "Odds")
    choose(window, "About Oddsmith")
    about = window.findChild(AboutDialog)
    assert VERSION in shown(about)
    assert len(about.licence.toPlainText()) > 500
    click(window.status.helplines)
    assert ["Sweden", "Stödlinjen", "020-81 91 00"] in window.findChild(HelplinesDialog).table.rows
    assert helplines(QLocale.Country.Denmark)[0][1] == "StopSpillet"


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_error_gets_a_dialog_and_the_window_lives_on(open_window, monkeypatch):
    window = open_window("count")
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    report_faults(window)
    with monkeypatch.context() as broken:
        broken.setattr("calc.cards.counting.factorial", lambda n: n / 0)
        type_into(window.panel.n.line, "7")
        wait_until(lambda: window.findChild(ErrorDialog))
        type_into(window.panel.n.line, "6")
        wait_until(lambda: "same error again" in shown(window.notice))
    settle(window.panel)
    assert window.panel.view.greyed
    click(window.findChild(ErrorDialog).copy_button)
    assert "ZeroDivisionError" in QGuiApplication.clipboard().text()
    type_into(window.panel.n.line, "8")
    settle(window.panel)
    assert shown(window.panel.headline.figure) == "56"


@pytest.mark.skipif(sys.version_info >= (3, 12), reason="None and True are immortal, and their counts mean nothing")
def test_qt_keeps_its_references_to_none_and_true(qtbot):
    """Some PySide6 wheels drain them on Python 3.11, until the process aborts."""
    label, line = QLabel(), QLineEdit()
    before = sys.getrefcount(None), sys.getrefcount(True)
    for _ in range(1000):
        label.setText("x")
        line.returnPressed.emit()
    assert sys.getrefcount(None) > before[0] - 100
    assert sys.getrefcount(True) > before[1] - 100


def test_a_narrow_window_shows_progress_once_on_either_side(open_window):
    window = open_window(ENDLESS, wait=False)
    window.resize(800, 500)
    wait_until(lambda: window.panel.inquiry.slow)
    for side in window.panel.sides.switch.buttons.values():
        click(side)
        assert sum(bar.isVisible() for bar in window.findChildren(QProgressBar)) == 1


@pytest.mark.parametrize("language", wording.LOCALES)
def test_help_opens_at_the_section_of_the_panel_in_view(open_window, language):
    wording.speak(language)
    window = open_window("count")
    for tab in TABS:
        for topic in list(tab.panels)[1:]:
            (dialog := HelpDialog(window, tab.name, topic)).show()
            bar, browser = dialog.browser.verticalScrollBar(), dialog.browser
            assert f"\n{panel_title(topic)}\n" in browser.toPlainText()
            at_top = browser.cursorForPosition(QPoint(30, 16)).block().text()
            assert at_top == panel_title(topic) or bar.value() == bar.maximum(), topic
            dialog.close()


def test_open_dialogs_follow_the_language(open_window):
    window = open_window("count")
    HelpDialog(window, "card-chances").show()
    AboutDialog(window).show()
    pages = window.pages
    window.prefer("language", "sv")
    wait_until(lambda: window.pages is not pages)
    assert [each.browser.toPlainText().split()[0] for each in in_view(window, HelpDialog)] == ["Kortchanser"]
    assert [each.windowTitle() for each in in_view(window, AboutDialog)] == ["Om Oddsmith"]
    assert not in_view(window, HelplinesDialog)
