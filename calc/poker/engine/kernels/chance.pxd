# Random numbers by SplitMix64: a counter, scrambled.

from libc.stdint cimport uint32_t, uint64_t

ctypedef uint64_t Stream


cdef inline uint64_t scrambled(uint64_t bits) noexcept nogil:
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9ULL
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBULL
    return bits ^ bits >> 31


cdef inline Stream stream_for(uint64_t seed, uint64_t block) noexcept nogil:
    return scrambled(scrambled(seed + 1) + block)


cdef inline uint64_t random_bits(Stream* stream) noexcept nogil:
    stream[0] += 0x9E3779B97F4A7C15ULL
    return scrambled(stream[0])


cdef inline double random_share(Stream* stream) noexcept nogil:
    """From 0 to just under 1."""
    return (random_bits(stream) >> 11) / 9007199254740992.0
