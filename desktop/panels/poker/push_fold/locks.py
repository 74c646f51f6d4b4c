"""Spots that are locked to a range of the user's own, to which the others adapt."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from calc import Question, Refusal
from calc.poker.game import HOLDEM
from calc.poker.positions import seat_names
from calc.poker.push_fold.reading import split_lock
from calc.poker.push_fold.table import Spot, spot_name
from calc.poker.ranges.range import Range
from calc.poker.ranges.spelling import NOTHING
from desktop.panels.poker.push_fold.seats import players_in, spot_in, spot_title
from desktop.state.desk import Desk
from desktop.text.names import shortened
from desktop.text.wording import reason_for, tr
from desktop.theme import colours, px
from desktop.widgets.basics import SMALL, STRETCH, Label, button, column, icon_button, menu_text, row
from desktop.widgets.callout import Callout
from desktop.widgets.cards.hand_entry import HandEntry
from desktop.widgets.cards.range_editor import RangeEditor
from desktop.widgets.dialog import Dialog
from desktop.widgets.fields import Field

LONGEST_LINE = 60


class LockDialog(Dialog):
    def __init__(
        self, parent: QWidget, desk: Desk, kept: dict[str, Any], title: str, hands: str, lock: Callable[[str], object]
    ) -> None:
        super().__init__(parent, tr("Lock a range"), 680)
        self.lock, self.entry = lock, HandEntry(tr("Range"), colours().series[0])
        self.editor, self.readings = RangeEditor(desk, kept), Label(role="muted", scale=SMALL)
        self.editor.setMinimumHeight(px(340))
        self.use = button(tr("Lock this range"), self._use, "primary")
        hint = Label(tr("Paint or type the hands that go all-in here. The other players adapt to them."), "muted")
        parts = column(Label(title, bold=True), hint, gap=2), self.entry, self.editor, self.readings
        self.fill(*parts, buttons=(button(tr("Cancel"), self.reject), self.use))
        self.editor.edited.connect(self.entry.write)
        self.entry.edited.connect(self._show)
        self.entry.write("" if hands == NOTHING else hands)

    def _show(self) -> None:
        hands = self.entry.hands
        readable = hands is not None and (hands.combos > 0 or not self.entry.line.text().strip(" "))
        self.entry.thumbnail.count(())
        self.editor.set(hands or Range.of_classes([]), HOLDEM, (), self.entry.colour, None)
        self.editor.setEnabled(hands is not None)
        self.use.setEnabled(readable)
        remark = " ".join(self.entry.readings) if readable else tr("Correct the text to use the grid.")
        self.readings.set(remark or " ")  # It keeps its line, so that the grid and the buttons stay put.

    def _use(self) -> None:
        self.lock(self.entry.line.text().strip() or NOTHING)
        self.accept()


class LockList(Field):
    """A line for each lock: click it to paint it anew."""

    def __init__(self, desk: Desk, kept: dict[str, Any]) -> None:
        super().__init__(tr("Locked ranges"), "lock")
        self.desk, self.kept = desk, kept
        self.locks: list[str] = []
        self.players = 0
        self.lines: list[QWidget] = []
        self.parts = column(Label(self.label, "muted", SMALL), gap=0, on=self)
        self.error = Callout(self)

    def display(self, question: Question) -> None:
        shown = [text for text in question.texts("lock") if text.strip()], players_in(question)
        if shown != (self.locks, self.players):
            self.locks, self.players = shown
            self._lay_out()
        self.setVisible(bool(self.locks))

    def refuse(self, refusal: Refusal | None) -> None:
        blamed = self.lines[refusal.row or 0 :] if refusal else []
        self.error.tell(reason_for(refusal), blamed[0].geometry() if blamed else None)

    def as_text(self) -> str:
        return self.labelled("; ".join(map(self._written, self.locks)))

    def paint(self, spot: Spot, hands: str) -> None:
        title = spot_title(spot, seat_names(self.players))
        LockDialog(self.window(), self.desk, self.kept, title, hands, partial(self._lock, spot)).open()

    def _lock(self, spot: Spot, hands: str) -> None:
        others = [text for text in self.locks if split_lock(text)[0] != spot_name(spot)]
        self.replaced.emit({"lock": [*others, f"{spot_name(spot)} {hands}"]})

    def _unlock(self, text: str) -> None:
        self.replaced.emit({"lock": [other for other in self.locks if other != text]})

    def _written(self, text: str) -> str:
        name, hands = split_lock(text)
        spot = spot_in(name, self.players)
        return f"{spot_title(spot, seat_names(self.players))}: {hands}" if spot else text

    def _lay_out(self) -> None:
        for line in self.lines:
            line.hide()
            line.deleteLater()
        self.lines = list(map(self._line, self.locks))
        for line in self.lines:
            self.parts.addWidget(line)

    def _line(self, text: str) -> QWidget:
        name, hands = split_lock(text)
        line, spot = QWidget(), spot_in(name, self.players)
        opener = button(menu_text(shortened(self._written(text), LONGEST_LINE)), role="link")
        opener.setEnabled(spot is not None)
        opener.clicked.connect(lambda: self.paint(spot or (), hands))
        row(opener, STRETCH, icon_button("remove", tr("Unlock"), partial(self._unlock, text)), on=line)
        return line
