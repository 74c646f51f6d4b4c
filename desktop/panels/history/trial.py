"""Trying files before they join the question, so that one that is refused changes nothing."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from calc import Question, Refusal
from calc.betting.history.reader import ColumnsWanted
from desktop.inquiry import Inquiry
from desktop.widgets.answer_view import ProgressStrip
from desktop.widgets.basics import Label, column, set_shown
from desktop.wording import tr


class Trial(QWidget):
    """Reads one file at a time, with progress and Stop. After Stop none of them opens."""

    ended = Signal(list, list)
    """The paths that can be opened, and the refusals of the others."""

    def __init__(self) -> None:
        super().__init__()
        self.waiting: list[str] = []
        self.accepted: list[str] = []
        self._refusals: list[Refusal] = []
        self.inquiry = Inquiry(self)
        self.label = Label(role="muted")
        self.progress = ProgressStrip(self.inquiry)
        column(self.label, self.progress, gap=4, on=self)
        self.inquiry.changed.connect(self._follow)
        self.hide()

    def add(self, paths: list[str]) -> None:
        self.waiting += paths
        self._ask()

    def _ask(self) -> None:
        path = next(iter(self.waiting), "")
        self.label.set(tr("Reading {file:quoted}…", file=Path(path).name))
        set_shown(self, bool(path))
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
            outcome, self.accepted, self._refusals = (self.accepted, self._refusals), [], []
            self.ended.emit(*outcome)
