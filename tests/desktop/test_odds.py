import pytest
from PySide6.QtWidgets import QApplication

from calc import Question
from calc.numbers import plain
from desktop.panels.betting.odds_wording import odds_reading, written_odds
from desktop.state.preferences import preferences
from tests.desktop.driving import click, clipboard, settle, shown, told, type_into, wait_until


def texts(panel):
    return [plain(field.line.text()) for field in panel.linked.values()]


def test_typing_in_one_field_fills_the_other_four(open_panel):
    panel = open_panel("odds")
    assert texts(panel) == ["40", "2.50", "3/2", "+150", "2 : 3"]
    type_into(panel.linked["probability"].line, "30")
    settle(panel)
    assert texts(panel) == ["30", "3.333", "7/3", "+233", "3 : 7"]
    assert shown(panel.headline.figure) == "3.333"


def test_only_the_field_last_edited_is_asked_and_undo_goes_back_without_drift(open_panel):
    panel = open_panel("odds?american=-110")
    before = texts(panel)
    type_into(panel.linked["fractional"].line, "6-4")
    settle(panel)
    assert panel.link() == "oddsmith://odds?fractional=6-4"
    assert texts(panel) == ["40", "2.50", "6-4", "+150", "2 : 3"]
    panel.desk.undo_stacks["odds"].undo()
    settle(panel)
    assert texts(panel) == before
    click(panel.copy_answer_button)
    assert "\n\nAmerican odds: -110\n\n" in clipboard()


def test_a_refusal_keeps_the_text_and_blanks_the_other_fields(open_panel):
    panel = open_panel("odds")
    type_into(panel.linked["american"].line, "50")
    wait_until(lambda: panel.settled and panel.view.greyed)
    assert texts(panel) == ["", "", "", "50", ""]
    assert "+100 or higher" in told(panel.linked["american"].entry.error)
    click(panel.clear_button)
    settle(panel)
    assert texts(panel) == [""] * 5


@pytest.mark.parametrize(
    ("field", "sent"),
    [
        ("american=150", "o=+150"),
        ("fractional=9/4F", "o=9/4F"),
        ("probability=1/6", "p=1/6"),
        ("ratio=1:5", "fair=5/1"),
    ],
)
def test_a_price_or_a_chance_moves_on_to_a_bet_exactly_and_alone(open_window, field, sent):
    window = open_window(f"odds?{field}")
    window.desk.put(Question.from_link("bet?o=9&market=2&market=2&push=5&bankroll=500"))
    click(window.panel.to_bet)
    assert window.panel.link() == f"oddsmith://bet?bankroll=500&{sent}"


@pytest.mark.parametrize(
    ("chosen", "text"), [("decimal", "1.80"), ("fractional", "4/5"), ("american", "-125"), ("probability", "55.56 %")]
)
def test_odds_are_written_in_the_chosen_format(monkeypatch, chosen, text):
    monkeypatch.setattr(preferences, "odds_format", chosen)
    assert plain(written_odds(1.8)) == text
    assert plain(odds_reading("+150")) == "2.50, 40 %"


def test_a_refusal_stands_beside_its_line_and_moves_no_row(open_panel):
    panel = open_panel("odds")
    entry, below = panel.linked["decimal"].entry, panel.linked["fractional"]
    place = below.pos()
    type_into(entry.line, "x")
    settle(panel)
    QApplication.processEvents()
    assert (entry.error.bubble.isVisible(), below.pos()) == (True, place)
    type_into(entry.line, "2")
    settle(panel)
    assert not told(entry.error)


def test_a_chance_typed_as_a_share_of_one_is_pointed_out(open_panel):
    assert shown(open_panel("odds?probability=0,25").doubt) == "This is read as 0.25 %. If you mean 25.00 %, type 25."
    assert not open_panel("odds?probability=0,25%25").doubt.text()
