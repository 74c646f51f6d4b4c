"""Which columns hold what: recognised from the header, or pointed out by the user."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from urllib.parse import quote, unquote

from calc.betting.history.books import OWN_BOOKS, Book, own_or_named
from calc.betting.history.dates import ORDERS
from calc.betting.history.markets import AWAY_WIN, DRAW, HOME_WIN, NO_RESULT, THREE_WAY, TWO_WAY, FileMarket
from calc.betting.history.titles import THREE_WAY_MARKS, BookColumns, bare, books_in, folded
from calc.form import read_choice
from calc.message import Message
from calc.numbers import read_whole
from calc.refusal import Code, Refusal

TEAM_ROLES = ("home", "away")
ODDS_ROLES = ("1", "x", "2")
SCORE_ROLES = ("home-score", "away-score")
ROLES = (*TEAM_ROLES, *ODDS_ROLES, "result", *SCORE_ROLES, "date")
DATE_ORDER = "dates"
MEANINGS = {"1": HOME_WIN, "x": DRAW, "2": AWAY_WIN, "none": NO_RESULT}

# Each list is in order of preference, and spelt as `folded` leaves a title.
WINNER_FIRST = (("winner", "loser"), ("winnername", "losername"), ("vinnare", "förlorare"), ("vinner", "taper"))
TEAM_TITLES = (
    *(("hometeam", "awayteam"), ("hemmalag", "bortalag"), ("hjemmelag", "bortelag")),
    *(("home", "away"), ("hemma", "borta"), ("hjemme", "borte"), ("ht", "at")),
    *(("homename", "awayname"), ("homeid", "awayid"), ("team1", "team2"), ("player1", "player2")),
    *WINNER_FIRST,
)
SCORE_TITLES = (
    *(("fthg", "ftag"), ("hg", "ag"), ("hemmamål", "bortamål"), ("hjemmemål", "bortemål")),
    *((f"home{word}", f"away{word}") for word in ("score", "goals", "points")),
    *((f"{word}home", f"{word}away") for word in ("score", "goals", "points")),
    *((f"{word}h", f"{word}a") for word in ("score", "goals")),
    ("score1", "score2"),
)
RESULT_TITLES = ("ftr", "res", "fulltimeresult", "result", "resultat", "outcome", "utfall", "tecken", "tegn")
LAST_RESORT_RESULT_TITLES = ("winner", "score")
STATUS_TITLES = ("comment", "status", "kommentar", "score")
"""Of a column that may say that a match was not completed."""
DATE_TITLES = ("date", "matchdate", "datum", "dato", "datetime", "kickoff")
# The two layouts of football-data.co.uk.
MAIN_LAYOUT = {"hometeam", "awayteam", "ftr"}
CLOSING_LAYOUT = {"home", "away", "res"}


@dataclass(frozen=True)
class Pointers:
    """The user's word on a file: the columns, from 0, of some of `ROLES`, its dates' order, and what results mean."""

    places: Mapping[str, int] = field(default_factory=dict, hash=False)
    date_order: str = ""
    meanings: Mapping[str, str] = field(default_factory=dict, hash=False)
    """For some texts in the column of results, a key of `MEANINGS`."""

    @classmethod
    def read(cls, text: str) -> "Pointers":
        """
        >>> Pointers.read("home:2,away:3,dates:month-first,0=x")
        Pointers(places={'home': 1, 'away': 2}, date_order='month-first', meanings={'0': 'x'})
        """
        said, meanings = {}, {}
        for entry in filter(str.strip, text.split(",")):
            name, equals, value = map(str.strip, entry.partition("=" if "=" in entry else ":"))
            if equals == "=":
                meanings[unquote(name)] = read_choice(value, MEANINGS)
            else:
                said[read_choice(name, (*ROLES, DATE_ORDER))] = value
        order = read_choice(said.pop(DATE_ORDER), ORDERS) if DATE_ORDER in said else ""
        return cls({role: read_whole(number, 1) - 1 for role, number in said.items()}, order, meanings)

    def __str__(self) -> str:
        places = [f"{role}:{self.places[role] + 1}" for role in ROLES if role in self.places]
        order = [f"{DATE_ORDER}:{self.date_order}"] if self.date_order else []
        meanings = [f"{quote(text)}={meaning}" for text, meaning in self.meanings.items()]
        return ",".join(places + order + meanings)

    def check(self, width: int) -> None:
        if max(self.places.values(), default=0) >= width:
            reason = Message("The table has only {width} columns. Choose them again.", width=width)
            raise Refusal(Code.OUT_OF_RANGE, reason)
        if len(set(self.places.values())) < len(self.places):
            raise Refusal(Code.DUPLICATE, Message("One column is chosen for two things. Give each its own."))
        if self.places.keys() & set(ODDS_ROLES) and not self.places.keys() >= {"1", "2"}:
            reason = Message("Choose the odds of both sides, and of the draw if there is one.")
            raise Refusal(Code.INCOMPLETE, reason)


@dataclass(frozen=True)
class Layout:
    """`places` has the column of each team, the result, each score, the status and the date, where found."""

    titles: tuple[str, ...]
    places: Mapping[str, int]
    books: Mapping[Book, tuple[int, ...]]
    handicaps: tuple[int, ...]
    winner_first: bool

    @property
    def has_teams(self) -> bool:
        return all(role in self.places for role in TEAM_ROLES)

    @property
    def has_scores(self) -> bool:
        return all(role in self.places for role in SCORE_ROLES)

    @property
    def has_results(self) -> bool:
        return "result" in self.places or self.has_scores or self.winner_first

    @property
    def complete(self) -> bool:
        return self.has_teams and bool(self.books)

    @property
    def known_day_first(self) -> bool:
        return any(set(map(folded, self.titles)) >= layout for layout in (MAIN_LAYOUT, CLOSING_LAYOUT))

    def title(self, place: int) -> str:
        return (self.titles[place] if place < len(self.titles) else "") or letters(place)

    def unused(self) -> list[str]:
        """The titles of all columns that are not read."""
        used = {*self.places.values(), *(place for places in self.books.values() for place in places)}
        return [title for place, title in enumerate(self.titles) if title and place not in used]

    def repeated(self) -> list[str]:
        """Those of them that repeat the title of a column in use."""
        unused = self.unused()
        in_use = Counter(map(str.casefold, self.titles)) - Counter(map(str.casefold, unused))
        return [title for title in unused if title.casefold() in in_use]


def letters(place: int) -> str:
    """A column as spreadsheets name it.

    >>> letters(0), letters(27)
    ('A', 'AB')
    """
    before, last = divmod(place, 26)
    return (letters(before - 1) if before else "") + chr(ord("A") + last)


def layout_of(header: Sequence[str], pointed: Mapping[str, int]) -> Layout:
    """
    >>> layout = layout_of(["Home", "Away", "BFH", "BFD", "BFA", "LB", "LB", "LB"], {})
    >>> layout.places, {book.name: places for book, places in layout.books.items()}
    ({'home': 0, 'away': 1}, {'BF': (2, 3, 4), 'LB': (5, 6, 7)})
    """
    titles = tuple(" ".join(title.replace("\ufeff", "").split()) for title in header)
    names = [folded(title) for title in titles]
    places = _roles(["" if place in pointed.values() else name for place, name in enumerate(names)])
    if pointed.keys() >= set(SCORE_ROLES):
        places.pop("result", None)
    places |= {role: place for role, place in pointed.items() if role not in ODDS_ROLES}
    winner_first = tuple(names[places[role]] for role in TEAM_ROLES if role in places) in WINNER_FIRST
    taken = {*places.values(), *pointed.values()}
    found = books_in(["" if place in taken else title for place, title in enumerate(titles)], winner_first)
    if own := tuple(pointed[role] for role in ODDS_ROLES if role in pointed):
        market = THREE_WAY if "x" in pointed else TWO_WAY
        found.insert(0, BookColumns(own, OWN_BOOKS[market], market))
    handicaps = tuple(place for book in found if book.is_handicap for place in book.places)
    books = _named([book for book in found if not book.is_handicap], all_closing=set(names) >= CLOSING_LAYOUT)
    return Layout(titles, places, books, handicaps, winner_first)


def _named(found: list[BookColumns], all_closing: bool) -> dict[Book, tuple[int, ...]]:
    books, seen = {}, Counter[tuple[FileMarket, str]]()
    for places, prefix, market in found:
        identity = market, folded(own_or_named(prefix, market))
        seen[identity] += 1
        count = seen[identity]
        number = f" ({count})" if count > 1 else ""
        book = Book.named(bare(prefix) + number, all_closing)
        books[replace(book, market=market, spelling="" if book.known else prefix + number)] = places
    return books


def _roles(names: list[str]) -> dict[str, int]:
    # In `Home, Draw, Away` side by side, the three are odds.
    words = THREE_WAY_MARKS[2]
    odds = {start + step for start in range(len(names)) if tuple(names[start : start + 3]) == words for step in (0, 2)}
    first = {name: place for place, name in reversed(list(enumerate(names))) if place not in odds}
    places: dict[str, int] = {}
    for roles, pairs in ((TEAM_ROLES, TEAM_TITLES), (SCORE_ROLES, SCORE_TITLES)):
        pair = next((pair for pair in pairs if all(title in first for title in pair)), ())
        places |= {role: first[title] for role, title in zip(roles, pair, strict=False)}
    told_otherwise = SCORE_ROLES[0] in places or any(set(pair) <= first.keys() for pair in WINNER_FIRST)
    results = RESULT_TITLES if told_otherwise else RESULT_TITLES + LAST_RESORT_RESULT_TITLES
    for role, titles in (("result", results), ("status", STATUS_TITLES), ("date", DATE_TITLES)):
        if found := [first[title] for title in titles if title in first and first[title] not in places.values()]:
            places[role] = found[0]
    return places
