"""Pasted text as cells: a block from a spreadsheet, or values in a line."""

import csv
import io
import re
from itertools import pairwise

from calc import Refusal
from calc.numbers import plain, read_amount

Block = list[list[str]]

_FIGURES = re.compile(r"[+-]? ?[.,]?[0-9][0-9 .,/:-]*%?|evens|evs", re.IGNORECASE)
_MARKED_AS_TEXT = re.compile(r"^'(?=[=+@-])")
_LEADING_GROUP = re.compile(r"[^0-9.,]*([1-9][0-9]{0,2})")
_NAMED_FIGURE = re.compile(r"(.{1,60}?) ([0-9]{1,2}(?: [0-9]{3})+|[0-9]{3}(?: 0[0-9]{2})+|[^ ]+)")
_LATER_GROUP = re.compile(r"[0-9]{3}(?![0-9/])")


def is_number(text: str) -> bool:
    """Whether a text is meant as odds, an amount or a percentage, rather than as a name."""
    if _FIGURES.fullmatch(plain(text)):
        return True
    try:
        read_amount(text)
    except Refusal:
        return False
    return True


def block_of(text: str) -> Block:
    """A spreadsheet's rows, all equally long, without the blank rows and columns after them.

    >>> block_of("Home\\t2,10\\t\\r\\nDraw\\r\\n\\r\\n")
    [['Home', '2,10'], ['Draw', '']]
    """
    lines = csv.reader(io.StringIO(text, newline=""), delimiter="\t")
    rows = [[_MARKED_AS_TEXT.sub("", " ".join(re.split(r"[\r\n]+", cell)).strip()) for cell in row] for row in lines]
    while rows and not any(rows[-1]):
        rows.pop()
    width = max((place + 1 for row in rows for place, cell in enumerate(row) if cell), default=0)
    return [(row + [""] * width)[:width] for row in rows]


def values_in(line: str) -> list[str]:
    """The numbers in a line, each with its sign, unit and groups of thousands. Other text stays whole.

    >>> values_in("2,10 3,40 3,50"), values_in("5 000 kr 3 000 kr"), values_in("40 %, 5 / 2"), values_in("500 300 200")
    (['2,10', '3,40', '3,50'], ['5 000 kr', '3 000 kr'], ['40 %', '5 / 2'], ['500', '300', '200'])
    """
    parts = [part.strip() for part in re.split(r";|, ", line.strip().removesuffix(";"))]
    values = [value for part in parts for value in _spaced_values(part)]
    return values if sum(map(is_number, values)) > 1 else [line]


def are_figures(texts: list[str]) -> bool:
    """Whether texts are surely several figures. Small whole numbers could be the names of runners."""
    return len(texts) > 1 and all(map(is_number, texts)) and any(len(text) > 2 for text in texts)


def named_figures(lines: list[str]) -> Block | None:
    """Lines that each hold a name and then one figure, as two columns.

    >>> named_figures(["Ada King 5 000", "Bo 300"]), named_figures(["Player 1", "Player 2"])
    ([['Ada King', '5 000'], ['Bo', '300']], None)
    """
    pairs = [[found[1], found[2]] for line in lines if (found := _NAMED_FIGURE.fullmatch(line))]
    return pairs if len(pairs) == len(lines) and are_figures([figure for _, figure in pairs]) else None


def _spaced_values(part: str) -> list[str]:
    words = [word for word in part.split(" ") if word]
    if not words:
        return [""]
    values = [words[0]]
    units_lead = not is_number(words[0])
    grouping = _starts_groups(words[0], len(words))
    for before, word in pairwise(words):
        group = _LATER_GROUP.match(word) and before[-1].isdigit() and not {".", ",", "/"} & set(values[-1])
        joined = (
            (group and (grouping or word[0] == "0"))
            or word in ("%", "/")
            or plain(before) in ("+", "-", "/")
            or (units_lead and not is_number(before) and is_number(f"{before} {word}"))
            or (not units_lead and word.isalpha() and not is_number(word) and is_number(f"{values[-1]} {word}"))
        )
        if joined:
            values[-1] += " " + word
        else:
            values.append(word)
        grouping = grouping and len(words) == 3 if joined and group else _starts_groups(word, len(words))
    return values


def _starts_groups(word: str, words: int) -> bool:
    """`12 500` and `125 500` are one number each, but `500 300 200` is far more often three."""
    lead = _LEADING_GROUP.fullmatch(word)
    return lead is not None and (len(lead[1]) < 3 or words == 2)
