"""Choosing the kind of bet: which sizes of line it has."""

from functools import partial

from PySide6.QtWidgets import QPushButton

from calc import Question
from calc.betting.parlay.slip import MOST_LEGS
from calc.betting.parlay.systems import Sizes, named_systems
from calc.question import Values
from desktop.panels.betting.parlay.legs import LegTable, counts_in
from desktop.text.wording import style, tr
from desktop.theme import px
from desktop.widgets.basics import SMALL, STRETCH, Label, button, column, grid_layout, restyle, row, section
from desktop.widgets.callout import Callout
from desktop.widgets.fields import ComboBox, Field

SIZES_IN_A_ROW = 10
LIST_WIDTH = 230


def size_name(size: int) -> str:
    names = {1: tr("Singles"), 2: tr("Doubles"), 3: tr("Trebles")}
    return names.get(size) or tr("{size}-folds", size=size)


class KindField(Field):
    """A list of the usual bets. Its last entry, for any other system, brings out a button for each size."""

    def __init__(self, legs: LegTable) -> None:
        super().__init__(tr("Kind of bet"), "size")
        self.legs = legs
        self.sizes: Sizes = ()
        self.bets: dict[Sizes, str] = {}
        self.list = ComboBox({}, self.label)
        self.list.setFixedWidth(px(LIST_WIDTH))
        self.list.activated.connect(self._pick)
        self.error = Callout(self.list)
        self._own_picked = False
        grid = grid_layout(3, 3)
        self.buttons: dict[int, QPushButton] = {}
        for size in range(1, MOST_LEGS + 1):
            toggle = self.buttons[size] = button(style().number(size), partial(self._toggle, size))
            toggle.setCheckable(True)
            toggle.setAccessibleName(size_name(size))
            toggle.setObjectName("size")
            toggle.setFixedWidth(px(32))
            grid.addWidget(toggle, *divmod(size - 1, SIZES_IN_A_ROW))
        hint = Label(tr("One line on every combination of this many legs:"), "muted", SMALL)
        self.own = section(hint, row(grid, STRETCH), gap=3)
        column(row(self.list, STRETCH), self.own, gap=6, on=self)

    @property
    def chosen(self) -> Sizes:
        return self.sizes or (self.legs.rows,)

    def values(self) -> Values:
        return {"size": [str(size) for size in self.sizes]}

    def display(self, question: Question) -> None:
        sizes = counts_in(question.texts("size"))
        self._own_picked &= sizes == self.sizes
        self.sizes = sizes
        self._show()

    def as_text(self) -> str:
        return self.labelled(self.bets.get(self.chosen) or ", ".join(map(size_name, self.chosen)))

    def _pick(self, place: int) -> None:
        self._own_picked = place == len(self.bets)
        self._choose(self.chosen if self._own_picked else list(self.bets)[place])

    def _toggle(self, size: int) -> None:
        self._own_picked = True
        self._choose(tuple(sorted(set(self.chosen) ^ {size})))

    def _choose(self, sizes: Sizes) -> None:
        # A plain parlay names no size, so that it stays one when legs come and go.
        self.sizes = () if sizes == (self.legs.rows,) else sizes
        self._show()
        self.edited.emit("")

    def _show(self) -> None:
        legs = self.legs.rows
        bets = {(legs,): tr("Parlay (acca): all must win") if legs > 1 else tr("Single"), **named_systems(legs)}
        bets |= {
            (size,): tr("{name}: {size} of {legs}", name=size_name(size), size=size, legs=legs)
            for size in range(1, min(legs, MOST_LEGS))
        }
        self.bets = bets
        self.list.set_options({str(sizes): title for sizes, title in bets.items()} | {"": tr("Another system…")})
        own = self._own_picked or self.chosen not in bets
        self.list.setCurrentIndex(len(bets) if own else list(bets).index(self.chosen))
        self.own.setVisible(own)
        for size, toggle in self.buttons.items() if own else ():
            toggle.setChecked(size in self.chosen)
            restyle(toggle, "role", "primary" if size in self.chosen else "")
            toggle.setVisible(size <= legs or size in self.chosen)
