"""A long list to pick from, such as the library or the results of a search."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QAbstractTableModel, QItemSelection, QItemSelectionModel, QModelIndex, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from desktop.theme import CONTROL_PIXELS, colours, font, px
from desktop.widgets.focus import ENTER_KEYS
from desktop.widgets.tables.entry_model import ROOT, Index, Role

T = TypeVar("T")


class RowView(QTableView):
    """A table that is read, and chosen from, a row at a time."""

    def __init__(self, description: str, role: str, row_pixels: int) -> None:
        super().__init__()
        self.setAccessibleName(description)
        self.setProperty("role", role)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setFont(font())  # Windows gives item views and their headers a font of its own.
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(px(row_pixels))
        self.horizontalHeader().setHighlightSections(False)

    def moveCursor(self, action: QTableView.CursorAction, modifiers: Qt.KeyboardModifier) -> QModelIndex:
        """Home and End go to the first and the last row, which in Qt takes Ctrl."""
        if action in (QTableView.CursorAction.MoveHome, QTableView.CursorAction.MoveEnd):
            modifiers |= Qt.KeyboardModifier.ControlModifier
        return super().moveCursor(action, modifiers)


class Listing(RowView, Generic[T]):
    """`texts` gives an item's cells, and is asked only for the rows in view. All but the first cell are muted."""

    picked = Signal(object)
    """An item was double-clicked, or Enter was pressed on it."""
    selected = Signal()

    def __init__(self, description: str, headers: Sequence[str], texts: Callable[[T], Sequence[str]]) -> None:
        super().__init__(description, "listing", CONTROL_PIXELS)
        self.rows = _Rows(headers, texts)
        self.rows.setParent(self)
        self.setModel(self.rows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        header = self.horizontalHeader()
        header.setFont(font())
        header.setVisible(any(headers))
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.doubleClicked.connect(self.pick)

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        super().selectionChanged(selected, deselected)
        self.selected.emit()

    @property
    def items(self) -> list[T]:
        return self.rows.items

    def set(self, items: list[T], current: int = 0) -> None:
        self.rows.beginResetModel()
        self.rows.items = items
        self.rows.endResetModel()
        self.go_to(current)
        self.selected.emit()

    def go_to(self, row: int) -> None:
        # Not the view's own method, which would take a Ctrl that is still held down as adding to the selection.
        how = QItemSelectionModel.SelectionFlag
        index = self.rows.index(min(max(row, 0), len(self.items) - 1), 0)
        self.selectionModel().setCurrentIndex(index, how.ClearAndSelect | how.Rows)

    def selection(self) -> list[T]:
        spans = (range(span.top(), span.bottom() + 1) for span in self.selectionModel().selection())  # type: ignore[attr-defined]
        return [self.items[row] for row in sorted({row for span in spans for row in span})]

    def pick(self) -> None:
        if self.currentIndex().isValid():
            self.picked.emit(self.items[self.currentIndex().row()])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.pick()
        else:
            super().keyPressEvent(event)


class _Rows(QAbstractTableModel):
    def __init__(self, headers: Sequence[str], texts: Callable[[Any], Sequence[str]]) -> None:
        super().__init__()
        self.headers, self.texts = headers, texts
        self.items: list[Any] = []

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self.items)

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self.headers)

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if role == Role.DisplayRole:
            return " ".join(self.texts(self.items[index.row()])[index.column()].split())
        return QColor(colours().muted) if role == Role.ForegroundRole and index.column() else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> object:
        return self.headers[section] if role == Role.DisplayRole and orientation == Qt.Orientation.Horizontal else None
