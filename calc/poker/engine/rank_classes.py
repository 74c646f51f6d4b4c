"""Cards without their suits. A rank class is a multiset of up to five ranks, known by its place in `MEMBERS`.

Classes of high ranks come first, so a short deck uses only the start of each list.
"""

from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from calc.poker.game import FULL_BOARD

Ranks = NDArray[np.int64]
Classes = NDArray[np.uint16]

MEMBERS: tuple[Ranks, ...] = tuple(
    np.array(list(combinations_with_replacement(range(13), size))[::-1], dtype=np.int64)
    for size in range(FULL_BOARD + 1)
)
"""For each size, every class as a row of ranks, lowest first."""

_RANK_KEYS = 6 ** np.arange(12, -1, -1, dtype=np.int64)
_KEYS = [_RANK_KEYS[members].sum(axis=1) for members in MEMBERS]


def _with_keys(size: int, keys: NDArray[np.int64]) -> Classes:
    return np.searchsorted(_KEYS[size], keys).astype(np.uint16)


def class_of(ranks: Ranks) -> Classes:
    """The class of each row of ranks.

    >>> MEMBERS[2][class_of(np.array([[12, 3], [3, 12]]))].tolist()
    [[3, 12], [3, 12]]
    """
    return _with_keys(ranks.shape[1], _RANK_KEYS[ranks].sum(axis=1))


GROWN = tuple(_with_keys(size + 1, _KEYS[size][:, None] + _RANK_KEYS) for size in range(FULL_BOARD))
"""`GROWN[size][a class of that size, a rank]` is the class with that rank added."""

JOINED = tuple(
    _with_keys(FULL_BOARD, _KEYS[size][:, None] + _KEYS[FULL_BOARD - size]) for size in range(FULL_BOARD + 1)
)
"""`JOINED[size][a class of that size, a class of 5 − size]` is the class of all five."""
