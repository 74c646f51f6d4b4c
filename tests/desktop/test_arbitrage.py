import pytest

from desktop.state.preferences import preferences
from tests.desktop.driving import click, clipboard, press, settle, shown, told, type_into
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
    assert shown(panel.headline.caption) == "Profit if one of these wins"
    assert "Is an outcome missing or mistyped?" in shown(panel.headline.sentence)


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


def test_typing_a_total_leaves_a_placed_stake(open_panel):
    panel = open_panel("arbitrage?o=2.15&o=1.95&stake=100&stake=")
    assert (column(panel.table, 3), shown(panel.headline.figure)) == (["0.00", "110.26"], "+4.74")
    type_into(panel.total.line, "410")
    settle(panel)
    assert panel.question.texts("stake") == ("100", "")
    assert (shown(panel.headline.figure), panel.total_unused.text()) == ("+4.74", "not used: a bet is placed")


def test_a_stake_typed_into_the_opening_example_is_hedged_and_the_total_waits(open_panel):
    panel = open_panel("arbitrage")
    type_into(panel.prices.cell(0, "stake"), "100")
    settle(panel)
    assert column(panel.table, 3) == ["0.00", "62.00", "61.00"]
    assert (panel.total.line.text(), panel.total_unused.text()) == ("1000", "not used: a bet is placed")
    assert not panel.left_over.text()
    type_into(panel.prices.cell(0, "stake"), "0")
    settle(panel)
    assert (shown(panel.headline.figure), panel.total_unused.text()) == ("+28.50", "")


def test_a_hedge_at_odds_that_have_moved_is_not_called_mistyped(open_panel):
    panel = open_panel("arbitrage?o=9.0&o=1.5&stake=100&stake=")
    assert shown(panel.headline) == (
        "Profit if one of these wins: +200.00\nIf none of them does, you lose 700.00. "
        "If no other outcome is possible, tick that one of these is sure to win."
    )
    assert column(panel.table, 0)[-1] == "None of these"


def test_saying_that_only_some_are_backed_ends_the_question_but_not_the_risk(open_panel):
    panel = open_panel("arbitrage?o=5&o=5&total=100")
    panel.some.box.click()
    settle(panel)
    assert shown(panel.headline) == "Profit if one of these wins: +150.00\nIf none of them does, you lose 100.00."


def test_a_margin_of_222_per_cent_is_a_question_without_stakes(open_panel):
    panel = open_panel("arbitrage?o=1.2&o=1.25&o=1.25&o=1.27&total=100")
    assert shown(panel.headline.figure) == "Is a price mistyped?"
    assert "222 %" in shown(panel.headline.sentence)
    assert not panel.table.isVisible()


def test_a_hedge_that_makes_the_worst_result_worse_says_so(open_panel):
    panel = open_panel("arbitrage?o=3&o=1.8&o=1.8&stake=100")
    assert "better without it" in shown(panel.headline.sentence)


def test_a_bet_is_marked_as_free_in_its_row(open_panel):
    panel = open_panel("arbitrage?o=+300&o=-330&stake=100&stake=")
    panel.prices.put(0, "free", "yes")
    settle(panel)
    assert (column(panel.table, 3), shown(panel.headline.figure)) == (["0.00", "230.23"], "+69.77")


@pytest.mark.parametrize(
    ("link", "kept"),
    [
        ("arbitrage?o=2&o=2&commission=5&total=9", ("5",)),
        ("arbitrage?o=2&o=2&commission=&commission=5&total=9", ("", "5", "")),
        ("arbitrage?" + "o=4&commission=&" * 3 + "o=4&commission=5&total=9", ("", "", "", "5")),
        ("hedge?back=2&stake=5&lay=2&commission=5", ("5",)),
    ],
)
def test_clear_keeps_the_commission(open_panel, link, kept):
    panel = open_panel(link)
    panel.clear()
    assert panel.question.texts("commission") == kept
    assert not any(map(panel.question.text, ("o", "total", "back", "stake")))


def test_one_bookmaker_a_row_is_pasted_as_each_outcomes_best_price(open_panel):
    panel = open_panel("arbitrage")
    paste(panel.prices.cell(0, "name"), "Alfa\t2,30\t3,40\t3,20\t96,1%\nBeta\t2,10\t3,70\t3,50\t96,9%\n")
    assert panel.question.texts("o") == ("2,30", "3,70", "3,50")
    assert panel.question.texts("bookmaker") == ("Alfa", "Beta", "Beta")
    assert panel.question.texts("name") == ("1", "X", "2")
    assert not panel.question.text("commission")
    assert "96,1%" in told(panel.prices.note)


