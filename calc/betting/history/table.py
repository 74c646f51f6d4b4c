"""The rows under one header, turned into matches."""

import unicodedata
from array import array
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from heapq import merge
from itertools import compress, count
from operator import itemgetter

import numpy as np
from numpy.typing import NDArray

from calc.betting.history.alignment import odds_have_moved
from calc.betting.history.books import Book
from calc.betting.history.columns import SCORE_ROLES, Layout, Pointers
from calc.betting.history.dates import Days, read_dates
from calc.betting.history.markets import HOME_WIN, NO_RESULT, NOT_COMPLETED, THREE_WAY
from calc.betting.history.matches import GOALS, NO_DAY, RESULT, Matches, Places, Quotes
from calc.betting.history.prices import BLANK, Codes, PriceCodes, filled_text, price_fault
from calc.betting.history.remarks import LeftOut, Remarks, Skipped, first_few
from calc.betting.history.results import (
    MARKS,
    UNREAD,
    goals_of,
    goals_of_score,
    misfit,
    not_completed,
    result_of,
    results_of_scores,
)
from calc.betting.history.sheets import MOST_BYTES, SheetRow
from calc.betting.roots import Floats
from calc.message import N_, Joined, Message
from calc.numbers import plain
from calc.progress import report
from calc.refusal import Code, Refusal

LONGEST_EXCERPT = 200
MOST_UNREAD = 0.05
MOST_QUOTED = 3
LONG_SHOT = 100
MOST_TIMES_THE_DRAW = 8
MOST_DROP = 0.12
TEXT_ROLES = ("result", "status", "date", *SCORE_ROLES)

Fault = tuple[int, int, str, Message]
"""A match's position, a column, the text there and what is wrong with it."""


@dataclass(frozen=True)
class ReadTable:
    """Its matches have no days yet, since another table may be needed to settle the order of its dates."""

    source: str
    layout: Layout
    matches: Matches
    date_texts: list[str]
    date_readings: dict[str, Days]
    result_texts: Counter[str]
    result_doubts: list[Message]


