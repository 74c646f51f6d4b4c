"""The combos that one entry of a range names, such as `AKs`, `77+`, `A5s-A2s` or `10%`."""

import math
import re
from fractions import Fraction
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from calc.cards.card import ACE, RANKS, SUITS, card_of, read_cards, with_suit_letters
from calc.message import N_, Message
from calc.numbers import read_percent
from calc.poker.game import HOLDEM, Game
from calc.poker.ranges.ordering import combos_ahead
from calc.poker.ranges.range import COMBO_CARDS, COMBO_RANKS, COMBO_SUITS, COMBOS, combo_index
from calc.refusal import Code, Refusal

Indices = NDArray[np.intp]
SuitPairs = tuple[tuple[int, int], ...]

NUMBER = r"(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)"

_RANK = r"(10|[2-9tjqka])"
_CLASS = re.compile(rf"{_RANK}{_RANK}([so]?)")
_COMBO = re.compile(rf"{_RANK}([shdc]){_RANK}([shdc])")
_SUIT_VARIABLES = re.compile(rf"{_RANK}([wxyz]){_RANK}([wxyz])")
_ANY_KICKER = re.compile(rf"{_RANK}(?:x|\*(?=o))([so]?)(\+?)")
_WILD = re.compile(r"(10|[2-9tjqka*])([shdc]?)\*([shdc]?)")
_SUIT_AND_ANY = re.compile(r"(10|[2-9tjqkax])([shdc])x([shdcx]?)")
SHARES = re.compile(rf"(?:({NUMBER})%?-)?({NUMBER})%")

_ANY_SUITS = tuple((one, other) for one in range(4) for other in range(4))
_SUITS_OF = {
    "": _ANY_SUITS,
    "s": tuple(pair for pair in _ANY_SUITS if pair[0] == pair[1]),
    "o": tuple(pair for pair in _ANY_SUITS if pair[0] != pair[1]),
}


class _Shape(NamedTuple):
    """Two ranks, and the suits that they may have."""

    high: int
    low: int
    suits: SuitPairs

    @property
    def gap(self) -> int:
        return self.high - self.low


def entry_combos(text: str, game: Game) -> Indices:
    """The places in `COMBOS` of an entry's combos, as far as the game's deck has them.

    >>> [len(entry_combos(text, HOLDEM)) for text in ("AK", "T9s+", "A5s-A2s", "AxKx", "Ah*")]
    [16, 20, 16, 4, 51]
    """
    spelt = with_suit_letters(text).lower()
    if shares := SHARES.fullmatch(spelt):
        return _best(text, shares, game)
    wild = _WILD.fullmatch("**" if spelt in ("random", "*") else spelt) or _SUIT_AND_ANY.fullmatch(spelt)
    named = _wild_combos(*wild.groups()) if wild else np.concatenate(list(map(_shape_combos, _shapes(spelt, text))))
    dealt: Indices = named[COMBO_CARDS[named, 1] >= game.deck[0]]
    if not len(dealt):
        if _COMBO.fullmatch(spelt):
            game.check(read_cards(spelt))
        template = N_(
            "{text:quoted} is not in the short deck, which runs from {lowest} to A. Remove it, or change game."
        )
        raise Refusal(Code.IMPOSSIBLE, Message(template, text=text, lowest=RANKS[game.lowest_rank]))
    return dealt


def is_read_differently(text: str) -> bool:
    """Whether programs, or players, differ on the hands that an entry names.

    >>> [is_read_differently(text) for text in ("T9s+", "AxKx", "Kx+", "15%", "A9s+", "77+", "AK+")]
    [True, True, True, True, False, False, False]
    """
    spelt = with_suit_letters(text).lower()
    if any(form.fullmatch(spelt) for form in (SHARES, _ANY_KICKER, _SUIT_VARIABLES)):
        return True
    if not spelt.endswith("+"):
        return False
    first = _shape(spelt.removesuffix("+"), text)
    return first.gap == 1 and first.high < ACE


def not_understood(text: str) -> Refusal:
    template = N_("{text:quoted} is not a hand or a range. Type one like AsKh, AKs, 77+, A5s-A2s, 10% or random.")
    return Refusal(Code.UNREADABLE, Message(template, text=text))


