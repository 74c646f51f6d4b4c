"""The views that can be long: the matches themselves, and what could not be read."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date
from functools import cache
from itertools import chain, islice

from calc import Question
from calc.betting.history.markets import NO_RESULT, NOT_COMPLETED
from calc.betting.history.matches import Match
from calc.betting.history.remarks import first_few
from calc.betting.history.summary import History
from calc.betting.odds import read_odds
from desktop.panels.base import Panel
from desktop.panels.betting.history.view import HistoryView, book_title, percent, written_day
from desktop.panels.betting.odds_wording import written_odds
from desktop.text.wording import say, style, tr
from desktop.widgets.basics import STRETCH, Label, button, row, set_shown
from desktop.widgets.entry import LineEdit
from desktop.widgets.tables.result_table import ResultTable

PAGE = 50
MOST_REMARKS = 300
MOST_NOTES = 30
LONGEST_CELL = 60
MOST_COLUMNS_NAMED = 60


class MatchesView(HistoryView):
    def __init__(self, panel: Panel[History]) -> None:
        super().__init__(tr("Matches"))
        self.panel = panel
        self._found: Sequence[int] = ()
        self._first = 0
        self.sentence = Label(scale=1.08)
        self.search = LineEdit(tr("Find a team or player"), tr("Find a team or player"))
        self.search.setText(panel.kept.get("team", ""))
        self.search.textEdited.connect(self._find)
        self.count = Label(role="muted", wrap=False)
        self.earlier = button(tr("Previous"), lambda: self._turn(-PAGE), "link")
        self.later = button(tr("Next"), lambda: self._turn(PAGE), "link")
        self.open = button(tr("Send to Margin"), lambda: self._open(max(0, self.table.currentIndex().row())))
        self.table = ResultTable(tr("Matches"), [], text_columns=4, most_rows=9)
        self.table.row_chosen.connect(self._open)
        paging = row(self.count, STRETCH, self.earlier, self.later)
        self.lay_out(self.sentence, row(self.search, self.open), self.table, paging)

    def present(self, history: History) -> None:
        book = book_title(history, history.book)
        self.sentence.set(tr("The odds of {book}. Double-click a match to see its fair odds.", book=book))
        self._find()

    def exported(self, history: History) -> Iterator[Sequence[str]]:
        """Always in decimal odds, since a spreadsheet takes 5/2 for a date."""
        yield _headers(history, in_words=False)
        decimal = cache(lambda text: style().number(read_odds(text), 6))
        margins = history.chosen_book.margins
        for position in self._found:
            match, odds = history.quoted(position)
            yield [*_described(history, match, date.isoformat), *map(decimal, odds), percent(margins[position], 4)]

    def forget_search(self) -> None:
        self.search.clear()
        self.panel.kept.pop("team", None)

    def _find(self) -> None:
        self.panel.kept["team"] = self.search.text()
        if history := self.panel.answer:
            self._found, self._first = history.positions(self.search.text()), 0
            self._turn(0)

    def _turn(self, by: int) -> None:
        if not (history := self.panel.answer):
            return
        self._first += by
        page, margins, rows = self._found[self._first : self._first + PAGE], history.chosen_book.margins, []
        for position in page:
            match, odds = history.quoted(position)
            prices = (written_odds(read_odds(text)) for text in odds)
            *described, result = _described(history, match, written_day)
            if history.winner_first and result == _outcome_names(history)[0]:
                result = tr("Completed")
            rows.append([*described, result, *prices, percent(margins[position])])
        self.table.set(rows, _headers(history, in_words=history.winner_first))
        self.table.scrollToTop()
        last, count = self._first + len(page), len(self._found)
        span = tr("Matches {first} to {last} of {count}", first=self._first + 1, last=last, count=count)
        self.count.set(span if page else tr("No match was found."))
        self.earlier.setEnabled(self._first > 0)
        self.later.setEnabled(last < count)
        self.open.setEnabled(bool(page))

    def _open(self, place: int) -> None:
        if history := self.panel.answer:
            match, odds = history.quoted(self._found[self._first + place])
            sides = {"1": match.home, "2": match.away}
            names = [sides.get(name, name) for name in _outcome_names(history)]
            fields = {"o": odds, "name": names, "bookmaker": [book_title(history, history.book)]}
            self.panel.desk.open(Question.of("market", fields))


class RemarksView(HistoryView):
    def __init__(self) -> None:
        super().__init__(tr("Remarks"))
        self.sentence = Label(scale=1.08)
        self.notes = Label()
        headers = [tr("File name"), tr("Row"), tr("Column"), tr("What it holds"), tr("Why it is not used")]
        self.table = ResultTable(tr("Cells and rows that are not used"), headers, text_columns=5)
        self.more = Label(role="muted")
        self.unused = Label(role="muted")
        self.lay_out(self.notes, self.sentence, self.table, self.more, self.unused)

    def present(self, history: History) -> None:
        count = len(history.skipped) + len(history.left_out)
        if count:
            sentence = tr("These cells and rows are not used. A bad price drops its match for that bookmaker only.")
        elif history.notes:
            sentence = tr("Every other cell and row was read.")
        else:
            sentence = tr("No cell was skipped, and no row was left out.")
        self.sentence.set(sentence)
        self.table.set([[cell[:LONGEST_CELL] for cell in row] for row in islice(_remarks(history), MOST_REMARKS)])
        set_shown(self.table, bool(count))
        hidden = count > MOST_REMARKS or len(history.notes) > MOST_NOTES
        self.more.set(tr("Only the first remarks are shown. Export saves them all.") if hidden else "")
        self.notes.set("\n\n".join(map(say, history.notes[:MOST_NOTES])))
        titles = first_few(history.unused_columns, MOST_COLUMNS_NAMED)
        self.unused.set(tr("These columns are not read: {titles}.", titles=titles) if titles.items else "")

    def exported(self, history: History) -> Iterable[Sequence[str]]:
        return chain([self.flat_headers()], _remarks(history), (["", "", "", "", say(note)] for note in history.notes))


def _outcome_names(history: History) -> list[str]:
    return [name if isinstance(name, str) else say(name) for name in history.chosen_market.market.outcome_names]


def _headers(history: History, in_words: bool) -> list[str]:
    """`in_words` names the odds of a file that puts the winner first, where 1 and 2 would say little."""
    sides = [tr("Winner"), tr("Loser")] if history.winner_first else [tr("Home team"), tr("Away team")]
    words = {"1": tr("Winner’s odds"), "2": tr("Loser’s odds")} if in_words else {}
    odds = (words.get(name, name) for name in _outcome_names(history))
    return [tr("Date"), *sides, tr("Match result"), *odds, tr("Margin")]


def _described(history: History, match: Match, write: Callable[[date], str]) -> list[str]:
    outcome = history.outcome(match)
    unscored = tr("Not completed") if match.result == NOT_COMPLETED else ""
    result = unscored if outcome == NO_RESULT else _outcome_names(history)[outcome]
    return [write(match.day) if match.day else "", match.home, match.away, result]


def _remarks(history: History) -> Iterator[list[str]]:
    written = cache(say)
    for line in history.left_out:
        yield [line.file, str(line.row), tr("Whole row"), line.text, written(line.reason)]
    for cell in history.skipped:
        yield [cell.file, str(cell.row), cell.column, " ".join(cell.text.split()), written(cell.reason)]
