"""The one chart widget: themed, with the language's numbers, and without menus or dragging."""

from collections.abc import Sequence
from functools import partial
from html import escape
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QGuiApplication, QMouseEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from desktop.state.timers import countdown
from desktop.text.wording import style, tr
from desktop.theme import colours, px
from desktop.widgets.basics import Label, column, offer_on_right_click
from desktop.widgets.charts.drawing import SMALL, Drawing, Format, Shape, ShapeKind
from desktop.widgets.charts.legend import Legend
from desktop.widgets.charts.series import PlottedValues
from desktop.widgets.growth import grow_with_window

if TYPE_CHECKING:
    from desktop.widgets.charts.plot import Plot

MOST_ROWS_TOLD = 32


def as_number(value: float) -> str:
    return style().number(round(value, 10), 6)


def as_percent(share: float) -> str:
    return f"{as_number(share * 100)}{style().space}%"


def as_power(value: float) -> str:
    """A round count on a log axis."""
    return as_number(value) if value < 1e6 else style().magnitude(round(value), 0).split(style().space)[-1]


def _precise(write: Format, value: float) -> str:
    """One value, where `write` is meant for the round numbers of an axis."""
    if write is as_percent:
        return style().percent(value)
    return style().number(value, 2) if write is as_number and abs(value) >= 1 else write(float(f"{value:.4g}"))


def _whole_percent(share: float) -> str:
    """For crowded bars, whose axis gives the unit."""
    return style().number(100 * share, 0) if abs(share) >= 0.005 else ""


