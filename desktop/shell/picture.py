"""An answer as a picture to put in a text: the question, the answer with its plot, and the link."""

from typing import Any, cast

from PySide6.QtCore import QBuffer, QPoint, QRect, Qt
from PySide6.QtGui import QColor, QFontMetrics, QImage, QPainter, QRegion
from PySide6.QtWidgets import QPushButton, QWidget

from desktop.panels import transcript
from desktop.panels.base import Panel
from desktop.text.names import shortened
from desktop.theme import colours, font, px
from desktop.widgets.basics import descendants
from desktop.widgets.fold import Fold

SHARPNESS = 2
MARGIN = 24
LONGEST_TEXT = 1500
WRAPPED = Qt.TextFlag.TextWordWrap.value
WRAPPED_ANYWHERE = Qt.TextFlag.TextWrapAnywhere.value


def answer_png(panel: Panel[Any]) -> bytes:
    view, margin = panel.view, px(MARGIN)
    width, body_height = view.width(), panel.working.geometry().bottom() + view.body.y() + 1
    captions = [
        (transcript.title(panel.topic), font(bold=True), colours().muted, WRAPPED),
        (shortened(transcript.without_tabs(panel.question_text()), LONGEST_TEXT), font(), colours().text, WRAPPED),
        (shortened(panel.link(), LONGEST_TEXT), font(0.85), colours().muted, WRAPPED_ANYWHERE),
    ]
    room = QRect(0, 0, width, 0)
    heights = [QFontMetrics(face).boundingRect(room, wrap, text).height() + px(10) for text, face, _, wrap in captions]
    height = sum(heights) + body_height + 3 * margin
    image = QImage(SHARPNESS * (width + 2 * margin), SHARPNESS * height, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(SHARPNESS)
    image.fill(QColor(colours().surface))
    with QPainter(image) as painter:
        top = margin
        for (text, face, colour, wrap), each in zip(captions, heights, strict=True):
            painter.setFont(face)
            painter.setPen(QColor(colour))
            painter.drawText(QRect(margin, top, width, each), wrap, text)
            top += each
        painter.fillRect(margin, top, width, 1, QColor(colours().border))
        painter.translate(margin, top + margin)
        view.render(painter, QPoint(), QRegion(), QWidget.RenderFlag.DrawChildren)
        for button in descendants(view, QPushButton):
            holder = button.parent()
            says_something = button.isCheckable() or (isinstance(holder, Fold) and holder.is_open)
            if button.isVisible() and not says_something:
                painter.fillRect(
                    QRect(cast("QPoint", button.mapTo(view, QPoint())), button.size()), QColor(colours().surface)
                )
    return png(image, panel.citation())


def png(image: QImage, description: str) -> bytes:
    image.setText("Description", description)
    buffer = QBuffer()
    image.save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())
