"""Reading a step: the entries that say which hands of a range go on, such as `top-pair+, flush-draw:0.5`."""

import re
from dataclasses import dataclass
from difflib import get_close_matches
from typing import TypeGuard

from calc.message import N_, Message
from calc.numbers import read_decimal, read_percent
from calc.poker.game import Game
from calc.poker.ranges.notation import OVERWEIGHT, doubtful_comma, read_range
from calc.poker.ranges.range import Range
from calc.poker.study.details import Detail, HandKind
from calc.poker.study.holdings import Holding
from calc.poker.study.names import NAMES, Either, StepKind, hyphenated, kind_named
from calc.refusal import Code, Refusal, unreadable_as

MOST_ENTRIES = 1500
RANKED_DETAILS = {
    Detail.TOP_KICKER: (Holding.OVERPAIR, Detail.TOP_KICKER),
    Detail.GOOD_KICKER: (Holding.OVERPAIR, Detail.TOP_KICKER, Detail.GOOD_KICKER),
    Detail.ACE_HIGH: (Holding.BOARD, Detail.ACE_HIGH),
}
"""The details that can take a `+`: each stands for this holding or better, and these details."""

_ENTRY = re.compile(r"(!?) ?([^:!@\[{]+?) ?(?:: ?([0-9.]+) ?(%?))?")
_WITH = re.compile(r" with ", re.IGNORECASE)
_BOUND = re.compile(r"equity ?([<>]=?) ?([0-9.]+) ?(%?)", re.IGNORECASE)
_RANKED = re.compile(
    r"(?P<below>(?:(?:worse|less|weaker) than|below|under) |< ?)?(?P<name>.+?)"
    r"(?:(?P<better> ?\+| (?:or|and) better)|(?P<worse> ?-| (?:or|and) worse))?",
    re.IGNORECASE,
)
_DECIMAL_COMMA = re.compile(r"[^,;]*[:<>=] ?[0-9]+,[0-9]+ ?%?(?=[,;]|$)")


@dataclass(frozen=True)
class AtLeast:
    kind: HandKind


@dataclass(frozen=True)
class Below:
    kind: HandKind
    or_equal: bool


@dataclass(frozen=True)
class EquityBound:
    sign: str
    share: float


Condition = StepKind | Either | AtLeast | Below | EquityBound | Range


@dataclass(frozen=True)
class StepEntry:
    """It is about the combos that meet all its conditions, and keeps or leaves out `weight` of each."""

    text: str
    conditions: tuple[Condition, ...]
    weight: float
    leaves_out: bool

    @property
    def by_equity(self) -> bool:
        return any(isinstance(condition, EquityBound) for condition in self.conditions)

    @property
    def needs_draw(self) -> bool:
        named = (each for each in self.conditions if isinstance(each, StepKind | Either))
        return any(kind.draw or kind is Holding.DRAW_ONLY for kind in named)


Step = tuple[StepEntry, ...]


def read_step(text: str, game: Game) -> Step:
    """
    >>> from calc.poker.game import HOLDEM
    >>> [(entry.weight, entry.leaves_out) for entry in read_step("Top pair+, flush-draw:50%, !AA", HOLDEM)]
    [(1.0, False), (0.5, False), (1.0, True)]
    """
    if game.omaha:
        reason = Message("Only ranges of two-card hands can be narrowed. Clear this, or choose Hold’em or short deck.")
        raise Refusal(Code.IMPOSSIBLE, reason)
    entries = [" ".join(entry.split()) for entry in re.split(r"[,;\n]", text) if entry.strip()]
    if len(entries) > MOST_ENTRIES:
        raise Refusal(Code.LIMIT, Message("A step can have at most {most} entries.", most=MOST_ENTRIES))
    if doubtful := _DECIMAL_COMMA.search(text):
        raise doubtful_comma(doubtful[0].strip())
    return tuple(_read_entry(entry, game) for entry in entries)


def takes_plus(kind: StepKind | Either) -> TypeGuard[HandKind]:
    """Whether it is clear which hands are better."""
    return kind in RANKED_DETAILS if isinstance(kind, Detail) else isinstance(kind, Holding) and not kind.draw


def _read_entry(text: str, game: Game) -> StepEntry:
    found = _ENTRY.fullmatch(text)
    if not found:
        template = N_(
            "{text:quoted} is not one entry. Put commas between entries, as in top-pair+, flush-draw:0.5, !AA."
        )
        raise Refusal(Code.UNREADABLE, Message(template, text=text))
    leaves_out, named, number, percent = found.groups()
    weight = read_decimal(number or "1")
    if percent or weight > 1:
        weight /= 100
    if weight > 1:
        raise Refusal(Code.OUT_OF_RANGE, Message(OVERWEIGHT, text=text))
    conditions = tuple(_read_condition(part, game) for part in _WITH.split(named))
    return StepEntry(text, conditions, float(weight), bool(leaves_out))


def _read_condition(text: str, game: Game) -> Condition:
    if bound := _BOUND.fullmatch(text):
        share = read_percent(bound[2])
        if share > 1 or (0 < 100 * share < 1 and not bound[3]):
            reason = Message("In {text:quoted}, type the equity in per cent, as in equity>40.", text=text)
            raise Refusal(Code.OUT_OF_RANGE, reason)
        return EquityBound(bound[1], float(share))
    found = _RANKED.fullmatch(text)
    below, name, better, worse = found.groups() if found else (None, text, None, None)
    kind = Holding.WEAK_PAIR if better and name.lower() == "pair" else kind_named(name)
    if kind is None or (below and (better or worse)):
        with unreadable_as(_not_understood(text, hyphenated(name))):
            return read_range(text, game)
    if not (below or better or worse):
        return kind
    if not takes_plus(kind):
        template = N_("{text:quoted} has no clear order. Name it alone, or rank by another hand, as in second-pair+.")
        raise Refusal(Code.UNREADABLE, Message(template, text=text))
    return AtLeast(kind) if better else Below(kind, bool(worse))


def _not_understood(text: str, name: str) -> Message:
    # Hands are most of what gets here, and they have no need of the search.
    if len(name) > len("AsKh") and (near := get_close_matches(name[:40], NAMES, 1, 0.75)):
        return Message("{text:quoted} is not a holding. Do you mean {near}?", text=text, near=near[0])
    template = N_("{text:quoted} is not a holding or a hand. Type one like top-pair+, flush-draw, JTs or equity>40.")
    return Message(template, text=text)
