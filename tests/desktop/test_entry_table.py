import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent, QGuiApplication, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QMenu, QWidget

from calc import Question, Refusal
from calc.message import Message
from calc.refusal import Code
from desktop.text import wording
from desktop.text.pasting import values_in
from desktop.widgets.basics import column
from desktop.widgets.tables.columns import Column, Kind, Repeated
from desktop.widgets.tables.entry_table import EntryTable
from tests.desktop.driving import click, clipboard, press, told, type_into, wait_until

NAME = Column("name", "Outcome", Kind.TEXT)
BOOKS = Repeated([Column(name, name.upper(), required=name == "o") for name in ("o", "o2", "o3")], "book", "Add")
STACKS = (NAME, Column("stack", "Chips", Kind.AMOUNT, required=True))


class Holder(QWidget):
    def __init__(self, link, columns):
        super().__init__()
        self.table, self.after = EntryTable("Odds", columns, "Add", rows_in_view=4), QLineEdit()
        column(self.table, self.after, on=self)
        self.question = Question.from_link("x?" + link)
        self.table.display(self.question)
        self.table.edited.connect(self.take)

    def take(self):
        self.question = self.question.changed(self.table.values())
        self.table.display(self.question)

    def texts(self, name):
        return list(self.question.texts(name))


@pytest.fixture
def hold(qtbot):
    holders = []

    def opened(link, columns=(NAME, BOOKS)):
        holder = Holder(link, columns)
        holders.append(holder)
        qtbot.addWidget(holder)
        holder.resize(480, 300)
        holder.show()
        holder.activateWindow()
        wait_until(holder.isActiveWindow)
        return holder

    return opened


def paste(cell, text):
    QGuiApplication.clipboard().setText(text)
    cell.setFocus()
    cell.selectAll()
    press(cell, QKeySequence.StandardKey.Paste)


def keys(*sequence):
    for each in sequence:
        press(QApplication.focusWidget(), each)
    return QApplication.focusWidget()


@pytest.mark.parametrize(
    "values",
    [
        ["2,10", "3,40", "3,50"],
        ["1 000"],
        ["12 500"],
        ["4500", "50", "500"],
        ["500", "300", "200", "50"],
        ["1 250 000,50"],
        ["40 %"],
        ["40 %", "35 %"],
        ["100 000", "12 500", "5 000"],
        ["500", "300", "200"],
        ["2,10", "150,0"],
        ["kr 500", "kr 1 000"],
        ["500 kr", "300 kr"],
        ["Manchester United"],
    ],
)
def test_a_line_parts_into_its_values(values):
    assert values_in([" ".join(values)], amounts=True) == values


@pytest.mark.parametrize(
    "values", [["2.5", "8 %", "1/6"], ["125", "500"], ["+1 200"], ["1 001"], ["1 på 6"], ["5 / 2"]]
)
def test_between_other_figures_a_space_parts_unless_it_can_only_group(values):
    assert values_in([" ".join(values)], amounts=False) == values


@pytest.mark.parametrize("name", ["name", "stack"])
@pytest.mark.parametrize("line", ["125 500", "125 500 kr", "5 000 500", "125 500 98 000", "50 100 200"])
def test_a_line_of_amounts_that_reads_two_ways_changes_nothing_and_says_why(hold, line, name):
    holder = hold("stack=1&stack=2", STACKS)
    paste(holder.table.cell(0, name), line)
    assert (holder.texts("name"), holder.texts("stack")) == ([], ["1", "2"])
    assert f"“{line}” could group thousands" in told(holder.table.error)


