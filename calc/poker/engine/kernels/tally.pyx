"""What every kernel shares: the tally that it adds its showdowns to, and a way to be stopped."""

cimport cython

import numpy as np

WHOLE_POT = POT


cdef class Kernel:
    def halt(self):
        """Make the runs in other threads return at once, with tallies that are of no use."""
        self.halted = True


@cython.final
cdef class Tally:
    """The weight of each way that a showdown can end. Counts stay exact, being whole numbers under 2^53."""

    def __init__(self, int players, focus=None):
        self.players = players
        self.focus = -1 if focus is None else focus

    cdef void add_halves(self, uint32_t high_winners, uint32_t low_winners, double weight) noexcept nogil:
        cdef int seat, low_ways
        for seat in range(self.players):
            low_ways = ways_for(seat, low_winners) if low_winners else NO_LOW
            self.by_halves[seat][ways_for(seat, high_winners)][low_ways] += weight

    def add(self, int winners, double weight):
        self.by_winners[winners] += weight

    def merge(self, Tally other):
        self.deals += other.deals
        add_cells(self.by_winners, other.by_winners, sizeof(self.by_winners))
        add_cells(&self.by_halves[0][0][0], &other.by_halves[0][0][0], sizeof(self.by_halves))
        add_cells(self.by_type, other.by_type, sizeof(self.by_type))
        add_cells(&self.by_combo[0][0], &other.by_combo[0][0], sizeof(self.by_combo))

    def outcomes(self, int seat):
        """Each (weight, part of the pot, of the high half, of the low half) that the seat met, out of `WHOLE_POT`."""
        cdef int winners, high_ways, low_ways, high, low
        cdef double weight
        undivided = [0.0] * (self.players + 1)
        for winners in range(1, 1 << self.players):
            if self.by_winners[winners]:
                undivided[ways_for(seat, winners)] += self.by_winners[winners]
        outcomes = []
        for high_ways in range(self.players + 1):
            high = POT // high_ways if high_ways else 0
            weight = undivided[high_ways] + self.by_halves[seat][high_ways][NO_LOW]
            if weight:
                outcomes.append((weight, high, high, 0))
            for low_ways in range(self.players + 1):
                low = POT // low_ways if low_ways else 0
                weight = self.by_halves[seat][high_ways][low_ways]
                if weight:
                    outcomes.append((weight, (high + low) // 2, high, low))
        return outcomes

    @property
    def types(self):
        """The weight of each hand type by its place in the ranking.

        It is kept for a lone player, and in a sweep or a simulation for the seat in focus.
        """
        return list(self.by_type)

    @property
    def combos(self):
        """For each combo of the seat in focus, the weighted sums of 1, of its part of the pot, and of that squared."""
        return np.array(<double[:COMBOS, :3]>&self.by_combo[0][0])

    @combos.setter
    def combos(self, const double[:, :] sums):
        cdef double[:, :] cells = <double[:COMBOS, :3]>&self.by_combo[0][0]
        cells[...] = sums


cdef void add_cells(double* sums, const double* terms, size_t size) noexcept:
    cdef size_t index
    for index in range(size // sizeof(double)):
        sums[index] += terms[index]
