"""The matches of a coupon that was copied from a pools page or a spreadsheet."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import groupby

from calc.betting.coupon.chances import MOST_MATCHES, TOO_MANY
from calc.betting.pieces import Role, cut
from calc.betting.prices import VERSUS
from calc.message import N_, Message
from calc.numbers import plain
from calc.question import Values
from calc.refusal import Code, Refusal

LONGEST_TEXT = 20_000
FEWEST_MATCHES = 6
"""Fewer than this, pasted outside the panel, are more likely something else."""

_LABELS = {
    "": r"start(?:odds)?|öppningsodds|åpningsodds|(?:tio )?tidningar(?:s|nas)?(?: tips)?|avistips",
    "public": r"(?:svenska )?folket|folke\w+|streck\w*|(?:spill|innsats)?fordeling\w*|spelfördelning|public(?: picks)?",
    "p": r"favoritskap|chans(?:er)?|sannolikhet(?:er)?|sannsynlighet(?:er)?|ekspert\w*|chances?|probabilit\w+",
    "o": r"(?:aktuella )?odds",
}
_LABEL = re.compile("|".join(rf"\b({words})\b:?" for words in _LABELS.values()), re.IGNORECASE)
_LONE_DASH = re.compile(r"\n(?:-|vs?\.?)\n|\t-\t")
_TIGHT_DASH = re.compile(r"(?<=[^\W\d_])-(?=[A-ZÅÄÖÆØ])")
_PERCENT = re.compile(r"(\d{1,3}(?:[.,]\d+)?) ?%")
_DECIMAL = re.compile(r"\d{1,3}[.,]\d{1,3}")
_NO_NAME = re.compile(
    r"[1X2HUB]{1,3}|\d\d?\.|-|nr\.?|match|kamp|(?:hemma|borta|hjemme|borte)(?:lag)?|home|away", re.IGNORECASE
)
_SKIPPED = ""


@dataclass
class _Match:
    """`figures` holds the odds and the percentages, each with the field that the label before it names."""

    name: str = ""
    figures: dict[tuple[bool, str | None], list[str]] = field(default_factory=dict)
    wholes: list[tuple[str | None, str]] = field(default_factory=list)

    @property
    def has_figures(self) -> bool:
        return bool(self.figures) or len(self.wholes) > 2


@dataclass(frozen=True)
class PastedCoupon:
    """`assumed` is set where percentages had no heading, so that their column was chosen for them."""

    fields: dict[str, list[str]]
    assumed: bool
    left_out: list[str]


def read_coupon(text: str, percentages: str = "public") -> PastedCoupon:
    """Percentages that no heading explains go to the field `percentages`.

    >>> read_coupon("1. Nordby - Sørby 1 X 2\\nSvenska folket 55% 25% 20%\\nOdds 1,85 3,60 4,20").fields
    {'name': ['Nordby - Sørby'], 'o': ['1,85 3,60 4,20'], 'public': ['55 25 20']}
    """
    if len(text) > LONGEST_TEXT:
        raise Refusal(Code.LIMIT, Message("That is too much text for one coupon. Copy only its matches."))
    left_out: list[str] = []
    lines = "\n".join(filter(None, map(plain, text.splitlines())))
    matches, headings = _matches(_LONE_DASH.sub(" - ", lines), left_out)
    if len(matches) > MOST_MATCHES:
        raise Refusal(Code.LIMIT, Message(TOO_MANY, most=MOST_MATCHES, count=len(matches)))
    rows = [dict(_cells(match, number, headings)) for number, match in enumerate(matches, 1)]
    assumed = any(None in row for row in rows)
    for row, match in zip(rows, matches, strict=True):
        if None in row:
            row.setdefault("p" if "public" in row else percentages, row[None])
        if "o" in row and "p" in row:  # Such percentages are worked out from those odds, or are an opinion.
            left_out.append(row.pop("p"))
        row["name"] = match.name
    columns = {name: [row.get(name, "") for row in rows] for name in ("name", "o", "p", "public")}
    if not (fields := {name: texts for name, texts in columns.items() if any(texts)}):
        raise Refusal(Code.UNREADABLE, Message("There are no matches in this text."))
    return PastedCoupon(fields, assumed, left_out)


def pasted(text: str) -> Values | None:
    """Named matches, each with its figures."""
    with suppress(Refusal):
        fields = read_coupon(text).fields
        named = sum(bool(VERSUS.search(name)) for name in fields.get("name", ()))
        if named >= FEWEST_MATCHES and len(fields) > 1:
            return fields
    return None


def _matches(text: str, left_out: list[str]) -> tuple[list[_Match], list[str]]:
    """And the fields that are named above the first of them."""
    lines = [list(_parts(line)) for line in text.split("\n")]
    names = [words for line in lines for kind, words in line if kind == "name"]
    is_versus = next((rule.search for rule in (VERSUS, _TIGHT_DASH) if any(map(rule.search, names))), None)
    matches: list[_Match] = []
    headings: list[str] = []
    label: str | None = None
    for line in lines:
        if not names and any(kind != "label" for kind, _ in line):
            matches.append(_Match())
        for kind, words in line:
            if kind == "name" and (is_versus(words) if is_versus else not matches or matches[-1].has_figures):
                matches.append(_Match(words))
                label = None
            elif kind == "name" and not is_versus:
                matches[-1].name += f" - {words}"
            elif kind == "label" and not matches:
                headings.append(words)
            elif kind == "label":
                label = words
            elif kind == "name" or not matches:
                left_out += [words] * (kind != "whole")
            elif kind == "whole":
                matches[-1].wholes.append((label, words))
            else:
                is_odds = kind == "odds"
                fits = label == _SKIPPED or (label == "o") == is_odds
                matches[-1].figures.setdefault((is_odds, label if fits else None), []).append(words)
    return matches, headings


def _parts(line: str) -> Iterator[tuple[str, str]]:
    """A line's labels, names and figures, in order. Signs, dates and times are passed over."""
    start = 0
    for found in [*_LABEL.finditer(line), None]:
        pieces = [
            piece for piece in cut(line[start : found.start() if found else None].replace("%", "% ")) if piece.text
        ]
        for _, cell in groupby(pieces, lambda piece: piece.cell):
            yield from _cell_parts([(_kind(piece.text, piece.role), piece.text) for piece in cell])
        if found:
            start = found.end()
            yield "label", list(_LABELS)[(found.lastindex or 1) - 1]


