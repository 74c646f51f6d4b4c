"""Saving questions as a worksheet and its key."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QPushButton, QSizePolicy

from desktop.state import storage
from desktop.state.desk import Desk
from desktop.state.timers import countdown
from desktop.text.asked import Task
from desktop.text.wording import tr
from desktop.text.worksheet import Paper, key_pdf, key_title, worksheet_pdf
from desktop.widgets.file_dialogs import ask_where_to_save, suggested_path


class WorksheetButton(QPushButton):
    """`gather` gives the title and the tasks."""

    def __init__(self, desk: Desk, gather: Callable[[], tuple[str, list[Task]]]) -> None:
        super().__init__(tr("Worksheet"))
        self.desk, self.gather = desk, gather
        self.setProperty("role", "menu")
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.papers = QMenu(self)
        for paper, title in ((Paper.A4, tr("Save as PDF, on A4…")), (Paper.Letter, tr("Save as PDF, on Letter…"))):
            # Its dialogs wait until the menu has closed.
            self.papers.addAction(title, countdown(self, 0, partial(self._save, paper)).start)
        self.setMenu(self.papers)

    def _save(self, paper: Paper) -> None:
        """The key is a file of its own, so that the sheet can be handed out without it."""
        title, tasks = self.gather()
        if not tasks:
            self.desk.tell_failure(tr("There are no answered questions to put on a worksheet."))
            return
        kind = tr("PDF document")
        with self.desk.telling():
            if sheet := ask_where_to_save(self, tr("Save the worksheet"), suggested_path(title, ".pdf"), kind):
                storage.write(sheet, worksheet_pdf(title, tasks, paper))
                self.desk.tell(tr("Saved {name}.", name=sheet.name))
                if key := ask_where_to_save(self, tr("Save its answers"), sheet.with_stem(key_title(sheet.stem)), kind):
                    storage.write(key, key_pdf(title, tasks, paper))
                    self.desk.tell(tr("Saved {name}.", name=key.name))
