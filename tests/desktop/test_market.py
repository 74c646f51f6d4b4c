import pytest
from PySide6.QtGui import QGuiApplication, QKeySequence
from PySide6.QtWidgets import QApplication

from calc import Question
from calc.numbers import plain
from desktop import theme
from desktop.panels.betting.market.panel import MarketPanel
from desktop.state.preferences import preferences
from desktop.text import wording
from tests.desktop.driving import click, clipboard, press, settle, shown, told, type_into

THREE_BOOKS = "market?o=2.1&o=3.4&o=3.5&o2=2.15&o2=5/2&o2=3.55&o3=2&o3=3.3&o3=3.75&bookmaker=A&bookmaker=B&bookmaker=C"
DEAR_FIRST = "market?o=1.45&o=4.10&o=5.50&o2=1.40&o2=5.10&o2=8.50&name=1&name=X&name=2"


def rows(panel, view=None):
    if view:
        click(panel.views.buttons[view])
    return [list(map(plain, row)) for row in panel.table.rows]


def paste(panel, text, column="o", row=0):
    QGuiApplication.clipboard().setText(text)
    press(panel.prices.cell(row, column), QKeySequence.StandardKey.Paste)
    settle(panel)


def test_one_book_leads_with_its_margin_and_ranges_of_fair_odds(open_panel):
    panel = open_panel("market")
    assert shown(panel.headline.figure) == "5.60 %"
    assert shown(panel.headline.sentence).endswith("you lose 5.31.")
    assert rows(panel)[0] == ["1", "2.10", "47.62 %", "45.09 % to 46.11 %", "2.17 to 2.22"]


def test_several_books_lead_with_the_best_value_and_its_cautious_stake(open_panel):
    panel = open_panel(f"{DEAR_FIRST}&bankroll=1000")
    assert shown(panel.headline).startswith(
        "Best value: “1” at 1.45 with Book 1: +0.75 % to +2.98 %\nStake at most 4.16"
    )
    assert rows(panel)[0] == ["1", "Book 1", "1.45", "+0.75 % to +2.98 %", "4.16"]
    assert [row[-1] for row in rows(panel)[1:]] == ["-"] * 5


def test_working_from_a_dearer_book_is_pointed_out(open_panel):
    assert shown(open_panel(f"{DEAR_FIRST}&use=1").doubt).startswith("Book 2 has a lower margin")
    assert not open_panel(DEAR_FIRST).doubt.isVisible()


def test_a_price_that_only_some_methods_like_is_not_green(open_panel):
    panel = open_panel("market?o=-600&o=+425&o2=-1000&o2=+500")
    assert (shown(panel.headline.figure), panel.headline.figure.property("role")) == ("-10.00 % to +9.09 %", "warning")


def test_clear_keeps_the_rows_and_the_bankroll_and_a_pasted_line_fills_them(open_panel):
    panel = open_panel(f"{THREE_BOOKS}&bankroll=500&share=1/2")
    click(panel.clear_button)
    settle(panel)
    assert "odds in row 1" in shown(panel.view.banner)
    paste(panel, "2,10 3,40 3,60")
    assert shown(panel.headline.figure) == "4.81 %"
    assert [panel.question.texts(name) for name in ("name", "bankroll", "share")] == [
        ("1", "X", "2"),
        ("500",),
        ("1/2",),
    ]


def test_a_paste_replaces_the_market_as_one_step_of_undo(open_panel):
    panel = open_panel(f"{THREE_BOOKS}&p=55&use=2")
    before = panel.question
    paste(panel, "kl. 18.00 Over 2.5 1.85 Under 2.5 1.95", row=1)
    assert panel.question == Question.of("market", {"o": ["1.85", "1.95"], "name": ["Over 2.5", "Under 2.5"]})
    assert "“kl. 18.00”" in told(panel.prices.note)
    panel.desk.undo_stacks["margin"].undo()
    assert panel.question == before


def test_pasted_names_with_numbers_leave_the_prices(open_panel):
    panel = open_panel("market")
    paste(panel, "Hannover 96\nDraw\nTeam 12", "name")
    assert panel.question.texts("name") == ("Hannover 96", "Draw", "Team 12")
    assert panel.question.texts("o") == ("2.10", "3.40", "3.50")


