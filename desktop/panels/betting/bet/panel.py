"""The panel for the value of one bet."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from calc import Question
from calc.betting.bankroll import BANKROLL_FIELDS
from calc.betting.bet import Bet, source_of
from calc.question import Values
from calc.verdict import Verdict
from desktop.panels.base import WIDE_QUESTION, Example, Panel
from desktop.panels.betting.bet.growth import GrowthView
from desktop.panels.betting.bet.reference import ReferenceTable
from desktop.panels.betting.kelly_wording import (
    absurd_value,
    bankroll_fields,
    doubtful_book,
    share_for_percentage,
    value_range,
    winners_field,
)
from desktop.panels.betting.odds_wording import (
    OddsField,
    Words,
    fair_odds_range,
    outcome_name,
    written_odds,
    written_range,
)
from desktop.text.money import TONES
from desktop.text.names import shortened
from desktop.text.wording import style, tr, typed
from desktop.theme import colours
from desktop.widgets.basics import SMALL, Label, column
from desktop.widgets.fields import ChoiceField, Inputs, TextField
from desktop.widgets.figures import Figures, Headline, Meter
from desktop.widgets.fold import Fold


class BetPanel(Panel[Bet]):
    topic = "bet"
    widths = WIDE_QUESTION
    standing = BANKROLL_FIELDS

    @classmethod
    def examples(cls) -> list[Example]:
        edge = {"o": typed("2.10"), "p": "50"}
        sharp = {"o": typed("2.30"), "market": typed("2.15 3.50 3.55").split(), "name": ["1", "X", "2"]}
        return [
            Example(tr("A bet with an edge"), edge),
            Example(tr("Judged by another bookmaker’s odds"), sharp),
            Example(tr("A long shot that only one method likes"), {"o": "+500", "market": ["+425", "-600"]}),
            Example(tr("A total that can land on the line"), {"o": "+105", "fair": "+100", "push": "8"}),
            Example(tr("A coin toss at −110"), {"o": "-110", "p": "50"}),
            Example(tr("What a long shot needs"), {"o": "14/1"}),
        ]

    def build(self) -> None:
        self.odds = OddsField(tr("Odds offered"), "o")
        sources = {"p": tr("Own chance"), "fair": tr("Fair odds"), "market": tr("Other odds")}
        self.source = ChoiceField(tr("Judge it by"), "by", sources, default=source_of)
        self.chance = TextField(tr("Your chance of winning"), "p", unit="%")
        self.fair = OddsField(tr("Fair odds"), "fair")
        self.reference = ReferenceTable()
        self.bookmaker = TextField(tr("Bookmaker"), "bookmaker", width=None)
        self.winners = winners_field()
        self.push = TextField(
            tr("Chance of a push"), "push", placeholder="0", unit="%", hint=tr("% that the stake comes back")
        )
        self.bankroll, self.share = bankroll_fields()
        self.inputs = Inputs(self.odds, self.source, self.chance, self.fair, self.bookmaker)
        self.inputs.add_wide(self.reference)
        self.inputs.add(self.reference.backed, self.winners, self.push, self.bankroll, self.share)
        self.add_question(self.inputs)

        self.headline = Headline()
        self.figures = Figures()
        self.meter = Meter()
        self.legend = Label(role="muted", scale=SMALL)
        self.caution = Label(role="note")
        self.growth = GrowthView()
        self.fold = Fold(tr("Why this stake?"), self.growth)
        self.add_answer(self.headline, self.figures, column(self.meter, self.legend, gap=0), self.caution, self.fold)

    def merged(self, values: Values) -> Question:
        """Emptying a field does not change what the bet is judged by."""
        question = super().merged(values)
        source = source_of(self.question)
        return question if "by" in values or source_of(question) == source else question.changed({"by": source})

    def follow(self, question: Question) -> None:
        rows: dict[str, list[QWidget]] = {
            "p": [self.chance],
            "fair": [self.fair],
            "market": [self.bookmaker, self.reference, self.reference.backed, self.winners],
        }
        for source, widgets in rows.items():
            for widget in widgets:
                self.inputs.show_row(widget, source == source_of(question))

    def present(self, answer: Bet) -> None:
        self.headline.set(*_headline(answer, self.question.labels("name", len(self.reference.cells["name"]))))
        self.figures.set(_figures(answer) if answer.verdict else [])
        self.caution.set(_caution(answer, self.question.text("bookmaker").strip()) if answer.kelly else "")
        self.growth.set(answer)
        self.fold.setVisible(bool(answer.kelly))
        self.meter.setVisible(bool(answer.verdict))
        self.legend.set("")
        if answer.verdict and answer.chance is not None and answer.high_chance is not None:
            legend = tr(
                "The bar is the chance of winning, {chance}. The mark is the {needed:percent} that the bet needs.",
                chance=written_range(answer.chance, answer.high_chance, style().percent),
                needed=answer.break_even,
            )
            self.legend.set(legend)
            colour, pale = getattr(colours(), TONES[answer.verdict]), float(answer.high_chance - answer.chance)
            self.meter.set(float(answer.chance), legend, colour, pale, float(answer.break_even))


def _headline(bet: Bet, names: Sequence[str]) -> Words:
    if bet.value is None or bet.high is None:
        sentence = tr(
            "At {odds}, a bet must win this often just to break even. Fill in what to judge it by to see its value.",
            odds=written_odds(bet.odds),
        )
        return tr("Chance needed to break even"), style().percent(bet.break_even), sentence, ""
    if bet.reference and bet.reference.doubtful:
        return doubtful_book(bet.reference)
    if bet.doubtful:
        return absurd_value(bet.value)
    if bet.likelier is not None:
        sentence = tr(
            "The odds offered are nearer those of {name:quoted}. Check what you chose under Your bet is on.",
            name=shortened(outcome_name(names[bet.likelier], bet.likelier)),
        )
        return absurd_value(bet.value)[0], tr("Is your bet on another outcome?"), sentence, "warning"
    if bet.source == "p" and bet.chance and (slip := share_for_percentage(bet.chance, bet.odds)):
        return tr("Check your chance"), style().percent(bet.chance), slip, "warning"
    if bet.verdict is None:
        sentence = tr("The other odds add up to under 100 %, so one of them is probably out of date. Check them first.")
    elif bet.verdict is Verdict.GAINS:
        sentence = tr("On average this bet gains, if the chance is right.")
    elif bet.verdict is Verdict.LOSES:
        sentence = tr("On average this bet loses. Stake nothing.")
    elif bet.value == bet.high:
        sentence = tr("On average this bet breaks even. Stake nothing.")
    else:
        sentence = tr("Whether it gains depends on how the margin is taken out. Stake nothing.")
    caption = tr("Value at {odds}: the average result, as a share of the stake", odds=written_odds(bet.odds))
    if bet.source == "market" and names[0]:
        caption = tr(
            "Value of {name:quoted} at {odds}, as a share of the stake",
            name=shortened(names[0]),
            odds=written_odds(bet.odds),
        )
    return caption, value_range(bet.value, bet.high), sentence, TONES[bet.verdict]


def _figures(bet: Bet) -> list[tuple[str, str]]:
    stake = tr("{staked:percent} of the bankroll", **vars(bet)) if bet.stake is None else style().money(bet.stake)
    figures = [(tr("Stake at most"), stake)] if bet.kelly else []
    if bet.fair_odds and bet.shortest_fair_odds:
        figures.append((tr("Fair odds"), fair_odds_range(bet.shortest_fair_odds, bet.fair_odds)))
    return [*figures, (tr("Chance needed to break even"), style().percent(bet.break_even))]


def _caution(bet: Bet, bookmaker: str) -> str:
    if bet.source == "market" and bookmaker:
        return tr(
            "The value rests on the odds from {bookmaker:quoted} being right. The stake follows the lowest value.",
            bookmaker=bookmaker,
        )
    if bet.source == "market":
        return tr("The value rests on the other bookmaker being right. The stake follows the lowest value.")
    if bet.source == "fair":
        return tr("The value rests on the fair odds being right, with no margin left in them.")
    return tr("The value rests on your own estimate, which may be wrong.")
