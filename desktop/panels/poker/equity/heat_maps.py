"""Two heat maps: the equity of each hand, and the equity after each next card."""

from collections.abc import Iterable, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from calc.cards.card import Card, Cards, read_cards
from calc.poker.ranges.range import CLASS_OF, CLASSES, combo_index
from calc.poker.study.hand_equities import HandEquities, HandEquity
from calc.poker.study.next_cards import NextCard, NextCards
from calc.style import Real
from desktop.panels.poker.equity.standings import share_text
from desktop.panels.poker.equity.study import AskingView, Study
from desktop.text.spreadsheet import table_text
from desktop.text.wording import points, style, tr
from desktop.theme import colours, faded, font, px
from desktop.widgets.basics import SMALL, STRETCH, Label, column, row, section
from desktop.widgets.cards.card_face import paint_face
from desktop.widgets.cards.card_picker import CardPicker, Mark
from desktop.widgets.cards.range_grid import FILL_OPACITY, PALE_OPACITY, Look, RangeGrid
from desktop.widgets.figures import Figures
from desktop.widgets.growth import grow_with_window
from desktop.widgets.painting import LEFT, paint_text

HOTTEST = {"light": 0.6, "dark": 0.42}
LEAST_REACH = 0.05  # Differences smaller than this stay pale, however alike the rest are.
NOTABLE_SPREAD = 0.05
GREEN, RED = 2, 4
CARDS_NAMED = 3
COMBO_LINES, COMBO_PIXELS = 6, 19
SIDE_PIXELS = 172
GRID_PIXELS, DECK_PIXELS = 299, 186


class HeatScale:
    """One colour above the middle and red below it, each deepest at the furthest value."""

    def __init__(self, middle: Real, values: Iterable[Real], above: str) -> None:
        self.middle, self.above = float(middle), above
        self.reach = max([LEAST_REACH, *(abs(float(value) - self.middle) for value in values)])

    def colour(self, value: Real) -> QColor:
        heat = (float(value) - self.middle) / self.reach
        return faded(self.above if heat > 0 else colours().series[RED], HOTTEST[colours().name] * abs(heat) ** 0.75)


def with_sampling_note(caption: str, errors: Iterable[float], exact: bool) -> str:
    if exact:
        return caption
    note = tr("Simulated: one standard error is at most {points:number2} points.", points=100 * max(errors))
    return f"{caption}\n{note}"


class HandsView(AskingView[HandEquities]):
    main_pot_only = True
    shows_subject = True  # Another price asks the same question.

    def __init__(self, study: Study) -> None:
        super().__init__(study)
        self.needed: Real | None = None
        self.caption = Label(scale=SMALL)
        self.grid = RangeGrid(tr("Equity of each hand"))
        grow_with_window(self.grid, GRID_PIXELS, 0.85)
        self.grid.setMouseTracking(True)
        self.grid.pointed.connect(self._show_pointed)
        self.hand, self.equity = Label(role="muted"), Label(scale=1.3, bold=True)
        self.combos = _ComboList()
        pointed = column(self.hand, self.equity, gap=0)
        side = section(self.caption, pointed, self.combos, STRETCH, gap=6, width=SIDE_PIXELS)
        self.detail.add(row(self.grid, side, gap=14))

    def present(self, answer: HandEquities) -> None:
        subject = self.subject
        if answer.instead and subject.player:
            caption = tr("The equity that {player} would have with each other hand, in per cent.", player=subject.name)
        elif answer.instead:
            caption = tr("The equity that you would have with each other hand, in per cent.")
        elif subject.player:
            caption = tr("The equity of each hand in the range of {player}, in per cent.", player=subject.name)
        else:
            caption = tr("The equity of each hand in your range, in per cent.")
        price = subject.answer.price if subject.answer else None
        self.needed = price.needed if price and not price.doubtful else None
        if self.needed is not None:
            caption += " " + tr("Highlighted hands have the {needed:percent1} needed.", needed=self.needed)
        if any(_differs(hand, answer.exact) for hand in answer.hands.values()):
            caption += " " + tr("A dot marks a hand whose suits matter.")
        self.caption.set(with_sampling_note(caption, (hand.error for hand in answer.hands.values()), answer.exact))
        equities = [hand.equity for hand in answer.hands.values()]
        scale = HeatScale(min(equities) - LEAST_REACH, equities, subject.colour)
        looks = {CLASSES.index(name): self._look(hand, scale, answer.exact) for name, hand in answer.hands.items()}
        self.grid.set(looks, partial(_describe_hand, answer), subject.game)
        hole = subject.holes[subject.player]
        self.grid.point_at(int(CLASS_OF[combo_index(*hole)]) if hole else CLASSES.index(next(iter(answer.hands))))

    def _look(self, hand: HandEquity, scale: HeatScale, exact: bool) -> Look:
        """With a price, a cell is as full as its combos have enough."""
        share = 1.0 if self.needed is None else hand.share_with(self.needed, exact)
        fill = scale.colour(hand.equity) if self.needed is None else faded(scale.above, FILL_OPACITY)
        pale = () if self.needed is None else ((1.0, faded(scale.above, PALE_OPACITY)),)
        layers = (*pale, (share, fill)) if share else pale
        return Look(layers, points(hand.equity), strong=bool(share), dotted=_differs(hand, exact))

    def as_text(self) -> str:
        if not (self.current and self.answer):
            return ""
        hands, sampled = self.answer.hands.items(), not self.answer.exact
        rows = ((name, share_text(hand.equity, hand.error, sampled)) for name, hand in hands)
        return f"{self.caption.text()}\n{table_text([(tr('Hand'), tr('Equity')), *rows])}".strip()

    def _show_pointed(self, cell: int) -> None:
        if self.answer is None:
            return
        hand, exact = self.answer.hands.get(CLASSES[cell]), self.answer.exact
        self.hand.set(CLASSES[cell] if hand else tr("{hand} cannot be held here.", hand=CLASSES[cell]))
        self.equity.set(share_text(hand.equity, hand.error, not exact) if hand else "")
        # A sample of one combo is too small to be worth showing.
        combos = sorted(hand.combos.items(), key=lambda item: -round(item[1], 9)) if hand and exact else []
        self.combos.set([(read_cards(name), points(equity, 1)) for name, equity in combos])


