"""A table of odds from text that was pasted from a page or a spreadsheet."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby

from calc.answer import Answer
from calc.betting.bookmakers import MOST_BOOKMAKERS, is_doubtful
from calc.betting.odds import MOST_OUTCOMES, TOO_MANY_OUTCOMES, Odds, book_of, odds_if_any
from calc.betting.pieces import Piece, Role, pieces_of
from calc.form import Form, Topic
from calc.message import N_, Message
from calc.refusal import Code, Refusal, blaming

LONGEST_TEXT = 100_000

_OUTCOME = re.compile(
    r"[1x2hubad]|1x|12|x2|home|draw|away|tie|yes|no|ja|ne[ij]|hemma|oavgjort|borta|hjemme|uavgjort|borte"
    r"|(?:over|över|under)\b.*|outcomes?|utfall|runners?|horse|häst|hest|team|lag",
    re.IGNORECASE,
)
_BOOKMAKER = re.compile(
    r"bookmakers?|bookie|book\b.*|sportsbook|spelbolag|spillselskap|bet(?!is).*|.*bet|pinnacle|888.*|bwin|coral"
    r"|william hill|ladbrokes|paddy power|draftkings|fanduel|caesars|svenska spel|norsk tipping|atg",
    re.IGNORECASE,
)
_NO_PRICES = re.compile(
    r"payout|margin(?:al)?|overround|vig|återbetalning|utbetalning|(?:tilbake|ut)betaling|stake|insats|innsats"
    r"|totalt?|line|linje|lina|handicap|handikapp?|average|avg|highest|snitt|högsta|høyeste"
    r"|(?:own|your) chance|(?:egen|din) (?:chans|sjanse|sannsynl.*)",
    re.IGNORECASE,
)
VERSUS = re.compile(r" (?:-|vs?\.?|@|mot) ", re.IGNORECASE)


@dataclass(frozen=True)
class Prices(Answer):
    """A list for each bookmaker. `texts` are the prices as they were written; a missing price or name is blank."""

    odds: tuple[tuple[Odds | None, ...], ...]
    texts: tuple[tuple[str, ...], ...]
    names: tuple[str, ...]
    bookmakers: tuple[str, ...]
    ignored: tuple[str, ...]


@dataclass
class _Phrase:
    """The words of one cell. `used` is set once they have become a name."""

    text: str
    line: int
    cell: int
    used: bool = False


@dataclass
class _Quote:
    """A price, with the phrases since the price before it."""

    piece: Piece
    phrases: list[_Phrase] = field(default_factory=list)

    @property
    def label(self) -> _Phrase | None:
        return self.phrases[-1] if self.phrases else None


_Labels = Sequence[_Phrase | None]
_Texts = Sequence[Sequence[str]]


def read_prices(text: str, winners: int = 1) -> Prices:
    """One market's prices, from one bookmaker or several.

    >>> prices = read_prices("Lør 14.03. 18:00  H 2,45 U 3,60 B 2,70  94,7%")
    >>> prices.texts, prices.names, prices.ignored
    ((('2,45', '3,60', '2,70'),), ('H', 'U', 'B'), ('Lør 14.03.', '18:00', '94,7%'))
    """
    pieces, phrases, quotes = _parsed(text)
    rows = _rows(quotes)
    names: _Labels
    bookmakers: _Labels
    if len(rows) > 1 and max(map(len, rows)) > 1:
        texts, names, bookmakers = _table(rows, winners)
    else:
        quotes = _without_payout(quotes)
        texts, (names, bookmakers) = [[quote.piece.text for quote in quotes]], _labels_of_one(quotes)
    if len(texts) > MOST_BOOKMAKERS:
        raise Refusal(Code.LIMIT, Message("At most {most} bookmakers can be compared.", most=MOST_BOOKMAKERS))
    if len(names) > MOST_OUTCOMES:
        raise Refusal(Code.LIMIT, Message(TOO_MANY_OUTCOMES, most=MOST_OUTCOMES, count=len(names)))
    return _answer(texts, names, bookmakers, pieces, phrases)


def holds_prices(text: str, among_names: bool = False) -> bool:
    """Whether it has two or more. Among names, whole numbers alone are those of runners or teams."""
    prices = [piece.text for piece in pieces_of(text[:LONGEST_TEXT]) if piece.role is Role.PRICE]
    return len(prices) > 1 and not (among_names and all(map(str.isdigit, prices)))


def names_a_price(text: str) -> bool:
    """Whether it is a name and then its price, as in `Golden Arrow 5/2`. `Over 2.5` is only a name."""
    pieces = pieces_of(text[:LONGEST_TEXT])
    prices = [piece.text for piece in pieces if piece.role is Role.PRICE]
    named = any(piece.role is Role.WORD for piece in pieces) and not odds_if_any(text)
    return named and any(not re.fullmatch(r"\d+(?:[.,]5)?|\d-\d", price) for price in prices)


def believable(texts: _Texts, winners: int = 1) -> bool:
    """Whether some of these books are complete, and none of those is doubtful."""
    books = [[price for text in book if (price := odds_if_any(text))] for book in texts]
    complete = [book for book in books if len(book) == len(texts[0])]
    return bool(complete) and not any(is_doubtful(book_of(book), len(book), winners) for book in complete)


def _parsed(text: str) -> tuple[list[Piece], list[_Phrase], list[_Quote]]:
    if len(text) > LONGEST_TEXT:
        raise Refusal(Code.LIMIT, Message("That is too much text for one market. Copy only its prices."))
    pieces = pieces_of(text)
    phrases: list[_Phrase] = []
    quotes: list[_Quote] = []
    taken = 0
    for (line, cell, is_price), group in groupby(pieces, lambda each: (each.line, each.cell, each.role is Role.PRICE)):
        if is_price:
            for piece in group:
                quotes.append(_Quote(piece, phrases[taken:]))
                taken = len(phrases)
        elif words := " ".join(piece.text for piece in group if piece.role is not Role.OTHER).strip(" -/@"):
            phrases += [_Phrase(words, line, cell)] * (words.lower() not in ("n/a", "sp"))
    quotes = _under_price_headings(quotes)
    if not quotes:
        raise Refusal(Code.UNREADABLE, Message("There are no odds in this text. Copy the prices too."))
    return pieces, phrases, quotes


def _under_price_headings(quotes: list[_Quote]) -> list[_Quote]:
    """Without the columns and the lines that are headed as something else, such as a payout or an average."""
    heads = quotes[0].phrases if quotes else []
    cells_in_line = Counter(head.line for head in heads)
    cells = {head.cell for head in heads if _NO_PRICES.fullmatch(head.text) and cells_in_line[head.line] > 1}
    labels = [label for quote in quotes if (label := quote.label) and label.line == quote.piece.line]
    lines = {label.line for label in labels if _NO_PRICES.fullmatch(label.text)}
    kept: list[_Quote] = []
    waiting: list[_Phrase] = []
    for quote in quotes:
        if quote.piece.line in lines or quote.piece.cell in cells:
            quote.piece.role = Role.OTHER
            waiting += quote.phrases * (quote.piece.line not in lines)
        else:
            kept.append(_Quote(quote.piece, waiting + quote.phrases))
            waiting = []
    return kept


def _rows(quotes: list[_Quote]) -> list[list[_Quote]]:
    """The lines. Where each price has a line to itself, a new row begins at each name."""
    lines = [list(line) for _, line in groupby(quotes, lambda quote: quote.piece.line)]
    if 1 < len(lines) < len(quotes):
        return lines
    labels = [quote.label.text if quote.label else "" for quote in quotes]
    if labels.count(labels[-1]) > 1 and all(labels):  # The outcomes' names come round again for each bookmaker.
        size = labels.index(labels[-1]) + 1
        return [quotes[start : start + size] for start in range(0, len(quotes), size)]
    starts = [0, *(place for place, label in enumerate(labels) if place and label)]
    rows = [quotes[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True)]
    return [quotes] if len(set(map(len, rows))) > 1 and believable([[each.piece.text for each in quotes]]) else rows


def _without_payout(row: list[_Quote]) -> list[_Quote]:
    """A last figure that is the others' payout in per cent is no price, even without its sign."""
    *odds, last = (odds_if_any(quote.piece.text) for quote in row)
    book = book_of(filter(None, odds))
    if last and book >= 1 and re.search(r"[.,]\d*[1-9]", row[-1].piece.text) and abs(100 / book - last) < 0.06:
        row[-1].piece.role = Role.OTHER
        return row[:-1]
    return row


