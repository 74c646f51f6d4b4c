"""The table of each outcome's best odds, and of what is already placed on it."""

import csv
from collections.abc import Sequence
from contextlib import suppress
from itertools import zip_longest

from calc.betting.bookmakers import best_price
from calc.betting.outcome_names import is_named
from calc.betting.prices import Prices
from calc.question import Values
from desktop.panels.betting.commissions import commission_lost, commissions_for
from desktop.panels.betting.odds_table import OddsTable
from desktop.panels.betting.odds_wording import meant_odds, outcome_name, short_reading
from desktop.text.pasting import Ambiguous, block_of, is_number
from desktop.text.wording import tr
from desktop.widgets.tables.columns import Column, Kind


class BestOdds(OddsTable):
    def __init__(self) -> None:
        columns = (
            Column("name", tr("Outcome"), Kind.TEXT, lambda row: outcome_name("", row), stretch=5),
            Column("o", tr("Best odds"), reading=short_reading, required=True, stretch=6, rewrite=meant_odds),
            Column("bookmaker", tr("Bookmaker"), Kind.TEXT, stretch=5),
            Column("commission", tr("Commission, %"), placeholder="0", shared=True, stretch=5),
            Column("stake", tr("Already placed"), Kind.AMOUNT, stretch=4),
            Column("free", tr("Free\nbet"), Kind.FLAG),
        )
        super().__init__(tr("Best odds by outcome"), columns, rows_in_view=7)
        self.take_paste = self._take_market

    def fields_after(self, prices: Prices, column: str) -> Values:
        """Each outcome at its best price."""
        bests = [best_price(offers) for offers in zip(*prices.odds, strict=True)]
        sources = [best.bookmaker if best else 0 for best in bests]
        books = [prices.bookmakers[source] for source in sources]
        if len(prices.bookmakers) > 1:
            books = [book or tr("Book {number}", number=at + 1) for book, at in zip(books, sources, strict=True)]
        odds = [prices.texts[source][outcome] for outcome, source in enumerate(sources)]
        return self._new_market({"name": list(prices.names), "o": odds, "bookmaker": books})

    def commissions(self, rows: int) -> list[str]:
        """For a table of so many rows. One that every row has stays one for all."""
        cuts = self.cells["commission"]
        return list(filter(None, cuts[:1])) if len(set(cuts)) == 1 else [*cuts, *[""] * rows][:rows]

    def _new_market(self, pasted: dict[str, list[str]]) -> Values:
        """Of the old rows, only what is known to belong to the new ones stays."""
        count, old = len(pasted["o"]), self.cells["name"]
        rows = {name: pasted.get(name, [""] * count) for name in self.model.columns}
        if "stake" not in pasted and any(self.cells["stake"]):
            self._keep_placed(rows)
        if "commission" not in pasted:
            rows["commission"], all_kept = commissions_for(self.question, rows["bookmaker"])
            self.remarks += [] if all_kept else [commission_lost()]
        if not any(rows["name"]) and count == self.rows and not is_named(old):
            rows["name"] = old
        return {"complete": "", **{name: texts if any(texts) else () for name, texts in rows.items()}}

    def _keep_placed(self, rows: dict[str, list[str]]) -> None:
        """A placed bet stays, at the odds that it got, if the paste names the very same outcomes."""
        old, new = ([name.strip().casefold() for name in cells["name"]] for cells in (self.cells, rows))
        if not is_named(old) or sorted(old) != sorted(new) or len(set(old)) < len(old):
            self.remarks.append(tr("What was already placed is cleared. Type it again if it belongs to these odds."))
            return
        for row in filter(self.cells["stake"].__getitem__, range(self.rows)):
            for name in ("o", "bookmaker", "stake", "free"):
                rows[name][new.index(old[row])] = self.values()[name][row] if any(self.cells[name]) else ""
        self.remarks.append(tr("What is already placed keeps the odds that it got."))

    def _take_market(self, text: str, row: int, column: str) -> bool:
        if column not in ("name", "o"):
            return False
        if not (pasted := self._as_this_table(text)):
            return self._take_prices(text, row, column)
        self.remarks = []
        self.replaced.emit(self._new_market(pasted))
        self.tell(*self.remarks)
        return True

    def _as_this_table(self, text: str) -> dict[str, list[str]]:
        """Its columns, if it has this table's headings, or rows of an outcome, its odds and a bookmaker."""
        odds_titles = dict.fromkeys(map(odds_title, (True, False)), "o")
        with suppress(csv.Error, Ambiguous):
            block, columns = block_of(text), self.model.columns
            titles = {self.model.title(name): name for name in columns} | odds_titles
            if len(block) > 2 and set(block[0]) <= set(titles) and set(block[0]) & set(odds_titles):
                names, block = [titles[title] for title in block[0]], block[1:]
            elif len(block) > 1 and all(2 < len(row) <= len(columns) and _names_a_bookmaker(row) for row in block):
                names = list(columns)
            else:
                return {}
            texts = zip(names, zip_longest(*block, fillvalue=""), strict=False)
            return {name: columns[name].respelt(list(map(columns[name].stored, cells))) for name, cells in texts}
        return {}


def odds_title(hedging: bool) -> str:
    """A placed bet has the odds that it got, which need not be the best."""
    return tr("Odds") if hedging else tr("Best odds")


def _names_a_bookmaker(row: Sequence[str]) -> bool:
    return is_number(row[1]) and not is_number(row[2]) and any(map(str.isalpha, row[2]))
