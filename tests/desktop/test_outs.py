import pytest

from calc import ask
from calc.cards.card import read_cards, write_cards
from calc.poker.game import HandType
from desktop.state.saved import Saved
from tests.desktop.driving import click, clipboard, press, settle, shown, told, type_into


def pick(panel, cards):
    for (card,) in map(read_cards, cards.split()):
        click(panel.picker.buttons[card])
        settle(panel)


def out_card(panel, text):
    return next(button for button in panel.cards.buttons if write_cards([button.card]) == text)


def switch(panel, draw):
    press(panel.cards.boxes[draw], "Space")
    settle(panel)


def tone(panel):
    return panel.headline.figure.property("role")


def test_it_opens_on_two_draws_that_overlap(open_panel):
    panel = open_panel("outs")
    assert (shown(panel.headline.figure), tone(panel)) == ("+13.83 to +58.23", "good")
    for text in ("8 + 9 - 2 = 15", "15/47", "every out wins", "counts twice", "Needed to break even: 25.00 %"):
        assert text in shown(panel.view)
    assert len(panel.cards.buttons) == 9 + 8 + 6


def test_switched_draws_and_single_cards_stay_in_the_link(open_panel):
    panel = open_panel("outs")
    switch(panel, HandType.STRAIGHT)
    for card in ("2h", "9s", "8s", "8s"):
        click(out_card(panel, card))
        settle(panel)
    assert shown(panel.cards) == "Outs: 9 + 1 - 1 = 9"
    click(panel.copy_link_button)
    assert ask(clipboard()).found.cards == panel.answer.found.cards
    switch(panel, HandType.FLUSH)
    assert shown(open_panel(panel.link()).cards) == "Outs: 0 + 1 = 1"
    click(panel.cards.reset)
    settle(panel)
    assert shown(panel.cards) == "Outs: 8 + 9 - 2 = 15"


def test_both_ways_keep_what_was_typed(open_panel):
    panel = open_panel("outs?h=8h9h&b=6h7cKh")
    click(panel.by.control.buttons["count"])
    assert panel.outs.line.text() == "15"
    type_into(panel.outs.line, "9")
    click(panel.street.control.buttons["turn"])
    figures = []
    for way in ("count", "cards", "count"):
        click(panel.by.control.buttons[way])
        settle(panel)
        figures.append(shown(panel.headline.figure))
    assert figures == ["19.57 %", "54.12 %", "19.57 %"]


def test_the_nut_flush_gets_no_verdict_and_no_count(open_panel):
    panel = open_panel("outs?h=AhKh&b=Qh9h5h&pot=100&call=40")
    assert (shown(panel.headline.figure), tone(panel)) == ("28.57 %", "")
    assert "Add the opponent’s hand or range" in shown(panel.caveat)
    assert "loses" not in shown(panel.view)
    click(panel.by.control.buttons["count"])
    assert panel.outs.line.text() == ""


def test_being_ahead_on_the_turn_is_no_win(open_panel):
    panel = open_panel("outs?h=2c2d&b=9h9s8h&v=JhTh&pot=100&call=50")
    assert (shown(panel.headline.figure), tone(panel)) == ("-38.56 to -5.83", "bad")
    assert [box.text() for box in panel.cards.boxes.values() if box.isVisible()] == ["Full house (4)"]


def test_cards_are_clicked_and_the_losing_outs_marked(open_panel):
    panel = open_panel("outs")
    click(panel.clear_button)
    pick(panel, "9h Th 7h 8h 5c 2d 8d 8s")
    assert (shown(panel.headline.figure), panel.figures.shown["Outs that win"]) == ("29.55 %", "13 of 15")
    losing = {button.card for button in panel.cards.buttons if button.mark.caption.startswith("0")}
    assert losing.intersection(panel.answer.found.cards) == set(read_cards("2h 5h"))


def test_the_favourite_sees_the_cards_to_fear(open_panel):
    panel = open_panel("outs?h=AsAd&b=Kh7h2c3d&v=QhJh")
    assert shown(panel.cards.others) == "Cards to fear"
    assert out_card(panel, "9h").mark.caption.startswith("0")


def test_the_price_of_a_call(open_panel):
    panel = open_panel("outs?outs=9&street=flop&pot=100")
    assert "amount to call" in shown(panel.caveat)
    type_into(panel.call.line, "50")
    settle(panel)
    assert (shown(panel.headline.figure), tone(panel)) == ("-21.28 to +2.45", "warning")
    assert "111.11 more later" in shown(panel.caveat)
    press(panel.all_in.box, "Space")
    settle(panel)
    assert (shown(panel.headline.figure), tone(panel)) == ("+2.45", "good")
    type_into(panel.outs.line, "48")
    settle(panel)
    assert "47 unseen" in told(panel.outs.entry.error)


