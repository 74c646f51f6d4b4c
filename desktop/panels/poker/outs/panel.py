"""The panel of the `outs` topic."""

from itertools import islice

from calc import Question
from calc.cards.card import Cards, each_card, read_cards
from calc.cards.way import BY_CARDS, BY_COUNT
from calc.poker.game import FLOP
from calc.poker.outs.answer import Outs
from calc.poker.outs.chances import hit_chance
from calc.poker.outs.reading import CARDS_TO_COME, goes_by
from calc.question import Values
from calc.refusal import if_readable
from desktop.panels.base import Example, Panel
from desktop.panels.poker.outs.out_cards import OWN_CHOICES, OutCards
from desktop.panels.poker.outs.outs_table import MOST_USUAL_OUTS, OutsTable
from desktop.panels.poker.outs.summary import summary
from desktop.text.wording import tr
from desktop.theme import colours
from desktop.widgets.basics import SMALL, Label, button, column, row, rule
from desktop.widgets.cards.card_entry import CardField, CardRouter
from desktop.widgets.cards.card_picker import CardPicker
from desktop.widgets.cards.hand_entry import HandEntry
from desktop.widgets.cards.range_menu import offer_named_ranges
from desktop.widgets.charts.chart import Chart
from desktop.widgets.fields import AmountField, ChoiceField, FlagField, Inputs, TextField
from desktop.widgets.figures import Figures, Headline
from desktop.widgets.fold import Fold
from desktop.widgets.growth import grow_with_window

DECK_PIXELS = 133


