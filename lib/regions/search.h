/* The one mechanism behind every conditional spawn: find a free block inside one region whose corner passes a filter.
 * A single cell is a block of 1 x 1. */
#ifndef GPZ_REGIONS_SEARCH_H
#define GPZ_REGIONS_SEARCH_H

#include "regions/controller.h"

typedef struct gpz_condition {
    int32_t width, height;     /* no larger than the board's */
    const uint64_t *corners;   /* a bit for each corner of a free block, or NULL to look at the block's cells */
    gpz_regions_filter filter; /* may be NULL */
    void *user;
} gpz_condition;

/* Each row of `corners` begins a new word. */
static inline int32_t gpz_corner_row_words(const gpz_regions *regions)
{
    return (regions->box.width + 63) / 64;
}

/* Draws the bottom-left spot of such a block, in a region or in GPZ_REGIONS_ANY. Returns the region's index or
 * GPZ_ERROR_FULL, and changes no cell. */
int32_t gpz_regions_search(gpz_regions *regions, int32_t region, const gpz_condition *condition, gpz_rng *rng,
                           gpz_point *corner);

#endif
