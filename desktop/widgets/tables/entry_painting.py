"""An entry table's cells and titles, drawn to look like fields."""

from functools import lru_cache

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QMouseEvent, QPainter
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem

from desktop.theme import CONTROL_PIXELS, colours, font, px
from desktop.widgets.basics import SMALL, icon
from desktop.widgets.painting import DASHED, LEFT, RIGHT, paint_plate, paint_text
from desktop.widgets.tables.columns import TICKED, TITLE_ROW, Kind, Place
from desktop.widgets.tables.entry_model import EntryModel, Index

GAP = 4
BUTTON_PIXELS = 22
CROSS_PIXELS = 14
CORNER = 6


class CellDelegate(QStyledItemDelegate):
    """`cursor` is the cell that has the focus. A line edit lies over it and draws its text, if it is typed in."""

    def __init__(self, model: EntryModel, add_text: str) -> None:
        super().__init__(model)
        self.model, self.add_text = model, add_text
        self.cursor: Place | None = None

    def offers_row(self, row: int) -> bool:
        """The blank row is one wide invitation until the cursor comes into it."""
        return row == self.model.rows and not (self.cursor and self.cursor[0] == row)

    def paint_offer(self, painter: QPainter, box: QRect) -> None:
        paint_plate(painter, box, colours().surface, colours().outline, line=DASHED, corner=CORNER)
        _write(painter, _inside(box), f"+ {self.add_text}", colours().accent)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, name = index.row(), self.model.name_at(index.column())
        box = box_in(option.rect)  # type: ignore[attr-defined]
        painter.save()
        if not name and row < self.model.rows:
            _paint_icon(painter, "remove", box)
        elif self.model.has(row, name) and not self.offers_row(row):
            self._paint_cell(painter, box, row, name)
        painter.restore()

    def _paint_cell(self, painter: QPainter, box: QRect, row: int, name: str) -> None:
        column, theme, focused = self.model.columns[name], colours(), (row, name) == self.cursor
        text = self.model.text(row, name) if row < self.model.rows or column.typed else column.default
        fill, edge = theme.tint if focused and not column.typed else theme.surface, theme.outline
        if (row, name) == self.model.refused:
            fill, edge = theme.bad_tint, theme.bad
        edge = theme.accent if focused else edge
        if column.kind is Kind.FLAG:
            tick, ticked = QRect(0, 0, px(17), px(17)), text.strip().lower() == TICKED
            tick.moveCenter(box.center())
            if focused:
                paint_plate(painter, box, fill, edge, corner=CORNER)
            paint_plate(painter, tick, theme.accent if ticked else fill, theme.accent if ticked else edge, corner=4)
            if ticked:
                _paint_icon(painter, f"tick-{theme.name}", tick, 15)
            return
        paint_plate(painter, box, fill, edge, corner=CORNER)
        room = _inside(box)
        if column.kind is Kind.CHOICE:
            _paint_icon(painter, "down", _end_of(box, BUTTON_PIXELS))
            _write(painter, room.adjusted(0, 0, -px(12), 0), column.written(text), theme.text)
            return
        metrics, hint = QFontMetrics(font()), self.model.placeholder(row, name)
        # Cutting "Outcome 120" short would lose just what tells the rows apart.
        if hint.endswith(f" {row + 1}") and metrics.horizontalAdvance(hint) > room.width():
            hint = str(row + 1)
        if not focused:
            _write(painter, room, text or hint, theme.text if text else theme.muted)
        reading = self.model.reading(row, name)
        # A short text counts as a price of usual length, so that a narrow column is not ragged with readings.
        room.adjust(max(map(metrics.horizontalAdvance, (text or hint, "0.00"))) + px(6), 0, px(3), 0)
        if QFontMetrics(font(SMALL)).horizontalAdvance(reading) <= room.width():
            _write(painter, room, reading, theme.muted, SMALL, RIGHT)


class TitleHeader(QHeaderView):
    """Where users name a column, its title is followed by a cross that removes it."""

    chosen = Signal(int, str)
    crossed = Signal(str)

    def __init__(self, cells: CellDelegate) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.cells = cells

    def sizeHint(self) -> QSize:
        model = self.cells.model
        heights = [
            _wrapped_height(model.columns[name].title, self.sectionSize(at) - px(GAP + 2), font(SMALL))
            for at, name in enumerate(model.shown)
        ]
        least = px(CONTROL_PIXELS) if model.repeated else 0
        return QSize(0, max([least, *heights]) + px(GAP))

    def removes(self, name: str) -> bool:
        return name in self.cells.model.repeatable and len(self.cells.model.titles) > 1

    def mousePressEvent(self, event: QMouseEvent) -> None:
        x = event.position().toPoint().x()
        section = self.logicalIndexAt(x)
        name, end = self.cells.model.name_at(section), self.sectionViewportPosition(section) + self.sectionSize(section)
        on_cross = end - x < px(CROSS_PIXELS + GAP) and event.button() == Qt.MouseButton.LeftButton
        if self.removes(name) and on_cross:
            self.crossed.emit(name)
        elif name in self.cells.model.repeatable:
            self.chosen.emit(TITLE_ROW, name)

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        model, box = self.cells.model, box_in(rect)
        name = model.name_at(section)
        if self.cells.cursor == (TITLE_ROW, name):
            return
        if self.removes(name):
            _paint_icon(painter, "remove", _end_of(box, CROSS_PIXELS))
            box.setRight(box.right() - px(CROSS_PIXELS) // 2)
        if name in model.repeatable:
            colour = colours().text if model.text(TITLE_ROW, name) else colours().muted
            _write(painter, _inside(box), model.title(name), colour, SMALL)
        elif name:
            painter.setFont(font(SMALL))
            painter.setPen(QColor(colours().muted))
            level = Qt.AlignmentFlag.AlignVCenter if model.repeated else Qt.AlignmentFlag.AlignBottom
            level |= Qt.AlignmentFlag.AlignHCenter if model.columns[name].kind is Kind.FLAG else level
            painter.drawText(box.adjusted(px(2), 0, 0, 0), level | Qt.TextFlag.TextWordWrap, model.columns[name].title)


def box_in(section: QRect) -> QRect:
    return section.adjusted(0, 0, -px(GAP), -px(GAP))


def _end_of(box: QRect, pixels: int) -> QRect:
    return box.adjusted(box.width() - px(pixels), 0, 0, 0)


def _inside(box: QRect) -> QRect:
    return box.adjusted(px(8) + 3, 0, -px(8), 0)  # Where a line edit puts its text.


def _write(
    painter: QPainter, room: QRect, text: str, colour: str, scale: float = 1.0, side: Qt.AlignmentFlag = LEFT
) -> None:
    line = " ".join(text[:500].splitlines())
    line = QFontMetrics(font(scale)).elidedText(line, Qt.TextElideMode.ElideRight, room.width())
    paint_text(painter, room, line, colour, font(scale), side)


def _paint_icon(painter: QPainter, name: str, box: QRect, size: int = 12) -> None:
    square = QRect(0, 0, px(size), px(size))
    square.moveCenter(box.center())
    icon(name).paint(painter, square)


@lru_cache(64)
def _wrapped_height(title: str, width: int, face: QFont) -> int:
    """Qt asks for a header's size many times over in each layout."""
    return QFontMetrics(face).boundingRect(QRect(0, 0, width, 0), Qt.TextFlag.TextWordWrap, title).height()
