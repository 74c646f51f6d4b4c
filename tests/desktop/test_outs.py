from calc import ask
from calc.cards.card import read_cards
from calc.poker.game import HandType
from tests.desktop.driving import click, clipboard, press, settle, shown, type_into


def pick(panel, picker, cards):
    for (card,) in map(read_cards, cards.split()):
        click(picker.buttons[card])
        settle(panel)


def switch(panel, draw):
    press(panel.deck.boxes[draw], "Space")
    settle(panel)


def test_it_opens_on_two_draws_that_overlap(open_panel):
    panel = open_panel("outs")
    assert shown(panel.headline.figure) == "54.12 %"
    for text in ("8 + 9 - 2 = 15", "15/47", "Hitting is not winning", "counts twice", "Pot odds, pot : call: 3 : 1"):
        assert text in shown(panel.view)
    assert (panel.price.meter.share, panel.price.meter.mark) == (15 / 47, 0.25)
    assert panel.deck.picker.buttons[read_cards("5h")[0]].mark.description == "Straight, Flush"


def test_switched_draws_and_single_cards_stay_in_the_link(open_panel):
    panel = open_panel("outs")
    switch(panel, HandType.STRAIGHT)
    pick(panel, panel.deck.picker, "2h 9s 8s 8s")
    assert shown(panel.deck) == "Outs: 9 + 1 - 1 = 9"
    click(panel.copy_link_button)
    assert ask(clipboard()).found.cards == panel.answer.found.cards
    switch(panel, HandType.FLUSH)
    assert shown(open_panel(panel.link()).deck) == "Outs: 0 + 1 = 1"
    click(panel.reset)
    settle(panel)
    assert shown(panel.deck) == "Outs: 8 + 9 - 2 = 15"


def test_both_ways_keep_what_was_typed(open_panel):
    panel = open_panel("outs")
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


def test_cards_are_clicked_and_the_losing_outs_marked(open_panel):
    panel = open_panel("outs")
    click(panel.clear_button)
    pick(panel, panel.picker, "9h Th 7h 8h 5c 2d 8d 8s")
    assert "to the river: 29.55 %\nOuts that leave you ahead: 13 of 15" in shown(panel.against)
    losing = {card for card, button in panel.deck.picker.buttons.items() if button.mark.caption == "loses"}
    assert losing == set(read_cards("2h 5h"))


def test_the_price_of_a_call(open_panel):
    panel = open_panel("outs?outs=9&street=flop&pot=100")
    assert "amount to call" in shown(panel.unpriced)
    type_into(panel.call.line, "50")
    settle(panel)
    for text in ("Value of calling: -21.28", "111.11 more later", "both cards, the value would be +2.45"):
        assert text in shown(panel.price)
    press(panel.all_in.box, "Space")
    settle(panel)
    assert "Value of calling: +2.45" in shown(panel.price)
    type_into(panel.outs.line, "48")
    settle(panel)
    assert "47 unseen" in shown(panel.outs.entry.error)


def test_a_pot_without_the_bet_is_answered_with_a_warning(open_panel):
    panel = open_panel("outs?outs=9&pot=10&call=30")
    assert "Needed to break even: 75.00 %" in shown(panel.price)
    assert "should include the bet" in shown(panel.small_pot)
    type_into(panel.pot.line, "30")
    assert not panel.small_pot.isVisible()


def test_the_cards_go_on_to_equity(open_panel):
    panel = open_panel("outs?h=9hTh&b=7h8h5c&d=2s")
    click(panel.to_equity)
    assert panel.desk.topic == "equity"
    assert panel.desk.question("equity").link == "oddsmith://equity?h=9hTh&v=random&b=7h8h5c&d=2s"


def test_every_example_answers(open_panel):
    panel = open_panel("outs")
    outs = []
    for action in panel.examples_button.menu().actions():
        action.trigger()
        settle(panel)
        outs.append(panel.answer.outs)
    assert outs == [15, 15, 9, 6, 9, 4]


def test_a_range_shows_its_count_and_each_outs_share(open_panel):
    panel = open_panel("outs?h=AhQh&b=Kh7h2c")
    type_into(panel.opponent.line, "77,AK")
    settle(panel)
    assert panel.opponent_entry.thumbnail.lines[0] == panel.against.shown["Combos left in the range"] == "12"
    assert panel.deck.picker.buttons[read_cards("2h")[0]].mark.caption.startswith("75")
