"""Painting a card. Suits are shapes of our own, so that no system turns them into emoji."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from calc.cards.card import Card, OrdinaryCard
from calc.message import N_
from desktop.text.wording import style, tr
from desktop.theme import colours, font, px

SPADES, HEARTS, DIAMONDS, CLUBS = range(4)
RANK_NAMES = (*"23456789", "10", N_("Jack"), N_("Queen"), N_("King"), N_("Ace"))
SUIT_NAMES = (N_("spades"), N_("hearts"), N_("diamonds"), N_("clubs"))


def card_name(card: Card) -> str:
    """A card for a screen reader."""
    return tr("{rank} of {suit}", rank=tr(RANK_NAMES[card.rank]), suit=tr(SUIT_NAMES[card.suit]))


def ink_of(card: Card) -> str:
    """Poker's four colours, or else red and black."""
    suit = (SPADES, HEARTS, HEARTS, SPADES)[card.suit] if isinstance(card, OrdinaryCard) else card.suit
    return colours().suits[suit]


def paint_suit(painter: QPainter, suit: int, box: QRectF, colour: QColor) -> None:
    painter.save()
    painter.translate(box.topLeft())
    painter.scale(box.width() / 100, box.height() / 100)
    painter.fillPath(_suit_shape(suit), colour)
    painter.restore()


def paint_face(painter: QPainter, card: Card, box: QRectF, ink: QColor | None = None) -> None:
    """A card's rank and suit side by side, in the middle of the box."""
    ink = ink or QColor(ink_of(card))
    rank = style().card(card)[:-1]
    scale = min(box.height() / px(27), box.width() / px(20 + 8 * len(rank)))
    painter.setFont(font(scale, bold=True))
    painter.setPen(ink)
    width, side = painter.fontMetrics().horizontalAdvance(rank), px(10) * scale
    left = box.center().x() - (width + side + 1) / 2
    painter.drawText(QPointF(left, box.center().y() + painter.fontMetrics().capHeight() / 2), rank)
    paint_suit(painter, card.suit, QRectF(left + width + 1, box.center().y() - side / 2, side, side), ink)


@cache
def _suit_shape(suit: int) -> QPainterPath:
    """In a box of 100 by 100."""
    shape = QPainterPath()
    shape.setFillRule(Qt.FillRule.WindingFill)
    if suit == DIAMONDS:
        shape.addPolygon([QPointF(50, -2), QPointF(92, 50), QPointF(50, 102), QPointF(8, 50)])
    elif suit == CLUBS:
        for x, y in ((50, 24), (24, 57), (76, 57)):
            shape.addEllipse(QPointF(x, y), 23, 23)
        shape.addEllipse(QPointF(50, 50), 12, 12)
    else:
        tip, shoulder, lobe, cleft = (98, 62, -6, 22) if suit == HEARTS else (0, 30, 90, 66)
        shape.moveTo(50, tip)
        shape.cubicTo(30, (tip + shoulder) / 2 - 4, 2, shoulder, 2, (shoulder + lobe) / 2)
        shape.cubicTo(2, lobe, 42, lobe, 50, cleft)
        shape.cubicTo(58, lobe, 98, lobe, 98, (shoulder + lobe) / 2)
        shape.cubicTo(98, shoulder, 70, (tip + shoulder) / 2 - 4, 50, tip)
    if suit in (SPADES, CLUBS):
        stem = QPainterPath()
        stem.addPolygon([QPointF(50, 48), QPointF(66, 100), QPointF(34, 100)])
        shape = shape.united(stem)
    return shape
