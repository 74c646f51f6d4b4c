from tests.desktop.driving import click, settle, shown, type_into


def test_the_headline_is_the_chance_needed_and_the_field_says_how_it_was_read(open_panel):
    panel = open_panel("bet")
    assert shown(panel.headline.figure) == "47.62 %"
    assert "Value of the bet: +15.50 %" in shown(panel.figures)
    type_into(panel.odds.line, "-150")
    settle(panel)
    assert shown(panel.odds.entry.aside) == "1.667, 60 %"
    assert "less than the bet needs" in shown(panel.verdict)
    assert "Kelly stakes nothing" in shown(panel.kelly)


def test_kelly_is_behind_the_fold_with_its_fields(open_panel):
    panel = open_panel("bet")
    assert not panel.kelly.isVisible()
    click(panel.fold.handle)
    assert panel.bankroll.isVisible()
    type_into(panel.bankroll.line, "1 000 kr")
    settle(panel)
    assert "14.09 % of your bankroll grows it fastest; 1/4 of that is 3.52 %, or 35.23." in shown(panel.kelly.sentence)
    type_into(panel.share.line, "100%")
    settle(panel)
    assert "14.09 %, or 140.91" in shown(panel.kelly.sentence)
    assert "between 42.95 % and 50.00 %" in shown(panel.kelly.halving)


def test_a_link_with_a_bankroll_opens_on_its_stake(open_panel):
    assert open_panel("bet?o=2&p=60&bankroll=1000").kelly.chart.isVisible()


def test_without_an_own_chance_there_is_no_value(open_panel):
    panel = open_panel("bet")
    type_into(panel.chance.line, "")
    settle(panel)
    assert shown(panel.headline.figure) == "47.62 %"
    assert not panel.figures.isVisible()
