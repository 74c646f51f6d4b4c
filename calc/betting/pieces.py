"""Pasted text cut into pieces, each known as a price, a word of a name, or neither."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise

from calc.betting.odds import odds_if_any
from calc.numbers import plain


class Role(Enum):
    PRICE = auto()
    WHOLE = auto()
    """A bare whole number, which only its neighbours can tell from a part of a name."""
    WORD = auto()
    BLANK = auto()
    """An empty cell, or the dash of a missing price."""
    OTHER = auto()


@dataclass
class Piece:
    """`line` and `cell` count from 0."""

    text: str
    role: Role
    line: int
    cell: int


_MONTH = (
    r"(?:jan(?:uar[iy]?)?|feb(?:ruar[iy]?)?|mar(?:s|ch)?|apr(?:il)?|ma[ijy]|jun[ei]?|jul[iy]?|aug(?:usti?)?"
    r"|sep(?:t|tember)?|o[ck]t(?:ober)?|nov(?:ember)?|de[cs](?:ember)?)\b\.?"
)
_DAY = (
    r"(?:(?:mon|tues|wednes|thurs|fri|satur|sun|to)day|(?:m[åa]n|tir?s|ons|tors|fre|l[öø]r|s[öø]n)dag"
    r"|mon|tue|wed|thu|fri|sat|sun|mån|tis|tir|ons|tors?|fre|l[öø]r|s[öø]n|tomorrow|i ?dag|i ?morg[oe]n)\b[.,]?"
)
_CLOCK = r"(?:[01]\d|2[0-3])\.[0-5]\d"
_DATE = (
    rf"(?:\d{{4}}-\d\d-\d\d|\d\d?[./-]\d\d?[./-](?:20)?\d\d|\d\d\.[01]\d\.|\d\d?/0\d|0\d/\d\d?"
    rf"|(?:\d\d?/\d\d?|[0-3]\d\.[01]\d)(?=,? (?:kl|\d\d?:\d\d))|\d\d?(?:\.|st|nd|rd|th)? {_MONTH}(?: 20\d\d)?"
    rf"|{_MONTH} \d\d?(?:st|nd|rd|th)?(?:,? 20\d\d)?)"
)
_WHEN = (
    rf"(?:(?:{_DAY} )?{_DATE}|{_DAY} \d\d?/\d\d?(?= {_CLOCK})"
    rf"|(?:m[åa]n|tis|ons|tors?|fre|l[öø]r|s[öø]n)(?:dag)? \d\d?/\d\d?)"
    rf"(?:,?\s{_CLOCK})?|{_DAY} {_CLOCK}|kl\.? ?\d\d?(?:[.:]\d\d)?|(?:{_DAY} )?\d\d?:\d\d(?: ?[ap]m)?(?: [ECP]S?T)?"
)
_PIECE = re.compile(
    rf"(?P<when>(?:{_WHEN})(?![\w/%]|[.,]\d),?)|(?P<line>\r\n?|\n)|(?P<cell>[\t;|])"
    r"|\d[\d.,]{0,30} %|\d{1,4} / \d{1,4}(?![\d.,])|[^\s;|]+",
    re.IGNORECASE,
)
_CSV_COMMA = re.compile(r"(?<=[^\W\d]),(?=[\w+-])")
_SCORE = re.compile(r"\d\d?-\d\d?")
_TWO_SIDES = re.compile(r"(?:[+-]\d{3,}|\d+[.,]\d\d?|\d\.\d{3})(?:[/,](?:[+-]\d{3,}|\d+[.,]\d{1,3}))+")
DECIMAL = re.compile(r"\d+[.,]\d+")
_AMERICAN = re.compile(r"[+-][\d,.]+")
_QUARTERS = re.compile(r"\d+(?:[.,](?:5|25|75))?")
_MISSING = ("-", "--", "/", "n/a", "sp")
_OVER, _UNDER = ("over", "över", "o", "ö"), ("under", "u")
_TOTALS = ("over/under", "över/under", "o/u", "ö/u", "total", "totalt")
_SCORED = ("goals", "mål", "points", "poäng", "poeng", "games", "sets", "corners", "hörnor", "runs")


def pieces_of(text: str) -> list[Piece]:
    """
    >>> [piece.text for piece in pieces_of("kl. 18.00 Schalke 04 2,10 X 3,40 Nordby 4") if piece.role is Role.PRICE]
    ['2,10', '3,40', '4']
    """
    pieces = list(cut(text))
    filled = [piece for piece in pieces if piece.role is not Role.BLANK]
    mark_totals(filled)
    pass_over_strays([piece for piece in pieces if piece.role is Role.PRICE])
    _mark_signs(filled)
    _mark_names(pieces)
    _settle_wholes(filled)
    return pieces


def cut(text: str) -> Iterator[Piece]:
    """Each piece by its own shape, before its neighbours are looked at."""
    line = cell = 0
    empty = True
    for found in _PIECE.finditer(_CSV_COMMA.sub("|", plain(text.replace("\t", "|")))):
        if found["line"]:
            line, cell, empty = line + 1, 0, True
        elif found["cell"]:
            if empty:
                yield Piece("", Role.BLANK, line, cell)
            cell, empty = cell + 1, True
        elif found["when"]:
            yield Piece(" ".join(found[0].split()), Role.OTHER, line, cell)
            empty = False
        else:
            word = found[0].strip('"▲▼↑↓*@').removeprefix("'").rstrip(",:")
            word = word[1:-1] if re.fullmatch(r"\((?:[+-]\d{3,}|\d+[.,]\d\d|\d+/\d+)\)", word) else word
            sides = re.split("/" if "/" in word else r",(?=[+-]|\d+\.)", word) if _TWO_SIDES.fullmatch(word) else [word]
            yield from (Piece(side or found[0], _role(side), line, cell) for side in sides)
            empty = False


def _role(word: str) -> Role:
    if word.lower() in _MISSING:
        return Role.BLANK
    if word.isascii() and word.isdigit():
        return Role.WORD if word == "1" or word.startswith("0") or len(word) > 5 else Role.WHOLE
    if re.fullmatch(r"\d+\.", word):  # The 1. of a numbered list.
        return Role.WORD
    # A price such as 1.00 keeps its place, so that its cell can be refused.
    if odds_if_any(word) or re.fullmatch(r"[01][.,]\d\d+", word) or _SCORE.fullmatch(word):
        return Role.PRICE
    return Role.OTHER if word.endswith("%") else Role.WORD


def mark_totals(pieces: list[Piece]) -> None:
    """The 2.5 of `Over 2.5` belongs to the name; the 1.85 of `Over 1.85` is its price."""
    trios = list(zip(pieces, pieces[1:], [*pieces[2:], None], strict=False))
    overs = {number.text for word, number, _ in trios if word.text.lower() in _OVER}
    unders = {number.text for word, number, _ in trios if word.text.lower() in _UNDER}
    for word, number, after in trios:
        if not _QUARTERS.fullmatch(number.text):
            continue
        side = word.text.lower()
        on_both_sides = side in _OVER + _UNDER and number.text in overs and number.text in unders
        priced = side in ("over", "över", "under") and _together(word, number) and after and after.role is Role.PRICE
        if on_both_sides or priced or side in _TOTALS or (after and after.text.lower() in _SCORED):
            number.role = Role.WORD


def pass_over_strays(prices: list[Piece]) -> None:
    """Beside other prices, 95.2% is a payout and 2-1 a score. After decimal odds, +123 counts further markets."""
    for stray in (re.compile(".*%"), _SCORE):
        if sum(not stray.fullmatch(price.text) for price in prices if price.role is Role.PRICE) > 1:
            for price in prices:
                price.role = Role.OTHER if stray.fullmatch(price.text) else price.role
    decimals = [float(price.text.replace(",", ".")) for price in prices if DECIMAL.fullmatch(price.text)]
    if sum(1 / odds for odds in decimals if odds > 1) >= 1 and not any(price.text[0] == "-" for price in prices):
        for price in prices:
            price.role = Role.OTHER if price.text[0] == "+" else price.role


def _mark_signs(pieces: list[Piece]) -> None:
    """The 2 of 1, X, 2 and the 12 of 1X, 12, X2 are signs, and the 3 after a 1 and a 2 is a runner's number."""
    texts = {piece.text.upper() for piece in pieces}
    following = 2 if {"1", "X"} <= texts else 0
    for piece, after in pairwise(pieces):
        labels_next = following == 2 or after.line == piece.line or after.role is Role.WORD
        if piece.text == "1":
            following = 2
        elif piece.text == "12" and {"1X", "X2"} <= texts:
            piece.role = Role.WORD
        elif piece.text == str(following) and labels_next and after.text.upper() != "X":
            piece.role, following = Role.WORD, following + 1


