"""Views of the equity answer itself: how a simulation converges, and the pots of an all-in."""

from calc.poker.equity import Equity
from desktop.panels.poker.equity.deal_fields import seat_name
from desktop.panels.poker.equity.standings import share_text
from desktop.panels.poker.equity.study import Study, StudyView, Subject
from desktop.state.inquiry import Inquiry
from desktop.text.wording import style, tr
from desktop.widgets.basics import column
from desktop.widgets.charts.convergence import ConvergenceChart
from desktop.widgets.tables.result_table import Cell, ResultTable, Row


class ConvergenceView(StudyView):
    """A second inquiry finds the exact value, where that is quick."""

    main_pot_only = True

    def __init__(self, study: Study) -> None:
        super().__init__(study)
        self.chart = ConvergenceChart(tr("The estimate as the deals add up"), tr("Deals"))
        self.exact = Inquiry(self)
        self.exact.changed.connect(self._take_exact)
        column(self.chart, on=self)

    @property
    def settled(self) -> bool:
        return not self.exact.busy

    def follow(self, subject: Subject) -> None:
        self.exact.ask(subject.about_deal("equity") if subject.asks_simulation else None)
        self._draw()

    def rest(self) -> None:
        if self.exact.busy:
            self.exact.ask(None)

    def _take_exact(self) -> None:
        found = self.exact.answer
        if isinstance(found, Equity) and found.seed is not None:
            self.exact.stop()  # There is no quick exact value, and a second simulation would be of no use.
        elif found:
            self._draw()

    def _draw(self) -> None:
        subject, found = self.study.subject, self.exact.answer
        if subject and subject.answer and subject.answer.seed is not None:
            exact = found.players[subject.player].equity if isinstance(found, Equity) and found.seed is None else None
            level = None if exact is None else float(exact)
            run = subject.question.changed({"player": ""})
            self.chart.show_run(run, subject.answer.seed, subject.answer.trace, level, subject.player)


class PotsView(StudyView):
    def __init__(self, study: Study) -> None:
        super().__init__(study)
        self.table = ResultTable(tr("Pots"), [tr("Pot"), tr("Player"), tr("Chips"), tr("Equity")], text_columns=2)
        column(self.table, on=self)

    def follow(self, subject: Subject) -> None:
        if (answer := subject.answer) is None:
            return
        sampled = answer.seed is not None
        rows: list[Row] = []
        for number, pot in enumerate(answer.side_pots or ()):
            title = tr("Side pot {number}", number=number) if number else tr("Main pot")
            for seat in pot.eligible:
                first = seat == pot.eligible[0]
                share = share_text(pot.equities[seat], answer.players[seat].error, sampled and not number)
                amount = Cell(style().number(pot.amount) if first else "", bold=True)
                rows.append([Cell(title if first else "", bold=True), seat_name(seat), amount, share])
        if answer.uncalled:
            amount = Cell(style().number(answer.uncalled.amount), bold=True)
            name = seat_name(answer.uncalled.player)
            rows.append([Cell(tr("Uncalled bet"), bold=True), name, amount, tr("Returned")])
        self.table.set(rows)
