"""What a range has on a street, with a tick for each holding that goes on. The ticks write the step."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QGuiApplication, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from calc import Question, Refusal
from calc.cards.card import write_cards
from calc.poker.equity_working import player_name
from calc.poker.study.holdings import Holding
from calc.poker.study.narrowing import STEP_FIELDS
from calc.poker.study.step import takes_plus
from calc.poker.study.step_hits import StepHit, StepHits
from calc.poker.study.ticks import ticked
from desktop.panels.poker.equity.standings import share_text
from desktop.panels.poker.equity.step_field import street_title
from desktop.panels.poker.equity.study import AskingView, Study, Subject
from desktop.text.spreadsheet import table_text
from desktop.text.wording import points, say, style, tr
from desktop.theme import colours, faded, font, px
from desktop.widgets.basics import SMALL, STRETCH, Label, button, column, popup_menu, restyle, row
from desktop.widgets.painting import RIGHT
from desktop.widgets.tables.bar_table import RowBox

WEIGHTS = (1, 0.75, 0.5, 0.25, 0)
ROW_PIXELS, BOX_PIXELS, INDENT = 20, 25, 16
COMBOS_PIXELS, EQUITY_PIXELS = 62, 40

Weigh = Callable[[str, float], None]


class NarrowView(AskingView[StepHits]):
    shows_notes = True
    shows_subject = True  # Another player in the headline asks the same question.

    def __init__(self, study: Study) -> None:
        super().__init__(study)
        self.caption, self.effect = Label(bold=True), Label()
        self.lists = _HitList(tr("Pair or better"), self._weigh), _HitList(tr("Draws and high cards"), self._weigh)
        self.hint = Label(role="muted", scale=SMALL)
        heading = column(self.caption, self.effect, gap=0)
        self.lists[1].end_with(self.hint)  # It is the shorter list, so a warning stays in view.
        self.detail.add(column(heading, row(*self.lists, gap=14), gap=4))

    def question(self, subject: Subject) -> Question:
        street, seat = subject.step
        asked = {"b": write_cards(subject.board[: STEP_FIELDS[street]]), "player": str(seat + 1)}
        return subject.about_deal(self.key).changed(asked)

    def rest(self) -> None:
        super().rest()
        self.study.chooser.light(0, None)

    def present(self, answer: StepHits) -> None:
        subject, seat = self.subject, self.subject.step[1]
        values = {"street": street_title(answer.street), "player": player_name(seat), "combos": answer.combos}
        if stepped := answer.kept != answer.combos:
            caption = tr(
                "{street}, {player}: {kept:number1} of {combos:number1} combos go on", kept=answer.kept, **values
            )
        else:
            caption = tr("{street}, {player}: all {combos:number1} combos go on", **values)
        self.caption.set(caption)
        self.effect.set(self._effect(answer, stepped))
        split = next((place for place, hit in enumerate(answer.hits) if _is_other(hit)), len(answer.hits))
        for each, hits in zip(self.lists, (answer.hits[:split], answer.hits[split:]), strict=True):
            each.set(hits, answer, colours().series[seat])
        hint = tr("Tick the hands that go on. Shift-click takes all better hands too. Each row shows its own equity.")
        hint = hint if answer.exact else f"{hint} {tr('The equities are simulated.')}"
        self.hint.set(subject.notes or hint, "warning" if subject.notes else "muted")
        if self.isVisible() and seat < len(subject.holes):
            self.study.chooser.light(seat, answer.hands.without(subject.board) if stepped else None)

    def as_text(self) -> str:
        if not (self.current and self.answer):
            return ""
        headers = tr("Hand"), tr("Combos"), tr("Go on"), tr("Equity")
        rows = (
            (
                _full_title(hit),
                style().number(hit.combos, 2),
                style().number(hit.kept, 2),
                _equity(hit, style().percent),
            )
            for hit in self.answer.hits
        )
        return (
            f"{self.caption.text()}\n{self.effect.text()}\n{self.subject.notes}\n{table_text([headers, *rows])}".strip()
        )

    def _effect(self, answer: StepHits, stepped: bool) -> str:
        figures = (players[self.subject.player] for players in (answer.before, answer.after))
        before, after = (share_text(player.equity, player.error, bool(player.error)) for player in figures)
        if stepped:
            values = {"player": self.subject.name, "before": before, "after": after}
            return tr("{player}: {before} equity on this street before the step, {after} after it.", **values)
        return tr("{player}: {equity} equity on this street.", player=self.subject.name, equity=after)

    def _weigh(self, name: str, weight: float) -> None:
        if (steps := self.study.steps) is None or self.answer is None:
            return
        if steps.street != self.answer.street:
            steps.turn_to(self.answer.street, steps.seat)
        board = self.subject.board[: STEP_FIELDS[steps.street]]
        try:
            text = ticked(steps.line.text(), self.subject.game, board, name, weight)
        except Refusal:
            return  # The line has just been made unreadable, and is about to say so.
        self.study.chooser.show_grid(steps.seat)
        steps.write(text)
        if self.current:
            self.present(self.answer)  # A tick that changed nothing goes back.


def _is_other(hit: StepHit) -> bool:
    return hit.holding.draw or hit.holding in (Holding.BOARD, Holding.DRAW_ONLY, Holding.NOTHING)


def _full_title(hit: StepHit) -> str:
    return ("· " if hit.part else "") + say(hit.holding.title)


def _equity(hit: StepHit, write: Callable[[float], str]) -> str:
    return "" if hit.equity is None else write(hit.equity)


def _figure(width: int, text: str = "", role: str = "") -> Label:
    label = Label(text, role, SMALL, wrap=False)
    label.setAlignment(RIGHT)
    label.setMinimumWidth(px(width))
    return label


class _HitList(QWidget):
    def __init__(self, title: str, weigh: Weigh) -> None:
        super().__init__()
        self.weigh = weigh
        self.rows: list[_HitRow] = []
        headers = _figure(COMBOS_PIXELS, tr("Combos"), "muted"), _figure(EQUITY_PIXELS, tr("Equity"), "muted")
        heading = row(Label(title, "muted", SMALL), *headers, gap=2)
        heading.setStretch(0, 1)
        self._column = column(heading, STRETCH, gap=1, on=self)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def end_with(self, label: Label) -> None:
        label.setContentsMargins(0, px(6), 0, 0)
        self._column.insertWidget(len(self.rows) + 1, label)

    def set(self, hits: Sequence[StepHit], answer: StepHits, colour: str) -> None:
        while len(self.rows) < len(hits):
            self.rows.append(_HitRow(self.weigh))
            self._column.insertWidget(len(self.rows), self.rows[-1])
        for place, line in enumerate(self.rows):
            line.setVisible(place < len(hits))
            if place < len(hits):
                line.set(hits[place], answer.combos, colour)


class _HitRow(QWidget):
    """Under its name lies a bar for its share of the range, which is the stronger for the part that goes on."""

    hit: StepHit

    def __init__(self, weigh: Weigh) -> None:
        super().__init__()
        self.weigh, self.bars, self.colour = weigh, (0.0, 0.0), ""
        self.box = RowBox()
        self.box.setFont(font(SMALL))
        self.box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.box.clicked.connect(self._tick)
        self.weight = button("", self._offer_weights, "link")
        restyle(self.weight, "small", True)
        self.weight.setFont(font(SMALL))
        self.weight.setToolTip(tr("Keep only a part of these hands"))
        self.combos, self.equity = _figure(COMBOS_PIXELS), _figure(EQUITY_PIXELS)
        self._parts = row(self.box, self.weight, self.combos, self.equity, gap=2, on=self, grows=self.box)
        self.setFixedHeight(px(ROW_PIXELS))

    def set(self, hit: StepHit, total: float, colour: str) -> None:
        self.hit, self.bars, self.colour = hit, (hit.combos / total, hit.kept / total), colour
        self._parts.setContentsMargins(px(INDENT) if hit.part else 0, 0, 0, 0)
        self.box.setText(say(hit.holding.title))
        self.box.setChecked(hit.tick > 0)
        self.weight.setText(style().percent(hit.tick, 0))
        self.weight.setAccessibleName(f"{self.box.text()}: {self.weight.text()}")
        self.weight.setVisible(hit.tick > 0)
        combos, kept = style().number(hit.combos, 1), style().number(hit.kept, 1)
        self.combos.set(combos if hit.kept == hit.combos else f"{kept} / {combos}", "" if hit.kept else "muted")
        self.equity.set(_equity(hit, points) or " ", "" if hit.kept else "muted")
        told = tr(
            "{entry}: {share:percent1} of the range. {kept} of {combos} combos go on.",
            entry=hit.entry,
            share=self.bars[0],
            kept=kept,
            combos=combos,
        )
        self.setToolTip(told)
        self.box.setAccessibleDescription(told)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        left = self.box.x() + px(BOX_PIXELS)
        with QPainter(self) as painter:
            for share, opacity in zip(self.bars, (0.3, 1), strict=True):
                bar = QRectF(left, self.height() - px(3), share * (self.width() - px(BOX_PIXELS)), px(3))
                painter.fillRect(bar, faded(self.colour, opacity))

    def _tick(self, checked: bool) -> None:
        shifted = QGuiApplication.keyboardModifiers() & Qt.KeyboardModifier.ShiftModifier
        if shifted and takes_plus(self.hit.holding):
            self.weigh(f"{self.hit.entry}+", 1)
        else:
            self.weigh(self.hit.entry, float(checked))

    def _offer_weights(self) -> None:
        menu = popup_menu(self)
        for weight in WEIGHTS:
            menu.addAction(style().percent(weight, 0), partial(self.weigh, self.hit.entry, weight))
        if takes_plus(self.hit.holding):
            menu.addSeparator()
            menu.addAction(tr("These and all better hands"), partial(self.weigh, f"{self.hit.entry}+", self.hit.tick))
        menu.popup(self.weight.mapToGlobal(self.weight.rect().bottomLeft()))
