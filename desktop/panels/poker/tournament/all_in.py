"""Calling an all-in: the hand's equity, the verdict, and the caller's worth after each ending."""

from collections.abc import Callable
from fractions import Fraction
from typing import cast

from calc import Question
from calc.numbers import read_whole
from calc.poker.all_in_call import Decision, Worths
from calc.poker.equity import Equity
from calc.poker.game import HOLDEM
from calc.question import Values
from calc.verdict import Verdict
from desktop.panels.poker.tournament.hands_dialog import HandsDialog
from desktop.state.desk import Desk
from desktop.text.money import TONES
from desktop.text.names import NO_FIGURE
from desktop.text.wording import style, tr
from desktop.widgets.basics import SMALL, Label, button
from desktop.widgets.fields import TextField
from desktop.widgets.tables.result_table import Cell, ResultTable


class EquityField(TextField):
    """Typed, worked out from cards, or taken from the Equity tab. Then it names the hands that it is the equity of."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(tr("Your hand’s equity"), "equity", unit="%")
        self.desk, self.names = desk, ("equity", "hand", "against")
        self.take = button(tr("Take from Equity"), self._fetch)
        self.entry.parts.insertWidget(2, self.take)
        self.entry.parts.setStretch(1, 0)
        self.note = Label(scale=SMALL)
        self.from_cards = button(tr("Work it out from the cards…"), self._ask_for_hands, "link")
        if layout := self.layout():
            layout.addWidget(self.note)
            layout.addWidget(self.from_cards)

    def values(self) -> Values:
        return {**super().values(), "hand": "", "against": ""}

    def display(self, question: Question) -> None:
        super().display(question)
        hands = self._hands = {name: question.text(name) for name in ("hand", "against")}
        source = tr("{hand:quoted} against {against:quoted}, before the flop.", **hands)
        self.note.set(source if all(hands.values()) else "", "muted")

    def as_text(self) -> str:
        source = self.note.text() if self.note.property("role") == "muted" else ""
        return f"{super().as_text()}\n{source}".strip()

    def _ask_for_hands(self) -> None:
        HandsDialog(self, self.desk, self._hands["hand"], self._hands["against"], self._take).open()

    def _fetch(self) -> None:
        inquiry = self.desk.inquiry("equity")
        if inquiry.stopped:
            inquiry.restart()
        self.take.setEnabled(False)
        inquiry.changed.connect(self._receive)
        self._receive()

    def _receive(self) -> None:
        question, inquiry = self.desk.question("equity"), self.desk.inquiry("equity")
        reason = _why_not_all_in(question)
        if inquiry.busy and not reason:
            return
        inquiry.changed.disconnect(self._receive)
        self.take.setEnabled(True)
        if reason or inquiry.answer is None or inquiry.stopped:
            reason = reason or tr("The Equity tab has no answer. Give it your hand and the opponent’s.")
            self.note.set(reason, "bad")
            self.desk.tell_failure(reason)  # Under a long table, the note may be out of view.
            return
        self._take(question, cast("Equity", inquiry.answer))

    def _take(self, question: Question, answer: Equity) -> None:
        hands = question.text("h"), question.text("v")
        seat = read_whole(question.text("player").strip() or "1") - 1
        player = answer.players[seat]
        equity = style().fixed(100 * player.equity, style().supported_places(player.error))
        self.replaced.emit({"equity": equity, "hand": hands[seat], "against": hands[1 - seat]})


def _why_not_all_in(question: Question) -> str:
    """Nothing, if the Equity tab holds an all-in between two before the flop."""
    if (opponents := len(question.texts("v"))) > 1:
        return tr("The Equity tab has {count} players, and this all-in is between two.", count=opponents + 1)
    if question.text("b").strip() or question.text("d").strip():
        return tr("The Equity tab has a board or dead cards, and this all-in is before the flop.")
    if question.text("game").strip().lower() not in ("", HOLDEM.name):
        return tr("The Equity tab has another game than Hold’em. If it is your game, type its figure here.")
    return ""


def call_headline(all_in: Decision, name: str) -> tuple[str, str, str, str]:
    money, caption = all_in.money, tr("{player}: equity needed to call", player=name)
    if money.needed is None:
        return caption, NO_FIGURE, tr("With these prizes, winning the all-in is worth no more than losing it."), ""
    if all_in.verdict is None or money.gain is None:
        sentence = tr(
            "In chips alone, {needed:percent} would do. Add your hand’s equity to see whether calling gains.",
            needed=all_in.chips.needed,
        )
        return caption, style().percent(money.needed), sentence, ""
    shares = {"equity": all_in.equity, "needed": money.needed}
    sentence = {
        Verdict.GAINS: tr("Calling gains: you have {equity:percent} equity, and need {needed:percent}.", **shares),
        Verdict.LOSES: tr("Calling loses: you have {equity:percent} equity, and need {needed:percent}.", **shares),
        Verdict.DEPENDS: tr("Calling breaks even: you have just the {needed:percent} that you need.", **shares),
    }[all_in.verdict]
    caption = tr("{player}: what calling gains or loses in prize money, on average", player=name)
    return caption, style().gain(money.gain), sentence, TONES[all_in.verdict]


def call_caveat(all_in: Decision) -> str:
    if all_in.blinds_counted:
        return tr("This assumes that nobody else calls. A split pot counts as half a win and half a loss.")
    return tr("This assumes that nobody else calls. Add any blinds and antes, which usually favour calling.")


class CallTable(ResultTable):
    def __init__(self) -> None:
        headers = [tr("Counted in"), tr("After folding"), tr("After winning"), tr("After losing"), tr("Equity needed")]
        super().__init__(tr("The all-in for the caller"), headers)

    def present(self, all_in: Decision | None) -> None:
        self.setVisible(all_in is not None)
        if all_in:
            chips = tr("Chips"), *_figures(all_in.chips, style().number)
            money = tr("Prize money"), *_figures(all_in.money, style().money)
            self.set([chips, [Cell(text, bold=True) for text in money]])


def _figures(call: Worths, write: Callable[[Fraction], str]) -> tuple[str, ...]:
    needed = NO_FIGURE if call.needed is None else style().percent(call.needed)
    return write(call.fold), write(call.win), write(call.lose), needed