def read_shares(shares: re.Match[str], text: str) -> tuple[Fraction, Fraction]:
    """Where the best hands of `10%` or `5%-10%` start and end."""
    start, end = sorted(read_percent(share) for share in (shares[1] or "0", shares[2]))
    if end > 1:
        reason = Message("{text:quoted} is more than all hands. Type a share up to 100%.", text=text)
        raise Refusal(Code.OUT_OF_RANGE, reason)
    return start, end


def _best(text: str, shares: re.Match[str], game: Game) -> Indices:
    if game != HOLDEM:
        template = N_("{text:quoted} works in Hold’em only. In this game, name the hands, as in TT+,AQs+.")
        raise Refusal(Code.IMPOSSIBLE, Message(template, text=text))
    start, end = (math.ceil(share * len(COMBOS)) for share in read_shares(shares, text))
    return np.flatnonzero((start <= combos_ahead()) & (combos_ahead() < end))


def _shapes(spelt: str, text: str) -> list[_Shape]:
    if any_kicker := _ANY_KICKER.fullmatch(spelt):
        return _with_any_kicker(*any_kicker.groups())
    one_end, dash, other_end = spelt.partition("-")
    if dash:
        return _run(_shape(one_end, text), _shape(other_end, text), text)
    first = _shape(spelt.removesuffix("+"), text)
    if not spelt.endswith("+"):
        return [first]
    top = ACE if first.gap <= 1 else first.high
    return _run(first, _Shape(top, top - min(first.gap, 1), first.suits), text)


def _with_any_kicker(letter: str, kind: str, plus: str) -> list[_Shape]:
    """`Kx` is every hand with a king, and `Kx+` every hand with a king or an ace. `Kxs` and `Kxo` hold no pair."""
    ranks = range(rank_of(letter), (ACE if plus else rank_of(letter)) + 1)
    hands = product(ranks, range(len(RANKS)))
    return [_Shape(rank, kicker, _SUITS_OF[kind]) for rank, kicker in hands if kicker != rank or not kind]


def _run(one: _Shape, other: _Shape, text: str) -> list[_Shape]:
    lows = range(min(one.low, other.low), max(one.low, other.low) + 1)
    if one.suits == other.suits and one.gap == other.gap:
        return [_Shape(low + one.gap, low, one.suits) for low in lows]
    if one.suits == other.suits and one.high == other.high and one.gap and other.gap:
        return [_Shape(one.high, low, one.suits) for low in lows]
    template = N_(
        "{text:quoted} is not a run. Its ends must be of one kind and share their top card or their gap, "
        "as in 99-22, A5s-A2s or J9s-75s.",
    )
    raise Refusal(Code.UNREADABLE, Message(template, text=text))


def _shape(spelt: str, text: str) -> _Shape:
    if found := _CLASS.fullmatch(spelt):
        first, second, suits = rank_of(found[1]), rank_of(found[2]), _SUITS_OF[found[3]]
    elif found := _SUIT_VARIABLES.fullmatch(spelt):
        first, second, suits = rank_of(found[1]), rank_of(found[3]), _SUITS_OF["s" if found[2] == found[4] else "o"]
    elif _COMBO.fullmatch(spelt):
        high, low = sorted(read_cards(spelt), reverse=True)
        return _Shape(high.rank, low.rank, ((high.suit, low.suit),))
    else:
        raise not_understood(text)
    if first == second and suits == _SUITS_OF["s"]:
        reason = Message("{text:quoted} is a pair, which cannot be suited. Type it like 99.", text=text)
        raise Refusal(Code.IMPOSSIBLE, reason)
    return _Shape(max(first, second), min(first, second), _ANY_SUITS if first == second else suits)


@cache
def _shape_combos(shape: _Shape) -> Indices:
    hands = ((card_of(shape.high, one), card_of(shape.low, other)) for one, other in shape.suits)
    return np.fromiter({combo_index(*hand) for hand in hands if hand[0] != hand[1]}, np.intp)


def _wild_combos(rank: str, suit: str, other_suit: str) -> Indices:
    """A star or an x is any rank, as in `A*`, `Ah*`, `*h*h` and `AhXh`."""
    first, second = np.ones((2, *COMBO_CARDS.shape), dtype=bool)
    if rank not in "*x":
        first &= rank_of(rank) == COMBO_RANKS
    for fits, letter in ((first, suit), (second, other_suit)):
        if letter not in ("", "x"):
            fits &= SUITS.index(letter) == COMBO_SUITS
    return np.flatnonzero((first & second[:, ::-1]).any(axis=1))


def rank_of(letter: str) -> int:
    return RANKS.index("T" if letter == "10" else letter.upper())
