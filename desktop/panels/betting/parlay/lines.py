"""What each line of a slip pays."""

from collections.abc import Sequence
from fractions import Fraction

from calc.betting.money import places_that_add_up
from calc.betting.parlay.settlement import Line, Parlay
from desktop.panels.betting.parlay.kind import size_name
from desktop.text.names import shortened
from desktop.text.wording import style, tr
from desktop.widgets.tables.result_table import Cell, ResultTable, Row

ROWS_IN_VIEW = 7


class LineTable(ResultTable):
    """Line by line, or by size where those are too many to take in: before any result, or past the topic's limit."""

    def __init__(self) -> None:
        super().__init__(tr("What each line pays"), [], most_rows=ROWS_IN_VIEW)

    def present(self, answer: Parlay) -> None:
        listed = answer.paid if answer.slip.started or len(answer.sizes) == 1 else None
        useful = answer.slip.bets > 1 if listed else len(answer.sizes) > 1
        self.setVisible(useful and not answer.doubt)
        if listed:
            self._show_lines(answer, listed)
        else:
            self._show_sizes(answer)

    def _show_lines(self, answer: Parlay, paid: Sequence[Line]) -> None:
        lines = sorted(paid, key=lambda line: not line.returns)
        places = places_that_add_up([part for line in lines for part in line.parts])
        parts = [tr("Win part"), tr("Place part")] if answer.slip.each_way else [tr("Return")]

        def row(place: int) -> Row:
            line = lines[place]
            legs = " + ".join(map(style().number, line.legs))
            if len(line.legs) == 1 and (named := answer.slip.legs[line.legs[0] - 1].name):
                legs = f"{legs}: {shortened(named)}"
            name = tr("{legs} (not settled)", legs=legs) if line.open and answer.slip.started else legs
            return name, *(Cell(style().fixed(part, places), "" if part else "muted") for part in line.parts)

        self.set_lazy(len(lines), row, [tr("Legs in the line"), *parts])

    def _show_sizes(self, answer: Parlay) -> None:
        sizes, returns = answer.sizes, [each.returns or Fraction(0) for each in answer.sizes]
        columns = {
            tr("Kind of line"): [size_name(each.size) for each in sizes],
            tr("Lines"): [style().number(each.count) for each in sizes],
        }
        if answer.cost:
            columns[tr("Staked")] = [style().money(each.cost or 0) for each in sizes]
        if answer.returns is not None:
            places = places_that_add_up(returns)
            title = tr("Return") if answer.slip.started else tr("Return if all win")
            columns[title] = [style().fixed(returned, places) for returned in returns]
        if answer.payout:
            columns[tr("Expected payout")] = [style().percent(each.payout or 0) for each in sizes]
        self.set(list(zip(*columns.values(), strict=True)), list(columns))
