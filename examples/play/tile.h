/* How a piece looks. Each kind has a symbol of its own, so colour only helps. */
#ifndef EXAMPLES_PLAY_TILE_H
#define EXAMPLES_PLAY_TILE_H

#include "canvas.h"

/* A cell is two rows high. Its tile leaves a column free on each side, for the cursor. */
enum { TILE_WIDTH = 3, CELL_HEIGHT = 2 };

typedef struct tile {
    uint32_t face[TILE_WIDTH];
    uint8_t colour; /* DEFAULT_COLOUR for no tile */
} tile;

/* With letters and digits, for any kind of either game. */
tile lettered_tile(int32_t kind);

/* With shapes for the first few kinds. One symbol, in the middle, up to GPZ_MATCH3_MAX_KINDS. */
tile shaped_tile(int32_t kind);

/* The tile as it looks just before it goes. */
tile lit_tile(tile plain);

/* `corner` is the top left of the cell. */
void draw_tile(canvas *frame, gpz_point corner, tile piece);
void draw_tile_face(canvas *frame, gpz_point at, tile piece);
void draw_sparks(canvas *frame, gpz_point corner, uint8_t colour);

#endif
