"""What each book charged, on average and over time."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date
from functools import partial

import numpy as np
from PySide6.QtCore import QLocale

from calc.betting.history.books import Kind
from calc.betting.history.summary import History
from calc.betting.history.table import MISTYPED
from desktop.panels.base import Panel
from desktop.panels.betting.history.view import FoldedTable, HistoryView, book_title, per_100, percent
from desktop.text.names import NO_FIGURE
from desktop.text.wording import say, style, tr
from desktop.theme import colours
from desktop.widgets.basics import Label, set_shown
from desktop.widgets.charts.chart import Chart
from desktop.widgets.figures import Headline
from desktop.widgets.tables.result_table import Cell, ResultTable, Row

MOST_LINES = 5
MOST_PERIODS = 200


class MarginsView(HistoryView):
    def __init__(self, panel: Panel[History]) -> None:
        super().__init__(tr("Margin by bookmaker"))
        self.panel = panel
        headers = [tr("Bookmaker, cheapest first"), tr("In the file"), tr("Matches"), tr("Mean margin")]
        self.headline = Headline()
        self.table = ResultTable(tr("Bookmakers"), [*headers, tr("Cost per 100 staked")], 2, most_rows=9)
        self.table.row_chosen.connect(self._choose)
        self.caution = Label(role="muted")
        self.lay_out(self.headline, self.table, self.caution)
        self._names: list[str] = []

    def present(self, history: History) -> None:
        books = history.chosen_market.books
        self._names = list(books)
        rows = [_book_row(history, name) for name in books]
        bookmakers = sum(book.kind == Kind.BOOKMAKER for book in books.values())
        if bookmakers < len(books):
            self._names.insert(bookmakers, "")
            rows.insert(bookmakers, [Cell(text, "muted") for text in (tr("Not bookmakers:"), "", "", "", "")])
        self.table.set(rows)
        name, *rivals = history.chosen_market.compared
        title, cheapest = book_title(history, name), books[name]
        self.headline.set(
            tr("Lowest mean margin: {book}", book=title) if rivals else tr("Mean margin: {book}", book=title),
            percent(cheapest.margin),
            tr("At these odds, betting costs about {cost} for each 100 staked.", cost=per_100(cheapest.cost))
            if (cheapest.cost or 0) >= 0
            else tr("A margin below zero means prices from several places, or odds that are mistyped."),
        )
        self.caution.set(" ".join(_cautions(history, name)))

    def _choose(self, place: int) -> None:
        if self._names[place]:
            self.panel.edit({"book": self._names[place]})


class OverTimeView(HistoryView):
    def __init__(self) -> None:
        super().__init__(tr("Margin over time"))
        self.headline = Headline()
        self.chart = Chart(tr("Mean margin over time"), height=230, copied=False)
        self.table = ResultTable(tr("Mean margin over time"), [], most_rows=12)
        self.omitted = Label(role="muted")
        self.figures = FoldedTable(self.table)
        self.lay_out(self.headline, self.chart, self.omitted, self.figures)

    def present(self, history: History) -> None:
        books = history.chosen_market.books
        dated = [name for name, book in books.items() if book.periods]
        dated.sort(key=lambda name: (name != history.book, books[name].kind != Kind.BOOKMAKER, -books[name].matches))
        caption = tr("Mean margin over time: {book}", book=book_title(history, history.book))
        self.headline.set(caption, *_change(history))
        names = dated[:MOST_LINES]
        more = tr("The chosen bookmaker and those with the most matches are shown. Export saves all.")
        self.omitted.set(more if len(dated) > MOST_LINES else "")
        for part in (self.chart, self.figures):
            set_shown(part, bool(dated))
        header, *rows = _periods_table(history, names, partial(_period_name, length=history.period_months))
        self.table.set(rows[-MOST_PERIODS:], header)
        if dated:
            self._draw(history, names)

    def exported(self, history: History) -> Iterable[Sequence[str]]:
        return _periods_table(history, list(history.chosen_market.books), date.isoformat, blank="")

    def _draw(self, history: History, names: list[str]) -> None:
        length = history.period_months
        starts = [period.start for name in names for period in history.chosen_market.books[name].periods]
        first, last = _place(min(starts), length), _place(max(starts), length)
        self.chart.clear()
        for name, colour in zip(names, colours().series, strict=False):
            margins = np.full(last - first + 1, np.nan)
            for period in history.chosen_market.books[name].periods:
                margins[_place(period.start, length) - first] = period.margin
            places, chosen = np.arange(len(margins)), name == history.book
            self.chart.line(places, margins, colour, book_title(history, name), width=3 if chosen else 1.5)
            known = ~np.isnan(margins)
            self.chart.points(places[known], margins[known], colour, size=6 if chosen else 4)
        months = (divmod(place * length, 12) for place in range(first, last + 1))
        self.chart.name_ticks([_period_name(date(year, month + 1, 1), length) for year, month in months])


def _change(history: History) -> tuple[str, str]:
    """The chosen book's first and last margin, and a sentence on them."""
    periods = history.chosen_book.periods
    if not periods and any(doubt.about == "dates" for doubt in history.doubts):
        return tr("Not known"), tr("The dates are not used until the question above is answered.")
    if not periods:
        return tr("Not known"), tr("These matches have no dates.")
    first, last = (_period_name(period.start, history.period_months) for period in (periods[0], periods[-1]))
    if len(periods) == 1:
        return percent(periods[0].margin), tr("All the matches are from {period}.", period=first)
    sentence = tr("The first figure is for {first}, and the second for {last}.", first=first, last=last)
    return f"{percent(periods[0].margin)} → {percent(periods[-1].margin)}", sentence


def _cautions(history: History, cheapest: str) -> Iterator[str]:
    books = history.chosen_market.books
    if history.doubts:  # The question above the answer has taken the place of the remarks.
        yield from (say(note) for note in history.notes if note.template == MISTYPED)
    priced = [book for book in books.values() if book.matches]
    if (first := next(iter(books))) != cheapest:
        yield tr("{book} is cheaper, but has too few of the matches to be compared.", book=book_title(history, first))
    elif len({book.matches for book in priced}) > 1:
        yield tr("The bookmakers cover different matches, so close margins may not be comparable.")
    if len({book.closing for book in priced}) > 1:
        yield tr("Closing odds are the last before the start, and often have less margin than earlier ones.")
    if any(book.kind == Kind.BEST for book in priced):
        yield tr("Best prices are picked from many bookmakers, so their margin can be below zero.")


def _book_row(history: History, name: str) -> Row:
    book = history.chosen_market.books[name]
    cells = book_title(history, name), name, style().number(book.matches), percent(book.margin), per_100(book.cost)
    return [Cell(text, bold=name == history.book) for text in cells]


def _periods_table(
    history: History, names: list[str], write: Callable[[date], str], blank: str = NO_FIGURE
) -> list[list[str]]:
    margins = [{period.start: period.margin for period in history.chosen_market.books[name].periods} for name in names]
    return [[tr("Period"), *(book_title(history, name) for name in names)]] + [
        [write(start), *(percent(book[start]) if start in book else blank for book in margins)]
        for start in sorted(set().union(*margins))
    ]


def _place(start: date, length: int) -> int:
    return (start.year * 12 + start.month - 1) // length


def _period_name(start: date, length: int) -> str:
    month = QLocale().standaloneMonthName(start.month, QLocale.FormatType.ShortFormat)
    if length == 3:
        return tr("Quarter {quarter}, {year}", quarter=start.month // 3 + 1, year=str(start.year))
    return str(start.year) if length == 12 else f"{month} {start.year}"
