"""The market that a bet is judged by: one bookmaker's prices, with the bet's outcome first."""

from calc import Question, Refusal
from calc.betting.prices import Prices
from calc.message import Message
from calc.question import Values
from calc.refusal import Code
from desktop.panels.betting.odds_table import OddsTable
from desktop.panels.betting.odds_wording import meant_odds, short_reading
from desktop.text.names import shortened
from desktop.text.wording import tr
from desktop.widgets.fields import ComboBox
from desktop.widgets.tables.columns import Column, Kind


class ReferenceTable(OddsTable):
    """`backed` lists the outcomes, and brings the chosen one to the top. After a paste it waits for a choice."""

    def __init__(self) -> None:
        columns = (
            Column("name", tr("Outcome"), Kind.TEXT, lambda row: tr("Another outcome") if row else tr("Your bet")),
            Column("market", tr("Odds"), reading=short_reading, rewrite=meant_odds),
        )
        super().__init__(tr("Another bookmaker’s odds"), columns, rows_in_view=4)
        self.backed = ComboBox({}, tr("Your bet is on"))
        self.backed.setPlaceholderText(tr("Choose…"))
        self.names += ("ask_side",)
        self.backed.activated.connect(self._bring_to_top)

    def display(self, question: Question) -> None:
        super().display(question)
        self.backed.clear()
        for name, odds in zip(self.cells["name"], self.cells["market"], strict=True):
            self.backed.addItem(shortened(name) or odds)
        self.backed.setCurrentIndex(-1 if question.text("ask_side") else 0)

    def fields_after(self, prices: Prices, column: str) -> Values:
        if len(prices.texts) > 1:
            raise Refusal(Code.LIMIT, Message("Take one bookmaker’s odds here, or compare several under Margin."))
        names = prices.names if any(prices.names) else ()
        return {"market": prices.texts[0], "name": names, "bookmaker": prices.bookmakers[0], "ask_side": "yes"}

    def _bring_to_top(self, row: int) -> None:
        rows = {name: [texts[row], *texts[:row], *texts[row + 1 :]] for name, texts in self.cells.items()}
        self.replaced.emit({"ask_side": "", **{name: texts if any(texts) else () for name, texts in rows.items()}})
