import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from calc.poker.ranges.range import CLASSES
from desktop.panels.poker.push_fold.locks import LockDialog
from tests.calc.poker.push_fold.history import SHOVED
from tests.desktop.driving import click, clipboard, settle, shown, type_into
from tests.desktop.test_entry_table import paste

pytestmark = pytest.mark.usefixtures("solved_once")

HEADS_UP = "push-fold?stack=10&stack=10"
THREE = "push-fold?stack=5&stack=6&stack=7"


def click_cell(grid, hand):
    QTest.mouseClick(grid, Qt.MouseButton.LeftButton, pos=grid.box(CLASSES.index(hand)).center().toPoint())


def verdict(panel):
    settle(panel)
    return shown(panel.headline.figure), panel.headline.figure.property("role")


def use_range(panel, title):
    next(action for action in panel.spot_view.use_button.menu().actions() if title in action.text()).trigger()


def test_a_hand_typed_or_clicked_gets_its_verdict_and_is_in_the_link(open_panel):
    panel = open_panel(HEADS_UP)
    assert verdict(panel)[0] == "Pushes 58.3 % of hands"
    type_into(panel.hand.line, "Ah 5h")
    assert verdict(panel) == ("Push A5s", "good")
    click_cell(panel.spot_view.gains.grid, "43s")
    assert verdict(panel) == ("It is close", "warning")
    panel.seat.choose("1>2")
    assert verdict(panel) == ("Fold 43s", "bad") == verdict(open_panel(panel.link()))


def test_the_lists_offer_every_spot_and_no_other(open_panel):
    panel = open_panel(THREE + "&name=Kim")
    assert panel.seat.options == {"1": "BTN (Kim)", "2": "SB", "2>3": "BB"}
    panel.seat.choose("2>3")
    assert panel.all_in.options == {"1>3": "BTN (Kim)", "2>3": "SB", "1>2>3": "BTN + SB"}
    panel.all_in.choose("1>2>3")
    settle(panel)
    assert shown(panel.headline.caption) == "BB against the all-ins of BTN (Kim) and SB"
    assert list(panel.seat.options) == ["1", "1>2", "1>2>3"]


def test_save_suggests_the_hand_the_spot_and_the_stack(open_panel):
    panel = open_panel("push-fold?stack=3000&stack=1700&stack=900&big=200&spot=1>2&hand=Ah5h")
    assert panel.asked().name == "A5s · SB against the all-in of BTN · 8.5 big blinds"


def test_a_deep_stack_gets_no_verdict(open_panel):
    panel = open_panel("push-fold?stack=40&stack=50&hand=AA")
    assert verdict(panel)[0] == "No verdict"
    assert "40 big blinds" in shown(panel.warning)


def test_a_player_who_is_blinded_in_has_no_chart(open_panel):
    panel = open_panel("push-fold?stack=9&stack=1&spot=1>2")
    assert (verdict(panel)[0], panel.spot_view.isVisible()) == ("No choice", False)


def test_a_painted_lock_makes_the_others_adapt_and_goes_when_the_seats_change(open_panel):
    panel = open_panel(HEADS_UP + "&spot=1&hand=72o")
    menu = panel.spot_view.lock_menu
    menu.aboutToShow.emit()
    assert [action.text() for action in menu.actions()] == ["SB, first in", "BB against the all-in of SB"]
    menu.actions()[1].trigger()
    dialog = panel.window().findChild(LockDialog)
    type_into(dialog.entry.line, "AX9")
    assert not dialog.use.isEnabled()
    click_cell(dialog.editor.grid, "KK")
    type_into(dialog.entry.line, "AA")
    click_cell(dialog.editor.grid, "KK")
    click(dialog.use)
    assert (verdict(panel)[0], panel.question.texts("lock")) == ("Push 72o", ("1>2 KK+",))
    type_into(panel.seats.cell(2, "stack"), "8")
    assert (panel.question.texts("lock"), panel.locks.isVisible()) == ((), False)
    assert panel.seat.options[panel.seat.key] == "SB"


def test_the_range_goes_to_the_clipboard_and_to_equity(open_panel):
    panel = open_panel(HEADS_UP)
    use_range(panel, "Copy")
    use_range(panel, "Equity")
    assert clipboard() == panel.answer.chosen.range == panel.desk.question("equity").text("v")


def test_heads_up_has_the_chart_of_the_deepest_stacks(open_panel):
    panel = open_panel(HEADS_UP)
    panel.spot_view.views.choose("depths")
    settle(panel)
    looks = panel.spot_view.depths.chart.grid.looks
    assert [looks[CLASSES.index(hand)].caption for hand in ("AA", "K2o", "63s")] == ["20+", "11.6", "7.1*"]
    panel.seat.choose("1>2")
    assert "K2o\t8.1" in panel.citation()


