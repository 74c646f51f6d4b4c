"""The 13 × 13 charts: each hand's gain in a spot, and heads-up the deepest stack at which it goes all-in."""

from collections.abc import Callable

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from calc.poker.game import HOLDEM
from calc.poker.push_fold.answer import DEEPEST_SOUND, HandPlay, PushFold, SpotPlay
from calc.poker.push_fold.depths import Deepest, Depths
from calc.poker.ranges.range import CLASSES
from desktop.panels.poker.equity.heat_maps import GREEN, HOTTEST, RED
from desktop.panels.poker.push_fold.verdict import in_unit, misfit, worth_text
from desktop.text.spreadsheet import table_text
from desktop.text.wording import style, tr
from desktop.theme import colours, faded
from desktop.widgets.answer_view import DetailView
from desktop.widgets.basics import SMALL, Label, column
from desktop.widgets.cards.range_grid import Look, RangeGrid
from desktop.widgets.growth import grow_with_window

GRID_PIXELS = 338
FULL_COLOUR_AT = 2
"""Big blinds."""
IN_RANGE, OUT_OF_RANGE = (0.5, 1), (0.1, 0.38)
"""The palest and the deepest share of the full colour. They part, so that the edge of a range is plain to see."""
WIDEST_FIGURE = 1000


def _shade(colour: str, heat: float, span: tuple[float, float] = (0.1, 1)) -> QColor:
    palest, deepest = span
    return faded(colour, HOTTEST[colours().name] * (palest + (deepest - palest) * min(1, heat) ** 0.75))


class _Chart(QWidget):
    """A grid over its caption, which copies as a table."""

    def __init__(self, description: str) -> None:
        super().__init__()
        self.grid, self.caption = RangeGrid(description), Label(role="muted", scale=SMALL)
        self.rows: Callable[[], list[tuple[str, ...]]] = list
        grow_with_window(self.grid, GRID_PIXELS, 0.85)
        column(self.grid, self.caption, gap=4, on=self)

    def as_text(self) -> str:
        return f"{self.caption.text()}\n{table_text(self.rows())}".strip()


class GainChart(_Chart):
    def __init__(self) -> None:
        super().__init__(tr("Each hand’s gain over folding"))

    def present(self, answer: PushFold, play: SpotPlay) -> None:
        hands = dict(play.hands)
        greatest = max(abs(in_unit(answer, hand.gain or 0)) for hand in hands.values())
        scale = 1
        while greatest >= WIDEST_FIGURE * scale:
            scale *= WIDEST_FIGURE
        judged = not misfit(answer)
        looks = {cell: _look(answer, play, hands[name], scale, judged) for cell, name in enumerate(CLASSES)}
        self.grid.set(looks, lambda cell: _describe(answer, CLASSES[cell], hands[CLASSES[cell]]), HOLDEM)
        if answer.advice:
            self.grid.point_at(CLASSES.index(answer.advice.hand))
        close = any(hand.gain is not None and play.is_close(hand) for hand in hands.values())
        notes = (
            _unit_caption(answer),
            tr("Multiply by {scale}.", scale=scale) if scale > 1 else "",
            tr("The locked range is filled.") if play.locked else "",
            tr("Amber is too close to call, or is played both ways.") if judged and not play.locked and close else "",
        )
        self.caption.set(" ".join(filter(None, notes)))
        self.rows = lambda: [
            (tr("Hand"), tr("All-in"), tr("Gain")),
            *(
                (name, style().percent(hand.frequency, 0), style().gain(in_unit(answer, hand.gain) / scale, 2))
                for name, hand in hands.items()
                if hand.gain is not None
            ),
        ]


def _unit_caption(answer: PushFold) -> str:
    if not answer.table.prizes:
        return tr("Each hand’s gain over folding, in big blinds.")
    if answer.in_percent:
        return tr("Each hand’s gain over folding, in per cent of the prize pool.")
    return tr("Each hand’s gain over folding, in prize money.")


def _look(answer: PushFold, play: SpotPlay, hand: HandPlay, scale: int, judged: bool) -> Look:
    if hand.gain is None:
        return Look(blocked=1)
    series, figure = colours().series, in_unit(answer, hand.gain) / scale
    colour = series[GREEN if hand.gain > 0 else RED] if judged else series[0]
    span = IN_RANGE if hand.gain > 0 or play.locked else OUT_OF_RANGE
    fill = _shade(colour, abs(hand.gain) / answer.big_blind / FULL_COLOUR_AT, span)
    share = hand.frequency if play.locked or not judged else 1
    if judged and not play.locked and play.is_close(hand):
        fill = _shade(colours().warning, 0, IN_RANGE)
    places = 2 if abs(figure) < 0.095 else 1 if abs(figure) < 9.95 else 0
    return Look(((share, fill),) if share else (), style().gain(figure, places), strong=hand.frequency > 0)


def _describe(answer: PushFold, name: str, hand: HandPlay) -> str:
    if hand.gain is None:
        return tr("{hand} cannot be held here.", hand=name)
    gain = worth_text(answer, hand.gain)
    return tr("{hand}: {gain}, all-in {share:percent0} of the time", hand=name, gain=gain, share=hand.frequency)


class DepthChart(DetailView):
    def __init__(self, owner: QWidget) -> None:
        super().__init__(owner, self._take)
        self.chart = _Chart(tr("Deepest stack"))
        self.add(self.chart)
        self.calling = False

    def show_seat(self, calling: bool) -> None:
        self.calling = calling
        if isinstance(self.presented, Depths):
            self._take(self.presented)

    def _take(self, depths: Depths) -> None:
        hands = depths.call if self.calling else depths.push
        texts = [(name, _depth_text(hands[name])) for name in CLASSES]
        looks = {
            cell: Look(((1, _shade(colours().series[0], float(stack) / depths.most)),), texts[cell][1], strong=True)
            for cell, name in enumerate(CLASSES)
            if (stack := hands[name].stack)
        }
        self.chart.grid.set(looks, lambda cell: ": ".join(texts[cell]), HOLDEM)
        self.chart.rows = lambda: [(tr("Hand"), tr("Deepest stack")), *texts]
        if self.calling:
            caption = tr("BB calls up to this effective stack, in big blinds, when only chips count.")
        else:
            caption = tr("SB pushes up to this effective stack, in big blinds, when only chips count.")
        gaps = tr("* It folds at some shorter stacks.") if any(hand.gaps for hand in hands.values()) else ""
        self.chart.caption.set(f"{caption} {gaps}".strip())


def _depth_text(deepest: Deepest) -> str:
    if deepest.stack is None:
        return ""
    stack = f"{DEEPEST_SOUND}+" if deepest.stack == DEEPEST_SOUND else style().fixed(deepest.stack, 1)
    return stack + "*" * deepest.gaps
