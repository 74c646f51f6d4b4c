import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication, QKeySequence
from PySide6.QtTest import QTest

from calc import Question, ask
from calc.cards.card import read_cards
from desktop.text.wording import style
from tests.desktop.driving import click, clipboard, press, settle, shown, told, type_into, wait_until

ENDLESS = "?h=AsKh&v=QdQc&trials=1000000000000"


def headline(panel):
    return shown(panel.standings.headline.figure)


def pick(panel, cards, picker=None):
    for card in read_cards(cards):
        click((picker or panel.chooser.picker).buttons[card])
    settle(panel)


def add_player(panel):
    view = panel.seats.view
    view.reveal(panel.seats.rows, "hand")
    spot = view.visualRect(view.entries.index_of(panel.seats.rows, "hand")).center()
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=spot)


def study(panel, key):
    click(panel.study.segments.buttons[key])
    settle(panel)
    return panel.study.view


def test_the_published_link_is_exact(open_panel):
    panel = open_panel("?h=As,Kh&v=Qd,Qc")
    assert headline(panel) == "42.84 %"
    assert "You\t42.84%\t42.66%\t0.34%" in shown(panel.standings.table)
    assert shown(panel.standings.table).startswith("Exact: all 1,712,304 boards")
    assert panel.study.view.key == "hand-types"


def test_cards_are_picked_in_dealing_order_and_only_once(open_panel):
    panel = open_panel("equity")
    click(panel.clear_button)
    pick(panel, "AsKh QdQc")
    pick(panel, "As 2h7dTs")
    assert panel.question.link == "oddsmith://equity?h=As%20Kh&v=Qd%20Qc&b=2h%207d%20Ts"
    assert headline(panel) == "24.75 %"


def test_typing_in_the_blank_row_seats_a_player(open_panel):
    panel = open_panel("?h=AsKh&v=QdQc")
    type_into(panel.seats.cell(2, "hand"), "JsJd")
    assert panel.question.texts("v") == ("QdQc", "JsJd")
    assert panel.chooser.dealer.active is panel.seats.entries[2]


def test_players_come_as_random_and_go_with_their_chips(open_panel):
    panel = open_panel("equity")
    for _ in range(8):
        add_player(panel)
    assert panel.question.texts("v") == ("Qd Qc", *["random"] * 8)
    assert panel.seats.model.rowCount() == 10
    assert panel.chooser.dealer.active is panel.seats.entries[9]
    panel.stop()
    panel = open_panel("?h=AsAh&v=KdKc&v=QsQh&chips=20&chips=100&chips=90")
    press(panel.seats.cell(0, "hand"), "Ctrl+Del")
    assert panel.question.link == "oddsmith://equity?h=KdKc&v=QsQh&chips=100&chips=90"


def test_a_refusal_stands_at_its_player_and_the_text_stays(open_panel):
    panel = open_panel("?h=AsKh&v=QdQc&v=JJ")
    line = panel.seats.cell(2, "hand")
    type_into(line, "JJ,AXz")
    settle(panel)
    assert "AXz" in told(panel.seats.error)
    assert panel.seats.model.refused == (2, "hand")
    assert panel.view.greyed
    assert not panel.chooser.editor.grid.isEnabled()
    assert line.text() == "JJ,AXz"


def test_a_simulation_shows_its_error_and_its_link_gives_it_again(open_panel):
    panel = open_panel("equity")
    click(panel.more.handle)
    click(panel.plan.method.control.buttons["simulate"])
    settle(panel)
    figure = headline(panel)
    assert figure.endswith("± 0.25")
    assert "40,000 deals" in shown(panel.standings.table)
    assert "one standard error" in shown(panel.standings.sampling)
    assert "Exact: 42.84" in panel.study.view.chart.legend.accessibleName().replace("\u00a0", " ")
    click(panel.copy_link_button)
    assert headline(open_panel(clipboard())) == figure


@pytest.mark.parametrize("seed", ["", "&seed=1000001"])
def test_run_again_lays_a_new_trace_over_the_old(open_panel, seed):
    panel = open_panel(f"?h=AsKh&v=QdQc&method=simulate{seed}")
    click(panel.standings.run_again_button)
    settle(panel)
    assert len(panel.study.view.chart.runs) == 2


