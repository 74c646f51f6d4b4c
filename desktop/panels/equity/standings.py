"""The headline, and a bar for each player."""

from dataclasses import asdict
from functools import partial
from string import Template

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from calc.poker.engine.figures import Player
from calc.poker.equity import Equity
from calc.poker.equity_working import player_name
from calc.simulation import standard_error
from calc.style import Real
from desktop.theme import colours
from desktop.widgets.bar_table import BarRow, BarTable
from desktop.widgets.basics import Label, button, column, row
from desktop.widgets.entry import SMALL
from desktop.widgets.figures import Headline
from desktop.wording import say, style, tr

TINY = 0.001
NAME_STYLE = Template(
    "QPushButton { text-align: left; color: $text; border-color: transparent; }"
    "QPushButton:hover { background: $sunken; }"
    "QPushButton:checked { background: $tint; color: $accent; }"
    "QPushButton:focus { border-color: $accent; }"
)


def share_text(share: Real, error: float | None, sampled: bool) -> str:
    return style().estimate(share, error or 0.0) if sampled else style().percent(share)


class Standings(QWidget):
    """The chosen `player` is the one in the headline and in the study views."""

    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.headline = Headline()
        self.table = BarTable(self._make_name, gap=0)
        self.method = Label(role="muted", scale=SMALL)
        self.run_again_button = button(tr("Run again"), role="link")
        self.outs_button = button(tr("Send to Outs"), role="link")
        footing = row(self.method, self.run_again_button, self.outs_button)
        footing.setStretch(0, 1)
        column(self.headline, column(self.table, footing, gap=2), gap=8, on=self)

    def set(self, answer: Equity, player: int, known: bool) -> None:
        sampled = answer.seed is not None
        self._set_headline(answer, player, sampled)
        split = answer.players[0].low is not None
        headers = (tr("High"), tr("Low"), tr("Scoop")) if split else (tr("Win"), tr("Tie"))
        before_error = "\n" if split else " "  # Four figures with their errors are too wide for one line.
        rows = [
            BarRow(
                say(player_name(seat)),
                float(each.equity),
                [
                    share_text(share, error, sampled).replace(" ±", before_error + "±")
                    for share, error in _figures(each, answer.deals)
                ],
                colours().series[seat],
            )
            for seat, each in enumerate(answer.players)
        ]
        equity = tr("Main pot") if len(answer.pots or ()) > 1 else tr("Equity")
        self.table.set(tr("Click a player to study"), (equity, *headers), rows)
        for seat, name in enumerate(self.table.names):
            if isinstance(name, QPushButton):
                name.setChecked(seat == player)
        self.method.set(_method(answer, known))
        self.run_again_button.setVisible(sampled)

    def _set_headline(self, answer: Equity, seat: int, sampled: bool) -> None:
        player, name = answer.players[seat], player_name(seat)
        if player.expected is not None and answer.pots:
            caption = tr("Expected chips: {player}", player=name) if seat else tr("Your expected chips")
            figure = chips_text(player, sampled)
            sentence = tr("The average that comes back over many such all-ins, not what this one will pay.")
        else:
            caption = tr("Equity: {player}", player=name) if seat else tr("Your equity")
            figure = share_text(player.equity, player.error, sampled)
            sentence = tr("The share of the pot over many such showdowns, not the outcome of this one.")
            if answer.deals == 1 and not sampled:
                sentence = tr("The share of the pot, with every card on the table.")
            elif sampled and not player.error:
                sentence = tr("Every deal in this run ended alike. A rarer ending may still be possible.")
            elif 0 < player.equity < TINY and not sampled:
                sentence = tr("About 1 pot in {pots:one_in}, over many such showdowns.", pots=player.equity)
        self.headline.set(caption, figure, sentence)

    def _make_name(self, seat: int) -> QPushButton:
        name = button("", partial(self.chosen.emit, seat), "segment")
        name.setCheckable(True)
        name.setCursor(Qt.CursorShape.PointingHandCursor)
        name.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)
        name.setStyleSheet(NAME_STYLE.substitute(asdict(colours())))
        return name


def chips_text(player: Player, sampled: bool) -> str:
    expected, error = player.expected or 0, player.expected_error
    if not (sampled and error):
        return style().owed(expected)
    places = style().supported_places(error / 100)
    return f"{style().fixed(expected, places)} ±{style().space}{style().fixed(error, places)}"


def _figures(player: Player, deals: int) -> list[tuple[Real, float | None]]:
    """Each figure with the standard error that it has if it is simulated."""
    equity = player.equity, player.error
    win, tie = ((chance, standard_error(float(chance), deals)) for chance in (player.win, player.tie))
    if player.high is None or player.low is None:
        return [equity, win, tie]
    return [equity, (player.high, player.high_error), (player.low, player.low_error), win]


def _method(answer: Equity, known: bool) -> str:
    if answer.seed is not None:
        return tr(
            "Simulated: {deals} deals, seed {seed}. ± is one standard error; runs differ by about that much.",
            deals=answer.deals,
            seed=str(answer.seed),
        )
    if answer.deals == 1:
        return tr("Exact: every card is known")
    if known:
        return tr("Exact: all {deals} boards", deals=answer.deals)
    return tr("Exact: all {deals} deals", deals=answer.deals)
