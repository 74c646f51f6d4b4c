"""The panel of the `practice` topic: what to practise on the left, and one question at a time on the right."""

from collections import Counter
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from calc import Question, Refusal
from calc.answer import Answer
from calc.practice.setting import Reply
from calc.practice.topic import USUAL_COUNT, Exercise, Practice, is_right
from calc.question import Values
from calc.simulation import fresh_seed
from calc.verdict import Verdict
from desktop.panels.base import Example, Panel
from desktop.state.preferences import preferences
from desktop.state.saved import Saved
from desktop.tabs import GROUPS
from desktop.text.asked import Task
from desktop.text.wording import reason_for, say, style, tr
from desktop.theme import px
from desktop.widgets.basics import STRETCH, Label, announce, button, column, grid_layout, heading, row, section
from desktop.widgets.callout import Callout
from desktop.widgets.entry import Entry
from desktop.widgets.fields import Field, Inputs, TextField
from desktop.widgets.figures import Headline
from desktop.widgets.tables.result_table import ResultTable
from desktop.widgets.worksheet_button import WorksheetButton

KINDS_BY_GROUP = {
    "chance": ("draw", "count", "dice"),
    "poker": ("outs", "call", "equity"),
    "betting": ("odds", "margin"),
}


def kind_titles() -> dict[str, str]:
    return {
        "draw": tr("Drawing cards"),
        "count": tr("Counting"),
        "dice": tr("Dice and coins"),
        "outs": tr("Counting outs"),
        "call": tr("Call or fold"),
        "equity": tr("Estimating equity"),
        "odds": tr("Converting odds"),
        "margin": tr("A bookmaker’s margin"),
    }


def right_answer(exercise: Exercise) -> str:
    right = exercise.answer
    if isinstance(right, Verdict):
        return tr("Call the bet") if right is Verdict.GAINS else tr("Fold the hand")
    if exercise.reply is Reply.WHOLE:
        return style().number(right)
    return style().fixed(right) if exercise.reply is Reply.ODDS else style().percent(right)


class KindsField(Field):
    """With none ticked, all kinds are asked."""

    def __init__(self) -> None:
        super().__init__(tr("Kinds of question"), "kind")
        self.boxes = {kind: QCheckBox(title) for kind, title in kind_titles().items()}
        self.error = Callout(self)
        self._groups: dict[str, QWidget] = {}
        grid = grid_layout(6, 6, on=self)
        for place, (group, kinds) in enumerate(KINDS_BY_GROUP.items()):
            caption = Label(tr(GROUPS[group]).upper(), group, 0.8, bold=True)
            self._groups[group] = section(caption, *(self.boxes[kind] for kind in kinds))
            grid.addWidget(self._groups[group], 0, place, Qt.AlignmentFlag.AlignTop)
        for box in self.boxes.values():
            box.clicked.connect(lambda: self.edited.emit(""))

    def values(self) -> Values:
        return {"kind": [kind for kind, box in self.boxes.items() if box.isChecked()], "number": ""}

    def display(self, question: Question) -> None:
        chosen = {text.strip().lower() for text in question.texts("kind")} - {""} or self.boxes.keys()
        for kind, box in self.boxes.items():
            box.setChecked(kind in chosen)
        for group, kinds in KINDS_BY_GROUP.items():
            self._groups[group].setVisible(preferences.shows(group) or any(kind in chosen for kind in kinds))

    def as_text(self) -> str:
        return self.labelled(", ".join(box.text() for box in self.boxes.values() if box.isChecked()))


