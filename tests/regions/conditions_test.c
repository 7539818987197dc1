#include "regions/maps.h"

SUITE(conditions);

static void fill_away(gpz_regions *regions, const gpz_point *from, int32_t count, int32_t distance)
{
    gpz_rng rng = seeded_rng(1);
    gpz_point cell;
    int32_t result = 0;
    while (result >= 0) result = gpz_regions_spawn_away(regions, GPZ_REGIONS_ANY, from, count, distance, &rng, &cell);
    CHECK_EQ(result, GPZ_ERROR_FULL);
}

static int32_t spawn_block(gpz_regions *regions, int32_t width, int32_t height, gpz_point *corner)
{
    gpz_rng rng = seeded_rng(1);
    return gpz_regions_spawn_block(regions, GPZ_REGIONS_ANY, width, height, NULL, NULL, &rng, corner);
}

Test(conditions, the_distance_is_a_straight_line_and_exactly_that_far_is_enough)
{
    gpz_regions *regions = open_map(rect(0, 0, 5, 5), NULL);
    add_region(regions, everywhere());
    fill_away(regions, &(gpz_point){0, 0}, 1, 5);
    expect_map(regions, "xxxxxx\n"
                        "...xxx\n"
                        "....xx\n"
                        ".....x\n"
                        ".....x\n"
                        ".....x");
    gpz_regions_destroy(regions);
}

Test(conditions, the_distance_is_kept_from_every_cell_even_off_the_board)
{
    gpz_regions *regions = map_from("........");
    add_region(regions, everywhere());
    fill_away(regions, (const gpz_point[]){{-1, 0}, {5, 0}}, 2, 2);
    expect_map(regions, ".xxx...x");
    gpz_regions_destroy(regions);
}

Test(conditions, distances_across_all_of_int32_do_not_overflow)
{
    gpz_regions *regions = open_map(rect(INT32_MAX - 2, INT32_MAX, INT32_MAX, INT32_MAX), NULL);
    add_region(regions, everywhere());
    fill_away(regions, (const gpz_point[]){{INT32_MIN, INT32_MIN}, {INT32_MAX, INT32_MIN}, {0, INT32_MAX}}, 3,
              INT32_MAX);
    expect_map(regions, "..x");
    gpz_regions_destroy(regions);
}

Test(conditions, a_block_lies_inside_one_region_on_free_cells)
{
    gpz_regions *regions = map_from(".#.....\n"
                                    ".......");
    add_region(regions, rect(0, 0, 2, 1));
    add_region(regions, rect(3, 0, 3, 1));
    add_region(regions, rect(6, 0, 9, 9));
    gpz_point corner;
    CHECK_EQ(spawn_block(regions, 2, 2, &corner), GPZ_ERROR_FULL);
    add_region(regions, rect(4, 0, 5, 1));
    CHECK_EQ(spawn_block(regions, 2, 2, &corner), 3);
    CHECK(same_point(corner, point(4, 0)));
    expect_map(regions, ".#..xx.\n"
                        "....xx.");
    gpz_regions_destroy(regions);
}

Test(conditions, a_large_block_finds_the_only_gap_that_fits)
{
    const gpz_point sizes[] = {{65, 1}, {1, 65}, {64, 2}, {129, 3}, {9, 33}, {150, 70}};
    for (int32_t i = 0; i < COUNT_OF(sizes); i++) {
        gpz_regions *regions;
        CHECK_OK(gpz_regions_create(rect(0, 0, 149, 69), NULL, &regions));
        add_region(regions, everywhere());
        gpz_rect gap = rect(150 - sizes[i].x, 70 - sizes[i].y, 149, 69);
        gpz_point corner;
        CHECK_EQ(gpz_regions_mark_rect_free(regions, gap), sizes[i].x * sizes[i].y);
        CHECK_EQ(spawn_block(regions, sizes[i].x + 1, sizes[i].y, &corner), GPZ_ERROR_FULL);
        CHECK_EQ(spawn_block(regions, sizes[i].x, sizes[i].y + 1, &corner), GPZ_ERROR_FULL);
        CHECK_OK(gpz_regions_mark_occupied(regions, gap.max));
        CHECK_EQ(spawn_block(regions, sizes[i].x, sizes[i].y, &corner), GPZ_ERROR_FULL);
        CHECK_OK(gpz_regions_mark_free(regions, gap.max));
        CHECK_EQ(spawn_block(regions, sizes[i].x, sizes[i].y, &corner), 0);
        CHECK(same_point(corner, gap.min));
        CHECK_EQ(free_count(regions, 0), 0);
        gpz_regions_destroy(regions);
    }
}

