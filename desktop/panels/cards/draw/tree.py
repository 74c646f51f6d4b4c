"""A tree diagram of up to three draws, with the favourable paths marked."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from calc.cards.draw.in_order import Branch, out_of
from desktop.text.spreadsheet import table_text
from desktop.text.wording import say, tr
from desktop.theme import colours, font, px
from desktop.widgets.basics import SMALL
from desktop.widgets.growth import SpareHeight, spare_height
from desktop.widgets.painting import LEFT, RIGHT

LEAF_HEIGHT = 25
RESULT_WIDTH = 105
MOST_FOR_NAMES = 0.55
"""Of a level's width."""


def paths(branches: Sequence[Branch]) -> Iterator[tuple[Branch, ...]]:
    for branch in branches:
        for rest in paths(branch.branches) if branch.branches else [()]:
            yield branch, *rest


class TreeDiagram(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.branches: Sequence[Branch] = ()
        self.paths: list[tuple[Branch, ...]] = []
        self.titles: Sequence[str] = ()
        self.write: Callable[[Fraction], str] = str
        self.setAccessibleName(tr("Tree diagram"))
        SpareHeight(self).changed.connect(self._grow)

    def show_tree(self, branches: Sequence[Branch], titles: Sequence[str], write: Callable[[Fraction], str]) -> None:
        self.branches, self.paths, self.titles, self.write = branches, list(paths(branches)), titles, write
        self.setAccessibleDescription(self.as_text())
        self._grow(spare_height(self))
        self.update()

    def as_text(self) -> str:
        rows = [
            (" → ".join(f"{self._name(step)} ({_chance(step)})" for step in path), self.write(path[-1].path))
            for path in self.paths
        ]
        return table_text(rows, headers=(tr("Tree diagram"), tr("Probability"))).removesuffix("\n")

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.paths:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                self._paint(painter, self.branches, QPointF(px(2), self.height() / 2), 0)

    def _grow(self, spare: int) -> None:
        self.setFixedHeight(px(LEAF_HEIGHT) * max(len(self.paths), 6) + spare // 2)

    def _name(self, branch: Branch) -> str:
        if branch.group is None:
            return tr("another")
        title = self.titles[branch.group - 1]
        return tr("not {condition}", condition=title) if branch.outside else title

    def _paint(self, painter: QPainter, branches: Sequence[Branch], start: QPointF, top: float) -> None:
        theme, leaf = colours(), self.height() / len(self.paths)
        level = (self.width() - px(RESULT_WIDTH)) / len(self.paths[0])
        widest = max(QFontMetrics(font(SMALL, bold=True)).horizontalAdvance(self._name(each)) for each in branches)
        names = min(widest + px(12), level * MOST_FOR_NAMES)
        for branch in branches:
            height = leaf * (len(list(paths(branch.branches))) or 1)
            end = QPointF(start.x() + level - names, top + height / 2)
            ink = QColor(theme.accent if branch.favourable else theme.text)
            painter.setPen(QPen(ink, 2.5) if branch.favourable else QPen(QColor(theme.outline), 1.2))
            painter.drawLine(start, end)
            painter.setPen(ink)
            painter.setFont(font(SMALL, bold=branch.favourable))
            label = QRectF(painter.fontMetrics().tightBoundingRect(_chance(branch))).adjusted(-3, -2, 3, 2)
            label.moveCenter(start + (end - start) * 0.68)
            painter.fillRect(label, QColor(theme.surface))
            painter.drawText(label, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, _chance(branch))
            box = QRectF(end.x() + px(4), top, names - px(6), height)
            name = painter.fontMetrics().elidedText(self._name(branch), Qt.TextElideMode.ElideRight, int(box.width()))
            painter.drawText(box, LEFT, name)
            if branch.branches:
                self._paint(painter, branch.branches, QPointF(start.x() + level, end.y()), top)
            else:
                painter.drawText(QRectF(0, top, self.width(), height), RIGHT, self.write(branch.path))
            top += height


def _chance(branch: Branch) -> str:
    return say(out_of(branch.chance, branch.cards_left))
