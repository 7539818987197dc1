/* Between cells and world positions. */
#include <gridpuzzle/regions.h>

#include <float.h>
#include <stdbool.h>

/* NaN fails both comparisons. */
static bool world_is_finite(gpz_vector vector)
{
    return vector.x >= -DBL_MAX && vector.x <= DBL_MAX && vector.y >= -DBL_MAX && vector.y <= DBL_MAX;
}

static bool world_grid_is_valid(gpz_vector origin, gpz_vector cell_size)
{
    return world_is_finite(origin) && world_is_finite(cell_size) && cell_size.x > 0 && cell_size.y > 0;
}

/* Here and below, `volatile` rounds each step to a double, so that no compiler fuses two or keeps extra precision. */
static double world_centre(double origin, double cell_size, int32_t cell)
{
    volatile double offset = (cell + 0.5) * cell_size;
    volatile double centre = origin + offset;
    return centre;
}

static bool world_find_cell(double origin, double cell_size, double position, int32_t *cell)
{
    volatile double offset = position - origin;
    volatile double cells = offset / cell_size;
    if (cells < INT32_MIN || cells >= INT32_MAX + 1.0) return false;
    int32_t towards_zero = (int32_t)cells;
    bool vanished = cells == 0 && offset < 0; /* too small for a double, but still left of the origin */
    *cell = towards_zero - (towards_zero > cells || vanished);
    return true;
}

gpz_status gpz_regions_cell_to_world(gpz_vector origin, gpz_vector cell_size, gpz_point cell, gpz_vector *position)
{
    if (!position || !world_grid_is_valid(origin, cell_size)) return GPZ_ERROR_ARGUMENT;
    gpz_vector centre = {world_centre(origin.x, cell_size.x, cell.x), world_centre(origin.y, cell_size.y, cell.y)};
    if (!world_is_finite(centre)) return GPZ_ERROR_LIMIT;
    *position = centre;
    return GPZ_OK;
}

gpz_status gpz_regions_world_to_cell(gpz_vector origin, gpz_vector cell_size, gpz_vector position, gpz_point *cell)
{
    if (!cell || !world_grid_is_valid(origin, cell_size) || !world_is_finite(position)) return GPZ_ERROR_ARGUMENT;
    gpz_point found;
    if (!world_find_cell(origin.x, cell_size.x, position.x, &found.x) ||
        !world_find_cell(origin.y, cell_size.y, position.y, &found.y))
        return GPZ_ERROR_LIMIT;
    *cell = found;
    return GPZ_OK;
}
