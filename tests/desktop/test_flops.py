import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.desktop.driving import click, press, settle, shown

pytestmark = pytest.mark.usefixtures("solved_once")

RANGES = "equity?h=TT+,AQs+&v=99-77,KQs"


def open_view(open_panel, link, key):
    panel = open_panel(link)
    click(panel.study.segments.buttons[key])
    settle(panel)
    return panel, panel.study.view


def test_flops_are_filtered_and_sorted(open_panel):
    _, view = open_view(open_panel, RANGES, "flops")
    equities = [flop.equity for flop in view.table.flops]
    assert ("all 22,100 flops" in shown(view.summary), equities) == (True, sorted(equities, reverse=True))
    view.filters[0].set("A")
    view.filters[1].set("monotone")
    view.table.horizontalHeader().sectionClicked.emit(0)
    assert (len(view.table.flops), view.table.rows[0][:2]) == (66, ["A♠ K♠ Q♠", "Monotone · Connected"])
    view.table.horizontalHeader().sectionClicked.emit(0)
    assert view.table.rows[0][0] == "A♠ 3♠ 2♠"
    view.filters[2].set("paired")
    assert shown(view.summary) == "No flop that can come is like that."


def test_a_click_deals_the_flop_and_the_table_stays(open_panel):
    panel, view = open_view(open_panel, RANGES + "&player=2", "flops")
    table, report = view.table, view.answer
    QTest.mouseClick(
        table.viewport(), Qt.MouseButton.LeftButton, pos=table.visualRect(table.model().index(2, 1)).center()
    )
    for line in (2, 3):
        settle(panel)
        assert panel.cards.board.entry.cards == table.flops[line].cards
        assert abs(panel.answer.players[1].equity - table.flops[line].equity) < 1e-9
        assert (panel.study.view, view.answer is report) == (view, True)
        press(table, "Down")
        press(table, "Return")


def test_two_ranges_stand_side_by_side(open_panel):
    _, view = open_view(open_panel, RANGES + "&b=Kh8h5c", "compare")
    assert "Set\t8.8%\t16.7%" in shown(view.table)
    assert [shape.name for shape in view.chart.drawing.shapes] == ["You", "Opponent 1"]
    _, view = open_view(open_panel, RANGES, "compare")
    assert shown(view.table).startswith("Over all flops")


def test_neither_is_offered_for_three_players(open_panel):
    buttons = open_panel(RANGES + "&v=22").study.segments.buttons
    assert (buttons["flops"].isHidden(), buttons["compare"].isHidden()) == (True, True)
