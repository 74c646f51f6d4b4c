"""A hand against a range before the flop, without leaving the tournament."""

from collections.abc import Callable
from typing import cast

from PySide6.QtWidgets import QWidget

from calc import Question
from calc.poker.equity import Equity
from desktop.state.desk import Desk
from desktop.state.inquiry import Inquiry
from desktop.text.wording import reason_for, tr
from desktop.theme import colours, px
from desktop.widgets.basics import SMALL, Label, button
from desktop.widgets.cards.hand_entry import HandEntry
from desktop.widgets.cards.range_menu import offer_named_ranges
from desktop.widgets.dialog import Dialog
from desktop.widgets.fields import Inputs


class HandsDialog(Dialog):
    def __init__(
        self, parent: QWidget, desk: Desk, hand: str, against: str, take: Callable[[Question, Equity], object]
    ) -> None:
        super().__init__(parent, tr("Your hand’s equity"), 560)
        self.take, self.inquiry = take, Inquiry(self)
        self.entries = HandEntry(tr("Your hand"), colours().series[0]), HandEntry(tr("Opponent"), colours().series[1])
        for entry, text in zip(self.entries, (hand, against), strict=True):
            entry.line.set(text)
            entry.edited.connect(self._ask)
            entry.setAccessibleName(entry.line.accessibleName())
        offer_named_ranges(self.entries[1], desk)
        self.outcome, self.readings = Label(), Label(role="muted", scale=SMALL)
        self.outcome.setMinimumHeight(px(40))
        self.use = button(tr("Use this equity"), self._use, "primary")
        parts = Inputs(*self.entries), self.outcome, self.readings
        self.fill(*parts, buttons=(button(tr("Cancel"), self.reject), self.use))
        self.inquiry.changed.connect(self._show)
        self._ask()

    def _ask(self) -> None:
        own, other = self.entries
        own.thumbnail.count(other.cards)
        other.thumbnail.count(own.cards)
        self.readings.set(" ".join((*own.readings, *other.readings)))
        self.inquiry.ask(Question.of("equity", {"h": own.line.text(), "v": other.line.text()}))

    def _show(self) -> None:
        answer = None if self.inquiry.busy else cast("Equity | None", self.inquiry.answer)
        self.use.setEnabled(answer is not None)
        if answer:
            self.outcome.set(tr("Before the flop, you have {equity:percent} equity.", equity=answer.players[0].equity))
        elif self.inquiry.refusal:
            self.outcome.set(reason_for(self.inquiry.refusal))

    def _use(self) -> None:
        self.take(cast("Question", self.inquiry.question), cast("Equity", self.inquiry.answer))
        self.accept()
