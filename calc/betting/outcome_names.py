"""Which of a table's outcomes another bookmaker means by its own names for them."""

import re
import unicodedata
from collections.abc import Sequence

from calc.message import N_, Joined, Message
from calc.numbers import plain
from calc.refusal import Code, Refusal

MOST_QUOTED = 4
DRAWS = ("x", "u", "d", "draw", "the draw", "tie", "oavgjort", "uavgjort")

_SIGNS = {
    **dict.fromkeys(("1", "h", "home", "hemma", "hjemme"), "1"),
    **dict.fromkeys(DRAWS, "x"),
    **dict.fromkeys(("2", "b", "a", "away", "borta", "borte"), "2"),
}
_SAME_WORDS = {"o": "over", "u": "under", "utd": "united", "ja": "yes", "nej": "no", "nei": "no"}
_LINE = re.compile(r"(?<![\w.,])[+-]\d+(?:[.,]\d+)?|\d+[.,](?:5|25|75|0)\b|(?<=over |över |nder )\d+", re.IGNORECASE)


def line_of(name: str) -> tuple[float, ...]:
    """The handicap or total in a name.

    >>> line_of("Chiefs −3,5"), line_of("O47.5"), line_of("Schalke 04")
    ((-3.5,), (47.5,), ())
    """
    return tuple(float(line.replace(",", ".")) for line in _LINE.findall(plain(name)))


def is_named(names: Sequence[str]) -> bool:
    """Whether these say more than 1, X and 2 do."""
    return any(name.strip() and name.strip().lower() not in _SIGNS for name in names)


def rows_for(names: Sequence[str], known: Sequence[str]) -> Sequence[int]:
    """The row among `known` of each of `names`. Where either side has none, the order decides.

    >>> rows_for(["Buffalo Bills", "Draw", "Man Utd"], ["Manchester United", "X", "Bills"])
    [2, 1, 0]
    """
    found = [_row_of(name, known) for name in names]
    rows = [row for row in found if row is not None]
    if len(set(rows)) < len(names):
        if is_named(names) and is_named(known):
            strangers = [name for name, row in zip(names, found, strict=True) if row is None or rows.count(row) > 1]
            template = N_(
                "The table has no outcome named {names:quoted}. If it is the same market, "
                "give its rows those names, or paste only the odds, in the table’s order."
            )
            raise Refusal(Code.IMPOSSIBLE, Message(template, names=Joined(strangers, most=MOST_QUOTED)))
        if len(names) != len(known):
            template = N_("It has {count} prices for each bookmaker, and the market has {rows} outcomes.")
            raise Refusal(Code.IMPOSSIBLE, Message(template, count=len(names), rows=len(known)))
        if any(row not in (None, place) for place, row in enumerate(found)):
            reason = Message("Its outcomes are in another order, and not all of them have the table’s names.")
            raise Refusal(Code.IMPOSSIBLE, reason)
        return range(len(known))
    for name, row in zip(names, rows, strict=True):
        if line_of(name) != line_of(known[row]):
            template = N_(
                "{name:quoted} and {known:quoted} are different lines, so they are different bets. "
                "Only odds on the same line can be compared."
            )
            raise Refusal(Code.IMPOSSIBLE, Message(template, name=name, known=known[row]))
    return rows


def unaccented(name: str) -> str:
    """In lower case too, so that two spellings of a name can be compared.

    >>> unaccented("Müller")
    'muller'
    """
    parted = unicodedata.normalize("NFKD", name.casefold())
    return "".join(letter for letter in parted if not unicodedata.combining(letter))


def _words(name: str) -> list[str]:
    """Without its line, capitals or accents."""
    if sign := _SIGNS.get(name.strip().lower()):
        return [sign]
    words = re.findall(r"\w+", unaccented(_LINE.sub(" ", plain(name))))
    return [_SAME_WORDS.get(word, word) for word in words]


def _row_of(name: str, known: Sequence[str]) -> int | None:
    """The one row with this very name, or else with its words, or else with a longer or shorter form of them."""
    same = [row for row, each in enumerate(known) if each.strip().casefold() == name.casefold() != ""]
    if not same and (words := _words(name)):
        others = list(map(_words, known))
        same = [row for row, each in enumerate(others) if each == words]
        same = same or [row for row, each in enumerate(others) if _shortens(each, words) or _shortens(words, each)]
    return same[0] if len(same) == 1 else None


def _shortens(short: list[str], long: list[str]) -> bool:
    """As `Man City` does `Manchester City FC`."""
    told = any(len(word) > 2 for word in short)
    return told and all(
        any(each == word or (len(word) > 2 and each.startswith(word)) for each in long) for word in short
    )
