"""Matches with their odds, and how those of several tables add up."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from calc.betting.history.books import SAME_AS, Book
from calc.betting.history.markets import NO_RESULT, NOT_COMPLETED, FileMarket
from calc.betting.history.prices import Codes, PriceCodes
from calc.betting.roots import Floats
from calc.message import N_, Message
from calc.progress import tracked
from calc.refusal import Code, Refusal

Places = NDArray[np.intp]

MOST_BOOKS = 200
NO_DAY = 0
DAY, HOME, AWAY, RESULT, GOALS = range(5)


class Match(NamedTuple):
    """`result` is `HOME_WIN`, `DRAW`, `AWAY_WIN`, `NO_RESULT` or `NOT_COMPLETED`. `goals` are both sides'."""

    day: date | None
    home: str
    away: str
    result: int
    goals: int


@dataclass(frozen=True, eq=False)
class Quotes:
    """A book's prices for each match that it has: `places` is where those matches stand, in rising order."""

    book: Book
    places: Places
    codes: Codes


@dataclass(frozen=True, eq=False)
class Matches:
    """A row holds a day's ordinal, two places in `teams`, a result and goals. Objects take ten times the memory."""

    teams: Sequence[str]
    rows: Codes
    quotes: list[Quotes]

    def match(self, place: int) -> Match:
        day, home, away, *ending = self.rows[place].tolist()
        return Match(date.fromordinal(day) if day else None, self.teams[home], self.teams[away], *ending)


def combine(tables: Sequence[Matches], prices: PriceCodes) -> tuple[Matches, list[Message]]:
    """A match that an earlier table has counts once, and gains the books and the result that it lacked.

    Within one table every row counts, since two teams may meet twice on one day.
    """
    teams, rows = _end_to_end(tables)
    _, firsts, kinds = np.unique(_identities(tables, rows, prices), axis=0, return_index=True, return_inverse=True)
    sizes = [len(table.rows) for table in tables]
    own, first, table_of = np.arange(len(rows)), firsts[kinds.ravel()], np.repeat(np.arange(len(tables)), sizes)
    again = table_of[first] != table_of
    places = (np.cumsum(~again) - 1)[np.where(again, first, own)]
    merged, conflicts = rows[~again], 0
    for part in (RESULT, GOALS):
        known = rows[:, part] > NO_RESULT
        decided, earliest = np.unique(places[known], return_index=True)
        merged[decided, part] = rows[known, part][earliest]
        conflicts += int((merged[places[known], part] != rows[known, part]).sum())
    void = places[rows[:, RESULT] == NOT_COMPLETED]  # Whatever winner another copy names.
    merged[void, RESULT], merged[void, GOALS] = NOT_COMPLETED, NO_RESULT
    by_book: dict[tuple[FileMarket, str], list[Quotes]] = {}
    for table, moved in zip(tables, np.split(places, np.cumsum(sizes)[:-1]), strict=True):
        for quotes in table.quotes:
            by_book.setdefault(quotes.book.identity, []).append(replace(quotes, places=moved[quotes.places]))
    if len(by_book) > MOST_BOOKS:
        template = N_("There are {count} bookmakers, and the most is {most}. Remove some columns.")
        raise Refusal(Code.LIMIT, Message(template, count=len(by_book), most=MOST_BOOKS))
    books, notes = [], []
    for parts in tracked(by_book.values()):
        quotes, differing = _first_of_each_match(parts, prices)
        books.append(quotes)
        conflicts += differing
        if len({part.book.closing for part in parts}) > 1:
            template = N_("{book} has closing odds in some files and earlier odds in others. They are added up.")
            notes.append(Message(template, book=quotes.book.name))
    repeated = (~again & (first != own)).sum()
    counts = {
        N_("Matches that an earlier file or sheet also has: {count}. Each counts once."): again.sum(),
        N_("Odds or results that differ between two copies of a match: {count}. The first copy’s are used."): conflicts,
        N_("Matches that appear twice in one table, in rows that differ: {count}. Both rows count."): repeated,
    }
    notes = [Message(template, count=int(count)) for template, count in counts.items() if count] + notes
    return Matches(teams, merged, books), notes


def _end_to_end(tables: Sequence[Matches]) -> tuple[list[str], Codes]:
    """All teams in order, and all rows with their teams numbered by that order."""
    teams = sorted({team for table in tables for team in table.teams})
    number_of = {team: number for number, team in enumerate(teams)}
    parts = [table.rows.copy() for table in tables]
    for table, part in zip(tables, parts, strict=True):
        part[:, [HOME, AWAY]] = np.array([number_of[team] for team in table.teams], np.int32)[part[:, [HOME, AWAY]]]
    return teams, np.concatenate(parts)


def _identities(tables: Sequence[Matches], rows: Codes, prices: PriceCodes) -> Floats:
    """A match is known by its day and teams. Without a day, its odds must tell it from the teams' other meetings."""
    undated = rows[:, DAY] == NO_DAY
    days = np.where(undated, NOT_COMPLETED - rows[:, RESULT], rows[:, DAY])
    odds = np.concatenate([_fingerprints(table, prices) for table in tables]) * undated
    return np.column_stack([rows[:, HOME], rows[:, AWAY], days, odds])


def _fingerprints(table: Matches, prices: PriceCodes) -> Floats:
    sums = np.zeros(len(table.rows))
    for quotes in table.quotes:
        sums[quotes.places] += prices.odds(quotes.codes) @ np.sqrt([2, 3, 5])[: quotes.book.market.size]
    return sums.round(9)


def _first_of_each_match(parts: list[Quotes], prices: PriceCodes) -> tuple[Quotes, int]:
    """One book's quotes from all tables, and how many of the later ones differ from the first."""
    if len(parts) == 1 and (np.diff(parts[0].places) > 0).all():
        return parts[0], 0
    codes = np.concatenate([part.codes for part in parts])
    places, first, kept = np.unique(np.concatenate([part.places for part in parts]), True, True)
    differing = ~np.isclose(prices.odds(codes), prices.odds(codes[first[kept]]), rtol=1e-12).all(axis=1)
    usual = next((part.book for part in parts if part.book.known not in SAME_AS), parts[0].book)
    book = replace(usual, closing=all(part.book.closing for part in parts))
    return Quotes(book, places, codes[first]), int(differing.sum())
