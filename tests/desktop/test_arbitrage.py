from tests.desktop.driving import click, clipboard, press, settle, shown, type_into
from tests.desktop.test_entry_table import paste


def column(table, place):
    return [row[place] for row in table.rows]


def test_it_opens_on_three_named_rows_in_whole_stakes(open_panel):
    panel = open_panel("arbitrage")
    assert [panel.prices.cell(row, "name").text() for row in range(3)] == ["1", "X", "2"]
    assert panel.step.line.text() == "1"
    assert shown(panel.headline.figure) == "+28.50"
    assert column(panel.table, 3) == ["445.00", "277.00", "273.00"]


def test_leaving_out_the_draw_is_questioned(open_panel):
    panel = open_panel("arbitrage")
    panel.prices.cell(1, "o").setFocus()
    press(panel.prices.cell(1, "o"), "Ctrl+Del")
    settle(panel)
    assert shown(panel.headline.figure) == "Is an outcome missing or mistyped?"


def test_pasted_odds_give_a_loss_and_undo_brings_the_profit_back(open_window):
    window = open_window("arbitrage")
    panel = window.panel
    paste(panel.prices.cell(0, "o"), "2,10 3,40 3,50")
    settle(panel)
    assert shown(panel.headline.caption) == "No sure profit"
    assert shown(panel.headline.figure) == "-54.80"
    window.desk.undo_stacks["arbitrage"].undo()
    settle(panel)
    assert (panel.prices.cell(1, "o").text(), shown(panel.headline.figure)) == ("3.70", "+28.50")


def test_a_placed_stake_and_the_total_replace_each_other(open_panel):
    panel = open_panel("arbitrage?o=2.15&o=1.95&total=50")
    type_into(panel.prices.cell(0, "stake"), "100")
    settle(panel)
    assert panel.total.line.text() == ""
    assert (column(panel.table, 3), shown(panel.headline.figure)) == (["100.00", "110.26"], "+4.74")
    type_into(panel.total.line, "410")
    settle(panel)
    assert column(panel.table, 3) == ["195.00", "215.00"]


def test_a_bad_cell_is_marked_and_names_stay_text(open_panel):
    panel = open_panel("arbitrage?o=2.1&o=2.1&total=100&name==1%2B1&bookmaker=<b>A")
    click(panel.copy_answer_button)
    assert "'=1+1\t<b>A\t2.10\t50.00" in clipboard()
    type_into(panel.prices.cell(1, "o"), "two")
    settle(panel)
    assert panel.prices.cell(1, "o").property("refused")
    assert "“two”" in panel.prices.error.text()
    assert panel.view.greyed


def test_best_prices_arrive_from_the_margin_tab(open_window):
    window = open_window("market?o=2.2&o=1.7&o2=1.8&o2=2.0&bookmaker=A&bookmaker=B")
    click(window.panel.to_arbitrage)
    settle(window.panel)
    assert column(window.panel.table, 1) == ["A", "B"]


def test_back_and_lay_and_then_a_free_bet(open_panel):
    panel = open_panel("hedge")
    assert shown(panel.headline.figure) == "9.79"
    for field, text in ((panel.back, "4/1"), (panel.stake, "25"), (panel.lay, "5,2"), (panel.commission, "2")):
        type_into(field.line, text)
    panel.free.box.click()
    settle(panel)
    assert shown(panel.headline.figure) == "19.31"
    assert column(panel.table, 3) == ["+18.91", "+18.91"]
