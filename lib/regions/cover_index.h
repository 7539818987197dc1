/* Which regions cover a cell.
 *
 * The board is cut into tiles of 8 x 8 cells, so that any set of a tile's cells is one 64-bit mask. A tile lists the
 * regions that touch it, in rising order of index. Thousands may touch a tile and still miss the cell in question, so
 * the list doubles as a Fenwick tree of unions: entry n, counted from 1, also holds the cells of all the entries after
 * n - lowbit(n) up to n. A walk from the top skips each such group that lacks the cell. */
#ifndef GPZ_REGIONS_COVER_INDEX_H
#define GPZ_REGIONS_COVER_INDEX_H

#include "regions/geometry.h"

#if GPZ_HAS_BUILTINS
#define GPZ_COVER_USUALLY(condition) __builtin_expect(condition, 1)
#else
#define GPZ_COVER_USUALLY(condition) (condition)
#endif

enum { GPZ_COVER_TILE_SIDE = 8 };

typedef struct gpz_cover_entry {
    uint64_t group_cells;
    uint16_t skip; /* the other entries of its group, or 0 if they are too few to be worth the test */
    uint16_t region;
    uint16_t lines; /* a bit for each column that the region covers, and in the high byte one for each row */
} gpz_cover_entry;

typedef struct gpz_cover_tile {
    int32_t count, capacity;
    gpz_cover_entry entries[];
} gpz_cover_tile;

typedef struct gpz_cover_index {
    gpz_cover_tile **tiles; /* row by row; NULL where no region is */
    int32_t tiles_across, tile_count;
} gpz_cover_index;

gpz_status gpz_cover_create(const gpz_allocator *allocator, int32_t width, int32_t height, gpz_cover_index *index);
void gpz_cover_destroy(const gpz_allocator *allocator, gpz_cover_index *index);

/* Gives a region another box. An empty box stands for a region that is new or gone. On failure nothing has moved, and
 * a move to an empty box cannot fail. */
gpz_status gpz_cover_move(const gpz_allocator *allocator, gpz_cover_index *index, int32_t region, gpz_box from,
                          gpz_box to);

typedef struct gpz_cover_walk {
    const gpz_cover_entry *first, *end; /* the entries not yet looked at */
    uint32_t lines;                     /* the spot's column and row, as an entry has them */
} gpz_cover_walk;

GPZ_INLINE gpz_cover_walk gpz_cover_start(const gpz_cover_index *index, gpz_point spot)
{
    uint32_t x = (uint32_t)spot.x, y = (uint32_t)spot.y;
    const gpz_cover_tile *tile =
        index->tiles[y / GPZ_COVER_TILE_SIDE * (uint32_t)index->tiles_across + x / GPZ_COVER_TILE_SIDE];
    if (!tile) return (gpz_cover_walk){NULL, NULL, 0};
    uint32_t lines = 1U << (x % GPZ_COVER_TILE_SIDE) | 0x100U << (y % GPZ_COVER_TILE_SIDE);
    return (gpz_cover_walk){tile->entries, tile->entries + tile->count, lines};
}

/* The next region that covers the spot, from the highest index down, or -1. */
GPZ_INLINE int32_t gpz_cover_next(gpz_cover_walk *walk)
{
    while (walk->end != walk->first) {
        const gpz_cover_entry *entry = --walk->end;
        if (GPZ_COVER_USUALLY((entry->lines & walk->lines) == walk->lines)) return entry->region;
        if (GPZ_COVER_USUALLY(entry->skip == 0)) continue;
        int32_t cell = gpz_lowest_bit(walk->lines >> 8) * GPZ_COVER_TILE_SIDE + gpz_lowest_bit(walk->lines);
        if (!((entry->group_cells >> cell) & 1)) walk->end -= entry->skip;
    }
    return -1;
}

static inline bool gpz_cover_has(const gpz_cover_index *index, gpz_point spot)
{
    gpz_cover_walk walk = gpz_cover_start(index, spot);
    return gpz_cover_next(&walk) >= 0;
}

#endif