@pytest.mark.parametrize(
    ("text", "names", "stacks"),
    [
        ("125 500; 300 200 100", [], ["125 500", "300 200 100"]),
        ("125 500\n300 200 100", [], ["125 500", "300 200 100"]),
        ("125\u00a0500 98\u00a0000", [], ["125\u00a0500", "98\u00a0000"]),
        ("Ada King 125 500\nBo 5 000", ["Ada King", "Bo"], ["125 500", "5 000"]),
        ("Player 1 4500\nPlayer 2 500", ["Player 1", "Player 2"], ["4500", "500"]),
        ("Ada King 5 000\nPlayer 2 4500", ["Ada King", "Player 2"], ["5 000", "4500"]),
        ("Player 1 900\nPlayer 2 500", ["Player 1", "Player 2"], ["900", "500"]),
    ],
)
def test_the_rest_of_a_paste_settles_what_its_spaces_mean(hold, text, names, stacks):
    holder = hold("", STACKS)
    paste(holder.table.cell(0, "name"), text)
    assert (holder.texts("name"), holder.texts("stack")) == (names, stacks)


@pytest.mark.parametrize("amount", ["125 500", "125 500 250"])
def test_enter_leaves_a_grouped_amount_whole(hold, amount):
    holder = hold(f"stack={amount}&stack=2", STACKS)
    holder.table.cell(0, "stack").setFocus()
    keys("Return")
    assert holder.table.view.place == (1, "stack")
    assert holder.texts("stack") == [amount, "2"]


def test_dropped_text_that_is_turned_away_leaves_the_cell_as_it_was(hold):
    holder = hold("stack=1&stack=2", STACKS)
    cell = holder.table.cell(0, "stack")
    cell.selectAll()
    cell.insert("1\t2\n3\t4")
    assert cell.text() == "1"


def test_a_lone_column_does_not_fill_a_wide_panel(hold):
    holder = hold("o=2&o=3", [Column("o", "Odds", required=True)])
    assert holder.table.cell(0, "o").width() < 0.6 * holder.width()


@pytest.mark.parametrize("text", ["2,10 3,40 3,50", "2,10\t3,40\t3,50\n", "2,10\r\n3,40\r\n3,50\r\n", "2,10;3,40;3,50"])
def test_a_line_row_or_column_goes_down_and_the_table_grows(hold, text):
    holder = hold("")
    paste(holder.table.cell(0, "o"), text)
    assert holder.texts("o") == ["2,10", "3,40", "3,50"]


def test_a_block_with_headings_names_the_columns_and_copies_out_again(hold):
    holder = hold("")
    block = "Outcome\tAlpha\t1xBet\n'=Home\t2.1\t2.2\nAway\t1.8\t\n"
    paste(holder.table.cell(0, "name"), block)
    assert [holder.texts(name) for name in ("name", "book", "o2")] == [
        ["=Home", "Away"],
        ["Alpha", "1xBet"],
        ["2.2", ""],
    ]
    QGuiApplication.clipboard().clear()
    keys("End", "Ctrl+C")
    assert clipboard() == block


@pytest.mark.parametrize(
    ("text", "names", "figures"),
    [
        ("2,10 3,40", [], ["2,10", "3,40"]),
        ("5000\n3000", [], ["5000", "3000"]),
        ("1\n2", ["1", "2"], ["", ""]),
        ("Player 1\nPlayer 2", ["Player 1", "Player 2"], ["", ""]),
        ("Ada King 500\nSeat 2 1010", ["Ada King", "Seat 2"], ["500", "1010"]),
        ("Home\tAway\n2.1\t1.8", ["Home", "Away"], ["2.1", "1.8"]),
        ("Home\t2.1", ["Home", ""], ["2.1", ""]),
    ],
)
def test_a_paste_in_the_first_cell_finds_its_columns(hold, text, names, figures):
    holder = hold("", STACKS)
    paste(holder.table.cell(0, "name"), text)
    assert (holder.texts("name"), holder.texts("stack")) == (names, figures)


def test_the_menu_of_a_cell_removes_its_row(hold):
    holder = hold("o=2&o=3&o=4")
    cell = holder.table.cell(1, "o")
    QApplication.sendEvent(cell, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, QPoint(), QPoint()))
    menu = cell.findChild(QMenu)
    next(action for action in menu.actions() if action.text().startswith("Remove row")).trigger()
    menu.close()
    assert holder.texts("o") == ["2", "4"]


