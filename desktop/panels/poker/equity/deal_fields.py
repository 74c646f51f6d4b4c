"""The fields that both panels of the tab have: the game, the board and the dead cards."""

from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QComboBox, QWidget

from calc.poker.equity_working import player_name
from calc.poker.game import FULL_BOARD, GAMES, HOLDEM, Game
from calc.poker.seats import MOST_PLAYERS
from desktop.text.wording import say, tr
from desktop.theme import font, px
from desktop.widgets.basics import Label, row
from desktop.widgets.cards.card_entry import CardField
from desktop.widgets.fields import ChoiceField


class GameField(ChoiceField):
    def __init__(self) -> None:
        super().__init__(tr("Game"), "game", {game.name: say(game.title) for game in GAMES.values()}, listed=True)
        if isinstance(self.control, QComboBox):
            widest = max(map(QFontMetrics(font()).horizontalAdvance, self.options.values()))
            self.control.view().setMinimumWidth(widest + px(24))
            self.control.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            self.control.setFixedWidth(px(170))

    @property
    def game(self) -> Game:
        return GAMES.get(self.key, HOLDEM)


class BoardAndDead(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.board = CardField(tr("Board"), "b", FULL_BOARD, tr("No cards yet"))
        self.dead = CardField(tr("Dead cards"), "d", placeholder=tr("None"))
        self.dead.line.setToolTip(tr("Cards that are out of the deck, such as folded or exposed ones"))
        parts = row(row_label(tr("Board")), self.board, Label(self.dead.label, wrap=False), self.dead, on=self)
        for field, share in ((self.board, 7), (self.dead, 2)):
            parts.setStretchFactor(field, share)


def row_label(text: str) -> Label:
    label = Label(text, wrap=False)
    label.setFixedWidth(name_width())
    return label


def seat_name(seat: int) -> str:
    return say(player_name(seat))


def name_width() -> int:
    """That of the longest name of a player, so that all rows line up."""
    return QFontMetrics(font()).horizontalAdvance(seat_name(MOST_PLAYERS - 1)) + px(4)
