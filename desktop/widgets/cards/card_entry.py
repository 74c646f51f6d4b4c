"""Cards that can be typed or clicked, with the two in step."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QRectF, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from calc.cards.card import Card, Cards, read_cards
from calc.refusal import if_readable
from desktop.text.wording import style
from desktop.theme import CONTROL_PIXELS, colours, faded, px
from desktop.widgets.basics import set_shown
from desktop.widgets.cards.card_face import card_name, paint_face
from desktop.widgets.cards.card_picker import CardPicker, Mark
from desktop.widgets.entry import Entry
from desktop.widgets.fields import LineField
from desktop.widgets.painting import DASHED, paint_plate

CARD_WIDTH = 32
CARD_GAP = 3


class CardRow(QWidget):
    """Cards side by side, and empty places up to `places`."""

    clicked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.active = False
        self.set(())

    def set(self, cards: Sequence[Card], places: int = 0) -> None:
        self.cards, self.places = tuple(cards), max(places, len(cards))
        self.setFixedSize(max(0, self.places * px(CARD_WIDTH + CARD_GAP) - px(CARD_GAP)), px(CONTROL_PIXELS))
        self.setAccessibleName(", ".join(map(card_name, cards)))
        self.update()

    def as_text(self) -> str:
        return style().cards(self.cards)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit(int(event.position().x()) // px(CARD_WIDTH + CARD_GAP))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for place in range(self.places):
                box = QRectF(place * px(CARD_WIDTH + CARD_GAP), 0, px(CARD_WIDTH), self.height())
                if place < len(self.cards):
                    paint_plate(painter, box, colours().surface, colours().outline)
                    paint_face(painter, self.cards[place], box)
                elif self.active and place == len(self.cards):
                    paint_plate(painter, box, colours().tint, colours().accent, 1.5)
                else:
                    paint_plate(painter, box, colours().sunken, colours().outline, line=DASHED)


class CardEntry(Entry):
    """A line of cards after a picture of them. With no `places` it takes any number, and shows them in the picker."""

    edited = Signal(str)
    """The user's edit, with a name that the edits of one step of undo share."""
    activated = Signal()
    cards_changed = Signal()

    def __init__(self, description: str, places: int = 0, placeholder: str = "") -> None:
        super().__init__(description, placeholder)
        self.places = places
        self.picture = CardRow()
        self.parts.insertWidget(0, self.picture)
        self.line.setMinimumWidth(px(70))
        self.line.textChanged.connect(self._read)
        self.line.textEdited.connect(self._take_typing)
        self.line.focused.connect(self.activated)
        self.picture.clicked.connect(self._click)
        self._read()

    @property
    def full(self) -> bool:
        return 0 < self.places <= len(self.cards)

    def cards_in(self, text: str) -> Cards:
        """The cards that a text holds; none if it is something else, such as a range or a slip."""
        return if_readable(read_cards, text) or ()

    def written(self, cards: Cards) -> str:
        return " ".join(map(str, cards))

    def set_places(self, places: int) -> None:
        self.places = places
        self._read()

    def set_active(self, active: bool) -> None:
        self.picture.active = active
        self.picture.update()

    def toggle(self, card: Card) -> None:
        """Take a card out, or put it in; in a full line it replaces the last."""
        if card in self.cards:
            cards = tuple(other for other in self.cards if other != card)
        else:
            cards = (*(self.cards[: self.places - 1] if self.full else self.cards), card)
        self.write(self.written(cards))

    def write(self, text: str, stroke: str = "") -> None:
        """Take an edit that was made by clicking."""
        self.line.set(text)
        self.edited.emit(stroke)

    def _take_typing(self) -> None:
        self._read()  # Qt tells of the edit before it tells of the change.
        self.edited.emit(f"typed {id(self)}")

    def _click(self, place: int) -> None:
        self.line.setFocus()
        self.activated.emit()
        if place < len(self.picture.cards):
            self.toggle(self.picture.cards[place])

    def _read(self) -> None:
        self.cards = self.cards_in(self.line.text())
        self.picture.set(self.cards[: self.places], self.places)
        set_shown(self.picture, self.places > 0)
        self.cards_changed.emit()


class CardField(LineField):
    entry: CardEntry

    def __init__(
        self, label: str, name: str, places: int = 0, placeholder: str = "", entry: CardEntry | None = None
    ) -> None:
        super().__init__(label, name, entry or CardEntry(label, places, placeholder))
        self.entry.edited.connect(self.edited)

    def as_text(self) -> str:
        return self.labelled(style().cards(self.entry.cards) or self.line.text())


class CardRouter(QObject):
    """Sends a picker's cards to the entry last focused, and moves on to the next when that one is full."""

    moved = Signal()
    down_pressed = Signal()
    """The down arrow leads from a line to the picker. The Tab key would pass the other lines, and turn to those."""

    def __init__(self, picker: CardPicker) -> None:
        super().__init__(picker)
        self.picker = picker
        self.entries: list[CardEntry] = []
        self.active: CardEntry | None = None
        picker.picked.connect(self._deal)

    def serve(self, entries: Sequence[CardEntry]) -> None:
        """The entries in dealing order. Call it again when they change."""
        for entry in entries:
            if entry not in self.entries:
                entry.activated.connect(self._follow_focus)
                entry.line.down_pressed.connect(self.down_pressed)
                entry.cards_changed.connect(self._show)
        self.entries = list(entries)
        if self.active not in self.entries:
            self.active = self._next_open(self.entries) or next(iter(self.entries), None)
        self._show()

    def activate(self, entry: CardEntry) -> None:
        self.active = entry
        self._show()
        self.moved.emit()

    def _follow_focus(self) -> None:
        entry = self.sender()
        if isinstance(entry, CardEntry) and entry in self.entries:
            self.activate(entry)

    def _deal(self, card: Card) -> None:
        entry = self.active
        if entry is None:
            return
        if entry.full and card not in entry.cards:
            entry = self._next_open(self.entries) or entry
        entry.toggle(card)
        if entry in self.entries:
            later = self.entries[self.entries.index(entry) :]
            self.activate(self._next_open(later) or entry if entry.full else entry)

    def _next_open(self, entries: Sequence[CardEntry]) -> CardEntry | None:
        """The first with an empty place, passing over any whose text is not cards: a click must not wipe that out."""
        unfinished = (entry for entry in entries if entry.places and not entry.full)
        return next((entry for entry in unfinished if entry.cards or not entry.line.text().strip()), None)

    def _show(self) -> None:
        if self.active and not any(entry.line.text() for entry in self.entries) and not self.active.line.hasFocus():
            self.active = self._next_open(self.entries) or self.active  # After Clear, dealing starts from the top.
        own = self.active.cards if self.active else ()
        for entry in self.entries:
            entry.set_active(entry is self.active)
        held = Mark((faded(colours().accent, 0.18),), colours().accent)
        used = {card for entry in self.entries for card in entry.cards} - set(own)
        self.picker.set_cards(used, dict.fromkeys(own, held))
