/* A slow, obvious match-3, written from lib/match3/README.md. It plays on a snapshot and shares no code with the
 * library but the generator. */
#ifndef TESTS_REFERENCE_MATCH3_MODEL_H
#define TESTS_REFERENCE_MATCH3_MODEL_H

#include "support/match3_random.h"
#include "support/match3_snapshot.h"

enum { MODEL_POWERS = GPZ_MATCH3_POWER_COLOUR_BOMB + 1, MODEL_SHAPES = GPZ_MATCH3_SHAPE_FIVE + 1 };

/* How often each rule came into play, so that a test can show that its games reached them all. */
typedef struct model_tally {
    int64_t shapes[MODEL_SHAPES], made[MODEL_POWERS], fired[MODEL_POWERS];
    int64_t combined[MODEL_POWERS][MODEL_POWERS]; /* the lower power first */
    int64_t seeker_goals[GPZ_MATCH3_GOAL_DROPS + 1], gravities[4];
    int64_t crate_hits, lock_hits, floor_hits, deliveries, holes_passed, placed_spawns, slides, tags_moved, taps;
    int64_t steps;
} model_tally;

static inline match3_cell *model_beside(const match3_snapshot *board, const match3_cell *cell, gpz_point direction)
{
    return cell_at(board, (gpz_point){cell->at.x + direction.x, cell->at.y + direction.y});
}

/* ---- match3_matching.c ---- */

typedef struct model_group {
    int32_t shape, kind, power;
    match3_cell *place; /* of its power, or NULL if every cell is locked */
} model_group;

bool model_in_match(const match3_snapshot *board, const match3_cell *cell);
bool model_has_match(const match3_snapshot *board);

/* Fills `groups`, which has room for one a cell. `swap` is NULL except in the first wave of a swap. */
int32_t model_groups(const match3_snapshot *board, const gpz_move *swap, model_group *groups);

/* ---- match3_moves.c ---- */

void model_swap(match3_cell *a, match3_cell *b);

/* GPZ_OK, or the reason why `play` or `force_swap` refuses. */
gpz_status model_judge_move(match3_snapshot *board, gpz_move move);
gpz_status model_judge_forced_swap(const match3_snapshot *board, gpz_move move);

/* Counts the legal moves up to `most`, whether or not the level has ended, and lists them unless `moves` is NULL. */
int32_t model_moves(match3_snapshot *board, gpz_move *moves, int32_t most);

bool model_is_won(const match3_snapshot *board);
bool model_is_over(const match3_snapshot *board);

/* ---- match3_gravity.c ---- */

gpz_point model_upstream(const match3_snapshot *board);
bool model_is_deliverable(const match3_snapshot *board, const match3_cell *cell);

/* One pass each. They return whether anything moved or entered. */
bool model_fall(match3_snapshot *board, gpz_rng *rng, model_tally *tally);
bool model_slide(match3_snapshot *board, model_tally *tally);

/* ---- match3_clearing.c ---- */

/* `opening` is the turn's action until the first fall pass, and NULL after it. */
bool model_has_clearing(const match3_snapshot *board, const match3_action *opening);
void model_clear(match3_snapshot *board, const match3_action *action, const match3_action *opening, model_tally *tally);

/* Works out anew what is left of each goal. */
void model_update_goals(match3_snapshot *board);

/* ---- match3_turn.c ---- */

/* Takes a turn up to its automatic shuffle, which is due if the rule is on and the state is then stuck. */
gpz_status model_turn(match3_snapshot *board, const match3_action *action, gpz_rng *rng, model_tally *tally);

/* Works out the board's `state` anew. */
void model_update_state(match3_snapshot *board);

/* ---- match3_filling.c ---- */

bool model_is_generated(const match3_snapshot *board, const match3_cell *cell);
bool model_is_shuffled(const match3_cell *cell);

/* Generation with no repair but the guard's. Returns the guard's trips, or -1 at a cell where no kind is safe. */
int32_t model_plain_fill(match3_snapshot *board, gpz_rng *rng, int32_t max_iterations);

/* Whether `after` is something that `generate` or `shuffle` may make of `before`. */
bool model_is_filling(const match3_snapshot *before, match3_snapshot *after);
bool model_is_shuffle(const match3_snapshot *before, match3_snapshot *after);

/* The same for any `after`, by trying every kind in every cell: for tiny boards. */
bool model_filling_exists(const match3_snapshot *before);
bool model_shuffle_exists(const match3_snapshot *before);

#endif
