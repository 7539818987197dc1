/* The generator's arithmetic, inline because refills and spawns draw in their innermost loops. */
#ifndef GPZ_BASE_DRAW_H
#define GPZ_BASE_DRAW_H

#include "base/numbers.h"

#include <gridpuzzle/rng.h>

/* PCG32 (XSH RR): a 64-bit congruential step, of which the old state is scrambled down to 32 bits. */
static inline uint32_t gpz_pcg_next(gpz_rng *rng)
{
    uint64_t old = rng->state;
    rng->state = old * UINT64_C(6364136223846793005) + (rng->increment | 1);
    uint32_t mixed = (uint32_t)(((old >> 18) ^ old) >> 27);
    uint32_t turn = (uint32_t)(old >> 59);
    return (mixed >> turn) | (mixed << ((32 - turn) & 31));
}

/* Lemire's reduction: the high half of number * bound, drawn again in the rare cases that would bias it. */
static inline uint32_t gpz_pcg_below(gpz_rng *rng, uint32_t bound)
{
    uint64_t product = (uint64_t)gpz_pcg_next(rng) * bound;
    if (GPZ_RARELY((uint32_t)product < bound)) {
        uint32_t biased = (0U - bound) % bound;
        while ((uint32_t)product < biased) product = (uint64_t)gpz_pcg_next(rng) * bound;
    }
    return (uint32_t)(product >> 32);
}

/* gpz_rng_below for a generator that is known not to be NULL. */
static inline uint32_t gpz_draw(gpz_rng *rng, uint32_t bound)
{
    if (GPZ_RARELY(bound <= 1)) return 0;
    return GPZ_RARELY(rng->below) ? rng->below(rng->user, bound) % bound : gpz_pcg_below(rng, bound);
}

/* The same for the library's signed counts, which are never negative. */
static inline int32_t gpz_draw_index(gpz_rng *rng, int32_t count)
{
    return (int32_t)gpz_draw(rng, (uint32_t)count);
}

#endif
