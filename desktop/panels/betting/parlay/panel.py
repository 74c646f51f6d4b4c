"""The bet slip's panel."""

from collections.abc import Iterator

import numpy as np

from calc import Question
from calc.betting.parlay.pasted import PastedSlip, read_slip
from calc.betting.parlay.settlement import Parlay
from calc.betting.parlay.slip import Slip
from calc.betting.parlay.systems import resized
from calc.betting.parlay.topic import LEG_FIELDS
from calc.betting.prices import holds_prices, names_a_price
from calc.question import Values
from desktop.panels.base import Example, Panel
from desktop.panels.betting.odds_table import left_out_note
from desktop.panels.betting.odds_wording import SLIP_WIDTHS, OddsField, meant_odds, odds_forms
from desktop.panels.betting.parlay.extras import EXTRAS, Extras
from desktop.panels.betting.parlay.kind import KindField
from desktop.panels.betting.parlay.legs import LegTable, counts_in
from desktop.panels.betting.parlay.lines import LineTable
from desktop.panels.betting.parlay.wording import figures, headline
from desktop.text.wording import respelt_amount, say, style, tr, typed
from desktop.theme import colours
from desktop.widgets.basics import Label, heading
from desktop.widgets.charts.chart import Chart
from desktop.widgets.fields import AmountField, Inputs, TextField
from desktop.widgets.figures import Figures, Headline


