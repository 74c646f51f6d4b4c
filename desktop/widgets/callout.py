"""Why a field was refused, laid over what is next to it, so that no field moves."""

from dataclasses import dataclass
from typing import cast

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit, QWidget

from desktop.theme import px
from desktop.widgets.basics import SMALL, Label, holders_of, restyle

WIDEST = 440
ROOM_BESIDE = 210
MOVES = (QEvent.Type.Move, QEvent.Type.Resize, QEvent.Type.Show, QEvent.Type.Hide)


@dataclass
class Callout:
    """Most never speak, so the bubble is made for the first sentence."""

    anchor: QWidget
    beside: bool = False
    role: str = "callout"
    bubble: "Bubble | None" = None

    def tell(self, sentence: str, part: QRect | None = None) -> None:
        """An empty sentence takes it away. `part` is the piece of the anchor that is meant, such as a cell."""
        if sentence and self.bubble is None:
            self.bubble = Bubble(self.anchor, self.beside, self.role)
        if self.bubble is not None:
            self.bubble.tell(sentence, part)


class Bubble(Label):
    """Beside its anchor if `beside` and there is room, or else under it. It goes above, rather than hide the cursor."""

    def __init__(self, anchor: QWidget, beside: bool, role: str) -> None:
        super().__init__(role=role, scale=SMALL)
        self.anchor, self.beside = anchor, beside
        self.part: QRect | None = None
        self.setContentsMargins(px(8), px(4), px(8), px(4))
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        anchor.destroyed.connect(self.deleteLater)
        cast("QApplication", QApplication.instance()).focusChanged.connect(self._follow_focus)

    def tell(self, sentence: str, part: QRect | None) -> None:
        self.part = part
        self.setText(sentence)
        if isinstance(self.anchor, QLineEdit | QPlainTextEdit):
            self.anchor.setAccessibleDescription(sentence)
            restyle(self.anchor, "refused", bool(sentence))
        if sentence:
            holders = [self.anchor, *holders_of(self.anchor)]
            for holder in holders:
                holder.installEventFilter(self)
            if self.parentWidget() is not holders[-1]:
                self.setParent(holders[-1])
        self._place()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in MOVES and self.text():
            self._place()
        return False

    def _follow_focus(self) -> None:
        if self.text():
            self._place()

    def _place(self) -> None:
        page = self.parentWidget()
        self.setVisible(bool(self.text()) and page.isAncestorOf(self.anchor) and self.anchor.isVisibleTo(page))
        if self.isHidden():
            return
        field = (self.part or self.anchor.rect()).translated(cast("QPoint", self.anchor.mapTo(page, QPoint())))
        edge = page.width() - px(12)
        beside = self.beside and edge - field.right() > px(ROOM_BESIDE)
        room = edge - (field.right() + px(6) if beside else px(12))
        width = min(room, px(WIDEST), self.fontMetrics().horizontalAdvance(self.text()) + px(28))
        height = max(self.heightForWidth(width), field.height() * beside)
        left, top = (field.right() + px(6), field.top()) if beside else (field.left(), field.bottom() + px(3))
        box = QRect(min(left, edge - width), top, width, height)
        if box.bottom() >= page.height() or self._covers_focus(box):
            box.moveTop(max(0, field.bottom() - height if beside else field.top() - px(3) - height))
        self.setGeometry(box)
        self.raise_()

    def _covers_focus(self, box: QRect) -> bool:
        page, focused = self.parentWidget(), QApplication.focusWidget()
        if not focused or focused is self.anchor or not page.isAncestorOf(focused):
            return False
        left = cast("QPoint", focused.mapTo(page, QPoint(0, focused.height() // 2)))
        return box.intersects(QRect(left.x(), left.y(), focused.width(), 1))
