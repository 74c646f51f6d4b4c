"""What every panel does: it edits a question on the left and shows its answer on the right."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import ClassVar, Generic, TypeVar, cast

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QShowEvent
from PySide6.QtWidgets import QWidget

from calc import Question
from calc.answer import Answer
from calc.question import Values
from calc.refusal import Code
from desktop.panels import transcript
from desktop.panels.keeping import Keeping
from desktop.state.desk import Desk
from desktop.state.saved import Saved
from desktop.state.timers import countdown
from desktop.tabs import TAB_OF, place_of
from desktop.text.asked import Asked, Task
from desktop.text.search import panel_title
from desktop.text.spreadsheet import defused
from desktop.text.wording import reason_for, tr
from desktop.widgets.answer_view import AnswerView, ProgressStrip
from desktop.widgets.basics import (
    STRETCH,
    Part,
    announce,
    button,
    descendants,
    extend,
    menu_button,
    row,
    text_of,
)
from desktop.widgets.curtain import Curtain
from desktop.widgets.fields import Field
from desktop.widgets.figures import Working
from desktop.widgets.focus import tab_stops
from desktop.widgets.fold import Fold, folds_hiding, unfold
from desktop.widgets.pane import Pane
from desktop.widgets.segments import Segments
from desktop.widgets.sides import Sides

A = TypeVar("A", bound=Answer)

LAID_OUT_MS = 30
WIDE_QUESTION = (46, 54)
"""The `widths` on a tab where a question holds a wide table or the range grid."""


@dataclass(frozen=True)
class Example:
    title: str
    fields: Values


class Panel(QWidget, Generic[A]):
    """A subclass gives `topic`, `examples`, `build` and `present`. Links, undo, refusals and threads are done here."""

    topic: ClassVar[str]
    widths: ClassVar[tuple[int, int]] = (42, 58)
    hides_answers: ClassVar[bool] = True
    """Whether the teacher's Hide answers covers this panel's."""
    standing: ClassVar[tuple[str, ...]] = ()
    """The fields that are the user's standing settings, such as a bankroll, which Clear leaves alone."""

    def __init__(self, desk: Desk, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.desk = desk
        self.kept = desk.kept[self.topic]
        self.inquiry = desk.inquiry(self.topic)
        self.left, self.right = Pane(), Pane()
        self.view = AnswerView(self.inquiry, self._present)
        self.working = Working()
        self.curtain = Curtain(desk, self.view, self.hides_answers, lambda: self.asked().text)
        self.keeping = Keeping(self, desk, self.topic, lambda: self.asked().name)
        self.progress = ProgressStrip(self.inquiry)
        self.switch = self._make_switch()
        self._lay_out()
        self.build()
        self.left.parts.addStretch()
        self.add_answer(self.working, STRETCH)
        self.fields = descendants(self, Field)
        for field in self.fields:
            field.edited.connect(partial(self._take_edit, field))
            field.replaced.connect(self.edit)
        self.view.shown_elsewhere = lambda: self._blamed_field() is not None
        self.view.is_new = lambda: not desk.is_edited(self.topic)
        self.view.judged.connect(self._show_verdict)
        desk.question_changed.connect(self._follow)
        desk.opened.connect(self._start_at_top)
        self.curtain.moved.connect(self._show_verdict)
        self._follow(self.topic)
        self.view.refresh()
        self._come_back()

    @classmethod
    def examples(cls) -> list[Example]:
        """Worked examples; the panel opens on the first."""
        raise NotImplementedError

    def build(self) -> None:
        """Make the widgets, and place them with `add_question`, `add_more` and `add_answer`."""
        raise NotImplementedError

    def present(self, answer: A) -> None:
        """Fill the answer's widgets from an answer or an estimate."""
        raise NotImplementedError

    def follow(self, question: Question) -> None:
        """Called after the fields have shown a changed question, to show or hide rows and to ask for details."""

    def open_files(self, paths: list[Path]) -> None:
        """Only for a topic that reads files."""
        raise NotImplementedError

    def take_paste(self, text: str) -> bool:
        """Whether the panel, being in view, has taken a pasted text that would else go to another."""
        return False

    def remark_on(self, pasted: str) -> None:
        """This text has just been opened as the question. Say what was left out of it, or had to be assumed."""

    def asked(self) -> Asked:
        """The answered question in words, if the panel has any."""
        return Asked()

    def cleared(self) -> Values:
        """What is left of the question after Clear."""
        return {name: self.question.texts(name) for name in self.standing}

    def merged(self, values: Values) -> Question:
        """The question after an edit."""
        return self.question.changed(values)

    def link_notice(self) -> str:
        """What Copy link says if the question is of the user's own files, which no link may hold. Else nothing."""
        return ""

    def link(self) -> str:
        if self.link_notice():
            return Question(self.topic).link
        answer = self.inquiry.answer
        return self.question.changed(answer.pinned() if answer else {}).link

    @classmethod
    def opening_question(cls) -> Question:
        return Question.of(cls.topic, cls.examples()[0].fields)

    @property
    def question(self) -> Question:
        return self.desk.question(self.topic)

    @property
    def answer(self) -> A | None:
        """The answer to the present question, or its estimate so far."""
        return cast("A | None", self.inquiry.answer)

    @property
    def settled(self) -> bool:
        """Whether nothing in view is still being worked out."""
        return all(view.settled for view in descendants(self, AnswerView) if view.isVisibleTo(self.right))

    def add_question(self, *parts: Part) -> None:
        extend(self.left.parts, *parts)

    def add_more(self, content: QWidget) -> None:
        """Put what few people need behind the panel's one fold. It opens by itself when a field in it is in use."""
        self.more = Fold(tr("More"), content)
        self.add_question(self.more)

    def add_answer(self, *parts: Part) -> None:
        self.view.add(*parts)

    def edit(self, values: Values, typed_in: str = "") -> None:
        """Change some fields, as the user's own edit."""
        self.desk.edit(self.merged(values), typed_in)

    def replace(self, values: Values) -> None:
        """Start on another question, which saving will give a name of its own."""
        self.desk.open(Question.of(self.topic, values))

    def clear(self) -> None:
        self.replace(self.cleared())

    def note_how_left(self) -> None:
        """Before the panel is dropped, note how the user left it."""
        self.kept["open folds"] = {fold.handle.text() for fold in descendants(self, Fold) if fold.is_open}
        self.kept["scrolled"] = [pane.area.verticalScrollBar().value() for pane in (self.left, self.right)]

    def stop(self) -> None:
        for view in descendants(self, AnswerView):
            view.inquiry.stop()

    def copy(self, text: str, confirmation: str) -> None:
        QGuiApplication.clipboard().setText(text)
        self.desk.tell(confirmation)

    def copy_link(self) -> None:
        self.copy(self.link(), self.link_notice() or tr("The link is copied."))

    def copy_answer(self) -> None:
        if self.answer:
            self.copy(self.citation(), tr("The answer is copied."))

    def question_text(self) -> str:
        """Without the fields that the answer pins, such as a seed, since its link holds the ones really used."""
        return transcript.fields_text(self.left, self.question, self.answer.pinned() if self.answer else ())

    def citation(self) -> str:
        """Question, answer, working and link, as text."""
        parts = transcript.title(self.topic), self.question_text(), text_of(self.view), self.link()
        return defused("\n\n".join(filter(None, parts)))

    def tasks(self, saved: Saved) -> list[Task]:
        """The answered question for a worksheet."""
        headline, working = transcript.headline_text(self.view), self.working.steps.text()
        return [transcript.task(saved, self.asked(), self.question_text(), headline, working)]

    def tab_stops(self) -> list[QWidget]:
        """The question, then the answer. An old answer is as closed to the keyboard as to the mouse."""
        old = [view.body for view in descendants(self, AnswerView) if view.greyed]
        area = self.right.area
        to_scroll = [area] if area.verticalScrollBar().maximum() or area.hasFocus() else []
        parts = {
            self.sides.bar: tab_stops(self.sides.bar),
            self.left: tab_stops(self.left),
            self.right: iter([*to_scroll, *tab_stops(self.right, old)]),
        }
        return [stop for part, stops in parts.items() if not part.isHidden() for stop in stops]

    def _make_switch(self) -> Segments | None:
        tab = TAB_OF[self.topic]
        if len(tab.panels) == 1:
            return None
        switch = Segments({topic: panel_title(topic) for topic in map(place_of, tab.panels)}, tr(tab.title))
        switch.set(place_of(self.topic))
        switch.chosen.connect(self._switch_to)
        self.add_question(switch)
        return switch

    def _switch_to(self, topic: str) -> None:
        self.desk.switch_to(topic)
        if self.switch:
            self.switch.set(place_of(self.topic))

    def _lay_out(self) -> None:
        self.examples_button, menu = menu_button(tr("Examples"))
        for example in self.examples():
            menu.addAction(example.title, partial(self.replace, example.fields))
        self.clear_button = button(tr("Clear"), self.clear)
        keeping = self.keeping
        extend(
            self.left.footer,
            self.examples_button,
            self.clear_button,
            keeping.earlier_button,
            STRETCH,
            keeping.save_button,
        )

        self.copy_answer_button = button(tr("Copy answer"), self.copy_answer)
        self.copy_link_button = button(tr("Copy link"), self.copy_link)
        extend(self.right.footer, self.copy_answer_button, self.copy_link_button, STRETCH)
        self.right.footer.addWidget(self.progress, 4)
        self.right.footer.addWidget(self.curtain.switch)
        extend(self.right.parts, self.curtain, self.view)
        self.right.area.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # So that the keyboard can scroll a long answer.
        self.right.area.setAccessibleName(tr("Answer"))
        self.sides = Sides(self.left, self.right, self.widths)
        row(self.sides, on=self)
        row(ProgressStrip(self.inquiry), on=self.sides.stand_in)
        self.sides.switch.chosen.connect(self._keep_side)

    def _come_back(self) -> None:
        for fold in descendants(self, Fold):
            if fold.handle.text() in self.kept.get("open folds", ()):
                fold.set_open(True)
        if any(self.kept.get("scrolled", ())):
            countdown(self, LAID_OUT_MS, self._scroll_back).start()

    def showEvent(self, event: QShowEvent) -> None:
        self.sides.switch.choose(self.desk.side)

    def _keep_side(self, side: str) -> None:
        self.desk.side = side

    def _start_at_top(self, topic: str) -> None:
        if topic == self.topic:
            self.kept["scrolled"] = [0, 0]
            self._scroll_back()

    def _scroll_back(self) -> None:
        for pane, place in zip((self.left, self.right), self.kept["scrolled"], strict=True):
            pane.area.verticalScrollBar().setValue(place)

    def _take_edit(self, field: Field, typed_in: str) -> None:
        self.edit(field.values(), typed_in)

    def _follow(self, topic: str) -> None:
        if topic != self.topic:
            return
        question = self.question
        for field in self.fields:
            hidden = field.unfolds and bool(folds_hiding(field))
            before = field.as_text() if hidden else ""
            field.display(question)
            if hidden and field.as_text() != before and field.wants_unfolding(question):
                unfold(field)
        self.follow(question)
        self.curtain.draw()

    def _present(self, answer: A) -> None:
        self.working.set(answer)
        self.present(answer)

    def _blamed_field(self) -> Field | None:
        refusal = self.inquiry.refusal
        if refusal is None or refusal.code == Code.INCOMPLETE:
            return None
        owners = [field for field in self.fields if refusal.field in field.names]
        for field in owners:
            unfold(field)
        return next((field for field in owners if field.isVisibleTo(self.left)), None)

    def _show_verdict(self) -> None:
        blamed = self._blamed_field()
        for field in self.fields:
            field.refuse(self.inquiry.refusal if field is blamed else None)
        self.copy_answer_button.setEnabled(self.answer is not None)
        headline = transcript.headline_text(self.view) if self.answer and self.curtain.isHidden() else ""
        self.sides.preview(headline.partition("\n")[0] or self.view.banner.text())
        if not self.inquiry.busy:
            announce(self, reason_for(self.inquiry.refusal) or headline)
