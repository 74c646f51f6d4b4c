"""The chosen spot: its chart, its figures, and its range to take elsewhere."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from calc import Question
from calc.poker.game import HOLDEM
from calc.poker.push_fold.answer import PushFold, SpotPlay
from calc.poker.push_fold.reading import BLINDS
from calc.poker.push_fold.table import Spot, spot_name
from calc.poker.push_fold.working import rounded_up
from calc.poker.ranges.range import CLASSES
from desktop.panels.base import Panel
from desktop.panels.poker.equity.sending import ANY_HAND
from desktop.panels.poker.push_fold.charts import DepthChart, GainChart
from desktop.panels.poker.push_fold.seats import chosen_spot, players_in, seat_titles, spot_title
from desktop.text.wording import style, tr
from desktop.theme import px
from desktop.widgets.basics import SMALL, STRETCH, Label, column, menu_button, menu_text, row, section
from desktop.widgets.cards.range_menu import RangeMenu
from desktop.widgets.figures import Figures
from desktop.widgets.segments import Segments

SIDE_PIXELS = 150
GAINS, DEPTHS = "gains", "depths"


class SpotView(QWidget):
    """`lock` is given a spot and its present range, for the user to paint anew."""

    def __init__(self, panel: Panel[PushFold], lock: Callable[[Spot, str], None]) -> None:
        super().__init__()
        self.panel, self.lock = panel, lock
        self.views = Segments({GAINS: tr("This stack"), DEPTHS: tr("Deepest stack")}, tr("Chart"))
        self.views.set(panel.kept.get("chart", GAINS))
        self.views.chosen.connect(self.follow)
        self.gains, self.depths, self.figures = GainChart(), DepthChart(self), Figures(columns=1)
        for grid in (self.gains.grid, self.depths.chart.grid):
            grid.pressed.connect(self._choose_hand)
        self.range = Label(scale=SMALL).selectable()
        self.opponents = Label(role="muted", scale=SMALL).selectable()
        self.saver = RangeMenu(panel.desk, self)
        self.lock_button, self.lock_menu = menu_button(tr("Lock a range"), self._offer_locks)
        self.use_button, menu = menu_button(tr("Use the range"))
        menu.addAction(tr("Copy as text"), self._copy)
        menu.addAction(tr("Save this range…"), self.saver.ask_for_name)
        menu.addAction(tr("Send to Equity as the opponent"), self._send)
        for each in (self.lock_button, self.use_button):
            each.setFixedWidth(px(SIDE_PIXELS))
        side = section(self.figures, self.lock_button, self.use_button, STRETCH, width=SIDE_PIXELS)
        charts = row(column(self.gains, self.depths, gap=0), side, gap=14)
        column(self.views, charts, self.range, self.opponents, gap=6, on=self)

    def present(self, answer: PushFold) -> None:
        play = answer.chosen
        self.setVisible(play is not None and not play.forced)
        if play and not play.forced:
            self.gains.present(answer, play)
            self.figures.set(_figures(answer, play))
            self.range.set(_range_text(play))
            seats = seat_titles(self.panel.question)
            self.opponents.set(
                "\n".join(
                    f"{spot_title(spot, seats)}: {style().percent(other.share, 1)} · {_range_text(other)}"
                    for spot, other in _bearing_on(answer).items()
                    if spot != answer.spot
                )
            )
            self.saver.set(lambda: play.range, HOLDEM)
            self.use_button.setEnabled(play.share > 0)

    def follow(self) -> None:
        """Show the chart that the question and the switch call for."""
        question = self.panel.question
        self.panel.kept["chart"] = self.views.key
        self.views.setVisible(players_in(question) == 2)
        by_depth = self.views.key == DEPTHS and players_in(question) == 2
        self.gains.setVisible(not by_depth)
        self.depths.setVisible(by_depth)
        self.depths.show_seat(calling=len(chosen_spot(question)) > 1)
        blinds = {name: question.text(name) for name in BLINDS}
        depths = Question.of("push-fold-depths", {**blinds, "big": blinds["big"] or "1"})
        self.depths.inquiry.ask(depths if by_depth else None)

    def _offer_locks(self) -> None:
        self.lock_menu.clear()
        if answer := self.panel.answer:
            seats = seat_titles(self.panel.question)
            for spot, play in _bearing_on(answer).items():
                self.lock_menu.addAction(menu_text(spot_title(spot, seats)), partial(self.lock, spot, play.range))

    def _choose_hand(self, cell: int) -> None:
        self.panel.edit({"hand": CLASSES[cell]}, "chart")

    def _copy(self) -> None:
        self.panel.copy(self.saver.write(), tr("The range is copied."))

    def _send(self) -> None:
        self.panel.desk.open(Question.of("equity", {"h": ANY_HAND, "v": self.saver.write()}))


def _bearing_on(answer: PushFold) -> dict[Spot, SpotPlay]:
    """The spots of those who are all-in, the player's own, and those of the players who may call."""
    chosen, plays = answer.spot, {play.name: play for play in answer.spots}
    spots = (spot for spot in answer.table.choices if spot == chosen[: len(spot)] or spot[:-1] == chosen)
    return {spot: plays[spot_name(spot)] for spot in spots}


def _range_text(play: SpotPlay) -> str:
    if play.range == ANY_HAND:
        return tr("Any two cards")
    return play.range.replace(",", ", ") if play.share else tr("No hand goes all-in here.")


def _figures(answer: PushFold, play: SpotPlay) -> list[tuple[str, str]]:
    def big_blinds(worth: float) -> str:
        return tr("{amount} BB", amount=style().number(rounded_up(worth / answer.big_blind), 5))

    return [
        (tr("Effective stack"), tr("{amount} BB", amount=style().number(play.depth, 2))),
        (tr("Hands in the range"), style().percent(play.share, 1)),
        (tr("Exploitability"), big_blinds(answer.exploitability)),
        (tr("The lock costs") if play.locked else tr("Error in this spot"), big_blinds(play.error)),
    ]
