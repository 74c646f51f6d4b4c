"""The library: its folders on the left, and their questions on the right."""

from collections import Counter
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QHeaderView, QTableView, QWidget

from desktop.shell.files import Files
from desktop.shell.lesson import lesson_tasks
from desktop.state.desk import Desk, Series
from desktop.state.saved import Saved
from desktop.text.asked import Task
from desktop.text.search import matching, panel_title, summary
from desktop.text.wording import style, tr
from desktop.widgets.basics import STRETCH, Label, button, extend, heading, icon_button, row
from desktop.widgets.library import EntryDialog, SearchLine, name_of, words_of
from desktop.widgets.pane import Pane
from desktop.widgets.sides import Sides
from desktop.widgets.tables.listing import Listing
from desktop.widgets.worksheet_button import WorksheetButton

# Beside the user's folders. No name that they can type has a line break.
EVERYTHING, BIN = "\nall", "\nbin"


def open_entry(desk: Desk, saved: Saved) -> None:
    """With the rest of its folder to step through, and its note in view."""
    folder = (
        [each for each in desk.library.entries().values() if each.folder == saved.folder] if saved.folder else [saved]
    )
    if len(folder) > 1 or saved.note:
        desk.step_to(Series(saved.folder, folder, folder.index(saved)))
    else:
        desk.step_to(None)
        desk.open(saved)