def test_trials_can_be_retyped_and_automatic_sets_them_aside(open_panel):
    panel = open_panel("?h=AsKh&v=QdQc&trials=500")
    type_into(panel.plan.trials.line, "2000")
    settle(panel)
    assert panel.answer.deals == 2000
    click(panel.plan.method.control.buttons["auto"])
    settle(panel)
    assert headline(panel) == "42.84 %"
    click(panel.plan.method.control.buttons["simulate"])
    assert panel.question.text("trials") == "2000"


def test_a_new_question_replaces_a_running_simulation(open_panel):
    panel = open_panel(ENDLESS, wait=False)
    wait_until(lambda: panel.answer and panel.answer.deals > 50_000)
    assert float(headline(panel).split()[0]) == pytest.approx(42.84, abs=1.5)
    type_into(panel.seats.cell(1, "hand"), "AdAc")
    wait_until(lambda: panel.answer and panel.answer.deals > 50_000)
    assert float(headline(panel).split()[0]) == pytest.approx(7.43, abs=1.5)
    assert panel.inquiry.busy


def test_stop_keeps_the_estimate_and_its_link_gives_it_again(open_panel):
    panel = open_panel(ENDLESS, wait=False)
    wait_until(lambda: panel.answer and panel.progress.isVisible())
    click(panel.progress.button)
    settle(panel)
    assert "Stopped early" in shown(panel.view.banner)
    click(panel.copy_link_button)
    assert ask(clipboard()).players == panel.answer.players


def test_a_player_pastes_ranges_deals_a_flop_and_finds_the_best_turn(open_window):
    window = open_window("equity")
    panel = window.panel
    type_into(panel.seats.cell(0, "hand"), "{ 88-55, AJs-A9s }")
    type_into(panel.seats.cell(1, "hand"), "AA,KK,[50.0]AKo[/50.0]")
    panel.cards.board.line.setFocus()
    pick(panel, "Kh 8h 4c")
    view = study(panel, "next-cards")
    best = view.detail.inquiry.answer.cards[0]
    pick(panel, str(best.card), view.picker)
    assert panel.cards.board.entry.cards[-1] == best.card
    assert panel.standings.headline.figure.text() == style().percent(best.equity)
    press(window, QKeySequence.StandardKey.Undo)
    assert panel.question.text("b") == "Kh 8h 4c"


def test_the_chosen_player_is_studied_and_only_the_view_in_sight_asks(open_panel):
    panel = open_panel("?h=AsKh&v=QQ+&b=2h7dTs")
    assert list(panel.study.views) == ["next-cards"]
    hands = study(panel, "hand-equities")
    click(panel.standings.table.names[1])
    settle(panel)
    assert [hands.grid.describe(cell).split(":")[0] for cell in hands.grid.looks] == ["AA", "KK", "QQ"]
    assert shown(panel.standings.headline.caption) == "Equity: Opponent 1"
    assert panel.study.views["next-cards"].detail.inquiry.question.text("player") == "1"


def test_types_streets_and_showdown(open_panel):
    panel = open_panel("?h=AhKh&v=QdQc&b=2h7hTs")
    assert "Flush\t36.36%\t36.36%" in shown(study(panel, "hand-types").table)
    type_into(panel.cards.board.line, "2h7hTs3cKc")
    settle(panel)
    assert shown(panel.study.view.lines[0].five) == "K♥ K♣ A♥ T♠ 7♥"
    assert "You\t46.21%\t54.44%\t34.09%\t100.00%" in shown(study(panel, "streets").table)


def test_changing_game_keeps_what_was_typed(open_panel):
    panel = open_panel("?h=As5h&v=KdKc")
    panel.game.choose("short-deck")
    settle(panel)
    assert "5♥" in told(panel.seats.error)
    assert not panel.chooser.picker.buttons[read_cards("5h")[0]].isVisible()
    panel.game.choose("omaha-hi-lo")
    assert panel.seats.cell(0, "hand").text() == "As5h"
    panel.seats.go_to(0, "hand")
    pick(panel, "2s3h Qd")
    assert panel.question.texts("v") == ("Kd Kc Qd *",)
    assert "Equity\tHigh\tLow\tScoop" in shown(panel.standings.table)


