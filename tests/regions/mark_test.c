#include "regions/maps.h"

SUITE(mark);

Test(mark, a_new_controller_has_no_region_and_no_free_cell)
{
    gpz_regions *regions;
    CHECK_OK(gpz_regions_create(rect(-1, 5, 1, 6), NULL, &regions));
    expect_map(regions, "xxx\n"
                        "xxx");
    CHECK_EQ(gpz_regions_stat(regions, GPZ_REGIONS_STAT_REGIONS), 0);
    CHECK_EQ(gpz_regions_get_rule(regions, GPZ_REGIONS_DISTRIBUTION), GPZ_REGIONS_DISTRIBUTION_REGION);
    cr_assert_str_eq(gpz_regions_title(regions), "");
    gpz_regions_destroy(regions);
}

Test(mark, a_mark_reaches_every_region_that_covers_the_cell_and_a_repeat_changes_nothing)
{
    gpz_regions *regions = map_from("xxx");
    add_region(regions, rect(0, 0, 1, 0));
    add_region(regions, rect(1, 0, 9, 9));
    add_region(regions, rect(2, 0, 2, 0));
    for (int32_t round = 0; round < 2; round++) {
        CHECK_OK(gpz_regions_mark_free(regions, point(1, 0)));
        expect_list(regions, 0, "1,0");
        expect_list(regions, 1, "1,0");
        expect_list(regions, 2, "");
    }
    for (int32_t round = 0; round < 2; round++) {
        CHECK_OK(gpz_regions_mark_occupied(regions, point(1, 0)));
        expect_list(regions, 0, "");
        expect_list(regions, 1, "");
    }
    gpz_regions_destroy(regions);
}

Test(mark, a_freed_cell_goes_last_and_the_last_fills_a_gap)
{
    gpz_regions *regions = map_from("..\n"
                                    "..");
    add_region(regions, everywhere());
    expect_list(regions, 0, "0,0 1,0 0,1 1,1");
    CHECK_OK(gpz_regions_mark_occupied(regions, point(0, 0)));
    expect_list(regions, 0, "1,1 1,0 0,1");
    CHECK_OK(gpz_regions_mark_free(regions, point(0, 0)));
    expect_list(regions, 0, "1,1 1,0 0,1 0,0");
    gpz_regions_destroy(regions);
}

Test(mark, a_bulk_add_is_clipped_and_makes_no_duplicate)
{
    gpz_regions *regions = map_from("xxx\n"
                                    "x.x\n"
                                    "xxx");
    add_region(regions, rect(1, 0, 7, 1));
    CHECK_EQ(gpz_regions_mark_rect_free(regions, rect(1, 1, 99, 99)), 3);
    CHECK_EQ(gpz_regions_mark_rect_free(regions, rect(1, 1, 99, 99)), 0);
    expect_list(regions, 0, "1,1 2,1");
    CHECK_EQ(gpz_regions_mark_rect_occupied(regions, rect(-5, -5, 1, 5)), 2);
    expect_map(regions, "xx.\n"
                        "xx.\n"
                        "xxx");
    expect_list(regions, 0, "2,1");
    gpz_regions_destroy(regions);
}

Test(mark, a_rectangle_that_misses_changes_nothing_and_a_backward_one_is_an_error)
{
    gpz_regions *regions = map_from("x.");
    CHECK_EQ(gpz_regions_mark_rect_free(regions, rect(-9, 0, -1, 0)), 0);
    CHECK_EQ(gpz_regions_mark_rect_occupied(regions, rect(0, 1, 1, 1)), 0);
    CHECK_EQ(gpz_regions_mark_rect_free(regions, rect(1, 0, 0, 0)), GPZ_ERROR_ARGUMENT);
    CHECK_EQ(gpz_regions_mark_rect_occupied(regions, rect(0, 1, 1, 0)), GPZ_ERROR_ARGUMENT);
    expect_map(regions, "x.");
    gpz_regions_destroy(regions);
}

