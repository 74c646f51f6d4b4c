"""What only the user can settle about a file, asked above the answer."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from calc.betting.history.columns import MEANINGS, Pointers
from calc.betting.history.reader import Source
from calc.betting.history.results import UNREAD, result_of
from calc.betting.history.summary import History
from desktop.panels.betting.history.choices import LETTERS
from desktop.panels.betting.history.files import FileList
from desktop.panels.betting.history.view import written_day
from desktop.text.wording import say, tr
from desktop.widgets.basics import SMALL, STRETCH, Label, button, column, grid_layout, row, rule, set_shown
from desktop.widgets.fields import ComboBox

MOST_TEXTS = 12
MOST_ORDERS = 3


class Meanings(QWidget):
    """The commonest texts in a file's column of results, each with a list of what it may mean."""

    said = Signal(object)
    """The file's new `Pointers`."""

    def __init__(self, across: int, unread_first: bool = False) -> None:
        """With `unread_first` it asks only about the texts that it could not read itself, if there are any."""
        super().__init__()
        self.across, self.unread_first = across, unread_first
        self.pointers = Pointers()
        self.texts: list[str] = []
        self.labels: list[Label] = []
        self.boxes: list[ComboBox] = []
        self._grid = grid_layout(10, 0, on=self)
        for place in range(across):
            self._grid.setColumnStretch(place, 1)

    def display(self, source: Source, pointers: Pointers) -> None:
        texts = source.result_texts.most_common()
        unread = [(text, count) for text, count in texts if self.unread_first and result_of(text, {}) == UNREAD]
        waiting = any(text not in pointers.meanings for text, _ in unread)
        counts = dict((unread if waiting else texts)[:MOST_TEXTS])
        self.texts, self.pointers = sorted(counts), pointers
        while len(self.boxes) < len(self.texts):
            self._add_box(len(self.boxes))
        keys = {result: key for key, result in MEANINGS.items()}
        for label, box, text in zip(self.labels, self.boxes, self.texts + [""] * MOST_TEXTS, strict=False):
            label.set(tr("{text:quoted} ({count} ×) means", text=text, count=counts[text]) if text else "")
            box.setAccessibleName(label.text())
            box.set(keys.get(result_of(text, pointers.meanings), ""))
            set_shown(box, bool(text))
        set_shown(self, bool(self.texts))

    def _add_box(self, place: int) -> None:
        options = {"1": tr("Home win"), "x": tr("A draw"), "2": tr("Away win"), "none": tr("No result")}
        label, box = Label(scale=SMALL), ComboBox({"": tr("Choose…"), **options}, "", LETTERS)
        box.activated.connect(partial(self._announce, place))
        self._grid.addLayout(column(STRETCH, label, box, gap=2), *divmod(place, self.across))
        self.labels.append(label)
        self.boxes.append(box)

    def _announce(self, place: int, _index: int) -> None:
        meanings = {**self.pointers.meanings, self.texts[place]: self.boxes[place].currentData()}
        self.said.emit(replace(self.pointers, meanings={text: key for text, key in meanings.items() if key}))


class Doubts(QWidget):
    """One question at a time."""

    def __init__(self, files: FileList) -> None:
        super().__init__()
        self.files = files
        self._path = self._reason = ""
        self._orders: list[str] = []
        self.question = Label(role="prompt")
        self.meanings = Meanings(across=4, unread_first=True)
        self.meanings.said.connect(lambda pointers: self.files.point(self._path, pointers))
        self.days = [button("", partial(self._choose_order, place)) for place in range(MOST_ORDERS)]
        self.other_column = button(tr("Choose another column…"), lambda: files.columns_wanted.emit(self._path), "link")
        column(self.question, self.meanings, row(*self.days, self.other_column, STRETCH), rule(), gap=6, on=self)

    def present(self, history: History) -> None:
        first = "dates" if history.view == "over-time" else "results"
        doubt = min(history.doubts, key=lambda doubt: doubt.about != first, default=None)
        self._reason = say(doubt.reason) if doubt else ""
        set_shown(self, doubt is not None)
        if doubt is None:
            return
        source = history.sources[doubt.file]
        self._path, self._orders = list(self.files.files)[doubt.file], list(doubt.days)
        of_results = doubt.about == "results"
        self.meanings.display(source, source.pointers)
        can_say = of_results and bool(self.meanings.texts)
        set_shown(self.meanings, can_say)
        set_shown(self.other_column, of_results)
        request = [tr("Say what each value means, and they will be checked again.")] if can_say else []
        self.question.set(" ".join([self._reason, *request]))
        days = [written_day(day, "long") for day in doubt.days.values()]
        for choice, day in zip(self.days, days + [""] * MOST_ORDERS, strict=False):
            choice.setText(day)
            set_shown(choice, bool(day))

    def as_text(self) -> str:
        return self._reason

    def _choose_order(self, place: int) -> None:
        self.files.point(self._path, replace(self.meanings.pointers, date_order=self._orders[place]))