def test_unequal_stacks_show_the_pots(open_panel):
    panel = open_panel("?h=KdKc&v=AsAh&v=QsQh")
    click(panel.seats.all_in)
    type_into(panel.seats.cell(1, "chips"), "20")
    type_into(panel.seats.cell(2, "chips"), "130")
    settle(panel)
    assert headline(panel) == "141.00"
    assert "Opponent 1\t39.90\t66.51%" in shown(panel.standings.table)
    table = shown(panel.study.view.table)
    for line in ("Main pot\tYou\t60\t", "Side pot 1\tYou\t160\t", "Uncalled bet\tOpponent 2\t30\t"):
        assert line in table
    type_into(panel.pot.line, "10")
    click(panel.seats.all_in)
    assert panel.question.link == "oddsmith://equity?h=KdKc&v=AsAh&v=QsQh"


def test_the_cards_go_on_to_outs(open_panel):
    panel = open_panel("?h=9hTh&v=8d8s&b=7h8h5c2d&d=Ac")
    click(panel.outs_button)
    sent = panel.desk.question("outs")
    assert [sent.text(name) for name in "hbdv"] == ["9hTh", "7h8h5c2d", "Ac", "8d8s"]
    assert panel.desk.topic == "outs"


@pytest.mark.parametrize(
    ("link", "reason"),
    [
        ("h=9hTh&v=8d8s&v=AA&b=7h8h5c", "this pot has 2"),
        ("h=9hTh&v=8d8s&b=7h8h6c&game=short-deck", "Hold’em only"),
        ("h=9hTh&v=8d8s&b=7h8h5c&chips=10&chips=30", "already in"),
        ("h=9hTh&v=88&b=7h8h5c&player=2", "two known cards"),
        ("h=9hTh&v=8d8s&b=7h8h5c2d2c", "three or four"),
    ],
)
def test_what_outs_cannot_take_whole_is_not_sent(open_panel, link, reason):
    panel = open_panel(f"?{link}")
    click(panel.outs_button)
    assert reason in told(panel.outs_refusal)
    assert panel.desk.topic == "equity"


@pytest.mark.parametrize(("there", "price"), [("h=AsKs&b=7h8h5c", ""), ("h=8d 8s&b=7h 8h 5c", "&pot=90&call=30")])
def test_a_price_on_outs_stays_only_with_its_own_hand(open_panel, there, price):
    panel = open_panel("?h=T9s&v=8d8s&b=7h8h5c&player=2")
    panel.desk.put(Question.from_link(f"outs?{there}&pot=90&call=30"))
    click(panel.outs_button)
    assert panel.desk.question("outs").link == f"oddsmith://outs?h=8d8s&b=7h8h5c&v=T9s{price}"


def test_the_link_holds_the_chosen_player_and_choosing_starts_no_new_run(open_panel):
    panel = open_panel("?h=AsKh&v=QdQc&b=2h7dTs&trials=2000")
    answer = panel.answer
    click(panel.standings.table.names[1])
    assert panel.answer is answer
    click(panel.copy_link_button)
    opened = open_panel(clipboard())
    assert shown(opened.standings.headline) == shown(panel.standings.headline)
    assert shown(opened.standings.headline.caption) == "Equity: Opponent 1"


def test_chips_that_are_ticked_away_come_back(open_panel):
    panel = open_panel("?h=KdKc&v=AsAh&b=2h7dTs&chips=35&chips=20&pot=4")
    click(panel.seats.all_in)
    assert not panel.question.text("pot")
    click(panel.seats.all_in)
    assert (panel.question.texts("chips"), panel.question.text("pot")) == (("35", "20"), "4")


def test_a_view_that_leaves_out_the_side_pots_says_so(open_panel):
    panel = open_panel("?h=KdKc&v=AsAh&v=QsQh&b=2h7dTs3c4d&chips=100&chips=20&chips=100")
    assert not shown(panel.study.caveat)
    study(panel, "showdown")
    assert "main pot only" in shown(panel.study.caveat)


