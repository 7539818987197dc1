/* Onet, also known as Shisen-Sho: remove pairs of equal tiles that a line of at most two turns can join.
 *
 *     gpz_onet_create(18, 8, NULL, &board);
 *     gpz_onet_deal(board, 36, &rng, NULL, 0);
 *     while (gpz_onet_state(board) == GPZ_ONET_STATE_PLAYING)
 *         if (gpz_onet_play(board, pair_from_the_player(), &path) == GPZ_OK) draw_line(path);
 *
 * base.h has the conventions. "Cell order" is the order of y * width + x: the bottom row first, each from the left. */
#ifndef GRIDPUZZLE_ONET_H
#define GRIDPUZZLE_ONET_H

#include "base.h"
#include "rng.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct gpz_onet gpz_onet;

/* The line from the tile at `a` to the tile at `d`. With two turns, b and c are the corners; with one, b is the corner
 * and c = d; with none, b = c = d. So drawing a-b-c-d is always right. A corner may lie on the ring round the board,
 * where x is -1 or the width, or y is -1 or the height. */
typedef struct gpz_onet_path {
    gpz_point a, b, c, d;
    int32_t turns;
} gpz_onet_path;

enum { GPZ_ONET_MAX_SIDE = 62, GPZ_ONET_MAX_KINDS = 4095 };

/* Rules, with their ranges and defaults. */
enum {
    GPZ_ONET_MAX_TURNS = 2001, /* 0 to 2 (2): the turns that a line may make */
    GPZ_ONET_BORDER = 2002,    /* 0 or 1 (1): lines may use the empty ring round the board */
    GPZ_ONET_SHIFT = 2003,     /* GPZ_ONET_SHIFT_* (none): how the tiles close up after each pair */
    GPZ_ONET_KINDS = 2004      /* 1 to GPZ_ONET_MAX_KINDS (36): the kinds of a deal that names no number */
};

/* The last four cut the board into halves that close up separately. The middle row of an odd height belongs to the
 * lower half, and the middle column of an odd width to the left half. */
enum {
    GPZ_ONET_SHIFT_NONE = 0,
    GPZ_ONET_SHIFT_DOWN = 1,
    GPZ_ONET_SHIFT_UP = 2,
    GPZ_ONET_SHIFT_LEFT = 3,
    GPZ_ONET_SHIFT_RIGHT = 4,
    GPZ_ONET_SHIFT_TO_MIDDLE_ROW = 5,
    GPZ_ONET_SHIFT_FROM_MIDDLE_ROW = 6,
    GPZ_ONET_SHIFT_TO_MIDDLE_COLUMN = 7,
    GPZ_ONET_SHIFT_FROM_MIDDLE_COLUMN = 8
};

/* Layers: what a cell holds beyond its kind. Each is 0 on a new board. */
enum {
    GPZ_ONET_LAYER_TERRAIN = 2101, /* GPZ_ONET_TERRAIN_*, which stays with the cell */
    GPZ_ONET_LAYER_TAG = 2102      /* 0 to INT32_MAX: a number of the game's own, which travels with the tile */
};

enum {
    GPZ_ONET_TERRAIN_FLOOR = 0, /* a deal puts a tile here */
    GPZ_ONET_TERRAIN_WALL = 1,  /* holds no tile, and stops lines and shifting tiles */
    GPZ_ONET_TERRAIN_GAP = 2    /* is dealt no tile, but lines and tiles may enter */
};

/* Summaries. A level that waits for a deal has floor cells and no tiles. */
enum {
    GPZ_ONET_STAT_TILES = 2201,      /* the tiles on the board */
    GPZ_ONET_STAT_FLOOR_CELLS = 2202 /* the cells that a deal fills */
};

enum {
    GPZ_ONET_STATE_PLAYING = 0, /* a pair can be removed */
    GPZ_ONET_STATE_CLEARED = 1, /* the board has no tile, as before a deal */
    GPZ_ONET_STATE_STUCK = 2    /* tiles are left, but no pair can be removed */
};

/* ---- A game ---- */

/* Makes an empty board of floor cells with the default rules. A side below 1 is GPZ_ERROR_ARGUMENT, and one past
 * GPZ_ONET_MAX_SIDE is GPZ_ERROR_LIMIT. Allocates once, in proportion to the cells. */
GPZ_API GPZ_MUST_USE gpz_status gpz_onet_create(int32_t width, int32_t height, const gpz_allocator *allocator,
                                                gpz_onet **out);

