from calc import Question
from tests.desktop.driving import click, clipboard, settle, shown, told, type_into
from tests.desktop.test_entry_table import paste

LUCKY_15 = "parlay?o=2/1&o=7/2&o=5/1&o=11/4&size=1&size=2&size=3&size=4&stake=1"


def pick(panel, title):
    panel.kind.list.activated.emit(panel.kind.list.findText(title))
    settle(panel)


def tick(panel, extra):
    panel.extras.boxes[extra].click()
    settle(panel)


def test_it_opens_on_a_plain_parlay_with_only_its_odds_in_view(open_panel):
    panel = open_panel("parlay")
    assert shown(panel.headline.figure) == "1,496.88"
    assert panel.legs.model.shown == ["name", "o"]
    assert not any(part.isVisible() for part in (panel.chart, panel.kind.own, panel.cash_out, panel.lines))


def test_picking_sizes_makes_a_trixie_and_the_list_a_patent(open_panel):
    panel = open_panel("parlay?o=2/1&o=3/1&o=4/1&stake=1")
    pick(panel, "Another system…")
    click(panel.kind.buttons[2])
    settle(panel)
    assert shown(panel.headline).startswith("Trixie: return if all win: 107.00")
    pick(panel, "Patent")
    assert panel.lines.rows[0] == ["Singles", "3", "3.00", "12.00"]
    assert not panel.kind.own.isVisible()


def test_a_count_of_legs_shows_as_rows_that_can_be_added_to(open_panel):
    panel = open_panel("parlay?legs=5&margin=5")
    assert shown(panel.headline.figure) == "78.35 %"
    assert panel.chart.isVisible()
    panel.legs.add_row()
    type_into(panel.legs.cell(0, "margin"), "10")
    settle(panel)
    assert shown(panel.headline.figure) == "56.45 %"


def test_removing_the_first_leg_keeps_the_margin_for_all(open_panel):
    panel = open_panel("parlay?o=2&o=3&o=4&margin=25")
    panel.legs.remove_row(0)
    settle(panel)
    assert "64.00 %" in shown(panel.figures)


def test_a_margin_of_222_per_cent_is_a_question(open_panel):
    panel = open_panel("parlay?o=2&o=3&margin=222&stake=10")
    assert shown(panel.headline.figure) == "Is something mistyped?"


def test_a_lucky_15_less_a_leg_is_a_patent_and_undo_brings_it_back(open_window):
    window = open_window(LUCKY_15)
    panel = window.panel
    panel.legs.remove_row(3)
    settle(panel)
    assert (panel.kind.list.currentText(), shown(panel.headline.figure)) == ("Patent", "153.00")
    window.desk.undo_stacks["bet-slip"].undo()
    assert panel.kind.list.currentText() == "Lucky 15"


def test_pasted_legs_keep_nothing_of_the_old_ones(open_panel):
    panel = open_panel("parlay?o=2&o=3&o=4&margin=5&result=won&offered=30&stake=10")
    paste(panel.legs.cell(0, "o"), "Nordby - Sørby 1,95\nOver 2.5 1,80")
    assert (
        panel.question.link == "oddsmith://parlay?o=1,95&o=1,80&stake=10&name=Nordby%20-%20S%C3%B8rby&name=Over%202.5"
    )
    assert told(panel.legs.note) == "Kept from before: Stake: 10."


def test_a_pasted_slips_own_odds_and_return_are_no_legs(open_panel):
    panel = open_panel("parlay")
    paste(
        panel.legs.cell(0, "o"), "Nordby 1 2,10\nSørby X 3,40\nTotalodds: 7,14\nInsats: 50 kr\nMöjlig vinst: 357,00 kr"
    )
    assert panel.question.texts("o") == ("2,10", "3,40")
    assert panel.question.text("stake") == "50 kr"
    assert "357,00" in told(panel.legs.note)


def test_settling_an_each_way_lucky_15(open_panel):
    panel = open_panel(LUCKY_15)
    tick(panel, "results")
    tick(panel, "each_way")
    assert "place terms of leg 1" in shown(panel.view.banner)
    type_into(panel.legs.cell(0, "each_way"), "1/5")
    for row, result in enumerate(("won", "placed", "lost")):
        panel.legs.put(row, "result", result)
    settle(panel)
    assert shown(panel.headline.caption) == "Return if the rest win"
    panel.legs.put(3, "result", "placed")
    settle(panel)
    assert shown(panel.headline).endswith("18.52\nThat is 11.48 less than the 30.00 that it cost.")
    assert round(sum(float(part) for _, *parts in panel.lines.rows for part in parts), 2) == 18.52
    click(panel.copy_answer_button)
    assert "1 + 2 + 4\t0.000\t3.689" in clipboard()


def test_one_lost_leg_settles_a_parlay(open_panel):
    panel = open_panel("parlay?o=2&o=3&result=lost&stake=10")
    assert shown(panel.headline).startswith("The slip returns: 0.00")
    panel.edit({"cash_out": "15"})
    settle(panel)
    assert shown(panel.headline).startswith("The slip returns: 0.00")


