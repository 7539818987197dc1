#include "support/match3_snapshot.h"

#include "support/suite.h"

#include <stdio.h>
#include <string.h>

static size_t cell_bytes(int32_t width, int32_t height)
{
    return (size_t)width * (size_t)height * sizeof(match3_cell);
}

match3_snapshot *snapshot_blank(int32_t width, int32_t height)
{
    match3_snapshot *view = calloc(1, sizeof *view + cell_bytes(width, height));
    CHECK(view != NULL);
    view->width = width;
    view->height = height;
    for (int32_t x = 0; x < width; x++)
        for (int32_t y = 0; y < height; y++) view->cells[x * height + y].at = (gpz_point){x, y};
    return view;
}

match3_snapshot *snapshot_clone(const match3_snapshot *view)
{
    size_t size = sizeof *view + cell_bytes(view->width, view->height);
    match3_snapshot *clone = malloc(size);
    CHECK(clone != NULL);
    return memcpy(clone, view, size);
}

int32_t *cell_layer(match3_cell *cell, int32_t layer)
{
    switch (layer) {
    case GPZ_MATCH3_LAYER_HOLE: return &cell->hole;
    case GPZ_MATCH3_LAYER_CRATE: return &cell->crate;
    case GPZ_MATCH3_LAYER_LOCK: return &cell->lock;
    case GPZ_MATCH3_LAYER_FLOOR: return &cell->floor;
    case GPZ_MATCH3_LAYER_POWER: return &cell->piece.power;
    case GPZ_MATCH3_LAYER_DROP: return &cell->piece.drop;
    case GPZ_MATCH3_LAYER_TAG: return &cell->piece.tag;
    case GPZ_MATCH3_LAYER_SPAWNER: return &cell->spawner;
    case GPZ_MATCH3_LAYER_EXIT: return &cell->exit;
    default: CHECK_EQ(layer, GPZ_MATCH3_LAYER_PRESET); return &cell->preset;
    }
}

void put_cell(gpz_match3 *board, match3_cell cell)
{
    if (cell.piece.kind) CHECK_OK(gpz_match3_set(board, cell.at, cell.piece.kind));
    for (int32_t layer = MATCH3_FIRST_LAYER; layer <= MATCH3_LAST_LAYER; layer++) {
        int32_t value = *cell_layer(&cell, layer);
        if (value) CHECK_OK(gpz_match3_set_layer(board, layer, cell.at, value));
    }
}

static void read_cells(match3_snapshot *view, const gpz_match3 *board)
{
    int32_t count = view->width * view->height;
    int32_t *values = malloc((size_t)count * sizeof *values);
    CHECK(values != NULL);
    CHECK_EQ(gpz_match3_cells(board, values, count), count);
    FOR_EACH_CELL (cell, view) cell->piece.kind = values[cell->at.y * view->width + cell->at.x];
    for (int32_t layer = MATCH3_FIRST_LAYER; layer <= MATCH3_LAST_LAYER; layer++) {
        CHECK_EQ(gpz_match3_layer_cells(board, layer, values, count), count);
        FOR_EACH_CELL (cell, view) {
            int32_t value = values[cell->at.y * view->width + cell->at.x];
            if (value) *cell_layer(cell, layer) = value;
        }
    }
    free(values);
}

static match3_goal read_goal(const gpz_match3 *board, int32_t index)
{
    return (match3_goal){.type = gpz_match3_goal(board, index, GPZ_MATCH3_GOAL_FIELD_TYPE),
                         .kind = gpz_match3_goal(board, index, GPZ_MATCH3_GOAL_FIELD_KIND),
                         .target = gpz_match3_goal(board, index, GPZ_MATCH3_GOAL_FIELD_TARGET),
                         .done = gpz_match3_goal(board, index, GPZ_MATCH3_GOAL_FIELD_DONE),
                         .left = gpz_match3_goal(board, index, GPZ_MATCH3_GOAL_FIELD_LEFT)};
}

static match3_stats read_stats(const gpz_match3 *board)
{
    return (match3_stats){.score = gpz_match3_stat(board, GPZ_MATCH3_STAT_SCORE),
                          .moves_made = gpz_match3_stat(board, GPZ_MATCH3_STAT_MOVES_MADE),
                          .moves_left = gpz_match3_stat(board, GPZ_MATCH3_STAT_MOVES_LEFT),
                          .shuffles = gpz_match3_stat(board, GPZ_MATCH3_STAT_SHUFFLES),
                          .turn_waves = gpz_match3_stat(board, GPZ_MATCH3_STAT_TURN_WAVES),
                          .turn_cleared = gpz_match3_stat(board, GPZ_MATCH3_STAT_TURN_CLEARED),
                          .turn_score = gpz_match3_stat(board, GPZ_MATCH3_STAT_TURN_SCORE)};
}

match3_snapshot *snapshot_of(const gpz_match3 *board)
{
    match3_snapshot *view = snapshot_blank(gpz_match3_width(board), gpz_match3_height(board));
    view->kinds = gpz_match3_kinds(board);
    view->state = gpz_match3_state(board);
    view->goal_count = gpz_match3_goal_count(board);
    view->stats = read_stats(board);
    for (int32_t rule = MATCH3_FIRST_RULE; rule <= MATCH3_LAST_RULE; rule++)
        view->rules[rule - MATCH3_FIRST_RULE] = gpz_match3_get_rule(board, rule);
    for (int32_t kind = 1; kind <= view->kinds; kind++) view->weights[kind] = gpz_match3_get_weight(board, kind);
    for (int32_t index = 0; index < view->goal_count; index++) view->goals[index] = read_goal(board, index);
    CHECK(snprintf(view->title, sizeof view->title, "%s", gpz_match3_title(board)) <= GPZ_MAX_TITLE);
    read_cells(view, board);
    return view;
}

const char *snapshot_difference(const match3_snapshot *a, const match3_snapshot *b)
{
    if (a->width != b->width || a->height != b->height || a->kinds != b->kinds) return "size";
    if (memcmp(a->cells, b->cells, cell_bytes(a->width, a->height)) != 0) return "cells";
    if (memcmp(a->rules, b->rules, sizeof a->rules) != 0) return "rules";
    if (memcmp(a->weights, b->weights, sizeof a->weights) != 0) return "weights";
    if (memcmp(&a->stats, &b->stats, sizeof a->stats) != 0) return "stats";
    if (a->goal_count != b->goal_count || memcmp(a->goals, b->goals, sizeof a->goals) != 0) return "goals";
    if (strcmp(a->title, b->title) != 0) return "title";
    return a->state != b->state ? "state" : NULL;
}

bool match3_same(const gpz_match3 *a, const gpz_match3 *b)
{
    match3_snapshot *first = snapshot_of(a), *second = snapshot_of(b);
    bool same = !snapshot_difference(first, second);
    free(first);
    free(second);
    return same;
}
