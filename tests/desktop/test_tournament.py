from calc import Question
from tests.desktop.driving import click, settle, shown, type_into, wait_until
from tests.desktop.test_entry_table import paste

BUBBLE = "icm?stack=10&stack=10&stack=10&prize=70&prize=30"


def test_pasted_stacks_and_prizes_give_prize_equity_beside_the_chip_split(open_panel):
    panel = open_panel("icm")
    click(panel.clear_button)
    paste(panel.stacks.cell(0, "name"), "Ada\t5 000\nBo\t3 000\nCy\t2 000\n")
    paste(panel.prizes.cell(0, "prize"), "50 30 20")
    settle(panel)
    assert [(row[0], *row[3:]) for row in panel.table.rows] == [
        ("Ada", "38.39", "50.00"),
        ("Bo", "32.75", "30.00"),
        ("Cy", "28.85", "20.00"),
    ]
    assert panel.places.table.rows[1] == ["Bo", "30.0", "37.5", "32.5"]


def test_an_all_in_needs_more_equity_in_money_than_in_chips(open_panel):
    panel = open_panel(BUBBLE)
    panel.shover.choose("1")
    panel.caller.choose("2")
    type_into(panel.equity.line, "55")
    settle(panel)
    assert shown(panel.headline.figure) == "58.82 %"
    assert [row[4][:5] for row in panel.call.rows] == ["50.00", "58.82"]
    assert "does not pay" in shown(panel.headline.sentence)
    panel.shover.choose("")
    settle(panel)
    assert panel.call.isHidden()


def test_the_equity_comes_from_the_equity_tab(open_panel):
    panel = open_panel(BUBBLE + "&shover=1&caller=2")
    panel.desk.put(Question.from_link("?h=AsKh&v=QdQc"))
    click(panel.take_equity)
    wait_until(panel.take_equity.isEnabled)
    assert panel.equity.line.text() == "42.84"


def test_the_chosen_players_stay_chosen_when_a_row_above_goes(open_panel):
    panel = open_panel(BUBBLE + "&name=A&name=B&name=C&shover=2&caller=3")
    panel.stacks.remove_row(0)
    assert (panel.shover.control.currentText(), panel.caller.control.currentText()) == ("B", "C")


def test_a_large_field_shows_the_places_of_one_player(open_panel):
    panel = open_panel("icm?prize=100" + "&stack=5" * 40)
    assert [row[2][:4] for row in panel.places.table.rows] == ["2.50"] * 40
    assert shown(panel.headline.figure) == "2.50"
