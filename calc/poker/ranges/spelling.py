"""Writing a range in a compact form that other programs read too."""

from collections.abc import Iterator
from itertools import groupby
from typing import SupportsIndex

import numpy as np
from numpy.typing import NDArray

from calc.cards.card import RANKS, Cards, write_cards
from calc.poker.game import Game
from calc.poker.ranges.cells import CELL_SIZES
from calc.poker.ranges.range import CLASS_OF, CLASSES, COMBOS, Range, class_index

NOTHING = "AA:0"

_DOWNWARDS = range(len(RANKS) - 1, -1, -1)
# The lines that a run may follow, each from its best hand down: the pairs, then each top card with its kickers.
_LINES = [[class_index(rank, rank, suited=False) for rank in _DOWNWARDS]] + [
    [class_index(high, low, suited) for low in _DOWNWARDS if low < high]
    for suited in (True, False)
    for high in _DOWNWARDS
]


def write_range(hands: Range, game: Game) -> str:
    """The heaviest hands first. It reads back to the very same weights.

    >>> from calc.poker.game import HOLDEM
    >>> from calc.poker.ranges.notation import read_range
    >>> write_range(read_range("AA KK QQ [50]A2s,A3s,A4s[/50] 9h8h", HOLDEM), HOLDEM)
    'QQ+,9h8h,A4s-A2s:0.5'
    """
    in_deck = Range.full(game).weights > 0
    entries = []
    for weight in sorted(set(hands.weights[hands.indices].tolist()), reverse=True):
        chosen = hands.weights == weight
        suffix = "" if weight == 1 else ":" + np.format_float_positional(weight)
        names = ["random"] if np.array_equal(chosen, in_deck) else _names(chosen)
        entries += [name + suffix for name in names]
    return ",".join(entries) or NOTHING


def combo_cards(index: SupportsIndex) -> Cards:
    """A combo's cards as they are read out: the higher rank first, and in a pair spades first."""
    return tuple(sorted(COMBOS[index], key=lambda card: (-card.rank, card.suit)))


def write_combo(index: SupportsIndex) -> str:
    return write_cards(combo_cards(index))


def _names(chosen: NDArray[np.bool_]) -> Iterator[str]:
    whole = np.bincount(CLASS_OF[chosen], minlength=len(CLASSES)) == CELL_SIZES
    for line in _LINES if whole.any() else ():
        for included, cells in groupby(line, whole.tolist().__getitem__):
            if included:
                yield _run_name(list(cells), line[0])
    yield from map(write_combo, sorted(np.flatnonzero(chosen & ~whole[CLASS_OF]), key=CLASS_OF.__getitem__))


def _run_name(cells: list[int], top: int) -> str:
    first, last = CLASSES[cells[0]], CLASSES[cells[-1]]
    if first == last:
        return first
    return last + "+" if cells[0] == top else f"{first}-{last}"
