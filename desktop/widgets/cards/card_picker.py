"""The deck laid out by suit and rank, to pick from or to show something on."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from calc.cards.card import DECK, RANKS, SUITS, Card, Cards
from desktop.theme import colours, faded, font, px
from desktop.widgets.basics import grid_layout
from desktop.widgets.cards.card_face import card_name, ink_of, paint_face
from desktop.widgets.focus import ARROWS, focus_on
from desktop.widgets.painting import CENTRE, paint_plate, paint_text

CAPTION_SCALE = 0.82


@dataclass(frozen=True)
class Mark:
    """How a card stands out. Several `fills` share its face; `caption` goes under it, given a tall picker."""

    fills: tuple[QColor, ...] = ()
    edge: str = ""
    caption: str = ""
    struck: bool = False
    description: str = ""


class CardPicker(QWidget):
    """One stop for the Tab key; the arrow keys move and Space picks."""

    picked = Signal(object)

    def __init__(self, description: str, card_height: int = 28, deck: Cards = DECK) -> None:
        super().__init__()
        self.setAccessibleName(description)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Maximum)
        self.buttons = {card: CardButton(card, card_height) for card in deck}
        grid = grid_layout(2, 2, on=self)
        for card, button in self.buttons.items():
            grid.addWidget(button, card.suit, len(RANKS) - 1 - card.rank)
            button.picked.connect(self.picked)
            button.stepped.connect(self.step)
        self.rest_on(DECK[-len(SUITS)])

    def set_deck(self, deck: Collection[Card]) -> None:
        """Leave out the cards that this game is played without."""
        for card, button in self.buttons.items():
            button.setVisible(card in deck)
        if self._stop not in deck:
            self.rest_on(DECK[-len(SUITS)])

    def set_cards(self, used: Collection[Card] = (), marks: Mapping[Card, Mark] | None = None) -> None:
        """Cards that are `used` fade and cannot be picked."""
        for card, button in self.buttons.items():
            button.set(card in used, (marks or {}).get(card, Mark()))

    def rest_on(self, stop: Card) -> None:
        self._stop = stop
        for card, button in self.buttons.items():
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus if card == stop else Qt.FocusPolicy.NoFocus)

    def take_focus(self) -> None:
        focus_on(self.buttons[self._stop])

    def step(self, start: Card, down: int, across: int) -> None:
        rank, suit = start.rank - across, start.suit + down
        if 0 <= rank < len(RANKS) and 0 <= suit < len(SUITS):
            button = self.buttons[DECK[len(SUITS) * rank + suit]]
            if not button.isHidden():
                focus_on(button)
                self.rest_on(button.card)


class CardButton(QAbstractButton):
    picked = Signal(object)
    stepped = Signal(object, int, int)

    def __init__(self, card: Card, height: int) -> None:
        super().__init__()
        self.card = card
        self.used, self.mark = False, Mark()
        self.setAccessibleName(card_name(card))
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.setMinimumSize(QSize(px(22), px(height)))
        self.clicked.connect(self._pick)

    def set(self, used: bool, mark: Mark) -> None:
        if (used, mark) != (self.used, self.mark):
            self.used, self.mark = used, mark
            self.setToolTip(mark.description)
            self.setAccessibleDescription(mark.description)
            self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROWS:
            self.stepped.emit(self.card, *ARROWS[event.key()])
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, mark, box = colours(), self.mark, QRectF(self.rect())
        with QPainter(self) as painter:
            paint_plate(painter, box, theme.surface if self.used or mark.fills else theme.sunken)
            for place, fill in enumerate(mark.fills):
                width = box.width() / len(mark.fills)
                painter.setClipRect(QRectF(place * width, 0, width, box.height()))
                paint_plate(painter, box, fill)
            painter.setClipping(False)
            if self.hasFocus() or (self.underMouse() and not self.used):
                edge, thickness = (theme.text, 2.0) if self.hasFocus() else (theme.accent, 1)
            else:
                edge, thickness = (mark.edge, 1.5) if mark.edge else (theme.border, 1)
            paint_plate(painter, box, edge=edge, width=thickness)
            grown = max(1, min(box.width() / px(44), box.height() / px(40 if mark.caption else 32)))
            face = box.adjusted(0, 0, 0, -px(13) * grown) if mark.caption else box
            face = QRectF(face.left(), face.center().y() - px(13.5) * grown, face.width(), px(27) * grown)
            paint_face(painter, self.card, face, faded(ink_of(self.card), 0.2) if self.used else None)
            if mark.caption:
                needed = QFontMetrics(font(CAPTION_SCALE)).horizontalAdvance(mark.caption) + 2
                fitting = font(CAPTION_SCALE * min(grown, box.width() / needed))
                foot = box.adjusted(0, box.height() - px(18) * grown, 0, -px(2))
                paint_text(painter, foot, mark.caption, theme.text, fitting, CENTRE)
            if mark.struck:
                painter.setPen(QPen(QColor(theme.text), 1.2))
                inner = box.adjusted(px(4), px(4), -px(4), -px(4))
                painter.drawLine(inner.bottomLeft(), inner.topRight())

    def _pick(self) -> None:
        if not self.used:
            self.picked.emit(self.card)
