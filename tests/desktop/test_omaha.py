import pytest

from tests.desktop.driving import click, settle, shown, type_into

pytestmark = pytest.mark.usefixtures("solved_once")


def test_a_typed_range_is_worded_counted_and_sampled(open_panel):
    panel = open_panel("range?game=omaha&b=As7d2c")
    type_into(panel.range.line, "AAxxds")
    settle(panel)
    forms = panel.chooser.forms
    assert shown(panel.headline.figure) == str(12 * 11 + 12 * 11 + 11 * 11)
    assert "AA and two cards in each of two suits" in shown(forms.reading)
    assert forms.isVisible()
    assert not panel.chooser.editor.isVisible()
    assert all([card.rank for card in sample.cards[:2]] == [12, 12] for sample in forms.samples)
    assert "two-card games" in shown(panel.study.caveat)


def test_a_click_on_a_form_fills_the_line_being_edited(open_panel):
    panel = open_panel("?game=omaha&h=AsAhKsKh&v=random&b=Qd9c2s7h")
    panel.seats.go_to(1, "hand")
    click(panel.chooser.forms.buttons["JT98ds"])
    settle(panel)
    assert panel.question.texts("v") == ("JT98ds",)
    assert panel.answer.method == "exact"
    assert "“JT98ds” is read as" in shown(panel.readings)


def test_two_diamonds_are_not_shown_as_the_swedish_queen(open_panel):
    (entry, _) = open_panel("?game=omaha&h=dd&v=AsAhKsKh&b=Qd9c2s7h3h").seats.entries
    assert (entry.cards, entry.ranged) == ((), True)
