"""Where the hands come from: pasted text, files, a folder or a zip."""

from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog

from calc import Question
from calc.form import Form
from calc.message import Joined
from calc.poker.hands.sources import SUFFIXES
from calc.poker.hands.topic import TOPIC, Hands
from desktop.panels.base import Panel
from desktop.text.names import shortened
from desktop.text.wording import tr
from desktop.widgets.basics import STRETCH, Label, button, column, row
from desktop.widgets.callout import Callout
from desktop.widgets.fields import Field
from desktop.widgets.file_dialogs import ask_which_to_open

MOST_NAMED = 3
LONGEST_NAME = 40


class SourcesField(Field):
    """It never edits the question: other hands are another question."""

    def __init__(self, panel: Panel[Hands]) -> None:
        super().__init__(tr("Hand histories"), "file", "text")
        self.panel = panel
        self.paths: list[Path] = []
        self.paste_button = button(tr("Paste hands"), self._paste)
        self.files_button = button(tr("Open files…"), self._ask_for_files)
        self.folder_button = button(tr("Open folder…"), self._ask_for_folder)
        self.origin = Label(role="muted")
        self.error = Callout(self.origin)
        column(row(self.paste_button, self.files_button, self.folder_button, STRETCH), self.origin, gap=6, on=self)

    def display(self, question: Question) -> None:
        self.paths = [Path(path) for path in question.texts("file") if path]
        if self.paths:
            names = Joined([shortened(path.name, LONGEST_NAME) for path in self.paths], most=MOST_NAMED)
            self.origin.set(tr("From {names}", names=names))
        elif question.text("text"):
            self.origin.set(tr("From pasted text"))
        elif question.text("example"):
            self.origin.set(tr("An invented session. Paste or drop your own hands here."))
        else:
            self.origin.set(tr("From PokerStars, GGPoker, Winamax, 888 or iPoker."))

    def as_text(self) -> str:
        return self.origin.text()

    def _paste(self) -> None:
        pasted = {"text": QGuiApplication.clipboard().text()}
        with self.panel.desk.telling():
            TOPIC.read(Form(Question.of(self.panel.topic, pasted)))
            self.panel.replace(pasted)

    def _ask_for_files(self) -> None:
        if paths := ask_which_to_open(self, tr("Open hand histories"), self._folder(), self.label, SUFFIXES):
            self.panel.open_files(paths)

    def _ask_for_folder(self) -> None:
        if name := QFileDialog.getExistingDirectory(self, tr("Open hand histories"), str(self._folder())):
            self.panel.open_files([Path(name)])

    def _folder(self) -> Path:
        return self.paths[0].parent if self.paths else Path.home()
