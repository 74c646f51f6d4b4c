"""The outs as cards: a row for each draw, with a tick box to count it."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import partial
from math import ceil

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from calc import Question
from calc.cards.card import Card, read_cards, write_cards
from calc.poker.game import HandType
from calc.poker.outs.answer import FoundOuts, Outs
from calc.poker.outs.draws import DRAWS
from calc.poker.outs.opponent import HALF
from calc.poker.outs.reading import NO_DRAWS
from calc.poker.outs.working import outs_sum
from calc.refusal import if_readable
from desktop.text.wording import points, say, style, tr
from desktop.theme import colours, faded, px
from desktop.widgets.basics import SMALL, STRETCH, Label, button, column, grid_layout, laid_out_once, row
from desktop.widgets.callout import Callout
from desktop.widgets.cards.card_picker import CardButton, Mark
from desktop.widgets.fields import Field

OWN_CHOICES = ("draw", "add", "strike")
FEARED_DROP = Fraction(5, 100)
CARDS_A_LINE = 12
LEAST_HEIGHT = 36
NAME_WIDTH = 165


class OutCards(Field):
    """It stands in the answer, since the draws to choose among are only known there."""

    def __init__(self) -> None:
        super().__init__(tr("Outs"), "draw")
        self.total = Label(bold=True, scale=1.15, wrap=False)
        self.error = Callout(self.total)
        self.holding = Label(role="muted", wrap=False)
        self.reset = button(tr("Reset the outs"), lambda: self.replaced.emit(dict.fromkeys(OWN_CHOICES, "")), "link")
        self.boxes = {draw: QCheckBox(self) for draw in DRAWS}
        for draw, box in self.boxes.items():
            box.clicked.connect(partial(self._switch, draw))
        self.added, self.others = Label(tr("Added")), Label()
        self.buttons: list[CardButton] = []
        self._grid = grid_layout(2, 2)
        self._grid.setColumnMinimumWidth(0, px(NAME_WIDTH))
        for place in range(CARDS_A_LINE):
            self._grid.setColumnStretch(1 + place, 1)
        self.hint = Label(role="muted", scale=SMALL)
        self.reset.setFixedHeight(px(24))
        foot = row(self.hint, self.reset, grows=self.hint)
        column(row(self.total, STRETCH, self.holding), self._grid, foot, gap=5, on=self)

    def display(self, question: Question) -> None:
        self._question = question
        self.reset.setVisible(any(map(question.text, OWN_CHOICES)))

    def present(self, answer: Outs, found: FoundOuts) -> None:
        self._found = found
        self.total.set(_total(answer, found))
        self.holding.set(tr("You hold now: {hand}", hand=found.holding.title))
        for draw, box in self.boxes.items():
            box.setChecked(draw in found.counted)
            box.setText(f"{say(draw.title)} ({len(found.draws.get(draw, ()))})")
        in_draws = {card for cards in found.draws.values() for card in cards}
        title, others = _other_cards(answer, in_draws.union(found.added))
        self.others.setText(title)
        rows: dict[QWidget, Sequence[Card]] = {self.boxes[draw]: found.draws.get(draw, ()) for draw in reversed(DRAWS)}
        rows |= {self.added: [card for card in found.added if card not in in_draws], self.others: others}
        if not any(rows.values()):
            self.hint.set(tr("No card gives you a better type of hand."))
        elif answer.equities and all(card in answer.good_cards for cards in rows.values() for card in cards):
            self.hint.set(tr("Under each card is your equity after it."))
        elif answer.equities and (left_out := _bad_cards_left_out(answer, rows.values())):
            self.hint.set(
                tr(
                    "Under each card is your equity after it. Further cards under 50 % that change little: {count}.",
                    count=left_out,
                )
            )
        elif answer.equities:
            self.hint.set(tr("Under each card is your equity after it. A red edge marks less than 50 %."))
        else:
            self.hint.set(tr("Click a card to count it as an out, or to strike it out."))
        with laid_out_once(self):
            self._lay_out(rows, answer)

    def as_text(self) -> str:
        return self.total.text()

    def resizeEvent(self, event: QResizeEvent) -> None:
        for card in self.buttons:
            card.setFixedHeight(self._card_height)

    @property
    def _card_height(self) -> int:
        return max(px(LEAST_HEIGHT), (self.width() - px(NAME_WIDTH)) // CARDS_A_LINE * 4 // 5)

    def _lay_out(self, rows: dict[QWidget, Sequence[Card]], answer: Outs) -> None:
        for old in self.buttons:
            old.hide()
            old.deleteLater()
        self.buttons, line = [], 0
        for name, cards in rows.items():
            self._grid.addWidget(name, line, 0)
            name.setVisible(bool(cards))
            for place, card in enumerate(cards):
                shown = CardButton(card, LEAST_HEIGHT)
                shown.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The keyboard has the fields for extra outs and not outs.
                shown.set(False, _mark(card, answer, self._found))
                shown.setFixedHeight(self._card_height)
                shown.picked.connect(self._pick)
                self._grid.addWidget(shown, line + place // CARDS_A_LINE, 1 + place % CARDS_A_LINE)
                self.buttons.append(shown)
                shown.show()
            line += ceil(len(cards) / CARDS_A_LINE)

    def _switch(self, draw: HandType) -> None:
        counted = set(self._found.counted) - {draw} | ({draw} if self.boxes[draw].isChecked() else set())
        self.replaced.emit({"draw": [each.value for each in DRAWS if each in counted] or [NO_DRAWS]})

    def _pick(self, card: Card) -> None:
        typed = [if_readable(read_cards, self._question.text(name)) for name in ("add", "strike")]
        if None in typed:  # The old answer is still in view for a moment after a slip.
            return
        added, struck = (set(cards or ()) - {card} for cards in typed)
        in_draw, is_out = bool(self._found.draws_of(card)), card in self._found.cards
        if in_draw and is_out:
            struck.add(card)
        elif not in_draw and not is_out:
            added.add(card)
        self.replaced.emit({"add": write_cards(sorted(added)), "strike": write_cards(sorted(struck))})


def _total(answer: Outs, found: FoundOuts) -> str:
    """Against an opponent, what counts is the cards that win, whether or not they complete a draw."""
    if answer.equities is None:
        return tr("Outs: {sum}", sum=outs_sum(found))
    good, coming = len(answer.good_cards), len(answer.equities)
    return tr("Cards that leave you 50 % or more: {part} of {whole}", part=good, whole=coming)


def _other_cards(answer: Outs, shown: set[Card]) -> tuple[str, list[Card]]:
    """Against an opponent, the cards in no draw: those that are good or those that are bad, whichever are fewer."""
    equities = answer.equities or {}
    others = sorted(set(equities) - shown, key=lambda card: (-card.rank, card.suit))
    good, bad = [card for card in others if equities[card] >= HALF], [card for card in others if equities[card] < HALF]
    if len(good) <= len(bad):
        return tr("Other good cards"), good
    return tr("Cards to fear"), [card for card in bad if equities[card] + FEARED_DROP <= (answer.equity or 0)]


def _bad_cards_left_out(answer: Outs, rows: Iterable[Sequence[Card]]) -> int:
    """Only where the bad cards are the ones that are listed."""
    left_out = set(answer.equities or ()).difference(*rows)
    return len(left_out.difference(answer.good_cards)) if left_out.intersection(answer.good_cards) else 0


def _mark(card: Card, answer: Outs, found: FoundOuts) -> Mark:
    theme, is_out = colours(), card in found.cards
    if card in found.struck:
        return Mark(struck=True, description=tr("Struck out"))
    fills, outline = ((faded(theme.accent, 0.18),), theme.accent) if is_out else ((), "")
    equity = (answer.equities or {}).get(card)
    if equity is None:
        return Mark(fills, outline, description=tr("An out") if is_out else tr("Not counted"))
    description = tr("Your equity after this card is {equity:percent}.", equity=equity)
    edge = theme.bad if equity < HALF else outline
    return Mark(fills, edge, f"{points(equity)}{style().space}%", description=description)