def test_a_block_that_cannot_fit_changes_nothing_and_says_so(hold):
    holder = hold("o=2&o=3", [Column("o", "Odds", required=True)])
    paste(holder.table.cell(0, "o"), "1\t2\n3\t4\n")
    assert holder.texts("o") == ["2", "3"]
    assert "2 columns" in told(holder.table.error)
    keys("Down")
    assert told(holder.table.error) == ""


def test_typing_in_the_middle_keeps_the_cursor(hold):
    holder = hold("o=2.5&o=3")
    cell = holder.table.cell(0, "o")
    cell.setFocus()
    cell.setCursorPosition(1)
    QTest.keyClicks(cell, "34")
    assert (holder.texts("o"), cell.cursorPosition()) == (["234.5", "3"], 3)


def test_enter_offers_a_row_that_counts_only_once_it_is_typed_in(hold):
    holder = hold("o=2&o=3&o=4&o=5")
    holder.table.cell(3, "o").setFocus()
    keys("Return")
    assert holder.table.view.place == (4, "o")
    assert len(holder.texts("o")) == 4
    assert keys("Up").text() == "5"
    type_into(keys("Return"), "6")
    assert holder.texts("o") == ["2", "3", "4", "5", "6"]
    keys("Up", "Ctrl+Del", "Ctrl+Return")
    assert holder.texts("o") == ["2", "3", "4", "6", ""]


def test_tab_walks_every_cell_and_then_leaves(hold):
    holder = hold("&".join(f"o={odds}" for odds in range(2, 8)), [Column("o", "Odds", required=True)])
    holder.table.cell(0, "o").setFocus()
    assert [keys("Tab").text() for _ in range(6)] == ["3", "4", "5", "6", "7", ""]
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Tab)
    assert holder.after.hasFocus()
    assert holder.table.line.visibleRegion().isEmpty()


def test_columns_are_added_named_and_removed(hold):
    holder = hold("o=2&o=3&book=Alpha")
    click(holder.table.add_column_button)
    type_into(QApplication.focusWidget(), "Beta")
    view = holder.table.view
    assert view.childAt(view.box(-1, "o2").center()) is QApplication.focusWidget()
    type_into(keys("Down"), "4")
    assert (holder.texts("book"), holder.texts("o2")) == (["Alpha", "Beta"], ["4", ""])
    holder.table.cell(-1, "o").setFocus()
    keys("Ctrl+Del")
    assert [holder.texts(name) for name in ("book", "o", "o2")] == [["Beta"], ["4", ""], []]


def test_a_refusal_far_down_a_huge_table_is_scrolled_to_and_marked(hold):
    holder = hold("o=2&" * 20_000)
    holder.table.refuse(Refusal(Code.UNREADABLE, Message("Wrong."), "o", 400))
    table = holder.table
    assert (told(table.error), table.error.bubble.part) == ("Wrong.", table.view.box(400, "o"))
    table.go_to(0, "o")
    assert told(table.error) == "Row 401: Wrong."
    cell = table.cell(400, "o")
    assert (cell.accessibleName(), cell.accessibleDescription(), cell.property("refused")) == (
        "O, row 401",
        "Wrong.",
        True,
    )


def test_one_value_for_all_shows_in_every_row_and_in_new_ones(hold):
    holder = hold("o=2&o=3&fee=5", [Column("o", "Odds", required=True), Column("fee", "Fee", shared=True)])
    assert holder.table.cell(1, "fee").text() == "5"
    type_into(holder.table.cell(2, "o"), "4")
    assert holder.texts("fee") == ["5", "5", "5"]


def click_cell(table, row, name, inset=5):
    box = table.view.box(row, name).translated(-table.view.viewport().pos())
    QTest.mouseClick(
        table.view.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(box.right() - inset, box.center().y())
    )


def test_one_click_puts_the_cursor_in_a_cell_and_a_cross_removes_its_row(hold):
    holder = hold("o=2&o=3&o=4")
    moves = []
    holder.table.view.moved.connect(lambda *place: moves.append(place))
    click_cell(holder.table, 1, "o")
    QTest.keyClicks(QApplication.focusWidget(), ".5")
    assert (holder.texts("o"), moves) == (["2", "3.5", "4"], [(1, "o")])
    click_cell(holder.table, 0, "o", inset=-15)
    assert (holder.texts("o"), QApplication.focusWidget().text()) == (["3.5", "4"], "3.5")


