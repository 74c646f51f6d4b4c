"""One place for the card picker, the range grid and the Omaha forms, which follows the line being edited."""

import random
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from calc.cards.card import Cards
from calc.poker.deal import live_size
from calc.poker.game import FLOP, HOLDEM, Game
from calc.poker.ranges.range import Range
from desktop.state.desk import Desk
from desktop.text.wording import tr
from desktop.theme import CONTROL_PIXELS, px
from desktop.widgets.basics import STRETCH, Label, button, column, row
from desktop.widgets.cards.card_entry import CardEntry, CardRouter
from desktop.widgets.cards.card_picker import CardPicker
from desktop.widgets.cards.hand_entry import LONGEST_SHOWN, HandEntry, count_text
from desktop.widgets.cards.omaha_forms import OmahaForms
from desktop.widgets.cards.range_editor import RangeEditor
from desktop.widgets.focus import focus_on
from desktop.widgets.segments import Segments

CARDS, RANGE = "cards", "range"
DECK_SHAPE = 4 / 13 * 1.5
"""Four suits of thirteen cards, each at most as tall as a real one of its width."""


class Chooser(QWidget):
    """It keeps its size whichever it shows. With `ranges_only`, a seat always gets the grid."""

    ranges_only = False

    def __init__(self, desk: Desk, kept: dict[str, Any], board: CardEntry, dead: CardEntry) -> None:
        super().__init__()
        self.board, self.dead, self.game = board, dead, HOLDEM
        self.desk, self.kept = desk, kept
        self.title = Label(bold=True, wrap=False)
        self.title.setFixedHeight(px(CONTROL_PIXELS))
        self.remark = Label(role="muted")
        self.random_button = button("", self._deal_at_random, "link")
        self.fit_button = button(tr("Keep the hands that this deck has"), self._fit_to_deck, "link")
        self.mode = Segments({CARDS: tr("Cards"), RANGE: tr("Range")}, tr("Choose by"))
        self.title.setToolTip(tr("In a field, Alt and the down arrow lead here."))
        self.mode.set(kept.get("mode", CARDS))
        self.mode.chosen.connect(self.refresh)
        self._deck = QWidget(self)
        self.picker = CardPicker(tr("Cards"), card_height=36)
        self.dealer = CardRouter(self.picker)
        self.dealer.moved.connect(self.refresh)
        self.dealer.down_pressed.connect(self.take_focus)
        self.seats: Sequence[HandEntry] = ()
        self._followed: tuple[object, ...] = ()
        self._painting = False
        self._lit: dict[CardEntry, Range | None] = {}
        header = row(self.title, self.remark, self.fit_button, self.random_button, self.mode, grows=self.remark)
        self._tools = QStackedLayout()
        self._tools.addWidget(self._deck)
        column(self.picker, STRETCH, on=self._deck).setStretch(0, 1000)
        column(header, self._tools, gap=6, on=self)

    @cached_property
    def editor(self) -> RangeEditor:
        """Made when first needed, as the forms are: many questions have no range."""
        self._tools.addWidget(editor := RangeEditor(self.desk, self.kept))
        editor.edited.connect(self._take_range)
        return editor

    @cached_property
    def forms(self) -> OmahaForms:
        self._tools.addWidget(forms := OmahaForms())
        forms.chosen.connect(self._take_range)
        return forms

    def serve(self, seats: Sequence[HandEntry], game: Game) -> None:
        """Call it whenever the question has changed."""
        self.game, self.seats, self._lit = game, seats, {}
        self.picker.set_deck(game.deck)
        entries = [*seats, self.board, self.dead]
        if self.dealer.active is None and "line" in self.kept:
            self.dealer.active = entries[min(self.kept["line"], len(entries) - 1)]
        self.dealer.serve(entries)
        for seat in seats:
            seat.thumbnail.count(self._seen_by(seat))
        self.refresh()

    def refresh(self) -> None:
        entry = self.dealer.active
        if entry is None or entry not in self.dealer.entries:  # A new seat is entered before it is served.
            return
        seat = entry if isinstance(entry, HandEntry) else None
        if seat:
            self._follow_kind(seat)
        self.kept.update(line=self.dealer.entries.index(entry), mode=self.mode.key)
        on_grid = seat is not None and (self.ranges_only or self.mode.key == RANGE)
        self.title.set(entry.line.accessibleName())
        self.mode.setVisible(seat is not None and not self.ranges_only)
        self._tools.setCurrentWidget(self._deck if not on_grid else self.forms if self.game.omaha else self.editor)
        dealt = len(self.board.cards)
        readable = bool(dealt) or not self.board.line.text().strip()  # Dealing would wipe out other text.
        self.random_button.setVisible(entry is self.board and readable and not entry.full)
        self.random_button.setText(
            tr("Random flop") if dealt < FLOP else tr("Random turn") if dealt == FLOP else tr("Random river")
        )
        self.fit_button.setVisible(any(seat.fitted for seat in self.seats))
        remark = self._show_range(seat) if seat and on_grid else tr("Click a card to add it or take it back.")
        self.remark.set(remark if self.fit_button.isHidden() else " ")

    def light(self, seat: int, hands: Range | None) -> None:
        """Make some of a seat's hands stand out on the grid, until the question changes."""
        if hands or self._lit:
            self._lit = {self.dealer.entries[seat]: hands} if hands else {}
            self.refresh()

    def show_grid(self, seat: int) -> None:
        self.mode.set(RANGE)
        self.dealer.activate(self.dealer.entries[seat])

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.picker.setMaximumHeight(round(DECK_SHAPE * self.width()))

    def take_focus(self) -> None:
        if self._tools.currentWidget() is self._deck:
            self.picker.take_focus()
        else:
            focus_on(next(iter(self.forms.buttons.values())) if self.game.omaha else self.editor.grid)

    def _follow_kind(self, seat: HandEntry) -> None:
        """Turn to the tool that suits the text, but never away from the one in the user's hand."""
        followed = (seat, seat.ranged, bool(seat.cards))
        if followed != self._followed and not self._painting and (seat.ranged or seat.cards):
            self.mode.set(RANGE if seat.ranged else CARDS)
        self._followed = followed

    def _show_range(self, seat: HandEntry) -> str:
        """Gives the remark that goes with it."""
        if self.game.omaha:
            return self._show_omaha_range(seat)
        hands, seen = seat.hands or Range.of_classes([]), self._seen_by(seat)
        self.editor.set(hands, self.game, seen, seat.colour, self._lit.get(seat))
        self.editor.allow_painting(seat.hands is not None)
        if seat.hands is None:
            too_long = len(seat.line.text()) > LONGEST_SHOWN
            return tr("The text is too long for the grid.") if too_long else tr("Correct the text to use the grid.")
        if hands.combos and not self.ranges_only:
            return count_text(*live_size(hands, self.game, seen))
        return tr("Click or drag to add or remove hands.")

    def _show_omaha_range(self, seat: HandEntry) -> str:
        hands, seen = seat.omaha_hands, self._seen_by(seat)
        self.forms.set(" ".join(seat.readings), hands.without(seen) if hands else None)
        return count_text(*live_size(hands, self.game, seen)) if hands and not self.ranges_only else " "

    def _seen_by(self, seat: HandEntry | None) -> Cards:
        others = {card for entry in self.dealer.entries if entry is not seat for card in entry.cards}
        return tuple(card for card in self.game.deck if card in others)

    def _take_range(self, text: str, stroke: str = "") -> None:
        if isinstance(self.dealer.active, HandEntry):
            self._painting = True
            self.dealer.active.write(text, stroke)
            self._painting = False

    def _fit_to_deck(self) -> None:
        for seat in self.seats:
            if seat.fitted:
                seat.write(seat.fitted, "fitted")

    def _deal_at_random(self) -> None:
        seen = self._seen_by(None)
        left = [card for card in self.game.deck if card not in seen]
        dealt = random.sample(left, min(len(left), max(1, FLOP - len(self.board.cards))))
        self.board.write(self.board.written((*self.board.cards, *dealt)))
