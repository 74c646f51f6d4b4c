"""A table of odds, which takes a pasted market whole."""

import re
from collections.abc import Sequence
from dataclasses import replace

from calc.betting.odds import MOST_OUTCOMES
from calc.betting.prices import Prices, holds_prices, read_prices
from calc.message import Joined
from calc.question import Values
from desktop.panels.betting.odds_wording import meant_odds
from desktop.text.wording import tr
from desktop.widgets.tables.columns import TITLE_ROW, Column, Repeated
from desktop.widgets.tables.entry_table import EntryTable

MOST_NAMED = 12


def left_out_note(pieces: Sequence[str]) -> str:
    return tr("Left out of the paste: {pieces:quoted}", pieces=Joined(pieces, most=MOST_NAMED)) if pieces else ""


class OddsTable(EntryTable):
    """A subclass gives `fields_after`."""

    def __init__(self, label: str, columns: Sequence[Column | Repeated], rows_in_view: int) -> None:
        super().__init__(label, columns, tr("Add outcome"), most=MOST_OUTCOMES, rows_in_view=rows_in_view)
        self.take_paste = self._take_prices
        self.remarks: list[str] = []
        """What `fields_after` has to say of the paste."""

    def fields_after(self, prices: Prices, column: str) -> Values:
        """What to change in the question for prices pasted in a column. It may refuse them."""
        raise NotImplementedError

    def _take_prices(self, text: str, row: int, column: str) -> bool:
        if column == "p" or not holds_prices(text, among_names=column == "name" or row == TITLE_ROW):
            return False
        self.remarks = []
        winners = self.question.text("winners").strip()
        prices = read_prices(text, max(1, int(winners)) if re.fullmatch("[0-9]{1,3}", winners) else 1)
        prices = replace(prices, texts=tuple(tuple(map(meant_odds, book)) for book in prices.texts))
        self.replaced.emit(self.fields_after(prices, column))
        self.tell(*self.remarks, left_out_note(prices.ignored))
        return True
