from libc.stdint cimport uint32_t, uint64_t

from calc.poker.engine.kernels.block cimport Block
from calc.poker.engine.kernels.chance cimport Stream
from calc.poker.engine.kernels.holdings cimport COMBOS, Holding, Pile

cdef struct Urn:  # A range by Walker's aliases: equally likely places, each shared by two holdings.
    uint64_t size
    int seat
    bint even  # No place is shared.
    uint32_t first_share[COMBOS]  # Out of 2^32.
    Holding holdings[2][COMBOS]

cdef void fill_urn(Urn* urn, Pile pile) except *
cdef int deal_urns(const Urn* urns, int count, int attempts, Block* block, int filled, Stream* stream) noexcept nogil
