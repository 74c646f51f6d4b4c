"""Where the user points out a file's columns."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from calc.betting.history.columns import ODDS_ROLES, TEAM_ROLES, Pointers, letters
from calc.betting.history.header import Preview
from calc.betting.history.reader import Source
from calc.refusal import if_readable
from desktop.panels.betting.history.choices import LETTERS, LONGEST_OPTION
from desktop.panels.betting.history.doubts import Meanings
from desktop.text.wording import tr
from desktop.widgets.basics import Label, button, column, row, set_shown
from desktop.widgets.fields import ComboBox, Inputs


class ColumnPicker(QWidget):
    pointed = Signal(object)
    """The file's new `Pointers`."""

    def __init__(self) -> None:
        super().__init__()
        labels = {
            "home": tr("Home team"),
            "away": tr("Away team"),
            "1": tr("Odds, home win"),
            "x": tr("Odds, draw"),
            "2": tr("Odds, away win"),
            "result": tr("Match result"),
            "home-score": tr("Home score"),
            "away-score": tr("Away score"),
            "date": tr("Date"),
        }
        self.boxes = {role: ComboBox({}, label, LETTERS) for role, label in labels.items()}
        orders = {
            "": tr("As the dates show"),
            "day-first": tr("Day first"),
            "month-first": tr("Month first"),
            "year-first": tr("Year first"),
        }
        self.order = ComboBox(orders, tr("Date order"), LETTERS)
        inputs = Inputs(*self.boxes.values(), self.order)
        inputs.grid.setVerticalSpacing(4)
        for box in (*self.boxes.values(), self.order):
            box.activated.connect(self._announce)
        self.title = Label(role="heading", bold=True)
        self.done = button(tr("Done"), role="link")
        self.close_file = button(tr("Close this file"), role="link")
        self.meanings = Meanings(across=2)
        self.meanings.said.connect(self.pointed)
        self._pointers = Pointers()
        top = row(self.title, self.done, grows=self.title)
        column(top, inputs, self.meanings, self.close_file, gap=6, on=self)

    def display(self, file: str, preview: Preview, columns: str, source: Source | None) -> None:
        # The list of files shows why a text is refused, and any choice here replaces it.
        pointers = if_readable(Pointers.read, columns) or Pointers()
        self._pointers = pointers
        set_shown(self.meanings, False)
        if source:
            self.meanings.display(source, pointers)
        self.title.set(tr("Columns of {file:quoted}", file=file))
        options = {
            str(place): " · ".join(filter(None, (title or letters(place), sample)))[:LONGEST_OPTION]
            for place, (title, sample) in enumerate(zip(preview.titles, preview.sample, strict=True))
            if title or sample or not any(preview.titles)
        }
        for role, box in self.boxes.items():
            box.set_options({"": _unless_chosen(role, preview)[:LONGEST_OPTION], **options})
            box.set(str(pointers.places.get(role, "")))
        self.order.set(pointers.date_order)

    def _announce(self) -> None:
        places = {role: int(box.currentData()) for role, box in self.boxes.items() if box.currentData()}
        same_results = places.get("result") == self._pointers.places.get("result")
        self.pointed.emit(Pointers(places, self.order.currentData(), self._pointers.meanings if same_results else {}))


def _unless_chosen(role: str, preview: Preview) -> str:
    if role in preview.recognised:
        return tr("Found: {columns}", columns=preview.titles[preview.recognised[role]])
    if role in ODDS_ROLES and preview.books:
        return tr("Bookmakers found: {count}", count=preview.books)
    return tr("Choose a column…") if role in (*TEAM_ROLES, "1", "2") else tr("None, or choose…")
