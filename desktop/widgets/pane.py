"""One side of a panel: a column that scrolls, over a row of buttons that stays."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QScrollBar, QWidget

from desktop.theme import px
from desktop.widgets.basics import COLUMN, column, row, rule

PADDING = 16
BAR_PIXELS = 10
"""As in the style sheet."""


class Pane(QFrame):
    """The scroll bar always has its room. Else what is taller when wider could make it come and go for ever."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "pane")
        self.content = QWidget()
        self.content.setObjectName(COLUMN)
        self.parts = column(gap=12, on=self.content)
        self.parts.setContentsMargins(px(PADDING), px(14), px(PADDING) - BAR_PIXELS, px(12))
        self.area = scrolling(self.content)
        self.area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.area.setVerticalScrollBar(_IdleBar())
        self.footer = row()
        self.footer.setContentsMargins(px(PADDING), px(7), px(PADDING), px(7))
        column(self.area, rule(), self.footer, gap=0, on=self)


class _IdleBar(QScrollBar):
    """It is blank while there is nothing to scroll."""

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.maximum():
            super().paintEvent(event)


def scrolling(content: QWidget) -> QScrollArea:
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    return area
