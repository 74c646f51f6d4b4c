cimport cython

from calc.poker.engine.kernels.chance cimport Stream
from calc.poker.engine.kernels.holdings cimport COMBOS, MOST_PLAYERS, Holding, Pile


@cython.final
cdef class Crowd:
    cdef object arrays
    cdef Pile piles[MOST_PLAYERS]
    cdef double leanings[MOST_PLAYERS][COMBOS]
    cdef int count
    cdef public double ceiling

    cdef double deal(self, Holding* hands, Stream* stream) noexcept nogil
