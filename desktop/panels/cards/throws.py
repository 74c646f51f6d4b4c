"""Dice and repeats: the panels of the topics `dice` and `repeat`, which share a place and a look."""

from collections import Counter
from collections.abc import Mapping
from functools import reduce
from typing import ClassVar

from calc import Question
from calc.cards.dice import read_dice
from calc.cards.interval import Bound, Interval, interval_parts
from calc.cards.repeat import MOST_DECIMALS, as_decimal
from calc.cards.throws import Throws
from calc.form import Form
from calc.message import N_
from calc.question import Values
from desktop.panels.base import WIDE_QUESTION, Example, Panel
from desktop.panels.cards.draw.groups import BOUND_TITLES
from desktop.panels.cards.experiment import FrequencyView, TrialButtons
from desktop.tabs import OWN_TITLES
from desktop.text.asked import Asked
from desktop.text.wording import style, tr
from desktop.widgets.basics import STRETCH, Label, row, section
from desktop.widgets.chance import ChanceHeadline
from desktop.widgets.charts.distribution import DistributionChart, DistributionTable
from desktop.widgets.entry import Entry
from desktop.widgets.fields import ComboBox, Field, Inputs, TextField
from desktop.widgets.figures import Figures
from desktop.widgets.fold import Fold
from desktop.widgets.segments import Segments

MOST_FACES_SHOWN = 20
BOUNDS = (Bound.EXACTLY, Bound.AT_LEAST, Bound.AT_MOST, Bound.BETWEEN)


class WantField(Field):
    """A list that says how, and the number. For `between`, the number is two with a dash."""

    def __init__(self, label: str) -> None:
        super().__init__(label, "want")
        titles = {bound.name: tr(BOUND_TITLES[bound]) for bound in BOUNDS}
        self.bound, self.entry = ComboBox(titles, label), Entry(label, width=80)
        self.line, self.error = self.entry.line, self.entry.error
        self.bound.activated.connect(self._change_bound)
        self.line.textEdited.connect(lambda: self.edited.emit("want"))
        row(self.bound, self.entry, gap=6, on=self, grows=self.entry)

    def values(self) -> Values:
        bound, number = Bound[self.bound.currentData()], self.line.text()
        if not number or interval_parts(number)[0] not in (Bound.EXACTLY, Bound.NONE):
            return {"want": number}
        return {"want": f"{number}-" if bound is Bound.BETWEEN else bound.written(number)}

    def display(self, question: Question) -> None:
        if (want := question.text("want")) != self.values()["want"]:
            bound, parts = interval_parts(want)
            self.bound.set("EXACTLY" if bound is Bound.NONE else bound.name)
            self.line.set("0" if bound is Bound.NONE else "-".join(parts))
        elif (typed := interval_parts(self.line.text())[0]) not in (Bound.EXACTLY, Bound.NONE):
            self.bound.set(typed.name)

    def as_text(self) -> str:
        return self.labelled(f"{self.bound.currentText()} {self.line.text()}")

    def _change_bound(self) -> None:
        number = next(iter(interval_parts(self.line.text())[1]), "0")
        between = self.bound.currentData() == "BETWEEN"
        self.line.setText(f"{number}-" if between else number)
        if between:
            self.line.setFocus()
        self.edited.emit("")


class ChanceField(TextField):
    """A textbook's 0.85 goes into the question as 85%, and the field says so."""

    def values(self) -> Values:
        chance = as_decimal(self.line.text())
        return {"p": self.line.text() if chance is None else f"{style().number(100 * chance, MOST_DECIMALS)}%"}

    def display(self, question: Question) -> None:
        if question.text("p") != self.values()["p"]:
            super().display(question)
        read_as = question.text("p") if question.text("p") != self.line.text() else ""
        self.entry.aside.set(tr("Read as {chance}", chance=read_as) if read_as else tr("Such as 1/6, 0.25 or 25%"))


