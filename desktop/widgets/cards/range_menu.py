"""The menu of named ranges: those that ship, and the user's own from the library."""

from collections.abc import Callable
from functools import partial
from itertools import groupby
from operator import attrgetter

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget, QWidgetAction

from calc import Question
from calc.poker.game import GAMES, HOLDEM, Game
from desktop.state.desk import Desk
from desktop.state.presets import presets
from desktop.state.saved import Saved
from desktop.text.wording import tr
from desktop.theme import px
from desktop.widgets.basics import SMALL, Label, button, descendants, menu_text
from desktop.widgets.cards.hand_entry import HandEntry
from desktop.widgets.library import EntryDialog, PickDialog, name_of

MOST_LISTED = 6


def saved_ranges(desk: Desk) -> list[Saved]:
    """The latest first."""
    return [saved for saved in reversed(desk.library.entries().values()) if saved.topic == "range"]


def game_of(saved: Saved) -> Game:
    return GAMES.get(saved.question.text("game"), HOLDEM) if "game=" in saved.link else HOLDEM


class RangeMenu(QMenu):
    chosen = Signal(str)

    def __init__(self, desk: Desk, parent: QWidget) -> None:
        super().__init__(parent)
        self.desk = desk
        self.set(str, HOLDEM)
        self.aboutToShow.connect(self._fill)

    def set(self, write: Callable[[], str], game: Game) -> None:
        """`write` spells the present range. That is slow for a long one, so it waits until the menu opens."""
        self.write, self.game = write, game

    def _fill(self) -> None:
        for old in descendants(self, QMenu):
            old.deleteLater()  # Clearing leaves them.
        self.clear()
        self._offer(tr("Any two cards"), "random")
        if self.game == HOLDEM:
            self._add_heading(tr("Model-made starting points"))
            for group, members in groupby(presets().values(), attrgetter("group")):
                self.addMenu(menu := QMenu(group, self))
                for preset in members:
                    menu.addAction(preset.name, partial(self.chosen.emit, preset.text))
        if own := self._own_ranges():
            self._add_heading(tr("Your ranges"))
        for saved in own[:MOST_LISTED]:
            self._offer(name_of(saved), saved.question.text("r"))
        self.addSeparator()
        if len(own) > MOST_LISTED:
            self.addAction(tr("All your ranges…"), self._ask_which)
        self.addAction(tr("Save this range…"), self.ask_for_name).setEnabled(bool(self.write()))

    def _own_ranges(self) -> list[Saved]:
        """Those of this game, or of one with as many hole cards."""
        return [saved for saved in saved_ranges(self.desk) if game_of(saved).hole_cards == self.game.hole_cards]

    def _add_heading(self, text: str) -> None:
        self.addSeparator()
        heading, label = QWidgetAction(self), Label(text, "muted", SMALL, wrap=False)
        label.setContentsMargins(px(12), px(3), px(12), px(3))
        heading.setDefaultWidget(label)
        self.addAction(heading)

    def _offer(self, name: str, text: str) -> None:
        self.addAction(menu_text(name), partial(self.chosen.emit, text))

    def _ask_which(self) -> None:
        PickDialog(self.parentWidget(), tr("Your ranges"), self._own_ranges(), self._choose).open()

    def _choose(self, saved: Saved) -> None:
        self.chosen.emit(saved.question.text("r"))

    def ask_for_name(self) -> None:
        fields = {"r": self.write(), "game": "" if self.game == HOLDEM else self.game.name}
        saved = Saved(Question.of("range", fields).link, folder=tr("Ranges"))
        EntryDialog(self.parentWidget(), tr("Save this range"), self.desk.library, saved, self._save).open()

    def _save(self, saved: Saved) -> None:
        self.desk.library.add([saved])
        self.desk.tell(tr("{name:quoted} is saved in the library.", name=name_of(saved)))


def offer_named_ranges(entry: HandEntry, desk: Desk) -> RangeMenu:
    """Put the menu at the end of a Hold'em line that has no grid."""
    menu, opener = RangeMenu(desk, entry), button(tr("Ranges"), role="menu")
    menu.set(lambda: entry.line.text() if entry.ranged else "", HOLDEM)
    menu.chosen.connect(entry.write)
    opener.setMenu(menu)
    entry.parts.addWidget(opener)
    return menu
