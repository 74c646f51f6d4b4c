from tests.desktop.driving import click, clipboard, press, settle, shown, told, type_into
from tests.desktop.test_entry_table import paste

TWO = "coupon?name=A - B&name=C - D&pick=1&pick=X&p=50 30 20&p=20 30 50"


def test_it_opens_on_thirteen_matches_and_promises_no_payout(open_panel):
    panel = open_panel("coupon")
    assert shown(panel.headline).startswith("Chance of all 13 right: 0.48 %")
    assert shown(panel.figures) == "Rows on the coupon: 144\nCost: 144.00"
    assert [row[0] for row in panel.table.rows] == ["13 right", "12 right", "11 right", "10 right"]
    assert "keeps a large share" in shown(panel.caution)
    click(panel.views.buttons["public"])
    assert [panel.table.rows[0][at] for at in (0, 1, 4)] == ["3", "1", "too many"]


def test_a_tick_adds_a_sign(open_panel):
    panel = open_panel(TWO)
    panel.matches.go_to(1, "away")
    press(panel.matches.view, "Space")
    settle(panel)
    assert (panel.question.texts("pick"), shown(panel.headline.figure)) == (("1", "X2"), "40.00 %")
    click(panel.copy_link_button)
    assert "home" not in clipboard()


def test_a_pasted_coupon_keeps_nothing_of_the_last_and_is_picked_for_a_budget(open_window):
    window = open_window("coupon")
    panel, before = window.panel, window.panel.question
    paste(
        panel.matches.cell(3, "name"), "1. Ek - Al 1,90 3,80 3,80 60% 20% 20%\n2. Bok - Lind 3,80 3,80 1,90 20% 20% 60%"
    )
    assert set(panel.question.names) == {"name", "o", "public"}
    assert "public’s picks" in told(panel.matches.note)
    window.desk.undo_stacks["bet-slip"].undo()
    assert panel.question == before
    window.desk.undo_stacks["bet-slip"].redo()
    type_into(panel.most.line, "5")
    settle(panel)
    assert [row[1] for row in panel.table.rows] == ["1X", "12"]
    click(panel.take)
    assert panel.question.texts("pick") == ("1X", "12")


def test_bare_odds_take_the_place_of_the_chances_if_they_are_as_many_as_the_matches(open_panel):
    panel = open_panel(TWO)
    paste(panel.matches.cell(0, "o"), "2.0\t3.5\t4.0\n" * 3)
    assert "figures for 3 matches" in told(panel.matches.error)
    paste(panel.matches.cell(0, "o"), "1.9\t3.8\t3.8\n" * 2)
    settle(panel)
    assert (shown(panel.headline.figure), panel.question.text("p")) == ("12.50 %", "")


def test_a_bad_cell_is_refused_where_it_stands(open_panel):
    panel = open_panel(TWO)
    type_into(panel.matches.cell(1, "p"), "20 30 60")
    settle(panel)
    assert panel.matches.model.refused == (1, "p")
    assert panel.question.texts("pick") == ("1", "X")


def test_a_budget_in_money_takes_the_place_of_a_number_of_rows(open_panel):
    panel = open_panel("coupon?p=50 30 20&p=20 30 50&price=2&most=1")
    type_into(panel.budget.line, "9 kr")
    settle(panel)
    assert (shown(panel.figures), panel.most.line.text()) == ("Rows on the coupon: 4\nCost: 8.00", "")
