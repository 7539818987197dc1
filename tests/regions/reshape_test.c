#include "regions/maps.h"

SUITE(reshape);

Test(reshape, a_region_added_later_starts_with_the_free_cells_that_it_covers)
{
    gpz_regions *regions = map_from("..#\n"
                                    ".x.");
    add_region(regions, rect(1, -4, 8, 8));
    add_region(regions, rect(20, 20, 30, 30));
    expect_list(regions, 0, "2,0 1,1");
    expect_list(regions, 1, "");
    gpz_regions_destroy(regions);
}

Test(reshape, a_resize_frees_what_it_gains_drops_what_it_loses_and_keeps_the_rest)
{
    gpz_regions *regions = map_from(".x#.");
    add_region(regions, rect(0, 0, 4, 0));
    add_region(regions, rect(0, 0, 0, 0));
    add_region(regions, rect(4, 1, 4, 1));
    CHECK_OK(gpz_regions_resize(regions, rect(1, 0, 5, 1)));
    expect_map(regions, ".....\n"
                        "x#...");
    expect_list(regions, 0, "3,0 4,0");
    expect_list(regions, 1, "");
    expect_list(regions, 2, "4,1");
    CHECK_EQ(gpz_regions_get(regions, point(0, 0)), GPZ_ERROR_OFF_BOARD);
    gpz_regions_destroy(regions);
}

Test(reshape, a_cell_that_was_lost_comes_back_free)
{
    gpz_regions *regions = map_from("xx#");
    CHECK_OK(gpz_regions_resize(regions, rect(0, 0, 0, 0)));
    CHECK_OK(gpz_regions_resize(regions, rect(0, 0, 2, 0)));
    expect_map(regions, "x..");
    gpz_regions_destroy(regions);
}

Test(reshape, a_board_can_jump_across_all_of_int32)
{
    gpz_regions *regions = open_map(rect(INT32_MIN, INT32_MIN, INT32_MIN + 1, INT32_MIN), NULL);
    add_region(regions, everywhere());
    expect_list(regions, 0, "-2147483648,-2147483648 -2147483647,-2147483648");
    CHECK_OK(gpz_regions_resize(regions, rect(INT32_MAX, INT32_MAX, INT32_MAX, INT32_MAX)));
    expect_list(regions, 0, "2147483647,2147483647");
    gpz_regions_destroy(regions);
}

Test(reshape, a_moved_region_keeps_the_order_of_the_cells_that_stay)
{
    gpz_regions *regions = map_from(".x.x.");
    add_region(regions, rect(0, 0, 2, 0));
    CHECK_OK(gpz_regions_mark_free(regions, point(1, 0)));
    expect_list(regions, 0, "0,0 2,0 1,0");
    CHECK_OK(gpz_regions_set_area(regions, 0, rect(1, 0, 4, 0)));
    expect_list(regions, 0, "2,0 1,0 4,0");
    expect_map(regions, "...x.");
    CHECK_EQ(gpz_regions_is_free_in(regions, GPZ_REGIONS_ANY, point(0, 0)), 0);
    gpz_regions_destroy(regions);
}

Test(reshape, the_same_board_or_area_again_changes_nothing)
{
    gpz_regions *regions = busy_map(NULL);
    uint64_t before = map_hash(regions);
    gpz_rect board, area;
    CHECK_OK(gpz_regions_board(regions, &board));
    CHECK_OK(gpz_regions_get_area(regions, 0, &area));
    CHECK_OK(gpz_regions_resize(regions, board));
    CHECK_OK(gpz_regions_set_area(regions, 0, area));
    CHECK(map_hash(regions) == before);
    gpz_regions_destroy(regions);
}

Test(reshape, removing_a_region_leaves_the_other_indices_valid_and_its_own_unused)
{
    gpz_regions *regions = map_from("...");
    for (int32_t x = 0; x < 3; x++) add_region(regions, rect(x, 0, x, 0));
    CHECK_OK(gpz_regions_remove(regions, 1));
    CHECK_EQ(gpz_regions_remove(regions, 1), GPZ_ERROR_NO_REGION);
    CHECK_EQ(gpz_regions_add(regions, everywhere()), 3);
    expect_list(regions, 0, "0,0");
    CHECK_EQ(free_count(regions, 1), GPZ_ERROR_NO_REGION);
    expect_list(regions, 2, "2,0");
    CHECK_EQ(gpz_regions_stat(regions, GPZ_REGIONS_STAT_REGIONS), 3);
    gpz_regions_destroy(regions);
}
