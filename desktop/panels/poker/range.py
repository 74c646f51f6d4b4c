"""Ranges: take one from the library or build it on the grid, and see how it hits a board."""

from functools import partial
from html import escape

from calc import Question
from calc.cards.card import Cards
from calc.poker.game import FLOP, SHORT_DECK
from calc.poker.range_count import RangeCount, RangeOnBoard
from calc.poker.study.range_hits import range_hits
from desktop.panels.base import Example
from desktop.panels.poker.equity.deal_fields import row_label
from desktop.panels.poker.equity.panel import EquityPanel
from desktop.panels.poker.equity.sending import to_equity
from desktop.panels.poker.equity.study import Subject
from desktop.panels.poker.equity.study_panel import StudyPanel
from desktop.panels.poker.equity.views import HITS, RANGE_VIEWS
from desktop.panels.poker.range_list import RangeList
from desktop.state.presets import presets
from desktop.text.names import shortened
from desktop.text.wording import style, tr
from desktop.theme import colours
from desktop.widgets.basics import button, column, menu_button, row
from desktop.widgets.cards.card_entry import CardField
from desktop.widgets.cards.hand_entry import HandEntry
from desktop.widgets.figures import Headline

LONGEST_READING = 70


class RangePanel(StudyPanel[RangeCount]):
    topic = "range"
    widths = (60, 40)

    @classmethod
    def examples(cls) -> list[Example]:
        return [
            Example(tr("A cut-off’s range on a flop with draws"), {"r": presets()["cutoff"].text, "b": "Jh 9h 4c"}),
            Example(tr("The best 15 % of hands"), {"r": "15%"}),
            Example(tr("A solver’s range, with weights"), {"r": "QQ+,JJ:0.6,AKs,AQs:0.75,A5s-A4s:0.4,AKo:0.85"}),
            Example(tr("Short deck"), {"game": SHORT_DECK.name, "r": "TT+,ATs+,KJs+,QJs,JTs,AQo+", "b": "Ts 9s 6d"}),
            Example(tr("Omaha: double-suited big pairs"), {"game": "omaha", "r": "(AA,KK):$ds", "b": "Qd 9s 2h"}),
        ]

    def build(self) -> None:
        self.build_shared(RANGE_VIEWS)
        self.entry = HandEntry(tr("Range"), colours().series[0])
        self.range = CardField(tr("Range"), "r", entry=self.entry)
        self.chooser.ranges_only = True
        self.kept.setdefault("line", 0)
        self.kept.setdefault("view", HITS.key)
        self.list = RangeList(self.desk)
        self.chooser.editor.menu_button.hide()  # The list has them all.
        self.copy_text_button = button(tr("Copy the range"), self._copy_range, "link")
        self.copy_text_button.setToolTip(tr("Copy it in its shortest form, which other poker programs read too"))
        self.send_button, self.send_menu = menu_button(tr("Send to Equity"), self._offer_seats)
        first = row(row_label(self.range.label), self.range, self.copy_text_button, self.send_button)
        lines = column(first, self.cards, gap=6)
        beside = row(self.list, self.chooser, gap=14)
        self.add_question(lines, beside)
        self.left.parts.setStretchFactor(beside, 1)

        self.headline = Headline()
        # Each line keeps its height whatever it says, so that the rows to tick stay where they are.
        for line in (self.readings, self.headline.caption, self.headline.sentence):
            line.setWordWrap(False)
        self.add_answer(column(self.headline, self.readings, self.study, gap=4))

    def follow(self, question: Question) -> None:
        self.entry.set_game(self.game.game)
        self.chooser.serve([self.entry], self.game.game)
        self.list.mark_open_range()
        self.copy_text_button.setEnabled(self.entry.ranged or bool(self.entry.cards))
        self.send_button.setEnabled(self.copy_text_button.isEnabled())

    def present(self, answer: RangeCount) -> None:
        board, dead = self.cards.board.entry.cards, self.cards.dead.entry.cards
        self.headline.set(*self._headline(answer, board, dead))
        readings = " ".join(self.entry.readings)
        self.readings.set(shortened(readings, LONGEST_READING) or " ")
        self.readings.setToolTip(readings and f"<p>{escape(readings)}</p>")
        # The study topics take a deal, and a random opponent changes nothing in these.
        deal = self.question.changed({"r": "", "h": self.question.text("r"), "v": "random"}, "equity")
        self.study.follow(Subject(deal, self.game.game, board, dead, holes=((),)))

    def _headline(self, count: RangeCount, board: Cards, dead: Cards) -> tuple[str, str, str]:
        hands, game = self.entry.hands, self.game.game
        if hands is None or game.omaha or len(board) < FLOP or not count.combos:
            sentence = tr(
                "{share:percent1} of the {possible} possible hands.", share=count.share, possible=count.possible
            )
            return tr("Combos in the range"), style().number(count.combos, 2), sentence
        strong = range_hits(RangeOnBoard(hands, game, board, dead)).strong
        sentence = tr(
            "{strong:number2} of the {combos:number2} combos that are not blocked.",
            strong=strong * count.combos,
            combos=count.combos,
        )
        return tr("Top pair or better on {board:cards}", board=board), style().percent(strong, 1), sentence

    def _copy_range(self) -> None:
        if self.answer:
            self.copy(self.answer.text, tr("The range is copied."))

    def _offer_seats(self) -> None:
        """Each choice names whom the range will meet: the user's own players on Equity, but never an example's."""
        there = self.desk.question("equity")
        own = there not in [Question.of("equity", example.fields) for example in EquityPanel.examples()]
        yours, theirs = (to_equity(self.question, there if own else None, seat) for seat in (0, 1))
        met = " / ".join((theirs.text("h"), *theirs.texts("v")[1:]))
        self.send_menu.clear()
        for title, question in (
            (tr("As the opponent’s range, against {hands:quoted}", hands=met), theirs),
            (tr("As your range, against {hands:quoted}", hands=" / ".join(yours.texts("v"))), yours),
        ):
            self.send_menu.addAction(title, partial(self.desk.open, question))
