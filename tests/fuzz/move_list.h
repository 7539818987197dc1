/* The list of a board's moves, for the two games that have one. */
#ifndef TESTS_FUZZ_MOVE_LIST_H
#define TESTS_FUZZ_MOVE_LIST_H

#include "fuzz/fuzz.h"

#include <gridpuzzle/base.h>
#include <stdbool.h>
#include <string.h>

/* Release `moves` with free. */
typedef struct move_list {
    gpz_move *moves;
    int32_t count;
} move_list;

static inline move_list empty_move_list(int32_t count)
{
    return (move_list){exact_block(count, sizeof(gpz_move)), count};
}

/* Whether the list has the move, in either direction. Releases the list. */
static inline bool was_listed(move_list list, gpz_move move)
{
    gpz_move back = {move.to, move.from};
    bool found = false;
    for (int32_t i = 0; i < list.count && !found; i++)
        found = memcmp(&list.moves[i], &move, sizeof move) == 0 || memcmp(&list.moves[i], &back, sizeof back) == 0;
    free(list.moves);
    return found;
}

/* Picks a move, unless there is none. Releases the list. */
static inline bool pick_listed(move_list list, int32_t choice, gpz_move *move)
{
    if (list.count > 0) *move = list.moves[choice % list.count];
    free(list.moves);
    return list.count > 0;
}

#endif
