"""The push-or-fold panel."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QBoxLayout

from calc import Question
from calc.numbers import read_amount
from calc.poker.hands.sites import is_hand_history
from calc.poker.icm import MOST_STACKS
from calc.poker.push_fold.answer import PushFold
from calc.poker.push_fold.played import read_played
from calc.poker.push_fold.table import spot_name
from calc.question import Values
from calc.refusal import if_readable
from desktop.panels.base import Example, Panel
from desktop.panels.poker.push_fold.examples import examples, usual_prizes
from desktop.panels.poker.push_fold.locks import LockList
from desktop.panels.poker.push_fold.seats import (
    SeatTable,
    SpotChoice,
    other_all_ins,
    other_seats,
    reseated,
    seat_titles,
    spot_title,
)
from desktop.panels.poker.push_fold.spot_view import SpotView
from desktop.panels.poker.push_fold.verdict import headline, misfit, reminder, worth_text
from desktop.panels.poker.tournament.lobby import ListTable, PrizeTable
from desktop.panels.poker.tournament.sharing import carry_players
from desktop.text.asked import Asked
from desktop.text.names import NO_FIGURE
from desktop.text.wording import style, tr
from desktop.widgets.basics import SMALL, STRETCH, Label, button, column, menu_button, row, rule
from desktop.widgets.fields import AmountField, Field, TextField
from desktop.widgets.figures import Headline
from desktop.widgets.fold import Fold
from desktop.widgets.tables.columns import Column, Kind
from desktop.widgets.tables.result_table import Cell, ResultTable

BLIND_PIXELS, HAND_PIXELS = 112, 120


class PushFoldPanel(Panel[PushFold]):
    topic = "push-fold"
    widths = (44, 56)

    @classmethod
    def examples(cls) -> list[Example]:
        return examples()

    def cleared(self) -> Values:
        return {"stack": [""] * 2}

    def merged(self, values: Values) -> Question:
        question = reseated(self.question, super().merged(values))
        if "lock" not in values and self.question.text("lock") and not question.text("lock"):
            self.desk.tell(tr("The seats have changed, so the locks are gone. Undo brings them back."))
        return question

    def build(self) -> None:
        self.desk.switched.connect(self._take_players)
        self._build_top()
        self._build_table()
        self._build_spot()
        self.headline, self.warning = Headline(), Label(role="warning")
        self.spot_view = SpotView(self, self.locks.paint)
        headers = [tr("Player"), tr("Big blinds"), tr("Pushes first in"), tr("Expected change")]
        self.players = ResultTable(tr("Each player"), headers)
        self.add_answer(
            column(self.headline, self.warning, gap=4), self.spot_view, Fold(tr("Each player"), self.players)
        )

    def _build_top(self) -> None:
        self.usual_button, menu = menu_button(tr("Usual prizes"))
        for title, shares in usual_prizes().items():
            menu.addAction(title, partial(self.edit, {"prize": [f"{share}%" for share in shares.split()]}))
        self.paste_button = button(tr("Paste a hand"), self._paste_clipboard, "link")
        self.add_question(row(self.switch, STRETCH, self.paste_button, self.usual_button, gap=4))

    def _build_table(self) -> None:
        self.seats, self.prizes = SeatTable(), PrizeTable()
        self.seats.take_paste = lambda text, row, name: self.take_paste(text)
        tables = row(gap=8)
        tables.addWidget(self.seats, 14, Qt.AlignmentFlag.AlignTop)
        tables.addWidget(self.prizes, 7, Qt.AlignmentFlag.AlignTop)
        self.small, self.big, self.ante, self.big_ante = (
            AmountField(label, name, default, BLIND_PIXELS)
            for label, name, default in (
                (tr("Small blind"), "small", ""),
                (tr("Big blind"), "big", "1"),
                (tr("Ante, each"), "ante", "0"),
                (tr("Big blind’s ante"), "big_ante", "0"),
            )
        )
        self.add_question(tables, _side_by_side(self.small, self.big, self.ante, self.big_ante), rule())

    def _build_spot(self) -> None:
        self.seat = SpotChoice(tr("You are"), other_seats)
        self.all_in = SpotChoice(tr("All-in before you"), other_all_ins)
        self.hand = TextField(tr("Your hand"), "hand", tr("such as A5s"), HAND_PIXELS)
        self.locks = LockList(self.desk, self.kept)
        stacks = [Column("other", tr("Chips at other tables"), Kind.AMOUNT)]
        self.others = ListTable(tr("Other tables"), stacks, tr("Add player"), 1, MOST_STACKS, 4, numbered=True)
        self.add_question(
            _side_by_side(self.seat, self.all_in, self.hand), self.locks, Fold(tr("Other tables"), self.others)
        )

    def follow(self, question: Question) -> None:
        self.spot_view.follow()
        big = if_readable(read_amount, question.text("big") or "1")
        self.small.line.setPlaceholderText("" if big is None else style().number(big / 2))

    def present(self, answer: PushFold) -> None:
        seats = seat_titles(self.question)
        self.headline.set(spot_title(answer.spot, seats), *headline(answer))
        unfinished = (
            "" if answer.converged or self.inquiry.busy else tr("The solver has not settled, so the answer may be off.")
        )
        self.warning.set(misfit(answer) or unfinished or reminder(answer, seats))
        self.spot_view.present(answer)
        shares = {spot.name: style().percent(spot.share, 1) for spot in answer.spots}
        rows = (
            (
                title,
                style().fixed(stack / answer.table.big, 1),
                shares.get(spot_name((seat,)), NO_FIGURE),
                worth_text(answer, value),
            )
            for seat, (title, stack, value) in enumerate(zip(seats, answer.table.stacks, answer.values, strict=True))
        )
        self.players.set(
            [[Cell(text, bold=seat == answer.spot[-1]) for text in texts] for seat, texts in enumerate(rows)]
        )

    def asked(self) -> Asked:
        if not (answer := self.answer):
            return Asked()
        spot = spot_title(answer.spot, seat_titles(self.question))
        stack = tr("{stack:number1} big blinds", stack=answer.table.stacks[answer.spot[-1]] / answer.table.big)
        hand = [answer.advice.hand] if answer.advice else []
        return Asked(" · ".join([*hand, spot, stack]))

    def _paste_clipboard(self) -> None:
        self._open_hand(QGuiApplication.clipboard().text())

    def take_paste(self, text: str) -> bool:
        if taken := is_hand_history(text):
            self._open_hand(text)
        return taken

    def _open_hand(self, text: str) -> None:
        """A history has no prizes. The user's own stay, but never an example's."""
        with self.desk.telling():
            played, prizes = read_played(text), self.question.texts("prize")
            own = played.in_tournament and all(prizes != tuple(each.fields.get("prize", ())) for each in examples())
            self.replace({**played.fields, "prize": prizes if own else ()})
            if not played.fits:
                self.desk.tell(tr("The table is read, but you had no push-or-fold choice in this hand. Choose a spot."))
            elif "bounty" in played.fields:
                self.desk.tell(tr("The hand is read. Each bounty is halved, since a knockout pays half in cash."))
            elif played.in_tournament:
                self.desk.tell(
                    tr("The hand is read. Check the prizes, bounties and other tables, which it leaves out.")
                )

    def _take_players(self, source: str, target: str) -> None:
        if target == self.topic:
            carry_players(self.desk, source, target)


def _side_by_side(*fields: Field) -> QBoxLayout:
    """Under their labels, so that nine seats leave them in view."""
    return row(
        *(column(Label(field.label, "muted", SMALL, wrap=False), field, gap=2) for field in fields), STRETCH, gap=4
    )
