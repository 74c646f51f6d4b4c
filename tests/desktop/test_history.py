import csv
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from calc import Question, ask
from calc.betting.history.example import season_text
from desktop.text import wording
from tests.calc.betting.history.samples import CLEAN, FILES, OWN, clean_rows, saved
from tests.desktop.driving import click, clipboard, settle, shown, type_into, wait_until


@pytest.fixture
def panel(open_panel):
    panel = open_panel("history")
    panel.told = []
    panel.desk.notice.connect(lambda sentence, failed: panel.told.append((sentence, failed)))
    return panel


def opened(panel, *paths):
    panel.open_files(list(paths))
    assert not panel.settled
    settle(panel)


def view(panel, key):
    click(panel.chooser.options.buttons[key])
    settle(panel)
    assert panel.views[key].isVisible()
    return panel.views[key]


def pick(panel, box, start):
    box.setCurrentIndex(box.findText(start, Qt.MatchFlag.MatchStartsWith))
    box.activated.emit(box.currentIndex())
    settle(panel)


def exported(panel, path, delimiter=","):
    panel.export_to(path)
    settle(panel)
    return list(csv.reader(path.read_text(encoding="utf-8-sig").splitlines(), delimiter=delimiter))


def test_it_opens_on_a_season_that_is_called_invented_in_every_view(panel, tmp_path):
    assert "football-data.co.uk" in shown(panel.origin)
    for key in panel.views:
        view(panel, key)
        assert "Invented season" in shown(panel.view)
        assert exported(panel, tmp_path / "out.csv")[-1] == ["Invented season"]
    click(panel.clear_button)
    settle(panel)
    assert not panel.export_button.isEnabled()
    click(panel.example_button)
    settle(panel)
    assert panel.answer.invented


def test_a_file_fills_every_view(panel):
    opened(panel, CLEAN)
    assert "nvented" not in shown(panel.view)
    assert shown(panel.margins.headline.figure) == "2.65 %"
    assert "Bet365\tB365\t56\t6.04%\t5.69" in shown(panel.margins.table)
    assert "Best prices\tMax\t56\t-0.54%" in shown(panel.margins.table)
    pick(panel, panel.book.box, "Bet365")
    shin = next(row for row in view(panel, "methods").table.rows if row[0] == "Shin")
    assert (shin[2], shin[3], shin[6]) == ("0.20404", "−0.00088", "0.98449")
    assert "56 matches" in shown(panel.methods.headline)
    assert [row[0] for row in view(panel, "over-time").table.rows][::5] == ["Sept 2022", "Feb 2023"]
    assert sum(int(row[1]) for row in view(panel, "calibration").table.rows if row[0] == "Shin") == 3 * 56
    assert sum(int(row[2]) for row in view(panel, "long-shots").table.rows) == 56
    assert "No cell was skipped" in shown(view(panel, "remarks"))


def test_bad_cells_are_announced_and_listed(panel):
    opened(panel, FILES / "bad-cells.csv")
    assert "See Remarks" in shown(panel.warning)
    assert view(panel, "remarks").table.rows[0][:4] == ["bad-cells.csv", "4", "B365H", "0"]
    view(panel, "long-shots")
    assert "With odds and a result: 55" in shown(panel.extent)


def test_a_match_is_found_and_opens_in_the_margin_tab(panel):
    opened(panel, CLEAN)
    matches = view(panel, "matches")
    click(matches.later)
    assert shown(matches.count) == "Matches 51 to 56 of 56"
    type_into(matches.search, "tromsø")
    assert len(matches.table.rows) == 14
    matches.table.selectRow(0)
    QTest.keyClick(matches.table, Qt.Key.Key_Return)
    market = panel.desk.question("market")
    assert (panel.desk.topic, market.texts("o"), market.text("name")) == ("market", ("2.31", "3.83", "3.06"), "Tromsø")


def test_files_are_added_removed_and_brought_back_by_undo(panel, tmp_path):
    header, *body = clean_rows()
    first, second = saved(tmp_path, [header, *body[:20]], "a.csv"), saved(tmp_path, [header, *body[20:]], "b.csv")
    opened(panel, first, first)
    opened(panel, second)
    panel.open_files([tmp_path / ".." / tmp_path.name / "a.csv"])
    assert panel.told == [("“a.csv” is already open.", False)]
    assert [shown(row.detail) for row in panel.files.rows.values()] == ["Matches: 20", "Matches: 36"]
    click(panel.files.rows[str(first)].remove)
    settle(panel)
    assert "Matches: 36" in shown(panel.extent)
    panel.desk.undo_stacks["history"].undo()
    settle(panel)
    assert "Matches: 56" in shown(panel.extent)


