"""Widgets that each edit some of a question's fields."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from calc import Question, Refusal
from calc.question import Values
from desktop.text.names import shortened
from desktop.text.wording import amount_reading, reason_for, respelt_amount
from desktop.theme import CONTROL_PIXELS, px
from desktop.widgets.basics import STRETCH, Label, column, grid_layout, row
from desktop.widgets.callout import Callout
from desktop.widgets.entry import Entry
from desktop.widgets.segments import Segments

NUMBER_WIDTH = 120


class Field(QWidget):
    """The panel finds every field inside it, and keeps it in step with the question."""

    edited = Signal(str)
    """Sent on the user's edits only. It names the place typed in, so that undo can merge them; a click sends ""."""
    replaced = Signal(object)
    """In place of `edited`, for a click or a paste that says itself what to change in the question."""

    unfolds = True
    """Whether its fold opens when it comes into use. It need not, if the answer shows what it holds."""
    error: Callout
    """Where a refusal is told, unless the field has a `refuse` of its own."""

    def __init__(self, label: str, *names: str) -> None:
        super().__init__()
        self.label = label
        self.names = names

    def values(self) -> Values:
        """What to change in the question after `edited`."""
        raise NotImplementedError

    def display(self, question: Question) -> None:
        """Show the question. It is called after every edit, this field's own too, so leave alone what is right."""
        raise NotImplementedError

    def refuse(self, refusal: Refusal | None) -> None:
        """Show a refusal that blames one of `names`, or with None take it away."""
        self.error.tell(reason_for(refusal))

    def as_text(self) -> str:
        """This part of the question, for Copy answer."""
        raise NotImplementedError

    def wants_unfolding(self, question: Question) -> bool:
        return self.unfolds and any(map(question.text, self.names))

    def labelled(self, value: str) -> str:
        return f"{self.label}: {value}" if value.strip() else ""


class LineField(Field):
    """A field that is one line of text."""

    def __init__(self, label: str, name: str, entry: Entry) -> None:
        super().__init__(label, name)
        self.name, self.entry, self.line = name, entry, entry.line
        self.error = entry.error
        column(entry, on=self)

    def values(self) -> Values:
        return {self.name: self.line.text()}

    def display(self, question: Question) -> None:
        self.line.set(question.text(self.name))


class TextField(LineField):
    """`unit` stands beside the line, unless a `hint` takes its place; `placeholder` shows the default."""

    def __init__(
        self,
        label: str,
        name: str,
        placeholder: str = "",
        width: int | None = NUMBER_WIDTH,
        unit: str = "",
        hint: str = "",
    ) -> None:
        super().__init__(label, name, Entry(label, placeholder, width, hint or unit))
        self.unit, self.hint = unit, hint
        self.line.textEdited.connect(lambda: self.edited.emit(name))

    def as_text(self) -> str:
        text = self.line.text().strip()
        return self.labelled(text if not text or text.endswith(self.unit) else f"{text} {self.unit}")


class AmountField(TextField):
    """The line has the window's spelling, and the question a link's."""

    def values(self) -> Values:
        return {self.name: respelt_amount(self.line.text())}

    def display(self, question: Question) -> None:
        self.line.set(respelt_amount(question.text(self.name)))
        self.entry.aside.set(amount_reading(self.line.text()) or self.hint or self.unit)


class ComboBox(QComboBox):
    """`options` maps each key to its title. With `letters`, it needs room for only so many, whatever it holds."""

    def __init__(self, options: Mapping[str, str], description: str, letters: int | None = None) -> None:
        super().__init__()
        self.setAccessibleName(description)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        if letters is not None:
            self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            self.setMinimumContentsLength(letters)
        self.setMaxVisibleItems(16)
        self._options: list[tuple[str, str]] = []
        self.set_options(options)

    def set_options(self, options: Mapping[str, str]) -> None:
        if list(options.items()) != self._options:
            self._options = list(options.items())
            self.clear()
            for key, title in options.items():
                self.addItem(title, key)

    def set(self, key: str) -> None:
        self.setCurrentIndex(self.findData(key))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # Scrolling past a list must not change the question.


