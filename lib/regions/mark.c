#include "regions/mark.h"

void gpz_regions_vacate(gpz_regions *regions, gpz_point spot)
{
    gpz_regions_flip(regions, spot, true);
}

void gpz_regions_occupy(gpz_regions *regions, gpz_point spot)
{
    gpz_regions_flip(regions, spot, false);
}

/* Makes a spot free or occupied. Returns 1 if that changed it, 0 if not, or GPZ_ERROR_BLOCKED. */
GPZ_INLINE int32_t mark_spot(gpz_regions *regions, gpz_point spot, int32_t wanted)
{
    int32_t state = gpz_spot_state(&regions->grid, spot);
    if (state == GPZ_REGIONS_CELL_BLOCKED) return GPZ_ERROR_BLOCKED;
    if (state == wanted) return 0;
    gpz_regions_flip(regions, spot, wanted == GPZ_REGIONS_CELL_FREE);
    return 1;
}

GPZ_INLINE gpz_status mark_cell(gpz_regions *regions, gpz_point cell, int32_t wanted)
{
    gpz_status status = gpz_regions_check_cell(regions, cell);
    if (status < 0) return status;
    return gpz_min(mark_spot(regions, gpz_spot_of(regions->board, cell), wanted), GPZ_OK);
}

gpz_status gpz_regions_mark_free(gpz_regions *regions, gpz_point cell)
{
    return mark_cell(regions, cell, GPZ_REGIONS_CELL_FREE);
}

gpz_status gpz_regions_mark_occupied(gpz_regions *regions, gpz_point cell)
{
    return mark_cell(regions, cell, GPZ_REGIONS_CELL_OCCUPIED);
}

static int32_t mark_rect(gpz_regions *regions, gpz_rect area, int32_t wanted)
{
    if (!regions || !gpz_rect_is_valid(area)) return GPZ_ERROR_ARGUMENT;
    gpz_box box = gpz_clip(regions->board, area);
    int32_t changed = 0;
    for (gpz_point spot = gpz_box_first(box); gpz_box_has(box, spot); spot = gpz_box_next(box, spot))
        changed += mark_spot(regions, spot, wanted) == 1;
    return changed;
}

int32_t gpz_regions_mark_rect_free(gpz_regions *regions, gpz_rect area)
{
    return mark_rect(regions, area, GPZ_REGIONS_CELL_FREE);
}

int32_t gpz_regions_mark_rect_occupied(gpz_regions *regions, gpz_rect area)
{
    return mark_rect(regions, area, GPZ_REGIONS_CELL_OCCUPIED);
}

gpz_status gpz_regions_move(gpz_regions *regions, gpz_move move)
{
    int32_t source = gpz_regions_get(regions, move.from), target = gpz_regions_get(regions, move.to);
    if (source < 0) return source;
    if (target < 0) return target;
    if (source == GPZ_REGIONS_CELL_BLOCKED || target == GPZ_REGIONS_CELL_BLOCKED) return GPZ_ERROR_BLOCKED;
    if (source == GPZ_REGIONS_CELL_FREE) return GPZ_ERROR_EMPTY_CELL;
    if (move.from.x == move.to.x && move.from.y == move.to.y) return GPZ_OK;
    if (target == GPZ_REGIONS_CELL_OCCUPIED) return GPZ_ERROR_OCCUPIED;
    gpz_regions_vacate(regions, gpz_spot_of(regions->board, move.from));
    gpz_regions_occupy(regions, gpz_spot_of(regions->board, move.to));
    return GPZ_OK;
}

gpz_status gpz_regions_set_layer(gpz_regions *regions, int32_t layer, gpz_point at, int32_t value)
{
    if (!regions) return GPZ_ERROR_ARGUMENT;
    int32_t row = gpz_key_row_for_value(&gpz_regions_layer_table, layer, value);
    int32_t old_value = row < 0 ? row : gpz_regions_get_layer(regions, layer, at);
    if (old_value < 0) return old_value;
    gpz_point spot = gpz_spot_of(regions->board, at);
    if (value != old_value) {
        if (gpz_spot_is_free(&regions->grid, spot)) gpz_regions_occupy(regions, spot);
        gpz_tile_at(&regions->grid, spot)->blocked ^= gpz_tile_bit(spot);
    }
    return GPZ_OK;
}
