/* Which regions cover a cell.
 *
 * Each tile lists the regions that touch it, in rising order of index. Thousands may touch a tile and still miss the
 * cell in question, so the list doubles as a Fenwick tree of unions: entry n, counted from 1, also holds the cells of
 * all the entries after n - lowbit(n) up to n. A walk from the top skips each such group that lacks the cell. */
#ifndef GPZ_REGIONS_COVER_INDEX_H
#define GPZ_REGIONS_COVER_INDEX_H

#include "regions/hints.h"
#include "regions/tiles.h"

typedef struct gpz_cover_entry {
    uint64_t group_cells;
    uint16_t skip; /* the other entries of its group, or 0 if they are too few to be worth the test */
    uint16_t region;
    uint16_t lines; /* a bit for each column that the region covers, and in the high byte one for each row */
} gpz_cover_entry;

typedef struct gpz_cover_list {
    int32_t count, capacity;
    gpz_cover_entry entries[];
} gpz_cover_list;

void gpz_cover_release_all(const gpz_allocator *allocator, gpz_tile_grid *grid);

/* Gives a region another box. An empty box stands for a region that is new or gone. On failure nothing has moved, and
 * a move to an empty box cannot fail. */
gpz_status gpz_cover_move(const gpz_allocator *allocator, gpz_tile_grid *grid, int32_t region, gpz_box from,
                          gpz_box to);

typedef struct gpz_cover_walk {
    const gpz_cover_entry *first, *end; /* the entries not yet looked at */
    uint64_t bit;
    uint32_t lines; /* the spot's column and row, as an entry has them */
} gpz_cover_walk;

GPZ_INLINE gpz_cover_walk gpz_cover_start(const gpz_tile_grid *grid, gpz_point spot)
{
    const gpz_cover_list *list = gpz_tile_at(grid, spot)->cover;
    if (!list) return (gpz_cover_walk){NULL, NULL, 0, 0};
    uint32_t lines = 1U << ((uint32_t)spot.x % GPZ_TILE_SIDE) | 0x100U << ((uint32_t)spot.y % GPZ_TILE_SIDE);
    return (gpz_cover_walk){list->entries, list->entries + list->count, gpz_tile_bit(spot), lines};
}

/* The next region that covers the spot, from the highest index down, or -1. */
GPZ_INLINE int32_t gpz_cover_next(gpz_cover_walk *walk)
{
    while (walk->end != walk->first) {
        const gpz_cover_entry *entry = --walk->end;
        if (GPZ_REGIONS_USUALLY((entry->lines & walk->lines) == walk->lines)) return entry->region;
        if (GPZ_REGIONS_USUALLY(entry->skip == 0)) continue;
        if (!(entry->group_cells & walk->bit)) walk->end -= entry->skip;
    }
    return -1;
}

static inline bool gpz_cover_has(const gpz_tile_grid *grid, gpz_point spot)
{
    gpz_cover_walk walk = gpz_cover_start(grid, spot);
    return gpz_cover_next(&walk) >= 0;
}

#endif
