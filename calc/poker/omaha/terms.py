"""Reading one term of a range, such as `AAxx`, `JT98ds`, `AKQJ-T987`, `[A-T]s` or `10%`."""

import math
import re
from dataclasses import dataclass
from fractions import Fraction
from itertools import product

from calc.cards.card import ACE, SUITS
from calc.message import N_, Message
from calc.poker.omaha.pattern import ANY_RANK, ANY_SUIT, Pattern, Slot, Wanted
from calc.poker.ranges.entries import SHARES, rank_of, read_shares
from calc.refusal import Code, Refusal

MOST_PATTERNS = 500

DOUBLE_SUITED, SINGLE_SUITED, RAINBOW = (tuple(Slot(suit=suit) for suit in suits) for suits in ("xxyy", "xxyz", "wxyz"))
PAIRED = (Slot("R"), Slot("R"))

_SUITING = {"ds": DOUBLE_SUITED, "ss": SINGLE_SUITED, "r": RAINBOW}
_TOP = re.compile("^topp?", re.IGNORECASE)
_RANK = "[2-9TJQKAtjqka]"
_SPOKEN = re.compile(rf"({_RANK}+)([xX]*)((?i:ds|ss)|r|)")
_ENDS = re.compile(r"((?:[^-+\[]|\[[^\[\]]*\])+)(?:-((?:[^-+\[]|\[[^\[\]]*\])+)|([-+])((?i:ds|ss)|r|))?")
_SLOT = re.compile(rf"({_RANK}|[RON*]|\[[^\[\]]*\]|)((?i:[shdcwxyz])?)")
_LISTED = re.compile(rf"(?:({_RANK})([shdc]?)(?:-({_RANK})\2|([-+]))?|\*?([shdc]))")


@dataclass(frozen=True)
class Patterns:
    """The hands that fit any of the `options`, and the `suiting` too."""

    options: tuple[Pattern, ...]
    suiting: Pattern = ()


@dataclass(frozen=True)
class Best:
    """The hands between two shares of the game's order."""

    start: Fraction
    end: Fraction


def read_term(text: str, size: int) -> Patterns | Best:
    """
    >>> len(read_term("AKQJ-T987ds", 4).options), read_term("5%-10%", 4)
    (5, Best(start=Fraction(1, 20), end=Fraction(1, 10)))
    """
    spelt = text.replace(" ", "")
    if shares := SHARES.fullmatch(_TOP.sub("", spelt)):
        return Best(*read_shares(shares, text))
    ends = _ENDS.fullmatch("*" if spelt.lower() == "random" else spelt.replace("10", "T"))
    if not ends:
        raise not_understood(text)
    first = _read_end(ends[1], text, size)
    if not ends[2] and not ends[3]:
        return first
    last = _read_end(ends[2], text, size) if ends[2] else Patterns(first.options, _SUITING.get(ends[4].lower(), ()))
    if len(first.options) > 1 or len(last.options) > 1 or len({first.suiting, last.suiting} - {()}) > 1:
        raise _not_a_span(text)
    one, other = first.options[0], last.options[0]
    span = _span(one, other, text) if ends[2] else _open_span(one, 1 if ends[3] == "+" else -1, text)
    return Patterns(span, first.suiting or last.suiting)


def not_understood(text: str) -> Refusal:
    template = N_("{text:quoted} is not an Omaha hand or range. Type one like AsAhKsKh, AAxx, JT98ds, TT+ or 10%.")
    return Refusal(Code.UNREADABLE, Message(template, text=text))


def too_many_cards(text: str, count: int, size: int) -> Refusal:
    template = N_("{text:quoted} is {count} cards, but a hand has {size} in this game. Remove some, or change game.")
    return Refusal(Code.OUT_OF_RANGE, Message(template, text=text, count=count, size=size))


def too_many_patterns() -> Refusal:
    template = N_("This range comes to more than {most} patterns, with its spans and lists written out. Shorten it.")
    return Refusal(Code.LIMIT, Message(template, most=MOST_PATTERNS))


