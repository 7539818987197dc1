#include "fuzz/lockstep.h"

#include "fuzz/round_trip.h"
#include "support/test_rng.h"

enum { TURNS = 4, BYTES_A_TURN = 2 };

void lockstep_renew(lockstep *pair)
{
    pair->game->type->destroy(pair->twin);
    pair->twin = through_a_save(pair->game, pair->handle);
    pair->hash = hash_of(pair->game, pair->handle);
}

/* A search may have drawn before it failed. Every other error is a refusal. */
static bool may_have_drawn(gpz_status status)
{
    return status == GPZ_ERROR_IMPOSSIBLE || status == GPZ_ERROR_GAVE_UP || status == GPZ_ERROR_MEMORY;
}

void lockstep_call(lockstep *pair, fuzz_call call, fuzz_input *input)
{
    fuzz_input same_input = *input;
    gpz_rng rng_before = pair->rng;
    int32_t result = call(pair->handle, input, &pair->rng);
    uint64_t hash = hash_of(pair->game, pair->handle);
    REQUIRE(result >= 0 || hash == pair->hash);
    REQUIRE(result >= 0 || may_have_drawn(result) || same_rng(&pair->rng, &rng_before));
    pair->hash = hash;
    if (result == GPZ_ERROR_MEMORY) return; /* the twin has all the memory that it wants */
    REQUIRE(call(pair->twin, &same_input, &rng_before) == result);
    REQUIRE(hash_of(pair->game, pair->twin) == hash && same_rng(&pair->rng, &rng_before));
}

void lockstep_end(lockstep *pair)
{
    pair->game->type->destroy(pair->twin);
    pair->twin = NULL;
}

void play_a_little(const fuzz_game *game, void *handle, gpz_rng rng)
{
    if (game->type->cells(handle, NULL, 0) > MAX_PLAYED_CELLS) return;
    uint8_t bytes[TURNS * BYTES_A_TURN];
    fuzz_input input = noise_input(0, bytes, LENGTH_OF(bytes));
    lockstep pair = {.game = game, .handle = handle, .rng = rng};
    game->start(handle, &pair.rng);
    lockstep_renew(&pair);
    for (int32_t i = 0; i < TURNS; i++) lockstep_call(&pair, game->turn, &input);
    lockstep_renew(&pair); /* what was played can be saved too */
    lockstep_end(&pair);
}