def _labels_of_one(quotes: list[_Quote]) -> tuple[_Labels, _Labels]:
    """The names of one book's outcomes, which stand before each price or all before the first, and the book's own."""
    first = quotes[0]
    if len(quotes) == 1 or any(quote.label for quote in quotes[1:]):
        return [quote.label for quote in quotes], [None]
    if first.label and _BOOKMAKER.fullmatch(first.label.text):
        return _headings(first.phrases[:-1], len(quotes)), [first.label]
    return _headings(first.phrases, len(quotes)), [None]


def _headings(phrases: list[_Phrase], count: int) -> _Labels:
    """Names for `count` columns, from the nearest line above that has them."""
    lines = [list(line) for _, line in groupby(phrases, lambda phrase: phrase.line)]
    for line in reversed(lines):
        cells = [phrase for phrase in line if not _NO_PRICES.fullmatch(phrase.text)]
        if len(cells) >= count:
            return cells[-count:]
        for phrase in reversed(cells):
            words = [word for word in phrase.text.split() if not _NO_PRICES.fullmatch(word)][-count:]
            sides = VERSUS.split(phrase.text)
            if len(sides) == 2 and count in (2, 3):
                words = [sides[0], *["X"] * (count - 2), sides[1]]
            elif len(words) < count or not all(map(_OUTCOME.fullmatch, words)):
                continue
            phrase.used = True
            return [_Phrase(word, phrase.line, phrase.cell) for word in words]
    stacked = [phrase for phrase in phrases if not _NO_PRICES.fullmatch(phrase.text)][-count:]
    named = len(stacked) == count and (count == 2 == len(phrases) or _OUTCOME.fullmatch(stacked[1].text))
    return stacked if named else [None] * count


