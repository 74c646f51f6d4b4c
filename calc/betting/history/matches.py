"""Matches with their odds, and how those of several tables add up."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from calc.betting.history.books import Book
from calc.betting.history.prices import Codes, Prices
from calc.message import QT_TRANSLATE_NOOP, Message
from calc.pace import Steps
from calc.refusal import Refusal

Places = NDArray[np.intp]

NO_RESULT = -1
MOST_BOOKS = 200
BATCH = 20_000


class Match(NamedTuple):
    """`result` is 0, 1 or 2 for a home win, a draw or an away win."""

    day: date | None
    home: str
    away: str
    result: int


@dataclass(frozen=True, eq=False)
class Quotes:
    """A book's three prices for each match that it has: `places` is where those matches stand, in rising order."""

    book: Book
    places: Places
    codes: Codes


@dataclass(frozen=True, eq=False)
class Matches:
    rows: list[Match]
    quotes: list[Quotes]


@dataclass(frozen=True, eq=False)
class Combined(Matches):
    notes: list[Message]


def combine(tables: Sequence[Matches], prices: Prices, done: float = 0) -> Steps[Combined]:
    """A match that an earlier table has counts once, and gains the books and the result that it lacked.

    Within one table every row counts.
    """
    rows: list[Match] = []
    earlier: dict[Hashable, int] = {}
    by_book: dict[str, list[Quotes]] = {}
    again = repeated = conflicts = 0
    for table in tables:
        here: dict[Hashable, int] = {}
        places = np.empty(len(table.rows), np.intp)
        for position, (match, identity) in enumerate(zip(table.rows, _identities(table, prices), strict=True)):
            places[position] = place = earlier.get(identity, len(rows))
            if place == len(rows):
                rows.append(match)
                repeated += here.setdefault(identity, place) != place
            else:
                again += 1
                if rows[place].result == NO_RESULT:
                    rows[place] = match
                conflicts += match.result not in (NO_RESULT, rows[place].result)
            if position % BATCH == 0:
                yield done
        earlier |= here
        for quotes in table.quotes:
            by_book.setdefault(quotes.book.name.casefold(), []).append(replace(quotes, places=places[quotes.places]))
    limit_books(len(by_book))
    books, notes = [], []
    for parts in by_book.values():
        quotes, differing = _first_of_each_match(parts, prices)
        books.append(quotes)
        conflicts += differing
        if len({part.book.closing for part in parts}) > 1:
            notes.append(Message(_MIXED, book=quotes.book.name))
        yield done
    counts = ((_AGAIN, again), (_CONFLICTS, conflicts), (_REPEATED, repeated))
    return Combined(rows, books, [Message(template, count=count) for template, count in counts if count] + notes)


def limit_books(count: int) -> None:
    if count > MOST_BOOKS:
        template = QT_TRANSLATE_NOOP("calc", "There are {count} books, and the most is {most}. Remove some columns.")
        raise Refusal("limit", Message(template, count=count, most=MOST_BOOKS))


def _identities(table: Matches, prices: Prices) -> Iterator[Hashable]:
    """A match is known by its day and teams. Without a day, its odds must tell it from the teams' other meetings."""
    fingerprints = np.zeros(len(table.rows))
    for quotes in table.quotes:
        fingerprints[quotes.places] += prices.odds(quotes.codes) @ np.sqrt([2, 3, 5])
    for match, fingerprint in zip(table.rows, fingerprints.round(9).tolist(), strict=True):
        yield match[:3] if match.day else (*match, fingerprint)


def _first_of_each_match(parts: list[Quotes], prices: Prices) -> tuple[Quotes, int]:
    """One book's quotes from all tables, and how many of the later ones differ from the first."""
    codes = np.concatenate([part.codes for part in parts])
    places, first, kept = np.unique(np.concatenate([part.places for part in parts]), True, True)
    differing = ~np.isclose(prices.odds(codes), prices.odds(codes[first[kept]]), rtol=1e-12).all(axis=1)
    book = replace(parts[0].book, closing=all(part.book.closing for part in parts))
    return Quotes(book, places, codes[first]), int(differing.sum())


_AGAIN = QT_TRANSLATE_NOOP("calc", "Matches that an earlier file or sheet also has: {count}. Each counts once.")
_CONFLICTS = QT_TRANSLATE_NOOP(
    "calc", "Odds or results that differ between two copies of a match: {count}. The first copy's are used."
)
_REPEATED = QT_TRANSLATE_NOOP(
    "calc", "Rows that repeat a match of the same table: {count}. Each row counts, so remove any that is a mistake."
)
_MIXED = QT_TRANSLATE_NOOP(
    "calc", "{book} has closing odds in some files and earlier odds in others. They are added up."
)
