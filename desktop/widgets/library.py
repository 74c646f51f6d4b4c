"""Naming a question for the library, and finding one in it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox, QPlainTextEdit, QWidget

from calc import Refusal
from desktop.state.library import Library
from desktop.state.saved import Saved
from desktop.text.names import shortened
from desktop.text.search import matching, panel_title, summary
from desktop.text.wording import say, tr
from desktop.theme import px
from desktop.widgets.basics import Label, button, menu_text
from desktop.widgets.dialog import Dialog
from desktop.widgets.entry import LineEdit
from desktop.widgets.fields import Inputs
from desktop.widgets.tables.listing import Listing

STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


def name_of(saved: Saved) -> str:
    """Files of version 1 gave their questions no names."""
    return saved.name or panel_title(saved.topic)


def words_of(saved: Saved) -> str:
    return " ".join((saved.name, saved.folder, saved.note, panel_title(saved.topic), saved.typed))


class SearchLine(LineEdit):
    """The arrow keys and Enter go to the list of what it has found."""

    def __init__(self, prompt: str, found: Listing[Any]) -> None:
        super().__init__(prompt, prompt)
        self.found = found
        self.setClearButtonEnabled(True)
        self.returnPressed.connect(found.pick)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in STEPS:
            self.found.go_to(self.found.currentIndex().row() + STEPS[event.key()])
        else:
            super().keyPressEvent(event)


class EntryDialog(Dialog):
    """Asks for an entry's name, folder and note. It stays open, with what was typed, if `keep` refuses.

    With `replacing`, it also offers to keep that entry instead.
    """

    def __init__(
        self,
        parent: QWidget,
        title: str,
        library: Library,
        saved: Saved,
        keep: Callable[[Saved], object],
        only_folder: bool = False,
        replacing: Saved | None = None,
    ) -> None:
        super().__init__(parent, title, 460)
        self.saved, self.keep = saved, keep
        self.name = LineEdit(tr("Name"))
        self.name.setText(saved.name or summary(saved.question) or panel_title(saved.topic))
        self.name.selectAll()
        self.folder = QComboBox()
        self.folder.setEditable(True)
        self.folder.setAccessibleName(tr("Folder"))
        self.folder.addItems(library.folders())
        self.folder.setCurrentText(saved.folder)
        self.folder.setCompleter(None)  # type: ignore[arg-type]  # It would turn a new "Year 1" into "Year 10".
        if line := self.folder.lineEdit():
            line.setPlaceholderText(tr("Choose a folder, or type a new one"))
        self.note = QPlainTextEdit(saved.note)
        self.note.setAccessibleName(tr("Note"))
        self.note.setPlaceholderText(tr("On a worksheet, a note is printed in place of the question."))
        self.note.setTabChangesFocus(True)
        self.note.setFixedHeight(px(90))
        inputs = Inputs(self.name, self.folder, self.note)
        for widget in (self.name, self.note):
            inputs.show_row(widget, not only_folder)
        self.error = Label(role="bad")
        self.save_button = button(tr("Save as new") if replacing else tr("Save"), self._save, "primary")
        buttons = [button(tr("Cancel"), self.reject), self.save_button]
        if replacing:
            text = menu_text(tr("Replace {name:quoted}", name=shortened(name_of(replacing))))
            self.replace_button = button(text, lambda: self._keep(replacing))
            buttons.insert(1, self.replace_button)
        self.fill(inputs, self.error, buttons=tuple(buttons))
        (self.folder if only_folder else self.name).setFocus()

    def _save(self) -> None:
        name, folder = (" ".join(text.split()) for text in (self.name.text(), self.folder.currentText()))
        self._keep(replace(self.saved, name=name, folder=folder, note=self.note.toPlainText().strip()))

    def _keep(self, saved: Saved) -> None:
        try:
            self.keep(saved)
        except Refusal as refusal:
            self.error.set(say(refusal.reason))
            self.adjustSize()
        else:
            self.accept()


class PickDialog(Dialog):
    """Lets the user search some entries, and take one."""

    def __init__(self, parent: QWidget, title: str, entries: list[Saved], take: Callable[[Saved], object]) -> None:
        super().__init__(parent, title, 620)
        self.entries, self.take = entries, take
        self.listing = Listing[Saved](
            title,
            [tr("Name"), tr("Folder"), tr("Question")],
            lambda saved: (name_of(saved), saved.folder, summary(saved.question)),
        )
        self.listing.setMinimumHeight(px(320))
        self.listing.picked.connect(self._take)
        self.search = SearchLine(tr("Search"), self.listing)
        self.search.textChanged.connect(self._find)
        self.fill(
            self.search,
            self.listing,
            buttons=(button(tr("Cancel"), self.reject), button(tr("Open"), self.listing.pick, "primary")),
        )
        self._find()

    def _find(self) -> None:
        self.listing.set(matching(self.entries, self.search.text(), words_of))

    def _take(self, saved: Saved) -> None:
        if self.isVisible():  # Enter in the search line also presses the default button.
            self.accept()
            self.take(saved)