def _table(rows: list[list[_Quote]], winners: int) -> tuple[_Texts, _Labels, _Labels]:
    """The prices by bookmaker, the outcomes' names and the bookmakers'."""
    rows = [_without_payout(row) for row in rows]
    sides: _Labels = [row[0].label for row in rows]
    several = Message("This text holds several matches or markets. Copy one at a time.")
    if sum(bool(side and VERSUS.search(side.text)) for side in sides) > 1:
        raise Refusal(Code.UNREADABLE, several)
    across = _aligned(rows)
    if any(quote.label for row in rows for quote in row[1:]):
        if len({tuple(quote.label and quote.label.text for quote in row[1:]) for row in rows}) > 1:
            raise Refusal(Code.UNREADABLE, several)
        return across, *_labels_in_rows(rows)
    above = rows[0][0].phrases[: -1 if sides[1] or _same_line(rows[0][0]) else None]
    sides = [sides[0] if len(above) < len(rows[0][0].phrases) else None, *sides[1:]]
    tops, down = _headings(above, len(across[0])), list(zip(*across, strict=True))
    by_rows, by_columns = believable(across, winners), believable(down, winners)
    if by_rows == by_columns:
        corner = [phrase for phrase in above if tops[0] and phrase.line == tops[0].line and phrase not in tops]
        evidence = _outcome_likeness(tops) - _outcome_likeness([*sides, *corner])
        if not evidence:
            reason = Message(
                "It is unclear whether each row or each column is one bookmaker. "
                "Copy the headings too, or one bookmaker at a time."
            )
            raise Refusal(Code.UNREADABLE, reason)
        by_rows = evidence > 0
    return (across, tops, sides) if by_rows else (down, sides, tops)


def _labels_in_rows(rows: list[list[_Quote]]) -> tuple[_Labels, _Labels]:
    """For rows such as `Unibet 1 2.10 X 3.40 2 3.50`, in which every row names the outcomes."""
    bookmakers: list[_Phrase | None] = []
    for first, *_ in rows:
        phrases = first.phrases
        if len(phrases) == 1:
            name, _, sign = phrases[0].text.rpartition(" ")
            if name and _OUTCOME.fullmatch(sign):
                phrases[0].used = True
                first.phrases = phrases = [_Phrase(text, phrases[0].line, 0) for text in (name, sign)]
        bookmakers.append(phrases[-2] if len(phrases) > 1 else None)
    for label in (quote.label for row in rows for quote in row if quote.label):
        label.used = True
    return [quote.label for quote in rows[0]], bookmakers


def _aligned(rows: list[list[_Quote]]) -> _Texts:
    """Rows of one length. In a spreadsheet's, a missing price keeps its place."""
    by_cell = [{quote.piece.cell: quote.piece.text for quote in row} for row in rows]
    cells = sorted({cell for row in by_cell for cell in row})
    if list(map(len, by_cell)) == list(map(len, rows)) and len(rows) * len(cells) < LONGEST_TEXT:
        return [[row.get(cell, "") for cell in cells] for row in by_cell]
    if len(set(map(len, rows))) > 1:
        reason = Message("The rows have different numbers of prices. Copy one market, with all its prices.")
        raise Refusal(Code.UNREADABLE, reason)
    return [[quote.piece.text for quote in row] for row in rows]


def _same_line(quote: _Quote) -> bool:
    return quote.label is not None and quote.label.line == quote.piece.line


def _outcome_likeness(labels: _Labels) -> int:
    """1 if these look like the names of outcomes, -1 if like bookmakers', else 0."""
    texts = [label.text for label in labels if label and label.text not in ("A", "B")]
    return any(map(_OUTCOME.fullmatch, texts)) - any(map(_BOOKMAKER.fullmatch, texts))


def _answer(texts: _Texts, names: _Labels, bookmakers: _Labels, pieces: list[Piece], phrases: list[_Phrase]) -> Prices:
    for label in filter(None, (*names, *bookmakers)):
        label.used = True
    unused: list[Piece | _Phrase] = [piece for piece in pieces if piece.role is Role.OTHER]
    unused += [phrase for phrase in phrases if not phrase.used]
    return Prices(
        odds=tuple(tuple(map(odds_if_any, book)) for book in texts),
        texts=tuple(map(tuple, texts)),
        names=tuple(label.text if label else "" for label in names),
        bookmakers=tuple(label.text if label else "" for label in bookmakers),
        ignored=tuple(each.text for each in sorted(unused, key=lambda each: (each.line, each.cell))),
    )


def read(form: Form) -> Prices:
    form.required("text", str, N_("Paste some odds."))
    with blaming("text"):
        return read_prices(form.question.text("text"))  # Unstripped, since a first tab is an empty cell.


TOPIC = Topic(read, lambda prices: prices, single=("text",))
