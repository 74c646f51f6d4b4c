"""Every matchup of the players' hands that differs up to suits, each on every board."""

cimport cython
from libc.stdint cimport int64_t, uint32_t

from calc.poker.engine.kernels.boards cimport Boards
from calc.poker.engine.kernels.holdings cimport (
    MOST_PLAYERS, Holding, Pile, Symmetries, cards_of, every_symmetry, lookalikes, pile_of, symmetries_left,
    symmetries_of,
)
from calc.poker.engine.kernels.scoring cimport Scorer, read_hand
from calc.poker.engine.kernels.tally cimport Kernel, Tally

from calc.poker.engine.kernels.holdings import holding_of

cdef enum:
    BRANCHES_A_PART = 64


@cython.final
cdef class Matchups(Kernel):
    cdef Scorer scorer
    cdef object arrays
    cdef Pile piles[MOST_PLAYERS]
    cdef Symmetries symmetries
    cdef Holding board, free
    cdef int players, board_size, parts, split_depth

    def __init__(self, Scorer scorer, piles, board, free, renamings, int parts):
        """The `free` cards are all that are neither on the board nor dead. The work is divided into `parts`."""
        self.scorer, self.arrays, self.players, self.parts = scorer, piles, len(piles), parts
        self.board, self.board_size, self.free = holding_of(board), len(board), holding_of(free)
        self.symmetries = symmetries_of(renamings)
        branches = 1
        for depth, pile in enumerate(piles):
            self.piles[depth] = pile_of(pile)
            if branches < BRANCHES_A_PART * parts:
                self.split_depth = depth
            branches *= self.piles[depth].size

    def run(self, int part, Tally tally):
        cdef Boards boards = Boards(self.scorer, self.board, self.board_size, tally)
        with nogil:
            self.deal(boards, 0, self.free, 1, every_symmetry(&self.symmetries), part)

    cdef void deal(
        self, Boards boards, int depth, Holding live, double weight, uint32_t symmetries, int64_t turn
    ) noexcept nogil:
        """At the split depth the parts take the branches in turn, starting from a place that the path decides."""
        if depth == self.players:
            boards.play(live, weight, lookalikes(&self.symmetries, symmetries))
            return
        cdef const Pile* pile = &self.piles[depth]
        cdef int index = turn % self.parts if depth == self.split_depth else 0
        cdef int step = self.parts if depth == self.split_depth else 1
        cdef Holding cards
        cdef uint32_t left
        while index < pile.size and not self.halted:
            cards = cards_of(pile.holdings[index])
            left = 0 if cards & ~live else symmetries_left(&self.symmetries, symmetries, cards)
            if left:
                read_hand(&boards.hands[pile.seat], cards, boards.rules.hole_cards)
                self.deal(boards, depth + 1, live ^ cards, weight * pile.weights[index], left, turn + cards % 65521)
            index += step
