import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMenu

from calc.poker.ranges.range import CLASSES
from tests.desktop.driving import click, press, settle, shown, type_into
from tests.desktop.test_equity import headline, pick, study

pytestmark = pytest.mark.usefixtures("solved_once")

WIDE = "22+,A2s+,K9s+,Q9s+,J9s+,T9s,98s,87s,76s,ATo+,KTo+,QTo+,JTo"
RIVER = "?h=AsQd&v=KK,JTs&b=Qs9h5h2c2d"


def hit(panel, entry):
    rows = (row for each in panel.study.view.lists for row in each.rows)
    return next(row for row in rows if row.isVisible() and row.hit.entry == entry)


def tick(panel, entry):
    press(hit(panel, entry).box, "Space")
    settle(panel)


def choose(box, key):
    box.set(key)
    box.activated.emit(box.currentIndex())


def test_a_hand_is_reviewed_street_by_street(open_panel):
    panel = open_panel(f"?h=AsQd&v={WIDE}&b=Qs9h5h")
    view = study(panel, "step")
    box = hit(panel, "top-pair").box
    QTest.mouseClick(box, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier, box.rect().center())
    QTest.keyRelease(box, Qt.Key.Key_Shift)
    settle(panel)
    tick(panel, "flush-draw")
    assert (panel.steps.line.text(), headline(panel)) == ("top-pair+, flush-draw", "51.24 %")
    assert shown(view.caption) == "Flop, Opponent 1: 61 of 221 combos go on"
    assert not panel.chooser.editor.grid.looks[CLASSES.index("22")].strong

    panel.chooser.dealer.activate(panel.cards.board.entry)
    pick(panel, "2c")
    type_into(panel.steps.line, "AA,KK,99,flush-draw")
    settle(panel)
    assert panel.question.texts("turn") == ("", "AA,KK,99,flush-draw")

    click(panel.steps.streets.buttons["flop"])
    settle(panel)
    click(hit(panel, "flush-draw").weight)
    hit(panel, "flush-draw").findChild(QMenu).actions()[2].trigger()
    hit(panel, "flush-draw").findChild(QMenu).close()
    settle(panel)
    assert panel.question.texts("flop") == ("", "top-pair+, flush-draw:0.5")
    assert panel.question.texts("v") == (WIDE,)
    assert "Opponent 1, combos\t252\t54\t23" in shown(study(panel, "streets").table)
    assert "Turn, Opponent 1: AA,KK,99,flush-draw" in panel.citation()


def test_steps_go_with_their_player_and_a_bad_one_is_shown(open_panel):
    panel = open_panel("?h=AsQd&v=33&v=KK,JTs&b=Qs9h5h2c&flop=&flop=&flop=top-pare")
    assert (panel.steps.street, panel.steps.seat) == ("flop", 2)
    assert "Do you mean top-pair?" in panel.steps.line.accessibleDescription()
    press(panel.seats.cell(1, "hand"), "Ctrl+Del")
    assert panel.question.texts("flop") == ("", "top-pare")


def test_a_pot_and_a_call_make_the_headline_a_decision(open_panel):
    panel = open_panel(RIVER)
    type_into(panel.price.pot.line, "100+50")
    settle(panel)
    assert headline(panel) == "40.00 %"
    assert "type both the pot and the amount" in shown(panel.study.caveat)
    type_into(panel.price.call.line, "50")
    settle(panel)
    assert (headline(panel), panel.standings.headline.figure.property("role")) == ("+30.00", "good")
    assert panel.standings.figures.shown["Minimum defence"].startswith("66.67")
    click(panel.standings.table.names[1])
    settle(panel)
    assert headline(panel) == "6 of 10"
    looks = study(panel, "hand-equities").grid.looks
    assert [CLASSES[cell] for cell, look in looks.items() if look.strong] == ["KK"]


def test_a_call_a_bet_and_an_all_in_each_keep_their_own_pot(open_panel):
    panel = open_panel(RIVER + "&pot=150&call=50")
    choose(panel.price.action.box, "bet")
    for field, text in ((panel.price.pot, "100"), (panel.price.bet, "50"), (panel.price.folds, "20")):
        type_into(field.line, text)
    settle(panel)
    assert headline(panel) == "-20.00"
    click(panel.seats.all_in)
    settle(panel)
    assert (headline(panel), panel.standings.figures.shown) == ("80.00", {"Against the chips put in": "−20.00"})
    click(panel.seats.all_in)
    choose(panel.price.action.box, "call")
    settle(panel)
    assert headline(panel) == "+30.00"


