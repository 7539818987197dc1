#include "regions/pick.h"

gpz_pool_cursor gpz_regions_find_in_pool(const gpz_regions *regions, int32_t place)
{
    uint32_t rest = (uint32_t)place;
    int32_t tile = gpz_sum_tree_find(&regions->pool_tree, &rest);
    uint64_t bits = regions->grid.tiles[tile].pool;
    for (; rest > 0; rest--) bits &= bits - 1;
    return (gpz_pool_cursor){tile, bits};
}

int32_t gpz_regions_lowest_cover(const gpz_regions *regions, gpz_point spot, gpz_point other)
{
    int32_t lowest = -1;
    gpz_cover_walk walk = gpz_cover_start(&regions->grid, spot);
    for (int32_t index = gpz_cover_next(&walk); index >= 0; index = gpz_cover_next(&walk))
        if (gpz_box_has(regions->all[index].box, other)) lowest = index;
    return lowest;
}

int32_t gpz_regions_pick_region(const gpz_regions *regions, gpz_rng *rng)
{
    if (!regions || !rng) return GPZ_ERROR_ARGUMENT;
    if (gpz_regions_distribution(regions) != GPZ_REGIONS_DISTRIBUTION_CELL)
        return gpz_regions_draw_region(regions, rng);
    gpz_point cell;
    return gpz_regions_pick_cell(regions, GPZ_REGIONS_ANY, rng, &cell);
}

int32_t gpz_regions_pick_cell(const gpz_regions *regions, int32_t region, gpz_rng *rng, gpz_point *cell)
{
    gpz_status status = rng && cell ? gpz_regions_check_index_or_any(regions, region) : GPZ_ERROR_ARGUMENT;
    if (status < 0) return status;
    gpz_point spot;
    int32_t index = gpz_regions_draw_spot(regions, region, rng, &spot);
    if (index >= 0) *cell = gpz_cell_of(regions->board, spot);
    return index;
}