def test_a_refused_file_changes_nothing_and_spares_the_others(panel):
    before = panel.question
    opened(panel, FILES / "no-odds.csv")
    assert panel.question == before
    assert [("has no odds" in sentence, failed) for sentence, failed in panel.told] == [(True, True)]
    opened(panel, FILES / "no-odds.csv", CLEAN)
    assert panel.question.texts("file") == (str(CLEAN),)


def test_stop_leaves_the_question_as_it_was(panel, tmp_path):
    before = panel.question
    panel.open_files([saved(tmp_path, season_text(3000)), CLEAN])
    panel.stop()
    assert (panel.settled, panel.question, panel.told) == (True, before, [])


def test_unknown_columns_are_pointed_out(panel, tmp_path):
    path = saved(tmp_path, "Lag A;Lag B;Etta;Kryss;Tvåa\nAlm;Ek;2;4;2\nEk;Alm;2,5;2,5;2,5\n")
    opened(panel, path)
    assert "not recognised" in shown(panel.view.banner)
    for role, title in (("home", "Lag A"), ("away", "Lag B"), ("1", "Etta"), ("x", "Kryss"), ("2", "Tvåa")):
        assert panel.picker.isVisible()
        pick(panel, panel.picker.boxes[role], title)
    assert shown(panel.margins.headline.figure) == "22.50 %"
    assert panel.question.texts("columns") == ("home:1,away:2,1:3,x:4,2:5",)
    click(panel.picker.done)
    assert not panel.picker.isVisible()
    click(panel.files.rows[str(path)].columns)
    assert panel.picker.boxes["x"].currentText() == "Kryss · 4"
    click(panel.picker.done)
    for key, words in (("methods", "has a result"), ("calibration", "has a result"), ("over-time", "no dates")):
        assert words in shown(view(panel, key))


def test_a_restored_file_that_has_gone_is_named_and_can_be_closed(panel, tmp_path):
    gone = str(tmp_path / "gone.csv")
    panel.desk.put(Question.of("history", {"file": [str(CLEAN), gone]}))
    settle(panel)
    assert "“gone.csv” was not found" in shown(panel.files.reason)
    click(panel.files.rows[gone].remove)
    settle(panel)
    assert panel.answer.matches == 56


def test_nothing_that_is_copied_holds_a_path(panel):
    opened(panel, CLEAN)
    click(panel.copy_link_button)
    assert clipboard() == "oddsmith://history"
    click(panel.copy_answer_button)
    assert "clean.csv" in clipboard()
    assert str(FILES) not in clipboard()


def test_an_export_suits_the_language_keeps_text_as_text_and_spares_the_source(panel, tmp_path, monkeypatch):
    source = saved(tmp_path, season_text(450).replace("Yew", "=Yew").replace("Alder", "1 2"))
    opened(panel, source)
    view(panel, "matches")
    monkeypatch.setattr(wording, "_style", replace(wording.style(), decimal_mark=",", group_mark="\u00a0"))
    rows = exported(panel, tmp_path / "out.csv", ";")
    price = season_text(1).splitlines()[1].split(",")[4]
    assert (len(rows), *rows[1][1:3], rows[1][4]) == (451, "'=Yew", "1 2", price.rstrip("0").replace(".", ","))
    content = source.read_bytes()
    for path in (source, tmp_path / "no folder" / "out.csv"):
        panel.export_to(path)
        settle(panel)
        assert panel.told[-1][1]
    assert source.read_bytes() == content


def test_the_view_and_a_file_being_read_outlive_a_change_of_theme(panel, tmp_path):
    window = panel.window()
    view(panel, "methods")
    assert "Log loss =" in shown(panel.working)
    panel.open_files([saved(tmp_path, season_text(1500))])
    pages = window.pages
    window.prefer("theme", "dark")
    wait_until(lambda: window.pages is not pages)
    settle(window.panel)
    assert window.panel.methods.isVisible()
    assert window.panel.answer.matches == 1500


def test_a_file_that_is_opened_again_is_read_again(panel, tmp_path):
    opened(panel, saved(tmp_path, clean_rows()[:11]))
    opened(panel, saved(tmp_path, clean_rows()))
    assert panel.answer.matches == 56


def test_dates_that_read_two_ways_wait_for_a_click(panel):
    opened(panel, FILES / "us-week.csv")
    assert "Which day is “09/03/2022”?" in shown(panel.doubts)
    assert [choice.text() for choice in panel.doubts.days] == ["9 March 2022", "3 September 2022", ""]
    assert "2022" not in shown(panel.extent)
    click(panel.doubts.days[1])
    settle(panel)
    assert not panel.doubts.isVisible()
    assert "3 Sept 2022 to 9 Sept 2022" in shown(panel.extent)