def test_choices_and_tick_boxes_take_keys_and_clicks(hold):
    result = Column("result", "Result", Kind.CHOICE, options={"": "Open", "won": "Won", "lost": "Lost"})
    holder = hold("o=2&o=3", [Column("o", "Odds", required=True), result, Column("free", "Free", Kind.FLAG)])
    holder.table.go_to(0, "o")
    keys("Tab", "L", "Tab", "Space")
    assert (holder.texts("result"), holder.texts("free")) == (["lost", ""], ["yes", ""])
    click_cell(holder.table, 0, "free")
    click_cell(holder.table, 1, "result")
    menu = holder.table.findChild(QMenu)
    menu.actions()[1].trigger()
    menu.close()
    assert holder.table.as_text() == "Odds\tResult\n2\tLost\n3\tWon"


def test_a_hidden_column_keeps_its_texts_and_is_passed_by(hold):
    holder = hold("o=2&o=3&name=A&name=B")
    holder.table.go_to(0, "name")
    holder.table.change_column("name", shown=False)
    type_into(keys("Tab"), "4")
    assert (holder.texts("name"), holder.texts("o")) == (["A", "B"], ["2", "4"])


def test_a_rewritten_text_is_asked_at_once_and_shown_on_leaving(hold):
    holder = hold("", [Column("o", "Odds", required=True, rewrite=lambda text: "+" * text.isdigit() + text)])
    cell = holder.table.cell(0, "o")
    type_into(cell, "150")
    assert (holder.texts("o"), cell.text()) == (["+150", ""], "150")
    assert keys("Down", "Up").text() == "+150"


def test_a_panel_may_take_a_paste_whole(hold):
    holder, taken = hold("o=2&o=3"), []
    holder.table.take_paste = lambda *given: not taken.append(given)
    paste(holder.table.cell(1, "o"), "4 5")
    assert (holder.texts("o"), taken) == (["2", "3"], [("4 5", 1, "o")])


def test_names_are_copied_as_text_and_figures_as_numbers(hold):
    table = hold("name=1 2&name=-5&o=%2B150&o=1 000&book=3 4").table
    assert table.as_text() == "Outcome\t3 4\n1 2\t+150\n'-5\t1000"


@pytest.mark.parametrize(
    ("language", "text", "reading"),
    [
        ("en", "1.500", "= 1.5"),
        ("en", "1,500", "= 1500"),
        ("en", "1.234", "≈ 1.23"),
        ("en", "1500", ""),
        ("sv", "1.500", "= 1500"),
        ("sv", "1,500", "= 1,5"),
    ],
)
def test_an_amount_in_doubt_shows_how_it_was_read(hold, language, text, reading):
    wording.speak(language)
    cell = hold("", STACKS).table.cell(0, "stack")
    type_into(cell, text)
    assert cell.accessibleDescription() == reading


def test_a_note_moves_no_field_and_goes_with_the_cursor(hold):
    holder = hold("o=2&o=3&o=4")
    before = holder.after.pos(), holder.table.sizeHint()
    paste(holder.table.cell(0, "name"), "Outcome\tAlpha\nHome\t2.1\nAway\t1.8")
    QApplication.processEvents()
    assert holder.table.note.bubble.isVisible()
    assert (holder.after.pos(), holder.table.sizeHint()) == before
    holder.after.setFocus()
    assert not told(holder.table.note)


def test_the_names_stay_in_view_beside_many_bookmakers(hold):
    books = [f"o{number}" for number in range(12)]
    columns = NAME, Repeated([Column(name, name) for name in books], "book", "Add")
    table = hold("&".join(f"{name}=2" for name in books), columns).table
    width = table.view.columnWidth(1)
    for name in (*books, *reversed(books), books[-1]):
        table.go_to(0, name)
        names, cell = table.view.box(0, "name"), table.view.box(0, name)
        assert min(names.width(), cell.width()) > 0.9 * width
        assert names.right() < cell.left()
