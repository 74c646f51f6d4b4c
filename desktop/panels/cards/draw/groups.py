"""The table of groups, each with how many of it are wanted."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, ClassVar

from calc import Question
from calc.cards.card import read_cards
from calc.cards.draw.decks import BY_LIST
from calc.cards.draw.reading import COUNTS, MOST_GROUPS, ROW_FIELDS, kind_of
from calc.cards.draw.renumbering import renumbered
from calc.cards.draw.set_names import CardSet
from calc.cards.interval import Bound, interval_parts
from calc.cards.way import BY_CARDS, BY_COUNT
from calc.message import N_
from calc.numbers import plain
from calc.question import Values
from calc.refusal import if_readable
from desktop.panels.base import Panel
from desktop.panels.cards.draw.titles import cards_of, deck_of, listed_size, set_reading
from desktop.text.wording import tr
from desktop.widgets.tables.columns import Column, Kind
from desktop.widgets.tables.entry_table import EntryTable

NUMBER_WIDTH = 52
SIZE_WIDTH = 70
BOUND, NUMBER = "bound", "number"
"""The two columns that make up the field `want`."""
BOUND_TITLES = {
    Bound.AT_LEAST: N_("at least"),
    Bound.EXACTLY: N_("exactly"),
    Bound.AT_MOST: N_("at most"),
    Bound.BETWEEN: N_("between"),
    Bound.NONE: N_("none"),
}


class GroupsTable(EntryTable):
    """A row reads as a phrase: at least, 1, hearts."""

    column_for: ClassVar = {"want": NUMBER}

    def __init__(
        self, panel: Panel[Any], add_text: str, goes_by: Callable[[Question], str], counts_gone: bool = True
    ) -> None:
        bounds = {bound.name.lower(): tr(title) for bound, title in BOUND_TITLES.items()}
        columns = [
            Column(BOUND, tr("You want"), Kind.CHOICE, options=bounds, required=True, default="at_least"),
            Column(NUMBER, tr("Number"), required=True, default="1", width=NUMBER_WIDTH, applies=self._has_number),
            Column("group", "", Kind.TEXT, required=True, stretch=5),
            Column("gone", tr("Already out"), placeholder="0", width=SIZE_WIDTH, shown=False),
            Column("name", tr("Name"), Kind.TEXT, lambda row: tr("Group {number}", number=row + 1)),
            Column("given", tr("Given"), Kind.FLAG),
        ]
        super().__init__(tr("Groups"), columns, add_text, 1, MOST_GROUPS, rows_in_view=MOST_GROUPS, numbered=True)
        self.goes_by, self.counts_gone, self.has_wants = goes_by, counts_gone, True
        self.names = (*ROW_FIELDS, "kept")
        self.view.place = 0, "group"
        self.view.offer_clicked.connect(self._go_to_new_group)
        self.topic, self.kept = panel.topic, panel.kept
        panel.desk.opened.connect(self._start_afresh)

    @property
    def row(self) -> int:
        """The group under the cursor, which may be one that is yet to be added."""
        return min(self.view.place[0], self.rows)

    def rewind(self) -> None:
        """Back to the first group, without taking the focus."""
        if self.view.focused:
            self.go_to(0, "group")
        self.view.place = 0, "group"
        self.view.moved.emit(*self.view.place)

    def values(self) -> Values:
        columns = {name: texts for name, texts in super().values().items() if name in ROW_FIELDS}
        wants = list(map(self._want, range(self.rows)))
        return {**columns, "want": wants if self.has_wants else (), "kept": ()}

    def display(self, question: Question) -> None:
        by, counts, rows = self.goes_by(question), kind_of(question) == COUNTS, self.rows
        self.change_column("group", **_group_column(question, by))
        self.change_column("gone", shown=by == BY_COUNT and self.counts_gone)
        several = len(question.texts("group")) > 1 or bool(question.text("given"))
        self.change_column("given", shown=counts and several)
        for name in (BOUND, NUMBER):
            self.change_column(name, shown=counts)
        self.has_wants = counts or bool(question.text("want"))
        wants = question.texts("want") or ("" if question.text("group") else "1+",)
        bounds, numbers = zip(*map(self._cells_for, range(len(wants)), wants), strict=True)
        super().display(question.changed({BOUND: bounds, NUMBER: numbers}))
        if self.rows < rows and self.row == self.rows:
            self.rewind()

    def insert_row(self, row: int) -> None:
        super().insert_row(row)
        self.go_to(row, "group")

    def renumbered(self, rows: Sequence[int | None]) -> Values:
        return renumbered(self.question, rows)

    def _start_afresh(self, topic: str) -> None:
        if topic == self.topic:
            self.kept.pop("groups", None)
            self.rewind()

    def _go_to_new_group(self) -> None:
        self.go_to(self.rows, "group")

    def put(self, row: int, name: str, text: str) -> None:
        if name == BOUND:
            self.model.put(row, BOUND, text)
            least = plain(self.cells[NUMBER][row]).partition("-")[0] or "1"
            numbers = {Bound.NONE: "", Bound.BETWEEN: f"{least}-"}
            self.model.put(row, NUMBER, numbers.get(self._bound(row), least))
        super().put(row, name, text)
        if name == BOUND and self._bound(row) is Bound.BETWEEN:
            self.cell(row, NUMBER).end(False)

    def _bound(self, row: int) -> Bound:
        return Bound.__members__.get(self.model.text(row, BOUND).upper(), Bound.AT_LEAST)

    def _has_number(self, row: int) -> bool:
        return self._bound(row) is not Bound.NONE

    def _want(self, row: int) -> str:
        bound, number = self._bound(row), self.cells[NUMBER][row]
        if bound is Bound.BETWEEN:
            return number if "-" in plain(number) else f"{number}-"
        return bound.written(number)

    def _cells_for(self, row: int, want: str) -> tuple[str, str]:
        """Cells that already say this stay as typed: `exactly 0` must not turn into `none` under the cursor."""
        if row < self.rows and self._want(row) == want:
            return self.cells[BOUND][row], self.cells[NUMBER][row]
        bound, parts = interval_parts(want)
        return bound.name.lower(), "-".join(parts)


def _group_column(question: Question, by: str) -> dict[str, Any]:
    if by == BY_COUNT:
        return {"title": tr("Size of the group"), "placeholder": "", "reading": None, "width": SIZE_WIDTH}
    if by == BY_LIST:
        hint, reading = tr("Tick above, or type names"), partial(_listed_reading, question)
    else:
        played = CardSet(if_readable(read_cards, question.text("played")) or ())
        hint, reading = tr("hearts, red aces"), partial(set_reading, played=played)
    return {"title": tr("Cards in the group"), "placeholder": hint, "reading": reading, "width": 0}


def _listed_reading(question: Question, text: str) -> str:
    size = listed_size(deck_of(question), text)
    return tr("{count} cards", count=size) if size > 1 else tr("1 card") if size else ""


def groups_another_way(question: Question, old: str, new: str, kept: dict[str, Any]) -> list[str]:
    """The groups for another kind of deck: named cards become sizes. Changing back gives each as it was typed."""
    typed_as: dict[tuple[str, str, int, str], str] = kept.setdefault("groups", {})
    saved, groups = dict(enumerate(question.texts("kept"))), []
    for place, text in enumerate(question.texts("group")):
        size = len(cards_of(text)) if old == BY_CARDS else listed_size(deck_of(question), text)
        translated = str(size or "") if new == BY_COUNT else ""
        groups.append(saved.get(place) or typed_as.get((old, new, place, text), translated))
        typed_as[new, old, place, groups[-1]] = text
    return groups
