"""The pools coupon's panel."""

from fractions import Fraction

from calc import Question
from calc.betting.coupon.chances import Coupon
from calc.question import Values
from desktop.panels.base import Example, Panel
from desktop.panels.betting.coupon.matches import MatchTable, written_pick
from desktop.panels.betting.odds_wording import SLIP_WIDTHS, Words
from desktop.text.wording import say, style, tr, typed
from desktop.widgets.basics import SMALL, STRETCH, Label, button, column, row
from desktop.widgets.fields import AmountField, TextField
from desktop.widgets.figures import Figures, Headline
from desktop.widgets.segments import Segments
from desktop.widgets.tables.result_table import Cell, ResultTable, Row

MOST_WRONG = 3
ROWS_IN_VIEW = 14
SHORT_FIELD = 70
LIMITS = ("budget", "most")

# Invented: each match's signs, its odds, and how the public has picked.
ROUND = (
    ("1", "1.72 3.80 4.75", "64 21 15"),
    ("1X2", "2.38 3.20 3.15", "41 29 30"),
    ("1", "1.36 5.25 8.00", "81 12 7"),
    ("12", "2.88 3.30 2.50", "27 27 46"),
    ("1X", "1.98 3.50 3.80", "55 25 20"),
    ("2", "4.30 3.65 1.83", "17 22 61"),
    ("1", "1.56 4.15 5.90", "63 22 15"),
    ("1X2", "2.57 3.05 2.98", "44 29 27"),
    ("1", "2.12 3.40 3.50", "38 30 32"),
    ("X2", "3.40 3.50 2.12", "26 26 48"),
    ("1", "1.44 4.75 6.80", "75 15 10"),
    ("12", "2.72 3.15 2.72", "36 29 35"),
    ("1", "1.90 3.65 3.95", "52 26 22"),
)


class CouponPanel(Panel[Coupon]):
    topic = "coupon"
    widths = SLIP_WIDTHS
    standing = ("price",)

    @classmethod
    def examples(cls) -> list[Example]:
        picks, odds, public = zip(*ROUND, strict=True)
        matches = {"o": list(map(typed, odds)), "public": public}
        twelve = {"pick": picks[:12], "o": matches["o"][:12]}
        return [
            Example(tr("Thirteen matches, as on Stryktipset"), {"pick": picks, **matches}),
            Example(tr("The likeliest coupon for a budget of 100"), {**matches, "budget": "100"}),
            Example(tr("Twelve matches, as on Tipping"), twelve),
        ]

    def cleared(self) -> Values:
        return {"pick": [""] * len(ROUND), **super().cleared()}

    def merged(self, values: Values) -> Question:
        """A budget and a number of rows say the same thing, so the one that is typed takes the other's place."""
        if any(map(values.get, LIMITS)):
            values = {**dict.fromkeys(LIMITS, ""), **values}
        return super().merged(values)

    def build(self) -> None:
        self.matches = MatchTable()
        self.price = AmountField(tr("Price of a row"), "price", "1", SHORT_FIELD)
        self.budget = AmountField(tr("Budget"), "budget", width=SHORT_FIELD)
        self.most = TextField(tr("or rows"), "most", width=SHORT_FIELD)
        self.untick = button(tr("Untick all"), lambda: self.edit({"pick": [""] * self.matches.rows}))
        costs = self.price, self.budget, self.most
        fields = [part for field in costs for part in (Label(field.label, wrap=False), field)]
        hint = Label(
            tr("Paste the coupon from its page, and tick your signs. Or type a budget to have them picked."), "muted"
        )
        self.add_question(column(hint, row(*fields, STRETCH, self.untick), self.matches, gap=6))

        self.headline = Headline()
        self.figures = Figures()
        self.caution = Label(role="note")
        titles = {"right": tr("Number right"), "signs": tr("Signs"), "public": tr("Against the public")}
        self.views = Segments(titles, tr("Table to show"))
        self.views.chosen.connect(self._choose_view)
        self.table = ResultTable(tr("The coupon’s figures"), [], most_rows=ROWS_IN_VIEW)
        self.note = Label(role="muted", scale=SMALL)
        self.take = button(tr("Tick these signs"), self._take_signs)
        tables = column(row(self.views, STRETCH, self.take), self.table, self.note, gap=4)
        self.add_answer(self.headline, self.figures, self.caution, tables)

    def remark_on(self, pasted: str) -> None:
        self.matches.paste_at(pasted, 0, "name")

    def follow(self, question: Question) -> None:
        self.untick.setEnabled(bool(question.text("pick")))

    def present(self, answer: Coupon) -> None:
        self.headline.set(*_headline(answer))
        self.figures.set([] if answer.doubt else _figures(answer))
        self.caution.set(
            tr(
                "The pool keeps a large share of the stakes, so coupons lose on average. "
                "A prize depends on how many share it, and is not predicted here."
            )
        )
        self.take.setVisible(bool(answer.chosen) and not answer.doubt)
        if self.kept.get("chosen") != bool(answer.chosen):  # Signs that were picked for the user must be seen.
            self.kept.update(chosen=bool(answer.chosen), view="signs" if answer.chosen else "right")
        self._show_table(answer)

    def _choose_view(self, key: str) -> None:
        self.kept["view"] = key
        if self.answer:
            self._show_table(self.answer)

    def _show_table(self, answer: Coupon) -> None:
        has_public = any(match.public for match in answer.ticket.matches)
        self.views.buttons["public"].setVisible(has_public)
        self.views.set("right" if self.kept["view"] == "public" and not has_public else self.kept["view"])
        shown = bool(answer.best) and not answer.doubt
        headers, rows, note = {"right": _right, "signs": _signs, "public": _public}[self.views.key](answer)
        self.views.setVisible(shown)
        self.table.setVisible(shown and bool(rows))
        self.table.text_columns = 1 if self.views.key == "right" else 2
        self.table.set(rows, headers)
        self.note.set(note if shown else "")

    def _take_signs(self) -> None:
        if self.answer:
            self.edit({"pick": self.answer.picks})


