/* The three distributions. */
#ifndef GPZ_REGIONS_PICK_H
#define GPZ_REGIONS_PICK_H

#include "base/draw.h"
#include "regions/controller.h"

/* An open region, uniformly or by weight as the rule says, or GPZ_ERROR_FULL. */
GPZ_INLINE int32_t gpz_regions_draw_region(const gpz_regions *regions, gpz_rng *rng)
{
    if (GPZ_REGIONS_USUALLY(gpz_regions_distribution(regions) != GPZ_REGIONS_DISTRIBUTION_WEIGHT))
        return regions->open_count > 0 ? regions->open[gpz_draw_index(rng, regions->open_count)] : GPZ_ERROR_FULL;
    if (regions->weight_tree.total == 0) return GPZ_ERROR_FULL;
    uint32_t ticket = gpz_draw(rng, regions->weight_tree.total);
    return gpz_sum_tree_find(&regions->weight_tree, &ticket);
}

/* A cell of the pool: the lowest of `bits`, which also has the tile's later ones. */
typedef struct gpz_pool_cursor {
    int32_t tile;
    uint64_t bits;
} gpz_pool_cursor;

/* The pool's cell number `place`, counted tile by tile. Only under GPZ_REGIONS_DISTRIBUTION_CELL. */
gpz_pool_cursor gpz_regions_find_in_pool(const gpz_regions *regions, int32_t place);

/* The lowest index that covers both spots, or -1. */
int32_t gpz_regions_lowest_cover(const gpz_regions *regions, gpz_point spot, gpz_point other);

/* Among more regions than this, a spawn mostly waits for memory. */
enum { GPZ_REGIONS_FEW = 4096 };

/* Asks early for what a spawn in `region` will read. With the generator that drew the region, it may also ask for what
 * the next two spawns will. */
void gpz_regions_prefetch(const gpz_regions *regions, const gpz_region *region, const gpz_rng *rng);

/* Draws a free spot of a region, or of GPZ_REGIONS_ANY. Returns the region's index or GPZ_ERROR_FULL. */
GPZ_INLINE int32_t gpz_regions_draw_spot(const gpz_regions *regions, int32_t index, gpz_rng *rng, gpz_point *spot)
{
    if (index == GPZ_REGIONS_ANY && gpz_regions_distribution(regions) == GPZ_REGIONS_DISTRIBUTION_CELL) {
        if (regions->pool_count == 0) return GPZ_ERROR_FULL;
        gpz_pool_cursor found = gpz_regions_find_in_pool(regions, gpz_draw_index(rng, regions->pool_count));
        *spot = gpz_tile_spot(&regions->grid, found.tile, found.bits);
        return gpz_regions_lowest_cover(regions, *spot, *spot);
    }
    bool is_drawn = index == GPZ_REGIONS_ANY;
    if (is_drawn) index = gpz_regions_draw_region(regions, rng);
    if (index < 0 || regions->all[index].free.count == 0) return GPZ_ERROR_FULL;
    const gpz_region *region = &regions->all[index];
    if (regions->region_count > GPZ_REGIONS_FEW) gpz_regions_prefetch(regions, region, is_drawn ? rng : NULL);
    *spot = gpz_region_free_spot(region, gpz_draw_index(rng, region->free.count));
    return index;
}

#endif