class ThrowsPanel(Panel[Throws]):
    widths = WIDE_QUESTION
    standing = ("show",)
    result: ClassVar[str]
    """What the number is that is thrown."""
    events: ClassVar[Mapping[Bound, str]]

    def inputs(self) -> Inputs:
        raise NotImplementedError

    def last_throw(self, shown: tuple[int, ...]) -> str:
        raise NotImplementedError

    def setting(self) -> Asked:
        """What is thrown or tried."""
        raise NotImplementedError

    def asked(self) -> Asked:
        if not self.answer:
            return Asked()
        setting, event = self.setting(), self._event(self.answer.wanted)
        asking = tr("Find the probability of this: {event}", event=event)
        return Asked(f"{setting.name}: {event}".removesuffix("."), f"{setting.text} {asking}")

    def build(self) -> None:
        self.kinds = Segments({topic: tr(title) for topic, title in OWN_TITLES.items()}, tr("Dice and repeats"))
        self.kinds.set(self.topic)
        self.kinds.chosen.connect(self._go_to)
        self.throw = TrialButtons(self, tr("Try it"), tr("Times to try it"))
        self.add_question(row(self.kinds, STRETCH), self.inputs())
        self.add_more(self.throw.fields)
        self.headline, self.figures, self.last = ChanceHeadline(), Figures(), Label(role="muted")
        self.chart = DistributionChart(tr("The probability of each result"), tr(self.result), height=150)
        self.table = DistributionTable(tr(self.result))
        self.as_table = Fold(tr("As a table"), section(self.table))
        self.exact = section(self.chart, self.as_table, gap=6)
        self.thrown = FrequencyView(self, tr("Times tried"), tr("Favourable results"), self.last)
        self.add_answer(self.headline, self.figures, self.throw, self.exact, self.thrown)

    def present(self, answer: Throws) -> None:
        write, chance = self.headline.write, answer.chance
        self.headline.set(tr("Probability"), write(chance), self._event(answer.wanted))
        self.figures.set(
            [
                (tr("The complement"), write(1 - chance)),
                (tr("Expected value"), style().number(answer.mean, 2)),
                (tr("Standard deviation"), style().number(answer.deviation, 2)),
            ]
        )
        self.throw.present(answer)
        self.exact.setVisible(answer.thrown is None)
        self.thrown.setVisible(answer.thrown is not None)
        if answer.thrown:
            self.last.set(self.last_throw(answer.thrown.last))
            self.thrown.show_run(answer, answer.thrown.hits, answer.thrown.trace)
        else:
            lowest = next(result for result, each in enumerate(answer.distribution) if each)
            self.chart.show_chances(answer.distribution[lowest:], answer.wanted, lowest)
            self.table.show_chances(tr(self.result), answer.distribution[lowest:], answer.wanted, write, lowest)
            self.as_table.setVisible(bool(self.table.rows))

    def _event(self, wanted: Interval) -> str:
        bound = Bound.EXACTLY if wanted.bound is Bound.NONE else wanted.bound
        return tr(self.events[bound], least=wanted.least, most=wanted.most)

    def _go_to(self, topic: str) -> None:
        self.desk.show(topic)
        self.kinds.set(self.topic)


class DicePanel(ThrowsPanel):
    topic = "dice"
    result = N_("Sum")
    events: ClassVar = {
        Bound.EXACTLY: N_("The sum is exactly {least}."),
        Bound.AT_LEAST: N_("The sum is at least {least}."),
        Bound.AT_MOST: N_("The sum is at most {most}."),
        Bound.BETWEEN: N_("The sum is from {least} to {most}."),
    }

    @classmethod
    def examples(cls) -> list[Example]:
        return [
            Example(tr("Seven with two dice"), {"dice": tr("2d6"), "want": "7"}),
            Example(tr("Ten or more with three dice"), {"dice": tr("3d6"), "want": "10+"}),
            Example(tr("A role-playing roll with a bonus"), {"dice": tr("d20+d4+3"), "want": "15+"}),
        ]

    def inputs(self) -> Inputs:
        self.dice = TextField(tr("Dice"), "dice", hint=tr("2d6 is two dice with six faces"))
        self.want = WantField(tr("The sum is"))
        return Inputs(self.dice, self.want)

    def setting(self) -> Asked:
        typed = Form(self.question).text("dice")
        dice = read_dice(typed)
        kinds = [
            tr("{count} dice with {faces} faces", count=count, faces=faces)
            if count > 1
            else tr("a die with {faces} faces", faces=faces)
            for faces, count in Counter(dice.faces).items()
        ]
        thrown = reduce(lambda left, right: tr("{left} and {right}", left=left, right=right), kinds)
        template = N_("You throw {dice}, and add {plus}.") if dice.plus else N_("You throw {dice}.")
        return Asked(thrown if typed.isdecimal() else typed, tr(template, dice=thrown, plus=dice.plus))

    def last_throw(self, shown: tuple[int, ...]) -> str:
        if not 1 < len(shown) <= MOST_FACES_SHOWN:
            return tr("The last throw: {result}", result=sum(shown))
        return tr(
            "The last throw: {result}", result=f"{' + '.join(map(str, shown)).replace('+ -', '− ')} = {sum(shown)}"
        )


class RepeatPanel(ThrowsPanel):
    topic = "repeat"
    result = N_("Successes")
    events: ClassVar = {
        Bound.EXACTLY: N_("The number of successes is exactly {least}."),
        Bound.AT_LEAST: N_("The number of successes is at least {least}."),
        Bound.AT_MOST: N_("The number of successes is at most {most}."),
        Bound.BETWEEN: N_("The number of successes is from {least} to {most}."),
    }

    @classmethod
    def examples(cls) -> list[Example]:
        return [
            Example(tr("At least one six in four throws"), {"n": "4", "p": "1/6", "want": "1+"}),
            Example(tr("Five heads in ten tosses"), {"n": "10", "p": "1/2", "want": "5"}),
            Example(tr("Passing a quiz of 20 by guessing"), {"n": "20", "p": "1/4", "want": "10+"}),
        ]

    def inputs(self) -> Inputs:
        self.n, self.p = TextField(tr("Number of trials"), "n"), ChanceField(tr("Probability of success"), "p")
        self.want = WantField(tr("Successes"))
        return Inputs(self.n, self.p, self.want)

    def setting(self) -> Asked:
        form = Form(self.question)
        chance = form.text("p") + "%" * form.text("p").replace(",", "").replace(".", "").isdecimal()
        template = N_("There are {n} independent trials, each a success with probability {p}.")
        return Asked(f"n = {form.text('n')}, p = {chance}", tr(template, n=form.text("n"), p=chance))

    def last_throw(self, shown: tuple[int, ...]) -> str:
        return tr("Successes in the last run: {count} of {trials}", count=sum(shown), trials=len(shown))