def test_unread_results_show_no_profit_until_the_user_says_what_they_mean(panel):
    opened(panel, FILES / "draw-as-0.csv")
    assert "They hold “0”" in shown(panel.doubts)
    long_shots = view(panel, "long-shots")
    assert ("Nothing is scored" in shown(long_shots.headline), long_shots.table.isVisible()) == (True, False)
    pick(panel, panel.doubts.meanings.boxes[0], "Home win")
    assert "do not fit the odds" in shown(panel.doubts)
    pick(panel, panel.doubts.meanings.boxes[0], "A draw")
    assert not panel.doubts.isVisible()
    assert panel.answer.chosen_book.scored == 760
    assert panel.answer.chosen_book.profit.value < 0
    click(next(iter(panel.files.rows.values())).columns)
    assert panel.picker.meanings.boxes[0].currentText() == "A draw"


def test_tennis_and_goals_fill_every_view_and_go_to_margin(panel):
    opened(panel, FILES / "tennis.csv")
    assert not panel.market.isVisible()
    assert view(panel, "matches").table.headers[1:6] == [
        "Winner",
        "Loser",
        "Match result",
        "Winner’s odds",
        "Loser’s odds",
    ]
    assert panel.matches.table.rows[0][1:6] == ["Side 0", "Side 1", "Completed", "1.65", "2.24"]
    click(panel.matches.open)
    assert panel.desk.question("market").texts("name") == ("Side 0", "Side 1")
    panel.desk.show("history")
    panel.clear()
    opened(panel, FILES / "goals.csv")
    pick(panel, panel.market.box, "Over or under 2.5")
    assert shown(panel.margins.headline.figure) == "5.05 %"
    for key in panel.views:
        view(panel, key)
        assert "Over or under 2.5" in shown(panel.extent)
    assert view(panel, "matches").table.rows[0][3:6] == ["Under 2.5", "2.56", "1.52"]


def test_a_book_with_few_of_the_matches_is_not_called_the_cheapest(panel, tmp_path):
    header, first, *body = clean_rows()
    opened(panel, saved(tmp_path, [[*header, "WHH", "WHD", "WHA"], [*first, 2, 4, 3.99], *body]))
    assert shown(panel.margins.headline.figure) == "2.65 %"
    assert "William Hill is cheaper, but has too few" in shown(panel.margins.caution)


def test_an_exact_half_rounds_away_from_zero(panel, tmp_path):
    opened(panel, saved(tmp_path, OWN + ",A,B,1.25,6.4,8,1\n"))
    assert shown(panel.margins.headline.figure) == "8.13 %"
    assert "= 8.13 %" in shown(panel.working)


def test_a_link_to_the_invented_season_holds_the_view_and_the_book(panel):
    view(panel, "long-shots")
    pick(panel, panel.book.box, "Jade")
    click(panel.copy_link_button)
    assert (ask(clipboard()).view, ask(clipboard()).book) == ("long-shots", "Jade")


def test_only_the_results_that_cannot_be_read_are_asked_about(panel, tmp_path):
    results = ("2-1", "1-1", "0-2", "utsatt", "02.jan", "3-0")
    rows = "".join(f"Home {at},Away,{result},2.1,3.4,3.3\n" for at, result in enumerate(results))
    opened(panel, saved(tmp_path, "Home,Away,Result,1,X,2\n" + rows + "A,B,1-0,215,3.4,3.3\n"))
    assert panel.doubts.meanings.texts == ["02.jan", "utsatt"]
    assert "left out as mistyped" in shown(panel.margins.caution)


def test_the_heading_counts_the_matches_that_have_the_chosen_kind_of_odds(panel):
    opened(panel, FILES / "tennis.csv")
    tennis, alone = panel.answer.matches, shown(panel.extent)
    opened(panel, CLEAN)
    pick(panel, panel.market.box, "Winner")
    assert panel.answer.matches > tennis
    assert shown(panel.extent) == alone


def test_the_word_odds_in_a_title_is_no_bookmaker(panel, tmp_path):
    (path := tmp_path / "own.csv").write_text("Home,Away,Home odds,Draw odds,Away odds\nAIK,BP,2.1,3.4,3.5\n")
    (other := tmp_path / "other.csv").write_text("Home,Away,1,X,2\nMalmö,BP,1.5,4.2,6\n", encoding="utf-8")
    opened(panel, path, other)
    assert [(str(book.title), book.matches) for book in panel.answer.books.values()] == [("Unnamed bookmaker", 2)]
    matches = view(panel, "matches")
    type_into(matches.search, "malmo")
    assert [row[1] for row in matches.table.rows] == ["Malmö"]
    click(panel.clear_button)
    assert matches.search.text() == ""
