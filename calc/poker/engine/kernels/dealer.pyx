"""Independent random deals, in blocks that each take their random stream from the seed and their own number."""

cimport cython
from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t
from libc.string cimport memset

from calc.poker.engine.kernels.block cimport BLOCK, BOARD, Block, show_down
from calc.poker.engine.kernels.chance cimport Stream, random_bits, random_share, stream_for
from calc.poker.engine.kernels.crowd cimport Crowd
from calc.poker.engine.kernels.holdings cimport COMBOS, MOST_PLAYERS, Holding, Pile, cards_of, pile_of
from calc.poker.engine.kernels.scoring cimport Scorer
from calc.poker.engine.kernels.tally cimport Kernel, Tally

BOARD_SEAT = BOARD

cdef struct Urn:  # A weighted range by Walker's aliases: equally likely places, each shared by two holdings.
    uint64_t size
    int seat
    uint32_t first_share[COMBOS]  # Out of 2^32.
    Holding holdings[COMBOS][2]

cdef struct Part:  # Cards that are dealt evenly from what is left: a random hand, or a part of a hand or board.
    Pile pile
    int half


@cython.final
cdef class Dealer(Kernel):
    """Ranges are dealt first, and all again if any two collide. Only then may a part be drawn until it fits."""

    cdef Scorer scorer
    cdef object arrays
    cdef Urn urns[MOST_PLAYERS]
    cdef Part parts[2 * (BOARD + 1)]
    cdef int urn_count, part_count
    cdef public Crowd crowd  # If set, it deals the ranges.

    def __init__(self, Scorer scorer, ranges, parts):
        self.scorer, self.arrays, self.urn_count, self.part_count = scorer, parts, len(ranges), len(parts)
        for index, pile in enumerate(ranges):
            fill_urn(&self.urns[index], pile_of(pile))
        for index, (pile, half) in enumerate(parts):
            self.parts[index] = Part(pile_of(pile), half)

    def attempts_a_deal(self, int most):
        """About how often the ranges are dealt before none collide, from a fixed sample; at most about `most`."""
        cdef Block block
        cdef Stream stream = stream_for(0, 0)
        cdef int attempts = 0, deals = 0, sample = 32
        while deals < sample and attempts < sample * most:
            deals += self.attempt(&block, 0, &stream)
            attempts += 1
        return attempts / max(deals, 1)

    def run(self, uint64_t seed, int64_t start, int64_t stop, Tally tally):
        """Tally the trials from `start` up to `stop`. A trial's cards depend only on the seed and its number."""
        cdef Block block
        cdef Stream stream
        cdef int64_t first = start - start % BLOCK
        cdef int index, slot
        cdef const Part* part
        with nogil:
            for index in range(self.part_count):
                part = &self.parts[index]
                for slot in range(BLOCK):
                    block.held[part.pile.seat][part.half][slot] = part.pile.holdings[0]
            while first < stop:
                stream = stream_for(seed, first // BLOCK)
                stream = self.deal_ranges(&block, stream) if self.crowd is None else self.deal_crowd(&block, stream)
                if self.halted:
                    break
                for index in range(self.part_count):
                    if self.parts[index].pile.size > 1:
                        stream = deal_part(&self.parts[index], &block, stream)
                show_down(&self.scorer.rules, &block, max(start - first, 0), min(stop - first, BLOCK), tally)
                first += BLOCK

    cdef Stream deal_ranges(self, Block* block, Stream stream) noexcept nogil:
        cdef int slot = 0
        if not self.urn_count:
            memset(block.used, 0, sizeof(block.used))
            return stream
        while slot < BLOCK:
            slot += self.attempt(block, slot, &stream)
        return stream

    cdef inline bint attempt(self, Block* block, int slot, Stream* stream) noexcept nogil:
        cdef Holding hand, used = 0, shared = 0
        cdef const Urn* urn
        cdef uint64_t spot
        cdef int index
        for index in range(self.urn_count):
            urn = &self.urns[index]
            spot = (random_bits(stream) >> 32) * urn.size
            hand = urn.holdings[spot >> 32][<uint32_t>spot >= urn.first_share[spot >> 32]]
            block.held[urn.seat][0][slot] = hand
            shared |= used & hand
            used |= hand
        block.used[slot] = cards_of(used)
        return not cards_of(shared)

    cdef Stream deal_crowd(self, Block* block, Stream stream) noexcept nogil:
        """Keep each deal in proportion to its weight. A rare one above the ceiling is kept more than once."""
        cdef Holding hands[MOST_PLAYERS]
        cdef int slot = 0, turn
        cdef double copies
        while slot < BLOCK and not self.halted:
            copies = self.crowd.deal(hands, &stream) / self.crowd.ceiling
            copies += random_share(&stream)
            while copies >= 1 and slot < BLOCK:
                block.used[slot] = 0
                for turn in range(self.crowd.count):
                    block.held[self.crowd.piles[turn].seat][0][slot] = hands[turn]
                    block.used[slot] |= cards_of(hands[turn])
                copies -= 1
                slot += 1
        return stream


cdef Stream deal_part(const Part* part, Block* block, Stream stream) noexcept nogil:
    """Draw for every deal, then again for those where a card was taken, until none is left waiting."""
    cdef const Holding* holdings = part.pile.holdings
    cdef Holding* held = block.held[part.pile.seat][part.half]
    cdef uint64_t size = part.pile.size
    cdef uint8_t waiting[BLOCK]
    cdef int slot, index, count = BLOCK, left
    cdef Holding cards
    for slot in range(BLOCK):
        waiting[slot] = slot
    while count:
        left = 0
        for index in range(count):
            slot = waiting[index]
            cards = holdings[(random_bits(&stream) >> 32) * size >> 32]
            held[slot], waiting[left] = cards, slot
            left += (cards & block.used[slot]) != 0
        count = left
    for slot in range(BLOCK):
        block.used[slot] |= cards_of(held[slot])
    return stream


cdef void fill_urn(Urn* urn, Pile pile):
    cdef int place, light, heavy
    mean = sum([pile.weights[place] for place in range(pile.size)]) / pile.size
    shares = [pile.weights[place] / mean for place in range(pile.size)]
    lights = [place for place in range(pile.size) if shares[place] < 1]
    heavies = [place for place in range(pile.size) if shares[place] >= 1]
    urn.size, urn.seat = pile.size, pile.seat
    for place in range(pile.size):
        urn.holdings[place][0] = urn.holdings[place][1] = pile.holdings[place]
    while lights and heavies:
        light, heavy = lights.pop(), heavies.pop()
        urn.first_share[light], urn.holdings[light][1] = int(shares[light] * 2**32), pile.holdings[heavy]
        shares[heavy] -= 1 - shares[light]
        (lights if shares[heavy] < 1 else heavies).append(heavy)
