"""Flops in a table that sorts by its headings."""

from collections.abc import Callable, Sequence
from typing import Any

from calc.poker.study.flops import Flop
from calc.poker.study.texture import Pairing, Suits
from calc.style import rounded
from desktop.panels.poker.card_cells import CardCells
from desktop.text.wording import style, tr
from desktop.widgets.basics import offer_on_right_click
from desktop.widgets.tables.result_table import Cell, ResultTable, Row

ROWS_IN_VIEW = 8
EQUITY = 3

ORDERS: tuple[Callable[[Flop], Any], ...] = (
    lambda flop: [card.rank for card in flop.cards],
    lambda flop: (flop.texture.suits, flop.texture.pairing, flop.texture.connected),
    lambda flop: flop.weight,
    lambda flop: flop.equity,
)


def suits_titles() -> dict[str, str]:
    return {Suits.RAINBOW: tr("Rainbow"), Suits.TWO_TONE: tr("Two-tone"), Suits.MONOTONE: tr("Monotone")}


def pairing_titles() -> dict[str, str]:
    return {Pairing.UNPAIRED: tr("Unpaired"), Pairing.PAIRED: tr("Paired"), Pairing.TRIPS: tr("Trips")}


class FlopTable(ResultTable):
    """`kept` remembers the column that it is sorted by, and whether downwards."""

    def __init__(self, kept: dict[str, Any]) -> None:
        super().__init__(tr("Equity on each flop"), [], text_columns=2, most_rows=ROWS_IN_VIEW)
        self.kept, self.mean = kept, 0.0
        kept.setdefault("flop order", (EQUITY, True))
        self.flops: list[Flop] = []
        self._given: Sequence[Flop] = ()
        self.setItemDelegateForColumn(0, CardCells(self))
        self.horizontalHeader().setSectionsClickable(True)
        self.horizontalHeader().sectionClicked.connect(self.sort_by)
        self.clicked.connect(self.choose)
        self.setToolTip(tr("Click a flop to deal it, or a heading to sort by it."))
        for place, title in enumerate(self._titles()[: len(ORDERS)]):  # The keyboard's way to the headings.
            offer_on_right_click(self, tr("Sort by: {column}", column=title), lambda *_, by=place: self.sort_by(by))

    def present(self, flops: Sequence[Flop], mean: float) -> None:
        self._given, self.mean = flops, mean
        by, downwards = self.kept["flop order"]
        self.flops = sorted(flops, key=ORDERS[by], reverse=downwards)
        titles = self._titles()
        titles[by] += " ↓" if downwards else " ↑"
        self.selectionModel().clear()
        self.scrollToTop()
        self.set_lazy(len(self.flops), self._cells, titles)

    def sort_by(self, place: int) -> None:
        place, (by, downwards) = min(place, EQUITY), self.kept["flop order"]
        self.kept["flop order"] = place, place != by or not downwards
        self.present(self._given, self.mean)

    def _titles(self) -> list[str]:
        return [tr("Flop"), tr("Texture"), tr("Chance"), tr("Equity"), tr("Change")]

    def _cells(self, line: int) -> Row:
        flop = self.flops[line]
        texture, equity = flop.texture, flop.equity or 0
        words = [suits_titles()[texture.suits]]
        words += [pairing_titles()[texture.pairing]] if texture.pairing is not Pairing.UNPAIRED else []
        words += [tr("Connected")] if texture.connected else []
        return (
            style().cards(flop.cards),
            Cell(" · ".join(words), "muted"),
            style().percent(flop.weight, 3),
            Cell(style().percent(equity), bold=True),
            style().gain(100 * (rounded(equity, 4) - rounded(self.mean, 4))),  # True of the figures as shown.
        )