def test_bookmakers_in_rows_become_columns(open_panel):
    panel = open_panel("market")
    paste(panel, "Bookmaker\t1\tX\t2\tPayout\nAce\t1.80\t3.75\t4.50\t95.7%\nBee\t1.78\t3.80\t4.40\t95.0%", "name")
    assert (panel.prices.model.titles, panel.question.texts("o2")) == (["Ace", "Bee"], ("1.78", "3.80", "4.40"))


def test_a_paste_into_a_further_column_goes_by_name_and_must_fit(open_panel):
    panel = open_panel(DEAR_FIRST)
    paste(panel, "2 9.00\nX 5.00\n1 1.38", "o2")
    assert (panel.question.texts("o"), panel.question.texts("o2")) == (
        ("1.45", "4.10", "5.50"),
        ("1.38", "5.00", "9.00"),
    )
    before = panel.question
    paste(panel, "1.85 1.95", "o2")
    assert panel.question == before
    assert "It has 2 prices" in told(panel.prices.error)


@pytest.mark.parametrize(
    ("fields", "question"),
    [
        ("o=2.1&o=3.5", "Is an outcome missing or mistyped?"),
        ("o=1.05&o=1.1&o=1.1", "Is a price wrong, or do several win?"),
        ("o=150&o=1.01&p=45", "Is a price or a chance mistyped?"),
        ("o=1.95&o=1.95&o2=19.5", "Is a price or a chance mistyped?"),
    ],
)
def test_what_is_absurd_is_a_question_in_the_headline(open_panel, fields, question):
    assert shown(open_panel(f"market?{fields}").headline.figure) == question


def test_double_chance_is_a_market_once_two_win(open_panel):
    panel = open_panel("market?o=1.28&o=1.30&o=1.70")
    type_into(panel.winners.line, "2")
    settle(panel)
    assert shown(panel.headline.figure) == "6.94 %"
    assert not panel.to_arbitrage.isEnabled()
    assert ["Shin", "no answer"] in rows(panel, "methods")
    assert "Shin: It does not work with several winners." in shown(panel.note)


def test_bad_input_is_refused_at_its_cell_and_the_rest_stays(open_panel):
    panel = open_panel(THREE_BOOKS)
    type_into(panel.prices.cell(1, "o2"), "0,9")
    settle(panel)
    assert panel.prices.cell(1, "o2").property("refused")
    assert panel.view.greyed
    assert panel.question.texts("o2") == ("2.15", "0,9", "3.55")


def test_a_second_bookmaker_is_added_named_and_marked_cheapest(open_panel):
    panel = open_panel("market")
    click(panel.prices.add_column_button)
    type_into(panel.prices.cell(-1, "o2"), "<b>Sharp")
    settle(panel)
    assert rows(panel, "margins")[1][:2] == ["<b>Sharp", "lacks a price"]
    paste(panel, "2.15\t3.50\t3.55", "o2")
    assert panel.views.key == "value"
    assert rows(panel, "margins")[1][:3] == ["<b>Sharp", "lowest margin", "3.25 %"]


def test_the_chosen_bookmaker_stays_chosen_when_another_is_removed(open_panel):
    panel = open_panel(f"{THREE_BOOKS}&use=2")
    press(panel.use.control, "Down")
    panel.prices.remove_column("o")
    settle(panel)
    assert shown(panel.figures).startswith("Margin at C: 6.97 %")


def test_the_best_prices_go_to_arbitrage_as_typed(open_panel):
    panel = open_panel(THREE_BOOKS)
    click(panel.to_arbitrage)
    sent = panel.desk.question("arbitrage")
    assert (sent.texts("o"), sent.texts("bookmaker")) == (("2.15", "5/2", "3.75"), ("B", "B", "C"))
    assert panel.desk.topic == "arbitrage"


@pytest.mark.parametrize(
    ("before", "commissions", "told"),
    [
        ("commission=2", ("2",), False),
        ("bookmaker=c&bookmaker=A&commission=5&commission=", ("", "", "5"), False),
        ("commission=&commission=5", ("", "", ""), True),
    ],
)
def test_a_commission_follows_its_bookmaker_to_arbitrage(open_panel, monkeypatch, before, commissions, told):
    panel, notices = open_panel(THREE_BOOKS), []
    panel.desk.edit(Question.from_link(f"arbitrage?o=2.1&o=2.1&total=100&{before}"), "")
    monkeypatch.setattr(panel.desk, "tell", notices.append)
    click(panel.to_arbitrage)
    assert panel.desk.question("arbitrage").texts("commission") == commissions
    assert any("commission" in notice for notice in notices) == told