class PracticePanel(Panel[Practice]):
    topic = "practice"
    hides_answers = False

    @classmethod
    def examples(cls) -> list[Example]:
        titles = {
            "chance": tr("Probability and counting"),
            "poker": tr("Poker decisions"),
            "betting": tr("Odds and margins"),
        }
        return [Example(titles[group], {"kind": kinds}) for group, kinds in KINDS_BY_GROUP.items()]

    def build(self) -> None:
        self.replies: dict[tuple[int, int, str], str] = self.kept.setdefault("replies", {})
        self.score: Counter[tuple[str, bool]] = self.kept.setdefault("score", Counter())
        self.kinds = KindsField()
        self.count = TextField(tr("Questions in a set"), "count", str(USUAL_COUNT), width=70)
        self.worksheet = WorksheetButton(self.desk, lambda: (tr("Practice"), self.tasks()))
        self.table = ResultTable(tr("Your score"), [tr("Kind"), tr("Right"), tr("Answered")])
        self.scores = section(heading(tr("Your score")), self.table)
        self.add_question(
            self.kinds, Inputs(self.count), row(button(tr("New set"), self._new_set), self.worksheet, STRETCH)
        )
        number, seed = TextField(tr("Question number"), "number", "1", width=70), TextField(tr("Seed"), "seed")
        number.unfolds = seed.unfolds = False
        self.add_more(Inputs(number, seed))
        self.add_question(self.scores, STRETCH)

        self.place, self.text = Label(role="muted"), Label(scale=1.5)
        self.entry = Entry(tr("Your answer"), width=160)
        self.entry.line.returnPressed.connect(self._take_typed)
        self.entry.line.textEdited.connect(self._forgive)
        self.check_button = button(tr("Check"), self._take_typed, "primary")
        self.decisions = {
            Verdict.GAINS: button(tr("Call the bet"), partial(self._take, Verdict.GAINS)),
            Verdict.LOSES: button(tr("Fold the hand"), partial(self._take, Verdict.LOSES)),
        }
        self.give_up = button(tr("Show the answer"), partial(self._take, ""))
        self.asking = section(self.entry, row(self.check_button, *self.decisions.values(), self.give_up, STRETCH))
        self.headline = Headline()
        self.next_button = button(tr("Next question"), self._next, "primary")
        self.open_button = button(tr("Open in the calculator"), self._open)
        self.marked = section(self.headline, row(self.next_button, self.open_button, STRETCH), gap=12)
        self.text.setMinimumHeight(px(56))
        self.add_answer(column(self.place, self.text, gap=4), self.asking, self.marked)
        self._asked: object = None

    def showEvent(self, event: QShowEvent) -> None:
        self.sides.switch.choose("right")  # With room for one side only, this is the one that asks.

    def cleared(self) -> Values:
        return {"kind": [kind for group, kinds in KINDS_BY_GROUP.items() if preferences.shows(group) for kind in kinds]}

    def present(self, answer: Practice) -> None:
        exercise, reply = _in_view(answer), self.replies.get(_identity(answer))
        self.place.set(tr("Question {number} of {count}", number=answer.number, count=len(answer.questions)))
        self.text.set(say(exercise.text))
        focused = self.view.isAncestorOf(self.window().focusWidget())
        self.marked.setVisible(reply is not None)
        self.asking.setVisible(reply is None)
        self.working.set(Answer() if reply is None else exercise.solution)
        self._show_score()
        first = self._ask(answer, exercise) if reply is None else self._mark(exercise, reply)
        if focused:
            first.setFocus()

    def _ask(self, answer: Practice, exercise: Exercise) -> QWidget:
        hints = {
            Reply.WHOLE: tr("A whole number"),
            Reply.CHANCE: tr("As a percentage, a decimal or a fraction"),
            Reply.ESTIMATE: tr("In per cent. Within 5 points counts as right"),
            Reply.ODDS: tr("With two decimals"),
        }
        decides = exercise.reply is Reply.DECISION
        for widget in (self.entry, self.check_button):
            widget.setVisible(not decides)
        for widget in self.decisions.values():
            widget.setVisible(decides)
        self.entry.aside.set(hints.get(exercise.reply, ""))
        if self._asked != _identity(answer):
            self._asked = _identity(answer)
            self.entry.line.clear()
            self._forgive()
        return self.decisions[Verdict.GAINS] if decides else self.entry.line

    def _mark(self, exercise: Exercise, reply: str) -> QWidget:
        right = bool(reply) and is_right(exercise, reply)
        if exercise.reply is Reply.DECISION:
            sentence = tr("A decision is judged by its expected value, never by the card that falls.")
        else:
            sentence = tr("You answered {reply}.", reply=reply) if reply else ""
        caption = tr("That is right") if right else tr("Not quite. The answer is") if reply else tr("The answer is")
        self.headline.set(caption, right_answer(exercise), sentence, "good" if right else "")
        return self.next_button

    def _show_score(self) -> None:
        tallies = ((title, self.score[kind, True], self.score[kind, False]) for kind, title in kind_titles().items())
        rows = [(title, str(right), str(right + wrong)) for title, right, wrong in tallies if right + wrong]
        self.table.set(rows)
        self.scores.setVisible(bool(rows))

    def _forgive(self) -> None:
        self.entry.error.tell("")

    def _take_typed(self) -> None:
        if typed := self.entry.line.text().strip():
            self._take(typed)

    def _take(self, reply: str) -> None:
        if answer := self.answer:
            exercise = _in_view(answer)
            try:
                self.score[exercise.kind, bool(reply) and is_right(exercise, reply)] += 1
            except Refusal as refusal:
                self.entry.error.tell(reason_for(refusal))
                return
            self.replies[_identity(answer)] = reply
            self.present(answer)
            announce(self, self.headline.as_text())

    def _next(self) -> None:
        if (answer := self.answer) and answer.number < len(answer.questions):
            self.edit({**answer.pinned(), "number": str(answer.number + 1)})
        else:
            self._new_set()

    def _new_set(self) -> None:
        self.edit({"seed": str(fresh_seed()), "number": ""})

    def _open(self) -> None:
        if self.answer:
            self.desk.open(Question.from_link(_in_view(self.answer).link))

    def tasks(self, saved: Saved | None = None) -> list[Task]:
        exercises = self.answer.questions if self.answer else ()
        return [Task(say(each.text), right_answer(each), [*map(say, each.solution.working)]) for each in exercises]


def _in_view(answer: Practice) -> Exercise:
    return answer.questions[answer.number - 1]


def _identity(answer: Practice) -> tuple[int, int, str]:
    return answer.seed, answer.number, _in_view(answer).link
