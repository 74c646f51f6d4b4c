"""One price in five linked fields."""

import re

from calc import Question
from calc.betting import notation
from calc.betting.conversion import Conversion
from calc.betting.odds import Odds
from calc.message import N_
from calc.question import Values
from desktop.panels.base import WIDE_QUESTION, Example, Panel
from desktop.panels.betting.kelly_wording import new_bet
from desktop.panels.betting.odds_wording import fair_odds_range
from desktop.text.wording import style, tr, typed
from desktop.widgets.basics import Label, button, column
from desktop.widgets.fields import Inputs, TextField
from desktop.widgets.figures import Figures, Headline, Meter


class LinkedField(TextField):
    """It shows its own text while the question holds that, and the answer in its form otherwise."""

    def __init__(self, label: str, name: str, meaning: str, unit: str = "") -> None:
        super().__init__(label, name, unit=unit, hint=meaning)
        self.asked = False

    def display(self, question: Question) -> None:
        self.asked = bool(question.text(self.name))
        if self.asked:
            super().display(question)

    def derive(self, odds: Odds | None) -> None:
        if not self.asked:
            write = notation.probability if self.name == "probability" else notation.WRITERS[self.name]
            self.line.set(write(odds, style()) if odds else "")

    def as_text(self) -> str:
        return super().as_text() if self.asked else ""


class OddsPanel(Panel[Conversion]):
    topic = "odds"
    widths = WIDE_QUESTION

    @classmethod
    def examples(cls) -> list[Example]:
        return [
            Example(tr("Decimal odds"), {"decimal": typed("2.50")}),
            Example(tr("The usual American price, −110"), {"american": "-110"}),
            Example(tr("A horse at 100/30"), {"fractional": "100/30"}),
            Example(tr("A six on one die, 1 : 5"), {"ratio": "1 : 5"}),
            Example(tr("A chance of three in four"), {"probability": "75"}),
        ]

    def build(self) -> None:
        fields = (
            LinkedField(tr("Probability"), "probability", tr("% of the time"), unit="%"),
            LinkedField(tr("Decimal odds"), "decimal", tr("return on 1, stake included")),
            LinkedField(tr("Fractional odds"), "fractional", tr("winnings / stake")),
            LinkedField(tr("American odds"), "american", tr("+ won on 100, − staked to win 100")),
            LinkedField(tr("For : against"), "ratio", tr("times it happens : times it fails")),
        )
        self.linked = {field.name: field for field in fields}
        self.add_question(Label(tr("Type in any field, and the other four follow."), "muted"), Inputs(*fields))
        self.view.judged.connect(self._derive_others)

        self.headline = Headline()
        self.meter = Meter()
        self.figures = Figures()
        self.to_bet = button(tr("Is this price good value?"), self._send_to_bet)
        self.doubt = Label(role="warning")
        self.add_answer(column(self.headline, self.meter), self.doubt, self.figures, self.to_bet)

    def merged(self, values: Values) -> Question:
        """Only the field last edited is asked, so that rounding never drifts."""
        return Question.of(self.topic, values)

    def present(self, answer: Conversion) -> None:
        of_chance = answer.given in ("probability", "ratio")
        if of_chance:
            sentence = tr("A chance of {chance:percent} is 1 in {chance:one_in}.", chance=answer.chance)
            self.headline.set(tr("Fair odds for this chance"), fair_odds_range(answer.odds, answer.odds), sentence)
        else:
            sentence = tr("To break even, the bet must win 1 time in {chance:one_in}.", chance=answer.chance)
            self.headline.set(tr("The chance that these odds imply"), style().percent(answer.chance), sentence)
        self.doubt.set(_doubt(answer, self.question.text("probability")))
        self.to_bet.setText(tr("Judge a bet by this chance") if of_chance else tr("Is this price good value?"))
        self.meter.set(float(answer.chance), style().percent(answer.chance))
        figures = [
            (tr("Profit on a winning stake of 100"), style().money(answer.winnings)),
            (tr("The other side, without a margin"), fair_odds_range(answer.opposite, answer.opposite)),
            (tr("Nearest standard British odds"), answer.shown.ladder),
        ]
        self.figures.set(figures)

    def _derive_others(self) -> None:
        for field in self.linked.values():
            field.derive(self.answer.odds if self.answer else None)

    def _send_to_bet(self) -> None:
        if self.answer:
            text = notation.for_any_field(self.question.text(self.answer.given).strip(), self.answer.odds)
            field = "p" if self.answer.given == "probability" else "fair" if self.answer.given == "ratio" else "o"
            self.desk.open(new_bet(self.desk, {field: self.question.text("probability") or text}))


def _doubt(answer: Conversion, text: str) -> str:
    """Schools write a chance of 25 % as 0.25."""
    if not re.fullmatch(r"0?[.,]\d+", text.strip()):
        return ""
    template = N_("This is read as {chance:percent}. If you mean {meant:percent}, type {figure}.")
    return tr(template, chance=answer.chance, meant=100 * answer.chance, figure=10_000 * answer.chance)
