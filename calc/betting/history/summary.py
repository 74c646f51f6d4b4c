"""What a set of matches says about each book."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date

import numpy as np

from calc.answer import NOT_IN_JSON, Answer
from calc.betting.history.books import Kind
from calc.betting.history.comparison import verdict
from calc.betting.history.markets import NO_RESULT, THREE_WAY, FileMarket
from calc.betting.history.matches import AWAY, DAY, GOALS, HOME, NO_DAY, RESULT, Match, Matches, Places, Quotes, combine
from calc.betting.history.prices import Codes, PriceCodes
from calc.betting.history.reader import FileReader, Source
from calc.betting.history.remarks import Doubt, LeftOut, Skipped
from calc.betting.history.scoring import Band, Bin, Mean, Score, forecasts, level_stakes
from calc.betting.outcome_names import unaccented
from calc.betting.roots import Floats
from calc.message import Message
from calc.progress import stage, tracked

NO_MONTH = -1
MOST_MONTHS = 48
MOST_QUARTERS = 48
VIEWS = ("margins", "over-time", "long-shots", "calibration", "matches", "methods", "remarks")
SCORED_VIEWS = ("long-shots", "calibration", "methods")
THIN_COVER = 1 / 4


@dataclass(frozen=True)
class Period:
    start: date
    matches: int
    margin: float


@dataclass(frozen=True)
class BookRecord:
    """`matches` have usable odds for every outcome; `scored` of them also have a result."""

    title: Message
    kind: Kind
    closing: bool
    matches: int
    margin: float | None
    scored: int
    scores: dict[str, Score]
    winner: str | None
    verdict: Message
    periods: tuple[Period, ...]
    calibration: dict[str, tuple[Bin, ...]]
    bands: tuple[Band, ...]
    profit: Mean | None
    """For a stake of 1 on every outcome."""
    quotes: Quotes = field(metadata=NOT_IN_JSON, repr=False, compare=False)
    margins: Floats = field(metadata=NOT_IN_JSON, repr=False, compare=False)

    @property
    def cost(self) -> float | None:
        """The share of the stakes that is kept at the mean margin, from one who backs all outcomes in proportion."""
        return None if self.margin is None else self.margin / (1 + self.margin)


@dataclass(frozen=True)
class MarketRecord:
    """`books` has the bookmakers first, cheapest first."""

    name: str
    line: float | None
    key: str
    books: dict[str, BookRecord]
    market: FileMarket = field(metadata=NOT_IN_JSON, repr=False)

    @property
    def places(self) -> Places:
        """Of the matches that have these odds from any book."""
        return np.unique(np.concatenate([book.quotes.places for book in self.books.values()]))

    @property
    def compared(self) -> list[str]:
        """The books of the first kind that have enough of the matches to stand for the whole, cheapest first."""
        kind = next(iter(self.books.values())).kind
        alike = {name: book.matches for name, book in self.books.items() if book.kind == kind}
        return [name for name, matches in alike.items() if matches >= THIN_COVER * max(alike.values())]


@dataclass(frozen=True)
class History(Answer):
    """`books` has the odds on the winner, and `markets` any further ones. `market` and `book` are the chosen ones."""

    matches: int
    teams: tuple[str, ...]
    first_date: date | None
    last_date: date | None
    skipped: tuple[Skipped, ...]
    left_out: tuple[LeftOut, ...]
    notes: tuple[Message, ...]
    doubts: tuple[Doubt, ...]
    unused_columns: tuple[str, ...]
    period_months: int
    books: dict[str, BookRecord]
    markets: tuple[MarketRecord, ...]
    market: str
    book: str
    view: str
    invented: bool
    all_markets: dict[str, MarketRecord] = field(metadata=NOT_IN_JSON, repr=False, compare=False)
    sources: tuple[Source, ...] = field(metadata=NOT_IN_JSON, compare=False)
    table: Matches = field(metadata=NOT_IN_JSON, repr=False, compare=False)
    price_texts: Sequence[str] = field(metadata=NOT_IN_JSON, repr=False, compare=False)

    @property
    def chosen_market(self) -> MarketRecord:
        return self.all_markets[self.market]

    @property
    def chosen_book(self) -> BookRecord:
        return self.chosen_market.books[self.book]

    @property
    def winner_first(self) -> bool:
        return all(table.layout.winner_first for source in self.sources for table in source.tables)

    @property
    def extent(self) -> tuple[int, date | None, date | None]:
        """How many matches there are, from which day and to which. Among several markets, those of the chosen one."""
        if len(self.all_markets) == 1:
            return self.matches, self.first_date, self.last_date
        ordinals = self.table.rows[self.chosen_market.places, DAY]
        days = _days(np.unique(ordinals))
        return len(ordinals), min(days, default=None), max(days, default=None)

    def positions(self, team: str) -> Sequence[int]:
        """Among the chosen book's matches, those of any team with this text in its name, by date."""
        rows, wanted = self.table.rows[self.chosen_book.quotes.places], unaccented(team.strip())
        named = np.array([wanted in unaccented(name) for name in self.teams])
        found = np.flatnonzero(named[rows[:, [HOME, AWAY]]].any(axis=1))
        return list(map(int, found[np.argsort(rows[found, DAY], kind="stable")]))

    def outcome(self, match: Match) -> int:
        """The place of the price that won in the chosen market."""
        return int(self.chosen_market.market.outcomes(np.array(match.result), np.array(match.goals)))

    def quoted(self, position: int) -> tuple[Match, list[str]]:
        """One of the chosen book's matches, with its odds as the file spells them."""
        quotes = self.chosen_book.quotes
        return self.table.match(quotes.places[position]), [self.price_texts[code] for code in quotes.codes[position]]


