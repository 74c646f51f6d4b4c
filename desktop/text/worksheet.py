"""Questions on paper: a worksheet with room to work, and its key."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF
from PySide6.QtGui import QFont, QPageLayout, QPageSize, QPainter, QPdfWriter, QTextDocument

from desktop.text.asked import Task
from desktop.text.wording import tr
from desktop.theme import font

Paper = QPageSize.PageSizeId

DOTS_AN_INCH = 96
MARGIN_MM = 20
TEXT_PIXELS = 15
ROOM_TO_WORK, GAP = 84, 16
MUTED = "#555"


def worksheet_pdf(title: str, tasks: Sequence[Task], paper: Paper) -> bytes:
    head = _heading(title) + _paragraph(f"\n{tr('Name')}: {'_' * 34}     {tr('Date')}: {'_' * 16}", MUTED)
    blocks = [
        _numbered(number, _paragraph(task.text) + _paragraph(task.given, MUTED)) for number, task in enumerate(tasks, 1)
    ]
    return _pdf(title, [(head, 2 * GAP), *((block, ROOM_TO_WORK) for block in blocks)], paper)


def key_pdf(title: str, tasks: Sequence[Task], paper: Paper) -> bytes:
    title = key_title(title)
    blocks = [
        _numbered(
            number,
            _paragraph(task.text, MUTED) + _paragraph(task.answer, weight=600) + _paragraph("\n".join(task.working)),
        )
        for number, task in enumerate(tasks, 1)
    ]
    return _pdf(title, [(block, GAP) for block in (_heading(title), *blocks)], paper)


def key_title(title: str) -> str:
    return tr("{title} – answers", title=title)


def _heading(text: str) -> str:
    return (
        f'<p style="color: black; font-size: {TEXT_PIXELS * 1.6:.0f}px; font-weight: 600; margin: 0">{escape(text)}</p>'
    )


def _paragraph(text: str, colour: str = "black", weight: int = 400) -> str:
    look = f"white-space: pre-wrap; margin: 0 0 3px; color: {colour}; font-weight: {weight}"
    return f'<p style="{look}">{escape(text).replace(chr(10), "<br>")}</p>' if text else ""


def _numbered(number: int, html: str) -> str:
    label = _paragraph(f"{number}.", weight=600)
    return f'<table width="100%"><tr><td width="36">{label}</td><td>{html}</td></tr></table>'


def _pdf(title: str, blocks: Sequence[tuple[str, int]], paper: Paper) -> bytes:
    """Each block has the room that it needs under it, and goes on a new page rather than be parted from it."""
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setResolution(DOTS_AN_INCH)
    writer.setPageSize(QPageSize(paper))
    writer.setPageMargins(QMarginsF(*[MARGIN_MM] * 4), QPageLayout.Unit.Millimeter)
    face = QFont(font())
    face.setPixelSize(TEXT_PIXELS)
    face.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    with QPainter(writer) as painter:
        top = 0.0
        for html, room in blocks:
            block = QTextDocument()
            block.setDefaultFont(face)
            block.setUseDesignMetrics(True)
            block.setTextWidth(writer.width())
            block.setHtml(html)
            height = block.size().height()
            if top and top + height + room > writer.height():
                writer.newPage()
                top = 0
            shrunk = min(1, writer.height() / height)  # Working longer than a page is made to fit one.
            painter.resetTransform()
            painter.translate(0, top)
            painter.scale(shrunk, shrunk)
            block.drawContents(painter)
            top += height + room
    # Qt 6.8.0 ends the document's details with a 2 for >>. The mend is as long, so that the file's offsets hold.
    return bytes(buffer.data().data()).replace(b"/Trapped /False\n2\n", b"/Trapped/False\n>>\n", 1)
