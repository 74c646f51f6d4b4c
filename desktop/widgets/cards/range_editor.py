"""A range to paint: the grid, with its weight, single suits, best hands and named ranges."""

from functools import partial
from itertools import count
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QSlider, QWidget

from calc.cards.card import Cards
from calc.poker.game import HOLDEM, Game
from calc.poker.ranges.cells import CELL_SIZES, best_cells, best_cells_like, cell_combos, painted
from calc.poker.ranges.range import CLASSES, COMBOS, Range
from calc.poker.ranges.spelling import combo_cards, write_range
from desktop.state.desk import Desk
from desktop.text.wording import style, tr
from desktop.theme import colours, faded, px
from desktop.widgets.basics import SMALL, STRETCH, Label, button, column, grid_layout, row, section
from desktop.widgets.cards.card_face import card_name, paint_face
from desktop.widgets.cards.range_grid import FILL_OPACITY, RangeGrid, describe_cell, range_looks
from desktop.widgets.cards.range_menu import RangeMenu
from desktop.widgets.painting import paint_plate

TOOLS_WIDTH = 168
WEIGHT_STEPS = 20
SUIT_COLUMNS = 3

_strokes = count()


class RangeEditor(QWidget):
    edited = Signal(str, str)
    """The range's new text, and a name that the edits of one drag share."""

    def __init__(self, desk: Desk, kept: dict[str, Any]) -> None:
        super().__init__()
        self.kept = kept
        self.hands, self.game = Range.of_classes([]), HOLDEM
        self.seen: Cards = ()
        self.colour = colours().series[0]
        self._stroke, self._ink = "", 1.0

        self.grid = RangeGrid(tr("Range grid"))
        self.grid.pressed.connect(lambda cell: self._start_stroke(cell_combos(cell)))
        self.grid.dragged.connect(lambda cell: self._paint(cell_combos(cell)))
        self.grid.pointed.connect(self._show_suits)
        self.menu = RangeMenu(desk, self)
        self.menu.chosen.connect(lambda text: self.edited.emit(text, ""))
        self.menu_button = button(tr("Named ranges"), role="menu")
        self.menu_button.setMenu(self.menu)
        self.menu_button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.empty_button = button(tr("Clear grid"), lambda: self.edited.emit("", ""), "link")

        self.best = _Slider(tr("Best hands"), 0, len(CLASSES))
        self.best.slider.sliderPressed.connect(self._name_stroke)
        self.best.slider.valueChanged.connect(self._take_best)
        self.weight = _Slider(tr("Paint with weight"), 1, WEIGHT_STEPS)
        self.weight.setToolTip(tr("A hand with the weight 50 % is played this way half of the time."))
        self.weight.slider.valueChanged.connect(self._take_weight)
        self._take_weight(kept.get("weight", WEIGHT_STEPS))

        self.suits_title = Label(role="muted", scale=SMALL)
        self.suits_title.setToolTip(tr("Right-click a hand to see its suits without changing it."))
        self.suits = [_ComboButton() for _ in range(CELL_SIZES.max())]
        suits = grid_layout(2, 2)
        for place, combo in enumerate(self.suits):
            suits.addWidget(combo, *divmod(place, SUIT_COLUMNS))
            combo.clicked.connect(partial(self._toggle_combo, combo))

        tools = section(
            self.menu_button,
            self.best,
            self.weight,
            self.suits_title,
            suits,
            STRETCH,
            self.empty_button,
            gap=4,
            width=TOOLS_WIDTH,
        )
        row(self.grid, tools, gap=12, on=self)

    def set(self, hands: Range, game: Game, seen: Cards, colour: str, lit: Range | None) -> None:
        self.hands, self.game, self.seen, self.colour = hands, game, seen, colour
        describe = partial(describe_cell, hands=hands if lit is None else lit, seen=seen)
        self.grid.set(range_looks(hands, seen, colour, lit), describe, game)
        self.menu.set(lambda: self._text(hands), game)
        cells = best_cells_like(hands)
        are_best = game == HOLDEM and hands == best_cells(cells)
        self.best.show_value(cells, style().percent(hands.combos / len(COMBOS), 1) if are_best else "")
        self._show_suits()

    def allow_painting(self, allowed: bool) -> None:
        """A click must not wipe out text that only needs mending. Choosing a named range is meant to."""
        for tool in (self.grid, self.best, self.weight, self.empty_button, *self.suits):
            tool.setEnabled(allowed and (tool is not self.best or self.game == HOLDEM))

    @property
    def _weight(self) -> float:
        return self.weight.slider.value() / WEIGHT_STEPS

    def _text(self, hands: Range) -> str:
        return write_range(hands, self.game) if hands.combos else ""

    def _name_stroke(self) -> None:
        self._stroke = f"stroke {next(_strokes)}"

    def _start_stroke(self, combos: NDArray[np.intp]) -> None:
        """A stroke rubs out if it starts on hands that look as it would paint them."""
        live = np.intersect1d(combos, Range.full(self.game).without(self.seen).indices)
        self._ink = 0 if (self.hands.weights[live if len(live) else combos] == self._weight).all() else self._weight
        self._name_stroke()
        self._paint(combos)

    def _paint(self, combos: NDArray[np.intp]) -> None:
        hands = painted(self.hands, combos, self._ink and self._weight)
        if hands != self.hands:
            self.edited.emit(self._text(hands), self._stroke)

    def _toggle_combo(self, combo: "_ComboButton") -> None:
        self._start_stroke(np.array([combo.index]))

    def _take_weight(self, steps: int) -> None:
        self.kept["weight"] = steps
        self.weight.show_value(steps, style().percent(steps / WEIGHT_STEPS, 0))

    def _take_best(self, cells: int) -> None:
        self.edited.emit(self._text(best_cells(cells)), self._stroke if self.best.slider.isSliderDown() else "best")

    def _show_suits(self) -> None:
        combos = sorted(cell_combos(self.grid.cell).tolist(), key=lambda index: [c.suit for c in combo_cards(index)])
        self.suits_title.set(tr("Suits of {hand}", hand=CLASSES[self.grid.cell]))
        for place, combo in enumerate(self.suits):
            combo.setVisible(place < len(combos))
            if place < len(combos):
                blocked = any(card in self.seen for card in COMBOS[combos[place]])
                combo.set(combos[place], self.hands.weights[combos[place]], blocked, self.colour)


