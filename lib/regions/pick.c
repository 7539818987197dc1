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

GPZ_INLINE void pick_prefetch_ends(const void *object, size_t size)
{
    GPZ_REGIONS_PREFETCH(object);
    GPZ_REGIONS_PREFETCH((const char *)object + size - 1);
}

/* The list and the tiles: all of them for a region of up to 8 x 8. */
GPZ_INLINE void pick_prefetch_cells(const gpz_regions *regions, const gpz_region *region)
{
    size_t half = gpz_free_list_bytes(region->free.size) / 2;
    pick_prefetch_ends(region->free.numbers, half);
    pick_prefetch_ends((const char *)region->free.numbers + half, half);
    gpz_box box = region->box;
    int32_t right = box.x + box.width - 1, top = box.y + box.height - 1;
    pick_prefetch_ends(gpz_tile_at(&regions->grid, (gpz_point){box.x, box.y}), sizeof(gpz_tile));
    pick_prefetch_ends(gpz_tile_at(&regions->grid, (gpz_point){right, box.y}), sizeof(gpz_tile));
    pick_prefetch_ends(gpz_tile_at(&regions->grid, (gpz_point){box.x, top}), sizeof(gpz_tile));
    pick_prefetch_ends(gpz_tile_at(&regions->grid, (gpz_point){right, top}), sizeof(gpz_tile));
}

/* Where the spawn after one in `region` will most likely be. */
GPZ_INLINE const gpz_region *pick_guess_next(const gpz_regions *regions, const gpz_region *region, gpz_rng *rng)
{
    gpz_draw_index(rng, region->free.count);
    return &regions->all[gpz_regions_draw_region(regions, rng)];
}

/* A spawn waits twice: for its region, and then for the list and the tiles that the region names. Spawns tend to come
 * in runs, and a copy of the built-in generator foretells them, so each wait can pass during an earlier spawn. A wrong
 * guess changes no result. By weight, a guess would cost more than it saves. */
void gpz_regions_prefetch(const gpz_regions *regions, const gpz_region *region, const gpz_rng *rng)
{
    pick_prefetch_cells(regions, region);
    if (!rng || rng->below || gpz_regions_distribution(regions) != GPZ_REGIONS_DISTRIBUTION_REGION) return;
    gpz_rng ahead = *rng;
    const gpz_region *next = pick_guess_next(regions, region, &ahead);
    pick_prefetch_cells(regions, next);
    pick_prefetch_ends(pick_guess_next(regions, next, &ahead), offsetof(gpz_region, open_slot));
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