class _PickedField(Field):
    """A field that is clicked, so that only a link can put a wrong text in it."""

    def __init__(self, label: str, name: str, control: QWidget) -> None:
        super().__init__(label, name)
        self.name = name
        self.error = Callout(control, beside=True)
        row(control, STRETCH, on=self)

    def chosen_in(self, question: Question) -> str:
        return question.text(self.name).strip().lower()


class ChoiceField(_PickedField):
    """Options side by side or, with `listed`, in a drop-down list. A blank field means the first, or `default`."""

    def __init__(
        self,
        label: str,
        name: str,
        options: Mapping[str, str],
        listed: bool = False,
        default: Callable[[Question], str] | None = None,
    ) -> None:
        control = ComboBox(options, label) if listed else Segments(options, label)
        super().__init__(label, name, control)
        self.control, self.options = control, options
        self.default = default or (lambda _: next(iter(options)))
        self.key = next(iter(options))
        if isinstance(control, Segments):
            control.chosen.connect(self.choose)
        else:
            control.activated.connect(lambda: self.choose(control.currentData()))

    def set_options(self, options: Mapping[str, str]) -> None:
        """For a list whose options follow the question."""
        if isinstance(self.control, ComboBox):
            self.options = options
            self.control.set_options({key: shortened(title) for key, title in options.items()})

    def choose(self, key: str) -> None:
        self.key = key
        self.edited.emit("")

    def values(self) -> Values:
        return {self.name: self.key}

    def display(self, question: Question) -> None:
        self.key = self.chosen_in(question) or self.default(question)
        self.control.set(self.key)

    def as_text(self) -> str:
        return self.labelled(self.options.get(self.key, ""))


class FlagField(_PickedField):
    """A tick box for a field that is `yes` or left out."""

    def __init__(self, text: str, name: str) -> None:
        box = QCheckBox(text)
        super().__init__("", name, box)
        self.box = box
        box.clicked.connect(lambda: self.edited.emit(""))

    def values(self) -> Values:
        return {self.name: "yes" if self.box.isChecked() else ""}

    def display(self, question: Question) -> None:
        self.box.setChecked(self.chosen_in(question) == "yes")

    def as_text(self) -> str:
        return self.box.text() if self.box.isChecked() else ""


class Inputs(QWidget):
    """Rows of a label and its field. Any other widget goes by its accessible name."""

    def __init__(self, *widgets: QWidget) -> None:
        super().__init__()
        self.grid = grid_layout(12, 8, on=self)
        self.grid.setColumnStretch(1, 1)
        self.labels: dict[QWidget, Label] = {}
        self.add(*widgets)

    def add(self, *widgets: QWidget) -> None:
        for widget in widgets:
            place, label = self.grid.rowCount(), widget.label if isinstance(widget, Field) else widget.accessibleName()
            self.labels[widget] = Label(label, wrap=False)
            self.labels[widget].setFixedHeight(px(CONTROL_PIXELS))
            self.grid.addWidget(self.labels[widget], place, 0, Qt.AlignmentFlag.AlignTop)
            self.grid.addWidget(widget, place, 1)

    def add_wide(self, widget: QWidget) -> None:
        """A row without a label, across both columns."""
        self.grid.addWidget(widget, self.grid.rowCount(), 0, 1, 2)

    def show_row(self, widget: QWidget, shown: bool) -> None:
        """The labels keep the width of the widest, so that the fields stay put as rows come and go."""
        self.grid.setColumnMinimumWidth(0, max(label.sizeHint().width() for label in self.labels.values()))
        widget.setVisible(shown)
        if widget in self.labels:
            self.labels[widget].setVisible(shown and bool(self.labels[widget].text()))