def test_usual_prizes_are_in_per_cent(open_panel):
    panel = open_panel(THREE + "&hand=AA")
    panel.usual_button.menu().actions()[2].trigger()
    settle(panel)
    assert panel.question.texts("prize") == ("65%", "35%")
    assert "% of the prize pool" in shown(panel.headline)


def test_a_pasted_list_leaves_no_old_bounty_or_lock(open_panel):
    panel = open_panel(THREE + "&name=A&name=B&name=C&prize=9&bounty=1&bounty=2&lock=1 AA&spot=2")
    paste(panel.seats.cell(0, "name"), "B\t4\nC\t5\nA\t6")
    assert [panel.question.text(name) for name in ("bounty", "lock", "spot")] == ["", "", "1"]


def test_the_players_and_prizes_go_along_between_the_panels(open_window):
    stacks = tuple(str(chips) for chips in range(2, 13))
    window = open_window("icm?prize=60&prize=40&player=3&name=Kim&stack=" + "&stack=".join(stacks))
    window.desk.put(window.desk.question("push-fold").changed({"lock": "1 AA", "bounty": "5"}))
    window.panel.switch.choose("push-fold")
    there = window.panel.question
    assert (there.texts("stack"), there.texts("other"), there.texts("prize")) == (stacks[:9], stacks[9:], ("60", "40"))
    assert [there.text(name) for name in ("name", "spot", "lock", "bounty")] == ["Kim", "3", "", ""]
    type_into(window.panel.seats.cell(0, "stack"), "99")
    window.panel.switch.choose("icm")
    back = window.panel.question
    assert (back.texts("stack"), back.text("player"), back.text("name")) == (("99", *stacks[1:]), "3", "Kim")


def test_an_examples_blinds_and_hand_do_not_meet_the_users_players(open_window):
    window = open_window("icm?stack=9&stack=8&stack=7&stack=6&prize=1")
    window.panel.switch.choose("push-fold")
    assert set(window.panel.question.names) == {"stack", "prize"}


def test_a_pasted_hand_keeps_the_users_prizes_but_not_an_examples(open_window):
    window = open_window("push-fold")
    panel = window.panel
    QGuiApplication.clipboard().setText(SHOVED)
    click(panel.paste_button)
    assert (verdict(panel)[0], panel.question.texts("prize")) == ("Call with 99", ())
    panel.edit({"prize": ["7", "3"], "hand": "72o"})
    paste(panel.seats.cell(1, "stack"), SHOVED)
    assert (panel.question.text("hand"), panel.question.texts("prize")) == ("9h9d", ("7", "3"))
    panel.clear()
    window.files.open_text(SHOVED)
    assert (window.desk.topic, panel.question.text("spot")) == ("push-fold", "1>4")


def test_the_answer_shows_the_depth_and_the_ranges_that_it_rests_on(open_panel):
    view = open_panel(THREE + "&spot=1>2&lock=1 QQ%2B").spot_view
    shover, caller = shown(view.opponents).splitlines()
    assert shover == "BTN, first in: 1.4 % · QQ+"
    assert caller.startswith("BB against the all-ins of BTN and SB")
    assert view.figures.shown["Effective stack"] == "5 BB"


def test_a_likely_slip_is_pointed_out_beside_the_verdict(open_panel):
    assert "Only chips" in shown(open_panel(THREE).warning)
    assert "SB has only 0.03" in shown(open_panel("push-fold?stack=8&stack=4500&big=300").warning)
    assert "Nobody has a whole" in shown(open_panel(THREE + "&big=300").warning)


def test_big_blinds_become_chips_in_prize_equity(open_window):
    window = open_window("push-fold?stack=8bb&stack=4500&big=300&prize=9")
    window.panel.switch.choose("icm")
    assert window.panel.question.texts("stack") == ("2400", "4500")
    window.panel.switch.choose("push-fold")
    assert window.panel.question.texts("stack") == ("8bb", "4500")


def test_the_players_go_along_by_a_bare_link_too_but_an_examples_never(open_window):
    window = open_window("icm?stack=9&stack=8&stack=7&prize=1")
    window.files.open_text("oddsmith://push-fold")
    assert window.panel.question.texts("stack") == ("9", "8", "7")
    window.desk.open(window.desk.opening_question("icm"))
    window.panel.switch.choose("push-fold")
    assert window.panel.question.texts("stack") == ("9", "8", "7")


def test_the_chart_says_what_amber_means(open_panel):
    assert "Amber" in shown(open_panel(HEADS_UP).spot_view.gains.caption)


def test_what_was_left_to_play_for_goes_with_its_prizes(open_window):
    window = open_window("icm?stack=9&stack=8&prize=60&prize=40&leave=5")
    for prizes, left in ((["60", "40"], "5"), (["600", "400"], "")):
        window.panel.switch.choose("push-fold")
        window.panel.edit({"prize": prizes, "stack": ["7", "10"]})
        window.panel.switch.choose("icm")
        assert window.panel.question.text("leave") == left
