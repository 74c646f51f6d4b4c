"""The further kinds of event, the readings that may be in doubt, the Deck builder and Counting."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from desktop.panels.cards.deck_examples import POKEMON
from desktop.shell.opening import pasted_question
from desktop.text.wording import speak, style
from desktop.widgets.basics import laid_out_in
from desktop.widgets.sentence import Sentence
from tests.desktop.driving import click, clipboard, settle, shown, type_into
from tests.desktop.test_draw import figure, pick


def headline(panel):
    settle(panel)
    return shown(panel.headline.figure)


def offer(panel, title):
    click(next(each for each in panel.result.doubts.offers if each.text() == title))


@pytest.mark.parametrize(
    ("fields", "title", "chance"),
    [
        ("hand=1&group=hjärter och kung&want=1+", "I mean both in one card", "1.92 %"),
        ("hand=1&group=røde kort og bildekort&want=1+", "I mean both in one card", "11.54 %"),
        ("hand=1&group=hjärter och kung&want=1+", "That is what I mean", "30.77 %"),
        ("hand=2&group=ess och kung&want=2", "I mean at least one of each", "1.21 %"),
        ("hand=13&group=hearts&want=0+", "I mean none", "1.28 %"),
    ],
)
def test_a_doubtful_reading_is_shown_with_its_other_meanings(open_panel, fields, title, chance):
    panel = open_panel("draw?" + fields)
    assert panel.result.headline.figure.property("role") == "warning"
    assert shown(panel.result.headline).startswith("Check how your question was read")
    offer(panel, title)
    assert (figure(panel), panel.result.doubts.isVisible()) == (chance, False)


def test_after_clear_nothing_is_left_of_the_old_groups(open_panel):
    panel = open_panel("draw?deck=60&hand=7&group=24&want=1")
    panel.by.choose("cards")
    type_into(panel.groups.cell(1, "group"), "kungar")
    click(panel.picking.target.buttons["played"])
    click(panel.clear_button)
    pick(panel, "Ks")
    assert panel.question.texts("group") == ("K♠",)
    pick(panel, "Ks")
    panel.by.choose("count")
    assert not panel.question.text("group")


def test_a_groups_reading_leaves_out_removed_cards(open_panel):
    panel = open_panel("draw?hand=1&group=aces&want=1&played=As")
    assert (panel.groups.model.reading(0, "group"), shown(panel.picking.reading)) == (
        "3 of 4 left",
        "3 of 4 left: A♥ A♦ A♣",
    )


def test_a_sentence_takes_its_languages_word_order(open_panel, monkeypatch):
    panel = open_panel("draw")
    monkeypatch.setitem(style().translations, "{a} after {b}", "{b} before {a}")
    sentence = Sentence("{a} after {b}", a=panel.hand, b=panel.by)
    first, words, last = laid_out_in(sentence)
    assert (first, words.text(), last) == (panel.by, "before", panel.hand)


def test_each_kind_of_event_is_reached_by_clicks_and_nothing_is_lost(open_panel):
    panel = open_panel("draw?hand=5&group=hearts&want=2")
    panel.put_back.choose("yes")
    assert figure(panel) == "26.37 %"
    panel.put_back.choose("no")
    panel.kind.choose("order")
    assert (figure(panel), panel.hand.line.text()) == ("5.88 %", "2")
    click(panel.order.more)
    assert figure(panel) == "1.29 %"
    assert "heart (13/52) → heart (12/51) → not heart (39/50)\t4.59" in shown(panel.result.tree)
    panel.kind.choose("makes")
    panel.makes.choose("full-house")
    assert figure(panel) == "0.14 %"
    panel.kind.choose("counts")
    assert figure(panel) == "27.43 %"


def test_an_order_from_a_link_is_edited_and_turned_into_counts(open_panel):
    panel = open_panel("draw?group=kings&group=queens&order=1&order=2")
    type_into(panel.groups.cell(1, "group"), "kings")
    assert figure(panel) == "0.45 %"
    panel.kind.choose("counts")
    assert figure(panel) == "14.93 %"


def test_conditions_and_a_rule(open_panel):
    panel = open_panel("draw?deck=40&hand=5&group=3&group=6&group=2&want=1+&want=1+&want=1+")
    panel.need.choose("rule")
    assert panel.need.entry.line.text() == "1 and 2 and 3"
    type_into(panel.need.entry.line, "(1 and 2) or 3")
    assert figure(panel) == "38.11 %"
    type_into(panel.need.entry.line, "1 and 2")
    settle(panel)
    assert "Row 3 is not in the rule" in shown(panel.result.doubts)
    panel.groups.put(2, "given", "yes")
    settle(panel)
    assert "“Group 2”, given at least 1 from “Group 3”." in shown(panel.result.headline)


@pytest.mark.parametrize(
    ("form", "text", "row"), [("fraction", "1/17", "13/34\t16/17"), ("decimal", "0.0588", "0.3824")]
)
def test_a_chance_as_a_fraction_or_a_decimal(open_panel, form, text, row):
    panel = open_panel("draw?hand=2&group=hearts&want=2")
    assert panel.result.figures.shown["As a fraction"] == "1/17"
    panel.result.headline.form.choose(form)
    assert figure(panel) == text
    assert f"\n1\t{row}" in shown(panel.result.table)
    assert panel.result.spread.shown["Standard deviation"] == "0.6063"
    click(panel.clear_button)
    assert panel.question.text("show") == form


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_the_deal_buttons_and_the_whole_curve_are_in_view_together(open_window, size):
    speak("sv")
    window = open_window("draw?hand=1&group=ess&want=1+")
    window.resize(*size)
    panel, result = window.panel, window.panel.result
    click(result.deal.buttons[1000])
    settle(panel)
    for _ in range(3):
        QApplication.processEvents()
    chart, viewport = result.dealt.chart, panel.right.area.viewport()
    assert chart.view.geometry().bottom() <= chart.x_title.y()
    assert chart.x_title.geometry().bottom() <= chart.height()
    assert chart.mapTo(viewport, QPoint(0, chart.height())).y() <= viewport.height()


def test_a_pasted_list_is_ticked_into_roles(open_window):
    window = open_window("count")
    window.desk.open(pasted_question(POKEMON))
    panel, ticks = window.panel, window.panel.list.ticks
    assert "Cards in the deck: 60. Read as headings: Pokémon: 16" in shown(panel.list)
    QTest.mouseClick(ticks.viewport(), Qt.MouseButton.LeftButton, pos=ticks.visualItemRect(ticks.item(0)).center())
    assert (headline(panel), panel.figures.shown) == ("39.95 %", {"Copies of “Charmander” for 90 %": "16 (now 4)"})
    panel.groups.go_to(1, "group")
    ticks.setCurrentRow(6)
    QTest.keyClick(ticks, Qt.Key.Key_Space)
    assert (headline(panel), panel.question.texts("group")) == ("14.54 %", ("Charmander", "Rare Candy"))
    panel.by.choose("count")
    assert (headline(panel), panel.question.texts("group")) == ("14.54 %", ("4", "4"))
    panel.by.choose("list")
    panel.list.text.appendPlainText("\n1 Extra Card")
    assert headline(panel) == "14.13 %"


def test_the_table_by_turn_follows_the_side_and_the_mulligans(open_panel):
    panel = open_panel("deck")
    panel.side.choose("draw")
    assert headline(panel) == "93.67 %"
    assert panel.turns.rows[3][2] == panel.headline.figure.text()
    panel.mulligans.most.choose("0")
    assert headline(panel) == "85.59 %"


def test_any_count_can_be_the_headline_and_a_formula_is_worked_out(open_panel):
    panel = open_panel("count?n=5&k=3")
    figures = []
    for field, key in ((panel.ordered, "yes"), (panel.repeat, "yes"), (panel.ordered, "no"), (panel.lead, "factorial")):
        click(field.control.buttons[key])
        figures.append(headline(panel))
    assert figures == ["60", "125", "35", "120"]
    click(panel.lead.control.buttons["expression"])
    type_into(panel.expression.line, "C(39,13)/C(52,13)")
    assert (headline(panel), shown(panel.figures)) == (
        "17,063,919/1,334,062,100",
        "Decimal number: ≈ 0.01279095\nPer cent: 1.28 %",
    )
    click(panel.copy_digits)
    assert clipboard() == "17063919/1334062100"


THREE_ROWS = "deck=40&group=3&group=6&group=2"


def test_a_rule_and_the_varied_row_follow_their_rows(open_panel):
    panel = open_panel(f"deck?{THREE_ROWS}&want=1+&want=1+&want=1+&need=1 or 3&vary=3")
    before = headline(panel)
    panel.groups.remove_row(1)
    assert (headline(panel), panel.question.text("need"), panel.question.text("vary")) == (before, "1 or 2", "2")
    panel.groups.insert_row(1)
    assert (panel.question.text("need"), panel.question.text("vary")) == ("1 or 3", "3")


def test_an_order_follows_its_rows(open_panel):
    panel = open_panel(f"draw?{THREE_ROWS}&order=2&order=3")
    before = figure(panel)
    panel.groups.remove_row(0)
    assert (figure(panel), panel.question.texts("order")) == (before, ("1", "2"))


@pytest.mark.parametrize(
    ("link", "field"),
    [
        (f"draw?{THREE_ROWS}&order=1&order=2", "order"),
        (f"draw?{THREE_ROWS}&hand=5&want=1&want=1&want=1&need=1 or 2", "need"),
        (f"deck?{THREE_ROWS}&want=1&want=1&want=1&keep=1-2&mulligans=1", "keep"),
    ],
)
def test_what_named_a_removed_row_is_asked_for_again(open_panel, link, field):
    panel = open_panel(link)
    panel.groups.remove_row(0)
    settle(panel)
    assert (panel.answer, panel.inquiry.refusal.field) == (None, field)


def test_the_mulligan_rule_is_stated_and_doubted_if_it_keeps_few_hands(open_panel):
    panel = open_panel("deck?group=4&name=Bolt&want=1+&keep=2-5&mulligans=2")
    assert "is kept with 2 to 5 from “Bolt”. Mulligans: at most 2." in shown(panel.headline)
    assert "Only 6 % of opening hands" in shown(panel.doubts)
    click(panel.doubts.offers[0])
    assert headline(panel) == "39.95 %"


def test_the_lands_needed_are_given_though_the_combo_is_out_of_reach(open_panel):
    panel = open_panel("deck?group=24&group=4&want=3+&want=1+&turn=3&keep=2-5&mulligans=2")
    assert [*panel.figures.shown.values()][:2] == ["Out of reach", "25 (now 24)"]


def test_an_urn_without_a_size_is_asked_about_and_has_a_tree(open_panel):
    panel = open_panel("draw?by=count&hand=2&group=5&group=3&name=red&name=blue&want=1&want=1")
    offer(panel, "There are only these 8")
    assert figure(panel) == "53.57 %"
    assert "red (5/8) → blue (3/7)\t26.79" in panel.result.count_tree.as_text()
