"""The panel: the best odds by outcome, and what to stake on each."""

from fractions import Fraction
from functools import partial

from calc import Question
from calc.betting.arbitrage.stakes import Arbitrage
from calc.betting.money import CENT
from calc.numbers import read_amount
from calc.question import Values
from calc.refusal import if_readable
from desktop.panels.base import WIDE_QUESTION, Example, Panel
from desktop.panels.betting.arbitrage.best_odds import BestOdds, odds_title
from desktop.panels.betting.arbitrage.headline import headline, overpriced
from desktop.panels.betting.commissions import commission_doubt
from desktop.panels.betting.gain_cell import gain_cell
from desktop.panels.betting.odds_wording import THREE_WAY, odds_forms, outcome_name, written_odds
from desktop.text.wording import style, tr, typed
from desktop.widgets.basics import Label
from desktop.widgets.fields import AmountField, FlagField, Inputs
from desktop.widgets.figures import Figures, Headline
from desktop.widgets.tables.result_table import Cell, ResultTable, Row


class ArbitragePanel(Panel[Arbitrage]):
    topic = "arbitrage"
    widths = WIDE_QUESTION
    standing = ("commission", "step")

    @classmethod
    def examples(cls) -> list[Example]:
        def market(odds: str, **others: str | list[str]) -> Values:
            prices = typed(odds).split()
            books = [tr("Book {number}", number=number + 1) for number in range(len(prices))]
            names = THREE_WAY if len(prices) == len(THREE_WAY) else ("1", "2")
            return {"name": names, "o": prices, "bookmaker": books, "step": "1", **others}

        runners = [tr("Horse {number}", number=number) for number in (2, 5, 7)]
        return [
            Example(tr("A match with a small sure profit"), market("2.30 3.70 3.75", total="1000")),
            Example(tr("Ordinary odds: a sure loss"), market("2.10 3.40 3.50", total="1000")),
            Example(tr("Plain rounding would lose"), market("1.30 4.60", total="100", step="10")),
            Example(tr("One bet on an exchange"), market("2.10 2.10", total="1000", commission=["", "5"])),
            Example(tr("Hedging a bet that is already placed"), market("2.15 1.95", stake=["100", ""])),
            Example(tr("Hedging two placed bets"), market("4.20 3.60 2.00", stake=["50", "20", ""], complete="yes")),
            Example(
                tr("A free bet, hedged at another bookmaker"), market("+300 -330", stake=["100", ""], free=["yes", ""])
            ),
            Example(
                tr("Backing three runners in a race"),
                market("4/1 6/1 10/1", name=runners, bookmaker=[], total="100", some="yes"),
            ),
        ]

    def cleared(self) -> Values:
        """An exchange's commission keeps its row and its name, however far down that is."""
        cuts = self.question.texts("commission")
        last = 0 if len(set(cuts)) == 1 else max((row + 1 for row, cut in enumerate(cuts) if cut), default=0)
        rows = max(last, len(THREE_WAY))
        names = THREE_WAY if rows == len(THREE_WAY) else ()
        books = [book if cut else "" for book, cut in zip(self.question.labels("bookmaker", last), cuts, strict=False)]
        kept = {"commission": self.prices.commissions(rows), "bookmaker": books if any(books) else []}
        return {**super().cleared(), "name": names, "o": [""] * rows, **kept}

    def build(self) -> None:
        self.prices = BestOdds()
        self.total = AmountField(tr("Total to stake"), "total")
        self.total_unused = Label(role="warning")
        self.total.entry.parts.insertWidget(2, self.total_unused, 5000)
        self.step = AmountField(tr("Round stakes to"), "step", style().money(CENT))
        self.some = FlagField(tr("I am backing only some of the outcomes"), "some")
        self.complete = FlagField(tr("One of these outcomes is sure to win"), "complete")
        inputs = Inputs(self.total, self.step)
        inputs.add_wide(self.some)
        inputs.add_wide(self.complete)
        self.add_question(Label(odds_forms(), "muted"), self.prices, inputs)

        self.headline = Headline()
        self.figures = Figures()
        self.table = ResultTable(tr("Stakes by outcome"), [], text_columns=2, most_rows=7)
        self.left_over = Label(role="muted")
        self.doubt = Label(role="warning")
        self.add_answer(self.headline, self.doubt, self.figures, self.table, self.left_over)

    def follow(self, question: Question) -> None:
        hedging = any(map(_is_a_stake, question.texts("stake")))
        self.prices.change_column("o", title=odds_title(hedging))
        self.complete.setVisible(hedging or bool(question.text("complete")))
        self.total.line.setPlaceholderText(tr("worked out") if hedging else "")
        self.total_unused.set(tr("not used: a bet is placed") if hedging and question.text("total") else "")

    def present(self, answer: Arbitrage) -> None:
        bets, total = answer.payable, answer.backing.total
        self.headline.set(*headline(answer))
        self.doubt.set(commission_doubt(self.question.texts("commission")))
        self.figures.set([] if overpriced(answer) else _figures(answer))
        self._show_stakes(answer)
        self.table.setVisible(not overpriced(answer))
        sentence = tr(
            "{rest} of the total is left over: no further step would improve the worst case.",
            rest=bets.written(total - bets.staked),
        )
        self.left_over.set(sentence if total > bets.staked > 0 and not overpriced(answer) else "")

    def _show_stakes(self, answer: Arbitrage) -> None:
        bets, count = answer.payable, len(answer.odds)
        amount = partial(style().fixed, places=bets.places)
        names, books = self.question.labels("name", count), self.question.labels("bookmaker", count)
        headers = [
            tr("Outcome"),
            tr("Bookmaker") if any(books) else "",
            tr("Odds after\ncommission") if self.question.text("commission") else tr("Odds"),
            tr("Still to place") if answer.backing.placed else tr("Stake"),
            tr("Return"),
            tr("Result"),
        ]

        def row(place: int) -> Row:
            if place == count:
                loss = gain_cell(-bets.staked, places=bets.places)
                return tr("None of these"), "", "", "", amount(Fraction(0)), loss
            return (
                outcome_name(names[place], place),
                books[place],
                written_odds(answer.odds[place]),
                Cell(amount(bets.more[place]), bold=bool(bets.more[place])),
                amount(bets.returns[place]),
                gain_cell(bets.returns[place] - bets.staked, places=bets.places),
            )

        self.table.set_lazy(count + (answer.otherwise is not None), row, headers)


def _is_a_stake(text: str) -> bool:
    return (if_readable(read_amount, text) or 0) > 0


def _figures(answer: Arbitrage) -> list[tuple[str, str]]:
    bets = answer.payable
    amount = partial(style().fixed, places=bets.places)
    staked = tr("Total staked"), amount(bets.staked)
    if answer.backing.placed:
        more = tr("Still to place"), amount(sum(bets.more, Fraction(0)))
        return [more, staked, (tr("Worst result without the hedge"), style().gain(bets.unhedged, bets.places))]
    figures = [staked, (tr("Sum of implied chances"), style().percent(answer.book))]
    if bets.staked:
        figures.insert(1, (tr("Result as a share of that"), style().signed_percent(bets.profit / bets.staked)))
    return figures
