/* Makes each call on a handle and on its twin, which was loaded from a save of it. So every call shows that an error
 * changes nothing, and that a game goes on from a save exactly as it would have without. */
#ifndef TESTS_FUZZ_LOCKSTEP_H
#define TESTS_FUZZ_LOCKSTEP_H

#include "fuzz/game.h"

typedef struct lockstep {
    const fuzz_game *game;
    void *handle; /* the caller's */
    void *twin;
    uint64_t hash; /* of both */
    gpz_rng rng;
} lockstep;

/* Makes the twin anew: at first, and after the handle was changed by anything but lockstep_call. */
void lockstep_renew(lockstep *pair);
void lockstep_call(lockstep *pair, fuzz_call call, fuzz_input *input);
void lockstep_end(lockstep *pair);

/* Plays a few turns, beginning with the one in progress, unless the board is large. */
void play_a_little(const fuzz_game *game, void *handle, gpz_rng rng);

#endif