def _mark_names(pieces: list[Piece]) -> None:
    """The 96 of `Hannover 96 - Bayern`, a score that starts its line, and a number above every runner."""
    numbers = []
    for before, piece, after in zip([None, *pieces], pieces, pieces[1:], strict=False):
        starts_line = before is None or before.line != piece.line
        after_word = before is not None and before.role is Role.WORD
        if starts_line and piece.role is Role.OTHER and _SCORE.fullmatch(piece.text):
            piece.role = Role.WORD
        elif piece.role is Role.WHOLE and after.text.lower() in ("-", "v", "vs") and _together(piece, after):
            piece.role = Role.WORD if after_word else piece.role
        elif starts_line and piece.text.isdigit() and after.role is Role.WORD and not after_word:
            numbers.append(piece)
    if len(numbers) == sum(piece.role is Role.PRICE for piece in pieces):
        for number in numbers:
            number.role = Role.WORD


def _settle_wholes(pieces: list[Piece]) -> None:
    """A whole number is a price unless it stands in a name. It is then written as the other prices are."""
    prices = [piece for piece in pieces if piece.role is Role.PRICE]
    american = bool(prices) and all(_AMERICAN.fullmatch(price.text) for price in prices)
    decimals = [price.text for price in prices if DECIMAL.fullmatch(price.text)]
    fractional = not decimals and sum("/" in price.text for price in prices) > 1
    # Where 2.1 is written 2.10, a price of 12 would be 12.00, so `Round 12` above the prices is a heading.
    headings_end = prices[0].line if american or any(text.endswith("0") for text in decimals) else 0
    for before, piece, after in zip([None, *pieces], pieces, [*pieces[1:], None], strict=False):
        if piece.role is not Role.WHOLE:
            continue
        if _in_name(before, piece, after, piece.line < headings_end and len(piece.text) != 3):
            piece.role = Role.WORD
        elif american and int(piece.text) < 100:
            piece.role = Role.OTHER
        else:  # Spreadsheets drop the plus of +150, and racing pages the /1 of 4/1.
            piece.role = Role.PRICE
            piece.text = f"+{piece.text}" if american else f"{piece.text}/1" if fractional else piece.text


def _in_name(before: Piece | None, whole: Piece, after: Piece | None, in_heading: bool) -> bool:
    """As in `1860 München`, `Hannover 96 2.10` and `Round 12`."""
    if before is None or before.line != whole.line:
        return after is not None and after.role is Role.WORD and after.line == whole.line
    if before.role is not Role.WORD or not _together(before, whole):
        return False
    is_sign = len(before.text) == 1
    return in_heading or (not is_sign and after is not None and after.role is Role.PRICE)


def _together(first: Piece, second: Piece) -> bool:
    return (first.line, first.cell) == (second.line, second.cell)