def test_clear_keeps_the_game_and_a_random_flop_never_wipes_out_text(open_panel):
    panel = open_panel("?game=short-deck&h=AsKh&v=QdQc&b=6h7dTs")
    click(panel.clear_button)
    assert panel.question.link == "oddsmith://equity?game=short-deck"
    type_into(panel.cards.board.line, "6h 7x")
    assert not panel.chooser.random_button.isVisible()


def test_a_chosen_view_stays_as_cards_are_dealt(open_panel):
    panel = open_panel("?h=AsKh&v=QQ+")
    view = study(panel, "streets")
    assert "Deal a flop" in shown(view.detail.banner)
    click(panel.chooser.random_button)
    settle(panel)
    assert len(panel.cards.board.entry.cards) == 3
    assert panel.study.view is view
    assert "Flop" in shown(view.table)


def test_the_keyboard_leads_from_a_line_to_its_grid_or_cards(open_panel):
    panel = open_panel("?h=AA&v=KK")
    panel.seats.go_to(1, "hand")
    for keys in ("Alt+Down", "Space", "Shift+Right"):
        press(panel.focusWidget(), keys)
    panel.cards.board.line.setFocus()
    for keys in ("Down", "Right", "Space"):
        press(panel.focusWidget(), keys)
    assert panel.question.link == "oddsmith://equity?h=AA&v=KK,AQs+&b=Ks"


def test_the_chosen_player_and_view_outlast_a_change_of_theme(open_window):
    window = open_window("?h=AsKh&v=QQ+&b=2h7dTs")
    click(window.panel.standings.table.names[1])
    click(study(window.panel, "step").lists[0].rows[0].box)
    window.panel.chooser.editor.weight.slider.setValue(7)
    window.panel.chooser.dealer.activate(window.panel.cards.dead.entry)
    before = window.panel
    window.prefer("theme", "dark")
    wait_until(lambda: window.panel is not before)
    settle(window.panel)
    assert shown(window.panel.standings.headline.caption) == "Equity: Opponent 1"
    assert window.panel.study.view.lists[0].rows[0].box.isChecked()
    assert shown(window.panel.chooser.editor.weight.value) == "35 %"
    assert window.panel.chooser.dealer.active is window.panel.cards.dead.entry


def test_the_chosen_player_stays_chosen_when_another_goes_and_an_example_starts_afresh(open_panel):
    panel = open_panel("?h=AsKh&v=QdQc&v=7s7d&v=3c2c")
    click(panel.standings.table.names[2])
    press(panel.seats.cell(1, "hand"), "Ctrl+Del")
    settle(panel)
    assert panel.study.subject.holes[panel.study.subject.player] == read_cards("7s7d")
    panel.examples_button.menu().actions()[0].trigger()
    settle(panel)
    assert headline(panel) == "42.84 %"


@pytest.mark.parametrize("last", ["7s7d", "77+", "7s7d" + "&chips=5" * 10])
def test_ten_players_leave_the_cards_or_grid_and_their_own_row_in_view(open_window, last):
    others = "".join(f"&v={rank}h{rank}c" for rank in "2345689T")
    window = open_window(f"?h=AsKh{others}&v={last}&trials=100")
    window.resize(1280, 720)
    panel = window.panel
    panel.more.set_open(False)
    parts = panel.chooser, panel.seats.cell(9, "hand"), panel.seats.entries[9]
    wait_until(lambda: all(part.visibleRegion().boundingRect() == part.rect() for part in parts))
    assert panel.chooser.editor.isVisible() == (last == "77+")


def test_a_holdem_range_can_be_fitted_to_the_short_deck(open_panel):
    panel = open_panel("?h=AsAh&v=22+,A5s,KQs:0.5&b=6h7dTs")
    assert not panel.chooser.fit_button.isVisible()
    panel.game.choose("short-deck")
    settle(panel)
    assert "A5s" in told(panel.seats.error)
    click(panel.chooser.fit_button)
    assert panel.question.texts("v") == ("66+,KQs:0.5",)
    assert not panel.chooser.fit_button.isVisible()


