/* Maps as text, top row first: `.` is a free cell, `x` an occupied one and `#` a blocked one. */
#ifndef TESTS_REGIONS_MAPS_H
#define TESTS_REGIONS_MAPS_H

#include "support/suite.h"
#include "support/test_allocator.h"
#include "support/test_rng.h"

static inline gpz_point point(int32_t x, int32_t y)
{
    return (gpz_point){x, y};
}

static inline gpz_rect rect(int32_t min_x, int32_t min_y, int32_t max_x, int32_t max_y)
{
    return (gpz_rect){{min_x, min_y}, {max_x, max_y}};
}

static inline gpz_rect everywhere(void)
{
    return rect(INT32_MIN, INT32_MIN, INT32_MAX, INT32_MAX);
}

static inline bool same_point(gpz_point a, gpz_point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline bool same_rect(gpz_rect a, gpz_rect b)
{
    return same_point(a.min, b.min) && same_point(a.max, b.max);
}

/* A controller with no region yet, whose bottom-left cell is (0, 0). */
gpz_regions *map_from(const char *text);

/* A controller whose cells are all free. `allocator` may be NULL. */
gpz_regions *open_map(gpz_rect board, const gpz_allocator *allocator);

/* A small map that uses everything: overlaps, a removed region, weights, a wall, a title, and lists out of order. */
gpz_regions *busy_map(const gpz_allocator *allocator);

void add_region(gpz_regions *regions, gpz_rect area);
void set_distribution(gpz_regions *regions, int32_t distribution);
int32_t free_count(const gpz_regions *regions, int32_t region);
uint64_t map_hash(const gpz_regions *regions);

void expect_map(const gpz_regions *regions, const char *text);

/* A region's free cells in their order, as in "0,0 1,0". */
void expect_list(const gpz_regions *regions, int32_t region, const char *text);

/* A filter that accepts a cell unless x + y is a multiple of the int32_t at `user`. */
int32_t off_the_diagonals(void *user, gpz_point cell);

#endif
