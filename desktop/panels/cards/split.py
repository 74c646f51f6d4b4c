"""How missing cards lie among hidden hands."""

from collections.abc import Mapping
from fractions import Fraction
from itertools import islice

from calc.cards.split import FEWEST_HANDS, LIKELIEST, MOST_HANDS, VOID, Split
from calc.message import N_, Joined
from desktop.panels.base import WIDE_QUESTION, Example, Panel
from desktop.text.asked import Asked
from desktop.text.wording import style, tr
from desktop.theme import colours
from desktop.widgets.basics import Label, section
from desktop.widgets.charts.chart import Chart
from desktop.widgets.charts.distribution import DistributionTable
from desktop.widgets.fields import ChoiceField, Inputs, TextField
from desktop.widgets.figures import Figures, Headline
from desktop.widgets.fold import Fold
from desktop.widgets.tables.columns import Column
from desktop.widgets.tables.entry_table import EntryTable
from desktop.widgets.tables.result_table import ResultTable

MOST_ROWS = 60
MOST_BAR_LETTERS = 72
"""Of all the names under the bars, so that each of them shows."""


class SplitPanel(Panel[Split]):
    topic = "split"
    widths = WIDE_QUESTION

    @classmethod
    def examples(cls) -> list[Example]:
        return [
            Example(tr("Bridge: do five missing trumps break 3-2?"), {"missing": "5", "places": ["13"] * 2}),
            Example(tr("Bridge: the same after a pre-empt"), {"missing": "5", "places": ["7", "11"]}),
            Example(tr("Bridge: hand patterns"), {"missing": "13", "places": ["13"] * 4}),
            Example(
                tr("Hearts: you hold four spades; is someone void?"),
                {"missing": "9", "places": ["13"] * 3, "headline": "void"},
            ),
        ]

    def asked(self) -> Asked:
        if not (answer := self.answer):
            return Asked()
        facts = {"missing": answer.missing, "places": Joined(answer.places)}
        setting = tr(
            "Missing cards: {missing}. They lie at random among hidden hands with this many unknown cards: {places}.",
            **facts,
        )
        if answer.shapes and self.lead.key == LIKELIEST:
            name = tr("The split of {missing} among hands of {places}", **facts)
            return Asked(name, f"{setting} " + tr("Find the likeliest split, and its probability."))
        name = tr("A void in {missing} among hands of {places}", **facts)
        return Asked(name, f"{setting} " + tr("Find the probability that some hand has none of them."))

    def build(self) -> None:
        self.missing = TextField(tr("Missing cards"), "missing")
        options = {LIKELIEST: tr("The likeliest split"), VOID: tr("Someone has none")}
        self.lead = ChoiceField(tr("Show first"), "headline", options)
        places = Column("places", tr("Unknown cards in each hidden hand"), required=True, default="13")
        self.places = EntryTable(tr("Hidden hands"), [places], tr("Add hand"), FEWEST_HANDS, MOST_HANDS, numbered=True)
        hint = tr("Bridge players call these vacant places: 13 at the start, less the cards that you know a hand has.")
        self.add_question(Inputs(self.lead, self.missing), self.places, Label(hint, "muted"))

        self.headline, self.figures = Headline(), Figures()
        self.bars = Chart("", tr("Split, whichever way round"), height=190)
        self.shapes = ResultTable(tr("Splits"), [tr("Split"), tr("Probability"), tr("1 in")])
        self.cut = Label(role="muted")
        self.first = DistributionTable(tr("What hand 1 holds"))
        self.tables = Fold(tr("Every split, and what hand 1 holds"), section(self.shapes, self.cut, self.first))
        self.add_answer(self.headline, self.figures, self.bars, self.tables)

    def present(self, answer: Split) -> None:
        shapes = answer.shapes or {}
        void = tr("Some hand has none"), style().percent(answer.void)
        first = tr("Hand 1 has none"), style().percent(answer.first[0])
        likeliest = [
            (tr("Likeliest split, {shape}", shape=name), style().percent(shapes[name])) for name in islice(shapes, 1)
        ]
        if likeliest and self.lead.key == LIKELIEST:
            template = N_("The probability that the missing cards lie {shape}, whichever hand holds which.")
            self.headline.set(*likeliest[0], tr(template, shape=next(iter(shapes))))
            self.figures.set([void, first])
            self._show_bars(tr("Probability of each split"), shapes, Fraction(1), lit=1)
        else:
            self.headline.set(
                *void, tr("The probability that at least one hand is void: it has none of the missing cards.")
            )
            self.figures.set([*likeliest, first])
            # Each chance is worked out when it is read, and there are never as many bars as letters.
            names = islice((name for name in shapes if name.endswith("-0")), MOST_BAR_LETTERS)
            voids = {name: shapes[name] for name in names}
            self._show_bars(tr("The splits with a void"), voids, answer.void, lit=len(voids))
        self._show_table(shapes)
        self.first.show_chances(tr("Missing cards in hand 1"), answer.first)

    def _show_bars(self, title: str, shapes: Mapping[str, Fraction], total: Fraction, lit: int) -> None:
        """The first `lit` add up to the headline. Those that there is no room for share the last bar."""
        self.bars.setVisible(bool(shapes))
        if not shapes:
            return
        bars = dict(islice(shapes.items(), max(2, MOST_BAR_LETTERS // (len(next(iter(shapes))) + 3))))
        if len(bars) < len(shapes):
            bars[tr("Others")] = total - sum(bars.values())
        places, heights = range(len(bars)), list(map(float, bars.values()))
        self.bars.title.set(title)
        self.bars.clear()
        self.bars.bars(places[:lit], heights[:lit])
        self.bars.bars(places[lit:], heights[lit:], colours().outline)
        self.bars.name_ticks(list(bars))
        self.bars.set_y_range(0, max(heights) or 1)

    def _show_table(self, shapes: Mapping[str, Fraction]) -> None:
        listed = list(islice(shapes.items(), MOST_ROWS))
        self.shapes.setVisible(bool(shapes))
        self.shapes.set([(name, style().percent(chance), style().one_in(chance)) for name, chance in listed])
        cut = tr("These are the {shown} likeliest of {total} splits.", shown=len(listed), total=len(shapes))
        self.cut.set(cut if len(shapes) > MOST_ROWS else "" if shapes else tr("There are too many splits to list."))
