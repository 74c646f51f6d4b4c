"""Two ranges side by side: what each holds, and both their equity distributions in one graph."""

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QGuiApplication, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from calc.poker.study.compare import PERCENTILES, Comparison
from desktop.panels.poker.equity.deal_fields import seat_name
from desktop.panels.poker.equity.study import AskingView, Study
from desktop.text.spreadsheet import table_text
from desktop.text.wording import say, style, tr
from desktop.theme import colours, px
from desktop.widgets.basics import SMALL, STRETCH, Label, column, grid_layout, laid_out_once, offer_on_right_click, row
from desktop.widgets.charts.chart import Chart, as_percent

SEATS = (0, 1)
RARE = 0.0005

Line = tuple[str, list[float]]
"""A name, and each player's share."""


class SideBySideView(AskingView[Comparison]):
    by_player = False

    def __init__(self, study: Study) -> None:
        super().__init__(study)
        self.table = _SharesTable()
        self.chart = Chart(tr("Equity of each hand"), tr("Each range, from its weakest hands"), as_percent, height=190)
        self.note = Label(role="muted", scale=SMALL)
        both = row(column(self.table, STRETCH), column(self.chart, self.note, STRETCH), gap=18)
        both.setStretch(0, 4)
        both.setStretch(1, 3)
        self.detail.add(both)

    def present(self, answer: Comparison) -> None:
        ladder = answer.ladder()
        made = [(say(kind.title), shares) for kind, shares in ladder.items() if not kind.draw]
        draws = [(say(kind.title), shares) for kind, shares in ladder.items() if kind.draw]
        sums = [(tr("Top pair or better"), [side.holds.strong for side in answer.sides])]
        if self.subject.board:
            sums.append((tr("Over 75 % equity"), [side.very_strong for side in answer.sides]))
        self.table.set(tr("On this board") if self.subject.board else tr("Over all flops"), [sums, made, draws])
        self.chart.clear()
        for seat, side in enumerate(answer.sides):
            places = (np.arange(PERCENTILES) + 0.5) / PERCENTILES
            self.chart.line(places, side.distribution, colours().series[seat], seat_name(seat), dashed=seat > 0)
        self.chart.set_x_range(0, 1)
        self.chart.set_y_range(0, 1)
        self.note.set("" if answer.exact else tr("The equities are simulated."))


class _TwoBars(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setMinimumSize(px(20), px(17))
        self.lengths: list[float] = []

    def set(self, lengths: list[float]) -> None:
        self.lengths = lengths
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for seat, length in enumerate(self.lengths):
                bar = QRectF(0, self.height() / 2 + px(6) * (seat - 1), length * self.width(), px(5))
                painter.fillRect(bar, QColor(colours().series[seat]))


class _SharesTable(QWidget):
    """Groups of lines, with a bar and a figure for each player. The greater of the two figures is not muted."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[Line] = []
        self.corner = Label(role="muted", scale=SMALL, wrap=False)
        self._rows: list[tuple[Label, _TwoBars, list[Label]]] = []
        self._grid = grid_layout(6, 0, on=self)
        self._grid.addWidget(self.corner, 0, 0)
        for seat in SEATS:
            name = Label(seat_name(seat), "muted", SMALL, wrap=False)
            self._grid.addWidget(name, 0, 2 + seat, Qt.AlignmentFlag.AlignRight)
        self._grid.setColumnStretch(1, 1)
        offer_on_right_click(self, tr("Copy table"), lambda: QGuiApplication.clipboard().setText(self.as_text()))

    def set(self, corner: str, groups: list[list[Line]]) -> None:
        self.lines = [line for group in groups for line in group]
        firsts = {group[0][0] for group in groups[1:] if group}
        longest = max(share for _, shares in self.lines for share in shares) or 1
        with laid_out_once(self):
            self.corner.set(corner)
            while len(self._rows) < len(self.lines):
                self._add_row()
            for place, (name, bars, figures) in enumerate(self._rows):
                title, shares = self.lines[place] if place < len(self.lines) else ("", [0, 0])
                name.set(title)
                self._grid.setRowMinimumHeight(2 * place + 1, px(7) if title in firsts else 0)
                bars.set([share / longest for share in shares])
                bars.setVisible(bool(title))
                for seat, share in enumerate(shares):
                    figures[seat].set(title and _written(share), "" if share >= max(shares) else "muted")

    def as_text(self) -> str:
        rows = ([title, *map(_written, shares)] for title, shares in self.lines)
        return table_text(rows, headers=[self.corner.text(), *map(seat_name, SEATS)]).removesuffix("\n")

    def _add_row(self) -> None:
        line, name = 2 * len(self._rows) + 2, Label(scale=SMALL, wrap=False)
        bars, figures = _TwoBars(), [Label(scale=SMALL, wrap=False) for _ in SEATS]
        self._grid.addWidget(name, line, 0)
        self._grid.addWidget(bars, line, 1)
        for seat in SEATS:
            self._grid.addWidget(figures[seat], line, 2 + seat, Qt.AlignmentFlag.AlignRight)
        self._rows.append((name, bars, figures))


def _written(share: float) -> str:
    return f"<{style().percent(2 * RARE, 1)}" if 0 < share < RARE else style().percent(share, 1)
