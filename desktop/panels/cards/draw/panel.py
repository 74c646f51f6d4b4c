"""The panel of the `draw` topic."""

from calc import Question
from calc.cards.draw.decks import BY_LIST, goes_by
from calc.cards.draw.poker_hands import HAND
from calc.cards.draw.reading import COUNTS, MAKES, ORDER, USUAL_OPENING, kind_of
from calc.cards.draw.topic import DrawChance
from calc.cards.hand_type import HandType
from calc.cards.way import BY_CARDS, BY_COUNT
from calc.message import N_
from calc.question import Values
from desktop.panels.base import WIDE_QUESTION, Example, Panel
from desktop.panels.cards.draw.answer import DrawAnswer
from desktop.panels.cards.draw.asking import draw_asked
from desktop.panels.cards.draw.deck_list import DeckListField
from desktop.panels.cards.draw.examples import examples
from desktop.panels.cards.draw.groups import GroupsTable, groups_another_way
from desktop.panels.cards.draw.mulligans import MulliganRule
from desktop.panels.cards.draw.need import ALL, NeedField
from desktop.panels.cards.draw.order import OrderField
from desktop.panels.cards.draw.picking import GroupPicker, PlayedEntry
from desktop.text.asked import Asked
from desktop.text.wording import say, tr
from desktop.widgets.basics import Label, column, section
from desktop.widgets.cards.card_entry import CardField
from desktop.widgets.fields import ChoiceField, Inputs, TextField
from desktop.widgets.sentence import Sentence

NUMBER_WIDTH = 56


class HandField(TextField):
    """Where the event itself says how many cards are drawn, it only shows that number."""

    def display(self, question: Question) -> None:
        kind = kind_of(question)
        fixed = kind != COUNTS and bool(question.text("event") or not question.text("hand"))
        self.line.setEnabled(not fixed)
        drawn = HAND if kind == MAKES else len(question.texts("order"))
        self.line.set(str(drawn) if fixed else question.text("hand"))


class DrawPanel(Panel[DrawChance]):
    topic = "draw"
    widths = WIDE_QUESTION

    @classmethod
    def examples(cls) -> list[Example]:
        return examples()

    def build(self) -> None:
        self.result = DrawAnswer(self)
        self.groups = GroupsTable(self, tr("Add group"), goes_by)
        entry = PlayedEntry(tr("Removed cards"), placeholder=tr("Cards that have left the deck"))
        self.played = CardField(tr("Removed cards"), "played", entry=entry)
        self.others_gone = TextField(tr("Others already out"), "others_gone", "0", width=70)
        self.out = Inputs(self.played, self.others_gone)
        self.picking, self.list = GroupPicker(self.groups, self.played), DeckListField(self.groups)
        self.deck = TextField(tr("Cards in the deck"), "deck", "52", width=70)
        self.size_line = Sentence(N_("The deck or urn holds {deck} in all"), deck=self.deck)
        self.need, self.order = NeedField(), OrderField()
        self.apart = Label(tr("These groups have nothing in common."), "muted")
        # The deck is above the table, so that a click which adds a group does not move it.
        deck = self._drawing(), self.picking, self.size_line, self.list
        event = self._asking(), self.groups, self.apart, self.need, self.order
        self.add_question(column(*deck, *event, self.out, gap=6))
        opening = TextField(tr("Opening hand"), "opening", str(USUAL_OPENING), width=NUMBER_WIDTH)
        self.mulligans = section(Sentence(N_("The opening hand has {opening} cards"), opening=opening), MulliganRule())
        self.add_more(section(self.result.deal.fields, self.mulligans))

    def _drawing(self) -> Sentence:
        decks = {BY_CARDS: tr("the usual 52"), BY_COUNT: tr("a deck or an urn"), BY_LIST: tr("a deck list")}
        self.by = ChoiceField(tr("Deck"), "by", decks, listed=True, default=goes_by)
        self.hand = HandField(tr("Cards drawn"), "hand", width=NUMBER_WIDTH)
        ways = {"no": tr("without replacement"), "yes": tr("with replacement")}
        self.put_back = ChoiceField(tr("Drawing"), "replace", ways, listed=True)
        return Sentence(N_("Draw {hand} from {deck} {how}"), hand=self.hand, deck=self.by, how=self.put_back)

    def _asking(self) -> Sentence:
        kinds = {COUNTS: tr("these, in any order"), ORDER: tr("draws in a set order"), MAKES: tr("a poker hand")}
        self.kind = ChoiceField(tr("Probability of"), "event", kinds, listed=True, default=kind_of)
        types = {kind.value: say(kind.title) for kind in HandType}
        self.makes = ChoiceField(tr("Poker hand"), "makes", types, listed=True, default=lambda _: "")
        return Sentence(N_("Find the probability of {event} {type}"), event=self.kind, type=self.makes)

    def cleared(self) -> Values:
        return {"by": goes_by(self.question), "show": self.question.text("show")}

    def merged(self, values: Values) -> Question:
        # Every edit states the kind of deck, or the 1 on the way to `10s` would be taken for a size.
        before, kind = self.question, kind_of(self.question)
        stated = {"by": goes_by(before), "event": before.text("event") if kind == COUNTS or "hand" in values else kind}
        question = before.changed({**stated, **values})
        if goes_by(question) != goes_by(before):
            groups = groups_another_way(before, goes_by(before), goes_by(question), self.kept)
            question = question.changed({"group": groups, "kept": ()})
        return question if kind_of(question) == kind else question.changed(self._defaults(question))

    def _defaults(self, question: Question) -> Values:
        """What a newly chosen kind of event starts with, where the question has nothing of its own."""
        rows, kind = self.groups.rows, kind_of(question)
        if kind == COUNTS:
            wants: Values = {"hand": self.hand.line.text(), "want": ["1+"] * rows}
        elif kind == ORDER:
            wants = {"order": [str(row + 1) for row in range(rows)] * (2 if rows == 1 else 1)}
        else:
            wants = {"makes": HandType.PAIR.value}
        return {name: texts for name, texts in wants.items() if not question.text(name)}

    def follow(self, question: Question) -> None:
        by, kind, several = goes_by(question), kind_of(question), self.groups.rows > 1
        self.size_line.setVisible(by == BY_COUNT)
        self.list.setVisible(by == BY_LIST)
        self.picking.setVisible(by == BY_CARDS)
        self.makes.setVisible(kind == MAKES)
        self.groups.setVisible(kind != MAKES)
        self.order.setVisible(kind == ORDER)
        self.need.setVisible(kind == COUNTS and (several or self.need.key != ALL))
        self.mulligans.setVisible(kind == COUNTS)
        self.apart.setVisible(several and by == BY_COUNT and kind != MAKES)
        self.out.show_row(self.others_gone, by == BY_COUNT)
        self.out.show_row(self.played, by == BY_CARDS)
        self.picking.refresh()
        self.list.show_ticks()

    def asked(self) -> Asked:
        return draw_asked(self.question, self.answer.event) if self.answer else Asked()

    def present(self, answer: DrawChance) -> None:
        self.result.present(answer)
