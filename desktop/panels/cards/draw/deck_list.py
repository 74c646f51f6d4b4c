"""A deck list to paste, beside its cards to tick into the row under the table's cursor."""

from contextlib import suppress
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QPlainTextEdit

from calc import Question, Refusal
from calc.cards.deck_list import DeckList
from calc.question import Values
from desktop.panels.cards.draw.groups import GroupsTable
from desktop.panels.cards.draw.titles import deck_of
from desktop.text.names import shortened
from desktop.text.wording import tr
from desktop.widgets.basics import SMALL, Label, column, row
from desktop.widgets.callout import Callout
from desktop.widgets.fields import Field
from desktop.widgets.growth import grow_with_window

HEIGHT = 126
LONGEST_LISTING = 130
NAME = Qt.ItemDataRole.UserRole


class _ListEdit(QPlainTextEdit):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo):
            event.ignore()  # The window's stack holds whole questions.
        else:
            super().keyPressEvent(event)


class _Ticks(QListWidget):
    """A click anywhere on a card ticks it, and so does the space bar."""

    def __init__(self) -> None:
        super().__init__()
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setProperty("role", "ticks")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and self.currentItem():
            self.itemClicked.emit(self.currentItem())
        else:
            super().keyPressEvent(event)


class DeckListField(Field):
    def __init__(self, groups: GroupsTable) -> None:
        super().__init__(tr("Deck list"), "list")
        self.groups = groups
        self.deck: DeckList | None = None
        self.text, self.ticks = _ListEdit(), _Ticks()
        self.text.setAccessibleName(self.label)
        self.text.setPlaceholderText(tr("Paste a deck list, with lines such as 4 Name."))
        self.text.setTabChangesFocus(True)
        self.text.setUndoRedoEnabled(False)
        self.text.setAcceptDrops(False)
        self.ticks_title = Label(role="muted", scale=SMALL, wrap=False)
        self.reading = Label(role="muted", scale=SMALL)
        self.reading.setFixedHeight(2 * self.reading.fontMetrics().lineSpacing() + 2)
        self.reading.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.error = Callout(self.text)
        for box in (self.text, self.ticks):
            grow_with_window(box, HEIGHT, 0.7)
        sides = row()
        sides.addLayout(column(Label(self.label, "muted", SMALL), self.text, gap=2), 1)
        sides.addLayout(column(self.ticks_title, self.ticks, gap=2), 1)
        column(sides, self.reading, gap=2, on=self)
        self._asked: str | None = ""
        self.text.textChanged.connect(self._take_typing)
        self.ticks.itemClicked.connect(self._toggle)
        groups.view.moved.connect(self._show_role)

    def values(self) -> Values:
        return {"list": self.text.toPlainText()}

    def display(self, question: Question) -> None:
        if question.text("list") != self.text.toPlainText():
            self._asked = None
            self.text.setPlainText(question.text("list"))
        self._asked = self.text.toPlainText()
        deck = deck_of(question)
        if deck != self.deck:
            self.deck = deck
            self.ticks.clear()
            for name, copies in deck.copies.items() if deck else ():
                item = QListWidgetItem(f"{copies} {name}", self.ticks)
                item.setData(NAME, name)
                item.setFlags(Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable)
        self.reading.setText(_reading(deck) if deck else "")
        self.reading.setToolTip(f"<p>{escape(', '.join([*deck.headings, *deck.set_aside]))}</p>" if deck else "")
        self.reading.show()

    def show_ticks(self) -> None:
        title = tr("Tick the cards of row {row}", row=self.groups.row + 1)
        self.ticks_title.set(title)
        self.ticks.setAccessibleName(title)
        ticked = self._names()
        for item in map(self.ticks.item, range(self.ticks.count())):
            item.setCheckState(Qt.CheckState.Checked if item.data(NAME) in ticked else Qt.CheckState.Unchecked)

    def as_text(self) -> str:
        return self.labelled(self.reading.text())

    def _show_role(self) -> None:
        self.show_ticks()
        for place in range(self.ticks.count()):
            if (item := self.ticks.item(place)).checkState() == Qt.CheckState.Checked:
                self.ticks.scrollToItem(item, QListWidget.ScrollHint.PositionAtCenter)
                return

    def _take_typing(self) -> None:
        if self._asked is not None and self.text.toPlainText() != self._asked:
            self.edited.emit("list")

    def _names(self) -> list[str]:
        """Those of the row that the list has. Others, left from another list, could only be refused."""
        names = []
        for typed in self.groups.model.text(self.groups.row, "group").split(";"):
            with suppress(Refusal):
                names += self.deck.names_in(typed) if self.deck else []
        return names

    def _toggle(self, item: QListWidgetItem) -> None:
        names, name = self._names(), item.data(NAME)
        others = [each for each in names if each != name]
        self.groups.put(self.groups.row, "group", "; ".join(others if name in names else [*names, name]))


def _reading(deck: DeckList) -> str:
    sentences = [tr("Cards in the deck: {count}.", count=deck.size)]
    if deck.set_aside:
        sentences.append(tr("Outside the main deck, and left out: {count}.", count=sum(deck.set_aside.values())))
    if deck.headings:
        sentences.append(tr("Read as headings: {lines}", lines=", ".join(deck.headings)))
    return shortened(" ".join(sentences), LONGEST_LISTING)