/* Frees the board. NULL does nothing. */
GPZ_API void gpz_onet_destroy(gpz_onet *board);

/* Replaces all tiles and tags with a new deal: a tile on each floor cell, in pairs spread as evenly as possible over
 * kinds 1 to `kinds`, where 0 means the rule GPZ_ONET_KINDS. Lists the moves that clear it under the board's rules,
 * and deals whatever the capacity.
 *
 * A board of floor alone with an even number of cells always deals. Others may give GPZ_ERROR_IMPOSSIBLE, or
 * GPZ_ERROR_GAVE_UP after at most 64 attempts. `kinds` below 0 is GPZ_ERROR_ARGUMENT, and past GPZ_ONET_MAX_KINDS
 * GPZ_ERROR_LIMIT. An attempt costs one playing of the board, a look along the open lines for each repair, and
 * typically under 128 gpz_onet_moves at any size; one that gets stuck adds a search of at most 4,096 positions. It
 * draws once for each tile and a few times for each repair. Allocates while it runs. */
GPZ_API GPZ_MUST_USE int32_t gpz_onet_deal(gpz_onet *board, int32_t kinds, gpz_rng *rng, gpz_move *solution,
                                           int32_t capacity);

/* Makes a level ready to play: deals it, with the rule GPZ_ONET_KINDS, if it has no tiles, and otherwise leaves it as
 * it is. Errors, draws, cost and allocation are those of gpz_onet_deal. */
GPZ_API GPZ_MUST_USE gpz_status gpz_onet_start(gpz_onet *board, gpz_rng *rng);

/* Checks a pair as gpz_onet_connect does, with the same errors, removes it, and shifts the tiles. `path` may be NULL;
 * it is the line before the shift. O(tiles), and at most that again for each tile that moves. */
GPZ_API gpz_status gpz_onet_play(gpz_onet *board, gpz_move pair, gpz_onet_path *path);

/* GPZ_ONET_STATE_*. Costs at most as much as gpz_onet_moves. */
GPZ_API int32_t gpz_onet_state(const gpz_onet *board);

/* Lists the tiles that the last gpz_onet_play or gpz_onet_shuffle moved, each once, from its old cell to its new one.
 * After a play they are in an order in which each finds its new cell empty. After a shuffle they are in the cell order
 * of their new cells, and all move at once. A deal, a copy or an edit of a cell empties the list, and it is not
 * cloned, saved or hashed. O(entries). */
GPZ_API int32_t gpz_onet_motions(const gpz_onet *board, gpz_move *motions, int32_t capacity);

/* Rearranges the tiles, with their tags, over the cells that hold them now, and lists the moves that clear the result.
 * Shuffles whatever the capacity. GPZ_ERROR_IMPOSSIBLE if no arrangement can be cleared, or GPZ_ERROR_GAVE_UP. The
 * bound, cost, draws and allocation are those of gpz_onet_deal. */
GPZ_API int32_t gpz_onet_shuffle(gpz_onet *board, gpz_rng *rng, gpz_move *solution, int32_t capacity);

/* ---- Pairs, hints and solutions ---- */

/* Finds the line that joins a pair, or says why there is none, in this order: GPZ_ERROR_SAME_CELL,
 * GPZ_ERROR_BLOCKED if either cell is a wall, GPZ_ERROR_EMPTY_CELL, GPZ_ERROR_DIFFERENT_KINDS, GPZ_ERROR_NO_PATH.
 * `path` may be NULL, and is written only on success.
 *
 * Of several lines it gives the one with the fewest turns, then the shortest. If that leaves a choice, it takes the
 * line with a single vertical segment that lies furthest left, or failing that the line whose horizontal segment is
 * lowest. So swapping the tiles gives the same line backwards. O(width + height). */
GPZ_API gpz_status gpz_onet_connect(const gpz_onet *board, gpz_move pair, gpz_onet_path *path);

/* Lists each pair that gpz_onet_play accepts, once, with `from` before `to` in cell order. The list is sorted by kind,
 * then by `to`, then by `from`. O(1) for each two tiles of one kind. */
GPZ_API int32_t gpz_onet_moves(const gpz_onet *board, gpz_move *moves, int32_t capacity);

/* Finds some move. GPZ_ERROR_IMPOSSIBLE on a stuck board and GPZ_ERROR_GAME_OVER on a cleared one. Costs at most as
 * much as gpz_onet_moves. */
GPZ_API gpz_status gpz_onet_hint(const gpz_onet *board, gpz_move *move);

