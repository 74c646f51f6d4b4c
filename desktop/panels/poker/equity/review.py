"""Views that follow a hand to its end: the types reached, the streets, and the showdown."""

from PySide6.QtWidgets import QGridLayout

from calc.poker.equity_working import player_name
from calc.poker.game import FLOP
from calc.poker.study.hand_types import HandTypes
from calc.poker.study.showdown import Showdown, Shown
from calc.poker.study.streets import Streets
from calc.style import Real
from desktop.panels.poker.equity.deal_fields import seat_name
from desktop.panels.poker.equity.standings import TINY, share_text
from desktop.panels.poker.equity.study import AskingView, Study
from desktop.text.wording import say, style, tr
from desktop.theme import colours, px
from desktop.widgets.basics import SMALL, Label, column, grid_layout, section, set_shown
from desktop.widgets.cards.card_entry import CardRow
from desktop.widgets.charts.chart import Chart
from desktop.widgets.tables.bar_table import BarRow, BarTable
from desktop.widgets.tables.result_table import ResultTable


class TypesView(AskingView[HandTypes]):
    def __init__(self, study: Study) -> None:
        super().__init__(study)
        self.caption = Label()
        self.table = BarTable(gap=3)
        self.note = Label(role="muted", scale=SMALL)
        self.detail.add(column(self.caption, self.table, self.note, gap=4))

    def present(self, answer: HandTypes) -> None:
        subject, sampled = self.subject, answer.trials is not None
        rows = [
            BarRow(
                say(each.type.title),
                float(each.exactly),
                (
                    _chance(each.exactly, each.exactly_error, sampled),
                    share_text(each.or_better, each.or_better_error, each.or_better_error > 0),
                ),
                subject.colour,
                pale=float(each.or_better - each.exactly),
            )
            for each in answer.types
        ]
        self.table.set("", (tr("Exactly"), tr("Or better")), rows)
        if subject.answer is None:
            self.caption.set(tr("What the range has made by the river."))
        elif subject.player:
            self.caption.set(tr("What {player} has made by the river, win or lose.", player=subject.name))
        else:
            self.caption.set(tr("What you have made by the river, win or lose."))
        note = tr("Simulated: {deals} deals. ± is one standard error.", deals=answer.trials or 0)
        self.note.set(note if sampled else "")


def _chance(chance: Real, error: float, sampled: bool) -> str:
    if 0 < chance < TINY and not sampled:
        return tr("{chance:percent} (1 in {chance:one_in})", chance=chance)
    return share_text(chance, error, sampled and error > 0)


class StreetsView(AskingView[Streets]):
    main_pot_only = True
    by_player = False

    def __init__(self, study: Study) -> None:
        super().__init__(study)
        self.chart = Chart(tr("Equity on each street"), height=110, copied=False)
        self.table = ResultTable(tr("Equity on each street"), [tr("Player")])
        self.note = Label(role="muted", scale=SMALL)
        self.detail.add(column(self.chart, self.table, self.note))

    def present(self, answer: Streets) -> None:
        streets, rows = answer.streets, []
        self.chart.clear()
        for seat in range(len(streets[0].equities)):
            name, equities = seat_name(seat), [float(street.equities[seat]) for street in streets]
            self.chart.line(range(len(streets)), equities, colours().series[seat], name)
            self.chart.points(range(len(streets)), equities, colours().series[seat])
            rows.append([name, *(share_text(s.equities[seat], s.errors[seat], any(s.errors)) for s in streets)])
        stepped = bool(self.subject.answer and self.subject.answer.steps)
        for seat, first in enumerate(streets[0].combos):
            if stepped and first is not None:
                counts = (style().number(street.combos[seat] or 0, 1) for street in streets)
                rows.append([tr("{player}, combos", player=player_name(seat)), *counts])
        self.chart.name_ticks([say(street.title) for street in streets])
        self.chart.set_y_range(0, 1)
        dealt = (street.board if len(street.board) == FLOP else street.board[-1:] for street in streets)
        headers = (
            f"{say(street.title)} {style().cards(new)}".strip() for street, new in zip(streets, dealt, strict=True)
        )
        self.table.set(rows, [tr("Player"), *headers])
        notes = [] if answer.exact else [tr("A figure with ± is simulated; that is one standard error.")]
        if stepped:
            notes.append(tr("Each street has the ranges that its own steps leave."))
        elif not self.subject.known:
            notes.append(tr("The ranges are the same on every street."))
        self.note.set(" ".join(notes))


class ShowdownView(AskingView[Showdown]):
    main_pot_only = True
    by_player = False

    def __init__(self, study: Study) -> None:
        super().__init__(study)
        self.reasons = Label()
        self.lines: list[_ShownLine] = []
        self._grid = grid_layout(14, 8)
        self._grid.setColumnStretch(4, 1)
        self._grid.setColumnMinimumWidth(0, px(120))
        self._low_title = Label(role="muted", scale=SMALL)
        titles = Label(tr("Best five cards"), "muted", SMALL), self._low_title, Label(tr("Of the pot"), "muted", SMALL)
        for place, title in enumerate(titles, 1):
            title.setWordWrap(False)
            self._grid.addWidget(title, 0, place)
        self.detail.add(self.reasons, self._grid)

    def present(self, answer: Showdown) -> None:
        self.reasons.set(" ".join(map(say, answer.reasons)))
        self._low_title.set(tr("Best low") if any(player.low for player in answer.players) else "")
        while len(self.lines) < len(answer.players):
            self.lines.append(_ShownLine(self._grid, len(self.lines)))
        for seat, line in enumerate(self.lines):
            line.set(answer.players[seat] if seat < len(answer.players) else None)


class _ShownLine:
    def __init__(self, grid: QGridLayout, seat: int) -> None:
        self.type = Label(scale=SMALL)
        self.who = section(Label(seat_name(seat), bold=True), self.type, gap=0)
        self.five, self.low, self.share = CardRow(), CardRow(), Label(bold=True, wrap=False)
        for place, widget in enumerate((self.who, self.five, self.low, self.share)):
            grid.addWidget(widget, seat + 1, place)

    def set(self, player: Shown | None) -> None:
        for widget in (self.who, self.five, self.share):
            set_shown(widget, player is not None)
        set_shown(self.low, bool(player and player.low))
        if player:
            self.type.set(say(player.type.title), "good" if player.best_high else "muted")
            self.five.set(player.five)
            self.low.set(player.low or ())
            self.share.set(style().percent(player.share), "good" if player.share else "muted")