class _Slider(QWidget):
    """A slider under its title and value."""

    def __init__(self, title: str, least: int, most: int) -> None:
        super().__init__()
        self.slider = _SteadySlider(Qt.Orientation.Horizontal)
        self.slider.setRange(least, most)
        self.slider.setPageStep(5)
        self.slider.setAccessibleName(title)
        self.slider.setFixedHeight(px(18))
        self.value = Label(scale=SMALL, bold=True, wrap=False)
        words = row(Label(title, "muted", SMALL), self.value)
        words.setStretch(0, 1)
        column(words, self.slider, gap=2, on=self)

    def show_value(self, position: int, text: str) -> None:
        self.slider.blockSignals(True)
        self.slider.setValue(position)
        self.slider.blockSignals(False)
        self.value.set(text)


class _SteadySlider(QSlider):
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # Scrolling past must not replace a range.


class _ComboButton(QAbstractButton):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedSize(px(TOOLS_WIDTH - 4) // SUIT_COLUMNS, px(23))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.set(0, 0, False, "")

    def set(self, index: int, weight: float, blocked: bool, colour: str) -> None:
        self.index, self.weight, self.blocked, self.colour = index, weight, blocked, colour
        self.setAccessibleName(", ".join(map(card_name, combo_cards(index))))
        state = tr("Blocked by a card that is out") if blocked else tr("Weight {weight:percent0}", weight=weight)
        self.setAccessibleDescription(state)
        self.setToolTip(state)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, box = colours(), QRectF(self.rect())
        edge = self.colour if self.weight or self.underMouse() else theme.border
        with QPainter(self) as painter:
            painter.setOpacity(0.3 if self.blocked or not self.isEnabled() else 1)
            paint_plate(painter, box, theme.sunken, edge)
            if self.weight:
                painter.setClipRect(box.adjusted(0, (1 - self.weight) * box.height(), 0, 0))
                paint_plate(painter, box, faded(self.colour, FILL_OPACITY / 2))
                painter.setClipping(False)
            half = box.width() / 2 - px(2)
            for place, card in enumerate(combo_cards(self.index)):
                paint_face(painter, card, QRectF(px(2) + place * half, 0, half, box.height()))
            if self.hasFocus():
                painter.setOpacity(1)
                paint_plate(painter, box, edge=theme.text, width=2)
