/* The baselines: the same jobs with arrays and loops, at the usual sizes. They check no argument, allocate nothing, and
 * draw from a generator that is cheaper than the library's. */
#ifndef TESTS_BENCH_PLAIN_H
#define TESTS_BENCH_PLAIN_H

#include <gridpuzzle/base.h>
#include <stdbool.h>

/* Xorshift, scaled to the bound without a division. `*state` is not 0. */
static inline int plain_draw(uint32_t *state, int bound)
{
    *state ^= *state << 13;
    *state ^= *state >> 17;
    *state ^= *state << 5;
    return (int)((uint64_t)*state * (uint32_t)bound >> 32);
}

enum { MATCH3_SIDE = 9, MATCH3_KINDS = 6, MATCH3_CELLS = MATCH3_SIDE * MATCH3_SIDE };

typedef struct plain_match3 {
    uint8_t rows[MATCH3_SIDE][MATCH3_SIDE];
} plain_match3;

/* Fills the board without a match, again and again until it has a move. */
void plain_match3_generate(plain_match3 *board, uint32_t *random);
int plain_match3_matches(const plain_match3 *board, gpz_point *cells);

/* Tries each swap and takes it back. Stops after `wanted` moves. */
int plain_match3_moves(plain_match3 *board, gpz_move *moves, int wanted);
void plain_match3_play(plain_match3 *board, gpz_move move, uint32_t *random);

enum { ONET_WIDTH = 18, ONET_HEIGHT = 8, ONET_COPIES = 4, ONET_KINDS = ONET_WIDTH * ONET_HEIGHT / ONET_COPIES };

typedef struct plain_onet {
    uint8_t cells[(ONET_HEIGHT + 2) * (ONET_WIDTH + 2)]; /* row by row, with the empty ring */
} plain_onet;

static inline int plain_onet_index(gpz_point at)
{
    return (at.y + 1) * (ONET_WIDTH + 2) + at.x + 1;
}

/* Whether a line joins two tiles that are known to be of one kind. It does not say which line. */
bool plain_onet_connect(const plain_onet *board, gpz_move pair);
int plain_onet_moves(const plain_onet *board, gpz_move *moves);

enum { MAP_SIDE = 64, MAP_REGIONS = 8 };

typedef struct plain_region {
    gpz_rect area;
    int count;
    gpz_point cells[MAP_SIDE * MAP_SIDE];
} plain_region;

typedef struct plain_map {
    plain_region regions[MAP_REGIONS];
} plain_map;

/* Both search the list of each region that covers the cell. A spawn needs a free cell. */
void plain_map_free(plain_map *map, gpz_point cell);
gpz_point plain_map_spawn(plain_map *map, uint32_t *random);

#endif