class ParlayPanel(Panel[Parlay]):
    topic = "parlay"
    widths = SLIP_WIDTHS

    @classmethod
    def examples(cls) -> list[Example]:
        def slip(odds: str, stake: str, **others: str | list[str]) -> Values:
            return {"o": typed(odds).split(), "stake": stake, **others}

        lucky_15, results = ["1", "2", "3", "4"], ["won", "placed", "lost", "placed"]
        running = {"result": ["won", "won", ""], "now": ["", "", typed("2.45")]}
        return [
            Example(tr("A parlay of four legs"), slip("1.80 2.10 1.65 2.40", "100")),
            Example(tr("A Trixie"), slip("2/1 3/1 4/1", "10", size=["2", "3"])),
            Example(
                tr("Settling an each-way Lucky 15"),
                slip("2/1 7/2 5/1 11/4", "1", size=lucky_15, each_way="1/5", result=results),
            ),
            Example(
                tr("A double with Rule 4 and a dead heat"),
                slip("4/1 3/1", "10", result=["won", "won"], rule4=["20", ""], dead_heat=["", "2"]),
            ),
            Example(
                tr("Is a boosted parlay good value?"), slip("-115 +150", "10", against=["-105", "-170"], offered="+450")
            ),
            Example(
                tr("Should I cash out?"),
                slip("2.00 3.00 2.50", "10", against=["", "", typed("3.40 2.90")], cash_out="50", **running),
            ),
            Example(tr("What the margin does to ten legs"), {"legs": "10", "margin": "5"}),
        ]

    def cleared(self) -> Values:
        return {"o": [""]}

    def merged(self, values: Values) -> Question:
        """A system stays the same kind of bet as legs come and go: a Lucky 15 less a leg is a Patent."""
        before = len(self.question.texts("o")) or sum(counts_in([self.question.text("legs")]))
        after = len(values.get("o", ()))
        if after and after != before and "size" not in values:
            sizes = resized(counts_in(self.question.texts("size")), before, after)
            values = {**values, "size": [] if sizes == (after,) else list(map(str, sizes))}
        return super().merged(values)

    def build(self) -> None:
        self.legs = LegTable()
        self.legs.take_paste = self._take_paste
        self.stake = AmountField(tr("Stake"), "stake")
        self.staked_on = Label(role="muted")
        self.stake.entry.parts.insertWidget(2, self.staked_on, 5000)
        self.kind = KindField(self.legs)
        self.extras = Extras(self.kept.setdefault("extras", set()), self._toggle)
        self.desk.opened.connect(self._start_afresh)
        self.offered = OddsField(tr("Boosted odds"), "offered")
        self.boost = TextField(tr("Or boost to the winnings"), "boost", unit="%")
        self.cash_out = AmountField(tr("Cash-out offer"), "cash_out")
        self.offers = Inputs(self.cash_out, self.offered, self.boost)
        hint = Label(tr("Paste the whole slip, or type its legs.") + " " + odds_forms(), "muted")
        self.add_question(Inputs(self.stake, self.kind), hint, self.legs)
        self.add_question(heading(tr("Add to the slip")), self.extras, self.offers)

        self.headline = Headline()
        self.figures = Figures()
        self.hint = Label(role="note")
        self.lines = LineTable()
        self.chart = Chart(tr("How the margin shrinks the expected payout"), tr("Legs"), height=170)
        self.add_answer(self.headline, self.figures, self.hint, self.lines, self.chart)

    def remark_on(self, pasted: str) -> None:
        self.legs.paste_at(pasted, 0, "o")

    def follow(self, question: Question) -> None:
        self.kind.display(question)  # Its list follows the legs, which are shown after it.
        shown = self.extras.fields_shown(question)
        for name in LEG_FIELDS:
            self.legs.change_column(name, shown=name in ("name", "o") or name in shown)
        for field in (self.cash_out, self.offered, self.boost):
            self.offers.show_row(field, field.name in shown)
        lines = Slip(count=self.legs.rows, sizes=self.kind.sizes).lines
        self.staked_on.set(_staked_on(lines, "each_way" in shown))

    def present(self, answer: Parlay) -> None:
        self.headline.set(*headline(answer))
        self.figures.set(figures(answer, self.question.texts("o")))
        self.hint.set(_hint(answer))
        self.lines.present(answer)
        self._draw(answer)

    def _draw(self, answer: Parlay) -> None:
        teaches = answer.lines == 1 < answer.legs and not answer.doubt and not answer.boosted_odds and not answer.value
        payouts = np.array(answer.running_payouts if teaches and answer.payout else (), dtype=float)
        self.chart.setVisible(bool(payouts.size))
        self.chart.clear()
        if payouts.size:
            legs = range(1, answer.legs + 1)
            self.chart.bars(np.array(legs), payouts, colours().series[0], tr("Expected payout"), width=0.6)
            self.chart.set_y_range(0, max(1, payouts.max()) * 1.15)
            self.chart.name_ticks(list(map(style().number, legs)), first=1)

    def _start_afresh(self, topic: str) -> None:
        if topic == self.topic:
            self.extras.ticked.clear()
            self.follow(self.question)

    def _toggle(self, extra: str, ticked: bool) -> None:
        if not ticked and any(map(self.question.text, EXTRAS[extra].own)):
            self.edit(dict.fromkeys(EXTRAS[extra].own, ""))
        elif ticked and extra == "each_way":
            self.edit({"to_place": "yes"})
        self.follow(self.question)

    def _take_paste(self, text: str, row: int, name: str) -> bool:
        """Several prices replace the legs from this row on, and with them all that was said of the old ones."""
        if name == "against" and "\n" not in text.strip():
            self.legs.put(row, name, " ".join(text.split()))
            self.legs.go_to(row + 1, name)
            return True
        if name not in ("name", "o") or not (holds_prices(text, name == "name") or names_a_price(text)):
            return False
        slip = read_slip(text)
        before = self.question
        self.edit(self._with_legs(slip, row))
        self.legs.tell(*self._paste_notes(slip, before), left_out_note(slip.left_out))
        return True

    def _with_legs(self, slip: PastedSlip, row: int) -> Values:
        """The stake, the kind of bet and terms for all legs stay, unless the text has its own."""
        found, terms = slip.fields(), self.question.texts("each_way")
        found["o"] = [meant_odds(leg.text) for leg in slip.legs]
        found["stake"] = respelt_amount(slip.stake) or self.question.text("stake")
        found["cash_out"] = respelt_amount(slip.cash_out)
        if row and "each_way" in found:
            found["each_way"] = [leg.terms for leg in slip.legs]
        values: dict[str, str | list[str]] = {"legs": "", "offered": "", "boost": "", **found}
        for name in LEG_FIELDS:
            above = self.question.texts(name)[:row]
            values[name] = [*self.legs.cells[name][:row], *found[name]] if name in found else list(above)
        if slip.sizes == () and not slip.each_way and not row:  # The slip says what it is.
            values["to_place"] = ""
        elif terms and "each_way" not in found and not row:
            values |= {"each_way": list(terms) if len(terms) == 1 else [], "to_place": "yes"}
        return values

    def _paste_notes(self, slip: PastedSlip, before: Question) -> Iterator[str]:
        if slip.each_way:
            yield tr("The text has each-way terms. If your bet is to win only, untick Each-way.")
        if "offered" in slip.fields():
            yield tr("The slip’s own odds, {odds}, are not the product of its legs. They are used.", odds=slip.total)
        if "dead_heat" in slip.marks:
            yield tr("Check how many tied in the dead heat. Unless the text says, it is taken as two.")
        kept = [self.stake.as_text()] if not slip.stake else []
        kept += [self.kind.as_text()] if self.kind.sizes and slip.sizes is None else []
        if (terms := self.question.text("each_way")) and "each_way" not in slip.fields():
            kept.append(tr("Place terms") + f": {terms}")
        if any(kept) and before.text("o"):
            yield tr("Kept from before: {fields}.", fields=", ".join(filter(None, kept)))


def _hint(answer: Parlay) -> str:
    if answer.lacking:
        return say(answer.lacking)
    if answer.slip.margins and not answer.payout:
        return tr("The margin is not used: it says nothing about an each-way slip, or one with results.")
    return ""


def _staked_on(lines: int, each_way: bool) -> str:
    if each_way and lines == 1:
        return tr("to win, and as much to place")
    if each_way:
        return tr("on each of {lines} lines, to win and to place", lines=lines)
    return tr("on each of {lines} lines", lines=lines) if lines > 1 else ""
