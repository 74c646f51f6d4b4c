"""Equity for hands and ranges, in any game."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from calc import Question
from calc.poker.game import OMAHA_HI_LO, SHORT_DECK
from calc.poker.study.review import Review
from calc.question import Values
from calc.refusal import Code
from calc.simulation import fresh_seed
from desktop.panels.base import Example
from desktop.panels.poker.equity.method import SIMULATE, MethodRow
from desktop.panels.poker.equity.price_row import CALL, PriceRow
from desktop.panels.poker.equity.seats import HAND, SeatsField, player_text
from desktop.panels.poker.equity.sending import to_outs, why_not_outs
from desktop.panels.poker.equity.standings import Standings
from desktop.panels.poker.equity.step_field import StepField
from desktop.panels.poker.equity.study import Subject
from desktop.panels.poker.equity.study_panel import StudyPanel
from desktop.panels.poker.equity.views import EQUITY_VIEWS, NARROW
from desktop.state.presets import presets
from desktop.text.wording import tr
from desktop.theme import px
from desktop.widgets.basics import STRETCH, button, column, row, section
from desktop.widgets.callout import Callout
from desktop.widgets.cards.chooser import CARDS
from desktop.widgets.fields import AmountField, Inputs
from desktop.widgets.focus import tab_stops
from desktop.widgets.fold import Fold
from desktop.widgets.growth import spare_height

CHOOSER_PIXELS, LEAST_CHOOSER_PIXELS = 284, 244
OTHER_PIXELS = 240
"""The height of the game, the board, the price, the step and the pane's own buttons."""

REVIEWED_HAND: Values = {
    "h": "As Qd",
    "v": ["22+,A2s+,K9s+,Q9s+,J9s+,T9s,98s,87s,76s,ATo+,KTo+,QTo+,JTo"],
    "b": "Qs 9h 5h 2c 3d",
    "flop": ["", "second-pair+, flush-draw, open-ended"],
    "turn": ["", "top-pair+, flush-draw, open-ended"],
    "river": ["", "top-kicker+, nothing:0.25"],
    "pot": "150",
    "call": "60",
}


