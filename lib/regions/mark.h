/* The one way in which a cell becomes free or stops being so. */
#ifndef GPZ_REGIONS_MARK_H
#define GPZ_REGIONS_MARK_H

#include "regions/controller.h"

/* Frees an occupied spot, or occupies a free one, in each region that covers it, from the highest index down. */
GPZ_INLINE void gpz_regions_flip(gpz_regions *regions, gpz_point spot, bool frees)
{
    gpz_cover_walk walk = gpz_cover_start(&regions->grid, spot);
    gpz_tile *tile = gpz_tile_at(&regions->grid, spot);
    gpz_region *all = regions->all;
    tile->free ^= gpz_tile_bit(spot);
    regions->free_count += frees ? 1 : -1;

    int32_t index = gpz_cover_next(&walk);
    if (index >= 0) gpz_regions_flip_pool(regions, tile, gpz_tile_bit(spot), frees);
    for (; index >= 0; index = gpz_cover_next(&walk)) {
        gpz_free_list *list = &all[index].free;
        int32_t cell = gpz_box_index(all[index].box, spot);
        if (frees) {
            if (GPZ_RARELY(gpz_free_list_append(list, cell))) gpz_regions_open(regions, index);
        } else {
            if (GPZ_RARELY(gpz_free_list_remove(list, cell))) gpz_regions_close(regions, index);
        }
    }
}

/* The same, out of line, for calls that are not the hottest. */
void gpz_regions_vacate(gpz_regions *regions, gpz_point spot);
void gpz_regions_occupy(gpz_regions *regions, gpz_point spot);

#endif
