/* The board, cut into tiles of 8 x 8 cells. Any set of a tile's cells is one 64-bit mask, and all that a mark needs to
 * know about a neighbourhood lies side by side in memory. */
#ifndef GPZ_REGIONS_TILES_H
#define GPZ_REGIONS_TILES_H

#include "regions/geometry.h"

enum { GPZ_TILE_SIDE = 8, GPZ_COVER_FEW = 3 };

typedef struct gpz_cover_entry {
    uint16_t missed; /* a bit for each column that the region misses, and in the high byte one for each row */
    uint16_t region;
} gpz_cover_entry;

/* The regions that touch a tile, which cover_index.h keeps. Most tiles have few, and hold them in place. */
typedef struct gpz_cover_list {
    gpz_cover_entry *entries; /* `few`, or an allocated block: so a tile must not move */
    uint16_t count, capacity;
    gpz_cover_entry few[GPZ_COVER_FEW];
} gpz_cover_list;

typedef struct gpz_tile {
    uint64_t free, blocked;
    uint64_t pool; /* the cells that are free in some region */
    gpz_cover_list cover;
} gpz_tile;

typedef struct gpz_tile_grid {
    gpz_tile *tiles; /* row by row */
    int32_t across, count;
} gpz_tile_grid;

/* The tiles that a box touches, as a box of tiles. */
static inline gpz_box gpz_tiles_under(gpz_box box)
{
    int32_t x = box.x / GPZ_TILE_SIDE, y = box.y / GPZ_TILE_SIDE;
    return (gpz_box){x, y, (box.x + box.width + GPZ_TILE_SIDE - 1) / GPZ_TILE_SIDE - x,
                     (box.y + box.height + GPZ_TILE_SIDE - 1) / GPZ_TILE_SIDE - y};
}

static inline gpz_tile *gpz_tile_at(const gpz_tile_grid *grid, gpz_point spot)
{
    return &grid->tiles[(uint32_t)spot.y / GPZ_TILE_SIDE * (uint32_t)grid->across + (uint32_t)spot.x / GPZ_TILE_SIDE];
}

/* A spot's bit in its tile's masks, which go row by row. */
static inline uint64_t gpz_tile_bit(gpz_point spot)
{
    return UINT64_C(1) << ((uint32_t)spot.y % GPZ_TILE_SIDE * GPZ_TILE_SIDE + (uint32_t)spot.x % GPZ_TILE_SIDE);
}

/* The spot of the lowest of some bits of a tile. */
static inline gpz_point gpz_tile_spot(const gpz_tile_grid *grid, int32_t tile, uint64_t bits)
{
    int32_t bit = gpz_lowest_bit(bits);
    return (gpz_point){tile % grid->across * GPZ_TILE_SIDE + bit % GPZ_TILE_SIDE,
                       tile / grid->across * GPZ_TILE_SIDE + bit / GPZ_TILE_SIDE};
}

static inline bool gpz_spot_is_free(const gpz_tile_grid *grid, gpz_point spot)
{
    return (gpz_tile_at(grid, spot)->free & gpz_tile_bit(spot)) != 0;
}

/* A GPZ_REGIONS_CELL_ value. */
static inline int32_t gpz_spot_state(const gpz_tile_grid *grid, gpz_point spot)
{
    if (gpz_spot_is_free(grid, spot)) return GPZ_REGIONS_CELL_FREE;
    return gpz_tile_at(grid, spot)->blocked & gpz_tile_bit(spot) ? GPZ_REGIONS_CELL_BLOCKED : GPZ_REGIONS_CELL_OCCUPIED;
}

#endif
