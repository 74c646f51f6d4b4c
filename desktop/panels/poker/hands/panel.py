"""Hand histories: the hands on the left, and the results beside their all-in expectation on the right."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import Qt

from calc import Question
from calc.poker.hands.example import ONE_HAND
from calc.poker.hands.model import Unread
from calc.poker.hands.results import Total
from calc.poker.hands.topic import Hands
from desktop.panels.base import Example, Panel
from desktop.panels.poker.card_cells import CardCells
from desktop.panels.poker.hands.sources import SourcesField
from desktop.panels.poker.hands.stepping import series_of
from desktop.panels.poker.hands.wording import (
    CARD_COLUMNS,
    gain,
    gain_with_unit,
    hand_row,
    luck_sentences,
    story_of,
    unit_title,
)
from desktop.text.wording import say, style, tr
from desktop.theme import colours
from desktop.widgets.basics import STRETCH, Label, button, column, heading, row, set_shown
from desktop.widgets.charts.chart import Chart, as_number
from desktop.widgets.fields import ChoiceField, Inputs, TextField
from desktop.widgets.figures import Figures, Headline
from desktop.widgets.tables.result_table import ResultTable

MOST_LEFT_OUT_TOLD = 100
FEWEST_FOR_A_RATE = 100


class HandsPanel(Panel[Hands]):
    topic = "hands"
    widths = (50, 50)

    @classmethod
    def examples(cls) -> list[Example]:
        return [
            Example(tr("An invented session"), {"example": "yes"}),
            Example(tr("Its all-ins, by luck"), {"example": "yes", "show": "all-in", "sort": "luck"}),
            Example(tr("One hand, with a river to call"), {"text": ONE_HAND}),
        ]

    def build(self) -> None:
        self._build_question()
        self.headline, self.figures = Headline(), Figures()
        self.warning = Label(role="warning")
        self.chart = Chart(tr("Result and all-in expectation"), tr("Hands"), _whole, as_number, height=190)
        self.left_out_title, self.left_out = heading(""), Label().selectable()
        self.story = Label()
        self.add_answer(self.headline, self.figures, self.warning, self.chart, self.story)
        self.add_answer(column(self.left_out_title, self.left_out, gap=4))
        self.view.judged.connect(self._follow_answer)

    def _build_question(self) -> None:
        self.sources = SourcesField(self)
        shown = {
            "all": tr("All hands"),
            "played": tr("Not folded at once"),
            "showdown": tr("Showdowns"),
            "all-in": tr("All-ins"),
            "won": tr("Hands won"),
            "lost": tr("Hands lost"),
        }
        orders = {
            "time": tr("Time"),
            "loss": tr("Biggest loss"),
            "win": tr("Biggest win"),
            "pot": tr("Biggest pot"),
            "luck": tr("Most luck"),
        }
        self.filter = ChoiceField(tr("Show"), "show", shown, listed=True)
        self.order = ChoiceField(tr("Sort by"), "sort", orders, listed=True)
        self.cards = TextField(tr("Holding"), "cards", "AK, 99+")
        self.unit = ChoiceField(tr("Played for"), "unit", {"": ""}, listed=True, default=self._shown_unit)
        self.filters = Inputs(self.order, self.unit)
        self.filters.show_row(self.unit, False)
        headers = [tr("Time"), tr("Your cards"), tr("Board"), tr("Your result"), tr("Expected")]
        self.table = ResultTable(tr("Hand histories"), headers, text_columns=3, most_rows=10)
        for place in CARD_COLUMNS:
            self.table.setItemDelegateForColumn(place, CardCells(self.table))
        self.table.row_chosen.connect(self._open_hand)
        self.table.clicked.connect(self.table.choose)
        self.review_button = button(tr("Step through in Equity"), self._open_current, "primary")
        self.count = Label(role="muted", wrap=False)
        filters = row(Inputs(self.filter, self.cards), self.filters, gap=16)
        filters.setAlignment(self.filters, Qt.AlignmentFlag.AlignTop)
        self.add_question(self.sources, filters, row(self.count, STRETCH, self.review_button), self.table)

    def present(self, answer: Hands) -> None:
        self.unit.set_options({unit.lower(): unit_title(unit) for unit in answer.units})
        self.unit.display(self.question)
        self.filters.show_row(self.unit, len(answer.units) > 1)
        self._list(answer)
        self._present_total(answer)
        self.story.set(story_of(answer.listed[0]) if len(answer.listed) == 1 else "")
        self._present_left_out(answer)

    def open_files(self, paths: list[Path]) -> None:
        self.replace({"file": [str(path) for path in dict.fromkeys(path.absolute() for path in paths)]})
        self.inquiry.restart()  # The same folder may have new hands by now.

    def link_notice(self) -> str:
        notice = tr("The link opens this panel, without your hands. To share a hand, copy its link in Equity.")
        return notice if any(map(self.question.text, self.sources.names)) else ""

    def _shown_unit(self, question: Question) -> str:
        return self.answer.unit.lower() if self.answer else self.unit.key

    def _list(self, answer: Hands) -> None:
        hands = answer.listed
        self.table.set_lazy(len(hands), lambda place: hand_row(hands[place]))
        self.count.set(tr("Hands: {shown} of {count}", shown=len(hands), count=answer.count))
        question, place = self.kept.get("opened", (None, 0))
        self.table.scrollToTop()
        self.table.setCurrentIndex(self.table.model().index(place if question == self.question else 0, 0))

    def _follow_answer(self) -> None:
        """The list stands beside the question, so it must not outlive its answer."""
        answer = self.answer
        self.review_button.setEnabled(bool(answer and answer.listed))
        set_shown(self.table, bool(answer and answer.listed))
        if not answer:
            self.count.set("")

    def _present_total(self, answer: Hands) -> None:
        total = answer.total
        set_shown(self.chart, bool(total and total.hands > 1))
        if total is None:
            sentence = (
                tr("You were not dealt in, so there is no result to add up. Click a hand to step through it.")
                if answer.listed
                else tr("No hand passes the filters.")
            )
            self.headline.set(tr("Hands"), style().number(len(answer.listed)), sentence)
            self.figures.set([])
            return
        caption = tr("Your result in {count} hands", count=total.hands) if total.hands > 1 else tr("Your result")
        self.headline.set(caption, gain_with_unit(total.net, total.unit), luck_sentences(total))
        luck = [
            (tr("All-in expectation"), gain(total.expected, total.unit)),
            (tr("All-in luck"), gain(total.shown_luck, total.unit)),
        ]
        rate = [(tr("Big blinds per 100 hands"), style().gain(total.big_blinds_per_100))]
        self.figures.set((luck if total.judged else []) + (rate if total.hands >= FEWEST_FOR_A_RATE else []))
        self._draw(total)

    def _draw(self, total: Total) -> None:
        curves = total.curves
        self.chart.clear()
        self.chart.level(0, colours().muted)
        if total.judged:
            self.chart.line(curves.hands, curves.expected, colours().series[1], tr("All-in expectation"), dashed=True)
        self.chart.line(curves.hands, curves.net, name=tr("Your result"))

    def _present_left_out(self, answer: Hands) -> None:
        left_out, count = answer.left_out, len(answer.left_out)
        warnings = [tr("Hands or files left out: {count}. The reasons are below.", count=count)] if count else []
        if len(answer.units) > 1:
            warnings.append(tr("Hands played for another currency or for chips are not added. See Played for."))
        self.warning.set(" ".join(warnings))
        self.left_out_title.set(tr("Left out") if count else "")
        lines = [_left_out_line(entry) for entry in left_out[:MOST_LEFT_OUT_TOLD]]
        if count > len(lines):
            lines.append(tr("Further ones left out: {count}.", count=count - len(lines)))
        self.left_out.set("\n".join(lines))

    def _open_current(self) -> None:
        self._open_hand(max(0, self.table.currentIndex().row()))

    def _open_hand(self, place: int) -> None:
        """Going back to a hand keeps the ranges given in it."""
        if self.answer and place < len(self.answer.listed):
            present = self.desk.series
            self.desk.step_to(None)
            series = series_of(self.answer.listed[place], self.kept.setdefault("reviews", {}))
            if present and present.title == series.title and self.kept.get("opened") == (self.question, place):
                series = replace(series, place=present.place)
            self.kept["opened"] = self.question, place
            self.desk.step_to(series)


def _whole(hands: float) -> str:
    return as_number(hands) if hands == round(hands) else ""


def _left_out_line(entry: Unread) -> str:
    if entry.row is None:
        return say(entry.reason)
    if entry.file:
        return tr("{file}, line {row}: {cause}", file=entry.file, row=entry.row, cause=entry.reason)
    return tr("Line {row}: {cause}", row=entry.row, cause=entry.reason)
