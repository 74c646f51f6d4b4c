import pytest

from tests.desktop.driving import click, press, settle, shown, told, type_into


def test_it_opens_on_a_trump_break_and_takes_more_hands(open_panel):
    panel = open_panel("split")
    assert shown(panel.headline).startswith("Likeliest split, 3-2: 67.83 %")
    assert "4-1\t28.26%" in shown(panel.shapes)
    type_into(panel.places.cell(2, "places"), "13")
    type_into(panel.missing.line, "9")
    click(panel.lead.control.buttons["void"])
    settle(panel)
    assert shown(panel.headline).startswith("Some hand has none: 4.42 %")


def test_too_many_cards_are_refused_beside_their_field(open_panel):
    panel = open_panel("split")
    type_into(panel.missing.line, "27")
    settle(panel)
    assert "26 vacant places" in told(panel.missing.entry.error)
    assert panel.view.greyed


def test_without_a_list_of_splits_the_void_leads(open_panel):
    panel = open_panel("split?missing=2000" + "&places=1000" * 4)
    assert shown(panel.headline).startswith("Some hand has none")
    assert not panel.bars.isVisible()
    click(panel.tables.handle)
    assert (panel.shapes.isVisible(), shown(panel.cut)) == (False, "There are too many splits to list.")


@pytest.mark.parametrize("headline", ["likeliest", "void"])
def test_the_coloured_bars_add_up_to_the_headline(open_panel, headline):
    panel = open_panel(f"split?missing=13&headline={headline}" + "&places=13" * 4)
    chance = panel.answer.void if headline == "void" else panel.answer.shapes["4-4-3-2"]
    assert sum(panel.bars.drawing.shapes[0].y) == pytest.approx(float(chance))


def test_the_question_has_a_name_and_a_sentence_for_a_pupil(open_panel):
    asked = open_panel("split?missing=4&places=7&places=11").asked()
    assert asked.name == "The split of 4 among hands of 7, 11"
    assert asked.text.endswith("7, 11. Find the likeliest split, and its probability.")
    assert open_panel("split?missing=4&places=7&places=11&headline=void").asked().text.endswith("none of them.")


def test_the_pane_follows_the_cursor_down_a_long_table(open_panel):
    panel = open_panel("split?missing=13&places=13&places=13&places=13&places=13")
    click(panel.tables.handle)
    settle(panel)
    table = panel.shapes
    table.setFocus()
    for key, row in [*(("Down", row) for row in range(1, 21)), ("End", 38), ("Home", 0)]:
        press(table, key)
        assert table.currentIndex().row() == row
        assert table.viewport().visibleRegion().contains(table.visualRect(table.currentIndex()).center())
