/* All that the public getters say about a match-3 board, as plain structs. */
#ifndef TESTS_SUPPORT_MATCH3_SNAPSHOT_H
#define TESTS_SUPPORT_MATCH3_SNAPSHOT_H

#include <gridpuzzle/match3.h>
#include <stdbool.h>

enum {
    MATCH3_FIRST_RULE = GPZ_MATCH3_MIN_LINE,
    MATCH3_LAST_RULE = GPZ_MATCH3_EVENTS,
    MATCH3_FIRST_LAYER = GPZ_MATCH3_LAYER_HOLE,
    MATCH3_LAST_LAYER = GPZ_MATCH3_LAYER_PRESET
};

typedef struct match3_piece {
    int32_t kind, power, drop, tag;
} match3_piece;

typedef struct match3_cell {
    gpz_point at;
    match3_piece piece;
    int32_t hole, crate, lock, floor, spawner, exit, preset;
} match3_cell;

typedef struct match3_goal {
    int32_t type, kind, target, done, left;
} match3_goal;

typedef struct match3_stats {
    int32_t score, moves_made, moves_left, shuffles, turn_waves, turn_cleared, turn_score;
} match3_stats;

typedef struct match3_snapshot {
    int32_t width, height, kinds, state, goal_count;
    int32_t rules[MATCH3_LAST_RULE - MATCH3_FIRST_RULE + 1];
    int32_t weights[GPZ_MATCH3_MAX_KINDS + 1]; /* by kind */
    match3_goal goals[GPZ_MATCH3_MAX_GOALS];
    match3_stats stats;
    char title[GPZ_MAX_TITLE + 1];
    match3_cell cells[]; /* in cell order */
} match3_snapshot;

/* Visits the cells in cell order. */
#define FOR_EACH_CELL(name, view)                                                                                      \
    for (match3_cell * (name) = (match3_cell *)(view)->cells; (name) < (view)->cells + (view)->width * (view)->height; \
         (name)++)

/* Release each with free. */
match3_snapshot *snapshot_blank(int32_t width, int32_t height);
match3_snapshot *snapshot_of(const gpz_match3 *board);
match3_snapshot *snapshot_clone(const match3_snapshot *view);

int32_t *cell_layer(match3_cell *cell, int32_t layer);

/* Writes a cell's kind and layers to the same place on a board, where that cell is still empty. */
void put_cell(gpz_match3 *board, match3_cell cell);

/* NULL if the two are equal, or else the name of a part that differs. */
const char *snapshot_difference(const match3_snapshot *a, const match3_snapshot *b);
bool match3_same(const gpz_match3 *a, const gpz_match3 *b);

/* NULL off the board. */
static inline match3_cell *cell_at(const match3_snapshot *view, gpz_point at)
{
    if (at.x < 0 || at.y < 0 || at.x >= view->width || at.y >= view->height) return NULL;
    return (match3_cell *)&view->cells[at.x * view->height + at.y];
}

static inline int32_t rule_of(const match3_snapshot *view, int32_t rule)
{
    return view->rules[rule - MATCH3_FIRST_RULE];
}

static inline bool has_piece(const match3_cell *cell)
{
    return cell->piece.kind || cell->piece.power || cell->piece.drop;
}

static inline bool is_empty(const match3_cell *cell)
{
    return !cell->hole && !cell->crate && !has_piece(cell);
}

#endif