def test_a_huge_paste_is_answered_without_holding_up_the_window(open_panel):
    panel = open_panel("?h=AsKh&v=random")
    QGuiApplication.clipboard().setText("QQ,\nJJ," * 8000)
    press(panel.seats.cell(1, "hand"), QKeySequence.StandardKey.Paste)
    assert panel.seats.entries[1].hands is None
    assert shown(panel.chooser.remark) == "The text is too long for the grid."
    settle(panel)
    assert panel.answer.players == ask("?h=AsKh&v=QQ,JJ").players


def test_nothing_moves_when_the_focus_turns_from_cards_to_the_grid(open_window):
    window = open_window("?h=AsKh&v=QQ+&b=2h7dTs")
    window.resize(1280, 720)
    panel, places = window.panel, set()
    for entry in panel.chooser.dealer.entries:
        panel.chooser.dealer.activate(entry)
        settle(panel)
        places.add(
            tuple(part.mapTo(panel, part.rect().bottomRight()).toTuple() for part in (*panel.fields, panel.more))
        )
        assert panel.chooser.editor.isVisible() == (entry is panel.seats.entries[1])
    assert len(places) == 1


@pytest.mark.parametrize("view", ["hand-types", "hand-equities", "next-cards", "step", "streets"])
def test_the_working_starts_in_view(open_window, view):
    window = open_window("?h=22+,A2s+,KTo+,54s&v=QdQc&b=Kh8h5c")
    window.resize(1280, 720)
    study(window.panel, view)
    assert not window.panel.working.steps.visibleRegion().isEmpty()


def test_a_large_window_has_larger_grids(open_window):
    window = open_window("?h=QQ+&v=AsKh&b=2h7dTs")
    grids = study(window.panel, "hand-equities").grid, window.panel.chooser
    heights = []
    for size in ((1280, 720), (1920, 1080)):
        window.resize(*size)
        settle(window.panel)
        heights.append([grid.height() for grid in grids])
    assert all(large > 1.7 * small for small, large in zip(*heights, strict=True))


def test_the_heat_maps_figures_are_in_copy_answer(open_panel):
    panel = open_panel("?h=AsKh&v=QdQc&b=2h7dTs3c")
    assert "Cards that raise it / lower it: 6 / 38\n" in panel.citation()
    assert "\nA♥\t100.00%\n" in panel.citation()
    study(panel, "hand-equities")
    assert "\nAA\t95.45%\n" in panel.citation()


def test_a_link_with_threads_keeps_them(open_panel):
    panel = open_panel("?h=AsKh&v=QdQc&b=2h7dTs&threads=1")
    assert headline(panel) == "24.75 %"
    assert panel.question.text("threads") == "1"


@pytest.mark.parametrize("link", ["?h=AsKh&v=JJ,T9s+&v=T9s+&b=2h7dTs3c", "range?r=JJ,T9s+"])
def test_the_window_says_once_how_it_read_a_doubtful_entry(open_panel, link):
    panel = open_panel(link)
    assert shown(panel.readings) == "T9s+ is read as AKs, KQs, QJs, JTs, T9s."
    assert panel.citation().count("is read as") == 1


def test_a_run_without_a_seed_is_copied_as_its_link_gives_it(open_panel):
    panel = open_panel("equity?h=AsKh&v=QdQc&trials=300")
    panel.more.set_open(True)
    again = open_panel(panel.link())
    again.more.set_open(True)
    assert panel.question_text() == again.question_text()
    assert f"seed {panel.answer.seed}" in panel.citation().lower()


def test_the_list_of_games_has_room_for_every_title(open_panel):
    games = open_panel("equity").game.control
    games.showPopup()
    assert games.view().viewport().width() >= games.view().sizeHintForColumn(0) > games.width()
    games.hidePopup()


def test_add_player_takes_a_click_under_the_cards_too(open_panel):
    panel = open_panel("equity")
    view = panel.seats.view
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(20, view.rowViewportPosition(2) + 10))
    assert panel.question.texts("v") == ("Qd Qc", "random")


def test_the_offer_of_another_player_stays_in_view_as_players_are_added(open_panel):
    seats = open_panel("equity?h=AsKh&v=random").seats
    for _ in range(6):
        seats.add_row()
        view = seats.view
        assert view.rowViewportPosition(seats.rows) + view.rowHeight(0) <= view.viewport().height()
