"""A call's chance against the chance that breaks even."""

from PySide6.QtWidgets import QWidget

from calc.poker.outs.answer import Calling, Outs
from desktop.theme import colours
from desktop.widgets.basics import STRETCH, Label, column, row
from desktop.widgets.entry import SMALL
from desktop.widgets.figures import Figures, Meter
from desktop.wording import style, tr


class PriceView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.figures = Figures(columns=4)
        self.meter = Meter()
        self.bar_key, self.mark_key = (Label(role="muted", scale=SMALL, wrap=False) for _ in range(2))
        self.verdict = Label()
        keys = row(self.bar_key, STRETCH, self.mark_key)
        column(self.figures, column(self.meter, keys, gap=0), self.verdict, gap=4, on=self)

    def present(self, answer: Outs) -> None:
        calling, break_even = answer.calling, answer.break_even
        self.setVisible(calling is not None)
        if calling is None or break_even is None:
            return
        figures = [(tr("Needed to break even"), style().percent(break_even))]
        if answer.pot_odds:
            figures.append((tr("Pot odds, pot : call"), f"{style().number(answer.pot_odds, 2)} : 1"))
        figures.append((tr("Value of calling"), style().gain(calling.value)))
        if calling.implied:
            figures.append((tr("To win later"), style().money(calling.implied)))
        self.figures.set(figures)
        key = _chance_bought(answer, calling)
        self.bar_key.set(key)
        self.mark_key.set(tr("Mark: break-even, {share:percent}", share=break_even))
        colour = colours().good if calling.value >= 0 else colours().warning
        self.meter.set(float(calling.chance), key, colour, mark=float(break_even))
        self.verdict.set(" ".join(filter(None, (_verdict(answer, calling), _short_stack(answer)))))


def _chance_bought(answer: Outs, calling: Calling) -> str:
    if answer.equity is None and calling.cards == 1:
        return tr("Bar: a hit on the next card, {chance:percent}", chance=calling.chance)
    if answer.equity is None:
        return tr("Bar: a hit by the river, {chance:percent}", chance=calling.chance)
    if calling.cards == answer.to_come:
        return tr("Bar: your equity, {chance:percent}", chance=calling.chance)
    return tr("Bar: your share after the next card, {chance:percent}", chance=calling.chance)


def _verdict(answer: Outs, calling: Calling) -> str:
    if calling.value > 0 and answer.equity is None:
        return tr("If every hit wins, calling at this price gains on average.")
    if calling.value > 0:
        return tr("At this price, calling gains on average.")
    if calling.value == 0:
        return tr("At this price, calling breaks even on average.")
    if not calling.implied or answer.behind == 0:
        return tr("At this price, calling loses on average.")
    if answer.behind is not None and calling.implied > answer.behind:
        return tr("Calling loses on average, and your stack is too short to win enough later.")
    return tr(
        "Calling loses on average, unless each win brings {more:money} more later (implied odds).", more=calling.implied
    )


def _short_stack(answer: Outs) -> str:
    if answer.behind != 0:
        return ""
    if answer.to_come > 1 and not answer.all_in:
        return tr(
            "Your whole stack of {call} goes in, for a pot of {pot}: tick All-in to count both cards.",
            call=answer.call,
            pot=answer.pot,
        )
    return tr("Your whole stack of {call} goes in, for a pot of {pot}.", call=answer.call, pot=answer.pot)
