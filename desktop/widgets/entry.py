"""A line to type in, with room beneath it for how it was read or why it was refused."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit, QWidget

from calc.question import LONGEST_LINK
from desktop.theme import px
from desktop.widgets.basics import STRETCH, Label, column, extend, restyle, row

SMALL = 0.93


class LineEdit(QLineEdit):
    """Leaves undo and redo to the window, whose stack holds whole questions."""

    focused = Signal()

    def __init__(self, description: str, placeholder: str = "") -> None:
        super().__init__()
        self.setAccessibleName(description)
        self.setPlaceholderText(placeholder)
        self.setAcceptDrops(False)  # A dropped file or link is the window's to open.
        self.setMaxLength(LONGEST_LINK)  # Qt's own limit would cut a pasted range short, silently.

    def set(self, text: str) -> None:
        """Show a text without moving the cursor if it is there already."""
        if text != self.text():
            self.setText(text)
            if not self.hasFocus():
                self.setCursorPosition(0)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.focused.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo):
            event.ignore()
        else:
            super().keyPressEvent(event)


class Entry(QWidget):
    """`width` fixes the line's width; `aside` stands to its right, for a unit or a short reading."""

    def __init__(self, description: str, placeholder: str = "", width: int | None = None, aside: str = "") -> None:
        super().__init__()
        self.line = LineEdit(description, placeholder)
        self.aside = Label(aside, "muted")
        self.hint = Label(role="muted", scale=SMALL)
        self.error = Label(role="bad", scale=SMALL)
        self.parts = row(self.line, gap=6)
        self.parts.addWidget(self.aside, 1000 if width else 0)
        if width:
            self.line.setFixedWidth(px(width))
            extend(self.parts, STRETCH)
        column(self.parts, self.error, self.hint, gap=3, on=self)

    def refuse(self, sentence: str) -> None:
        """Show why the text was refused, or with an empty sentence that it no longer is."""
        self.error.set(sentence)
        self.line.setAccessibleDescription(sentence)
        restyle(self.line, "refused", bool(sentence))
