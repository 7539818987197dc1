#include "regions/maps.h"

#include <float.h>
#include <math.h>

SUITE(world);

static const gpz_vector zero = {0, 0}, unit = {1, 1};

static gpz_point cell_at(gpz_vector origin, gpz_vector cell_size, double x, double y)
{
    gpz_point cell;
    CHECK_OK(gpz_regions_world_to_cell(origin, cell_size, (gpz_vector){x, y}, &cell));
    return cell;
}

Test(world, a_cell_gives_its_centre)
{
    gpz_vector centre;
    CHECK_OK(gpz_regions_cell_to_world((gpz_vector){10, 100}, (gpz_vector){2, 0.5}, point(3, -1), &centre));
    CHECK(centre.x == 17 && centre.y == 99.75);
}

Test(world, the_way_back_rounds_down_for_negatives_too)
{
    CHECK(same_point(cell_at(zero, unit, 0, 0.999), point(0, 0)));
    CHECK(same_point(cell_at(zero, unit, -0.0, -0.001), point(0, -1)));
    CHECK(same_point(cell_at(zero, unit, -1, -1.5), point(-1, -2)));
    CHECK(same_point(cell_at((gpz_vector){10, 100}, (gpz_vector){2, 0.5}, 9, 101), point(-1, 2)));
    CHECK(same_point(cell_at(zero, (gpz_vector){1e300, 1e300}, -1e-300, 1e-300), point(-1, 0)));
    CHECK(same_point(cell_at(zero, unit, INT32_MIN, INT32_MAX + 0.5), point(INT32_MIN, INT32_MAX)));
}

Test(world, a_centre_leads_back_to_its_cell)
{
    gpz_rng rng = seeded_rng(1);
    for (int32_t round = 0; round < 10000 * test_scale(); round++) {
        gpz_vector origin = {random_between(&rng, -9999, 9999) / 7.0, -3.3}, centre;
        gpz_vector cell_size = {random_between(&rng, 1, 9999) / 100.0, 0.1};
        gpz_point cell = {random_between(&rng, INT32_MIN + 1, INT32_MAX), round % 2 ? INT32_MIN : INT32_MAX};
        CHECK_OK(gpz_regions_cell_to_world(origin, cell_size, cell, &centre));
        CHECK(same_point(cell_at(origin, cell_size, centre.x, centre.y), cell));
    }
}

Test(world, overflow_is_refused_and_nothing_is_written)
{
    const gpz_vector too_far[] = {{INT32_MAX + 1.0, 0}, {0, INT32_MIN - 0.5}, {DBL_MAX, 0}, {0, -DBL_MAX}};
    gpz_point cell = {7, 7};
    gpz_vector centre = {7, 7}, huge = {DBL_MAX, DBL_MAX};
    for (int32_t i = 0; i < COUNT_OF(too_far); i++)
        CHECK_EQ(gpz_regions_world_to_cell(zero, unit, too_far[i], &cell), GPZ_ERROR_LIMIT);
    CHECK_EQ(gpz_regions_world_to_cell(zero, (gpz_vector){DBL_MIN, 1}, huge, &cell), GPZ_ERROR_LIMIT);
    CHECK_EQ(gpz_regions_cell_to_world(zero, huge, point(0, 5), &centre), GPZ_ERROR_LIMIT);
    CHECK(same_point(cell, point(7, 7)) && centre.x == 7 && centre.y == 7);
}

Test(world, nan_infinity_and_sizes_that_are_not_positive_are_refused)
{
    const gpz_vector bad[] = {{NAN, 1}, {1, NAN}, {INFINITY, 1}, {1, -INFINITY}, {0, 1}, {1, -1}};
    gpz_point cell;
    gpz_vector centre;
    for (int32_t i = 0; i < COUNT_OF(bad); i++) {
        CHECK_EQ(gpz_regions_world_to_cell(zero, bad[i], unit, &cell), GPZ_ERROR_ARGUMENT);
        CHECK_EQ(gpz_regions_cell_to_world(zero, bad[i], point(0, 0), &centre), GPZ_ERROR_ARGUMENT);
        if (isfinite(bad[i].x + bad[i].y)) continue;
        CHECK_EQ(gpz_regions_world_to_cell(zero, unit, bad[i], &cell), GPZ_ERROR_ARGUMENT);
        CHECK_EQ(gpz_regions_world_to_cell(bad[i], unit, unit, &cell), GPZ_ERROR_ARGUMENT);
        CHECK_EQ(gpz_regions_cell_to_world(bad[i], unit, point(0, 0), &centre), GPZ_ERROR_ARGUMENT);
    }
    CHECK_EQ(gpz_regions_world_to_cell(zero, unit, unit, NULL), GPZ_ERROR_ARGUMENT);
    CHECK_EQ(gpz_regions_cell_to_world(zero, unit, point(0, 0), NULL), GPZ_ERROR_ARGUMENT);
}
