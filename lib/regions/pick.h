/* The three distributions. */
#ifndef GPZ_REGIONS_PICK_H
#define GPZ_REGIONS_PICK_H

#include "base/draw.h"
#include "regions/controller.h"

/* An open region, uniformly or by weight as the rule says, or GPZ_ERROR_FULL. */
GPZ_INLINE int32_t gpz_regions_draw_region(const gpz_regions *regions, gpz_rng *rng)
{
    if (gpz_regions_distribution(regions) != GPZ_REGIONS_DISTRIBUTION_WEIGHT)
        return regions->open_count > 0 ? regions->open[gpz_draw_index(rng, regions->open_count)] : GPZ_ERROR_FULL;
    if (regions->weight_tree.total == 0) return GPZ_ERROR_FULL;
    uint32_t ticket = gpz_draw(rng, regions->weight_tree.total);
    return gpz_sum_tree_find(&regions->weight_tree, &ticket);
}

/* The bit of the pool's cell number `place`, counted row by row. Only under GPZ_REGIONS_DISTRIBUTION_CELL. */
int32_t gpz_regions_pool_bit(const gpz_regions *regions, int32_t place);

/* The lowest index that covers both spots, or -1. */
int32_t gpz_regions_lowest_cover(const gpz_regions *regions, gpz_point spot, gpz_point other);

/* Draws a free spot of a region, or of GPZ_REGIONS_ANY. Returns the region's index or GPZ_ERROR_FULL. */
GPZ_INLINE int32_t gpz_regions_draw_spot(const gpz_regions *regions, int32_t index, gpz_rng *rng, gpz_point *spot)
{
    if (index == GPZ_REGIONS_ANY && gpz_regions_distribution(regions) == GPZ_REGIONS_DISTRIBUTION_CELL) {
        if (regions->pool_count == 0) return GPZ_ERROR_FULL;
        *spot = gpz_box_spot(regions->box, gpz_regions_pool_bit(regions, gpz_draw_index(rng, regions->pool_count)));
        return gpz_regions_lowest_cover(regions, *spot, *spot);
    }
    if (index == GPZ_REGIONS_ANY) index = gpz_regions_draw_region(regions, rng);
    if (index < 0 || regions->all[index].free.count == 0) return GPZ_ERROR_FULL;
    const gpz_region *region = &regions->all[index];
    *spot = gpz_region_free_spot(region, gpz_draw_index(rng, region->free.count));
    return index;
}

#endif
