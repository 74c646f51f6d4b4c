"""The table of a slip's legs."""

from collections.abc import Callable, Iterable
from functools import partial

from calc import Question
from calc.betting.parlay.slip import MOST_LEGS, Result
from calc.betting.parlay.systems import Sizes
from calc.numbers import read_whole
from calc.question import Values
from calc.refusal import if_readable
from desktop.panels.betting.odds_wording import meant_odds, short_reading
from desktop.text.wording import tr
from desktop.widgets.tables.columns import Column, Kind
from desktop.widgets.tables.entry_table import EntryTable

ONE_FOR_ALL = ("margin", "each_way")
"""The columns in which a value in the first row alone stands for every leg."""


def result_names() -> dict[str, str]:
    return {
        "": tr("Not settled"),
        Result.WON: tr("Won"),
        Result.LOST: tr("Lost"),
        Result.PLACED: tr("Placed"),
        Result.VOID: tr("Void or NR"),
        Result.HALF_WON: tr("Half won"),
        Result.HALF_LOST: tr("Half lost"),
    }


def counts_in(texts: Iterable[str]) -> Sizes:
    """The counts of legs among some texts. The topic refuses the rest."""
    counts = (if_readable(read_whole, text, 1, MOST_LEGS) for text in texts)
    return tuple(sorted(set(filter(None, counts))))


class LegTable(EntryTable):
    """Its rows are the legs, also while they have margins but no odds. The extras are hidden at first."""

    def __init__(self) -> None:
        extra = partial(Column, shown=False)
        columns = (
            Column("name", tr("Bet on"), Kind.TEXT, stretch=3),
            # On two lines from the start, so that nothing below moves when further headings have to wrap.
            Column("o", tr("Odds on\nthe slip"), reading=short_reading, required=True, rewrite=meant_odds),
            extra("result", tr("Result"), Kind.CHOICE, options=result_names()),
            extra("each_way", tr("Place terms"), placeholder=partial(self._hint, "each_way", tr("such as 1/5"))),
            extra("rule4", tr("Rule 4, %"), placeholder="0"),
            extra("dead_heat", tr("Tied in a dead heat")),
            extra("now", tr("Odds now"), placeholder=tr("same"), rewrite=meant_odds, applies=self._open("now")),
            extra("against", tr("Other outcomes’ odds"), stretch=3, rewrite=_each_meant, applies=self._open("against")),
            extra("p", tr("Or your chance, %"), stretch=3, applies=self._open("p")),
            extra("margin", tr("Margin, %"), placeholder=partial(self._hint, "margin", "")),
        )
        super().__init__(
            tr("Legs"), columns, tr("Add leg"), least=1, most=MOST_LEGS, rows_in_view=MOST_LEGS, numbered=True
        )
        self.names += ("legs", "to_place")

    def values(self) -> Values:
        values = dict(super().values())
        values |= {name: self.cells[name][:1] for name in ONE_FOR_ALL if self._one_for_all(name)}
        only_margins = values["margin"] and not any(self.cells["o"])
        to_place = "yes" if self.model.columns["each_way"].shown else ""
        return values | {"legs": str(self.rows) if only_margins else "", "to_place": to_place}

    def display(self, question: Question) -> None:
        if not question.text("o") and (legs := counts_in([question.text("legs")])):
            question = question.changed({"o": [""] * legs[0]})
        super().display(question)

    def remove_row(self, row: int) -> None:
        for name in ONE_FOR_ALL:
            if row == 0 and self.rows > 1 and self._follows_first(name):
                first, *others = self.cells[name]
                self.cells[name][1:] = [text or first for text in others] if others[0] else [first, *others[1:]]
        super().remove_row(row)

    def _one_for_all(self, name: str) -> bool:
        first, *others = self.cells[name]
        return bool(first) and not any(others)

    def _follows_first(self, name: str) -> bool:
        return bool(self.cells[name][0]) if name == "each_way" else self._one_for_all(name)

    def _hint(self, name: str, example: str, row: int) -> str:
        return tr("as leg 1") if row and self._follows_first(name) else example

    def _open(self, name: str) -> Callable[[int], bool]:
        """A settled leg has no chance to give, but what was typed for it stays in view."""
        return lambda row: not self.model.text(row, "result") or bool(self.model.text(row, name))


def _each_meant(text: str) -> str:
    return " ".join(map(meant_odds, text.split(" ")))