class EquityPanel(StudyPanel[Review]):
    topic = "equity"

    @classmethod
    def examples(cls) -> list[Example]:
        button, calling = (presets()[key].text for key in ("button", "call-big-blind"))
        return [
            Example(tr("Ace-king against queens"), {"h": "As Kh", "v": ["Qd Qc"]}),
            Example(tr("Jacks against the best 10 %"), {"h": "Js Jh", "v": ["10%"]}),
            Example(tr("Button against big blind, on a flop"), {"h": button, "v": [calling], "b": "Kh 8h 5c"}),
            Example(tr("Review a hand: call the river?"), REVIEWED_HAND),
            Example(tr("A pot that is split"), {"h": "As 2d", "v": ["Ah 8c"], "b": "Ad Ks Kh 9c 4d"}),
            Example(tr("Watch a simulation close in"), {"h": "As Kh", "v": ["Qd Qc"], "method": SIMULATE}),
            Example(
                tr("An all-in with a side pot"), {"h": "Kd Kc", "v": ["As Ah", "Qs Qh"], "chips": ["100", "20", "100"]}
            ),
            Example(
                tr("Omaha: aces against a big draw"),
                {"game": "omaha", "h": "AAxx", "v": ["Jd Td 9c 8c"], "b": "Qd 9s 2h"},
            ),
            Example(
                tr("Omaha hi-lo: the best low draw"),
                {"game": OMAHA_HI_LO.name, "h": "As 2s 3h Kh", "v": ["Qd Qc Jd Tc"], "b": "4d 7c Ts"},
            ),
            Example(tr("Short deck: aces against jack-ten"), {"game": SHORT_DECK.name, "h": "As Ah", "v": ["Jd Td"]}),
        ]

    def build(self) -> None:
        self.build_shared(EQUITY_VIEWS)
        self.seats, self.plan = SeatsField(self.kept, self.chooser), MethodRow(self.kept)
        self.pot = AmountField(tr("Chips from those who folded"), "pot", "0")
        self.pot_row = Inputs(self.pot)
        self.price, self.steps = PriceRow(self.kept), StepField(self.kept)
        self.risk_row = Inputs(self.price.risk)
        self.study.steps = self.steps
        self.steps.turned.connect(self._present_again)
        self.steps.turned.connect(self._rest_study)
        self.desk.opened.connect(self._start_afresh)
        self.steps.used.connect(self._show_step)
        self.top_row.insertWidget(2, self.seats.all_in)
        self.add_question(column(self.seats, self.cards, gap=2), self.price, self.pot_row)
        more = section(self.plan, self.risk_row)
        self.more = Fold(tr("More"), more)
        step_row = row(self.steps, STRETCH, self.more.handle, gap=4)  # They share a row, which the grid needs.
        step_row.setStretch(0, 1000)
        self.add_question(column(step_row, self.more, gap=0), self.chooser)
        more.setContentsMargins(0, px(6), 0, 0)

        self.standings = Standings(self._choose_player, self._run_again)
        self.outs_button = button(tr("Send to Outs"), self._send_to_outs, "link")
        self.outs_refusal = Callout(self.outs_button)
        self.standings.top.addWidget(self.outs_button, alignment=Qt.AlignmentFlag.AlignTop)
        self.add_answer(column(self.standings, self.readings, self.study, gap=8))

    def replace(self, values: Values) -> None:
        """An example opens on its own view."""
        super().replace(values)
        for name in ("view", "run"):
            self.kept.pop(name, None)

    def clear(self) -> None:
        super().clear()
        self.chooser.mode.set(CARDS)
        self.seats.go_to(0, HAND)

    def follow(self, question: Question) -> None:
        self.seats.set_game(self.game.game)
        all_in = self.seats.all_in.isChecked()
        self.pot_row.setVisible(all_in)
        self.price.setVisible(not all_in)
        self.price.follow()
        self.risk_row.setVisible(not all_in and self.price.action.key == CALL)
        ranged = [seat for seat, entry in enumerate(self.seats.entries) if entry.ranged and not self.game.game.omaha]
        self.steps.serve(ranged, len(self.cards.board.entry.cards))
        self.chooser.serve(self.seats.entries, self.game.game)
        self._share_height()
        self.outs_refusal.tell("")

    def present(self, answer: Review) -> None:
        subject = self._subject(answer)
        self.standings.set(answer, subject.player, subject.known)
        readings = dict.fromkeys(reading for entry in self.seats.entries for reading in entry.readings)
        self.readings.set(" ".join(readings))
        self.outs_button.setToolTip(why_not_outs(subject))
        self.study.follow(subject)

    def tab_stops(self) -> list[QWidget]:
        return [*super().tab_stops(), *(tab_stops(self.study) if self._emptied_later() else ())]

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_height()

    def _subject(self, answer: Review | None) -> Subject:
        holes = tuple(entry.cards for entry in self.seats.entries)
        board, dead = self.cards.board.entry.cards, self.cards.dead.entry.cards
        step = self.steps.street, self.steps.seat
        return Subject(self.question, self.game.game, board, dead, holes, self.seats.player, answer, step)

    def _start_afresh(self, topic: str) -> None:
        """Amounts that were set aside belong to the question before."""
        if topic == self.topic:
            for name in ("chips", "other pot", "other action"):
                self.kept.pop(name, None)
            self.price.action.start(self.question)
            self.follow(self.question)

    def _emptied_later(self) -> bool:
        refusal = self.inquiry.refusal
        return refusal is not None and refusal.code == Code.IMPOSSIBLE and self.steps.is_before(refusal.field)

    def _rest_study(self) -> None:
        """While a later street has no hand, this one's ticks stay above the greyed answer, since they can mend it."""
        if self._emptied_later():
            self.study.raise_()
            self.study.follow(self._subject(None))
        else:
            self.study.lower()
            super()._rest_study()

    def _share_height(self) -> None:
        """In a low window the cards or the grid give way a little. The players get what they leave."""
        room = self.height() - px(OTHER_PIXELS)
        wanted = px(CHOOSER_PIXELS) + round(0.75 * spare_height(self))
        self.chooser.setFixedHeight(max(px(LEAST_CHOOSER_PIXELS), min(wanted, room - self.seats.least_height)))
        self.seats.set_room(room - self.chooser.height())

    def _choose_player(self, seat: int) -> None:
        chosen = self.question.changed({"player": player_text(seat)})
        if not any(map(chosen.text, ("call", "bet", "folds"))):
            self.inquiry.question = chosen  # The figures are the same, so a simulation must not start again.
        self.desk.edit(chosen, "player")
        self._present_again()

    def _present_again(self) -> None:
        if self.answer:
            self.present(self.answer)

    def _show_step(self) -> None:
        self.study.prefer(NARROW.key)

    def _run_again(self) -> None:
        if self.question.text("seed").strip():
            self.edit({"seed": str(fresh_seed())})
        else:
            self.inquiry.restart()

    def _send_to_outs(self) -> None:
        if subject := self.study.subject:
            self.outs_refusal.tell(reason := why_not_outs(subject))
            if not reason:
                self.desk.open(to_outs(subject, self.desk.question("outs")))
