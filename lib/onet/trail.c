#include "onet/trail.h"

#include "base/memory.h"
#include "onet/play.h"
#include "onet/shift.h"

#include <string.h>

/* The first pair may move every tile. After it all lines are closed, and a pair disturbs only its own two. */
static size_t onet_most_motions(const gpz_onet *board)
{
    if (board->rules[ONET_RULE_SHIFT] == GPZ_ONET_SHIFT_NONE) return 0;
    int32_t length = gpz_onet_shifts_columns(board) ? board->height : board->width;
    return (size_t)board->tile_count * (size_t)(1 + length);
}

gpz_status gpz_onet_trail_open(onet_trail *trail, gpz_onet *scratch)
{
    *trail = (onet_trail){.board = scratch, .words = scratch->tile_count / 64 + 1};
    size_t steps = (size_t)scratch->tile_count / 2;
    trail->size = (size_t)trail->words * sizeof(uint64_t) + steps * sizeof(onet_step) +
                  onet_most_motions(scratch) * sizeof(onet_pair);
    trail->gone = gpz_allocate(&scratch->allocator, trail->size);
    if (!trail->gone) return GPZ_ERROR_MEMORY;
    memset(trail->gone, 0, (size_t)trail->words * sizeof(uint64_t));
    trail->steps = (void *)(trail->gone + trail->words);
    trail->log = (void *)(trail->steps + steps);

    int32_t number = 0;
    for (int32_t index = 0; index < gpz_onet_cell_count(scratch); index++)
        if (scratch->kinds[index] > 0) scratch->tags[index] = number++;
    return GPZ_OK;
}

void gpz_onet_trail_close(onet_trail *trail)
{
    if (trail->board) gpz_release(&trail->board->allocator, trail->gone, trail->size);
    gpz_onet_destroy(trail->board);
}

void gpz_onet_trail_flip_name(onet_trail *trail, onet_pair pair)
{
    int32_t from = gpz_onet_tag_at(trail->board, gpz_onet_point(pair.from));
    int32_t to = gpz_onet_tag_at(trail->board, gpz_onet_point(pair.to));
    trail->gone[from / 64] ^= UINT64_C(1) << from % 64;
    trail->gone[to / 64] ^= UINT64_C(1) << to % 64;
}

void gpz_onet_trail_play(onet_trail *trail, onet_pair pair)
{
    gpz_onet *board = trail->board;
    gpz_move move = gpz_onet_pair_move(pair);
    onet_step *step = &trail->steps[trail->depth++];
    *step = (onet_step){pair, gpz_onet_kind_at(board, move.from), gpz_onet_tag_at(board, move.from),
                        gpz_onet_tag_at(board, move.to), trail->logged};
    gpz_onet_trail_flip_name(trail, pair);
    gpz_onet_remove_pair(board, move);
    for (int32_t i = 0; i < board->motion_count; i++) trail->log[trail->logged++] = board->motions[i];
}

void gpz_onet_trail_rewind(onet_trail *trail, int32_t depth)
{
    while (trail->depth > depth) {
        const onet_step *step = &trail->steps[--trail->depth];
        while (trail->logged > step->first_motion) {
            gpz_move motion = gpz_onet_pair_move(trail->log[--trail->logged]);
            gpz_onet_move_tile(trail->board, motion.to, motion.from);
        }
        gpz_onet_put_tile(trail->board, gpz_onet_point(step->pair.from), step->kind, step->from_number);
        gpz_onet_put_tile(trail->board, gpz_onet_point(step->pair.to), step->kind, step->to_number);
        gpz_onet_trail_flip_name(trail, step->pair);
    }
}

int32_t gpz_onet_trail_moves(const onet_trail *trail, gpz_move *moves, int32_t capacity)
{
    for (int32_t i = 0; i < trail->depth && i < capacity; i++) moves[i] = gpz_onet_pair_move(trail->steps[i].pair);
    return trail->depth;
}
