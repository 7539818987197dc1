/* Spawns without a condition. */
#include "base/lists.h"
#include "regions/mark.h"
#include "regions/pick.h"

GPZ_INLINE int32_t spawn_one(gpz_regions *regions, int32_t region, gpz_rng *rng, gpz_point *cell)
{
    gpz_status status = rng && cell ? gpz_regions_check_index_or_any(regions, region) : GPZ_ERROR_ARGUMENT;
    if (status < 0) return status;
    gpz_point spot;
    int32_t index = gpz_regions_draw_spot(regions, region, rng, &spot);
    if (index < 0) return index;
    *cell = gpz_cell_of(regions->board, spot);
    gpz_regions_flip(regions, spot, false);
    return index;
}

int32_t gpz_regions_spawn(gpz_regions *regions, gpz_rng *rng, gpz_point *cell)
{
    return spawn_one(regions, GPZ_REGIONS_ANY, rng, cell);
}

int32_t gpz_regions_spawn_in(gpz_regions *regions, int32_t region, gpz_rng *rng, gpz_point *cell)
{
    return spawn_one(regions, region, rng, cell);
}

/* Sets the pool's bit to `bit_value` for up to `wanted` cells of the regions that have a weight, and returns how many
 * bits changed. */
static int32_t spawn_set_weighted_bits(gpz_regions *regions, int32_t wanted, bool bit_value)
{
    int32_t changed = 0;
    for (uint32_t first_ticket = 0; first_ticket < regions->weight_tree.total && changed < wanted;) {
        uint32_t ticket = first_ticket;
        const gpz_region *region = &regions->all[gpz_sum_tree_find(&regions->weight_tree, &ticket)];
        first_ticket += region->weight;
        for (int32_t slot = 0; slot < region->free.count && changed < wanted; slot++) {
            gpz_point spot = gpz_region_free_spot(region, slot);
            gpz_tile *tile = gpz_tile_at(&regions->grid, spot);
            if (((tile->pool & gpz_tile_bit(spot)) != 0) == bit_value) continue;
            tile->pool ^= gpz_tile_bit(spot);
            changed++;
        }
    }
    return changed;
}

static bool spawn_has_room(gpz_regions *regions, int32_t region, int32_t count)
{
    if (region != GPZ_REGIONS_ANY) return count <= regions->all[region].free.count;
    if (count > regions->pool_count) return false;
    if (gpz_regions_distribution(regions) != GPZ_REGIONS_DISTRIBUTION_WEIGHT) return true;
    /* The pool also holds cells that only regions of weight 0 cover. To count each of the others once, without
     * allocating, they are ticked off in the pool and then put back. */
    int32_t room = spawn_set_weighted_bits(regions, count, false);
    spawn_set_weighted_bits(regions, room, true);
    return room == count;
}

gpz_status gpz_regions_spawn_many(gpz_regions *regions, int32_t region, int32_t count, gpz_rng *rng, gpz_point *cells,
                                  int32_t *indices)
{
    if (!rng || !gpz_list_is_valid(cells, count)) return GPZ_ERROR_ARGUMENT;
    gpz_status status = gpz_regions_check_index_or_any(regions, region);
    if (status < 0) return status;
    if (!spawn_has_room(regions, region, count)) return GPZ_ERROR_FULL;
    for (int32_t i = 0; i < count; i++) {
        int32_t index = gpz_regions_spawn_in(regions, region, rng, &cells[i]);
        if (indices) indices[i] = index;
    }
    return GPZ_OK;
}