typedef struct counted_filter {
    const gpz_regions *regions;
    gpz_rect accepted;
    int64_t calls, calls_until_refusing;
} counted_filter;

static int32_t accept_rect(void *user, gpz_point cell)
{
    counted_filter *filter = user;
    CHECK_EQ(gpz_regions_is_free(filter->regions, cell), 1);
    if (++filter->calls > filter->calls_until_refusing) return 0;
    gpz_rect area = filter->accepted;
    return cell.x >= area.min.x && cell.x <= area.max.x && cell.y >= area.min.y && cell.y <= area.max.y;
}

/* The filter's calls in one spawn on a map of 40,000 free cells, which must return `result`. */
static int64_t filter_calls(int32_t distribution, gpz_rect accepted, int64_t calls_until_refusing, int32_t result)
{
    gpz_regions *regions = open_map(rect(0, 0, 199, 199), NULL);
    add_region(regions, everywhere());
    for (int32_t i = 0; i < 200; i++) add_region(regions, rect(i, 0, i, 0));
    CHECK_OK(gpz_regions_set_weight(regions, 0, GPZ_REGIONS_MAX_WEIGHT));
    set_distribution(regions, distribution);
    counted_filter filter = {regions, accepted, 0, calls_until_refusing};
    gpz_rng rng = seeded_rng(1);
    gpz_point cell;
    CHECK_EQ(gpz_regions_spawn_where(regions, GPZ_REGIONS_ANY, accept_rect, &filter, &rng, &cell), result);
    CHECK_EQ(free_count(regions, 0), 40000 - (result >= 0));
    gpz_regions_destroy(regions);
    return filter.calls;
}

Test(conditions, an_easy_condition_tests_few_cells_and_a_hard_one_each_a_few_times)
{
    for (int32_t distribution = 0; distribution <= GPZ_REGIONS_DISTRIBUTION_CELL; distribution++) {
        CHECK(filter_calls(distribution, rect(0, 150, 199, 199), INT64_MAX, 0) < 400);
        CHECK(filter_calls(distribution, rect(199, 199, 199, 199), INT64_MAX, 0) < 6 * 40000);
        CHECK(filter_calls(distribution, rect(-1, -1, -1, -1), INT64_MAX, GPZ_ERROR_FULL) < 2 * 40000);
    }
}

Test(conditions, a_heavy_region_without_a_qualifying_cell_is_scanned_once)
{
    gpz_regions *regions = open_map(rect(0, 0, 100, 99), NULL);
    add_region(regions, rect(0, 0, 99, 99));
    for (int32_t y = 0; y < 100; y++) add_region(regions, rect(100, y, 100, y));
    CHECK_OK(gpz_regions_set_weight(regions, 0, GPZ_REGIONS_MAX_WEIGHT));
    set_distribution(regions, GPZ_REGIONS_DISTRIBUTION_WEIGHT);
    counted_filter filter = {regions, rect(100, 7, 100, 7), 0, INT64_MAX};
    gpz_rng rng = seeded_rng(1);
    gpz_point cell;
    CHECK_EQ(gpz_regions_spawn_where(regions, GPZ_REGIONS_ANY, accept_rect, &filter, &rng, &cell), 8);
    CHECK(filter.calls < 2 * 10000);
    gpz_regions_destroy(regions);
}

Test(conditions, a_filter_that_changes_its_mind_does_no_harm)
{
    for (int32_t distribution = 0; distribution <= GPZ_REGIONS_DISTRIBUTION_CELL; distribution++)
        CHECK(filter_calls(distribution, everywhere(), 1, GPZ_ERROR_FULL) > 1);
    CHECK(filter_calls(GPZ_REGIONS_DISTRIBUTION_WEIGHT, everywhere(), 2, GPZ_ERROR_FULL) > 2);
}
