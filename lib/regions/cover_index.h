/* Which regions cover a cell.
 *
 * Each tile lists the regions that touch it, in rising order of index. Thousands may touch a tile and still miss the
 * cell in question, so a long list has a Fenwick tree of unions, with a node at every 16th entry: that of entry n,
 * counted from 1, holds the cells of all the entries after n - lowbit(n) up to n. A walk from the top skips each such
 * group that lacks the cell. */
#ifndef GPZ_REGIONS_COVER_INDEX_H
#define GPZ_REGIONS_COVER_INDEX_H

#include "regions/hints.h"
#include "regions/tiles.h"

enum { GPZ_COVER_GROUP = 16 };

/* The node of entry `n`, a multiple of GPZ_COVER_GROUP. The nodes lie before the entries, last to first. */
static inline uint64_t *gpz_cover_node(gpz_cover_entry *entries, int32_t n)
{
    return (uint64_t *)(void *)entries - n / GPZ_COVER_GROUP;
}

void gpz_cover_release_all(const gpz_allocator *allocator, gpz_tile_grid *grid);

/* Gives a region another box. An empty box stands for a region that is new or gone. On failure nothing has moved, and
 * a move to an empty box cannot fail. */
gpz_status gpz_cover_move(const gpz_allocator *allocator, gpz_tile_grid *grid, int32_t region, gpz_box from,
                          gpz_box to);

typedef struct gpz_cover_walk {
    gpz_cover_entry *entries;
    ptrdiff_t left; /* the entries not yet looked at */
    uint32_t lines; /* the spot's column and row, as an entry has them */
    uint64_t bit;
} gpz_cover_walk;

GPZ_INLINE gpz_cover_walk gpz_cover_start(const gpz_tile_grid *grid, gpz_point spot)
{
    const gpz_cover_list *list = &gpz_tile_at(grid, spot)->cover;
    uint32_t lines = 1U << ((uint32_t)spot.x % GPZ_TILE_SIDE) | 0x100U << ((uint32_t)spot.y % GPZ_TILE_SIDE);
    return (gpz_cover_walk){list->entries, list->count, lines, gpz_tile_bit(spot)};
}

/* The next region that covers the spot, from the highest index down, or -1. */
GPZ_INLINE int32_t gpz_cover_next(gpz_cover_walk *walk)
{
    while (walk->left > 0) {
        const gpz_cover_entry *entry = &walk->entries[--walk->left];
        if (GPZ_REGIONS_USUALLY(!(entry->missed & walk->lines))) return entry->region;
        int32_t n = (int32_t)walk->left + 1;
        if (GPZ_REGIONS_USUALLY(n % GPZ_COVER_GROUP != 0)) continue;
        if (!(*gpz_cover_node(walk->entries, n) & walk->bit)) walk->left = n - (n & -n);
    }
    return -1;
}

static inline bool gpz_cover_has(const gpz_tile_grid *grid, gpz_point spot)
{
    gpz_cover_walk walk = gpz_cover_start(grid, spot);
    return gpz_cover_next(&walk) >= 0;
}

#endif