def test_undoing_the_choice_of_a_bet_does_not_block_it(open_panel):
    panel = open_panel(RIVER + "&pot=150&call=50")
    choose(panel.price.action.box, "bet")
    panel.desk.undo_stacks["equity"].undo()
    choose(panel.price.action.box, "bet")
    assert (panel.price.action.key, panel.question.text("call")) == ("bet", "")


def test_a_tick_that_empties_a_later_street_can_be_followed_by_another(open_panel):
    panel = open_panel("?h=AsQd&v=99,JhTh&b=Qs9h5h2h&turn=&turn=flush")
    click(panel.steps.streets.buttons["flop"])
    settle(panel)
    tick(panel, "set")
    box = hit(panel, "flush-draw").box
    assert (panel.answer, panel.steps.street) == (None, "flop")
    assert "Turn, Opponent 1: This step leaves no hand" in panel.steps.line.accessibleDescription()
    assert panel.childAt(box.mapTo(panel, box.rect().center())) is box
    assert box in panel.tab_stops()
    tick(panel, "flush-draw")
    assert (panel.question.texts("flop"), panel.answer.steps[-1].after) == (("", "set, flush-draw"), 1)


def test_a_view_that_does_not_fit_shows_nothing_of_the_last_deal(open_panel):
    panel = open_panel(RIVER)
    view = study(panel, "streets")
    panel.edit({"b": ""})
    settle(panel)
    assert "Deal a flop" in shown(view.detail.banner)
    assert not view.table.isVisible()


def test_a_warning_on_the_rivers_step_is_in_view(open_window):
    window = open_window("?h=KhJh&v=45%25&b=Ks9d4d7c2s&river=&river=TP+,FD&pot=24&call=10")
    window.resize(1280, 672)  # What the steps of a hand leave.
    hint = study(window.panel, "step").hint
    assert "type missed-draw" in shown(hint)
    assert hint.visibleRegion().boundingRect().height() == hint.height()


def test_a_cell_shows_that_its_suits_differ(open_panel):
    grid = study(open_panel("?h=JTs,99&v=QQ+,AQs&b=Qs9h5h2c&pot=150&call=40"), "hand-equities").grid
    assert [CLASSES[cell] for cell, look in grid.looks.items() if look.dotted] == ["JTs"]
    assert grid.looks[CLASSES.index("JTs")].layers[-1][0] == 0.25
    assert "by its suits" in grid.describe(CLASSES.index("JTs"))


def test_outs_gets_the_narrowed_range_and_the_price(open_panel):
    panel = open_panel("?h=AsQd&v=KK,JTs,33&b=Qs9h5h&flop=&flop=overpair,flush-draw&pot=30&call=10")
    click(panel.outs_button)
    assert panel.desk.question("outs").link == "oddsmith://outs?h=AsQd&b=Qs9h5h&v=KK,JhTh&pot=30&call=10"


def test_the_rows_stay_put_while_they_are_ticked(open_window):
    window = open_window(f"?h=AsQd&v={WIDE}&b=Qs9h5h&pot=150&call=60")
    window.resize(1280, 720)
    panel, places, tones = window.panel, set(), set()
    study(panel, "step")
    assert not panel.left.area.verticalScrollBar().maximum()
    for entry in ("set", "overpair", "top-kicker", "flush-draw", "nothing"):
        tick(panel, entry)
        places.add(hit(panel, "set").mapTo(panel, hit(panel, "set").rect().topLeft()).y())
        tones.add(panel.standings.headline.figure.property("role"))
    assert (len(places), len(tones)) == (1, 3)


def test_an_earlier_street_lights_only_hands_that_the_later_cards_leave(open_panel):
    panel = open_panel("?h=As2d&v=22,KK&b=Qs9h5h2c2h&flop=&flop=weak-pair,KK:0.5")
    click(panel.steps.streets.buttons["flop"])
    panel.chooser.show_grid(1)
    settle(panel)
    assert [CLASSES[cell] for cell, look in panel.chooser.editor.grid.looks.items() if look.strong] == ["KK"]
