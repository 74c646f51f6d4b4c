"""Clicking cards into a group, or away as played."""

from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from calc.cards.card import ORDINARY_DECK, Card, Cards, OrdinaryCard
from calc.cards.draw.set_names import SET_NAMES, CardSet, write_card_set
from desktop.panels.cards.draw.groups import GroupsTable
from desktop.panels.cards.draw.titles import cards_of, set_reading
from desktop.text.wording import style, tr
from desktop.theme import colours, faded
from desktop.widgets.basics import SMALL, STRETCH, Label, column, menu_button, row
from desktop.widgets.cards.card_entry import CardEntry, CardField
from desktop.widgets.cards.card_picker import CardPicker, Mark
from desktop.widgets.growth import spare_height
from desktop.widgets.segments import Segments

GROUP, PLAYED = "group", "played"
CARD_HEIGHT = 24
MOST_LISTED = 13
MOST_GROWTH = 0.055
"""Of the window's width: how much taller the deck gets in a tall window."""


class PlayedEntry(CardEntry):
    def cards_in(self, text: str) -> Cards:
        return tuple(map(OrdinaryCard, super().cards_in(text)))

    def written(self, cards: Cards) -> str:
        return style().cards(cards)


class GroupPicker(QWidget):
    """Unlike dealing, a card may be in several groups at once, and played as well."""

    def __init__(self, groups: GroupsTable, played: CardField) -> None:
        super().__init__()
        self.groups, self.played = groups, played
        self.target = Segments({GROUP: "", PLAYED: tr("Pick removed cards")}, tr("What a click does"))
        self.whole, menu = menu_button(tr("Suit or rank"))
        for cards, name in SET_NAMES[style().language].items():
            menu.addAction(name.capitalize(), partial(self._toggle_named, cards))
        self.picker = CardPicker(tr("The deck"), CARD_HEIGHT, ORDINARY_DECK)
        self.reading = Label(role="muted", scale=SMALL, wrap=False)
        self.reading.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        column(row(self.target, STRETCH, self.whole), self.picker, self.reading, gap=4, on=self)
        self.picker.picked.connect(self._pick)
        self.target.chosen.connect(self.refresh)
        groups.view.moved.connect(self._work_on)
        played.line.down_pressed.connect(self.picker.take_focus)
        played.entry.activated.connect(lambda: self.target.choose(PLAYED))

    def refresh(self) -> None:
        self.target.buttons[GROUP].setEnabled(not self.groups.isHidden())
        if self.groups.isHidden():
            self.target.set(PLAYED)
        self.target.buttons[GROUP].setText(tr("Pick for group {n}", n=self.groups.row + 1))
        self.whole.setEnabled(self.target.key == GROUP)
        theme, own, played = colours(), self._own(), self.played.entry.cards
        marks = {card: Mark(struck=True, description=tr("Removed")) for card in played}
        for card in own:
            description = tr("In the group, but removed") if card in played else tr("In the group")
            marks[card] = Mark((faded(theme.accent, 0.18),), theme.accent, "", card in played, description)
        self.picker.set_cards(marks=marks)
        reading = set_reading(self._text(), MOST_LISTED, frozenset(played))
        if self.target.key == PLAYED:
            self.reading.set(reading or tr("Click the cards that have left the deck."))
        else:
            self.reading.set(reading or tr("Click the group’s cards here, or type them below."))

    def resizeEvent(self, event: QResizeEvent) -> None:
        spare = spare_height(self)
        growth = min(spare // 2, round(self.window().width() * MOST_GROWTH))
        self.picker.setFixedHeight(self.picker.minimumSizeHint().height() + growth)

    def _own(self) -> frozenset[Card]:
        return cards_of(self._text())

    def _text(self) -> str:
        return "" if self.groups.isHidden() else self.groups.model.text(self.groups.row, "group")

    def _work_on(self) -> None:
        self.target.choose(GROUP)

    def _pick(self, card: Card) -> None:
        if self.target.key == PLAYED:
            self.played.entry.toggle(card)
        else:
            self._write(self._own() ^ {card})

    def _toggle_named(self, cards: CardSet) -> None:
        own = self._own()
        self._write(own - cards if cards <= own else own | cards)

    def _write(self, cards: CardSet) -> None:
        self.groups.put(self.groups.row, "group", write_card_set(cards, style().language))
