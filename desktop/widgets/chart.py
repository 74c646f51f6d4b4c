"""The one plot widget: themed, with the language's numbers, and without pyqtgraph's menus and dragging."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import pyqtgraph as pg
from numpy.typing import ArrayLike, NDArray
from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QPen, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop.theme import colours, faded, font, px
from desktop.widgets.basics import Label, column
from desktop.wording import style

Format = Callable[[float], str]

SMALL = 0.88


def as_number(value: float) -> str:
    return style().number(round(value, 10), 6)


def as_percent(share: float) -> str:
    return f"{as_number(share * 100)}{style().space}%"


def as_power(value: float) -> str:
    """A round count on a log axis."""
    return as_number(value) if value < 1e6 else style().magnitude(round(value), 0).split(style().space)[-1]


class Chart(QWidget):
    """Call `clear`, then draw. What is drawn with a `name` goes in the legend. `title` says what the y axis shows."""

    def __init__(
        self,
        title: str,
        x_title: str = "",
        x_format: Format = as_number,
        y_format: Format = as_percent,
        log_x: bool = False,
        height: int = 170,
    ) -> None:
        super().__init__()
        self.log_x = log_x
        self.title = Label(title, "heading", bold=True)
        self.legend = _Legend()
        self.x_axis = _Axis("bottom", x_format, log_x)
        self.y_axis = _Axis("left", y_format, log=False)
        self.view = _View(self.x_axis, self.y_axis, px(height))
        self.x_title = Label(x_title, "muted", SMALL)
        self.x_title.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        self.setAccessibleName(title)
        column(self.title, self.legend, self.view, self.x_title, gap=2, on=self)

    def clear(self) -> None:
        self.view.plotItem.clear()
        self.view.plotItem.enableAutoRange()
        self.legend.set([])

    def line(
        self, x: ArrayLike, y: ArrayLike, colour: str = "", name: str = "", dashed: bool = False, width: float = 2
    ) -> None:
        pen = _pen(self._named(name, colour, "dashes" if dashed else "line"), width, dashed)
        self._add(pg.PlotCurveItem(self._x(x), _floats(y), pen=pen, antialias=True, connect="finite"))

    def points(self, x: ArrayLike, y: ArrayLike, colour: str = "", name: str = "", size: int = 7) -> None:
        brush = QColor(self._named(name, colour, "dot"))
        self._add(pg.ScatterPlotItem(self._x(x), _floats(y), pen=None, brush=brush, size=px(size), antialias=True))

    def bars(self, x: ArrayLike, heights: ArrayLike, colour: str = "", name: str = "", width: float = 0.7) -> None:
        if np.size(x):
            brush = QColor(self._named(name, colour, "box"))
            self._add(
                pg.BarGraphItem(x=self._x(x), height=_floats(heights), width=width, brush=brush, pen=pg.mkPen(None))
            )

    def band(self, x: ArrayLike, low: ArrayLike, high: ArrayLike, colour: str = "", name: str = "") -> None:
        edges = (pg.PlotCurveItem(self._x(x), _floats(y)) for y in (low, high))
        self._add(pg.FillBetweenItem(*edges, brush=faded(self._named(name, colour, "band"), 0.18)))

    def whiskers(self, x: ArrayLike, y: ArrayLike, errors: ArrayLike, colour: str = "") -> None:
        pen = _pen(colour or colours().muted, 1, dashed=False)
        self._add(pg.ErrorBarItem(x=self._x(x), y=_floats(y), height=2 * _floats(errors), pen=pen))

    def level(self, y: float, colour: str = "", name: str = "") -> None:
        """A dashed line across the plot."""
        self._add(pg.InfiniteLine(y, 0, _pen(self._named(name, colour or colours().text, "dashes"), 1, dashed=True)))

    def upright(self, x: float, colour: str = "", name: str = "") -> None:
        pen = _pen(self._named(name, colour or colours().text, "dashes"), 1, dashed=True)
        self._add(pg.InfiniteLine(float(self._x(x)), 90, pen))

    def name_ticks(self, names: Sequence[str], first: int = 0) -> None:
        """Name the whole numbers of the x axis from `first` on; as many names show as there is room for."""
        self.x_axis.set_names(dict(enumerate(names, first)))
        self.set_x_range(first - 0.6, first + len(names) - 0.4)

    def set_x_range(self, low: float, high: float) -> None:
        self.view.plotItem.setXRange(*self._x([low, high]), padding=0)

    def set_y_range(self, low: float, high: float) -> None:
        self.view.plotItem.setYRange(low, high, padding=0.02)

    def as_text(self) -> str:
        return ""  # A title without its picture would only puzzle a reader.

    def _add(self, item: Any) -> None:
        self.view.plotItem.addItem(item)

    def _x(self, x: ArrayLike) -> NDArray[np.float64]:
        return np.log10(_floats(x)) if self.log_x else _floats(x)

    def _named(self, name: str, colour: str, shape: str) -> str:
        colour = colour or colours().series[0]
        if name:
            self.legend.set([*self.legend.entries, (name, colour, shape)])
        return colour


def _floats(values: ArrayLike) -> NDArray[np.float64]:
    return np.asarray(values, dtype=np.float64)


def _pen(colour: str, width: float, dashed: bool) -> QPen:
    pen = QPen(QColor(colour), width, Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine)
    pen.setCosmetic(True)
    return pen


class _View(pg.PlotWidget):  # type: ignore[misc]
    def __init__(self, x_axis: "_Axis", y_axis: "_Axis", height: int) -> None:
        super().__init__(background=colours().surface, axisItems={"bottom": x_axis, "left": y_axis}, enableMenu=False)
        self.setMinimumHeight(height)
        self.setMaximumHeight(2 * height)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setInteractive(False)
        self.plotItem.setMouseEnabled(False, False)
        self.plotItem.hideButtons()
        self.plotItem.layout.setContentsMargins(0, px(8), px(16), 0)
        y_axis.setGrid(255)
        y_axis.setZValue(-1000)

    def sizeHint(self) -> QSize:
        return QSize(0, self.minimumHeight())

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # The wheel scrolls the answer.


class _Axis(pg.AxisItem):  # type: ignore[misc]
    """One level of round ticks, spaced by the room that their labels need."""

    def __init__(self, side: str, write: Format, log: bool) -> None:
        super().__init__(side, pen=colours().border, textPen=colours().muted, maxTickLength=0)
        self.write, self.log = write, log
        self.names: dict[int, str] = {}
        self.metrics = QFontMetrics(font(SMALL))
        self.setStyle(tickFont=font(SMALL), tickTextOffset=px(5), tickAlpha=1.0, hideOverlappingLabels=False)
        self.setStyle(textFillLimits=[(0, 2.0)])
        if side == "bottom":
            self.setHeight(self.metrics.height() + px(8))

    def set_names(self, names: dict[int, str]) -> None:
        self.names, self.picture = names, None
        self.update()

    def boundingRect(self) -> QRectF:
        """Room for the labels at both ends, which pyqtgraph would leave out."""
        box: QRectF = super().boundingRect()
        return box.adjusted(0, -px(8), 0, px(8))

    def setRange(self, low: float, high: float) -> None:
        super().setRange(low, high)
        if self.orientation == "left" and hasattr(self, "metrics"):
            # Sized now: pyqtgraph would only find out while painting, one frame late.
            labels = self.tickStrings(self._ticks(low, high, 10), 1, 1)
            self.setWidth(max(map(self.metrics.horizontalAdvance, labels), default=0) + px(12))

    def tickValues(self, low: float, high: float, size: float) -> list[tuple[float, list[float]]]:
        if self.orientation == "left":
            return [(1, self._ticks(low, high, min(8, size / px(26))))]
        labels = list(self.names.values()) or self.tickStrings(self._ticks(low, high, 10), 1, 1)
        room = max(map(self.metrics.horizontalAdvance, labels), default=0) + px(10 if self.names else 30)
        return [(1, self._ticks(low, high, size / room))]

    def tickStrings(self, values: Sequence[float], scale: float, spacing: float) -> list[str]:
        if self.names:
            return [self.names.get(round(value), "") for value in values]
        return [self.write(10**value if self.log else value) for value in values]

    def _ticks(self, low: float, high: float, most: float) -> list[float]:
        least_step = (high - low) / max(most, 1)
        if not 0 < least_step < math.inf:
            return []
        power = 10.0 ** math.floor(math.log10(least_step))
        step = next(power * times for times in (1, 2, 5, 10) if power * times >= least_step)
        if self.names or self.log:
            step = max(step, 1)
        return [place * step for place in range(math.ceil(low / step), math.floor(high / step) + 1)]


class _Legend(QWidget):
    """Names, each after a sample of its mark, on as many lines as they need."""

    def __init__(self) -> None:
        super().__init__()
        self.setFont(font(SMALL))
        self.set([])

    def set(self, entries: list[tuple[str, str, str]]) -> None:
        self.entries = entries
        self.setAccessibleName(", ".join(name for name, _, _ in entries))
        self.setFixedHeight(round(max((place.bottom() for place in self._places()), default=0)))
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.set(self.entries)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for (name, colour, shape), place in zip(self.entries, self._places(), strict=True):
                middle = QPointF(place.left() + px(8), place.center().y())
                if shape in ("line", "dashes"):
                    painter.setPen(_pen(colour, 1.5 if shape == "dashes" else 2, shape == "dashes"))
                    painter.drawLine(middle - QPointF(px(8), 0), middle + QPointF(px(8), 0))
                else:
                    painter.setPen(Qt.PenStyle.NoPen)
                    painter.setBrush(faded(colour, 0.25 if shape == "band" else 1))
                    side, corner = px(10), px(5 if shape == "dot" else 2)
                    painter.drawRoundedRect(
                        QRectF(middle.x() - side / 2, middle.y() - side / 2, side, side), corner, corner
                    )
                painter.setPen(QColor(colours().muted))
                painter.drawText(place.adjusted(px(21), 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, name)

    def _places(self) -> list[QRectF]:
        places, x, y, height = [], 0, 0, self.fontMetrics().height() + px(4)
        for name, _, _ in self.entries:
            width = self.fontMetrics().horizontalAdvance(name) + px(34)
            if x and x + width > self.width():
                x, y = 0, y + height
            places.append(QRectF(x, y, width, height))
            x += width
        return places
