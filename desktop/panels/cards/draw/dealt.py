"""The hands that were dealt: the last of them, the tally, and the frequency closing in on the chance."""

from collections.abc import Sequence
from fractions import Fraction

from calc.cards.draw.dealing import Dealt
from calc.cards.draw.set_names import by_suit
from calc.cards.draw.topic import DrawChance
from calc.cards.hypergeometric import MOST_TABLED
from desktop.panels.base import Panel
from desktop.panels.cards.experiment import FrequencyView
from desktop.text.spreadsheet import table_text
from desktop.text.wording import style, tr
from desktop.widgets.basics import STRETCH, Label, button, column, row
from desktop.widgets.cards.card_entry import CardRow

CARDS_A_ROW = 13
ROWS = 4


class DealtView(FrequencyView):
    def __init__(self, panel: Panel[DrawChance]) -> None:
        verdict, cards = Label(role="muted"), [CardRow() for _ in range(ROWS)]
        copy_table = button(
            tr("Copy frequency table"),
            lambda: panel.copy(self._frequency_table(), tr("The frequency table is copied.")),
        )
        # Without room beside the cards, Qt would make the verdict as tall as if it were as narrow as they are.
        last = column(verdict, *(row(line, STRETCH) for line in cards), gap=3)
        super().__init__(panel, tr("Hands dealt"), tr("Favourable hands"), last, copy_table)
        self.verdict, self.cards, self.copy_table = verdict, cards, copy_table
        self._first_title = ""

    def present(self, answer: DrawChance, titles: Sequence[str]) -> None:
        self.setVisible(answer.dealt is not None)
        if answer.dealt:
            self._first_title = "".join(titles[:1])
            self.show_run(answer, answer.dealt.hits, answer.dealt.trace)
            self._show_last(answer.dealt, titles, in_order=bool(answer.event.order))

    def _show_last(self, dealt: Dealt, titles: Sequence[str], in_order: bool) -> None:
        counts = "; ".join(f"{title}: {count}" for title, count in zip(titles, dealt.last_counts, strict=False))
        verdict = tr("The last hand is favourable.") if dealt.last_hit else tr("The last hand is not favourable.")
        self.verdict.set(f"{verdict} ({counts})" if counts else verdict, "good" if dealt.last_hit else "muted")
        cards = dealt.last_cards or ()
        cards = cards if in_order else tuple(by_suit(cards))
        for place, line in enumerate(self.cards):
            line.set(cards[place * CARDS_A_ROW : (place + 1) * CARDS_A_ROW])
            line.setVisible(bool(line.cards))

    def _frequency_table(self) -> str:
        answer = self.panel.answer
        if answer is None or answer.dealt is None or answer.trials is None:
            return ""
        tally = answer.dealt.tally
        counted = [
            (str(count), hands, chance)
            for count, (hands, chance) in enumerate(zip(tally, answer.distribution, strict=False))
            if hands or len(tally) <= MOST_TABLED
        ]
        counted.append((tr("Favourable hands"), answer.dealt.hits, answer.chance))
        rows = [
            (name, str(hands), style().percent(Fraction(hands, answer.trials), 4), style().percent(chance, 4))
            for name, hands, chance in counted
        ]
        return table_text(
            rows, headers=(self._first_title, tr("Frequency"), tr("Relative frequency"), tr("Probability"))
        )
