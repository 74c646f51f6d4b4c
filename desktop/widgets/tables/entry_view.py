"""An entry table on the screen: the cursor, the line edit that follows it, and the mouse."""

from PySide6.QtCore import QEvent, QRect, Qt, Signal
from PySide6.QtGui import QFocusEvent, QFontMetrics, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QSizePolicy, QTableView

from desktop.text.wording import tr
from desktop.theme import CONTROL_PIXELS, font, px
from desktop.widgets.basics import SMALL, restyle, show_bar
from desktop.widgets.callout import Callout
from desktop.widgets.entry import LineEdit
from desktop.widgets.focus import focus_on
from desktop.widgets.painting import RIGHT
from desktop.widgets.tables.columns import TITLE_ROW, Place
from desktop.widgets.tables.entry_model import EntryModel
from desktop.widgets.tables.entry_painting import BUTTON_PIXELS, GAP, CellDelegate, TitleHeader, box_in

NARROWEST_COLUMN = 72
LONE_COLUMN = 220
OUT_OF_SIGHT = QRect(-100, -100, 50, 50)
"""Where the line edit waits. Were it hidden, Qt could not give it the focus back."""


class EntryView(QTableView):
    """One line edit serves every cell, and outlives Qt's own editors, which close whenever rows come or go."""

    moved = Signal(int, str)
    left = Signal()
    picked = Signal(int, str)
    """A click on a choice or a tick box."""
    scrolled = Signal()
    offer_clicked = Signal()
    row_crossed = Signal(int)

    def __init__(self, model: EntryModel, line: LineEdit, add_text: str, rows_in_view: int) -> None:
        super().__init__()
        self.entries, self.line, self.rows_in_view = model, line, rows_in_view
        self.cells = CellDelegate(model, add_text)
        self.header = TitleHeader(self.cells)
        self.place: Place = (0, next(iter(model.columns)))
        self.callout = Callout(self)
        line.setParent(self)
        line.setObjectName("cell")
        line.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        line.focused.connect(self.resume)
        self.setHorizontalHeader(self.header)
        line.raise_()
        self.setModel(model)
        self.setItemDelegate(self.cells)
        self.setProperty("role", "entry")
        self.setShowGrid(False)
        self.setCornerButtonEnabled(False)
        self.setTabKeyNavigation(False)
        self.setAutoScroll(False)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerItem)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setMinimumWidth(px(NARROWEST_COLUMN + 2 * BUTTON_PIXELS))
        self.viewport().setMouseTracking(True)
        for header in (self.header, self.verticalHeader()):
            header.setFont(font(SMALL))
            header.setMinimumSectionSize(1)
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(px(CONTROL_PIXELS + GAP))
        self.verticalHeader().setDefaultAlignment(RIGHT)
        self.verticalHeader().setHidden(model.row_title is None)
        self.header.chosen.connect(self.go_to)

    @property
    def focused(self) -> bool:
        return self.cells.cursor is not None

    @property
    def on_text(self) -> bool:
        """Whether the cursor is in a cell that is typed in."""
        return self.focused and self.entries.columns[self.place[1]].typed

    def go_to(self, row: int, name: str) -> None:
        """Put the cursor in a cell, and select its text."""
        self.place = self.cells.cursor = row, name
        self.reveal(row, name)
        self.line.setText(self.entries.text(row, name))
        self.line.selectAll()
        self._show_cursor()
        focus_on(self.line if self.on_text else self)
        self.moved.emit(row, name)

    def resume(self) -> None:
        if not self.focused and self.entries.has(*self.place):
            self.go_to(*self.place)

    def leave(self) -> None:
        self.cells.cursor = None
        self._show_cursor()
        self.left.emit()

    def reveal(self, row: int, name: str) -> None:
        self.executeDelayedItemsLayout()
        if row == self.entries.rows - 1:
            self.scrollToBottom()  # With the offer of one more row.
        self.scrollTo(self.entries.index_of(max(row, 0), name))

    def refresh(self) -> None:
        """Show the model as it is now. The cursor stays, or if its cell is gone moves to the nearest."""
        model, (row, name) = self.entries, self.place
        model.publish()
        self._fit()
        if not model.has(row, name) and (self.focused or name not in model.shown):
            row = max(0, min(row, model.rows - 1))
            self.place = row, next((each for each in (name, *model.shown) if model.has(row, each)), model.shown[0])
            if self.focused:
                self.go_to(*self.place)
        self._show_cursor()

    def box(self, row: int, name: str) -> QRect:
        """As much of a cell as is in view."""
        holder = self.header if row == TITLE_ROW else self.viewport()
        section = self.entries.shown.index(name)
        top, height = (0, holder.height()) if row == TITLE_ROW else (self.rowViewportPosition(row), self.rowHeight(row))
        whole = QRect(self.columnViewportPosition(section), top, self.columnWidth(section), height)
        return box_in(whole).intersected(holder.rect()).translated(holder.pos())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        spot, model = event.position().toPoint(), self.entries
        row, name = self.rowAt(spot.y()), model.name_at(self.columnAt(spot.x()))
        left_button, offered = event.button() == Qt.MouseButton.LeftButton, self.cells.offers_row(row)
        if offered and not model.has(row, name) and self.columnAt(spot.x()) in range(len(model.shown)):
            name = next((each for each in model.shown if model.has(row, each)), name)  # The offer spans the row.
        if row >= 0 and model.has(row, name):
            self.go_to(row, name)
            if left_button and offered:
                self.offer_clicked.emit()
            elif left_button and not self.on_text:
                self.picked.emit(row, name)
            elif left_button:
                self.line.setCursorPosition(self._letter_at(event))
        elif left_button and 0 <= row < model.rows and self.columnAt(spot.x()) == len(model.shown):
            self.row_crossed.emit(row)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Nothing more than its first click, which must not remove two rows."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        spot = event.position().toPoint()
        row, name = self.rowAt(spot.y()), self.entries.name_at(self.columnAt(spot.x()))
        typed = self.entries.has(row, name) and self.entries.columns[name].typed and not self.cells.offers_row(row)
        self.viewport().setCursor(Qt.CursorShape.IBeamCursor if typed else Qt.CursorShape.ArrowCursor)
        if event.buttons() & Qt.MouseButton.LeftButton and self.line.hasFocus() and row == self.place[0]:
            self.line.cursorForward(True, self._letter_at(event) - self.line.cursorPosition())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # The keys are the table's.

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        model, reason = self.entries, event.reason()
        if reason in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            row, end = (0, 0) if reason == Qt.FocusReason.TabFocusReason else (model.rowCount() - 1, -1)
            self.go_to(row, [name for name in model.shown if model.has(row, name)][end])
        elif reason != Qt.FocusReason.MouseFocusReason:
            self.resume()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        row = self.entries.rows
        if row < self.entries.rowCount() and self.cells.offers_row(row):
            width = min(self.viewport().width(), self.columnViewportPosition(len(self.entries.shown)))
            with QPainter(self.viewport()) as painter:
                self.cells.paint_offer(
                    painter, box_in(QRect(0, self.rowViewportPosition(row), width, self.rowHeight(row)))
                )

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()
        self._show_cursor()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self.scrolled.emit()
        self._pin_names()
        self._show_cursor()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Wheel:  # It comes from the line edit, and Qt would pass it by.
            return self.viewportEvent(event)
        return super().event(event)

    def _letter_at(self, event: QMouseEvent) -> int:
        return self.line.cursorPositionAt(self.line.mapFromGlobal(event.globalPosition().toPoint()))

    def _show_cursor(self) -> None:
        model, line, (row, name) = self.entries, self.line, self.place
        if self.focused and model.has(row, name):
            text = model.text(row, name)
            if row == TITLE_ROW or model.columns[name].stored(line.text()) != text:
                line.set(text)
            line.setFont(font(SMALL if row == TITLE_ROW else 1))
            line.setPlaceholderText(model.placeholder(row, name))
            line.setAccessibleName(model.description(row, name))
            line.setAccessibleDescription(model.remark(row, name))
            restyle(line, "refused", model.refused == self.place)
            self.setCurrentIndex(model.index_of(row, name))
        box = self.box(row, name) if self.on_text and model.has(row, name) else QRect()
        line.setGeometry(OUT_OF_SIGHT if box.isEmpty() else box)
        self.viewport().update()
        self.header.viewport().update()
        self._place_callout()

    def _place_callout(self) -> None:
        sentence, place = self.entries.reason, self.entries.refused
        box = self.box(*place) if place and self.entries.has(*place) else QRect()
        if place and box.isEmpty():
            sentence = tr("Row {row}: {sentence}", row=place[0] + 1, sentence=sentence)
        self.callout.tell(sentence, None if box.isEmpty() else box)

    def _fit(self) -> None:
        """Scroll bars are not left to Qt: one that flashed up could wrap a title, and so come and go for ever."""
        rows = min(self.entries.rowCount(), self.rows_in_view + 1)
        width = self.contentsRect().width() - show_bar(self, Qt.Orientation.Vertical, rows < self.entries.rowCount())
        width -= self.viewportMargins().left()
        for section, column_width in enumerate(self._column_widths(width)):
            self.setColumnWidth(section, column_width)
        bar = show_bar(self, Qt.Orientation.Horizontal, self.header.length() > width)
        self.setFixedHeight(self.header.sizeHint().height() + rows * self.verticalHeader().defaultSectionSize() + bar)
        self.updateGeometries()
        self._pin_names()

    def _column_widths(self, whole: int) -> list[int]:
        columns = [self.entries.columns[name] for name in self.entries.shown]
        widths = [px(column.width + GAP) if column.width else 0 for column in columns]
        metrics = QFontMetrics(font())
        least = []
        for column in columns:
            longest_word = max(map(metrics.horizontalAdvance, column.title.split()), default=0) + px(GAP)
            longest_option = max(map(metrics.horizontalAdvance, column.options.values()), default=0) + px(40)
            least.append(max(longest_word, px(NARROWEST_COLUMN) if column.typed else longest_option))
        for at, column in enumerate(columns):
            if not column.typed:
                widths[at] = widths[at] or least[at]
        room = whole - px(BUTTON_PIXELS + GAP)
        if [column.figures for column, width in zip(columns, widths, strict=True) if not width] == [True]:
            room = min(room, sum(widths) + px(LONE_COLUMN))
        # Those nearest their least width go first, so that the others give way to them.
        stretching = sorted(
            (at for at, width in enumerate(widths) if not width), key=lambda at: columns[at].stretch / least[at]
        )
        for done, at in enumerate(stretching):
            shares = sum(columns[each].stretch for each in stretching[done:])
            widths[at] = max(least[at], (room - sum(widths)) * columns[at].stretch // max(shares, 1))
        return [*widths, px(BUTTON_PIXELS + GAP)]

    def _pin_names(self) -> None:
        """Before repeated columns, the first one stays in view: it moves to wherever the view begins."""
        if self.entries.repeated and self.header.count():
            first = self.horizontalScrollBar().value()
            self.header.moveSection(self.header.visualIndex(0), first)
            self.header.setOffsetToSectionPosition(first)
