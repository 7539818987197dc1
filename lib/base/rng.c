#include "base/draw.h"

void gpz_rng_seed(gpz_rng *rng, uint64_t seed, uint64_t stream)
{
    if (!rng) return;
    *rng = (gpz_rng){.increment = (stream << 1) | 1};
    gpz_pcg_next(rng);
    rng->state += seed;
    gpz_pcg_next(rng);
}

uint32_t gpz_rng_below(gpz_rng *rng, uint32_t bound)
{
    return rng ? gpz_draw(rng, bound) : 0;
}
