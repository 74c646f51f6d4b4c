"""The headline, and a bar for each player."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from calc.poker.engine.figures import Player
from calc.poker.equity_working import player_name
from calc.poker.study.review import Review
from calc.simulation import standard_error
from calc.style import Real
from desktop.panels.poker.equity.deal_fields import seat_name
from desktop.panels.poker.equity.decision import decision
from desktop.panels.poker.outs.summary import Summary
from desktop.text.wording import style, tr
from desktop.theme import colours
from desktop.widgets.basics import SMALL, Label, button, column, row
from desktop.widgets.figures import Figures, Headline
from desktop.widgets.tables.bar_table import BarRow, BarTable

TINY = 0.001
ERRORS_IN_A_LINE = 3


def share_text(share: Real, error: float | None, sampled: bool) -> str:
    return style().estimate(share, error or 0.0) if sampled else style().percent(share)


class Standings(QWidget):
    """The chosen `player` is the one in the headline and in the study views."""

    def __init__(self, choose: Callable[[int], None], run_again: Callable[[], None]) -> None:
        super().__init__()
        self.choose = choose
        self.figures = Figures(columns=2, wrap=False)
        self.headline = Headline(self.figures)
        self.caveat = Label(role="muted", scale=SMALL)
        self.table = BarTable(self._make_name, gap=2)
        self.sampling = Label(role="muted", scale=SMALL)
        self.run_again_button = button(tr("Run again"), run_again, "link")
        footing = row(self.sampling, self.run_again_button, grows=self.sampling)
        self.top = row(self.headline, grows=self.headline)
        column(column(self.top, self.caveat, gap=0), column(self.table, footing, gap=2), gap=8, on=self)

    def set(self, answer: Review, player: int, known: bool) -> None:
        sampled = answer.seed is not None
        told = decision(answer, player) or _standing(answer, player, sampled)
        self.figures.set(told.figures)
        self.headline.set(told.caption, told.figure, told.sentence, told.tone)
        self.caveat.set(told.caveat)
        rows = [_row(answer, seat) for seat in range(len(answer.players))]
        if answer.price and not answer.price.doubtful:
            rows[player] = replace(rows[player], mark=float(answer.price.needed))
        self.table.set(_method(answer, known), _headers(answer), rows)
        for seat, name in enumerate(self.table.names):
            if isinstance(name, QPushButton):
                name.setChecked(seat == player)
        note = tr("± is one standard error: runs differ by about that much. Seed {seed}.", seed=str(answer.seed))
        self.sampling.set(note if sampled else "")
        self.run_again_button.setVisible(sampled)

    def _make_name(self, seat: int) -> QPushButton:
        name = button("", partial(self.choose, seat), "player")
        name.setCheckable(True)
        name.setToolTip(tr("Study this player"))
        name.setCursor(Qt.CursorShape.PointingHandCursor)
        name.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)
        return name


def _standing(answer: Review, seat: int, sampled: bool) -> Summary:
    player, name = answer.players[seat], player_name(seat)
    if answer.gains:
        caption = tr("Expected chips: {player}", player=name) if seat else tr("Your expected chips")
        sentence = tr("What comes back on average, not what this one all-in will pay.")
        gain = tr("Against the chips put in"), style().gain(answer.gains[seat])
        return Summary(caption, _chips_text(player, sampled), sentence, [gain])
    caption = tr("Equity: {player}", player=name) if seat else tr("Your equity")
    sentence = tr("The average share of the pot, not what this one hand will pay.")
    if answer.deals == 1 and not sampled:
        sentence = tr("The share of the pot, with every card on the table.")
    elif sampled and not player.error:
        sentence = tr("Every deal in this run ended alike. A rarer ending may still be possible.")
    elif 0 < player.equity < TINY and not sampled:
        sentence = tr("About 1 pot in {pots:one_in}, over many such showdowns.", pots=player.equity)
    return Summary(caption, share_text(player.equity, player.error, sampled), sentence, [])


def _chips_text(player: Player, sampled: bool) -> str:
    expected, error = player.expected or 0, player.expected_error
    if not (sampled and error):
        return style().money(expected)
    places = style().supported_places(error / 100)
    return f"{style().fixed(expected, places)} ±{style().space}{style().fixed(error, places)}"


def _headers(answer: Review) -> list[str]:
    chips = [tr("Expected chips")] if answer.pots else []
    equity = tr("Main pot") if len(answer.pots or ()) > 1 else tr("Equity")
    split = answer.players[0].low is not None
    return [*chips, equity, *((tr("High"), tr("Low"), tr("Scoop")) if split else (tr("Win"), tr("Tie")))]


def _row(answer: Review, seat: int) -> BarRow:
    """In an all-in the bar is the share of all the pots, since the main pot alone misleads."""
    player, sampled = answer.players[seat], answer.seed is not None
    figures = [share_text(share, error, sampled) for share, error in _figures(player, answer.deals)]
    share = player.equity
    if player.expected is not None:
        figures.insert(0, _chips_text(player, sampled))
        returned = answer.uncalled.amount if answer.uncalled and answer.uncalled.player == seat else 0
        share = (player.expected - returned) / sum(answer.pots or ())
    if len(figures) > ERRORS_IN_A_LINE:
        figures = [figure.replace(" ±", "\n±") for figure in figures]
    return BarRow(seat_name(seat), float(share), figures, colours().series[seat])


def _figures(player: Player, deals: int) -> list[tuple[Real, float | None]]:
    """Each figure with the standard error that it has if it is simulated."""
    equity = player.equity, player.error
    win, tie = ((chance, standard_error(float(chance), deals)) for chance in (player.win, player.tie))
    if player.high is None or player.low is None:
        return [equity, win, tie]
    return [equity, (player.high, player.high_error), (player.low, player.low_error), win]


def _method(answer: Review, known: bool) -> str:
    if answer.seed is not None:
        return tr("Simulated: {deals} deals", deals=answer.deals)
    if answer.deals == 1:
        return tr("Exact: every card is known")
    if known:
        return tr("Exact: all {deals} boards", deals=answer.deals)
    return tr("Exact: all {deals} deals", deals=answer.deals)
