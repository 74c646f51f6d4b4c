"""What the widgets that paint themselves share."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen

from desktop.theme import px

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
SOLID, DASHED = Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine


def paint_plate(
    painter: QPainter,
    box: QRect | QRectF,
    fill: str | QColor = "transparent",
    edge: str = "",
    width: float = 1,
    line: Qt.PenStyle = SOLID,
    corner: int = 0,
) -> None:
    """A box with round corners, which are a card's unless `corner` gives their radius."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(edge), width, line if edge else Qt.PenStyle.NoPen))
    painter.setBrush(QColor(fill))
    inset, corner = width / 2, corner or px(4)
    painter.drawRoundedRect(QRectF(box).adjusted(inset, inset, -inset, -inset), corner, corner)


def paint_text(
    painter: QPainter, box: QRect | QRectF, text: str, colour: str, face: QFont, side: Qt.AlignmentFlag
) -> None:
    painter.setFont(face)
    painter.setPen(QColor(colour))
    painter.drawText(box, side, text)
