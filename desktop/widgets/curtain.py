"""For a class: the answer is hidden, and its working comes a step at a time."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from desktop.state.desk import Desk
from desktop.text.wording import say, tr
from desktop.widgets.answer_view import AnswerView
from desktop.widgets.basics import STRETCH, Label, announce, button, column, row, set_shown


class Curtain(QWidget):
    """It stands in for `view`. While the desk hides answers, each new question starts behind it."""

    moved = Signal()

    def __init__(self, desk: Desk, view: AnswerView, applies: bool, asked: Callable[[], str]) -> None:
        super().__init__()
        self.desk, self.view, self.applies, self.asked = desk, view, applies, asked
        self.revealed = 0
        self.question = Label(scale=1.3).selectable()
        self.prompt = Label(role="prompt", scale=1.15)
        self.steps = Label(scale=1.3).selectable()
        self.step_button = button(tr("Next step"), self.step, "primary")
        self.lift_button = button(tr("Show the answer"), lambda: self._cover(False))
        self.switch = button("", lambda: desk.hide_answers(not desk.hides_answers), "link")
        self.switch.setToolTip(tr("For a class: show the working a step at a time, and then the answer"))
        buttons = row(self.step_button, self.lift_button, STRETCH)
        column(self.question, self.prompt, buttons, self.steps, STRETCH, gap=14, on=self)
        desk.hiding_changed.connect(self.draw)
        view.judged.connect(self._show_steps)

    def draw(self) -> None:
        self.switch.setText(tr("Stop hiding answers") if self.desk.hides_answers else tr("Hide answers"))
        self.revealed = 0
        set_shown(self.switch, self.applies)
        self._cover(self.applies and self.desk.hides_answers)

    def step(self) -> None:
        """After the last step comes the answer itself."""
        answer = self.view.inquiry.answer
        if answer and self.revealed < len(answer.working):
            announce(self, say(answer.working[self.revealed]))
            self.revealed += 1
            self._show_steps()
        elif answer:
            self._cover(False)

    def _cover(self, covered: bool) -> None:
        set_shown(self, covered)
        if covered != self.view.isHidden():
            self.view.setHidden(covered)
            self.moved.emit()
        self._show_steps()

    def _show_steps(self) -> None:
        if self.isHidden():
            return
        answer = self.view.inquiry.answer
        self.question.set(self.asked())
        if answer and 0 < self.revealed == len(answer.working):
            self.prompt.set(tr("That is all the working."))
        else:
            self.prompt.set(tr("The answer is hidden. What do you think it is?") if answer else self.view.banner.text())
        self.steps.set("\n\n".join(map(say, answer.working[: self.revealed])) if answer else "")
        for each in (self.step_button, self.lift_button):
            each.setEnabled(answer is not None)