class Chart(QWidget):
    """Call `clear`, then draw. What is drawn with a `name` goes in the legend. `title` says what the y axis shows.

    The plot is drawn a moment after the figures, and only while it is shown, so that it never holds them up.
    Its figures are in Copy answer, unless a table beside it has them and it is not `copied`.
    """

    def __init__(
        self,
        title: str,
        x_title: str = "",
        x_format: Format = as_number,
        y_format: Format = as_percent,
        log_x: bool = False,
        height: int = 170,
        copied: bool = True,
    ) -> None:
        super().__init__()
        self.x_format, self.y_format, self.log_x = x_format, y_format, log_x
        self.copied = copied
        self.drawing = Drawing()
        self.plot: Plot | None = None
        self.title = Label(title, "heading", bold=True)
        self.legend = Legend()
        self.view = QWidget()
        self.view.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        grow_with_window(self.view, height, 0.5)
        for tracking in (self, self.view):
            tracking.setMouseTracking(True)
        self.x_title = Label(x_title, "muted", SMALL)
        self.x_title.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        self.setAccessibleName(title)
        offer_on_right_click(self, tr("Copy the chart’s figures"), self.copy)
        column(self.title, self.legend, self.view, self.x_title, gap=2, on=self).setAlignment(Qt.AlignmentFlag.AlignTop)
        self._redraw = countdown(self, 1, self._draw)
        self._drawn = self._series()

    def clear(self) -> None:
        self.drawing = Drawing()
        self.legend.show_shapes([])
        self._redraw.start()

    def line(
        self, x: ArrayLike, y: ArrayLike, colour: str = "", name: str = "", dashed: bool = False, width: float = 2
    ) -> None:
        self._add("line", colour, name, x, y, size=width, dashed=dashed)

    def points(self, x: ArrayLike, y: ArrayLike, colour: str = "", name: str = "", size: int = 7) -> None:
        self._add("points", colour, name, x, y, size=px(size))

    def bars(self, x: ArrayLike, heights: ArrayLike, colour: str = "", name: str = "", width: float = 0.7) -> None:
        if np.size(x):
            self._add("bars", colour, name, x, heights, size=width)

    def band(self, x: ArrayLike, low: ArrayLike, high: ArrayLike, colour: str = "", name: str = "") -> None:
        self._add("band", colour, name, x, low, high)

    def whiskers(
        self, x: ArrayLike, y: ArrayLike, errors: ArrayLike, colour: str = "", least: float = 0, most: float = 1
    ) -> None:
        """They end at the `least` and the `most` that the figure can be, which is a chance unless these are given."""
        low, high = np.clip([_floats(y) - _floats(errors), _floats(y) + _floats(errors)], least, most)
        self._add("whiskers", colour or colours().muted, "", x, low, high)

    def level(self, y: float, colour: str = "", name: str = "") -> None:
        """A dashed line across the plot."""
        self._add("level", colour or colours().text, name, (), y, dashed=True)

    def upright(self, x: float, name: str = "") -> None:
        self._add("upright", colours().text, name, x, (), dashed=True)

    def name_ticks(self, names: Sequence[str], first: int = 0) -> None:
        """Name the whole numbers of the x axis from `first` on; as many names show as there is room for."""
        self.drawing.tick_names = dict(enumerate(names, first))
        self.set_x_range(first - 0.6, first + len(names) - 0.4)

    def set_x_range(self, low: float, high: float) -> None:
        self.drawing.x_range = float(self._x(low)), float(self._x(high))

    def set_y_range(self, low: float, high: float) -> None:
        self.drawing.y_range = low, high

    def as_text(self) -> str:
        series = self._series()
        if not (self.copied and series.places):
            return ""
        return f"{self.title.text()}\n{series.table(self.x_title.text(), series.sample(MOST_ROWS_TOLD))}".strip("\n")

    def copy(self) -> None:
        series = self._series()
        QGuiApplication.clipboard().setText(series.table(self.x_title.text(), series.places))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        spot = event.position().toPoint() - self.view.pos()
        if self.plot and self._drawn.places and self.view.rect().contains(spot):
            x = self._drawn.nearest(self.plot.x_at(spot))
            self.plot.mark(x)
            lines = "<br>".join(map(escape, self._lines_at(x)))
            QToolTip.showText(self.view.mapToGlobal(spot), f"<p style='white-space:pre'>{lines}</p>", self.view)

    def leaveEvent(self, event: QEvent) -> None:
        if self.plot:
            self.plot.mark(None)

    def showEvent(self, event: QShowEvent) -> None:
        self._redraw.start()

    def _add(
        self,
        kind: ShapeKind,
        colour: str,
        name: str,
        x: ArrayLike,
        y: ArrayLike,
        top: ArrayLike = (),
        size: float = 1,
        dashed: bool = False,
    ) -> None:
        colour = colour or colours().series[0]
        self.drawing.shapes.append(Shape(kind, colour, name, self._x(x), _floats(y), _floats(top), size, dashed))
        self.legend.show_shapes(self.drawing.shapes)

    def _x(self, x: ArrayLike) -> NDArray[np.float64]:
        return np.log10(_floats(x)) if self.log_x else _floats(x)

    def _draw(self) -> None:
        if not self.isVisible():
            return
        if self.plot is None:
            from desktop.widgets.charts.plot import Plot  # Late, because pyqtgraph takes 0.2 s to load.

            self.plot = Plot(self.x_format, self.y_format, self.log_x)
            column(self.plot, on=self.view)
        self.plot.draw(self.drawing, self._label_forms())
        series = self._drawn = self._series()
        told = (", ".join(self._lines_at(x)) for x in series.sample(MOST_ROWS_TOLD))
        self.setAccessibleName(self.title.text())
        self.setAccessibleDescription("; ".join(told))

    def _series(self) -> PlottedValues:
        return PlottedValues(self.drawing, self.title.text(), self._write_x, partial(_precise, self.y_format))

    def _write_x(self, x: float) -> str:
        return as_number(round(10**x)) if self.log_x else _precise(self.x_format, x)

    def _label_forms(self) -> list[Format]:
        if self.y_format is as_percent:
            return [lambda share: style().percent(share, 1), _whole_percent]
        return [partial(_precise, self.y_format)]

    def _lines_at(self, x: float) -> list[str]:
        return [": ".join(filter(None, (self.x_title.text(), self._drawn.name_of(x)))), *self._drawn.at(x)]


def _floats(values: ArrayLike) -> NDArray[np.float64]:
    return np.asarray(values, dtype=np.float64)
