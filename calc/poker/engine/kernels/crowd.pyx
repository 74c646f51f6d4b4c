"""Dealing to ranges in turn, each from the combos still left, with the weight that makes up for the bias of that."""

cimport cython
from libc.stdint cimport uint64_t

import numpy as np

from calc.poker.engine.kernels.chance cimport random_share, stream_for
from calc.poker.engine.kernels.holdings cimport cards_of, pile_of


@cython.final
cdef class Crowd:
    def __init__(self, piles, leanings):
        """Each combo is drawn in proportion to its leaning, which may be any positive number."""
        cdef const double[::1] leaning
        cdef int turn, place
        self.arrays, self.count = piles, len(piles)
        for turn in range(self.count):
            self.piles[turn], leaning = pile_of(piles[turn]), leanings[turn]
            for place in range(leaning.shape[0]):
                self.leanings[turn][place] = leaning[place]

    def trial_weights(self, uint64_t seed, int count):
        """The weights of so many deals. Their mean estimates the total weight of all possible deals."""
        weights = np.empty(count)
        cdef double[::1] out = weights
        cdef Stream stream = stream_for(seed, 0)
        cdef Holding hands[MOST_PLAYERS]
        cdef int index
        with nogil:
            for index in range(count):
                out[index] = self.deal(hands, &stream)
        return weights

    cdef double deal(self, Holding* hands, Stream* stream) noexcept nogil:
        """Give the deal's true weight over its chance of being drawn; 0 if someone had nothing left."""
        cdef double running[COMBOS]
        cdef double total, weight = 1
        cdef Holding used = 0
        cdef const Pile* pile
        cdef int turn, place
        for turn in range(self.count):
            pile, total = &self.piles[turn], 0
            for place in range(pile.size):
                total += self.leanings[turn][place] * (not pile.holdings[place] & used)
                running[place] = total
            if total == 0:
                return 0
            place = first_above(running, pile.size, total * random_share(stream))
            hands[turn] = pile.holdings[place]
            used |= cards_of(hands[turn])
            weight *= total / self.leanings[turn][place] * pile.weights[place]
        return weight


cdef inline int first_above(const double* rising, int size, double mark) noexcept nogil:
    cdef int first = 0, half
    while size > 1:
        half = size // 2
        first += half * (rising[first + half - 1] <= mark)
        size -= half
    return first
