"""What both panels of the tab have: a game, a board, a chooser and study views."""

from collections.abc import Sequence

from desktop.panels.base import WIDE_QUESTION, A, Panel
from desktop.panels.poker.equity.deal_fields import BoardAndDead, GameField
from desktop.panels.poker.equity.study import Study, ViewKind
from desktop.theme import px
from desktop.widgets.basics import SMALL, STRETCH, Label, row
from desktop.widgets.cards.chooser import Chooser


class StudyPanel(Panel[A]):
    widths = WIDE_QUESTION
    standing = ("game",)

    @property
    def settled(self) -> bool:
        return super().settled and self.study.settled

    def build_shared(self, views: Sequence[ViewKind]) -> None:
        """Places the game, beside the switch between the panels to save a row. The rest is the subclass's to place."""
        self.game, self.cards = GameField(), BoardAndDead()
        self.readings = Label(role="muted", scale=SMALL)
        self.chooser = Chooser(self.desk, self.kept, self.cards.board.entry, self.cards.dead.entry)
        self.study = Study(views, self.chooser, self.kept)
        self.inquiry.changed.connect(self._rest_study)
        self.left.parts.setSpacing(px(6))
        self.top_row = row(self.switch, STRETCH, self.game)
        self.add_question(self.top_row)

    def _rest_study(self) -> None:
        if self.answer is None:
            self.study.follow(None)
