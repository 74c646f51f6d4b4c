"""How the chosen book's odds did against the results."""

import math

from calc.betting.history.comparison import ranks
from calc.betting.history.scoring import BASELINE, LUCK_ERRORS, Band, Mean
from calc.betting.history.summary import History
from calc.betting.margin import METHODS
from calc.style import rounded
from desktop.panels.betting.history.view import (
    FoldedTable,
    HistoryView,
    book_title,
    fixed,
    per_100,
    percent,
    without_noise,
)
from desktop.text.names import NO_FIGURE
from desktop.text.wording import say, style, tr
from desktop.theme import colours
from desktop.widgets.basics import Label, set_shown
from desktop.widgets.charts.chart import Chart, as_percent
from desktop.widgets.figures import Headline
from desktop.widgets.tables.result_table import Cell, ResultTable

PLACES = 5


class MethodsView(HistoryView):
    def __init__(self) -> None:
        super().__init__(tr("Methods for fair odds, compared"))
        gap = [tr("Gap to\nproportional"), tr("Standard\nerror")]
        headers = [tr("Method"), tr("Rank"), tr("Ranked prob.\nscore"), *gap, tr("Rank"), tr("Log loss"), *gap]
        self.headline = Headline()
        self.table = ResultTable(tr("Methods"), headers)
        self.reading = Label(role="muted")
        self.lay_out(self.headline, self.table, self.reading)

    def present(self, history: History) -> None:
        book = history.chosen_book
        by_rps = ranks({method: score.rps for method, score in book.scores.items()})
        by_loss = ranks({method: score.log_loss for method, score in book.scores.items()})
        order = [*by_rps, *(method for method in METHODS if method not in by_rps)]
        winner = say(METHODS[book.winner].title) if book.winner else tr("No clear winner")
        caption = tr("Best way to fair chances, for {book}", book=book_title(history, history.book))
        if book.scored:
            self.headline.set(caption, winner, say(book.verdict))
        else:
            self.headline.set(caption, tr("Not known"), _why_unscored(history))
        rows = []
        for method in order:
            score, tone = book.scores[method], "" if method in by_rps else "muted"
            rps = _score_cells(method, by_rps, score.rps, score.rps_difference)
            loss = _score_cells(method, by_loss, score.log_loss, score.log_loss_difference)
            rows.append([Cell(text, tone, method == book.winner) for text in (say(METHODS[method].title), *rps, *loss)])
        self.table.set(rows)
        failures = [
            tr(
                "{method} has no score: it gives an impossible chance in {failed} of the matches.",
                method=METHODS[method].title,
                failed=score.failed,
            )
            for method, score in book.scores.items()
            if score.failed
        ]
        meaning = tr("Both scores measure how far the fair chances were from what happened, so lower is better.")
        self.reading.set("\n".join([meaning, *failures]))
        for part in (self.table, self.reading):
            set_shown(part, bool(book.scored))


class _ChartedView(HistoryView):
    """A headline, a chart and its table, or without results only the reason."""

    def __init__(self, title: str, chart: Chart, table: ResultTable) -> None:
        super().__init__(title)
        self.headline, self.chart, self.table = Headline(), chart, table
        self.figures = FoldedTable(table)
        self.lay_out(self.headline, chart, self.figures)

    def lead(self, history: History, caption: str, figure: str, sentence: str) -> None:
        scored = bool(history.chosen_book.scored)
        self.headline.set(caption, *((figure, sentence) if scored else (tr("Not known"), _why_unscored(history))))
        self.chart.clear()
        for part in (self.chart, self.figures):
            set_shown(part, scored)


