"""An inquiry's answer on screen: greyed when it is not current, with progress while it is slow."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QProgressBar, QWidget

from calc import Question
from calc.answer import Answer
from calc.refusal import Code
from desktop.state.inquiry import Inquiry
from desktop.state.timers import countdown
from desktop.text.wording import say, tr
from desktop.theme import colours, faded, px
from desktop.widgets.basics import Label, Part, button, column, extend, finish_layout, laid_out_once, row, set_shown

GRACE_MS = 200
PROGRESS_STEPS = 1000


class ProgressStrip(QWidget):
    """Progress and Stop once work is slow; after Stop, a way to start again."""

    def __init__(self, inquiry: Inquiry) -> None:
        super().__init__()
        self.inquiry = inquiry
        self.bar = QProgressBar()
        self.bar.setRange(0, PROGRESS_STEPS)
        self.bar.setTextVisible(False)
        self.bar.setMinimumWidth(px(40))
        self.bar.setAccessibleName(tr("Progress"))
        self.button = button("", lambda: inquiry.restart() if inquiry.stopped else inquiry.stop())
        row(self.bar, self.button, on=self)
        inquiry.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        self.bar.setValue(round(self.inquiry.done * PROGRESS_STEPS))
        self.button.setText(tr("Start again") if self.inquiry.stopped else tr("Stop"))
        set_shown(self, self.inquiry.slow or self.inquiry.stopped)


class AnswerView(QWidget):
    """Calls `present` with each answer or estimate of an inquiry. The widgets that it fills go in with `add`."""

    judged = Signal()
    """The view has taken in the inquiry's latest state."""

    def __init__(self, inquiry: Inquiry, present: Callable[[Any], None]) -> None:
        super().__init__()
        self.inquiry = inquiry
        self.shown_elsewhere: Callable[[], bool] = lambda: False
        self.is_new: Callable[[], bool] = lambda: False
        """Whether the question is no edit of the last one, whose answer would then only mislead."""
        self.banner = Label()
        self.body = QWidget()
        self._parts = column(gap=14, on=self.body)
        self._veil = _Veil(self.body)
        self._frame = column(self.banner, self.body, gap=12, on=self)
        self._frame.setStretchFactor(self.body, 1000)
        self._frame.addStretch()
        self.body.hide()
        self._present = present
        self.presented: Answer | None = None
        self._question: Question | None = None
        # Half a card or half a number is on its way to being right, so the verdict waits a moment.
        self._grace = countdown(self, GRACE_MS, self.refresh)
        inquiry.changed.connect(self.refresh)

    def add(self, *parts: Part) -> None:
        extend(self._parts, *parts)
        self._veil.raise_()

    @property
    def greyed(self) -> bool:
        return not self._veil.isHidden()

    @property
    def settled(self) -> bool:
        return not self.inquiry.busy and not self._grace.isActive()

    def refresh(self) -> None:
        inquiry, was_blank = self.inquiry, self.body.isHidden()
        if inquiry.question != self._question:
            self._question = inquiry.question
            if not self.greyed:
                self._grace.start()
        if inquiry.answer is not None:
            self._grace.stop()
            if inquiry.answer is not self.presented:
                self.presented = inquiry.answer
                with laid_out_once(self.body):
                    self._present(inquiry.answer)
            self.body.show()
        elif self._grace.isActive():
            return
        elif inquiry.question is None or not inquiry.question.fields or (inquiry.refusal and self.is_new()):
            self.body.hide()
        self._veil.setVisible(inquiry.answer is None)
        if not inquiry.busy or inquiry.slow or inquiry.answer:
            self.banner.set(*self._verdict())
            self.judged.emit()
        if was_blank and self.body.isVisible():  # Not for each answer: that would hold up the next key.
            finish_layout()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._veil.resize(self.size())

    def _verdict(self) -> tuple[str, str]:
        inquiry, refusal = self.inquiry, self.inquiry.refusal
        if refusal and refusal.code == Code.INCOMPLETE:
            return say(refusal.reason), "prompt"
        if refusal and self.shown_elsewhere():
            return tr("No answer yet: see the marked field."), "prompt"
        if refusal:
            return say(refusal.reason), "refusal"
        if inquiry.stopped and inquiry.answer:
            return tr("Stopped early. This is the estimate so far."), "prompt"
        if inquiry.stopped:
            return tr("Stopped before there was an answer."), "prompt"
        return (tr("Working…") if inquiry.busy and not inquiry.answer else ""), "prompt"


class DetailView(AnswerView):
    """A further view, such as a heat map, that asks a question of its own in a worker of its own."""

    def __init__(self, owner: QWidget, present: Callable[[Any], None]) -> None:
        super().__init__(Inquiry(owner), present)
        self.progress = ProgressStrip(self.inquiry)
        self._frame.insertWidget(1, self.progress)


class _Veil(QWidget):
    """Lies over an old answer, and keeps clicks from it."""

    def __init__(self, covered: QWidget) -> None:
        super().__init__(covered)
        self.setAttribute(Qt.WidgetAttribute.WA_NoSystemBackground)
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), faded(colours().surface, 0.75))
