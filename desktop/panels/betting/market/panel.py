"""The market panel."""

from functools import partial

from PySide6.QtGui import QResizeEvent

from calc import Question
from calc.betting.bankroll import BANKROLL_FIELDS
from calc.betting.bookmakers import CLOSE_MARGINS
from calc.betting.margin import METHODS
from calc.betting.market import ODDS_FIELDS, Market, bookmaker_count
from calc.message import Joined
from calc.question import Values
from desktop.panels.base import WIDE_QUESTION, Example, Panel
from desktop.panels.betting.commissions import commission_lost, commissions_for
from desktop.panels.betting.kelly_wording import bankroll_fields, new_bet, winners_field
from desktop.panels.betting.market.headline import compares, headline, margin_title
from desktop.panels.betting.market.prices import ROWS_IN_VIEW, PriceTable, UseField, bookmaker_of, name_of
from desktop.panels.betting.market.views import VIEWS
from desktop.panels.betting.odds_wording import THREE_WAY
from desktop.text.names import shortened
from desktop.text.wording import say, style, tr, typed
from desktop.widgets.basics import SMALL, STRETCH, Label, button, column, menu_button, menu_text, row
from desktop.widgets.fields import ChoiceField, Inputs
from desktop.widgets.figures import Figures, Headline
from desktop.widgets.growth import spare_height
from desktop.widgets.segments import Segments
from desktop.widgets.tables.result_table import ResultTable


class MarketPanel(Panel[Market]):
    topic = "market"
    widths = WIDE_QUESTION
    standing = BANKROLL_FIELDS

    @classmethod
    def examples(cls) -> list[Example]:
        """The prices are invented."""
        match = {"name": THREE_WAY, "o": typed("2.10 3.40 3.50").split()}
        rivals = {"o2": typed("2.15 3.50 3.55").split(), "o3": typed("1.95 3.30 3.85").split()}
        own = {"name": THREE_WAY, "o": typed("2.50 3.20 2.80").split(), "p": ["55", "25", "20"]}
        race = {"o": ["7/4", "3/1", "9/2", "7/1", "10/1", "16/1", "25/1", "50/1"]}
        places = {"o": typed("1.30 1.55 1.90 2.40 3.00 4.00 6.00 9.00").split(), "winners": "3"}
        long_shots = {"o": typed("1.15 5 10 25").split(), "method": "shin"}
        return [
            Example(tr("A football match"), match),
            Example(tr("Three bookmakers compared"), {**match, **rivals}),
            Example(tr("Two outcomes at −110"), {"name": [tr("Over"), tr("Under")], "o": ["-110", "-110"]}),
            Example(tr("A race with eight runners"), race),
            Example(tr("To finish in the top three"), places),
            Example(tr("Long shots, where the methods differ"), long_shots),
            Example(tr("Kelly with your own chances"), own),
        ]

    def cleared(self) -> Values:
        return {"name": THREE_WAY, "o": [""] * len(THREE_WAY), **super().cleared()}

    def build(self) -> None:
        self.prices = PriceTable()
        self.use, self.winners = UseField(), winners_field()
        self.bankroll, self.share = bankroll_fields()
        self.inputs = Inputs(self.winners, self.bankroll, self.share, self.use)
        hint = Label(tr("Type or paste the odds of every outcome, from one bookmaker or several."), "muted")
        self.add_question(hint, self.prices, self.inputs)
        titles = {key: say(method.title) for key, method in METHODS.items()}
        self.method = ChoiceField(tr("Method in the working"), "method", titles, listed=True)
        self.add_more(Inputs(self.method))

        self.headline = Headline()
        self.figures = Figures()
        self.doubt = Label(role="warning")
        self.views = Segments({key: tr(view.title) for key, view in VIEWS.items()}, tr("Table to show"))
        self.views.chosen.connect(self._choose_view)
        self.table = ResultTable(tr("The market’s figures"), [], most_rows=9)
        self.table.row_chosen.connect(self._send_row)
        self.note = Label(role="muted", scale=SMALL)
        self.to_bet, self.bet_menu = menu_button(tr("Value of one bet"), self._list_outcomes)
        self.to_arbitrage = button("", self._send_to_arbitrage)
        tables = column(self.views, self.table, self.note, gap=4)
        self.add_answer(self.headline, self.doubt, self.figures, tables, row(self.to_bet, self.to_arbitrage, STRETCH))

    def remark_on(self, pasted: str) -> None:
        self.prices.paste_at(pasted, 0, "o")

    def follow(self, question: Question) -> None:
        self.inputs.show_row(self.use, bookmaker_count(question) > 1 or bool(self.use.key))

    def present(self, answer: Market) -> None:
        self.headline.set(*headline(answer, self.question.texts("o")))
        self.doubt.set(_doubt(answer))
        self.figures.set([] if answer.doubtful else _figures(answer))
        self._show_table(answer)
        one_winner = answer.winners == 1
        self.to_arbitrage.setEnabled(one_winner)
        self.to_arbitrage.setText(tr("Best prices to Arbitrage") if one_winner else tr("Arbitrage needs one winner"))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.prices.view.rows_in_view = ROWS_IN_VIEW + spare_height(self) // self.prices.view.rowHeight(0)
        self.prices.view.refresh()

    def send_to_bet(self, outcome: int, bookmaker: int | None = None) -> None:
        """One price, the best unless a bookmaker is named, with the whole book that its chance comes from."""
        if not (market := self.answer):
            return
        if bookmaker is None:  # A mistyped book has no offers, and its price must not pass for the best.
            bookmaker = next((offer.bookmaker for offer in market.ranked if offer.outcome == outcome), None)
        order = [outcome, *(other for other in range(len(market.odds)) if other != outcome)]
        book, own = self._texts(market, market.used), market.chances and market.chances[outcome] is not None
        bet: Values = {
            "o": self._texts(market, bookmaker)[outcome],
            "by": "p" if own else "",
            "p": self.question.texts("p")[outcome] if own else "",
            "market": [book[each] for each in order],
            "name": [name_of(market, each) for each in order],
            "bookmaker": bookmaker_of(market, market.used),
            **{name: text for name in ("winners", *BANKROLL_FIELDS) if (text := self.question.text(name))},
        }
        self.desk.open(new_bet(self.desk, bet))

    def _choose_view(self, key: str) -> None:
        self.kept["view"] = key
        self.table.scrollToTop()
        if self.answer:
            self._show_table(self.answer)

    def _show_table(self, market: Market) -> None:
        keys = [key for key, view in VIEWS.items() if view.applies(market)]
        if keys[:1] != self.kept.get("leading"):  # Another kind of headline brings its own table.
            self.kept.update(leading=keys[:1], view=None)
        for key, segment in self.views.buttons.items():
            segment.setVisible(key in keys)
        self.views.setVisible(len(keys) > 1)
        for widget in (self.table, self.note):
            widget.setVisible(bool(keys))
        if keys:
            self.views.set(self.kept["view"] if self.kept["view"] in keys else keys[0])
            listing = VIEWS[self.views.key].listing(market)
            self.table.clearSelection()
            self.table.text_columns = listing.text_columns
            self.table.set_lazy(listing.count, listing.row, listing.headers)
            self.note.set(listing.note)

    def _send_row(self, place: int) -> None:
        if self.answer and self.views.key == "value":
            offer = self.answer.ranked[place]
            self.send_to_bet(offer.outcome, offer.bookmaker)
        elif self.views.key == "fair":
            self.send_to_bet(place)

    def _send_to_arbitrage(self) -> None:
        if not (market := self.answer):
            return
        before = self.desk.question("arbitrage")
        books = [bookmaker_of(market, best.bookmaker) for best in market.best]
        commissions, all_kept = commissions_for(before, books)
        fields: Values = {
            "name": market.names,
            "o": self._texts(market, None),
            "bookmaker": books,
            "total": before.text("total") or "1000",
            "step": before.text("step"),
            "commission": commissions,
        }
        self.desk.open(Question.of("arbitrage", fields))
        if not all_kept:
            self.desk.tell(commission_lost())

    def _texts(self, market: Market, bookmaker: int | None) -> list[str]:
        """One bookmaker's prices, or the best. They go as they were typed, so that nothing is rounded on the way."""
        columns = [self.question.texts(name) for name in ODDS_FIELDS]
        if bookmaker is not None:
            return list(columns[bookmaker])
        return [columns[best.bookmaker][outcome] for outcome, best in enumerate(market.best)]

    def _list_outcomes(self) -> None:
        self.bet_menu.clear()
        if market := self.answer:
            for outcome in range(len(market.odds)):
                title = menu_text(shortened(name_of(market, outcome)))
                self.bet_menu.addAction(title, partial(self.send_to_bet, outcome))