class NextCardView(AskingView[NextCards]):
    main_pot_only = True

    def __init__(self, study: Study) -> None:
        super().__init__(study)
        self.caption = Label()
        self.picker = CardPicker(tr("Equity after each next card"), card_height=45)
        grow_with_window(self.picker, DECK_PIXELS, 0.5)
        self.picker.picked.connect(self._deal)
        self.figures = Figures()
        self.detail.add(column(self.caption, self.picker, self.figures, gap=6))

    def present(self, answer: NextCards) -> None:
        subject, sampled = self.subject, not answer.exact
        if subject.player:
            caption = tr("{player}: equity after each card, in per cent. Click a card to deal it.", player=subject.name)
        else:
            caption = tr("Your equity after each card, in per cent. Click a card to deal it.")
        self.caption.set(with_sampling_note(caption, (each.error for each in answer.cards), answer.exact))
        scale = HeatScale(answer.now, (each.equity for each in answer.cards), colours().series[GREEN])
        marks = {
            each.card: Mark(
                (scale.colour(each.equity if each.sure else answer.now),),
                caption=points(each.equity, 0 if sampled else 1),
                description=f"{each.card.symbol}: {share_text(each.equity, each.error, sampled)}",
            )
            for each in answer.cards
        }
        self.picker.set_deck(subject.game.deck)
        self.picker.set_cards(set(subject.game.deck) - set(marks), marks)
        (best, highest), (worst, lowest) = (_extreme(answer.cards[end], answer) for end in (0, -1))
        figures = [(tr("Best: {cards}", cards=best), highest), (tr("Worst: {cards}", cards=worst), lowest)]
        counts = tr("Cards that raise it / lower it"), f"{answer.better} / {answer.worse}"
        self.figures.set(figures if sampled else [*figures, counts])

    def as_text(self) -> str:
        if not (self.current and (answer := self.answer)):
            return ""
        rows = ((each.card.symbol, share_text(each.equity, each.error, not answer.exact)) for each in answer.cards)
        table = table_text([(tr("Next card"), tr("Equity")), *rows])
        return f"{self.figures.as_text()}\n{table}".strip()

    def _deal(self, card: Card) -> None:
        if self.current:
            self.study.chooser.board.toggle(card)


def _differs(hand: HandEquity, exact: bool) -> bool:
    """In a sample, the combos differ by chance."""
    return exact and max(hand.combos.values()) - min(hand.combos.values()) >= NOTABLE_SPREAD


def _describe_hand(answer: HandEquities, cell: int) -> str:
    name, hand = CLASSES[cell], answer.hands.get(CLASSES[cell])
    told = f"{name}: {share_text(hand.equity, hand.error, not answer.exact)}" if hand else name
    if hand and _differs(hand, answer.exact):
        ends = {"low": min(hand.combos.values()), "high": max(hand.combos.values())}
        return tr("{hand}, from {low:percent0} to {high:percent0} by its suits", hand=told, **ends)
    return told


def _extreme(chosen: NextCard, answer: NextCards) -> tuple[str, str]:
    """The cards that give the same equity as this one, and that equity."""
    cards = [each.card for each in answer.cards if round(each.change - chosen.change, 9) == 0]
    more = f" +{len(cards) - CARDS_NAMED}" if len(cards) > CARDS_NAMED else ""
    return style().cards(cards[:CARDS_NAMED]) + more, share_text(chosen.equity, chosen.error, not answer.exact)


class _ComboList(QWidget):
    """Combos in their suits' colours, each with a figure, in two columns."""

    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(COMBO_LINES * px(COMBO_PIXELS))
        self.set([])

    def set(self, combos: Sequence[tuple[Cards, str]]) -> None:
        self.combos = combos
        self.setAccessibleName(", ".join(f"{style().cards(cards)} {figure}" for cards, figure in combos))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        height, width = px(COMBO_PIXELS), px(23)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for number, (cards, figure) in enumerate(self.combos):
                left, top = number // COMBO_LINES * self.width() / 2, number % COMBO_LINES * height
                for place, card in enumerate(cards):
                    paint_face(painter, card, QRectF(left + place * width, top - px(2), width, height + px(4)))
                box = QRectF(left + 2 * width + px(3), top, self.width(), height)
                paint_text(painter, box, figure, colours().text, font(SMALL), LEFT)
