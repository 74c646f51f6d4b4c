"""Sets of cards as machine words, and the small tables that every kernel reads them by."""

from math import comb

import numpy as np

from calc.poker.engine import rank_classes

cdef enum:
    MOST_CLASSED = 3


def holding_of(cards):
    cdef Holding holding = 0
    for card in cards:
        holding |= card_bit(card)
    return holding


def holdings_with(known, unseen, int count):
    """Every holding of the known cards and `count` of the unseen ones."""
    cdef const uint8_t[::1] cards = bytes(unseen)
    cdef Holding start = holding_of(known)
    cdef int size = len(known)
    holdings = np.empty(comb(len(unseen), count), dtype=np.uint64)
    cdef Holding[::1] out = holdings
    with nogil:
        extend(&out[0], start, size, size + count, &cards[0], cards.shape[0])
    return holdings


cdef Holding* extend(
    Holding* out, Holding holding, int size, int full_size, const uint8_t* cards, int card_count
) noexcept nogil:
    cdef int index
    if size == full_size:
        out[0] = holding | <Holding>class_of(holding, size) << CARDS if size <= MOST_CLASSED else holding
        return out + 1
    for index in range(card_count):
        out = extend(out, holding | card_bit(cards[index]), size + 1, full_size, cards, index)
    return out


cdef Pile pile_of(pile) except *:
    """A view of the pile's arrays, which the caller keeps alive."""
    cdef const Holding[::1] holdings = pile.holdings
    cdef const double[::1] weights = pile.weights
    return Pile(&holdings[0], &weights[0], holdings.shape[0], pile.seat)


cdef Symmetries symmetries_of(renamings) except *:
    cdef Symmetries symmetries
    symmetries.count = len(renamings)
    for index, suits in enumerate(renamings):
        symmetries.shifts[index] = [RANKS * suit for suit in suits]
    return symmetries


cdef const uint16_t* first_cell(const uint16_t[:, ::1] table):
    return &table[0, 0]


cdef void fill_tables():
    cdef int ranks, card, size
    for ranks in range(1, 1 << RANKS):
        CARDS_IN[ranks] = CARDS_IN[ranks >> 1] + (ranks & 1)
    for card in range(CARDS):
        CARD_AT[bit_hash(card_bit(card))] = card
    for size in range(FULL_BOARD + 1):
        CLASSES[size] = len(rank_classes.MEMBERS[size])
        JOINED[size] = first_cell(rank_classes.JOINED[size])
    for size in range(FULL_BOARD):
        GROWN[size] = first_cell(rank_classes.GROWN[size])


fill_tables()