def _kind(text: str, role: Role) -> str:
    if _PERCENT.fullmatch(text):
        return "percent"
    if _DECIMAL.fullmatch(text):
        return "odds"
    if text.isdecimal() and not (len(text) == 2 and text[0] == "0") and len(text) < 4:
        return "whole"
    return "name" if role is not Role.OTHER and not _NO_NAME.fullmatch(text) else ""


def _cell_parts(pieces: list[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    """Whatever stands between two words is a part of the name, as in `Hannover 96 - Bayern`."""
    words = [place for place, (kind, _) in enumerate(pieces) if kind == "name"]
    ends_in_number = bool(words) and words[-1] == len(pieces) - 2 and pieces[-1][0] == "whole" and pieces[-1][1] != "1"
    inside = range(words[0], words[-1] + 1 + ends_in_number) if words else range(0)
    plain_name = all(pieces[place][0] not in ("odds", "percent") for place in inside)
    kinds = [("name" if plain_name and place in inside else kind, text) for place, (kind, text) in enumerate(pieces)]
    for kind, group in groupby(kinds, lambda piece: piece[0]):
        texts = [text for _, text in group]
        if kind == "name":
            yield kind, " ".join(texts)
        elif kind in ("percent", "odds", "whole"):
            yield from ((kind, text.rstrip(" %")) for text in texts)


def _bare_percentages(wholes: list[tuple[str | None, str]]) -> Iterator[tuple[str | None, list[str]]]:
    """Three whole numbers in a row that add up to 100. Any others number the matches or the signs."""
    place = 0
    while place + 3 <= len(wholes):
        texts = [text for _, text in wholes[place : place + 3]]
        found = abs(sum(map(int, texts)) - 100) <= 1
        if found:
            yield wholes[place][0] if wholes[place][0] != "o" else None, texts
        place += 3 if found else 1


def _cells(match: _Match, number: int, headings: list[str]) -> Iterator[tuple[str | None, str]]:
    """Each three figures with their field. Percentages that nothing explains have None."""
    figures = {key: list(texts) for key, texts in match.figures.items() if key[1] != _SKIPPED}
    if all(is_odds for is_odds, _ in figures):
        for label, texts in _bare_percentages(match.wholes):
            figures.setdefault((False, label), []).extend(texts)
    odds = figures.pop((True, "o"), []) + figures.pop((True, None), [])
    unlabelled, headed = figures.pop((False, None), []), [name for name in headings if name in ("p", "public")]
    cells: list[tuple[str | None, list[str]]] = [(label, texts) for (_, label), texts in figures.items() if label]
    if len(unlabelled) == 3 * len(headed):
        cells += [(name, unlabelled[3 * place : 3 * place + 3]) for place, name in enumerate(headed)]
    elif unlabelled:
        cells.append((None, unlabelled))
    for name, texts in cells + [("o", odds)] * bool(odds):
        if len(texts) != 3:
            template = N_(
                "Match {row} has the figures {figures:quoted}, where three are needed: for home, draw and away. "
                "Copy the headings too, or one kind of figure at a time."
            )
            raise Refusal(Code.UNREADABLE, Message(template, row=number, figures=" ".join(texts)))
        yield name, " ".join(texts)
