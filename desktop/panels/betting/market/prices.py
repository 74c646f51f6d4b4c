"""The market's question: a table of bookmakers by outcomes, and whose prices to work from."""

from calc import Question, Refusal
from calc.betting.market import BEST, ODDS_FIELDS, ROW_FIELDS, Market, bookmaker_count, fields_of
from calc.betting.outcome_names import is_named, rows_for
from calc.betting.prices import Prices
from calc.message import Joined, Message
from calc.question import Values
from calc.refusal import Code
from desktop.panels.betting.odds_table import MOST_NAMED, OddsTable
from desktop.panels.betting.odds_wording import THREE_WAY, meant_odds, outcome_name, short_reading
from desktop.text.wording import tr
from desktop.widgets.fields import ChoiceField
from desktop.widgets.tables.columns import Column, Kind, Repeated

ROWS_IN_VIEW = 7


def bookmaker_name(name: str, place: int) -> str:
    return name or tr("Book {number}", number=place + 1)


def bookmaker_of(market: Market, place: int | None) -> str:
    return tr("Best prices") if place is None else bookmaker_name(market.bookmakers[place].name, place)


def name_of(market: Market, row: int) -> str:
    return outcome_name(market.names[row], row)


class PriceTable(OddsTable):
    """`use` counts columns, so it moves with its bookmaker when another is removed."""

    def __init__(self) -> None:
        prices = [
            Column(name, bookmaker_name("", at), reading=self._reading, rewrite=meant_odds, required=not at, stretch=5)
            for at, name in enumerate(ODDS_FIELDS)
        ]
        columns = (
            Column("name", tr("Outcome"), Kind.TEXT, lambda row: outcome_name("", row), stretch=4),
            Repeated(prices, "bookmaker", tr("Add bookmaker")),
            Column("p", tr("Own chance"), placeholder="%", stretch=4),
        )
        super().__init__(tr("Odds by outcome and bookmaker"), columns, ROWS_IN_VIEW)

    def remove_column(self, name: str) -> None:
        places = [str(place) for place in range(1, len(ODDS_FIELDS) + 1)]
        if (use := self.question.text("use").strip()) in places:
            used, removed = int(use), ODDS_FIELDS.index(name) + 1
            self.alongside = {"use": "" if used == removed else str(used - (used > removed))}
        super().remove_column(name)

    def fields_after(self, prices: Prices, column: str) -> Values:
        if column in ODDS_FIELDS[1:]:
            return self._further_books(prices, ODDS_FIELDS.index(column))
        signs = THREE_WAY if tuple(self.cells["name"]) == THREE_WAY and len(prices.names) == len(THREE_WAY) else ()
        return {**dict.fromkeys((*ROW_FIELDS, "bookmaker", "use"), ()), "name": signs, **fields_of(prices)}

    def _further_books(self, prices: Prices, start: int) -> Values:
        end = start + len(prices.texts)
        if end > len(ODDS_FIELDS):
            raise Refusal(Code.LIMIT, Message("At most {most} bookmakers can be compared.", most=len(ODDS_FIELDS)))
        known = self.cells["name"]
        rows = rows_for(prices.names, known)
        moved = [
            f"{name} → {outcome_name(known[row], row)}"
            for name, row in zip(prices.names, rows, strict=True)
            if is_named([name]) and name.casefold() != known[row].strip().casefold()
        ]
        if moved:
            self.remarks.append(tr("Check the rows: {names}.", names=Joined(moved, most=MOST_NAMED)))
        names = list(known)
        if is_named(prices.names) and not is_named(known):  # So that the next paste is held to them.
            names = [name for _, name in sorted(zip(rows, prices.names, strict=True))]
        titles = self.model.titles + [""] * (end - len(self.model.titles))
        titles[start:end] = [new or old for new, old in zip(prices.bookmakers, titles[start:end], strict=True)]
        books = [dict(zip(rows, texts, strict=True)) for texts in prices.texts]
        columns = ([book.get(row, "") for row in range(self.rows)] for book in books)
        return {
            **dict(zip(ODDS_FIELDS[start:end], columns, strict=True)),
            "bookmaker": titles,
            "name": names if any(names) else (),
        }

    def _reading(self, text: str) -> str:
        return short_reading(text, roomy=len(self.model.titles) == 1)


class UseField(ChoiceField):
    """Its options follow the table's bookmakers."""

    def __init__(self) -> None:
        super().__init__(tr("Work from"), "use", {"": ""}, listed=True)

    def display(self, question: Question) -> None:
        names = question.labels("bookmaker", bookmaker_count(question))
        books = {str(place + 1): bookmaker_name(name, place) for place, name in enumerate(names)}
        self.set_options({"": tr("The lowest margin"), **books, BEST: tr("Best prices")})
        super().display(question)
