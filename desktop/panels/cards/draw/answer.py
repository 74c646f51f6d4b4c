"""An event's probability, its picture, and the hands that were dealt."""

from calc.cards.draw.event import Event
from calc.cards.draw.topic import DrawChance
from calc.cards.shown import FRACTION, PERCENT
from calc.message import N_
from desktop.panels.base import Panel
from desktop.panels.cards.draw.chart import EventChart
from desktop.panels.cards.draw.dealt import DealtView
from desktop.panels.cards.draw.doubts import DoubtNote
from desktop.panels.cards.draw.titles import event_in_words, group_titles, single_titles
from desktop.panels.cards.draw.tree import TreeDiagram
from desktop.panels.cards.experiment import TrialButtons
from desktop.text.wording import say, style, tr
from desktop.theme import colours
from desktop.widgets.basics import button, section
from desktop.widgets.chance import ChanceHeadline, written_chance
from desktop.widgets.charts.chart import Chart
from desktop.widgets.charts.distribution import DistributionTable
from desktop.widgets.figures import Figures
from desktop.widgets.fold import Fold
from desktop.widgets.tables.result_table import Cell, ResultTable

LARGEST_DENOMINATOR = 10**8
"""A longer fraction tells a reader nothing, and is left to the working."""


class DrawAnswer:
    def __init__(self, panel: Panel[DrawChance]) -> None:
        self.panel = panel
        self.headline, self.doubts, self.figures = ChanceHeadline(), DoubtNote(panel.edit), Figures()
        self.bars, self.tree = EventChart(), TreeDiagram()
        self.types = ResultTable(tr("Poker hands"), [tr("Hand type"), tr("Probability"), tr("1 in")])
        self.deal = TrialButtons(panel, tr("Deal hands"), tr("Hands to deal"))
        self.dealt = DealtView(panel)
        self.table, self.spread = DistributionTable(tr("How many the hand holds")), Figures()
        self.curve = Chart(tr("The probability as more cards are drawn"), tr("Cards drawn"), height=150)
        self.copy_fraction = button(tr("Copy the exact fraction"), self._copy_fraction)
        details = section(self.spread, self.table, self.curve, self.copy_fraction, gap=12)
        self.details = Fold(tr("Table, standard deviation and other hand sizes"), details)
        self.count_tree = TreeDiagram()
        self.as_tree = Fold(tr("As a tree diagram"), self.count_tree)
        self.exact = section(self.bars, self.tree, self.as_tree, self.types, self.details, gap=6)
        panel.add_answer(self.headline, self.doubts, self.figures, self.deal, self.exact, self.dealt)
        self._event_shown: Event | None = None

    def present(self, answer: DrawChance) -> None:
        titles = group_titles(self.panel.question) if answer.event.groups else []
        self.deal.present(answer)
        self.dealt.present(answer, titles)
        self.exact.setVisible(answer.dealt is None)
        if answer.event is not self._event_shown:  # While hands are being dealt, only the frequencies move.
            self._event_shown = answer.event
            self._show_exact(answer, titles)

    def _show_exact(self, answer: DrawChance, titles: list[str]) -> None:
        event, write = answer.event, self.headline.write
        self.doubts.show_doubts(self.panel.question, event)
        caption, tone = self.doubts.marked(tr(_caption(event), hand=event.hand, deck=event.deck))
        self.headline.set(caption, write(answer.chance), event_in_words(event, titles), tone)
        self.figures.set(self._figures(answer))
        for part in (self.bars, self.details):
            part.setVisible(event.of_counts)
        self.tree.setVisible(bool(answer.tree and event.order))
        self.as_tree.setVisible(bool(answer.tree and event.of_counts))
        (self.tree if event.order else self.count_tree).show_tree(answer.tree, single_titles(event, titles), write)
        self.types.setVisible(bool(answer.by_type))
        texts = {
            kind: (say(kind.title), write(chance), style().one_in(chance) if chance else "")
            for kind, chance in reversed(list(answer.by_type.items()))
        }
        self.types.set([[Cell(text, bold=kind is event.makes) for text in row] for kind, row in texts.items()])
        if event.of_counts:
            self._show_counts(answer, titles)

    def _show_counts(self, answer: DrawChance, titles: list[str]) -> None:
        event = answer.event
        self.bars.show_event(answer, titles)
        wanted = event.groups[0].wanted if len(titles) == 1 and event.need_all else ()
        self.table.show_chances(titles[0], answer.distribution, wanted, self.headline.write)
        mean = tr("Expected number from {group:quoted}", group=titles[0]), style().number(answer.mean or 0)
        self.spread.set([mean, (tr("Standard deviation"), style().number(answer.deviation or 0))])
        hands, chances = list(answer.by_hand), [float(chance) for chance in answer.by_hand.values()]
        self.curve.setVisible(len(hands) > 1)
        self.curve.clear()
        self.curve.line(hands, chances, name=tr("Probability"))
        self.curve.points([event.hand], [float(answer.chance)], colours().series[1], tr("This hand"), size=10)
        self.curve.set_y_range(0, max(chances) or 1)

    def _figures(self, answer: DrawChance) -> list[tuple[str, str]]:
        chance = answer.chance
        if chance in (0, 1):
            return [(tr("It happens"), tr("Always") if chance else tr("Never: the event is impossible"))]
        figures = []
        if self.headline.form.key == FRACTION:
            figures.append((tr("Per cent"), written_chance(chance, PERCENT)))
        elif chance.denominator < LARGEST_DENOMINATOR:
            figures.append((tr("As a fraction"), style().fraction(chance)))
        one_count = len(answer.event.groups) == 1 and answer.mean is not None and answer.event.hand > 1
        if chance <= 1 / 2 and not (figures and (one_count or chance.numerator == 1)):
            figures.append((tr("It happens, on average"), tr("1 time in {chance:one_in}", chance=chance)))
        figures.append((tr("The complement"), self.headline.write(1 - chance)))
        if one_count:
            figures.append((tr("Expected number"), style().number(answer.mean or 0, 2)))
        return figures

    def _copy_fraction(self) -> None:
        if answer := self.panel.answer:
            self.panel.copy(answer.exact, tr("Every digit is copied."))


def _caption(event: Event) -> str:
    if event.mulligans:
        return N_("Probability with {hand} of {deck} cards seen, after mulligans")
    if event.replace:
        return N_("Probability when you draw {hand} of {deck}, with replacement")
    return N_("Probability when you draw {hand} of {deck}")
