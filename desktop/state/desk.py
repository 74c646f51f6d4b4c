"""Everything that the user has asked, apart from the widgets that show it."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from calc import Question, Refusal
from desktop.state.inquiry import Inquiry
from desktop.state.library import Library
from desktop.state.saved import Saved
from desktop.tabs import TAB_OF, TABS, Tab
from desktop.text.wording import say, tr

UNDO_STEPS = 500
MOST_EARLIER = 20
PANEL, START, LIBRARY = "panel", "start", "library"


@dataclass(frozen=True)
class Series:
    """The questions of a file or a folder, and the one that has been stepped to."""

    title: str
    questions: Sequence[Saved]
    place: int = 0
    after_edit: Callable[[int, Question], "Series"] | None = None
    """For questions that hang together, as a hand's actions do: the series once the user has edited one of them."""


class Desk(QObject):
    """A question and an inquiry for each topic, and an undo stack for each tab."""

    question_changed = Signal(str)
    opened = Signal(str)
    """A topic has a new question, rather than an edited one."""
    shown = Signal()
    """Another page or topic is in view."""
    switched = Signal(str, str)
    """The user has gone to a panel with no new question: the topic that its tab had open, and the new one."""
    series_changed = Signal()
    work_changed = Signal()
    hiding_changed = Signal()
    import_wanted = Signal()
    export_wanted = Signal(str, object)
    """A panel asks the window for a file of these entries, under this title."""
    notice = Signal(str, bool)
    """A sentence for the user, and whether it tells of a failure."""

    def __init__(self, opening_question: Callable[[str], Question], parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.opening_question = opening_question
        self.page, self.topic = START, next(iter(TAB_OF))
        self.questions: dict[str, Question] = {}
        self.origins: dict[str, Saved] = {}
        """What each topic's question was when it was opened or last saved."""
        self.earlier: defaultdict[str, list[Question]] = defaultdict(list)
        """For each topic, the user's unsaved questions that others have replaced, the latest first."""
        self.kept: defaultdict[str, dict[str, Any]] = defaultdict(dict)
        """For each topic, what its panel must remember beside the question. Panels come and go."""
        self.side = "left"
        """The pane in view, where there is room for only one. It holds through a lesson, whatever its panels."""
        self.hides_answers = False
        self.series: Series | None = None
        self.library = Library(self)
        self.library.failed.connect(self.tell_failure)
        self.open_topics = {tab.name: next(iter(tab.panels)) for tab in TABS}
        self.undo_stacks = {tab.name: QUndoStack(self) for tab in TABS}
        for stack in self.undo_stacks.values():
            stack.setUndoLimit(UNDO_STEPS)
        self.inquiries: dict[str, Inquiry] = {}
        self._last_opened: dict[str, Saved] = {}

    def question(self, topic: str) -> Question:
        """The user's question, or until there is one the panel's first example."""
        return self.questions.get(topic) or self.opening_question(topic)

    def inquiry(self, topic: str) -> Inquiry:
        """The topic's own inquiry, which follows its question from now on."""
        if topic not in self.inquiries:
            self.inquiries[topic] = Inquiry(self)
            self.inquiries[topic].changed.connect(self.work_changed)
        self.inquiries[topic].ask(self.question(topic))
        return self.inquiries[topic]

    def is_edited(self, topic: str) -> bool:
        origin = self.origins.get(topic)
        return self.question(topic) != (origin.question if origin else self.opening_question(topic))

    def library_entry(self, topic: str) -> Saved | None:
        """The entry that the topic's question came from, if it is still there."""
        origin = self.origins.get(topic)
        return self.library.entries().get(origin.id) if origin and origin.id else None

    def show(self, topic: str) -> None:
        self.topic = self.open_topics[TAB_OF[topic].name] = topic
        self.show_page(PANEL)

    def switch_to(self, topic: str) -> None:
        before = self.open_topics[TAB_OF[topic].name]
        self.show(topic)
        self.switched.emit(before, topic)

    def show_tab(self, tab: Tab) -> None:
        self.show(self.open_topics[tab.name])

    def show_page(self, page: str) -> None:
        self.page = page
        self.shown.emit()

    def edit(self, question: Question, typed_in: str = "") -> None:
        """One step of undo. Steps in a row with the same `typed_in` become one."""
        self._push(question, self.origins.get(question.topic), typed_in)

    def open(self, opened: Question | Saved) -> None:
        """Put a new question on its panel and go there. What the user had typed is kept as an earlier one."""
        origin = opened if isinstance(opened, Saved) else Saved(opened.link)
        if not origin.can_open:
            self.tell_failure(
                tr(
                    "{name:quoted} needs a newer version of Oddsmith. It is kept, but cannot be shown.",
                    name=origin.name or origin.topic,
                )
            )
            self.show(self.topic)
            return
        topic, before = origin.topic, self.question(origin.topic)
        own = [before] if self.is_edited(topic) and before.fields else []
        earlier = dict.fromkeys([*own, *self.earlier[topic]])
        self.earlier[topic] = [question for question in earlier if question != origin.question][:MOST_EARLIER]
        self._last_opened[topic] = origin
        self._push(origin.question, origin)
        self.show(topic)
        self.opened.emit(topic)
        if own and own != [origin.question]:
            self.tell(tr("The question that you had typed is kept under Earlier."))

    def bring_back(self, question: Question) -> None:
        """Return to an earlier question, which is then the user's own unsaved one again."""
        self.open(question)
        self.put(question)

    def step_to(self, series: Series | None) -> None:
        edited = self.series and self._with_edit(self.series)  # Also one that is being left may keep its edits.
        if series and self.series and edited and series.questions is self.series.questions:
            if edited is not self.series:  # The series has the edit, which then need not be kept under Earlier.
                self.origins[edited.questions[edited.place].topic] = edited.questions[edited.place]
            series = replace(edited, place=series.place)
        self.series = series
        if series:
            saved = series.questions[series.place]
            self.open(self.library.entries().get(saved.id, saved) if saved.id else saved)
        self.series_changed.emit()

    def put(self, question: Question, origin: Saved | None = None) -> None:
        """Set a question without a step of undo."""
        self.questions[question.topic] = question
        self.origins.pop(question.topic, None)
        if origin:
            self.origins[question.topic] = origin
        if question.topic in self.inquiries:
            self.inquiries[question.topic].ask(question)
        self.question_changed.emit(question.topic)

    def hide_answers(self, hidden: bool) -> None:
        self.hides_answers = hidden
        self.hiding_changed.emit()

    def stop_all(self) -> None:
        for inquiry in self.inquiries.values():
            inquiry.stop()

    def tell(self, sentence: str) -> None:
        self.notice.emit(sentence, False)

    def tell_failure(self, sentence: str) -> None:
        self.notice.emit(sentence, True)

    @contextmanager
    def telling(self) -> Iterator[None]:
        """A refusal from inside becomes a notice."""
        try:
            yield
        except Refusal as refusal:
            self.tell_failure(say(refusal.reason))

    def _with_edit(self, series: Series) -> Series:
        """The series takes in the user's edit of one of its questions."""
        topic = series.questions[series.place].topic
        origin = self.origins.get(topic)
        if origin and origin.id:  # It may have been saved in the library since it was opened.
            origin = self._last_opened.get(topic)
        if not (
            series.after_edit and origin and origin in series.questions and self.question(topic) != origin.question
        ):
            return series
        return series.after_edit(series.questions.index(origin), self.question(topic))

    def _push(self, question: Question, origin: Saved | None, typed_in: str = "") -> None:
        topic, stack = question.topic, self.undo_stacks[TAB_OF[question.topic].name]
        present = before = self.question(topic), self.origins.get(topic)
        if question != present[0] and (continued := _take_back_typing(stack, topic, typed_in)):
            before = continued.before[0], present[1]
        if question != before[0]:
            stack.push(_Edit(self, before, (question, origin), typed_in))
        elif (question, origin) != present:
            self.put(question, origin)


_State = tuple[Question, Saved | None]


class _Edit(QUndoCommand):
    """A step that opens another question also changes its origin, which undo brings back."""

    def __init__(self, desk: Desk, before: _State, after: _State, typed_in: str) -> None:
        super().__init__()
        self.desk, self.before, self.after, self.typed_in = desk, before, after, typed_in
        self.topic = after[0].topic
        self.opens = before[1] is not after[1]

    def redo(self) -> None:
        self._put(*self.after)

    def undo(self) -> None:
        if self.opens:  # It may have been saved since, and a redo must find it under its name.
            self.after = self.after[0], self.desk.origins.get(self.topic)
        self._put(*self.before)

    def _put(self, question: Question, origin: Saved | None) -> None:
        self.desk.put(question, origin if self.opens else self.desk.origins.get(self.topic))
        # An undo must be seen, also when it falls on another panel of this tab.
        if TAB_OF[self.desk.topic] is TAB_OF[self.topic] and self.desk.topic != self.topic:
            self.desk.show(self.topic)


def _take_back_typing(stack: QUndoStack, topic: str, typed_in: str) -> _Edit | None:
    """The last step, off the stack, if it typed in the same place. With Qt's own merging, PySide would leak a step."""
    last = stack.command(stack.count() - 1)
    if not typed_in or stack.canRedo() or not isinstance(last, _Edit):
        return None
    if (last.topic, last.typed_in) != (topic, typed_in):
        return None
    last.setObsolete(True)
    stack.undo()  # Qt drops an obsolete step without undoing it.
    return last