Listing = tuple[list[str], list[Row], str]
"""A table's headers, its rows and a note."""


def _headline(answer: Coupon) -> Words:
    if answer.doubt:
        return tr("Check the odds"), tr("Is a price mistyped?"), say(answer.doubt), "warning"
    count, most = len(answer.picks), answer.ticket.most
    if not answer.best:
        sentence = tr("Give every match its odds or its chances, to see how likely the coupon is to be right.")
        return tr("Cost"), style().money(answer.cost), sentence, ""
    caption, chance = tr("Chance of all {count} right", count=count), answer.best[-1]
    sentences = [tr("That is 1 in {chance:one_in}.", chance=chance)] if 0 < chance < 1 else []
    if len(answer.chosen) == count:
        sentences.append(tr("No full system of at most {most} rows is likelier to get every match right.", most=most))
    elif answer.chosen:
        sentences.append(tr("The matches that you left open have the likeliest signs for that many rows."))
    elif most and answer.rows > most:
        sentences.append(
            tr("Your signs make more rows than the {most} that you allow. Untick all to have them picked.", most=most)
        )
    elif most:
        sentences.append(tr("These are the ticked signs. Untick all to have them picked for you."))
    return caption, style().percent(chance), " ".join(sentences), ""


def _figures(answer: Coupon) -> list[tuple[str, str]]:
    figures = [(tr("Rows on the coupon"), style().number(answer.rows))]
    return [*figures, (tr("Cost"), style().money(answer.cost))] if answer.best else figures


def _right(answer: Coupon) -> Listing:
    best = answer.best or ()
    rows: list[Row] = [
        (
            tr("{right} right", right=right),
            Cell(style().percent(best[right]), bold=True),
            style().percent(sum(best[right:], Fraction(0))),
        )
        for right in reversed(range(len(best))[-MOST_WRONG - 1 :])
    ]
    return [tr("Your best row"), tr("Exactly"), tr("At least")], rows, ""


def _name(answer: Coupon, number: int) -> str:
    name = answer.ticket.matches[number - 1].name
    return f"{style().number(number)}. {name}" if name else style().number(number)


def _signs(answer: Coupon) -> Listing:
    rows: list[Row] = [
        (_name(answer, number), Cell(written_pick(pick), bold=True), style().percent(chance, 1))
        for number, (pick, chance) in enumerate(zip(answer.picks, answer.covered or (), strict=False), 1)
    ]
    return [tr("Match"), tr("Signs"), tr("Chance of being right")], rows, ""


def _public(answer: Coupon) -> Listing:
    rows: list[Row] = [
        (
            _name(answer, gap.match),
            Cell(written_pick(gap.sign), bold=True),
            style().percent(gap.chance, 0),
            style().percent(gap.public, 0),
            tr("too few") if gap.public < gap.chance else tr("too many"),
        )
        for gap in answer.gaps
    ]
    note = (
        tr(
            "These signs are 5 percentage points or more from the public. "
            "A prize is shared by all who are right, so a sign that too few have picked pays more for its chance."
        )
        if rows
        else tr("On every sign, the public is within 5 percentage points of the chance.")
    )
    return [tr("Match"), tr("Sign"), tr("Chance"), tr("The public"), tr("Picked by")], rows, note
