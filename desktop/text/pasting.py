"""Pasted text as cells: a block from a spreadsheet, or values in a line."""

import csv
import io
import re
from itertools import pairwise

from calc.numbers import plain, read_amount
from calc.refusal import if_readable

Block = list[list[str]]

_FIGURES = re.compile(r"[+-]?[.,]?[0-9][0-9 .,/]*%?")
_BETWEEN_FIGURES = re.compile(r" +(?![ %]|0[0-9]{2})")
_MARKED_AS_TEXT = re.compile(r"^'(?=[=+@-])")
_NAMED_FIGURE = re.compile(r"(.{1,60}?) ([0-9]{1,3}(?: 0[0-9]{2})+|[^ ]+)")
_NAMED_GROUPS = re.compile(r"(.{1,60}?) ([0-9]{1,3}(?: [0-9]{3})+|[^ ]+)")
_WHOLE_SO_FAR = re.compile(r"[^0-9.,]*[1-9][0-9]{0,2}(?: [0-9]{3})*")
_LATER_GROUP = re.compile(r"[0-9]{3}(?![0-9])")
_UNGROUPED = re.compile(r"(?<![0-9.,])[0-9]{4}")
_GROUPED = re.compile(r"[0-9] [0-9]")
_DIGITS = re.compile(r"[0-9][0-9.,]*")


class Ambiguous(ValueError):
    """A line whose spaces could either group thousands or part amounts."""


def is_number(text: str) -> bool:
    """Whether a text is meant as a figure, rather than as a name."""
    return bool(_FIGURES.fullmatch(plain(text))) or is_amount(text)


def is_amount(text: str) -> bool:
    return if_readable(read_amount, text) is not None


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


def values_in(lines: list[str], amounts: bool) -> list[str]:
    """The numbers in lines, each with its unit and groups of thousands. Other text stays whole.

    Only among `amounts` is a space likely to group thousands. Raises Ambiguous.

    >>> values_in(["40 % 1/6"], False), values_in(["5 000 kr 3 000 kr"], True), values_in(["1 in 6"], False)
    (['40 %', '1/6'], ['5 000 kr', '3 000 kr'], ['1 in 6'])
    """
    split = _spaced_amounts if amounts else _spaced_figures
    found: list[str] = []
    for line in lines:
        parts = [part.strip() for part in re.split(r";|, ", line.strip().removesuffix(";"))]
        parted = len(lines) > 1 or len(parts) > 1  # Whoever parts values in another way does not use spaces for it.
        values = [value for part in parts for value in ([part] if parted and is_amount(part) else split(part))]
        found += values if sum(map(is_number, values)) > 1 else [line]
    return found


def are_figures(texts: list[str]) -> bool:
    """Whether texts are surely several figures. Small whole numbers could be the names of runners."""
    return len(texts) > 1 and all(map(is_number, texts)) and any(len(text) > 2 for text in texts)


def named_amounts(lines: list[str]) -> Block | None:
    """Lines that each hold a name and then one amount, as two columns.

    >>> named_amounts(["Ada King 5 000", "Bo 300"]), named_amounts(["Player 1", "Player 2"])
    ([['Ada King', '5 000'], ['Bo', '300']], None)
    """
    ungrouped = any(_UNGROUPED.match(line.rpartition(" ")[2]) for line in lines)
    for pattern in (_NAMED_GROUPS, _NAMED_FIGURE) if not ungrouped else (_NAMED_FIGURE,):
        pairs = [[found[1], found[2]] for line in lines if (found := pattern.fullmatch(line))]
        if len({name for name, _ in pairs}) > 1:  # Else the numbers of "Player 1 500" went to the wrong side.
            return pairs if len(pairs) == len(lines) and are_figures([figure for _, figure in pairs]) else None
    return None


def _spaced_figures(part: str) -> list[str]:
    """Only plain figures part at spaces, so that `1 in 6`, `5 / 2` and `+1 200` stay whole."""
    values = _BETWEEN_FIGURES.split(part)
    return values if all(value[:1].isdigit() for value in values) else [part]


def _spaced_amounts(part: str) -> list[str]:
    """`12 500` is one and `500 300 200` three, but `125 500` and `5 000 500` could be either."""
    words = [word for word in part.split(" ") if word]
    if not words:
        return [""]
    values, doubtful = [words[0]], False
    units_lead = not is_number(words[0])
    may_group = not _UNGROUPED.search(part)
    for before, word in pairwise(words):
        if _LATER_GROUP.match(word) and _WHOLE_SO_FAR.fullmatch(values[-1]):
            short = not before[-3:].isdigit() or len(before) < 3
            joined = word[0] == "0" or (short and may_group)
            doubtful |= may_group and not joined
        else:
            joined = (
                word == "%"
                or (units_lead and not is_number(before) and is_number(f"{before} {word}"))
                or (not units_lead and word.isalpha() and not is_number(word) and is_number(f"{values[-1]} {word}"))
            )
        if joined:
            values[-1] += " " + word
        else:
            values.append(word)
    in_doubt = doubtful and (len(_DIGITS.findall(part)) == 2 or any(map(_GROUPED.search, values)))
    if in_doubt and all(map(is_number, values)):
        raise Ambiguous(part)
    return values
