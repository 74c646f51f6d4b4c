"""A range gives each of the 1,326 two-card combos a weight from 0 to 1."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from calc.cards.card import DECK, RANKS, Card, Cards, mask_of
from calc.poker.game import Game

Weights = NDArray[np.float64]

COMBOS: tuple[tuple[Card, Card], ...] = tuple((high, low) for high in DECK for low in DECK[:high])
"""Every two cards, the higher first, in the order of `combo_index`."""

COMBO_CARDS: NDArray[np.uint8] = np.array(COMBOS, dtype=np.uint8)
COMBO_RANKS, COMBO_SUITS = np.divmod(COMBO_CARDS.astype(np.intp), 4)
POCKET: NDArray[np.bool_] = COMBO_RANKS[:, 0] == COMBO_RANKS[:, 1]
COMBO_MASKS: NDArray[np.uint64] = (np.uint64(1) << COMBO_CARDS.astype(np.uint64)).sum(axis=1, dtype=np.uint64)


def combo_index(one: int, other: int) -> int:
    """
    >>> COMBOS[combo_index(45, 48)]
    (As, Kh)
    """
    high, low = max(one, other), min(one, other)
    return high * (high - 1) // 2 + low


def class_index(high: int, low: int, suited: bool) -> int:
    """The cell, 13 × row + column, of two ranks in the grid: aces first, suited hands above the pairs' diagonal.

    >>> CLASSES[:2], CLASSES[class_index(12, 11, suited=False)]
    (('AA', 'AKs'), 'AKo')
    """
    near, far = 12 - max(high, low), 12 - min(high, low)
    return 13 * near + far if suited else 13 * far + near


def _class_name(row: int, column: int) -> str:
    ranks = RANKS[12 - min(row, column)] + RANKS[12 - max(row, column)]
    return ranks if row == column else ranks + ("s" if row < column else "o")


CLASSES: tuple[str, ...] = tuple(_class_name(row, column) for row in range(13) for column in range(13))
CLASS_OF: NDArray[np.intp] = np.array([class_index(high.rank, low.rank, high.suit == low.suit) for high, low in COMBOS])
"""Each combo's place in `CLASSES`."""


def unblocked(cards: Iterable[int]) -> NDArray[np.bool_]:
    """For each combo, whether it holds none of these cards."""
    free: NDArray[np.bool_] = (COMBO_MASKS & np.uint64(mask_of(map(int, cards)))) == 0
    return free


@dataclass(frozen=True, eq=False)
class Range:
    """
    >>> aces = Range.of_classes(["AA"])
    >>> aces.combos, aces.without(DECK[-1:]).combos
    (6.0, 3.0)
    """

    weights: Weights

    def __post_init__(self) -> None:
        weights = np.array(self.weights, dtype=np.float64).reshape(len(COMBOS))
        weights.flags.writeable = False
        object.__setattr__(self, "weights", weights)

    @classmethod
    def full(cls, game: Game) -> "Range":
        """Any two cards of the game's deck."""
        return cls(np.where(COMBO_CARDS[:, 1] >= game.deck[0], 1.0, 0.0))

    @classmethod
    def of_hand(cls, hand: Cards) -> "Range":
        weights = np.zeros(len(COMBOS))
        weights[combo_index(*hand)] = 1
        return cls(weights)

    @classmethod
    def of_classes(cls, names: Iterable[str]) -> "Range":
        return cls(np.where(np.isin(CLASS_OF, [CLASSES.index(name) for name in names]), 1.0, 0.0))

    @property
    def combos(self) -> float:
        """The sum of the weights."""
        return float(self.weights.sum())

    @property
    def indices(self) -> NDArray[np.intp]:
        """The combos that have any weight."""
        return np.flatnonzero(self.weights)

    @property
    def hand(self) -> Cards | None:
        """The one combo, if there is just one."""
        indices = self.indices
        return COMBOS[indices[0]] if len(indices) == 1 else None

    def without(self, cards: Iterable[int]) -> "Range":
        """What is left when these cards are seen elsewhere."""
        return Range(self.weights * unblocked(cards))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Range) and np.array_equal(self.weights, other.weights)

    def __hash__(self) -> int:
        return hash(self.weights.tobytes())

    def __repr__(self) -> str:
        return f"<Range of {self.combos:g} combos>"
