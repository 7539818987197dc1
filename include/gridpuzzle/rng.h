/* The random generator. Handles hold none: a call that needs chance takes one. */
#ifndef GRIDPUZZLE_RNG_H
#define GRIDPUZZLE_RNG_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* With `below` NULL this is PCG32, which gives the same numbers on every platform. An all-zero struct works, and
 * copying the struct saves its position.
 *
 * To inject your own generator, set `below` to a function that returns a number from 0 to `bound - 1`. Every draw is
 * then one call of it, with `user`. A result that is too large is reduced modulo `bound`. */
typedef struct gpz_rng {
    uint32_t (*below)(void *user, uint32_t bound);
    void *user;
    uint64_t state, increment;
} gpz_rng;

/* Makes `rng` the built-in generator, seeded as the PCG32 reference does. Each `stream` below 2^63 is a sequence of
 * its own. NULL does nothing. */
GPZ_API void gpz_rng_seed(gpz_rng *rng, uint64_t seed, uint64_t stream);

/* One draw: a uniform number from 0 to `bound - 1`. Bounds 0 and 1, and a NULL `rng`, give 0 without a draw. */
GPZ_API uint32_t gpz_rng_below(gpz_rng *rng, uint32_t bound);

#ifdef __cplusplus
}
#endif

#endif
