#include "bench/onet_jobs.h"

#include "bench/plain.h"
#include "bench/timing.h"
#include "tools/require.h"

enum { USUAL_BOARDS = 2048, POSITIONS_FOR_A_DEAL = 16 };

static int32_t cell_count(const gpz_onet *board)
{
    return gpz_onet_width(board) * gpz_onet_height(board);
}

static gpz_point cell_at(const gpz_onet *board, int32_t index)
{
    return (gpz_point){index % gpz_onet_width(board), index / gpz_onet_width(board)};
}

static int32_t draw(gpz_rng *rng, int32_t bound)
{
    return (int32_t)gpz_rng_below(rng, (uint32_t)bound);
}

void deal_at_random(gpz_onet *board, gpz_rng *rng)
{
    int32_t cells = cell_count(board), *pile = must_allocate(cells, sizeof *pile);
    for (int32_t i = 0; i < cells; i++) pile[i] = 1 + i / ONET_COPIES;
    for (int32_t left = cells; left > 0; left--) {
        int32_t *taken = &pile[draw(rng, left)];
        MUST(gpz_onet_set(board, cell_at(board, left - 1), *taken));
        *taken = pile[left - 1];
    }
    free(pile);
}

static void play_at_random(onet_set *set, gpz_onet *board, int32_t moves)
{
    for (; moves > 0; moves--) {
        int32_t count = MUST(gpz_onet_moves(board, set->moves, set->capacity));
        if (count == 0) return;
        MUST(gpz_onet_play(board, set->moves[draw(&set->rng, count)], NULL));
    }
}

static gpz_move draw_pair(const gpz_onet *board, gpz_rng *rng)
{
    gpz_move pair;
    do pair.from = cell_at(board, draw(rng, cell_count(board)));
    while (gpz_onet_get(board, pair.from) == 0);
    do pair.to = cell_at(board, draw(rng, cell_count(board)));
    while (gpz_onet_get(board, pair.to) != gpz_onet_get(board, pair.from) ||
           (pair.to.x == pair.from.x && pair.to.y == pair.from.y));
    return pair;
}

onet_set onet_set_create(int32_t width, int32_t height)
{
    int32_t cells = width * height, most_moves = cells / 2 * 8 / 9;
    onet_set set = {.count = sample_size(USUAL_BOARDS * ONET_WIDTH * ONET_HEIGHT / cells),
                    .capacity = 2 * cells,
                    .kinds = cells / ONET_COPIES};
    gpz_rng_seed(&set.rng, 2, 0);
    set.moves = must_allocate(set.capacity, sizeof *set.moves);
    set.positions = must_allocate(set.count, sizeof *set.positions);
    MUST(gpz_onet_create(width, height, NULL, &set.game));
    for (onet_position *position = set.positions; position < set.positions + set.count; position++) {
        MUST(gpz_onet_create(width, height, NULL, &position->board));
        deal_at_random(position->board, &set.rng);
        play_at_random(&set, position->board, draw(&set.rng, most_moves));
        for (int32_t i = 0; i < ONET_PAIRS; i++) position->pairs[i] = draw_pair(position->board, &set.rng);
    }
    return set;
}

void onet_set_destroy(onet_set *set)
{
    for (int32_t i = 0; i < set->count; i++) gpz_onet_destroy(set->positions[i].board);
    gpz_onet_destroy(set->game);
    free(set->positions);
    free(set->moves);
}

int32_t onet_connect_job(void *state)
{
    onet_set *set = state;
    gpz_onet_path path;
    for (const onet_position *position = set->positions; position < set->positions + set->count; position++)
        for (int32_t i = 0; i < ONET_PAIRS; i++)
            set->found += gpz_onet_connect(position->board, position->pairs[i], &path) == GPZ_OK;
    return ONET_PAIRS * set->count;
}

int32_t onet_moves_job(void *state)
{
    onet_set *set = state;
    for (int32_t i = 0; i < set->count; i++)
        set->found += MUST(gpz_onet_moves(set->positions[i].board, set->moves, set->capacity));
    return set->count;
}

static int32_t deal_under(onet_set *set, int32_t shift)
{
    int32_t deals = 1 + set->count / POSITIONS_FOR_A_DEAL;
    MUST(gpz_onet_set_rule(set->game, GPZ_ONET_SHIFT, shift));
    for (int32_t i = 0; i < deals; i++)
        MUST(gpz_onet_deal(set->game, set->kinds, &set->rng, set->moves, set->capacity));
    return deals;
}

int32_t onet_deal_job(void *state)
{
    return deal_under(state, GPZ_ONET_SHIFT_NONE);
}

int32_t onet_shifting_deal_job(void *state)
{
    return deal_under(state, GPZ_ONET_SHIFT_DOWN);
}

int32_t onet_copy_job(void *state)
{
    onet_set *set = state;
    for (int32_t i = 0; i < set->count; i++) MUST(gpz_onet_copy(set->game, set->positions[0].board));
    return set->count;
}
