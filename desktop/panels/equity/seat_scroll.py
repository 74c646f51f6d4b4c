"""The list of players, which scrolls by itself rather than push the cards or the grid out of view."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QScrollArea, QWidget

from desktop.theme import CONTROL_PIXELS, px
from desktop.timers import countdown
from desktop.widgets.basics import column

GAP = 6
FEWEST_ROWS = 3.5  # Half a row shows that there are more.
OTHER_PIXELS = 130
"""The game above the list, and Add player and the board below it."""
CHANGES_OF_ROOM = (QEvent.Type.Resize, QEvent.Type.LayoutRequest, QEvent.Type.Show, QEvent.Type.Hide)


class SeatScroll(QScrollArea):
    def __init__(self) -> None:
        super().__init__()
        self.content = QWidget()
        self.content.setObjectName("column")
        self.rows = column(gap=GAP, on=self.content)
        self.rows.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setWidget(self.content)
        self._shared: tuple[QWidget, ...] = ()
        self._revealing = countdown(self, 0, self._reveal_focus)

    def share(self, viewport: QWidget, *others: QWidget) -> None:
        """Take no more of the viewport's height than these others leave."""
        self._shared = viewport, *others
        for watched in self._shared:
            watched.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        handled = super().eventFilter(watched, event)  # Qt has it watch `content` already.
        if event.type() in CHANGES_OF_ROOM and self._shared:
            self._fit(*self._shared)
        return handled

    def reveal_focus(self) -> None:
        """Scroll to the row that has the focus, once it has been laid out."""
        self._revealing.start()

    def _fit(self, viewport: QWidget, *others: QWidget) -> None:
        needed = max(self.content.heightForWidth(self.content.width()), self.content.minimumSizeHint().height())
        room = viewport.height() - sum(other.height() for other in others if not other.isHidden()) - px(OTHER_PIXELS)
        height = min(needed, max(room, round(FEWEST_ROWS * px(CONTROL_PIXELS + GAP))))
        if height != self.maximumHeight():
            self.setFixedHeight(height)
            self.reveal_focus()

    def _reveal_focus(self) -> None:
        for seat in self.content.children():
            if isinstance(seat, QWidget) and (focused := seat.focusWidget()) and focused.hasFocus():
                self.ensureWidgetVisible(seat, 0, px(GAP))
