"""How one range hits the board, or all flops. On a board, ticked rows light their hands on the grid."""

from functools import partial

from PySide6.QtWidgets import QCheckBox

from calc import Question
from calc.poker.study.details import HandKind
from calc.poker.study.range_hits import Hit, RangeHits
from desktop.panels.poker.equity.study import AskingView, Study, Subject
from desktop.text.wording import say, style, tr
from desktop.widgets.basics import Label, button, column, row
from desktop.widgets.tables.bar_table import BarRow, BarTable, RowBox


class HitsView(AskingView[RangeHits]):
    def __init__(self, study: Study) -> None:
        super().__init__(study)
        self.hits: list[Hit] = []
        self.ticked: set[HandKind] = study.kept.setdefault(f"ticked {self.key}", set())
        self.boxes: list[QCheckBox] = []
        self.table, self.average = BarTable(self._make_box), BarTable()
        self.lit = Label(role="muted")
        self.keep_button = button(tr("Keep only these hands"), self._keep)
        self.keep_button.setToolTip(tr("Rewrite the range as just the ticked hands"))
        footing = row(self.lit, self.keep_button, grows=self.lit)
        self.detail.add(column(self.table, self.average, footing, gap=4))

    def question(self, subject: Subject) -> Question:
        asked = subject.question
        return Question.of(
            "range-hits", {"r": asked.text("h"), **{name: asked.text(name) for name in ("b", "d", "game")}}
        )

    def follow(self, subject: Subject) -> None:
        super().follow(subject)
        if self.current:
            self._light()

    def rest(self) -> None:
        super().rest()
        self.study.chooser.light(0, None)

    def rows_of(self, answer: RangeHits) -> list[Hit]:
        return answer.ladder

    def present(self, answer: RangeHits) -> None:
        self.hits, dealt = self.rows_of(answer), bool(self.subject.board)
        self.ticked &= {hit.holding for hit in self.hits if dealt}
        first_draw = next((hit for hit in self.hits if hit.holding.draw), None)
        rows = [
            BarRow(
                say(hit.holding.title),
                hit.share,
                (style().percent(hit.share, 1), style().number(hit.combos, 1) if dealt else _one_in(hit.share)),
                heading=tr("Draws, with or without a pair") if hit is first_draw else "",
            )
            for hit in self.hits
        ]
        if dealt:
            self.table.set(tr("On this board"), (tr("Share"), tr("Combos")), rows)
        else:
            self.average.set(tr("Over all flops"), (tr("Chance"), tr("One in")), rows)
        for widget in (self.table, self.keep_button):
            widget.setVisible(dealt)
        self.average.setVisible(not dealt)
        self._light()

    def _make_box(self, place: int) -> QCheckBox:
        self.boxes.append(RowBox())
        self.boxes[place].clicked.connect(partial(self._tick, place))
        return self.boxes[place]

    def _tick(self, place: int) -> None:
        self.ticked ^= {self.hits[place].holding}
        self.study.chooser.show_grid(0)
        self._light()

    def _light(self) -> None:
        if (answer := self.answer) is None:
            return
        for box, hit in zip(self.boxes, self.hits, strict=False):
            box.setChecked(hit.holding in self.ticked)
        lit = answer.among(self.ticked) if self.ticked else None
        self.study.chooser.light(0, lit)
        self.keep_button.setEnabled(lit is not None)
        if lit:
            values = {"lit": lit.combos, "combos": answer.combos, "share": lit.combos / answer.combos}
            self.lit.set(tr("{lit:number1} of {combos:number1} combos, {share:percent1}", **values))
        else:
            self.lit.set(tr("Tick rows to light up their hands on the grid.") if self.subject.board else "")

    def _keep(self) -> None:
        if self.answer and self.current:
            kept = self.answer.kept(self.ticked)
            self.ticked.clear()
            self._light()
            self.study.chooser.seats[0].write(kept)


class DetailsView(HitsView):
    def rows_of(self, answer: RangeHits) -> list[Hit]:
        return answer.finer


def _one_in(chance: float) -> str:
    return style().number(1 / chance, 1 if chance > 0.01 else 0)
