/* One bit for each cell of a board, by the cell's index. */
#ifndef GPZ_REGIONS_BITSET_H
#define GPZ_REGIONS_BITSET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

static inline int32_t gpz_bitset_words(int32_t bits)
{
    return (bits + 63) / 64;
}

static inline size_t gpz_bitset_bytes(int32_t bits)
{
    return (size_t)gpz_bitset_words(bits) * sizeof(uint64_t);
}

static inline bool gpz_bitset_has(const uint64_t *words, int32_t index)
{
    return (words[(uint32_t)index / 64] >> ((uint32_t)index % 64)) & 1;
}

static inline void gpz_bitset_flip(uint64_t *words, int32_t index)
{
    words[(uint32_t)index / 64] ^= UINT64_C(1) << ((uint32_t)index % 64);
}

#endif