def test_a_chance_sent_on_carries_its_book_and_its_range(open_window):
    window = open_window(f"{DEAR_FIRST}&bankroll=500")
    window.panel.bet_menu.aboutToShow.emit()
    window.panel.bet_menu.actions()[2].trigger()
    settle(window.panel)
    sent = window.panel.question
    assert (sent.texts("market"), sent.text("bookmaker"), sent.text("p")) == (("8.50", "1.40", "5.10"), "Book 2", "")
    assert (sent.text("bankroll"), shown(window.panel.headline.figure)) == ("500", "-10.65 % to -2.72 %")


def test_related_bets_and_methods_are_shown_on_request(open_panel):
    panel = open_panel("market")
    assert rows(panel, "derived")[3] == ["Draw no bet: 1", "1.57 to 1.60"]
    assert rows(panel, "methods")[0] == ["Proportional", "45.09 %", "27.85 %", "27.06 %"]
    assert panel.kept["view"] == "methods"


def test_the_methods_of_a_race_are_listed_runner_by_runner(open_panel):
    listed = rows(open_panel("market?o=1.15&o=5&o=10&o=25&o=500"), "methods")
    assert listed[32:34] == [["Outcome 5", "Proportional", "0.17 %"], ["Outcome 5", "Additive", "no answer"]]


def test_one_own_chance_is_answered_and_a_stake_of_negative_value_is_explained(open_panel):
    panel = open_panel("market?o=2.5&o=3.2&o=2.8&name=1&name=X&name=2&bankroll=1000")
    type_into(panel.prices.cell(0, "p"), "55")
    settle(panel)
    assert rows(panel) == [["1", "2.50", "55.00 %", "+37.50 %", "62.50"]]
    paste(panel, "55 25 20", "p")
    assert rows(panel)[1] == ["X", "3.20", "25.00 %", "-20.00 %", "8.15"]
    assert "A stake on “X” loses on average" in shown(panel.note)


def test_own_chances_point_to_better_prices(open_panel):
    assert "Other bookmakers offer more" in shown(open_panel(f"{DEAR_FIRST}&p=75&use=2").note)
    assert "Other bookmakers" not in shown(open_panel(f"{DEAR_FIRST}&p=75&use=best").note)


def test_an_outcome_named_with_figures_is_copied_as_text(open_panel):
    panel = open_panel("market?o=1.9&o=1.9&name=1 2&name=X")
    click(panel.copy_answer_button)
    assert clipboard().count("1 2\t") == 2


@pytest.mark.parametrize(("chosen", "fair"), [("american", "+117 to +122"), ("fractional", "23/20 to 6/5")])
def test_fair_odds_follow_the_chosen_format(open_panel, monkeypatch, chosen, fair):
    monkeypatch.setattr(preferences, "odds_format", chosen)
    assert rows(open_panel("market"))[0][4] == fair


def test_the_table_comes_to_rest_where_a_scroll_bar_would_wrap_a_title(open_window, qapp):
    wording.speak("nb")
    theme.apply(qapp, dark=False, scale=0.8)
    window = open_window("market?o=2.1&o=3.4&o=3.5&o2=2.2&o2=&o2=3.3")
    window.resize(1093, 551)
    settle(window.panel)
    window.panel.edit({"bookmaker": [""] * 3})
    heights = []
    for _ in range(30):
        QApplication.processEvents()
        heights.append(window.panel.prices.view.height())
    assert len(set(heights[15:])) == 1


def test_a_choice_in_a_closed_fold_is_still_copied(open_panel):
    panel = open_panel("market?o=2.1&o=3.4&o=3.5&method=shin")
    panel.more.set_open(False)
    assert "Method in the working: Shin" in panel.question_text()
    panel.edit({"method": ""})
    assert "Method" not in panel.question_text()


def test_where_odds_are_american_a_cell_gets_its_sign(open_panel, monkeypatch):
    monkeypatch.setattr(preferences, "odds_format", "american")
    panel = open_panel("market?o=&o=-170")
    type_into(panel.prices.cell(0, "o"), "150")
    assert panel.question.texts("o") == ("+150", "-170")


@pytest.mark.parametrize("example", MarketPanel.examples(), ids=lambda example: example.title)
def test_every_example_answers_in_every_table(open_panel, example):
    panel = open_panel(Question.of("market", example.fields).link)
    assert not panel.answer.doubtful
    assert all(rows(panel, view) for view, segment in panel.views.buttons.items() if segment.isVisible())