class CalibrationView(_ChartedView):
    def __init__(self) -> None:
        chart = Chart(tr("How often it happened"), tr("Fair chance"), x_format=as_percent, height=200, copied=False)
        headers = [tr("Method"), tr("Outcomes"), tr("Mean fair chance"), tr("Happened"), tr("Standard error")]
        super().__init__(
            tr("How well the odds came true"), chart, ResultTable(tr("Calibration"), headers, most_rows=20)
        )

    def present(self, history: History) -> None:
        calibration = history.chosen_book.calibration
        bins = calibration.get(BASELINE, ())
        self.lead(
            history,
            tr("Groups of outcomes that happened as often as {book} said", book=book_title(history, history.book)),
            tr("{some} of {groups}", some=sum(each.within_luck for each in bins), groups=len(bins)),
            tr(
                "Outcomes are grouped by their fair chance. A group agrees with the odds if its error bar crosses the "
                "dashed line. Luck alone makes about one group in twenty miss."
            ),
        )
        forecast, observed = [each.forecast for each in bins], [each.observed for each in bins]
        self.chart.line([0, 1], [0, 1], colours().muted, tr("As forecast"), dashed=True, width=1)
        self.chart.whiskers(forecast, observed, [LUCK_ERRORS * each.error for each in bins], colours().series[0])
        self.chart.points(forecast, observed, colours().series[0], tr("Happened"), size=9)
        self.chart.set_x_range(0, 1)
        self.chart.set_y_range(0, 1)
        self.table.set(
            [
                [say(METHODS[method].title), style().number(each.count)]
                + [percent(share, 1) for share in (each.forecast, each.observed, each.error)]
                for method, bins in calibration.items()
                for each in bins
            ]
        )


class LongShotsView(_ChartedView):
    def __init__(self) -> None:
        chart = Chart(
            tr("Profit per 100 staked, by odds"),
            tr("Decimal odds"),
            y_format=lambda profit: style().number(without_noise(profit), 2),
            height=230,
            copied=False,
        )
        headers = [tr("Decimal odds"), tr("Bets"), tr("Bets won"), tr("Profit per 100 staked"), tr("Standard error")]
        super().__init__(tr("Favourites and long shots"), chart, ResultTable(tr("Level stakes by odds"), headers))

    def present(self, history: History) -> None:
        profit, bands = history.chosen_book.profit or Mean(0, None), history.chosen_book.bands
        luck = tr(
            "Luck alone could move this by {spread} either way, and each bar as far as its error bar shows.",
            spread=per_100(LUCK_ERRORS * (profit.error or 0)),
        )
        if not all(band.profit.error for band in bands):
            luck += " " + tr("A bar without one has too few wins or losses to tell.")
        sentence = luck if profit.error else tr("These matches are too few to say how much of this is luck.")
        title = book_title(history, history.book)
        caption = tr("Profit per 100 staked, from the same stake on every outcome at {book}", book=title)
        self.lead(history, caption, _profit(profit), sentence)
        self.table.set([_band_row(band) for band in bands])
        if bands:
            places, profits = range(len(bands)), [100 * band.profit.value for band in bands]
            self.chart.bars(places, profits, width=0.55)
            spreads = [100 * LUCK_ERRORS * (band.profit.error or 0) for band in bands]
            self.chart.whiskers(places, profits, spreads, colours().text, least=-100, most=math.inf)
            self.chart.level(0)
            self.chart.name_ticks([_short_name(band) for band in bands])


def _why_unscored(history: History) -> str:
    if any(doubt.about == "results" for doubt in history.doubts):
        return tr("Nothing is scored until the question above is settled.")
    return tr("No match of {book} has a result.", book=book_title(history, history.book))


def _profit(mean: Mean) -> str:
    return style().gain(without_noise(mean.value * 100))


def _score_cells(method: str, ranked: dict[str, int], score: float | None, gap: Mean | None) -> list[str]:
    cells = [fixed(ranked.get(method), 0), fixed(score, PLACES)]
    if gap is None or method == BASELINE:
        return [*cells, NO_FIGURE, NO_FIGURE]
    sign = "+" if rounded(without_noise(gap.value), PLACES) > 0 else ""
    return [*cells, sign + fixed(gap.value, PLACES), fixed(gap.error, PLACES)]


def _band_row(band: Band) -> list[str]:
    name = tr("{low} to under {high}", low=band.low, high=band.high) if band.high else tr("{low} or more", low=band.low)
    counts = map(style().number, (band.bets, band.won))
    return [name, *counts, _profit(band.profit), per_100(band.profit.error)]


def _short_name(band: Band) -> str:
    return f"{style().number(band.low)}–{style().number(band.high)}" if band.high else f"{style().number(band.low)}+"