def _read_end(spelt: str, text: str, size: int) -> Patterns:
    """As players say it, an x is any card. But `Axx` is too short to be a whole hand, and is a suited ace."""
    spoken, suiting = _SPOKEN.fullmatch(spelt), ""
    if spoken and (spoken[3] or len(spelt) >= len(RAINBOW)):
        spelt, suiting = spoken[1] + "*" * len(spoken[2]), spoken[3].lower()
    cards = [found for found in _SLOT.finditer(spelt) if found[0]]
    if "".join(found[0] for found in cards) != spelt:
        raise not_understood(text)
    if len(cards) > size:
        raise too_many_cards(text, len(cards), size)
    choices = [_slots(found[1], found[2].lower(), text) for found in cards]
    if math.prod(map(len, choices)) > MOST_PATTERNS:
        raise too_many_patterns()
    options = tuple(tuple(slot for slot in slots if slot != Slot()) for slots in product(*choices))
    return Patterns(options, _SUITING.get(suiting, ()))


def _slots(rank: str, suit: str, text: str) -> list[Slot]:
    """One slot, or several to choose from where a list names different ranks in different suits."""
    if not rank.startswith("["):
        ranks = ANY_RANK if rank in ("", "*") else rank if rank in "RON" else frozenset([rank_of(rank)])
        return [Slot(ranks, _suit(suit))]
    by_suit: dict[str, frozenset[int]] = {}
    for item in rank[1:-1].lower().split(","):
        found = _LISTED.fullmatch(item)
        if not found or (suit and (found[2] or found[5])):
            raise not_understood(text)
        letter = found[2] or found[5] or suit
        by_suit[letter] = by_suit.get(letter, frozenset()) | _listed_ranks(found[1], found[3], found[4])
    return [Slot(ranks, _suit(letter)) for letter, ranks in by_suit.items()]


def _listed_ranks(first: str | None, last: str | None, sign: str | None) -> frozenset[int]:
    if first is None:
        return ANY_RANK
    low, high = sorted(map(rank_of, (first, {"+": "A", "-": "2"}[sign] if sign else last or first)))
    return frozenset(range(low, high + 1))


def _suit(letter: str) -> Wanted:
    return ANY_SUIT if not letter else frozenset([SUITS.index(letter)]) if letter in SUITS else letter


def _named_ranks(pattern: Pattern) -> dict[int, int]:
    """By place, the ranks that a span can move."""
    ranks = enumerate(slot.rank for slot in pattern)
    return {place: min(rank) for place, rank in ranks if not isinstance(rank, str) and len(rank) == 1}


def _moved(pattern: Pattern, moving: dict[int, int], step: int) -> Pattern:
    return tuple(
        Slot(frozenset([moving[place] + step]), slot.suit) if place in moving else slot
        for place, slot in enumerate(pattern)
    )


def _span(one: Pattern, other: Pattern, text: str) -> tuple[Pattern, ...]:
    """The ranks in which the ends differ move together."""
    starts, ends = _named_ranks(one), _named_ranks(other)
    moving = {place: rank for place, rank in starts.items() if ends.get(place, rank) != rank}
    distance = next((ends[place] - rank for place, rank in moving.items()), 0)
    if _moved(one, moving, distance) != other:
        raise _not_a_span(text)
    return tuple(_moved(one, moving, step) for step in range(max(distance, 0), min(distance, 0) - 1, -1))


def _open_span(pattern: Pattern, direction: int, text: str) -> tuple[Pattern, ...]:
    """All ranks move, as far as they can. Of two with a gap between them only the lower does, as in Hold'em."""
    moving = _named_ranks(pattern)
    ranks = sorted(set(moving.values()))
    if not ranks or (len(ranks) > 2 and ranks[-1] == ACE and direction > 0):
        raise _not_a_span(text)
    room = ACE - ranks[-1]
    if len(ranks) == 2 and ranks[1] - ranks[0] > 1:
        moving, room = {place: rank for place, rank in moving.items() if rank == ranks[0]}, ranks[1] - ranks[0] - 1
    return _span(pattern, _moved(pattern, moving, room if direction > 0 else -ranks[0]), text)


def _not_a_span(text: str) -> Refusal:
    template = N_(
        "{text:quoted} is not a span. Give two ends whose ranks move together, as in KK-TT, AKQJ-T987 or AA9-AA5.",
    )
    return Refusal(Code.UNREADABLE, Message(template, text=text))
