from itertools import pairwise
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QMenu

from calc import Question, ask
from calc.poker.game import HOLDEM
from calc.poker.ranges.notation import read_range
from calc.poker.ranges.range import CLASSES
from desktop.state.presets import presets
from desktop.state.saved import Saved
from desktop.widgets.cards.range_grid import RangeGrid
from tests.desktop.driving import click, clipboard, press, settle, shown, type_into

pytestmark = pytest.mark.usefixtures("solved_once")

LEFT = Qt.MouseButton.LeftButton
SAMPLE = Path(__file__).parent / "samples" / "range-version-1.json"


def drag(panel, *hands, button=LEFT):
    grid = panel.chooser.editor.grid
    points = [grid.box(CLASSES.index(hand)).center().toPoint() for hand in hands]
    QTest.mousePress(grid, button, pos=points[0])
    for point in points[1:]:
        QTest.mouseMove(grid, point)
    QTest.mouseRelease(grid, button, pos=points[-1])


def listed(panel):
    return [saved.name for saved in panel.list.listing.items]


def send(panel, title):
    panel.send_menu.aboutToShow.emit()
    {action.text(): action for action in panel.send_menu.actions()}[title].trigger()


def test_it_counts_and_respells_a_pasted_range(open_panel):
    panel = open_panel("range")
    type_into(panel.cards.board.line, "As7d2c")
    type_into(panel.range.line, "KK, AA, AKs:0.5")
    settle(panel)
    assert (shown(panel.headline.figure), shown(panel.headline.sentence)[:15]) == ("42.9 %", "4.5 of the 10.5")
    assert panel.chooser.editor.grid.describe(0) == "AA: 3 of 3 combos, with 3 blocked"
    click(panel.copy_text_button)
    assert clipboard() == "KK+,AKs:0.5"


def test_a_drag_paints_or_rubs_out_as_one_step_of_undo(open_window):
    window = open_window("range?r=22")
    panel = window.panel
    drag(panel, "AA", "TT")
    assert panel.range.line.text() == "TT+,22"
    drag(panel, "QQ", "JJ")
    assert panel.range.line.text() == "KK+,TT,22"
    for before in ("TT+,22", "22"):
        press(window, QKeySequence.StandardKey.Undo)
        assert panel.range.line.text() == before


def test_weights_and_single_suits(open_panel):
    panel = open_panel("range?r=AA")
    editor = panel.chooser.editor
    editor.weight.slider.setValue(7)
    drag(panel, "AKs", "AJs")
    assert panel.range.line.text() == "AA,AJs+:0.35"
    editor.weight.slider.setValue(20)
    drag(panel, "76s", button=Qt.MouseButton.RightButton)
    click(editor.empty_button)
    click(editor.suits[1])
    assert panel.range.line.text() == "7h6h"
    assert editor.isVisible()


def test_the_grid_and_the_slider_work_from_the_keyboard(open_panel):
    panel = open_panel("range?r=22")
    editor = panel.chooser.editor
    for keys in ("Right", "Space", "Shift+Right", "Down"):
        press(editor.grid, keys)
    assert panel.range.line.text() == "22,AQs-AJs"
    type_into(panel.range.line, "10%")
    assert shown(editor.best.value) == "10.3 %"
    press(editor.best.slider, "Right")
    press(editor.best.slider, "Left")
    assert panel.range.line.text() == "77+,A9s+,KTs+,QTs+,AJo+,KQo"


def test_a_short_deck_has_a_smaller_grid(open_panel):
    panel = open_panel("range?r=AA&game=short-deck")
    drag(panel, "AA", "66")
    drag(panel, "66")
    assert (panel.chooser.editor.grid.side, panel.range.line.text()) == (9, "66")


def test_the_range_goes_on_to_equity(open_panel):
    panel = open_panel("range?r=TT+&b=2h7dTs")
    send(panel, "As the opponent’s range, against “random”")
    sent = panel.desk.question("equity")
    assert (panel.desk.topic, sent.text("h"), sent.text("v"), sent.text("b")) == ("equity", "random", "TT+", "2h7dTs")


def test_the_users_own_players_all_stay_and_are_named(open_panel):
    panel = open_panel("range?r=TT+&d=2c", wait=False)
    panel.desk.put(Question.from_link("equity?h=AsKh&v=QQ&v=76s&b=2c3c4c"))
    send(panel, "As your range, against “QQ / 76s”")
    assert panel.desk.question("equity").link == "oddsmith://equity?d=2c&h=TT+&v=QQ&v=76s"


