/* A match-3 board as it is shown. During a step it lags behind the real one, and catches up event by event. */
#ifndef EXAMPLES_PLAY_MATCH3_SCENE_H
#define EXAMPLES_PLAY_MATCH3_SCENE_H

#include "view.h"

#include <gridpuzzle/match3.h>

typedef struct match3_piece {
    int32_t kind, power, drop, tag;
} match3_piece;

typedef enum cell_effect { EFFECT_NONE, EFFECT_LIT, EFFECT_SPARKS } cell_effect;

typedef struct match3_cell {
    match3_piece piece;
    int32_t hole, crate, lock, floor, spawner, exit;
    cell_effect effect;
} match3_cell;

typedef struct match3_scene {
    const gpz_match3 *board;
    match3_cell *cells; /* release with free */
} match3_scene;

match3_cell match3_cell_of(const gpz_match3 *board, gpz_point at);
match3_scene match3_scene_of(const gpz_match3 *board);
match3_cell *match3_scene_cell(const match3_scene *scene, gpz_point at);

tile match3_tile(match3_piece piece);

/* Begins a frame. `scene` is a match3_scene. */
void match3_draw_scene(const void *scene, view *screen);

#endif