def test_rows_of_outcome_odds_and_bookmaker_go_in_as_they_are(open_panel):
    panel = open_panel("arbitrage?total=100")
    paste(panel.prices.cell(0, "name"), "Over\t2.05\tAlfa\nUnder\t2.02\tBeta")
    assert (panel.question.texts("o"), panel.question.texts("bookmaker")) == (("2.05", "2.02"), ("Alfa", "Beta"))


def test_two_pasted_prices_leave_no_third(open_panel):
    panel = open_panel("arbitrage")
    paste(panel.prices.cell(0, "o"), "1.95 2.10")
    settle(panel)
    assert column(panel.table, 2) == ["1.95", "2.10"]


def test_a_copy_of_the_table_goes_back_as_it_was(open_panel):
    panel = open_panel("arbitrage?name=A&name=B&o=2.15&o=1.95&commission=2&commission=5&stake=100&stake=")
    before = {name: panel.question.texts(name) for name in panel.question.names}
    panel.prices.copy()
    panel.replace({})
    paste(panel.prices.cell(0, "name"), clipboard())
    assert {name: panel.question.texts(name) for name in before} == before


def test_among_american_odds_150_gets_its_sign(open_panel):
    preferences.odds_format = "american"
    panel = open_panel("arbitrage?o=&o=-140&total=100")
    type_into(panel.prices.cell(0, "o"), "150")
    assert panel.question.texts("o") == ("+150", "-140")


def test_every_row_is_true_as_shown(open_panel):
    panel = open_panel("hedge?back=3&stake=50&lay=3.1")
    assert panel.table.rows == [
        ["The back bet wins", "+100.00", "−101.62", "−1.62"],
        ["The back bet loses", "−50.00", "+48.39", "−1.61"],
    ]
    assert "-1.62 or -1.61" in shown(panel.headline.sentence)


def test_a_bad_cell_is_marked_and_names_stay_text(open_panel):
    panel = open_panel("arbitrage?o=2.1&o=2.1&total=100&name==1%2B1&bookmaker=<b>A")
    click(panel.copy_answer_button)
    assert "'=1+1\t<b>A\t2.10\t50.00" in clipboard()
    type_into(panel.prices.cell(1, "o"), "two")
    settle(panel)
    assert panel.prices.cell(1, "o").property("refused")
    assert "“two”" in told(panel.prices.error)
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
    assert column(panel.table, 3) == ["+18.90", "+18.92"]


def test_a_new_game_keeps_no_placed_bet_and_no_other_bookmakers_commission(open_panel):
    panel = open_panel("arbitrage?o=+300&o=-340&stake=50&free=yes&commission=&commission=5&complete=yes&total=100")
    paste(panel.prices.cell(0, "o"), "Lakers +125\nCeltics -115")
    assert set(panel.question.names) == {"name", "o", "total"}
    assert "already placed is cleared" in told(panel.prices.note)
    assert "commission" in told(panel.prices.note)


def test_the_same_game_keeps_a_placed_bet_at_its_odds_and_commission_follows_its_bookmaker(open_panel):
    link = "arbitrage?name=Owl&name=Lark&o=9&o=1.5&stake=50&bookmaker=&bookmaker=Swap&commission=&commission=5"
    panel = open_panel(link)
    paste(panel.prices.cell(0, "name"), "Lark\t1.60\tSwap\nOwl\t2.50\tAlfa")
    assert [panel.question.texts(name) for name in ("o", "stake", "commission")] == [
        ("1.60", "9"),
        ("", "50"),
        ("5", ""),
    ]


def test_a_hedge_on_the_only_outcomes_risks_nothing_else(open_panel):
    panel = open_panel("arbitrage?o=+1200&o=-140&stake=50")
    panel.complete.box.click()
    settle(panel)
    assert (shown(panel.headline.caption), len(panel.table.rows)) == ("Sure profit", 2)


def test_a_commission_typed_as_a_share_is_pointed_out(open_panel):
    panel = open_panel("hedge?back=3&stake=50&lay=3.1&commission=0.02")
    assert shown(panel.doubt) == "The commission is read as 0.02 %. For 2 %, type 2."
