"""A line to type in, with room for how it was read or why it was refused."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QFocusEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit, QMenu, QWidget

from calc.question import LONGEST_LINK
from desktop.text.wording import tr
from desktop.theme import px
from desktop.widgets.basics import Label, popup_menu, row
from desktop.widgets.callout import Callout


class LineEdit(QLineEdit):
    """Leaves undo and redo to the window, whose stack holds whole questions."""

    focused = Signal()
    down_pressed = Signal()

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

    def paste_text(self) -> None:
        self.paste()

    def menu(self) -> QMenu:
        """For a right click. Qt's own would offer the line's undo, which is not the window's."""
        menu = popup_menu(self)
        menu.addAction(tr("Cut"), self.cut).setEnabled(self.hasSelectedText() and not self.isReadOnly())
        menu.addAction(tr("Copy"), self.copy).setEnabled(self.hasSelectedText())
        menu.addAction(tr("Paste"), self.paste_text).setEnabled(not self.isReadOnly())
        menu.addAction(tr("Select all"), self.selectAll)
        return menu

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.menu().popup(event.globalPos())

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.focused.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo):
            event.ignore()
        elif event.key() == Qt.Key.Key_Down:
            self.down_pressed.emit()
        else:
            focused = self.hasFocus()
            super().keyPressEvent(event)
            if focused and not self.hasFocus():
                event.accept()  # Else an Enter that moved the focus would also press the button that got it.


class Entry(QWidget):
    """`aside` stands to the line's right, for a unit or a short reading. `width` fixes the line's width."""

    def __init__(self, description: str, placeholder: str = "", width: int | None = None, aside: str = "") -> None:
        super().__init__()
        self.line = LineEdit(description, placeholder)
        self.aside = Label(aside, "muted")
        self.error = Callout(self.line, beside=bool(width))
        self.parts = row(self.line, self.aside, gap=6, on=self)
        if width:
            self.line.setFixedWidth(px(width))
            self.parts.setStretchFactor(self.aside, 1000)
            self.parts.addStretch(1)
