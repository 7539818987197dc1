/* A search is a lottery among the pool's cells, or one among the open regions and then one among a region's cells. */
#include "regions/search.h"

#include "regions/lottery.h"
#include "regions/pick.h"

typedef struct regions_search {
    gpz_regions *regions;
    const gpz_condition *condition;
    const gpz_region *region; /* whose cells are the entrants, when a region's are */
    int32_t pool_place;       /* the cell of the pool that was looked up last */
    gpz_pool_cursor pool_cursor;
} regions_search;

static gpz_point search_far_corner(const regions_search *search, gpz_point corner)
{
    return (gpz_point){corner.x + search->condition->width - 1, corner.y + search->condition->height - 1};
}

/* For a block that is known to lie inside a region, and whose corner is free. */
static bool search_accepts(const regions_search *search, gpz_point corner)
{
    const gpz_regions *regions = search->regions;
    const gpz_condition *condition = search->condition;
    if (condition->corners) {
        int32_t word = corner.y * gpz_corner_row_words(regions) + corner.x / 64;
        if (!((condition->corners[word] >> (corner.x % 64)) & 1)) return false;
    } else {
        gpz_box block = {corner.x, corner.y, condition->width, condition->height};
        for (gpz_point spot = gpz_box_next(block, corner); gpz_box_has(block, spot); spot = gpz_box_next(block, spot))
            if (!gpz_spot_is_free(&regions->grid, spot)) return false;
    }
    return !condition->filter || condition->filter(condition->user, gpz_cell_of(regions->board, corner)) != 0;
}

static uint32_t search_cell_tickets(void *context, int32_t slot)
{
    const regions_search *search = context;
    gpz_point corner = gpz_region_free_spot(search->region, slot);
    return gpz_box_has(search->region->box, search_far_corner(search, corner)) && search_accepts(search, corner);
}

static gpz_lottery search_among_cells(regions_search *search, int32_t index)
{
    search->region = &search->regions->all[index];
    return (gpz_lottery){search->region->free.count, search_cell_tickets, NULL, search};
}

/* Only a region without a qualifying cell costs a full scan, so that outcome is remembered. */
static bool search_region_qualifies(regions_search *search, int32_t index)
{
    gpz_region *region = &search->regions->all[index];
    if (region->fruitless_search == search->regions->searches) return false;
    gpz_lottery cells = search_among_cells(search, index);
    if (gpz_lottery_has_winner(&cells)) return true;
    region->fruitless_search = search->regions->searches;
    return false;
}

static uint32_t search_region_tickets(void *context, int32_t open_slot)
{
    regions_search *search = context;
    const gpz_regions *regions = search->regions;
    int32_t index = regions->open[open_slot];
    uint32_t share =
        gpz_regions_distribution(regions) == GPZ_REGIONS_DISTRIBUTION_WEIGHT ? regions->all[index].weight : 1;
    return share > 0 && search_region_qualifies(search, index) ? share : 0;
}

static int32_t search_draw_open_slot(void *context, gpz_rng *rng)
{
    const gpz_regions *regions = ((const regions_search *)context)->regions;
    return regions->all[gpz_regions_draw_region(regions, rng)].open_slot;
}

static int32_t search_choose_region(regions_search *search, int32_t index, gpz_rng *rng)
{
    if (index != GPZ_REGIONS_ANY) return search_region_qualifies(search, index) ? index : GPZ_ERROR_FULL;
    gpz_lottery open = {search->regions->open_count, search_region_tickets, search_draw_open_slot, search};
    int32_t slot = gpz_lottery_has_winner(&open) ? gpz_lottery_draw(&open, rng) : GPZ_ERROR_FULL;
    return slot < 0 ? slot : search->regions->open[slot];
}

/* A scan asks for one cell after another, and the next is most often in the same tile. */
static gpz_point search_pool_spot(regions_search *search, int32_t place)
{
    gpz_pool_cursor *cursor = &search->pool_cursor;
    cursor->bits &= cursor->bits - 1;
    if (place != search->pool_place + 1 || cursor->bits == 0)
        *cursor = gpz_regions_find_in_pool(search->regions, place);
    search->pool_place = place;
    return gpz_tile_spot(&search->regions->grid, cursor->tile, cursor->bits);
}

static uint32_t search_pool_tickets(void *context, int32_t place)
{
    regions_search *search = context;
    gpz_point corner = search_pool_spot(search, place), far_corner = search_far_corner(search, corner);
    gpz_cover_walk walk = gpz_cover_start(&search->regions->grid, corner);
    for (int32_t index = gpz_cover_next(&walk); index >= 0; index = gpz_cover_next(&walk))
        if (gpz_box_has(search->regions->all[index].box, far_corner)) return search_accepts(search, corner);
    return 0;
}

static int32_t search_pool(regions_search *search, gpz_rng *rng, gpz_point *corner)
{
    gpz_lottery pool = {search->regions->pool_count, search_pool_tickets, NULL, search};
    int32_t place = gpz_lottery_has_winner(&pool) ? gpz_lottery_draw(&pool, rng) : GPZ_ERROR_FULL;
    if (place < 0) return place;
    *corner = search_pool_spot(search, place);
    return gpz_regions_lowest_cover(search->regions, *corner, search_far_corner(search, *corner));
}

int32_t gpz_regions_search(gpz_regions *regions, int32_t region, const gpz_condition *condition, gpz_rng *rng,
                           gpz_point *corner)
{
    regions_search search = {.regions = regions, .condition = condition};
    if (region == GPZ_REGIONS_ANY && gpz_regions_distribution(regions) == GPZ_REGIONS_DISTRIBUTION_CELL)
        return search_pool(&search, rng, corner);

    regions->searches++;
    int32_t index = search_choose_region(&search, region, rng);
    if (index < 0) return index;
    gpz_lottery cells = search_among_cells(&search, index);
    int32_t slot = gpz_lottery_draw(&cells, rng);
    if (slot < 0) return slot; /* the filter changed its mind */
    *corner = gpz_region_free_spot(search.region, slot);
    return index;
}
