import pytest
from PySide6.QtGui import QGuiApplication, QKeySequence

from desktop.state.preferences import preferences
from tests.desktop.driving import click, press, settle, shown, type_into


def test_it_leads_with_the_value_and_the_stake(open_panel):
    panel = open_panel("bet?o=2.10&p=55")
    assert (shown(panel.headline.figure), panel.headline.figure.property("role")) == ("+15.50 %", "good")
    assert "Stake at most: 3.52 % of the bankroll" in shown(panel.figures)
    type_into(panel.bankroll.line, "1 000 kr")
    settle(panel)
    assert "Stake at most: 35.23" in shown(panel.figures)
    type_into(panel.share.line, "100%")
    settle(panel)
    click(panel.fold.handle)
    assert "between 42.95 % and 50.00 %" in shown(panel.growth.halving)
    type_into(panel.odds.line, "-150")
    settle(panel)
    assert shown(panel.odds.entry.aside) == "1.667, 60 %"
    assert shown(panel.headline.sentence) == "On average this bet loses. Stake nothing."
    assert not panel.fold.isVisible()


def test_without_a_chance_the_headline_is_the_chance_needed(open_panel):
    panel = open_panel("bet")
    type_into(panel.chance.line, "")
    settle(panel)
    assert shown(panel.headline.figure) == "47.62 %"
    assert not panel.figures.isVisible()


def test_a_long_shot_that_one_method_flatters_is_not_green(open_panel):
    panel = open_panel("bet?o=+500&market=+425&market=-600")
    assert (shown(panel.headline.figure), panel.headline.figure.property("role")) == ("-10.00 % to +9.09 %", "warning")
    assert "your own" not in shown(panel.view)


@pytest.mark.parametrize(
    ("fields", "question"),
    [
        ("o=150&p=45", "Is a price or a chance mistyped?"),
        ("o=2.2&market=2.1&market=3.5", "Is an outcome missing or mistyped?"),
    ],
)
def test_an_absurd_bet_is_a_question(open_panel, fields, question):
    panel = open_panel(f"bet?{fields}")
    assert shown(panel.headline.figure) == question
    assert not panel.figures.isVisible()


def test_where_odds_are_american_a_bare_150_gets_its_sign(open_panel, monkeypatch):
    monkeypatch.setattr(preferences, "odds_format", "american")
    panel = open_panel("bet?p=45")
    type_into(panel.odds.line, "150")
    settle(panel)
    assert (panel.question.text("o"), shown(panel.headline.figure)) == ("+150", "+12.50 %")
    assert ": +150" in panel.question_text()
    panel.chance.line.setFocus()
    assert panel.odds.line.text() == "+150"


def test_changing_what_it_is_judged_by_erases_nothing(open_panel):
    panel = open_panel("bet?o=2.10&p=55")
    click(panel.source.control.buttons["fair"])
    type_into(panel.fair.line, "+100")
    settle(panel)
    assert shown(panel.headline.figure) == "+5.00 %"
    click(panel.source.control.buttons["p"])
    settle(panel)
    assert shown(panel.headline.figure) == "+15.50 %"


def test_emptying_the_fair_odds_leaves_their_field_in_view(open_panel):
    panel = open_panel("bet?o=2.10&fair=2")
    type_into(panel.fair.line, "")
    assert panel.fair.isVisible()


def test_a_market_is_pasted_and_the_bet_chosen_in_it(open_panel):
    panel = open_panel("bet?o=4&by=market")
    QGuiApplication.clipboard().setText("1 2.15 X 3.50 2 3.55")
    press(panel.reference.cell(0, "market"), QKeySequence.StandardKey.Paste)
    press(panel.reference.backed, "End")
    settle(panel)
    assert (panel.question.texts("name"), panel.question.texts("market")) == (("2", "1", "X"), ("3.55", "2.15", "3.50"))
    assert panel.answer.verdict == "gains"


def test_clear_keeps_the_bankroll_and_the_share(open_panel):
    panel = open_panel("bet?o=2&p=60&bankroll=1000&share=1/2")
    click(panel.clear_button)
    assert panel.link() == "oddsmith://bet?bankroll=1000&share=1/2"


def test_a_pasted_market_asks_which_side_and_the_wrong_side_is_questioned(open_panel):
    panel = open_panel("bet?o=+155&by=market")
    QGuiApplication.clipboard().setText("Chiefs -152\nBills +138")
    press(panel.reference.cell(0, "market"), QKeySequence.StandardKey.Paste)
    settle(panel)
    assert (panel.answer, panel.reference.backed.currentIndex()) == (None, -1)
    panel.reference.backed.activated.emit(0)
    settle(panel)
    assert shown(panel.headline.figure) == "Is your bet on another outcome?"
    panel.reference.backed.activated.emit(1)
    settle(panel)
    assert shown(panel.headline).startswith("Value of “Bills” at 2.55, as a share of the stake: +3.61 % to +4.70 %")


def test_a_share_typed_for_a_percentage_is_asked_about_unless_the_odds_are_long(open_panel):
    assert "If you mean 50 %, type 50." in shown(open_panel("bet?o=2.1&p=0.5").headline)
    assert "Stake nothing." in shown(open_panel("bet?o=150&p=0.5").headline)