def test_a_further_bookmaker_on_another_line_is_turned_away(open_panel):
    panel = open_panel("market?name=Chiefs -3.5&name=Bills +3.5&o=-110&o=-110&bookmaker=&bookmaker=")
    paste(panel, "Chiefs -2.5 -135\nBills +2.5 +115", "o2")
    assert "different lines" in told(panel.prices.error)
    assert not panel.question.text("o2")


def test_a_paste_on_a_new_bookmakers_name_fills_its_column_and_says_where_each_name_went(open_panel):
    panel = open_panel("market")
    click(panel.prices.add_column_button)
    paste(panel, "Bodø/Glimt\n2,05\nUavgjort\n3,60\nMolde\n3,50", "o2", row=-1)
    assert (panel.question.texts("o2"), panel.prices.model.titles) == (("2,05", "3,60", "3,50"), ["", ""])
    assert told(panel.prices.note) == "Check the rows: Bodø/Glimt → 1, Molde → 2."
    assert panel.question.texts("name") == ("Bodø/Glimt", "Uavgjort", "Molde")


@pytest.mark.parametrize("other", ["o2=3.05&o2=3.70&o2=2.25", "o2=1.70&o2=3.90&o2=4.60"])
def test_bookmakers_who_disagree_too_much_are_a_question(open_panel, other):
    panel = open_panel(f"market?o=2.10&o=3.60&o=3.20&{other}")
    assert shown(panel.headline.figure) == "Are these odds for the same market?"
    assert not any(offer.staked for offer in panel.answer.ranked)


def test_where_close_margins_reverse_the_verdict_the_user_chooses_whom_to_trust(open_panel):
    link = "market?name=Chiefs&name=Bills&o=-152&o=+138&o2=-170&o2=+155&bookmaker=Pinnacle&bookmaker=DraftKings"
    panel = open_panel(link)
    assert panel.headline.figure.property("role") == "warning"
    assert shown(panel.headline.caption).startswith("Value by the odds of DraftKings")
    assert shown(panel.headline.sentence).startswith("By the odds of Pinnacle")
    assert panel.answer.offers[1][1].verdict == "depends"
    panel.edit({"use": "1"})
    settle(panel)
    assert shown(panel.headline.sentence).endswith("Value rests on Pinnacle being right.")
    assert shown(panel.doubt).endswith("that is an arbitrage.")


@pytest.mark.parametrize(
    ("fields", "sentence", "tone"),
    [
        ("o=1.57&o=2.40&p=50", "Your chances leave 50.00 % for", "warning"),
        ("o=2.1&o=3.4&o=5&p=50&p=20", "which would be worth +50.00 %", "good"),
        ("o=2.1&o=3.4&o=3.5&p=50", "One of the others may gain more", "good"),
        ("o=2.1&o=3.4&o=3.5&p=35", "type their chances too", "warning"),
        ("o=2.1&o=3.4&o=3.5&p=0.5", "If you mean 50 %, type 50.", "warning"),
        ("o=1.57&o=2.40&p=60", "Stake nothing.", "bad"),
    ],
)
def test_stake_nothing_is_said_only_where_no_outcome_can_gain(open_panel, fields, sentence, tone):
    headline = open_panel(f"market?{fields}").headline
    assert sentence in shown(headline)
    assert headline.figure.property("role") == tone


def test_own_chances_are_valued_at_the_best_price_unless_a_bookmaker_is_chosen(open_panel):
    link = "market?o=1.95&o=3.6&o=4&o2=10/11&o2=11/4&o2=3/1&p=52&p=25&p=23&bankroll=200"
    panel = open_panel(link)
    assert shown(panel.headline).startswith(
        "Best value by your own chances: “Outcome 1” at 1.95 with Book 1: +1.40 %\nStake at most 0.74"
    )
    assert [row[1] for row in rows(panel)] == ["Book 1", "Book 2", "Book 2"]
    assert shown(open_panel(f"{link}&use=2").headline.sentence) == "By your own chances, no price gains with Book 2."


def test_a_mistyped_book_gives_no_price_to_own_chances(open_panel):
    panel = open_panel("market?o=1.95&o=3.6&o=4&o2=2.95&o2=3.6&o2=4&p=55")
    assert "at 1.95 with Book 1: +7.25 %" in shown(panel.headline)