class OutsPanel(Panel[Outs]):
    topic = "outs"

    @classmethod
    def examples(cls) -> list[Example]:
        return [
            Example(
                tr("A straight draw and a flush draw"), {"h": "8h 9h", "b": "6h 7c Kh", "pot": "150", "call": "50"}
            ),
            Example(
                tr("Hitting is not winning: against a set"),
                {"h": "9h Th", "b": "7h 8h 5c 2d", "v": "8d 8s", "pot": "80", "call": "20"},
            ),
            Example(
                tr("All-in against a range"),
                {"h": "Ah Qh", "b": "Kh 7h 2c", "v": "77,22,KK+,AK,KQ", "pot": "200", "call": "100", "all_in": "yes"},
            ),
            Example(
                tr("A made hand against a range"),
                {"h": "Qh Qd", "b": "Qs 9h 5h", "v": "AA,KK,AQ,JTs", "pot": "100", "call": "40"},
            ),
            Example(tr("Two overcards"), {"h": "As Kd", "b": "2h 7c Ts"}),
            Example(
                tr("By count: a flush draw on the flop"), {"outs": "9", "street": "flop", "pot": "100", "call": "50"}
            ),
            Example(
                tr("By count: a gutshot and implied odds"), {"outs": "4", "street": "turn", "pot": "120", "call": "20"}
            ),
        ]

    def build(self) -> None:
        self._build_question()
        self.headline, self.caveat, self.figures = Headline(), Label(role="muted"), Figures()
        self.cards = OutCards()
        self.readings = Label(role="muted", scale=SMALL)
        self.chart = Chart(tr("Chance of a hit, by number of outs"), tr("Outs"), height=150)
        self.add_answer(column(self.headline, self.caveat, gap=4), self.figures, self.cards, self.chart, self.readings)
        self.table = OutsTable()
        self.add_answer(Fold(tr("Outs and their chances"), self.table))

    def _build_question(self) -> None:
        self.by = ChoiceField(
            tr("Outs"), "by", {BY_CARDS: tr("From the cards"), BY_COUNT: tr("By count")}, default=goes_by
        )
        self.outs = TextField(tr("Number of outs"), "outs")
        self.street = ChoiceField(tr("Street"), "street", {"flop": tr("Flop"), "turn": tr("Turn")})
        self.seen = TextField(tr("Other cards seen"), "seen", "0", unit=tr("not among the outs"))
        self.by_count = Inputs(self.outs, self.street, self.seen)

        self.hand, self.board = CardField(tr("Your hand"), "h", 2), CardField(tr("Board"), "b", 4)
        self.opponent_entry = HandEntry(tr("Opponent"), colours().series[1])
        self.opponent = CardField(tr("Opponent"), "v", entry=self.opponent_entry)
        self.opponent.line.setPlaceholderText(tr("Optional: a hand or a range"))
        self.named = offer_named_ranges(self.opponent_entry, self.desk)
        self.dead = CardField(tr("Other cards seen"), "d", placeholder=tr("Optional"))
        self.added, self.struck = CardField(tr("Extra outs"), "add"), CardField(tr("Not outs"), "strike")
        self.added.unfolds = self.struck.unfolds = False
        cards = (self.hand, self.board, self.opponent, self.dead)
        self.by_cards = Inputs(*cards)
        self.picker = CardPicker(tr("The deck"), card_height=26)
        grow_with_window(self.picker, DECK_PIXELS, 0.21)
        self.by_cards.add_wide(self.picker)
        dealer = CardRouter(self.picker)
        dealer.down_pressed.connect(self.picker.take_focus)
        dealer.serve([field.entry for field in (*cards, self.added)])
        self.to_equity = button(tr("Send to Equity"), self._send_to_equity, "link")

        self.pot = AmountField(tr("Pot, including the bet"), "pot")
        self.call = AmountField(tr("Amount to call"), "call")
        self.stack = AmountField(tr("Your stack"), "stack", tr("Optional"))
        self.all_in = FlagField(tr("All-in: no more betting"), "all_in")
        money = Inputs(self.pot, self.call, self.stack)
        money.add_wide(self.all_in)
        self.add_question(row(self.by, self.to_equity), self.by_count, self.by_cards, rule(), money)
        self.add_more(Inputs(self.added, self.struck))

    def cleared(self) -> Values:
        return {"by": goes_by(self.question)}

    def merged(self, values: Values) -> Question:
        # Every edit states the way, so that the other way's fields can stay in the question.
        by = goes_by(self.question)
        question, answer = self.question.changed({"by": by, **values}), self.answer
        if _hand_and_flop(question) != _hand_and_flop(self.question):  # The choice of outs was for another hand.
            question = question.changed(dict.fromkeys(OWN_CHOICES, ""))
        to_count = (by, question.text("by")) == (BY_CARDS, BY_COUNT) and not question.text("outs")
        if to_count and answer and answer.is_draw:  # A count says nothing of a made hand, or of the opponent.
            street = next(name for name, cards in CARDS_TO_COME.items() if cards == answer.to_come)
            seen = str(answer.others_seen or "")
            return question.changed({"outs": str(answer.outs), "street": street, "seen": seen})
        return question

    def follow(self, question: Question) -> None:
        by_cards = goes_by(question) == BY_CARDS
        self.by_cards.setVisible(by_cards)
        self.by_count.setVisible(not by_cards)
        self.more.setVisible(by_cards)
        self.to_equity.setVisible(by_cards)
        self.to_equity.setEnabled(bool(question.text("h")))
        self.opponent_entry.thumbnail.count(self.hand.entry.cards + self.board.entry.cards + self.dead.entry.cards)

    def present(self, answer: Outs) -> None:
        said = summary(answer)
        self.headline.set(said.caption, said.figure, said.sentence, said.tone)
        self.caveat.set(said.caveat)
        self.figures.set(said.figures)
        self.readings.set(" ".join(self.opponent_entry.readings) if answer.combos else "")
        self.table.present(answer)
        self.cards.setVisible(answer.found is not None)
        self.chart.setVisible(answer.found is None)
        if answer.found:
            self.cards.present(answer, answer.found)
        else:
            self._show_chart(answer)

    def _show_chart(self, answer: Outs) -> None:
        counts = range(min(answer.unseen, max(answer.outs, MOST_USUAL_OUTS)) + 1)
        self.chart.clear()
        for place, name in enumerate((tr("Next card"), tr("Both cards"))[: answer.to_come]):
            chances = [float(hit_chance(outs, answer.unseen, cards=place + 1)) for outs in counts]
            self.chart.line(counts, chances, colours().series[place], name, dashed=place > 0)
            self.chart.points([answer.outs], [chances[answer.outs]], colours().series[place], size=10)
        if answer.break_even is not None and not answer.doubtful:
            self.chart.level(float(answer.break_even), name=tr("Break-even"))
        self.chart.name_ticks([str(count) for count in counts])

    def _send_to_equity(self) -> None:
        cards = {name: self.question.text(name) for name in ("h", "v", "b", "d")}
        price = {name: self.question.text(name) for name in ("pot", "call", "stack", "all_in")}
        # With a price, Equity asks for the opponent: a verdict against any two cards would mislead.
        opponent = cards["v"].strip() or ("" if price["pot"] or price["call"] else "random")
        self.desk.open(Question.of("equity", cards | price | {"v": opponent}))


def _hand_and_flop(question: Question) -> tuple[Cards | None, Cards | None]:
    """Also while the turn card is only half typed."""
    flop = if_readable(tuple, islice(each_card(question.text("b")), FLOP))
    return if_readable(read_cards, question.text("h")), flop