@pytest.mark.parametrize(("stack", "said"), [("30", "whole stack of 30 goes in, for a pot of 80"), ("60", "too short")])
def test_a_short_stack_is_spoken_of(open_panel, stack, said):
    assert said in shown(open_panel(f"outs?outs=9&street=turn&pot=100&call=50&stack={stack}").caveat)


def test_a_pot_without_the_bet_is_asked_about(open_panel):
    panel = open_panel("outs?outs=9&pot=10&call=30")
    assert shown(panel.headline.figure) == "Is the bet in the pot?"
    type_into(panel.pot.line, "40")
    settle(panel)
    assert tone(panel) == "bad"


def test_the_cards_go_on_to_equity(open_panel):
    panel = open_panel("outs?h=9hTh&b=7h8h5c&d=2s")
    click(panel.to_equity)
    assert panel.desk.topic == "equity"
    assert panel.desk.question("equity").link == "oddsmith://equity?h=9hTh&v=random&b=7h8h5c&d=2s"


def test_a_range_shows_its_count_and_the_equity_after_each_out(open_panel):
    panel = open_panel("outs?h=AhQh&b=Kh7h2c")
    type_into(panel.opponent.line, "77,AK")
    settle(panel)
    assert panel.opponent_entry.thumbnail.lines[0] == panel.figures.shown["Combos left in the range"] == "12"
    equity = ask("equity?h=AhQh&b=Kh7h2c2h&v=77,AK").players[0].equity
    assert out_card(panel, "2h").mark.caption.startswith(str(round(100 * equity)))


def test_a_river_call_goes_on_to_equity_with_its_price(open_panel):
    panel = open_panel("outs?h=AsQc&b=Qd8d3c2sKh&v=AK,JTs&pot=18.50&call=7.50&stack=40")
    assert "Send to Equity" in shown(panel.view.banner)
    click(panel.to_equity)
    sent = panel.desk.question("equity")
    assert [sent.text(name) for name in ("v", "b", "pot", "call", "stack")] == [
        "AK,JTs",
        "Qd8d3c2sKh",
        "18.50",
        "7.50",
        "40",
    ]


def test_a_bluff_catcher_is_told_what_the_floor_assumes_and_gets_no_implied_odds(open_panel):
    panel = open_panel("outs?h=9c9d&b=Kh7s2c&v=AK,KQ,AQ,AJ,KTs&pot=30&call=10")
    assert "very cautious play" in shown(panel.headline)
    assert "If they bet 20 on every turn" in shown(panel.caveat)
    assert "later" not in shown(panel.view)


def test_a_board_of_four_hearts_gets_no_verdict(open_panel):
    panel = open_panel("outs?h=7s6s&b=Kh9h8h2h&pot=60&call=10")
    assert (shown(panel.headline.figure), shown(panel.cards), tone(panel)) == ("14.29 %", "Outs: 6", "")
    assert "four of a suit and you have none" in shown(panel.view)


def test_outs_that_bring_a_fourth_heart_are_spoken_of(open_panel):
    panel = open_panel("outs?h=7s6s&b=Kc9h8h2h&pot=60&call=10")
    assert (shown(panel.headline.figure), shown(panel.cards)) == ("-5.43 to +2.17", "Outs: 8")
    assert "any one card of that suit beats you" in shown(panel.caveat)


def test_the_answer_keeps_its_width_when_it_starts_to_scroll(open_window):
    window, widths = open_window("outs?h=9hTh&b=7h8h5c2d&v=8d8s&pot=80&call=20"), {}
    for height in (1200, 500):
        window.resize(1519, height)
        settle(window.panel)
        widths[window.panel.right.area.verticalScrollBar().maximum() > 0] = window.panel.cards.width()
    assert widths[True] == widths[False]


def test_against_an_opponent_the_cards_that_win_are_counted(open_panel):
    assert shown(open_panel("outs?h=AhKh&b=Qh7h2c&v=QsQd").cards) == "Cards that leave you 50 % or more: 8 of 45"


def test_a_card_that_changes_little_is_not_feared(open_panel):
    panel = open_panel("outs?h=9c9d&b=Kh7s2c&v=AK,KQ,AQ,AJ")
    assert shown(panel.cards.others) == "Cards to fear"
    assert not [button for button in panel.cards.buttons if str(button.card).startswith("T")]