def _figures(market: Market) -> list[tuple[str, str]]:
    shares = [(tr("Payout"), market.payout), (tr("Sum of implied chances"), market.book)]
    if compares(market) or market.value:
        shares = [(margin_title(market), market.margin), (tr("Payout"), market.payout)]
    if compares(market) and market.used is not None and not market.best_charge.doubtful:
        shares.append((tr("Margin at the best prices"), market.best_charge.margin))
    return [(title, style().percent(share)) for title, share in shares]


def _doubt(market: Market) -> str:
    if market.doubtful:
        return ""
    books = list(enumerate(market.bookmakers))
    if names := [bookmaker_of(market, at) for at, each in books if each.charge and each.charge.doubtful]:
        return tr(
            "Is a price mistyped at {names}? Those odds make up no market, so they are not valued.", names=Joined(names)
        )
    cheapest = [at for at, each in books if each.cheapest]
    least = market.bookmakers[cheapest[0]].charge if cheapest else None
    if least and market.used is not None and market.margin >= least.margin + CLOSE_MARGINS:
        return tr(
            "{bookmaker} has a lower margin, so its odds are likely to be a better guide to the chances.",
            bookmaker=bookmaker_of(market, cheapest[0]),
        )
    if market.agreeing and market.used is not None and market.best_charge.margin < 0 <= market.margin:
        return tr("The best prices add up to under 100 %. If they still stand, that is an arbitrage.")
    return ""
