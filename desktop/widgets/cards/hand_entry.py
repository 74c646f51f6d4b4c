"""A line that takes a hand or a range, after a picture of either."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from calc import Refusal
from calc.cards.card import Cards
from calc.message import Message
from calc.poker.deal import live_size
from calc.poker.game import HOLDEM, Game
from calc.poker.omaha.notation import read_known_cards, read_omaha_range
from calc.poker.omaha.range import OmahaRange
from calc.poker.omaha.wording import in_words
from calc.poker.ranges.cells import CELL_SIZES, cell_weights
from calc.poker.ranges.notation import doubtful_readings, read_range
from calc.poker.ranges.range import Range
from calc.poker.ranges.spelling import write_range
from calc.refusal import Code
from desktop.text.wording import say, style, tr
from desktop.theme import colours, faded, font, px
from desktop.widgets.basics import SMALL, set_shown
from desktop.widgets.cards.card_entry import CardEntry
from desktop.widgets.cards.range_grid import SIDE
from desktop.widgets.painting import LEFT, RIGHT, paint_plate, paint_text

SMALL_RANGE = 90
"""Under this many combos, the count and the share get a decimal."""
LONGEST_SHOWN = 40_000
"""Room for every combo with a weight of its own. Reading a longer text here would hold up the window."""


class HandEntry(CardEntry):
    """`hands` is what the text holds as a range: empty while it is unfinished, and None if it cannot be read.

    In an Omaha game the range is in `omaha_hands`, which is None for anything else.
    """

    game = HOLDEM

    def __init__(self, description: str, colour: str) -> None:
        super().__init__(description, HOLDEM.hole_cards)
        self.colour = colour
        self.hands: Range | None = None
        self.omaha_hands: OmahaRange | None = None
        self.readings: list[str] = []
        """How an Omaha range, or the entries that other programs read differently, were taken."""
        self._last_read: tuple[str, Game] | None = None
        self.thumbnail = _Thumbnail(self)
        self.parts.insertWidget(0, self.thumbnail)
        self.cards_changed.connect(self._read_range)
        self.set_game(HOLDEM)

    @property
    def ranged(self) -> bool:
        return bool(self.omaha_hands) or (not self.cards and self.hands is not None and self.hands.combos > 0)

    @property
    def fitted(self) -> str:
        """A Hold'em range that was kept while changing game, without the hands that the short deck lacks."""
        in_holdem = _range_in(self.line.text(), HOLDEM) if self.hands is None and self.game.lowest_rank else None
        fitted = in_holdem.without(set(HOLDEM.deck) - set(self.game.deck)) if in_holdem else None
        return write_range(fitted, self.game) if fitted and fitted.combos else ""

    def set_game(self, game: Game) -> None:
        self.game = game
        self.line.setPlaceholderText(
            tr("A hand or a range: AAxx, JT98ds, 15%") if game.omaha else tr("A hand or a range: AsKh, TT+, 15%")
        )
        self.set_places(game.hole_cards)
        self.thumbnail.setFixedSize(self.picture.size())

    def cards_in(self, text: str) -> Cards:
        if len(text) > LONGEST_SHOWN:
            return ()
        if self.game.omaha:
            return () if _omaha_range_in(text, self.game) else super().cards_in(text.replace("*", " "))
        cards = super().cards_in(text)
        return cards if len(cards) <= self.game.hole_cards else ()

    def written(self, cards: Cards) -> str:
        unknown = "*" * (self.places - len(cards)) if self.game.omaha and cards else ""
        return f"{super().written(cards)} {unknown}".rstrip()

    def set_active(self, active: bool) -> None:
        super().set_active(active)
        self.thumbnail.update()

    def _read_range(self) -> None:
        text = self.line.text()
        if (text, self.game) != self._last_read:
            self._last_read, self.hands = (text, self.game), _range_in(text, self.game)
            self.omaha_hands = _omaha_range_in(text, self.game) if self.game.omaha else None
            self.readings = list(map(say, self._readings(text))) if self.ranged else []
        set_shown(self.picture, not self.ranged)
        set_shown(self.thumbnail, self.ranged)

    def _readings(self, text: str) -> tuple[Message, ...]:
        if not self.game.omaha:
            return doubtful_readings(text, self.game)
        return () if text.strip().lower() == "random" else in_words(text.strip(), self.places)


def _omaha_range_in(text: str, game: Game) -> OmahaRange | None:
    """None for cards, which are shown as such, and for a text that is refused."""
    try:
        text = text.strip()
        return read_omaha_range(text, game) if text and not read_known_cards(text, game.hole_cards) else None
    except Refusal:
        return None


def _range_in(text: str, game: Game) -> Range | None:
    try:
        return read_range(text, game) if len(text) <= LONGEST_SHOWN else None
    except Refusal as refusal:
        return Range.of_classes([]) if refusal.code == Code.INCOMPLETE else None


class _Thumbnail(QWidget):
    """A range's live combos and their share, as wide as a hand. Beside them is its grid in miniature, if it has one."""

    def __init__(self, entry: HandEntry) -> None:
        super().__init__()
        self.entry = entry
        self.lines = ("", "")

    def count(self, seen: Cards) -> None:
        hands = self.entry.omaha_hands or self.entry.hands
        if hands is not None and self.entry.ranged:
            combos, share = live_size(hands, self.entry.game, seen)
            places = int(combos < SMALL_RANGE)
            self.lines = style().number(combos, places), style().percent(share, places if self.entry.hands else 2)
            self.setToolTip(count_text(combos, share))
            self.setAccessibleName(self.toolTip())
            self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.entry.line.setFocus()
        self.entry.activated.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, hands = colours(), self.entry.hands
        with QPainter(self) as painter:
            edge = theme.accent if self.entry.picture.active else theme.outline
            plate = QRectF(0, 0, self.height() if hands else self.width(), self.height())
            paint_plate(painter, plate, theme.sunken, edge)
            left, half = self.height() + px(3), self.height() / 2
            if hands:
                self._paint_grid(painter, hands)
                boxes = [(QRectF(left, top, self.width(), half), LEFT) for top in (0, half)]
            else:
                inside = plate.adjusted(px(8), 0, -px(8), 0)
                boxes = [(inside, LEFT), (inside, RIGHT)]
            for place, (text, (box, side)) in enumerate(zip(self.lines, boxes, strict=True)):
                face = font(0.82 if hands else SMALL, bold=not place)
                paint_text(painter, box, text, theme.muted if place else theme.text, face, side)

    def _paint_grid(self, painter: QPainter, hands: Range) -> None:
        inset = px(2)
        step = (self.height() - 2 * inset) / (SIDE - self.entry.game.lowest_rank)
        for cell, share in enumerate((cell_weights(hands) / CELL_SIZES).tolist()):
            if share:
                row, column = divmod(cell, SIDE)
                box = QRectF(inset + column * step, inset + row * step, step, step)
                painter.fillRect(box, faded(self.entry.colour, 0.3 + 0.6 * share))


def count_text(combos: float, share: float) -> str:
    if combos == 1:
        return tr("1 combo, {share:percent1} of hands", share=share)
    return tr("{combos:number2} combos, {share:percent1} of hands", combos=combos, share=share)