class LibraryPage(QWidget):
    def __init__(self, desk: Desk, files: Files, parent: QWidget) -> None:
        super().__init__(parent)
        self.desk, self.files, self.library = desk, files, desk.library
        self._counts: Counter[str] = Counter()
        self.folders = Listing[str](tr("Folders"), ["", ""], self._folder_cells)
        self.folders.horizontalHeader().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self.questions = Listing[Saved](tr("Questions"), [tr("Name"), tr("Panel"), tr("Question"), tr("Note")], _cells)
        self.questions.setSelectionMode(QTableView.SelectionMode.ExtendedSelection)
        self.search = SearchLine(tr("Search your questions"), self.questions)
        self.hint = Label(role="prompt")
        self.rename_button = button(tr("Rename…"), lambda: self._move(tr("Rename the folder"), self._in_folder()))
        self.export_button = button(tr("Export…"), self._export)
        self.worksheet = WorksheetButton(desk, self._lesson)
        self.open_button = button(tr("Open"), self.questions.pick, "primary")
        self.edit_button = button(tr("Name and note…"), self._edit)
        self.move_button = button(tr("Move…"), lambda: self._move(tr("Move to a folder"), self.questions.selection()))
        self.duplicate_button = button(tr("Duplicate"), self._duplicate)
        self.delete_button = button(tr("Delete"), self._delete)
        self.restore_button = button(tr("Restore"), self._restore, "primary")
        self.up_button = icon_button("up", tr("Move up"), lambda: self._reorder(-1))
        self.down_button = icon_button("down", tr("Move down"), lambda: self._reorder(1))
        self.undo_button = button(tr("Undo"), self.library.undo_stack.undo)
        self._lay_out()
        self.questions.picked.connect(self._open)
        self.questions.selected.connect(self._offer)
        self.folders.selected.connect(self._list_questions)
        self.search.textChanged.connect(self._list_questions)
        self.library.changed.connect(self._follow_library)
        self.library.undo_stack.indexChanged.connect(self._offer)

    @property
    def folder(self) -> str:
        return next(iter(self.folders.selection()), EVERYTHING)

    def showEvent(self, event: QShowEvent) -> None:
        self._follow_library()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Delete and self.questions.hasFocus():
            self.delete_button.click()
        elif event.key() == Qt.Key.Key_F2:
            (self.rename_button if self.folders.hasFocus() else self.edit_button).click()
        else:
            event.ignore()

    def _lay_out(self) -> None:
        left, right = Pane(), Pane()
        tip = Label(tr("A folder is also a lesson: open one of its questions, and step through the rest."), "muted")
        extend(left.parts, heading(tr("Folders")), self.folders, tip, self.worksheet)
        extend(
            left.footer,
            self.rename_button,
            self.export_button,
            button(tr("Import…"), self.files.ask_to_import),
            STRETCH,
        )
        extend(right.parts, self.search, self.hint, self.questions)
        self._on_selection = (
            self.open_button,
            self.edit_button,
            self.move_button,
            self.duplicate_button,
            self.delete_button,
        )
        extend(right.footer, self.restore_button, *self._on_selection, self.up_button, self.down_button, STRETCH)
        extend(right.footer, self.undo_button)
        sides = Sides(left, right, (28, 72), (tr("Folders"), tr("Questions")))
        sides.switch.set("right")
        row(sides, on=self)

    def _folder_cells(self, folder: str) -> tuple[str, str]:
        titles = {EVERYTHING: tr("All questions"), BIN: tr("Deleted"), "": tr("In no folder")}
        return titles.get(folder, folder), style().number(self._counts[folder])

    def _in_folder(self) -> list[Saved]:
        folder = self.folder
        if folder == BIN:
            return self.library.bin()
        return [saved for saved in self.library.entries().values() if folder in (EVERYTHING, saved.folder)]

    def _follow_library(self) -> None:
        if not self.isVisible():
            return
        folder, chosen, place = self.folder, self.questions.selection()[:1], self.questions.currentIndex().row()
        entries = self.library.entries()
        self._counts = Counter(saved.folder for saved in entries.values())
        self._counts[EVERYTHING], self._counts[BIN] = len(entries), len(self.library.bin())
        folders = [EVERYTHING, *self.library.folders(), *([""] if 0 < self._counts[""] < len(entries) else [])]
        folders += [BIN] if self._counts[BIN] else []
        if folder not in folders and chosen and chosen[0].id in entries:
            folder = entries[chosen[0].id].folder  # It has been renamed.
        self.folders.set(folders, folders.index(folder) if folder in folders else 0)
        self.questions.go_to(place)

    def _list_questions(self) -> None:
        found = matching(self._in_folder(), self.search.text(), words_of)
        self.questions.set(found[::-1] if self.folder == EVERYTHING else found)
        if not self._counts[self.folder]:
            self.hint.set(
                tr("Nothing is saved yet. Save, on any panel, keeps a question here with its name and a note.")
            )
        else:
            self.hint.set("" if found else tr("No question matches the search."))

    def _offer(self) -> None:
        folder, place = self.folder, self.questions.currentIndex().row()
        for each in self._on_selection:
            each.setEnabled(self.questions.selectionModel().hasSelection())
            each.setVisible(folder != BIN or each is self.delete_button)
        self.restore_button.setVisible(folder == BIN)
        in_order = folder not in (EVERYTHING, BIN) and not self.search.text()
        self.up_button.setEnabled(in_order and place > 0)
        self.down_button.setEnabled(in_order and place + 1 < len(self.questions.items))
        self.rename_button.setEnabled(folder not in (EVERYTHING, BIN, ""))
        self.export_button.setEnabled(bool(self._counts[folder]))
        self.worksheet.setEnabled(bool(self._counts[folder]))
        self.undo_button.setEnabled(self.library.undo_stack.canUndo())

    def _open(self, saved: Saved) -> None:
        if not saved.deleted:
            open_entry(self.desk, saved)

    def _restore(self) -> None:
        with self.desk.telling():
            self.library.update(replace(saved, deleted="") for saved in self.questions.selection())

    def _reorder(self, by: int) -> None:
        place = self.questions.currentIndex().row()
        with self.desk.telling():
            self.library.swap(self.questions.items[place], self.questions.items[place + by])
            self.questions.go_to(place + by)

    def _edit(self) -> None:
        saved = self.questions.selection()[0]
        EntryDialog(self, tr("Name and note"), self.library, saved, lambda new: self.library.update([new])).open()

    def _move(self, title: str, entries: list[Saved]) -> None:
        def move(first: Saved) -> None:
            self.library.update(replace(saved, folder=first.folder) for saved in entries)

        EntryDialog(self, title, self.library, entries[0], move, only_folder=True).open()

    def _duplicate(self) -> None:
        with self.desk.telling():
            self.library.add(
                replace(saved, name=tr("{name} (copy)", name=name_of(saved))) for saved in self.questions.selection()
            )

    def _delete(self) -> None:
        chosen = self.questions.selection()
        with self.desk.telling():
            self.library.delete(chosen)
            self.desk.tell(tr("Deleted questions: {count}. Undo brings them back.", count=len(chosen)))

    def _title(self) -> str:
        return tr("Library") if self.folder in (EVERYTHING, BIN, "") else self.folder

    def _export(self) -> None:
        self.files.export(self._title(), self._in_folder())

    def _lesson(self) -> tuple[str, list[Task]]:
        return self._title(), lesson_tasks(self, self.desk, self._in_folder())


def _cells(saved: Saved) -> tuple[str, ...]:
    return name_of(saved), panel_title(saved.topic), summary(saved.question), saved.note