class MatchTable:
    """Give it each row with `add`, then call `finish`. `source` names the file in remarks."""

    def __init__(self, layout: Layout, source: str, pointers: Pointers, prices: PriceCodes, remarks: Remarks) -> None:
        self.layout, self.source, self.pointers, self.prices, self.remarks = layout, source, pointers, prices, remarks
        remarks.notes += _layout_notes(layout, source)
        self.width = len(layout.titles)
        self._odds_cells = itemgetter(*(place for places in layout.books.values() for place in places))
        # A missing column is read from the blank that ends each row.
        self._other_cells = itemgetter(*(layout.places.get(role, -1) for role in ("home", "away", *TEXT_ROLES)))
        self._team, self._text = cache(_team), cache(filled_text)
        self._numbers, self._codes, self._sides = array("i"), array("i"), array("i")
        self._teams = defaultdict[str, int](count().__next__)
        self._texts: list[str] = []
        self._seen: set[int] = set()
        self._copies = array("i")
        self._faults: list[Iterator[Fault]] = []
        self._doubts: list[Message] = []

    def add(self, row: SheetRow) -> None:
        cells = row.cells + [""] * max(1, self.width + 1 - len(row.cells))
        home, away, *others = self._other_cells(cells)
        home, away = self._team(home), self._team(away)
        result, *texts = map(self._text, others)
        if not (home and away):
            self._leave_out(row, Message("One team only") if home or away else Message("No teams"))
            return
        if not (result.lower() in MARKS or result.isdigit()):  # It may name the winner.
            result = {home.casefold(): "1", away.casefold(): "2"}.get(self._team(result).casefold(), result)
        if "".join(cells[self.width :]).strip() and self._has_moved(row, result):
            self._leave_out(row, Message("More cells than the header, out of line with it"))
            return
        if (whole := hash("\0".join(map(str.strip, cells)).rstrip("\0"))) in self._seen:
            self._copies.append(row.number)
            return
        self._seen.add(whole)
        self._numbers.append(row.number)
        self._codes.extend(map(self.prices.__getitem__, self._odds_cells(cells)))
        self._sides.extend((self._teams[home], self._teams[away]))
        self._texts += result, *texts
        if len(self._codes) > MOST_BYTES // 2:
            template = N_("{file:quoted} has over {most} cells of odds. Split it.")
            raise Refusal(Code.LIMIT, Message(template, file=self.source, most=MOST_BYTES // 2))

    def finish(self) -> ReadTable:
        if self._copies:
            self._note(_COPIES, count=len(self._copies), rows=first_few(map(str, self._copies)))
        quotes, readings = list(self._quotes()), self._date_readings()
        teams = np.reshape(self._sides, (-1, 2))
        rows = np.column_stack([np.full(len(teams), NO_DAY), teams, *self._results()]).astype(np.int32)
        self._void_unfinished(rows)
        if not self.layout.winner_first:
            self._drop_misfits(rows, quotes)
        for position, column, text, reason in merge(*self._faults, key=itemgetter(0, 1)):
            title = self.layout.title(column)
            self.remarks.skipped.append(Skipped(self._numbers[position], title, text, self.source, reason))
            report()
        matches, result_texts = Matches(list(self._teams), rows, quotes), Counter(filter(None, self._column("result")))
        return ReadTable(self.source, self.layout, matches, self._column("date"), readings, result_texts, self._doubts)

    def _column(self, role: str) -> list[str]:
        return self._texts[TEXT_ROLES.index(role) :: len(TEXT_ROLES)]

    def _date_readings(self) -> dict[str, Days]:
        texts = self._column("date")
        readings = read_dates(texts, self.pointers.date_order)
        unread = {text for days in readings.values() for text in texts if text and text not in days}
        self._skip("date", unread, Message("Not a date like the others"))
        return readings

    def _skip(self, role: str, unread: set[str], reason: Message) -> None:
        cells = enumerate(self._column(role))
        self._faults.append((at, self.layout.places[role], text, reason) for at, text in cells if text in unread)

    def _believed(self, role: str, read: Callable[[str], int], reason: Message) -> Codes:
        """A column is not used if many cells are unread. They may all be of one outcome, such as the draw."""
        texts = self._column(role)
        values = np.array(list(map(cache(read), texts)), np.int32)
        unread, filled = list(compress(texts, values == UNREAD)), sum(map(bool, texts))
        self._skip(role, set(unread), reason)
        if len(unread) <= MOST_UNREAD * filled:
            return np.maximum(values, NO_RESULT)
        template = N_(
            "The results in {file:quoted} are not used, since {unread} of the {filled} cells in column "
            "{column:quoted} cannot be read. They hold {texts:quoted}."
        )
        column, some = self.layout.title(self.layout.places[role]), Joined(tuple(dict.fromkeys(unread))[:MOST_QUOTED])
        doubt = Message(template, file=self.source, unread=len(unread), filled=filled, column=column, texts=some)
        self._doubts.append(doubt)
        return np.full_like(values, NO_RESULT)

    def _results(self) -> tuple[Codes, Codes]:
        """Each match's result, and its goals in all."""
        read = partial(result_of, meanings=self.pointers.meanings)
        results = self._believed("result", read, Message("Not a result such as H, X or 2-1"))
        any_line = any(book.market.line is not None for book in self.layout.books)
        if self.layout.has_scores and (any_line or "result" not in self.layout.places):
            reason = Message("Not a number of goals or points")
            home, away = (self._believed(role, goals_of, reason) for role in SCORE_ROLES)
            goals = np.where((home < 0) | (away < 0), NO_RESULT, home + away)
            if "result" not in self.layout.places:
                results = results_of_scores(home, away)
        else:
            scores = list(map(cache(goals_of_score), self._column("result")))
            goals = np.where(results == NO_RESULT, NO_RESULT, scores)
        return np.full_like(results, HOME_WIN) if self.layout.winner_first else results, goals

    def _void_unfinished(self, rows: Codes) -> None:
        for role in ("status", "result"):
            texts = self._column(role)
            marks = not_completed(set(texts)) - self.pointers.meanings.keys()
            void = np.flatnonzero([text in marks for text in texts])
            rows[void, RESULT], rows[void, GOALS] = NOT_COMPLETED, NO_RESULT
            self._note_rows(_VOID, void, texts=first_few(sorted(marks), MOST_QUOTED))

    def _drop_misfits(self, rows: Codes, quotes: list[Quotes]) -> None:
        """Each market is judged by its book with the most matches."""
        fullest = {each.book.market: each for each in sorted(quotes, key=lambda each: len(each.places))}
        for market, each in sorted(fullest.items(), key=lambda item: item[0] != THREE_WAY):
            outcomes = market.outcomes(rows[each.places, RESULT], rows[each.places, GOALS])
            if doubt := misfit(market, self.prices.odds(each.codes), outcomes, self.source):
                self._doubts.append(doubt)
                rows[:, [RESULT, GOALS] if market.line is None else GOALS] = NO_RESULT

    def _quotes(self) -> Iterator[Quotes]:
        sizes = [book.market.size for book in self.layout.books]
        table = np.frombuffer(self._codes, np.int32).reshape(-1, sum(sizes))
        self._note_rows(_NO_ODDS, np.flatnonzero((table == BLANK).all(axis=1)))
        for book, codes in zip(self.layout.books, np.hsplit(table, np.cumsum(sizes)[:-1]), strict=True):
            if quotes := self._book_quotes(book, self.prices.with_lost_signs(codes)):
                yield quotes
            report()

    def _book_quotes(self, book: Book, codes: Codes) -> Quotes | None:
        """None if these columns hold something else, such as shots or percentages."""
        columns, odds = self.layout.books[book], self.prices.odds(codes)
        usable, blank = ~np.isnan(odds), codes == BLANK
        whole = np.flatnonzero(usable.all(axis=1))
        sums = (1 / odds[whole]).sum(axis=1)
        low, high = book.market.usual_books
        unusual = (sums < low) | (sums > high)
        surely_odds = book.known or book.market == THREE_WAY
        judged = len(whole) if surely_odds else int((~blank).all(axis=1).sum())
        if 2 * (len(whole) - unusual.sum()) < judged:
            self._note(NO_BOOK, titles=first_few(map(self.layout.title, columns)))
            return None
        texts, fault = self.prices.texts, cache(price_fault)
        self._faults.append(
            (int(position), columns[side], texts[code], fault(texts[code]))
            for (position, side), code in zip(np.argwhere(~usable & ~blank), codes[~usable & ~blank], strict=True)
        )
        self._note_rows(_GAPS, np.flatnonzero(blank.any(axis=1) & ~blank.all(axis=1)), book=book.name)
        unusual |= _mistyped(sums, odds[whole])
        self._note_rows(MISTYPED, whole[unusual], book=book.name)
        return Quotes(book, whole[~unusual], codes[whole[~unusual]])

    def _has_moved(self, row: SheetRow, result: str) -> bool:
        if result_of(result, self.pointers.meanings) == UNREAD and not result.isdigit():
            return True
        return odds_have_moved(row.cells, self.width, self.layout.books.values(), self.prices)

    def _leave_out(self, row: SheetRow, reason: Message) -> None:
        text = " | ".join(filter(None, map(plain, row.cells)))
        if any(map(str.isalnum, text)):
            self.remarks.left_out.append(LeftOut(row.number, text[:LONGEST_EXCERPT], self.source, reason))

    def _note_rows(self, template: str, positions: Places, **values: object) -> None:
        if positions.size:
            rows = first_few(str(self._numbers[position]) for position in positions)
            self._note(template, count=len(positions), rows=rows, **values)

    def _note(self, template: str, **values: object) -> None:
        self.remarks.notes.append(Message(template, file=self.source, **values))


def _layout_notes(layout: Layout, file: str) -> Iterator[Message]:
    if repeated := layout.repeated():
        template = N_("These columns of {file:quoted} are not read, since they repeat the title of another: {titles}.")
        yield Message(template, file=file, titles=first_few(repeated))
    if layout.handicaps:
        yield Message(HANDICAPS, file=file, title=layout.title(layout.handicaps[0]))
    if not layout.has_results:
        yield Message("No column of results was found in {file:quoted}, so it gives margins only.", file=file)
    if "date" not in layout.places:
        yield Message("No column of dates was found in {file:quoted}, so it is not shown over time.", file=file)


def _mistyped(sums: Floats, odds: Floats) -> NDArray[np.bool_]:
    """Matches at far under the book's usual sum, or with a long shot far beyond the draw, as when 15.0 is typed 150."""
    usual, longest = float(np.median(sums)) if sums.size else 0, odds.max(axis=1)
    stray = (longest >= LONG_SHOT) & (longest > MOST_TIMES_THE_DRAW * odds[:, 1]) & (odds.shape[1] == THREE_WAY.size)
    return np.asarray(stray | (sums < min(1, usual - MOST_DROP)))


def _team(cell: str) -> str:
    """A name with its accents and spaces spelt one way. A mere dash is no name."""
    name = " ".join(unicodedata.normalize("NFC", plain(cell)).replace("\0", "").split())
    return name if any(map(str.isalnum, name)) else ""


HANDICAPS = N_("The handicap odds in {file:quoted}, such as {title}, are not on the winner and are skipped.")
NO_BOOK = N_(
    "The columns {titles} in {file:quoted} are not used. Read as odds, their chances do not add up to about 100 %, so "
    "they hold something else or an outcome is missing."
)
_COPIES = N_("Rows in {file:quoted} that repeat an earlier row in full: {count} (row {rows}). Each match counts once.")
_VOID = N_(
    "Matches in {file:quoted} that were not completed ({texts}): {count} (row {rows}). "
    "Bookmakers usually void such bets, so they count for margins, but not as results."
)
_NO_ODDS = N_("Matches in {file:quoted} with no odds at all: {count} (row {rows}). They count for no bookmaker.")
_GAPS = N_(
    "Matches in {file:quoted} where {book} lacks one or two of its odds: {count} (row {rows}). "
    "They do not count for that bookmaker.",
)
MISTYPED = N_(
    "Odds from {book} in {file:quoted} are left out as mistyped, since their chances add up to far too little or too "
    "much. Matches: {count} (row {rows})."
)