def test_what_a_link_uses_is_in_view_and_its_tick_takes_it_away(open_panel):
    panel = open_panel("parlay?o=5&result=won&rule4=20&stake=10")
    assert panel.legs.model.shown == ["name", "o", "result", "rule4", "dead_heat"]
    tick(panel, "deductions")
    assert (panel.legs.model.shown, shown(panel.headline.figure)) == (["name", "o", "result"], "50.00")


def test_no_tick_moves_the_tick_boxes(open_panel):
    panel = open_panel("parlay")
    place = panel.extras.pos()
    for extra in ("results", "cash_out", "boost"):
        tick(panel, extra)
        assert panel.extras.pos() == place


def test_a_boost_turns_green_only_when_every_method_agrees(open_panel):
    panel = open_panel("parlay?o=-115&o=+150&against=-105&against=-170&stake=10")
    tick(panel, "boost")
    tones = []
    for odds in ("", "+408", "+450"):
        type_into(panel.offered.line, odds)
        settle(panel)
        tones.append(panel.headline.figure.property("role"))
    assert tones == ["bad", "warning", "good"]
    assert shown(panel.headline.figure) == "+7.24 % to +9.38 %"
    assert "same game" in shown(panel.headline.sentence)


def test_a_cash_out_offer_asks_for_a_chance_and_is_then_judged(open_panel):
    panel = open_panel("parlay?o=2&o=3&o=2.5&result=won&result=won&stake=10&cash_out=50")
    assert "leg 3" in shown(panel.hint)
    type_into(panel.legs.cell(2, "p"), "38")
    settle(panel)
    assert shown(panel.headline.figure) == "-7.00"
    assert "57.00" in shown(panel.figures)


def test_a_bad_cell_is_refused_where_it_stands(open_panel):
    panel = open_panel(LUCKY_15 + "&each_way=1/5")
    type_into(panel.legs.cell(0, "each_way"), "5")
    settle(panel)
    assert "place terms" in told(panel.legs.error)
    assert panel.question.texts("o") == ("2/1", "7/2", "5/1", "11/4")


def test_a_pasted_american_parlay_replaces_a_system_and_answers_in_its_own_odds(open_panel):
    panel = open_panel(LUCKY_15 + "&each_way=1/5")
    paste(
        panel.legs.cell(0, "name"), "3 Leg Parlay +645\nChiefs -3.5 -110\nOver 47.5 -105\n49ers ML +100\nWager $25.00"
    )
    settle(panel)
    assert shown(panel.headline.figure) == "186.36"
    assert shown(panel.figures).startswith("Profit if you win: 161.36\nOdds of all legs: 7.455 (+645)")
    assert not panel.extras.boxes["each_way"].isChecked()


def test_new_horses_keep_the_kind_of_bet_and_its_terms_and_say_so(open_panel):
    panel = open_panel(LUCKY_15 + "&each_way=1/5&result=won")
    paste(panel.legs.cell(0, "o"), "2.30 Ascot Arrow 5/2\n3.05 Ascot Owl 8/1\n3.40 York Lark 3/1")
    settle(panel)
    assert told(panel.legs.note) == "Kept from before: Stake: 1, Kind of bet: Patent, Place terms: 1/5."
    panel.legs.put(1, "result", "won")
    settle(panel)
    assert panel.lines.rows[1][0] == "2: 3.05 Ascot Owl"


def test_after_clear_one_horse_is_an_each_way_single(open_panel):
    panel = open_panel("parlay")
    click(panel.clear_button)
    paste(panel.legs.cell(0, "name"), "£10 each way at 12/1")
    type_into(panel.legs.cell(0, "each_way"), "1/5")
    settle(panel)
    assert shown(panel.headline).startswith("Return if it wins: 164.00")
    assert shown(panel.figures).startswith("Return if it only places: 34.00")


def test_each_way_is_ticked_only_while_the_question_is_each_way(open_panel):
    panel = open_panel(LUCKY_15 + "&each_way=1/5")
    panel.legs.put(0, "each_way", "")
    settle(panel)
    assert "place terms of leg 1" in shown(panel.view.banner)
    panel.desk.open(Question.from_link("parlay?o=2&stake=1"))
    assert not panel.extras.boxes["each_way"].isChecked()


def test_a_slip_that_is_opened_keeps_no_tick_of_the_last(open_panel):
    panel = open_panel("parlay?o=2&stake=1&cash_out=1&boost=10")
    panel.desk.open(Question.from_link("parlay?o=3&stake=1"))
    assert panel.legs.model.shown == ["name", "o"]
    assert not any(box.isChecked() for box in panel.extras.boxes.values())


def test_a_pasted_slip_is_settled_once_its_stake_is_known_to_be_the_total(open_panel):
    panel = open_panel("parlay")
    paste(panel.legs.cell(0, "name"), "Trixie\nArrow 5/1 Won R4 20p\nOwl 3/1 NR\nLark 2/1 Lost\nStake £8")
    settle(panel)
    assert "Then type 2.00" in told(panel.stake.entry.error)
    type_into(panel.stake.line, "2")
    settle(panel)
    assert shown(panel.headline.figure) == "10.00"
