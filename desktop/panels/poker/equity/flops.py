"""Equity on each flop, filtered by texture. A click deals the flop."""

from collections.abc import Callable, Mapping

from calc import Question
from calc.cards.card import RANKS
from calc.poker.study.flops import Flop, Flops, chance_and_equity
from calc.poker.study.narrowing import STEP_FIELDS
from desktop.panels.poker.equity.flop_table import FlopTable, pairing_titles, suits_titles
from desktop.panels.poker.equity.study import AskingView, Study, Subject
from desktop.text.wording import tr
from desktop.widgets.basics import STRETCH, Label, column, row
from desktop.widgets.fields import ComboBox


class _Filter(ComboBox):
    """`key_of` gives the option that a flop belongs to."""

    def __init__(self, anything: str, options: Mapping[str, str], key_of: Callable[[Flop], str]) -> None:
        super().__init__({"": anything, **{str(key): title for key, title in options.items()}}, anything)
        self.key_of = key_of

    def sift(self, flops: list[Flop]) -> list[Flop]:
        key = self.currentData()
        return [flop for flop in flops if self.key_of(flop) == key] if key else flops


class FlopsView(AskingView[Flops]):
    """It stays when a flop is dealt, so that one flop after another can be tried."""

    def __init__(self, study: Study) -> None:
        super().__init__(study)
        highs = {rank: tr("{rank} high", rank=rank) for rank in reversed(RANKS)}
        straights = {"True": tr("Connected"), "False": tr("Not connected")}
        self.filters = (
            _Filter(tr("Any high card"), highs, lambda flop: RANKS[flop.cards[0].rank]),
            _Filter(tr("Any suits"), suits_titles(), lambda flop: flop.texture.suits),
            _Filter(tr("Paired or not"), pairing_titles(), lambda flop: flop.texture.pairing),
            _Filter(tr("Connected or not"), straights, lambda flop: str(flop.texture.connected)),
        )
        self.filters[-1].setToolTip(tr("On a connected flop, two cards can make a straight."))
        for each, key in zip(self.filters, study.kept.get("flop filters", ()), strict=False):
            each.set(key)
        for each in self.filters:
            each.currentIndexChanged.connect(self._list)
        self.summary, self.unstepped = Label(), Label(role="muted")
        self.table = FlopTable(study.kept)
        self.table.row_chosen.connect(self._deal)
        alike = Label(tr("A row stands for all the flops that are the same to these hands, but for suits."), "muted")
        filters = row(*self.filters, STRETCH, gap=6)
        self.detail.add(column(filters, self.summary, self.unstepped, self.table, alike, gap=6))

    def question(self, subject: Subject) -> Question:
        return subject.about_player(self.key).changed(dict.fromkeys(("b", *STEP_FIELDS), ""))

    def follow(self, subject: Subject) -> None:
        stepped = any(subject.question.texts("flop"))
        self.unstepped.set(tr("These are for the whole ranges, before any narrowing.") if stepped else "")
        super().follow(subject)

    def present(self, answer: Flops) -> None:
        self._list()

    def _list(self) -> None:
        self.study.kept["flop filters"] = [each.currentData() for each in self.filters]
        if self.answer is None:
            return
        flops = [flop for flop in self.answer.flops if flop.weight]
        for each in self.filters:
            flops = each.sift(flops)
        chance, equity = chance_and_equity(flops)
        count = sum(flop.size for flop in flops)
        facts = {"player": self.subject.name, "count": count, "chance": chance, "equity": equity}
        if equity is None:
            self.summary.set(tr("No flop that can come is like that."))
        elif any(self.study.kept["flop filters"]):
            self.summary.set(
                tr("{player}: {equity:percent} on such flops, which come {chance:percent1} of the time.", **facts)
            )
        else:
            self.summary.set(tr("{player}: {equity:percent} over all {count} flops. Click one to deal it.", **facts))
        self.table.present(flops, self.answer.equity)

    def _deal(self, line: int) -> None:
        if self.detail.inquiry.answer is self.answer:
            board = self.study.chooser.board
            board.write(board.written(self.table.flops[line].cards))
