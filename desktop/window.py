"""The main window."""

from typing import Any

from PySide6.QtGui import QCloseEvent, QKeyEvent, QKeySequence, QUndoStack
from PySide6.QtWidgets import QMainWindow, QWidget

from desktop.desk import Desk
from desktop.panels.base import Panel
from desktop.shell.notice import Notice
from desktop.shell.pages import Pages
from desktop.tabs import TAB_OF
from desktop.widgets.basics import Label, column
from desktop.wording import tr
from desktop.worker import Worker


class Window(QMainWindow):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.resize(1280, 720)
        self.setWindowTitle("Oddsmith")
        desk.notice.connect(self.tell)
        self.notice, self.pages = Notice(), Pages(desk)
        centre = QWidget()
        column(self.notice, self.pages, gap=0, on=centre)
        self.setCentralWidget(centre)
        self.menuBar().addMenu(tr("&File"))
        self.statusBar().addWidget(
            Label(tr("Gambling is entertainment, and its expected result is a loss. Set a limit."), "muted", wrap=False)
        )

    @property
    def panel(self) -> Panel[Any]:
        return self.pages.panel

    @property
    def undo_stack(self) -> QUndoStack:
        return self.desk.undo_stacks[TAB_OF[self.desk.topic].name]

    def tell(self, sentence: str, failure: bool) -> None:
        self.notice.set(sentence if failure else "")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Undo):
            self.undo_stack.undo()
        elif event.matches(QKeySequence.StandardKey.Redo):
            self.undo_stack.redo()

    def closeEvent(self, event: QCloseEvent) -> None:
        Worker.stop_all()