def test_halves_are_rounded_up_whatever_their_binary_form(open_panel):
    panel = open_panel("range?r=AA:0.35,88:0.65,77,66,55&b=Kh9d2c")
    assert "Overpair\t8.8%" in shown(panel.study.view.table)


def test_opening_ranges_widen_towards_the_button():
    sizes = [ask(f"range?r={each.text}").combos for each in presets().values()]
    assert all(earlier < later for earlier, later in pairwise(sizes[:6]))


def test_ticked_rows_light_the_one_grid(open_panel):
    panel = open_panel("range?r=TT+,AQs&b=Kh7h2c")
    (grid,) = panel.findChildren(RangeGrid)
    panel.cards.board.line.setFocus()
    click(panel.study.view.boxes[0])
    assert grid.isVisible()
    assert [CLASSES[cell] for cell, look in grid.looks.items() if look.strong] == ["KK"]
    click(panel.study.segments.buttons["hand-types"])
    assert sum(look.strong for look in grid.looks.values()) == 6


def test_a_seat_never_both_calls_and_three_bets_a_hand():
    for seat in ("early", "button", "big-blind"):
        keys = f"three-bet-{seat}", "call-big-blind-early" if seat == "early" else f"call-{seat}"
        assert sum(read_range(presets()[key].text, HOLDEM).weights for key in keys).max() == 1
    assert 0.3 < ask(f"range?r={presets()['call-big-blind'].text}").share < 0.45


def test_a_lower_pocket_pair_is_not_called_second_pair(open_panel):
    table = shown(open_panel("range?r=QQ,99,A5s&b=Kh8s8c").study.view.table)
    assert "Pocket pair under the top card\t75.0%" in table
    assert "Second pair" not in table


def test_with_no_board_it_shows_all_flops(open_panel):
    panel = open_panel("range?r=77")
    assert (shown(panel.headline.figure), "Set\t10.8%\t9.3" in shown(panel.study.view.average)) == ("6", True)


def test_the_rows_stay_put_when_a_reading_comes(open_panel):
    panel = open_panel("range?r=TT+&b=Kh7h2c")
    place = panel.study.pos()
    type_into(panel.range.line, "TT+,T9s+,Ax,60%")
    settle(panel)
    assert ("is read as" in shown(panel.readings), panel.study.pos()) == (True, place)


def test_saved_ranges_are_listed_and_searched_and_meet_the_board(open_panel):
    panel = open_panel("range?r=22&b=Kh7h2c")
    assert "model-made" in shown(panel.list.hint)
    library = panel.desk.library
    library.add([Saved("oddsmith://range?r=QQ+&b=2s3s4s", "Nit", "Bob’s"), Saved("oddsmith://range?r=55+", "Loose")])
    library.add([Saved("oddsmith://outs?outs=9", "No range")])
    assert listed(panel) == ["Loose", "Nit"]
    type_into(panel.list.search, "bob")
    press(panel.list.search, "Return")
    assert panel.question.link == "oddsmith://range?r=QQ+&b=Kh7h2c"
    assert (panel.desk.library_entry("range").name, panel.desk.is_edited("range")) == ("Nit", False)
    type_into(panel.list.search, "BB calls button")
    press(panel.list.search, "Return")
    assert panel.question.text("r") == presets()["call-big-blind"].text
    assert panel.desk.library_entry("range") is None


def test_ranges_are_exported_deleted_and_imported(open_panel, file_dialogs, monkeypatch, tmp_path):
    panel, path = open_panel("range"), tmp_path / "mine.oddsmith"
    panel.desk.library.add([Saved("oddsmith://range?r=QQ+", "Nit")])
    file_dialogs.names.append(path)
    click(panel.list.export_button)
    panel.list.listing.go_to(0)
    panel.list.listing.actions()[-1].trigger()
    assert "Nit" not in listed(panel)
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([str(path)], ""))
    click(panel.list.import_button)
    assert listed(panel) == ["Nit"]


def test_a_named_range_can_replace_text_that_is_no_range(open_panel):
    panel = open_panel("equity?h=AsKh&v=QQ+")
    panel.chooser.show_grid(1)
    type_into(panel.seats.entries[1].line, "My CO open")
    editor = panel.chooser.editor
    assert (editor.grid.isEnabled(), editor.menu_button.isEnabled()) == (False, True)
    editor.menu.aboutToShow.emit()
    defence = next(menu for menu in editor.menu.findChildren(QMenu) if menu.title() == "Defence ranges")
    defence.actions()[0].trigger()
    assert panel.question.text("v") == presets()["call-button"].text