def test_a_saved_range_can_be_the_opponent(open_panel):
    panel = open_panel("outs?h=AhQh&b=Kh7h2c")
    panel.desk.library.add([Saved("oddsmith://range?r=77,AK", "Bob")])
    panel.named.aboutToShow.emit()
    next(action for action in panel.named.actions() if action.text() == "Bob").trigger()
    assert panel.question.text("v") == "77,AK"


def test_the_table_of_outs_is_for_the_street(open_panel):
    row = open_panel("outs?outs=4").table.rows[8]
    assert [text.replace("\xa0", " ") for text in row] == [
        "9",
        "Flush draw",
        "19.15 %",
        "4.22 : 1",
        "34.97 %",
        "1.86 : 1",
    ]
    assert open_panel("outs?outs=4&street=turn").table.rows[3][3:] == ["10.50 : 1"]


def test_it_says_how_a_doubtful_range_was_read(open_panel):
    assert "T9s+ is read as" in shown(open_panel("outs?h=AhQh&b=Kh7h2c&v=T9s%2B").readings)


def test_a_click_on_the_old_answer_leaves_a_slip_in_the_extra_outs_alone(open_panel, monkeypatch):
    monkeypatch.setattr("desktop.widgets.answer_view.GRACE_MS", 60_000)
    panel = open_panel("outs?h=8h9h&b=6h7cKh")
    panel.edit({"add": "2500"})
    click(out_card(panel, "2h"))
    assert (panel.question.text("add"), panel.question.text("strike")) == ("2500", "")


def test_a_draw_on_a_dangerous_board_is_told_how_often_the_opponent_may_have_it(open_panel):
    panel = open_panel("outs?h=AhKc&b=QhJh4h&pot=150&call=50")
    assert (shown(panel.headline.figure), panel.headline.figure.property("role")) == ("-9.28 to +39.92", "warning")
    assert "It depends. Calling gains if the opponent has a flush less than 5 % of the time." in shown(panel.headline)


def test_the_choice_of_outs_stays_for_the_turn_but_not_for_another_hand(open_panel):
    panel = open_panel("outs?h=Ah5h&b=Kh8h2c&draw=pair&strike=As")
    for text in ("Kh8h2c9", "Kh8h2c9s"):
        panel.edit({"b": text})
    assert (panel.question.texts("draw"), panel.question.text("strike")) == (("pair",), "As")
    type_into(panel.hand.line, "JhTh")
    settle(panel)
    assert (panel.answer.outs, panel.question.text("draw"), panel.question.text("strike")) == (15, "", "")


@pytest.mark.parametrize(
    ("fields", "said", "wanted_tone"),
    [
        ("h=6d5c&b=9s8hTcKd&pot=108&call=8", "a single card gives the opponent a straight", "warning"),
        ("h=Ah5h&v=KQ,KJ,AK,88&b=Kh8h2c&pot=150&call=50&stack=60", "put in your last 10", "good"),
        ("outs=9&pot=150&call=50&stack=60", "put in your last 10", "good"),
    ],
)
def test_the_verdict_says_why_it_departs_from_the_count(open_panel, fields, said, wanted_tone):
    panel = open_panel(f"outs?{fields}")
    assert said in shown(panel.view)
    assert "implied odds" not in shown(panel.view)
    assert tone(panel) == wanted_tone


def test_bad_cards_that_are_not_listed_are_counted(open_panel):
    panel = open_panel("outs?h=JcJd&b=Qs7h3d&v=AQ,KQ,AK,88-TT,77")
    assert shown(panel.cards.hint).endswith("change little: 8.")


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ("h=8s7s&b=9d6dKh&pot=30&call=10&stack=12", "After T♦ 5♦ a flush is possible."),
        ("h=AhKh&b=Qh7h2c&pot=200&call=100", "Your overcards are not counted."),
        ("h=2h2c&b=AhJh8h&pot=50&call=10", "Your flush would be a low one"),
        ("h=9s8s&b=7d6cKh&v=AK,KQ,77,66&pot=100&call=40", "With implied odds"),
    ],
)
def test_what_the_figures_leave_out_is_said(open_panel, fields, said):
    assert said in shown(open_panel(f"outs?{fields}").caveat)


def test_four_of_a_suit_that_are_there_already_are_not_said_to_be_coming(open_panel):
    panel = open_panel("outs?h=JsTs&b=Kh9h8h2h&pot=100&call=10")
    assert shown(panel.caveat) == "Add the opponent’s hand or range to see whether calling gains."
