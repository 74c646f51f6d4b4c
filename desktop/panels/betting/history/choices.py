"""The choices of view, market and book."""

from collections.abc import Mapping
from typing import cast

from PySide6.QtWidgets import QBoxLayout, QSizePolicy

from calc import Question, Refusal
from calc.betting.history.summary import VIEWS
from calc.question import Values
from desktop.text.wording import tr
from desktop.widgets.basics import column, heading
from desktop.widgets.fields import ComboBox, Field
from desktop.widgets.segments import Segments

LONGEST_OPTION = 60
LETTERS = 8
"""The room that a list needs. It holds users' text, which must not widen the window."""


class OfferedField(Field):
    """Its options come from the answer, since only the files know their markets and books."""

    def __init__(self, label: str, name: str) -> None:
        super().__init__(label, name)
        self.box = ComboBox({}, label, LETTERS)
        self.box.activated.connect(lambda: self.replaced.emit({name: self.box.currentData()}))
        column(heading(label), self.box, gap=4, on=self)

    def offer(self, options: Mapping[str, str], chosen: str) -> None:
        self.box.set_options({key: title[:LONGEST_OPTION] for key, title in options.items()})
        self.box.set(chosen)

    def display(self, question: Question) -> None:
        """The answer says which option stands."""

    def refuse(self, refusal: Refusal | None) -> None:
        """An option that the files lack gives way to the first, so none is refused."""

    def as_text(self) -> str:
        return self.labelled(self.box.currentText())


class ViewField(Field):
    def __init__(self, titles: Mapping[str, str]) -> None:
        super().__init__(tr("What to show"), "view")
        self.options = Segments(titles, self.label)
        cast("QBoxLayout", self.options.layout()).setDirection(QBoxLayout.Direction.TopToBottom)
        self.options.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.options.setObjectName("views")
        self.options.chosen.connect(lambda: self.edited.emit("view"))
        column(heading(self.label), self.options, gap=4, on=self)

    @property
    def title(self) -> str:
        return self.options.buttons[self.options.key].text()

    def values(self) -> Values:
        return {"view": "" if self.options.key == VIEWS[0] else self.options.key}

    def display(self, question: Question) -> None:
        view = question.text("view").lower()
        self.options.set(view if view in VIEWS else VIEWS[0])

    def refuse(self, refusal: Refusal | None) -> None:
        """Only a file that was edited by hand has an unknown view, and choosing any mends it."""

    def as_text(self) -> str:
        return self.title
