"""Dealing to weighted ranges all at once, and throwing the whole deal away if any two collide."""

from libc.stdint cimport uint8_t

from calc.poker.engine.kernels.block cimport BLOCK
from calc.poker.engine.kernels.chance cimport fill_random
from calc.poker.engine.kernels.holdings cimport MOST_PLAYERS, cards_of

cdef struct Attempts:  # Those that have had no collision so far.
    uint8_t numbers[BLOCK]
    Holding used[BLOCK]


cdef void fill_urn(Urn* urn, Pile pile) except *:
    cdef int place, light, heavy
    mean = sum([pile.weights[place] for place in range(pile.size)]) / pile.size
    shares = [pile.weights[place] / mean for place in range(pile.size)]
    lights = [place for place in range(pile.size) if shares[place] < 1]
    heavies = [place for place in range(pile.size) if shares[place] >= 1]
    urn.size, urn.seat, urn.even = pile.size, pile.seat, not lights
    for place in range(pile.size):
        urn.holdings[0][place] = urn.holdings[1][place] = pile.holdings[place]
    while lights and heavies:
        light, heavy = lights.pop(), heavies.pop()
        urn.first_share[light], urn.holdings[1][light] = int(shares[light] * 2**32), pile.holdings[heavy]
        shares[heavy] -= 1 - shares[light]
        (lights if shares[heavy] < 1 else heavies).append(heavy)


cdef int deal_urns(const Urn* urns, int count, int attempts, Block* block, int filled, Stream* stream) noexcept nogil:
    """Make up to a block of attempts, add those without a collision to the block, and say how full it then is."""
    cdef Holding hands[MOST_PLAYERS][BLOCK]
    cdef Attempts going
    cdef Holding* held
    cdef Py_ssize_t urn, index, kept = attempts
    for index in range(attempts):
        going.numbers[index], going.used[index] = index, 0
    for urn in range(count):
        kept = draw(&urns[urn], hands[urn], &going, kept, stream)
    kept = min(kept, BLOCK - filled)
    for index in range(kept):
        block.used[filled + index] = going.used[index]
    for urn in range(count):
        held = &block.held[urns[urn].seat][0][filled]
        for index in range(kept):
            held[index] = hands[urn][going.numbers[index]]
    return filled + kept


cdef inline int draw(const Urn* urn, Holding* hands, Attempts* going, int count, Stream* stream) noexcept nogil:
    """Give each attempt a hand from the urn, drop those in which it collides, and say how many go on."""
    cdef uint32_t randoms[BLOCK]
    cdef uint64_t spot, size = urn.size
    cdef bint even = urn.even
    cdef Py_ssize_t index, number, kept = 0
    cdef Holding hand, used
    fill_random(randoms, count, stream)
    for index in range(count):
        spot = randoms[index] * size
        hand = urn.holdings[not even and <uint32_t>spot >= urn.first_share[spot >> 32]][spot >> 32]
        number, used = going.numbers[index], going.used[index]
        hands[number], going.numbers[kept], going.used[kept] = hand, number, used | cards_of(hand)
        kept += not hand & used
    return kept
