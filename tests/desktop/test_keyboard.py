"""The window by keyboard alone."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QScrollArea, QWidget

from desktop.tabs import TAB_OF
from desktop.widgets.focus import takes_tab
from desktop.widgets.library import EntryDialog
from tests.desktop.driving import in_view, paint, press, settle, type_into, unfold_all, wait_until


def hit(key):
    QTest.keyClick(QApplication.focusWidget(), key)
    QApplication.processEvents()
    return QApplication.focusWidget()


def takers_in(panel):
    return {each for each in in_view(panel, QWidget) if takes_tab(each) and each.isEnabled() and not each.focusProxy()}


def round_trip(window, key=Qt.Key.Key_Tab):
    """Each stop from the row of tabs and back to it."""
    window.tabs.current.setFocus()
    for _ in range(200):
        if (stop := hit(key)) is window.tabs.current:
            return
        yield stop
    pytest.fail("the keyboard is trapped")


@pytest.mark.usefixtures("solved_once")
@pytest.mark.parametrize("topic", TAB_OF)
def test_tab_reaches_everything_in_order_named_marked_and_in_view(open_window, topic):
    window = open_window(topic)
    panel, reached = window.panel, []
    unfold_all(panel)
    takers = takers_in(panel)
    for stop in round_trip(window):
        reached.append(stop)
        assert stop.accessibleName() or (isinstance(stop, QAbstractButton) and stop.text()), stop
        if not isinstance(stop, QScrollArea):
            assert stop.visibleRegion().boundingRect() == stop.rect(), stop
        with_focus = paint(stop)
        window.setFocus()
        assert paint(stop) != with_focus, stop
        stop.setFocus()
    takers &= takers_in(panel)  # The picker's tools follow the line last visited.
    assert takers - {panel.right.area} <= {*reached, *(stop.parentWidget() for stop in reached)}
    assert panel.left.content.isAncestorOf(reached[0])
    in_question = [panel.left.isAncestorOf(stop) for stop in reached]
    assert in_question == sorted(in_question, reverse=True)


def test_shift_and_tab_goes_the_same_way_back(open_window):
    window = open_window("icm")
    assert list(round_trip(window, Qt.Key.Key_Backtab)) == list(round_trip(window))[::-1]


def test_an_old_answer_is_closed_to_the_keyboard(open_window):
    window = open_window("odds")
    assert window.panel.to_bet in round_trip(window)
    type_into(window.panel.linked["decimal"].line, "x")
    settle(window.panel)
    assert window.panel.to_bet not in round_trip(window)


def test_a_new_tab_starts_at_the_top_of_its_question(open_window):
    window = open_window("count")
    window.panel.n.line.setFocus()
    QApplication.processEvents()
    press(window, "Ctrl+6")
    assert QApplication.focusWidget().accessibleName().endswith("row 1")


def test_enter_presses_a_button(open_panel):
    panel = open_panel("count")
    panel.clear_button.setFocus()
    hit(Qt.Key.Key_Return)
    assert not panel.question.fields


def test_the_down_arrow_leads_from_a_line_to_the_deck(open_panel):
    panel = open_panel("outs")
    panel.board.line.setFocus()
    hit(Qt.Key.Key_Down)
    hit(Qt.Key.Key_Return)
    assert panel.question.text("b") == "6h 7c Kh As"


def test_the_focus_follows_a_choice_that_changes_behind_a_dialog(open_window):
    window = open_window("outs")
    options = window.panel.by.control.buttons
    options["cards"].setFocus()
    window.panel.keeping.save_as()
    wait_until(window.findChild(EntryDialog).isActiveWindow)
    window.files.open_link("oddsmith://outs?outs=9&street=flop")
    hit(Qt.Key.Key_Escape)
    assert window.focusWidget() is options["count"]


def test_when_a_button_goes_away_the_focus_goes_on_to_the_next(open_panel):
    panel = open_panel("draw?hand=13&group=hearts&want=0&trials=10&seed=1")
    QApplication.processEvents()
    panel.result.deal.finish.setFocus()
    hit(Qt.Key.Key_Space)
    settle(panel)
    assert QApplication.focusWidget() is panel.copy_answer_button


def test_enter_on_cancel_cancels(open_window):
    window = open_window("count")
    window.panel.keeping.save_as()
    dialog = window.findChild(EntryDialog)
    wait_until(dialog.isActiveWindow)
    dialog.note.setFocus()
    assert hit(Qt.Key.Key_Tab).text() == "Cancel"
    hit(Qt.Key.Key_Return)
    assert not in_view(window, EntryDialog)
    assert not window.desk.library.entries()


def test_a_text_field_leaves_every_menu_key_to_its_menu(open_window):
    window = open_window("count")
    line = window.panel.n.line
    line.setFocus()
    wait_until(line.hasFocus)
    keys = [
        key for action in window.menuBar().findChildren(QAction) if action.isEnabled() for key in action.shortcuts()
    ]
    assert QKeySequence("Ctrl+E") in keys
    for key in (key[0] for key in keys):
        claim = QKeyEvent(QEvent.Type.ShortcutOverride, key.key(), key.keyboardModifiers())
        claim.ignore()
        QApplication.sendEvent(line, claim)
        assert not claim.isAccepted(), key
