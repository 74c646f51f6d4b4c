"""Trying files before they join the question, so that one that is refused changes nothing."""

from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from calc import Question, Refusal
from calc.betting.history.header import ColumnsWanted
from desktop.panels.betting.history.files import file_values, files_in
from desktop.state.desk import Desk
from desktop.state.inquiry import Inquiry
from desktop.text.wording import say, tr
from desktop.widgets.answer_view import ProgressStrip
from desktop.widgets.basics import Label, column, set_shown

MOST_CAUSES_TOLD = 3


class FileProbe(QObject):
    """Reads one file at a time. After Stop none of them opens. It is the desk's, to outlive a change of theme."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.desk = desk
        self.waiting: list[str] = []
        self.accepted: list[str] = []
        self._refusals: list[Refusal] = []
        self.inquiry = Inquiry(self)
        self.inquiry.changed.connect(self._follow)

    def add(self, paths: list[str]) -> None:
        self.waiting += paths
        self._ask()

    def _ask(self) -> None:
        path = next(iter(self.waiting), "")
        self.inquiry.ask(Question.of("history", {"file": path}) if path else None)

    def _follow(self) -> None:
        inquiry = self.inquiry
        if inquiry.busy or not self.waiting:
            return
        path = self.waiting.pop(0)
        if inquiry.stopped:
            self.waiting, self.accepted = [], []
        elif inquiry.answer or isinstance(inquiry.refusal, ColumnsWanted):
            self.accepted.append(path)
        elif inquiry.refusal:
            self._refusals.append(inquiry.refusal)
        self._ask()
        if not self.waiting:
            accepted, refusals, self.accepted, self._refusals = self.accepted, self._refusals, [], []
            self._open(accepted)
            self._tell_of(refusals)

    def _open(self, paths: list[str]) -> None:
        if paths:
            question = self.desk.question("history")
            files = files_in(question)
            values = file_values(files | {path: files.get(path, "") for path in paths})
            self.desk.edit(question.changed({**values, "example": "", **({} if files else {"market": "", "book": ""})}))

    def _tell_of(self, refusals: list[Refusal]) -> None:
        causes = [say(refusal.reason) for refusal in refusals[:MOST_CAUSES_TOLD]]
        if len(refusals) > MOST_CAUSES_TOLD:
            causes.append(tr("In all, {count} files were not opened.", count=len(refusals)))
        if causes:
            self.desk.tell_failure("\n".join(causes))


class ProbeView(QWidget):
    """The file that is being tried, with progress and Stop."""

    def __init__(self, probe: FileProbe) -> None:
        super().__init__()
        self.probe = probe
        self.label = Label(role="muted")
        column(self.label, ProgressStrip(probe.inquiry), gap=4, on=self)
        probe.inquiry.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        path = next(iter(self.probe.waiting), "")
        self.label.set(tr("Reading {file:quoted}…", file=Path(path).name))
        set_shown(self, bool(path))