def summarise(reader: FileReader, invented: bool = False) -> History:
    with stage(0, 0):
        combined, notes = combine(reader.dated_tables(), reader.prices)
    ordinals, day_of = np.unique(combined.rows[:, DAY], return_inverse=True)
    months = np.array([_month(ordinal) for ordinal in ordinals.tolist()], np.intp)[day_of]
    days = _days(ordinals)
    length = period_length(int(np.ptp(months[months != NO_MONTH])) + 1 if days else 0)
    starts = np.where(months == NO_MONTH, NO_MONTH, months - months % length)
    records = [
        _record(quotes, reader.prices, combined.rows[quotes.places], starts[quotes.places], invented)
        for quotes in tracked(combined.quotes)
    ]
    markets = _markets(records)
    main, *further = markets
    on_winner = main.line is None
    layouts = (table.layout for source in reader.sources for table in source.tables)
    return History(
        matches=len(combined.rows),
        teams=tuple(combined.teams),
        first_date=min(days, default=None),
        last_date=max(days, default=None),
        skipped=tuple(reader.remarks.skipped),
        left_out=tuple(reader.remarks.left_out),
        notes=tuple(dict.fromkeys(reader.remarks.notes + notes)),
        doubts=tuple(reader.remarks.doubts),
        unused_columns=tuple(dict.fromkeys(title for layout in layouts for title in layout.unused())),
        period_months=length,
        books=main.books if on_winner else {},
        markets=tuple(further if on_winner else markets),
        market=main.key,
        book=main.compared[0],
        all_markets={market.key: market for market in markets},
        view=VIEWS[0],
        invented=invented,
        sources=tuple(reader.sources),
        table=combined,
        price_texts=reader.prices.texts,
    )


def period_length(months: int) -> int:
    """A month, a quarter or a year, so that a line over time has neither few nor countless points.

    >>> period_length(10), period_length(60), period_length(300)
    (1, 3, 12)
    """
    return 1 if months <= MOST_MONTHS else 3 if months <= 3 * MOST_QUARTERS else 12


def _days(ordinals: Codes) -> list[date]:
    return [date.fromordinal(ordinal) for ordinal in ordinals.tolist() if ordinal != NO_DAY]


def _month(ordinal: int) -> int:
    if ordinal == NO_DAY:
        return NO_MONTH
    day = date.fromordinal(ordinal)
    return day.year * 12 + day.month - 1


def _markets(records: list[BookRecord]) -> list[MarketRecord]:
    """Those that have any odds: first the winner's, then over and under by rising line."""
    priced = {record.quotes.book.market for record in records if record.matches}
    ranked = sorted(records, key=lambda book: (book.margin is None, list(Kind).index(book.kind), book.margin or 0))
    markets = []
    for market in sorted(priced, key=lambda market: (market != THREE_WAY, market.line is not None, market.line)):
        books = {record.quotes.book.name: record for record in ranked if record.quotes.book.market == market}
        markets.append(MarketRecord(market.name, market.line, market.key, books, market))
    return markets


def _record(quotes: Quotes, prices: PriceCodes, rows: Codes, starts: Places, invented: bool) -> BookRecord:
    results = quotes.book.market.outcomes(rows[:, RESULT], rows[:, GOALS]).astype(np.intp)
    odds = prices.odds(quotes.codes)
    margins = (1 / odds).sum(axis=1) - 1
    played = results != NO_RESULT
    scored = int(played.sum())
    scores, calibration = forecasts(odds[played], results[played])
    winner, sentence = verdict(scores, scored)
    return BookRecord(
        title=Message("{book} (invented)", book=quotes.book.title) if invented else quotes.book.title,
        kind=quotes.book.kind,
        closing=quotes.book.closing,
        matches=len(odds),
        margin=float(margins.mean()) if len(odds) else None,
        scored=scored,
        scores=scores,
        winner=winner,
        verdict=sentence,
        periods=_periods(margins, starts),
        calibration=calibration,
        bands=level_stakes(odds[played], results[played]),
        profit=next((band.profit for band in level_stakes(odds[played], results[played], (1, math.inf))), None),
        quotes=quotes,
        margins=margins,
    )


def _periods(margins: Floats, starts: Places) -> tuple[Period, ...]:
    dated = starts != NO_MONTH
    months, places, counts = np.unique(starts[dated], return_inverse=True, return_counts=True)
    sums = np.bincount(places, margins[dated])
    return tuple(
        Period(date(month // 12, month % 12 + 1, 1), count, total / count)
        for month, count, total in zip(months.tolist(), counts.tolist(), sums.tolist(), strict=True)
    )
