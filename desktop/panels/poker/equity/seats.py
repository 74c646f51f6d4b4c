"""The players: each one's hand or range and, in an all-in, chips."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QCheckBox

from calc import Question, Refusal
from calc.poker.game import HOLDEM, Game
from calc.poker.seats import MOST_PLAYERS
from calc.poker.study.narrowing import STEP_FIELDS
from calc.poker.study.price import PRICE_FIELDS
from calc.question import Values
from desktop.panels.poker.equity.deal_fields import name_width, seat_name
from desktop.panels.poker.equity.step_field import without_trailing_blanks
from desktop.text.wording import style, tr
from desktop.theme import colours, font, px
from desktop.widgets.cards.card_entry import CARD_GAP, CARD_WIDTH
from desktop.widgets.cards.chooser import Chooser
from desktop.widgets.cards.hand_entry import HandEntry
from desktop.widgets.painting import LEFT
from desktop.widgets.tables.columns import Column, Kind
from desktop.widgets.tables.entry_table import EntryTable

PICTURE, HAND, CHIPS = "picture", "hand", "chips"
FEWEST_ROWS_IN_VIEW = 4


def player_text(seat: int) -> str:
    """The field `player` counts from 1, and is left out for you."""
    return str(seat + 1) if seat else ""


class SeatsField(EntryTable):
    """A row is typed in the table. Its `HandEntry`, shown without its line, is what the cards and the grid edit."""

    def __init__(self, kept: dict[str, Any], chooser: Chooser) -> None:
        columns = [
            Column(PICTURE, "", applies=lambda row: False),
            Column(HAND, tr("Hand or range"), Kind.TEXT, required=True, default="random"),
            Column(CHIPS, tr("Chips put in"), Kind.AMOUNT, width=96, default="100"),
            *(Column(street, "", Kind.TEXT, shown=False) for street in STEP_FIELDS),  # So that steps move with rows.
        ]
        super().__init__(tr("Players"), columns, tr("Add player"), most=MOST_PLAYERS, row_title=seat_name)
        self.names = ("h", "v", "chips", "player")
        self.kept, self.game, self.player = kept, HOLDEM, 0
        self._price: Values = {}
        self.entries: list[HandEntry] = []
        self._made: list[HandEntry] = []
        self.all_in = QCheckBox(tr("Side pots"))
        self.all_in.setToolTip(
            tr("For an all-in: give what each player put in, to see the side pots and the expected chips")
        )
        self.all_in.clicked.connect(self._toggle_chips)
        self.take_paste = self._paste_whole
        self.dealer = chooser.dealer
        self.dealer.moved.connect(self._reveal_dealt)
        self.keys.picker_wanted.connect(chooser.take_focus)
        self.view.moved.connect(self._enter_row)
        self.view.scrolled.connect(self._place_pictures)
        self.view.offer_clicked.connect(self.add_row)  # At once, so that there is a hand to pick cards for.
        self.view.verticalHeader().setFixedWidth(name_width() + px(8))
        self.view.verticalHeader().setDefaultAlignment(LEFT)
        self.view.verticalHeader().setFont(font())

    def set_game(self, game: Game) -> None:
        self.game = game
        for entry in self.entries:
            entry.set_game(game)
        self.change_column(PICTURE, width=game.hole_cards * (CARD_WIDTH + CARD_GAP) - 1)
        self.change_column(HAND, placeholder=self.entries[0].line.placeholderText())
        self._place_pictures()

    @property
    def least_height(self) -> int:
        """With the row that adds a player."""
        return self.view.header.sizeHint().height() + min(self.rows + 1, FEWEST_ROWS_IN_VIEW) * self.view.rowHeight(0)

    def set_room(self, height: int) -> None:
        """Beyond this height the rows scroll, rather than push the cards or the grid out of view."""
        rows = (height - self.view.header.sizeHint().height()) // self.view.rowHeight(0)
        self.view.rows_in_view = max(FEWEST_ROWS_IN_VIEW, rows) - 1
        self.view.refresh()

    def values(self) -> Values:
        yours, *theirs = self.cells[HAND]
        chips = super().values()[CHIPS] if self.all_in.isChecked() else ()
        steps = {street: without_trailing_blanks(self.cells[street]) for street in STEP_FIELDS}
        return {"h": yours, "v": theirs, "chips": chips, "player": player_text(self.player), **steps, **self._price}

    def display(self, question: Question) -> None:
        self._price, chips = {name: question.text(name) for name in PRICE_FIELDS}, question.texts("chips")
        self.all_in.setChecked(bool(chips))
        self.change_column(CHIPS, shown=self.all_in.isChecked(), required=self.all_in.isChecked())
        steps = {street: question.texts(street) for street in STEP_FIELDS}
        super().display(Question.of("", {HAND: [question.text("h"), *question.texts("v")], CHIPS: chips, **steps}))
        seats, added = range(min(self.rows, MOST_PLAYERS)), self.rows > len(self.entries)
        self._made += map(self._make_entry, seats[len(self._made) :])
        self.entries = self._made[: len(seats)]
        for entry, text in zip(self.entries, self.cells[HAND], strict=False):
            entry.line.set(text)
        chosen = question.text("player").strip().lstrip("+0")
        self.player = next((seat for seat in seats if player_text(seat) == chosen), 0)
        if added and self.view.focused:
            self._enter_row(self.view.place[0])

    def refuse(self, refusal: Refusal | None) -> None:
        if refusal and refusal.field in ("h", "v"):
            refusal = Refusal(refusal.code, refusal.reason, HAND, (refusal.row or 0) + (refusal.field == "v"))
        super().refuse(refusal)

    def as_text(self) -> str:
        lines = []
        for seat, (entry, chips) in enumerate(zip(self.entries, self.cells[CHIPS], strict=False)):
            hand = style().cards(entry.cards) if entry.full else entry.line.text().strip()
            held = tr("{hand}, chips {chips}", hand=hand, chips=chips) if chips else hand
            lines.append(f"{seat_name(seat)}: {held}")
        return "\n".join(lines)

    def renumbered(self, rows: Sequence[int | None]) -> Values:
        return {"player": player_text(rows.index(self.player + 1)) if self.player + 1 in rows else ""}

    def _make_entry(self, seat: int) -> HandEntry:
        entry = HandEntry(seat_name(seat), colours().series[seat])
        entry.line.hide()
        entry.parts.addStretch()
        entry.line.setFocusProxy(self.line)
        entry.setParent(self.view.viewport())
        entry.activated.connect(partial(self.go_to, seat, HAND))
        entry.edited.connect(partial(self._take_hand, seat))
        return entry

    def _place_pictures(self) -> None:
        for seat, entry in enumerate(self._made):
            entry.setVisible(seat < len(self.entries))
            entry.setGeometry(0, self.view.rowViewportPosition(seat), self.view.columnWidth(0), entry.picture.height())

    def _enter_row(self, row: int) -> None:
        if row < len(self.entries):
            self.dealer.activate(self.entries[row])

    def _reveal_dealt(self) -> None:
        if isinstance(entry := self.dealer.active, HandEntry) and entry in self.entries:
            self.view.reveal(self.entries.index(entry), HAND)

    def _take_hand(self, seat: int, stroke: str) -> None:
        self.model.put(seat, HAND, self.entries[seat].line.text())
        self._announce(stroke)

    def _paste_whole(self, text: str, row: int, name: str) -> bool:
        """A range of many lines is still one player's."""
        if name == HAND:
            if text == self.line.text():  # The middle button has put it there already.
                self.line.selectAll()
            self.line.insert(" ".join(text.split()))
        return name == HAND

    def _toggle_chips(self, all_in: bool) -> None:
        """The chips and the price take turns in the question. What leaves it comes back with the next click."""
        self._price, self.kept["other pot"] = self.kept.get("other pot", dict.fromkeys(PRICE_FIELDS, "")), self._price
        if all_in:
            chips = self.kept.pop("chips", [])
            self.cells[CHIPS] = chips if len(chips) == self.rows else [self.model.columns[CHIPS].default] * self.rows
        else:
            self.kept["chips"] = list(self.cells[CHIPS])
        self.edited.emit("")
