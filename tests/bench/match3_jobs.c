#include "bench/match3_jobs.h"

#include "bench/plain.h"
#include "bench/timing.h"
#include "tools/require.h"

enum { USUAL_BOARDS = 2048, PIECES_IN_A_ROUND = 100000 };

static void generate(gpz_match3 *board, gpz_rng *rng)
{
    MUST(gpz_match3_generate(board, rng, GPZ_MATCH3_DEFAULT_ITERATIONS, NULL));
}

static gpz_match3 *new_board(int32_t width, int32_t height, gpz_rng *rng)
{
    gpz_match3 *board;
    MUST(gpz_match3_create(width, height, MATCH3_KINDS, NULL, &board));
    generate(board, rng);
    return board;
}

static gpz_match3 *clone_and_swap(match3_set *set, const gpz_match3 *clean)
{
    gpz_match3 *board;
    MUST(gpz_match3_clone(clean, &board));
    int32_t count = MUST(gpz_match3_moves(clean, set->moves, set->capacity));
    gpz_move move = set->moves[gpz_rng_below(&set->rng, (uint32_t)count)];
    MUST(gpz_match3_set(board, move.from, gpz_match3_get(clean, move.to)));
    MUST(gpz_match3_set(board, move.to, gpz_match3_get(clean, move.from)));
    return board;
}

match3_set match3_set_create(int32_t width, int32_t height)
{
    match3_set set = {.count = sample_size(USUAL_BOARDS * MATCH3_CELLS / (width * height)),
                      .capacity = 2 * width * height};
    gpz_rng_seed(&set.rng, 1, 0);
    set.moves = must_allocate(set.capacity, sizeof(gpz_move));
    set.cells = must_allocate(set.capacity, sizeof(gpz_point));
    set.clean = must_allocate(set.count, sizeof(gpz_match3 *));
    set.swapped = must_allocate(set.count, sizeof(gpz_match3 *));
    for (int32_t i = 0; i < set.count; i++) set.clean[i] = new_board(width, height, &set.rng);
    for (int32_t i = 0; i < set.count; i++) set.swapped[i] = clone_and_swap(&set, set.clean[i]);
    set.game = new_board(width, height, &set.rng);
    set.game_with_powers = new_board(width, height, &set.rng);
    MUST(gpz_match3_set_rule(set.game_with_powers, GPZ_MATCH3_POWERS, 1));
    return set;
}

void match3_set_destroy(match3_set *set)
{
    for (int32_t i = 0; i < set->count; i++) {
        gpz_match3_destroy(set->clean[i]);
        gpz_match3_destroy(set->swapped[i]);
    }
    gpz_match3_destroy(set->game);
    gpz_match3_destroy(set->game_with_powers);
    free(set->clean);
    free(set->swapped);
    free(set->moves);
    free(set->cells);
}

int32_t match3_generate_job(void *state)
{
    match3_set *set = state;
    for (int32_t i = 0; i < MATCH3_REPEATS * set->count; i++) generate(set->game, &set->rng);
    return MATCH3_REPEATS * set->count;
}

int32_t match3_matches_job(void *state)
{
    match3_set *set = state;
    for (int32_t pass = 0; pass < MATCH3_REPEATS; pass++)
        for (int32_t i = 0; i < set->count; i++)
            set->found += MUST(gpz_match3_matches(set->swapped[i], set->cells, set->capacity));
    return MATCH3_REPEATS * set->count;
}

int32_t match3_moves_job(void *state)
{
    match3_set *set = state;
    for (int32_t pass = 0; pass < MATCH3_REPEATS; pass++)
        for (int32_t i = 0; i < set->count; i++)
            set->found += MUST(gpz_match3_moves(set->clean[i], set->moves, set->capacity));
    return MATCH3_REPEATS * set->count;
}

static inline void play_turn(match3_set *set, gpz_match3 *board)
{
    int32_t count = MUST(gpz_match3_moves(board, set->moves, set->capacity));
    if (count == 0)
        generate(board, &set->rng);
    else
        MUST(gpz_match3_play(board, set->moves[gpz_rng_below(&set->rng, (uint32_t)count)], &set->rng));
}

static int32_t play_turns(match3_set *set, gpz_match3 *board)
{
    for (int32_t i = 0; i < MATCH3_REPEATS * set->count; i++) play_turn(set, board);
    return MATCH3_REPEATS * set->count;
}

int32_t match3_turn_job(void *state)
{
    match3_set *set = state;
    return play_turns(set, set->game);
}

int32_t match3_powers_turn_job(void *state)
{
    match3_set *set = state;
    return play_turns(set, set->game_with_powers);
}

int32_t match3_powers_piece_job(void *state)
{
    match3_set *set = state;
    int32_t pieces = 0;
    while (pieces < sample_size(PIECES_IN_A_ROUND)) {
        play_turn(set, set->game_with_powers);
        pieces += MUST(gpz_match3_stat(set->game_with_powers, GPZ_MATCH3_STAT_TURN_CLEARED));
    }
    return pieces;
}

int32_t match3_copy_job(void *state)
{
    match3_set *set = state;
    for (int32_t i = 0; i < MATCH3_REPEATS * set->count; i++) MUST(gpz_match3_copy(set->game, set->clean[0]));
    return MATCH3_REPEATS * set->count;
}