Test(mark, a_cell_can_be_free_without_being_in_a_region)
{
    gpz_regions *regions = map_from("x..");
    add_region(regions, rect(0, 0, 1, 0));
    CHECK_EQ(gpz_regions_is_free(regions, point(0, 0)), 0);
    CHECK_EQ(gpz_regions_is_free(regions, point(2, 0)), 1);
    CHECK_EQ(gpz_regions_is_free_in(regions, GPZ_REGIONS_ANY, point(0, 0)), 0);
    CHECK_EQ(gpz_regions_is_free_in(regions, GPZ_REGIONS_ANY, point(1, 0)), 1);
    CHECK_EQ(gpz_regions_is_free_in(regions, GPZ_REGIONS_ANY, point(2, 0)), 0);
    CHECK_EQ(gpz_regions_stat(regions, GPZ_REGIONS_STAT_FREE), 2);
    CHECK_EQ(gpz_regions_stat(regions, GPZ_REGIONS_STAT_FREE_IN_REGIONS), 1);
    gpz_regions_destroy(regions);
}

Test(mark, nothing_frees_a_blocked_cell_until_it_is_unblocked)
{
    gpz_regions *regions = map_from("x#.");
    add_region(regions, everywhere());
    CHECK_OK(gpz_regions_set_layer(regions, GPZ_REGIONS_LAYER_BLOCKED, point(2, 0), 1));
    CHECK_EQ(gpz_regions_mark_rect_free(regions, everywhere()), 1);
    CHECK_EQ(gpz_regions_mark_free(regions, point(1, 0)), GPZ_ERROR_BLOCKED);
    CHECK_EQ(gpz_regions_mark_occupied(regions, point(1, 0)), GPZ_ERROR_BLOCKED);
    expect_list(regions, 0, "0,0");
    CHECK_OK(gpz_regions_set_layer(regions, GPZ_REGIONS_LAYER_BLOCKED, point(1, 0), 0));
    expect_map(regions, ".x#");
    CHECK_OK(gpz_regions_mark_free(regions, point(1, 0)));
    expect_list(regions, 0, "0,0 1,0");
    gpz_regions_destroy(regions);
}

static gpz_status move_along(gpz_regions *regions, int32_t from, int32_t to)
{
    return gpz_regions_move(regions, (gpz_move){{from, 0}, {to, 0}});
}

Test(mark, a_move_frees_its_source_and_occupies_its_target)
{
    gpz_regions *regions = map_from("x..");
    add_region(regions, rect(0, 0, 1, 0));
    add_region(regions, rect(2, 0, 2, 0));
    CHECK_OK(move_along(regions, 0, 2));
    expect_map(regions, "..x");
    expect_list(regions, 0, "1,0 0,0");
    expect_list(regions, 1, "");
    gpz_regions_destroy(regions);
}

Test(mark, a_refused_move_and_staying_in_place_change_nothing)
{
    gpz_regions *regions = map_from("xx..#");
    add_region(regions, everywhere());
    uint64_t before = map_hash(regions);
    CHECK_OK(move_along(regions, 0, 0));
    CHECK_EQ(move_along(regions, 0, 1), GPZ_ERROR_OCCUPIED);
    CHECK_EQ(move_along(regions, 2, 3), GPZ_ERROR_EMPTY_CELL);
    CHECK_EQ(move_along(regions, 2, 2), GPZ_ERROR_EMPTY_CELL);
    CHECK_EQ(move_along(regions, 0, 4), GPZ_ERROR_BLOCKED);
    CHECK_EQ(move_along(regions, 4, 2), GPZ_ERROR_BLOCKED);
    CHECK_EQ(move_along(regions, 0, 5), GPZ_ERROR_OFF_BOARD);
    CHECK_EQ(move_along(regions, -1, 2), GPZ_ERROR_OFF_BOARD);
    CHECK(map_hash(regions) == before);
    gpz_regions_destroy(regions);
}
