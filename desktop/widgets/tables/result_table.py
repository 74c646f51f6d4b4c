"""A table of results, as tall as its rows, that copies out as a spreadsheet's."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from html import escape

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFontMetrics,
    QGuiApplication,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QStandardItem,
    QStandardItemModel,
)
from PySide6.QtWidgets import QAbstractItemView, QHeaderView

from desktop.text.spreadsheet import table_text
from desktop.text.wording import tr
from desktop.theme import colours, font, px
from desktop.widgets.basics import offer_on_right_click, show_bar
from desktop.widgets.focus import ENTER_KEYS, scroll_to
from desktop.widgets.growth import SpareHeight
from desktop.widgets.tables.entry_model import Index
from desktop.widgets.tables.listing import RowView

ROW_PIXELS = 27
SHARE_OF_SPARE = 0.8
CELL_PADDING = 18
NARROWEST_TEXT = 70


@dataclass(frozen=True)
class Cell:
    """A cell that stands out. `tone` may be muted, good, warning or bad."""

    text: str
    tone: str = ""
    bold: bool = False

    def __str__(self) -> str:
        return self.text


Row = Sequence[str | Cell]


class ResultTable(RowView):
    """The first `text_columns` columns are words; the rest are figures.

    Past `most_rows` it scrolls, but a tall window has room for more.
    """

    row_chosen = Signal(int)
    """A double click or Enter."""

    def __init__(self, description: str, headers: Sequence[str], text_columns: int = 1, most_rows: int = 12) -> None:
        super().__init__(description, "result", ROW_PIXELS)
        self.headers, self.text_columns, self.most_rows = list(headers), text_columns, most_rows
        self._copied: Sequence[Sequence[str]] | None = None
        self._count = self._further_rows = 0
        self._needed: list[int] = []
        self._filled: set[int] = set()
        self._model = QStandardItemModel(self)
        self.setModel(self._model)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.horizontalHeader().setFont(font(0.93))
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().setSectionsClickable(False)
        self.doubleClicked.connect(self.choose)
        offer_on_right_click(self, tr("Copy table"), self.copy)
        SpareHeight(self).changed.connect(self._grow)
        self.set([])

    def set(
        self, rows: Sequence[Row], headers: Sequence[str] = (), copied: Sequence[Sequence[str]] | None = None
    ) -> None:
        """`headers` replaces the present ones; a header may hold a line break. `copied` is a fuller form to copy."""
        self.set_lazy(len(rows), rows.__getitem__, headers)
        self._copied = copied

    def set_lazy(self, count: int, row: Callable[[int], Row], headers: Sequence[str] = ()) -> None:
        """Rows that are written only when they come into view, so that a long table costs no more than a short one."""
        self.headers = list(headers or self.headers)
        self._count, self._row, self._copied = count, row, None
        self._filled.clear()
        width = QFontMetrics(font(0.93)).horizontalAdvance
        self._needed = [max(map(width, title.split("\n"))) for title in self.headers]
        self._model.setColumnCount(len(self.headers))
        self._model.setRowCount(count)
        for place, title in enumerate(self.headers):
            self._model.setHorizontalHeaderItem(place, self._item(title, place))
        self._fill()

    @property
    def rows(self) -> list[list[str]]:
        return [[str(cell) for cell in self._row(line)] for line in range(self._count)]

    def as_text(self) -> str:
        headers = [" ".join(header.split()) for header in self.headers]
        return table_text(self._copied or self.rows, text_columns=self.text_columns, headers=headers).removesuffix("\n")

    def copy(self) -> None:
        """The selected rows, or with fewer than two of them the whole table."""
        chosen = sorted(index.row() for index in self.selectionModel().selectedRows())
        rows = self._copied or self.rows
        text = table_text((rows[place] for place in chosen), text_columns=self.text_columns)
        QGuiApplication.clipboard().setText(text if len(chosen) > 1 else self.as_text())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy()
        elif event.key() in ENTER_KEYS and self.currentIndex().isValid():
            self.choose(self.currentIndex())
        else:
            before = self.currentIndex().row()
            super().keyPressEvent(event)
            if self.currentIndex().row() != before:  # The table may reach past the end of its pane.
                scroll_to(self.viewport(), self.visualRect(self.currentIndex()))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.hasFocus() and (line := self.currentIndex().row()) >= 0:
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(colours().accent))
                painter.drawRect(0, self.rowViewportPosition(line), self.viewport().width() - 1, px(ROW_PIXELS) - 1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    # Not by signals: PySide never frees a part that Qt made, such as a scroll bar, once its signal is connected.
    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        self.viewport().update()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        if dy:
            self._fill()

    def choose(self, index: QModelIndex) -> None:
        self.row_chosen.emit(index.row())

    @property
    def _rows_in_view(self) -> int:
        return min(self._count, self.most_rows + self._further_rows)

    def _grow(self, spare: int) -> None:
        further = int(SHARE_OF_SPARE * spare / px(ROW_PIXELS))
        if further != self._further_rows:
            self._further_rows = further
            self._fill()

    def _fill(self) -> None:
        first = max(0, min(self.verticalScrollBar().value(), self._count - self._rows_in_view))
        width = QFontMetrics(font(bold=True)).horizontalAdvance
        in_view = set(range(first, min(self._count, first + self._rows_in_view + 1)))
        for line in in_view - self._filled:  # A cell that is replaced loses the cursor and the selection.
            cells = self._row(line)
            for place in range(len(self.headers)):
                cell = cells[place] if place < len(cells) else ""
                self._model.takeItem(line, place)  # PySide never frees an item that another replaces.
                self._model.setItem(line, place, self._item(cell, place))
                self._needed[place] = max(self._needed[place], width(str(cell)))
        self._filled |= in_view
        self._fit()

    def _item(self, cell: str | Cell, place: int) -> QStandardItem:
        item = QStandardItem(str(cell))
        side = Qt.AlignmentFlag.AlignLeft if place < self.text_columns else Qt.AlignmentFlag.AlignRight
        item.setTextAlignment(side | Qt.AlignmentFlag.AlignVCenter)
        if place < self.text_columns and len(str(cell)) > NARROWEST_TEXT // 4:
            item.setToolTip(f"<p>{escape(str(cell))}</p>")
        if isinstance(cell, Cell):
            item.setFont(font(bold=cell.bold))
            item.setForeground(QColor(getattr(colours(), cell.tone or "text")))
        return item

    def _fit(self) -> None:
        widths = [needed + CELL_PADDING for needed in self._needed]
        # Not the viewport's width, which gives way to a scroll bar only later.
        bar = show_bar(self, Qt.Orientation.Vertical, self._count > self._rows_in_view)
        room = self.width() - 2 * self.frameWidth() - bar
        spare = room - sum(widths)
        if spare < 0 and self.text_columns and widths:
            widest = max(range(min(self.text_columns, len(widths))), key=widths.__getitem__)
            widths[widest] = max(min(widths[widest], px(NARROWEST_TEXT)), widths[widest] + spare)
        for place, width in enumerate(widths):
            self.setColumnWidth(place, width + (max(0, spare) + place) // len(widths))
        height = max(0, self.horizontalHeader().sizeHint().height()) + px(ROW_PIXELS) * self._rows_in_view
        self.setFixedHeight(height + show_bar(self, Qt.Orientation.Horizontal, sum(widths) > room))
