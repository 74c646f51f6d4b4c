"""Rows of a name, a bar and some figures."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from html import escape
from itertools import chain, repeat

from PySide6.QtCore import QPoint
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QAbstractButton, QCheckBox, QLabel, QWidget

from desktop.text.spreadsheet import table_text
from desktop.text.wording import tr
from desktop.theme import px
from desktop.widgets.basics import SMALL, Label, grid_layout, laid_out_once, offer_on_right_click
from desktop.widgets.figures import Meter
from desktop.widgets.painting import RIGHT

Name = QLabel | QAbstractButton


@dataclass(frozen=True)
class BarRow:
    """`pale` follows `share` on the bar, and a line stands at `mark`. A `heading` starts a new group of rows."""

    name: str
    share: float
    figures: Sequence[str]
    colour: str = ""
    pale: float = 0.0
    heading: str = ""
    mark: float | None = None


class RowBox(QCheckBox):
    """A tick box that takes a click anywhere in its row."""

    def hitButton(self, position: QPoint) -> bool:
        return self.rect().contains(position)


class BarTable(QWidget):
    """`make_name` makes the widget that names a row, given its place; it may be a button. The first figure is bold."""

    def __init__(self, make_name: Callable[[int], Name] = lambda place: Label(wrap=False), gap: int = 2) -> None:
        super().__init__()
        self.rows: Sequence[BarRow] = ()
        self.names: list[Name] = []
        self._make_name = make_name
        self._lines: list[tuple[Label, Meter, list[Label]]] = []
        self._grid = grid_layout(12, gap, on=self)
        self._grid.setColumnStretch(1, 1)
        self._corner = Label(role="muted", scale=SMALL)
        self._grid.addWidget(self._corner, 0, 0, 1, 2)
        self._headers: list[Label] = []
        offer_on_right_click(self, tr("Copy table"), self.copy)

    def set(self, corner: str, headers: Sequence[str], rows: Sequence[BarRow]) -> None:
        self.rows = rows
        with laid_out_once(self):
            self._corner.set(corner)
            self._fill(0, self._headers, headers)
            self._show_rows(rows)

    def _show_rows(self, rows: Sequence[BarRow]) -> None:
        while len(self._lines) < len(rows):
            self._add_line()
        for place, (name, (heading, meter, figures)) in enumerate(zip(self.names, self._lines, strict=True)):
            shown = place < len(rows)
            row = rows[place] if shown else BarRow("", 0, ())
            name.setText(row.name)
            name.setVisible(shown)
            meter.set(row.share, row.name, row.colour, row.pale, row.mark)
            told = [f"{header}: {figure}" for header, figure in zip(self._header_texts(), row.figures, strict=False)]
            told = told or list(row.figures)
            meter.setAccessibleDescription(", ".join(told))
            meter.setToolTip(f"<p style='white-space:pre'>{'<br>'.join(map(escape, [row.name, *told]))}</p>")
            meter.setVisible(shown)
            heading.set(row.heading)
            self._fill(_line_of(place), figures, row.figures)

    def as_text(self) -> str:
        headers = [self._corner.text(), *self._header_texts()]
        rows = ([row.name, *(figure.replace("\n", " ") for figure in row.figures)] for row in self.rows)
        return table_text(rows, headers=headers).removesuffix("\n")

    def copy(self) -> None:
        QGuiApplication.clipboard().setText(self.as_text())

    def _header_texts(self) -> list[str]:
        return [header.text() for header in self._headers if header.text()]

    def _add_line(self) -> None:
        line = _line_of(len(self._lines))
        name, heading, meter = self._make_name(len(self._lines)), Label(role="muted", scale=SMALL), Meter()
        heading.setContentsMargins(0, px(5), 0, 0)
        self._grid.addWidget(heading, line - 1, 0, 1, 3)
        self._grid.addWidget(name, line, 0)
        meter.setMinimumWidth(px(20))
        self._grid.addWidget(meter, line, 1)
        self.names.append(name)
        self._lines.append((heading, meter, []))

    def _fill(self, line: int, labels: list[Label], texts: Sequence[str]) -> None:
        for place in range(len(labels), len(texts)):
            label = Label(bold=not place, wrap=False) if line else Label(role="muted", scale=SMALL, wrap=False)
            label.setAlignment(RIGHT)
            self._grid.addWidget(label, line, 2 + place)
            labels.append(label)
        for label, text in zip(labels, chain(texts, repeat("")), strict=False):
            label.set(text)
            label.setMargin(px(3) if "\n" in text else 0)


def _line_of(place: int) -> int:
    """The headers come first, and each row has a line for a heading above it."""
    return 2 * place + 2
