"""The poker hands of five cards, each with the count that a textbook gives."""

from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from calc.cards.card import ACE, DECK, RANKS, SUITS, Cards
from calc.cards.hand_type import HandType
from calc.cards.notation import FAVOURABLE, Product, sum_of
from calc.message import N_, Message

HAND = 5
_TYPES = list(HandType)
_BY_EQUAL_PAIRS = {1: HandType.PAIR, 2: HandType.TWO_PAIR, 3: HandType.TRIPS, 4: HandType.FULL_HOUSE, 6: HandType.QUADS}
_WHEEL = np.array([[0], [1], [2], [3], [ACE]])
_SUIT, _RUN, _FIVE_RANKS = (4, 1), (10, 1), (13, 5)

_TEXTBOOK: dict[HandType, tuple[str, list[Product], list[Product]]] = {
    HandType.HIGH_CARD: (
        N_("Choose five ranks and a suit for each. Take away flushes and straights, and add back those that are both."),
        [(_FIVE_RANKS, *[_SUIT] * 5), (_RUN, _SUIT)],
        [(_FIVE_RANKS, _SUIT), (_RUN, *[_SUIT] * 5)],
    ),
    HandType.PAIR: (
        N_("Choose the pair’s rank and its two suits, then three other ranks and a suit for each."),
        [((13, 1), (4, 2), (12, 3), *[_SUIT] * 3)],
        [],
    ),
    HandType.TWO_PAIR: (
        N_("Choose two ranks and two suits for each, then one of the 44 cards of other ranks."),
        [((13, 2), (4, 2), (4, 2), (44, 1))],
        [],
    ),
    HandType.TRIPS: (
        N_("Choose a rank and three of its suits, then two other ranks and a suit for each."),
        [((13, 1), (4, 3), (12, 2), _SUIT, _SUIT)],
        [],
    ),
    HandType.STRAIGHT: (
        N_("Choose one of the ten runs of ranks and a suit for each card. Take away the straight flushes."),
        [(_RUN, *[_SUIT] * 5)],
        [(_RUN, _SUIT)],
    ),
    HandType.FLUSH: (
        N_("Choose a suit and five of its cards. Take away the straight flushes."),
        [(_SUIT, _FIVE_RANKS)],
        [(_SUIT, _RUN)],
    ),
    HandType.FULL_HOUSE: (
        N_("Choose a rank and three of its suits, then another rank and two of its suits."),
        [((13, 1), (4, 3), (12, 1), (4, 2))],
        [],
    ),
    HandType.QUADS: (N_("Choose the rank of the four, then one of the other 48 cards."), [((13, 1), (48, 1))], []),
    HandType.STRAIGHT_FLUSH: (
        N_("Choose one of the ten runs of ranks, and a suit. The four royal flushes are among them."),
        [(_RUN, _SUIT)],
        [],
    ),
}
EXACT_TYPE = Message("A hand counts only as the best type that it makes. An ace is high or low in a straight.")


def makes(kind: HandType, hands: NDArray[np.int16]) -> NDArray[np.bool_]:
    """Which hands, a column of cards each, are of this type."""
    types = _types(np.sort(hands >> 2, axis=0), (hands & 3 == hands[0] & 3).all(axis=0))
    return np.asarray(types == _TYPES.index(kind))


def count_hands(cards: Cards) -> dict[HandType, int]:
    """The hands of each type that these cards hold.

    >>> count_hands(DECK)[HandType.FULL_HOUSE]
    3744
    """
    ranks = np.array(list(combinations_with_replacement(range(len(RANKS)), HAND))).T
    present = np.isin(DECK, cards).reshape(len(RANKS), len(SUITS))
    repeats = np.array([(ranks[:place] == ranks[place]).sum(axis=0) for place in range(HAND)])
    hands = np.maximum(present.sum(axis=1)[ranks] - repeats, 0).prod(axis=0) // (repeats + 1).prod(axis=0)
    suited = present[ranks].all(axis=0).sum(axis=1) * ~repeats.any(axis=0)
    if_suited, if_not = _types(ranks, True), _types(ranks, False)
    return {
        kind: int(suited[if_suited == number].sum() + (hands - suited)[if_not == number].sum())
        for number, kind in enumerate(_TYPES)
    }


def _types(ranks: NDArray[np.int16], suited: NDArray[np.bool_] | bool) -> NDArray[np.int64]:
    """Each column of `ranks` is sorted. A type goes by its place among the types."""
    equal_pairs = np.sum([(ranks[:place] == ranks[place]).sum(axis=0) for place in range(HAND)], axis=0)
    run = (ranks[-1] - ranks[0] == HAND - 1) | (ranks == _WHEEL).all(axis=0)
    tests = {each: equal_pairs == pairs for pairs, each in _BY_EQUAL_PAIRS.items()}
    tests |= {HandType.STRAIGHT_FLUSH: run & suited, HandType.STRAIGHT: run, HandType.FLUSH: ~run & suited}
    return np.select(list(tests.values()), list(map(_TYPES.index, tests)), _TYPES.index(HandType.HIGH_CARD))


def textbook_count(kind: HandType, deck: int, ways: int) -> tuple[Message, Message]:
    """How the hands are counted: in words, and for the whole deck as a formula."""
    if deck < len(DECK):
        return Message("With cards removed, the hands are counted rank by rank."), Message(FAVOURABLE, formula=ways)
    words, products, less = _TEXTBOOK[kind]
    return Message(words), Message(FAVOURABLE, formula=sum_of(products, less))