/* Finds a move after which the board can still be cleared. GPZ_ERROR_GAME_OVER on a cleared board; the other errors,
 * the cost and the allocation are those of gpz_onet_solve. */
GPZ_API gpz_status gpz_onet_safe_hint(const gpz_onet *board, int32_t max_positions, gpz_move *move);

/* Lists moves that clear the board, each with the cells as they are when its turn comes. GPZ_ERROR_IMPOSSIBLE if there
 * is no such list, GPZ_ERROR_GAVE_UP if `max_positions` did not settle it, and GPZ_ERROR_ARGUMENT if that is below 1.
 * A position is a pair that the search removes, or a look ahead that lists the moves; each costs about as much as
 * gpz_onet_moves. So a solution takes at least half as many as there are tiles. Allocates while it runs, at most 64
 * MiB. Which solution it finds may change between releases. */
GPZ_API int32_t gpz_onet_solve(const gpz_onet *board, int32_t max_positions, gpz_move *solution, int32_t capacity);

/* ---- Reading and editing. These take O(1) unless they say otherwise, and no edit shifts a tile. ---- */

GPZ_API int32_t gpz_onet_width(const gpz_onet *board);
GPZ_API int32_t gpz_onet_height(const gpz_onet *board);

/* The kind of the tile at a cell, or 0 if it has none. */
GPZ_API int32_t gpz_onet_get(const gpz_onet *board, gpz_point at);

/* Puts a tile on a cell, or with kind 0 removes the tile and its tag. A tile that changes kind keeps its tag. A kind
 * outside 0 to GPZ_ONET_MAX_KINDS is GPZ_ERROR_ARGUMENT, and a tile on a wall is GPZ_ERROR_BLOCKED. O(tiles). */
GPZ_API gpz_status gpz_onet_set(gpz_onet *board, gpz_point at, int32_t kind);

/* Lists the kind of every cell, in cell order. O(cells). */
GPZ_API int32_t gpz_onet_cells(const gpz_onet *board, int32_t *values, int32_t capacity);

/* GPZ_ERROR_UNKNOWN_KEY for what is not an Onet rule, and GPZ_ERROR_ARGUMENT for a value outside its range. */
GPZ_API gpz_status gpz_onet_set_rule(gpz_onet *board, int32_t rule, int32_t value);
GPZ_API int32_t gpz_onet_get_rule(const gpz_onet *board, int32_t rule);

/* GPZ_ERROR_UNKNOWN_KEY for what is not an Onet layer, and GPZ_ERROR_ARGUMENT for a value outside its range. A wall on
 * a tile is GPZ_ERROR_OCCUPIED, and a tag other than 0 on a cell with no tile is GPZ_ERROR_EMPTY_CELL. */
GPZ_API gpz_status gpz_onet_set_layer(gpz_onet *board, int32_t layer, gpz_point at, int32_t value);
GPZ_API int32_t gpz_onet_get_layer(const gpz_onet *board, int32_t layer, gpz_point at);

/* Lists a layer's value for every cell, in cell order. GPZ_ERROR_UNKNOWN_KEY as above. O(cells). */
GPZ_API int32_t gpz_onet_layer_cells(const gpz_onet *board, int32_t layer, int32_t *values, int32_t capacity);

/* A GPZ_ONET_STAT_* summary, or GPZ_ERROR_UNKNOWN_KEY. O(height) at most. */
GPZ_API int32_t gpz_onet_stat(const gpz_onet *board, int32_t stat);

/* The level's title, one line of UTF-8 that the board copies. GPZ_ERROR_LIMIT past GPZ_MAX_TITLE bytes, and
 * GPZ_ERROR_ARGUMENT for broken UTF-8 or a control character. */
GPZ_API gpz_status gpz_onet_set_title(gpz_onet *board, const char *title);

/* The title, which lives in the board: "" if it has none or is NULL. */
GPZ_API const char *gpz_onet_title(const gpz_onet *board);

/* Makes a board with the same tiles, layers, rules, title and allocator. Allocates once. O(cells). */
GPZ_API GPZ_MUST_USE gpz_status gpz_onet_clone(const gpz_onet *source, gpz_onet **out);

/* Gives `target` the tiles, layers, rules and title of `source`, which is how a game undoes a move.
 * GPZ_ERROR_SIZE_MISMATCH unless the boards have the same width and height. O(cells). */
GPZ_API gpz_status gpz_onet_copy(gpz_onet *target, const gpz_onet *source);

#ifdef __cplusplus
}
#endif

#endif
