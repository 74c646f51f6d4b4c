"""Which rows must hold: all, any, or as a typed rule says."""

from calc import Question
from calc.question import Values
from desktop.text.wording import tr
from desktop.widgets.basics import STRETCH, row
from desktop.widgets.entry import Entry
from desktop.widgets.fields import ComboBox, Field

ALL, ANY, RULE = "all", "any", "rule"


class NeedField(Field):
    def __init__(self) -> None:
        super().__init__(tr("With several groups"), "need")
        self.options = {ALL: tr("Every row must hold"), ANY: tr("One row is enough"), RULE: tr("As this rule says")}
        self.control = ComboBox(self.options, self.label)
        self.entry = Entry(tr("Rule"), tr("(1 and 2) or 3"), width=240)
        self.error = self.entry.error
        self.error.beside = False
        row(self.control, self.entry, STRETCH, on=self)
        self.control.activated.connect(lambda: self.choose(self.control.currentData()))
        self.entry.line.textEdited.connect(lambda: self.edited.emit("need"))
        self.key, self.rows = ALL, 1

    def choose(self, key: str) -> None:
        if key == RULE and self.key != RULE:
            link = tr("{left} or {right}" if self.key == ANY else "{left} and {right}", left="", right="")
            self.entry.line.set(link.join(str(row + 1) for row in range(self.rows)))
        self.key = key
        self.edited.emit("")

    def values(self) -> Values:
        return {"need": self.entry.line.text() if self.key == RULE else self.key}

    def display(self, question: Question) -> None:
        text, self.rows = question.text("need"), len(question.texts("group"))
        if self.key != RULE or text != self.entry.line.text():
            word = text.strip().lower() or ALL
            self.key = word if word in (ALL, ANY) else RULE
        if self.key == RULE:
            self.entry.line.set(text)
        self.control.set(self.key)
        self.entry.setVisible(self.key == RULE)

    def as_text(self) -> str:
        return self.labelled(self.entry.line.text() if self.key == RULE else self.options[self.key])
